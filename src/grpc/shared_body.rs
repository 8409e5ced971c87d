//! The body of GetGame and WatchGame, written from pieces that readers share.
//!
//! tonic copies each whole message into its stream's buffer, so a thousand streams that are not read
//! would hold a thousand copies of a long snake. This hands the connection the shared pieces themselves.

use std::collections::VecDeque;
use std::pin::Pin;
use std::task::{Context, Poll};

use bytes::{BufMut, Bytes, BytesMut};
use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt};
use http::HeaderMap;
use http_body::Frame;
use prost::encoding::{WireType, encode_key, encode_varint, encoded_len_varint, key_len};
use tonic::Status;
use tonic::body::Body;

use super::codec::{COALESCE_BYTES, PREFIX_BYTES};
use crate::host::{Error, Update, World};
use crate::proto::time::timestamp;

/// The field of each kind of update in `WatchGameResponse`. A game is field 1 of `GetGameResponse` too.
const GAME: u32 = 1;
const EVENT: u32 = 2;
const HEARTBEAT: u32 = 3;
/// The field `server_time`.
pub(super) const GET_TIME: u32 = 2;
pub(super) const WATCH_TIME: u32 = 4;
/// A piece of this size goes out as it is. Smaller ones are copied together.
const SHARED_BYTES: usize = 4 << 10;

/// `time_field` is [`GET_TIME`] or [`WATCH_TIME`].
pub(super) fn of(
    world: &World,
    time_field: u32,
    updates: impl Stream<Item = Result<Update, Error>> + Send + 'static,
) -> Body {
    Body::new(SharedBody {
        updates: updates.boxed(),
        world: world.clone(),
        time_field,
        pieces: VecDeque::new(),
        stage: Stage::Open,
    })
}

struct SharedBody {
    updates: BoxStream<'static, Result<Update, Error>>,
    world: World,
    time_field: u32,
    /// What is left of the message that is being written.
    pieces: VecDeque<Bytes>,
    stage: Stage,
}

enum Stage {
    Open,
    Ending(Box<Status>),
    Ended,
}

impl SharedBody {
    fn server_time(&self) -> Vec<u8> {
        let mut field = Vec::new();
        prost::encoding::message::encode(self.time_field, &timestamp(self.world.now()), &mut field);
        field
    }

    fn begin(&mut self, update: Update, buffer: &mut BytesMut) {
        match update {
            Update::Snapshot(game) => {
                self.pieces.extend(game.into_pieces());
                put_head(buffer, &self.server_time(), GAME, self.pieces.iter().map(Bytes::len).sum());
            }
            Update::Event(_, event) => {
                put_head(buffer, &[], EVENT, event.bytes().len());
                self.pieces.push_back(event.bytes().clone());
            }
            Update::Heartbeat => put_head(buffer, &self.server_time(), HEARTBEAT, 0),
        }
    }
}

/// All that comes before the bytes of a message's last field.
fn put_head(buffer: &mut BytesMut, earlier_fields: &[u8], field: u32, bytes: usize) {
    let head = earlier_fields.len() + key_len(field) + encoded_len_varint(bytes as u64);
    buffer.reserve(PREFIX_BYTES + head + bytes.min(SHARED_BYTES));
    buffer.put_u8(0);
    buffer.put_u32((head + bytes) as u32);
    buffer.put_slice(earlier_fields);
    encode_key(field, WireType::LengthDelimited, buffer);
    encode_varint(bytes as u64, buffer);
}

impl http_body::Body for SharedBody {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        let mut buffer = BytesMut::new();
        while buffer.len() < COALESCE_BYTES && matches!(self.stage, Stage::Open) {
            if let Some(piece) = self.pieces.pop_front() {
                if piece.len() >= SHARED_BYTES && buffer.is_empty() {
                    return Poll::Ready(Some(Ok(Frame::data(piece))));
                } else if piece.len() >= SHARED_BYTES {
                    self.pieces.push_front(piece);
                    break;
                }
                buffer.extend_from_slice(&piece);
                continue;
            }
            match self.updates.poll_next_unpin(cx) {
                Poll::Ready(Some(Ok(update))) => self.begin(update, &mut buffer),
                Poll::Ready(Some(Err(error))) => self.stage = Stage::Ending(Box::new(error.into())),
                Poll::Ready(None) => self.stage = Stage::Ending(Box::new(Status::ok(""))),
                Poll::Pending if buffer.is_empty() => return Poll::Pending,
                Poll::Pending => break,
            }
        }
        if !buffer.is_empty() {
            return Poll::Ready(Some(Ok(Frame::data(buffer.freeze()))));
        }
        let Stage::Ending(status) = std::mem::replace(&mut self.stage, Stage::Ended) else { return Poll::Ready(None) };
        Poll::Ready(Some(trailers(&status)))
    }
}

/// The frame that ends a stream with `status`.
pub(crate) fn trailers(status: &Status) -> Result<Frame<Bytes>, Status> {
    let mut trailers = HeaderMap::new();
    status.add_header(&mut trailers).map(|()| Frame::trailers(trailers))
}

//! The calls that players make most. The door has their one message already and their events are encoded, so tonic would
//! only frame and copy both again. `build.rs` leaves them out of the generated service.

use bytes::{BufMut, Bytes, BytesMut};
use futures_util::stream;
use http::Response;
use http::header::{CONTENT_TYPE, HeaderMap, HeaderValue};
use http_body::Frame;
use http_body_util::StreamBody;
use prost::Message;
use tonic::Status;
use tonic::body::Body;

use super::codec::{PREFIX_BYTES, malformed};
use super::handlers::{Serving, record_game_id};
use super::replies::EventReply;
use super::shared_body::{self, GET_TIME, WATCH_TIME};
use crate::host::{Call, Error, Update};
use crate::proto as pb;
use crate::proto::request::PlayerRequest;

#[derive(Clone, Copy)]
pub(crate) enum Direct {
    Roll,
    SnakeMove,
    GetGame,
    WatchGame,
}

impl Direct {
    pub(crate) fn named(method: &str) -> Option<Self> {
        Some(match method {
            "Roll" => Self::Roll,
            "SnakeMove" => Self::SnakeMove,
            "GetGame" => Self::GetGame,
            "WatchGame" => Self::WatchGame,
            _ => return None,
        })
    }

    pub(crate) async fn answer(self, serving: &Serving, call: &Call, message: Bytes) -> Result<Response<Body>, Error> {
        let body = match self {
            Self::Roll => make_move(serving, call, decode::<pb::RollRequest>(message)?).await?,
            Self::SnakeMove => make_move(serving, call, decode::<pb::SnakeMoveRequest>(message)?).await?,
            // Boxed, or they would make every move's future larger.
            Self::GetGame => Box::pin(get(serving, call, decode(message)?)).await?,
            Self::WatchGame => Box::pin(watch(serving, call, decode(message)?)).await?,
        };
        let mut response = Response::new(body);
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/grpc"));
        Ok(response)
    }
}

fn decode<M: Message + Default>(message: Bytes) -> Result<M, Error> {
    M::decode(message).map_err(malformed)
}

async fn make_move(serving: &Serving, call: &Call, request: impl PlayerRequest) -> Result<Body, Error> {
    let reply = EventReply::from(serving.change_as_player(call, request).await?);
    let length = reply.encoded_len();
    let mut message = BytesMut::with_capacity(PREFIX_BYTES + length);
    message.put_u8(0);
    message.put_u32(length as u32);
    reply.encode_raw(&mut message);
    let mut trailers = HeaderMap::new();
    trailers.insert(Status::GRPC_STATUS, HeaderValue::from_static("0"));
    let frames = [Frame::data(message.freeze()), Frame::trailers(trailers)];
    Ok(Body::new(StreamBody::new(stream::iter(frames.map(Ok::<_, Status>)))))
}

async fn get(serving: &Serving, call: &Call, request: pb::GetGameRequest) -> Result<Body, Error> {
    record_game_id(&request.game_id);
    let game = serving.host.calls().games.get(call, request).await?;
    Ok(shared_body::of(call.world(), GET_TIME, stream::iter([Ok(Update::Snapshot(game))])))
}

async fn watch(serving: &Serving, call: &Call, request: pb::WatchGameRequest) -> Result<Body, Error> {
    record_game_id(&request.game_id);
    let watch = serving.host.calls().watches.watch(call, request).await?;
    Ok(shared_body::of(call.world(), WATCH_TIME, watch.updates))
}

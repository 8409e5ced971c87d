//! Play. A stream has one chunk of moves under way at a time, and goes on only when its answers have
//! been written out. That keeps its moves in order, and holds back a client that does not read.

use async_stream::try_stream;
use futures_util::{FutureExt, Stream, StreamExt};
use tonic::{Status, Streaming};

use super::replies::PlayReply;
use super::{Handlers, explain_transport_error};
use crate::engine::Command;
use crate::host::{Error, Pacer, PlayRequests};
use crate::proto as pb;
use crate::proto::request::IntoChange;

/// The most moves that a stream reads ahead.
const READ_AHEAD: usize = 512;
/// A stream with more to read ahead takes turns with the others.
const SHORT_CHUNK: usize = 16;
/// A path counts as one more move for this many steps.
const STEPS_A_MOVE: usize = 32;

/// How the stream of requests has ended.
type End = Result<(), Status>;

impl Handlers {
    pub(super) fn answers(
        self,
        mut stream: Streaming<pb::PlayRequest>,
    ) -> impl Stream<Item = Result<PlayReply, Status>> {
        try_stream! {
            let mut requests = PlayRequests::new();
            let mut end = None;
            while end.is_none() || !requests.is_empty() {
                if self.stopping.is_cancelled() {
                    Err(Error::ShuttingDown)?;
                }
                if requests.is_empty() {
                    end = self.until_shutdown(read_ahead(&mut stream, &mut requests, &self.long_chunks)).await?;
                    continue;
                }
                for answer in self.host.calls().games.play(&mut requests).await? {
                    yield match answer {
                        Ok(written) => PlayReply { event: written.event, refusal: None },
                        Err(error) if error.is_unavailable() => Err(error)?,
                        Err(error) => PlayReply { refusal: Some(Box::new((&error).into())), ..PlayReply::default() },
                    };
                }
            }
            end.transpose()?;
        }
    }
}

/// Waits for one request, and takes those behind it that need no waiting.
async fn read_ahead(
    stream: &mut Streaming<pb::PlayRequest>,
    requests: &mut PlayRequests,
    pacer: &Pacer,
) -> Option<End> {
    let mut moves = 0;
    let mut arrived = Some(stream.next().await);
    while let Some(next) = arrived {
        let request = match next {
            Some(Ok(request)) => request.into_change(),
            Some(Err(status)) => return Some(Err(explain_transport_error(status))),
            None => return Some(Ok(())),
        };
        moves += 1;
        if let Ok(Command::Slither(path)) = request.as_ref().map(|valid| &valid.command) {
            moves += path.steps().len() / STEPS_A_MOVE;
        }
        requests.push_back(request);
        if requests.len() == SHORT_CHUNK {
            pacer.wait().await;
        }
        arrived = if moves < READ_AHEAD { stream.next().now_or_never() } else { None };
    }
    None
}

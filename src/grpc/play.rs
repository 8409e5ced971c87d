//! Play. A stream has one chunk of moves under way at a time, and goes on only when its answers have
//! been written out. That keeps its moves in order, and holds back a client that does not read.

use std::sync::Arc;

use async_stream::try_stream;
use futures_util::{FutureExt, Stream, StreamExt};
use tonic::{Status, Streaming};

use super::handlers::Serving;
use super::replies::PlayReply;
use super::status::explain_transport_error;
use crate::engine::Command;
use crate::host::limits::PLAY_MOVES;
use crate::host::{Call, Error, PlayRequests, Share};
use crate::proto as pb;
use crate::proto::request::IntoChange;

/// A stream with more to read ahead takes turns with the others.
const SHORT_CHUNK: usize = 16;
/// A path counts as one more move for this many steps.
const STEPS_A_MOVE: usize = 32;

/// How the stream of requests has ended.
type End = Result<(), Status>;

pub(super) fn answers(
    serving: Arc<Serving>,
    call: Call,
    mut stream: Streaming<pb::PlayRequest>,
) -> impl Stream<Item = Result<PlayReply, Status>> {
    try_stream! {
        let mut requests = PlayRequests::new();
        let mut end = None;
        let mut arrived = call.world().now();
        let host = serving.host.calls();
        while end.is_none() || !requests.is_empty() {
            if serving.stopping.is_cancelled() {
                Err(Error::ShuttingDown)?;
            }
            if requests.is_empty() {
                let reading = host.ended.run_until_cancelled(read_ahead(&mut stream, &mut requests, call.share()));
                end = serving.until_shutdown(reading).await?.ok_or(Error::FailedOver)?;
                arrived = call.world().now();
                continue;
            }
            for answer in host.games.play(&call, &mut requests, arrived).await? {
                yield match answer {
                    Ok(written) => PlayReply { event: written.event, refusal: None },
                    Err(error) if error.is_unavailable() => Err(error)?,
                    Err(error) => {
                        let refusal = pb::Refusal::from(&error);
                        serving.host.meters.count_refusal("Play", &refusal.reason);
                        PlayReply { refusal: Some(Box::new(refusal)), ..PlayReply::default() }
                    }
                };
            }
        }
        end.transpose()?;
    }
}

/// Waits for one request, and takes those behind it that need no waiting.
async fn read_ahead(
    stream: &mut Streaming<pb::PlayRequest>,
    requests: &mut PlayRequests,
    share: &Share,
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
            share.turn().await;
        }
        arrived = if moves < PLAY_MOVES { stream.next().now_or_never() } else { None };
    }
    None
}

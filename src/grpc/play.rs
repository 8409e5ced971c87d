//! Play. A stream has one chunk of moves under way at a time, and reads the next only when the last
//! has been written out. That keeps its moves in order, and holds back a client that does not read.

use async_stream::try_stream;
use futures_util::{FutureExt, Stream, StreamExt};
use tonic::{Status, Streaming};

use super::replies::PlayReply;
use super::{Handlers, explain_transport_error};
use crate::engine::Invalid;
use crate::host::{PLAY_CHUNK, weight};
use crate::proto as pb;
use crate::proto::request::{IntoOrder, Order};

/// The requests that have arrived, and how the stream ends after them, if it does.
struct Chunk {
    orders: Vec<Result<Order, Invalid>>,
    end: Option<Result<(), Status>>,
}

impl Handlers {
    pub(super) fn answers(
        self,
        mut requests: Streaming<pb::PlayRequest>,
    ) -> impl Stream<Item = Result<PlayReply, Status>> {
        try_stream! {
            loop {
                let Chunk { orders, end } = self.until_shutdown(read_chunk(&mut requests)).await?;
                for answer in self.host.play(orders).await {
                    yield match answer {
                        Ok(written) => PlayReply { event: written.event, refusal: None },
                        Err(error) if error.is_unavailable() => Err(error)?,
                        Err(error) => PlayReply { refusal: Some(Box::new((&error).into())), ..PlayReply::default() },
                    };
                }
                if let Some(end) = end {
                    end?;
                    break;
                }
            }
        }
    }
}

/// Waits for one request, and takes those behind it that need no waiting.
async fn read_chunk(requests: &mut Streaming<pb::PlayRequest>) -> Chunk {
    let (mut orders, mut total) = (Vec::new(), 0);
    let mut arrived = Some(requests.next().await);
    while let Some(next) = arrived {
        let order = match next {
            Some(Ok(request)) => request.into_order(),
            Some(Err(status)) => return Chunk { orders, end: Some(Err(explain_transport_error(status))) },
            None => return Chunk { orders, end: Some(Ok(())) },
        };
        total += weight(&order);
        orders.push(order);
        arrived = if total < PLAY_CHUNK { requests.next().now_or_never() } else { None };
    }
    Chunk { orders, end: None }
}

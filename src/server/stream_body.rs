//! The body of a streamed response. It holds the stream's place, counts it, and ends it at shutdown.

use std::pin::Pin;
use std::task::{Context, Poll};

use bytes::Bytes;
use http::HeaderMap;
use http_body::Frame;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};
use tonic::body::Body;
use tonic::{Code, Status};
use tracing::Span;

use super::methods::Call;
use crate::host::Error;

pub(super) struct StreamBody {
    inner: Body,
    stage: Stage,
    /// `None` for Server-Sent Events.
    call: Option<Call>,
    span: Span,
    watchers: Option<Gauge>,
    _place: Option<OwnedSemaphorePermit>,
}

enum Stage {
    Open(Pin<Box<WaitForCancellationFutureOwned>>),
    /// It has writes to answer, so it decides when to end.
    EndsItself,
    Stopping,
    Ended,
}

impl StreamBody {
    pub(super) fn new(
        inner: Body,
        stopping: Option<CancellationToken>,
        call: Option<Call>,
        watchers: Option<Gauge>,
        place: Option<OwnedSemaphorePermit>,
    ) -> Self {
        watchers.iter().for_each(|watchers| _ = watchers.inc());
        let stage = stopping.map_or(Stage::EndsItself, |stopping| Stage::Open(Box::pin(stopping.cancelled_owned())));
        Self { inner, stage, call, span: Span::current(), watchers, _place: place }
    }

    fn farewell(&mut self) -> Option<Result<Frame<Bytes>, Status>> {
        self.stage = Stage::Ended;
        self.call.as_mut()?.code = Code::Unavailable;
        let mut trailers = HeaderMap::new();
        Some(Status::from(Error::ShuttingDown).add_header(&mut trailers).map(|()| Frame::trailers(trailers)))
    }
}

impl http_body::Body for StreamBody {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        let this = &mut *self;
        match &mut this.stage {
            Stage::Ended => return Poll::Ready(None),
            Stage::Stopping => return Poll::Ready(this.farewell()),
            Stage::Open(stopping) => {
                if stopping.as_mut().poll(cx).is_ready() {
                    this.stage = Stage::Stopping;
                }
            }
            Stage::EndsItself => {}
        }
        // A stream that is stopping gets one last word, such as the health service's NOT_SERVING.
        let polled = Pin::new(&mut this.inner).poll_frame(cx);
        match &polled {
            Poll::Pending if matches!(this.stage, Stage::Stopping) => return Poll::Ready(this.farewell()),
            Poll::Ready(Some(Ok(frame))) => {
                if let Some((call, trailers)) = this.call.as_mut().zip(frame.trailers_ref()) {
                    (call.code, this.stage) = (code_in(trailers).unwrap_or(Code::Unknown), Stage::Ended);
                }
            }
            _ => {}
        }
        polled
    }
}

impl Drop for StreamBody {
    fn drop(&mut self) {
        self.watchers.iter().for_each(|watchers| _ = watchers.dec());
        self.span.in_scope(|| self.call = None);
    }
}

pub(super) fn code_in(headers: &HeaderMap) -> Option<Code> {
    headers.get(Status::GRPC_STATUS).map(|code| Code::from_bytes(code.as_bytes()))
}

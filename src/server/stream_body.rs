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
    _watcher: Option<Counted>,
    _place: Option<OwnedSemaphorePermit>,
}

enum Stage {
    Open(Pin<Box<WaitForCancellationFutureOwned>>),
    /// It has writes to answer, so it decides when to end.
    EndsItself,
    Stopping,
    Ended,
}

/// Adds 1 to a gauge for as long as it lives.
struct Counted(Gauge);

impl Counted {
    fn new(gauge: Gauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Stage {
    fn open(stopping: CancellationToken) -> Self {
        Self::Open(Box::pin(stopping.cancelled_owned()))
    }
}

impl StreamBody {
    /// Without `stopping`, the stream is left to end itself.
    pub(super) fn grpc(
        inner: Body,
        call: Call,
        stopping: Option<CancellationToken>,
        place: Option<OwnedSemaphorePermit>,
    ) -> Body {
        let (stage, _watcher) = (stopping.map_or(Stage::EndsItself, Stage::open), call.watchers().map(Counted::new));
        Body::new(Self { inner, stage, call: Some(call), span: Span::current(), _watcher, _place: place })
    }

    pub(super) fn events(
        inner: Body,
        watchers: Gauge,
        stopping: CancellationToken,
        place: OwnedSemaphorePermit,
    ) -> Body {
        let (stage, _watcher) = (Stage::open(stopping), Some(Counted::new(watchers)));
        Body::new(Self { inner, stage, call: None, span: Span::current(), _watcher, _place: Some(place) })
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
        match this.stage {
            Stage::Ended => return Poll::Ready(None),
            Stage::Stopping => return Poll::Ready(this.farewell()),
            Stage::Open(_) | Stage::EndsItself => {}
        }
        let mut polled = Pin::new(&mut this.inner).poll_frame(cx);
        // All streams share the signal and its lock, so it is looked at only when there is nothing to send.
        if polled.is_pending()
            && let Stage::Open(stopping) = &mut this.stage
            && stopping.as_mut().poll(cx).is_ready()
        {
            // It gets one last word, such as the health service's NOT_SERVING.
            this.stage = Stage::Stopping;
            polled = Pin::new(&mut this.inner).poll_frame(cx);
            if polled.is_pending() {
                return Poll::Ready(this.farewell());
            }
        }
        if let Poll::Ready(Some(Ok(frame))) = &polled
            && let Some((call, trailers)) = this.call.as_mut().zip(frame.trailers_ref())
        {
            (call.code, this.stage) = (code_in(trailers).unwrap_or(Code::Unknown), Stage::Ended);
        }
        polled
    }
}

impl Drop for StreamBody {
    fn drop(&mut self) {
        self.span.in_scope(|| self.call = None);
    }
}

pub(super) fn code_in(headers: &HeaderMap) -> Option<Code> {
    headers.get(Status::GRPC_STATUS).map(|code| Code::from_bytes(code.as_bytes()))
}

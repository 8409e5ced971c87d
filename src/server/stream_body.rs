//! The body of a streamed response. It holds the stream's permit, counts it, and ends it at its deadline or at shutdown.

use std::pin::Pin;
use std::task::{Context, Poll};

use bytes::Bytes;
use http::HeaderMap;
use http_body::Frame;
use prometheus_client::metrics::gauge::Gauge;
use tokio::time::{Instant, Sleep, sleep_until};
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};
use tonic::body::Body;
use tonic::{Code, Status};
use tracing::Span;

use super::admission::Permit;
use super::methods::Call;
use crate::grpc::trailers;
use crate::host::Error;

pub(super) struct StreamBody {
    inner: Body,
    stage: Stage,
    /// `None` for Server-Sent Events.
    call: Option<Call>,
    deadline: Option<Pin<Box<Sleep>>>,
    span: Span,
    _watcher: Option<Counted>,
    _permit: Permit,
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
        permit: Permit,
        stopping: Option<CancellationToken>,
        deadline: Option<Instant>,
    ) -> Body {
        Body::new(Self {
            inner,
            stage: stopping.map_or(Stage::EndsItself, Stage::open),
            _watcher: call.watchers().map(Counted::new),
            call: Some(call),
            deadline: deadline.map(|deadline| Box::pin(sleep_until(deadline))),
            span: Span::current(),
            _permit: permit,
        })
    }

    pub(super) fn events(inner: Body, watchers: Gauge, permit: Permit, stopping: CancellationToken) -> Body {
        Body::new(Self {
            inner,
            stage: Stage::open(stopping),
            call: None,
            deadline: None,
            span: Span::current(),
            _watcher: Some(Counted::new(watchers)),
            _permit: permit,
        })
    }

    /// The trailers of a gRPC stream. Server-Sent Events just end, and their reader comes back.
    fn end_with(&mut self, error: Error) -> Option<Result<Frame<Bytes>, Status>> {
        self.stage = Stage::Ended;
        let call = self.call.as_mut()?;
        let status = Status::from(error);
        call.code = status.code();
        Some(trailers(&status))
    }
}

impl http_body::Body for StreamBody {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        let this = &mut *self;
        if matches!(this.stage, Stage::Ended) {
            return Poll::Ready(None);
        }
        // It can only end between messages, which is where a stream that has nothing to send is.
        let mut polled = Pin::new(&mut this.inner).poll_frame(cx);
        if polled.is_pending() && this.deadline.as_mut().is_some_and(|deadline| deadline.as_mut().poll(cx).is_ready()) {
            return Poll::Ready(this.end_with(Error::DeadlineExceeded));
        }
        // All streams share the signal and its lock, so it is looked at only when there is nothing to send.
        if polled.is_pending()
            && let Stage::Open(stopping) = &mut this.stage
            && stopping.as_mut().poll(cx).is_ready()
        {
            // It may have more to send by now, such as the health service's NOT_SERVING.
            this.stage = Stage::Stopping;
            polled = Pin::new(&mut this.inner).poll_frame(cx);
        }
        if polled.is_pending() && matches!(this.stage, Stage::Stopping) {
            return Poll::Ready(this.end_with(Error::ShuttingDown));
        }
        if let Poll::Ready(Some(Ok(frame))) = &polled
            && let Some((call, trailers)) = this.call.as_mut().zip(frame.trailers_ref())
        {
            call.code = code_in(trailers).unwrap_or(Code::Unknown);
            this.stage = Stage::Ended;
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

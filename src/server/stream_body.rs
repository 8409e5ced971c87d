//! The body of a streamed response. It holds the stream's permit, counts it, and ends it at its deadline, at
//! shutdown, or when its key is removed.

use std::pin::Pin;
use std::task::{Context, Poll};

use bytes::Bytes;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Fuse};
use http::HeaderMap;
use http_body::Frame;
use prometheus_client::metrics::gauge::Gauge;
use tokio::time::{Instant, Sleep, sleep_until};
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};
use tonic::body::Body;
use tonic::{Code, Status};
use tracing::Span;

use super::door::Admitted;
use super::keys::Revocation;
use super::methods::Tally;
use super::request_form::length_in;
use crate::grpc::{PREFIX_BYTES, trailers};
use crate::host::Error;
use crate::web;

pub(super) struct StreamBody {
    inner: Body,
    stage: Stage,
    /// `None` for Server-Sent Events.
    tally: Option<Tally>,
    deadline: Option<Pin<Box<Sleep>>>,
    revocable: Option<Revocable>,
    span: Span,
    _watcher: Option<Counted>,
    _admitted: Admitted,
}

enum Stage {
    Open(Pin<Box<WaitForCancellationFutureOwned>>),
    /// It has writes to answer, so it decides when to end.
    EndsItself,
    Stopping,
    Ended,
}

/// A stream that a key has let in. A slow reader may never run out of things to read, so this ends it between any two messages.
struct Revocable {
    revocation: Revocation,
    wake: Fuse<BoxFuture<'static, ()>>,
    /// Above 0 in the middle of a message.
    unsent_bytes: usize,
}

impl Revocable {
    fn new(revocation: Revocation) -> Self {
        Self { wake: revocation.clone().wait().boxed().fuse(), revocation, unsent_bytes: 0 }
    }

    fn must_end(&self) -> bool {
        self.unsent_bytes == 0 && self.revocation.is_revoked()
    }

    /// No piece of a body ends within a message's prefix.
    fn count_grpc(&mut self, mut piece: &[u8]) {
        while let Some(rest) = piece.get(self.unsent_bytes..).filter(|rest| !rest.is_empty()) {
            piece = rest;
            self.unsent_bytes = length_in(rest).map_or(rest.len(), |length| PREFIX_BYTES + length);
        }
        self.unsent_bytes -= piece.len();
    }

    fn count_events(&mut self, piece: &[u8]) {
        self.unsent_bytes = usize::from(!piece.ends_with(b"\n\n"));
    }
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
        tally: Tally,
        admitted: Admitted,
        stopping: Option<CancellationToken>,
        deadline: Option<Instant>,
    ) -> Body {
        Body::new(Self {
            inner,
            stage: stopping.map_or(Stage::EndsItself, Stage::open),
            _watcher: tally.watchers().map(Counted::new),
            tally: Some(tally),
            deadline: deadline.map(|deadline| Box::pin(sleep_until(deadline))),
            revocable: admitted.revocation().cloned().map(Revocable::new),
            span: Span::current(),
            _admitted: admitted,
        })
    }

    pub(super) fn events(inner: Body, watchers: Gauge, admitted: Admitted, stopping: CancellationToken) -> Body {
        Body::new(Self {
            inner,
            stage: Stage::open(stopping),
            tally: None,
            deadline: None,
            revocable: admitted.revocation().cloned().map(Revocable::new),
            span: Span::current(),
            _watcher: Some(Counted::new(watchers)),
            _admitted: admitted,
        })
    }

    /// The trailers of a gRPC stream. Server-Sent Events just end at shutdown, so that their reader comes back.
    fn end_with(&mut self, error: Error) -> Option<Result<Frame<Bytes>, Status>> {
        self.stage = Stage::Ended;
        let Some(tally) = &mut self.tally else {
            let refusal = (!matches!(error, Error::ShuttingDown)).then(|| web::refusal_event(&error))?;
            return Some(refusal.map(Frame::data).map_err(Status::from));
        };
        let status = Status::from(error);
        tally.note(&status);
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
        if this.revocable.as_ref().is_some_and(Revocable::must_end) {
            return Poll::Ready(this.end_with(Error::KeyRequired));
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
        if let Some(revocable) = &mut this.revocable {
            match &polled {
                Poll::Pending if revocable.wake.poll_unpin(cx).is_ready() => cx.waker().wake_by_ref(),
                Poll::Ready(Some(Ok(frame))) => match frame.data_ref() {
                    Some(piece) if this.tally.is_some() => revocable.count_grpc(piece),
                    Some(piece) => revocable.count_events(piece),
                    None => {}
                },
                _ => {}
            }
        }
        if let Poll::Ready(Some(Ok(frame))) = &polled
            && let Some((tally, trailers)) = this.tally.as_mut().zip(frame.trailers_ref())
        {
            tally.note(&Status::from_header_map(trailers).unwrap_or_else(|| Status::unknown("")));
            this.stage = Stage::Ended;
        }
        polled
    }
}

impl Drop for StreamBody {
    fn drop(&mut self) {
        self.span.in_scope(|| self.tally = None);
    }
}

pub(super) fn code_in(headers: &HeaderMap) -> Option<Code> {
    headers.get(Status::GRPC_STATUS).map(|code| Code::from_bytes(code.as_bytes()))
}

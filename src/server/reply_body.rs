//! The body of a bulk call's one reply. It keeps the call's permits until the client has taken it, so that a client which
//! reads nothing cannot have replies without end.

use std::pin::Pin;
use std::task::{Context, Poll};

use bytes::Bytes;
use http::Response;
use http_body::{Frame, SizeHint};
use tonic::Status;
use tonic::body::Body;

use super::door::Admitted;

struct ReplyBody {
    inner: Body,
    admitted: Admitted,
}

/// The connection keeps a piece after its body has gone.
struct Piece {
    bytes: Bytes,
    _admitted: Admitted,
}

pub(super) fn hold(response: Response<Body>, admitted: Option<Admitted>) -> Response<Body> {
    match admitted.filter(|admitted| admitted.call().is_some_and(|call| call.class().is_bulk())) {
        Some(admitted) => response.map(|inner| Body::new(ReplyBody { inner, admitted })),
        None => response,
    }
}

impl AsRef<[u8]> for Piece {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl http_body::Body for ReplyBody {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        let polled = Pin::new(&mut self.inner).poll_frame(cx);
        polled.map_ok(|frame| {
            frame.map_data(|bytes| Bytes::from_owner(Piece { bytes, _admitted: self.admitted.clone() }))
        })
    }

    fn is_end_stream(&self) -> bool {
        self.inner.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.inner.size_hint()
    }
}

//! Messages as JSON and as Server-Sent Events, and errors as a `Refusal` with an HTTP status.

use axum::body::Body;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::{Stream, StreamExt, TryStreamExt};
use http::StatusCode;
use http::header::{CONTENT_TYPE, HeaderValue, WWW_AUTHENTICATE};
use tonic::Code;

use super::render::{Pieces, text, whole};
use crate::grpc::classify;
use crate::host::{Error, Result};
use crate::proto::Refusal;

/// The pieces of a long event are gathered up to this size.
const SEND_BYTES: usize = 16 << 10;
const JSON: [(http::HeaderName, &str); 1] = [(CONTENT_TYPE, "application/json")];
const EVENTS: [(http::HeaderName, &str); 1] = [(CONTENT_TYPE, "text/event-stream")];
const RETRY: &str = "retry: 1000\n\n";

pub(super) fn reply(json: String) -> Response {
    (JSON, json + "\n").into_response()
}

/// A failure on the way breaks the response off, so that no reader takes a part for the whole.
pub(super) fn reply_in_pieces(json: Pieces) -> Response {
    (JSON, Body::from_stream(json.chain(whole("\n")))).into_response()
}

/// The error goes along as an extension.
pub(crate) fn refusal(error: &Error) -> Response {
    let mut response = match text(&Refusal::from(error)) {
        Ok(json) => reply(json),
        Err(fault) => return (StatusCode::INTERNAL_SERVER_ERROR, fault.to_string()).into_response(),
    };
    set_http_status(&mut response, classify(error).0);
    response.extensions_mut().insert(error.clone());
    response
}

/// For an `EventSource`, which any status but 200 stops for good. `None` unless the trouble may pass.
pub(crate) fn refusal_as_events(error: &Error) -> Option<Response> {
    let may_pass = matches!(classify(error).0, Code::Unavailable | Code::ResourceExhausted);
    let event = refusal_event(error).ok().filter(|_| may_pass)?;
    Some((EVENTS, [RETRY.as_bytes(), &event].concat()).into_response())
}

/// The table is the Connect protocol's.
pub(crate) fn set_http_status<B>(response: &mut Response<B>, code: Code) {
    *response.status_mut() = match code {
        Code::InvalidArgument | Code::FailedPrecondition | Code::OutOfRange => StatusCode::BAD_REQUEST,
        Code::Unauthenticated => StatusCode::UNAUTHORIZED,
        Code::PermissionDenied => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::AlreadyExists | Code::Aborted => StatusCode::CONFLICT,
        Code::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
        Code::Cancelled => StatusCode::from_u16(499).unwrap_or(StatusCode::BAD_REQUEST),
        Code::Unimplemented => StatusCode::NOT_IMPLEMENTED,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Code::DeadlineExceeded => StatusCode::GATEWAY_TIMEOUT,
        Code::Ok | Code::Unknown | Code::Internal | Code::DataLoss => StatusCode::INTERNAL_SERVER_ERROR,
    };
    if code == Code::Unauthenticated {
        response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        refusal(&self)
    }
}

/// The last event of a stream that fails.
pub(crate) fn refusal_event(error: &Error) -> Result<Bytes> {
    Ok(format!("event: refusal\ndata: {}\n\n", text(&Refusal::from(error))?).into())
}

/// Sends each message with the id that resumes after it, if it has one, and then `end` or `refusal`.
pub(super) fn events(messages: impl Stream<Item = Result<(Option<String>, Pieces)>> + Send + 'static) -> Response {
    let lines = async_stream::try_stream! {
        // It also gets the headers out before the first event.
        yield Bytes::from(RETRY);
        for await message in messages {
            let (id, mut pieces) = match message {
                Ok(message) => message,
                Err(error) => {
                    yield refusal_event(&error)?;
                    return;
                }
            };
            // A message in one piece goes out as one.
            let mut held = id.map_or("data: ".into(), |id| format!("id: {id}\ndata: ")).into_bytes();
            while let Some(piece) = pieces.try_next().await? {
                if held.len() >= SEND_BYTES {
                    yield std::mem::take(&mut held).into();
                }
                held.extend_from_slice(&piece);
            }
            held.extend_from_slice(b"\n\n");
            yield held.into();
        }
        yield "event: end\ndata: {}\n\n".into();
    };
    (EVENTS, Body::from_stream(lines.map_err(|error: Error| error))).into_response()
}

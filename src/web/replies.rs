//! Messages as JSON and as Server-Sent Events, and errors as a `Refusal` with an HTTP status.

use std::convert::Infallible;

use axum::body::Body;
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt};
use http::StatusCode;
use http::header::{CONTENT_TYPE, HeaderValue, WWW_AUTHENTICATE};
use prost::Name;
use tonic::Code;

use crate::grpc::classify;
use crate::host::Error;
use crate::proto::Refusal;
use crate::proto::json::{self, Zeros};

/// A message that the host made always has a mapping.
fn text(message: &impl Name) -> String {
    json::write(message, Zeros::Shown).unwrap_or_else(|_| "{}".into())
}

pub(super) fn reply(message: &impl Name) -> Response {
    ([(CONTENT_TYPE, "application/json")], text(message) + "\n").into_response()
}

pub(crate) fn refusal(error: &Error) -> Response {
    let mut response = reply(&Refusal::from(error));
    *response.status_mut() = match classify(error).0 {
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::Unauthenticated => StatusCode::UNAUTHORIZED,
        Code::PermissionDenied => StatusCode::FORBIDDEN,
        Code::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Code::DataLoss => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::BAD_REQUEST,
    };
    if response.status() == StatusCode::UNAUTHORIZED {
        response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        refusal(&self)
    }
}

/// Sends each message with the id that resumes after it, if it has one, and then `end` or `refusal`.
pub(super) fn events<M: Name>(
    messages: impl Stream<Item = Result<(Option<String>, M), Error>> + Send + 'static,
) -> Response {
    let lines = async_stream::stream! {
        // It also gets the headers out before the first event.
        yield "retry: 1000\n\n".to_owned();
        for await message in messages {
            match message {
                Ok((Some(id), message)) => yield format!("id: {id}\ndata: {}\n\n", text(&message)),
                Ok((None, message)) => yield format!("data: {}\n\n", text(&message)),
                Err(error) => {
                    yield format!("event: refusal\ndata: {}\n\n", text(&Refusal::from(&error)));
                    return;
                }
            }
        }
        yield "event: end\ndata: {}\n\n".to_owned();
    };
    ([(CONTENT_TYPE, "text/event-stream")], Body::from_stream(lines.map(Ok::<_, Infallible>))).into_response()
}

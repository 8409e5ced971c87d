//! A gRPC status in Connect's shape.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use http::header::{CONTENT_TYPE, HeaderValue, WWW_AUTHENTICATE};
use http::{Response, StatusCode};
use prost::Message;
use prost_reflect::DescriptorPool;
use prost_types::Any;
use serde_json::{Value, json};
use tonic::body::Body;
use tonic::{Code, Status};

use crate::proto::json::{self, Zeros};
use crate::server::methods::CODES;

/// `pool` has the types of its details.
pub(super) fn to_json(status: &Status, pool: Option<&DescriptorPool>) -> Value {
    // The one code that Connect spells otherwise.
    let code = CODES[status.code() as usize].to_lowercase().replace("cancelled", "canceled");
    let details = tonic_types::Status::decode(status.details()).map(|status| status.details).unwrap_or_default();
    json!({"code": code, "message": status.message(), "details": Vec::from_iter(details.iter().map(|any| detail(any, pool)))})
}

fn detail(any: &Any, pool: Option<&DescriptorPool>) -> Value {
    let name = any.type_url.rsplit('/').next().unwrap_or_default();
    let debug = || {
        let text = json::write_dynamic(pool?.get_message_by_name(name)?, &any.value, Zeros::Shown).ok()?;
        text.parse::<Value>().ok()
    };
    json!({"type": name, "value": BASE64_STANDARD_NO_PAD.encode(&any.value), "debug": debug()})
}

/// The answer to a unary call that has failed.
pub(super) fn response(status: &Status, pool: Option<&DescriptorPool>) -> Response<Body> {
    let mut response = Response::new(Body::new(format!("{}\n", to_json(status, pool))));
    *response.status_mut() = http_status(status.code());
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    if status.code() == Code::Unauthenticated {
        response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}

fn http_status(code: Code) -> StatusCode {
    match code {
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
    }
}

//! A gRPC status in Connect's shape.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use http::Response;
use http::header::{CONTENT_TYPE, HeaderValue};
use prost::Message;
use prost_reflect::DescriptorPool;
use prost_types::Any;
use serde_json::{Value, json};
use tonic::Status;
use tonic::body::Body;

use crate::proto::json::{self, Zeros};
use crate::server::methods::CODES;
use crate::web::set_http_status;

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
    set_http_status(&mut response, status.code());
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}

//! A Connect request, as a gRPC call.

use http::header::{ALLOW, CONTENT_ENCODING, CONTENT_TYPE, HeaderValue};
use http::{HeaderMap, Request, Response, StatusCode};
use prost_reflect::MethodDescriptor;
use tonic::Status;
use tonic::body::Body;

use super::error;
use super::reply::Reply;
use crate::engine::Invalid;
use crate::host::Error;
use crate::server::grpc_calls::{GRPC_ENCODING, GrpcCalls, unknown_encoding, unknown_method};
use crate::server::methods::Tally;
use crate::server::pages::text;
use crate::server::places::Place;
use crate::server::reply_body;
use crate::server::request_form::Form;

/// In JSON and in binary.
const UNARY_TYPES: [&str; 2] = ["application/json", "application/proto"];
const STREAM_TYPES: [&str; 2] = ["application/connect+json", "application/connect+proto"];

pub(in crate::server) fn serves(path: &str) -> bool {
    path.starts_with("/snakepit.") || path.starts_with("/grpc.")
}

pub(in crate::server) async fn call(grpc: &GrpcCalls, mut request: Request<Body>, place: &Place) -> Response<Body> {
    let Some(served) = grpc.methods.at(request.uri().path()) else {
        let mut response = error::response(&unknown_method(), None);
        *response.status_mut() = StatusCode::NOT_FOUND;
        return response;
    };
    if request.method() != http::Method::POST {
        let mut response = text(StatusCode::METHOD_NOT_ALLOWED, "a call is a POST\n");
        response.headers_mut().insert(ALLOW, HeaderValue::from_static("POST"));
        return response;
    }
    let method = &served.descriptor;
    let streams = method.is_server_streaming() || method.is_client_streaming();
    let [json, binary] = if streams { STREAM_TYPES } else { UNARY_TYPES };
    let Some(content_type) = [json, binary].into_iter().find(|name| has_type(request.headers(), name)) else {
        let advice = format!("send this call with `content-type: {json}` or `{binary}`, or by gRPC over HTTP/2\n");
        return text(StatusCode::UNSUPPORTED_MEDIA_TYPE, advice);
    };
    let form = Form { is_bare: !streams, is_json: content_type == json, is_connect: true, names_gzip: false };
    let checked = check_kind(method, form).and_then(|()| translate_headers(request.headers_mut(), form));
    // It keeps its permits until its reply is written, which may have to wait.
    let (answer, admitted) = match checked {
        Ok(()) => grpc.call(request, form, place).await,
        Err(status) => (Tally::begin(served.clone(), request.headers()).refuse(status), None),
    };
    let reply = Reply::new(method.output(), form.is_json, content_type, grpc.share_of(admitted.as_ref()).clone());
    if streams { reply.stream(answer) } else { reply_body::hold(reply.unary(answer).await, admitted) }
}

fn has_type(headers: &HeaderMap, name: &str) -> bool {
    let given = headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok()?.split(';').next());
    given.is_some_and(|given| given.trim().eq_ignore_ascii_case(name))
}

/// Reflection is let through, so that `buf curl` needs no schema. Its envelopes are gRPC's own.
fn check_kind(method: &MethodDescriptor, form: Form) -> Result<(), Status> {
    if method.is_client_streaming() && (form.is_json || method.parent_service().name() != "ServerReflection") {
        return Err(Status::unimplemented("a call whose requests are a stream needs gRPC"));
    }
    Ok(())
}

fn translate_headers(headers: &mut HeaderMap, form: Form) -> Result<(), Status> {
    let invalid = |header, problem| Status::from(Error::from(Invalid::new(header, problem)));
    if headers.get("connect-protocol-version").is_some_and(|version| version != "1") {
        return Err(invalid("connect-protocol-version", "this server speaks version 1"));
    }
    let encoding = if form.is_bare { CONTENT_ENCODING.as_str() } else { "connect-content-encoding" };
    match headers.get(encoding).map(|name| name.as_bytes().to_ascii_lowercase()).as_deref() {
        None | Some(b"identity") => headers.remove(GRPC_ENCODING),
        Some(b"gzip") => headers.insert(GRPC_ENCODING, HeaderValue::from_static("gzip")),
        Some(_) => return Err(unknown_encoding()),
    };
    if let Some(timeout) = headers.get("connect-timeout-ms") {
        let timeout = grpc_timeout(timeout)
            .ok_or_else(|| invalid("connect-timeout-ms", "it is not a number of up to 10 digits"))?;
        headers.insert("grpc-timeout", timeout);
    }
    Ok(())
}

/// gRPC's has eight digits at most.
fn grpc_timeout(millis: &HeaderValue) -> Option<HeaderValue> {
    let millis: u64 = millis.to_str().ok().filter(|digits| digits.len() <= 10)?.parse().ok()?;
    let text = if millis < 100_000_000 { format!("{millis}m") } else { format!("{}S", millis.div_ceil(1000)) };
    text.try_into().ok()
}

//! One gRPC call, from its admission to its answer: its deadline, its span and its count.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::FutureExt;
use http::{HeaderMap, Request, Response};
use http_body_util::Full;
use tokio::time::{Instant, timeout_at};
use tonic::body::Body;
use tonic::metadata::MetadataValue;
use tonic::{Code, Status};
use tracing::field::Empty;
use tracing::{Instrument, Span};

use super::door::{Admitted, Arrival, Door};
use super::journal::Entry;
use super::keys::Credential;
use super::methods::{Method, Methods, Tally};
use super::places::Place;
use super::reply_body;
use super::request_form::{Form, Received};
use super::services::{Responding, Services};
use super::stream_body::{StreamBody, code_in};
use crate::grpc::{PREFIX_BYTES, explain_transport_error, malformed};
use crate::host::limits::{LARGE_REQUEST, STREAM_WINDOW};
use crate::host::{Error, Share};

pub(super) const GRPC_ENCODING: &str = "grpc-encoding";

pub(super) struct GrpcCalls {
    pub(super) services: Arc<Services>,
    pub(super) methods: Methods,
    pub(super) door: Arc<Door>,
    /// For calls that have no class: those that have run out of time, and health checks.
    pub(super) unclassed: Share,
}

/// A response, and what let its call in, if anything did.
pub(super) type Answered = (Response<Body>, Option<Admitted>);

impl GrpcCalls {
    pub(super) async fn call(&self, request: Request<Body>, form: Form, place: &Place) -> Answered {
        let Some(method) = self.methods.at(request.uri().path()) else { return (unknown_method().into_http(), None) };
        let encoding = request.headers().get(GRPC_ENCODING);
        if encoding.is_some_and(|encoding| encoding != "gzip" && encoding != "identity") {
            let mut refusal = unknown_encoding();
            refusal.metadata_mut().insert("grpc-accept-encoding", MetadataValue::from_static("gzip,identity"));
            return (Tally::begin(method.clone(), request.headers()).refuse(refusal), None);
        }
        let span = span(method, request.headers());
        let deadline = timeout(request.headers()).and_then(|timeout| Instant::now().checked_add(timeout));
        let answering = async move {
            let mut tally = Tally::begin(method.clone(), request.headers());
            let answer = {
                let answer = std::pin::pin!(self.answer(request, method, form, place, &mut tally.entry));
                match deadline {
                    Some(deadline) => timeout_at(deadline, answer).await.unwrap_or(Err(Error::DeadlineExceeded)),
                    None => answer.await,
                }
            };
            match answer {
                Ok((response, admitted)) => (self.finish(response, tally, &admitted, deadline), Some(admitted)),
                Err(error) => {
                    // A crowd that began together runs out of time together.
                    if matches!(error, Error::DeadlineExceeded) {
                        self.unclassed.turn().await;
                    }
                    (tally.refuse(error.into()), None)
                }
            }
        };
        answering.instrument(span).await
    }

    async fn answer(
        &self,
        mut request: Request<Body>,
        method: &Method,
        form: Form,
        place: &Place,
        entry: &mut Entry,
    ) -> Result<(Response<Body>, Admitted), Error> {
        if request.method() != http::Method::POST {
            return Err(malformed("a call is a POST"));
        }
        let names_gzip = request.headers().get(GRPC_ENCODING).is_some_and(|encoding| encoding == "gzip");
        let message =
            method.takes_one_message.then(|| (std::mem::take(request.body_mut()), Form { names_gzip, ..form }));
        let credential = Credential::in_headers(request.headers());
        let arrival = Arrival { credential, access: method.access, kind: method.kind, place, message };
        let (admitted, received) = self.door.enter(arrival).await?;
        entry.follow(admitted.call());

        let message = match received {
            Some(received) => Some(plain(received, method, self.share_of(Some(&admitted))).await?),
            None => None,
        };
        let response = match (method.direct, admitted.call(), message) {
            (Some(direct), Some(call), Some(message)) => {
                direct.answer(&self.services.serving, call, message.slice(PREFIX_BYTES..)).await?
            }
            (_, _, message) => Box::pin(self.through_tonic(request, message, &admitted)).await?,
        };
        Ok((response, admitted))
    }

    /// Without a `message`, the request's body is a stream of them.
    async fn through_tonic(
        &self,
        mut request: Request<Body>,
        message: Option<Bytes>,
        admitted: &Admitted,
    ) -> Result<Response<Body>, Error> {
        let size = message.as_ref().map(Bytes::len);
        if let Some(message) = message {
            *request.body_mut() = Body::new(Full::new(message));
        }
        let responding = self.services.dispatch(admitted.call(), request);
        let responding = responding.ok_or_else(|| Error::internal("dispatching a call", "it has no service"))?;
        let Ok(response) = match (size, admitted.revocation()) {
            (Some(size), _) if size > STREAM_WINDOW => {
                begin_off_thread(self.share_of(Some(admitted)), responding).await?.await
            }
            // Its client can keep a stream of requests open for ever.
            (None, Some(revocation)) => tokio::select! {
                biased;
                () = revocation.clone().wait() => return Err(Error::KeyRequired),
                response = responding => response,
            },
            _ => responding.await,
        };
        Ok(response)
    }

    pub(super) fn share_of<'a>(&'a self, admitted: Option<&'a Admitted>) -> &'a Share {
        admitted.and_then(Admitted::call).map_or(&self.unclassed, |call| call.share())
    }

    /// Counts a call that has its answer, or hands its permits and its deadline to its stream.
    fn finish(
        &self,
        mut response: Response<Body>,
        mut tally: Tally,
        admitted: &Admitted,
        deadline: Option<Instant>,
    ) -> Response<Body> {
        let Some(code) = code_in(response.headers()) else {
            if tally.method.streams() {
                let stopping = (!tally.method.ends_itself).then(|| self.services.stopping.clone());
                return response.map(|body| StreamBody::grpc(body, tally, admitted.clone(), stopping, deadline));
            }
            tally.code = Code::Ok;
            return reply_body::hold(response, Some(admitted.clone()));
        };
        let status = response.extensions_mut().remove::<Status>().map(explain_transport_error);
        tally.code = code;
        status.iter().for_each(|status| tally.note(status));
        status.filter(|status| status.code() != code).map_or(response, Status::into_http)
    }
}

/// One whole message behind its prefix, in binary and unpacked.
async fn plain(received: Received, method: &Method, share: &Share) -> Result<Bytes, Error> {
    if received.is_plain() {
        Ok(received.bytes)
    } else if received.size() <= LARGE_REQUEST {
        received.into_plain(method.descriptor.input())
    } else {
        let input = method.descriptor.input();
        Box::pin(share.work(move || received.into_plain(input))).await?
    }
}

/// Takes a call up to its first wait on another thread. Its request has all come, so that is where it is decoded.
async fn begin_off_thread(share: &Share, mut responding: Responding) -> Result<Responding, Error> {
    let span = Span::current();
    let begin = move || match span.in_scope(|| responding.as_mut().now_or_never()) {
        Some(response) => Box::pin(std::future::ready(response)),
        None => responding,
    };
    share.work(begin).await
}

pub(super) fn unknown_encoding() -> Status {
    Status::unimplemented("the encodings of a request are gzip and identity")
}

pub(super) fn unknown_method() -> Status {
    Status::unimplemented(
        "no such method; games are on GameService, boards and odds on BoardService, and reflection lists all",
    )
}

/// From `grpc-timeout`, if it is well formed: up to eight digits and a unit.
fn timeout(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get("grpc-timeout")?.to_str().ok()?;
    let (digits, unit) = text.split_at_checked(text.len().checked_sub(1)?).filter(|(digits, _)| digits.len() <= 8)?;
    let unit = match unit {
        "H" => Duration::from_hours(1),
        "M" => Duration::from_mins(1),
        "S" => Duration::from_secs(1),
        "m" => Duration::from_millis(1),
        "u" => Duration::from_micros(1),
        "n" => Duration::from_nanos(1),
        _ => return None,
    };
    unit.checked_mul(digits.parse().ok()?)
}

/// A span costs a twentieth of a Roll, so one that belongs to no trace is made only when calls are logged.
/// Warnings name their game either way.
fn span(method: &Method, headers: &HeaderMap) -> Span {
    match trace_id(headers) {
        Some(trace_id) => tracing::error_span!("call", method = method.name, trace_id, game_id = Empty),
        None => tracing::debug_span!("call", method = method.name, game_id = Empty),
    }
}

/// From a W3C `traceparent`, if it is well formed.
fn trace_id(headers: &HeaderMap) -> Option<&str> {
    let id = headers.get("traceparent")?.to_str().ok()?.split('-').nth(1)?;
    (id.len() == 32 && id.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(id)
}

//! One gRPC call, from its admission to its answer: its deadline, its span and its count.

use std::sync::Arc;
use std::time::Duration;

use http::{HeaderMap, Request, Response};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};
use tonic::body::Body;
use tonic::{Code, Status};
use tracing::field::Empty;
use tracing::{Instrument, Span};

use super::admission::{Admission, Permit, Quota};
use super::keys::Access;
use super::methods::{Call, Method, Methods};
use super::request_body;
use super::services::{Responding, Services};
use super::stream_body::{StreamBody, code_in};
use crate::grpc::{explain_transport_error, swap_in};
use crate::host::Error;

const REFUSALS_AT_ONCE: usize = 16;

pub(super) struct GrpcCalls {
    services: Arc<Services>,
    methods: Methods,
    admission: Arc<Admission>,
    refusals: Semaphore,
}

impl GrpcCalls {
    pub(super) fn new(services: Arc<Services>, methods: Methods, admission: Arc<Admission>) -> Arc<Self> {
        Arc::new(Self { services, methods, admission, refusals: Semaphore::new(REFUSALS_AT_ONCE) })
    }

    pub(super) fn call(self: &Arc<Self>, request: Request<Body>, quota: &Arc<Quota>) -> Responding {
        let Some(method) = self.methods.at(request.uri().path()) else { return answered(unknown_method().into_http()) };
        let span = span(method, request.headers());
        let call = Call::begin(method.clone());
        // A stream that answers one request counts as a call until that has come, so silence takes no stream's place.
        let is_stream = method.streams && !method.takes_one_message;
        let mut permit = match self.admission.admit(request.headers(), method.access, is_stream, quota) {
            Ok(permit) => permit,
            Err(error) => return span.in_scope(|| answered(call.refuse(error.into()))),
        };
        let deadline = timeout(request.headers()).and_then(|timeout| Instant::now().checked_add(timeout));
        let calls = self.clone();
        let quota = quota.clone();
        let answering = async move {
            let answer = calls.answer(request, &call.method, &mut permit, &quota);
            let answer = match deadline {
                Some(deadline) => timeout_at(deadline, answer).await.ok(),
                None => Some(answer.await),
            };
            if !matches!(&answer, Some(Ok(response)) if code_in(response.headers()).is_none()) {
                calls.pace_refusal().await;
            }
            Ok(match answer {
                Some(Ok(response)) => calls.finish(response, call, permit, deadline),
                Some(Err(status)) => call.refuse(status),
                None => call.refuse(Error::DeadlineExceeded.into()),
            })
        };
        Box::pin(answering.instrument(span))
    }

    /// Refusals come in crowds, as when thousands of deadlines pass at once. They go out a few at a time,
    /// with a look at the sockets in between.
    async fn pace_refusal(&self) {
        let _permit = self.refusals.acquire().await;
        tokio::task::yield_now().await;
    }

    /// A stream's `permit` is replaced with the one that it keeps.
    async fn answer(
        &self,
        mut request: Request<Body>,
        method: &Method,
        permit: &mut Permit,
        quota: &Quota,
    ) -> Result<Response<Body>, Status> {
        let mut _large_permit = None;
        if method.takes_one_message {
            let body = std::mem::take(request.body_mut());
            (*request.body_mut(), _large_permit) = request_body::receive(body, &self.admission, quota).await?;
            if method.streams && method.access != Access::Open {
                *permit = self.admission.stream_permit()?;
            }
        }
        let Ok(response) = self.services.dispatch(request).ok_or_else(unknown_method)?.await;
        Ok(response)
    }

    /// Counts a call that has its answer, or hands its permit and its deadline to its stream.
    fn finish(
        &self,
        mut response: Response<Body>,
        mut call: Call,
        permit: Permit,
        deadline: Option<Instant>,
    ) -> Response<Body> {
        let Some(code) = code_in(response.headers()) else {
            swap_in(&mut response);
            if call.method.streams {
                let stopping = (!call.method.ends_itself).then(|| self.services.stopping.clone());
                return response.map(|body| StreamBody::grpc(body, call, permit, stopping, deadline));
            }
            call.code = Code::Ok;
            return response;
        };
        let status = response.extensions_mut().remove::<Status>().map(explain_transport_error);
        call.code = status.as_ref().map_or(code, Status::code);
        status.filter(|status| status.code() != code).map_or(response, Status::into_http)
    }
}

fn answered(response: Response<Body>) -> Responding {
    Box::pin(std::future::ready(Ok(response)))
}

fn unknown_method() -> Status {
    Status::unimplemented("no such method; list them through reflection")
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

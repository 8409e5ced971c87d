//! One gRPC call, from its admission to its answer: its deadline, its span and its count.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::FutureExt;
use http::{HeaderMap, Request, Response};
use http_body::Body as _;
use http_body_util::Full;
use tokio::time::{Instant, timeout_at};
use tonic::body::Body;
use tonic::{Code, Status};
use tracing::field::Empty;
use tracing::{Instrument, Span};

use super::access::Access;
use super::admission::{Admission, Admitted, LARGE_REQUEST, Quota, STREAM_WINDOW};
use super::keys::{Credential, Revocation};
use super::methods::{Call, Method, Methods};
use super::request_body::{self, Claim};
use super::request_form::{Form, Received};
use super::services::{Responding, Services};
use super::stream_body::{StreamBody, code_in};
use crate::grpc::{explain_transport_error, swap_in};
use crate::host::{Error, Pacer, WorkPool};

const REFUSALS_AT_ONCE: usize = 16;
const NON_MOVES_AT_ONCE: usize = 4;
const TOKEN_CALLS_AT_ONCE: usize = 16;
pub(super) const GRPC_ENCODING: &str = "grpc-encoding";

pub(super) struct GrpcCalls {
    services: Arc<Services>,
    methods: Methods,
    admission: Arc<Admission>,
    refusals: Pacer,
    /// For the calls that are not moves.
    non_move_pacer: Pacer,
    /// For tokens: the calls that are not moves, and all calls when many are under way.
    token_pacer: Pacer,
    decoding: WorkPool,
}

impl GrpcCalls {
    pub(super) fn new(
        services: Arc<Services>,
        methods: Methods,
        admission: Arc<Admission>,
        decoding: WorkPool,
    ) -> Arc<Self> {
        Arc::new(Self {
            services,
            methods,
            admission,
            refusals: Pacer::new(REFUSALS_AT_ONCE),
            non_move_pacer: Pacer::new(NON_MOVES_AT_ONCE),
            token_pacer: Pacer::new(TOKEN_CALLS_AT_ONCE),
            decoding,
        })
    }

    pub(super) fn method_at(&self, path: &str) -> Option<&Arc<Method>> {
        self.methods.at(path)
    }

    /// A request that is not sent in gRPC's way has its [`Form`] as an extension.
    pub(super) fn call(self: &Arc<Self>, request: Request<Body>, quota: &Arc<Quota>) -> Responding {
        let Some(method) = self.methods.at(request.uri().path()) else { return answered(unknown_method().into_http()) };
        let span = span(method, request.headers());
        let call = Call::begin(method.clone());
        // A stream that answers one request counts as a call until that has come, so silence takes no stream's place.
        let is_stream = method.streams && !method.takes_one_message;
        let mut admitted =
            match self.admission.admit(Credential::in_headers(request.headers()), method.access, is_stream, quota) {
                Ok(admitted) => admitted,
                Err(error) => return span.in_scope(|| answered(call.refuse(error.into()))),
            };
        let deadline = timeout(request.headers()).and_then(|timeout| Instant::now().checked_add(timeout));
        let is_connect = request.extensions().get::<Form>().is_some();
        let calls = self.clone();
        let quota = quota.clone();
        let answering = async move {
            let answer = calls.answer(request, &call.method, &mut admitted, &quota);
            let answer = match deadline {
                Some(deadline) => timeout_at(deadline, answer).await.ok(),
                None => Some(answer.await),
            };
            if !matches!(&answer, Some(Ok(response)) if code_in(response.headers()).is_none()) {
                calls.refusals.wait().await;
            }
            Ok(match answer {
                Some(Ok(response)) => calls.finish(response, call, admitted, is_connect, deadline),
                Some(Err(status)) => call.refuse(status),
                None => call.refuse(Error::DeadlineExceeded.into()),
            })
        };
        Box::pin(answering.instrument(span))
    }

    /// A stream's permit is replaced with the one that it keeps.
    async fn answer(
        &self,
        mut request: Request<Body>,
        method: &Method,
        admitted: &mut Admitted,
        quota: &Quota,
    ) -> Result<Response<Body>, Status> {
        let mut _large_permit = None;
        let mut received = None;
        if method.takes_one_message {
            let names_gzip = request.headers().get(GRPC_ENCODING).is_some_and(|encoding| encoding == "gzip");
            let form = Form { names_gzip, ..request.extensions_mut().remove().unwrap_or_default() };
            let claim = Claim { admission: &self.admission, grant: admitted.grant(), quota, access: method.access };
            let message;
            (message, _large_permit) = request_body::receive(std::mem::take(request.body_mut()), form, claim).await?;
            received = Some(message);
            if method.streams && method.access != Access::Open {
                admitted.permit = self.admission.stream_permit(admitted.grant())?;
            }
        }
        if admitted.grant().is_some() && (!method.is_move || self.admission.is_busy_with_tokens()) {
            self.token_pacer.wait().await;
        } else if !method.is_move {
            self.non_move_pacer.wait().await;
        }
        if let Some(received) = received {
            *request.body_mut() = Body::new(Full::new(self.plain(received, method).await?));
        }
        // Its message may have come long after its headers.
        if admitted.revocation.as_ref().is_some_and(Revocation::is_revoked) {
            return Err(Error::KeyRequired.into());
        }
        // An extension takes three allocations, and a key's move needs none.
        if let Some(caller) = admitted.caller.as_ref().filter(|caller| !method.is_move || caller.grant().is_some()) {
            request.extensions_mut().insert(caller.clone());
        }
        let is_large = method.takes_one_message && request.body().size_hint().lower() > STREAM_WINDOW as u64;
        let mut responding = self.services.dispatch(request).ok_or_else(unknown_method)?;
        if is_large {
            responding = self.begin_off_thread(responding).await?;
        }
        if !method.takes_one_message
            && let Some(revocation) = admitted.revocation.clone()
        {
            responding = until_revoked(responding, revocation);
        }
        let Ok(response) = responding.await;
        Ok(response)
    }

    async fn plain(&self, received: Received, method: &Method) -> Result<Bytes, Error> {
        if received.is_plain() {
            Ok(received.bytes)
        } else if received.size() <= LARGE_REQUEST {
            received.into_plain(method.descriptor.input())
        } else {
            let input = method.descriptor.input();
            Box::pin(self.decoding.run(move || received.into_plain(input))).await?
        }
    }

    /// Takes a call up to its first wait on another thread. Its request has all come, so that is where it is decoded.
    async fn begin_off_thread(&self, mut responding: Responding) -> Result<Responding, Error> {
        let span = Span::current();
        let begin = move || match span.in_scope(|| responding.as_mut().now_or_never()) {
            Some(Ok(response)) => answered(response),
            None => responding,
        };
        self.decoding.run(begin).await
    }

    /// Counts a call that has its answer, or hands its permit and its deadline to its stream.
    fn finish(
        &self,
        mut response: Response<Body>,
        mut call: Call,
        mut admitted: Admitted,
        is_connect: bool,
        deadline: Option<Instant>,
    ) -> Response<Body> {
        let Some(code) = code_in(response.headers()) else {
            swap_in(&mut response);
            if is_connect {
                response.extensions_mut().insert(admitted.caller.take());
            }
            if call.method.streams {
                let stopping = (!call.method.ends_itself).then(|| self.services.stopping.clone());
                return response.map(|body| StreamBody::grpc(body, call, admitted, stopping, deadline));
            }
            if is_connect {
                // Its reply has yet to be written, which may have to wait.
                response.extensions_mut().insert(Arc::new(admitted.permit));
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

/// For a call whose requests are a stream, which its client can keep open for ever.
fn until_revoked(responding: Responding, revocation: Revocation) -> Responding {
    Box::pin(async move {
        tokio::select! {
            biased;
            () = revocation.wait() => Ok(Status::from(Error::KeyRequired).into_http()),
            response = responding => response,
        }
    })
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

//! What the log, the metrics and a collector of traces are told of a call that has ended.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use http::HeaderMap;
use opentelemetry::propagation::TextMapPropagator;
use opentelemetry_http::HeaderExtractor;
use opentelemetry_sdk::propagation::TraceContextPropagator;
use tonic::{Code, Status};
use tonic_types::StatusExt;
use tracing::Span;
use tracing::field::Empty;
use tracing_opentelemetry::OpenTelemetrySpanExt;

use crate::host::{Call, Meters, Spent, Timeline};

/// The target of the spans that are exported. They hold no event, and no text of a caller's but a game's id.
pub(crate) const EXPORTED: &str = "exported";
const SLOW: Duration = Duration::from_secs(1);
/// Each kind of line is logged this many times in such a period.
const LINES: u32 = 10;
const PERIOD: Duration = Duration::from_secs(5);

pub(super) struct Journal {
    meters: Meters,
    slow_calls: Arc<Allowance>,
    limits: Arc<Allowance>,
}

/// A call under way.
pub(super) struct Entry {
    began: Instant,
    exported: Span,
    timeline: Option<Arc<Timeline>>,
    /// Its reason and its message.
    refusal: Option<Box<(String, String)>>,
}

impl Entry {
    pub(super) fn begin(method: &str, headers: &HeaderMap) -> Self {
        let exported = tracing::trace_span!(
            target: EXPORTED,
            parent: None,
            "call",
            otel.name = method,
            otel.kind = "server",
            otel.status_code = Empty,
            game_id = Empty,
            reason = Empty,
            waiting_ms = Empty,
            loading_ms = Empty,
            committing_ms = Empty,
        );
        if !exported.is_disabled() {
            // It fails only if nothing exports the span.
            _ = exported.set_parent(TraceContextPropagator::new().extract(&HeaderExtractor(headers)));
        }
        Self { began: Instant::now(), exported, timeline: None, refusal: None }
    }

    pub(super) fn follow(&mut self, call: Option<&Call>) {
        self.timeline = call.map(|call| call.share().timeline().clone());
    }

    pub(super) fn note_refusal(&mut self, status: &Status) {
        self.refusal = status.get_details_error_info().map(|info| Box::new((info.reason, status.message().into())));
        // OpenTelemetry's conventions count only the server's own faults as errors of its span.
        if matches!(
            status.code(),
            Code::Unknown
                | Code::DeadlineExceeded
                | Code::Unimplemented
                | Code::Internal
                | Code::Unavailable
                | Code::DataLoss
        ) {
            self.exported.record("otel.status_code", "error");
        }
    }
}

impl Journal {
    pub(super) fn new(meters: Meters) -> Arc<Self> {
        Arc::new(Self {
            meters,
            slow_calls: Allowance::of("slow calls"),
            limits: Allowance::of("refusals under limits"),
        })
    }

    /// Returns how long the call took. A stream is not slow for being long.
    pub(super) fn end(&self, method: &str, is_stream: bool, entry: &Entry) -> Duration {
        let took = entry.began.elapsed();
        if let Some((reason, message)) = entry.refusal.as_deref() {
            self.meters.count_refusal(method, reason);
            entry.exported.record("reason", reason);
            if ["LIMIT_EXCEEDED", "OVERLOADED"].contains(&reason.as_str()) && self.limits.allows_a_line() {
                tracing::warn!(method, reason, limit = message, "a call was refused under a limit");
            }
        }
        let is_slow = took > SLOW && !is_stream;
        if is_slow || !entry.exported.is_disabled() {
            let Spent { game_id, loading, committing } =
                entry.timeline.as_deref().map(Timeline::finish).unwrap_or_default();
            let game_id = game_id.as_deref();
            let [waiting_ms, loading_ms, committing_ms] =
                [took.saturating_sub(loading + committing), loading, committing]
                    .map(|part| part.as_micros() as f64 / 1e3);
            entry.exported.record("game_id", game_id).record("waiting_ms", waiting_ms);
            entry.exported.record("loading_ms", loading_ms).record("committing_ms", committing_ms);
            if is_slow && self.slow_calls.allows_a_line() {
                tracing::warn!(method, game_id, waiting_ms, loading_ms, committing_ms, "a call was slow");
            }
        }
        took
    }
}

/// Limits the rate of one kind of line.
struct Allowance {
    kind: &'static str,
    period: Mutex<Period>,
}

struct Period {
    ends: Instant,
    logged: u32,
    left_out: u64,
}

impl Allowance {
    fn of(kind: &'static str) -> Arc<Self> {
        Arc::new(Self { kind, period: Mutex::new(Period { ends: Instant::now(), logged: 0, left_out: 0 }) })
    }

    fn lock(&self) -> MutexGuard<'_, Period> {
        self.period.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Those that it does not allow are counted, in a line at the period's end.
    fn allows_a_line(self: &Arc<Self>) -> bool {
        let mut period = self.lock();
        if period.ends <= Instant::now() {
            (period.ends, period.logged) = (Instant::now() + PERIOD, 0);
        }
        if period.logged < LINES {
            period.logged += 1;
            return true;
        }
        period.left_out += 1;
        if let (1, Ok(runtime)) = (period.left_out, tokio::runtime::Handle::try_current()) {
            let (allowance, ends) = (self.clone(), period.ends);
            runtime.spawn(async move {
                tokio::time::sleep_until(ends.into()).await;
                let left_out = std::mem::take(&mut allowance.lock().left_out);
                tracing::warn!(left_out, "more {} were not logged", allowance.kind);
            });
        }
        false
    }
}

//! Every gRPC method: who may call it, whether it streams, and its metrics.
//!
//! The table is read from the descriptors, so no label can come from a caller's text.

use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use http::{HeaderMap, Response};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use prost_reflect::MethodDescriptor;
use tonic::body::Body;
use tonic::{Code, Status};

use super::access::Access;
use super::door::Kind;
use super::journal::{Entry, Journal};
use crate::grpc::Direct;
use crate::host::Meters;
use crate::host::limits::MOVES;

#[rustfmt::skip]
pub(super) const CODES: [&str; 17] = [
    "OK", "CANCELLED", "UNKNOWN", "INVALID_ARGUMENT", "DEADLINE_EXCEEDED", "NOT_FOUND", "ALREADY_EXISTS",
    "PERMISSION_DENIED", "RESOURCE_EXHAUSTED", "FAILED_PRECONDITION", "ABORTED", "OUT_OF_RANGE", "UNIMPLEMENTED",
    "INTERNAL", "UNAVAILABLE", "DATA_LOSS", "UNAUTHENTICATED",
];

type Calls = Family<[(&'static str, String); 2], Counter>;
type Latencies = Family<[(&'static str, String); 1], Histogram, fn() -> Histogram>;

pub(super) struct Method {
    pub(super) name: String,
    pub(super) descriptor: MethodDescriptor,
    pub(super) access: Access,
    /// Its request is one message, not a stream.
    pub(super) takes_one_message: bool,
    /// At shutdown it has writes to answer, so it is left to end its own stream.
    pub(super) ends_itself: bool,
    pub(super) kind: Kind,
    pub(super) direct: Option<Direct>,
    journal: Arc<Journal>,
    families: (Calls, Latencies),
    /// Each is looked up once, at its first use.
    calls: [OnceLock<Counter>; CODES.len()],
    latency: OnceLock<Histogram>,
    watchers: Option<Gauge>,
}

impl Method {
    /// Returns true if its replies are a stream.
    pub(super) fn streams(&self) -> bool {
        self.kind == Kind::Stream
    }
}

pub(super) struct Methods {
    by_path: HashMap<String, Arc<Method>>,
    pub(super) watchers: Gauge,
}

impl Methods {
    pub(super) fn new(
        descriptors: impl Iterator<Item = (String, MethodDescriptor)>,
        journal: &Arc<Journal>,
        registry: &mut Registry,
    ) -> Self {
        let calls = Calls::default();
        let latencies = Latencies::new_with_constructor(Meters::seconds);
        let watchers = Gauge::default();
        registry.register("calls", "gRPC calls that have ended", calls.clone());
        registry.register("call_seconds", "How long calls with one reply took", latencies.clone());
        registry.register("watchers", "Open streams that watch a game or the feed", watchers.clone());
        let entry = |(path, method): (String, MethodDescriptor)| {
            let is_ours = method.parent_service().package_name().starts_with("snakepit.");
            let entry = Method {
                name: if is_ours {
                    method.name().into()
                } else {
                    format!("{}.{}", method.parent_service().name(), method.name())
                },
                access: Access::of(&path).unwrap_or(Access::Write),
                takes_one_message: !method.is_client_streaming(),
                ends_itself: method.name() == "Play",
                direct: Direct::named(method.name()),
                kind: match method.name() {
                    name if MOVES.contains(&name) => Kind::Move,
                    _ if method.is_server_streaming() => Kind::Stream,
                    _ => Kind::Bulk,
                },
                journal: journal.clone(),
                families: (calls.clone(), latencies.clone()),
                calls: Default::default(),
                latency: OnceLock::new(),
                watchers: method.name().starts_with("WatchGame").then(|| watchers.clone()),
                descriptor: method,
            };
            (path, Arc::new(entry))
        };
        Self { by_path: descriptors.map(entry).collect(), watchers }
    }

    pub(super) fn at(&self, path: &str) -> Option<&Arc<Method>> {
        self.by_path.get(path)
    }
}

/// A call under way. It is counted when it is dropped, as cancelled unless it was given a code.
pub(super) struct Tally {
    pub(super) method: Arc<Method>,
    pub(super) code: Code,
    pub(super) entry: Entry,
}

impl Tally {
    pub(super) fn begin(method: Arc<Method>, headers: &HeaderMap) -> Self {
        Self { entry: Entry::begin(&method.name, headers), method, code: Code::Cancelled }
    }

    pub(super) fn note(&mut self, status: &Status) {
        self.code = status.code();
        self.entry.note_refusal(status);
    }

    pub(super) fn refuse(mut self, status: Status) -> Response<Body> {
        self.note(&status);
        status.into_http()
    }

    pub(super) fn watchers(&self) -> Option<Gauge> {
        self.method.watchers.clone()
    }
}

impl Drop for Tally {
    fn drop(&mut self) {
        let Method { name, families: (calls, latencies), .. } = &*self.method;
        let code = CODES[self.code as usize];
        let counter = || calls.get_or_create(&[("method", name.clone()), ("code", code.into())]).clone();
        self.method.calls[self.code as usize].get_or_init(counter).inc();
        let took = self.method.journal.end(name, self.method.streams(), &self.entry);
        if !self.method.streams() {
            let histogram = || latencies.get_or_create(&[("method", name.clone())]).clone();
            self.method.latency.get_or_init(histogram).observe(took.as_secs_f64());
        }
        tracing::debug!(code, "answered");
    }
}

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::proto::{EndReason, GameKind, Phase};

/// What is counted of a game's life.
#[derive(Clone, Copy)]
pub(super) enum Milestone {
    Created(GameKind),
    Ended(GameKind, EndReason),
}

/// What the host measures about itself.
#[derive(Clone, Debug)]
pub(crate) struct Meters {
    pub(super) commit_seconds: Histogram,
    pub(super) commit_events: Histogram,
    pub(super) timer_lag_seconds: Histogram,
    pub(super) cached_games: Gauge,
    pub(super) cached_bytes: Gauge,
    pub(crate) task_panics: Counter,
    pub(super) failovers: Counter,
    refusals: Family<[(&'static str, String); 2], Counter>,
    live_games: Family<[(&'static str, &'static str); 1], Gauge>,
    games_created: Family<[(&'static str, &'static str); 1], Counter>,
    games_ended: Family<[(&'static str, &'static str); 2], Counter>,
}

impl Default for Meters {
    fn default() -> Self {
        Self {
            commit_seconds: Self::seconds(),
            commit_events: Histogram::new(exponential_buckets(1.0, 2.0, 13)),
            timer_lag_seconds: Self::seconds(),
            cached_games: Gauge::default(),
            cached_bytes: Gauge::default(),
            task_panics: Counter::default(),
            failovers: Counter::default(),
            refusals: Family::default(),
            live_games: Family::default(),
            games_created: Family::default(),
            games_ended: Family::default(),
        }
    }
}

impl Meters {
    /// A histogram from 0.1 ms to 13 s.
    pub(crate) fn seconds() -> Histogram {
        Histogram::new(exponential_buckets(0.0001, 2.0, 18))
    }

    pub(crate) fn count_refusal(&self, method: &str, reason: &str) {
        self.refusals.get_or_create(&[("method", method.into()), ("reason", reason.into())]).inc();
    }

    pub(crate) fn set_live_games(&self, phase: Phase, count: i64) {
        self.live_games.get_or_create(&[("phase", phase.as_str_name().trim_start_matches("PHASE_"))]).set(count);
    }

    pub(super) fn count(&self, milestone: Milestone) {
        let label = |kind: GameKind| ("kind", kind.as_str_name().trim_start_matches("GAME_KIND_"));
        match milestone {
            Milestone::Created(kind) => self.games_created.get_or_create(&[label(kind)]).inc(),
            Milestone::Ended(kind, reason) => {
                let reason = ("reason", reason.as_str_name().trim_start_matches("END_REASON_"));
                self.games_ended.get_or_create(&[label(kind), reason]).inc()
            }
        };
    }

    pub(crate) fn register(&self, registry: &mut Registry) {
        registry.register("refusals", "Calls that were refused", self.refusals.clone());
        registry.register("live_games", "Games in the store that have not finished", self.live_games.clone());
        registry.register("games_created", "Games that this node created or imported", self.games_created.clone());
        registry.register("games_ended", "Times that a game ended on this node", self.games_ended.clone());
        registry.register("commit_seconds", "How long a commit took", self.commit_seconds.clone());
        registry.register("commit_events", "Events in a commit", self.commit_events.clone());
        registry.register(
            "timer_lag_seconds",
            "From a deadline until its event was stored",
            self.timer_lag_seconds.clone(),
        );
        registry.register("cached_games", "Games in memory", self.cached_games.clone());
        registry.register("cached_bytes", "The estimated size of those games", self.cached_bytes.clone());
        registry.register("failovers", "Failovers and restores that this node has noticed", self.failovers.clone());
        registry.register("task_panics", "Loads and background tasks that a bug has ended", self.task_panics.clone());
    }
}

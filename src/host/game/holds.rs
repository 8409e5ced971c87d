//! How long this node holds a game's deadlines. The engine says when they are, and what happens then.

use std::time::Duration;

use crate::engine::{AnyGame, AnyView, Clock, Deadline, Deadlines, Time};

/// The time that players get to come back after a start or an outage.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grace {
    /// When this node began to serve, or regained its store.
    pub(crate) since: Time,
    pub(crate) span: Duration,
}

/// Ordered by which is met first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Held {
    /// When this node meets it.
    pub(super) due: Time,
    pub(super) deadline: Deadline,
}

/// The deadline to meet first, in a game whose latest event was at `updated`.
pub(super) fn first(game: &AnyGame, updated: Time, grace: Grace) -> Option<Held> {
    let hold = |deadline: Deadline| {
        let idle_timeout = game.options().idle_timeout.unwrap_or_default();
        let held_for = match (deadline.clock, game.view()) {
            (Clock::Turn, AnyView::Ladders(game)) => {
                game.course().rules().turn_timeout.map(|turn| turn.min(grace.span))
            }
            (Clock::Tick, _) if updated < grace.since => Some(grace.span),
            (Clock::Idle, _) if deadline.at < grace.since + idle_timeout => Some(grace.span),
            _ => None,
        };
        Held { due: held_for.map_or(deadline.at, |span| deadline.at.max(grace.since + span)), deadline }
    };
    let Deadlines { of_state, idle } = game.deadlines();
    // The earlier goes first even while it is held, so that a hold changes when a game ends and not how.
    let of_state = of_state.filter(|first| first.clock != Clock::Turn || idle.is_none_or(|idle| *first < idle));
    of_state.into_iter().chain(idle).map(hold).min()
}

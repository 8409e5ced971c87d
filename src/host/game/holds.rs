//! How long this node holds a game's deadlines, so that its own slowness never costs a turn. The engine says when
//! they are, and what happens then.

use std::collections::VecDeque;
use std::time::Duration;

use crate::engine::{AnyGame, AnyView, Clock, Deadline, Deadlines, Time};

/// A node that has not looked at its queue for this long has stalled.
const STALL: Duration = Duration::from_secs(1);
/// The oldest of more are counted as one.
const MAX_STALLS: usize = 64;
/// How soon a deadline that waits for the queue is looked at again.
const LOOK_AGAIN: Duration = Duration::from_millis(20);

/// What this node knows of the times when it could not answer.
#[derive(Debug)]
pub(crate) struct Holds {
    /// When it last looked at its queue. No deadline after that is met, since a stall may have begun.
    pub(crate) now: Time,
    /// When it began to serve, or regained its store.
    pub(crate) serving_since: Time,
    /// The time that players get to come back after that.
    grace: Duration,
    /// Each with its end and its length, the oldest first.
    stalls: VecDeque<(Time, Duration)>,
    /// When the oldest move that is still queued arrived.
    pub(crate) oldest_move: Option<Time>,
}

/// When a game's latest event was made, and how much later it could be seen.
#[derive(Clone, Copy)]
pub(super) struct Latest {
    pub(super) time: Time,
    pub(super) lag: Duration,
}

/// Ordered by which is met first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Held {
    /// When this node meets it.
    pub(super) due: Time,
    pub(super) deadline: Deadline,
}

impl Holds {
    pub(crate) fn new(serving_since: Time, grace: Duration) -> Self {
        Self { now: serving_since, serving_since, grace, stalls: VecDeque::new(), oldest_move: None }
    }

    /// The node looks at its queue `now`, for the first time in `pause`.
    pub(crate) fn note_pause(&mut self, pause: Duration, now: Time) {
        self.now = now;
        if pause >= STALL {
            self.stalls.push_back((now, pause));
        }
        if self.stalls.len() > MAX_STALLS
            && let Some((_, oldest)) = self.stalls.pop_front()
        {
            self.stalls[0].1 += oldest;
        }
    }

    /// The deadline to meet first.
    pub(super) fn first(&self, game: &AnyGame, latest: Latest) -> Option<Held> {
        let Deadlines { of_state, idle } = game.deadlines();
        // The earlier goes first even while it is held, so that a hold changes when a game ends and not how.
        let of_state = of_state.filter(|first| first.clock != Clock::Turn || idle.is_none_or(|idle| *first < idle));
        of_state.into_iter().chain(idle).map(|deadline| Held { due: self.due(game, deadline, latest), deadline }).min()
    }

    fn due(&self, game: &AnyGame, Deadline { at, clock }: Deadline, latest: Latest) -> Time {
        match (clock, game.view()) {
            (Clock::Turn, AnyView::Ladders(game)) => {
                let allowed = game.course().rules().turn_timeout.unwrap_or_default();
                self.for_a_person(at + latest.lag, allowed, self.grace.min(allowed))
            }
            (Clock::Idle, _) => {
                let allowed = game.options().idle_timeout.unwrap_or_default();
                let has_had_a_call = at >= self.serving_since + allowed;
                self.for_a_person(at + latest.lag, allowed, if has_had_a_call { Duration::ZERO } else { self.grace })
            }
            (Clock::Tick, _) if latest.time < self.serving_since => at.max(self.serving_since + self.grace),
            (Clock::Tick, AnyView::Snake(game)) => self.behind_the_queue(match self.stalls.back() {
                Some(&(end, _)) if latest.time < end => at.max(end + game.setup().tick.unwrap_or_default()),
                _ => at,
            }),
            _ => at,
        }
    }

    /// When a person who was `allowed` some time up to `at` has had all of it.
    fn for_a_person(&self, at: Time, allowed: Duration, grace: Duration) -> Time {
        let mut due = at;
        for &(end, length) in &self.stalls {
            if end < due + length {
                due = due + length.min((end + allowed).since(at));
            }
        }
        self.behind_the_queue(due.max(self.serving_since + grace))
    }

    /// A move that came before a deadline may be for its game.
    fn behind_the_queue(&self, due: Time) -> Time {
        let waits_for_the_queue = due <= self.now && self.oldest_move.is_some_and(|arrived| arrived <= due);
        if waits_for_the_queue { self.now + LOOK_AGAIN } else { due }
    }
}

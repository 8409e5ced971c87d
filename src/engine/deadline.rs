//! When a game acts by itself.

use super::Time;

/// What a deadline is for. Of two that fall together, the one that is named first is met first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clock {
    /// The latest event needs another: a lobby is full, or too few have stayed for the first roll.
    AtOnce,
    /// A lobby's wait.
    Wait,
    /// A bot's delay.
    Bot,
    /// A person's turn.
    Turn,
    /// A snake's next step.
    Tick,
    Idle,
}

/// Ordered by which is met first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Deadline {
    pub(crate) at: Time,
    pub(crate) clock: Clock,
}

/// The deadlines of a game that can be met as it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deadlines {
    /// That of the state which the game is in.
    pub(crate) of_state: Option<Deadline>,
    pub(crate) idle: Option<Deadline>,
}

impl Clock {
    pub(super) fn at(self, time: Option<Time>) -> Option<Deadline> {
        time.map(|at| Deadline { at, clock: self })
    }
}

impl Deadlines {
    pub(super) fn first(self) -> Option<Deadline> {
        self.of_state.into_iter().chain(self.idle).min()
    }

    /// The clock to act on, if one has run out.
    pub(super) fn due(self, now: Time) -> Option<Clock> {
        self.first().filter(|first| first.at <= now).map(|first| first.clock)
    }
}

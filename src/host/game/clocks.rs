//! When the server acts in a game by itself. The engine keeps a turn's deadline, and the others are kept here.

use std::time::Duration;

use crate::engine::ladders::Player;
use crate::engine::{AnyGame, AnyView, Command, Phase, Time};
use crate::proto as pb;
use crate::proto::event::{Change, State};
use crate::proto::time::{time, timestamp};

/// Every event shows them, so a load reads them from the latest, as does a store's recovery.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Clocks {
    /// For `idle_timeout`.
    pub(super) idle: Option<Time>,
    /// A lobby's start, or a snake's next step.
    pub(super) next: Option<Time>,
}

/// Who has made an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Actor {
    Caller,
    Server,
}

/// The time that players get to come back after a start or an outage.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grace {
    /// When this node began to serve, or regained its store.
    pub(crate) since: Time,
    pub(crate) span: Duration,
}

/// What a deadline is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    Turn,
    Start,
    Step,
    Idle,
}

/// Ordered by which is met first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Deadline {
    /// When this node meets it: no sooner than `set_for`, and later if it is held.
    pub(crate) due: Time,
    set_for: Time,
    purpose: Purpose,
}

impl Clocks {
    /// The clocks once `change` has made `game` what it is.
    pub(super) fn after(self, game: &AnyGame, change: &Change, actor: Actor, now: Time) -> Self {
        let idle_timeout = game.options().idle_timeout.filter(|_| game.phase() != Phase::Finished);
        let running = self.idle.filter(|_| actor == Actor::Server);
        let next = match game.view() {
            AnyView::Ladders(game) => {
                let running = self.next.filter(|_| !matches!(change, Change::Imported(_)));
                game.lobby_wait().map(|wait| running.unwrap_or(now + wait))
            }
            AnyView::Snake(game) => game.tick().map(|tick| now + tick),
        };
        Self { idle: idle_timeout.map(|timeout| running.unwrap_or(now + timeout)), next }
    }

    /// With none later than it would be if it began `now`.
    pub(super) fn capped(self, game: &AnyGame, now: Time) -> Self {
        let afresh = self.after(game, &Change::Imported(pb::Imported::default()), Actor::Caller, now);
        Self { idle: self.idle.min(afresh.idle), next: self.next.min(afresh.next) }
    }

    pub(super) fn of(event: &pb::Event) -> Self {
        let next = match &event.state {
            Some(State::Ladders(state)) => state.start_deadline,
            Some(State::Snake(state)) => state.step_deadline,
            None => None,
        };
        Self { idle: time(event.idle_deadline), next: time(next) }
    }

    pub(super) fn show_in_event(self, event: &mut pb::Event) {
        event.idle_deadline = self.idle.map(timestamp);
        match &mut event.state {
            Some(State::Ladders(state)) => state.start_deadline = self.next.map(timestamp),
            Some(State::Snake(state)) => state.step_deadline = self.next.map(timestamp),
            None => {}
        }
    }

    pub(super) fn show_in_game(self, game: &mut pb::Game) {
        game.idle_deadline = self.idle.map(timestamp);
        match &mut game.state {
            Some(pb::game::State::Ladders(state)) => state.start_deadline = self.next.map(timestamp),
            Some(pb::game::State::Snake(state)) => state.step_deadline = self.next.map(timestamp),
            None => {}
        }
    }

    /// The earliest of these and of a `turn`'s deadline, with none held.
    pub(super) fn earliest(self, turn: Option<Time>) -> Option<Time> {
        [turn, self.next, self.idle].into_iter().flatten().min()
    }

    /// The deadline to meet first, in a game whose latest event was at `updated`.
    pub(super) fn first(self, game: &AnyGame, updated: Time, grace: Grace) -> Option<Deadline> {
        let deadline = |set_for: Option<Time>, purpose, held_for: Option<Duration>| {
            let held_until = held_for.map(|span| grace.since + span);
            set_for.map(|set_for| Deadline {
                due: held_until.map_or(set_for, |end| end.max(set_for)),
                set_for,
                purpose,
            })
        };
        let timeout = game.options().idle_timeout.unwrap_or_default();
        let has_had_no_call = self.idle.is_some_and(|idle| idle < grace.since + timeout);
        let idle = deadline(self.idle, Purpose::Idle, has_had_no_call.then_some(grace.span));
        let in_play = match game.view() {
            AnyView::Ladders(game) if game.phase() == Phase::Lobby => deadline(self.next, Purpose::Start, None),
            AnyView::Ladders(game) if game.current_player().is_some_and(Player::is_bot) => {
                deadline(game.deadline(), Purpose::Turn, None)
            }
            AnyView::Ladders(game) => {
                let held_for = game.course().rules().turn_timeout.map(|timeout| timeout.min(grace.span));
                // The earlier goes first even while it is held, or the last to time out could win an empty table.
                deadline(game.deadline(), Purpose::Turn, held_for)
                    .filter(|turn| idle.is_none_or(|idle| turn.set_for <= idle.set_for))
            }
            AnyView::Snake(_) => deadline(self.next, Purpose::Step, (updated < grace.since).then_some(grace.span)),
        };
        in_play.into_iter().chain(idle).min()
    }
}

impl Deadline {
    /// What the server does about it.
    pub(super) fn command(self, game: &AnyGame) -> Command {
        match (self.purpose, game.view()) {
            (Purpose::Start, AnyView::Ladders(lobby)) => lobby.after_wait(),
            (Purpose::Turn, _) => Command::TimeOut,
            (Purpose::Step, _) => Command::Tick,
            (Purpose::Idle, _) | (Purpose::Start, AnyView::Snake(_)) => Command::Abandon,
        }
    }
}

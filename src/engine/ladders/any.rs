use super::{Cancelled, Due, Finished, Game, Lobby, Next, Paused, Rolling, Setup, View, WaitingToRoll};
use crate::engine::untyped::{untyped, untyped_step};
use crate::engine::{Command, EndReason, Event, Reason, Time};

/// A game in whichever state it rests, short of being cancelled. It never rests in `Rolling` or `Moving`.
#[derive(Debug)]
pub enum AnyGame {
    /// Waiting for players.
    Lobby(Game<Lobby>),
    /// Waiting for a roll.
    Waiting(Game<WaitingToRoll>),
    /// Waiting to be resumed.
    Paused(Game<Paused>),
    /// Over.
    Finished(Game<Finished>),
}

impl AnyGame {
    /// A game at version 1: in its lobby if the set-up has one, and under way if not.
    pub fn new(setup: Setup, now: Time) -> Self {
        let waits = setup.lobby;
        let game = Game::new(setup);
        if waits { game.into() } else { game.begin(now).into() }
    }

    /// Makes the typed transition that `command` names, or else tells the phase that the game is in.
    pub fn apply(self, command: &Command, now: Time) -> (Self, Result<Event, Reason>) {
        match (self, command) {
            (game, Command::Slither(_) | Command::SlitherAs(..) | Command::Tick) => (game, Err(Reason::WrongKind)),
            (game, Command::Cancel(_) | Command::Abandon) => (game, Err(Reason::NoCancelledState)),

            (Self::Lobby(game), Command::Join(player)) => untyped_step(game.join(player.clone())),
            (Self::Lobby(game), Command::Leave(who)) => untyped_step(game.leave(who, now)),
            (Self::Lobby(game), Command::Start(entropy)) => untyped_step(game.start(entropy, now)),
            (Self::Lobby(game), Command::Import) => untyped(game.import()),
            (Self::Lobby(game), Command::MarkErasure(alias)) => untyped(game.mark_erasure(alias)),

            (Self::Waiting(game), Command::Roll(who)) => {
                untyped_step(game.roll(who.as_deref()).map(|game| play(game, now)))
            }
            (Self::Waiting(game), Command::TimeOut) => untyped_step(game.time_out(now).map(|due| match due {
                Due::Roll(game) => play(game, now),
                Due::Passed(next, event) => (next, event),
            })),
            (Self::Waiting(game), Command::Undo(who)) => untyped_step(game.undo(who.as_deref(), now)),
            (Self::Waiting(game), Command::Join(player)) => untyped_step(game.join(player.clone())),
            (Self::Waiting(game), Command::Leave(who)) => untyped_step(game.leave(who, now)),
            (Self::Waiting(game), Command::Pause) => untyped(game.pause()),
            (Self::Waiting(game), Command::Import) => untyped(game.import_at(now)),
            (Self::Waiting(game), Command::MarkErasure(alias)) => untyped(game.mark_erasure(alias)),

            (Self::Paused(game), Command::Resume) => untyped(game.resume(now)),
            (Self::Paused(game), Command::Join(player)) => untyped_step(game.join(player.clone())),
            (Self::Paused(game), Command::Leave(who)) => untyped_step(game.leave(who, now)),
            (Self::Paused(game), Command::Import) => untyped(game.import()),
            (Self::Paused(game), Command::MarkErasure(alias)) => untyped(game.mark_erasure(alias)),

            (Self::Finished(game), Command::Undo(who)) => untyped_step(game.undo(who.as_deref(), now)),
            (Self::Finished(game), Command::Import) => untyped(game.import()),
            (Self::Finished(game), Command::MarkErasure(alias)) => untyped(game.mark_erasure(alias)),

            (game, Command::Start(_)) => (game, Err(Reason::AlreadyStarted)),
            // Each command is named, so that a new one does not compile until it has a place above or here.
            (
                game,
                Command::Join(_)
                | Command::Leave(_)
                | Command::Pause
                | Command::Resume
                | Command::Roll(_)
                | Command::Undo(_)
                | Command::TimeOut,
            ) => {
                let why = Reason::wrong_phase(game.view().phase());
                (game, Err(why))
            }
        }
    }

    /// Ends the game with no result, whatever state it is in.
    pub fn cancel(self, reason: &str) -> (Game<Cancelled>, Event) {
        self.cancel_as(EndReason::Cancelled, reason)
    }

    pub(in crate::engine) fn cancel_as(self, ending: EndReason, reason: &str) -> (Game<Cancelled>, Event) {
        match self {
            Self::Lobby(game) => game.cancel_as(ending, reason),
            Self::Waiting(game) => game.cancel_as(ending, reason),
            Self::Paused(game) => game.cancel_as(ending, reason),
            Self::Finished(game) => game.cancel_as(ending, reason),
        }
    }

    /// Reads the game.
    pub fn view(&self) -> View<'_> {
        match self {
            Self::Lobby(game) => game.view(),
            Self::Waiting(game) => game.view(),
            Self::Paused(game) => game.view(),
            Self::Finished(game) => game.view(),
        }
    }
}

fn play(game: Game<Rolling>, now: Time) -> (Next<WaitingToRoll>, Event) {
    game.throw().advance(now)
}

impl From<Game<Lobby>> for AnyGame {
    fn from(game: Game<Lobby>) -> Self {
        Self::Lobby(game)
    }
}

impl From<Game<WaitingToRoll>> for AnyGame {
    fn from(game: Game<WaitingToRoll>) -> Self {
        Self::Waiting(game)
    }
}

impl From<Game<Paused>> for AnyGame {
    fn from(game: Game<Paused>) -> Self {
        Self::Paused(game)
    }
}

impl From<Game<Finished>> for AnyGame {
    fn from(game: Game<Finished>) -> Self {
        Self::Finished(game)
    }
}

impl<S> From<Next<S>> for AnyGame
where
    Game<S>: Into<Self>,
{
    fn from(next: Next<S>) -> Self {
        match next {
            Next::On(game) => game.into(),
            Next::Over(game) => Self::Finished(game),
        }
    }
}

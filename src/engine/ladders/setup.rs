use std::time::Duration;

#[cfg(feature = "server")]
use super::capacity;
use super::{AutoStart, Course, MAX_PLAYERS, Player};
#[cfg(feature = "server")]
use crate::engine::ReplayError;
use crate::engine::invalid::{Checks, quoted};
use crate::engine::{Invalid, Options};

/// A set-up that has not been checked. Change its fields, then [`check`](Self::check) it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SetupDraft {
    /// The board, the dice and the rules.
    pub course: Course,
    /// Those seated from the start, in turn order: at most 64.
    pub players: Vec<Player>,
    /// [`AnyGame::new`](super::AnyGame::new) waits in the lobby instead of starting at once.
    pub lobby: bool,
    /// The seed, and the other settings that both games share.
    pub options: Options,
    /// Makes the lobby start itself.
    pub auto_start: Option<AutoStart>,
}

/// Why a game cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A field breaks a rule.
    #[error(transparent)]
    Invalid(#[from] Invalid),
    /// A token can reach this cell, and never finish from it.
    #[error("a token can reach cell {0} and never finish from there; change the board, the dice or the rules")]
    Unwinnable(u32),
}

impl SetupDraft {
    /// The classic game for `p1` and `p2`.
    pub fn new(options: Options) -> Self {
        let players = vec![Player::known("p1"), Player::known("p2")];
        Self { course: Course::default(), players, lobby: false, options, auto_start: None }
    }

    /// Checks the players and the options, and that no token can get stuck.
    pub fn check(self) -> Result<Setup, SetupError> {
        let setup = self.check_fields()?;
        setup.check_winnable().map(|()| setup)
    }

    /// The quick half of [`check`](Self::check): all but the search for dead ends.
    pub(crate) fn check_fields(self) -> Result<Setup, Invalid> {
        let mut checks = Checks::default();
        self.options.check(&mut checks);
        if self.players.is_empty() && !self.lobby && self.auto_start.is_none() {
            checks.fail("ladders.players", "name the players, or set `lobby` so that they can join");
        }
        if checks.at_most("ladders.players", self.players.len(), MAX_PLAYERS) {
            for (index, player) in self.players.iter().enumerate() {
                if self.players[..index].iter().any(|earlier| earlier.id == player.id) {
                    let message = format!("{} is seated twice", quoted(player.id()));
                    checks.fail(format_args!("ladders.players[{index}].id"), message);
                }
            }
        }
        if let Some(auto_start) = self.auto_start {
            auto_start.check(&mut checks, self.players.len());
        }
        let dice = self.course.dice();
        for (field, entries) in [("weights", dice.weights().len()), ("script", dice.script().len())] {
            if self.options.ranked && entries > 0 {
                checks.fail(format_args!("ladders.dice.{field}"), "a ranked game is played with fair dice");
            }
        }
        let Self { course, players, lobby, options, auto_start } = self;
        let lobby = lobby || auto_start.is_some();
        checks.finish().map(|()| Setup { course, players, lobby, options, auto_start })
    }
}

/// A valid set-up of a game that can be won. It holds the seed, so it cannot be read back.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) course: Course,
    pub(crate) players: Vec<Player>,
    pub(crate) lobby: bool,
    pub(crate) options: Options,
    pub(crate) auto_start: Option<AutoStart>,
}

impl Setup {
    /// The slow half of [`SetupDraft::check`].
    pub(crate) fn check_winnable(&self) -> Result<(), SetupError> {
        self.course.dead_ends().last().map_or(Ok(()), |&cell| Err(SetupError::Unwinnable(cell)))
    }

    /// How long its lobby waits in all, unless that is for ever.
    pub(super) fn lobby_wait(&self) -> Option<Duration> {
        self.auto_start?.wait
    }

    /// The most players that the game holds, those who left after its start included.
    pub(crate) fn seats(&self) -> usize {
        self.auto_start.map_or(MAX_PLAYERS, |auto_start| MAX_PLAYERS.min(auto_start.seats as usize))
    }

    /// A stored game's set-up. The seats must fit the undo log, and a game that starts at once needs a player.
    #[cfg(feature = "server")]
    pub(crate) fn from_stored(draft: SetupDraft) -> Result<Self, ReplayError> {
        let SetupDraft { course, players, lobby, options, auto_start } = draft;
        ReplayError::unless(players.len() <= capacity::SEATS)?;
        ReplayError::unless(lobby || !players.is_empty())?;
        Ok(Self { course, players, lobby, options, auto_start })
    }
}

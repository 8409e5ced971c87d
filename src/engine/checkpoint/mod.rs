//! Incremental checkpoints, so that a long game loads without replaying its moves.
//!
//! A checkpoint has three parts:
//! 1. A header: the layout, the kind of game, the version that it follows and the version that it reaches.
//! 2. The history: for each list that grows, how many entries to keep, and the entries after those.
//! 3. The small state, whole. It comes last, so that it can be left unread in all but the last checkpoint.
//!
//! It names no player, so erasing one leaves it as it is.
//!
//! Reading checks what later play relies on to index, to count and to end. It does not ask the rules.

pub(super) mod bytes;
pub(super) mod mark;
#[cfg(test)]
mod random_play;
#[cfg(test)]
mod tests;

use super::{AnyGame, AnyView, ReplayError, Setup, ladders, snake};
use bytes::{Reader, Writer};
use mark::CheckpointMark;

/// Raise this with any change to what a checkpoint holds, so that older ones are refused.
const LAYOUT: u8 = 2;

const LADDERS: u8 = 0;
const SNAKE: u8 = 1;

impl AnyGame {
    /// All of the game's small state, and only what its history has gained since `since`.
    /// `None` for a cancelled game, which grows no longer.
    pub(crate) fn checkpoint(&self, since: CheckpointMark) -> Option<(Vec<u8>, CheckpointMark)> {
        let mut writer = Writer::default();
        let mut header = |kind: u8| {
            [LAYOUT.into(), kind.into(), since.version, self.version()].into_iter().for_each(|n| writer.number(n));
        };
        match self {
            Self::Ladders(game) => {
                header(LADDERS);
                game.write_checkpoint(since, &mut writer);
            }
            Self::Snake(game) => {
                header(SNAKE);
                game.write_checkpoint(since, &mut writer);
            }
            Self::LaddersCancelled(_) | Self::SnakeCancelled(_) => return None,
        }
        Some((writer.into_bytes(), self.mark()))
    }

    /// The game as the last of these checkpoints left it. Each was made since the one before; the first since
    /// the default mark. `players` are those whom a game of Snakes & Ladders had seated by then.
    pub(crate) fn from_checkpoints<'a>(
        setup: Setup,
        players: Vec<ladders::Player>,
        checkpoints: impl IntoIterator<Item = &'a [u8]>,
    ) -> Result<(Self, CheckpointMark), ReplayError> {
        let kind = match setup {
            Setup::Ladders(_) => LADDERS,
            Setup::Snake(_) => SNAKE,
        };
        let mut readers: Vec<_> = checkpoints.into_iter().map(Reader::new).collect();
        let mut version = CheckpointMark::default().version;
        for reader in &mut readers {
            ReplayError::unless(reader.number::<u8>()? == LAYOUT)?;
            ReplayError::unless(reader.number::<u8>()? == kind)?;
            ReplayError::unless(reader.count()? == version)?;
            version = reader.count()?;
        }
        let game = match setup {
            Setup::Ladders(setup) => Self::Ladders(ladders::AnyGame::read_checkpoints(setup, players, &mut readers)?),
            Setup::Snake(setup) => Self::Snake(snake::AnyGame::read_checkpoints(setup, &mut readers)?),
        };
        ReplayError::unless(readers.last().is_some_and(Reader::is_at_end))?;
        ReplayError::unless(game.version() == version)?;
        let mark = game.mark();
        Ok((game, mark))
    }

    fn mark(&self) -> CheckpointMark {
        let trail_len = match self.view() {
            AnyView::Ladders(_) => 0,
            AnyView::Snake(game) => game.trail().0.len(),
        };
        CheckpointMark { version: self.version(), trail_len }
    }
}

//! Incremental checkpoints, so that a long game loads without replaying its moves.
//!
//! Each holds the game's small state whole, and of each list that grows, only what is new. Their types are private
//! mirrors, so a `Game` still has no `Deserialize`.
//!
//! It names no player, so erasing one leaves it as it is.
//!
//! Reading checks what later play relies on to index, to count and to end. It does not ask the rules.

#[cfg(test)]
mod random_play;
#[cfg(test)]
mod tests;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{AnyGame, AnyView, CheckpointMark, ReplayError, Setup, ladders, snake};

/// One link of a chain. The host's envelope says which layout it has.
#[derive(Serialize, Deserialize)]
struct Link<T> {
    follows: u32,
    reaches: u32,
    game: T,
}

impl AnyGame {
    /// All of the game's small state, and only what its history has gained since `since`.
    pub(crate) fn checkpoint(&self, since: CheckpointMark) -> postcard::Result<(Vec<u8>, CheckpointMark)> {
        let (follows, reaches) = (since.version, self.version());
        let bytes = match self {
            Self::Ladders(game) => postcard::to_allocvec(&Link { follows, reaches, game: game.checkpoint(since) }),
            Self::Snake(game) => postcard::to_allocvec(&Link { follows, reaches, game: game.checkpoint(since) }),
        };
        Ok((bytes?, self.checkpoint_mark()))
    }

    /// The game as the last of these checkpoints left it. Each was made since the one before; the first since
    /// the default mark. `players` are those whom a game of Snakes & Ladders had seated by then.
    pub(crate) fn from_checkpoints<'a>(
        setup: Setup,
        players: Vec<ladders::Player>,
        checkpoints: impl IntoIterator<Item = &'a [u8]>,
    ) -> Result<(Self, CheckpointMark), ReplayError> {
        let mut version = 0;
        let game = match setup {
            Setup::Ladders(setup) => {
                Self::Ladders(ladders::AnyGame::from_checkpoints(setup, players, read(checkpoints, &mut version)?)?)
            }
            Setup::Snake(setup) => {
                Self::Snake(snake::AnyGame::from_checkpoints(setup, read(checkpoints, &mut version)?)?)
            }
        };
        ReplayError::unless(game.version() == version && version < u32::MAX / 2)?;
        let mark = game.checkpoint_mark();
        Ok((game, mark))
    }

    fn checkpoint_mark(&self) -> CheckpointMark {
        let trail_len = match self.view() {
            AnyView::Ladders(_) => 0,
            AnyView::Snake(game) => game.trail().0.len(),
        };
        CheckpointMark { version: self.version(), trail_len }
    }
}

/// `version` is the one that the first must follow, and becomes the one that the last reaches.
fn read<'a, T: DeserializeOwned>(
    checkpoints: impl IntoIterator<Item = &'a [u8]>,
    version: &mut u32,
) -> Result<Vec<T>, ReplayError> {
    let read_one = |bytes| {
        let (link, rest): (Link<T>, _) = postcard::take_from_bytes(bytes).or(Err(ReplayError))?;
        ReplayError::unless(rest.is_empty() && link.follows == std::mem::replace(version, link.reaches))?;
        Ok(link.game)
    };
    checkpoints.into_iter().map(read_one).collect()
}

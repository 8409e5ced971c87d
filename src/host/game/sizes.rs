//! About the most bytes that an answer will take, known before it is made. Rounds and Play streams are bounded by it.
//!
//! A game that is not in memory counts as a small one, until it has been loaded.

use super::LoadedGame;
use super::body_pieces::BLOCK_CELLS;
use crate::engine::{AnyGame, Command, ladders};

/// The ids, the times and the change.
const ANY_EVENT: usize = 256;
/// Beside the player's id and name.
const A_SEAT: usize = 16;
/// One cell of a path, or one jump of a board.
const A_CELL: usize = 10;

/// The most that the players of a game add to an event.
pub(crate) const ALL_SEATS: usize = 17 << 10;

pub(crate) fn event(game: Option<&LoadedGame>, command: &Command) -> usize {
    let state = game.map_or(0, |game| match game.engine() {
        AnyGame::Ladders(game) if game.view().course().rules().chain_jumps => seats(game.view()) + jumps(game.view()),
        AnyGame::Ladders(game) => seats(game.view()),
        AnyGame::Snake(_) => 0,
    });
    let cells = match command {
        Command::Slither(path) => path.steps().len(),
        Command::Undo(_) => game.map_or(0, LoadedGame::longest_path),
        Command::Join(_)
        | Command::Leave(_)
        | Command::Start(_)
        | Command::Pause
        | Command::Resume
        | Command::Roll(_)
        | Command::TimeOut
        | Command::Import => 0,
    };
    ANY_EVENT + state + A_CELL * cells
}

/// Of a snake's body only the ends count, since snapshots share the rest.
pub(crate) fn snapshot(game: Option<&LoadedGame>) -> usize {
    let state = game.map_or(0, |game| match game.engine() {
        AnyGame::Ladders(game) => 2 * seats(game.view()) + jumps(game.view()),
        AnyGame::Snake(game) => A_CELL * game.view().body().len().min(2 * BLOCK_CELLS),
    });
    ANY_EVENT + state
}

fn seats(game: ladders::View<'_>) -> usize {
    game.tokens().map(|token| A_SEAT + token.player.id().len() + token.player.name().len()).sum()
}

fn jumps(game: ladders::View<'_>) -> usize {
    let board = game.course().board();
    A_CELL * (board.snakes().len() + board.ladders().len())
}

//! About the most bytes that an answer will take, known before it is made. Rounds and Play streams are bounded by it.
//!
//! A game that is not in memory counts as a small one, until it has been loaded.

use super::LoadedGame;
use super::body_pieces::BLOCK_CELLS;
use crate::engine::{AnyView, Command, Phase, ladders};

/// The ids, the times and the change.
const ANY_EVENT: usize = 256;
/// Beside the player's id and name.
const A_SEAT: usize = 16;
/// One cell of a path, or one jump of a board.
const A_CELL: usize = 10;

/// The most that the players and the metadata of a game add to an event.
pub(crate) const ALL_SEATS: usize = 19 << 10;

pub(crate) fn event(game: Option<&LoadedGame>, command: &Command) -> usize {
    let state = game.map_or(0, |game| match game.engine().view() {
        AnyView::Ladders(game) if game.course().rules().chain_jumps => seats(game) + jumps(game),
        AnyView::Ladders(game) => seats(game),
        AnyView::Snake(_) => 0,
    });
    let change = match command {
        Command::Slither(path) => A_CELL * path.steps().len(),
        Command::Undo(_) => A_CELL * game.map_or(0, cells_undone),
        Command::Cancel(reason) => reason.len(),
        Command::Join(_)
        | Command::Leave(_)
        | Command::Start(_)
        | Command::Pause
        | Command::Resume
        | Command::Roll(_)
        | Command::TimeOut => 0,
    };
    ANY_EVENT + metadata(game) + state + change
}

/// The joins of as many of these `players` as fit the game's lobby, and its snapshot.
pub(crate) fn seating(game: Option<&LoadedGame>, players: usize) -> usize {
    let free_seats = match game.map(|game| game.engine().view()) {
        Some(AnyView::Ladders(game)) if game.phase() == Phase::Lobby => {
            game.setup().seats().saturating_sub(game.tokens().len())
        }
        Some(AnyView::Ladders(_) | AnyView::Snake(_)) | None => 0,
    };
    free_seats.min(players) * event(game, &Command::Pause) + snapshot(game)
}

/// Of a snake's body only the ends count, since snapshots share the rest.
pub(crate) fn snapshot(game: Option<&LoadedGame>) -> usize {
    let state = game.map_or(0, |game| match game.engine().view() {
        AnyView::Ladders(game) => 2 * seats(game) + jumps(game),
        AnyView::Snake(game) => A_CELL * game.body().len().min(2 * BLOCK_CELLS),
    });
    ANY_EVENT + metadata(game) + state
}

/// The most cells that an undo gives back. The ticks after one call cross the grid four times at most.
fn cells_undone(game: &LoadedGame) -> usize {
    let ticks = match game.engine().view() {
        AnyView::Snake(game) if game.setup().tick.is_some() => {
            game.body().len().min(4 * game.width().max(game.height()) as usize)
        }
        AnyView::Snake(_) | AnyView::Ladders(_) => 0,
    };
    game.longest_path() + ticks
}

fn metadata(game: Option<&LoadedGame>) -> usize {
    game.map_or(0, |game| game.identity().metadata_bytes())
}

fn seats(game: ladders::View<'_>) -> usize {
    game.tokens().map(|token| A_SEAT + token.player.id().len() + token.player.name().len()).sum()
}

fn jumps(game: ladders::View<'_>) -> usize {
    let board = game.course().board();
    A_CELL * (board.snakes().len() + board.ladders().len())
}

//! Steers a snake, for the demo and for `play` without a keyboard. It only looks one step ahead.

use crate::proto::{self as pb, Cell};

/// The letter of the safe step that comes nearest to the food, or of any step if none is safe.
pub(super) fn next_step(game: &pb::Game) -> &'static str {
    let kind = game.spec.as_ref().and_then(|spec| spec.kind.as_ref());
    let (Some(pb::game_spec::Kind::Snake(grid)), Some(pb::game::State::Snake(state))) = (kind, &game.state) else {
        return "U";
    };
    let head = state.head.unwrap_or_default();
    // With nothing left to eat, it makes for the wall.
    let Some(food) = state.food else { return "U" };
    let is_free = |cell: &Cell| {
        (0..grid.height).contains(&cell.row) && (0..grid.width).contains(&cell.col) && !game.snake_body.contains(cell)
    };
    let steps = [("R", 0, 1), ("D", 1, 0), ("L", 0, -1), ("U", -1, 0)];
    let steps = steps.map(|(letter, down, right)| (letter, Cell { row: head.row + down, col: head.col + right }));
    let safe = steps.into_iter().filter(|(_, cell)| is_free(cell));
    safe.min_by_key(|(_, cell)| cell.row.abs_diff(food.row) + cell.col.abs_diff(food.col))
        .map_or("U", |(letter, _)| letter)
}

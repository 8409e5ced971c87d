//! Steers a snake, for the demo and for `play` without a keyboard. It only looks one step ahead.

use crate::engine::snake::{Cell, Direction};
use crate::proto as pb;
use crate::proto::read_event::cell;

/// The step onto a free cell that comes nearest to the food. With no such step, or no food, it makes for the wall.
pub(super) fn next_step(game: &pb::Game) -> Direction {
    toward_food(game).unwrap_or(Direction::Up)
}

fn toward_food(game: &pb::Game) -> Option<Direction> {
    let kind = game.spec.as_ref()?.kind.as_ref()?;
    let (pb::game_spec::Kind::Snake(grid), Some(pb::game::State::Snake(state))) = (kind, &game.state) else {
        return None;
    };
    let (head, food) = (cell(state.head.as_ref()?), cell(state.food.as_ref()?));
    let is_free = |next: Cell| {
        let on_grid = next.row < grid.height.unsigned_abs() && next.col < grid.width.unsigned_abs();
        on_grid && game.snake_body.iter().all(|part| cell(part) != next)
    };
    let distance = |next: Cell| next.row.abs_diff(food.row) + next.col.abs_diff(food.col);
    let steps = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    steps.into_iter().filter(|step| is_free(step.next_to(head))).min_by_key(|step| distance(step.next_to(head)))
}

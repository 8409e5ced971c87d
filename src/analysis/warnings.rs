//! What is legal on a board, but is likely to be a slip.

use super::moves::Moves;
use super::{Budget, Result};
use crate::engine::ladders::Jump;

const MAX_WARNINGS: usize = 20;

pub(super) fn warnings(moves: &Moves<'_>, budget: &mut Budget) -> Result<Vec<String>> {
    let (course, board, met) = (moves.course, moves.course.board(), cells_met(moves, budget)?);
    let name = |jump: Jump| {
        format!("the {} from {} to {}", if jump.to < jump.from { "snake" } else { "ladder" }, jump.from, jump.to)
    };
    let warning = |&jump: &Jump| {
        let next = board.jump_from(jump.to);
        if course.rules().chain_jumps && board.chain_end(jump.from).is_none() {
            Some(format!("{} leads into a loop of jumps, so it is never taken", name(jump)))
        } else if !met[jump.from as usize] {
            Some(format!("nobody can reach {}", name(jump)))
        } else {
            let next = next.filter(|_| !course.rules().chain_jumps)?;
            Some(format!("{} ends on {}, which is not taken then, since jumps do not chain", name(jump), name(next)))
        }
    };
    let mut warnings: Vec<String> = board.snakes().iter().chain(board.ladders()).filter_map(warning).collect();
    if warnings.len() > MAX_WARNINGS {
        let more = warnings.drain(MAX_WARNINGS - 1..).count();
        warnings.push(format!("and {more} more such warnings"));
    }
    Ok(warnings)
}

/// The cells where a token can land, or be set down by a jump that chains.
fn cells_met(moves: &Moves<'_>, budget: &mut Budget) -> Result<Vec<bool>> {
    let (course, cells) = (moves.course, moves.last() as usize + 1);
    let (mut met, mut stood_on, mut open) = (vec![false; cells], vec![false; cells], vec![course.rules().start_cell]);
    while let Some(cell) = open.pop() {
        budget.spend(moves.throws(cell).len() * 10)?;
        for travel in moves.throws(cell).iter().map(|throw| course.travel(cell, throw.total)) {
            let mut on = Some(travel.landed).filter(|_| travel.arrived());
            while let Some(cell) = on.filter(|cell| !std::mem::replace(&mut met[*cell as usize], true)) {
                on = course.board().jump_from(cell).filter(|_| course.rules().chain_jumps).map(|jump| jump.to);
            }
            if travel.to != moves.last() && !std::mem::replace(&mut stood_on[travel.to as usize], true) {
                open.push(travel.to);
            }
        }
    }
    Ok(met)
}

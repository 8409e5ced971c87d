//! The Markov chain, whose states are cells.
//!
//! With no limit on streaks, a step is one roll, and may leave the turn open. With a limit, a roll
//! depends on the turn so far; but then a turn is finite, so a step is a whole turn.

use super::moves::{Move, Moves};
use super::{Budget, Error, Result};
use crate::engine::ladders::Stance;

/// A chain with more edges would take more than 64 MiB.
const MAX_EDGES: usize = 4 << 20;

pub(super) struct Chain {
    /// By cell. There are none from the last cell, or from one that no token reaches.
    pub(super) steps: Vec<Vec<Move>>,
}

impl Chain {
    /// The chain over every cell that can be reached from `starts`.
    pub(super) fn new(moves: &Moves<'_>, starts: impl IntoIterator<Item = u32>, budget: &mut Budget) -> Result<Self> {
        let mut steps = vec![Vec::new(); moves.last() as usize + 1];
        let (mut open, mut edges): (Vec<u32>, _) = (starts.into_iter().collect(), 0);
        while let Some(cell) = open.pop() {
            if cell == moves.last() || !steps[cell as usize].is_empty() {
                continue;
            }
            let onward = step(moves, Stance::fresh(cell), budget, |_| {})?;
            open.extend(onward.iter().map(|step| step.to).filter(|to| steps[*to as usize].is_empty()));
            edges += onward.len();
            if edges > MAX_EDGES {
                return Err(Error::TooComplex);
            }
            steps[cell as usize] = onward;
        }
        Ok(Self { steps })
    }

    pub(super) fn last(&self) -> usize {
        self.steps.len() - 1
    }

    /// For each cell, the chance that its step ends a turn.
    pub(super) fn turn_ends(&self) -> Vec<f64> {
        self.steps.iter().map(|steps| steps.iter().filter(|step| !step.again).map(|step| step.chance).sum()).collect()
    }
}

/// Where one step takes a token. `on_roll` sees every roll on the way, with its chance of being made.
pub(super) fn step(
    moves: &Moves<'_>,
    from: Stance,
    budget: &mut Budget,
    mut on_roll: impl FnMut(Move),
) -> Result<Vec<Move>> {
    let whole_turns = moves.course.rules().max_streak > 0;
    let (mut ends, mut open) =
        (Vec::with_capacity(moves.throws(from.cell).len()), vec![Move { to: from.cell, again: true, chance: 1.0 }]);
    let mut streak = from.streak;
    while !open.is_empty() {
        for reached in std::mem::take(&mut open) {
            for roll in moves.from(Stance { cell: reached.to, streak, ..from }, budget)? {
                let roll = Move { chance: roll.chance * reached.chance, ..roll };
                on_roll(roll);
                if roll.again && whole_turns { &mut open } else { &mut ends }.push(roll);
            }
        }
        merge(&mut open);
        merge(&mut ends);
        streak += 1;
    }
    ends.shrink_to_fit();
    Ok(ends)
}

fn merge(moves: &mut Vec<Move>) {
    moves.sort_unstable_by_key(|step| (step.to, step.again));
    moves.dedup_by(|later, kept| {
        let same = (later.to, later.again) == (kept.to, kept.again);
        kept.chance += if same { later.chance } else { 0.0 };
        same
    });
}

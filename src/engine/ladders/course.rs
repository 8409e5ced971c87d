//! How one token moves, alone on the board. Games, the winnability check and the analysis all ask here.

use std::iter::successors;

use super::{Board, Dice, Jump, Outcome, Overshoot, Rules, StreakPenalty};
use crate::engine::Invalid;
#[cfg(feature = "server")]
use crate::engine::ReplayError;
use crate::engine::invalid::Checks;

/// A board, dice and rules that fit each other. The default is the classic game.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    board: Board,
    dice: Dice,
    rules: Rules,
}

/// A token within its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stance {
    pub(crate) cell: u32,
    pub(crate) streak: u32,
    pub(crate) began_on: u32,
}

impl Stance {
    pub(crate) fn fresh(cell: u32) -> Self {
        Self { cell, streak: 0, began_on: cell }
    }
}

/// Where a total takes a token.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Travel {
    pub(crate) outcome: Outcome,
    pub(crate) landed: u32,
    pub(crate) to: u32,
}

impl Travel {
    fn stop(outcome: Outcome, cell: u32) -> Self {
        Self { outcome, landed: cell, to: cell }
    }

    /// Whether the token came to its cell by moving, so that it meets what is there.
    pub(crate) fn arrived(self) -> bool {
        matches!(self.outcome, Outcome::Moved | Outcome::JumpCycle)
    }
}

impl Default for Course {
    fn default() -> Self {
        Self { board: Board::classic(), dice: Dice::default(), rules: Rules::default() }
    }
}

impl Course {
    /// Checks that no jump begins on the start cell, and that the dice can make the rules' totals.
    pub fn new(board: Board, dice: Dice, rules: Rules) -> Result<Self, Invalid> {
        let mut checks = Checks::default();
        if let Some(index) = board.ladders().iter().position(|ladder| ladder.from == rules.start_cell) {
            checks.fail(
                format_args!("board.ladders[{index}].bottom"),
                "1 is the start cell; a ladder cannot begin there",
            );
        }
        for (field, totals) in rules.totals() {
            for (index, &total) in totals.iter().enumerate() {
                checks.range(format_args!("rules.{field}[{index}]"), total, 1..=dice.count() * dice.sides());
            }
        }
        checks.finish().map(|()| Self { board, dice, rules })
    }

    /// A stored game's course. Tokens must start on the board.
    #[cfg(feature = "server")]
    pub(crate) fn from_stored(board: Board, dice: Dice, rules: super::RulesDraft) -> Result<Self, ReplayError> {
        ReplayError::unless(rules.start_cell < board.last_cell())?;
        Ok(Self { board, dice, rules: Rules::from_stored(rules) })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The dice.
    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Step 1. Two dice could never take the last step exactly, so near the goal one is thrown.
    pub(crate) fn dice_thrown_on(&self, cell: u32) -> u32 {
        let near_goal = self.board.last_cell() - cell < self.dice.count();
        if near_goal && self.rules.overshoot == Overshoot::Stay { 1 } else { self.dice.count() }
    }

    /// Step 2: whether these faces earn another roll.
    pub(crate) fn is_bonus(&self, total: u32, double: bool) -> bool {
        (double && self.rules.extra_turn_on_doubles) || self.rules.extra_turn_on.contains(&total)
    }

    /// Steps 2 to 5, for a token that stands as `stance` says.
    pub(crate) fn roll(&self, stance: Stance, total: u32, bonus: bool) -> Travel {
        let too_long = bonus && self.rules.max_streak != 0 && stance.streak >= self.rules.max_streak;
        if !too_long {
            return self.travel(stance.cell, total);
        }
        let cell = match self.rules.streak_penalty {
            StreakPenalty::VoidRoll => stance.cell,
            StreakPenalty::VoidTurn => stance.began_on,
            StreakPenalty::Restart => self.rules.start_cell,
        };
        Travel::stop(Outcome::Forfeited, cell)
    }

    /// Step 7: whether a roll that went this way keeps an extra turn that it has earned.
    pub(crate) fn allows_another_roll(&self, travel: Travel) -> bool {
        travel.outcome != Outcome::Forfeited && travel.to != self.board.last_cell()
    }

    /// Steps 3 to 5: enter, advance and jump.
    pub(crate) fn travel(&self, from: u32, total: u32) -> Travel {
        if !self.enters(from, total) {
            return Travel::stop(Outcome::NotEntered, from);
        }
        let Some(landed) = self.advance(from + total) else {
            return Travel::stop(Outcome::Overshot, from);
        };
        match self.jump(landed) {
            Some(to) => Travel { outcome: Outcome::Moved, landed, to },
            None => Travel::stop(Outcome::JumpCycle, landed),
        }
    }

    /// The snakes and ladders on the way.
    pub(super) fn jumps_taken(&self, travel: Travel) -> Vec<Jump> {
        let first = self.board.jump_from(travel.landed).filter(|_| travel.outcome == Outcome::Moved);
        successors(first, |jump| self.board.jump_from(jump.to).filter(|_| self.rules.chain_jumps)).collect()
    }

    fn enters(&self, from: u32, total: u32) -> bool {
        from != self.rules.start_cell || self.rules.enter_on.is_empty() || self.rules.enter_on.contains(&total)
    }

    fn advance(&self, target: u32) -> Option<u32> {
        let last = self.board.last_cell();
        if target <= last {
            return Some(target);
        }
        match self.rules.overshoot {
            Overshoot::Stay => None,
            Overshoot::Bounce => Some((2 * last).saturating_sub(target).max(self.rules.start_cell)),
            Overshoot::Win => Some(last),
            Overshoot::Wrap => Some((target - 1) % last + 1),
        }
    }

    fn jump(&self, landed: u32) -> Option<u32> {
        if self.rules.chain_jumps {
            self.board.chain_end(landed)
        } else {
            Some(self.board.jump_from(landed).map_or(landed, |jump| jump.to))
        }
    }

    /// The cells that begin a chain of jumps without an end. A token that lands there stays there.
    #[cfg(feature = "server")]
    pub(crate) fn looping_cells(&self) -> impl Iterator<Item = u32> {
        let cells = if self.rules.chain_jumps { 1..self.board.last_cell() } else { 0..0 };
        cells.filter(|&cell| self.board.chain_end(cell).is_none())
    }

    /// The cells that a token can reach and never finish from, lowest first.
    pub(crate) fn dead_ends(&self) -> Vec<u32> {
        let last = self.board.last_cell();
        let (one_die, all_dice) = (self.dice.total_chances(1), self.dice.total_chances(self.dice.count()));
        // The moves into each cell, as lists that are linked through one vector.
        let (mut newest, mut moves) = (vec![None; last as usize + 1], Vec::with_capacity(last as usize * 6));
        let reached = self.flood(self.rules.start_cell, |cell, onward| {
            let chances = if self.dice_thrown_on(cell) == 1 { &one_die } else { &all_dice };
            for (total, _) in (0..).zip(chances).filter(|(_, chance)| cell != last && **chance > 0.0) {
                let to = self.travel(cell, total).to;
                moves.push((cell, newest[to as usize].replace(moves.len() as u32)));
                onward.push(to);
            }
        });
        let finishing = self.flood(last, |cell, onward| {
            let into = successors(newest[cell as usize], |link| moves[*link as usize].1);
            onward.extend(into.map(|link| moves[link as usize].0));
        });
        (0..last).filter(|&cell| reached[cell as usize] && !finishing[cell as usize]).collect()
    }

    /// Marks every cell that `neighbours` leads to from `start`.
    fn flood(&self, start: u32, mut neighbours: impl FnMut(u32, &mut Vec<u32>)) -> Vec<bool> {
        let mut marked = vec![false; self.board.last_cell() as usize + 1];
        let mut open = vec![start];
        while let Some(cell) = open.pop() {
            if !std::mem::replace(&mut marked[cell as usize], true) {
                neighbours(cell, &mut open);
            }
        }
        marked
    }
}

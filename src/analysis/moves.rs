//! What one roll can do to a token, as the engine says.

use std::collections::VecDeque;

use super::{Budget, Result};
use crate::engine::ladders::{Course, Stance};

/// Throws that the rules cannot tell apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Throw {
    pub(super) total: u32,
    pub(super) bonus: bool,
    pub(super) chance: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) to: u32,
    /// The turn goes on.
    pub(super) again: bool,
    pub(super) chance: f64,
}

pub(super) struct Moves<'a> {
    pub(super) course: &'a Course,
    one_die: Vec<Throw>,
    all_dice: Vec<Throw>,
}

impl<'a> Moves<'a> {
    pub(super) fn new(course: &'a Course, budget: &mut Budget) -> Result<Self> {
        budget.spend((course.dice().count() * course.dice().sides()).pow(2) as usize * 2)?;
        Ok(Self { course, one_die: throws(course, 1), all_dice: throws(course, course.dice().count()) })
    }

    pub(super) fn last(&self) -> u32 {
        self.course.board().last_cell()
    }

    pub(super) fn throws(&self, cell: u32) -> &[Throw] {
        if self.course.dice_thrown_on(cell) == 1 { &self.one_die } else { &self.all_dice }
    }

    /// Pays for the moves, at a price that also bounds the memory of what is built from them.
    pub(super) fn from(&self, stance: Stance, budget: &mut Budget) -> Result<impl Iterator<Item = Move> + use<'_, 'a>> {
        let throws = self.throws(stance.cell);
        budget.spend(throws.len() * 60)?;
        Ok(throws.iter().map(move |&Throw { total, bonus, chance }| {
            let travel = self.course.roll(stance, total, bonus);
            Move { to: travel.to, again: bonus && self.course.allows_another_roll(travel), chance }
        }))
    }

    /// The cells after each roll of a shortest game; empty if no game ends.
    pub(super) fn shortest_path(&self, budget: &mut Budget) -> Result<Vec<u32>> {
        let (start, streaks) = (self.course.rules().start_cell, self.course.rules().max_streak + 1);
        let mut came_from: Vec<Option<u32>> = vec![None; ((self.last() + 1) * streaks) as usize];
        let mut open = VecDeque::from([start * streaks]);
        while let Some(state) = open.pop_front() {
            // Being sent back to where the turn began never shortens a game, so the start stands in for it.
            let stance = Stance { cell: state / streaks, streak: state % streaks, began_on: start };
            for Move { to, again, .. } in self.from(stance, budget)? {
                if to == self.last() {
                    let back = std::iter::successors(Some(state), |state| came_from[*state as usize]);
                    let mut path: Vec<u32> = [to].into_iter().chain(back.map(|state| state / streaks)).collect();
                    path.pop();
                    path.reverse();
                    return Ok(path);
                }
                let next = to * streaks + if again { (stance.streak + 1) % streaks } else { 0 };
                if next != start * streaks && came_from[next as usize].is_none() {
                    came_from[next as usize] = Some(state);
                    open.push_back(next);
                }
            }
        }
        Ok(Vec::new())
    }
}

/// Doubles and other throws are summed apart: a subtraction would leave a crumb of chance where there is none.
fn throws(course: &Course, dice: u32) -> Vec<Throw> {
    let faces: Vec<(usize, f64)> = (1..).zip(course.dice().face_chances()).collect();
    let mut mixed = vec![0.0; dice as usize * faces.len() + 1];
    for thrown in 1..dice as usize {
        let before = std::mem::replace(&mut mixed, vec![0.0; dice as usize * faces.len() + 1]);
        for &(face, chance) in &faces {
            mixed[face..].iter_mut().zip(&before).for_each(|(sum, earlier)| *sum += earlier * chance);
            for &(same, same_chance) in faces.iter().filter(|(same, _)| *same != face) {
                mixed[same * thrown + face] += same_chance.powi(thrown as i32) * chance;
            }
        }
    }
    let all_same = faces.iter().map(|&(face, chance)| (face as u32 * dice, dice > 1, chance.powi(dice as i32)));
    let others = (0..).zip(mixed).map(|(total, chance)| (total, false, chance));
    let possible = all_same.chain(others).filter(|(_, _, chance)| *chance > 0.0);
    possible.map(|(total, double, chance)| Throw { total, bonus: course.is_bonus(total, double), chance }).collect()
}

//! Solves the chain for mean visits and mean costs, with no subtraction anywhere.
//!
//! Most steps lead up the board, so a sweep in cell order deals with them. Only the *hubs*, the cells
//! that some step leads down to, need a linear system. That is solved as Grassmann, Taksar and Heyman
//! do: a pivot is the sum of the chances of leaving, never one less the chance of staying. So every
//! digit holds, even on a board where a game takes a billion rolls.

use super::chain::Chain;
use super::{Budget, Error, Result, or_nothing};

pub(super) struct Solver<'a> {
    chain: &'a Chain,
    /// In cell order.
    hubs: Vec<usize>,
    /// For each cell, its place among the hubs. The last cell counts as one more.
    places: Vec<Option<usize>>,
    /// For each cell, the mean steps taken there on each arrival.
    dwell: Vec<f64>,
    /// The LU factors of the system over the hubs, with their signs dropped. Pivots are on the diagonal.
    factors: Vec<Vec<f64>>,
}

impl<'a> Solver<'a> {
    pub(super) fn new(chain: &'a Chain, start: usize, budget: &mut Budget) -> Result<Self> {
        let (mut is_hub, mut dwell) = (vec![false; chain.steps.len()], vec![0.0; chain.steps.len()]);
        is_hub[start] = !chain.steps[start].is_empty();
        for (cell, steps) in chain.steps.iter().enumerate().filter(|(_, steps)| !steps.is_empty()) {
            steps.iter().filter(|step| (step.to as usize) < cell).for_each(|step| is_hub[step.to as usize] = true);
            let leaves: f64 = steps.iter().filter(|step| step.to as usize != cell).map(|step| step.chance).sum();
            dwell[cell] = reciprocal(leaves)?;
        }
        let hubs: Vec<usize> = (0..chain.last()).filter(|cell| is_hub[*cell]).collect();
        let mut places = vec![None; chain.steps.len()];
        hubs.iter().chain([&chain.last()]).enumerate().for_each(|(place, cell)| places[*cell] = Some(place));
        // This also bounds the memory of the factors.
        budget.spend(hubs.len().pow(2) * 100)?;
        let mut solver = Self { chain, hubs, places, dwell, factors: Vec::new() };
        let mut arrivals = vec![0.0; chain.steps.len()];
        for &hub in &solver.hubs {
            arrivals[hub] = 1.0;
            solver.factors.push(solver.sweep_up(&mut arrivals, hub, budget)?);
            arrivals[hub..].fill(0.0);
        }
        solver.factorize(budget)?;
        Ok(solver)
    }

    /// Carries `arrivals` up the board from the cell `from`, and returns how much comes to each hub and to the goal.
    fn sweep_up(&self, arrivals: &mut [f64], from: usize, budget: &mut Budget) -> Result<Vec<f64>> {
        let (mut caught, mut work) = (vec![0.0; self.hubs.len() + 1], 0);
        for cell in from..self.chain.last() {
            let visits = or_nothing(arrivals[cell]) * self.dwell[cell];
            let steps: &[_] = if visits > 0.0 { &self.chain.steps[cell] } else { &[] };
            for step in steps.iter().filter(|step| step.to as usize != cell) {
                *self.places[step.to as usize].map_or(&mut arrivals[step.to as usize], |place| &mut caught[place]) +=
                    visits * step.chance;
            }
            work += 2 + 2 * steps.len();
        }
        budget.spend(work).map(|()| caught)
    }

    fn factorize(&mut self, budget: &mut Budget) -> Result<()> {
        for k in 0..self.hubs.len() {
            let (done, below) = self.factors.split_at_mut(k + 1);
            let (before, onward) = done[k].split_at_mut(k + 1);
            onward.iter_mut().for_each(|chance| *chance = or_nothing(*chance));
            before[k] = onward.iter().sum();
            let (inverse, mut work) = (reciprocal(before[k])?, 0);
            for row in below {
                row[k] = or_nothing(row[k] * inverse);
                let factor = row[k];
                if factor > 0.0 {
                    row[k + 1..].iter_mut().zip(&*onward).for_each(|(chance, via)| *chance += factor * via);
                    work += onward.len() / 3;
                }
                work += 4;
            }
            budget.spend(work)?;
        }
        Ok(())
    }

    /// The mean number of steps taken from each cell, by a token that begins on `start`.
    pub(super) fn visits(&self, start: usize, budget: &mut Budget) -> Result<Vec<f64>> {
        let mut at_hubs: Vec<f64> = self.hubs.iter().map(|hub| f64::from(*hub == start)).collect();
        for (k, row) in self.factors.iter().enumerate() {
            at_hubs[k] /= row[k];
            let here = at_hubs[k];
            at_hubs[k + 1..].iter_mut().zip(&row[k + 1..]).for_each(|(later, chance)| *later += here * chance);
        }
        for (k, row) in self.factors.iter().enumerate().rev() {
            let here = at_hubs[k];
            at_hubs[..k].iter_mut().zip(row).for_each(|(earlier, factor)| *earlier += here * factor);
        }
        let mut arrivals = vec![0.0; self.chain.steps.len()];
        self.hubs.iter().zip(at_hubs).for_each(|(hub, mean)| arrivals[*hub] = mean);
        self.sweep_up(&mut arrivals, 0, budget)?;
        Ok(arrivals.iter().zip(&self.dwell).map(|(arrivals, dwell)| arrivals * dwell).collect())
    }

    /// From each cell, the mean cost of the rest of the game, where a step from a cell costs `cost[cell]`.
    pub(super) fn costs(&self, cost: &[f64]) -> Vec<f64> {
        let to_a_hub = self.sweep_down(cost, &vec![0.0; self.hubs.len() + 1]);
        let mut at_hubs: Vec<f64> = self.hubs.iter().map(|hub| to_a_hub[*hub]).chain([0.0]).collect();
        let dot = |row: &[f64], values: &[f64]| row.iter().zip(values).map(|(a, b)| a * b).sum::<f64>();
        for (k, row) in self.factors.iter().enumerate() {
            at_hubs[k] += dot(&row[..k], &at_hubs);
        }
        for (k, row) in self.factors.iter().enumerate().rev() {
            at_hubs[k] = (at_hubs[k] + dot(&row[k + 1..], &at_hubs[k + 1..])) / row[k];
        }
        self.sweep_down(cost, &at_hubs)
    }

    /// From each cell, the mean cost until the next hub or the goal, plus what `at_hubs` says that one costs.
    fn sweep_down(&self, cost: &[f64], at_hubs: &[f64]) -> Vec<f64> {
        let mut costs = vec![0.0; self.chain.steps.len()];
        for (cell, steps) in self.chain.steps.iter().enumerate().rev() {
            let onward = steps.iter().filter(|step| step.to as usize != cell);
            let after = |to: usize| self.places[to].map_or(costs[to], |place| at_hubs[place]);
            costs[cell] =
                (cost[cell] + onward.map(|step| step.chance * after(step.to as usize)).sum::<f64>()) * self.dwell[cell];
        }
        costs
    }
}

/// Where a token has no chance of leaving, a game has no end.
fn reciprocal(chance: f64) -> Result<f64> {
    if or_nothing(chance) > 0.0 { Ok(chance.recip()) } else { Err(Error::TooLong) }
}

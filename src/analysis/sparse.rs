//! Some of the chain's steps as a matrix that is quick to apply thousands of times.

use std::collections::BTreeMap;

use super::chain::Chain;

const BLOCK: usize = 512;

/// Most steps go a few cells forward. Those lie on diagonals, which the CPU can do several at a time.
pub(super) struct Sparse {
    /// How far each goes, and the chance of that from each cell.
    diagonals: Vec<(usize, Vec<f64>)>,
    /// From, to and chance.
    others: Vec<(u32, u32, f64)>,
}

impl Sparse {
    /// The steps that leave the turn open if `again`, and those that end it if not.
    pub(super) fn new(chain: &Chain, again: bool) -> Self {
        let cells = chain.steps.len();
        let edges = || {
            let by_cell = (0u32..).zip(&chain.steps);
            by_cell.flat_map(|(from, steps)| {
                steps.iter().filter(|step| step.again == again).map(move |step| (from, step.to, step.chance))
            })
        };
        let mut counts = vec![0; cells];
        edges().filter_map(|(from, to, _)| to.checked_sub(from)).for_each(|distance| counts[distance as usize] += 1);
        let (mut diagonals, mut others) = (BTreeMap::new(), Vec::new());
        for (from, to, chance) in edges() {
            match to.checked_sub(from).filter(|distance| counts[*distance as usize] * 3 > cells) {
                Some(distance) => {
                    diagonals.entry(distance as usize).or_insert_with(|| vec![0.0; cells])[from as usize] = chance
                }
                None => others.push((from, to, chance)),
            }
        }
        Self { diagonals: diagonals.into_iter().collect(), others }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.diagonals.is_empty() && self.others.is_empty()
    }

    /// What applying it costs.
    pub(super) fn work(&self) -> usize {
        self.diagonals.iter().map(|(_, chances)| chances.len() / 4).sum::<usize>() + self.others.len()
    }

    /// Adds to `after` where these steps take `before`. It goes in blocks that stay in the fastest cache.
    pub(super) fn apply(&self, before: &[f64], after: &mut [f64]) {
        for (first, block) in (0..).step_by(BLOCK).zip(before.chunks(BLOCK)) {
            for (distance, chances) in &self.diagonals {
                let onward = after.get_mut(first + distance..).unwrap_or_default();
                for ((after, before), chance) in onward.iter_mut().zip(block).zip(&chances[first..]) {
                    *after += before * chance;
                }
            }
        }
        for &(from, to, chance) in &self.others {
            after[to as usize] += before[from as usize] * chance;
        }
    }
}

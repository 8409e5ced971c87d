//! On which turn a token finishes, and who finishes first.

use super::chain::Chain;
use super::moves::Move;
use super::sparse::Sparse;
use super::{Budget, Result, or_nothing};

/// A token is followed until its chance of still playing is below this, or it has settled.
const GONE: f64 = 1e-14;
/// Within a turn, extra rolls are followed until their chance is below this.
const TURN_OVER: f64 = 1e-24;
const CHECK_EVERY: usize = 16;

/// For each turn, the chance that a token that is still playing finishes on it.
pub(super) struct Lifetime {
    hazards: Vec<f64>,
    /// For every turn after those.
    settled_hazard: f64,
}

impl Lifetime {
    fn hazard(&self, turn: usize) -> f64 {
        self.hazards.get(turn).copied().unwrap_or(self.settled_hazard)
    }

    /// For each turn, the chance of finishing on it, and of playing on after it. It never ends.
    pub(super) fn turns(&self) -> impl Iterator<Item = (f64, f64)> {
        (0..).scan(1.0, |playing, turn| {
            let finishes = *playing * self.hazard(turn);
            *playing *= 1.0 - self.hazard(turn);
            Some((finishes, *playing))
        })
    }

    /// After this many turns, each chance is below the one before.
    pub(super) fn settles_after(&self) -> usize {
        self.hazards.len() + 1
    }
}

/// Follows tokens turn by turn.
pub(super) struct Follower {
    rolls_again: Sparse,
    ends_turn: Sparse,
    /// From each cell, the exact mean of the turns that are left.
    turns_left: Vec<f64>,
}

impl Follower {
    pub(super) fn new(chain: &Chain, turns_left: Vec<f64>) -> Self {
        Self { rolls_again: Sparse::new(chain, true), ends_turn: Sparse::new(chain, false), turns_left }
    }

    /// The lifetime of a token whose first step is `first`.
    ///
    /// Given that a token is still playing, where it stands settles to a fixed spread, and from then on
    /// it has the same hazard on every turn. That hazard is one over its mean turns left, which the
    /// solver knows. So once the two agree, the rest is known without being followed.
    ///
    /// Beyond the turns that are `listed`, the rest is only summed over the races of two or more that are still
    /// open. So there the agreement that is needed eases as those grow rare.
    pub(super) fn lifetime(&self, first: &[Move], listed: usize, budget: &mut Budget) -> Result<Lifetime> {
        let goal = self.turns_left.len() - 1;
        let [mut rolling, mut ended, mut spare] = [(); 3].map(|()| vec![0.0; goal + 1]);
        first
            .iter()
            .for_each(|step| (if step.again { &mut rolling } else { &mut ended })[step.to as usize] += step.chance);
        let (mut hazards, mut playing, mut agreements) = (Vec::new(), 1.0, 0);
        loop {
            self.finish_turn(&mut rolling, &mut ended, &mut spare, budget)?;
            let finished = std::mem::take(&mut ended[goal]);
            let left = sum(&ended);
            let hazard = finished / (finished + left);
            hazards.push(hazard);
            playing *= 1.0 - hazard;
            if playing < GONE {
                return Ok(Lifetime { hazards, settled_hazard: 1.0 });
            }
            std::mem::swap(&mut rolling, &mut ended);
            ended.fill(0.0);
            if hazards.len() % CHECK_EVERY == 0 || agreements > 0 {
                rolling.iter_mut().for_each(|chance| *chance = or_nothing(*chance));
                let mean =
                    rolling.iter().zip(&self.turns_left).map(|(chance, turns)| chance * turns).sum::<f64>() / left;
                let tolerance = if hazards.len() > listed { (1e-9 / playing.powi(2)).min(1e-2) } else { 1e-11 };
                agreements = if (hazard * mean - 1.0).abs() < tolerance { agreements + 1 } else { 0 };
                if agreements == CHECK_EVERY {
                    return Ok(Lifetime { hazards, settled_hazard: mean.recip() });
                }
            }
        }
    }

    /// Plays on from `rolling` until the turn is over, and adds where it ends to `ended`.
    fn finish_turn(
        &self,
        rolling: &mut Vec<f64>,
        ended: &mut [f64],
        spare: &mut Vec<f64>,
        budget: &mut Budget,
    ) -> Result<()> {
        loop {
            // The constant bounds the memory of a lifetime on a tiny board.
            budget.spend(self.ends_turn.work() + self.rolls_again.work() + rolling.len() / 2 + 400)?;
            self.ends_turn.apply(rolling, ended);
            if self.rolls_again.is_empty() {
                return Ok(());
            }
            spare.fill(0.0);
            self.rolls_again.apply(rolling, spare);
            std::mem::swap(rolling, spare);
            if sum(rolling) < TURN_OVER {
                return Ok(());
            }
        }
    }
}

/// In four lanes, which the CPU adds at once.
fn sum(values: &[f64]) -> f64 {
    let (chunks, rest) = values.as_chunks::<4>();
    let lanes = chunks.iter().fold([0.0; 4], |lanes, chunk| std::array::from_fn(|lane| lanes[lane] + chunk[lane]));
    lanes.iter().chain(rest).sum()
}

/// Each token's chance of finishing first when they take turns in this order, and the mean number
/// of turns, everyone's together, until one does.
pub(super) fn race(tokens: &[&Lifetime]) -> (Vec<f64>, f64) {
    let (mut wins, mut turns, mut undecided) = (vec![0.0; tokens.len()], 0.0, 1.0);
    let mut play_round = |round: usize, undecided: &mut f64| {
        for (token, wins) in tokens.iter().zip(&mut wins) {
            turns += *undecided;
            *wins += *undecided * token.hazard(round);
            *undecided = or_nothing(*undecided * (1.0 - token.hazard(round)));
        }
    };
    let followed = tokens.iter().map(|token| token.hazards.len()).max().unwrap_or(0);
    (0..followed).for_each(|round| play_round(round, &mut undecided));
    // Every later round is like the last, so one stands for them all.
    let decides = tokens.iter().fold(0.0, |decides, token| decides + (1.0 - decides) * token.settled_hazard);
    play_round(followed, &mut (undecided / decides));
    (wins, turns)
}

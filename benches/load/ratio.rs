//! The cost of a move on one side, as a multiple of its cost on another.
//! The two take many short turns on one core, so that a slow spell of the machine falls on both alike.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use crate::cost::setting;
use crate::side::{Side, Totals};

/// Far shorter than the machine's swings in speed, and far longer than a commit.
pub const TURN: Duration = Duration::from_millis(40);
/// How long each side runs in a round.
const ROUND: Duration = Duration::from_millis(1000);

/// Each side's microseconds of CPU for a move, in each round. It is shown as the median round, with the range of all.
/// It has no rate, since a server goes on with its moves in flight during the other's turn.
pub struct Ratio(pub Vec<[f64; 2]>);

impl Display for Ratio {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let ratio = |[ours, theirs]: [f64; 2]| ours / theirs;
        let mut rounds = self.0.clone();
        rounds.sort_by(|a, b| ratio(*a).total_cmp(&ratio(*b)));
        let median = rounds[rounds.len() / 2];
        let lowest = ratio(rounds[0]);
        let highest = ratio(rounds[rounds.len() - 1]);
        let [ours, theirs] = median;
        write!(f, "{:.3}× ({lowest:.3} to {highest:.3}); {ours:.2} µs against {theirs:.2} µs", ratio(median))
    }
}

pub fn rounds() -> usize {
    setting("ROUNDS", 5).max(1)
}

pub async fn compare(ours: &mut impl Side, theirs: &mut impl Side) -> Ratio {
    compare_in_turns_of(TURN, ours, theirs).await
}

pub async fn compare_in_turns_of(turn: Duration, ours: &mut impl Side, theirs: &mut impl Side) -> Ratio {
    let mut costs = Vec::new();
    for _ in 0..rounds() {
        costs.push(round(turn, ours, theirs).await);
    }
    Ratio(costs)
}

/// For a load that leaves the core mostly idle. In turns, its pauses would all end together.
pub async fn compare_at_once(ours: &mut impl Side, theirs: &mut impl Side) -> Ratio {
    const ROUND: Duration = Duration::from_secs(6);
    let mut costs = Vec::new();
    for _ in 0..rounds() {
        let before = tokio::join!(ours.totals(), theirs.totals());
        tokio::join!(ours.run_for(ROUND), theirs.run_for(ROUND));
        let after = tokio::join!(ours.totals(), theirs.totals());
        costs.push([micros_a_move(before.0, after.0), micros_a_move(before.1, after.1)]);
    }
    Ratio(costs)
}

pub async fn round(turn: Duration, first: &mut impl Side, second: &mut impl Side) -> [f64; 2] {
    let before = tokio::join!(first.totals(), second.totals());
    for _ in 0..ROUND.as_millis() / turn.as_millis() {
        first.run_for(turn).await;
        second.run_for(turn).await;
    }
    let after = tokio::join!(first.totals(), second.totals());
    [micros_a_move(before.0, after.0), micros_a_move(before.1, after.1)]
}

fn micros_a_move(before: Totals, after: Totals) -> f64 {
    (after.cpu - before.cpu).as_secs_f64() * 1e6 / (after.moves - before.moves) as f64
}

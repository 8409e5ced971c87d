//! Exact answers about Snakes & Ladders boards, from their Markov chain.
//!
//! Every move in the chain is asked of the engine's [`Course`](crate::engine::ladders::Course), so
//! the figures are those of the game as it is played. Only captures are left out.
//!
//! ```
//! use snakepit::analysis::{Budget, analyze};
//! use snakepit::engine::ladders::Course;
//!
//! let classic = analyze(&Course::default(), 2, &mut Budget::default())?;
//! let figures = classic.figures.expect("no token can get stuck");
//! assert_eq!(classic.shortest_path.len(), 7);
//! assert!((figures.mean_turns - 39.2251223082).abs() < 1e-9);
//! # Ok::<(), snakepit::analysis::Error>(())
//! ```

mod budget;
mod chain;
mod figures;
mod generator;
mod layout;
mod lifetime;
mod moves;
mod odds;
mod solver;
mod sparse;
mod warnings;

pub use budget::Budget;
pub use figures::{Analysis, Figures, analyze};
pub use generator::{Brief, generate};
pub use odds::Race;

use crate::engine::Invalid;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A [`Brief`] breaks a rule.
    #[error(transparent)]
    Invalid(#[from] Invalid),
    /// The answer would take more work than the [`Budget`] allows.
    #[error("an exact answer would take too much work; try a smaller board, fewer dice or fewer snakes")]
    TooComplex,
    /// The mean is above a billion rolls, or is infinite.
    #[error("a game would take more than a billion rolls on average; take away snakes, or ease the streak penalty")]
    TooLong,
    /// No board was found that plays to the target. It holds the nearest mean, if any board could be won.
    #[error("{}; change the target, the size, or the number of snakes or ladders", nearest(*.0))]
    TargetNotMet(Option<f64>),
}

fn nearest(mean: Option<f64>) -> String {
    mean.map_or("no such board was found that can be won".into(), |mean| {
        format!("the nearest mean found is {mean:.3} turns")
    })
}

type Result<T> = std::result::Result<T, Error>;

/// Chances below this are dropped. They cannot reach any digit that is kept, and as they near the
/// smallest floats they make arithmetic a hundred times slower.
const NEGLIGIBLE: f64 = 1e-120;

fn or_nothing(chance: f64) -> f64 {
    if chance < NEGLIGIBLE { 0.0 } else { chance }
}

//! Finds a board of a chosen length, by moving a few jumps at a time and keeping what comes closer.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use sha2::{Digest, Sha256};

use super::figures::mean_turns;
use super::layout::{Layout, Licence};
use super::{Budget, Error, Result};
use crate::engine::Invalid;
use crate::engine::invalid::{Checks, MAX_SEED_BYTES};
use crate::engine::ladders::{Board, Course, Dice, Rules};

const MAX_CELLS: u32 = 900;
const TOLERANCE: f64 = 0.01;
/// Tries without progress after which jumps may be of any length, then anywhere, and then the search begins again.
const PATIENCE: [usize; 3] = [40, 200, 3000];

/// What a generated board should be like. Change the default's fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Brief {
    /// Columns. At most 900 cells in all.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// `None`: one for every ten cells. With the ladders, at most a third of the cells.
    pub snake_count: Option<u32>,
    /// `None`: one for every ten cells.
    pub ladder_count: Option<u32>,
    /// The board's mean comes within 1% of this, from 2 to 10,000. `None`: any board that can be won.
    pub mean_turns: Option<f64>,
    /// The dice that it will be played with.
    pub dice: Dice,
    /// The rules that it will be played by.
    pub rules: Rules,
    /// Equal briefs give equal boards within one release.
    pub seed: String,
}

impl Default for Brief {
    fn default() -> Self {
        let (dice, rules) = Default::default();
        Self {
            width: 10,
            height: 10,
            snake_count: None,
            ladder_count: None,
            mean_turns: None,
            dice,
            rules,
            seed: String::new(),
        }
    }
}

impl Brief {
    /// The layout with no jump placed, if the brief is valid.
    fn blank(&self) -> std::result::Result<Layout, Invalid> {
        let empty = Board::new(self.width, self.height, [], [])?;
        let (cells, mut checks) = (empty.last_cell(), Checks::default());
        let [snakes, ladders] = [self.snake_count, self.ladder_count].map(|count| count.unwrap_or(cells / 10) as usize);
        checks.take(self.course(empty));
        checks.text("seed", &self.seed, MAX_SEED_BYTES);
        if cells > MAX_CELLS {
            checks.fail("width", format_args!("{cells} cells are too many to generate; the limit is {MAX_CELLS}"));
        } else if snakes + ladders > cells as usize / 3 {
            let field = if snakes >= ladders { "snake_count" } else { "ladder_count" };
            checks.fail(field, format_args!("{cells} cells have room for {} snakes and ladders in all", cells / 3));
        } else if self.height == 1 && snakes + ladders > 0 {
            checks.fail("height", "a snake or a ladder needs two rows");
        }
        if self.mean_turns.is_some_and(|mean| !(2.0..=10_000.0).contains(&mean)) {
            checks.fail("mean_turns", "must be from 2 to 10,000");
        }
        checks.finish().map(|()| Layout::new(self.width, self.height, snakes, ladders, self.rules.start_cell))
    }

    fn course(&self, board: Board) -> std::result::Result<Course, Invalid> {
        Course::new(board, self.dice.clone(), self.rules.clone())
    }

    /// The layout's board with its mean, or `None` if it is incomplete or cannot be won.
    fn measure(&self, layout: &Layout, budget: &mut Budget) -> Result<Option<(Board, f64)>> {
        budget.spend((self.width * self.height) as usize * 100 + self.dice.script().len() + 2000)?;
        let Some(board) = layout.board() else { return Ok(None) };
        let course = self.course(board.clone())?;
        match mean_turns(&course, budget) {
            // A streak limit can hide a dead end from the chain, yet the board would be refused.
            Ok(mean) if self.is_met_by(mean) && !course.dead_ends().is_empty() => Ok(None),
            Ok(mean) => Ok(Some((board, mean))),
            Err(Error::TooLong) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn is_met_by(&self, mean: f64) -> bool {
        self.mean_turns.is_none_or(|target| (mean / target - 1.0).abs() <= TOLERANCE)
    }

    fn distance(&self, mean: Option<f64>) -> f64 {
        mean.zip(self.mean_turns).map_or(f64::INFINITY, |(mean, target)| (mean / target).ln().abs())
    }
}

/// Lays out a board to `brief`, and returns it with its mean number of turns.
pub fn generate(brief: &Brief, budget: &mut Budget) -> Result<(Board, f64)> {
    let blank = brief.blank()?;
    let mut random = Xoshiro256PlusPlus::from_seed(Sha256::digest(&brief.seed).into());
    let (mut layout, mut distance, mut stalled) = (blank.clone(), f64::INFINITY, 0);
    let (mut nearest, mut measured_any) = (None, false);
    loop {
        let is_lost = distance.is_infinite() || stalled > PATIENCE[2];
        let candidate =
            if is_lost { filled(&blank, &mut random) } else { varied(&layout, distance, stalled, &mut random) };
        let mean = match brief.measure(&candidate, budget) {
            Ok(Some(found)) if brief.is_met_by(found.1) => return Ok(found),
            Ok(found) => found.map(|(_, mean)| mean),
            Err(Error::TooComplex) if measured_any => return Err(Error::TargetNotMet(nearest)),
            Err(error) => return Err(error),
        };
        measured_any = true;
        if brief.distance(mean) < brief.distance(nearest) {
            nearest = mean;
        }
        if blank.len() == 0 {
            return Err(Error::TargetNotMet(nearest));
        }
        stalled += 1;
        if is_lost || brief.distance(mean) < distance {
            // Once the search needs a licence it keeps it, or a hard target would use up the budget.
            let licensed = PATIENCE[..2].iter().copied().rfind(|tries| stalled > *tries && !is_lost);
            (layout, distance, stalled) = (candidate, brief.distance(mean), licensed.unwrap_or(0));
        }
    }
}

fn filled(blank: &Layout, random: &mut impl Rng) -> Layout {
    let mut layout = blank.clone();
    (0..layout.len()).for_each(|index| layout.place(index, Licence::None, random));
    layout
}

/// Far from the target, it moves more jumps at once.
fn varied(layout: &Layout, distance: f64, stalled: usize, random: &mut impl Rng) -> Layout {
    let licence = match random.random_range(0..=PATIENCE[..2].iter().filter(|tries| stalled >= **tries).count()) {
        0 => Licence::None,
        1 => Licence::AnyLength,
        _ => Licence::Anywhere,
    };
    let (mut layout, most) = (layout.clone(), 1 + (layout.len() as f64 * distance.min(1.0) / 20.0) as usize);
    for _ in 0..random.random_range(1..=most) {
        layout.place(random.random_range(0..layout.len()), licence, random);
    }
    layout
}

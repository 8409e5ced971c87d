use super::chain::{Chain, step};
use super::lifetime::{Follower, Lifetime, race};
use super::moves::Moves;
use super::solver::Solver;
use super::warnings::warnings;
use super::{Budget, Error, Result};
use crate::engine::ladders::{Course, Stance};

pub(super) const MAX_MEAN: f64 = 1e9;
pub(super) const MAX_ENTRIES: usize = 10_000;
const LEAST_LEFT: f64 = 1e-12;

/// What is known of a course.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The cells after each roll of a shortest game. Empty if no game ends.
    pub shortest_path: Vec<u32>,
    /// Cells that a token can reach and never finish from.
    pub dead_ends: Vec<u32>,
    /// What is legal but suspicious, such as a ladder that nobody can reach.
    pub warnings: Vec<String>,
    /// `None` if there are dead ends.
    pub figures: Option<Figures>,
}

/// How long a game lasts, for one token alone unless it says otherwise. A turn is one player's rolls
/// until the dice pass on.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Figures {
    /// The mean number of rolls.
    pub mean_rolls: f64,
    /// The mean number of turns.
    pub mean_turns: f64,
    /// Their standard deviation.
    pub turns_std_dev: f64,
    /// `None` if it lies beyond the distribution.
    pub median_turns: Option<u32>,
    /// `None` if it lies beyond the distribution.
    pub mode_turns: Option<u32>,
    /// Entry i is the chance of finishing on turn i + 1. It stops once less than 1e-12 is left, or at 10,000 entries.
    pub turn_distribution: Vec<f64>,
    /// The chance that is left beyond it.
    pub unfinished_chance: f64,
    /// Entry i is the mean number of rolls that end on cell i.
    pub cell_visits: Vec<f64>,
    /// The chance that each player finishes first, in seat order.
    pub win_chances: Vec<f64>,
    /// The mean number of turns, everyone's together, until the first finishes.
    pub mean_game_turns: f64,
}

/// Says how long a game on `course` lasts, and how fair it is to this many `players`. With none, the figures
/// of the whole game are empty.
pub fn analyze(course: &Course, players: usize, budget: &mut Budget) -> Result<Analysis> {
    let moves = Moves::new(course, budget)?;
    let (dead_ends, shortest_path) = (dead_ends(course, budget)?, moves.shortest_path(budget)?);
    let figures = dead_ends.is_empty().then(|| figures(&moves, players, budget)).transpose()?;
    Ok(Analysis { shortest_path, dead_ends, warnings: warnings(&moves, budget)?, figures })
}

fn dead_ends(course: &Course, budget: &mut Budget) -> Result<Vec<u32>> {
    let rolls = course.board().last_cell() * course.dice().count() * course.dice().sides();
    budget.spend(rolls as usize * 20).map(|()| course.dead_ends())
}

/// Only the mean number of turns, which is far less work. A board with dead ends is [`Error::TooLong`].
pub(super) fn mean_turns(course: &Course, budget: &mut Budget) -> Result<f64> {
    let start = course.rules().start_cell;
    let chain = Chain::new(&Moves::new(course, budget)?, [start], budget)?;
    let solver = Solver::new(&chain, start as usize, budget)?;
    within_reach(solver.costs(&vec![1.0; chain.steps.len()])[start as usize])?;
    Ok(solver.costs(&chain.turn_ends())[start as usize])
}

pub(super) fn within_reach(mean: f64) -> Result<f64> {
    if mean <= MAX_MEAN { Ok(mean) } else { Err(Error::TooLong) }
}

fn figures(moves: &Moves<'_>, players: usize, budget: &mut Budget) -> Result<Figures> {
    let rules = moves.course.rules();
    let (chain, start) = (Chain::new(moves, [rules.start_cell], budget)?, rules.start_cell as usize);
    let solver = Solver::new(&chain, start, budget)?;
    let (visits, turns_left) = (solver.visits(start, budget)?, solver.costs(&chain.turn_ends()));

    let mut cell_visits = vec![0.0; visits.len()];
    for (cell, visits) in (0..).zip(&visits).filter(|(_, visits)| **visits != 0.0) {
        step(moves, Stance::fresh(cell), budget, |roll| cell_visits[roll.to as usize] += visits * roll.chance)?;
    }
    let (mean_rolls, mean_turns) = (within_reach(cell_visits.iter().sum())?, turns_left[start]);
    let turns_std_dev = variance(&chain, &visits, &turns_left).sqrt();

    let lifetime = Follower::new(&chain, turns_left).lifetime(&chain.steps[start], MAX_ENTRIES, budget)?;
    budget.spend(players.saturating_mul(lifetime.settles_after() * 4 + 100))?;
    let (mut win_chances, mean_game_turns) = race(&vec![&lifetime; players]);
    if rules.random_first_player {
        win_chances.fill(1.0 / players as f64);
    }
    Ok(Figures {
        mean_rolls,
        mean_turns,
        turns_std_dev,
        cell_visits,
        win_chances,
        mean_game_turns,
        ..distribution(&lifetime)
    })
}

/// The sum, over every step taken, of how far it moves the expected length of the game, squared.
fn variance(chain: &Chain, visits: &[f64], turns_left: &[f64]) -> f64 {
    let surprise = |cell: usize| -> f64 {
        let change = |to: u32, again: bool| f64::from(!again) + turns_left[to as usize] - turns_left[cell];
        chain.steps[cell].iter().map(|step| step.chance * change(step.to, step.again).powi(2)).sum()
    };
    visits.iter().enumerate().map(|(cell, visits)| visits * surprise(cell)).sum()
}

fn distribution(lifetime: &Lifetime) -> Figures {
    let mut figures = Figures::default();
    for (turn, (finishes, left)) in (1..).zip(lifetime.turns()).take(MAX_ENTRIES) {
        figures.turn_distribution.push(finishes);
        figures.unfinished_chance = left;
        // Rounding must not decide an exact half, or a tie.
        figures.median_turns = figures.median_turns.or((left <= 0.5 + LEAST_LEFT).then_some(turn));
        if left < LEAST_LEFT {
            break;
        }
    }
    let chances =
        (1..).zip(lifetime.turns()).take(lifetime.settles_after()).map(|(turn, (finishes, _))| (turn, finishes));
    let mode = chances.reduce(|best, later| if later.1 > best.1 * (1.0 + LEAST_LEFT) { later } else { best });
    figures.mode_turns = mode.map(|(turn, _)| turn).filter(|turn| *turn as usize <= figures.turn_distribution.len());
    figures
}

use super::chain::{Chain, step};
use super::figures::{MAX_ENTRIES, within_reach};
use super::lifetime::{Follower, Lifetime, race};
use super::moves::Moves;
use super::solver::Solver;
use super::{Budget, Result};
use crate::engine::Phase;
use crate::engine::ladders::{Course, Player, Stance, View};

/// Where a game's tokens stand. It is cheap to take, and the odds can then be worked out on another thread.
#[derive(Clone, Debug)]
pub struct Race {
    course: Course,
    players: Vec<Player>,
    /// The seats of those who can still win, in the order that they will roll.
    runners: Vec<(usize, Stance)>,
    first_is_drawn: bool,
}

impl Race {
    /// The race in `game` as it stands.
    pub fn of(game: View<'_>) -> Self {
        let course = game.course().clone();
        let decided = game.winner().is_some() || game.phase() == Phase::Finished;
        let runs = |player, left: bool| if decided { game.winner() == Some(player) } else { !left };
        let tokens = game.tokens().enumerate().filter(|(_, token)| runs(token.player, token.left));
        let mut runners: Vec<(usize, Stance)> = tokens.map(|(seat, token)| (seat, Stance::fresh(token.cell))).collect();
        let players: Vec<Player> = game.tokens().map(|token| token.player.clone()).collect();
        let next = runners.iter().position(|(seat, _)| game.current_player() == Some(&players[*seat]));
        if let Some((next, began_on)) = next.zip(game.turn_began_on()) {
            runners.rotate_left(next);
            runners[0].1 = Stance { streak: game.streak(), began_on, ..runners[0].1 };
        }
        let first_is_drawn = game.phase() == Phase::Lobby && course.rules().random_first_player;
        Self { course, players, runners, first_is_drawn }
    }

    /// Each player's chance of finishing first, in seat order. It tells nothing of the dice to come,
    /// and ignores captures, timers and the move limit.
    pub fn odds(&self, budget: &mut Budget) -> Result<Vec<(&Player, f64)>> {
        let even = self.runners.len() < 2 || self.first_is_drawn;
        let chances = if even { vec![1.0 / self.runners.len() as f64; self.runners.len()] } else { self.run(budget)? };
        let mut odds: Vec<(&Player, f64)> = self.players.iter().map(|player| (player, 0.0)).collect();
        self.runners.iter().zip(chances).for_each(|((seat, _), chance)| odds[*seat].1 = chance);
        Ok(odds)
    }

    #[cfg(feature = "server")]
    pub(crate) fn course(&self) -> &Course {
        &self.course
    }

    fn run(&self, budget: &mut Budget) -> Result<Vec<f64>> {
        let moves = Moves::new(&self.course, budget)?;
        let mut stances: Vec<Stance> = self.runners.iter().map(|(_, stance)| *stance).collect();
        stances.sort_unstable();
        stances.dedup();
        let first_steps: Vec<_> =
            stances.iter().map(|stance| step(&moves, *stance, budget, |_| {})).collect::<Result<_>>()?;
        let reached = || first_steps.iter().flatten().map(|step| step.to);
        let chain = Chain::new(&moves, reached(), budget)?;
        let turns_left =
            Solver::new(&chain, self.course.rules().start_cell as usize, budget)?.costs(&chain.turn_ends());
        reached().try_for_each(|cell| within_reach(turns_left[cell as usize]).map(drop))?;
        let follower = Follower::new(&chain, turns_left);
        let lifetimes: Vec<Lifetime> =
            first_steps.iter().map(|first| follower.lifetime(first, MAX_ENTRIES, budget)).collect::<Result<_>>()?;
        let lifetime = |(_, stance): &(usize, Stance)| &lifetimes[stances.partition_point(|other| other < stance)];
        Ok(race(&self.runners.iter().map(lifetime).collect::<Vec<_>>()).0)
    }
}

//! Compares the analysis with games played by the engine, over random boards and rules from fixed seeds.
#![allow(clippy::unwrap_used)]

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use snakepit::analysis::{Budget, Race, analyze};
use snakepit::engine::ladders::{AnyGame, Board, Course, Dice, Overshoot, RulesDraft, SetupDraft, StreakPenalty};
use snakepit::engine::{Command, Event, Options, Phase, Time};

const GAMES: usize = 500;

fn course(random: &mut Random) -> Course {
    let mut jumps: Vec<(u32, u32)> = (2..16).map(|from| (from, random.random_range(1..=16))).collect();
    jumps.retain(|(from, to)| from != to && random.random_bool(0.25));
    let (snakes, ladders): (Vec<_>, Vec<_>) = jumps.into_iter().partition(|(from, to)| to < from);
    let weights: &[f64] = if random.random() { &[] } else { &[2.0, 1.0, 0.0, 3.0] };
    let dice = Dice::new(random.random_range(1..=3), 4).unwrap().weighted(weights).unwrap();
    let mut rules = RulesDraft::default();
    rules.overshoot = *[Overshoot::Stay, Overshoot::Bounce, Overshoot::Win, Overshoot::Wrap].choose(random).unwrap();
    rules.streak_penalty =
        *[StreakPenalty::VoidRoll, StreakPenalty::VoidTurn, StreakPenalty::Restart].choose(random).unwrap();
    (rules.chain_jumps, rules.extra_turn_on_doubles) = random.random();
    (rules.start_cell, rules.max_streak) = (random.random_range(0..=1), random.random_range(0..=2));
    rules.enter_on = if random.random_bool(0.3) { vec![3, 4] } else { Vec::new() };
    rules.extra_turn_on = if random.random_bool(0.7) { vec![4] } else { Vec::new() };
    Course::new(Board::new(4, 4, snakes, ladders).unwrap(), dice, rules.check().unwrap()).unwrap()
}

fn new_game(course: &Course, seed: usize, players: usize) -> AnyGame {
    let mut draft = SetupDraft::new(Options::seeded(seed.to_string()));
    draft.course = course.clone();
    draft.players.truncate(players);
    AnyGame::new(draft.check().unwrap(), Time::default())
}

/// The finished game, its turns, and the cell that each roll ended on.
fn play(mut game: AnyGame) -> (AnyGame, f64, Vec<u32>) {
    let (mut turns, mut cells) = (0.0, Vec::new());
    while game.view().phase() != Phase::Finished {
        let event;
        (game, event) = game.apply(&Command::Roll(None), Time::default());
        if let Event::Rolled(roll) = event.unwrap() {
            turns += f64::from(!roll.extra_turn);
            cells.push(roll.to);
        }
    }
    (game, turns, cells)
}

/// The sample's mean must lie within 4.5 standard errors.
#[track_caller]
fn agrees(exact: f64, sample: impl Iterator<Item = f64> + Clone, course: &Course) {
    let mean = sample.clone().sum::<f64>() / GAMES as f64;
    let variance = sample.map(|value| (value - mean).powi(2)).sum::<f64>() / GAMES as f64;
    assert!((mean - exact).abs() <= 4.5 * (variance / GAMES as f64).sqrt() + 0.015, "{exact} but {mean} on {course:?}");
}

fn first_won(game: &AnyGame) -> f64 {
    f64::from(game.view().winner().unwrap().id() == "p1")
}

#[test]
fn the_figures_are_those_of_games_that_the_engine_plays() {
    let mut compared = 0;
    for seed in 0..40 {
        let course = course(&mut Random::seed_from_u64(seed));
        let Ok(analysis) = analyze(&course, 2, &mut Budget::default()) else { continue };
        let Some(figures) = analysis.figures.filter(|figures| figures.mean_rolls < 40.0) else { continue };
        compared += 1;
        let alone: Vec<_> = (0..GAMES).map(|seed| play(new_game(&course, seed, 1))).collect();
        let turns = alone.iter().map(|(_, turns, _)| *turns);
        agrees(figures.mean_turns, turns.clone(), &course);
        agrees(figures.turns_std_dev.powi(2), turns.clone().map(|turns| (turns - figures.mean_turns).powi(2)), &course);
        agrees(figures.turn_distribution.iter().take(3).sum(), turns.map(|turns| f64::from(turns <= 3.0)), &course);
        agrees(figures.mean_rolls, alone.iter().map(|(_, _, cells)| cells.len() as f64), &course);
        for (cell, visits) in (0..).zip(&figures.cell_visits) {
            agrees(
                *visits,
                alone.iter().map(|(_, _, cells)| cells.iter().filter(|to| **to == cell).count() as f64),
                &course,
            );
        }
        let shortest = alone.iter().map(|(_, _, cells)| cells.len()).min().unwrap();
        assert_eq!(analysis.shortest_path.last(), Some(&16));
        assert!((shortest.saturating_sub(1)..=shortest).contains(&analysis.shortest_path.len()), "{course:?}");

        let pairs: Vec<_> = (0..GAMES).map(|seed| play(new_game(&course, seed, 2))).collect();
        agrees(figures.win_chances[0], pairs.iter().map(|(game, ..)| first_won(game)), &course);
        agrees(figures.mean_game_turns, pairs.iter().map(|(_, turns, _)| *turns), &course);
    }
    assert!(compared >= 25, "only {compared} courses could be compared");
}

/// The odds before a roll must be the mean of the odds after each face, in the middle of a streak too.
#[test]
fn the_odds_are_exactly_what_the_next_roll_makes_of_them() {
    let mut compared = 0;
    for seed in 0..60 {
        let mut random = Random::seed_from_u64(seed);
        let template = course(&mut random);
        let odds_after = |script: &[u32]| {
            let dice = Dice::new(1, 4).unwrap().scripted(script).unwrap();
            let mut draft = SetupDraft::new(Options::seeded(""));
            draft.course = Course::new(template.board().clone(), dice, template.rules().clone()).unwrap();
            let game = AnyGame::new(draft.check().ok()?, Time::default());
            let game = script.iter().fold(game, |game, _| game.apply(&Command::Roll(None), Time::default()).0);
            Some(Race::of(game.view()).odds(&mut Budget::default()).ok()?[0].1)
        };
        let so_far: Vec<u32> = (0..random.random_range(0..6)).map(|_| random.random_range(1..=6).min(4)).collect();
        let after: Option<f64> = (1..=4).map(|face| odds_after(&[&so_far[..], &[face]].concat())).sum();
        if let Some((before, after)) = odds_after(&so_far).zip(after) {
            assert!(
                (before - after / 4.0).abs() < 1e-10,
                "{before} but {} after {so_far:?} on {template:?}",
                after / 4.0
            );
            compared += 1;
        }
    }
    assert!(compared >= 40);
}

//! The engine and the analysis, with no server: `cargo bench --bench engine`.
#![allow(clippy::unwrap_used, clippy::panic)]

use std::collections::{HashSet, VecDeque};
use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use snakepit::analysis::{Brief, Budget, Race, analyze, generate};
use snakepit::engine::ladders::{self, Board, Course, Dice, Rules};
use snakepit::engine::snake::{self, Next, Path};
use snakepit::engine::{Options, Time};

#[path = "load/serpent.rs"]
mod serpent;

/// The median and the slowest of `runs`.
fn timed<T>(runs: usize, mut work: impl FnMut(usize) -> T) -> (Duration, Duration) {
    let time = |run| {
        let began = Instant::now();
        black_box(work(run));
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(time).collect();
    times.sort();
    (times[runs / 2], times[runs - 1])
}

fn snake_steps(length: usize) {
    let mut draft = snake::SetupDraft::new(Options::seeded(""));
    (draft.width, draft.height, draft.options.max_moves) = (serpent::WIDTH, 10_000, 1_000_000);
    draft.food = Some((1..length).map(serpent::cell).map(|(row, col)| snake::Cell { row, col }).collect());
    let paths: Vec<Path> = (0..60).map(|nth| serpent::path(nth).parse().unwrap()).collect();
    let mut game = Some(snake::Game::new(draft.check().unwrap()));
    let mut slither = |nth: usize| {
        let (Next::On(next), event) = game.take().unwrap().slither(&paths[nth]) else { panic!("the snake died") };
        game = Some(next);
        event
    };
    (0..10).for_each(|nth| drop(slither(nth)));
    let (ours, _) = timed(50, |run| slither(10 + run));

    // The usual solution, with no undo and no events.
    let mut body: VecDeque<(u32, u32)> = (0..length).map(serpent::cell).collect();
    let mut covered: HashSet<(u32, u32)> = body.iter().copied().collect();
    let (usual, _) = timed(50, |run| {
        for head in (0..serpent::STEPS).map(|step| serpent::cell(length + run * serpent::STEPS + step)) {
            covered.remove(&body.pop_front().unwrap());
            assert!(covered.insert(head));
            body.push_back(head);
        }
    });
    let each = |path: Duration| path.as_nanos() as f64 / serpent::STEPS as f64;
    println!("a Snake step at length {length}: {:.1} ns (a deque and a hash set: {:.1} ns)", each(ours), each(usual));
}

/// A board of 100×100 with 1,000 jumps, each at most `reach` cells long.
fn large(seed: u64, reach: i32) -> Course {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut cells: Vec<i32> = (2..10_000).collect();
    cells.shuffle(&mut random);
    let jumps = cells.into_iter().map(|from| (from, from + random.random_range(-reach..=reach)));
    let jumps = jumps.filter(|(from, to)| from != to && (1..10_000).contains(to)).take(1000);
    let (snakes, ladders): (Vec<_>, Vec<_>) =
        jumps.map(|(from, to)| (from as u32, to as u32)).partition(|(from, to)| to < from);
    Course::new(Board::new(100, 100, snakes, ladders).unwrap(), Dice::default(), Rules::default()).unwrap()
}

fn main() {
    [10, 1000, 100_000].into_iter().for_each(snake_steps);

    let report =
        |what: &str, (median, slowest): (Duration, Duration)| println!("{what}: {median:.2?} (slowest {slowest:.2?})");
    report("analyze classic", timed(200, |_| analyze(&Course::default(), 2, &mut Budget::default()).unwrap()));
    for reach in [50, 500, 10_000] {
        let (courses, mut answered): (Vec<Course>, _) = ((0..5).map(|seed| large(seed, reach)).collect(), 0);
        let times = timed(5, |run| answered += analyze(&courses[run], 2, &mut Budget::default()).iter().count());
        report(&format!("analyze 100×100 with 1,000 jumps of up to {reach} cells ({answered} of 5 answered)"), times);
    }
    for target in [10.0, 30.0, 100.0, 1000.0] {
        let generated = timed(20, |run| {
            let mut brief = Brief::default();
            (brief.mean_turns, brief.seed) = (Some(target), run.to_string());
            generate(&brief, &mut Budget::default()).unwrap()
        });
        report(&format!("generate 10×10 to a mean of {target}"), generated);
    }
    let game =
        ladders::AnyGame::new(ladders::SetupDraft::new(Options::seeded("abc")).check().unwrap(), Time::default());
    let game = game.apply(&snakepit::engine::Command::Roll(None), Time::default()).0;
    report(
        "the odds in a game of classic",
        timed(200, |_| Race::of(game.view()).odds(&mut Budget::default()).unwrap().len()),
    );

    let mut brief = Brief::default();
    (brief.mean_turns, brief.ladder_count) = (Some(2.0), Some(0));
    report("a search that uses up its budget", timed(1, |_| generate(&brief, &mut Budget::default()).unwrap_err()));
}

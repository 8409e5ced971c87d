use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use snakepit::engine::snake::{Cell, Direction};
use snakepit::engine::{Command, EndReason, Event, Options, Reason, Time, snake};

#[test]
fn a_snake_runs_the_edge_of_the_largest_grid_and_meets_only_itself() {
    let mut draft = snake::SetupDraft::new(Options::seeded(""));
    (draft.width, draft.height) = (10_000, 10_000);
    draft.food = Some((1..10_000).map(|col| snake::Cell { row: 0, col }).collect());
    let mut game = snake::Game::new(draft.check().unwrap());
    for letter in ["R", "D", "L"] {
        let (snake::Next::On(next), _) = game.slither(&letter.repeat(9999).parse().unwrap()) else {
            panic!("it died going {letter}")
        };
        game = next;
    }
    let (snake::Next::Over(dead), _) = game.slither(&"URD".parse().unwrap()) else { panic!("it went through itself") };
    assert_eq!(
        (dead.reason(), dead.view().score(), dead.view().head()),
        (EndReason::HitSelf, 9999, snake::Cell { row: 9998, col: 1 })
    );
}

/// The rules in the plainest way, with a copy of the body for each move. The food is the engine's.
#[test]
fn a_snake_moves_and_is_undone_as_a_plain_list_of_cells_would_be() {
    for seed in 0..60 {
        let mut random = Random::seed_from_u64(seed);
        let mut draft = snake::SetupDraft::new(Options::seeded(seed.to_string()));
        (draft.width, draft.height) = (random.random_range(2..20), random.random_range(1..20));
        let (width, height) = (draft.width, draft.height);
        let (mut game, mut earlier) = (snake::AnyGame::from(snake::Game::new(draft.check().unwrap())), Vec::new());
        assert_eq!((game.view().width(), game.view().height()), (width, height));
        let state = |game: &snake::AnyGame| (game.view().body().collect::<Vec<_>>(), game.view().food());
        for _ in 0..500 {
            let (mut body, food) = state(&game);
            if game.view().end_reason().is_some() || (!earlier.is_empty() && random.random_bool(0.1)) {
                game = game.apply(&Command::Undo(None), Time::default()).0;
                assert_eq!(state(&game), earlier.pop().unwrap(), "seed {seed}");
                continue;
            }
            earlier.push((body.clone(), food));
            let (Cell { row, col }, food) = (body[0], food.unwrap());
            assert!(!body.contains(&food) && food.row < height && food.col < width);
            let steps = [
                (Direction::Up, Cell { row: row.wrapping_sub(1), col }),
                (Direction::Down, Cell { row: row + 1, col }),
                (Direction::Left, Cell { row, col: col.wrapping_sub(1) }),
                (Direction::Right, Cell { row, col: col + 1 }),
            ];
            let nearest = steps.iter().min_by_key(|(_, to)| to.row.abs_diff(food.row).max(to.col.abs_diff(food.col)));
            let (direction, head) = *if random.random_bool(0.7) { nearest } else { steps.choose(&mut random) }.unwrap();
            let kept = body.len() - usize::from(head != food);
            let ending = if head.row >= height || head.col >= width {
                Some(EndReason::HitWall)
            } else if body[..kept].contains(&head) {
                Some(EndReason::HitSelf)
            } else {
                body = [&[head], &body[..kept]].concat();
                (body.len() as u32 == width * height).then_some(EndReason::GridFull)
            };
            game = game.apply(&Command::Slither(direction.into()), Time::default()).0;
            assert_eq!((state(&game).0, game.view().end_reason()), (body, ending), "seed {seed}");
        }
    }
}

#[test]
fn a_path_ends_with_the_move_limit_and_is_undone_whole() {
    let mut draft = snake::SetupDraft::new(Options::seeded("abc"));
    draft.options.max_moves = 11;
    let game = snake::Game::new(draft.check().unwrap());
    assert_eq!(game.view().food(), Some(Cell { row: 4, col: 5 }), "the published vector");
    let (snake::Next::On(game), _) = game.slither(&"RRRRRDDDD".parse().unwrap()) else { panic!("it died") };
    let (snake::Next::Over(over), Event::SnakeMoved(moved)) = game.slither(&"DDDD".parse().unwrap()) else {
        panic!("it went on")
    };
    assert_eq!((over.reason(), moved.path.to_string()), (EndReason::MoveLimit, "DD".into()));
    let (game, _) = over.undo(Some("p1")).unwrap();
    assert_eq!(game.view().body().collect::<Vec<_>>(), [Cell { row: 4, col: 5 }, Cell { row: 3, col: 5 }]);
    let (snake::Next::On(game), _) = game.slither(&Direction::Down.into()) else {
        panic!("an undone cell is in its way")
    };
    assert_eq!(game.view().move_count(), 10);
}

#[test]
fn the_food_after_an_undo_is_new_only_if_it_is_to_be_redrawn() {
    for redraw in [false, true] {
        let mut draft = snake::SetupDraft::new(Options::seeded("abc"));
        draft.options.redraw_after_undo = redraw;
        let eat = |game: snake::AnyGame| game.apply(&Command::Slither("RRRRRDDDD".parse().unwrap()), Time::default()).0;
        let game = eat(snake::Game::new(draft.check().unwrap()).into());
        let first = game.view().food();
        assert_eq!(eat(game.apply(&Command::Undo(None), Time::default()).0).view().food() != first, redraw);
    }
}

const TICK: Duration = Duration::from_millis(100);

fn at(millis: i64) -> Time {
    Time::from_nanos(millis * 1_000_000)
}

/// What happened, in a word and its letters.
fn send(game: &mut Option<snake::AnyGame>, command: Command, millis: i64) -> String {
    let (next, result) = game.take().unwrap().apply(&command, at(millis));
    *game = Some(next);
    match result {
        Ok(Event::SnakeMoved(moved)) => format!("moved {}", moved.path),
        Ok(Event::Steered(turns)) => format!("steered {turns}"),
        Ok(_) => "ok".into(),
        Err(Reason::NotATurn) => "no turn".into(),
        Err(other) => format!("{other:?}"),
    }
}

fn keys(letters: &str) -> Command {
    Command::Slither(letters.parse().unwrap())
}

#[test]
fn a_snake_on_the_clock_keeps_its_pace_whatever_keys_it_gets() {
    let mut draft = snake::SetupDraft::new(Options::seeded("abc"));
    draft.tick = Some(TICK);
    let game = &mut Some(snake::AnyGame::new(draft.check().unwrap(), at(0)));
    let steps = [
        (keys("RRRRR"), 0, "moved R", Some(100), ""),
        (keys("RRL"), 10, "no turn", Some(100), ""),
        (keys("DDURDL"), 20, "steered DRD", Some(100), "DRD"),
        (keys("L"), 30, "no turn", Some(100), "DRD"),
        (Command::TimeOut, 99, "NotDue", Some(100), "DRD"),
        (Command::TimeOut, 130, "moved D", Some(200), "RD"),
        (Command::Pause, 150, "ok", None, "RD"),
        (Command::Resume, 1000, "ok", Some(1100), "RD"),
        (Command::TimeOut, 1200, "moved R", Some(1300), "D"),
        (keys("R"), 1210, "steered R", Some(1300), "DR"),
        (Command::TimeOut, 1300, "moved D", Some(1400), "R"),
        (Command::Undo(None), 1310, "ok", Some(1410), "D"),
        (Command::Undo(None), 1320, "ok", Some(1420), ""),
        (Command::TimeOut, 1420, "moved R", Some(1520), ""),
        (Command::Undo(None), 1430, "ok", None, ""),
    ];
    for (command, millis, happened, deadline, turns) in steps {
        assert_eq!(send(game, command, millis), happened, "at {millis}");
        let view = game.as_ref().unwrap().view();
        assert_eq!((view.step_deadline(), view.turns().to_string()), (deadline.map(at), turns.into()), "at {millis}");
    }
}

#[test]
fn an_idle_snake_has_a_result_once_it_is_ranked_and_has_moved() {
    for (ranked, path, ending) in [
        (true, Some("R"), EndReason::PlayersLeft),
        (true, None, EndReason::Abandoned),
        (false, Some("R"), EndReason::Abandoned),
    ] {
        let mut draft = snake::SetupDraft::new(Options::seeded("abc"));
        (draft.options.ranked, draft.options.idle_timeout) = (ranked, Some(TICK));
        let game = &mut Some(snake::AnyGame::new(draft.check().unwrap(), at(0)));
        path.map(|path| send(game, keys(path), 0));
        assert_eq!(send(game, Command::TimeOut, 100), "ok");
        assert_eq!(game.as_ref().unwrap().view().end_reason(), Some(ending));
    }
}

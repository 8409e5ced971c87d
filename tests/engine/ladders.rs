use std::time::Duration;

use snakepit::engine::ladders::{self, Board, Course, Dice, Due, Game, Next, Player, Roller, RulesDraft, SetupDraft};
use snakepit::engine::{EndReason, Event, Options, Reason, Time, snake};

fn at(seconds: u64) -> Time {
    Time::default() + Duration::from_secs(seconds)
}

fn timed() -> Game<ladders::WaitingToRoll> {
    let (mut draft, mut rules) = (SetupDraft::new(Options::seeded("abc")), RulesDraft::default());
    (rules.turn_timeout, rules.bot_delay, rules.max_missed_turns) =
        (Some(Duration::from_secs(10)), Duration::from_secs(1), 2);
    draft.course = Course::new(Board::classic(), Dice::default(), rules.check().unwrap()).unwrap();
    draft.players[1] = Player::new("bot").unwrap().into_bot();
    Game::new(draft.check().unwrap()).start("", at(0)).unwrap().0
}

#[test]
fn a_deadline_is_due_from_its_very_moment_and_a_bot_never_misses_one() {
    let refused = timed().time_out(Time::from_nanos(9_999_999_999)).unwrap_err();
    assert_eq!((refused.to_string(), at(10).nanos()), ("no deadline has passed".into(), 10_000_000_000));
    assert_eq!((refused.why, refused.game.view().version()), (Reason::NotDue, 2));
    let mut game = refused.game;
    for (now, roller, next) in [(10, Roller::Timeout, 11), (50, Roller::Bot, 60)] {
        let Due::Roll(rolling) = game.time_out(at(now)).unwrap() else { panic!("no roll") };
        let moving = rolling.throw();
        assert_eq!(moving.faces(), [4]);
        let (Next::On(after), Event::Rolled(roll)) = moving.advance(at(now)) else { panic!("the game ended") };
        assert_eq!((roll.roller, after.view().deadline()), (roller, Some(at(next))));
        game = after;
    }
    let Due::Passed(Next::Over(finished), Event::Left { timed_out: true, .. }) = game.time_out(at(60)).unwrap() else {
        panic!("not removed")
    };
    assert_eq!((finished.reason(), finished.view().winner().unwrap().id()), (EndReason::PlayersLeft, "bot"));
}

#[test]
fn no_debug_output_shows_a_secret() {
    let mut draft = SetupDraft::new(Options::seeded("hush"));
    draft.course =
        Course::new(Board::classic(), Dice::default().scripted(&[6, 5, 6, 5]).unwrap(), Default::default()).unwrap();
    let mut grid = snake::SetupDraft::new(Options::seeded("hush"));
    grid.food = Some(vec![snake::Cell::default(), snake::Cell { row: 17, col: 19 }]);
    let shown = format!("{:?} {:?}", Game::new(draft.check().unwrap()), snake::Game::new(grid.check().unwrap()));
    assert!(shown.contains("max_moves") && !["hush", "6, 5, 6", "row: 17"].iter().any(|secret| shown.contains(secret)));
}

#[test]
fn a_chain_through_the_whole_of_the_largest_board_is_one_roll() {
    let (mut draft, mut rules) = (SetupDraft::new(Options::seeded("")), RulesDraft::default());
    rules.chain_jumps = true;
    let board = Board::new(100, 100, [], (1..10_000).map(|cell| (cell, cell + 1))).unwrap();
    draft.course = Course::new(board, Dice::default().scripted(&[1]).unwrap(), rules.check().unwrap()).unwrap();
    let game = Game::new(draft.check().unwrap()).start("", at(0)).unwrap().0;
    let (Next::Over(_), Event::Rolled(roll)) = game.roll(None).unwrap().throw().advance(at(0)) else {
        panic!("no win")
    };
    assert_eq!(roll.jumps.len(), 9999);
}

//! Each limit takes its last value and refuses the next, by the field's name.

use std::time::Duration;

use serde_json::{Value, json};
use snakepit::engine::ladders::{Board, Dice, Player, RulesDraft, SetupDraft, SetupError};
use snakepit::engine::snake::{self, Path};
use snakepit::engine::{Invalid, Options};

use crate::specs::setup;

/// The fields that were refused; none if it was accepted.
fn refused<T>(checked: Result<T, impl Into<SetupError>>) -> String {
    match checked.map_err(Into::into) {
        Ok(_) => String::new(),
        Err(SetupError::Invalid(invalid)) => {
            invalid.problems().iter().map(|problem| &*problem.field).collect::<Vec<_>>().join(" ")
        }
        Err(other) => other.to_string(),
    }
}

#[test]
fn a_board_has_two_cells_or_more_and_each_jump_leads_its_own_way() {
    type Jumps = &'static [(u32, u32)];
    let cases: [(u32, u32, Jumps, Jumps, &str); 11] = [
        (100, 100, &[(9999, 1)], &[(1, 10_000)], ""),
        (2, 1, &[], &[], ""),
        (1, 1, &[], &[], "width"),
        (0, 101, &[], &[], "width height"),
        (3, 3, &[(9, 1)], &[], "snakes[0].head"),
        (3, 3, &[(10, 1), (5, 0)], &[], "snakes[0].head snakes[1].tail"),
        (3, 3, &[(5, 6)], &[], "snakes[0].tail"),
        (3, 3, &[(5, 5)], &[], "snakes[0].tail"),
        (3, 3, &[], &[(5, 4), (6, 6)], "ladders[0].top ladders[1].top"),
        (3, 3, &[], &[(0, 10)], "ladders[0].bottom ladders[0].top"),
        (3, 3, &[(5, 1)], &[(5, 9)], "ladders[0].bottom"),
    ];
    for (width, height, snakes, ladders, fields) in cases {
        assert_eq!(
            refused(Board::new(width, height, snakes.to_vec(), ladders.to_vec())),
            fields,
            "{snakes:?} {ladders:?}"
        );
    }
    let board = Board::new(3, 2, [(5, 1)], [(1, 4), (2, 6)]).unwrap().without_jump_from(1);
    assert_eq!((board.width(), board.height(), board.snakes().len()), (3, 2, 1));
    assert_eq!(board, Board::new(3, 2, [(5, 1)], [(2, 6)]).unwrap());
}

#[test]
fn dice_and_their_weights_and_script() {
    for (count, sides, fields) in [(1, 2, ""), (8, 100, ""), (0, 1, "sides count"), (9, 101, "sides count")] {
        assert_eq!(refused(Dice::new(count, sides)), fields);
    }
    let coin = || Dice::new(1, 2).unwrap();
    for (weights, fields) in [
        (&[1e9, 0.0][..], ""),
        (&[1.0, 999_999.0], ""),
        (&[1e-290, 0.0], ""),
        (&[1.0, 1e6], "weights[0]"),
        (&[2.0, 4e6], "weights[0]"),
        (&[1.0, 1.1e9], "weights[1]"),
        (&[f64::NAN, -1.0], "weights[0] weights[1] weights"),
        (&[0.0, 1e-300], "weights"),
        (&[1.0], "weights"),
    ] {
        assert_eq!(refused(coin().weighted(weights)), fields, "{weights:?}");
    }
    assert_eq!(refused(coin().scripted(&[2; 100_000])), "");
    assert_eq!(refused(coin().scripted(&[2; 100_001])), "script");
    assert_eq!(refused(coin().scripted(&[0, 1, 3])), "script[0] script[2]");
}

#[test]
fn rules_by_themselves() {
    const DAY: Duration = Duration::from_secs(24 * 3600);
    const TICK: Duration = Duration::from_nanos(1);
    type Change = fn(&mut RulesDraft);
    let cases: [(Change, &str); 10] = [
        (|rules| (rules.start_cell, rules.max_streak, rules.max_missed_turns) = (1, 16, 1000), ""),
        (|rules| (rules.start_cell, rules.max_streak) = (2, 17), "start_cell max_streak"),
        (|rules| rules.max_missed_turns = 1001, "max_missed_turns"),
        (|rules| (rules.turn_timeout, rules.bot_delay) = (Some(30 * DAY), DAY / 24), ""),
        (
            |rules| (rules.turn_timeout, rules.bot_delay) = (Some(30 * DAY + TICK), DAY / 24 + TICK),
            "turn_timeout bot_delay",
        ),
        (|rules| rules.turn_timeout = Some(Duration::from_millis(10) - TICK), "turn_timeout"),
        (|rules| rules.enter_on = (1..=800).collect(), ""),
        (|rules| rules.enter_on = (1..=801).collect(), "enter_on"),
        (|rules| rules.enter_on = vec![0, 801], "enter_on[0] enter_on[1]"),
        (|rules| rules.extra_turn_on = vec![6, 5, 6], "extra_turn_on[2]"),
    ];
    for (change, fields) in cases {
        let mut rules = RulesDraft::default();
        change(&mut rules);
        assert_eq!(refused(rules.check()), fields);
    }
}

#[test]
fn the_parts_of_a_game_must_fit_each_other() {
    let seated = |count: u32| json!({"players": (0..count).map(|id| json!({"id": id.to_string()})).collect::<Value>()});
    for (ladders, fields) in [
        (json!({"dice": {"count": 3}, "rules": {"enter_on": [18]}}), ""),
        (json!({"dice": {"count": 3}, "rules": {"extra_turn_on": [19]}}), "rules.extra_turn_on[0]"),
        (
            json!({"board": {"width": 3, "ladders": [{"bottom": 1, "top": 5}]}, "rules": {"start_cell": 1}}),
            "board.ladders[0].bottom",
        ),
        (seated(64), ""),
        (seated(65), "ladders.players"),
        (seated(0), "ladders.players"),
        (json!({"lobby": true}), ""),
        (json!({"players": [{"id": "a"}, {"id": "b"}, {"id": "a"}]}), "ladders.players[2].id"),
    ] {
        assert_eq!(refused(setup(&json!({"ladders": ladders}))), fields, "{ladders}");
    }
    for (dice, fields) in
        [(json!({}), ""), (json!({"weights": [1, 1], "script": [1]}), "ladders.dice.weights ladders.dice.script")]
    {
        assert_eq!(refused(setup(&json!({"ladders": {"dice": dice}, "ranked": true}))), fields);
    }
    for (max_moves, seed, fields) in [(1_000_000, 1024, ""), (1_000_001, 1025, "seed max_moves"), (0, 0, "max_moves")] {
        let mut options = Options::seeded("x".repeat(seed));
        options.max_moves = max_moves;
        assert_eq!(refused(SetupDraft::new(options.clone()).check()), fields);
        assert_eq!(refused(snake::SetupDraft::new(options).check()), fields);
    }
}

#[test]
fn a_board_is_refused_only_for_a_cell_that_can_be_reached_and_never_left() {
    let unwinnable = |ladders: Value| match setup(&json!({"ladders": ladders})) {
        Err(SetupError::Unwinnable(cell)) => Some(cell),
        accepted => accepted.map(|_| None).unwrap(),
    };
    let board = |width: u32| json!({"width": width, "height": 1});
    assert_eq!(unwinnable(json!({"board": board(8), "dice": {"weights": [0, 1]}})), None);
    assert_eq!(unwinnable(json!({"board": board(9), "dice": {"weights": [0, 1]}})), Some(8));
    // Two such dice total 6, and one is thrown only on the cell before the goal.
    assert_eq!(unwinnable(json!({"board": board(12), "dice": {"count": 2, "weights": [0, 0, 1]}})), None);
    assert_eq!(unwinnable(json!({"board": board(9), "dice": {"count": 2, "weights": [0, 0, 1]}})), Some(6));
    assert_eq!(unwinnable(json!({"board": board(7), "dice": {"count": 2, "weights": [1, 0]}})), None);
}

#[test]
fn a_grid_its_food_and_a_path() {
    let food = |row: u32, col: u32| json!({"cells": [{"row": row, "col": col}]});
    for (snake, fields) in [
        (json!({"width": 10_000}), ""),
        (json!({"width": 10_001, "height": 0}), "snake.width snake.height"),
        (json!({"width": 0, "height": 3, "food": food(9, 9)}), "snake.width"),
        (json!({"width": 1}), "snake.width"),
        (json!({"width": 1, "height": 2}), ""),
        (json!({"width": 1, "food": {}}), ""),
        (json!({"width": 3, "height": 2, "food": food(1, 2)}), ""),
        (json!({"width": 3, "height": 2, "food": food(2, 3)}), "snake.food.cells[0].row snake.food.cells[0].col"),
    ] {
        assert_eq!(refused(setup(&json!({"snake": snake}))), fields, "{snake}");
    }
    assert_eq!("uDlR".parse::<Path>().unwrap().to_string(), "UDLR");
    for (steps, fields) in [(0, "path"), (10_000, ""), (10_001, "path")] {
        assert_eq!(refused("R".repeat(steps).parse::<Path>()), fields);
    }
}

#[test]
fn a_message_names_the_cause_and_keeps_a_callers_text_harmless() {
    let message = |checked: Result<(), Invalid>| checked.unwrap_err().to_string();
    assert_eq!(refused(Player::new(&"é".repeat(64))), "");
    assert_eq!(message(Player::new(&"x".repeat(129)).map(drop)), "id: 129 bytes are too many; the limit is 128");
    assert_eq!(message(Player::new("").map(drop)), "id: required");
    assert_eq!(refused(Player::new("a").unwrap().named("a\tb")), "name");
    assert_eq!(
        message("RRx".parse::<Path>().map(drop)),
        "path: step 3 is 'x'; use U, D, L or R, or one word such as up"
    );
    assert_eq!(
        message(Dice::default().scripted(&[7, 8, 9]).map(drop)),
        "script[0]: 7 is not from 1 to 6; also check script[1], script[2]"
    );
    assert_eq!(Dice::default().scripted(&[7; 99]).unwrap_err().problems().len(), 10);
    let long = format!("\"{}", "x".repeat(100));
    let twice = setup(&json!({"ladders": {"players": [{"id": long}, {"id": long}]}})).unwrap_err();
    assert!(twice.to_string().ends_with(&format!(r#""\"{}..." is seated twice"#, "x".repeat(62))), "{twice}");
}

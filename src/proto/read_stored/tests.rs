use serde_json::{Value, json};

use super::setup;
use crate::analysis::{Budget, Race};
use crate::engine::ladders::Board;
use crate::engine::{AnyGame, Command, Time};
use crate::proto::event::Change;
use crate::proto::presets::Presets;
use crate::proto::read_spec::Draft;
use crate::proto::{self as pb, json, read_event, write_event, write_spec};

const NOW: Time = Time::from_nanos(0);
const LADDERS: &str = r#"{"ladders": {}}"#;
const SNAKE: &str = r#"{"snake": {"width": 2, "food": {}}}"#;

fn create(request: &str) -> AnyGame {
    let draft = Draft::read(&json::read(request).unwrap(), &Presets::default()).unwrap();
    AnyGame::new(draft.check().unwrap(), NOW)
}

/// The spec that is stored for `request`, with the fields of `changes` put in place of its own.
fn stored(request: &str, changes: &Value) -> pb::GameSpec {
    fn overlay(value: &mut Value, changes: &Value) {
        match changes.as_object() {
            Some(fields) => fields.iter().for_each(|(name, change)| overlay(&mut value[name], change)),
            None => *value = changes.clone(),
        }
    }
    let spec = write_spec::with_secrets(&create(request));
    let mut value = serde_json::from_str(&json::write(&spec, json::Zeros::Hidden).unwrap()).unwrap();
    overlay(&mut value, changes);
    json::read(&value.to_string()).unwrap()
}

fn ladders(changes: Value) -> pb::GameSpec {
    stored(LADDERS, &json!({"ladders": changes}))
}

fn snake(changes: Value) -> pb::GameSpec {
    stored(SNAKE, &json!({"snake": changes}))
}

fn load(spec: &pb::GameSpec) -> AnyGame {
    let created =
        write_event::event(&AnyGame::new(setup(spec).unwrap(), NOW), Change::Created(Default::default()), NOW);
    read_event::restore(setup(spec).unwrap(), &created).unwrap()
}

fn play_on(mut game: AnyGame) {
    let commands =
        [Command::Roll(None), Command::TimeOut, Command::Slither("RD".parse().unwrap()), Command::Undo(None)];
    for command in commands.iter().cycle().take(20) {
        game = game.apply(command, Time::from_nanos(i64::MAX)).0;
    }
    assert!(game.version() > 1);
    if let AnyGame::Ladders(game) = &game {
        // There may be no answer for such a game, but asking must not panic.
        drop(Race::of(game.view()).odds(&mut Budget::new(10_000_000)));
    }
}

#[test]
fn a_spec_that_a_new_game_may_not_have_loads_unchanged_and_plays_on() {
    let long = "n".repeat(200);
    let specs = [
        ladders(json!({"players": [{"id": long, "name": "a\tb"}, {"id": "b", "name": long}]})),
        ladders(json!({"rules": {"maxStreak": 40, "extraTurnOn": [6, 6, 900]}})),
        ladders(json!({"rules": {"turnTimeout": "0.005s", "botDelay": "7200s", "maxMissedTurns": 5000}})),
        ladders(json!({"rules": {"startCell": 4}})),
        ladders(json!({"dice": {"count": 255, "sides": 257}})),
        ladders(json!({"dice": {"sides": 1, "script": [0]}})),
        ladders(json!({"dice": {"sides": 2, "weights": [1e12, 1]}})),
        ladders(json!({"board": {"width": 255, "height": 257}})),
        ladders(json!({"board": {"snakes": [{"head": 100}, {"head": 5, "tail": 5}, {"tail": 3}]}})),
        stored(LADDERS, &json!({"seed": "s".repeat(2000), "maxMoves": 2_000_000})),
        snake(json!({"width": 65_535, "height": 65_535, "food": null, "playerId": long})),
        snake(json!({"food": {"cells": [{"row": 9}]}})),
    ];
    for spec in specs {
        assert!(!Draft::read(&spec, &Presets::default()).is_ok_and(|draft| draft.check().is_ok()), "{spec:?}");
        let game = load(&spec);
        assert_eq!(write_spec::with_secrets(&game), spec);
        play_on(game);
    }
}

#[test]
fn a_spec_that_the_engine_cannot_run_does_not_load() {
    let specs = [
        pb::GameSpec::default(),
        ladders(json!({"players": []})),
        ladders(json!({"players": vec![json!({"id": "a"}); 65]})),
        ladders(json!({"board": {"width": 0, "snakes": [], "ladders": []}})),
        ladders(json!({"board": {"width": 256, "height": 256}})),
        ladders(json!({"board": {"width": i32::MAX, "height": i32::MAX}})),
        ladders(json!({"board": {"snakes": [{"head": 101, "tail": 1}]}})),
        ladders(json!({"board": {"ladders": [{"bottom": 1, "top": 101}]}})),
        ladders(json!({"dice": {"sides": 0}})),
        ladders(json!({"dice": {"count": 0}})),
        ladders(json!({"dice": {"count": 256}})),
        ladders(json!({"dice": {"sides": 65_536}})),
        ladders(json!({"dice": {"script": [7]}})),
        ladders(json!({"dice": {"weights": [1]}})),
        ladders(json!({"dice": {"sides": 2, "weights": [0, 0]}})),
        ladders(json!({"dice": {"sides": 2, "weights": [2, -1]}})),
        ladders(json!({"dice": {"sides": 2, "weights": [1, "NaN"]}})),
        ladders(json!({"rules": {"startCell": 100}})),
        ladders(json!({"rules": {"maxStreak": -1}})),
        snake(json!({"width": 0})),
        snake(json!({"height": 65_536})),
    ];
    for spec in specs {
        assert!(setup(&spec).is_err(), "{spec:?}");
    }
}

#[test]
fn a_loaded_game_shares_its_preset_board() {
    let AnyGame::Ladders(game) = load(&ladders(json!({}))) else { panic!("not Snakes & Ladders") };
    assert!(std::ptr::eq(game.view().course().board().snakes(), Board::classic().snakes()));
}

#[test]
fn a_join_with_too_long_a_name_replays() {
    let game = create(LADDERS);
    let player = pb::Player { id: "i".repeat(200), name: "n".repeat(200), bot: true };
    let event = write_event::event(&game, Change::Joined(pb::Joined { player: Some(player.clone()) }), NOW);
    let AnyGame::Ladders(game) = read_event::replay(game, &event).unwrap() else { panic!("not Snakes & Ladders") };
    assert_eq!(write_spec::player(game.view().tokens().last().unwrap().player), player);
}

#[test]
fn a_move_with_too_long_a_path_replays() {
    let game = create(SNAKE);
    let heads = [pb::Cell { row: 0, col: 0 }, pb::Cell { row: 0, col: 1 }].repeat(10_000);
    let event = write_event::event(
        &game,
        Change::SnakeMoved(pb::SnakeMoved { path: "RL".repeat(10_000), heads, timed_out: false }),
        NOW,
    );
    let AnyGame::Snake(game) = read_event::replay(game, &event).unwrap() else { panic!("not Snake") };
    assert_eq!(game.view().move_count(), 20_000);
}

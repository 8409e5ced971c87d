//! Games played by a separate implementation of the rules. `tests/service` plays them through the server too.

use serde_json::{Value, json};
use snakepit::engine::ladders::{Player, SetupError};
use snakepit::engine::snake::Cell;
use snakepit::engine::{AnyGame, Event, Reason, Time};

use crate::specs::{command, setup, text};

/// A variant's name as protobuf spells it.
fn constant(prefix: &str, variant: impl std::fmt::Debug) -> String {
    let spell =
        |letter: char| if letter.is_uppercase() { format!("_{letter}") } else { letter.to_uppercase().collect() };
    prefix.to_owned()
        + &format!("{variant:?}").chars().take_while(char::is_ascii_alphabetic).map(spell).collect::<String>()
}

fn refusal(why: &Reason) -> String {
    match why {
        Reason::WrongKind => "WRONG_GAME_KIND".into(),
        Reason::NotStarted | Reason::AlreadyStarted | Reason::Paused | Reason::NotPaused | Reason::Finished => {
            constant("GAME", why)
        }
        _ => constant("", why)[1..].into(),
    }
}

fn cell(Cell { row, col }: Cell) -> Value {
    json!({"row": row, "col": col})
}

fn state(game: &AnyGame) -> Value {
    let (phase, end_reason) =
        (constant("PHASE", game.phase()), game.end_reason().map(|why| constant("END_REASON", why)));
    let mut state = json!({"version": game.version(), "phase": phase, "end_reason": end_reason});
    if let AnyGame::Ladders(game) = game {
        let view = game.view();
        let players = view.tokens().map(|token| {
            json!({"id": token.player.id(), "name": token.player.name(), "bot": token.player.is_bot(),
                   "seat": token.seat, "cell": token.cell, "rank": token.rank, "left": token.left})
        });
        state["ladders"] = json!({
            "players": players.collect::<Value>(), "current_player_id": view.current_player().map(Player::id),
            "streak": view.streak(), "winner_id": view.winner().map(Player::id), "move_count": view.move_count(),
        });
    } else if let AnyGame::Snake(game) = game {
        let view = game.view();
        state["snake"] = json!({"head": cell(view.head()), "length": view.body().len(), "score": view.score(),
                                "food": view.food().map(cell), "move_count": view.move_count()});
    }
    state
}

fn change(event: Event) -> (&'static str, Value) {
    let cells = |cells: Vec<Cell>| cells.into_iter().map(cell).collect::<Value>();
    match event {
        Event::Joined(player) => {
            ("joined", json!({"player": {"id": player.id(), "name": player.name(), "bot": player.is_bot()}}))
        }
        Event::Left { player, timed_out, .. } => ("left", json!({"player_id": *player, "timed_out": timed_out})),
        Event::Started { entropy, .. } => ("started", json!({"entropy": entropy})),
        Event::Paused => ("paused", json!({})),
        Event::Resumed => ("resumed", json!({})),
        Event::Rolled(roll) => {
            let jumps: Value =
                roll.jumps.iter().map(|jump| json!({"from_cell": jump.from, "to_cell": jump.to})).collect();
            let rolled = json!({
                "player_id": *roll.player, "roller": constant("ROLLER", roll.roller), "faces": roll.faces,
                "total": roll.total(), "outcome": constant("ROLL_OUTCOME", roll.outcome), "from_cell": roll.from,
                "landed_cell": roll.landed, "jumps": jumps, "to_cell": roll.to, "extra_turn": roll.extra_turn,
                "captured_player_ids": roll.captured.iter().map(|id| &**id).collect::<Value>(),
            });
            ("rolled", rolled)
        }
        Event::SnakeMoved(moved) => {
            ("snake_moved", json!({"path": moved.path.to_string(), "heads": cells(moved.heads)}))
        }
        Event::Undone { move_version, restored_tail, .. } => {
            ("undone", json!({"move_version": move_version, "restored_tail": cells(restored_tail)}))
        }
        other => panic!("no call makes {other:?}"),
    }
}

fn without_zeros(value: Value) -> Value {
    let zeros = [json!(null), json!(0), json!(false), json!(""), json!([])];
    match value {
        Value::Array(items) => items.into_iter().map(without_zeros).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .filter(|(_, value)| !zeros.contains(value))
            .map(|(key, value)| (key, without_zeros(value)))
            .collect(),
        plain => plain,
    }
}

#[test]
fn every_transcript_plays_as_recorded() {
    for (line, case) in (1..).zip(include_str!("../data/games.jsonl").lines()) {
        let mut case: Value = serde_json::from_str(case).unwrap();
        let mut game = match setup(&case["spec"]) {
            Ok(setup) => AnyGame::new(setup, Time::default()),
            Err(error) => {
                let reason =
                    if matches!(error, SetupError::Unwinnable(_)) { "BOARD_UNWINNABLE" } else { "INVALID_FIELD" };
                assert_eq!(reason, case["refused"], "line {line}");
                continue;
            }
        };
        case["created"]["created"].take();
        assert_eq!(without_zeros(state(&game)), without_zeros(case["created"].take()), "line {line}");
        for step in case["steps"].as_array().unwrap() {
            let (mut shown, result) =
                (state(&game), game.apply(&command(text(&step["call"]), &step["request"]), Time::default()));
            game = result.0;
            match result.1.map(change) {
                Ok((name, change)) => {
                    shown = state(&game);
                    shown[name] = change;
                    assert_eq!(without_zeros(shown), step["event"], "line {line}");
                }
                Err(why) => {
                    assert_eq!((refusal(&why), state(&game)), (text(&step["refused"]).into(), shown), "line {line}")
                }
            }
        }
    }
}

//! Random games, from fixed seeds, held to what must be true of every game.

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::harness::*;
use crate::saves::header;

on_both_stores!(random_games_keep_every_invariant);

const GAMES: u64 = 60;
const CALLS: usize = 50;

fn ladders_spec(random: &mut Random) -> Value {
    let (side, count) = (random.random_range(3..=5), random.random_range(1..=2));
    let (mut snakes, mut ladders) = (Vec::new(), Vec::new());
    for from in 2..side * side {
        let to = random.random_range(1..=side * side);
        match random.random_bool(0.2) {
            true if to < from => snakes.push(json!({"head": from, "tail": to})),
            true if to > from => ladders.push(json!({"bottom": from, "top": to})),
            _ => {}
        }
    }
    let mut some = |totals: &[u32]| totals.iter().filter(|_| random.random_bool(0.3)).copied().collect::<Vec<_>>();
    let (enter_on, extra_turn_on) = (some(&[2, 3]), some(&[2, 3, 4]));
    let rules = json!({
        "overshoot": random.random_range(0..=4), "chainJumps": random.random::<bool>(), "startCell": random.random_range(0..=1),
        "enterOn": enter_on, "extraTurnOn": extra_turn_on, "extraTurnOnDoubles": random.random::<bool>(),
        "maxStreak": random.random_range(0..=2), "streakPenalty": random.random_range(0..=3),
        "capture": random.random::<bool>(), "extraTurnOnCapture": random.random::<bool>(),
        "playUntilAllFinish": random.random::<bool>(), "randomFirstPlayer": random.random::<bool>(),
    });
    let weights = if random.random() { json!([]) } else { json!([1, 2, 1, 0.5]) };
    let dice = json!({"sides": 4, "count": count, "weights": weights, "script": [2, 4, 4]});
    let players = json!([{"id": "a"}, {"id": "b"}, {"id": "c"}]);
    json!({"board": {"width": side, "snakes": snakes, "ladders": ladders}, "dice": dice, "rules": rules, "players": players})
}

fn random_call(random: &mut Random, snake: bool) -> (&'static str, Value) {
    let player = *["a", "b", "c", "d", "e"].choose(random).unwrap();
    let path: String =
        (0..random.random_range(1..5)).map(|_| *['R', 'D', 'R', 'D', 'L', 'U'].choose(random).unwrap()).collect();
    match random.random_range(0..41) {
        0 => ("JoinGame", json!({"player": {"id": player}})),
        1 => ("LeaveGame", json!({"playerId": player})),
        2 => ("PauseGame", json!({})),
        3..=6 => ("ResumeGame", json!({})),
        7..=9 => ("StartGame", json!({"entropy": path})),
        10..=19 => ("Undo", json!({})),
        20 => ("Roll", json!({"playerId": player})),
        21 if random.random_bool(0.3) => ("CancelGame", json!({"reason": path})),
        22..=24 if snake => {
            ("SnakeMove", json!({"path": "down", "playerId": if random.random() { "p1" } else { player }}))
        }
        _ if snake => ("SnakeMove", json!({"path": path})),
        _ => ("Roll", json!({})),
    }
}

/// What a watcher that knows no rules makes of an event.
fn follow(game: &mut Game, event: &Event) {
    (game.version, game.phase, game.end_reason, game.update_time) =
        (event.version, event.phase, event.end_reason, event.time);
    game.idle_deadline = event.idle_deadline;
    assert_eq!(event.metadata, game.spec.as_ref().unwrap().metadata);
    let body = &mut game.snake_body;
    game.state = Some(match event.state.clone().unwrap() {
        State::Ladders(state) => game::State::Ladders(state),
        State::Snake(state) => {
            match &event.change {
                Some(Change::SnakeMoved(moved)) => {
                    *body = moved.heads.iter().chain(&*body).take(state.length as usize).copied().collect()
                }
                Some(Change::Undone(undone)) => {
                    body.extend(&undone.restored_tail);
                    body.drain(..body.len() - state.length as usize);
                }
                _ => {}
            }
            game::State::Snake(state)
        }
        other => panic!("another kind of game: {other:?}"),
    });
}

/// All that an undo or an import leaves as it was.
fn without_deadlines(state: Option<State>) -> Option<State> {
    state.map(|state| match state {
        State::Ladders(state) => State::Ladders(LaddersState { start_deadline: None, ..state }),
        State::Snake(state) => State::Snake(SnakeState { step_deadline: None, ..state }),
        other => other,
    })
}

/// Plays one game, and returns it at each of its versions.
async fn play(node: &Node, id: &str, seed: u64) -> Vec<Game> {
    let (mut random, snake) = (Random::seed_from_u64(seed), seed.is_multiple_of(3));
    let mut spec =
        json!({"seed": id, "redrawAfterUndo": random.random::<bool>(), "maxMoves": random.random_range(15..60)});
    // No clock runs out within the test.
    let mut sometimes = |value: Value| if random.random() { value } else { Value::Null };
    spec["idleTimeout"] = sometimes("3600s".into());
    spec["metadata"] = sometimes(json!({"seed": id}));
    let tick = sometimes("3600s".into());
    let auto_start = sometimes(json!({"seats": 4, "wait": "3600s"}));
    if snake {
        spec["snake"] =
            json!({"width": random.random_range(2..=4), "height": random.random_range(2..=3), "tick": tick});
    } else {
        spec["ladders"] = ladders_spec(&mut random);
        spec["ladders"]["lobby"] = random.random::<bool>().into();
        spec["ladders"]["autoStart"] = auto_start;
    }
    let Ok(created) = node.try_create(json!({"gameId": id, "spec": spec})).await else { return Vec::new() };
    let mut seen = vec![created];
    let mut events = node.history(id).await;
    for _ in 0..CALLS {
        let (method, request) = random_call(&mut random, snake);
        let (mut expected, answer) = (seen.last().unwrap().clone(), node.call(method, id, request).await);
        if let Ok(event) = &answer {
            follow(&mut expected, event);
            if let Some(Change::Undone(undone)) = &event.change {
                let before = &events[undone.move_version as usize - 2];
                assert_eq!(
                    without_deadlines(event.state.clone()),
                    without_deadlines(before.state.clone()),
                    "an undo is exact"
                );
                assert_eq!(expected.snake_body, seen[undone.move_version as usize - 2].snake_body);
            }
            seen.push(expected.clone());
            events = node.history(id).await;
            // A join that fills the lobby is followed by the start.
            for sequel in &events[seen.len()..] {
                assert_eq!((kind_of(event), kind_of(sequel)), ("joined".into(), "started".into()));
                follow(&mut expected, sequel);
                seen.push(expected.clone());
            }
        }
        assert_eq!(node.get(id).await, expected, "events rebuild the game, and a refusal changes nothing");
    }
    seen
}

async fn random_games_keep_every_invariant(store: Store) {
    let node = store.serve().await;
    let ids: Vec<String> = (0..GAMES).map(|seed| format!("seed-{seed}")).collect();
    let played = futures_util::future::join_all((0..GAMES).map(|seed| play(&node, &ids[seed as usize], seed))).await;
    assert!(played.iter().map(Vec::len).sum::<usize>() > 1000);
    node.kill().await;

    let node = store.serve().await;
    let check = async |(id, seen): (&String, &Vec<Game>)| {
        for game in seen {
            assert_eq!(&node.get_at(id, Some(game.version)).await.unwrap(), game, "a reload equals the live game");
        }
        // An import plays the game again by the rules, so it also holds what no snapshot shows, such as the dice to come.
        let mut save = node.export(id).await.unwrap();
        header(&mut save).game_id = String::new();
        let twin = node.import(save).await.unwrap().game_id;
        let mut random = Random::seed_from_u64(0);
        for _ in 0..20 {
            let (method, request) = random_call(&mut random, !seen[0].snake_body.is_empty());
            let state = async |id| {
                node.call(method, id, request.clone())
                    .await
                    .map(|event| without_deadlines(event.state))
                    .map_err(|status| status.code())
            };
            assert_eq!(state(id).await, state(&twin).await, "{id} plays on as it would have");
        }
    };
    futures_util::future::join_all(ids.iter().zip(&played).filter(|(_, seen)| !seen.is_empty()).map(check)).await;
}

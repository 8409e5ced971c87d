//! Games played by a separate implementation of the rules, and the published draws.

use crate::harness::*;

on_both_stores!(every_transcript_plays_as_recorded, the_draws_match_the_published_vectors);

/// Clears what differs from run to run, and puts a board's jumps in order.
fn comparable(event: Event) -> Event {
    let Event { version, phase, end_reason, mut state, mut change, .. } = event;
    if let Some(State::Ladders(state)) = &mut state {
        state.turn_deadline = None;
    }
    if let Some(State::Snake(state)) = &mut state {
        state.player_id.clear();
    }
    if let Some(Change::Created(Created { spec: Some(GameSpec { kind: Some(game_spec::Kind::Ladders(spec)), .. }) })) =
        &mut change
        && let Some(ladders_spec::Layout::Board(board)) = &mut spec.layout
    {
        board.snakes.sort_by_key(|snake| snake.head);
        board.ladders.sort_by_key(|ladder| ladder.bottom);
    }
    Event { version, phase, end_reason, state, change, ..Event::default() }
}

async fn every_transcript_plays_as_recorded(store: Store) {
    let node = store.serve().await;
    for (number, line) in include_str!("../data/games.jsonl").lines().enumerate() {
        let (case, id): (Value, _) = (serde_json::from_str(line).unwrap(), format!("line-{}", number + 1));
        let created = node.try_create(json!({"gameId": id, "spec": case["spec"]})).await;
        if let Some(refused) = case["refused"].as_str() {
            assert_eq!(reason(created), refused, "{id}");
            continue;
        }
        created.unwrap();
        assert_eq!(comparable(node.history(&id).await.remove(0)), comparable(message(case["created"].clone())), "{id}");
        for step in case["steps"].as_array().unwrap() {
            let answer = node.call(step["call"].as_str().unwrap(), &id, step["request"].clone()).await;
            match step["refused"].as_str() {
                Some(refused) => assert_eq!(reason(answer), refused, "{id}: {step}"),
                None => assert_eq!(comparable(answer.unwrap()), comparable(message(step["event"].clone())), "{id}"),
            }
        }
    }
}

async fn the_draws_match_the_published_vectors(store: Store) {
    let node = store.serve().await;
    let faces = async |id: &str, dice: Value, entropy: &str, rolls: usize| {
        let spec = json!({"board": {"width": 50}, "dice": dice, "lobby": true, "players": [{"id": "a"}, {"id": "b"}]});
        node.create(id, json!({"ladders": spec, "seed": "abc"})).await;
        node.call("StartGame", id, json!({"entropy": entropy})).await.unwrap();
        let mut seats = [Vec::new(), Vec::new()];
        for turn in 0..2 * rolls {
            seats[turn % 2].extend(&rolled(&node.just("Roll", id).await).faces);
        }
        seats as [Vec<i32>; 2]
    };
    assert_eq!(faces("one", json!({}), "", 5).await, [[4, 4, 1, 4, 3], [4, 1, 1, 3, 5]]);
    assert_eq!(faces("two", json!({"count": 2}), "xyz", 3).await[0], [6, 5, 6, 4, 5, 2]);
    assert_eq!(faces("weighted", json!({"weights": [1, 1, 1, 1, 1, 5]}), "", 5).await[0], [5, 6, 6, 2, 6]);

    let players = json!([{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}]);
    node.create("first", json!({"ladders": {"players": players, "rules": {"randomFirstPlayer": true}}, "seed": "abc"}))
        .await;
    assert_eq!(ladders(&node.history("first").await[0]).current_player_id, "d");

    let snake = node.create("food", json!({"snake": {}, "seed": "abc"})).await;
    assert!(matches!(snake.state, Some(game::State::Snake(SnakeState { food: Some(Cell { row: 4, col: 5 }), .. }))));
}

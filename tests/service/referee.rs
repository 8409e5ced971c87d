//! Walking away never pays, and FindGame holds nobody. `tests/engine/referee.rs` tries the rules themselves.

use crate::harness::*;

on_both_stores!(
    whoever_walks_away_loses_even_across_a_restart,
    leaving_before_the_first_roll_costs_nothing,
    a_lobbys_wait_outlasts_the_idle_timeout,
    a_daily_challenge_counts_and_shows_no_seed,
    specs_that_play_alike_meet_and_get_a_timer,
    a_repeated_search_finds_the_game_that_it_first_found,
);

fn table(seats: u32) -> Value {
    json!({"ranked": true, "ladders": {"auto_start": {"seats": seats}}})
}

async fn standings(node: &Node, kind: &str) -> Vec<(String, i32, i32)> {
    let board = node.leaderboard(json!({"kind": kind})).await.unwrap().standings;
    board.into_iter().map(|row| (row.player_id, row.game_count, row.win_count)).collect()
}

async fn search(node: &Client, spec: &Value, player: &str, request_id: &str) -> Game {
    let request = message::<FindGameRequest>(json!({"spec": spec, "player": {"id": player}, "requestId": request_id}));
    node.games().find_game(request).await.unwrap().into_inner().game.unwrap()
}

async fn whoever_walks_away_loses_even_across_a_restart(store: Store) {
    let node = store.serve().await;
    let rules = json!({"turnTimeout": "0.7s", "timeoutAction": "TIMEOUT_ACTION_SKIP", "botDelay": "0s"});
    let players = json!([{"id": "ann"}, {"id": "bot", "bot": true}]);
    node.create("dice", json!({"ranked": true, "idleTimeout": "1s", "ladders": {"players": players, "rules": rules}}))
        .await;
    node.just("Roll", "dice").await;
    node.create("snake", json!({"ranked": true, "idleTimeout": "1s", "snake": {"playerId": "ann"}})).await;
    node.call("SnakeMove", "snake", json!({"path": "R"})).await.unwrap();
    node.kill().await;

    let node = store.serve_with(&["--grace", "0s"]).await;
    for id in ["dice", "snake"] {
        let last = node.whole_game(id).await.pop().unwrap();
        assert_eq!(last.change, Some(Change::Left(Left { player_id: "ann".into(), timed_out: true })));
        assert_eq!(last.end_reason(), EndReason::PlayersLeft);
        assert_eq!(node.duplicate(id, "").await.state, node.get(id).await.state);
    }
    for kind in ["GAME_KIND_LADDERS", "GAME_KIND_SNAKE"] {
        assert_eq!(standings(&node, kind).await, [("ann".into(), 1, 0)]);
    }
}

async fn leaving_before_the_first_roll_costs_nothing(store: Store) {
    let node = store.serve().await;
    let (other, _second) = store.beside(&node).await;
    node.find(&table(2), "ann").await.unwrap();
    let pair = other.find(&table(2), "bob").await.unwrap().game_id;
    let left = node.leave(&pair, "ann").await;
    assert_eq!((left.phase(), &*ladders(&left).winner_id), (Phase::Playing, ""));
    assert_eq!(other.get(&pair).await.end_reason(), EndReason::Abandoned);
    node.duplicate(&pair, "").await;

    let mut trio = String::new();
    for player in ["ann", "bob", "cy"] {
        trio = node.find(&table(3), player).await.unwrap().game_id;
    }
    node.leave(&trio, "ann").await;
    other.just("Roll", &trio).await;
    let end = node.leave(&trio, "bob").await;
    assert_eq!(Vec::from_iter(ladders(&end).players.iter().map(|player| player.rank)), [0, 2, 1]);
    assert_eq!(standings(&node, "GAME_KIND_LADDERS").await, [("cy".into(), 1, 1), ("bob".into(), 1, 0)]);
    assert_eq!(node.duplicate(&trio, "").await.state, node.get(&trio).await.state);

    let emptied = node.find(&table(2), "ann").await.unwrap().game_id;
    other.leave(&emptied, "ann").await;
    assert_eq!(node.get(&emptied).await.end_reason(), EndReason::Abandoned);
    assert_ne!(node.find(&table(2), "bob").await.unwrap().game_id, emptied);
}

async fn a_lobbys_wait_outlasts_the_idle_timeout(store: Store) {
    let node = store.serve().await;
    let auto_start = json!({"seats": 2, "wait": "0.5s", "fillWithBots": true});
    let lobby = node.find(&json!({"idleTimeout": "0.1s", "ladders": {"autoStart": auto_start}}), "ann").await.unwrap();
    assert_eq!(lobby.idle_deadline, None);
    assert_eq!(kinds(&node.whole_game(&lobby.game_id).await), ["created", "joined", "joined", "started", "cancelled"]);
}

async fn a_daily_challenge_counts_and_shows_no_seed(store: Store) {
    let node = store.serve().await;
    for player in ["ann", "bob"] {
        let game = node.create(player, json!({"ranked": true, "seed": "abc", "snake": {"playerId": player}})).await;
        assert_eq!(reason(node.export(player).await), "GAME_RANKED");
        let end = node.call("SnakeMove", player, json!({"path": "RRRRRDDDDLLLLLL"})).await.unwrap();
        assert_eq!((game.fairness, &end.fairness, snake(&end).score > 0), (None, &None, true));
    }
    node.kill().await;
    let node = store.serve().await;
    assert_eq!(node.get("ann").await.fairness, None);
    assert_eq!(standings(&node, "GAME_KIND_SNAKE").await.len(), 2);
    node.duplicate("ann", "").await;
}

async fn specs_that_play_alike_meet_and_get_a_timer(store: Store) {
    let node = store.serve().await;
    let spec = |rules: Value| json!({"ladders": {"autoStart": {"seats": 3}, "rules": rules}});
    let first = node.find(&spec(json!({"enterOn": [1, 6]})), "ann").await.unwrap();
    let Some(game_spec::Kind::Ladders(mut shown)) = first.spec.unwrap().kind else { panic!() };
    assert_eq!(shown.rules.as_ref().unwrap().turn_timeout.unwrap().seconds, 30);
    let second = node.find(&spec(json!({"enterOn": [6, 1], "turnTimeout": "30s"})), "bob").await.unwrap();

    let Some(ladders_spec::Layout::Board(board)) = &mut shown.layout else { panic!() };
    board.snakes.reverse();
    let spec = Some(GameSpec { kind: Some(game_spec::Kind::Ladders(shown)), ..Default::default() });
    let request = FindGameRequest { spec, player: Some(message(json!({"id": "cy"}))), ..Default::default() };
    let third = node.games().find_game(request).await.unwrap().into_inner().game.unwrap();
    assert_eq!([second.game_id, third.game_id], [&*first.game_id; 2]);
}

async fn a_repeated_search_finds_the_game_that_it_first_found(store: Store) {
    const ANN: &str = "ann-to-be-erased";
    let (node, spec) = (store.serve().await, table(2));
    let id = search(&node, &spec, ANN, "opens").await.game_id;
    search(&node, &spec, ANN, "is-in").await;
    search(&node, &spec, "bob", "opens").await;
    node.just("Roll", &id).await;
    node.leave(&id, ANN).await;
    node.terminate().await;

    let copy = Store::sqlite();
    snakepit(&["copy", &store.location, &copy.location]).await.output();
    for store in [&copy, &store] {
        let node = store.serve().await;
        for (player, request_id) in [(ANN, "opens"), (ANN, "is-in"), ("bob", "opens")] {
            assert_eq!(search(&node, &spec, player, request_id).await, node.get(&id).await);
        }
        assert!(node.history(&id).await.iter().all(|event| event.request_id.is_empty()));
        node.erase(ANN).await.unwrap();
        assert!(!store.backup_holds(ANN));
        assert_ne!(search(&node, &table(3), "bob", "opens").await.game_id, id);
        node.delete(&id).await.unwrap();
        assert_eq!(search(&node, &spec, "bob", "opens").await.phase(), Phase::Lobby);
    }
}

/// Release 2 made these under rules that have changed since. `endings.json` has what it said of each.
#[tokio::test]
async fn the_saves_of_release_2_keep_their_outcomes() {
    let folder = "tests/data/release-2-rules";
    let endings: Vec<Value> =
        serde_json::from_slice(&std::fs::read(format!("{folder}/endings.json")).unwrap()).unwrap();
    let node = Node::start(&["--store", "memory"]).await;
    assert_eq!(endings.len(), 6);
    for ending in endings {
        let game = crate::releases::recorded_game(&ending);
        let file = format!("{folder}/{}.jsonl", game.game_id);
        snakepit(&["verify", &file]).await.output();
        snakepit(&["import", &file, "--server", &node.address]).await.output();
        for imported in [node.get(&game.game_id).await, node.duplicate(&game.game_id, "").await] {
            assert_eq!((&imported.state, imported.end_reason), (&game.state, game.end_reason), "{}", game.game_id);
        }
    }
}

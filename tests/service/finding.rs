//! FindGame.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::join_all;

use crate::harness::*;

on_both_stores!(
    equal_specs_share_a_table_and_others_do_not,
    a_player_gets_their_game_back_for_as_long_as_they_are_in_it,
    a_lobby_that_is_gone_is_replaced,
    a_bots_seat_is_not_a_persons,
    a_large_board_fills_its_tables_too,
    a_crowd_fills_tables_and_nobody_sits_twice,
    a_copy_keeps_the_open_lobby_and_the_seats,
    what_cannot_be_found_is_refused,
);

fn table_of(seats: u32) -> Value {
    json!({"ladders": {"autoStart": {"seats": seats}}})
}

fn seated(game: &Game) -> Vec<&str> {
    let Some(game::State::Ladders(state)) = &game.state else { panic!("not ladders: {game:?}") };
    state.players.iter().map(|player| &*player.id).collect()
}

async fn all_games(node: &Node) -> Vec<GameSummary> {
    let mut games = Vec::new();
    let mut token = String::new();
    loop {
        let page = node.list(json!({"pageSize": 500, "pageToken": token})).await.unwrap();
        games.extend(page.games);
        token = page.next_page_token;
        if token.is_empty() {
            return games;
        }
    }
}

/// `answers` has the game that each player was told of.
async fn assert_full_tables(node: &Node, seats: usize, answers: BTreeMap<String, String>) {
    let games = all_games(node).await;
    assert!(games.iter().all(|game| game.player_ids.len() == seats && game.phase() == Phase::Playing));
    assert_eq!(games.len() * seats, answers.len());
    let stored = games.iter().flat_map(|game| game.player_ids.iter().map(|id| (id.clone(), game.game_id.clone())));
    assert!(BTreeMap::from_iter(stored) == answers);
}

async fn equal_specs_share_a_table_and_others_do_not(store: Store) {
    let node = store.serve().await;
    node.create("private", table_of(2)).await;
    let mut feed = node.feed(json!({})).await.unwrap();
    let lobby = node.find(&table_of(2), "ann").await.unwrap();
    assert_eq!((lobby.phase(), lobby.version, seated(&lobby)), (Phase::Lobby, 2, vec!["ann"]));
    assert_eq!(node.get(&lobby.game_id).await, lobby);

    let spelled_out = json!({"group": "default", "maxMoves": 100_000, "ladders": {
        "preset": "classic", "lobby": true, "dice": {"sides": 6}, "rules": {"botDelay": "0.5s"}, "autoStart": {"seats": 2},
    }});
    let game = node.find(&spelled_out, "bob").await.unwrap();
    assert_eq!((&game.game_uid, game.phase(), seated(&game)), (&lobby.game_uid, Phase::Playing, vec!["ann", "bob"]));
    assert_eq!(kinds(&feed.take(4).await), ["created", "joined", "joined", "started"]);

    let mut ids = BTreeSet::from([game.game_id]);
    for (field, value) in [("group", json!("cup")), ("metadata", json!({"stake": "5"})), ("ranked", json!(true))] {
        let mut spec = table_of(2);
        spec[field] = value;
        assert!(ids.insert(node.find(&spec, "ann").await.unwrap().game_id), "{field}");
    }
    let ranked = json!({"ladders": {"autoStart": {"seats": 2}}, "ranked": true, "group": "seeds"});
    let games = join_all(["a", "b", "c", "d"].map(|player| node.find(&ranked, player))).await;
    let commitments = BTreeSet::from_iter(games.into_iter().map(|game| game.unwrap().fairness.unwrap().commitment));
    assert_eq!(commitments.len(), 2, "each game has a seed of its own");
}

async fn a_player_gets_their_game_back_for_as_long_as_they_are_in_it(store: Store) {
    let node = store.serve().await;
    // Each player finishes with their first roll.
    let rules = json!({"overshoot": "OVERSHOOT_WIN", "playUntilAllFinish": true});
    let spec = json!({"ladders": {"board": {"width": 2, "height": 1}, "dice": {"count": 2}, "rules": rules, "autoStart": {"seats": 4}}});
    let id = node.find(&spec, "ann").await.unwrap().game_id;
    assert_eq!(node.find(&spec, "ann").await.unwrap().version, 2);
    for player in ["ann", "bob", "cy"] {
        assert_eq!(node.find(&spec, player).await.unwrap().game_id, id);
    }
    node.join(&id, "dee").await.unwrap();
    let next = node.find(&spec, "eve").await.unwrap().game_id;
    node.kill().await;

    let node = store.serve().await;
    let finds = async |player| node.find(&spec, player).await.unwrap().game_id;
    assert_eq!([finds("ann").await, finds("dee").await, finds("eve").await], [&*id, &id, &next]);
    node.just("Roll", &id).await;
    node.just("Undo", &id).await;
    assert_eq!(finds("ann").await, id, "her finish was undone");
    node.just("Roll", &id).await;
    assert_eq!(finds("ann").await, next, "she has finished");
    node.call("LeaveGame", &id, json!({"playerId": "bob"})).await.unwrap();
    assert_eq!([finds("bob").await, finds("cy").await], [&*next, &id]);
    node.just("CancelGame", &id).await;
    assert_eq!(finds("cy").await, next);
    assert_eq!(store.number("SELECT count(*) FROM seats", "SELECT count(*) FROM snakepit.seats").await, 4);
}

async fn a_lobby_that_is_gone_is_replaced(store: Store) {
    let node = store.serve().await;
    let mut ids = BTreeSet::new();
    let mut next_lobby = async || {
        let game = node.find(&table_of(3), "ann").await.unwrap();
        assert!(seated(&game) == ["ann"] && ids.insert(game.game_id.clone()));
        game.game_id
    };
    let id = next_lobby().await;
    node.duplicate(&id, "imported").await;
    node.delete(&id).await.unwrap();
    node.create(&id, table_of(3)).await;
    node.just("CancelGame", &next_lobby().await).await;
    let id = next_lobby().await;
    node.just("StartGame", &id).await;
    assert_ne!(node.find(&table_of(3), "bob").await.unwrap().game_id, id, "a game under way takes nobody");
}

async fn a_bots_seat_is_not_a_persons(store: Store) {
    let node = store.serve().await;
    let id = node.find(&table_of(3), "ann").await.unwrap().game_id;
    node.call("JoinGame", &id, json!({"player": {"id": "bot-1", "bot": true}})).await.unwrap();
    let spec = table_of(3);
    assert_eq!(reason(node.find(&spec, "bot-1").await), "PLAYER_EXISTS");
    assert_eq!(node.find(&spec, "bob").await.unwrap().game_id, id);
    assert_eq!(seated(&node.find(&spec, "bot-1").await.unwrap()), ["bot-1"]);
}

async fn a_large_board_fills_its_tables_too(store: Store) {
    let node = store.serve().await;
    let spec = json!({"ladders": {"board": {"width": 100}, "autoStart": {"seats": 3}}});
    let ask = async |number: usize| (number.to_string(), node.find(&spec, &number.to_string()).await.unwrap().game_id);
    assert_full_tables(&node, 3, join_all((0..30).map(ask)).await.into_iter().collect()).await;
}

async fn a_crowd_fills_tables_and_nobody_sits_twice(store: Store) {
    let node = store.serve().await;
    // Two spellings wait apart, and race as two nodes do.
    let specs = [table_of(3), json!({"ladders": {"autoStart": {"seats": 3}, "lobby": true}})];
    let ask_twice = async |number: usize| {
        let player = format!("player-{number}");
        let (first, second) = tokio::join!(node.find(&specs[0], &player), node.find(&specs[number % 2], &player));
        let game_id = first.unwrap().game_id;
        assert_eq!(second.unwrap().game_id, game_id);
        (player, game_id)
    };
    assert_full_tables(&node, 3, join_all((0..900).map(ask_twice)).await.into_iter().collect()).await;
}

async fn a_copy_keeps_the_open_lobby_and_the_seats(target: Store) {
    let source = Store::sqlite();
    let node = source.serve().await;
    let mut spec = table_of(2);
    spec["metadata"] = json!({"stake": "5"});
    let mut games = Vec::new();
    for player in ["ann", "bob", "cy", "dee", "eve"] {
        games.push(node.find(&spec, player).await.unwrap().game_id);
    }
    let cancelled = node.just("CancelGame", &games[2]).await;
    node.kill().await;
    snakepit(&["copy", &source.location, &target.location]).await.output();

    let node = target.serve().await;
    assert_eq!(node.find(&spec, "ann").await.unwrap().game_id, games[0]);
    assert_eq!(seated(&node.find(&spec, "cy").await.unwrap()), ["eve", "cy"]);
    assert_eq!(node.feed(json!({"fromStart": true, "resultsOnly": true})).await.unwrap().take(1).await, [cancelled]);
}

async fn what_cannot_be_found_is_refused(store: Store) {
    let node = store.serve().await;
    let with = |field: &str, value: Value| {
        let mut spec = table_of(2);
        spec["ladders"][field] = value;
        spec
    };
    for (spec, field) in [
        (json!({}), "spec.ladders"),
        (json!({"snake": {}}), "spec.ladders"),
        (classic(), "spec.ladders.auto_start"),
        (table_of(1), "spec.ladders.auto_start.seats"),
        (with("players", json!([{"id": "a"}])), "spec.ladders.players"),
        (with("dice", json!({"script": [1]})), "spec.ladders.dice.script"),
        (with("preset", json!("none")), "spec.ladders.preset"),
        (json!({"ladders": {"autoStart": {"seats": 2}}, "seed": "abc"}), "spec.seed"),
    ] {
        assert_eq!(bad_fields(node.find(&spec, "ann").await), [field]);
    }
    assert_eq!(bad_fields(node.find(&table_of(2), "").await), ["player.id"]);
    let bot = message::<FindGameRequest>(json!({"spec": table_of(2), "player": {"id": "b", "bot": true}}));
    assert_eq!(bad_fields(node.games().find_game(bot).await), ["player.bot"]);
    assert_eq!(
        reason(node.find(&with("dice", json!({"weights": [0, 0, 0, 0, 0, 1]})), "ann").await),
        "BOARD_UNWINNABLE"
    );
    assert_eq!(all_games(&node).await, []);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn ten_thousand_players_are_each_seated_once_by_three_nodes_that_are_being_killed() {
    const PLAYERS: usize = 10_000;
    let store = Store::postgres().await;
    let mut nodes = join_all([(); 3].map(|()| store.serve())).await;
    let clients = RefCell::new(Vec::from_iter(nodes.iter().map(Node::connect)));
    let answered = Cell::new(0);
    let spec = table_of(4);
    let ask = async |number: usize| {
        let player = format!("player-{number}");
        let mut turn = number;
        let ask_the_next_node = async || {
            turn += 1;
            let client = clients.borrow()[turn % 3].clone();
            client.find(&spec, &player).await.ok()
        };
        let game = eventually(ask_the_next_node).await;
        answered.set(answered.get() + 1);
        (player, game.game_id)
    };
    let chaos = async {
        for sixths in 1..6 {
            until(async || answered.get() >= sixths * PLAYERS / 6).await;
            let next = store.serve().await;
            std::mem::replace(&mut nodes[sixths % 3], next).kill().await;
            clients.borrow_mut()[sixths % 3] = nodes[sixths % 3].connect();
        }
    };
    let (answers, ()) = tokio::join!(join_all((0..PLAYERS).map(ask)), chaos);
    assert_full_tables(&nodes[0], 4, answers.into_iter().collect()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_player_who_asks_every_node_at_once_gets_one_seat() {
    let store = Store::postgres().await;
    let nodes = join_all([(); 3].map(|()| store.serve())).await;
    let spec = table_of(3);
    let ask_everywhere = async |player: String| {
        let games = join_all(nodes.iter().map(|node| node.find(&spec, &player))).await;
        let mut ids = BTreeSet::from_iter(games.into_iter().map(|game| game.unwrap().game_id));
        assert_eq!(ids.len(), 1);
        (player, ids.pop_first().unwrap())
    };
    let mut answers = BTreeMap::new();
    for wave in 1..=24 {
        answers.extend(join_all((0..wave).map(|number| ask_everywhere(format!("{wave}-{number}")))).await);
    }
    assert_full_tables(&nodes[0], 3, answers).await;
}

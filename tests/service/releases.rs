//! What earlier releases wrote must open whole, and play on.

use std::collections::HashSet;
use std::mem::discriminant;

use crate::harness::*;

fn recorded(release: u8) -> Value {
    serde_json::from_slice(&std::fs::read(format!("tests/data/release-{release}/answers.json")).unwrap()).unwrap()
}

fn snake_player(game: &Game) -> String {
    match game.spec.as_ref().and_then(|spec| spec.kind.as_ref()) {
        Some(game_spec::Kind::Snake(spec)) => spec.player_id.clone(),
        _ => String::new(),
    }
}

/// A game as a release showed it, with the fields that have been added since.
pub fn recorded_game(shown: &Value) -> Game {
    let mut game: Game = message(shown.clone());
    let player = snake_player(&game);
    if let Some(game::State::Snake(state)) = &mut game.state {
        state.player_id = player;
    }
    game
}

/// `answers.json` holds what the release said of these games, and what it did next.
async fn finds_every_game_whole_and_plays_on(store: &Store, release: u8) -> Node {
    let (node, answers) = (store.serve().await, recorded(release));
    let games = answers["games"].as_array().unwrap();
    let listed = node.list(json!({})).await.unwrap().games;
    assert!(
        listed
            .iter()
            .map(|game| &*game.game_id)
            .eq(games.iter().rev().map(|game| game["game"]["gameId"].as_str().unwrap()))
    );
    match release {
        1 => has_the_leaderboards_of_release_1(&node, &answers).await,
        _ => has_the_standings_and_the_open_lobby(&node, &answers).await,
    }
    for answered in games {
        let game = recorded_game(&answered["game"]);
        let events: Vec<Event> = answered["events"].as_array().unwrap().iter().cloned().map(message).collect();
        assert_eq!(node.get_at(&game.game_id, Some(game.version)).await.unwrap(), game);
        // A deadline may have passed since, and added more.
        assert!(node.history(&game.game_id).await.starts_with(&events), "{}", game.game_id);
    }
    // Results come from before the upgrade and from after it, in one order.
    let mut results = node.feed(json!({"fromStart": true, "resultsOnly": true})).await.unwrap();
    let mut everything = node.feed(json!({"fromStart": true})).await.unwrap();
    node.create("new", one_roll()).await;
    let last = node.just("Roll", "new").await;
    let up_to_last = async |feed: &mut Feed| {
        let mut events = Vec::new();
        while !events.contains(&last) {
            events.extend(patiently(feed.batch()).await);
        }
        Vec::from_iter(events.into_iter().take_while(|event| *event != last))
    };
    let mut expected = up_to_last(&mut everything).await;
    expected.retain(|event| event.phase() == Phase::Finished);
    assert!(!expected.is_empty() && up_to_last(&mut results).await == expected);
    for repeat in answers["repeats"].as_array().unwrap() {
        let (method, mut request) = (repeat["call"].as_str().unwrap(), repeat["request"].clone());
        if method == "CreateGame" {
            assert_eq!(node.try_create(request).await.unwrap(), message(repeat["answer"].clone()));
        } else {
            let id = request["game_id"].take();
            assert_eq!(
                node.call(method, id.as_str().unwrap(), request).await.unwrap(),
                message(repeat["answer"].clone())
            );
        }
    }
    for next in answers["next"].as_array().unwrap() {
        let mut expected: Event = message(next["answer"].clone());
        if let Some(State::Snake(state)) = &mut expected.state {
            state.player_id = snake_player(&node.get(&expected.game_id).await);
        }
        let event =
            node.call(next["call"].as_str().unwrap(), &expected.game_id, next["request"].clone()).await.unwrap();
        assert_eq!((event.version, event.change, event.state), (expected.version, expected.change, expected.state));
    }
    node
}

/// Release 1 had no periods, names or `contested_count`.
async fn has_the_leaderboards_of_release_1(node: &Node, answers: &Value) {
    for (kind, leaders) in answers["leaderboards"].as_object().unwrap() {
        let mut board = node.leaderboard(json!({"group": "cup", "kind": kind})).await.unwrap();
        for standing in &mut board.standings {
            (standing.name, standing.contested_count) = Default::default();
        }
        assert_eq!(board, message(leaders.clone()));
    }
}

async fn has_the_standings_and_the_open_lobby(node: &Node, answers: &Value) {
    for board in answers["standings"].as_array().unwrap() {
        assert_eq!(node.leaderboard(board["request"].clone()).await.unwrap(), message(board["answer"].clone()));
    }
    let lobby = &answers["lobby"];
    for player in ["first", "second"] {
        assert_eq!(node.find(&lobby["request"]["spec"], player).await.unwrap().game_id, lobby["gameId"]);
    }
}

#[tokio::test]
async fn a_sqlite_store_of_release_1() {
    opens_a_sqlite_store(1).await;
}

#[tokio::test]
async fn a_sqlite_store_of_release_2() {
    opens_a_sqlite_store(2).await;
}

#[tokio::test]
async fn a_sqlite_store_of_release_3() {
    opens_a_sqlite_store(3).await;
}

async fn opens_a_sqlite_store(release: u8) {
    let store = Store::sqlite();
    store.restore_release(release).await;
    let (node, answers) = (finds_every_game_whole_and_plays_on(&store, release).await, recorded(release));
    assert_eq!(
        node.feed(json!({"cursor": answers["cursor"]})).await.unwrap().take(1).await[0],
        message(answers["deleted"].clone())
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_dump_of_release_1() {
    opens_a_postgres_dump(1).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_dump_of_release_2() {
    opens_a_postgres_dump(2).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_dump_of_release_3() {
    opens_a_postgres_dump(3).await;
}

async fn opens_a_postgres_dump(release: u8) {
    // A new cluster, whose transaction ids are below the dump's.
    let database = Database::start("", &[]);
    let store = database.store().await;
    store.restore_release(release).await;
    let node = finds_every_game_whole_and_plays_on(&store, release).await;
    let (mut feed, mut fed) = (node.feed(json!({"fromStart": true})).await.unwrap(), Vec::new());
    let history = node.history("paused").await;
    while fed.len() < history.len() {
        fed.extend(patiently(feed.batch()).await.into_iter().filter(|event| event.game_id == "paused"));
    }
    assert_eq!(fed, history, "the feed goes on in order");
}

on_both_stores!(a_store_that_release_2_had_not_finished_indexing);

async fn a_store_that_release_2_had_not_finished_indexing(store: Store) {
    store.restore_release(2).await;
    let count = async |table: &str| {
        store.number(&format!("SELECT count(*) FROM {table}"), &format!("SELECT count(*) FROM snakepit.{table}")).await
    };
    let indexes = ["former_players", "finishes", "results"];
    let mut counts = Vec::new();
    for index in indexes {
        counts.push(count(index).await);
    }
    let forget = "UPDATE results SET name = NULL; UPDATE meta SET old_games = 1000000; DELETE FROM former_players;
                  DELETE FROM finishes";
    store.tamper(forget, &forget.replace("UPDATE ", "UPDATE snakepit.").replace("FROM ", "FROM snakepit.")).await;
    let node = store.serve().await;
    for (index, before) in indexes.into_iter().zip(counts) {
        assert!(before > 0 && count(index).await >= before, "{index}");
    }
    has_the_standings_and_the_open_lobby(&node, &recorded(2)).await;
}

/// Its rolls are in the write-ahead log alone, and were never indexed.
#[tokio::test]
async fn a_sqlite_store_that_release_1_left_when_it_was_killed() {
    let (store, killed) = (Store::sqlite(), "tests/data/release-1-killed");
    std::fs::copy(format!("{killed}/games.sqlite"), &store.location).unwrap();
    std::fs::copy(format!("{killed}/games.sqlite-wal"), format!("{}-wal", store.location)).unwrap();
    let rolls: Vec<Value> = serde_json::from_slice(&std::fs::read(format!("{killed}/rolls.json")).unwrap()).unwrap();
    let rolls: Vec<Event> = rolls.into_iter().map(message).collect();
    let node = store.serve().await;
    assert_eq!(node.history("g").await[1..], rolls);
    assert_eq!(node.list(json!({})).await.unwrap().games[0].version, 6);
    assert_eq!(node.roll_as("g", &rolls[0].request_id).await.unwrap(), rolls[0]);
    assert_eq!(node.just("Undo", "g").await.state, rolls[3].state);
}

#[tokio::test]
async fn a_sqlite_upgrade_that_stops_halfway_changes_nothing() {
    let store = Store::sqlite();
    store.restore_release(1).await;
    // A later step of the migration finds its name taken.
    store.tamper("CREATE TABLE checkpoints (taken)", "").await;
    snakepit(&["serve", "--listen", "127.0.0.1:0", "--store", &store.location]).await.fails_with("checkpoints");
    assert_eq!(store.number("PRAGMA user_version", "").await, 1);
    store.tamper("DROP TABLE checkpoints", "").await;
    finds_every_game_whole_and_plays_on(&store, 1).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_upgrade_that_is_killed_halfway_changes_nothing() {
    let store = Store::postgres().await;
    store.restore_release(1).await;
    // The migration waits for `log`.
    let locker = connect(&store.location).await;
    locker.batch_execute("BEGIN; LOCK snakepit.log IN ACCESS SHARE MODE").await.unwrap();
    let waiting =
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'";
    tokio::select! {
        _ = store.serve() => panic!("the upgrade did not wait"),
        () = until(async || store.number("", waiting).await > 0) => {}
    }
    locker.batch_execute("COMMIT").await.unwrap();
    finds_every_game_whole_and_plays_on(&store, 1).await;
}

#[tokio::test]
async fn the_saves_and_the_board_files_of_release_1() {
    opens_the_saves_and_the_board_files(1).await;
}

#[tokio::test]
async fn the_saves_and_the_board_files_of_release_2() {
    opens_the_saves_and_the_board_files(2).await;
}

#[tokio::test]
async fn the_saves_and_the_board_files_of_release_3() {
    opens_the_saves_and_the_board_files(3).await;
}

async fn opens_the_saves_and_the_board_files(release: u8) {
    let (folder, answers) = (format!("tests/data/release-{release}"), recorded(release));
    let node = Node::start(&["--store", "memory", "--boards", &format!("{folder}/boards")]).await;
    // The long game is there for its checkpoint, which a save does not hold.
    for answered in answers["games"].as_array().unwrap().iter().filter(|answered| answered["game"]["gameId"] != "long")
    {
        let game = recorded_game(&answered["game"]);
        let file = format!("{folder}/saves/{}.jsonl", game.game_id);
        snakepit(&["verify", &file]).await.output();
        snakepit(&["import", &file, "--server", &node.address]).await.output();
        let imported = node.get_at(&game.game_id, Some(game.version)).await.unwrap();
        assert_eq!((imported.spec, imported.state, imported.snake_body), (game.spec, game.state, game.snake_body));
    }
    node.just("Roll", "playing").await;
    let analysis = crate::boards::analyze(&node, json!({"preset": "generated"})).await.unwrap();
    assert!((analysis.mean_turns - answers["generatedMeanTurns"].as_f64().unwrap()).abs() < 1e-9);
    for board in std::fs::read_dir(format!("{folder}/boards")).unwrap() {
        snakepit(&["play", "--board", board.unwrap().path().to_str().unwrap()]).await.output();
    }
}

#[test]
fn the_files_of_release_3_hold_every_kind_of_event() {
    let answers = recorded(3);
    let events = answers["games"].as_array().unwrap().iter().flat_map(|game| game["events"].as_array().unwrap());
    let events: Vec<Event> = events.chain([&answers["deleted"]]).cloned().map(message).collect();
    let kinds: HashSet<_> = events.iter().map(|event| discriminant(event.change.as_ref().unwrap())).collect();
    let reasons: HashSet<_> = events.iter().map(Event::end_reason).collect();
    assert_eq!((kinds.len(), reasons.len()), (15, 9));
    assert!(events.iter().any(|event| event.by_token));
}

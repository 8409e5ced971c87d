//! What earlier releases wrote must open whole, and play on.

use crate::harness::*;

const RELEASE: &str = "tests/data/release-1";

fn recorded(name: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(format!("{RELEASE}/{name}")).unwrap()).unwrap()
}

fn restore_release_1(store: &Store) {
    let restore = ["--quiet", "--set=ON_ERROR_STOP=1", "--file", &format!("{RELEASE}/postgres.sql"), &store.location];
    assert!(Database::program("psql").args(restore).output().unwrap().status.success());
}

/// `answers.json` holds what release 1 said of these games, and what it did next.
async fn finds_every_game_whole_and_plays_on(store: &Store) -> Node {
    // The `deleted` event is made young again, or it would be dropped for its age.
    store
        .tamper(
            "UPDATE games SET state_since = unixepoch() * 1000000000",
            "UPDATE snakepit.games SET state_since = now()",
        )
        .await;
    let (node, answers) = (store.serve().await, recorded("answers.json"));
    let games = answers["games"].as_array().unwrap();
    let listed = node.list(json!({})).await.unwrap().games;
    assert!(
        listed
            .iter()
            .map(|game| &*game.game_id)
            .eq(games.iter().rev().map(|game| game["game"]["gameId"].as_str().unwrap()))
    );
    for (kind, leaders) in answers["leaderboards"].as_object().unwrap() {
        assert_eq!(node.leaderboard(json!({"group": "cup", "kind": kind})).await.unwrap(), message(leaders.clone()));
    }
    for answered in games {
        let game: Game = message(answered["game"].clone());
        let events: Vec<Event> = answered["events"].as_array().unwrap().iter().cloned().map(message).collect();
        assert_eq!(node.get_at(&game.game_id, Some(game.version)).await.unwrap(), game);
        // A deadline may have passed since, and added more.
        assert!(node.history(&game.game_id).await.starts_with(&events), "{}", game.game_id);
    }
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
        let expected: Event = message(next["answer"].clone());
        let event =
            node.call(next["call"].as_str().unwrap(), &expected.game_id, next["request"].clone()).await.unwrap();
        assert_eq!((event.version, event.change, event.state), (expected.version, expected.change, expected.state));
    }
    node
}

#[tokio::test]
async fn a_sqlite_store_of_release_1() {
    let store = Store::sqlite();
    std::fs::copy(format!("{RELEASE}/games.sqlite"), &store.location).unwrap();
    let (node, answers) = (finds_every_game_whole_and_plays_on(&store).await, recorded("answers.json"));
    assert_eq!(
        node.feed(json!({"cursor": answers["cursor"]})).await.unwrap().take(1).await[0],
        message(answers["deleted"].clone())
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_dump_of_release_1() {
    // A new cluster, whose transaction ids are below the dump's.
    let database = Database::start("", &[]);
    let store = database.store().await;
    restore_release_1(&store);
    let node = finds_every_game_whole_and_plays_on(&store).await;
    let (mut feed, mut fed) = (node.feed(json!({"fromStart": true})).await.unwrap(), Vec::new());
    let history = node.history("paused").await;
    while fed.len() < history.len() {
        fed.extend(patiently(feed.batch()).await.into_iter().filter(|event| event.game_id == "paused"));
    }
    assert_eq!(fed, history, "the feed goes on in order");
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
    std::fs::copy(format!("{RELEASE}/games.sqlite"), &store.location).unwrap();
    // The migration's last step finds its name taken.
    store.tamper("CREATE TABLE checkpoints (taken)", "").await;
    snakepit(&["serve", "--listen", "127.0.0.1:0", "--store", &store.location]).await.fails_with("checkpoints");
    assert_eq!(store.number("PRAGMA user_version", "").await, 1);
    store.tamper("DROP TABLE checkpoints", "").await;
    finds_every_game_whole_and_plays_on(&store).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_upgrade_that_is_killed_halfway_changes_nothing() {
    let store = Store::postgres().await;
    restore_release_1(&store);
    // The migration alters `games` first, and then waits for `log`.
    let locker = connect(&store.location).await;
    locker.batch_execute("BEGIN; LOCK snakepit.log IN ACCESS SHARE MODE").await.unwrap();
    let waiting =
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'";
    tokio::select! {
        _ = store.serve() => panic!("the upgrade did not wait"),
        () = until(async || store.number("", waiting).await > 0) => {}
    }
    locker.batch_execute("COMMIT").await.unwrap();
    finds_every_game_whole_and_plays_on(&store).await;
}

#[tokio::test]
async fn the_saves_and_the_board_file_of_release_1() {
    let node = Node::start(&["--store", "memory", "--boards", &format!("{RELEASE}/boards")]).await;
    let answers = recorded("answers.json");
    for answered in answers["games"].as_array().unwrap() {
        let game: Game = message(answered["game"].clone());
        let file = format!("{RELEASE}/saves/{}.jsonl", game.game_id);
        snakepit(&["verify", &file]).await.output();
        snakepit(&["import", &file, "--server", &node.address]).await.output();
        let imported = node.get_at(&game.game_id, Some(game.version)).await.unwrap();
        assert_eq!((imported.spec, imported.state, imported.snake_body), (game.spec, game.state, game.snake_body));
    }
    node.just("Roll", "playing").await;
    let analysis = crate::boards::analyze(&node, json!({"preset": "generated"})).await.unwrap();
    assert!((analysis.mean_turns - answers["generatedMeanTurns"].as_f64().unwrap()).abs() < 1e-9);
    snakepit(&["play", "--board", &format!("{RELEASE}/boards/short-forms.yaml")]).await.output();
}

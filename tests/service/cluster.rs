//! Several nodes on one PostgreSQL.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use futures_util::future::join_all;

use crate::harness::*;

async fn two_nodes() -> (Node, Node) {
    let store = Store::postgres().await;
    tokio::join!(store.serve(), store.serve())
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_node_answers_from_a_stale_cache() {
    let (a, b) = two_nodes().await;
    a.create("g", classic()).await;
    b.get("g").await;
    let first = a.roll_as("g", "r").await.unwrap();
    assert_eq!(b.call("Roll", "g", json!({"playerId": "p2", "expectedVersion": 2})).await.unwrap().version, 3);
    assert_eq!((a.get("g").await.version, b.roll_as("g", "r").await.unwrap()), (3, first));

    let request = json!({"spec": classic(), "requestId": "c"});
    assert_eq!(a.try_create(request.clone()).await.unwrap(), b.try_create(request).await.unwrap());
    let page = a.list(json!({"pageSize": 1})).await.unwrap();
    assert_eq!(b.list(json!({"pageToken": page.next_page_token})).await.unwrap().games[0].game_id, "g");

    a.delete("g").await.unwrap();
    let again = a.create("g", json!({"snake": {}})).await;
    assert_eq!(b.get("g").await, again);
    a.delete("g").await.unwrap();
    b.create("g", classic()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_has_had_a_game_to_itself_still_notices_another() {
    let (a, b) = two_nodes().await;
    a.create("g", endless()).await;
    // Each time, `a` has made the latest ten events that it knows of, and `b` has made one since.
    let overtake = async |method| {
        a.roll_many("g", 10).await;
        b.call(method, "g", json!({"requestId": format!("by b {method}")})).await.unwrap()
    };

    let theirs = overtake("Roll").await;
    let ours = a.call("Roll", "g", json!({"expectedVersion": theirs.version})).await.unwrap();
    assert_eq!(ours.version, theirs.version + 1, "what looked like a mismatch is accepted");

    overtake("PauseGame").await;
    assert_eq!(reason(a.call("Roll", "g", json!({})).await), "GAME_PAUSED", "what looked legal is refused");
    a.just("ResumeGame", "g").await;

    let theirs = overtake("Undo").await;
    assert_eq!(a.call("Undo", "g", json!({"requestId": "by b Undo"})).await.unwrap(), theirs, "a repeat is known");

    a.roll_many("g", 10).await;
    b.delete("g").await.unwrap();
    assert_eq!(reason(a.call("Roll", "g", json!({})).await), "GAME_NOT_FOUND");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn racing_nodes_make_one_order() {
    let (a, b) = two_nodes().await;
    a.create("g", endless()).await;
    let (mut watch, cursor) = (
        b.watch(json!({"gameId": "g", "afterVersion": 1})).await.unwrap(),
        a.feed(json!({"fromStart": true})).await.unwrap().cursor,
    );
    let racer = async |node: &Node| {
        let mut events = Vec::new();
        for _ in 0..50 {
            events.push(node.just("Roll", "g").await);
        }
        events
    };
    let mut answers = join_all([&a, &b, &a, &b].map(racer)).await.concat();
    answers.sort_by_key(|event| event.version);
    assert_eq!(versions(&answers), (2..=201).collect::<Vec<_>>());
    for answer in &answers {
        assert_eq!(&watch.next().await, answer);
    }
    assert_eq!(b.feed(json!({"cursor": cursor})).await.unwrap().take(201).await[1..], answers);

    for version in 201..221 {
        let answers = join_all([&a, &b].map(|node| node.call("Roll", "g", json!({"expectedVersion": version})))).await;
        assert_eq!(answers.iter().flatten().count(), 1);
    }
    a.delete("g").await.unwrap();
    assert_eq!(watch.rest().await.unwrap().last().unwrap().change, Some(Change::Deleted(Deleted {})));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_deadline_outlives_the_node_that_set_it() {
    let (a, b) = two_nodes().await;
    let mut feed = b.feed(json!({})).await.unwrap();
    a.create("g", json!({"ladders": {"rules": {"turnTimeout": "0.3s"}}, "maxMoves": 2})).await;
    a.kill().await;
    assert_eq!(versions(&patiently(feed.take(3)).await), [1, 2, 3]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn three_nodes_lose_nothing_to_kills_or_a_database_crash() {
    let database = Database::start("synchronous_commit = off", &[]);
    let store = database.store().await;
    let mut nodes = join_all([(); 3].map(|()| store.serve())).await;
    let ids = ["a", "b", "c", "d"];
    join_all(ids.map(|id| nodes[0].create(id, endless()))).await;
    let (clients, answered, done) =
        (RefCell::new(nodes.iter().map(Node::connect).collect::<Vec<_>>()), RefCell::new(Vec::new()), Cell::new(false));
    // The first node is never killed, so its watchers must ride out the database's crash.
    let (mut watch, mut feed) = (
        nodes[0].watch(json!({"gameId": "a", "afterVersion": 0})).await.unwrap(),
        nodes[0].feed(json!({"fromStart": true})).await.unwrap(),
    );

    let writer = async |writer: usize| {
        for number in (0..).take_while(|_| !done.get()) {
            let mut turn = writer + number;
            let retry_elsewhere = async || {
                turn += 1;
                let client = clients.borrow()[turn % 3].clone();
                client.roll_as(ids[writer % 4], &format!("{writer}-{number}")).await.ok()
            };
            let event = eventually(retry_elsewhere).await;
            answered.borrow_mut().push(event);
        }
    };
    let chaos = async {
        for round in 0..6 {
            let enough = answered.borrow().len() + 100;
            until(async || answered.borrow().len() >= enough).await;
            if round % 3 == 1 {
                database.crash();
                assert_eq!(reason(nodes[0].get_at("a", None).await), "STORE_UNAVAILABLE");
                until(async || !nodes[0].is_serving().await).await;
                database.resume();
                until(async || nodes[0].is_serving().await).await;
            } else {
                nodes.remove(1).kill().await;
                nodes.push(store.serve().await);
                *clients.borrow_mut() = nodes.iter().map(Node::connect).collect();
            }
        }
        done.set(true);
    };
    tokio::join!(join_all((0..12).map(writer)), chaos);

    let (answered, mut fed) = (answered.into_inner(), HashMap::<String, Vec<Event>>::new());
    for event in patiently(feed.take(answered.len() + ids.len())).await {
        fed.entry(event.game_id.clone()).or_default().push(event);
    }
    for id in ids {
        let mut answers: Vec<Event> = answered.iter().filter(|event| event.game_id == id).cloned().collect();
        answers.sort_by_key(|event| event.version);
        let history = nodes[2].history(id).await;
        assert!(history[1..] == answers && history == fed[id], "game {id}");
    }
    for event in &fed["a"] {
        assert_eq!(&patiently(watch.next()).await, event);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_later_releases_store_is_refused_untouched() {
    let store = Store::postgres().await;
    store.serve().await.kill().await;
    store.tamper("", "UPDATE snakepit.meta SET schema_version = 999").await;
    let (database, query) = (connect(&store.location).await, "SELECT meta::text FROM snakepit.meta");
    let before: String = database.query_one(query, &[]).await.unwrap().get(0);
    snakepit(&["--store", &store.location]).await.fails_with("later release");
    assert_eq!(database.query_one(query, &[]).await.unwrap().get::<_, String>(0), before);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn sslmode_means_what_it_does_to_libpq_and_the_password_stays_unsaid() {
    let [ours, other] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["localhost".into()]).unwrap());
    let files = [
        ("server.crt", &*ours.cert.pem()),
        ("server.key", &*ours.signing_key.serialize_pem()),
        ("pg_hba.conf", "hostssl all all 127.0.0.1/32 trust"),
    ];
    let (database, scratch) = (Database::start("ssl = on", &files), Store::sqlite());
    let (root, wrong_root) = (scratch.file("root.pem", ours.cert.pem()), scratch.file("wrong.pem", other.cert.pem()));
    let url =
        |host: &str, query: &str| format!("postgres://postgres:hunter2@{host}:{}/postgres?{query}", database.port);
    for url in [
        url("127.0.0.1", "sslmode=require"),
        url("127.0.0.1", &format!("sslmode=verify-ca&sslrootcert={root}")),
        url("localhost", &format!("sslmode=verify-full&sslrootcert={root}")),
    ] {
        let node = Node::start(&["--store", &url, "--log-level", "trace"]).await;
        node.create("", classic()).await;
        assert!(!node.log().contains("hunter2"));
    }
    for (url, cause) in [
        (url("127.0.0.1", "sslmode=disable"), "no encryption"),
        (url("127.0.0.1", &format!("sslmode=verify-full&sslrootcert={root}")), "not valid for name"),
        (url("localhost", &format!("sslmode=verify-ca&sslrootcert={wrong_root}")), "invalid peer certificate"),
        (url("localhost", "sslrootcert=system"), "invalid peer certificate"),
        (url("localhost", "nonsense=1"), "unknown parameter nonsense"),
    ] {
        let ran = snakepit(&["--store", &url]).await;
        assert!(!ran.err.contains("hunter2"));
        ran.fails_with(cause);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_running_node_stops_writing_once_a_later_release_has_migrated() {
    let store = Store::postgres().await;
    let node = store.serve().await;
    node.create("g", classic()).await;
    store.tamper("", "UPDATE snakepit.meta SET schema_version = schema_version + 1").await;
    assert_eq!(reason(node.roll_as("g", "r").await), "STORE_UNAVAILABLE");
    until(async || !node.is_serving().await).await;
    assert!(node.log().contains("later release"), "{}", node.log());
    assert_eq!(store.records().await, 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_role_that_owns_only_the_schema_can_serve() {
    let database = Database::start("", &[]);
    let store = database.store().await;
    store.tamper("", "CREATE ROLE games LOGIN; CREATE SCHEMA snakepit AUTHORIZATION games").await;
    let node = Node::start(&["--store", &store.location.replace("postgres@", "games@")]).await;
    assert_eq!(node.create("g", classic()).await.version, 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_start_that_waits_for_a_migration_can_be_stopped() {
    let store = Store::postgres().await;
    let migrating = connect(&store.location).await;
    migrating.batch_execute("SELECT pg_advisory_lock(x'536e6b50'::int, 1)").await.unwrap();
    let mut start = command(BINARY);
    let mut node =
        start.args(["--store", &store.location, "--listen", "127.0.0.1:0"]).kill_on_drop(true).spawn().unwrap();
    let waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";
    until(async || !migrating.query(waiting, &[]).await.unwrap().is_empty()).await;
    command("sh").args(["-c", &format!("kill -TERM {}", node.id().unwrap())]).status().await.unwrap();
    assert!(patiently(node.wait()).await.unwrap().success());
}

//! WatchGame.

use futures_util::future::join_all;

use crate::harness::*;

on_both_stores!(
    a_watcher_gets_a_snapshot_and_then_every_event,
    a_finish_that_was_undone_is_passed_by,
    a_delete_ends_every_watch,
    a_thousand_watchers_each_get_every_event,
    a_watcher_that_does_not_read_holds_up_nobody_and_loses_nothing,
    watchers_that_arrive_during_play_miss_nothing,
    a_long_snakes_snapshots_are_right_through_moves_and_undos,
);

async fn a_watcher_gets_a_snapshot_and_then_every_event(store: Store) {
    let node = store.serve().await;
    node.create("g", classic()).await;
    node.just("Roll", "g").await;
    let mut watch = node.watch(json!({"gameId": "g"})).await.unwrap();
    assert_eq!(watch.snapshot().await, node.get("g").await);
    let last = node.roll_to_the_end("g").await;
    let events = watch.rest().await.unwrap();
    assert_eq!((&events[..], events.last()), (&node.history("g").await[2..], Some(&last)));

    assert_eq!(
        node.watch(json!({"gameId": "g", "afterVersion": last.version})).await.unwrap().rest().await.unwrap(),
        []
    );
    assert_eq!(
        reason(node.watch(json!({"gameId": "g", "afterVersion": last.version + 1})).await),
        "VERSION_OUT_OF_RANGE"
    );
    assert_eq!(reason(node.watch(json!({"gameId": "g", "gameUid": "other"})).await), "GAME_NOT_FOUND");
    assert_eq!(bad_fields(node.watch(json!({"gameId": "g", "until": 9})).await), ["until"]);
}

async fn a_finish_that_was_undone_is_passed_by(store: Store) {
    let node = store.serve().await;
    node.create("g", one_roll()).await;
    node.just("Roll", "g").await;
    node.just("Undo", "g").await;
    let watch = node.watch(json!({"gameId": "g", "afterVersion": 0})).await.unwrap();
    node.just("Roll", "g").await;
    assert_eq!(versions(&watch.rest().await.unwrap()), [1, 2, 3, 4]);
}

async fn a_delete_ends_every_watch(store: Store) {
    let node = store.serve().await;
    node.create("g", one_roll()).await;
    let mut watch = node.watch(json!({"gameId": "g", "afterVersion": 1, "until": "UNTIL_DELETED"})).await.unwrap();
    let finish = node.just("Roll", "g").await;
    assert_eq!(watch.next().await, finish);
    node.delete("g").await.unwrap();
    node.create("g", classic()).await;
    let [deleted] = &watch.rest().await.unwrap()[..] else { panic!("one event was expected") };
    let expected = Event { version: 3, time: deleted.time, change: Some(Change::Deleted(Deleted {})), ..finish };
    assert_eq!(deleted, &expected);
}

async fn a_thousand_watchers_each_get_every_event(store: Store) {
    let node = store.serve().await;
    node.create("g", json!({"ladders": {}, "maxMoves": 12})).await;
    let clients: Vec<Client> = (0..10).map(|_| node.connect()).collect();
    let watches =
        join_all((0..1000).map(|number| clients[number % 10].watch(json!({"gameId": "g", "afterVersion": 0})))).await;
    assert_eq!(node.metric("watchers").await, 1000.0);
    let (seen, _) =
        tokio::join!(join_all(watches.into_iter().map(|watch| watch.unwrap().rest())), node.roll_to_the_end("g"));
    let history = node.history("g").await;
    assert!(seen.into_iter().all(|events| events.unwrap() == history));
    until(async || node.metric("watchers").await == 0.0).await;
}

async fn a_watcher_that_does_not_read_holds_up_nobody_and_loses_nothing(store: Store) {
    let node = store.serve().await;
    node.create("g", endless()).await;
    let mut stalled = node.connect().watch(json!({"gameId": "g", "afterVersion": 1})).await.unwrap();
    // First in small frames, and then far more than the client's window of 2 MiB and the server's buffers.
    for _ in 0..3000 {
        node.just("Roll", "g").await;
    }
    node.roll_many("g", 37_000).await;
    for version in 2..=40_001 {
        assert_eq!(stalled.next().await.version, version);
    }
}

async fn watchers_that_arrive_during_play_miss_nothing(store: Store) {
    let node = store.serve().await;
    let mut spec = endless();
    spec["maxMoves"] = 300.into();
    node.create("g", spec).await;
    let arrive = async {
        let mut watches = Vec::new();
        while node.get("g").await.phase() == Phase::Playing {
            let mut watch = node.watch(json!({"gameId": "g"})).await.unwrap();
            watches.push((watch.snapshot().await.version, tokio::spawn(watch.rest())));
        }
        watches
    };
    for (began, watch) in tokio::join!(arrive, node.roll_to_the_end("g")).0 {
        assert_eq!(versions(&watch.await.unwrap().unwrap()), (began + 1..=301).collect::<Vec<_>>());
    }
}

/// Snapshots share the pieces of a body, so each move and undo here crosses their edges.
async fn a_long_snakes_snapshots_are_right_through_moves_and_undos(store: Store) {
    let node = store.serve().await;
    node.create("g", long_snake(3000)).await;
    let path = |steps: std::ops::Range<usize>| -> String {
        let letter = |step| match (serpentine(step), serpentine(step + 1)) {
            (from, to) if to.row > from.row => 'D',
            (from, to) if to.col > from.col => 'R',
            _ => 'L',
        };
        steps.map(letter).collect()
    };
    let check = async |body: Vec<Cell>| {
        let game = node.get("g").await;
        assert!(game.snake_body == body, "at version {}", game.version);
        assert!(node.watch(json!({"gameId": "g"})).await.unwrap().snapshot().await == game);
        let page = serde_json::from_str(&node.page("/v1/games/g").await.body).unwrap();
        assert!(message::<GetGameResponse>(page).game == Some(game));
    };
    let body_after = |steps: usize| (steps.saturating_sub(2999)..=steps).rev().map(serpentine).collect::<Vec<_>>();
    for steps in [0..1023, 1023..1024, 1024..3500, 3500..6200] {
        node.call("SnakeMove", "g", json!({"path": path(steps.clone())})).await.unwrap();
        check(body_after(steps.end)).await;
    }
    node.just("Undo", "g").await;
    check(body_after(3500)).await;
    // Another way, through the same stretch of the trail.
    node.call("SnakeMove", "g", json!({"path": "D".repeat(900)})).await.unwrap();
    let Cell { row, col } = serpentine(3500);
    check((1..=900).rev().map(|down| Cell { row: row + down, col }).chain(body_after(3500)).take(3000).collect()).await;
}

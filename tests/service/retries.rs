//! Repeats, races and cancelled calls.

use std::time::Duration;

use futures_util::future::join_all;

use crate::harness::*;

on_both_stores!(
    a_repeat_gets_the_first_answer_and_does_nothing,
    a_request_id_fits_one_request,
    a_repeated_create_finds_its_game,
    racing_writes_at_one_version_have_one_winner,
    racing_repeats_make_one_move,
    racing_creates_and_deletes_leave_one_game_at_a_time,
    a_cancelled_call_happens_wholly_or_not_at_all,
);

async fn a_repeat_gets_the_first_answer_and_does_nothing(store: Store) {
    let node = store.serve().await;
    node.create("g", classic()).await;
    let first = node.call("Roll", "g", json!({"requestId": "r", "expectedVersion": 1})).await.unwrap();
    node.just("Undo", "g").await;
    assert_eq!(node.call("Roll", "g", json!({"requestId": "r", "expectedVersion": 99})).await.unwrap(), first);
    node.kill().await;
    let node = store.serve().await;
    assert_eq!(node.roll_as("g", "r").await.unwrap(), first);
    assert_eq!(node.get("g").await.version, 3);
}

async fn a_request_id_fits_one_request(store: Store) {
    let node = store.serve().await;
    node.try_create(json!({"gameId": "g", "spec": classic(), "requestId": "made"})).await.unwrap();
    assert_eq!(reason(node.call("Roll", "g", json!({"requestId": "r", "playerId": "p2"})).await), "NOT_YOUR_TURN");
    node.roll_as("g", "r").await.expect("a refusal is not remembered");
    for (method, request) in [
        ("Roll", json!({"requestId": "r", "playerId": "p1"})),
        ("Undo", json!({"requestId": "r"})),
        ("Roll", json!({"requestId": "made"})),
    ] {
        assert_eq!(reason(node.call(method, "g", request).await), "REQUEST_ID_REUSED");
    }
    node.create("other", classic()).await;
    assert_eq!(node.roll_as("other", "r").await.unwrap().game_id, "other");
}

async fn a_repeated_create_finds_its_game(store: Store) {
    let mut node = store.serve().await;
    for id in ["named", ""] {
        let request = json!({"gameId": id, "spec": classic(), "requestId": "c"});
        let first = node.try_create(request.clone()).await.unwrap();
        node.just("Roll", &first.game_id).await;
        node.kill().await;
        node = store.serve().await;
        assert_eq!(node.try_create(request.clone()).await.unwrap(), first);
        assert_eq!(
            reason(node.try_create(json!({"gameId": id, "spec": {"snake": {}}, "requestId": "c"})).await),
            "REQUEST_ID_REUSED"
        );
        assert_eq!(reason(node.try_create(json!({"gameId": first.game_id, "spec": classic()})).await), "GAME_EXISTS");
        node.delete(&first.game_id).await.unwrap();
        assert_ne!(node.try_create(request).await.unwrap().game_uid, first.game_uid);
    }
}

async fn racing_writes_at_one_version_have_one_winner(store: Store) {
    let node = store.serve().await;
    node.create("g", endless()).await;
    let clients: Vec<Client> = (0..16).map(|_| node.connect()).collect();
    for version in 1..=20 {
        let answers =
            join_all(clients.iter().map(|client| client.call("Roll", "g", json!({"expectedVersion": version})))).await;
        let (won, lost): (Vec<_>, Vec<_>) = answers.into_iter().partition(Result::is_ok);
        assert_eq!(won.len(), 1);
        assert!(lost.into_iter().all(|answer| reason(answer) == "VERSION_MISMATCH"));
    }
    assert_eq!(node.get("g").await.version, 21);
}

async fn racing_repeats_make_one_move(store: Store) {
    let node = store.serve().await;
    let games = join_all((0..32).map(|_| node.try_create(json!({"spec": classic(), "requestId": "c"})))).await;
    let game = games[0].clone().unwrap();
    assert!(games.into_iter().all(|other| other.unwrap() == game));
    let events = join_all((0..32).map(|_| node.roll_as(&game.game_id, "r"))).await;
    let history = node.history(&game.game_id).await;
    assert!(history.len() == 2 && events.into_iter().all(|event| event.unwrap() == history[1]));
}

/// Whether the call succeeded. It may only fail for this one reason.
fn happened<T>(answer: Result<T, tonic::Status>, or_else: &str) -> bool {
    answer.map_err(|status| assert_eq!(reason::<()>(Err(status)), or_else)).is_ok()
}

async fn racing_creates_and_deletes_leave_one_game_at_a_time(store: Store) {
    let node = store.serve().await;
    let racer = async |_| {
        let mut balance = 0;
        for _ in 0..20 {
            let (created, _, deleted) = tokio::join!(
                node.try_create(json!({"gameId": "g", "spec": endless()})),
                node.roll_as("g", ""),
                node.delete("g")
            );
            balance += i32::from(happened(created, "GAME_EXISTS"));
            balance -= i32::from(happened(deleted, "GAME_NOT_FOUND"));
        }
        balance
    };
    let balance: i32 = join_all((0..8).map(racer)).await.into_iter().sum();
    assert_eq!(node.list(json!({})).await.unwrap().games.len() as i32, balance);
}

async fn a_cancelled_call_happens_wholly_or_not_at_all(store: Store) {
    let node = store.serve().await;
    node.create("g", endless()).await;
    // Calls are given more time or less, until some have been cut off although their move was made.
    let mut ids = Vec::new();
    let mut patience = Duration::from_millis(2);
    let mut cut_after_the_move = 0;
    while cut_after_the_move < 10 {
        let wave: Vec<String> = (ids.len()..ids.len() + 30).map(|number| number.to_string()).collect();
        let before = node.get("g").await.version;
        let answers = join_all(wave.iter().map(|id| tokio::time::timeout(patience, node.roll_as("g", id)))).await;
        let answered = answers.into_iter().flatten().count() as i64;
        cut_after_the_move += node.get("g").await.version - before - answered;
        patience = if answered == 0 { patience * 5 / 4 } else { patience * 2 / 3 };
        ids.extend(wave);
    }
    let again = node.connect();
    let mut answers: Vec<Event> =
        join_all(ids.iter().map(|id| again.roll_as("g", id))).await.into_iter().map(Result::unwrap).collect();
    answers.sort_by_key(|event| event.version);
    assert_eq!(again.history("g").await[1..], answers);
}

//! Play.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::{StreamExt, TryStreamExt, stream};
use snakepit::proto::play_response::Result as Answer;

use crate::harness::*;

on_both_stores!(
    each_request_gets_its_own_answer,
    a_deep_pipeline_is_answered_in_order,
    a_client_that_does_not_read_is_held_back
);

async fn each_request_gets_its_own_answer(store: Store) {
    let node = store.serve().await;
    node.create("a", classic()).await;
    node.create("s", json!({"snake": {}})).await;
    let unary = node.roll_as("a", "earlier").await.unwrap();
    let requests = [
        json!({"roll": {"gameId": "a", "requestId": "earlier"}}),
        json!({"roll": {"gameId": "a", "playerId": "p1"}}),
        json!({"snakeMove": {"gameId": "s", "path": "RR"}}),
        json!({}),
        json!({"roll": {"gameId": "none"}}),
        json!({"undo": {"gameId": "a", "expectedVersion": 2}}),
    ];
    let answers = node.games().play(stream::iter(requests.map(message))).await.unwrap().into_inner();
    let answers: Vec<Answer> = answers.map_ok(|answer| answer.result.unwrap()).try_collect().await.unwrap();
    let brief = |answer: &Answer| match answer {
        Answer::Event(event) => format!("{} {}", event.game_id, event.version),
        Answer::Refusal(refusal) => format!("{} {} {:?}", refusal.code, refusal.reason, refusal.metadata),
        other => panic!("another kind of answer: {other:?}"),
    };
    let expected = [
        "a 2",
        r#"9 NOT_YOUR_TURN {"current_player_id": "p2"}"#,
        "s 2",
        "3 INVALID_FIELD {}",
        "5 GAME_NOT_FOUND {}",
        "a 3",
    ];
    assert_eq!(answers.iter().map(brief).collect::<Vec<_>>(), expected);
    assert_eq!(answers[0], Answer::Event(unary));
}

async fn a_deep_pipeline_is_answered_in_order(store: Store) {
    let node = store.serve().await;
    for game in 0..10 {
        node.create(&game.to_string(), endless()).await;
    }
    let requests = stream::iter(0..100_000).map(|number| play_roll(&(number % 10).to_string(), &number.to_string()));
    let mut answers = node.games().play(requests).await.unwrap().into_inner();
    for number in 0..100_000 {
        let Some(Answer::Event(event)) = answers.message().await.unwrap().unwrap().result else {
            panic!("{number} was refused")
        };
        assert_eq!((event.request_id, event.version), (number.to_string(), number / 10 + 2));
    }
    assert_eq!(answers.message().await.unwrap(), None);
}

async fn a_client_that_does_not_read_is_held_back(store: Store) {
    let node = store.serve().await;
    node.create("g", endless()).await;
    node.create("clock", endless()).await;
    let sent = Arc::new(AtomicUsize::new(0));
    let counter = sent.clone();
    // One small frame for each request, as most clients send them.
    let requests = stream::repeat(play_roll("g", "")).then(move |request| {
        counter.fetch_add(1, Ordering::Relaxed);
        async {
            tokio::task::yield_now().await;
            request
        }
    });
    let mut answers = node.connect().games().play(requests).await.unwrap().into_inner();
    until(async || {
        let before = sent.load(Ordering::Relaxed);
        for _ in 0..50 {
            node.just("Roll", "clock").await;
        }
        sent.load(Ordering::Relaxed) == before
    })
    .await;
    let held_at = sent.load(Ordering::Relaxed) as i64;
    assert!(node.get("g").await.version < held_at);
    for version in 2..held_at + 100 {
        assert!(
            matches!(answers.message().await.unwrap().unwrap().result, Some(Answer::Event(event)) if event.version == version)
        );
    }
}

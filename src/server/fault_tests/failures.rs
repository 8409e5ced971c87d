//! What callers, streams and health see when the store or a task fails.

use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use tonic::Status;

use super::rig::*;
use crate::host::Class;
use crate::proto::time::time;
use crate::proto::{self as pb, json};
use crate::store::clock;

on_every_store!(
    through_failing_commits_everyone_sees_only_and_all_that_was_stored,
    a_call_that_is_cancelled_during_its_commit_happens_wholly,
    a_game_that_wrote_nothing_shares_no_failure,
    a_failed_read_turns_health_until_the_store_is_back,
    an_outage_gives_players_the_grace,
    a_failure_that_stops_no_move_holds_no_timer,
    through_failing_commits_nobody_is_seated_twice,
    a_panic_in_a_load_is_told_and_counted,
    a_background_task_that_panics_is_started_again,
    request_ids_whose_hashes_collide_are_told_apart,
);

async fn watch(rig: &Rig, id: &str) -> impl Future<Output = Vec<pb::Event>> + use<> {
    let request = pb::WatchGameRequest { game_id: id.into(), after_version: Some(1), ..Default::default() };
    let updates = rig.games().watch_game(request).await.unwrap().into_inner();
    let event = |response: Result<pb::WatchGameResponse, Status>| match response.unwrap().update {
        Some(pb::watch_game_response::Update::Event(event)) => std::future::ready(Some(event)),
        _ => std::future::ready(None),
    };
    updates.filter_map(event).collect()
}

/// Sends again what is unanswered, `at_once` requests at a time: by a call, or on a new Play stream.
async fn roll_thirty(rig: &Rig, id: &str, at_once: usize) -> Vec<pb::Event> {
    let mut answers = Vec::new();
    while answers.len() < 30 {
        let replies = match at_once {
            1 => vec![rig.roll(id, &answers.len().to_string()).await],
            _ => {
                rig.play((answers.len()..30).take(at_once).map(|number| roll(id, &number.to_string())).collect()).await
            }
        };
        for reply in replies {
            match reply {
                Ok(event) => answers.push(event),
                refused => assert_eq!(reason(refused), "STORE_UNAVAILABLE"),
            }
        }
    }
    answers
}

async fn through_failing_commits_everyone_sees_only_and_all_that_was_stored(rig: Rig) {
    for seed in 0..3 {
        let ids = ["calls", "play", "timed"].map(|way| format!("{way}-{seed}"));
        for (id, rules) in ids.iter().zip(["{}", "{}", r#"{"turnTimeout": "0.01s"}"#]) {
            let ladders = format!(r#"{{"board": {{"width": 50}}, "players": [{{"id": "a"}}], "rules": {rules}}}"#);
            rig.create(id, &format!(r#"{{"ladders": {ladders}, "ranked": true, "maxMoves": 30, "group": "{seed}"}}"#))
                .await;
        }
        let watchers = join_all(join_all(ids.iter().map(|id| watch(&rig, id))).await);
        let start = Some(pb::watch_games_request::Start::FromStart(true));
        let feed = rig
            .games()
            .watch_games(pb::WatchGamesRequest { start, group: seed.to_string(), ..Default::default() })
            .await
            .unwrap();
        let feed = feed.into_inner().flat_map(|response| stream::iter(response.unwrap().events)).take(93);

        rig.store.state().fail_at_random(seed);
        let (by_calls, by_play, watched, fed) = tokio::join!(
            roll_thirty(&rig, &ids[0], 1),
            roll_thirty(&rig, &ids[1], 4),
            watchers,
            feed.collect::<Vec<_>>()
        );
        rig.store.state().schedule = None;

        for ((id, watched), answers) in ids.iter().zip(watched).zip([Some(by_calls), Some(by_play), None]) {
            let stored = watch(&rig, id).await.await;
            assert!(stored.len() == 30 && watched == stored && answers.is_none_or(|answers| answers == stored), "{id}");
            assert!(fed.iter().filter(|event| event.game_id == *id).skip(1).eq(&stored), "{id}");
        }
        let request = pb::GetLeaderboardRequest { kind: 1, group: seed.to_string(), ..Default::default() };
        assert_eq!(rig.games().get_leaderboard(request).await.unwrap().into_inner().standings[0].game_count, 3);
        rig.health_is(true).await;
    }
}

async fn a_call_that_is_cancelled_during_its_commit_happens_wholly(rig: Rig) {
    rig.create("g", ENDLESS).await;
    let begun = rig.store.hold_commits();
    tokio::select! {
        _ = rig.roll("g", "r") => panic!("it was answered before its commit"),
        () = rig.store.commit_begins(begun + 1) => {}
    }
    rig.metrics_show(r#"calls_total{method="Roll",code="CANCELLED"} 1"#).await;
    rig.store.commits_allowed.add_permits(1);
    assert_eq!(rig.get("g", None).await.unwrap().version, 2);
    let rig = rig.restart().await;
    // A repeat waits for a commit too, though it adds nothing.
    rig.store.commits_allowed.add_permits(1);
    assert_eq!(rig.roll("g", "r").await.unwrap().version, 2);
    assert_eq!(rig.get("g", None).await.unwrap().version, 2);
}

async fn a_game_that_wrote_nothing_shares_no_failure(rig: Rig) {
    join_all(["first", "written", "read"].map(|id| rig.create(id, ENDLESS))).await;
    let begun = rig.store.hold_commits();
    let first = tokio::spawn(rig.roll("first", ""));
    rig.store.commit_begins(begun + 1).await;
    // One chunk of a Play stream is one round.
    let refused = pb::RollRequest { player_id: "p2".into(), ..roll("read", "") };
    let requests = [refused, roll("written", "")]
        .map(|roll| pb::PlayRequest { command: Some(pb::play_request::Command::Roll(roll)) });
    let mut replies = rig.games().play(stream::iter(requests)).await.unwrap().into_inner();
    rig.store.commits_allowed.add_permits(1);
    first.await.unwrap().unwrap();
    rig.store.state().failing = vec!["commit"];
    rig.store.commits_allowed.add_permits(1);

    let Some(pb::play_response::Result::Refusal(refusal)) = replies.message().await.unwrap().unwrap().result else {
        panic!("p2 went first")
    };
    assert_eq!(refusal.reason, "NOT_YOUR_TURN");
    assert_eq!(reason(replies.message().await), "STORE_UNAVAILABLE");
}

async fn a_failed_read_turns_health_until_the_store_is_back(rig: Rig) {
    rig.create("g", ENDLESS).await;
    rig.roll("g", "").await.unwrap();
    for method in ["find", "read for bulk", "list", "standings", "feed_end"] {
        rig.store.state().failing = vec![method];
        let mut games = rig.games();
        let answer = match method {
            "find" => rig.get("other", None).await.map(drop),
            "read for bulk" => rig.get("g", Some(1)).await.map(drop),
            "list" => games.list_games(pb::ListGamesRequest::default()).await.map(drop),
            "standings" => {
                games.get_leaderboard(pb::GetLeaderboardRequest { kind: 1, ..Default::default() }).await.map(drop)
            }
            _ => games.watch_games(pb::WatchGamesRequest::default()).await.map(drop),
        };
        assert_eq!(reason(answer), "STORE_UNAVAILABLE", "{method}");
        rig.roll("g", "").await.unwrap();
        assert!(!*rig.server.host.health.subscribe().borrow(), "a commit says nothing of {method}");
        rig.store.state().failing.clear();
        rig.health_is(true).await;
    }
}

async fn an_outage_gives_players_the_grace(rig: Rig) {
    rig.create("turn", r#"{"ladders": {"rules": {"turnTimeout": "1s"}}, "maxMoves": 1}"#).await;
    rig.create("idle", r#"{"ladders": {}, "idleTimeout": "1s"}"#).await;
    let overdue = clock() + Duration::from_millis(1200);
    rig.store.state().failing = vec!["commit", "probe"];
    assert_eq!(reason(rig.roll("turn", "lost").await), "STORE_UNAVAILABLE");
    until(async || clock() > overdue).await;
    let regained = clock();
    rig.store.state().failing.clear();

    let events = watch(&rig, "turn").await.await;
    assert!(time(events[0].time).unwrap() >= regained + Duration::from_secs(1));
    assert_eq!(rig.roll("idle", "back").await.unwrap().version, 2);
}

async fn a_failure_that_stops_no_move_holds_no_timer(rig: Rig) {
    rig.store.state().failing = vec!["tidy"];
    rig.create("idle", r#"{"ladders": {}, "idleTimeout": "1.5s"}"#).await;
    assert_eq!(watch(&rig, "idle").await.await[0].end_reason(), pb::EndReason::Abandoned);
    assert!(rig.store.calls("tidy") >= 2);
}

async fn through_failing_commits_nobody_is_seated_twice(rig: Rig) {
    rig.store.state().fail_at_random(1);
    let find = async |number: usize| {
        let request =
            format!(r#"{{"spec": {{"ladders": {{"autoStart": {{"seats": 3}}}}}}, "player": {{"id": "{number}"}}}}"#);
        while let refused @ Err(_) = rig.games().find_game(json::read::<pb::FindGameRequest>(&request).unwrap()).await {
            assert_eq!(reason(refused), "STORE_UNAVAILABLE");
        }
    };
    stream::iter(0..120).for_each_concurrent(5, find).await;
    rig.store.state().schedule = None;
    let games = rig.games().list_games(pb::ListGamesRequest::default()).await.unwrap().into_inner().games;
    let mut seated =
        Vec::from_iter(games.iter().flat_map(|game| &game.player_ids).map(|id| id.parse::<usize>().unwrap()));
    seated.sort_unstable();
    assert_eq!((games.len(), seated), (40, Vec::from_iter(0..120)));
}

async fn a_panic_in_a_load_is_told_and_counted(rig: Rig) {
    rig.create("g", ENDLESS).await;
    let rig = rig.restart().await;
    rig.store.state().panicking = vec!["find"];
    assert_eq!(reason(rig.roll("g", "").await), "INTERNAL");
    rig.metrics_show("task_panics_total 1").await;
    rig.store.state().panicking.clear();
    assert_eq!(rig.roll("g", "").await.unwrap().version, 2);
}

async fn a_background_task_that_panics_is_started_again(rig: Rig) {
    let methods = ["tidy", "claim_deadlines", "feed for the tailer"];
    rig.store.state().panicking = methods.into();
    let mut feed = rig.games().watch_games(pb::WatchGamesRequest::default()).await.unwrap().into_inner();
    until(async || rig.server.host.meters.task_panics.get() >= 3).await;
    rig.store.state().panicking.clear();
    let before = methods.map(|method| rig.store.calls(method));
    until(async || methods.iter().zip(before).take(2).all(|(method, before)| rig.store.calls(method) > before)).await;
    rig.create("g", ENDLESS).await;
    while feed.message().await.unwrap().unwrap().events.is_empty() {}
}

/// In tests, all ids that begin with "collides" have one hash.
async fn request_ids_whose_hashes_collide_are_told_apart(rig: Rig) {
    rig.create("g", ENDLESS).await;
    let requests: Vec<_> =
        ["collides-1", "collides-2", "other", "collides-1", "collides-3"].map(|id| roll("g", id)).into();
    for _ in 0..2 {
        let versions: Vec<i64> =
            rig.play(requests.clone()).await.into_iter().map(|event| event.unwrap().version).collect();
        assert_eq!(versions, [2, 3, 4, 2, 5]);
    }
}

#[tokio::test]
async fn a_stuck_store_sheds_calls_instead_of_queueing_them() {
    let rig = Rig::on(Place::memory()).await;
    rig.create("g", ENDLESS).await;
    rig.store.hold_commits();
    let call = |_| tokio::spawn(rig.roll("g", ""));
    let mut calls: stream::FuturesUnordered<_> = (0..Class::KeyMove.limits().calls + 100).map(call).collect();
    for _ in 0..100 {
        assert_eq!(reason(calls.next().await.unwrap().unwrap()), "OVERLOADED");
    }
    rig.store.commits_allowed.add_permits(1 << 20);
    let answered = calls.filter(|answer| std::future::ready(matches!(answer, Ok(Ok(_)))));
    assert_eq!(answered.count().await, Class::KeyMove.limits().calls);
}

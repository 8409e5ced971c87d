//! A crowd that holds all that its class has holds up no other class.

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;

use super::rig::*;
use crate::host::Class;
use crate::host::limits::SPARE_CALLS;
use crate::proto as pb;

on_every_store!(
    stuck_listings_of_tokens_hold_up_no_key,
    stuck_listings_of_keys_hold_up_no_token,
    moves_go_ahead_of_a_crowd_of_creations,
    a_deadline_is_met_ahead_of_a_crowd_of_creations,
);

fn listing() -> pb::ListGamesRequest {
    pb::ListGamesRequest::default()
}

async fn stuck_listings_of_tokens_hold_up_no_key(rig: Rig) {
    let tokens = join_all((0..20).map(|_| rig.token(r#"{"group": "default"}"#))).await;
    rig.store.state().stuck = vec!["list"];
    let crowd = join_all(tokens.iter().map(async |token| rig.games().list_games(with_token(token, listing())).await));
    let key = async {
        until(async || rig.store.calls("list") > 0).await;
        rig.get("missing", None).await.unwrap_err();
        rig.store.state().stuck.clear();
        rig.games().list_games(listing()).await.unwrap();
        rig.games().erase_player(pb::ErasePlayerRequest { player_id: "ann".into() }).await.unwrap();
    };
    tokio::select! { _ = crowd => panic!("they were not stuck"), () = key => {} }
}

async fn stuck_listings_of_keys_hold_up_no_token(rig: Rig) {
    let token = rig.token(r#"{"group": "default"}"#).await;
    rig.store.state().stuck = vec!["list"];
    let crowd = join_all((0..20).map(async |_| rig.games().list_games(listing()).await));
    let device = async {
        until(async || rig.store.calls("list") >= Class::KeyBulk.limits().readers).await;
        rig.store.state().stuck.clear();
        rig.games().list_games(with_token(&token, listing())).await.unwrap();
    };
    tokio::select! { _ = crowd => panic!("they were not stuck"), () = device => {} }
}

/// Holds the commits, and queues creations that would fill a dozen rounds.
async fn crowd_of_creations(rig: &Rig) {
    let begun = rig.store.hold_commits();
    let spec = r#"{"ladders": {}}"#;
    for number in 0..4000 {
        let (mut games, request) = (rig.games(), creation(&number.to_string(), spec));
        tokio::spawn(async move { games.create_game(request).await });
    }
    rig.store.commit_begins(begun + 1).await;
    rig.calls_under_way(Class::KeyBulk, 4000).await;
}

async fn moves_go_ahead_of_a_crowd_of_creations(rig: Rig) {
    join_all(["key", "token"].map(|id| rig.create(id, ENDLESS))).await;
    let token = rig.token(r#"{"gameId": "token", "playerId": "p1"}"#).await;
    crowd_of_creations(&rig).await;
    let mut device = rig.games();
    let by_token = tokio::spawn(async move { device.roll(with_token(&token, roll("token", ""))).await });
    let by_key = tokio::spawn(rig.roll("key", ""));
    rig.calls_under_way(Class::KeyMove, 1).await;
    rig.calls_under_way(Class::TokenMove, 1).await;
    // The commit that is held, and two more.
    rig.store.commits_allowed.add_permits(3);
    by_key.await.unwrap().unwrap();
    by_token.await.unwrap().unwrap();
    assert!(rig.server.host.shares.of(Class::KeyBulk).calls_under_way() > 2000);
    rig.store.commits_allowed.add_permits(1 << 20);
}

async fn a_deadline_is_met_ahead_of_a_crowd_of_creations(rig: Rig) {
    let bot = r#"{"ladders": {"players": [{"id": "bot", "bot": true}], "rules": {"botDelay": "0.2s"}}}"#;
    rig.create("g", bot).await;
    let mut watch = rig.games().watch_game(pb::WatchGameRequest { game_id: "g".into(), ..Default::default() }).await;
    crowd_of_creations(&rig).await;
    let watch = watch.as_mut().unwrap().get_mut();
    let held_since = crate::store::clock();
    // The commit that is held may be a roll of the bot, whose next deadline is only set when it has passed.
    let begun = *rig.store.commits_begun.borrow();
    rig.store.commits_allowed.add_permits(1);
    rig.store.commit_begins(begun + 1).await;
    let next_held_since = crate::store::clock();
    until(async || crate::store::clock().since(next_held_since).as_millis() > 400).await;
    rig.store.commits_allowed.add_permits(2);
    let is_since = |event: &pb::Event| crate::proto::time::time(event.time).unwrap() > held_since;
    while !matches!(watch.message().await.unwrap().unwrap().update, Some(pb::watch_game_response::Update::Event(event)) if is_since(&event))
    {
    }
    assert!(rig.server.host.shares.of(Class::KeyBulk).calls_under_way() > 2000);
    rig.store.commits_allowed.add_permits(1 << 20);
}

#[tokio::test]
async fn no_move_is_refused_when_bulk_has_taken_every_place() {
    let rig = Rig::on(Place::memory()).await;
    rig.create("g", ENDLESS).await;
    rig.store.state().stuck = vec!["list"];
    let list = async |_| rig.games().list_games(listing()).await;
    let mut crowd: FuturesUnordered<_> = (0..=Class::KeyBulk.limits().calls + SPARE_CALLS).map(list).collect();
    assert_eq!(reason(patiently(crowd.next()).await.unwrap()), "OVERLOADED");

    let bystander = rig.connect().await;
    rig.store.hold_commits();
    let rolls = Vec::from_iter((0..2 * SPARE_CALLS).map(|_| {
        let mut games = bystander.clone();
        tokio::spawn(async move { games.roll(roll("g", "")).await })
    }));
    patiently(rig.calls_under_way(Class::KeyMove, rolls.len())).await;
    rig.store.commits_allowed.add_permits(1 << 20);
    assert!(join_all(rolls).await.into_iter().all(|rolled| rolled.unwrap().is_ok()));
}

#[tokio::test]
async fn one_token_has_one_thread_however_much_it_asks() {
    let rig = Rig::on(Place::memory()).await;
    let of_a_token =
        || rig.server.host.shares.of(Class::TokenBulk).for_call(Some(tokio::sync::Semaphore::new(1).into()));
    let (greedy, other) = (of_a_token(), of_a_token());
    let (releases, holds): (Vec<_>, Vec<_>) = (0..30).map(|_| std::sync::mpsc::channel::<()>()).unzip();
    let crowd = join_all(holds.into_iter().map(|hold| greedy.work(move || hold.recv())));
    tokio::select! { biased; _ = crowd => panic!("they were not held"), done = patiently(other.work(|| ())) => done.unwrap() }
    drop(releases);
}

//! What one load may cost another, counted in reads and bytes. The benchmark `neighbours` times the same.

use std::time::Duration;

use futures_util::future::join_all;

use super::rig::*;
use crate::host::Class;
use crate::proto as pb;

on_every_store!(
    readers_that_keep_up_never_go_to_the_store,
    a_reader_that_the_ring_has_left_behind_misses_nothing,
    replays_that_are_stuck_hold_up_no_moves_load,
    a_load_ends_when_its_callers_have_gone,
    a_game_that_loads_more_slowly_than_its_callers_wait_is_loaded,
    a_roll_that_came_in_time_beats_the_timer_that_waited_with_it,
    a_round_is_bounded_by_bytes,
);

fn in_group(spec: &str, group: &str) -> String {
    spec.replacen('{', &format!(r#"{{"group": "{group}", "#), 1)
}

async fn feed(rig: &Rig, group: &str) -> tonic::Streaming<pb::WatchGamesResponse> {
    let request = pb::WatchGamesRequest { group: group.into(), ..Default::default() };
    let mut feed = rig.games().watch_games(request).await.unwrap().into_inner();
    feed.message().await.unwrap();
    feed
}

async fn versions_until(feed: &mut tonic::Streaming<pb::WatchGamesResponse>, last: i64) -> Vec<i64> {
    let mut versions = Vec::new();
    while versions.last() != Some(&last) {
        versions.extend(feed.message().await.unwrap().unwrap().events.iter().map(|event| event.version));
    }
    versions
}

async fn readers_that_keep_up_never_go_to_the_store(rig: Rig) {
    let mut feeds = join_all((0..100).map(|_| feed(&rig, "quiet"))).await;
    rig.create("busy", ENDLESS).await;
    rig.create("quiet", &in_group(ENDLESS, "quiet")).await;
    join_all(feeds.iter_mut().map(|feed| versions_until(feed, 1))).await;
    let reads = rig.store.calls("feed");
    for version in 2..6 {
        rig.play(vec![roll("busy", ""); 1000]).await;
        rig.roll("quiet", "").await.unwrap();
        for feed in &mut feeds {
            assert_eq!(versions_until(feed, version).await, [version]);
        }
    }
    assert_eq!(rig.store.calls("feed"), reads);
}

async fn a_reader_that_the_ring_has_left_behind_misses_nothing(rig: Rig) {
    let endpoint = tonic::transport::Channel::from_shared(format!("http://{}", rig.server.address())).unwrap();
    let mut slow = Games::new(endpoint.initial_stream_window_size(1024).connect().await.unwrap());
    let request = pb::WatchGamesRequest { group: "wide".into(), ..Default::default() };
    let mut slow = slow.watch_games(request).await.unwrap().into_inner();
    let mut quick = feed(&rig, "wide").await;
    rig.create("g", &in_group(&wide(false), "wide")).await;
    // Twice what the ring holds.
    let (_, seen) = tokio::join!(rig.play(vec![roll("g", ""); 499]), versions_until(&mut quick, 500));
    let reads = rig.store.calls("feed");
    assert_eq!(seen, Vec::from_iter(1..=500));
    assert_eq!(versions_until(&mut slow, 500).await, seen);
    assert!(rig.store.calls("feed") > reads);
}

async fn replays_that_are_stuck_hold_up_no_moves_load(rig: Rig) {
    join_all(["read", "cold"].map(|id| rig.create(id, ENDLESS))).await;
    join_all(["read", "cold"].map(|id| rig.play(vec![roll(id, ""); 1000]))).await;
    let rig = rig.restart().await;
    rig.store.state().stuck = vec!["read for bulk"];
    let others = async {
        until(async || rig.store.calls("read for bulk") > 0).await;
        assert_eq!(rig.roll("cold", "").await.unwrap().version, 1002);
    };
    tokio::select! {
        _ = join_all((0..64).map(|_| rig.get("read", Some(900)))) => panic!("a replay was not stuck"),
        () = others => {}
    }
}

async fn a_load_ends_when_its_callers_have_gone(rig: Rig) {
    let ids: Vec<String> = (0..65).map(|number| number.to_string()).collect();
    join_all(ids.iter().map(|id| rig.create(id, ENDLESS))).await;
    let rig = rig.restart().await;
    rig.store.loads_allowed.send_replace(false);
    tokio::select! {
        _ = join_all(ids[1..].iter().map(|id| rig.roll(id, ""))) => panic!("a load was not held"),
        () = rig.calls_under_way(Class::KeyMove, 64) => {}
    }
    // One is spared. The writer looks at the others whenever it wakes.
    until(async || {
        rig.create(&rand::random::<u64>().to_string(), ENDLESS).await;
        rig.server.host.shares.of(Class::KeyMove).calls_under_way() == 1
    })
    .await;
    rig.store.loads_allowed.send_replace(true);
    assert_eq!(rig.roll("0", "").await.unwrap().version, 2);
    assert!(rig.store.calls("read for a load") < 10);
}

async fn a_game_that_loads_more_slowly_than_its_callers_wait_is_loaded(rig: Rig) {
    rig.create("g", ENDLESS).await;
    let rig = rig.restart().await;
    rig.store.loads_allowed.send_replace(false);
    let mut request = tonic::Request::new(roll("g", ""));
    request.set_timeout(Duration::from_millis(100));
    rig.games().roll(request).await.unwrap_err();
    rig.metrics_show("cached_games 0").await;
    // Another call without an answer, so that the first one's load has been looked at since it went.
    let mut request = tonic::Request::new(roll("other", ""));
    request.set_timeout(Duration::from_millis(200));
    rig.games().roll(request).await.unwrap_err();
    rig.store.loads_allowed.send_replace(true);
    rig.metrics_show("cached_games 1").await;
}

async fn a_roll_that_came_in_time_beats_the_timer_that_waited_with_it(rig: Rig) {
    let timed = r#"{"ladders": {"rules": {"turnTimeout": "3s", "timeoutAction": "TIMEOUT_ACTION_SKIP"}}}"#;
    rig.create("g", timed).await;
    // Its deadline is later, so it passes after that of the first.
    rig.create("clock", timed).await;
    let rig = rig.restart().await;
    rig.get("clock", None).await.unwrap();
    rig.store.loads_allowed.send_replace(false);
    let rolled = tokio::spawn(rig.roll("g", ""));
    until(async || rig.get("clock", None).await.unwrap().version > 1).await;
    rig.store.loads_allowed.send_replace(true);
    assert_eq!(rolled.await.unwrap().unwrap().version, 2);
}

async fn a_round_is_bounded_by_bytes(rig: Rig) {
    let bots = wide(true);
    join_all((0..200).map(async |number| rig.create(&number.to_string(), &bots).await)).await;
    rig.play((0..400).map(|number| roll(&(number % 200).to_string(), "")).collect()).await;
    // One move in each of these games would make 3.4 MB, and their creations three times that.
    assert!(rig.store.state().largest_commit < 1 << 20);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_loser_of_a_race_catches_up_instead_of_replaying() {
    let loser = Rig::on(Place::postgres().await).await;
    let winner = loser.another_node().await;
    loser.create("g", ENDLESS).await;
    loser.play(vec![roll("g", ""); 5000]).await;
    for race in 0..5 {
        loser.store.state().records_read = 0;
        let begun = loser.store.hold_commits();
        let lost = tokio::spawn(loser.roll("g", ""));
        loser.store.commit_begins(begun + 1).await;
        assert_eq!(winner.roll("g", "").await.unwrap().version, 5002 + 2 * race);
        loser.store.commits_allowed.add_permits(100);
        assert_eq!(lost.await.unwrap().unwrap().version, 5003 + 2 * race);
        assert!(loser.store.state().records_read < 1000);
    }
    // A node that is merely far behind goes on from what it has too.
    winner.play(vec![roll("g", ""); 1000]).await;
    loser.store.state().records_read = 0;
    assert_eq!(loser.get("g", None).await.unwrap(), winner.get("g", None).await.unwrap());
    assert!(loser.store.state().records_read < 2000);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn watched_games_that_do_not_change_are_not_read() {
    let rig = Rig::on(Place::postgres().await).await;
    let other = rig.another_node().await;
    let watch = async |number: usize| {
        rig.create(&number.to_string(), ENDLESS).await;
        let request =
            pb::WatchGameRequest { game_id: number.to_string(), after_version: Some(1), ..Default::default() };
        rig.games().watch_game(request).await.unwrap().into_inner()
    };
    let mut watches = join_all((0..100).map(watch)).await;
    let polls_pass = async |polls: usize| {
        let before = rig.store.calls("changes");
        until(async || rig.store.calls("changes") > before + polls).await;
    };
    polls_pass(2).await;
    let reads = rig.store.calls("read for a load");
    other.roll("7", "").await.unwrap();
    watches[7].message().await.unwrap().unwrap();
    polls_pass(10).await;
    // One read for the move, and one for the record that it rests on.
    assert_eq!(rig.store.calls("read for a load"), reads + 2);
}

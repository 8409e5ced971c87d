//! Our slowness never costs a turn.

use std::time::Duration;

use futures_util::future::join_all;

use super::rig::*;
use crate::host::Class;
use crate::proto as pb;
use crate::proto::time::time;
use crate::store::clock;

on_every_store!(slow_syncs_cost_no_turn, a_move_that_came_in_time_beats_the_timer_however_long_it_is_queued);

/// Whoever misses one turn is out.
fn timed(seconds: f64) -> String {
    let rules = format!(r#"{{"turnTimeout": "{seconds}s", "maxMissedTurns": 1}}"#);
    format!(r#"{{"ladders": {{"board": {{"width": 50}}, "rules": {rules}}}}}"#)
}

async fn slow_syncs_cost_no_turn(rig: Rig) {
    rig.store.state().sync_time = Duration::from_millis(1500);
    let play = async |number: usize| {
        let id = number.to_string();
        rig.create(&id, &timed(1.0)).await;
        for version in 2..4 {
            assert_eq!(rig.roll(&id, "").await.unwrap().version, version);
        }
    };
    join_all((0..20).map(play)).await;

    // The timer has not gone, and gives a whole turn from the answer on.
    rig.store.state().sync_time = Duration::from_millis(300);
    rig.create("last", &timed(1.0)).await;
    let request = pb::WatchGameRequest { game_id: "last".into(), after_version: Some(0), ..Default::default() };
    let mut watch = rig.games().watch_game(request).await.unwrap().into_inner();
    let mut times = Vec::new();
    while let Some(response) = watch.message().await.unwrap() {
        if let Some(pb::watch_game_response::Update::Event(event)) = response.update {
            times.push(time(event.time).unwrap());
        }
    }
    assert!(times[1].since(times[0]) >= Duration::from_millis(1300));
}

async fn a_move_that_came_in_time_beats_the_timer_however_long_it_is_queued(rig: Rig) {
    rig.create("busy", &wide(false)).await;
    rig.create("g", &timed(2.0)).await;
    let overdue = clock() + Duration::from_secs(2);
    // Each round is short of a stall, and the moves in front fill more rounds than the turn lasts.
    rig.store.state().sync_time = Duration::from_millis(300);
    let crowd = Vec::from_iter((0..180).map(|_| tokio::spawn(rig.roll("busy", ""))));
    rig.calls_under_way(Class::KeyMove, 150).await;
    assert_eq!(rig.roll("g", "").await.unwrap().version, 2);
    assert!(clock() > overdue, "the move did not wait long enough to tell");
    join_all(crowd).await;
}

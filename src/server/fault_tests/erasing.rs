//! An erasure that stops, or that comes between two reads, never shows a game half changed.

use std::pin::pin;

use futures_util::TryStreamExt;
use tokio::sync::oneshot;
use tonic::Status;

use super::rig::*;
use crate::proto as pb;
use crate::store::ReadStore as _;

on_every_store!(a_game_is_renamed_at_once_though_its_records_are_not, a_reader_that_an_erasure_overtakes_mixes_nothing,);

const VERSIONS: usize = 1002;

/// Every undo is a whole record that names her, so the game takes several reads and several rewrites.
async fn play(rig: &Rig) {
    let players = format!(r#"[{{"id": "ann-5f3c", "name": "{}"}}, {{"id": "a"}}, {{"id": "b"}}]"#, "n".repeat(128));
    rig.create("g", &format!(r#"{{"ladders": {{"players": {players}}}}}"#)).await;
    for _ in 0..(VERSIONS - 2) / 2 {
        rig.roll("g", "").await.unwrap();
        rig.games().undo(pb::UndoRequest { game_id: "g".into(), ..Default::default() }).await.unwrap();
    }
    let leave = pb::LeaveGameRequest { game_id: "g".into(), player_id: "ann-5f3c".into(), ..Default::default() };
    rig.games().leave_game(leave).await.unwrap();
}

async fn erase(rig: &Rig) -> Result<i32, Status> {
    Ok(rig.games().erase_player(pb::ErasePlayerRequest { player_id: "ann-5f3c".into() }).await?.into_inner().game_count)
}

async fn export(rig: &Rig) -> Result<Vec<pb::ExportGameResponse>, Status> {
    rig.games().export_game(pb::ExportGameRequest { game_id: "g".into() }).await?.into_inner().try_collect().await
}

/// The game through every kind of read.
async fn shown(rig: &Rig) -> String {
    let start = Some(pb::watch_games_request::Start::FromStart(true));
    let mut feed =
        rig.games().watch_games(pb::WatchGamesRequest { start, ..Default::default() }).await.unwrap().into_inner();
    let mut events = Vec::new();
    while events.len() <= VERSIONS {
        events.extend(feed.message().await.unwrap().unwrap().events);
    }
    let listed = rig.games().list_games(pb::ListGamesRequest::default()).await.unwrap().into_inner();
    let games = (rig.get("g", None).await.unwrap(), rig.get("g", Some(900)).await.unwrap());
    format!("{:?}", (events, listed, games, export(rig).await.unwrap()))
}

async fn a_game_is_renamed_at_once_though_its_records_are_not(rig: Rig) {
    play(&rig).await;
    rig.store.state().failing.push("rewrite");
    assert_eq!(reason(erase(&rig).await), "STORE_UNAVAILABLE");
    rig.store.state().failing.clear();
    let rig = rig.restart().await;
    let halfway = shown(&rig).await;
    assert!(!halfway.contains("ann-5f3c") && !halfway.contains("nnn"));

    let copy = Rig::on(Place::memory()).await;
    crate::host::copy(rig.store.clone(), &*copy.store, false, |_, _| {}).await.unwrap();
    assert_eq!(shown(&copy).await, halfway);

    assert_eq!(erase(&rig).await.unwrap(), 0);
    assert!(rig.store.calls("rewrite") > 3);
    assert_eq!(shown(&rig.restart().await).await, halfway);
}

async fn a_reader_that_an_erasure_overtakes_mixes_nothing(rig: Rig) {
    play(&rig).await;
    // On a shared store, a call first reads whether another node has changed the game.
    let second_read = 2 + usize::from(rig.store.info().shared);
    let mut releases = Vec::new();
    let mut hold = || {
        let (release, held) = oneshot::channel();
        rig.store.state().hold_read = Some((second_read, held));
        releases.push(release);
        until(async || rig.store.state().hold_read.is_none())
    };
    // With a token, so that the erasure has a reader of its class left.
    let token = rig.token(r#"{"gameId": "g"}"#).await;
    let request = with_token(&token, pb::GetGameRequest { game_id: "g".into(), version: Some(900) });
    let mut device = rig.games();
    let (mut old_version, mut save) = (pin!(device.get_game(request)), pin!(export(&rig)));
    tokio::select! { () = hold() => {}, _ = &mut old_version => panic!("the replay was not held") }
    tokio::select! { () = hold() => {}, _ = &mut save => panic!("the export was not held") }
    erase(&rig).await.unwrap();
    releases.into_iter().for_each(|release| release.send(()).unwrap());
    assert_eq!(old_version.await.unwrap().into_inner().game.unwrap(), rig.get("g", Some(900)).await.unwrap());
    assert_eq!(reason(save.await), "VERSION_MISMATCH");
}

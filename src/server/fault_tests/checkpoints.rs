//! Checkpoints shorten the load of a long game, and change nothing else.

use super::rig::*;
use crate::proto as pb;
use crate::store::Record;

on_every_store!(a_long_game_is_loaded_whole_from_few_records, a_damaged_checkpoint_is_passed_by_and_made_again);

const MOVES: usize = 5000;
/// There is one for every 1,024 versions.
const CHECKPOINTS: usize = 4;

async fn play_long_game(rig: &Rig) -> Vec<pb::Event> {
    rig.create("g", ENDLESS).await;
    let events = rig.play((0..MOVES).map(|number| roll("g", &format!("r{number}"))).collect()).await;
    until(async || rig.store.state().checkpoints.len() == CHECKPOINTS).await;
    events.into_iter().map(Result::unwrap).collect()
}

/// The game, and how many records were read for it.
async fn load(rig: &Rig, version: Option<i64>) -> (pb::Game, usize) {
    rig.store.state().records_read = 0;
    let game = rig.get("g", version).await.unwrap();
    (game, rig.store.state().records_read)
}

async fn a_long_game_is_loaded_whole_from_few_records(rig: Rig) {
    let events = play_long_game(&rig).await;
    let played = rig.get("g", None).await.unwrap();
    let rig = rig.restart().await;
    let (loaded, records_read) = load(&rig, None).await;
    assert_eq!(loaded, played);
    assert!(records_read < 1100, "{records_read}");
    for version in [2, 1023, 1024, 1025, 3000, 4096, 5000] {
        let (old, records_read) = load(&rig, Some(version)).await;
        let Some(pb::event::State::Ladders(state)) = events[version as usize - 2].state.clone() else { panic!() };
        assert_eq!(old.state, Some(pb::game::State::Ladders(state)), "{version}");
        assert!(records_read < 2100, "{records_read} for {version}");
    }
    for number in [0, 1021, 1022, 1023, 2500, MOVES - 1] {
        assert_eq!(rig.roll("g", &format!("r{number}")).await.unwrap(), events[number]);
    }
    // Back over two checkpoints, and so into history that was never replayed.
    for undone in 1..2000 {
        let undo = pb::UndoRequest { game_id: "g".into(), ..Default::default() };
        let event = rig.games().undo(undo).await.unwrap().into_inner().event.unwrap();
        assert_eq!(event.state, events[MOVES - 1 - undone].state, "{undone}");
    }
    let played = rig.get("g", None).await.unwrap();
    assert_eq!(rig.restart().await.get("g", None).await.unwrap(), played);
}

async fn a_damaged_checkpoint_is_passed_by_and_made_again(rig: Rig) {
    play_long_game(&rig).await;
    let played = rig.get("g", None).await.unwrap();
    let (uid, mut second): (_, Record) = rig.store.state().checkpoints[1].clone();
    second.data[100] ^= 1;
    crate::store::UpkeepStore::save_checkpoints(&*rig.store, vec![(uid, second)]).await.unwrap();
    rig.store.state().checkpoints.clear();

    let rig = rig.restart().await;
    let (loaded, records_read) = load(&rig, None).await;
    assert_eq!(loaded, played);
    assert!(records_read > 3000, "{records_read}");
    until(async || rig.store.state().checkpoints.len() == CHECKPOINTS - 1).await;
    let (loaded, records_read) = load(&rig.restart().await, None).await;
    assert_eq!(loaded, played);
    assert!(records_read < 1100, "{records_read}");
}

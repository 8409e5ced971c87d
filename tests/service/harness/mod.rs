//! Starts servers and stores, and makes calls short to write.

mod client;
mod database;
mod node;
mod pooler;
mod protocols;
mod store;

use std::sync::LazyLock;
use std::time::Duration;

use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage};
use tonic::Status;
use tonic_types::StatusExt;

pub use client::*;
pub use database::*;
pub use node::*;
pub use pooler::*;
pub use protocols::*;
pub use serde_json::{Value, json};
pub use snakepit::proto::event::{Change, State};
pub use snakepit::proto::*;
pub use store::*;

pub static POOL: LazyLock<DescriptorPool> = LazyLock::new(|| {
    DescriptorPool::decode(&include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"))[..]).unwrap()
});

/// A message from its JSON mapping.
pub fn message<M: Message + Default>(value: Value) -> M {
    let name = std::any::type_name::<M>().rsplit("::").next().unwrap();
    let descriptor = POOL.get_message_by_name(&format!("snakepit.v1.{name}")).unwrap();
    DynamicMessage::deserialize(descriptor, value).unwrap().transcode_to().unwrap()
}

/// The ErrorInfo reason of a call that must have failed.
#[track_caller]
pub fn reason<T>(result: Result<T, Status>) -> String {
    let Err(status) = result else { panic!("the call succeeded") };
    let info = status.get_details_error_info().unwrap_or_else(|| panic!("no ErrorInfo in {status:?}"));
    assert_eq!(info.domain, "snakepit");
    info.reason
}

/// The fields that a call was refused for.
#[track_caller]
pub fn bad_fields<T>(result: Result<T, Status>) -> Vec<String> {
    let Err(status) = result else { panic!("the call succeeded") };
    assert_eq!(reason::<()>(Err(status.clone())), "INVALID_FIELD", "{status:?}");
    status.get_details_bad_request().unwrap().field_violations.into_iter().map(|violation| violation.field).collect()
}

/// Fails a test that hangs. It is no measure of speed.
pub async fn patiently<T>(test: impl Future<Output = T>) -> T {
    let limit = std::env::var("SNAKEPIT_TEST_PATIENCE").map_or(600, |seconds| seconds.parse().unwrap());
    tokio::time::timeout(Duration::from_secs(limit), test).await.expect("the test hangs")
}

/// Waits until `check` gives a value.
pub async fn eventually<T>(mut check: impl AsyncFnMut() -> Option<T>) -> T {
    patiently(async {
        loop {
            match check().await {
                Some(value) => return value,
                None => tokio::time::sleep(Duration::from_millis(20)).await,
            }
        }
    })
    .await
}

pub async fn until(mut check: impl AsyncFnMut() -> bool) {
    eventually(async || check().await.then_some(())).await;
}

pub fn classic() -> Value {
    json!({"ladders": {}})
}

/// A game that cannot end within a test: the goal is a million rolls away.
pub fn endless() -> Value {
    json!({"ladders": {"board": {"width": 2}, "dice": {"weights": [1.1e-6, 0, 0, 0, 0, 1]}}, "maxMoves": 1_000_000})
}

/// One player, who wins with the first roll.
pub fn one_roll() -> Value {
    json!({"ladders": {"board": {"width": 2, "height": 1}, "players": [{"id": "ann"}], "dice": {"count": 2}, "rules": {"overshoot": "OVERSHOOT_WIN"}}})
}

/// 64 players with the longest ids and names, so that every event takes 17 KB.
pub fn wide() -> Value {
    let player = |seat| json!({"id": format!("{seat:0128}"), "name": format!("{seat:n<128}")});
    json!({"ladders": {"board": {"width": 50}, "players": Vec::from_iter((0..64).map(player))}})
}

/// The cell that is this many steps along a walk that runs to and fro, on a grid 1,000 wide.
pub fn serpentine(step: usize) -> Cell {
    let row = step as i32 / 1000;
    let along = step as i32 % 1000;
    Cell { row, col: if row % 2 == 0 { along } else { 999 - along } }
}

/// A snake that grows to `length` as it walks the [`serpentine`].
pub fn long_snake(length: usize) -> Value {
    let cells = Vec::from_iter((1..length).map(serpentine).map(|cell| json!({"row": cell.row, "col": cell.col})));
    json!({"snake": {"width": 1000, "food": {"cells": cells}}})
}

pub fn ladders(event: &Event) -> &LaddersState {
    let Some(State::Ladders(state)) = &event.state else { panic!("not ladders: {event:?}") };
    state
}

pub fn rolled(event: &Event) -> &Rolled {
    let Some(Change::Rolled(rolled)) = &event.change else { panic!("not a roll: {event:?}") };
    rolled
}

pub fn versions(events: &[Event]) -> Vec<i64> {
    events.iter().map(|event| event.version).collect()
}

pub fn snake(event: &Event) -> &SnakeState {
    let Some(State::Snake(state)) = &event.state else { panic!("not Snake: {event:?}") };
    state
}

/// The name of the event's `change` in the API.
pub fn kind_of(event: &Event) -> String {
    let event = DynamicMessage::decode(POOL.get_message_by_name("snakepit.v1.Event").unwrap(), &*event.encode_to_vec())
        .unwrap();
    let is_change =
        |field: &prost_reflect::FieldDescriptor| field.containing_oneof().is_some_and(|oneof| oneof.name() == "change");
    event.fields().map(|(field, _)| field).find(is_change).unwrap().name().into()
}

pub fn kinds(events: &[Event]) -> Vec<String> {
    events.iter().map(kind_of).collect()
}

pub const MILLI: i64 = 1_000_000;

pub fn nanos(time: Option<prost_types::Timestamp>) -> i64 {
    time.map(|time| time.seconds * 1000 * MILLI + i64::from(time.nanos)).unwrap()
}

pub fn now() -> i64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos() as i64
}

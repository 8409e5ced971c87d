//! Whether one caller's load holds up another caller. Each case runs a load on a fresh server, beside a bystander.
//!
//! Cases run on SQLite, and on PostgreSQL too if `SNAKEPIT_TEST_POSTGRES` is set. `STORE=sqlite` or `STORE=postgres`
//! picks one.

mod bystander;
mod feeds;
mod handshakes;
mod headers;
mod json;
mod nodes;
mod raw;
mod reads;
mod refusals;
mod scene;
mod strangers;
mod unread;
mod waits;
mod writes;

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::timeout;

use self::scene::Scene;
use crate::storage::{Storage, StoreKind, stores};
use crate::{games, storage};

const ON_BOTH_STORES: [&str; 24] = [
    "feed-20",
    "feed-1000",
    "feed-cost-silent",
    "feed-cost-quiet",
    "missing-games",
    "json-snake",
    "sse-feeds",
    "headers-only",
    "headers-timeout",
    "large-creates",
    "bots",
    "wide-creates",
    "unread-play",
    "unread-still",
    "unread-moving",
    "old-versions",
    "abandoned-loads",
    "erasures",
    "strangers",
    "token-listings",
    "token-odds",
    "token-beside-play",
    "small-group",
    "handshakes",
];
const ON_POSTGRES_ONLY: [&str; 4] = ["locked-row", "frozen-node", "idle-watched", "raced-game"];
/// A case whose set-up stalls is given up after this long.
const CASE_LIMIT: Duration = Duration::from_secs(45);

/// Returns the figure that is the case's own.
async fn run_case(name: &str, scene: &mut Scene<'_>) -> String {
    match name {
        "feed-20" => feeds::lag(scene, 20).await,
        "feed-1000" => feeds::lag(scene, 1000).await,
        "feed-cost-silent" => feeds::cost(scene, feeds::SILENT_GROUP).await,
        "feed-cost-quiet" => feeds::cost(scene, feeds::GROUP).await,
        "missing-games" => reads::missing_games(scene).await,
        "json-snake" => json::long_snake(scene).await,
        "sse-feeds" => json::feeds(scene).await,
        "headers-only" => headers::without_body(scene, None).await,
        "headers-timeout" => headers::without_body(scene, Some("2S")).await,
        "large-creates" => writes::large_creates(scene).await,
        "bots" => writes::bots(scene).await,
        "wide-creates" => writes::wide_creates(scene).await,
        "unread-play" => unread::play_streams(scene).await,
        "unread-still" => unread::still_snake(scene).await,
        "unread-moving" => unread::moving_snake(scene).await,
        "old-versions" => reads::old_versions(scene).await,
        "abandoned-loads" => reads::abandoned_loads(scene).await,
        "erasures" => writes::erasures(scene).await,
        "strangers" => strangers::callers(scene).await,
        "token-listings" => strangers::listings(scene).await,
        "token-odds" => strangers::odds(scene).await,
        "token-beside-play" => strangers::beside_play(scene).await,
        "small-group" => reads::small_group(scene).await,
        "handshakes" => handshakes::crowd().await,
        "locked-row" => nodes::locked_row(scene).await,
        "frozen-node" => nodes::frozen_node(scene).await,
        "idle-watched" => nodes::idle_watched(scene).await,
        "raced-game" => nodes::raced_game(scene).await,
        _ => panic!("there is no case {name}"),
    }
}

/// Runs one case, or all of them.
pub async fn run(only: Option<&str>) {
    let mut cases = Vec::new();
    for store in stores() {
        let more: &[&str] = if store == StoreKind::Postgres { &ON_POSTGRES_ONLY } else { &[] };
        let names = ON_BOTH_STORES.iter().chain(more).filter(|name| only.is_none_or(|only| only == **name));
        cases.extend(names.map(|name| (*name, store)));
    }
    assert!(!cases.is_empty(), "the cases are {ON_BOTH_STORES:?}, and on PostgreSQL only, {ON_POSTGRES_ONLY:?}");
    println!("A pair of times is p50/p99 in ms, and an arrow leads from alone to beside the load.");
    for (name, store) in cases {
        println!("{name} on {store:?}: {}", report(name, store).await);
    }
}

/// A case that panics or stalls is reported too, so that its database is removed and the other cases run.
async fn report(name: &str, store: StoreKind) -> String {
    let storage = Storage::create(store).await;
    let twin_storage = Storage::create(store).await;
    let case = async {
        let mut scene = Scene::new(&storage, &twin_storage).await;
        let figure = run_case(name, &mut scene).await;
        format!("{scene} | {figure}")
    };
    let outcome = timeout(CASE_LIMIT, AssertUnwindSafe(case).catch_unwind()).await;
    storage.remove().await;
    twin_storage.remove().await;
    match outcome {
        Ok(Ok(line)) => line,
        Ok(Err(_)) => "FAILED: the case panicked, as the standard error shows".into(),
        Err(_) => format!("FAILED: the case had not ended after {CASE_LIMIT:?}"),
    }
}

//! Writes that are few in number but many in bytes.

use std::time::{Duration, Instant};

use bytes::Bytes;
use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use prost::Message;
use snakepit::proto::{CreateGameRequest, ErasePlayerRequest, GameSpec, prost_types};
use tokio::time::sleep;
use tonic::{Code, Status};

use super::games;
use super::raw::Raw;
use super::scene::Scene;
use crate::workload::{create_many, snake_with_food};

const CONNECTIONS: usize = 10;

/// 1,000 CreateGames of 0.8 MB at once.
pub async fn large_creates(scene: &mut Scene<'_>) -> String {
    // A cell this far down the grid takes eight bytes.
    create_beside(scene, 1000, snake_with_food(200_000..300_000)).await
}

/// 4,000 CreateGames of 64 players at once.
pub async fn wide_creates(scene: &mut Scene<'_>) -> String {
    create_beside(scene, 4000, games::classic(64)).await
}

/// 600 games of 64 bots that roll with no delay.
pub async fn bots(scene: &mut Scene<'_>) -> String {
    const TIME: Duration = Duration::from_secs(3);
    scene.restart().await;
    let clients = connect(scene).await;
    let mut created = 0;
    let burst = async {
        create_at_once(scene, &clients, 600, bot_game(), &mut created).await;
        let before = scene.server.metric("commit_events_sum").await?;
        let began = Instant::now();
        sleep(TIME).await;
        let events = scene.server.metric("commit_events_sum").await? - before;
        Some(events / began.elapsed().as_secs_f64())
    };
    let rate = scene.beside_burst(burst).await.flatten().map_or("unknown".into(), |rate| format!("{rate:.0}"));
    format!("{created} of 600 created; events a second: {rate}")
}

/// A player of 2,000 ranked games is erased, and 1,000 players of one game each.
pub async fn erasures(scene: &mut Scene<'_>) -> String {
    let client = scene.server.connect().await;
    let regular = games::uuid();
    let mut players = vec![regular.clone()];
    let game = |_| {
        let mut spec = GameSpec { ranked: true, max_moves: 1, ..games::classic(2) };
        let seats = &mut games::ladders_of(&mut spec).players;
        seats[0].id.clone_from(&regular);
        players.push(seats[1].id.clone());
        spec
    };
    let ids = create_many(&client, (0..2000).map(game)).await;
    games::advance(&client, &ids, 1).await;
    scene.restart().await;
    let client = scene.server.connect().await;
    let erase = async |player_id: &String| {
        let answer = client.clone().erase_player(ErasePlayerRequest { player_id: player_id.clone() }).await;
        scene.refusals.note(answer).map_or(0, |answer| answer.into_inner().game_count)
    };
    let began = Instant::now();
    let burst =
        async { (join_all(players[..=1000].iter().map(erase)).await.into_iter().sum::<i32>(), began.elapsed()) };
    let outcome = scene.beside_burst(burst).await;
    outcome.map_or("some were NOT answered".into(), |(games, took)| format!("{games} games rewritten in {took:.1?}"))
}

async fn connect(scene: &Scene<'_>) -> Vec<Raw> {
    join_all((0..CONNECTIONS).map(|_| Raw::connect(&scene.server.address))).await
}

fn bot_game() -> GameSpec {
    let mut spec = games::endless(64);
    let ladders = games::ladders_of(&mut spec);
    ladders.players.iter_mut().for_each(|player| player.bot = true);
    ladders.rules.get_or_insert_default().bot_delay = Some(prost_types::Duration::default());
    spec
}

async fn create_beside(scene: &mut Scene<'_>, count: usize, spec: GameSpec) -> String {
    scene.restart().await;
    let clients = connect(scene).await;
    let mut created = 0;
    let took = scene.beside_burst(create_at_once(scene, &clients, count, spec, &mut created)).await;
    let end = took.map_or("some were NOT answered".into(), |took| format!("all were answered in {took:.1?}"));
    format!("{created} of {count} created; {end}")
}

/// Returns how long the last answer took. `created` is kept up to date, since the wait may be cut short.
async fn create_at_once(
    scene: &Scene<'_>,
    clients: &[Raw],
    count: usize,
    spec: GameSpec,
    created: &mut usize,
) -> Duration {
    let began = Instant::now();
    // The spec is encoded once and shared, or the load would take longer to send than the server to serve.
    let spec = Bytes::from(CreateGameRequest { spec: Some(spec), ..Default::default() }.encode_to_vec());
    let create = async |client: &Raw| {
        let ids = CreateGameRequest { spec: None, ..games::creation(GameSpec::default()) }.encode_to_vec();
        let status = client.call("CreateGame", None, &[ids.into(), spec.clone()]).await;
        let status = status.unwrap_or_else(|error| Status::unknown(error.to_string()));
        if status.code() == Code::Ok { Ok(()) } else { Err(status) }
    };
    let mut calls: FuturesUnordered<_> = clients.iter().cycle().take(count).map(create).collect();
    while let Some(answer) = calls.next().await {
        *created += usize::from(scene.refusals.note(answer).is_some());
    }
    began.elapsed()
}

//! Readers whose replies must be rendered as JSON.

use std::cell::Cell;
use std::pin::pin;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use tokio::time::{interval, sleep};
use tonic::Status;

use super::games;
use super::scene::Scene;
use crate::cost::{Cost, observe};
use crate::process::Games;
use crate::web;
use crate::workload::{during, next_event};

/// 20 clients fetch a snake of 100,000 cells, over and over.
pub async fn long_snake(scene: &mut Scene<'_>) -> String {
    let path = format!("/v1/games/{}", games::create_long_snake(&scene.server.connect().await).await);
    scene.restart().await;
    let fetches = Cell::new(0);
    scene.beside(join_all((0..20).map(|_| fetch_repeatedly(scene, &path, &fetches)))).await;
    format!("{} fetches", fetches.get())
}

/// Ten unfiltered feeds of server-sent events, at 2,100 moves a second.
pub async fn feeds(scene: &mut Scene<'_>) -> String {
    scene.restart().await;
    let client = scene.server.connect().await;
    let ids = games::create_many(&client, 210, || games::endless(2)).await;
    let moves = Cell::new(0);
    let mut play = pin!(async {
        loop {
            scene.refusals.back_off(play_steadily(&client, ids.clone(), &moves).await).await;
        }
    });
    // The server's share is read before the bystander joins, whose Rolls would count in it.
    let without = during(&mut play, observe(|| scene.server.cpu(), &moves, 1.5)).await;
    let ended = Cell::new(0);
    let mut load = pin!(async {
        tokio::join!(play, join_all((0..10).map(|_| fetch_repeatedly(scene, "/v1/events", &ended))));
    });
    let with = during(&mut load, observe(|| scene.server.cpu(), &moves, 2.0)).await;
    scene.beside(load).await;
    let share = |cost: Cost| cost.micros * cost.per_second / 1e6;
    format!(
        "{:.2} of a core at {:.0} moves a second, and {:.2} with no feeds; {} feeds ended",
        share(with),
        with.per_second,
        share(without),
        ended.get()
    )
}

async fn fetch_repeatedly(scene: &Scene<'_>, path: &str, completed: &Cell<u64>) {
    loop {
        match web::get(&scene.server.address, path, &mut tokio::io::sink()).await {
            Ok(()) => completed.set(completed.get() + 1),
            Err(error) => {
                scene.refusals.add(error.to_string());
                sleep(Duration::from_millis(50)).await;
            }
        }
    }
}

/// Makes 21 moves every 10 ms, until one is refused.
async fn play_steadily(client: &Games, ids: Vec<String>, moves: &Cell<u64>) -> Result<(), Status> {
    let mut beats = interval(Duration::from_millis(10));
    let beats = stream::poll_fn(move |context| beats.poll_tick(context).map(Some));
    let slots = beats.flat_map(|_| stream::iter(0..21));
    let requests = slots.zip(stream::iter(ids).cycle()).map(|(_, id)| games::play(&id));
    let mut answers = client.clone().play(requests).await?.into_inner();
    loop {
        next_event(&mut answers).await?;
        moves.set(moves.get() + 1);
    }
}

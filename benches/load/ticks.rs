//! How late the ticks of many snakes are.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use snakepit::proto::*;
use tokio::time::sleep;

use crate::cost::setting;
use crate::games::{create_many, snake_move, uuid};
use crate::process::Games;
use crate::storage::{Storage, stores};
use crate::workload::{during, quantile, since};

const TICK: Duration = Duration::from_millis(100);
const WARM_UP: Duration = Duration::from_secs(2);
const TIME: Duration = Duration::from_secs(10);

fn ticking() -> GameSpec {
    let snake = SnakeSpec { width: 1000, player_id: uuid(), tick: TICK.try_into().ok(), ..Default::default() };
    GameSpec { kind: Some(game_spec::Kind::Snake(snake)), ..Default::default() }
}

/// Turns about twice a second, each player at a moment of their own. Never returns.
async fn steer(mut client: Games, game_id: &str) {
    for direction in ["right", "down"].into_iter().cycle() {
        sleep(Duration::from_micros(rand::random_range(250_000..750_000))).await;
        // A server that is far behind with its ticks has three turns waiting, and takes no more.
        if let Err(refusal) = client.snake_move(snake_move(game_id, direction.into())).await {
            assert_eq!(refusal.code(), tonic::Code::FailedPrecondition, "{refusal}");
        }
    }
}

/// A tick's lateness runs from its deadline until a reader of the feed has it, so it includes the commit.
pub async fn lateness() {
    // The baseline is a single snake on the same machine and store.
    for (kind, games) in stores().into_iter().flat_map(|kind| [(kind, 1), (kind, setting("GAMES", 2000))]) {
        let storage = Storage::create(kind).await;
        let server = storage.serve();
        let client = server.connect().await;
        let ids = create_many(&client, games, ticking).await;
        let mut feed = server.connect().await.watch_games(WatchGamesRequest::default()).await.unwrap().into_inner();
        let mut deadlines = HashMap::new();
        let mut made = Vec::new();
        let mut read = Vec::new();
        let began = Instant::now();
        let cpu_before = server.cpu();
        let watch = async {
            while began.elapsed() < WARM_UP + TIME {
                for event in feed.message().await.unwrap().unwrap().events {
                    let Some(event::State::Snake(state)) = event.state else { continue };
                    let deadline = deadlines.insert(event.game_id, state.step_deadline).flatten();
                    let is_tick = matches!(event.change, Some(event::Change::SnakeMoved(moved)) if moved.timed_out);
                    if is_tick && began.elapsed() > WARM_UP {
                        read.push(since(deadline));
                        made.push(since(deadline).saturating_sub(since(event.time)));
                    }
                }
            }
        };
        during(async { drop(join_all(ids.iter().map(|id| steer(client.clone(), id))).await) }, watch).await;
        let cores = (server.cpu() - cpu_before).div_duration_f64(began.elapsed());
        let [made_p50, made_p99] = [0.5, 0.99].map(|share| quantile(&mut made, share));
        let [read_p50, read_p99] = [0.5, 0.99].map(|share| quantile(&mut read, share));
        println!(
            "{kind:?}, {games} games, {:.0} ticks a second on {cores:.2} of a core: a tick is made {made_p50:.1?} late \
             at p50 and {made_p99:.1?} at p99, and read {read_p50:.1?} and {read_p99:.1?} late",
            read.len() as f64 / TIME.as_secs_f64()
        );
        drop(server);
        storage.remove().await;
    }
}

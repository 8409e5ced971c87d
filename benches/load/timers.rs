//! How late deadlines are met, and what waiting for them costs.

use std::collections::HashMap;
use std::time::Duration;

use snakepit::proto::*;

use crate::games::timed;
use crate::process::Store;
use crate::workload::*;

const GAMES: usize = 50_000;

/// The lag runs from a deadline until its event reaches a reader of the feed, so it includes the commit.
pub async fn lag() {
    let store = Store::new();
    let server = store.serve();
    let games = server.connect().await;
    create_many(&games, (0..GAMES).map(|_| timed(2, Duration::from_secs(3600)))).await;
    server.finish_indexing().await;
    let before = server.cpu();
    tokio::time::sleep(Duration::from_secs(10)).await;
    println!("idle with {GAMES} timed games: {:.1}% of a core", (server.cpu() - before).as_secs_f64() * 10.0);

    let store = Store::new();
    let server = store.serve();
    let mut games = server.connect().await;
    let mut feed = games.watch_games(WatchGamesRequest::default()).await.unwrap().into_inner();
    let (mut deadlines, mut lags) = (HashMap::new(), Vec::new());
    let read = async {
        while lags.len() < 3 * GAMES {
            for event in feed.message().await.unwrap().unwrap().events {
                let Some(event::State::Ladders(state)) = event.state else { continue };
                lags.extend(deadlines.insert(event.game_id, state.turn_deadline).map(since));
            }
        }
    };
    tokio::join!(create_many(&games, (0..GAMES).map(|_| timed(2, Duration::from_secs(8)))), read);
    println!(
        "{GAMES} timed games: a deadline is met after {:.1?} at p50, {:.1?} at p99",
        quantile(&mut lags, 0.5),
        quantile(&mut lags, 0.99)
    );
}

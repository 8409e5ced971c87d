//! Nodes on the PostgreSQL at `SNAKEPIT_TEST_POSTGRES`, which must run on this machine.

use std::cell::Cell;
use std::iter::repeat_n;
use std::time::{Duration, Instant};

use snakepit::proto::*;

use crate::cost::*;
use crate::database::Database;
use crate::process::cpu;
use crate::workload::*;

pub async fn nodes() {
    let database = Database::create().await;
    let admin = &database.admin;
    let node = database.serve();
    let games = node.connect().await;

    println!("baseline: {}", baseline_cost(2.0).await);
    for (how, count) in [("Play", 1024), ("Roll", 64)] {
        let (ids, moves) = (create_many(&games, repeat_n(classic(), count)).await, Cell::new(0));
        let load = async {
            if how == "Play" {
                by_play(&games, &classic(), ids, &moves).await
            } else {
                by_calls(&games, &classic(), ids, &moves).await
            }
        };
        let watch = async {
            observe(|| node.cpu(), &moves, 2.0).await;
            let pids: Vec<i32> = admin
                .query("SELECT pid FROM pg_stat_activity", &[])
                .await
                .unwrap()
                .iter()
                .map(|row| row.get(0))
                .collect();
            let sizes = async || {
                let query = "SELECT (pg_current_wal_lsn() - '0/0')::float8, pg_database_size($1::name)::float8";
                let row = admin.query_one(query, &[&database.name]).await.unwrap();
                (row.get::<_, f64>(0), row.get::<_, f64>(1), moves.get() as f64)
            };
            let (before, database) =
                (sizes().await, || pids.iter().map(|pid| cpu(pid.unsigned_abs())).sum::<Duration>());
            let (ours, theirs) = tokio::join!(observe(|| node.cpu(), &moves, 8.0), observe(database, &moves, 8.0));
            let after = sizes().await;
            let [wal, disk] = [after.0 - before.0, after.1 - before.1].map(|bytes| bytes / (after.2 - before.2));
            println!(
                "{how}: the node {ours}; the database {:.1} µs, {wal:.0} bytes of WAL and {disk:.0} of disk a move",
                theirs.micros
            );
        };
        during(load, watch).await;
    }

    let other = database.serve();
    let (mut games, mut far) = (games, other.connect().await);
    let id = create(games.clone(), endless()).await;
    let mut watch = far
        .watch_game(WatchGameRequest { game_id: id.clone(), after_version: Some(1), ..Default::default() })
        .await
        .unwrap()
        .into_inner();
    let mut feed = far.watch_games(WatchGamesRequest::default()).await.unwrap().into_inner();
    feed.message().await.unwrap();
    let (mut watched, mut fed) = (Vec::new(), Vec::new());
    for _ in 0..300 {
        // A random pause, so that the moves do not fall in step with the other node's polls.
        tokio::time::sleep(Duration::from_millis(rand::random_range(0..20))).await;
        let began = Instant::now();
        games.roll(roll(id.clone())).await.unwrap();
        tokio::join!(async { watched.push(watch.message().await.map(|_| began.elapsed()).unwrap()) }, async {
            fed.push(feed.message().await.map(|_| began.elapsed()).unwrap());
        });
    }
    for (who, lags) in [("a watcher", &mut watched), ("the feed", &mut fed)] {
        println!(
            "from a Roll's sending to {who} on another node: {:.1?} at p50, {:.1?} at p99",
            quantile(lags, 0.5),
            quantile(lags, 0.99)
        );
    }

    admin.batch_execute("BEGIN; SELECT pg_current_xact_id()").await.unwrap();
    let began = Instant::now();
    games.roll(roll(id)).await.unwrap();
    let (_, lag) = tokio::join!(admin.batch_execute("SELECT pg_sleep(2); COMMIT"), async {
        feed.message().await.map(|_| began.elapsed()).unwrap()
    });
    println!("the feed behind another's transaction of 2 s: {lag:.2?}");
    drop((node, other));
    database.remove().await;
}

//! Nodes on the PostgreSQL at `SNAKEPIT_TEST_POSTGRES`, which must run on this machine.

use std::cell::Cell;
use std::time::{Duration, Instant};

use snakepit::proto::*;

use crate::catalog::Workload;
use crate::cost::*;
use crate::database::Database;
use crate::games::{create, endless, roll};
use crate::process::{binary, cpu, other_binary};
use crate::ratio::compare;
use crate::side::{Loaded, Side, Totals};
use crate::workload::*;

pub async fn nodes() {
    // A comparison is what is wanted while tuning, and the rest would triple its time.
    match other_binary() {
        Some(other) => compare_builds(&other).await,
        None => measure_alone().await,
    }
}

/// A node under load, whose cost is that of its connections' processes in the database.
/// The cluster's shared processes, such as the checkpointer, are left out: they work for both sides at once.
struct DatabaseSide<'a> {
    node: Loaded,
    database: &'a Database,
}

impl<'a> DatabaseSide<'a> {
    async fn start(database: &'a Database, binary: &str, workload: Workload) -> Self {
        Self { node: workload.start_on(database.serve_with(binary), None).await, database }
    }
}

impl Side for DatabaseSide<'_> {
    async fn run_for(&mut self, time: Duration) {
        self.node.run_for(time).await;
    }

    async fn totals(&self) -> Totals {
        // Lets the commits in flight end.
        tokio::time::sleep(Duration::from_millis(200)).await;
        let backends = self.database.backends("backend_type = 'client backend'").await;
        Totals { cpu: backends.into_iter().map(cpu).sum(), ..self.node.totals().await }
    }
}

async fn compare_builds(other: &str) {
    for workload in Workload::chosen(&[Workload::Play]) {
        let our_database = Database::create().await;
        let their_database = Database::create().await;
        {
            let mut ours = DatabaseSide::start(&our_database, &binary(), workload).await;
            let mut theirs = DatabaseSide::start(&their_database, other, workload).await;
            println!("{workload}, the database's CPU, to the other build's: {}", compare(&mut ours, &mut theirs).await);
        }
        our_database.remove().await;
        their_database.remove().await;
    }
}

async fn measure_alone() {
    let database = Database::create().await;
    let admin = &database.admin;
    let node = database.serve();
    let games = node.connect().await;

    for workload in [Workload::Play, Workload::Roll] {
        let moves = Cell::new(0);
        let load = workload.run(&node.address, &moves);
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
                "{workload}: the node {ours}; the database {:.1} µs, {wal:.0} bytes of WAL and {disk:.0} of disk a move",
                theirs.micros
            );
        };
        during(load, watch).await;
    }

    let other = database.serve();
    let (mut games, mut far) = (games, other.connect().await);
    let id = create(&games, endless(2)).await;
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
        games.roll(roll(&id)).await.unwrap();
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
    games.roll(roll(&id)).await.unwrap();
    let (_, lag) = tokio::join!(admin.batch_execute("SELECT pg_sleep(2); COMMIT"), async {
        feed.message().await.map(|_| began.elapsed()).unwrap()
    });
    println!("the feed behind another's transaction of 2 s: {lag:.2?}");
    drop((node, other));
    database.remove().await;
}

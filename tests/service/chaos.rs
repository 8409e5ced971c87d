//! Does to a database, at random and under load, what its operators do. Then it checks what the clients were told:
//! no answered write is gone that the operator did not throw away, and every reader has every event, or was told.
//!
//! `SNAKEPIT_TEST_CHAOS_SEED` chooses the order, and `SNAKEPIT_TEST_CHAOS_ROUNDS` how often each thing is done.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tokio::runtime::Handle;
use tonic::{Code, Status};

use crate::durability::LAZY;
use crate::harness::*;

const GAMES: [&str; 4] = ["a", "b", "c", "d"];

#[derive(Clone, Copy, Debug)]
enum Deed {
    Reload,
    EndBackends,
    CrashBackend,
    Restart,
    PromoteSynchronousStandby,
    PromoteLaggingStandby,
    StartBaseBackup,
    RestoreDump,
    PoolBy(&'static str),
}

const DEEDS: [Deed; 10] = [
    Deed::Reload,
    Deed::EndBackends,
    Deed::CrashBackend,
    Deed::Restart,
    Deed::PromoteSynchronousStandby,
    Deed::PromoteLaggingStandby,
    Deed::StartBaseBackup,
    Deed::RestoreDump,
    Deed::PoolBy("transaction"),
    Deed::PoolBy("statement"),
];

#[derive(Default)]
struct Load {
    /// By game.
    answers: [AtomicUsize; GAMES.len()],
    is_over: AtomicBool,
}

impl Load {
    /// Returns once these games have had some more moves.
    async fn moves(&self, games: impl Iterator<Item = usize>) {
        for answers in games.map(|game| &self.answers[game]) {
            let before = answers.load(SeqCst);
            until(async || answers.load(SeqCst) > before + 3).await;
        }
    }
}

struct Operator<'a> {
    database: Database,
    pooler: Pooler,
    store: &'a Store,
    load: &'a Load,
    random: Xoshiro256PlusPlus,
    /// From the start of a backup to the end of the database that it replaced.
    thrown_away: Vec<(Instant, Instant)>,
}

impl Operator<'_> {
    async fn perform(&mut self, deed: Deed) {
        let began = Instant::now();
        let backends = "FROM pg_stat_activity WHERE datname LIKE 'snakepit%' AND backend_type = 'client backend'";
        match deed {
            Deed::Reload => {
                let value = ["off", "local", "on"][self.random.random_range(0..3)];
                self.database.set("synchronous_commit", value).await;
            }
            Deed::EndBackends => {
                let client = connect(&self.database.url()).await;
                for end in ["pg_cancel_backend", "pg_terminate_backend"] {
                    client.batch_execute(&format!("SELECT {end}(pid) {backends}")).await.unwrap();
                }
            }
            Deed::CrashBackend => {
                let client = connect(&self.database.url()).await;
                let pid: i32 = client.query_one("SELECT pg_backend_pid()", &[]).await.unwrap().get(0);
                assert!(command("sh").args(["-c", &format!("kill -KILL {pid}")]).status().await.unwrap().success());
            }
            Deed::Restart => {
                self.database.crash();
                self.database.resume();
            }
            Deed::PromoteSynchronousStandby => self.promote_synchronous_standby().await,
            Deed::PromoteLaggingStandby | Deed::StartBaseBackup => {
                let backup = self.database.base_backup();
                self.load.moves(0..GAMES.len()).await;
                self.database.crash();
                self.thrown_away.push((began, Instant::now()));
                self.database = backup;
                match deed {
                    Deed::StartBaseBackup => self.database.resume(),
                    _ => self.promote(),
                }
            }
            Deed::RestoreDump => {
                let dump = self.store.dump();
                self.load.moves(0..GAMES.len()).await;
                // It may lose a deadlock to a node.
                let client = connect(&self.store.location).await;
                until(async || client.batch_execute("DROP SCHEMA snakepit CASCADE").await.is_ok()).await;
                self.thrown_away.push((began, Instant::now()));
                self.store.restore_dump(&dump);
            }
            Deed::PoolBy(mode) => {
                self.pooler.restart(mode).await;
                for _ in 0..10 {
                    self.load.moves((0..GAMES.len()).step_by(2)).await;
                }
                self.pooler.restart("session").await;
            }
        }
    }

    async fn promote_synchronous_standby(&mut self) {
        let mut standby = self.database.standby();
        self.database.set("synchronous_standby_names", "*").await;
        let synchronous = "SELECT count(*) FROM pg_stat_replication WHERE sync_state = 'sync'";
        until(async || self.store.number("", synchronous).await == 1).await;
        self.store.tamper("", "CHECKPOINT").await;
        self.load.moves(0..GAMES.len()).await;
        self.database.crash();
        standby.crash();
        standby.port = self.database.port;
        self.database = standby;
        self.promote();
    }

    fn promote(&self) {
        self.database.recover("standby.signal", "primary_conninfo = ''");
        self.database.promote();
    }
}

async fn pause_after(status: &Status) {
    assert_eq!(status.code(), Code::Unavailable, "{status:?}");
    tokio::time::sleep(Duration::from_millis(20)).await;
}

/// Rolls with retries, and returns each answer with when its last attempt began and ended.
async fn play(node: &Node, game: usize, load: &Load) -> Vec<(Instant, Instant, Event)> {
    let mut answers = Vec::new();
    while !load.is_over.load(SeqCst) {
        let began = Instant::now();
        match node.roll_as(GAMES[game], &answers.len().to_string()).await {
            Ok(event) => {
                answers.push((began, Instant::now(), event));
                load.answers[game].fetch_add(1, SeqCst);
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
            Err(status) => pause_after(&status).await,
        }
    }
    node.just("CancelGame", GAMES[game]).await;
    answers
}

/// Follows a game to its end. It begins again only when it is told to.
async fn watch(node: &Node, id: &str, sends_time: bool) -> Vec<Event> {
    let mut events = Vec::<Event>::new();
    loop {
        let time = events.last().filter(|_| sends_time).map(|last| last.time.unwrap().to_string());
        let request = json!({"gameId": id, "afterVersion": events.len(), "afterTime": time});
        let watching = async {
            let mut watch = node.watch(request).await?;
            while let Some(event) = watch.try_next().await? {
                events.push(event);
            }
            Ok::<(), Status>(())
        };
        match watching.await {
            Ok(()) => return events,
            Err(status) if status.code() == Code::OutOfRange => events.clear(),
            Err(status) => pause_after(&status).await,
        }
    }
}

/// The same for the feed, until every game has ended.
async fn follow(node: &Node) -> Vec<Event> {
    let (mut events, mut start) = (Vec::<Event>::new(), json!({"fromStart": true}));
    loop {
        let following = async {
            let mut feed = node.feed(start.clone()).await?;
            while events.iter().filter(|event| event.phase() == Phase::Finished).count() < GAMES.len() {
                let response = feed.stream.message().await?.unwrap();
                start = json!({"cursor": response.cursor});
                events.extend(response.events);
            }
            Ok::<(), Status>(())
        };
        match following.await {
            Ok(()) => return events,
            Err(status) if matches!(status.code(), Code::OutOfRange | Code::InvalidArgument) => {
                (events, start) = (Vec::new(), json!({"fromStart": true}));
            }
            Err(status) => pause_after(&status).await,
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn nothing_is_lost_or_hidden_whatever_an_operator_does() {
    let setting = |name, default| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(setting("SNAKEPIT_TEST_CHAOS_SEED", 1));
    let mut deeds = DEEDS.repeat(setting("SNAKEPIT_TEST_CHAOS_ROUNDS", 1) as usize);
    deeds.shuffle(&mut random);

    let database = Database::start(&format!("{LAZY}\nwal_keep_size = '1GB'"), &[]);
    let store = Arc::new(database.store().await);
    let pooler = Pooler::start(&database, "session").await;
    // The even games are played on the first node.
    let nodes = [store.serve().await, Node::start(&["--store", &pooler.location(&store)]).await];
    for id in GAMES {
        nodes[0].create(id, endless()).await;
    }
    let load = Arc::new(Load::default());
    let operating = tokio::task::spawn_blocking({
        let (store, load) = (store.clone(), load.clone());
        // It has a thread of its own, since it waits for programs.
        move || {
            Handle::current().block_on(async {
                let mut operator =
                    Operator { database, pooler, store: &store, load: &load, random, thrown_away: Vec::new() };
                // It is set under connections that are open.
                operator.database.set("synchronous_commit", "off").await;
                for deed in deeds {
                    println!("{deed:?}");
                    operator.load.moves(0..GAMES.len()).await;
                    operator.perform(deed).await;
                    until(async || try_connect(&store.location).await.is_some()).await;
                    operator.load.moves(0..GAMES.len()).await;
                }
                load.is_over.store(true, SeqCst);
                (operator.thrown_away, operator.database, operator.pooler)
            })
        }
    });
    let games = || GAMES.iter().enumerate();
    let clients = async {
        Ok(tokio::join!(
            join_all(games().map(|(game, _)| play(&nodes[game % 2], game, &load))),
            join_all(games().map(|(game, id)| watch(&nodes[game / 2], id, game % 2 == 0))),
            join_all(nodes.iter().map(follow)),
        ))
    };
    let ((thrown_away, _database, _pooler), (answers, watched, fed)) = tokio::try_join!(operating, clients).unwrap();

    for (game, id) in games() {
        let history = nodes[0].history(id).await;
        for (began, ended, answer) in &answers[game] {
            let may_be_gone = thrown_away.iter().any(|(from, to)| ended >= from && began <= to);
            assert!(may_be_gone || history.get(answer.version as usize - 1) == Some(answer), "{answer:?} is lost");
        }
        assert!(watched[game] == history, "the watcher of {id} was misled");
        for events in &fed {
            assert!(events.iter().filter(|event| event.game_id == *id).eq(&history), "a feed's reader was misled");
        }
    }
}

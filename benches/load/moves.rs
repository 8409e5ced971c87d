//! What a move costs.

use std::cell::Cell;
use std::time::{Duration, Instant};

use snakepit::proto::*;

use crate::catalog::Workload;
use crate::cost::*;
use crate::games::{classic, create, endless, roll};
use crate::process::{Server, Store, binary};
use crate::ratio::compare;
use crate::side::Side;
use crate::workload::*;
use crate::{baseline, serpent};

/// Each workload beside an empty tonic call, and then alone, for its rate.
pub async fn cost() {
    for workload in Workload::chosen(&Workload::USUAL) {
        let mut ours = workload.start(&binary()).await;
        let mut empty = baseline::start().await;
        println!("{workload}, to an empty call: {}", compare(&mut ours, &mut empty).await);
        let (before, began) = (ours.totals().await, Instant::now());
        ours.run_for(Duration::from_secs(10)).await;
        let (time, after) = (began.elapsed(), ours.totals().await);
        println!("{workload}, alone: {}", Cost::new(after.cpu - before.cpu, after.moves - before.moves, time));
    }
}

pub async fn latency() {
    let (store, empty) = (Store::new(), Server::baseline());
    let server = store.serve();
    let (mut games, mut empty) = (server.connect().await, empty.connect().await);
    let id = create(&games, endless(2)).await;
    let plain = rusqlite::Connection::open(store.0.path().join("plain.db")).unwrap();
    plain.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (data BLOB)").unwrap();
    for _ in 0..3 {
        let call = median_time(1500, async || empty.roll(roll(&id)).await.unwrap()).await;
        let commit = median_time(1500, async || {
            plain.prepare_cached("INSERT INTO log VALUES (?)").unwrap().execute([[0u8; 130]]).unwrap()
        })
        .await;
        let ours = median_time(1500, async || games.roll(roll(&id)).await.unwrap()).await;
        println!(
            "p50 of one Roll: {ours:.0?}, {:.2}× a baseline call ({call:.0?}) plus a synced commit ({commit:.0?})",
            ours.div_duration_f64(call + commit)
        );
    }
}

pub async fn snake() {
    const GAMES: usize = 12;
    for length in [10, 1000, 100_000] {
        let store = Store::new();
        let server = store.serve();
        let mut games = server.connect().await;
        let ids = create_many(&games, std::iter::repeat_n(snake_with_food(1..length), GAMES)).await;
        let mut grown = server.cpu();
        for nth in 0..90 {
            if nth == 10 {
                grown = server.cpu();
            }
            let path = serpent::path(nth);
            for id in &ids {
                games
                    .snake_move(SnakeMoveRequest { game_id: id.clone(), path: path.clone(), ..Default::default() })
                    .await
                    .unwrap();
            }
        }
        println!(
            "a step by path at length {length}: {} ns",
            (server.cpu() - grown).as_nanos() as usize / (80 * GAMES * serpent::STEPS)
        );
    }
}

/// Ten minutes of Play. It needs about 200 bytes of disk for each move.
pub async fn soak() {
    let store = Store::new();
    let server = store.serve();
    let (games, moves) = (server.connect().await, Cell::new(0));
    let ids = create_many(&games, (0..1024).map(|_| classic(2))).await;
    let watch = async {
        for minute in 1..=10 {
            let cost = observe(|| server.cpu(), &moves, 60.0).await;
            let [memory, wal, file] =
                [server.resident_bytes(), store.bytes("-wal"), store.bytes("")].map(|bytes| bytes / 1048576.0);
            println!("minute {minute}: {cost}; memory {memory:.0} MiB, WAL {wal:.1} MiB, store {file:.0} MiB");
        }
    };
    during(by_play(&games, &classic(2), ids, &moves), watch).await;
}

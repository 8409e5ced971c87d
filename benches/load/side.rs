//! One side of a comparison: a server, and a load that runs only when it is given a turn.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use tempfile::TempDir;
use tokio::time::sleep;

use crate::process::Server;
use crate::workload::during;

/// About the length of a game of `classic` for two. After it, games are being finished and replaced.
const WARM_UP_MOVES: usize = 60;

/// What a side has used and done since it started.
pub struct Totals {
    pub cpu: Duration,
    pub moves: u64,
}

pub trait Side {
    async fn run_for(&mut self, time: Duration);

    /// Waits for work that the server has put off, so that it counts too.
    async fn totals(&self) -> Totals;
}

/// A server whose load runs in this process. The fields are dropped in order, so the server goes before its files.
pub struct Loaded {
    load: LocalBoxFuture<'static, ()>,
    moves: Rc<Cell<u64>>,
    server: Server,
    _files: Option<TempDir>,
}

impl Loaded {
    /// Warms the server up. `load` keeps `in_flight` moves going, counts those made, and never returns.
    pub async fn start(
        server: Server,
        files: Option<TempDir>,
        in_flight: usize,
        load: impl AsyncFnOnce(&Cell<u64>) + 'static,
    ) -> Self {
        let moves = Rc::new(Cell::new(0));
        let counter = moves.clone();
        let load = Box::pin(async move { load(&counter).await });
        let mut side = Self { load, moves, server, _files: files };
        while side.moves.get() < (in_flight * WARM_UP_MOVES) as u64 {
            side.run_for(Duration::from_millis(100)).await;
        }
        side
    }
}

impl Side for Loaded {
    async fn run_for(&mut self, time: Duration) {
        during(&mut self.load, sleep(time)).await;
    }

    async fn totals(&self) -> Totals {
        self.server.finish_indexing().await;
        Totals { cpu: self.server.cpu(), moves: self.moves.get() }
    }
}

//! Stores checkpoints, behind the commits and apart from them.

use std::sync::Arc;

use tokio::sync::{Mutex, mpsc};

use crate::host::Health;
use crate::host::game::LoadedGame;
use crate::store::{Record, Uid, UpkeepStore};

/// Games whose checkpoints may wait.
const MAX_WAITING: usize = 4096;
/// What is written at once, so that no commit waits long.
const WRITE_BYTES: usize = 128 << 10;

type Waiting = (Uid, Vec<Record>);

/// A checkpoint that is lost only makes the game's next load longer, and that load makes it again.
#[derive(Clone)]
pub(crate) struct CheckpointSaver {
    store: Arc<dyn UpkeepStore>,
    health: Health,
    queue: mpsc::Sender<Waiting>,
    waiting: Arc<Mutex<mpsc::Receiver<Waiting>>>,
}

impl CheckpointSaver {
    pub(crate) fn new(store: Arc<dyn UpkeepStore>, health: Health) -> Self {
        let (queue, waiting) = mpsc::channel(MAX_WAITING);
        Self { store, health, queue, waiting: Arc::new(Mutex::new(waiting)) }
    }

    /// Takes the checkpoints that the game has made. All of its events must be stored.
    pub(crate) fn take_from(&self, game: &mut LoadedGame) {
        let checkpoints = game.take_checkpoints();
        if !checkpoints.is_empty() && self.queue.try_send((game.identity().uid, checkpoints)).is_err() {
            tracing::warn!(game_id = &*game.identity().id, "a checkpoint was dropped, since too many are waiting");
        }
    }

    /// Never returns.
    pub(crate) async fn run(self) {
        let mut waiting = self.waiting.lock().await;
        let mut batch = Vec::new();
        let mut bytes = 0;
        while let Some((uid, checkpoints)) = waiting.recv().await {
            let mut checkpoints = checkpoints.into_iter().peekable();
            while let Some(checkpoint) = checkpoints.next() {
                bytes += checkpoint.data.len();
                batch.push((uid, checkpoint));
                if bytes >= WRITE_BYTES || (checkpoints.peek().is_none() && waiting.is_empty()) {
                    bytes = 0;
                    if let Err(error) = self.store.save_checkpoints(std::mem::take(&mut batch)).await {
                        self.health.report(&error);
                    }
                }
            }
        }
    }
}

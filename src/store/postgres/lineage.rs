//! Notices when the database no longer has the history that this node knows.
//!
//! Each start or restore of the database begins an era. A new connection finds out whether anything was lost since
//! the era that the node knows, and every transaction checks that this is still the current one. The functions are in
//! `migrations/003_eras.sql`.

use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio_postgres::Client;
use tokio_util::sync::CancellationToken;

use crate::store::{Era, Result, StoreError};

#[derive(Default)]
pub(super) struct Lineage {
    /// `None` until the store has been opened.
    era: Mutex<Option<Era>>,
    /// The latest transaction whose records this node has read or written.
    seen: AtomicI64,
    /// This node's latest commit. A database that has it has all the earlier ones.
    written: AtomicI64,
    connections_made: AtomicU64,
    pub(super) forked: CancellationToken,
}

impl Lineage {
    /// Takes the database as it is now.
    pub(super) async fn begin(&self, client: &Client) -> Result<()> {
        let (current, _) = self.enter(client, None).await?;
        *self.known() = Some(current);
        Ok(())
    }

    /// Every connection passes this before its first use.
    pub(super) async fn check(&self, client: &Client) -> Result<()> {
        self.connections_made.fetch_add(1, Ordering::Relaxed);
        loop {
            let Some(asked) = *self.known() else { return Ok(()) };
            let (current, is_kept) = self.enter(client, Some(asked)).await?;
            let mut known = self.known();
            // Otherwise another connection has moved on meanwhile, and the answer is about an earlier era.
            if *known == Some(asked) {
                if is_kept && !self.forked.is_cancelled() {
                    *known = Some(current);
                } else {
                    self.forked.cancel();
                }
                return self.refuse_if_forked();
            }
        }
    }

    /// Returns the current era, and whether nothing has been lost since the `known` one.
    async fn enter(&self, client: &Client, known: Option<Era>) -> Result<(Era, bool)> {
        // These are read under the lock, so that they belong to the era that is named.
        let (known, seen) = {
            let era = self.known();
            (known.filter(|_| *era == known), self.seen.load(Ordering::Relaxed))
        };
        let row = client
            .query_one(
                "SELECT * FROM snakepit.enter_era($1, $2, $3, $4)",
                &[&rand::random::<i64>(), &known.map(|era| era.0), &seen, &self.last_written().min(seen)],
            )
            .await?;
        Ok((Era(row.try_get("current")?), row.try_get("is_kept")?))
    }

    pub(super) fn refuse_if_forked(&self) -> Result<()> {
        if self.forked.is_cancelled() {
            return Err(StoreError::failed_over());
        }
        Ok(())
    }

    pub(super) fn era(&self) -> Era {
        self.known().unwrap_or_default()
    }

    pub(super) fn connections_made(&self) -> u64 {
        self.connections_made.load(Ordering::Relaxed)
    }

    pub(super) fn note_read(&self, xid: i64) {
        self.seen.fetch_max(xid, Ordering::Relaxed);
    }

    pub(super) fn note_written(&self, xid: i64) {
        self.note_read(xid);
        self.written.store(xid, Ordering::Relaxed);
    }

    pub(super) fn last_written(&self) -> i64 {
        self.written.load(Ordering::Relaxed)
    }

    fn known(&self) -> MutexGuard<'_, Option<Era>> {
        self.era.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

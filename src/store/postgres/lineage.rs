//! Notices when the database no longer has the history that this node knows.
//!
//! Each start of the database begins an era, and the first connection records where the log then ended.
//! A new timeline is always taken for a loss. The timeline alone would not do: a base backup or a snapshot of a
//! disk that is simply started keeps the old one.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio_postgres::Client;
use tokio_util::sync::CancellationToken;

use crate::store::{Era, Result, StoreError, Uid};

/// 4 MiB of them.
const REMEMBERED_WRITES: usize = 1 << 17;

#[derive(Default)]
pub(super) struct Lineage {
    /// `None` until the store has been opened.
    known: Mutex<Option<Known>>,
    /// The latest transaction whose records this node has read or written.
    seen: AtomicI64,
    written: Mutex<RecentWrites>,
    pub(super) forked: CancellationToken,
}

#[derive(Clone)]
struct Known {
    era: Era,
    timeline: String,
    /// The two that tell a restored dump.
    instance: i64,
    log_oid: i64,
}

/// This node's latest writes, oldest first.
#[derive(Clone, Default)]
pub(super) struct RecentWrites {
    /// Each with its transaction, its game and its last version.
    pub(super) writes: VecDeque<(i64, Uid, u32)>,
    /// None that came after this transaction is missing.
    pub(super) since: i64,
}

impl Lineage {
    /// Takes the database as it is now.
    pub(super) async fn begin(&self, client: &Client) -> Result<()> {
        let (found, _) = survey(client, Era::default()).await?;
        let last = client.query_one("SELECT coalesce(max(xid), 0) FROM snakepit.log", &[]).await?;
        self.written().since = last.try_get(0)?;
        *self.known() = Some(found);
        Ok(())
    }

    /// Every connection passes this before its first use.
    pub(super) async fn check(&self, client: &Client) -> Result<()> {
        let Some(asked) = self.known().as_ref().map(|known| known.era) else { return Ok(()) };
        let (found, kept_up_to) = survey(client, asked).await?;
        let mut known = self.known();
        let is_same_history = known.as_ref().is_some_and(|known| {
            let has_kept_all = known.era == found.era
                || (known.era == asked && kept_up_to.is_some_and(|xid| xid >= self.seen.load(Ordering::Relaxed)));
            let is_same_store = (known.instance, known.log_oid) == (found.instance, found.log_oid);
            has_kept_all && is_same_store && known.timeline == found.timeline
        });
        if is_same_history && !self.forked.is_cancelled() {
            *known = Some(found);
        } else {
            self.forked.cancel();
        }
        self.refuse_if_forked()
    }

    pub(super) fn refuse_if_forked(&self) -> Result<()> {
        if self.forked.is_cancelled() {
            return Err(StoreError::failed_over());
        }
        Ok(())
    }

    pub(super) fn era(&self) -> Era {
        self.known().as_ref().map_or_else(Era::default, |known| known.era)
    }

    pub(super) fn note_read(&self, xid: i64) {
        self.seen.fetch_max(xid, Ordering::Relaxed);
    }

    /// Notes one commit: its games, each with its last version.
    pub(super) fn note_written(&self, xid: i64, games: impl Iterator<Item = (Uid, u32)>) {
        self.note_read(xid);
        let mut written = self.written();
        for (game, version) in games {
            if written.writes.len() == REMEMBERED_WRITES
                && let Some((forgotten, _, _)) = written.writes.pop_front()
            {
                written.since = forgotten;
            }
            written.writes.push_back((xid, game, version));
        }
    }

    pub(super) fn written(&self) -> MutexGuard<'_, RecentWrites> {
        self.written.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn known(&self) -> MutexGuard<'_, Option<Known>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Begins a new era if the database has been started since. Also returns the last transaction that it has of `earlier`.
async fn survey(client: &Client, earlier: Era) -> Result<(Known, Option<i64>)> {
    client.execute("SELECT snakepit.enter_era($1)", &[&rand::random::<i64>()]).await?;
    let query = "SELECT era, timeline, instance, 'snakepit.log'::regclass::oid::bigint,
                        (SELECT last_xid FROM snakepit.eras WHERE era = $1)
                 FROM snakepit.eras, snakepit.meta WHERE ended IS NULL";
    let row = client.query_one(query, &[&earlier.0]).await?;
    let found = Known {
        era: Era(row.try_get(0)?),
        timeline: row.try_get(1)?,
        instance: row.try_get(2)?,
        log_oid: row.try_get(3)?,
    };
    Ok((found, row.try_get(4)?))
}

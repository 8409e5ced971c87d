//! The one connection that writes. It keeps the backlog in step with its transactions.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::backlog::{Backlog, SharedBacklog};
use super::damage::unless_damaged;
use super::eras::{self, Witness};
use super::files::{Files, Loss};
use super::open::{self, WAIT_FOR_LOCKS};
use super::{index, tidy, write};
use crate::engine::Time;
use crate::store::{Action, Decoder, Mode, Position, Receipt, Result, StoreError, StoreInfo, Uid, Write};

/// A row is indexed within twice this long.
const MAX_AGE: Duration = Duration::from_secs(10);
/// Readers that never all pause keep the WAL from starting over. Past this many pages, they are waited for.
const MAX_WAL_PAGES: i64 = 8192;
const WAIT_FOR_READERS: Duration = Duration::from_millis(10);
/// Once a reader has outstayed that wait, as a backup does, commits are spared another for this long.
const REST_AFTER_READERS: Duration = Duration::from_secs(1);
/// The most that indexing adds to a shutdown.
const INDEX_AT_CLOSE: Duration = Duration::from_millis(300);

pub(super) struct Writer {
    connection: Connection,
    /// `None` for a store that is not kept. It comes after the connection, so that it is closed after it.
    files: Option<Files>,
    loss: Loss,
    /// Set if it is a server's file. A copy leaves its source's backlog and era alone.
    witness: Option<Witness>,
    backlog: SharedBacklog,
    decoder: Decoder,
    /// As the connection is set at present.
    syncs: bool,
    /// A transaction has failed, and the backlog has not been compared with the file since.
    in_doubt: bool,
    /// Positions up to here are to be indexed.
    overdue: i64,
    /// When the log's end was last noted for its age, and what it was.
    noted: (Instant, i64),
    end_at_last_rest: i64,
    next_wal_restart: Instant,
}

impl Writer {
    /// The connection is to the file at `path`, if there is one.
    pub(super) fn open(
        connection: Connection,
        path: Option<&Path>,
        mode: Mode,
        decoder: Decoder,
    ) -> Result<(Self, StoreInfo)> {
        connection.set_prepared_statement_cache_capacity(128);
        connection.busy_timeout(WAIT_FOR_LOCKS)?;
        open::prepare(&connection, mode, decoder)?;
        let backlog = index::recover(&connection, decoder.summarize)?;
        let end = backlog.end();
        let witness = path.filter(|_| mode == Mode::Create).map(|path| eras::begin(&connection, path)).transpose()?;
        let info = open::info(&connection)?;
        let writer = Self {
            files: path.map(|path| Files::new(path, &connection)).transpose()?,
            connection,
            loss: Loss::default(),
            witness,
            backlog: SharedBacklog::new(backlog),
            decoder,
            syncs: true,
            in_doubt: false,
            overdue: end,
            noted: (Instant::now(), end),
            end_at_last_rest: end,
            next_wal_restart: Instant::now(),
        };
        Ok((writer, info))
    }

    pub(super) fn loss(&self) -> &Loss {
        &self.loss
    }

    fn check_files(&mut self) -> Result<()> {
        self.loss.check()?;
        self.files.as_mut().map_or(Ok(()), |files| files.check(&self.connection, &self.loss))
    }

    pub(super) fn connection(&self) -> &Connection {
        &self.connection
    }

    pub(super) fn backlog(&self) -> &SharedBacklog {
        &self.backlog
    }

    /// Proves that the log can be added to. Without that no game goes on, so such damage counts as an outage.
    pub(super) fn probe(&mut self) -> Result<()> {
        let written = self.transaction(|connection, backlog| {
            connection.execute("UPDATE meta SET probes = probes + 1", [])?;
            connection.execute("INSERT INTO log VALUES (?, 0, 0, x'')", [backlog.end() + 1])?;
            Ok(connection.execute("DELETE FROM log WHERE position > ?", [backlog.end()])?)
        });
        let unwritable = || StoreError(format!("nothing can be written, since {}", StoreError::damage()));
        unless_damaged(written)?.map(drop).ok_or_else(unwritable)
    }

    pub(super) fn commit(&mut self, writes: &[Write]) -> Result<Receipt> {
        unless_damaged(self.make_room(writes))?;
        let follows = Position(0, self.backlog.read().end());
        let mut conflicts = Vec::new();
        let mut damaged = Vec::new();
        // Damage fails a whole transaction, so one that meets it is halved until its game stands alone.
        let mut parts = vec![writes];
        while let Some(part) = parts.pop() {
            match (unless_damaged(self.append(part))?, part) {
                (Some(in_conflict), _) => conflicts.extend(in_conflict),
                (None, [] | [_]) => {
                    self.probe()?;
                    damaged.extend(part.iter().map(|write| write.game.uid));
                }
                (None, _) => parts.extend(part.chunks(part.len().div_ceil(2)).rev()),
            }
        }
        if let Some(witness) = &mut self.witness {
            witness.note(self.backlog.read().end())?;
        }
        Ok(Receipt::new(conflicts, damaged, Some(follows)))
    }

    /// One transaction. Returns the games that are in conflict.
    fn append(&mut self, writes: &[Write]) -> Result<Vec<Uid>> {
        let placements = self.transaction(|connection, backlog| write::append(connection, backlog, writes))?;
        let mut backlog = self.backlog.write();
        let mut conflicts = Vec::new();
        for (write, placement) in writes.iter().zip(placements) {
            let first = backlog.end() + 1;
            match placement {
                None => conflicts.push(write.game.uid),
                Some(_) if write.action == Action::Delete => backlog.note_deletion(write.game.uid, first),
                Some(placement) => {
                    let positions = first..first + write.records.len() as i64;
                    backlog.note(&write.game, placement, write.first_version(), positions, write.summary.clone());
                }
            }
        }
        Ok(conflicts)
    }

    /// Holds the backlog to its bounds, by indexing a little more than these writes can add to it.
    fn make_room(&mut self, writes: &[Write]) -> Result<()> {
        if !self.backlog.read().is_over_its_bounds() || self.backlog.read().is_stuck() {
            return Ok(());
        }
        let new_games = writes.iter().filter(|write| write.action != Action::Append);
        let listing_rows: usize = new_games.flat_map(|write| &write.summary).map(|new| new.listing_rows()).sum();
        for _ in 0..=(3 * writes.len() + listing_rows) / index::SLICE_ROWS {
            self.index_slice()?;
            if !self.backlog.read().is_over_its_bounds() {
                break;
            }
        }
        Ok(())
    }

    /// It is not synced: what a power cut loses of it is made again from the log.
    fn index_slice(&mut self) -> Result<()> {
        let written = self.transaction_with(false, index::write_slice);
        if written.as_ref().is_err_and(StoreError::is_damage) {
            self.backlog.write().set_stuck();
        }
        self.backlog.write().remove_oldest(written?);
        Ok(())
    }

    fn has_overdue_rows(&self) -> bool {
        let backlog = self.backlog.read();
        backlog.indexed_after(0) < self.overdue && !backlog.is_stuck()
    }

    /// Does a short piece of upkeep. Returns true if more is waiting.
    pub(super) fn tidy(&mut self, now: Time) -> Result<bool> {
        self.limit_wal()?;
        let end = self.backlog.read().end();
        if self.noted.0.elapsed() >= MAX_AGE {
            self.overdue = self.overdue.max(self.noted.1);
            self.noted = (Instant::now(), end);
        }
        if self.has_overdue_rows() {
            return self.index_slice().map(|()| true);
        }
        if self.transaction(|connection, backlog| tidy::tidy(connection, backlog, now))? {
            return Ok(true);
        }
        // With no commit since the last rest, there is nothing to gain by putting the work off.
        if std::mem::replace(&mut self.end_at_last_rest, end) == end {
            self.overdue = end;
        }
        Ok(self.has_overdue_rows())
    }

    fn limit_wal(&mut self) -> Result<()> {
        let pages: i64 = self.connection.query_row("PRAGMA wal_checkpoint(NOOP)", [], |row| row.get(1))?;
        if pages > MAX_WAL_PAGES && Instant::now() >= self.next_wal_restart {
            self.connection.busy_timeout(WAIT_FOR_READERS)?;
            let is_busy = self.connection.query_row("PRAGMA wal_checkpoint(RESTART)", [], |row| row.get(0));
            self.connection.busy_timeout(WAIT_FOR_LOCKS)?;
            if is_busy? {
                self.next_wal_restart = Instant::now() + REST_AFTER_READERS;
            }
        }
        Ok(())
    }

    pub(super) fn transaction<T>(&mut self, work: impl FnOnce(&Connection, &Backlog) -> Result<T>) -> Result<T> {
        self.transaction_with(true, work)
    }

    fn transaction_with<T>(&mut self, syncs: bool, work: impl FnOnce(&Connection, &Backlog) -> Result<T>) -> Result<T> {
        self.resync_backlog()?;
        if syncs != self.syncs {
            self.connection.pragma_update(None, "synchronous", if syncs { "FULL" } else { "NORMAL" })?;
            self.syncs = syncs;
        }
        self.in_doubt = true;
        let result = (|| {
            self.connection.prepare_cached("BEGIN IMMEDIATE")?.execute([])?;
            let value = work(&self.connection, &self.backlog.read())?;
            self.connection.prepare_cached("COMMIT")?.execute([])?;
            Ok(value)
        })();
        self.in_doubt = result.is_err();
        let settled = self.resync_backlog();
        // Only a check that follows the commit proves that it went to the files that a new start will open.
        self.check_files().inspect_err(|_| self.in_doubt = true)?;
        settled.and(result)
    }

    /// After a failed transaction only the file knows what was stored.
    fn resync_backlog(&mut self) -> Result<()> {
        if !self.in_doubt {
            return Ok(());
        }
        if !self.connection.is_autocommit() {
            self.connection.execute_batch("ROLLBACK")?;
        }
        let (indexed, end) = index::marks(&self.connection)?;
        let mut backlog = self.backlog.write();
        if end != backlog.end() || indexed > backlog.indexed_after(0) {
            *backlog = index::recover(&self.connection, self.decoder.summarize)?;
        }
        self.in_doubt = false;
        Ok(())
    }
}

impl Drop for Writer {
    /// If the log's last pages are damaged later, only the indexes can tell which games have lost moves.
    fn drop(&mut self) {
        if self.witness.is_none() || self.check_files().is_err() {
            return;
        }
        let deadline = Instant::now() + INDEX_AT_CLOSE;
        let mut indexed = self.connection.busy_timeout(Duration::ZERO).map_err(StoreError::from);
        while indexed.is_ok() && Instant::now() < deadline && self.backlog.read().oldest_first().next().is_some() {
            indexed = self.index_slice();
        }
        if let Err(error) = indexed {
            tracing::debug!(%error, "the latest moves are left for the next start to index");
        }
    }
}

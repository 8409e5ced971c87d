//! The one connection that writes. It keeps the backlog in step with its transactions.

use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::backlog::{Backlog, SharedBacklog};
use super::{index, tidy, write};
use crate::engine::Time;
use crate::store::{Action, Position, Receipt, Result, Summarize, Write};

/// A row is indexed within twice this long.
const MAX_AGE: Duration = Duration::from_secs(10);
/// Readers that never all pause keep the WAL from starting over. Past this many pages, they are waited for.
const MAX_WAL_PAGES: i64 = 8192;
const WAIT_FOR_READERS: Duration = Duration::from_millis(10);
/// For a lock that another program holds.
const WAIT_FOR_LOCKS: Duration = Duration::from_secs(5);

pub(super) struct Writer {
    connection: Connection,
    backlog: SharedBacklog,
    summarize: Summarize,
    /// A transaction has failed, and the backlog has not been compared with the file since.
    in_doubt: bool,
    /// Positions up to here are to be indexed.
    overdue: i64,
    /// When the log's end was last noted for its age, and what it was.
    noted: (Instant, i64),
    end_at_last_rest: i64,
}

impl Writer {
    pub(super) fn new(connection: Connection, summarize: Summarize) -> Result<Self> {
        connection.busy_timeout(WAIT_FOR_LOCKS)?;
        let backlog = index::recover(&connection, summarize)?;
        let end = backlog.end();
        Ok(Self {
            connection,
            backlog: SharedBacklog::new(backlog),
            summarize,
            in_doubt: false,
            overdue: end,
            noted: (Instant::now(), end),
            end_at_last_rest: end,
        })
    }

    pub(super) fn connection(&self) -> &Connection {
        &self.connection
    }

    pub(super) fn backlog(&self) -> &SharedBacklog {
        &self.backlog
    }

    pub(super) fn commit(&mut self, writes: &[Write]) -> Result<Receipt> {
        self.make_room(writes)?;
        let placements = self.transaction(|connection, backlog| write::append(connection, backlog, writes))?;
        let mut backlog = self.backlog.write();
        let follows = Position(0, backlog.end());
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
        Ok(Receipt::new(conflicts, Some(follows)))
    }

    /// Holds the backlog to its bounds, by indexing a little more than these writes can add to it.
    fn make_room(&mut self, writes: &[Write]) -> Result<()> {
        if !self.backlog.read().is_over_its_bounds() {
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

    fn index_slice(&mut self) -> Result<()> {
        let games = self.transaction(index::write_slice)?;
        self.backlog.write().remove_oldest(games);
        Ok(())
    }

    /// Does a short piece of upkeep. Returns true if more is waiting.
    pub(super) fn tidy(&mut self, now: Time) -> Result<bool> {
        self.limit_wal()?;
        let end = self.backlog.read().end();
        if self.noted.0.elapsed() >= MAX_AGE {
            self.overdue = self.overdue.max(self.noted.1);
            self.noted = (Instant::now(), end);
        }
        if self.backlog.read().indexed_after(0) < self.overdue {
            return self.index_slice().map(|()| true);
        }
        if self.transaction(|connection, backlog| tidy::tidy(connection, backlog, now))? {
            return Ok(true);
        }
        // With no commit since the last rest, there is nothing to gain by putting the work off.
        if std::mem::replace(&mut self.end_at_last_rest, end) == end {
            self.overdue = end;
        }
        Ok(self.backlog.read().indexed_after(0) < self.overdue)
    }

    fn limit_wal(&self) -> Result<()> {
        let pages: i64 = self.connection.query_row("PRAGMA wal_checkpoint(NOOP)", [], |row| row.get(1))?;
        if pages > MAX_WAL_PAGES {
            self.connection.busy_timeout(WAIT_FOR_READERS)?;
            // A reader that stays, such as a backup, gives a row that says so. The next piece of upkeep tries again.
            let restarted = self.connection.query_row("PRAGMA wal_checkpoint(RESTART)", [], |_| Ok(()));
            self.connection.busy_timeout(WAIT_FOR_LOCKS)?;
            restarted?;
        }
        Ok(())
    }

    pub(super) fn transaction<T>(&mut self, work: impl FnOnce(&Connection, &Backlog) -> Result<T>) -> Result<T> {
        self.settle_doubt()?;
        self.in_doubt = true;
        let result = (|| {
            self.connection.prepare_cached("BEGIN IMMEDIATE")?.execute([])?;
            let value = work(&self.connection, &self.backlog.read())?;
            self.connection.prepare_cached("COMMIT")?.execute([])?;
            Ok(value)
        })();
        self.in_doubt = result.is_err();
        self.settle_doubt().and(result)
    }

    /// After a failed transaction only the file knows what was stored.
    fn settle_doubt(&mut self) -> Result<()> {
        if !self.in_doubt {
            return Ok(());
        }
        if !self.connection.is_autocommit() {
            self.connection.execute_batch("ROLLBACK")?;
        }
        let (indexed, end) = index::marks(&self.connection)?;
        let mut backlog = self.backlog.write();
        if end != backlog.end() || indexed > backlog.indexed_after(0) {
            *backlog = index::recover(&self.connection, self.summarize)?;
        }
        self.in_doubt = false;
        Ok(())
    }
}

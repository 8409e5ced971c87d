//! The queries about single games, and for upkeep.

use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, Row};

use super::backlog::{SharedBacklog, Unindexed};
use super::damage::{each_row, unless_damaged};
use super::rows::{IDENTITY, SPAN, identity, record_at, span_of, span_positions};
use crate::engine::Time;
use crate::store::{Entry, Found, Identity, Page, Record, Renaming, Result, Uid, Wanted};

const MAX_DEADLINES: i64 = 100_000;
/// No record is shorter.
const LEAST_RECORD_BYTES: usize = 16;

pub(super) struct Reader<'a> {
    pub(super) connection: &'a Connection,
    pub(super) backlog: &'a SharedBacklog,
}

/// What the backlog knows of one page.
struct Recent {
    latest: u32,
    /// The version of the first of `positions`.
    from: u32,
    positions: Vec<i64>,
}

impl Reader<'_> {
    /// The version may be a moment out of date.
    pub(super) fn find(&self, game_id: &str) -> Result<Option<Found>> {
        let query = format!("SELECT {IDENTITY}, max(version, 0) FROM games WHERE id = ? AND state = 'live'");
        let found = self.connection.prepare_cached(&query)?.query_row([game_id], |row| self.found(row)).optional()?;
        Ok(found.map(|(game, latest)| (Arc::new(game), latest)))
    }

    /// From a row with a game's identity and its indexed version.
    fn found(&self, row: &Row<'_>) -> rusqlite::Result<(Identity, u32)> {
        let game = identity(row)?;
        let latest = self.backlog.read().get(game.uid).map(|recent| recent.next_version() - 1);
        Ok((game, latest.unwrap_or(row.get(8)?)))
    }

    fn recent(&self, wanted: Wanted) -> Option<Recent> {
        let backlog = self.backlog.read();
        let game = backlog.get(wanted.game)?;
        let from = wanted.from.max(game.first_version);
        let positions = game.positions.iter().skip((from - game.first_version) as usize);
        let positions = positions.take(wanted.bytes / LEAST_RECORD_BYTES + 1).copied().collect();
        Some(Recent { latest: game.next_version() - 1, from, positions })
    }

    /// A game whose own row is unreadable gets a page with one missing record.
    pub(super) fn page(&self, wanted: Wanted) -> Result<Option<Page>> {
        let unreadable = || Page {
            records: vec![Record::missing(wanted.from)],
            latest: wanted.from,
            deleted: false,
            erased: 0,
            renaming: None,
        };
        Ok(unless_damaged(self.read_page(wanted))?.unwrap_or_else(|| Some(unreadable())))
    }

    fn read_page(&self, wanted: Wanted) -> Result<Option<Page>> {
        let recent = self.recent(wanted);
        let _snapshot = self.connection.unchecked_transaction()?;
        let mut query = self.connection.prepare_cached(
            "SELECT game, max(version, 0), head, state <> 'live', erasing, alias, coalesce(erased, 0) FROM games
             WHERE uid = ? AND state <> 'staged'",
        )?;
        let row = query.query_row([wanted.game.0], |row| row.try_into()).optional()?;
        let Some((row_id, indexed, head, deleted, erasing, alias, erased)): Option<(i64, u32, _, _, _, _, _)> = row
        else {
            return Ok(None);
        };
        let renaming = Renaming::from_columns(erasing, alias, erased);
        if deleted {
            let records = vec![record_at(self.connection, head, indexed)?];
            return Ok(Some(Page { records, latest: indexed, deleted, erased, renaming }));
        }
        let recent = recent.filter(|recent| recent.latest > indexed);
        let latest = recent.as_ref().map_or(indexed, |recent| recent.latest);
        let mut records = Vec::new();
        let mut bytes = 0;
        let mut span = Vec::new();
        for version in wanted.from..=latest {
            let position = match recent.as_ref().filter(|recent| version >= recent.from) {
                Some(recent) => recent.positions.get((version - recent.from) as usize).copied(),
                None => {
                    if version == wanted.from || version % SPAN == 0 {
                        span = span_of(self.connection, row_id, version)?;
                    }
                    span_positions(&span).nth((version % SPAN) as usize)
                }
            };
            let record = record_at(self.connection, position, version)?;
            bytes += record.weight().max(LEAST_RECORD_BYTES);
            records.push(record);
            if bytes >= wanted.bytes {
                break;
            }
        }
        Ok(Some(Page { records, latest, deleted, erased, renaming }))
    }

    /// The positions of a game's first record, and of the one at `version` if it has that.
    pub(super) fn positions(&self, game: Uid, version: u32) -> Result<(i64, Option<i64>)> {
        let recent = self.recent(Wanted { game, from: version, bytes: 0 }).filter(|recent| recent.from == version);
        let mut query = self.connection.prepare_cached("SELECT game FROM games WHERE uid = ?")?;
        let first: i64 = query.query_row([game.0], |row| row.get(0)).optional()?.unwrap_or_default();
        let position = match recent {
            Some(recent) => recent.positions.first().copied(),
            None => span_positions(&span_of(self.connection, first, version)?).nth((version % SPAN) as usize),
        };
        Ok((first, position))
    }

    pub(super) fn checkpoints(&self, wanted: Wanted, last: u32) -> Result<Vec<Record>> {
        let mut query = self.connection.prepare_cached(
            "SELECT version, data FROM checkpoints
             WHERE game = (SELECT game FROM games WHERE uid = ?) AND version BETWEEN ? AND ? ORDER BY version",
        )?;
        let mut rows = query.query((wanted.game.0, wanted.from, last))?;
        let mut checkpoints = Vec::new();
        let mut bytes = 0;
        while bytes < wanted.bytes
            && let Some(Some(row)) = unless_damaged(rows.next().map_err(Into::into))?
        {
            let checkpoint = Record { version: row.get(0)?, data: row.get(1)? };
            bytes += checkpoint.data.len();
            checkpoints.push(checkpoint);
        }
        Ok(checkpoints)
    }

    /// The last position that has been given out.
    pub(super) fn feed_end(&self) -> i64 {
        self.backlog.read().end()
    }

    /// A game in the backlog is left out: its row is out of date, and the host has its timer.
    pub(super) fn deadlines(&self, horizon: Time) -> Result<Vec<(Time, String)>> {
        let mut deadlines = self.backlog.read().stuck_deadlines(horizon);
        let mut query = self.connection.prepare_cached("SELECT uid, deadline, id FROM games WHERE game = ?")?;
        let due = "SELECT game FROM games WHERE deadline <= ? ORDER BY deadline LIMIT ?";
        // Damage to one game's row must not stop the clocks of the others.
        each_row(self.connection, due, (horizon.nanos(), MAX_DEADLINES), |row| {
            let game = query.query_row([row.get::<_, i64>(0)?], |row| row.try_into()).optional();
            if let Some(Some((uid, deadline, id))) = unless_damaged(game.map_err(Into::into))?
                && self.backlog.read().get(Uid(uid)).is_none()
            {
                deadlines.push((Time::from_nanos(deadline), id));
            }
            Ok(())
        })?;
        Ok(deadlines)
    }

    pub(super) fn noted_time(&self) -> Result<Time> {
        Ok(Time::from_nanos(self.connection.prepare_cached("SELECT clock FROM meta")?.query_row([], |row| row.get(0))?))
    }

    pub(super) fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>> {
        let query =
            format!("SELECT {IDENTITY}, max(version, 0) FROM games WHERE finished < ? ORDER BY finished LIMIT ?");
        let mut query = self.connection.prepare_cached(&query)?;
        let mut games: Vec<_> =
            query.query_map((time.nanos(), limit as i64), |row| self.found(row))?.collect::<Result<_, _>>()?;
        let backlog = self.backlog.read();
        let is_old = |game: &&Unindexed| {
            game.summary.as_ref().and_then(|summary| summary.finished).is_some_and(|finished| finished < time)
        };
        let recent = backlog.relisted_before(i64::MAX).filter(is_old).take(limit - games.len());
        games.extend(recent.map(|game| ((*game.identity).clone(), game.next_version() - 1)));
        games.sort_by_key(|(game, _)| game.uid);
        games.dedup_by_key(|(game, _)| game.uid);
        Ok(games)
    }

    pub(super) fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>> {
        let query = format!(
            "SELECT {IDENTITY}, game, feed_from, players FROM games WHERE game > ? AND state = 'live' ORDER BY game LIMIT ?"
        );
        let mut query = self.connection.prepare_cached(&query)?;
        let entry = |row: &Row<'_>| {
            let game = Arc::new(identity(row)?);
            let players = self.backlog.read().players(game.uid).map_or_else(|| row.get(10), Ok)?;
            Ok(Entry { game, arrival: row.get(8)?, feed_from: row.get(9)?, players })
        };
        Ok(query.query_map((after, limit as i64), entry)?.collect::<Result<_, _>>()?)
    }
}

//! The queries, but for listings and leaderboards.

use std::collections::hash_map;
use std::sync::Arc;

use foldhash::HashMap;
use rusqlite::{Connection, OptionalExtension, Row};

use super::backlog::SharedBacklog;
use super::rows::{ERASURE, IDENTITY, SPAN, identity, record_at, renaming, span_positions};
use crate::engine::Time;
use crate::store::{
    Entry, FeedEnd, FeedPage, FeedQuery, Identity, Page, Position, Record, Renaming, Result, Uid, Wanted,
};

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
    pub(super) fn find(&self, game_id: &str) -> Result<Option<(Identity, u32)>> {
        let query = format!("SELECT {IDENTITY}, max(version, 0) FROM games WHERE id = ? AND state = 'live'");
        let found = |row: &Row<'_>| {
            let game = identity(row)?;
            let latest = self.backlog.read().get(game.uid).map(|recent| recent.next_version() - 1);
            Ok((game, latest.unwrap_or(row.get(9)?)))
        };
        Ok(self.connection.prepare_cached(&query)?.query_row([game_id], found).optional()?)
    }

    fn recent(&self, wanted: Wanted) -> Option<Recent> {
        let backlog = self.backlog.read();
        let game = backlog.get(wanted.game)?;
        let from = wanted.from.max(game.first_version);
        let positions = game.positions.iter().skip((from - game.first_version) as usize);
        let positions = positions.take(wanted.bytes / LEAST_RECORD_BYTES + 1).copied().collect();
        Some(Recent { latest: game.next_version() - 1, from, positions })
    }

    pub(super) fn page(&self, wanted: Wanted) -> Result<Option<Page>> {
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
        let mut spans = self.connection.prepare_cached("SELECT positions FROM spans WHERE game = ? AND span = ?")?;
        let mut rows = self.connection.prepare_cached("SELECT data FROM log WHERE position = ?")?;
        let mut records = Vec::new();
        let mut bytes = 0;
        let mut span = Vec::new();
        for version in wanted.from..=latest {
            let position = match recent.as_ref().filter(|recent| version >= recent.from) {
                Some(recent) => recent.positions.get((version - recent.from) as usize).copied(),
                None => {
                    if version == wanted.from || version % SPAN == 0 {
                        let found = spans.query_row((row_id, version / SPAN), |row| row.get(0)).optional()?;
                        span = found.unwrap_or_default();
                    }
                    span_positions(&span).nth((version % SPAN) as usize)
                }
            };
            // A row that is missing reads as an empty record, which fails its checksum like any other damage.
            let data: Vec<u8> = rows.query_row([position], |row| row.get(0)).optional()?.unwrap_or_default();
            let record = Record { version, data };
            bytes += record.weight().max(LEAST_RECORD_BYTES);
            records.push(record);
            if bytes >= wanted.bytes {
                break;
            }
        }
        Ok(Some(Page { records, latest, deleted, erased, renaming }))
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
            && let Some(row) = rows.next()?
        {
            let checkpoint = Record { version: row.get(0)?, data: row.get(1)? };
            bytes += checkpoint.data.len();
            checkpoints.push(checkpoint);
        }
        Ok(checkpoints)
    }

    pub(super) fn feed_end(&self) -> Result<FeedEnd> {
        let last = Position(0, self.backlog.read().end());
        Ok(FeedEnd { last, ceiling: last, dropped: self.dropped()? })
    }

    fn dropped(&self) -> Result<Position> {
        Ok(Position(0, self.connection.prepare_cached("SELECT dropped FROM meta")?.query_row([], |row| row.get(0))?))
    }

    fn finishes_from(&self) -> Result<i64> {
        Ok(self.connection.prepare_cached("SELECT finishes_from FROM meta")?.query_row([], |row| row.get(0))?)
    }

    pub(super) fn feed(&self, query: &FeedQuery) -> Result<FeedPage> {
        let end = self.backlog.read().end();
        let _snapshot = self.connection.unchecked_transaction()?;
        let mut page = FeedPage {
            entries: Vec::new(),
            renamings: HashMap::default(),
            reached: Position(0, end),
            more: false,
            dropped: self.dropped()?,
        };
        let source = match query.results_only && query.after.1 >= self.finishes_from()? {
            true => "finishes CROSS JOIN log USING (position)",
            false => "log",
        };
        let mut rows = self.connection.prepare_cached(&format!(
            "SELECT position, game, version, data FROM {source} WHERE position > ? AND position <= ? ORDER BY position"
        ))?;
        let mut rows = rows.query([query.after.1, end])?;
        let mut games = HashMap::default();
        let mut rows_left = query.rows();
        let mut bytes = 0;
        while let Some(row) = rows.next()? {
            let (position, row_id, version): (i64, i64, u32) = row.try_into()?;
            let game = match games.entry(row_id) {
                hash_map::Entry::Occupied(known) => known.into_mut(),
                hash_map::Entry::Vacant(new) => new.insert(self.shown_in_feed(row_id, query, &mut page)?),
            };
            if let Some((game, _)) = game.as_ref().filter(|(_, feed_from)| version >= *feed_from) {
                let record = Record { version, data: row.get(3)? };
                bytes += record.weight() + game.metadata_bytes();
                page.entries.push((Position(0, position), game.clone(), record));
            }
            rows_left -= 1;
            if rows_left == 0 || bytes >= query.bytes {
                page.reached = Position(0, position);
                page.more = true;
                break;
            }
        }
        Ok(page)
    }

    /// The game and the first of its versions that the feed shows, unless it is staged or of another group.
    /// Its renaming is added to the page.
    fn shown_in_feed(
        &self,
        row_id: i64,
        query: &FeedQuery,
        page: &mut FeedPage,
    ) -> Result<Option<(Arc<Identity>, u32)>> {
        let select =
            format!("SELECT {IDENTITY}, feed_from, {ERASURE} FROM games WHERE game = ? AND feed_from NOT NULL");
        let shown = |row: &Row<'_>| {
            let group: String = row.get("game_group")?;
            if query.groups.as_ref().is_some_and(|groups| !groups.contains(&group)) {
                return Ok(None);
            }
            let game = identity(row)?;
            page.renamings.extend(renaming(row)?.map(|renaming| (game.uid, renaming)));
            Ok(Some((Arc::new(game), row.get(9)?)))
        };
        Ok(self.connection.prepare_cached(&select)?.query_row([row_id], shown).optional()?.flatten())
    }

    /// A game in the backlog is left out: its row is out of date, and the host has its timer.
    pub(super) fn deadlines(&self, horizon: Time) -> Result<Vec<(Time, String)>> {
        let query = "SELECT uid, deadline, id FROM games WHERE deadline <= ? ORDER BY deadline LIMIT ?";
        let mut query = self.connection.prepare_cached(query)?;
        let mut rows = query.query((horizon.nanos(), MAX_DEADLINES))?;
        let mut deadlines = Vec::new();
        while let Some(row) = rows.next()? {
            if self.backlog.read().get(Uid(row.get(0)?)).is_none() {
                deadlines.push((Time::from_nanos(row.get(1)?), row.get(2)?));
            }
        }
        Ok(deadlines)
    }

    pub(super) fn noted_time(&self) -> Result<Time> {
        Ok(Time::from_nanos(self.connection.prepare_cached("SELECT clock FROM meta")?.query_row([], |row| row.get(0))?))
    }

    pub(super) fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>> {
        let query = format!("SELECT {IDENTITY}, version FROM games WHERE finished < ? ORDER BY finished LIMIT ?");
        let mut query = self.connection.prepare_cached(&query)?;
        let rows = query.query_map((time.nanos(), limit as i64), |row| Ok((identity(row)?, row.get(9)?)))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub(super) fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>> {
        let query = format!(
            "SELECT {IDENTITY}, game, feed_from FROM games WHERE game > ? AND state = 'live' ORDER BY game LIMIT ?"
        );
        let mut query = self.connection.prepare_cached(&query)?;
        let entry =
            |row: &Row<'_>| Ok(Entry { game: Arc::new(identity(row)?), arrival: row.get(9)?, feed_from: row.get(10)? });
        Ok(query.query_map((after, limit as i64), entry)?.collect::<Result<_, _>>()?)
    }
}

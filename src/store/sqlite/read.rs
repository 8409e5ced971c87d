//! The queries.

use std::collections::hash_map;
use std::sync::Arc;

use foldhash::HashMap;
use rusqlite::{Connection, OptionalExtension, Row};

use super::Database;
use super::backlog::{SPAN, span_positions};
use crate::engine::Time;
use crate::proto as pb;
use crate::store::{
    Entry, FEED_ROWS, FeedEnd, FeedPage, Filter, GameResult, HORIZON, IDENTITY, Identity, Listed, PAGE_BYTES, Page,
    Position, Record, Result, Uid, Wanted,
};

const MAX_DEADLINES: i64 = 100_000;

/// From the first six columns.
pub(super) fn identity(row: &Row<'_>) -> rusqlite::Result<Identity> {
    let (id, uid, group, ranked, player, created): (String, _, String, _, Option<String>, _) = row.try_into()?;
    Ok(Identity::new(&id, Uid(uid), &group, ranked, player.as_deref(), Time::from_nanos(created)))
}

/// A row that is missing reads as an empty record, which fails its checksum like any other damage.
pub(super) fn record_at(connection: &Connection, position: i64, version: u32) -> Result<Record> {
    let mut query = connection.prepare_cached("SELECT data FROM log WHERE position = ?")?;
    Ok(Record { version, data: query.query_row([position], |row| row.get(0)).optional()?.unwrap_or_default() })
}

impl Database {
    pub(super) fn find(&self, game_id: &str) -> Result<Option<Identity>> {
        let query = format!("SELECT {IDENTITY} FROM games WHERE id = ? AND state = 'live'");
        Ok(self.connection.prepare_cached(&query)?.query_row([game_id], identity).optional()?)
    }

    pub(super) fn page(&self, wanted: Wanted) -> Result<Option<Page>> {
        let query = "SELECT game, version, head, state <> 'live' FROM games WHERE uid = ? AND state <> 'staged'";
        let row = self.connection.prepare_cached(query)?.query_row([wanted.game.0], |row| row.try_into());
        let Some((game, indexed, head, deleted)): Option<(i64, i64, Option<i64>, bool)> = row.optional()? else {
            return Ok(None);
        };
        let unindexed = self.backlog.get(wanted.game);
        let latest = unindexed.map_or(indexed.max(0) as u32, |rows| rows.next_version() - 1);
        if deleted {
            return Ok(Some(Page {
                records: vec![record_at(&self.connection, head.unwrap_or(0), latest)?],
                latest,
                deleted,
            }));
        }
        let mut spans = self.connection.prepare_cached("SELECT positions FROM spans WHERE game = ? AND span = ?")?;
        let mut rows = self.connection.prepare_cached("SELECT data FROM log WHERE position = ?")?;
        // One read transaction, instead of one for each row.
        let _snapshot = self.connection.unchecked_transaction()?;
        let (mut records, mut bytes, mut span) = (Vec::new(), 0, Vec::new());
        for version in wanted.from..=latest {
            let position = match unindexed.filter(|rows| version >= rows.first_version) {
                Some(rows) => rows.positions.get((version - rows.first_version) as usize).copied(),
                None => {
                    if version == wanted.from || version % SPAN == 0 {
                        span =
                            spans.query_row((game, version / SPAN), |row| row.get(0)).optional()?.unwrap_or_default();
                    }
                    span_positions(&span).nth((version % SPAN) as usize)
                }
            };
            let data: Vec<u8> = rows.query_row([position], |row| row.get(0)).optional()?.unwrap_or_default();
            bytes += data.len().max(1);
            records.push(Record { version, data });
            if bytes >= wanted.bytes {
                break;
            }
        }
        Ok(Some(Page { records, latest, deleted }))
    }

    pub(super) fn list(&self, filter: &Filter, before: i64, limit: usize) -> Result<(Vec<Listed>, bool)> {
        let mut shelf_query = self.connection.prepare_cached(
            "SELECT game FROM listing WHERE scope = ? AND shelf = ? AND game < ? ORDER BY game DESC LIMIT ?",
        )?;
        let mut arrivals: Vec<i64> = Vec::new();
        for shelf in filter.shelves() {
            for arrival in shelf_query.query_map((filter.scope(), shelf, before, limit as i64 + 1), |row| row.get(0))? {
                arrivals.push(arrival?);
            }
        }
        arrivals.sort_unstable_by(|a, b| b.cmp(a));
        let query = format!("SELECT {IDENTITY}, head, version FROM games WHERE game = ?");
        let mut game_query = self.connection.prepare_cached(&query)?;
        let (mut listed, mut bytes) = (Vec::new(), 0);
        for &arrival in arrivals.iter().take(limit) {
            let (game, head, version) =
                game_query.query_row([arrival], |row| Ok((identity(row)?, row.get(6)?, row.get(7)?)))?;
            let latest = record_at(&self.connection, head, version)?;
            bytes += latest.data.len();
            listed.push(Listed { arrival, game, latest });
            if bytes >= PAGE_BYTES {
                break;
            }
        }
        let more = listed.len() < arrivals.len();
        Ok((listed, more))
    }

    pub(super) fn feed_end(&self) -> Result<FeedEnd> {
        let dropped = self.connection.prepare_cached("SELECT dropped FROM meta")?.query_row([], |row| row.get(0))?;
        let last = Position(0, self.backlog.end());
        Ok(FeedEnd { last, ceiling: last, dropped: Position(0, dropped) })
    }

    pub(super) fn feed(&self, Position(_, after): Position, group: Option<&str>) -> Result<FeedPage> {
        let FeedEnd { last, dropped, .. } = self.feed_end()?;
        let mut page = FeedPage { entries: Vec::new(), reached: last, more: false, dropped };
        let mut rows = self
            .connection
            .prepare_cached("SELECT position, game, version, data FROM log WHERE position > ? ORDER BY position")?;
        let query = format!(
            "SELECT {IDENTITY}, feed_from FROM games WHERE game = ?1 AND feed_from NOT NULL AND (?2 IS NULL OR game_group = ?2)"
        );
        let mut game_query = self.connection.prepare_cached(&query)?;
        let mut games: HashMap<i64, Option<(Arc<Identity>, u32)>> = HashMap::default();
        let (mut rows, mut seen, mut bytes) = (rows.query([after])?, 0, 0);
        while let Some(row) = rows.next()? {
            let (position, key, version): (i64, i64, u32) = row.try_into()?;
            let game = match games.entry(key) {
                hash_map::Entry::Occupied(known) => known.into_mut(),
                hash_map::Entry::Vacant(new) => new.insert(
                    game_query.query_row((key, group), |row| Ok((Arc::new(identity(row)?), row.get(6)?))).optional()?,
                ),
            };
            if let Some((game, _)) = game.as_ref().filter(|(_, feed_from)| version >= *feed_from) {
                let record = Record { version, data: row.get(3)? };
                bytes += record.data.len();
                page.entries.push((Position(0, position), game.clone(), record));
            }
            seen += 1;
            if seen == FEED_ROWS || bytes >= PAGE_BYTES {
                (page.reached, page.more) = (Position(0, position), true);
                break;
            }
        }
        Ok(page)
    }

    pub(super) fn standings(
        &self,
        group: &str,
        kind: pb::GameKind,
        after: &(i32, String),
        limit: usize,
    ) -> Result<Vec<pb::Standing>> {
        let mut query = self.connection.prepare_cached(
            "SELECT player, games, wins, best_score FROM standings
             WHERE game_group = ? AND kind = ? AND (demerit, player) > (?, ?) ORDER BY demerit, player LIMIT ?",
        )?;
        let rows = query.query_map((group, kind as i32, -i64::from(after.0), &after.1, limit as i64), |row| {
            let (player_id, game_count, win_count, best_score) = row.try_into()?;
            Ok(pb::Standing { rank: 0, player_id, game_count, win_count, best_score })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// A game in the backlog is left out: its row is out of date, and the host has its timer.
    pub(super) fn deadlines(&self, now: Time) -> Result<Vec<(Time, String)>> {
        let query = "SELECT uid, deadline, id FROM games WHERE deadline <= ? ORDER BY deadline LIMIT ?";
        let mut query = self.connection.prepare_cached(query)?;
        let (mut rows, mut deadlines) = (query.query(((now + HORIZON).nanos(), MAX_DEADLINES))?, Vec::new());
        while let Some(row) = rows.next()? {
            if self.backlog.get(Uid(row.get(0)?)).is_none() {
                deadlines.push((Time::from_nanos(row.get(1)?), row.get(2)?));
            }
        }
        Ok(deadlines)
    }

    pub(super) fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>> {
        let query = format!("SELECT {IDENTITY}, version FROM games WHERE finished < ? ORDER BY finished LIMIT ?");
        let mut query = self.connection.prepare_cached(&query)?;
        let rows = query.query_map((time.nanos(), limit as i64), |row| Ok((identity(row)?, row.get(6)?)))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub(super) fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>> {
        let query = format!(
            "SELECT {IDENTITY}, game, feed_from FROM games WHERE game > ? AND state = 'live' ORDER BY game LIMIT ?"
        );
        let mut query = self.connection.prepare_cached(&query)?;
        let entry =
            |row: &Row<'_>| Ok(Entry { game: Arc::new(identity(row)?), arrival: row.get(6)?, feed_from: row.get(7)? });
        Ok(query.query_map((after, limit as i64), entry)?.collect::<Result<_, _>>()?)
    }

    pub(super) fn results(&self, (game, player): &(Uid, String), limit: usize) -> Result<Vec<GameResult>> {
        let mut query = self.connection.prepare_cached(
            "SELECT uid, player, game_group, kind, won, score, finished FROM results
             WHERE (uid, player) > (?, ?) ORDER BY uid, player LIMIT ?",
        )?;
        let rows = query.query_map((game.0, player, limit as i64), |row| {
            let (uid, player, group, kind, won, score, finished): (_, _, _, i32, _, _, _) = row.try_into()?;
            let (kind, finished) = (kind.try_into().unwrap_or_default(), Time::from_nanos(finished));
            Ok(GameResult { game: Uid(uid), player, group, kind, won, score, finished })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }
}

//! Lists games from the table `listing` and the backlog together, so that a listing writes nothing.

use rusqlite::Connection;

use super::backlog::{Backlog, SharedBacklog, Unindexed};
use super::rows::{identity, record_at};
use crate::store::identity::IDENTITY;
use crate::store::{Filter, Identity, Listed, PAGE_BYTES, Result};

/// A game, and where its latest record is.
struct Found {
    row_id: i64,
    game: Identity,
    head: Option<i64>,
    version: u32,
}

pub(super) fn list(
    connection: &Connection,
    backlog: &SharedBacklog,
    filter: &Filter,
    before: i64,
    limit: usize,
) -> Result<(Vec<Listed>, bool)> {
    let _snapshot = connection.unchecked_transaction()?;
    // The snapshot begins with its first query. The backlog is held from before then, so the two agree.
    let backlog = backlog.read();
    let row_ids = newest(connection, &backlog, filter, before, limit + 1)?;
    let mut found = Vec::with_capacity(row_ids.len());
    for &row_id in row_ids.iter().take(limit) {
        found.extend(find(connection, &backlog, row_id)?);
    }
    drop(backlog);

    let mut listed = Vec::with_capacity(found.len());
    let mut bytes = 0;
    for Found { row_id, game, head, version } in found {
        if bytes >= PAGE_BYTES {
            return Ok((listed, true));
        }
        let latest = record_at(connection, head, version)?;
        bytes += latest.weight();
        listed.push(Listed { arrival: row_id, game, latest });
    }
    Ok((listed, row_ids.len() > limit))
}

/// The row ids of at least the newest `count` games that match, if there are so many. Newest first.
fn newest(connection: &Connection, backlog: &Backlog, filter: &Filter, before: i64, count: usize) -> Result<Vec<i64>> {
    let matches = |game: &&Unindexed| game.summary.as_ref().is_some_and(|new| filter.matches(&game.identity, new));
    let mut row_ids: Vec<i64> =
        backlog.relisted_before(before).filter(matches).take(count).map(|game| game.row_id).collect();
    let mut query = connection
        .prepare_cached("SELECT game FROM listing WHERE scope = ? AND shelf = ? AND game < ? ORDER BY game DESC")?;
    for shelf in filter.shelves() {
        let rows = query.query_map((filter.scope(), shelf, before), |row| row.get(0))?;
        for row_id in rows.filter(|row| !matches!(row, Ok(row_id) if backlog.relisted(*row_id).is_some())).take(count) {
            row_ids.push(row_id?);
        }
    }
    row_ids.sort_unstable_by(|a, b| b.cmp(a));
    Ok(row_ids)
}

/// `None` if the game is being deleted at this moment.
fn find(connection: &Connection, backlog: &Backlog, row_id: i64) -> Result<Option<Found>> {
    let query = format!("SELECT {IDENTITY}, head, max(version, 0) FROM games WHERE game = ? AND state = 'live'");
    let mut query = connection.prepare_cached(&query)?;
    let mut rows = query.query([row_id])?;
    let Some(row) = rows.next()? else { return Ok(None) };
    let game = identity(row)?;
    Ok(Some(match backlog.get(game.uid) {
        Some(recent) => Found { row_id, game, head: recent.head(), version: recent.next_version() - 1 },
        None => Found { row_id, game, head: row.get(7)?, version: row.get(8)? },
    }))
}

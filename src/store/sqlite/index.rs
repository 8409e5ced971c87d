//! Writes the backlog out to the tables, and rebuilds it from the log.

use std::sync::Arc;

use foldhash::HashMap;
use rusqlite::{Connection, OptionalExtension};

use super::backlog::{Backlog, Placement, Unindexed};
use super::rows::{SPAN, identity, indexed_position, record_at};
use crate::engine::Time;
use crate::store::identity::IDENTITY;
use crate::store::listing::scopes;
use crate::store::{Result, Summarize};

/// About how many rows are written at once, so that no commit waits long.
pub(super) const SLICE_ROWS: usize = 768;

/// The position up to which all is indexed, and the last that was given out.
pub(super) fn marks(connection: &Connection) -> Result<(i64, i64)> {
    let query = "SELECT indexed, max(indexed, dropped, (SELECT coalesce(max(position), 0) FROM log)) FROM meta";
    Ok(connection.prepare_cached(query)?.query_row([], |row| row.try_into())?)
}

pub(super) fn recover(connection: &Connection, summarize: Summarize) -> Result<Backlog> {
    let (indexed, end) = marks(connection)?;
    let mut rows = connection.prepare(
        "SELECT game, log.version, position FROM log CROSS JOIN games USING (game)
         WHERE position > ? AND log.version > games.version ORDER BY position",
    )?;
    // By row id: the first version, and the positions from it on.
    let mut games: HashMap<i64, (u32, Vec<i64>)> = HashMap::default();
    for row in rows.query_map([indexed], |row| row.try_into())? {
        let (row_id, version, position) = row?;
        games.entry(row_id).or_insert((version, Vec::new())).1.push(position);
    }
    let mut games = Vec::from_iter(games);
    games.sort_unstable_by_key(|(_, (_, positions))| positions.first().copied());

    let mut backlog = Backlog::ending_at(end);
    let mut query = connection.prepare(&format!("SELECT {IDENTITY}, state = 'live' FROM games WHERE game = ?"))?;
    for (row_id, (first_version, positions)) in games {
        let (game, is_live): (_, bool) = query.query_row([row_id], |row| Ok((identity(row)?, row.get(7)?)))?;
        let latest = record_at(connection, positions.last().copied(), first_version + positions.len() as u32 - 1)?;
        let base = |version: u32| {
            let position = match version.checked_sub(first_version) {
                Some(nth) => positions.get(nth as usize).copied(),
                None => indexed_position(connection, row_id, version)?,
            };
            record_at(connection, position, version)
        };
        let bases: Vec<_> = latest.bases().map(base).collect::<Result<_>>()?;
        let summary = summarize(&game, &bases, latest).filter(|_| is_live);
        let placement = Placement { row_id, relisted: summary.is_some() };
        backlog.note(&Arc::new(game), placement, first_version, positions, summary);
    }
    Ok(backlog)
}

/// Indexes the oldest games, and returns how many.
pub(super) fn write_slice(connection: &Connection, backlog: &Backlog) -> Result<usize> {
    let mut games = 0;
    let mut rows = 0;
    for game in backlog.oldest_first() {
        if rows >= SLICE_ROWS {
            break;
        }
        games += 1;
        if let Some(game) = game {
            rows += write_spans(connection, game)?;
            if backlog.relisted(game.row_id).is_some() {
                rows += relist(connection, game)?;
            }
            rows += update_row(connection, game)?;
        }
    }
    connection.prepare_cached("UPDATE meta SET indexed = ?")?.execute([backlog.indexed_after(games)])?;
    Ok(games)
}

/// Returns how many rows it wrote.
pub(super) fn write_spans(connection: &Connection, game: &Unindexed) -> Result<usize> {
    let mut append = connection.prepare_cached(
        "INSERT INTO spans VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET positions = CAST(positions || excluded.positions AS BLOB)",
    )?;
    let mut version = game.first_version;
    let mut rest = game.positions.as_slice();
    let mut rows = 0;
    while !rest.is_empty() {
        let (span, later) = rest.split_at(rest.len().min((SPAN - version % SPAN) as usize));
        let bytes: Vec<u8> = span.iter().flat_map(|position| position.to_le_bytes()).collect();
        rows += append.execute((game.row_id, version / SPAN, bytes))?;
        version += span.len() as u32;
        rest = later;
    }
    Ok(rows)
}

/// Returns how many rows it wrote.
fn relist(connection: &Connection, game: &Unindexed) -> Result<usize> {
    let Some(summary) = &game.summary else { return Ok(0) };
    let shelf = summary.shelf(&game.identity);
    let mut rows = unlist(connection, game.row_id, &game.identity.group)?;
    let mut insert = connection.prepare_cached("INSERT OR IGNORE INTO listing VALUES (?, ?, ?)")?;
    for scope in scopes(&game.identity.group, &summary.players) {
        rows += insert.execute((scope, shelf, game.row_id))?;
    }
    let mut update = connection.prepare_cached("UPDATE games SET shelf = ?2, players = ?3 WHERE game = ?1")?;
    Ok(rows + update.execute((game.row_id, shelf, &*summary.players))?)
}

/// Returns how many rows it removed.
pub(super) fn unlist(connection: &Connection, row_id: i64, group: &str) -> Result<usize> {
    let mut query = connection.prepare_cached("SELECT shelf, players FROM games WHERE game = ? AND shelf NOT NULL")?;
    let listed: Option<(i32, String)> = query.query_row([row_id], |row| row.try_into()).optional()?;
    let Some((shelf, players)) = listed else { return Ok(0) };
    let mut delete = connection.prepare_cached("DELETE FROM listing WHERE scope = ? AND shelf = ? AND game = ?")?;
    scopes(group, &players).map(|scope| Ok(delete.execute((scope, shelf, row_id))?)).sum()
}

/// Returns how many rows it wrote.
fn update_row(connection: &Connection, game: &Unindexed) -> Result<usize> {
    let deadline = game.summary.as_ref().and_then(|summary| summary.deadline).map(Time::nanos);
    let finished = game.summary.as_ref().and_then(|summary| summary.finished).map(Time::nanos);
    let update = "UPDATE games SET version = ?2, head = ?3, deadline = ?4, finished = ?5 WHERE game = ?1";
    Ok(connection.prepare_cached(update)?.execute((
        game.row_id,
        game.next_version() - 1,
        game.head(),
        deadline,
        finished,
    ))?)
}

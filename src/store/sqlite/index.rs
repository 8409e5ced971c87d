//! Writes the backlog out to the tables, and rebuilds it from the log.

use std::sync::Arc;

use rusqlite::Connection;

use super::backlog::{Backlog, Placement, Unindexed};
use super::rows::{IDENTITY, SPAN, identity, indexed_position, record_at};
use super::unindexed::{self, Tail, Tails};
use super::{group_index, listing_rows};
use crate::engine::Time;
use crate::store::{Identity, Record, Result, StoreError, Summary};

/// About how many rows are written at once, so that no commit waits long.
pub(super) const SLICE_ROWS: usize = 768;

/// The position up to which all is indexed, and the last that was given out.
pub(super) fn marks(connection: &Connection) -> Result<(i64, i64)> {
    let query = "SELECT indexed, max(indexed, dropped, (SELECT coalesce(max(position), 0) FROM log)) FROM meta";
    Ok(connection.prepare_cached(query)?.query_row([], |row| row.try_into())?)
}

pub(super) fn recover(
    connection: &Connection,
    summarize: impl Fn(&Identity, &[Record], Record) -> Option<Summary>,
) -> Result<Backlog> {
    let (indexed, end) = marks(connection)?;
    let Tails { games, in_doubt_before } = unindexed::read(connection, indexed)?;
    if in_doubt_before.is_some() {
        // Serving it would take games back without a word.
        return Err(StoreError::damage());
    }
    let mut backlog = Backlog::ending_at(end);
    let mut query = connection.prepare(&format!("SELECT {IDENTITY}, state = 'live' FROM games WHERE game = ?"))?;
    for Tail { row_id, first_version, positions } in games {
        let (game, is_live): (_, bool) = query.query_row([row_id], |row| Ok((identity(row)?, row.get(8)?)))?;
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
    let mut groups = group_index::Changes::default();
    for game in backlog.oldest_first() {
        if rows >= SLICE_ROWS {
            break;
        }
        games += 1;
        if let Some(game) = game {
            rows += write_spans(connection, game.row_id, game.first_version, &game.positions)?;
            groups.count(&game.identity.group, game.positions.iter().copied(), 1);
            if let Some(summary) = backlog.relisted(game.row_id).and_then(|game| game.summary.as_ref()) {
                rows += listing_rows::replace(connection, game.row_id, &game.identity, summary)?;
            }
            rows += update_row(connection, game)?;
        }
    }
    groups.write(connection)?;
    connection.prepare_cached("UPDATE meta SET indexed = ?")?.execute([backlog.indexed_after(games)])?;
    Ok(games)
}

/// Returns how many rows it wrote.
pub(super) fn write_spans(
    connection: &Connection,
    row_id: i64,
    first_version: u32,
    positions: &[i64],
) -> Result<usize> {
    let mut append = connection.prepare_cached(
        "INSERT INTO spans VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET positions = CAST(positions || excluded.positions AS BLOB)",
    )?;
    let mut version = first_version;
    let mut rest = positions;
    let mut rows = 0;
    while !rest.is_empty() {
        let (span, later) = rest.split_at(rest.len().min((SPAN - version % SPAN) as usize));
        let bytes: Vec<u8> = span.iter().flat_map(|position| position.to_le_bytes()).collect();
        rows += append.execute((row_id, version / SPAN, bytes))?;
        version += span.len() as u32;
        rest = later;
    }
    Ok(rows)
}

/// Returns how many rows it wrote.
fn update_row(connection: &Connection, game: &Unindexed) -> Result<usize> {
    let deadline = game.summary.as_ref().and_then(|summary| summary.deadline).map(Time::nanos);
    let mut update =
        connection.prepare_cached("UPDATE games SET version = ?2, head = ?3, deadline = ?4 WHERE game = ?1")?;
    Ok(update.execute((game.row_id, game.next_version() - 1, game.head(), deadline))?)
}

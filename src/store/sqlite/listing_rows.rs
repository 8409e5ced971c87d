//! Writes the rows by which a game is listed.

use rusqlite::{Connection, OptionalExtension};

use crate::engine::Time;
use crate::store::listing::scopes;
use crate::store::{Identity, Result, Summary};

/// Returns how many rows it wrote.
pub(super) fn replace(connection: &Connection, row_id: i64, game: &Identity, summary: &Summary) -> Result<usize> {
    let kind_and_phase = summary.kind_and_phase(game);
    let finished = summary.finished.map(Time::nanos);
    let rows = remove(connection, row_id, &game.group)?
        + insert(connection, row_id, &game.group, &summary.players, kind_and_phase, finished)?;
    let update = "UPDATE games SET kind_and_phase = ?2, players = ?3, finished = ?4 WHERE game = ?1";
    Ok(rows + connection.prepare_cached(update)?.execute((row_id, kind_and_phase, &*summary.players, finished))?)
}

/// Returns how many rows it wrote.
pub(super) fn insert(
    connection: &Connection,
    row_id: i64,
    group: &str,
    players: &str,
    kind_and_phase: i32,
    finished: Option<i64>,
) -> Result<usize> {
    let mut insert_row = connection.prepare_cached("INSERT OR IGNORE INTO listing VALUES (?, ?, ?)")?;
    let mut insert_finish = connection.prepare_cached("INSERT OR IGNORE INTO finish_listing VALUES (?, ?, ?, ?)")?;
    let mut rows = 0;
    for scope in scopes(group, players) {
        rows += insert_row.execute((&scope, kind_and_phase, row_id))?;
        if finished.is_some() {
            rows += insert_finish.execute((&scope, kind_and_phase, finished, row_id))?;
        }
    }
    Ok(rows)
}

/// Returns how many rows it removed.
pub(super) fn remove(connection: &Connection, row_id: i64, group: &str) -> Result<usize> {
    let query = "SELECT kind_and_phase, players, finished FROM games WHERE game = ? AND kind_and_phase NOT NULL";
    let listed = connection.prepare_cached(query)?.query_row([row_id], |row| row.try_into()).optional()?;
    let Some((kind_and_phase, players, finished)): Option<(i32, String, Option<i64>)> = listed else { return Ok(0) };
    let mut delete =
        connection.prepare_cached("DELETE FROM listing WHERE (scope, kind_and_phase, game) = (?, ?, ?)")?;
    let mut delete_finish = connection
        .prepare_cached("DELETE FROM finish_listing WHERE (scope, kind_and_phase, finished, game) = (?, ?, ?, ?)")?;
    let mut rows = 0;
    for scope in scopes(group, &players) {
        rows += delete.execute((&scope, kind_and_phase, row_id))?;
        if finished.is_some() {
            rows += delete_finish.execute((&scope, kind_and_phase, finished, row_id))?;
        }
    }
    Ok(rows)
}

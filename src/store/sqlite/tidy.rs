//! Removes what is no longer wanted, in pieces short enough that no commit waits long.

use rusqlite::{Connection, OptionalExtension};

use super::backlog::Backlog;
use super::group_index;
use super::rows::span_positions;
use crate::engine::Time;
use crate::store::erasure::ERASURE_LIFE;
use crate::store::interface::{STAGING_LIFE, TOMBSTONE_LIFE};
use crate::store::{Result, Uid};

/// Games or spans dealt with in one piece.
const SLICE: usize = 64;

/// Returns true if more is waiting.
pub(super) fn tidy(connection: &Connection, backlog: &Backlog, now: Time) -> Result<bool> {
    let outlived = "DELETE FROM erasures WHERE player IN (SELECT player FROM erasures WHERE time < ? LIMIT 1024)";
    connection.prepare_cached(outlived)?.execute([now.nanos() - ERASURE_LIFE.as_nanos() as i64])?;
    Ok(sweep(connection, backlog, now)? || drop_tombstones(connection, now)?)
}

/// Its row id, its uid, its head and its group.
type GameRow = (i64, [u8; 16], Option<i64>, String);

/// Games that have been in `state` since before `time`.
fn games_in(connection: &Connection, state: &str, time: i64) -> Result<Vec<GameRow>> {
    let query =
        "SELECT game, uid, head, game_group FROM games WHERE state <> 'live' AND state = ? AND state_since < ? LIMIT ?";
    let mut query = connection.prepare_cached(query)?;
    let rows = query.query_map((state, time, SLICE as i64), |row| row.try_into())?;
    Ok(rows.collect::<Result<_, _>>()?)
}

/// Removes the records of deleted games, and of imports that never ended.
fn sweep(connection: &Connection, backlog: &Backlog, now: Time) -> Result<bool> {
    let abandoned = games_in(connection, "staged", now.nanos() - STAGING_LIFE.as_nanos() as i64)?;
    // Records are found through their spans, so a game waits until it has been indexed.
    for (row_id, ..) in abandoned.into_iter().filter(|(_, uid, ..)| backlog.get(Uid(*uid)).is_none()) {
        let update = "UPDATE games SET state = 'deleted', head = NULL WHERE game = ?";
        connection.prepare_cached(update)?.execute([row_id])?;
    }
    let mut take_span = connection.prepare_cached(
        "DELETE FROM spans WHERE game = ?1 AND span = (SELECT min(span) FROM spans WHERE game = ?1) RETURNING positions",
    )?;
    let mut delete = connection.prepare_cached("DELETE FROM log WHERE position = ?")?;
    let mut delete_finish = connection.prepare_cached("DELETE FROM finishes WHERE position = ?")?;
    let mut drop_checkpoints = connection.prepare_cached(
        "DELETE FROM checkpoints WHERE rowid IN (SELECT rowid FROM checkpoints WHERE game = ? LIMIT ?)",
    )?;
    let games = games_in(connection, "deleted", i64::MAX)?;
    let mut spans_left = SLICE;
    for (row_id, .., group) in &games {
        if drop_checkpoints.execute((row_id, SLICE as i64))? == SLICE {
            return Ok(true);
        }
        while let Some(span) = take_span.query_row([row_id], |row| row.get::<_, Vec<u8>>(0)).optional()? {
            for position in span_positions(&span) {
                delete.execute([position])?;
                delete_finish.execute([position])?;
            }
            uncount(connection, group, span_positions(&span))?;
            spans_left -= 1;
            if spans_left == 0 {
                return Ok(true);
            }
        }
        connection.prepare_cached("DELETE FROM searches WHERE game = ?")?.execute([row_id])?;
        connection.prepare_cached("UPDATE games SET state = 'swept' WHERE game = ?")?.execute([row_id])?;
    }
    Ok(games.len() == SLICE)
}

fn drop_tombstones(connection: &Connection, now: Time) -> Result<bool> {
    let games = games_in(connection, "swept", now.nanos() - TOMBSTONE_LIFE.as_nanos() as i64)?;
    for (row_id, _, head, group) in &games {
        uncount(connection, group, *head)?;
        connection.prepare_cached("DELETE FROM log WHERE position = ?")?.execute([head])?;
        connection.prepare_cached("DELETE FROM finishes WHERE position = ?")?.execute([head])?;
        let end_queue = "DELETE FROM queues WHERE (queue, uid) = (SELECT queue, uid FROM games WHERE game = ?)";
        connection.prepare_cached(end_queue)?.execute([row_id])?;
        connection.prepare_cached("DELETE FROM former_players WHERE game = ?")?.execute([row_id])?;
        connection.prepare_cached("DELETE FROM games WHERE game = ?")?.execute([row_id])?;
        connection.prepare_cached("UPDATE meta SET dropped = max(dropped, coalesce(?, 0))")?.execute([head])?;
    }
    Ok(games.len() == SLICE)
}

fn uncount(connection: &Connection, group: &str, positions: impl IntoIterator<Item = i64>) -> Result<()> {
    let mut groups = group_index::Changes::default();
    groups.count(group, positions, -1);
    groups.write(connection)
}

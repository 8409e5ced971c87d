//! Upkeep, in pieces short enough that no commit waits long.

use rusqlite::{Connection, OptionalExtension};

use super::backlog::{Backlog, span_positions};
use crate::engine::Time;
use crate::store::{Result, STAGING_LIFE, TOMBSTONE_LIFE, Uid};

/// Games or spans dealt with in one piece.
const SLICE: usize = 64;

/// Says whether more is waiting.
pub(super) fn tidy(connection: &Connection, backlog: &mut Backlog, now: Time) -> Result<bool> {
    Ok(backlog.index_overdue(connection)? || sweep(connection, backlog, now)? || drop_tombstones(connection, now)?)
}

/// Its key, its uid and its head.
type GameRow = (i64, [u8; 16], Option<i64>);

/// Games that have been in `state` since before `time`.
fn games_in(connection: &Connection, state: &str, time: i64) -> Result<Vec<GameRow>> {
    let query = "SELECT game, uid, head FROM games WHERE state <> 'live' AND state = ? AND state_since < ? LIMIT ?";
    let mut query = connection.prepare_cached(query)?;
    let rows = query.query_map((state, time, SLICE as i64), |row| row.try_into())?;
    Ok(rows.collect::<Result<_, _>>()?)
}

/// Removes the records of deleted games, and of imports that never ended.
fn sweep(connection: &Connection, backlog: &mut Backlog, now: Time) -> Result<bool> {
    let abandoned = games_in(connection, "staged", now.nanos() - STAGING_LIFE.as_nanos() as i64)?;
    for (game, uid, _) in abandoned {
        backlog.index(connection, Uid(uid))?;
        let update = "UPDATE games SET state = 'deleted', head = NULL WHERE game = ?";
        connection.prepare_cached(update)?.execute([game])?;
    }
    let mut take_span = connection.prepare_cached(
        "DELETE FROM spans WHERE game = ?1 AND span = (SELECT min(span) FROM spans WHERE game = ?1) RETURNING positions",
    )?;
    let mut delete = connection.prepare_cached("DELETE FROM log WHERE position = ?")?;
    let (games, mut spans_left) = (games_in(connection, "deleted", i64::MAX)?, SLICE);
    for (game, ..) in &games {
        while let Some(span) = take_span.query_row([game], |row| row.get::<_, Vec<u8>>(0)).optional()? {
            for position in span_positions(&span) {
                delete.execute([position])?;
            }
            spans_left -= 1;
            if spans_left == 0 {
                return Ok(true);
            }
        }
        connection.prepare_cached("UPDATE games SET state = 'swept' WHERE game = ?")?.execute([game])?;
    }
    Ok(games.len() == SLICE)
}

fn drop_tombstones(connection: &Connection, now: Time) -> Result<bool> {
    let games = games_in(connection, "swept", now.nanos() - TOMBSTONE_LIFE.as_nanos() as i64)?;
    for (game, _, head) in &games {
        connection.prepare_cached("DELETE FROM log WHERE position = ?")?.execute([head])?;
        connection.prepare_cached("DELETE FROM games WHERE game = ?")?.execute([game])?;
        connection.prepare_cached("UPDATE meta SET dropped = max(dropped, coalesce(?, 0))")?.execute([head])?;
    }
    Ok(games.len() == SLICE)
}

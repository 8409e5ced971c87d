//! One commit.

use rusqlite::{CachedStatement, Connection, OptionalExtension};

use super::backlog::{Backlog, unlist};
use crate::store::{Action, GameResult, Result, Uid, Write, clock};

pub(super) fn commit(connection: &Connection, backlog: &mut Backlog, writes: &[Write]) -> Result<Vec<Uid>> {
    if writes.is_empty() {
        connection.execute("UPDATE meta SET probes = probes + 1", [])?;
    }
    let mut append = connection.prepare_cached("INSERT INTO log VALUES (?, ?, ?, ?)")?;
    let mut conflicts = Vec::new();
    for write in writes {
        match admit(connection, backlog, write)? {
            Some(game) => apply(connection, backlog, &mut append, game, write)?,
            None => conflicts.push(write.game.uid),
        }
    }
    backlog.trim(connection, writes.len())?;
    Ok(conflicts)
}

/// The game's key, once its row is in the state that the write needs; `None` on a conflict.
fn admit(connection: &Connection, backlog: &Backlog, write: &Write) -> Result<Option<i64>> {
    let (game, Some(first)) = (&write.game, write.records.first()) else { return Ok(None) };
    let (state, feed_from) = match write.action {
        Action::Publish { feed_from } => ("live", Some(feed_from)),
        _ => ("staged", None),
    };
    if first.version == 0 {
        let key = backlog.end() + 1;
        let mut insert = connection.prepare_cached(
            "INSERT OR IGNORE INTO games (game, id, uid, game_group, ranked, snake_player, created, state, state_since, feed_from)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )?;
        let (created, now) = (game.created.nanos(), clock().nanos());
        let row =
            (key, &game.id, game.uid.0, &game.group, game.ranked, &game.snake_player, created, state, now, feed_from);
        return Ok((insert.execute(row)? == 1).then_some(key));
    }
    let key = match backlog.get(game.uid) {
        Some(rows) => (rows.next_version() == first.version).then_some(rows.game),
        None => connection
            .prepare_cached("SELECT game FROM games WHERE uid = ? AND version = ? AND state IN ('staged', 'live')")?
            .query_row((game.uid.0, first.version - 1), |row| row.get(0))
            .optional()?,
    };
    if key.is_none() || matches!(write.action, Action::Append | Action::Delete) {
        return Ok(key);
    }
    let update =
        "UPDATE OR IGNORE games SET state = ?2, state_since = ?3, feed_from = ?4 WHERE game = ?1 AND state = 'staged'";
    let updated = connection.prepare_cached(update)?.execute((key, state, clock().nanos(), feed_from))?;
    Ok(key.filter(|_| updated == 1))
}

fn apply(
    connection: &Connection,
    backlog: &mut Backlog,
    append: &mut CachedStatement<'_>,
    game: i64,
    write: &Write,
) -> Result<()> {
    for record in &write.records {
        let position = backlog.next_position();
        append.execute((position, game, record.version, &record.data))?;
        if write.action == Action::Delete {
            backlog.index(connection, write.game.uid)?;
            bury(connection, game, &write.game.group, record.version, position)?;
        } else {
            backlog.note(write.game.uid, game, record.version, position);
        }
    }
    add_results(connection, &write.results)
}

/// Leaves a tombstone whose head is the `deleted` event. The other records are swept later.
fn bury(connection: &Connection, game: i64, group: &str, version: u32, position: i64) -> Result<()> {
    let mut listed = connection.prepare_cached("SELECT shelf, players FROM games WHERE game = ?")?;
    let (shelf, players): (_, String) = listed.query_row([game], |row| row.try_into())?;
    unlist(connection, game, group, shelf, &players)?;
    let mut update = connection.prepare_cached(
        "UPDATE games SET state = 'deleted', state_since = ?2, feed_from = ?3, version = ?3, head = ?4,
                          shelf = NULL, players = '', deadline = NULL, finished = NULL
         WHERE game = ?1",
    )?;
    update.execute((game, clock().nanos(), version, position))?;
    Ok(())
}

pub(super) fn add_results(connection: &Connection, results: &[GameResult]) -> Result<()> {
    for result in results {
        let GameResult { game, group, kind, player, score, finished, .. } = result;
        connection.prepare_cached("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)")?.execute((
            game.0,
            player,
            group,
            *kind as i32,
            result.won,
            score,
            finished.nanos(),
        ))?;
        connection
            .prepare_cached(
                "INSERT INTO standings VALUES (?1, ?2, ?3, 1, ?4, ?5)
                 ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + ?4, best_score = max(best_score, ?5)",
            )?
            .execute((group, *kind as i32, player, result.won, score))?;
    }
    Ok(())
}

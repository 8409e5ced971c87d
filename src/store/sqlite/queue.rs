//! FindGame's tables.

use rusqlite::{Connection, OptionalExtension, Row};

use crate::store::{Queue, QueueKey, QueuedGame, Result, Uid, Write};

pub(super) fn read(connection: &Connection, key: QueueKey, players: &[String]) -> Result<Queue> {
    let _snapshot = connection.unchecked_transaction()?;
    let mut query = connection.prepare_cached(
        "SELECT uid, (SELECT id FROM games WHERE games.uid = queues.uid AND state = 'live') FROM queues WHERE queue = ?",
    )?;
    let latest: Option<(_, Option<_>)> = query.query_row([key], |row| row.try_into()).optional()?;
    let mut queue = Queue::default();
    if let Some((uid, id)) = latest {
        queue.latest_uid = Some(Uid(uid));
        queue.latest = id.map(|id| QueuedGame { id, uid: Uid(uid) });
    }
    let mut query = connection.prepare_cached(
        "SELECT id, uid FROM seats CROSS JOIN games USING (game) WHERE seats.queue = ? AND player = ?",
    )?;
    let game = |row: &Row<'_>| Ok(QueuedGame { id: row.get(0)?, uid: Uid(row.get(1)?) });
    for player in players {
        for game in query.query_map((key, player), game)? {
            queue.seats.push(game?);
        }
    }
    Ok(queue)
}

/// Returns false if the write opens a game, and another has been opened in its queue meanwhile.
pub(super) fn claim(connection: &Connection, write: &Write) -> Result<bool> {
    let Some((key, claim)) = write.game.queue.zip(write.queue_claim) else { return Ok(true) };
    let mut upsert = connection.prepare_cached(
        "INSERT INTO queues VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET uid = ?2, token = ?3 WHERE token = ?3 OR uid = ?4",
    )?;
    Ok(upsert.execute((key, write.game.uid.0, claim.token, claim.follows.map(|uid| uid.0)))? == 1)
}

pub(super) fn write_seats(connection: &Connection, write: &Write, row_id: i64) -> Result<()> {
    let Some((key, players)) = write.game.queue.zip(write.seats.as_ref()) else { return Ok(()) };
    connection.prepare_cached("DELETE FROM seats WHERE game = ?")?.execute([row_id])?;
    let mut insert = connection.prepare_cached("INSERT INTO seats VALUES (?, ?, ?)")?;
    for player in players {
        insert.execute((row_id, player, key))?;
    }
    Ok(())
}

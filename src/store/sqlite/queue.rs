//! FindGame's tables.

use rusqlite::{Connection, OptionalExtension, Row};

use crate::store::{Queue, QueueKey, QueuedGame, Result, Search, SearchKey, Uid, Write};

pub(super) fn read(
    connection: &Connection,
    key: QueueKey,
    players: &[String],
    searches: &[SearchKey],
) -> Result<Queue> {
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
    let mut query = connection.prepare_cached(
        "SELECT id, uid FROM searches CROSS JOIN games USING (game) WHERE key = ? AND state = 'live'",
    )?;
    for key in searches {
        queue.searches.extend(query.query_row([key], game).optional()?.map(|game| (*key, game)));
    }
    Ok(queue)
}

pub(super) fn note_searches(connection: &Connection, searches: &[Search]) -> Result<()> {
    for Search { key, game, player } in searches {
        let upsert = "INSERT OR REPLACE INTO searches SELECT ?, game, ? FROM games WHERE uid = ? AND state = 'live'";
        connection.prepare_cached(upsert)?.execute((key, player, game.0))?;
    }
    Ok(())
}

pub(super) fn searches(connection: &Connection, after: SearchKey, limit: usize) -> Result<Vec<Search>> {
    let mut query = connection.prepare_cached(
        "SELECT key, uid, player FROM searches CROSS JOIN games USING (game) WHERE key > ? ORDER BY key LIMIT ?",
    )?;
    let search = |row: &Row<'_>| Ok(Search { key: row.get(0)?, game: Uid(row.get(1)?), player: row.get(2)? });
    Ok(query.query_map((after, limit as i64), search)?.collect::<Result<_, _>>()?)
}

pub(super) fn forget_searches(connection: &Connection, player: &str) -> Result<()> {
    Ok(connection.prepare_cached("DELETE FROM searches WHERE player = ?")?.execute([player]).map(drop)?)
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

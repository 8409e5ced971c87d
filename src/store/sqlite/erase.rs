//! The statements that erase a player.

use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, Row};

use super::backlog::Backlog;
use super::rows::{ERASURE, IDENTITY, identity, indexed_position, renaming};
use super::{list, listing_rows};
use crate::engine::Time;
use crate::store::{
    Erasure, Filter, Place, PlayerHash, Renaming, Result, Rewrite, StoreError, TombstoneRewrite, Trace, Uid, Write,
};

pub(super) fn add_former_players<'a>(
    connection: &Connection,
    row_id: i64,
    players: impl Iterator<Item = &'a str>,
) -> Result<()> {
    for player in players {
        connection.prepare_cached("INSERT OR IGNORE INTO former_players VALUES (?, ?)")?.execute((row_id, player))?;
    }
    Ok(())
}

/// For the commit of an `erased` event. The listing cannot wait for the backlog, since a backup would hold the id.
pub(super) fn begin(connection: &Connection, write: &Write, renaming: &Renaming, row_id: i64) -> Result<()> {
    let Renaming { player, alias, version } = renaming;
    let update = "UPDATE games SET erased = ?2, erasing = ?3, alias = ?4 WHERE game = ?1";
    connection.prepare_cached(update)?.execute((row_id, version, player, alias))?;
    forget(connection, row_id, player)?;
    write
        .summary
        .iter()
        .try_for_each(|summary| listing_rows::replace(connection, row_id, &write.game, summary).map(drop))
}

fn forget(connection: &Connection, row_id: i64, player: &str) -> Result<()> {
    connection.prepare_cached("DELETE FROM former_players WHERE game = ? AND player = ?")?.execute((row_id, player))?;
    Ok(())
}

pub(super) fn traces(connection: &Connection, backlog: &Backlog, player: &str, limit: usize) -> Result<Vec<Trace>> {
    let mut unlisted = connection.prepare_cached(
        "SELECT game FROM games WHERE erasing = ?1 UNION ALL SELECT game FROM former_players WHERE player = ?1 LIMIT ?2",
    )?;
    let mut row_ids: Vec<i64> =
        unlisted.query_map((player, limit as i64), |row| row.get(0))?.collect::<Result<_, _>>()?;
    let filter = Filter { player: player.into(), ..Filter::default() };
    row_ids.extend(list::highest(connection, backlog, &filter, Place::TOP, limit)?.iter().map(|place| place.arrival));
    row_ids.truncate(limit);
    row_ids.sort_unstable();
    row_ids.dedup();
    let query = format!("SELECT {IDENTITY}, state = 'live', max(version, 0), {ERASURE} FROM games WHERE game = ?");
    let trace = |row: &Row<'_>| {
        let game = Arc::new(identity(row)?);
        let latest = backlog.get(game.uid).map_or(row.get(9)?, |recent| recent.next_version() - 1);
        Ok(Trace { game, is_live: row.get(8)?, latest, renaming: renaming(row)? })
    };
    row_ids.into_iter().map(|row_id| Ok(connection.prepare_cached(&query)?.query_row([row_id], trace)?)).collect()
}

pub(super) fn rewrite(connection: &Connection, backlog: &Backlog, rewrites: &[Rewrite]) -> Result<Vec<Uid>> {
    let mut rewritten = Vec::new();
    for Rewrite { game, version, records, is_last } in rewrites {
        let query = "SELECT game FROM games WHERE uid = ? AND erased = ? AND erasing NOT NULL AND state = 'live'";
        let found = connection.prepare_cached(query)?.query_row((game.0, version), |row| row.get(0)).optional()?;
        let Some(row_id) = found else { continue };
        for record in records {
            let position = match backlog.get(*game).and_then(|recent| recent.position(record.version)) {
                Some(position) => Some(position),
                None => indexed_position(connection, row_id, record.version)?,
            };
            let position = position.ok_or_else(StoreError::damage)?;
            connection
                .prepare_cached("UPDATE log SET data = ? WHERE position = ?")?
                .execute((&record.data, position))?;
        }
        if *is_last {
            // They may hold a hash of the id. A load makes them again.
            connection.prepare_cached("DELETE FROM checkpoints WHERE game = ?")?.execute([row_id])?;
            connection
                .prepare_cached("UPDATE games SET erasing = NULL, alias = NULL WHERE game = ?")?
                .execute([row_id])?;
        }
        rewritten.push(*game);
    }
    Ok(rewritten)
}

pub(super) fn rewrite_tombstone(connection: &Connection, rewrite: &TombstoneRewrite) -> Result<bool> {
    let TombstoneRewrite { game, player, old, new } = rewrite;
    connection.execute("UPDATE games SET state_since = 0 WHERE uid = ? AND state = 'staged'", [game.0])?;
    let mut update = connection.prepare_cached(
        "UPDATE games SET erasing = nullif(erasing, ?2)
         WHERE uid = ?1 AND state = 'swept' AND coalesce((SELECT data FROM log WHERE position = head), x'') = ?3
         RETURNING game, head",
    )?;
    let swept = update.query_row((game.0, player, old), |row| row.try_into()).optional()?;
    let Some((row_id, head)): Option<(i64, Option<i64>)> = swept else { return Ok(false) };
    connection.execute("UPDATE log SET data = ? WHERE position = ?", (new, head))?;
    forget(connection, row_id, player).map(|()| true)
}

pub(super) fn note(connection: &Connection, erasures: &[Erasure]) -> Result<()> {
    let mut insert = connection.prepare_cached("INSERT OR REPLACE INTO erasures VALUES (?, ?, ?)")?;
    for Erasure { player, stamp, time } in erasures {
        insert.execute((player, stamp, time.nanos()))?;
    }
    Ok(())
}

pub(super) fn noted(connection: &Connection, from: PlayerHash, limit: usize) -> Result<Vec<Erasure>> {
    let mut query = connection.prepare_cached("SELECT * FROM erasures WHERE player >= ? ORDER BY player LIMIT ?")?;
    let erasure =
        |row: &Row<'_>| Ok(Erasure { player: row.get(0)?, stamp: row.get(1)?, time: Time::from_nanos(row.get(2)?) });
    Ok(query.query_map((from, limit as i64), erasure)?.collect::<Result<_, _>>()?)
}

/// Returns true if the write seats a player who has been erased since their token was made.
pub(super) fn forbids(connection: &Connection, write: &Write) -> Result<bool> {
    for &(player, stamp) in &write.unless_erased {
        if connection
            .prepare_cached("SELECT 1 FROM erasures WHERE player = ? AND stamp <> ?")?
            .exists((player, stamp))?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

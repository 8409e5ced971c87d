//! Brings a file from one format to a later one.

use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rusqlite::Connection;

use super::rows::{IDENTITY, identity, record_at};
use super::{erase, index};
use crate::proto::GameKind;
use crate::store::migration::{Backfill, log_step};
use crate::store::{Decoder, Identity, Record, Result, Summary, Uid};

/// "SnkP", in the file's header.
pub(super) const APPLICATION_ID: i32 = 0x536e_6b50;
const MIGRATIONS: [&str; 3] = [
    include_str!("migrations/001_games.sql"),
    include_str!("migrations/002_compact.sql"),
    include_str!("migrations/003_eras.sql"),
];
pub(super) const SCHEMA_VERSION: usize = MIGRATIONS.len();

/// Takes the store through the migrations that it has not had, if it is at the first of `versions`. A transaction must be open.
pub(super) fn migrate(connection: &Connection, versions: Range<usize>, decoder: Decoder) -> Result<()> {
    for (format, migration) in (1..).zip(MIGRATIONS).take(versions.end).skip(versions.start) {
        let has_data = versions.start > 0;
        if has_data {
            log_step(format);
        }
        connection.execute_batch(migration)?;
        if format == 3 && has_data {
            backfill(connection, decoder)?;
            index_backlog(connection, decoder)?;
            rekey_queues(connection, decoder)?;
        }
    }
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(connection.pragma_update(None, "user_version", versions.end as u32)?)
}

/// One pass over the log, in the order of the file.
fn backfill(connection: &Connection, decoder: Decoder) -> Result<()> {
    let (last, lacks_players): (i64, bool) =
        connection.query_row("SELECT * FROM backfill", [], |row| row.try_into())?;
    let mut not_live = connection.prepare("SELECT game FROM games WHERE state <> 'live'")?;
    let not_live: HashSet<i64> = not_live.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let mut add_finish = connection.prepare("INSERT OR IGNORE INTO finishes VALUES (?)")?;
    let mut add_name = connection
        .prepare("UPDATE results SET name = ?3 WHERE uid = (SELECT uid FROM games WHERE game = ?1) AND player = ?2")?;
    let mut query = connection.prepare("SELECT position, game, data FROM log WHERE position <= ? AND version > 0")?;
    let mut rows = query.query([last])?;
    let mut backfill = Backfill::new(decoder);
    while let Some(row) = rows.next()? {
        let (position, row_id): (i64, i64) = row.try_into()?;
        let data = row.get_ref(2)?.as_blob().map_err(rusqlite::Error::from)?;
        let entries = backfill.entries(data, !not_live.contains(&row_id));
        if entries.is_finish {
            add_finish.execute([position])?;
        }
        if lacks_players {
            erase::add_former_players(connection, row_id, entries.former_players.iter().map(String::as_str))?;
            for (player, name) in entries.names {
                add_name.execute((row_id, player, name))?;
            }
        }
    }
    Ok(())
}

/// An older record of Snake does not say who plays, so none is left for a later start to summarize.
fn index_backlog(connection: &Connection, decoder: Decoder) -> Result<()> {
    let mut snakes = connection.prepare(
        "SELECT uid, players FROM games
         WHERE kind = ? AND game IN (SELECT game FROM log WHERE position > (SELECT indexed FROM meta))",
    )?;
    let snakes = snakes.query_map([GameKind::Snake as i32], |row| Ok((Uid(row.get(0)?), row.get(1)?)))?;
    let snakes: HashMap<Uid, Arc<str>> = snakes.collect::<Result<_, _>>()?;
    let summarize = |game: &Identity, bases: &[Record], latest: Record| {
        let summary = (decoder.summarize)(game, bases, latest)?;
        Some(Summary { players: snakes.get(&game.uid).cloned().unwrap_or(summary.players), ..summary })
    };
    let mut backlog = index::recover(connection, summarize)?;
    while let games @ 1.. = index::write_slice(connection, &backlog)? {
        backlog.remove_oldest(games);
    }
    Ok(())
}

/// Specs that play alike now share a queue. Only games that someone is still in can be found.
fn rekey_queues(connection: &Connection, decoder: Decoder) -> Result<()> {
    let mut seated =
        connection.prepare(&format!("SELECT {IDENTITY}, game FROM games WHERE game IN (SELECT game FROM seats)"))?;
    let games: Vec<(Identity, i64)> =
        seated.query_map([], |row| Ok((identity(row)?, row.get(8)?)))?.collect::<Result<_, _>>()?;
    for (game, row_id) in games {
        if let Some(key) = (decoder.queue_key)(&game, &record_at(connection, Some(row_id), 0)?) {
            connection.prepare_cached("UPDATE games SET queue = ? WHERE game = ?")?.execute((key, row_id))?;
            connection.prepare_cached("UPDATE seats SET queue = ? WHERE game = ?")?.execute((key, row_id))?;
        }
    }
    // Where two queues have become one, a lobby goes before a game under way.
    Ok(connection.execute_batch(
        "DELETE FROM queues;
         INSERT OR IGNORE INTO queues SELECT queue, uid, 0 FROM games WHERE game IN (SELECT game FROM seats)
         ORDER BY kind_and_phase, game DESC",
    )?)
}

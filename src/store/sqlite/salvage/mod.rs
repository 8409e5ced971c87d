//! Makes a temporary database of all that can be read of a damaged file, for a copy to take its games from.
//!
//! It holds only what a copy reads. A record that is missing from it is like any other damaged one.

mod losses;
mod tables;

use rusqlite::Connection;

use super::backlog::Backlog;
use super::damage::each_row;
use super::migrate::migrate;
use super::{index, open};
use crate::store::{Decoder, Losses, Result};

/// The database has the format of `source`, and is migrated as it is opened.
pub(super) fn salvage(source: &Connection, decoder: Decoder) -> Result<(Connection, Losses)> {
    let target = Connection::open("")?;
    target.pragma_update(None, "cache_size", -16384)?;
    let _snapshot = source.unchecked_transaction()?;
    let transaction = target.unchecked_transaction()?;
    migrate(&target, 0..open::schema_version(source)?, decoder)?;
    let whole = tables::copy(source, &target)?;
    open::fill_meta(&target)?;
    if !whole.spans {
        rebuild_spans(&target)?;
    }
    let losses = losses::find(source, &target, whole)?;
    transaction.commit()?;
    Ok((target, losses))
}

fn rebuild_spans(target: &Connection) -> Result<()> {
    target.execute_batch("DELETE FROM spans; CREATE INDEX log_by_game ON log (game, version)")?;
    let mut rows = target.prepare("SELECT version, position FROM log WHERE game = ?")?;
    each_row(target, "SELECT game, version + 1 FROM games WHERE state = 'live'", [], |game| {
        let (row_id, versions): (i64, u32) = game.try_into()?;
        let mut positions = vec![Backlog::NO_POSITION; versions as usize];
        for row in rows.query_map([row_id], |row| <(u32, i64)>::try_from(row))? {
            let (version, position) = row?;
            positions.get_mut(version as usize).into_iter().for_each(|slot| *slot = position);
        }
        index::write_spans(target, row_id, 0, &positions).map(drop)
    })?;
    Ok(target.execute_batch("DROP INDEX log_by_game")?)
}

//! Reads the rows that several queries need.

use rusqlite::{Connection, OptionalExtension, Row};

use crate::engine::Time;
use crate::store::{Identity, Kind, Record, Result, StoreError, Uid};

/// The versions in one row of `spans`.
pub(super) const SPAN: u32 = 64;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(error.to_string())
    }
}

/// From the first six columns.
pub(super) fn identity(row: &Row<'_>) -> rusqlite::Result<Identity> {
    let (id, uid, group, ranked, player, created): (String, _, String, _, Option<String>, _) = row.try_into()?;
    Ok(Identity::new(&id, Uid(uid), &group, ranked, Kind::from_column(player.as_deref()), Time::from_nanos(created)))
}

/// A row that is missing reads as an empty record, which fails its checksum like any other damage.
pub(super) fn record_at(connection: &Connection, position: Option<i64>, version: u32) -> Result<Record> {
    let mut query = connection.prepare_cached("SELECT data FROM log WHERE position = ?")?;
    Ok(Record { version, data: query.query_row([position], |row| row.get(0)).optional()?.unwrap_or_default() })
}

pub(super) fn span_positions(span: &[u8]) -> impl Iterator<Item = i64> {
    span.as_chunks().0.iter().map(|bytes| i64::from_le_bytes(*bytes))
}

//! Reads the rows that several queries need.

use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row};

use super::damage::unless_damaged;
use crate::engine::Time;
use crate::store::{Identity, Record, Renaming, Result, StoreError, Uid};

/// The columns that [`identity`] reads.
pub(super) const IDENTITY: &str = "id, uid, game_group, ranked, created, kind, queue, metadata";
/// The columns that [`renaming`] reads.
pub(super) const ERASURE: &str = "erasing, alias, coalesce(erased, 0)";
/// The versions in one row of `spans`.
pub(super) const SPAN: u32 = 64;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        // The tables are strict, so only damage gives a column a value that does not fit it.
        let is_unfit = matches!(
            error,
            FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..)
        );
        if is_unfit || error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) {
            Self::damage()
        } else {
            Self(error.to_string())
        }
    }
}

/// From the first eight columns.
pub(super) fn identity(row: &Row<'_>) -> rusqlite::Result<Identity> {
    let text = |column| Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_str()?);
    let kind: i32 = row.get(5)?;
    let kind = kind.try_into().or(Err(IntegralValueOutOfRange(5, kind.into())))?;
    let mut game =
        Identity::new(text(0)?, Uid(row.get(1)?), text(2)?, row.get(3)?, kind, Time::from_nanos(row.get(4)?));
    game.queue = row.get(6)?;
    Ok(game.with_metadata_column(row.get_ref(7)?.as_blob_or_null()?))
}

/// From the last three columns.
pub(super) fn renaming(row: &Row<'_>) -> rusqlite::Result<Option<Renaming>> {
    let first = row.as_ref().column_count() - 3;
    Ok(Renaming::from_columns(row.get(first)?, row.get(first + 1)?, row.get(first + 2)?))
}

/// A row that is missing or unreadable gives an empty record, which fails its checksum like any other damage.
pub(super) fn record_at(connection: &Connection, position: Option<i64>, version: u32) -> Result<Record> {
    let data = blob(connection, "SELECT data FROM log WHERE position = ?", [position])?;
    Ok(Record { version, data })
}

/// One row of the table `spans`. It is empty if it is missing or unreadable.
pub(super) fn span_of(connection: &Connection, row_id: i64, version: u32) -> Result<Vec<u8>> {
    blob(connection, "SELECT positions FROM spans WHERE game = ? AND span = ?", (row_id, version / SPAN))
}

fn blob(connection: &Connection, query: &str, parameters: impl Params) -> Result<Vec<u8>> {
    let found = connection.prepare_cached(query)?.query_row(parameters, |row| row.get(0)).optional();
    Ok(unless_damaged(found.map_err(Into::into))?.flatten().unwrap_or_default())
}

/// Where the table `spans` has this version of a game.
pub(super) fn indexed_position(connection: &Connection, row_id: i64, version: u32) -> Result<Option<i64>> {
    Ok(span_positions(&span_of(connection, row_id, version)?).nth((version % SPAN) as usize))
}

pub(super) fn span_positions(span: &[u8]) -> impl Iterator<Item = i64> {
    span.as_chunks().0.iter().map(|bytes| i64::from_le_bytes(*bytes))
}

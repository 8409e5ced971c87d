//! Reads the columns that many queries share.

use std::fmt::Display;

use tokio_postgres::Row;
use tokio_postgres::row::RowIndex;

use crate::engine::Time;
use crate::proto::GameKind;
use crate::store::{Identity, Renaming, Result, StoreError, Uid};

/// The columns that [`identity`] reads, of `snakepit.games`.
pub(super) const IDENTITY: &str = "id, uid, game_group, ranked, created, kind, queue,
                                   (SELECT entries FROM snakepit.metadata m WHERE m.uid = games.uid)";

pub(super) fn uid(bytes: &[u8]) -> Result<Uid> {
    bytes.try_into().map(Uid).map_err(|_| StoreError("a stored uid is not 16 bytes long".into()))
}

pub(super) fn hash(bytes: &[u8]) -> Result<[u8; 32]> {
    bytes.try_into().map_err(|_| StoreError("a stored hash is not 32 bytes long".into()))
}

pub(super) fn version(row: &Row, column: impl RowIndex + Display) -> Result<u32> {
    Ok(row.try_get::<_, i32>(column)?.unsigned_abs())
}

pub(super) fn kind(row: &Row, column: usize) -> Result<GameKind> {
    let kind: i32 = row.try_get(column)?;
    kind.try_into().map_err(|_| StoreError::unknown_kind(kind))
}

/// From the first eight columns.
pub(super) fn identity(row: &Row) -> Result<Identity> {
    let created = Time::from_nanos(row.try_get(4)?);
    let kind = kind(row, 5)?;
    let mut game =
        Identity::new(row.try_get(0)?, uid(row.try_get(1)?)?, row.try_get(2)?, row.try_get(3)?, kind, created);
    game.queue = row.try_get::<_, Option<&[u8]>>(6)?.map(hash).transpose()?;
    Ok(game.with_metadata_column(row.try_get(7)?))
}

/// From the last three columns.
pub(super) fn renaming(row: &Row) -> Result<Option<Renaming>> {
    let first = row.len() - 3;
    Ok(Renaming::from_columns(row.try_get(first)?, row.try_get(first + 1)?, version(row, first + 2)?))
}

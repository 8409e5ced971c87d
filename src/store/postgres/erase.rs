//! The statements that erase a player.

use std::sync::Arc;

use tokio_postgres::Row;

use super::columns::{column, parameters, record_columns};
use super::connections::Connections;
use super::rows::{IDENTITY, identity, renaming, uid, version};
use super::session::Parameters;
use crate::store::{Result, Rewrite, TombstoneRewrite, Trace, Uid};

pub(super) async fn traces(connections: &Connections, player: &str, limit: usize) -> Result<Vec<Trace>> {
    let query = format!(
        "SELECT {IDENTITY}, state = 'live', version, erasing, alias, coalesce(erased, 0) FROM snakepit.games {}",
        include_str!("queries/traces.sql")
    );
    let trace = |row: &Row| {
        let game = Arc::new(identity(row)?);
        Ok(Trace { game, is_live: row.try_get(8)?, latest: version(row, "version")?, renaming: renaming(row)? })
    };
    connections.query(&query, &[&player, &(limit as i64)]).await?.iter().map(trace).collect()
}

pub(super) async fn rewrite(connections: &Connections, rewrites: &[Rewrite]) -> Result<Vec<Uid>> {
    let records = rewrites.iter().flat_map(|rewrite| rewrite.records.iter().map(|record| (&rewrite.game, record)));
    let mut columns = vec![
        column(rewrites, |rewrite| &rewrite.game.0[..]),
        column(rewrites, |rewrite| rewrite.version as i32),
        column(rewrites, |rewrite| rewrite.is_last),
    ];
    columns.extend(record_columns(&Vec::from_iter(records)));
    let rows = connections.write(include_str!("queries/rewrite.sql"), &parameters(&columns)).await?;
    rows.iter().map(|row| uid(row.try_get(0)?)).collect()
}

pub(super) async fn rewrite_tombstone(connections: &Connections, rewrite: &TombstoneRewrite) -> Result<bool> {
    let TombstoneRewrite { game, player, old, new } = rewrite;
    let parameters: Parameters<'_> = &[&&game.0[..], player, old, new];
    Ok(!connections.write(include_str!("queries/rewrite_tombstone.sql"), parameters).await?.is_empty())
}

pub(super) async fn drop_results(connections: &Connections, player: &str) -> Result<bool> {
    Ok(!connections.write(include_str!("queries/drop_results.sql"), &[&player]).await?.is_empty())
}

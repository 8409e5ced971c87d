//! The statements that erase a player.

use std::sync::Arc;

use tokio_postgres::Row;

use super::columns::{column, parameters, record_columns};
use super::connections::Connections;
use super::rows::{IDENTITY, identity, renaming, uid, version};
use super::session::Parameters;
use crate::engine::Time;
use crate::store::{Erasure, PlayerHash, Result, Rewrite, TombstoneRewrite, Trace, Uid};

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

pub(super) async fn note(connections: &Connections, erasures: &[Erasure]) -> Result<()> {
    let upsert = "INSERT INTO snakepit.erasures
                  SELECT player, stamp, time FROM unnest($1::bytea[], $2::bigint[], $3::bigint[]) AS e (player, stamp, time),
                      pg_advisory_xact_lock(hashtextextended(encode(player, 'hex'), 0))
                  ON CONFLICT (player) DO UPDATE SET stamp = excluded.stamp, time = excluded.time";
    let columns = [
        column(erasures, |erasure| &erasure.player[..]),
        column(erasures, |erasure| erasure.stamp),
        column(erasures, |erasure| erasure.time.nanos()),
    ];
    connections.write(upsert, &parameters(&columns)).await.map(drop)
}

pub(super) async fn noted(connections: &Connections, from: PlayerHash, limit: usize) -> Result<Vec<Erasure>> {
    let query = "SELECT player, stamp, time FROM snakepit.erasures WHERE player >= $1 ORDER BY player LIMIT $2";
    let erasure = |row: &Row| {
        Ok(Erasure { player: uid(row.try_get(0)?)?.0, stamp: row.try_get(1)?, time: Time::from_nanos(row.try_get(2)?) })
    };
    connections.query(query, &[&&from[..], &(limit as i64)]).await?.iter().map(erasure).collect()
}

//! The statements that erase a player.

use std::sync::Arc;

use tokio_postgres::Row;

use super::columns::{Column, column, parameters, record_columns};
use super::connections::{Connections, Parameters};
use super::rows::{IDENTITY, identity, renaming, uid, version};
use crate::store::{Identity, OldPlayers, Result, Rewrite, TombstoneRewrite, Trace, Uid};

pub(super) async fn traces(connections: &Connections, player: &str, limit: usize) -> Result<Vec<Trace>> {
    let query = format!(
        "SELECT {IDENTITY}, state = 'live', version, erasing, alias, coalesce(erased, 0) FROM snakepit.games {}",
        include_str!("queries/traces.sql")
    );
    let trace = |row: &Row| {
        let game = Arc::new(identity(row)?);
        Ok(Trace { game, is_live: row.try_get(9)?, latest: version(row, 10)?, renaming: renaming(row)? })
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
    let rows = connections.query(include_str!("queries/rewrite.sql"), &parameters(&columns)).await?;
    rows.iter().map(|row| uid(row.try_get(0)?)).collect()
}

pub(super) async fn rewrite_tombstone(connections: &Connections, rewrite: &TombstoneRewrite) -> Result<bool> {
    let TombstoneRewrite { game, player, alias, old, new } = rewrite;
    let parameters: Parameters<'_> = &[&&game.0[..], player, alias, old, new];
    Ok(!connections.query(include_str!("queries/rewrite_tombstone.sql"), parameters).await?.is_empty())
}

pub(super) async fn drop_results(connections: &Connections, player: &str) -> Result<bool> {
    Ok(!connections.query(include_str!("queries/drop_results.sql"), &[&player]).await?.is_empty())
}

pub(super) async fn old_games(connections: &Connections, limit: usize) -> Result<Vec<(i64, Arc<Identity>)>> {
    let query = format!(
        "SELECT {IDENTITY}, arrival FROM snakepit.games WHERE arrival <= (SELECT old_games FROM snakepit.meta)
         ORDER BY arrival DESC LIMIT $1"
    );
    let rows = connections.query(&query, &[&(limit as i64)]).await?;
    rows.iter().map(|row| Ok((row.try_get(9)?, Arc::new(identity(row)?)))).collect()
}

pub(super) async fn index_old_players(connections: &Connections, players: &OldPlayers) -> Result<()> {
    let OldPlayers { from_arrival, former, names } = players;
    let columns: [Column<'_>; 6] = [
        Box::new(from_arrival),
        column(former, |(game, _)| &game.0[..]),
        column(former, |(_, player)| player),
        column(names, |(game, ..)| &game.0[..]),
        column(names, |(_, player, _)| player),
        column(names, |(.., name)| name),
    ];
    connections.query(include_str!("queries/old_players.sql"), &parameters(&columns)).await.map(drop)
}

//! Makes, checks or migrates the schema. Several nodes may start at once, so they take turns by a lock.

use std::time::Duration;

use tokio_postgres::Client;

use super::connections::Connections;
use super::lineage::Lineage;
use super::migrate::{SCHEMA_VERSION, migrate};
use crate::store::{Decoder, Mode, Result, StoreError, StoreInfo};

/// The key of the advisory lock: "SnkP".
const LOCK: i32 = 0x536e_6b50;
/// For a migration, be it this node's or another's.
const LONGEST_START: Duration = Duration::from_secs(3600);

pub(super) async fn open(connections: &Connections, mode: Mode, decoder: Decoder) -> Result<StoreInfo> {
    let mut lease = connections.lease().await?;
    lease.deadline += LONGEST_START;
    let client = lease.unguarded()?;
    let info = lease.in_time(prepare(client, &connections.lineage, mode, decoder)).await??;
    lease.release();
    Ok(info)
}

async fn prepare(client: &Client, lineage: &Lineage, mode: Mode, decoder: Decoder) -> Result<StoreInfo> {
    let begin = "BEGIN; SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = '1min'";
    client.batch_execute(&format!("{begin}; SELECT pg_advisory_xact_lock({LOCK}, 1)")).await?;
    let version = schema_version(client).await?;
    mode.check(version, SCHEMA_VERSION)?;
    if version < SCHEMA_VERSION {
        migrate(client, version, mode, decoder).await?;
    }
    if version > 0 && client.query_opt("SELECT FROM snakepit.meta WHERE copying", &[]).await?.is_some() {
        return Err(StoreError::unfinished_copy("run `DROP SCHEMA snakepit CASCADE` in that database"));
    }
    client.batch_execute("SELECT snakepit.make_durable()").await?;
    lineage.begin(client).await?;
    let meta = client.query_one("SELECT salt, instance FROM snakepit.meta", &[]).await?;
    client.batch_execute("COMMIT").await?;
    let instance = meta.try_get::<_, i64>("instance")?.cast_unsigned();
    Ok(StoreInfo { salt: meta.try_get("salt")?, instance, shared: true, round_bytes: 128 << 10 })
}

async fn schema_version(client: &Client) -> Result<usize> {
    let survey = "SELECT current_setting('server_version_num')::int >= 150000,
                         current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII'),
                         EXISTS (SELECT FROM pg_tables WHERE schemaname = 'snakepit')";
    let row = client.query_one(survey, &[]).await?;
    match (row.try_get(0)?, row.try_get(1)?, row.try_get(2)?) {
        (false, _, _) => Err(StoreError("it needs PostgreSQL 15 or later".into())),
        (_, false, _) => Err(StoreError("the database's encoding must be UTF8".into())),
        (_, _, false) => Ok(0),
        (true, true, true) => {
            let row = client.query_opt("SELECT schema_version FROM snakepit.meta", &[]).await;
            let row = row.map_err(|error| StoreError(format!("{}: {}", foreign(), StoreError::from(error))))?;
            Ok(row.ok_or_else(foreign)?.try_get::<_, i32>(0)?.unsigned_abs() as usize)
        }
    }
}

fn foreign() -> StoreError {
    StoreError("its schema `snakepit` cannot be read as a store, and was left as it is".into())
}

//! Makes or migrates the schema. Several nodes may start at once, so they take turns by a lock.

use std::time::Duration;

use super::connections::{Connections, Lease};
use crate::store::{Mode, Result, StoreError, StoreInfo};

const MIGRATIONS: [&str; 2] = [include_str!("migrations/001_games.sql"), include_str!("migrations/002_compact.sql")];
/// Every write names it, so that a node stops writing once a later release has migrated the store.
pub(super) const SCHEMA_VERSION: i32 = MIGRATIONS.len() as i32;
/// The key of the advisory lock: "SnkP".
const LOCK: i32 = 0x536e_6b50;

/// A migration reads whole tables, unlike any other statement of the session.
const BULK_WORK: &str = "
    SET LOCAL enable_seqscan = on; SET LOCAL enable_hashjoin = on; SET LOCAL enable_mergejoin = on;
    SET LOCAL work_mem = '64MB'; SET LOCAL maintenance_work_mem = '256MB'";

/// A restored dump has new tables, and may be in a cluster whose transaction ids are lower. Its feed
/// then goes on above the old positions, under a new instance, so that no old cursor is believed.
const NOTICE_RESTORE: &str = "
    WITH now AS (
        SELECT 'snakepit.log'::regclass::oid::bigint AS log_oid,
               pg_snapshot_xmin(pg_current_snapshot())::text::bigint AS oldest,
               pg_snapshot_xmax(pg_current_snapshot())::text::bigint AS next,
               (SELECT max(xid) FROM snakepit.log) AS last_used
    )
    UPDATE snakepit.meta m
    SET instance = $1, log_oid = now.log_oid, xid_offset = greatest(last_used, dropped_xid) + 1 - oldest
    FROM now WHERE m.log_oid <> now.log_oid OR greatest(last_used, dropped_xid) >= next + xid_offset";

/// Also returns the column `finishes_from`.
pub(super) async fn migrate(connections: &Connections, mode: Mode) -> Result<(StoreInfo, i64)> {
    let mut lease = connections.lease().await?;
    lease.deadline += Duration::from_secs(3600);
    lease.run(&format!("BEGIN; SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock({LOCK}, 1)")).await?;
    let version = schema_version(&lease).await?;
    mode.check(version, MIGRATIONS.len())?;
    // `IF NOT EXISTS` would need the right to create a schema, even where one was made for us.
    if lease.query("SELECT FROM pg_namespace WHERE nspname = 'snakepit'", &[]).await??.is_empty() {
        lease.run("CREATE SCHEMA snakepit").await?;
    }
    lease.run(BULK_WORK).await?;
    for migration in MIGRATIONS.iter().skip(version) {
        lease.run(migration).await?;
    }
    if !lease.query("SELECT FROM snakepit.meta WHERE copying", &[]).await??.is_empty() {
        return Err(StoreError::unfinished_copy("run `DROP SCHEMA snakepit CASCADE` in that database"));
    }
    if version == 0 {
        let salt = rand::random::<[u8; 32]>().to_vec();
        let insert = "INSERT INTO snakepit.meta (schema_version, salt, instance, copying) VALUES (0, $1, 0, $2)";
        lease.query(insert, &[&salt, &(mode == Mode::Fill)]).await??;
    }
    let update = "UPDATE snakepit.meta SET schema_version = $1 WHERE schema_version < $1";
    lease.query(update, &[&SCHEMA_VERSION]).await??;
    lease.query(NOTICE_RESTORE, &[&rand::random::<i64>()]).await??;
    let rows = lease.query("SELECT salt, instance, finishes_from FROM snakepit.meta", &[]).await??;
    let meta = rows.first().ok_or_else(foreign)?;
    lease.in_time(connections.lineage.begin(lease.client()?)).await??;
    lease.run("COMMIT").await?;
    lease.release();
    let instance = meta.try_get::<_, i64>(1)?.cast_unsigned();
    Ok((StoreInfo { salt: meta.try_get(0)?, instance, shared: true, round_bytes: 16 << 10 }, meta.try_get(2)?))
}

async fn schema_version(lease: &Lease) -> Result<usize> {
    let survey = "SELECT current_setting('server_version_num')::int >= 150000,
                         current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII'),
                         EXISTS (SELECT FROM pg_tables WHERE schemaname = 'snakepit')";
    let rows = lease.query(survey, &[]).await??;
    let row = rows.first().ok_or_else(foreign)?;
    match (row.try_get(0)?, row.try_get(1)?, row.try_get(2)?) {
        (false, _, _) => Err(StoreError("it needs PostgreSQL 15 or later".into())),
        (_, false, _) => Err(StoreError("the database's encoding must be UTF8".into())),
        (_, _, false) => Ok(0),
        (true, true, true) => {
            let rows = lease.query("SELECT schema_version FROM snakepit.meta", &[]).await?;
            let rows = rows.map_err(|error| StoreError(format!("{}: {}", foreign(), StoreError::from(error))))?;
            Ok(rows.first().ok_or_else(foreign)?.try_get::<_, i32>(0)?.unsigned_abs() as usize)
        }
    }
}

fn foreign() -> StoreError {
    StoreError("its schema `snakepit` cannot be read as a store, and was left as it is".into())
}

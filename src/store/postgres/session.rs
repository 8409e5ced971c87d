//! One connection, and the guard that begins each of its transactions.
//!
//! Settings can be reloaded, and tables restored, under a connection that stays open. So whatever a transaction
//! relies on is checked or set in that transaction, by `snakepit.guard`.

use deadpool_postgres::ClientWrapper;
use futures_util::join;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Client, Row, SimpleQueryMessage};

use super::migrate::SCHEMA_VERSION;
use crate::store::{Era, Result, StoreError};

/// Every query here is a few index lookups. A plan made while the tables were small would scan
/// them once they are large, so the planner is given no other way.
const SETTINGS: &str = "
    SET plan_cache_mode = force_generic_plan; SET jit = off;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET enable_bitmapscan = off;
    SET default_transaction_isolation = 'read committed';
    SET statement_timeout = '4s'; SET idle_in_transaction_session_timeout = '4s'; SET lock_timeout = 0;
    SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'transaction_timeout'";

pub(super) type Parameters<'a> = &'a [&'a (dyn ToSql + Sync)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    /// The commit is durable.
    Write,
}

pub(super) struct Session {
    pub(super) client: ClientWrapper,
    /// The process that has its settings and its prepared statements.
    backend: i32,
}

impl Session {
    pub(super) async fn set_up(client: ClientWrapper) -> Result<Self> {
        client.batch_execute(SETTINGS).await?;
        Ok(Self { backend: backend(&client).await?, client })
    }

    /// Runs one statement as a guarded transaction, in one round trip. After the outer error the session is not to be
    /// used again. After the inner one, nothing is stored.
    pub(super) async fn transaction(
        &self,
        era: Era,
        access: Access,
        sql: &str,
        parameters: Parameters<'_>,
    ) -> Result<Result<Vec<Row>, tokio_postgres::Error>> {
        // It is not prepared, since it must mean the same to any backend.
        let begin = format!(
            "BEGIN {}; SELECT snakepit.guard({}, {SCHEMA_VERSION}, '{}', {})",
            if access == Access::Read { "READ ONLY" } else { "" },
            self.backend,
            era.0,
            access == Access::Write,
        );
        // The driver sends requests in the order that they are first polled. A failed transaction's COMMIT rolls it back.
        let (guarded, (rows, committed)) = join!(self.client.batch_execute(&begin), async {
            let statement = self.client.prepare_cached(sql).await;
            let rows = async { self.client.query(&statement?, parameters).await };
            join!(rows, self.client.batch_execute("COMMIT"))
        });
        guarded?;
        match (rows, committed) {
            (Err(error), Err(_)) => Err(error.into()),
            (_, Err(error)) => Err(error.into()),
            (rows, Ok(())) => Ok(rows),
        }
    }
}

/// The process that answers the client's next query.
pub(super) async fn backend(client: &Client) -> Result<i32> {
    let answer = client.simple_query("SELECT pg_backend_pid()").await?;
    let pid = answer.iter().find_map(|message| match message {
        SimpleQueryMessage::Row(row) => row.try_get(0).ok()??.parse().ok(),
        _ => None,
    });
    pid.ok_or_else(|| StoreError("the database does not say which process serves a connection".into()))
}

//! A pool of connections whose every use ends in time.

use std::error::Error;
use std::time::Duration;

use deadpool_postgres::{Hook, HookError, Manager, Object, Pool};
use tokio::time::{Instant, timeout_at};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use super::{Url, tls};
use crate::store::{Result, StoreError};

/// A database that is silent for this long counts as down.
const PATIENCE: Duration = Duration::from_secs(4);

/// Every query here is a few index lookups. A plan made while the tables were small would scan
/// them once they are large, so the planner is given no other way. A write is never answered unsynced.
const SESSION: &str = "
    SET plan_cache_mode = force_generic_plan; SET jit = off;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET enable_bitmapscan = off;
    SET default_transaction_isolation = 'read committed';
    SET statement_timeout = '4s'; SET idle_in_transaction_session_timeout = '4s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

pub(super) type Parameters<'a> = &'a [&'a (dyn ToSql + Sync)];

pub(super) struct Connections(Pool);

/// A connection that is closed, not reused, if its work does not run to the end.
pub(super) struct Lease {
    client: Option<Object>,
    pub(super) deadline: Instant,
}

impl Connections {
    pub(super) fn new(url: &Url, size: usize) -> Result<Self> {
        let set_up = Hook::async_fn(|client, _| {
            Box::pin(async { client.batch_execute(SESSION).await.map_err(HookError::Backend) })
        });
        let pool =
            Pool::builder(Manager::new(url.config.clone(), tls::connector(url)?)).max_size(size).post_create(set_up);
        pool.build().map(Self).map_err(|error| describe(&error))
    }

    pub(super) async fn lease(&self) -> Result<Lease> {
        let deadline = Instant::now() + PATIENCE;
        let client =
            timeout_at(deadline, self.0.get()).await.map_err(|_| silent())?.map_err(|error| describe(&error))?;
        Ok(Lease { client: Some(client), deadline })
    }

    /// One statement, which is a transaction by itself.
    pub(super) async fn query(&self, sql: &str, parameters: Parameters<'_>) -> Result<Vec<Row>> {
        let lease = self.lease().await?;
        let rows = lease.query(sql, parameters).await?;
        lease.release();
        Ok(rows?)
    }
}

impl Lease {
    /// The outer error is silence; the inner one is what the database or the driver said.
    pub(super) async fn query(
        &self,
        sql: &str,
        parameters: Parameters<'_>,
    ) -> Result<Result<Vec<Row>, tokio_postgres::Error>> {
        let client = self.client.as_ref().ok_or_else(silent)?;
        let query = async { client.query(&client.prepare_cached(sql).await?, parameters).await };
        timeout_at(self.deadline, query).await.map_err(|_| silent())
    }

    /// Statements with no parameters and no rows.
    pub(super) async fn run(&self, sql: &str) -> Result<()> {
        let client = self.client.as_ref().ok_or_else(silent)?;
        Ok(timeout_at(self.deadline, client.batch_execute(sql)).await.map_err(|_| silent())??)
    }

    pub(super) fn release(mut self) {
        self.client = None;
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        drop(self.client.take().map(Object::take));
    }
}

fn silent() -> StoreError {
    StoreError("the database did not answer in time".into())
}

/// The root cause, and of the database's own errors only the message: their details quote rows, seeds included.
fn describe(error: &(dyn Error + 'static)) -> StoreError {
    match (error.downcast_ref::<tokio_postgres::error::DbError>(), error.source()) {
        (Some(refusal), _) => StoreError(refusal.message().into()),
        (None, Some(cause)) => describe(cause),
        (None, None) => StoreError(error.to_string()),
    }
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        describe(&error)
    }
}

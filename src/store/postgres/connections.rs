//! One lane's connections. Every use of them ends in time.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use deadpool_postgres::{Hook, HookError, Manager, Object, Pool};
use futures_util::future::try_join_all;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use super::{Url, tls};
use crate::store::{Result, StoreError};

/// A database that is silent for this long counts as down. Waiting for our own other queries does not count.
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

pub(super) struct Connections {
    pool: Pool,
    permits: Arc<Semaphore>,
    /// Tells those who wait for a connection that the database is down, so that each need not find it out in turn.
    outages: watch::Sender<StoreError>,
}

/// One connection. Unless it is released, it is used again only once it has proved to be idle and sound.
pub(super) struct Lease {
    held: Option<(Object, OwnedSemaphorePermit)>,
    outages: watch::Sender<StoreError>,
    pub(super) deadline: Instant,
}

impl Connections {
    pub(super) fn new(url: &Url, size: usize) -> Result<Self> {
        let set_up = Hook::async_fn(|client, _| {
            Box::pin(async { client.batch_execute(SESSION).await.map_err(HookError::Backend) })
        });
        let pool =
            Pool::builder(Manager::new(url.config.clone(), tls::connector(url)?)).max_size(size).post_create(set_up);
        let pool = pool.build().map_err(|error| describe(&error))?;
        Ok(Self { pool, permits: Arc::new(Semaphore::new(size)), outages: watch::Sender::new(silent()) })
    }

    pub(super) async fn lease(&self) -> Result<Lease> {
        let mut outages = self.outages.subscribe();
        let permit = tokio::select! {
            biased;
            Ok(()) = outages.changed() => return Err(outages.borrow().clone()),
            permit = self.permits.clone().acquire_owned() => permit.map_err(|error| describe(&error))?,
        };
        let deadline = Instant::now() + PATIENCE;
        let client = match timeout_at(deadline, self.pool.get()).await {
            Ok(Ok(client)) => client,
            Ok(Err(error)) => return Err(announce(&self.outages, describe(&error))),
            Err(_) => return Err(announce(&self.outages, silent())),
        };
        Ok(Lease { held: Some((client, permit)), outages: self.outages.clone(), deadline })
    }

    /// One statement, which is a transaction by itself.
    pub(super) async fn query(&self, sql: &str, parameters: Parameters<'_>) -> Result<Vec<Row>> {
        let lease = self.lease().await?;
        let rows = lease.query(sql, parameters).await??;
        lease.release();
        Ok(rows)
    }

    /// Opens every connection that is not open, and runs `sql` on each.
    pub(super) async fn probe(&self, sql: &str) -> Result<()> {
        for lease in try_join_all((0..self.pool.status().max_size).map(|_| self.lease())).await? {
            lease.run(sql).await?;
            lease.release();
        }
        Ok(())
    }
}

impl Lease {
    /// The outer error is silence; the inner one is what the database or the driver said.
    pub(super) async fn query(
        &self,
        sql: &str,
        parameters: Parameters<'_>,
    ) -> Result<Result<Vec<Row>, tokio_postgres::Error>> {
        let (client, _) = self.held.as_ref().ok_or_else(silent)?;
        self.in_time(async { client.query(&client.prepare_cached(sql).await?, parameters).await }).await
    }

    /// Statements with no parameters and no rows.
    pub(super) async fn run(&self, sql: &str) -> Result<()> {
        let (client, _) = self.held.as_ref().ok_or_else(silent)?;
        Ok(self.in_time(client.batch_execute(sql)).await??)
    }

    async fn in_time<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        timeout_at(self.deadline, work).await.map_err(|_| announce(&self.outages, silent()))
    }

    pub(super) fn release(mut self) {
        self.held = None;
    }
}

/// Callers hang up all the time, and a new connection costs as much as a hundred queries.
impl Drop for Lease {
    fn drop(&mut self) {
        let Some((client, permit)) = self.held.take() else { return };
        let time_left = self.deadline.saturating_duration_since(Instant::now()).min(PATIENCE);
        let Ok(runtime) = tokio::runtime::Handle::try_current() else { return drop(Object::take(client)) };
        runtime.spawn(async move {
            // The `BEGIN` spares the database's log a warning when no transaction is open.
            match timeout(time_left, client.batch_execute("BEGIN; ROLLBACK")).await {
                Ok(Ok(())) => drop(client),
                Ok(Err(_)) | Err(_) => drop(Object::take(client)),
            }
            drop(permit);
        });
    }
}

fn announce(outages: &watch::Sender<StoreError>, error: StoreError) -> StoreError {
    outages.send_replace(error.clone());
    error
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

//! One lane's connections. Every use of them ends in time.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use deadpool::managed::{Hook, HookError, Object, Pool};
use futures_util::future::try_join_all;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use super::Url;
use super::connector::Connector;
use super::lineage::Lineage;
use crate::store::{Result, StoreError};

/// A database that is silent for this long counts as down. Waiting for our own other queries does not count.
pub(super) const PATIENCE: Duration = Duration::from_secs(4);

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
    pool: Pool<Connector>,
    pub(super) lineage: Arc<Lineage>,
    permits: Arc<Semaphore>,
    /// Tells those who wait for a connection that the database is down, so that each need not find it out in turn.
    outages: watch::Sender<StoreError>,
}

/// One connection. Unless it is released, it is used again only once it has proved to be idle and sound.
pub(super) struct Lease {
    held: Option<(Object<Connector>, OwnedSemaphorePermit)>,
    outages: watch::Sender<StoreError>,
    pub(super) deadline: Instant,
}

impl Connections {
    pub(super) fn new(url: &Url, size: usize, lineage: Arc<Lineage>) -> Result<Self> {
        let checked = lineage.clone();
        let set_up = Hook::<Connector>::async_fn(move |client, _| {
            let lineage = checked.clone();
            Box::pin(async move {
                client.batch_execute(SESSION).await.map_err(|error| HookError::Backend(error.into()))?;
                lineage.check(client).await.map_err(HookError::Backend)
            })
        });
        let pool = Pool::builder(Connector::new(url, PATIENCE)).max_size(size).post_create(set_up);
        let pool = pool.build().map_err(|error| describe(&error))?;
        Ok(Self {
            pool,
            lineage,
            permits: Arc::new(Semaphore::new(size)),
            outages: watch::Sender::new(StoreError::timed_out()),
        })
    }

    pub(super) async fn lease(&self) -> Result<Lease> {
        let mut outages = self.outages.subscribe();
        let permit = tokio::select! {
            biased;
            Ok(()) = outages.changed() => return Err(outages.borrow().clone()),
            permit = self.permits.clone().acquire_owned() => permit.map_err(|error| describe(&error))?,
        };
        self.lineage.refuse_if_forked()?;
        let deadline = Instant::now() + PATIENCE;
        let client = match timeout_at(deadline, self.pool.get()).await {
            Ok(Ok(client)) => client,
            Ok(Err(error)) => return Err(announce(&self.outages, describe(&error))),
            Err(_) => return Err(announce(&self.outages, StoreError::timed_out())),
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

    /// A dump can be restored under a connection that stays open.
    pub(super) async fn check_lineage(&self) -> Result<()> {
        let lease = self.lease().await?;
        lease.in_time(self.lineage.check(lease.client()?)).await??;
        lease.release();
        Ok(())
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
        let client = self.client()?;
        self.in_time(async { client.query(&client.prepare_cached(sql).await?, parameters).await }).await
    }

    /// Statements with no parameters and no rows.
    pub(super) async fn run(&self, sql: &str) -> Result<()> {
        let client = self.client()?;
        Ok(self.in_time(client.batch_execute(sql)).await??)
    }

    pub(super) fn client(&self) -> Result<&Object<Connector>> {
        self.held.as_ref().map(|(client, _)| client).ok_or_else(StoreError::timed_out)
    }

    pub(super) async fn in_time<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        timeout_at(self.deadline, work).await.map_err(|_| announce(&self.outages, StoreError::timed_out()))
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

//! One lane's connections. Every use of them ends in time.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use deadpool::managed::{Hook, HookError, Object, Pool};
use futures_util::future::try_join_all;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_postgres::{Client, Row};

use super::Url;
use super::connector::Connector;
use super::lineage::Lineage;
use super::session::{Access, Parameters, Session};
use crate::store::{Era, Result, StoreError};

/// A database that is silent for this long counts as down. Waiting for our own other queries does not count.
pub(super) const PATIENCE: Duration = Duration::from_secs(4);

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
        let check = Hook::<Connector>::async_fn(move |session, _| {
            let lineage = checked.clone();
            Box::pin(async move { lineage.check(&session.client).await.map_err(HookError::Backend) })
        });
        let pool = Pool::builder(Connector::new(url, PATIENCE)).max_size(size).post_create(check);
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

    /// One statement that only reads.
    pub(super) async fn query(&self, sql: &str, parameters: Parameters<'_>) -> Result<Vec<Row>> {
        Ok(self.transaction(Access::Read, sql, parameters).await??)
    }

    /// One statement, which is durable once it returns.
    pub(super) async fn write(&self, sql: &str, parameters: Parameters<'_>) -> Result<Vec<Row>> {
        Ok(self.transaction(Access::Write, sql, parameters).await??)
    }

    /// The inner error is the database's refusal of the statement. After the outer one, the outcome is unknown.
    pub(super) async fn transaction(
        &self,
        access: Access,
        sql: &str,
        parameters: Parameters<'_>,
    ) -> Result<Result<Vec<Row>, tokio_postgres::Error>> {
        self.lease().await?.transaction(self.lineage.era(), access, sql, parameters).await
    }

    /// Opens every connection that is not open, and runs `sql` on each.
    pub(super) async fn probe(&self, sql: &str) -> Result<()> {
        for lease in try_join_all((0..self.pool.status().max_size).map(|_| self.lease())).await? {
            lease.transaction(self.lineage.era(), Access::Read, sql, &[]).await??;
        }
        Ok(())
    }
}

impl Lease {
    async fn transaction(
        mut self,
        era: Era,
        access: Access,
        sql: &str,
        parameters: Parameters<'_>,
    ) -> Result<Result<Vec<Row>, tokio_postgres::Error>> {
        let outcome = self.in_time(self.session()?.transaction(era, access, sql, parameters)).await?;
        if let Some((session, _permit)) = self.held.take()
            && outcome.is_err()
        {
            // Its successor will find out what has happened to the database.
            drop(Object::take(session));
        }
        outcome
    }

    /// For opening the store, when there is no guard yet.
    pub(super) fn unguarded(&self) -> Result<&Client> {
        Ok(&self.session()?.client)
    }

    fn session(&self) -> Result<&Session> {
        self.held.as_ref().map(|(session, _)| &**session).ok_or_else(StoreError::timed_out)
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
        let Some((session, permit)) = self.held.take() else { return };
        let time_left = self.deadline.saturating_duration_since(Instant::now()).min(PATIENCE);
        let Ok(runtime) = tokio::runtime::Handle::try_current() else { return drop(Object::take(session)) };
        runtime.spawn(async move {
            // The `BEGIN` spares the database's log a warning when no transaction is open.
            match timeout(time_left, session.client.batch_execute("BEGIN; ROLLBACK")).await {
                Ok(Ok(())) => drop(session),
                Ok(Err(_)) | Err(_) => drop(Object::take(session)),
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

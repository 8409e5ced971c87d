//! One lane's connections.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::Connection;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::open;
use crate::store::{Lane, Result, StoreError};

pub(super) struct Readers {
    idle: Mutex<Vec<Connection>>,
    permits: Arc<Semaphore>,
}

pub(super) struct Lease {
    /// `None` in a store that is not kept. That has only the writer's connection, which its lanes borrow in turn.
    pub(super) connection: Option<Connection>,
    readers: Arc<Readers>,
    _permit: OwnedSemaphorePermit,
}

impl Readers {
    pub(super) fn open(path: Option<&Path>, lane: Lane) -> Result<Arc<Self>> {
        let idle = (0..lane.connections()).filter_map(|_| path.map(open::reader)).collect::<Result<_>>()?;
        Ok(Arc::new(Self { idle: Mutex::new(idle), permits: Arc::new(Semaphore::new(lane.connections())) }))
    }

    pub(super) async fn lease(self: &Arc<Self>) -> Result<Lease> {
        let _permit = self.permits.clone().acquire_owned().await.map_err(|error| StoreError(error.to_string()))?;
        Ok(Lease { connection: self.idle().pop(), readers: self.clone(), _permit })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.readers.idle().extend(self.connection.take());
    }
}

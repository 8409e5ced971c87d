//! Goes on after a failover or a restore.

use std::sync::Arc;

use async_trait::async_trait;
use tokio::time::timeout;

use super::Postgres;
use super::connections::PATIENCE;
use crate::store::{Era, Failover, Lane, Mode, ReadStore, Result, Store, StoreError};

#[async_trait]
impl Failover for Postgres {
    async fn happened(&self) {
        self.lineage.forked.cancelled().await;
    }

    async fn reopen(&self) -> Result<Arc<dyn Store>> {
        // Opening would wait an hour, for the sake of a migration.
        let opening = Self::open(&self.url, Mode::Existing, self.decoder);
        let store = timeout(PATIENCE, opening).await.map_err(|_| StoreError::timed_out())??;
        let written = self.lineage.last_written();
        if written > 0 && !store.has_commit(self.era(), written).await? {
            tracing::error!("the database has lost writes that this node had answered");
        }
        Ok(Arc::new(store))
    }
}

impl Postgres {
    /// The transaction must have been committed in that era, or before it.
    async fn has_commit(&self, era: Era, xid: i64) -> Result<bool> {
        let query = "SELECT FROM snakepit.eras WHERE era = $1
                     AND (sure_xid >= $2 OR last_xid >= $2 AND EXISTS (SELECT FROM snakepit.log WHERE xid = $2))";
        Ok(!self.lane(Lane::Bulk).query(query, &[&era.0, &xid]).await?.is_empty())
    }
}

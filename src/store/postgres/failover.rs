//! What a failover or a restore has lost.

use std::sync::Arc;

use async_trait::async_trait;
use tokio::time::timeout;

use super::Postgres;
use super::connections::{PATIENCE, Parameters};
use super::lineage::RecentWrites;
use crate::store::{Era, Failover, Lane, Mode, Position, Result, Store, StoreError, Uid};

#[async_trait]
impl Failover for Postgres {
    fn era(&self) -> Era {
        self.lineage.era()
    }

    async fn happened(&self) {
        self.lineage.forked.cancelled().await;
    }

    async fn reopen(&self) -> Result<Arc<dyn Store>> {
        // Opening would wait an hour, for the sake of a migration.
        let store =
            timeout(PATIENCE, Self::open(&self.url, Mode::Existing)).await.map_err(|_| StoreError::timed_out())??;
        let written = self.lineage.written().clone();
        store.record_losses(self.era(), &written).await?;
        Ok(Arc::new(store))
    }

    async fn has_kept(&self, era: Era, position: Position) -> Result<bool> {
        if era == self.era() {
            return Ok(true);
        }
        let query = "SELECT FROM snakepit.eras WHERE era = $1 AND (ended IS NULL OR last_xid >= $2)";
        Ok(!self.lane(Lane::List).query(query, &[&era.0, &position.0]).await?.is_empty())
    }

    async fn may_have_replaced(&self, game: Uid, version: u32) -> Result<bool> {
        let parameters: Parameters<'_> = &[&&game.0[..], &version.cast_signed()];
        Ok(!self.lane(Lane::CatchUp).query(include_str!("queries/replaced.sql"), parameters).await?.is_empty())
    }
}

impl Postgres {
    /// `written` is what this node wrote up to the failover, which found it in `era`.
    async fn record_losses(&self, era: Era, written: &RecentWrites) -> Result<()> {
        let connections = self.lane(Lane::Upkeep);
        // If the database has never heard of the era, it went back to an earlier one.
        let ending = "SELECT era, last_xid FROM snakepit.eras WHERE ended IS NOT NULL
                      ORDER BY era = $1 DESC, ended DESC LIMIT 1";
        let Some(ending) = connections.query(ending, &[&era.0]).await?.pop() else { return Ok(()) };
        let ended: i64 = ending.try_get(0)?;
        let last_xid: i64 = ending.try_get(1)?;
        // Commits overtake each other, so this node's last one up to that transaction may be lost too.
        let xids = written.writes.iter().map(|(xid, _, _)| *xid);
        let first_in_doubt = xids.filter(|xid| *xid <= last_xid).max().unwrap_or(0);
        let in_doubt = || written.writes.iter().filter(|(xid, _, _)| *xid >= first_in_doubt);
        let xids: Vec<i64> = in_doubt().map(|(xid, _, _)| *xid).collect();
        let games: Vec<&[u8]> = in_doubt().map(|(_, game, _)| &game.0[..]).collect();
        let versions: Vec<i32> = in_doubt().map(|(_, _, version)| version.cast_signed()).collect();
        let remembers_enough = written.since <= last_xid;
        let parameters: Parameters<'_> = &[&ended, &last_xid, &remembers_enough, &xids, &games, &versions];
        let rows = connections.query(include_str!("queries/losses.sql"), parameters).await?;
        if !rows.is_empty() {
            tracing::error!(games = rows.len(), "the database has lost writes that this node had answered");
        }
        Ok(())
    }
}

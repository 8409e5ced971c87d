//! What keeps a store in order: healing, stored deadlines, tidying and retention.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::{fast_clock, supervise};
use crate::engine::Time;
use crate::host::history::Events;
use crate::host::writer::{Writer, deadlines};
use crate::host::{Call, Error, Health, Meters, Result};
use crate::store::{Identity, Store, clock};

const REST: Duration = Duration::from_secs(1);
const EXPIRE_AT_ONCE: usize = 256;
/// Each may have to load its game, so they are few enough to keep no caller's load waiting.
const DELETES_AT_ONCE: usize = 16;

#[derive(Clone)]
pub(crate) struct Upkeep {
    store: Arc<dyn Store>,
    health: Health,
    writer: Writer,
    events: Events,
    call: Call,
    /// Finished games are deleted at this age.
    retain: Option<Duration>,
}

impl Upkeep {
    pub(crate) fn new(
        store: Arc<dyn Store>,
        health: Health,
        writer: Writer,
        events: Events,
        call: Call,
        retain: Option<Duration>,
    ) -> Self {
        Self { store, health, writer, events, call, retain }
    }

    /// Never returns.
    pub(crate) async fn run(&self, meters: &Meters) {
        tokio::join!(
            supervise("healing", meters, || self.clone().heal()),
            supervise("claiming deadlines", meters, || self.clone().claim_deadlines()),
            supervise("checking the clock", meters, || self.clone().check_clock()),
            supervise("tidying", meters, || self.clone().tidy()),
            supervise("retention", meters, || self.clone().expire()),
        );
    }

    async fn heal(self) {
        self.health.heal(&*self.store).await;
    }

    async fn claim_deadlines(self) {
        loop {
            match self.store.claim_deadlines(self.call.world().now() + deadlines::HORIZON).await {
                Ok(deadlines) if deadlines.is_empty() => {}
                Ok(deadlines) => self.writer.set_timers(deadlines),
                Err(error) => _ = self.health.report(&error),
            }
            sleep(deadlines::claim_every(self.store.info())).await;
        }
    }

    async fn check_clock(self) {
        loop {
            if let Err(error) =
                fast_clock::check_clock(&*self.store, &self.health, &self.events, &self.writer, &self.call).await
            {
                tracing::debug!(%error, "the clock is left for the next check");
            }
            sleep(REST).await;
        }
    }

    async fn tidy(self) {
        loop {
            let has_more = self.store.tidy(clock()).await.map_err(|error| self.health.report(&error));
            if !matches!(has_more, Ok(true)) {
                sleep(REST).await;
            }
        }
    }

    /// A test server does it when its clock is moved.
    async fn expire(self) {
        while self.retain.is_some() && !self.call.world().is_test() {
            if let Err(error) = self.delete_old_games().await {
                tracing::debug!(%error, "old games are left for the next try");
            }
            sleep(REST).await;
        }
    }

    pub(in crate::host) async fn delete_old_games(&self) -> Result<()> {
        while let Some(age) = self.retain
            && self.delete_finished(age).await? == EXPIRE_AT_ONCE
        {}
        Ok(())
    }

    /// Returns how many it deleted.
    async fn delete_finished(&self, age: Duration) -> Result<usize> {
        let before = Time::from_nanos(self.call.world().now().nanos() - (Time::default() + age).nanos());
        let games =
            self.store.finished_before(before, EXPIRE_AT_ONCE).await.map_err(|error| self.health.report(&error))?;
        let deletes = stream::iter(games).map(|(identity, version)| self.delete(identity, version));
        Ok(deletes.buffer_unordered(DELETES_AT_ONCE).filter(|deleted| std::future::ready(*deleted)).count().await)
    }

    /// Naming the version spares a game that an undo has reopened. Returns true if the game was deleted.
    async fn delete(&self, identity: Identity, version: u32) -> bool {
        match self.writer.delete(&self.call, &identity.id, identity.uid.to_string(), Some(version.into())).await {
            Ok(()) => return true,
            Err(Error::NotFound(_) | Error::VersionMismatch { .. }) => {}
            Err(error) => tracing::debug!(%error, game_id = &*identity.id, "an old game is left for the next try"),
        }
        false
    }
}

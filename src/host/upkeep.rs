//! The host's background work.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;

use super::Host;
use super::commit_loop::Message;
use crate::engine::Time;
use crate::proto as pb;
use crate::store::{StoreError, clock};

/// How often a store that has failed is tried again.
pub(super) const PROBE_EVERY: Duration = Duration::from_millis(200);
/// How often a shared store is asked what other nodes have done.
const FOLLOW_EVERY: Duration = Duration::from_millis(15);
const CLAIM_EVERY: Duration = Duration::from_millis(500);
const CLAIM_SHARED_EVERY: Duration = Duration::from_millis(100);
const TIDY_EVERY: Duration = Duration::from_secs(1);
const EXPIRE_AT_ONCE: usize = 256;

impl Host {
    /// Never returns.
    pub(super) async fn keep_up(self) {
        tokio::join!(self.heal(), self.claim_deadlines(), self.follow_other_nodes(), self.tidy(), self.expire());
    }

    /// A commit that seemed to fail may have been stored, so watchers are caught up after each failure.
    async fn heal(&self) {
        loop {
            self.failed.notified().await;
            loop {
                sleep(PROBE_EVERY).await;
                let followed = self.follow(None).await.is_ok();
                if self.store.commit(Arc::default()).await.is_ok() && followed {
                    break self.store_wrote();
                }
            }
        }
    }

    async fn claim_deadlines(&self) {
        let pause = if self.store.traits().shared { CLAIM_SHARED_EVERY } else { CLAIM_EVERY };
        loop {
            match self.store.claim_deadlines(clock()).await {
                Ok(deadlines) if deadlines.is_empty() => {}
                Ok(deadlines) => drop(self.inbox.send(Message::Deadlines(deadlines))),
                Err(error) => self.store_failed(&error),
            }
            sleep(pause).await;
        }
    }

    /// One look serves all of this node's watchers, and one all its readers of the feed.
    async fn follow_other_nodes(&self) {
        let mut seen = None;
        while self.store.traits().shared {
            if self.committed.receiver_count() > 0 {
                let last = self.store.feed_end(false).await.ok().map(|end| end.last);
                self.committed.send_if_modified(|()| std::mem::replace(&mut seen, last) != last);
            }
            let followed = self.follow(None).await.is_ok();
            sleep(if followed { FOLLOW_EVERY } else { PROBE_EVERY }).await;
        }
    }

    async fn tidy(&self) {
        loop {
            self.tails.forget_unwatched();
            if !self.store.tidy(clock()).await.inspect_err(|error| self.store_failed(error)).unwrap_or(false) {
                sleep(TIDY_EVERY).await;
            }
        }
    }

    async fn expire(&self) {
        let Some(age) = self.settings.retain else { return };
        loop {
            if self.delete_finished(age).await.unwrap_or(0) < EXPIRE_AT_ONCE {
                sleep(TIDY_EVERY).await;
            }
        }
    }

    /// Returns how many it deleted. Naming the version spares a game that an undo has reopened.
    async fn delete_finished(&self, age: Duration) -> Result<usize, StoreError> {
        let before = Time::from_nanos(clock().nanos() - (Time::default() + age).nanos());
        let games = self.store.finished_before(before, EXPIRE_AT_ONCE).await?;
        let deletes = games.into_iter().map(|(game, version)| {
            let (game_id, game_uid) = ((*game.id).into(), game.uid.to_string());
            self.delete(pb::DeleteGameRequest { game_id, game_uid, expected_version: Some(version.into()) })
        });
        Ok(join_all(deletes).await.iter().flatten().count())
    }
}

//! Looks games up by their ids. All who ask while a query is under way share the next one, so a crowd
//! that asks for games that do not exist costs the others one query's wait.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use crate::host::{Health, Result, Share};
use crate::store::{Found, ReadStore};

const IDS_AT_ONCE: usize = 512;

type Asker = (Arc<str>, oneshot::Sender<Result<Option<Found>>>);

pub(super) struct Finder {
    store: Arc<dyn ReadStore>,
    health: Health,
    share: Share,
    waiting: Mutex<Vec<Asker>>,
    /// Held by the one who runs the query for all.
    querying: tokio::sync::Mutex<()>,
}

impl Finder {
    pub(super) fn new(store: Arc<dyn ReadStore>, health: Health, share: Share) -> Self {
        Self { store, health, share, waiting: Mutex::default(), querying: tokio::sync::Mutex::default() }
    }

    /// The game that has this id now, and about its latest version.
    pub(super) async fn find(&self, game_id: &Arc<str>) -> Result<Option<Found>> {
        loop {
            let (to, mut answer) = oneshot::channel();
            self.waiting().push((game_id.clone(), to));
            let answer = loop {
                tokio::select! {
                    biased;
                    answer = &mut answer => break answer,
                    _querying = self.querying.lock() => self.query().await,
                }
            };
            // If the one who ran the query was given up halfway, there is no answer, and it is asked again.
            if let Ok(answer) = answer {
                return answer;
            }
        }
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Asker>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn query(&self) {
        let mut askers: Vec<Asker> = {
            let mut waiting = self.waiting();
            let count = waiting.len().min(IDS_AT_ONCE);
            waiting.drain(..count).collect()
        };
        let game_ids = askers.iter().map(|(game_id, _)| game_id.clone()).collect();
        let found = self.share.read(|_| self.store.find(game_ids)).await;
        if found.is_err() {
            // Each query of theirs could take as long to fail.
            askers.append(&mut self.waiting());
        }
        for (index, (_, to)) in askers.into_iter().enumerate() {
            let answer = match &found {
                Ok(found) => found.get(index).cloned().unwrap_or(Ok(None)).map_err(|error| self.health.report(&error)),
                Err(error) => Err(error.clone()),
            };
            // One who has been given up needs no answer.
            _ = to.send(answer);
        }
    }
}

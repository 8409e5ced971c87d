//! BoardService. Its work runs away from the threads that serve moves, and stops when its caller goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::Semaphore;

use super::look::{Sight, Wish};
use super::{Error, Host, Result};
use crate::analysis::{self, Budget};
use crate::engine::Reason;
use crate::proto::{self as pb, boards};

/// Questions that may be worked on or be waiting. One more is refused as `OVERLOADED`.
const MAX_QUESTIONS: usize = 256;

pub(super) struct Thinkers {
    questions: Semaphore,
    threads: Arc<Semaphore>,
}

impl Default for Thinkers {
    /// Half the cores, but at least two threads, so that one long search does not hold up the odds.
    fn default() -> Self {
        let threads = std::thread::available_parallelism().map_or(2, |cores| (cores.get() / 2).max(2));
        Self { questions: Semaphore::new(MAX_QUESTIONS), threads: Arc::new(Semaphore::new(threads)) }
    }
}

struct AbandonOnDrop(Arc<AtomicBool>);

impl Drop for AbandonOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Thinkers {
    async fn answer<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Budget) -> Result<T, analysis::Error> + Send + 'static,
    ) -> Result<T> {
        let _place = self.questions.try_acquire().or(Err(Error::Overloaded))?;
        let (thread, mut budget) = (self.threads.clone().acquire_owned().await, Budget::default());
        let _abandon = AbandonOnDrop(budget.abandoned.clone());
        Ok(tokio::task::spawn_blocking(move || (work(&mut budget), thread).0).await.or(Err(Error::ShuttingDown))??)
    }
}

impl Host {
    pub(crate) fn list_boards(&self) -> pb::ListBoardsResponse {
        boards::list(&self.settings.presets)
    }

    pub(crate) async fn analyze(&self, request: pb::AnalyzeBoardRequest) -> Result<pb::AnalyzeBoardResponse> {
        let setup = boards::setup(&request.spec.unwrap_or_default(), &self.settings.presets)
            .map_err(|invalid| invalid.within("spec"))?;
        self.thinkers.answer(move |budget| boards::analyze(&setup, budget)).await
    }

    pub(crate) async fn generate(&self, request: pb::GenerateBoardRequest) -> Result<pb::GenerateBoardResponse> {
        let brief = boards::brief(&request)?;
        self.thinkers.answer(move |budget| boards::generate(&brief, budget)).await
    }

    pub(crate) async fn odds(&self, request: pb::GetOddsRequest) -> Result<pb::GetOddsResponse> {
        let (version, Sight::Race(race)) = self.see(&request.game_id, request.version, Wish::Race).await? else {
            return Err(Reason::WrongKind.into());
        };
        self.thinkers.answer(move |budget| boards::odds(&race, version, budget)).await
    }
}

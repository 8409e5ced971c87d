//! BoardService. Its work runs away from the threads that serve moves, and stops when its caller goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::Semaphore;

use super::Games;
use crate::analysis::{self, Budget};
use crate::host::game::Projection;
use crate::host::{Error, Result, WorkPool};
use crate::proto::presets::Presets;
use crate::proto::{self as pb, boards};

/// Questions that may be worked on or be waiting. One more is refused as `OVERLOADED`.
const MAX_QUESTIONS: usize = 256;

pub(crate) struct Boards {
    games: Games,
    presets: Arc<Presets>,
    analyses: AnalysisPool,
}

impl Boards {
    pub(in crate::host) fn new(games: Games, presets: Arc<Presets>) -> Self {
        // At least two threads, so that one long search does not hold up the odds.
        let analyses = AnalysisPool { questions: Semaphore::new(MAX_QUESTIONS), threads: WorkPool::new(2) };
        Self { games, presets, analyses }
    }

    pub(crate) fn list(&self) -> pb::ListBoardsResponse {
        boards::list(&self.presets)
    }

    pub(crate) async fn analyze(&self, request: pb::AnalyzeBoardRequest) -> Result<pb::AnalyzeBoardResponse> {
        let setup = boards::setup(&request.spec.unwrap_or_default(), &self.presets)
            .map_err(|invalid| invalid.within("spec"))?;
        self.analyses.answer(move |budget| boards::analyze(&setup, budget)).await
    }

    pub(crate) async fn generate(&self, request: pb::GenerateBoardRequest) -> Result<pb::GenerateBoardResponse> {
        let brief = boards::brief(&request)?;
        self.analyses.answer(move |budget| boards::generate(&brief, budget)).await
    }

    pub(crate) async fn odds(&self, request: pb::GetOddsRequest) -> Result<pb::GetOddsResponse> {
        let (version, projected) = self.games.read_at(&request.game_id, request.version, Projection::Race).await?;
        let race = projected.race()?;
        self.analyses.answer(move |budget| boards::odds(&race, version, budget)).await
    }
}

struct AnalysisPool {
    questions: Semaphore,
    threads: WorkPool,
}

struct AbandonOnDrop(Arc<AtomicBool>);

impl Drop for AbandonOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl AnalysisPool {
    async fn answer<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Budget) -> Result<T, analysis::Error> + Send + 'static,
    ) -> Result<T> {
        let _permit = self.questions.try_acquire().or(Err(Error::Overloaded))?;
        let mut budget = Budget::default();
        let _abandon = AbandonOnDrop(budget.abandoned.clone());
        Ok(self.threads.run(move || work(&mut budget)).await??)
    }
}

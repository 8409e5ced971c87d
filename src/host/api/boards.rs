//! BoardService. Its work runs away from the threads that serve moves, and stops when its caller goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use prost::Message;
use tokio::sync::Semaphore;

use super::Games;
use crate::analysis::{self, Budget};
use crate::host::game::Projection;
use crate::host::{Error, Grant, Result, WorkPool};
use crate::proto::presets::Presets;
use crate::proto::{self as pb, boards};

/// Questions that may be worked on or be waiting. One more is refused as `OVERLOADED`.
const MAX_QUESTIONS: usize = 256;

pub(crate) struct Boards {
    games: Games,
    presets: Arc<Presets>,
    analyses: AnalysisPool,
    /// Apart, so that no key waits behind token holders.
    token_analyses: AnalysisPool,
}

impl Boards {
    pub(in crate::host) fn new(games: Games, presets: Arc<Presets>) -> Self {
        // At least two threads, so that one long search does not hold up the odds.
        let analyses = AnalysisPool { questions: Semaphore::new(MAX_QUESTIONS), threads: WorkPool::new(2) };
        let token_analyses = AnalysisPool { questions: Semaphore::new(MAX_QUESTIONS), threads: WorkPool::new(1) };
        Self { games, presets, analyses, token_analyses }
    }

    fn pool(&self, grant: Option<&Grant>) -> &AnalysisPool {
        if grant.is_some() { &self.token_analyses } else { &self.analyses }
    }

    pub(crate) fn list(&self) -> pb::ListBoardsResponse {
        boards::list(&self.presets)
    }

    pub(crate) async fn analyze(
        &self,
        request: pb::AnalyzeBoardRequest,
        grant: Option<&Grant>,
    ) -> Result<pb::AnalyzeBoardResponse> {
        let setup = boards::setup(&request.spec.unwrap_or_default(), &self.presets)
            .map_err(|invalid| invalid.within("spec"))?;
        self.pool(grant).answer(move |budget| boards::analyze(&setup, budget)).await
    }

    /// A game's board, dice and rules, for those who are seated now. Whoever has left has no chance.
    pub(crate) async fn analyze_game(
        &self,
        game_id: String,
        grant: Option<&Grant>,
    ) -> Result<pb::AnalyzeBoardResponse> {
        let game = self.games.get(pb::GetGameRequest { game_id, version: None }, grant).await?;
        let game = pb::Game::decode(game.fields).map_err(|error| Error::internal("reading a snapshot", error))?;
        let (Some(pb::game_spec::Kind::Ladders(spec)), Some(pb::game::State::Ladders(state))) =
            (game.spec.and_then(|spec| spec.kind), game.state)
        else {
            return Err(Error::IsSnake);
        };
        let staying = state.players.iter().filter(|player| !player.left);
        let players = staying.map(|player| pb::Player { id: player.id.clone(), ..Default::default() }).collect();
        let spec = Some(pb::LaddersSpec { players, auto_start: None, ..spec });
        let mut analysis = self.analyze(pb::AnalyzeBoardRequest { spec }, grant).await?;
        if state.players.iter().any(|player| player.left) && !analysis.win_chances.is_empty() {
            let mut chances = std::mem::take(&mut analysis.win_chances).into_iter();
            let chance = |player: &pb::PlayerState| if player.left { 0.0 } else { chances.next().unwrap_or_default() };
            analysis.win_chances = state.players.iter().map(chance).collect();
        }
        Ok(analysis)
    }

    pub(crate) async fn generate(&self, request: pb::GenerateBoardRequest) -> Result<pb::GenerateBoardResponse> {
        let brief = boards::brief(&request)?;
        self.analyses.answer(move |budget| boards::generate(&brief, budget)).await
    }

    pub(crate) async fn odds(&self, request: pb::GetOddsRequest, grant: Option<&Grant>) -> Result<pb::GetOddsResponse> {
        let (version, projected) =
            self.games.read_at(&request.game_id, request.version, Projection::Race, grant).await?;
        let race = projected.race()?;
        self.pool(grant).answer(move |budget| boards::odds(&race, version, budget)).await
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

//! BoardService. Its work runs away from the threads that serve moves, and stops when its caller goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use prost::Message;

use super::Games;
use crate::analysis::{self, Budget};
use crate::host::game::Projection;
use crate::host::{Call, Error, Result};
use crate::proto::presets::Presets;
use crate::proto::{self as pb, boards};

pub(crate) struct Boards {
    games: Games,
    presets: Arc<Presets>,
}

impl Boards {
    pub(in crate::host) fn new(games: Games, presets: Arc<Presets>) -> Self {
        Self { games, presets }
    }

    pub(crate) fn list(&self, _: &Call) -> pb::ListBoardsResponse {
        boards::list(&self.presets)
    }

    pub(crate) async fn analyze(
        &self,
        call: &Call,
        request: pb::AnalyzeBoardRequest,
    ) -> Result<pb::AnalyzeBoardResponse> {
        let setup = boards::setup(&request.spec.unwrap_or_default(), &self.presets)
            .map_err(|invalid| invalid.within("spec"))?;
        answer(call, move |budget| boards::analyze(&setup, budget)).await
    }

    /// A game's board, dice and rules, for those who are seated now. Whoever has left has no chance.
    pub(crate) async fn analyze_game(&self, call: &Call, game_id: String) -> Result<pb::AnalyzeBoardResponse> {
        let game = self.games.get(call, pb::GetGameRequest { game_id, version: None }).await?;
        let game = pb::Game::decode(game.fields).map_err(|error| Error::internal("reading a snapshot", error))?;
        let (Some(pb::game_spec::Kind::Ladders(spec)), Some(pb::game::State::Ladders(state))) =
            (game.spec.and_then(|spec| spec.kind), game.state)
        else {
            return Err(Error::IsSnake);
        };
        let staying = state.players.iter().filter(|player| !player.left);
        let players = staying.map(|player| pb::Player { id: player.id.clone(), ..Default::default() }).collect();
        let spec = Some(pb::LaddersSpec { players, auto_start: None, ..spec });
        let mut analysis = self.analyze(call, pb::AnalyzeBoardRequest { spec }).await?;
        if state.players.iter().any(|player| player.left) && !analysis.win_chances.is_empty() {
            let mut chances = std::mem::take(&mut analysis.win_chances).into_iter();
            let chance = |player: &pb::PlayerState| if player.left { 0.0 } else { chances.next().unwrap_or_default() };
            analysis.win_chances = state.players.iter().map(chance).collect();
        }
        Ok(analysis)
    }

    pub(crate) async fn generate(
        &self,
        call: &Call,
        mut request: pb::GenerateBoardRequest,
    ) -> Result<pb::GenerateBoardResponse> {
        if request.seed.is_empty() {
            request.seed = hex::encode(call.world().draw::<16>());
        }
        let brief = boards::brief(&request)?;
        answer(call, move |budget| boards::generate(&brief, budget)).await
    }

    pub(crate) async fn odds(&self, call: &Call, request: pb::GetOddsRequest) -> Result<pb::GetOddsResponse> {
        let (version, projected) =
            self.games.read_at(call, &request.game_id, request.version, Projection::Race).await?;
        let race = projected.race()?;
        answer(call, move |budget| boards::odds(&race, version, budget)).await
    }
}

struct AbandonOnDrop(Arc<AtomicBool>);

impl Drop for AbandonOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

async fn answer<T: Send + 'static>(
    call: &Call,
    work: impl FnOnce(&mut Budget) -> Result<T, analysis::Error> + Send + 'static,
) -> Result<T> {
    let mut budget = Budget::default();
    let _abandon = AbandonOnDrop(budget.abandoned.clone());
    Ok(call.share().work(move || work(&mut budget)).await??)
}

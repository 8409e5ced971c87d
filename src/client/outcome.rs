//! Reads a result from a game or an event.

use std::collections::BTreeMap;

use crate::proto::{self as pb, EndReason, Phase, event, game};

/// Why a game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WhyNot {
    /// It may yet.
    Unfinished,
    /// It was deleted before its end.
    Deleted,
    /// By CancelGame, perhaps after it had a result.
    Cancelled,
    /// Nobody came, or nobody played.
    Abandoned,
    /// It has a winner or a score, but it is not ranked, or was imported.
    Unranked,
}

/// Who won, or why the game does not count. Make one from a `&Game` or an `&Event`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` if it counts.
    pub why_not: Option<WhyNot>,
    /// For Snakes & Ladders.
    pub winner_id: Option<String>,
    /// By player id. One who left before the first roll has none, and is owed their stake.
    pub ranks: BTreeMap<String, u32>,
    /// For Snake.
    pub score: Option<u32>,
}

impl Outcome {
    /// Returns true if the game has finished, and its result is on the leaderboard.
    pub fn counts(&self) -> bool {
        self.why_not.is_none()
    }

    fn new(
        phase: Phase,
        end: EndReason,
        is_ranked: bool,
        ladders: Option<&pb::LaddersState>,
        snake: Option<&pb::SnakeState>,
    ) -> Self {
        let players = ladders.iter().flat_map(|state| &state.players).filter(|player| player.rank > 0);
        match (phase, end) {
            (_, EndReason::Cancelled) => Self::none(WhyNot::Cancelled),
            (_, EndReason::Abandoned) => Self::none(WhyNot::Abandoned),
            (Phase::Finished, _) => Self {
                why_not: (!is_ranked).then_some(WhyNot::Unranked),
                winner_id: ladders.map(|state| state.winner_id.clone()).filter(|id| !id.is_empty()),
                ranks: players.map(|player| (player.id.clone(), player.rank.unsigned_abs())).collect(),
                score: snake.map(|state| state.score.unsigned_abs()),
            },
            _ => Self::none(WhyNot::Unfinished),
        }
    }

    fn none(why_not: WhyNot) -> Self {
        Self { why_not: Some(why_not), winner_id: None, ranks: BTreeMap::new(), score: None }
    }
}

impl From<&pb::Game> for Outcome {
    fn from(game: &pb::Game) -> Self {
        let (ladders, snake) = match &game.state {
            Some(game::State::Ladders(state)) => (Some(state), None),
            Some(game::State::Snake(state)) => (None, Some(state)),
            None => (None, None),
        };
        let is_ranked = game.spec.as_ref().is_some_and(|spec| spec.ranked) && !game.imported;
        Self::new(game.phase(), game.end_reason(), is_ranked, ladders, snake)
    }
}

impl From<&pb::Event> for Outcome {
    fn from(event: &pb::Event) -> Self {
        if event.phase() != Phase::Finished && matches!(event.change, Some(event::Change::Deleted(_))) {
            return Self::none(WhyNot::Deleted);
        }
        let (ladders, snake) = match &event.state {
            Some(event::State::Ladders(state)) => (Some(state), None),
            Some(event::State::Snake(state)) => (None, Some(state)),
            None => (None, None),
        };
        Self::new(event.phase(), event.end_reason(), event.ranked, ladders, snake)
    }
}

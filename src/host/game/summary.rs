//! What listings and leaderboards are told of a game.

use super::{Inflater, LoadedGame};
use crate::engine::AnyGame;
use crate::host::Error;
use crate::proto as pb;
use crate::proto::time::{time, timestamp};
use crate::store::{GameResult, Identity, Kind, Record, Summary};

/// What [`LoadedGame::summary`] was when `latest` was written. `bases` are those that it rests on, in order.
/// `None` if one of them is damaged, or if it is not an event.
pub(crate) fn summarize(identity: &Identity, bases: &[Record], mut latest: Record) -> Option<Summary> {
    if latest.version == 0 {
        return None;
    }
    let mut inflater = Inflater::default();
    bases.iter().for_each(|base| inflater.add_base(identity, base));
    inflater.make_whole(identity, &mut latest);
    let game = game_summary(identity, &latest);
    let phase = Some(game.phase()).filter(|phase| *phase != pb::Phase::Unspecified)?;
    Some(Summary {
        phase,
        players: game.player_ids.join("\n").into(),
        deadline: time(game.turn_deadline),
        finished: time(game.update_time).filter(|_| phase == pb::Phase::Finished),
    })
}

/// `latest` must be whole. A game whose latest record is damaged is still listed, so that it can be found and deleted.
pub(crate) fn game_summary(identity: &Identity, latest: &Record) -> pb::GameSummary {
    let event: pb::Event =
        latest.decode(identity).map_err(|damage| Error::corrupt(identity, damage)).unwrap_or_default();
    let state = match event.state {
        Some(pb::event::State::Ladders(state)) => state,
        Some(pb::event::State::Snake(_)) | None => pb::LaddersState::default(),
    };
    pb::GameSummary {
        game_id: (*identity.id).into(),
        kind: identity.kind.to_proto().into(),
        group: (*identity.group).into(),
        phase: event.phase,
        version: latest.version.into(),
        player_ids: match &identity.kind {
            Kind::Ladders => state.players.into_iter().map(|player| player.id).collect(),
            Kind::Snake { player } => vec![(**player).into()],
        },
        create_time: Some(timestamp(identity.created)),
        update_time: event.time,
        game_uid: identity.uid.to_string(),
        current_player_id: state.current_player_id,
        turn_deadline: state.turn_deadline,
        winner_id: state.winner_id,
    }
}

/// What the game adds to its leaderboard; nothing unless it counts and has finished.
pub(crate) fn results(game: &LoadedGame) -> Vec<GameResult> {
    let identity = game.identity();
    if !identity.ranked || !game.has_finished() {
        return Vec::new();
    }
    let result = |player: &str, won, score| GameResult {
        game: identity.uid,
        group: (*identity.group).into(),
        kind: identity.kind.to_proto(),
        player: player.into(),
        won,
        score,
        finished: game.updated(),
    };
    match game.engine() {
        AnyGame::Snake(game) => vec![result(&game.view().setup().player_id, false, game.view().score() as i32)],
        AnyGame::Ladders(game) => {
            let people: Vec<_> =
                game.view().tokens().map(|token| token.player).filter(|player| !player.is_bot()).collect();
            let winner = game.view().winner().filter(|_| people.len() >= 2);
            people.iter().map(|&player| result(player.id(), winner == Some(player), 0)).collect()
        }
    }
}

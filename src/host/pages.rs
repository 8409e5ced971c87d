//! ListGames and GetLeaderboard.

use prost::Message;

use super::token::Seal;
use super::{Host, Result};
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::proto::fields::{choice, count_or};
use crate::proto::read_spec;
use crate::proto::time::timestamp;
use crate::proto::{self as pb, GameKind};
use crate::store::{Filter, Listed, PAGE_BYTES};

/// Where a page of games ended.
#[derive(Clone, PartialEq, Message)]
pub(super) struct GamesToken {
    #[prost(int64, tag = 1)]
    arrival: i64,
}

/// Where a page of standings ended. It carries the ranks on, so that no page counts the players before it.
#[derive(Clone, PartialEq, Message)]
pub(super) struct StandingsToken {
    #[prost(int32, tag = 1)]
    merit: i32,
    #[prost(string, tag = 2)]
    player: String,
    #[prost(int32, tag = 3)]
    rank: i32,
    #[prost(int32, tag = 4)]
    players_so_far: i32,
}

fn page_size(checks: &mut Checks, asked: i32) -> usize {
    count_or(checks, "page_size", asked, 50).min(500) as usize
}

impl Host {
    pub(super) fn seal(&self, field: &'static str, purpose: &str) -> Seal {
        Seal::new(field, self.store.traits().instance, purpose)
    }

    pub(crate) async fn list(&self, request: pb::ListGamesRequest) -> Result<pb::ListGamesResponse> {
        let pb::ListGamesRequest { group, kind, phase, player_id: player, page_size: size, page_token } = request;
        let mut checks = Checks::default();
        checks.text("group", &group, MAX_NAME_BYTES);
        checks.text("player_id", &player, MAX_NAME_BYTES);
        let seal = self.seal("page_token", &format!("games\n{group}\n{player}\n{kind}\n{phase}"));
        let filter = Filter {
            group,
            player,
            kind: choice(&mut checks, "kind", kind),
            phase: choice(&mut checks, "phase", phase),
        };
        let size = page_size(&mut checks, size);
        let token = checks.take(seal.open::<GamesToken>(&page_token));
        let mut arrival = checks.finish_with(token)?.map_or(i64::MAX, |token| token.arrival);

        let (listed, mut more) = self.store.list(filter, arrival, size).await?;
        // Room is kept for the token.
        let (mut games, mut bytes) = (Vec::with_capacity(listed.len()), 64);
        for entry in &listed {
            let summary = summary(entry);
            bytes += summary.encoded_len() + 4;
            if bytes > PAGE_BYTES {
                more = true;
                break;
            }
            games.push(summary);
            arrival = entry.arrival;
        }
        let next_page_token = if more { seal.close(&GamesToken { arrival }) } else { String::new() };
        Ok(pb::ListGamesResponse { games, next_page_token })
    }

    pub(crate) async fn leaderboard(&self, request: pb::GetLeaderboardRequest) -> Result<pb::GetLeaderboardResponse> {
        let group = read_spec::group(&request.group);
        let mut checks = Checks::default();
        checks.name("group", group);
        let kind = choice(&mut checks, "kind", request.kind);
        if kind == GameKind::Unspecified {
            checks.fail("kind", "required: GAME_KIND_LADDERS or GAME_KIND_SNAKE");
        }
        let size = page_size(&mut checks, request.page_size);
        let seal = self.seal("page_token", &format!("standings\n{group}\n{}", request.kind));
        let token = checks.take(seal.open(&request.page_token));
        let mut last = checks.finish_with(token)?.unwrap_or(StandingsToken { merit: i32::MAX, ..Default::default() });

        let mut standings =
            self.store.standings(group.into(), kind, (last.merit, last.player.clone()), size + 1).await?;
        let more = standings.len() > size;
        standings.truncate(size);
        for standing in &mut standings {
            let (merit, players_so_far) =
                (standing.win_count + standing.best_score, last.players_so_far.saturating_add(1));
            standing.rank = if merit == last.merit { last.rank } else { players_so_far };
            last = StandingsToken { merit, player: standing.player_id.clone(), rank: standing.rank, players_so_far };
        }
        Ok(pb::GetLeaderboardResponse {
            standings,
            next_page_token: if more { seal.close(&last) } else { String::new() },
        })
    }
}

/// A game whose latest record is damaged is still listed, so that it can be found and deleted.
fn summary(Listed { game, latest, .. }: &Listed) -> pb::GameSummary {
    let event: pb::Event = latest.decode(game).unwrap_or_default();
    let (player_ids, state) = match event.state {
        Some(pb::event::State::Ladders(state)) => {
            (state.players.iter().map(|player| player.id.clone()).collect(), state)
        }
        _ => (game.snake_player.as_deref().map(String::from).into_iter().collect(), pb::LaddersState::default()),
    };
    pb::GameSummary {
        game_id: (*game.id).into(),
        kind: game.kind().into(),
        group: (*game.group).into(),
        phase: event.phase,
        version: latest.version.into(),
        player_ids,
        create_time: Some(timestamp(game.created)),
        update_time: event.time,
        game_uid: game.uid.to_string(),
        current_player_id: state.current_player_id,
        turn_deadline: state.turn_deadline,
        winner_id: state.winner_id,
    }
}

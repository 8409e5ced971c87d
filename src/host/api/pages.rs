//! ListGames and GetLeaderboard.

use std::sync::Arc;

use prost::Message;

use super::seal::Seal;
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::host::game::game_summary;
use crate::host::history::Events;
use crate::host::{Health, Result};
use crate::proto::fields::{choice, count_or};
use crate::proto::{self as pb, GameKind, read_spec};
use crate::store::{Filter, PAGE_BYTES, Store};

pub(crate) struct Pages {
    store: Arc<dyn Store>,
    health: Health,
    events: Events,
}

/// Where a page of games ended.
#[derive(Clone, PartialEq, Message)]
struct GamesToken {
    #[prost(int64, tag = 1)]
    arrival: i64,
}

/// Where a page of standings ended. It carries the ranks on, so that no page counts the players before it.
#[derive(Clone, PartialEq, Message)]
struct StandingsToken {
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

impl Pages {
    pub(in crate::host) fn new(store: Arc<dyn Store>, health: Health, events: Events) -> Self {
        Self { store, health, events }
    }

    fn seal(&self, purpose: &str) -> Seal {
        Seal::new("page_token", self.store.info().instance, purpose)
    }

    pub(crate) async fn list(&self, request: pb::ListGamesRequest) -> Result<pb::ListGamesResponse> {
        let pb::ListGamesRequest { group, kind, phase, player_id: player, page_size: size, page_token } = request;
        let mut checks = Checks::default();
        checks.text("group", &group, MAX_NAME_BYTES);
        checks.text("player_id", &player, MAX_NAME_BYTES);
        let seal = self.seal(&format!("games\n{group}\n{player}\n{kind}\n{phase}"));
        let filter = Filter {
            group,
            player,
            kind: choice(&mut checks, "kind", kind),
            phase: choice(&mut checks, "phase", phase),
        };
        let size = page_size(&mut checks, size);
        let token = checks.take(seal.open::<GamesToken>(&page_token));
        let mut arrival = checks.finish_with(token)?.map_or(i64::MAX, |token| token.arrival);

        let (listed, mut more) = self.events.list(filter, arrival, size).await?;
        let mut games = Vec::with_capacity(listed.len());
        // Room is kept for the token.
        let mut bytes = 64;
        for (next_arrival, entry) in listed {
            let summary = entry.map(|entry| game_summary(&entry.game, &entry.latest));
            bytes += summary.as_ref().map_or(0, |summary| summary.encoded_len() + 4);
            if bytes > PAGE_BYTES {
                more = true;
                break;
            }
            games.extend(summary);
            arrival = next_arrival;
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
        let seal = self.seal(&format!("standings\n{group}\n{}", request.kind));
        let token = checks.take(seal.open(&request.page_token));
        let mut last = checks.finish_with(token)?.unwrap_or(StandingsToken { merit: i32::MAX, ..Default::default() });

        let standings = self.store.standings(group.into(), kind, (last.merit, last.player.clone()), size + 1).await;
        let mut standings = standings.map_err(|error| self.health.report(&error))?;
        let more = standings.len() > size;
        standings.truncate(size);
        for standing in &mut standings {
            let merit = standing.win_count + standing.best_score;
            let players_so_far = last.players_so_far.saturating_add(1);
            standing.rank = if merit == last.merit { last.rank } else { players_so_far };
            last = StandingsToken { merit, player: standing.player_id.clone(), rank: standing.rank, players_so_far };
        }
        Ok(pb::GetLeaderboardResponse {
            standings,
            next_page_token: if more { seal.close(&last) } else { String::new() },
        })
    }
}

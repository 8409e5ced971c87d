//! ListGames and ListGroups.

use std::sync::Arc;

use prost::Message;

use super::seal::Seal;
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::host::history::Events;
use crate::host::{Call, Error, Result};
use crate::proto::fields::{choice, page_size};
use crate::proto::time::timestamp;
use crate::proto::{self as pb, Phase};
use crate::store::{Filter, Listed, PAGE_BYTES, Place, ReadStore};

pub(crate) struct Pages {
    store: Arc<dyn ReadStore>,
    events: Events,
}

/// Where a page of games ended.
#[derive(Clone, PartialEq, Message)]
struct GamesToken {
    #[prost(int64, tag = 1)]
    arrival: i64,
    #[prost(int64, tag = 2)]
    finished: i64,
}

/// Where a page of groups ended.
#[derive(Clone, PartialEq, Message)]
struct GroupsToken {
    #[prost(string, tag = 1)]
    group: String,
}

impl Pages {
    pub(in crate::host) fn new(store: Arc<dyn ReadStore>, events: Events) -> Self {
        Self { store, events }
    }

    fn seal(&self, purpose: &str) -> Result<Seal> {
        Seal::new("page_token", self.store.info(), purpose)
    }

    pub(crate) async fn list(&self, call: &Call, mut request: pb::ListGamesRequest) -> Result<pb::ListGamesResponse> {
        call.grant().map_or(Ok(()), |grant| grant.fill_in_group(&mut request.group))?;
        call.grant().map_or(Ok(()), |grant| grant.fill_in_player(&mut request.player_id))?;
        let pb::ListGamesRequest { group, kind, phase, player_id: player, page_size: size, page_token, by_finish_time } =
            request;
        let mut checks = Checks::default();
        checks.text("group", &group, MAX_NAME_BYTES);
        checks.text("player_id", &player, MAX_NAME_BYTES);
        let purpose = if by_finish_time { "finishes" } else { "games" };
        let seal = self.seal(&format!("{purpose}\n{group}\n{player}\n{kind}\n{phase}"))?;
        let kind = choice(&mut checks, "kind", kind);
        let mut phase = choice(&mut checks, "phase", phase);
        if by_finish_time {
            if !matches!(phase, Phase::Unspecified | Phase::Finished) {
                checks.fail("phase", "`by_finish_time` lists only finished games; leave one of the two out");
            }
            phase = Phase::Finished;
        }
        let filter = Filter { group, player, kind, phase, by_finish_time };
        let size = page_size(&mut checks, size);
        let token = checks.take(seal.open::<GamesToken>(&page_token));
        let token = checks.finish_with(token)?;
        let mut place = token.map_or(Place::TOP, |GamesToken { arrival, finished }| Place { finished, arrival });

        let (listed, mut more) = self.events.list(call.share(), filter, place, size).await?;
        let mut games = Vec::with_capacity(listed.len());
        // Room is kept for the token.
        let mut bytes = 128;
        for (next_place, entry) in listed {
            let summary = entry.as_ref().map(game_summary);
            bytes += summary.as_ref().map_or(0, |summary| summary.encoded_len() + 4);
            if bytes > PAGE_BYTES {
                more = true;
                break;
            }
            games.extend(summary);
            place = next_place;
        }
        let Place { finished, arrival } = place;
        let next_page_token = if more { seal.close(&GamesToken { arrival, finished })? } else { String::new() };
        Ok(pb::ListGamesResponse { games, next_page_token })
    }

    /// How many games are in a lobby, in play and paused.
    pub(crate) async fn count_live(&self, call: &Call) -> Result<Vec<(Phase, i64)>> {
        let mut counts = Vec::new();
        for phase in [Phase::Lobby, Phase::Playing, Phase::Paused] {
            counts.push((phase, call.share().read(|_| self.store.count(phase)).await?));
        }
        Ok(counts)
    }

    pub(crate) async fn groups(&self, call: &Call, request: pb::ListGroupsRequest) -> Result<pb::ListGroupsResponse> {
        let mut checks = Checks::default();
        checks.text("prefix", &request.prefix, MAX_NAME_BYTES);
        let size = page_size(&mut checks, request.page_size);
        let seal = self.seal(&format!("groups\n{}", request.prefix))?;
        let token = checks.take(seal.open::<GroupsToken>(&request.page_token));
        let after = checks.finish_with(token)?.unwrap_or_default().group;

        let mut groups = call.share().read(|_| self.store.groups(request.prefix, after, size + 1)).await?;
        let more = groups.len() > size;
        groups.truncate(size);
        let token = groups
            .last()
            .filter(|_| more)
            .map(|group| seal.close(&GroupsToken { group: group.clone() }))
            .transpose()?;
        Ok(pb::ListGroupsResponse { groups, next_page_token: token.unwrap_or_default() })
    }
}

/// `latest` must be whole. A game whose latest record is damaged is still listed, so that it can be found and deleted.
fn game_summary(Listed { game: identity, players, latest, .. }: &Listed) -> pb::GameSummary {
    let event: pb::Event =
        latest.decode(identity).map_err(|damage| Error::corrupt(identity, damage)).unwrap_or_default();
    let no_state = pb::LaddersState::default();
    let state = event.ladders().unwrap_or(&no_state);
    let mut ranked = Vec::from_iter(state.players.iter().filter(|player| player.rank > 0));
    ranked.sort_by_key(|player| player.rank);
    let named = |id: &str| match state.players.iter().find(|player| player.id == id) {
        Some(player) => pb::Player { id: id.into(), name: player.name.clone(), bot: player.bot },
        None => pb::Player { id: id.into(), name: id.into(), bot: false },
    };
    pb::GameSummary {
        game_id: (*identity.id).into(),
        kind: identity.kind.into(),
        group: (*identity.group).into(),
        phase: event.phase,
        version: latest.version.into(),
        player_ids: players.lines().map(String::from).collect(),
        players: Vec::from_iter(players.lines().map(named)),
        create_time: Some(timestamp(identity.created)),
        update_time: event.time,
        game_uid: identity.uid.to_string(),
        current_player_id: state.current_player_id.clone(),
        turn_deadline: state.turn_deadline,
        winner_id: state.winner_id.clone(),
        end_reason: event.end_reason,
        ranked_player_ids: ranked.into_iter().map(|player| player.id.clone()).collect(),
        score: event.snake().map_or(0, |state| state.score),
        metadata: identity.metadata(),
        finish_time: event.finished(),
    }
}

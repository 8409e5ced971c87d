//! GetLeaderboard.

use std::sync::Arc;

use prost::Message;
use prost_types::Timestamp;

use super::seal::Seal;
use crate::engine::Time;
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::host::{Call, Error, Result};
use crate::proto::fields::{choice, page_size};
use crate::proto::time::timestamp;
use crate::proto::{self as pb, GameKind, read_spec};
use crate::store::{Period, ReadStore, Standings, StandingsQuery};

pub(crate) struct Leaderboards {
    store: Arc<dyn ReadStore>,
}

/// Where a page ended. Release 1 used the tags 3 and 4.
#[derive(Clone, PartialEq, Message)]
struct StandingsToken {
    #[prost(int32, tag = 1)]
    sort_score: i32,
    #[prost(string, tag = 2)]
    player: String,
    /// When its period began.
    #[prost(int64, tag = 5)]
    seconds: i64,
}

impl Leaderboards {
    pub(in crate::host) fn new(store: Arc<dyn ReadStore>) -> Self {
        Self { store }
    }

    pub(crate) async fn get(
        &self,
        call: &Call,
        mut request: pb::GetLeaderboardRequest,
    ) -> Result<pb::GetLeaderboardResponse> {
        call.grant().map_or(Ok(()), |grant| grant.fill_in_group(&mut request.group))?;
        let (query, size, seal) = self.read(request, call.world().now())?;
        let period = query.period;
        let around = query.sort_score.is_none().then(|| query.player.clone());
        let mut standings = ranked(call.share().read(|_| self.store.standings(query)).await?);
        if let Some(player) = around {
            let row = standings.iter().position(|standing| standing.player_id == player).ok_or(Error::NoStanding)?;
            standings.drain(..row.saturating_sub(size / 2).min(standings.len().saturating_sub(size)));
        }
        let more = standings.len() > size;
        standings.truncate(size);
        let seconds = period.seconds();
        let token = |last: &pb::Standing| StandingsToken {
            sort_score: sort_score(last),
            player: last.player_id.clone(),
            seconds: seconds.start,
        };
        let bound = |seconds| (period != Period::ALL_TIME).then_some(Timestamp { seconds, nanos: 0 });
        Ok(pb::GetLeaderboardResponse {
            next_page_token: standings
                .last()
                .filter(|_| more)
                .map(|last| seal.close(&token(last)))
                .transpose()?
                .unwrap_or_default(),
            standings,
            start_time: bound(seconds.start),
            end_time: bound(seconds.end),
        })
    }

    /// Also returns the page's size. The query asks for one standing more, to tell whether another page follows.
    fn read(&self, request: pb::GetLeaderboardRequest, now: Time) -> Result<(StandingsQuery, usize, Seal)> {
        let group = read_spec::group(&request.group);
        let mut checks = Checks::default();
        checks.name("group", group);
        let kind = choice(&mut checks, "kind", request.kind);
        if kind == GameKind::Unspecified {
            checks.fail("kind", "required: GAME_KIND_LADDERS or GAME_KIND_SNAKE");
        }
        let size = page_size(&mut checks, request.page_size);
        let length = choice(&mut checks, "period", request.period);
        checks.text("around_player_id", &request.around_player_id, MAX_NAME_BYTES);
        let purpose = match length {
            pb::Period::Unspecified | pb::Period::AllTime => format!("standings\n{group}\n{}", request.kind),
            _ => format!("standings\n{group}\n{}\n{}", request.kind, request.period),
        };
        let seal = Seal::new("page_token", self.store.info(), &purpose)?;
        let token: Option<StandingsToken> = checks.take(seal.open(&request.page_token)).flatten();
        let time = request.time.unwrap_or_else(|| timestamp(now));
        let period = Period::at(length, token.as_ref().map_or(time.seconds, |token| token.seconds));
        if period.is_none() || !(0..1_000_000_000).contains(&time.nanos) {
            checks.fail("time", "it is malformed, or not in the years 1 to 9998");
        }
        let period = checks.finish_with(period)?;
        let (sort_score, player, up_to) = match token {
            Some(token) => (Some(token.sort_score), token.player, 0),
            None if request.around_player_id.is_empty() => (Some(i32::MAX), String::new(), 0),
            None => (None, request.around_player_id, size),
        };
        Ok((
            StandingsQuery { group: group.into(), kind, period, sort_score, player, up_to, below: size + 1 },
            size,
            seal,
        ))
    }
}

fn sort_score(standing: &pb::Standing) -> i32 {
    standing.win_count + standing.best_score
}

/// Equal scores share a rank, and the next rank counts them all.
fn ranked(Standings { mut rows, mut ahead, tied }: Standings) -> Vec<pb::Standing> {
    // The first run may begin above these rows.
    let mut players_in_first = Some(tied);
    for run in rows.chunk_by_mut(|a, b| sort_score(a) == sort_score(b)) {
        run.iter_mut().for_each(|standing| standing.rank = i32::try_from(ahead + 1).unwrap_or(i32::MAX));
        ahead += players_in_first.take().unwrap_or(run.len() as i64);
    }
    rows
}

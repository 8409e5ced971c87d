//! The shared store. Any number of equal nodes use one PostgreSQL database, and nothing else joins them.

mod connections;
mod open;
mod read;
mod tls;
mod url;
mod write;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::try_join_all;
use tokio_postgres::Row;

pub(crate) use self::url::Url;

use self::connections::{Connections, Parameters};
use self::read::{identity, uid, version};
use super::identity::IDENTITY;
use super::interface::{STAGING_LIFE, TOMBSTONE_LIFE};
use super::{
    ChangeMark, Changes, Entry, FeedEnd, FeedPage, FeedQuery, Filter, GameResult, Identity, Lane, Listed, Mode, Page,
    Receipt, Record, Result, Store, StoreError, StoreInfo, Uid, Wanted, Write,
};
use crate::engine::Time;
use crate::proto as pb;

pub(super) struct Postgres {
    info: StoreInfo,
    /// By lane: eight connections in all.
    lanes: Vec<Connections>,
}

impl Postgres {
    pub(super) async fn open(url: &Url, mode: Mode) -> Result<Self> {
        let connections = |lane| Connections::new(url, if lane == Lane::Load { 2 } else { 1 });
        let lanes: Vec<Connections> = Lane::ALL.into_iter().map(connections).collect::<Result<_>>()?;
        Ok(Self { info: open::migrate(&lanes[Lane::Writer as usize], mode).await?, lanes })
    }

    fn lane(&self, lane: Lane) -> &Connections {
        &self.lanes[lane as usize]
    }

    async fn rows<T>(
        &self,
        lane: Lane,
        sql: &str,
        parameters: Parameters<'_>,
        read: fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.lane(lane).query(sql, parameters).await?.iter().map(read).collect()
    }
}

fn identity_and_version(row: &Row) -> Result<(Identity, u32)> {
    Ok((identity(row)?, version(row, 7)?))
}

#[async_trait]
impl Store for Postgres {
    fn info(&self) -> &StoreInfo {
        &self.info
    }

    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Receipt> {
        write::commit(self.lane(Lane::Writer), &writes).await
    }

    async fn probe(&self) -> Result<()> {
        let write = "UPDATE snakepit.meta SET probes = probes + 1 WHERE schema_version = $1 RETURNING probes";
        if self.lane(Lane::Upkeep).query(write, &[&open::SCHEMA_VERSION]).await?.is_empty() {
            return Err(StoreError::later_release());
        }
        let read = "SELECT FROM snakepit.games, snakepit.log, snakepit.listing, snakepit.standings LIMIT 0";
        try_join_all(self.lanes.iter().map(|lane| lane.probe(read))).await.map(drop)
    }

    async fn find(&self, game_ids: Vec<Arc<str>>) -> Result<Vec<(Identity, u32)>> {
        let query = format!("SELECT {IDENTITY}, version FROM snakepit.games WHERE id = ANY ($1) AND state = 'live'");
        self.rows(Lane::Load, &query, &[&Vec::from_iter(game_ids.iter().map(|id| &**id))], identity_and_version).await
    }

    async fn read(&self, lane: Lane, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>> {
        read::pages(self.lane(lane), &wanted).await
    }

    async fn checkpoints(&self, lane: Lane, wanted: Wanted, last: u32) -> Result<Vec<Record>> {
        let versions = [wanted.from, last].map(|version| i32::try_from(version).unwrap_or(i32::MAX));
        let parameters: Parameters<'_> = &[&&wanted.game.0[..], &versions[0], &versions[1], &(wanted.bytes as i64)];
        let checkpoint = |row: &Row| Ok(Record { version: version(row, 0)?, data: row.try_get(1)? });
        self.rows(lane, include_str!("queries/checkpoints.sql"), parameters, checkpoint).await
    }

    async fn save_checkpoints(&self, checkpoints: Vec<(Uid, Record)>) -> Result<()> {
        write::save_checkpoints(self.lane(Lane::Upkeep), &checkpoints).await
    }

    async fn changes(&self, mark: Option<ChangeMark>) -> Result<Changes> {
        read::changes(self.lane(Lane::Tail), mark).await
    }

    async fn list(&self, filter: Filter, before: i64, limit: usize) -> Result<(Vec<Listed>, bool)> {
        read::list(self.lane(Lane::List), &filter, before, limit).await
    }

    async fn feed_end(&self, lane: Lane, patience: Duration) -> Result<FeedEnd> {
        read::feed_end(self.lane(lane), patience).await
    }

    async fn feed(&self, lane: Lane, query: FeedQuery) -> Result<FeedPage> {
        read::feed(self.lane(lane), &query).await
    }

    async fn standings(
        &self,
        group: String,
        kind: pb::GameKind,
        (merit, player): (i32, String),
        limit: usize,
    ) -> Result<Vec<pb::Standing>> {
        let query = "SELECT player, games, wins, best_score FROM snakepit.standings
                     WHERE game_group = $1 AND kind = $2 AND (demerit, player) > ($3, $4) ORDER BY demerit, player LIMIT $5";
        let standing = |row: &Row| {
            Ok(pb::Standing {
                rank: 0,
                player_id: row.try_get(0)?,
                game_count: row.try_get(1)?,
                win_count: row.try_get(2)?,
                best_score: row.try_get(3)?,
            })
        };
        let parameters: Parameters<'_> = &[&group, &(kind as i32), &merit.saturating_neg(), &player, &(limit as i64)];
        self.rows(Lane::List, query, parameters, standing).await
    }

    async fn claim_deadlines(&self, _: Time) -> Result<Vec<(Time, String)>> {
        let deadline = |row: &Row| Ok((Time::from_nanos(row.try_get(0)?), row.try_get(1)?));
        self.rows(Lane::Upkeep, include_str!("queries/claim.sql"), &[], deadline).await
    }

    async fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>> {
        let query =
            format!("SELECT {IDENTITY}, version FROM snakepit.games WHERE finished < $1 ORDER BY finished LIMIT $2");
        self.rows(Lane::Upkeep, &query, &[&time.nanos(), &(limit as i64)], identity_and_version).await
    }

    async fn tidy(&self, _: Time) -> Result<bool> {
        let ages = [STAGING_LIFE, TOMBSTONE_LIFE].map(|age| age.as_secs_f64());
        let parameters: Parameters<'_> = &[&ages[0], &ages[1], &open::SCHEMA_VERSION];
        let dealt_with = |row: &Row| Ok(row.try_get::<_, i64>(0)?);
        Ok(self.rows(Lane::Upkeep, include_str!("queries/tidy.sql"), parameters, dealt_with).await?.pop() > Some(0))
    }

    async fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>> {
        let query = format!(
            "SELECT {IDENTITY}, arrival, feed_from FROM snakepit.games WHERE arrival > $1 AND state = 'live' ORDER BY arrival LIMIT $2"
        );
        let entry = |row: &Row| {
            Ok(Entry { game: Arc::new(identity(row)?), arrival: row.try_get(7)?, feed_from: version(row, 8)? })
        };
        self.rows(Lane::List, &query, &[&after, &(limit as i64)], entry).await
    }

    async fn results(&self, (game, player): (Uid, String), limit: usize) -> Result<Vec<GameResult>> {
        let query = "SELECT uid, player, game_group, kind, won, score, finished FROM snakepit.results
                     WHERE (uid, player) > ($1, $2) ORDER BY uid, player LIMIT $3";
        let result = |row: &Row| {
            let kind: i32 = row.try_get(3)?;
            Ok(GameResult {
                game: uid(row.try_get(0)?)?,
                player: row.try_get(1)?,
                group: row.try_get(2)?,
                kind: kind.try_into().map_err(|_| StoreError::unknown_kind(kind))?,
                won: row.try_get(4)?,
                score: row.try_get(5)?,
                finished: Time::from_nanos(row.try_get(6)?),
            })
        };
        self.rows(Lane::List, query, &[&&game.0[..], &player, &(limit as i64)], result).await
    }

    async fn adopt(&self, salt: Vec<u8>, results: Vec<GameResult>) -> Result<()> {
        self.lane(Lane::Writer).query("UPDATE snakepit.meta SET salt = $1", &[&salt]).await?;
        write::add_results(self.lane(Lane::Writer), &results.iter().collect::<Vec<_>>()).await
    }
}

//! The shared store. Any number of equal nodes use one PostgreSQL database, and nothing else joins them.

mod connections;
mod open;
mod read;
mod tls;
mod url;
mod write;

use std::sync::Arc;

use async_trait::async_trait;
use tokio_postgres::Row;

pub(crate) use self::url::Url;

use self::connections::{Connections, Parameters};
use self::read::{identity, uid, version};
use super::{
    Entry, FeedEnd, FeedPage, Filter, GameResult, IDENTITY, Identity, Listed, Mode, Page, Position, Result,
    STAGING_LIFE, Store, TOMBSTONE_LIFE, Traits, Uid, Wanted, Write,
};
use crate::engine::Time;
use crate::proto as pb;

pub(super) struct Postgres {
    traits: Traits,
    /// Commits and upkeep have connections of their own, so that no crowd of readers can hold them up.
    writers: Connections,
    upkeep: Connections,
    readers: Connections,
}

impl Postgres {
    pub(super) async fn open(url: &Url, mode: Mode) -> Result<Self> {
        let [writers, upkeep, readers] =
            [Connections::new(url, 2)?, Connections::new(url, 1)?, Connections::new(url, 5)?];
        Ok(Self { traits: open::migrate(&writers, mode).await?, writers, upkeep, readers })
    }

    async fn rows<T>(
        &self,
        sql: &str,
        parameters: Parameters<'_>,
        read: fn(&Row) -> Result<T, tokio_postgres::Error>,
    ) -> Result<Vec<T>> {
        Ok(self.readers.query(sql, parameters).await?.iter().map(read).collect::<Result<_, _>>()?)
    }
}

#[async_trait]
impl Store for Postgres {
    fn traits(&self) -> &Traits {
        &self.traits
    }

    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Vec<Uid>> {
        write::commit(&self.writers, &writes).await
    }

    async fn find(&self, game_id: &str) -> Result<Option<Identity>> {
        let query = format!("SELECT {IDENTITY} FROM snakepit.games WHERE id = $1 AND state = 'live'");
        Ok(self.rows(&query, &[&game_id], identity).await?.pop())
    }

    async fn read(&self, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>> {
        read::pages(&self.readers, &wanted).await
    }

    async fn refresh(&self, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>> {
        read::pages(&self.writers, &wanted).await
    }

    async fn list(&self, filter: Filter, before: i64, limit: usize) -> Result<(Vec<Listed>, bool)> {
        read::list(&self.readers, &filter, before, limit).await
    }

    async fn feed_end(&self, settled: bool) -> Result<FeedEnd> {
        read::feed_end(&self.readers, settled).await
    }

    async fn feed(&self, after: Position, group: Option<String>) -> Result<FeedPage> {
        read::feed(&self.readers, after, group.as_deref()).await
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
            let (player_id, game_count, win_count, best_score) =
                (row.try_get(0)?, row.try_get(1)?, row.try_get(2)?, row.try_get(3)?);
            Ok(pb::Standing { rank: 0, player_id, game_count, win_count, best_score })
        };
        self.rows(query, &[&group, &(kind as i32), &merit.saturating_neg(), &player, &(limit as i64)], standing).await
    }

    async fn claim_deadlines(&self, _: Time) -> Result<Vec<(Time, String)>> {
        let rows = self.upkeep.query(include_str!("queries/claim.sql"), &[]).await?;
        rows.iter().map(|row| Ok((Time::from_nanos(row.try_get(0)?), row.try_get(1)?))).collect()
    }

    async fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>> {
        let query =
            format!("SELECT {IDENTITY}, version FROM snakepit.games WHERE finished < $1 ORDER BY finished LIMIT $2");
        self.rows(&query, &[&time.nanos(), &(limit as i64)], |row| Ok((identity(row)?, version(row, 6)?))).await
    }

    /// One node at a time does it.
    async fn tidy(&self, _: Time) -> Result<bool> {
        let lease = self.upkeep.lease().await?;
        lease.run("BEGIN").await?;
        let turn = "SELECT FROM snakepit.meta WHERE schema_version = $1 AND pg_try_advisory_xact_lock($2, 2)";
        let turn = lease.query(turn, &[&open::SCHEMA_VERSION, &open::LOCK]).await??;
        let mut rows = Vec::new();
        if !turn.is_empty() {
            rows = lease
                .query(include_str!("queries/tidy.sql"), &[&STAGING_LIFE.as_secs_f64(), &TOMBSTONE_LIFE.as_secs_f64()])
                .await??;
        }
        lease.run("COMMIT").await?;
        lease.release();
        Ok(rows.first().is_some_and(|row| row.try_get(0).is_ok_and(|dealt_with: i64| dealt_with > 0)))
    }

    async fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>> {
        let query = format!(
            "SELECT {IDENTITY}, arrival, feed_from FROM snakepit.games WHERE arrival > $1 AND state = 'live' ORDER BY arrival LIMIT $2"
        );
        let entry = |row: &Row| {
            Ok(Entry { game: Arc::new(identity(row)?), arrival: row.try_get(6)?, feed_from: version(row, 7)? })
        };
        self.rows(&query, &[&after, &(limit as i64)], entry).await
    }

    async fn results(&self, (game, player): (Uid, String), limit: usize) -> Result<Vec<GameResult>> {
        let query = "SELECT uid, player, game_group, kind, won, score, finished FROM snakepit.results
                     WHERE (uid, player) > ($1, $2) ORDER BY uid, player LIMIT $3";
        let result = |row: &Row| {
            Ok(GameResult {
                game: uid(row, 0)?,
                player: row.try_get(1)?,
                group: row.try_get(2)?,
                kind: row.try_get::<_, i32>(3)?.try_into().unwrap_or_default(),
                won: row.try_get(4)?,
                score: row.try_get(5)?,
                finished: Time::from_nanos(row.try_get(6)?),
            })
        };
        self.rows(query, &[&&game.0[..], &player, &(limit as i64)], result).await
    }

    async fn adopt(&self, salt: Vec<u8>, results: Vec<GameResult>) -> Result<()> {
        let lease = self.writers.lease().await?;
        lease.query("UPDATE snakepit.meta SET salt = $1", &[&salt]).await??;
        write::add_results(&lease, &results.iter().collect::<Vec<_>>()).await??;
        lease.release();
        Ok(())
    }
}

//! The shared store. Any number of equal nodes use one PostgreSQL database, and nothing else joins them.

mod batch;
mod columns;
mod connections;
mod connector;
mod erase;
mod failover;
mod files;
mod lineage;
mod login;
mod migrate;
mod open;
mod parameters;
mod passfile;
mod pooler;
mod race;
mod read;
mod rows;
mod session;
mod statement;
mod tls;
mod url;
mod write;

use std::sync::Arc;

use async_trait::async_trait;
use foldhash::HashMap;
use futures_util::future::try_join_all;
use tokio_postgres::Row;

pub(crate) use self::url::Url;

use self::connections::Connections;
use self::lineage::Lineage;
use self::rows::{IDENTITY, hash, identity, kind, uid, version};
use self::session::Parameters;
use super::erasure::ERASURE_LIFE;
use super::interface::{STAGING_LIFE, TOMBSTONE_LIFE};
use super::listing::first_group;
use super::{
    ChangeMark, Changes, CopyStore, Decoder, Entry, Era, EraseStore, Erasure, Failover, FeedEnd, FeedPage, FeedQuery,
    Filter, Found, GameResult, Identity, Lane, Listed, Mode, Page, Place, PlayerHash, Position, Queue, QueueKey,
    ReadStore, Receipt, Record, Result, Rewrite, Search, SearchKey, Standings, StandingsQuery, StoreInfo,
    TombstoneRewrite, Trace, Uid, UpkeepStore, Wanted, Write, WriteStore,
};
use crate::engine::Time;
use crate::proto::Phase;

pub(super) struct Postgres {
    info: StoreInfo,
    decoder: Decoder,
    /// By lane: nine connections in all.
    lanes: Vec<Connections>,
    lineage: Arc<Lineage>,
    url: Url,
}

impl Postgres {
    pub(super) async fn open(url: &Url, mode: Mode, decoder: Decoder) -> Result<Self> {
        pooler::refuse_shared_sessions(url).await?;
        let lineage = Arc::new(Lineage::default());
        let connections = |lane: Lane| Connections::new(url, lane.connections(), lineage.clone());
        let lanes: Vec<Connections> = Lane::ALL.into_iter().map(connections).collect::<Result<_>>()?;
        let info = open::open(&lanes[Lane::Writer as usize], mode, decoder).await?;
        Ok(Self { info, decoder, lanes, lineage, url: url.clone() })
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
    Ok((identity(row)?, version(row, "version")?))
}

#[async_trait]
impl WriteStore for Postgres {
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Receipt> {
        write::commit(self.lane(Lane::Writer), &writes).await
    }

    async fn note_searches(&self, searches: Vec<Search>) -> Result<()> {
        write::note_searches(self.lane(Lane::Bulk), &searches).await
    }
}

#[async_trait]
impl ReadStore for Postgres {
    fn info(&self) -> &StoreInfo {
        &self.info
    }

    fn failover(&self) -> Option<&dyn Failover> {
        Some(self)
    }

    fn era(&self) -> Era {
        self.lineage.era()
    }

    async fn has_kept(&self, era: Era, position: Position) -> Result<bool> {
        let query =
            "SELECT FROM snakepit.eras WHERE era = $1 AND $2 <= CASE WHEN broke THEN sure_xid ELSE last_xid END";
        Ok(era == self.era() || !self.lane(Lane::Bulk).query(query, &[&era.0, &position.0]).await?.is_empty())
    }

    async fn may_have_replaced(&self, game: Uid, version: u32) -> Result<bool> {
        let parameters: Parameters<'_> = &[&&game.0[..], &version.cast_signed()];
        Ok(!self.lane(Lane::Bulk).query(include_str!("queries/replaced.sql"), parameters).await?.is_empty())
    }

    async fn find(&self, game_ids: Vec<Arc<str>>) -> Result<Vec<Result<Option<Found>>>> {
        let query = format!("SELECT {IDENTITY}, version FROM snakepit.games WHERE id = ANY ($1) AND state = 'live'");
        let ids = Vec::from_iter(game_ids.iter().map(|id| &**id));
        let games = self.rows(Lane::Load, &query, &[&ids], identity_and_version).await?;
        let games: HashMap<Arc<str>, Found> =
            games.into_iter().map(|(game, latest)| (game.id.clone(), (Arc::new(game), latest))).collect();
        Ok(game_ids.iter().map(|id| Ok(games.get(id).cloned())).collect())
    }

    async fn queue(&self, key: QueueKey, players: Vec<String>, searches: Vec<SearchKey>) -> Result<Queue> {
        read::queue(self.lane(Lane::Bulk), key, &players, &searches).await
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

    async fn changes(&self, mark: Option<ChangeMark>) -> Result<Changes> {
        read::changes(self.lane(Lane::Load), mark).await
    }

    async fn list(&self, filter: Filter, below: Place, limit: usize) -> Result<(Vec<Listed>, bool)> {
        read::list(self.lane(Lane::Bulk), &filter, below, limit).await
    }

    async fn count(&self, phase: Phase) -> Result<i64> {
        let filter = Filter { phase, ..Filter::default() };
        let query = "SELECT count(*) FROM snakepit.listing WHERE scope = $1 AND kind_and_phase = ANY ($2)";
        let parameters: Parameters<'_> = &[&filter.scope(), &filter.kinds_and_phases()];
        Ok(self.rows(Lane::Bulk, query, parameters, |row| Ok(row.try_get(0)?)).await?.pop().unwrap_or(0))
    }

    async fn groups(&self, prefix: String, after: String, limit: usize) -> Result<Vec<String>> {
        let parameters: Parameters<'_> = &[&first_group(&prefix, &after), &prefix, &(limit as i64)];
        self.rows(Lane::Bulk, include_str!("queries/groups.sql"), parameters, |row| Ok(row.try_get(0)?)).await
    }

    async fn feed_end(&self, lane: Lane) -> Result<FeedEnd> {
        read::feed_end(self.lane(lane)).await
    }

    async fn feed(&self, lane: Lane, query: FeedQuery) -> Result<FeedPage> {
        read::feed(self.lane(lane), &query).await
    }

    async fn standings(&self, query: StandingsQuery) -> Result<Standings> {
        read::standings(self.lane(Lane::Bulk), &query).await
    }
}

#[async_trait]
impl UpkeepStore for Postgres {
    async fn probe(&self) -> Result<()> {
        write::sync(self.lane(Lane::Bulk)).await?;
        let read = "SELECT FROM snakepit.games, snakepit.log, snakepit.listing, snakepit.standings LIMIT 0";
        try_join_all(self.lanes.iter().map(|lane| lane.probe(read))).await.map(drop)
    }

    async fn save_checkpoints(&self, checkpoints: Vec<(Uid, Record)>) -> Result<()> {
        write::save_checkpoints(self.lane(Lane::Bulk), &checkpoints).await
    }

    async fn claim_deadlines(&self, horizon: Time) -> Result<Vec<(Time, String)>> {
        let deadline = |row: &Row| Ok((Time::from_nanos(row.try_get(0)?), row.try_get(1)?));
        let claimed = self.lane(Lane::Bulk).write(include_str!("queries/claim.sql"), &[&horizon.nanos()]).await?;
        claimed.iter().map(deadline).collect()
    }

    async fn noted_time(&self) -> Result<Time> {
        let time = |row: &Row| Ok(Time::from_nanos(row.try_get(0)?));
        Ok(self.rows(Lane::Bulk, "SELECT clock FROM snakepit.meta", &[], time).await?.pop().unwrap_or_default())
    }

    async fn note_time(&self, now: Time) -> Result<()> {
        self.lane(Lane::Bulk).write("UPDATE snakepit.meta SET clock = $1", &[&now.nanos()]).await.map(drop)
    }

    async fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>> {
        let query =
            format!("SELECT {IDENTITY}, version FROM snakepit.games WHERE finished < $1 ORDER BY finished LIMIT $2");
        self.rows(Lane::Bulk, &query, &[&time.nanos(), &(limit as i64)], identity_and_version).await
    }

    async fn tidy(&self, now: Time) -> Result<bool> {
        let outlived = now.nanos() - ERASURE_LIFE.as_nanos() as i64;
        let ages = [STAGING_LIFE, TOMBSTONE_LIFE].map(|age| age.as_secs_f64());
        let rows =
            self.lane(Lane::Bulk).write(include_str!("queries/tidy.sql"), &[&ages[0], &ages[1], &outlived]).await?;
        Ok(rows.first().map(|dealt_with| dealt_with.try_get::<_, i64>(0)).transpose()? > Some(0))
    }
}

#[async_trait]
impl EraseStore for Postgres {
    async fn note_erasures(&self, erasures: Vec<Erasure>) -> Result<()> {
        erase::note(self.lane(Lane::Bulk), &erasures).await
    }

    async fn erasures(&self, lane: Lane, from: PlayerHash, limit: usize) -> Result<Vec<Erasure>> {
        erase::noted(self.lane(lane), from, limit).await
    }

    async fn traces(&self, player: String, limit: usize) -> Result<Vec<Trace>> {
        erase::traces(self.lane(Lane::Bulk), &player, limit).await
    }

    async fn rewrite(&self, rewrites: Vec<Rewrite>) -> Result<Vec<Uid>> {
        erase::rewrite(self.lane(Lane::Bulk), &rewrites).await
    }

    async fn rewrite_tombstone(&self, rewrite: TombstoneRewrite) -> Result<bool> {
        erase::rewrite_tombstone(self.lane(Lane::Bulk), &rewrite).await
    }

    async fn drop_results(&self, player: String) -> Result<bool> {
        erase::drop_results(self.lane(Lane::Bulk), &player).await
    }
}

#[async_trait]
impl CopyStore for Postgres {
    async fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>> {
        let query = format!(
            "SELECT {IDENTITY}, arrival, feed_from, players FROM snakepit.games WHERE arrival > $1 AND state = 'live' ORDER BY arrival LIMIT $2"
        );
        let entry = |row: &Row| {
            Ok(Entry {
                game: Arc::new(identity(row)?),
                arrival: row.try_get("arrival")?,
                feed_from: version(row, "feed_from")?,
                players: row.try_get::<_, Option<&str>>("players")?.unwrap_or_default().into(),
            })
        };
        self.rows(Lane::Bulk, &query, &[&after, &(limit as i64)], entry).await
    }

    async fn results(&self, (game, player): (Uid, String), limit: usize) -> Result<Vec<GameResult>> {
        let query = "SELECT uid, player, game_group, kind, won, score, finished, name, contested FROM snakepit.results
                     WHERE (uid, player) > ($1, $2) ORDER BY uid, player LIMIT $3";
        let result = |row: &Row| {
            Ok(GameResult {
                game: uid(row.try_get(0)?)?,
                player: row.try_get(1)?,
                group: row.try_get(2)?,
                kind: kind(row, 3)?,
                won: row.try_get(4)?,
                score: row.try_get(5)?,
                finished: Time::from_nanos(row.try_get(6)?),
                name: row.try_get(7)?,
                contested: row.try_get(8)?,
            })
        };
        self.rows(Lane::Bulk, query, &[&&game.0[..], &player, &(limit as i64)], result).await
    }

    async fn searches(&self, after: SearchKey, limit: usize) -> Result<Vec<Search>> {
        let query = "SELECT key, uid, player FROM snakepit.searches WHERE key > $1 ORDER BY key LIMIT $2";
        let search = |row: &Row| {
            Ok(Search { key: hash(row.try_get(0)?)?, game: uid(row.try_get(1)?)?, player: row.try_get(2)? })
        };
        self.rows(Lane::Bulk, query, &[&&after[..], &(limit as i64)], search).await
    }

    async fn adopt(&self, salt: Vec<u8>, results: Vec<GameResult>) -> Result<()> {
        self.lane(Lane::Writer).write("UPDATE snakepit.meta SET salt = $1", &[&salt]).await?;
        write::add_results(self.lane(Lane::Writer), &results).await
    }

    async fn set_copying(&self, copying: bool) -> Result<()> {
        // The source may have gone on, so the next connection is made to take a finished copy for a restore.
        let update = "WITH marked AS (UPDATE snakepit.current_era SET written_by = '0' WHERE NOT $1)
                      UPDATE snakepit.meta SET copying = $1";
        self.lane(Lane::Writer).write(update, &[&copying]).await.map(drop)
    }
}

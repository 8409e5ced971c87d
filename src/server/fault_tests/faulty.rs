use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use async_trait::async_trait;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tokio::sync::{Semaphore, oneshot, watch};

use crate::engine::Time;
use crate::store::*;

pub(super) struct Faulty {
    store: Arc<dyn Store>,
    state: Mutex<State>,
    /// Each commit takes one permit, and does not give it back.
    pub(super) commits_allowed: Semaphore,
    /// The commits that have begun.
    pub(super) commits_begun: watch::Sender<usize>,
    /// A load's reads wait while this is false.
    pub(super) loads_allowed: watch::Sender<bool>,
}

#[derive(Default)]
pub(super) struct State {
    /// Makes 15% of the commits and reads fail.
    pub(super) schedule: Option<Xoshiro256PlusPlus>,
    /// The read that is this many from now waits to be released, once it has its pages.
    pub(super) hold_read: Option<(usize, oneshot::Receiver<()>)>,
    pub(super) failing: Vec<&'static str>,
    pub(super) panicking: Vec<&'static str>,
    /// Those that never return.
    pub(super) stuck: Vec<&'static str>,
    /// How often each method has been called.
    pub(super) calls: HashMap<&'static str, usize>,
    pub(super) records_read: usize,
    /// Those that have been saved.
    pub(super) checkpoints: Vec<(Uid, Record)>,
    pub(super) largest_commit: usize,
    /// What each commit takes beyond its own time.
    pub(super) sync_time: Duration,
}

impl State {
    pub(super) fn fail_at_random(&mut self, seed: u64) {
        self.schedule = Some(Xoshiro256PlusPlus::seed_from_u64(seed));
    }
}

impl Faulty {
    pub(super) fn new(store: Arc<dyn Store>) -> Arc<Self> {
        let commits_allowed = Semaphore::new(Semaphore::MAX_PERMITS / 2);
        Arc::new(Self {
            store,
            state: Mutex::default(),
            commits_allowed,
            commits_begun: watch::Sender::new(0),
            loads_allowed: watch::Sender::new(true),
        })
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub(super) fn calls(&self, method: &str) -> usize {
        self.state().calls.get(method).copied().unwrap_or(0)
    }

    /// From now on, a commit waits for a permit. Returns how many have begun.
    pub(super) fn hold_commits(&self) -> usize {
        self.commits_allowed.forget_permits(usize::MAX);
        *self.commits_begun.borrow()
    }

    pub(super) async fn commit_begins(&self, nth: usize) {
        self.commits_begun.subscribe().wait_for(|begun| *begun >= nth).await.unwrap();
    }

    async fn enter(&self, method: &'static str) -> Result<()> {
        *self.state().calls.entry(method).or_default() += 1;
        let panics = self.state().panicking.contains(&method);
        assert!(!panics, "injected");
        if method == "read for a load" {
            self.loads_allowed.subscribe().wait_for(|is_allowed| *is_allowed).await.unwrap();
        }
        if self.state().stuck.contains(&method) {
            std::future::pending::<()>().await;
        }
        if self.state().failing.contains(&method) { Err(StoreError("injected".into())) } else { Ok(()) }
    }

    fn maybe_fail(&self) -> Result<()> {
        let fails = self.state().schedule.as_mut().is_some_and(|schedule| schedule.random_bool(0.15));
        if fails { Err(StoreError("injected".into())) } else { Ok(()) }
    }
}

#[async_trait]
impl WriteStore for Faulty {
    async fn note_searches(&self, searches: Vec<Search>) -> Result<()> {
        self.store.note_searches(searches).await
    }

    /// It may fail before it has stored anything, or after it has stored everything.
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Receipt> {
        self.commits_begun.send_modify(|begun| *begun += 1);
        self.commits_allowed.acquire().await.unwrap().forget();
        self.enter("commit").await?;
        let sync_time = self.state().sync_time;
        if !sync_time.is_zero() {
            tokio::time::sleep(sync_time).await;
        }
        let bytes = writes.iter().flat_map(|write| &write.records).map(|record| record.data.len()).sum();
        let largest = self.state().largest_commit.max(bytes);
        self.state().largest_commit = largest;
        self.maybe_fail()?;
        let receipt = self.store.commit(writes).await?;
        self.maybe_fail().map(|()| receipt)
    }
}

#[async_trait]
impl ReadStore for Faulty {
    fn era(&self) -> Era {
        self.store.era()
    }

    async fn has_kept(&self, era: Era, position: Position) -> Result<bool> {
        self.store.has_kept(era, position).await
    }

    async fn may_have_replaced(&self, game: Uid, version: u32) -> Result<bool> {
        self.store.may_have_replaced(game, version).await
    }

    fn info(&self) -> &StoreInfo {
        self.store.info()
    }

    async fn find(&self, game_ids: Vec<Arc<str>>) -> Result<Vec<Result<Option<Found>>>> {
        self.enter("find").await?;
        self.maybe_fail()?;
        self.store.find(game_ids).await
    }

    async fn queue(&self, key: QueueKey, players: Vec<String>, searches: Vec<SearchKey>) -> Result<Queue> {
        self.enter("queue").await?;
        self.maybe_fail()?;
        self.store.queue(key, players, searches).await
    }

    async fn read(&self, lane: Lane, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>> {
        self.enter(match lane {
            Lane::Load => "read for a load",
            Lane::Bulk => "read for bulk",
            Lane::Writer => "read",
        })
        .await?;
        self.maybe_fail()?;
        let pages = self.store.read(lane, wanted).await?;
        let hold = self.state().hold_read.take_if(|(nth, _)| {
            *nth -= 1;
            *nth == 0
        });
        if let Some((_, release)) = hold {
            release.await.unwrap();
        }
        self.state().records_read += pages.iter().flatten().map(|page| page.records.len()).sum::<usize>();
        Ok(pages)
    }

    async fn checkpoints(&self, lane: Lane, wanted: Wanted, last: u32) -> Result<Vec<Record>> {
        self.store.checkpoints(lane, wanted, last).await
    }

    async fn changes(&self, mark: Option<ChangeMark>) -> Result<Changes> {
        self.enter("changes").await?;
        self.maybe_fail()?;
        self.store.changes(mark).await
    }

    async fn list(&self, filter: Filter, below: Place, limit: usize) -> Result<(Vec<Listed>, bool)> {
        self.enter("list").await?;
        self.store.list(filter, below, limit).await
    }

    async fn count(&self, phase: crate::proto::Phase) -> Result<i64> {
        self.store.count(phase).await
    }

    async fn groups(&self, prefix: String, after: String, limit: usize) -> Result<Vec<String>> {
        self.store.groups(prefix, after, limit).await
    }

    async fn feed_end(&self, lane: Lane) -> Result<FeedEnd> {
        self.enter("feed_end").await?;
        self.store.feed_end(lane).await
    }

    async fn feed(&self, lane: Lane, query: FeedQuery) -> Result<FeedPage> {
        self.enter(if lane == Lane::Load { "feed for the tailer" } else { "feed" }).await?;
        self.maybe_fail()?;
        self.store.feed(lane, query).await
    }

    async fn standings(&self, query: StandingsQuery) -> Result<Standings> {
        self.enter("standings").await?;
        self.store.standings(query).await
    }
}

#[async_trait]
impl UpkeepStore for Faulty {
    /// It fails while anything does, as a real store's does.
    async fn probe(&self) -> Result<()> {
        // A real probe tries every connection, but does no upkeep.
        if self.state().failing.iter().any(|method| *method != "tidy") {
            return Err(StoreError("injected".into()));
        }
        self.store.probe().await
    }

    async fn save_checkpoints(&self, checkpoints: Vec<(Uid, Record)>) -> Result<()> {
        self.enter("save_checkpoints").await?;
        self.store.save_checkpoints(checkpoints.clone()).await?;
        self.state().checkpoints.extend(checkpoints);
        Ok(())
    }

    async fn claim_deadlines(&self, horizon: Time) -> Result<Vec<(Time, String)>> {
        self.enter("claim_deadlines").await?;
        self.store.claim_deadlines(horizon).await
    }

    async fn noted_time(&self) -> Result<Time> {
        self.store.noted_time().await
    }

    async fn note_time(&self, now: Time) -> Result<()> {
        self.store.note_time(now).await
    }

    async fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>> {
        self.store.finished_before(time, limit).await
    }

    async fn tidy(&self, now: Time) -> Result<bool> {
        self.enter("tidy").await?;
        self.store.tidy(now).await
    }
}

#[async_trait]
impl EraseStore for Faulty {
    async fn note_erasures(&self, erasures: Vec<Erasure>) -> Result<()> {
        self.store.note_erasures(erasures).await
    }

    async fn erasures(&self, lane: Lane, from: PlayerHash, limit: usize) -> Result<Vec<Erasure>> {
        self.store.erasures(lane, from, limit).await
    }

    async fn traces(&self, player: String, limit: usize) -> Result<Vec<Trace>> {
        self.maybe_fail()?;
        self.store.traces(player, limit).await
    }

    async fn rewrite(&self, rewrites: Vec<Rewrite>) -> Result<Vec<Uid>> {
        self.enter("rewrite").await?;
        self.maybe_fail()?;
        let rewritten = self.store.rewrite(rewrites).await?;
        self.maybe_fail().map(|()| rewritten)
    }

    async fn rewrite_tombstone(&self, rewrite: TombstoneRewrite) -> Result<bool> {
        self.maybe_fail()?;
        self.store.rewrite_tombstone(rewrite).await
    }

    async fn drop_results(&self, player: String) -> Result<bool> {
        self.maybe_fail()?;
        self.store.drop_results(player).await
    }
}

#[async_trait]
impl CopyStore for Faulty {
    async fn searches(&self, after: SearchKey, limit: usize) -> Result<Vec<Search>> {
        self.store.searches(after, limit).await
    }

    async fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>> {
        self.store.inventory(after, limit).await
    }

    async fn results(&self, after: (Uid, String), limit: usize) -> Result<Vec<GameResult>> {
        self.store.results(after, limit).await
    }

    async fn adopt(&self, salt: Vec<u8>, results: Vec<GameResult>) -> Result<()> {
        self.store.adopt(salt, results).await
    }

    async fn set_copying(&self, copying: bool) -> Result<()> {
        self.store.set_copying(copying).await
    }
}

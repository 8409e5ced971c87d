//! Reads games back from the store: whole, from an earlier copy on, or as they were at an earlier version.
//!
//! A short game is replayed at once. A longer one takes a permit among games of about its size, begins at its
//! last checkpoint, and is replayed on other threads, so that it holds up neither the moves nor a much shorter game.

mod events;
mod feed_page;
mod finder;
mod replay;
mod saver;

use std::sync::Arc;

use tokio::sync::{Semaphore, SemaphorePermit};

pub(super) use events::{ErasureCheck, Events};
pub(super) use feed_page::ShownEvent;
pub(super) use saver::CheckpointSaver;

use self::events::checked;
use self::finder::Finder;
use self::replay::Replay;
use super::game::{CHECKPOINT_EVERY, Checkpoint, LoadedGame, Slot};
use super::{Error, Health, Result, WorkPool};
use crate::store::{Identity, Lane, ONE_RECORD, Page, ReadStore, Record, Wanted};

/// What is replayed at once.
const FIRST_PAGE_BYTES: usize = 32 << 10;
/// For telling the size of a game that has not been read.
const USUAL_RECORD_BYTES: usize = 128;
/// What one read of a longer game takes. Other work goes on between such pages.
const PAGE_BYTES: usize = 64 << 10;
/// What one read of checkpoints takes.
const CHECKPOINT_PAGE_BYTES: usize = 512 << 10;
/// The classes of size, by the bytes that a game in each has at most.
const SIZES: [usize; 3] = [512 << 10, 8 << 20, usize::MAX];
/// Games of one class that are replayed at once.
const REPLAYS: usize = 2;
/// A version that no game reaches, and both stores can hold. Its page tells only the latest version.
const PAST_THE_END: u32 = i32::MAX as u32;

#[derive(Clone)]
pub(super) struct History(Arc<Shared>);

struct Shared {
    store: Arc<dyn ReadStore>,
    health: Health,
    events: Events,
    finder: Finder,
    /// For what a move waits for.
    loads: Replays,
    old_versions: Replays,
}

/// What bounds one kind of replay.
struct Replays {
    lane: Lane,
    by_size: [Semaphore; SIZES.len()],
    pool: WorkPool,
}

impl Replays {
    fn new(lane: Lane) -> Self {
        let by_size = SIZES.map(|_| Semaphore::new(REPLAYS));
        Self { lane, by_size, pool: WorkPool::new(1) }
    }

    fn for_size(&self, bytes: usize) -> &Semaphore {
        &self.by_size[SIZES.partition_point(|most| *most < bytes)]
    }
}

impl History {
    pub(super) fn new(store: Arc<dyn ReadStore>, health: Health) -> Self {
        Self(Arc::new(Shared {
            events: Events::new(store.clone(), health.clone()),
            store,
            health,
            finder: Finder::default(),
            loads: Replays::new(Lane::Load),
            old_versions: Replays::new(Lane::Replay),
        }))
    }

    /// The game that has this id now. It is not loaded.
    pub(super) async fn find(&self, game_id: &str) -> Result<Option<Arc<Identity>>> {
        let Shared { store, health, finder, .. } = &*self.0;
        Ok(finder.find(&**store, health, &game_id.into()).await?.map(|(identity, _)| identity))
    }

    /// The game that has this id now, or `None` if there is none. It goes on from `known`, an earlier
    /// version that was stored, unless that game has been deleted.
    pub(super) async fn load(&self, game_id: &Arc<str>, mut known: Option<Box<LoadedGame>>) -> Result<Option<Slot>> {
        let Shared { store, health, finder, loads, .. } = &*self.0;
        loop {
            let (identity, latest) = match &known {
                Some(game) => (game.identity().clone(), game.version()),
                None => match finder.find(&**store, health, game_id).await? {
                    Some(found) => found,
                    None => return Ok(None),
                },
            };
            let slot = match self.replay(loads, Replay::new(identity.clone(), known.take(), u32::MAX), latest).await {
                Ok(game) => Ok(Slot::Loaded(game)),
                Err(Error::Corrupt { version }) => {
                    let page = self.records(Lane::Load, &identity, PAST_THE_END, ONE_RECORD).await;
                    page.map(|page| Slot::Corrupt { identity, damaged: version, latest: page.latest })
                }
                Err(error) => Err(error),
            };
            // If it was deleted meanwhile, the id may belong to another game by now. After an erasure it begins afresh.
            if !matches!(slot, Err(Error::NotFound(_) | Error::VersionMismatch { .. })) {
                return slot.map(Some);
            }
        }
    }

    /// The game as it was at an earlier `version`, for a reader.
    pub(super) async fn old_version(&self, identity: Arc<Identity>, version: u32) -> Result<Box<LoadedGame>> {
        self.replay_to(&self.0.old_versions, identity, version).await
    }

    /// Loads an earlier version for a write that is repeated, and waits for its first answer.
    pub(super) async fn version_for_retry(&self, identity: Arc<Identity>, version: u32) -> Result<Box<LoadedGame>> {
        self.replay_to(&self.0.loads, identity, version).await
    }

    async fn replay_to(&self, replays: &Replays, identity: Arc<Identity>, version: u32) -> Result<Box<LoadedGame>> {
        loop {
            match self.replay(replays, Replay::new(identity.clone(), None, version), version).await {
                Err(Error::VersionMismatch { .. }) => {}
                replayed => return replayed,
            }
        }
    }

    /// The replay is `expected` to reach about that version.
    async fn replay(&self, replays: &Replays, mut replay: Replay, expected: u32) -> Result<Box<LoadedGame>> {
        let mut bytes = USUAL_RECORD_BYTES * expected.saturating_sub(replay.next_version()) as usize;
        if bytes <= FIRST_PAGE_BYTES {
            let page = self.records(replays.lane, &replay.identity, replay.next_version(), FIRST_PAGE_BYTES).await?;
            replay.erasures.pass(&page)?;
            replay.last = replay.last.min(page.latest);
            let wanted = page.records.iter().take_while(|record| record.version <= replay.last);
            bytes = wanted.map(|record| record.weight()).sum();
            let bytes_to_come = page.records.last().map_or(0, |record| {
                record.weight().max(1).saturating_mul(replay.last.saturating_sub(record.version) as usize)
            });
            if bytes_to_come == 0 && bytes <= 2 * FIRST_PAGE_BYTES {
                return replay.advance(page.records)?.finish();
            }
            // The page is dropped: any number may wait for a permit, so they hold nothing meanwhile.
            bytes = bytes.saturating_add(bytes_to_come);
        } else {
            let last = self.records(replays.lane, &replay.identity, expected, ONE_RECORD).await?.records;
            let weight = last.first().map_or(0, |record| record.weight());
            bytes = bytes.max(weight.saturating_mul((expected - replay.next_version()) as usize));
        }
        let _permit = self.permit(replays.for_size(bytes)).await?;
        if replay.next_version() == 0 && expected >= CHECKPOINT_EVERY {
            replay = self.skip_to_checkpoint(replays, replay).await?;
        }
        while replay.next_version() <= replay.last {
            let page = self.records(replays.lane, &replay.identity, replay.next_version(), PAGE_BYTES).await?;
            replay.erasures.pass(&page)?;
            replay.last = replay.last.min(page.latest);
            replay = replays.pool.run(move || replay.advance(page.records)).await??;
        }
        replay.finish()
    }

    /// Takes a replay that has not begun as far as the game's checkpoints go.
    async fn skip_to_checkpoint(&self, replays: &Replays, mut replay: Replay) -> Result<Replay> {
        let identity = &replay.identity;
        let mut checkpoints = Vec::new();
        loop {
            let from = checkpoints.len() as u32 * CHECKPOINT_EVERY + 1;
            let wanted = Wanted { game: identity.uid, from, bytes: CHECKPOINT_PAGE_BYTES };
            let page = self.0.store.checkpoints(replays.lane, wanted, replay.last).await;
            let page = page.map_err(|error| self.0.health.report(&error))?;
            let earlier = checkpoints.len();
            checkpoints
                .extend(page.iter().zip(earlier..).map_while(|(record, nth)| Checkpoint::open(identity, record, nth)));
            if page.is_empty() || checkpoints.len() < earlier + page.len() {
                break;
            }
        }
        let Some(last) = checkpoints.last() else { return Ok(replay) };
        let mut records = [0, last.whole_version()].map(Record::missing);
        for record in &mut records {
            let page = self.records(replays.lane, identity, record.version, ONE_RECORD).await?;
            replay.erasures.pass(&page)?;
            page.records.into_iter().take(1).for_each(|read| *record = read);
        }
        replays.pool.run(move || replay.skip_to(&records, &checkpoints)).await
    }

    /// Nobody queues for a store that is down: each in front could take seconds to find that out.
    async fn permit<'a>(&self, permits: &'a Semaphore) -> Result<SemaphorePermit<'a>> {
        tokio::select! {
            biased;
            Ok(permit) = permits.acquire() => Ok(permit),
            () = self.0.health.next_failure() => Err(Error::StoreUnavailable),
        }
    }

    /// A page of a game that must still exist, as it is stored.
    async fn records(&self, lane: Lane, identity: &Identity, from: u32, bytes: usize) -> Result<Page> {
        let page =
            checked(identity, from, self.0.events.read(lane, &[(identity, from)], bytes).await?.pop().flatten())?;
        if page.deleted { Err(Error::gone(identity)) } else { Ok(page) }
    }
}

//! Loads a game: whole, from an earlier copy on, or as it was at an earlier version.
//!
//! A short game is replayed at once. A longer one waits for its class's turn, begins at its last checkpoint, and is
//! replayed on other threads.

use std::sync::Arc;

use super::events::{Events, checked};
use super::finder::Finder;
use super::replay::Replay;
use crate::host::game::{CHECKPOINT_EVERY, Checkpoint, LoadedGame, Slot};
use crate::host::{Error, Health, Result, Share};
use crate::store::{Identity, ONE_RECORD, Page, ReadStore, Record, Wanted};

/// What is replayed at once.
const FIRST_PAGE_BYTES: usize = 32 << 10;
/// For telling the size of a game that has not been read.
const USUAL_RECORD_BYTES: usize = 128;
/// What one read of a longer game takes. Other work goes on between such pages.
const PAGE_BYTES: usize = 64 << 10;
/// What one read of checkpoints takes.
const CHECKPOINT_PAGE_BYTES: usize = 512 << 10;
/// A version that no game reaches, and both stores can hold. Its page tells only the latest version.
const PAST_THE_END: u32 = i32::MAX as u32;

#[derive(Clone)]
pub(crate) struct History(Arc<Shared>);

struct Shared {
    store: Arc<dyn ReadStore>,
    events: Events,
    finder: Finder,
}

impl History {
    /// Lookups of ids are shared by all classes, and are made as `own` work.
    pub(crate) fn new(store: Arc<dyn ReadStore>, health: Health, own: Share) -> Self {
        let finder = Finder::new(store.clone(), health, own);
        Self(Arc::new(Shared { events: Events::new(store.clone()), store, finder }))
    }

    /// The game that has this id now. It is not loaded.
    pub(crate) async fn find(&self, game_id: &str) -> Result<Option<Arc<Identity>>> {
        Ok(self.0.finder.find(&game_id.into()).await?.map(|(identity, _)| identity))
    }

    /// The game that has this id now, or `None` if there is none. It goes on from `known`, an earlier
    /// version that was stored, unless that game has been deleted.
    pub(crate) async fn load(
        &self,
        share: &Share,
        game_id: &Arc<str>,
        mut known: Option<Box<LoadedGame>>,
    ) -> Result<Option<Slot>> {
        loop {
            let (identity, latest) = match &known {
                Some(game) => (game.identity().clone(), game.version()),
                None => match self.0.finder.find(game_id).await? {
                    Some(found) => found,
                    None => return Ok(None),
                },
            };
            let slot = match self.replay(share, Replay::new(identity.clone(), known.take(), u32::MAX), latest).await {
                Ok(game) => Ok(Slot::Loaded(game)),
                Err(Error::Corrupt { version }) => {
                    let page = self.records(share, &identity, PAST_THE_END, ONE_RECORD).await;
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

    /// The game as it was at an earlier `version`. It is only fit to be read.
    pub(crate) async fn old_version(
        &self,
        share: &Share,
        identity: Arc<Identity>,
        version: u32,
    ) -> Result<Box<LoadedGame>> {
        loop {
            match self.replay(share, Replay::new(identity.clone(), None, version), version).await {
                Err(Error::VersionMismatch { .. }) => {}
                replayed => return replayed,
            }
        }
    }

    /// The replay is `expected` to reach about that version.
    async fn replay(&self, share: &Share, mut replay: Replay, expected: u32) -> Result<Box<LoadedGame>> {
        if USUAL_RECORD_BYTES * expected.saturating_sub(replay.next_version()) as usize <= FIRST_PAGE_BYTES {
            let page = self.records(share, &replay.identity, replay.next_version(), FIRST_PAGE_BYTES).await?;
            replay.erasures.pass(&page)?;
            replay.last = replay.last.min(page.latest);
            let wanted = page.records.iter().take_while(|record| record.version <= replay.last);
            let is_all = page.records.last().is_none_or(|record| record.version >= replay.last);
            if is_all && wanted.map(Record::weight).sum::<usize>() <= 2 * FIRST_PAGE_BYTES {
                return replay.advance(page.records)?.finish();
            }
            // The page is dropped: any number may wait for their turn, so they hold nothing meanwhile.
        }
        let _permit = share.replay().await?;
        if replay.next_version() == 0 && expected >= CHECKPOINT_EVERY {
            replay = self.skip_to_checkpoint(share, replay).await?;
        }
        while replay.next_version() <= replay.last {
            let page = self.records(share, &replay.identity, replay.next_version(), PAGE_BYTES).await?;
            replay.erasures.pass(&page)?;
            replay.last = replay.last.min(page.latest);
            replay = share.work(move || replay.advance(page.records)).await??;
        }
        replay.finish()
    }

    /// Takes a replay that has not begun as far as the game's checkpoints go.
    async fn skip_to_checkpoint(&self, share: &Share, mut replay: Replay) -> Result<Replay> {
        let identity = &replay.identity;
        let mut checkpoints = Vec::new();
        loop {
            let from = checkpoints.len() as u32 * CHECKPOINT_EVERY + 1;
            let wanted = Wanted { game: identity.uid, from, bytes: CHECKPOINT_PAGE_BYTES };
            let page = share.read(|lane| self.0.store.checkpoints(lane, wanted, replay.last)).await?;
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
            let page = self.records(share, identity, record.version, ONE_RECORD).await?;
            replay.erasures.pass(&page)?;
            page.records.into_iter().take(1).for_each(|read| *record = read);
        }
        share.work(move || replay.skip_to(&records, &checkpoints)).await
    }

    /// A page of a game that must still exist, as it is stored.
    async fn records(&self, share: &Share, identity: &Identity, from: u32, bytes: usize) -> Result<Page> {
        let page =
            checked(identity, from, self.0.events.read(share, &[(identity, from)], bytes).await?.pop().flatten())?;
        if page.deleted { Err(Error::gone(identity)) } else { Ok(page) }
    }
}

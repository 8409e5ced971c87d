//! Reads games back from the store.

use std::sync::Arc;

use tokio::sync::{Semaphore, SemaphorePermit};

use super::cache::Slot;
use super::live::Live;
use super::sitting::Sitting;
use super::{Error, Host, Result};
use crate::store::{Damaged, Identity, ONE_RECORD, Page, Record, StoreError, Wanted};

/// Bytes of one game that are read at once. Other work goes on between such pages.
pub(super) const READ_BYTES: usize = 64 << 10;
/// A version that no game reaches, and both stores can hold. Its page tells only the latest version.
const PAST_THE_END: u32 = i32::MAX as u32;

impl Host {
    /// Nobody queues for a store that is down: each in front could take seconds to find that out.
    async fn turn<'a>(&self, places: &'a Semaphore) -> Result<SemaphorePermit<'a>> {
        let mut health = self.health();
        tokio::select! {
            biased;
            Ok(turn) = places.acquire() => Ok(turn),
            _ = health.wait_for(|healthy| !healthy) => Err(Error::StoreUnavailable),
        }
    }

    /// The game that has this id now, or `None` if there is none.
    pub(super) async fn load(&self, game_id: &str) -> Result<Option<Slot>> {
        let _turn = self.turn(&self.loads).await?;
        loop {
            let Some(game) = self.store.find(game_id).await?.map(Arc::new) else { return Ok(None) };
            let slot = match self.rebuild(&game, u32::MAX).await {
                Err(Error::Corrupt { version }) => {
                    let page = self.records(&game, PAST_THE_END, ONE_RECORD).await;
                    page.map(|page| Slot::Corrupt { game, damaged: version, latest: page.latest })
                }
                rebuilt => rebuilt.map(Slot::Live),
            };
            // If it was deleted meanwhile, the id may belong to another game by now.
            if !matches!(slot, Err(Error::NotFound(_))) {
                return slot.map(Some);
            }
        }
    }

    /// The game as it was at an earlier `version`.
    pub(super) async fn recall(&self, game: &Arc<Identity>, version: u32) -> Result<Box<Live>> {
        let _turn = self.turn(&self.recalls).await?;
        self.rebuild(game, version).await
    }

    /// Replays the game up to `version`, or as far as it goes.
    async fn rebuild(&self, game: &Arc<Identity>, version: u32) -> Result<Box<Live>> {
        let corrupt = |damage| Error::corrupt(game, damage);
        let mut page = self.records(game, 0, READ_BYTES).await?;
        if page.records.len() == 1 {
            page.records.append(&mut self.records(game, 1, ONE_RECORD).await?.records);
        }
        let [header, created, rest @ ..] = page.records.as_slice() else { return Err(corrupt(Damaged(1))) };
        let replay = |live, records: &[Record]| {
            records.iter().take_while(|record| record.version <= version).try_fold(live, Live::replay).map_err(corrupt)
        };
        let mut live = replay(Live::restore(game.clone(), header, created).map_err(corrupt)?, rest)?;
        while live.version() < version.min(page.latest) {
            let next = self.records(game, live.version() + 1, READ_BYTES).await?;
            page.latest = page.latest.min(next.latest);
            live = replay(live, &next.records)?;
        }
        Ok(live)
    }

    /// A page of a game's records. It may be the `deleted` event.
    pub(super) async fn page(&self, game: &Identity, from: u32, bytes: usize) -> Result<Page> {
        let page = self.store.read(vec![Wanted { game: game.uid, from, bytes }]).await?.pop().flatten();
        let page = page.ok_or_else(|| Error::gone(game))?;
        let missing =
            !page.deleted && from <= page.latest && page.records.first().is_none_or(|first| first.version != from);
        if missing { Err(Error::corrupt(game, Damaged(from))) } else { Ok(page) }
    }

    /// The same, for a game that must still exist.
    pub(super) async fn records(&self, game: &Identity, from: u32, bytes: usize) -> Result<Page> {
        Some(self.page(game, from, bytes).await?).filter(|page| !page.deleted).ok_or_else(|| Error::gone(game))
    }

    /// Catches cached games up with what other nodes have stored. One that is far behind is dropped.
    pub(super) async fn refresh(&self, sittings: &mut [Sitting]) -> Result<(), StoreError> {
        let want = |slot: &Slot| Wanted { game: slot.identity().uid, from: slot.version() + 1, bytes: READ_BYTES };
        let wanted: Vec<Wanted> = sittings.iter().filter_map(|sitting| sitting.slot.as_ref().map(want)).collect();
        if wanted.is_empty() {
            return Ok(());
        }
        let pages = self.store.refresh(wanted).await?;
        for (sitting, page) in sittings.iter_mut().filter(|sitting| sitting.slot.is_some()).zip(pages) {
            sitting.slot = sitting.slot.take().zip(page).and_then(|(slot, page)| caught_up(slot, &page));
        }
        Ok(())
    }
}

fn caught_up(slot: Slot, page: &Page) -> Option<Slot> {
    let slot = match slot {
        _ if page.deleted => return None,
        Slot::Live(live) => Slot::Live(page.records.iter().try_fold(live, Live::replay).ok()?),
        corrupt => corrupt,
    };
    (slot.version() == page.latest).then_some(slot)
}

//! Reads events for showing them. A compact record is made whole, which takes one more read, for its bases.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashSet;

use super::feed_page::ShownPage;
use crate::host::game::{Inflater, rename_record};
use crate::host::{Error, Result, Share};
use crate::store::{
    Damaged, FeedQuery, Filter, Identity, Listed, ONE_RECORD, Page, Place, ReadStore, Record, Uid, Wanted,
};

#[derive(Clone)]
pub(crate) struct Events {
    store: Arc<dyn ReadStore>,
}

impl Events {
    pub(crate) fn new(store: Arc<dyn ReadStore>) -> Self {
        Self { store }
    }

    /// A page of a game's events. It may be the `deleted` event.
    pub(crate) async fn page(&self, share: &Share, identity: &Arc<Identity>, from: u32, bytes: usize) -> Result<Page> {
        checked(identity, from, self.pages(share, &[(identity.clone(), from)], bytes).await?.pop().flatten())
    }

    /// A page of each game from its version on; `None` for a game that has left no trace.
    pub(crate) async fn pages(
        &self,
        share: &Share,
        games: &[(Arc<Identity>, u32)],
        bytes: usize,
    ) -> Result<Vec<Option<Page>>> {
        loop {
            let wanted = Vec::from_iter(games.iter().map(|(identity, from)| (&**identity, *from)));
            let mut pages = self.read(share, &wanted, bytes).await?;
            let records = games.iter().zip(&mut pages).flat_map(|((identity, _), page)| {
                let live = page.iter_mut().filter(|page| !page.deleted);
                live.flat_map(|page| &mut page.records).map(|record| (&**identity, record))
            });
            // A game that was deleted between the two reads has another page by now.
            if self.make_whole(share, Vec::from_iter(records)).await?.is_empty() {
                return Ok(pages);
            }
        }
    }

    /// The records of these versions, for writes that may be repeats. There are none if the game has been deleted.
    pub(crate) async fn earlier_records(
        &self,
        share: &Share,
        identity: &Arc<Identity>,
        versions: &[u32],
    ) -> Result<Vec<Record>> {
        let wanted: Vec<_> = versions.iter().map(|version| (identity.clone(), *version)).collect();
        let pages = self.pages(share, &wanted, ONE_RECORD).await?;
        Ok(pages.into_iter().zip(versions).filter_map(|(page, version)| only_record(page, *version)).collect())
    }

    pub(crate) async fn feed(&self, share: &Share, query: FeedQuery) -> Result<ShownPage> {
        let results_only = query.results_only;
        let store = self.store.clone();
        let mut page = share.read_for_stream(async move |lane| store.feed(lane, query).await).await?;
        for (_, identity, record) in &mut page.entries {
            if let Some(renaming) = page.renamings.get(&identity.uid) {
                rename_record(identity, record, renaming);
            }
        }
        let records = page.entries.iter_mut().map(|(_, identity, record)| (&**identity, record));
        let deleted = self.make_whole(share, Vec::from_iter(records)).await?;
        page.entries.retain(|(_, identity, _)| !deleted.contains(&identity.uid));
        Ok(ShownPage::new(page, results_only))
    }

    /// As [`ReadStore::list`]. A game that is deleted meanwhile has `None`, so that a page token can still pass it.
    pub(crate) async fn list(
        &self,
        share: &Share,
        filter: Filter,
        below: Place,
        limit: usize,
    ) -> Result<(Vec<(Place, Option<Listed>)>, bool)> {
        let (mut listed, more) = share.read(|_| self.store.list(filter, below, limit)).await?;
        let records = listed.iter_mut().map(|entry| (&entry.game, &mut entry.latest));
        let deleted = self.make_whole(share, Vec::from_iter(records)).await?;
        let entry = |entry: Listed| (entry.place, Some(entry).filter(|entry| !deleted.contains(&entry.game.uid)));
        Ok((listed.into_iter().map(entry).collect(), more))
    }

    /// Returns the games that have been deleted since their records were read. Those cannot be made whole.
    async fn make_whole(&self, share: &Share, records: Vec<(&Identity, &mut Record)>) -> Result<HashSet<Uid>> {
        // By game and version, which is the order that the inflater needs.
        let mut bases: BTreeMap<(Uid, u32), (&Identity, Option<Record>)> = BTreeMap::new();
        for (identity, record) in &records {
            bases.extend(record.bases().map(|version| ((identity.uid, version), (*identity, None))));
        }
        for (identity, record) in &records {
            if let Some((_, base)) = bases.get_mut(&(identity.uid, record.version)) {
                *base = Some(Record::clone(record));
            }
        }
        let unread: Vec<_> = bases.iter_mut().filter(|(_, (_, base))| base.is_none()).collect();
        let mut deleted = HashSet::default();
        if !unread.is_empty() {
            let wanted = Vec::from_iter(unread.iter().map(|((_, from), (identity, _))| (*identity, *from)));
            for ((&(uid, version), (_, base)), page) in
                unread.into_iter().zip(self.read(share, &wanted, ONE_RECORD).await?)
            {
                *base = only_record(page, version);
                deleted.extend(base.is_none().then_some(uid));
            }
        }
        let mut inflater = Inflater::default();
        for (identity, base) in bases.values() {
            base.iter().for_each(|base| inflater.add_base(identity, base));
        }
        records.into_iter().for_each(|(identity, record)| inflater.make_whole(identity, record));
        Ok(deleted)
    }

    /// A page of each game from its version on, with compact records left as they are. No erased player is in it.
    pub(super) async fn read(
        &self,
        share: &Share,
        games: &[(&Identity, u32)],
        bytes: usize,
    ) -> Result<Vec<Option<Page>>> {
        let wanted = games.iter().map(|(identity, from)| Wanted { game: identity.uid, from: *from, bytes }).collect();
        let store = self.store.clone();
        let mut pages = share.read_for_stream(async move |lane| store.read(lane, wanted).await).await?;
        for ((identity, _), page) in games.iter().zip(&mut pages) {
            if let Some(Page { records, renaming: Some(renaming), .. }) = page {
                records.iter_mut().for_each(|record| _ = rename_record(identity, record, renaming));
            }
        }
        Ok(pages)
    }
}

/// `None` if the game has been deleted.
fn only_record(page: Option<Page>, version: u32) -> Option<Record> {
    let first = page.filter(|page| !page.deleted)?.records.into_iter().find(|record| record.version == version);
    Some(first.unwrap_or(Record::missing(version)))
}

/// A page that was read from the version `from` on, unless its game is gone or lacks that version.
pub(super) fn checked(identity: &Identity, from: u32, page: Option<Page>) -> Result<Page> {
    let page = page.ok_or_else(|| Error::gone(identity))?;
    let is_missing =
        !page.deleted && from <= page.latest && page.records.first().is_none_or(|first| first.version != from);
    if is_missing { Err(Error::corrupt(identity, Damaged(from))) } else { Ok(page) }
}

/// Notices that a player has been erased from a game between two of its pages, which then do not fit together.
#[derive(Clone, Copy, Default)]
pub(crate) struct ErasureCheck {
    /// A version that the game had reached when the first was read.
    pub(super) as_of: Option<u32>,
}

impl ErasureCheck {
    pub(crate) fn pass(&mut self, page: &Page) -> Result<()> {
        if page.erased > *self.as_of.get_or_insert(page.latest) {
            Err(Error::VersionMismatch { current: page.latest })
        } else {
            Ok(())
        }
    }
}

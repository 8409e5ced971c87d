//! Copies one store into another, record for record. Checkpoints are left behind: loading makes them again.

use std::sync::Arc;

use foldhash::HashSet;
use xxhash_rust::xxh3::Xxh3;

use super::{
    Action, Decoder, Entry, GameResult, Identity, Lane, ONE_RECORD, Page, QueueClaim, Record, Result, Store,
    StoreError, Uid, Wanted, Write,
};

const GAMES_AT_ONCE: usize = 256;
const RESULTS_AT_ONCE: usize = 2048;
const BYTES_OF_A_GAME: usize = 32 << 10;

impl Decoder {
    fn renamed(self, game: &Identity, Page { mut records, renaming, .. }: Page) -> Vec<Record> {
        if let Some(renaming) = &renaming {
            records.iter_mut().for_each(|record| _ = (self.rename)(game, record, renaming));
        }
        records
    }
}

/// What a copy of a damaged store could not save.
#[derive(Debug, Default)]
pub(crate) struct Losses {
    /// The ids of the games that are left out.
    pub(crate) games: Vec<Arc<str>>,
    pub(crate) results: Vec<LostResult>,
    /// Some of the last moves are lost, and it is not known whose. These games may have gone back.
    pub(crate) games_in_doubt: Option<Vec<String>>,
    /// More games are lost than `games` can name.
    pub(crate) unnamed_games: bool,
    pub(crate) unnamed_results: bool,
    pub(crate) salt: bool,
}

#[derive(Debug)]
pub(crate) struct LostResult {
    pub(crate) game: Uid,
    /// `None` if the game has been deleted or lost.
    pub(crate) game_id: Option<String>,
    pub(crate) group: String,
    pub(crate) player: String,
}

/// What a walk through a store has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) games: u64,
    pub(crate) events: u64,
    pub(crate) results: u64,
    /// The sum of a hash of each of them, so that it does not depend on how they were paged.
    digest: u64,
}

impl Tally {
    fn add(&mut self, parts: &[&[u8]]) {
        let mut hash = Xxh3::new();
        parts.iter().for_each(|part| hash.update(part));
        self.digest = self.digest.wrapping_add(hash.digest());
    }

    fn add_game(&mut self, Entry { game, feed_from, .. }: &Entry) {
        self.games += 1;
        self.add(&[&self.games.to_le_bytes(), format!("{game:?} {feed_from}").as_bytes()]);
    }

    fn add_record(&mut self, game: Uid, record: &Record) {
        self.events += u64::from(record.version > 0);
        self.add(&[&game.0, &record.version.to_le_bytes(), &record.data]);
    }

    fn add_result(&mut self, result: &GameResult) {
        self.results += 1;
        self.add(&[format!("{result:?}").as_bytes()]);
    }
}

/// Makes sure that `to` is empty. From now until [`copy`] has succeeded, it refuses to be opened.
pub(crate) async fn begin_copy(to: &dyn Store) -> Result<()> {
    if !to.inventory(0, 1).await?.is_empty() || !to.results(Default::default(), 1).await?.is_empty() {
        return Err(StoreError("the target already holds games or results; copy into a new store".into()));
    }
    to.set_copying(true).await
}

/// The games that lack a record, or have one that fails its checksum.
pub(crate) async fn damaged_games(store: &dyn Store) -> Result<Vec<Arc<Identity>>> {
    let mut damaged = Vec::new();
    let mut arrival = 0;
    while let entries = store.inventory(arrival, GAMES_AT_ONCE).await?
        && let Some(last) = entries.last()
    {
        arrival = last.arrival;
        let mut unread: Vec<(&Entry, u32)> = entries.iter().map(|entry| (entry, 0)).collect();
        while !unread.is_empty() {
            let pages = next_pages(store, &unread).await?;
            for ((entry, next), page) in std::mem::take(&mut unread).into_iter().zip(pages) {
                let page = page.filter(|page| !page.deleted).ok_or_else(just_deleted)?;
                let is_sound =
                    |(record, version): (&Record, u32)| record.version == version && record.open(&entry.game).is_ok();
                let after = next + page.records.len() as u32;
                if page.records.is_empty() || !page.records.iter().zip(next..).all(is_sound) {
                    damaged.push(entry.game.clone());
                } else if after <= page.latest {
                    unread.push((entry, after));
                }
            }
        }
    }
    Ok(damaged)
}

/// Copies `from` into `to`, which has been through [`begin_copy`]. Then it reads both again and compares them.
pub(crate) async fn copy(
    from: &dyn Store,
    to: &dyn Store,
    left_out: &HashSet<Uid>,
    decoder: Decoder,
    mut progress: impl FnMut(&str, Tally),
) -> Result<Tally> {
    to.adopt(from.info().salt.clone(), Vec::new()).await?;
    let copied = walk(from, Some(to), left_out, decoder, |tally| progress("copying", tally)).await?;
    copy_searches(from, to).await?;
    copy_erasures(from, to).await?;
    if walk(to, None, left_out, decoder, |tally| progress("checking the target", tally)).await? != copied {
        return Err(StoreError("the target differs from what was copied into it; do not use it".into()));
    }
    if walk(from, None, left_out, decoder, |tally| progress("checking the source", tally)).await? != copied {
        return Err(StoreError("the source has changed meanwhile; stop its servers, and copy into a new store".into()));
    }
    to.set_copying(false).await?;
    Ok(copied)
}

/// Reads all of `from`, and writes it to `to` if there is one.
async fn walk(
    from: &dyn Store,
    to: Option<&dyn Store>,
    left_out: &HashSet<Uid>,
    decoder: Decoder,
    mut progress: impl FnMut(Tally),
) -> Result<Tally> {
    let mut tally = Tally::default();
    let mut arrival = 0;
    while let entries = from.inventory(arrival, GAMES_AT_ONCE).await?
        && let Some(last) = entries.last()
    {
        arrival = last.arrival;
        let kept = entries.iter().filter(|entry| !left_out.contains(&entry.game.uid));
        let mut unfinished: Vec<(&Entry, u32)> = kept.map(|entry| (entry, 0)).collect();
        unfinished.iter().for_each(|(entry, _)| tally.add_game(entry));
        while !unfinished.is_empty() {
            let writes = next_writes(from, decoder, &mut unfinished).await?;
            writes
                .iter()
                .for_each(|write| write.records.iter().for_each(|record| tally.add_record(write.game.uid, record)));
            if let Some(to) = to {
                commit(from, to, decoder, writes, &entries).await?;
            }
            progress(tally);
        }
    }
    let mut after = Default::default();
    while let results = from.results(after, RESULTS_AT_ONCE).await?
        && let Some(last) = results.last()
    {
        after = (last.game, last.player.clone());
        results.iter().for_each(|result| tally.add_result(result));
        if let Some(to) = to {
            to.adopt(from.info().salt.clone(), results).await?;
        }
        progress(tally);
    }
    Ok(tally)
}

async fn copy_searches(from: &dyn Store, to: &dyn Store) -> Result<()> {
    let mut after = Default::default();
    while let searches = from.searches(after, RESULTS_AT_ONCE).await?
        && let Some(last) = searches.last()
    {
        after = last.key;
        to.note_searches(searches).await?;
    }
    Ok(())
}

async fn copy_erasures(from: &dyn Store, to: &dyn Store) -> Result<()> {
    let mut next = Some(Default::default());
    while let Some(first) = next {
        let mut erasures = from.erasures(Lane::Bulk, first, RESULTS_AT_ONCE + 1).await?;
        next = erasures.get(RESULTS_AT_ONCE).map(|erasure| erasure.player);
        erasures.truncate(RESULTS_AT_ONCE);
        to.note_erasures(erasures).await?;
    }
    Ok(())
}

async fn commit(
    from: &dyn Store,
    to: &dyn Store,
    decoder: Decoder,
    mut writes: Vec<Write>,
    entries: &[Entry],
) -> Result<()> {
    let bases_of = |write: &Write| {
        let game = write.game.uid;
        write.records.last().map(Record::bases).into_iter().flatten().map(move |from| Wanted {
            game,
            from,
            bytes: ONE_RECORD,
        })
    };
    let mut pages = from.read(Lane::Bulk, writes.iter().flat_map(bases_of).collect()).await?.into_iter();
    for write in &mut writes {
        let of_write = pages.by_ref().take(bases_of(write).count()).flatten();
        let bases: Vec<Record> = of_write.flat_map(|page| decoder.renamed(&write.game, page)).collect();
        (decoder.describe)(write, &bases);
        // Not every record says who plays.
        if let Some((summary, entry)) =
            write.summary.as_mut().zip(entries.iter().find(|entry| entry.game.uid == write.game.uid))
        {
            summary.players = entry.players.clone();
        }
        // Games come in the order of their arrival, so each follows the one before.
        write.queue_claim = write.game.queue.filter(|_| write.first_version() == 0).map(|_| QueueClaim::default());
        // No node has a timer for it.
        write.claim_at = write.summary.as_ref().and_then(|summary| summary.deadline);
    }
    let writes = Arc::new(writes);
    let receipt = to.commit(writes.clone()).await?;
    if writes.iter().all(|write| receipt.stored(write)) {
        Ok(())
    } else {
        Err(StoreError("something else is writing to the target".into()))
    }
}

/// A page of each game from its next version.
async fn next_pages(store: &dyn Store, games: &[(&Entry, u32)]) -> Result<Vec<Option<Page>>> {
    let bytes = BYTES_OF_A_GAME * (GAMES_AT_ONCE / games.len()).min(32);
    let wanted = games.iter().map(|(entry, next)| Wanted { game: entry.game.uid, from: *next, bytes });
    store.read(Lane::Bulk, wanted.collect()).await
}

fn just_deleted() -> StoreError {
    StoreError("a game has just been deleted; stop the store's servers first".into())
}

/// Reads a page of each game from its next version, and leaves the games that have more.
async fn next_writes(from: &dyn Store, decoder: Decoder, unfinished: &mut Vec<(&Entry, u32)>) -> Result<Vec<Write>> {
    let pages = next_pages(from, unfinished).await?;
    let mut writes = Vec::new();
    for ((entry, next), page) in std::mem::take(unfinished).into_iter().zip(pages) {
        let page = page.filter(|page| !page.deleted).ok_or_else(just_deleted)?;
        if page.records.is_empty() || page.records.iter().any(|record| record.data.is_empty()) {
            let id = &entry.game.id;
            return Err(StoreError(format!("the game {id:?} has lost records; --skip-damaged saves the other games")));
        }
        let after = next + page.records.len() as u32;
        if after <= page.latest {
            unfinished.push((entry, after));
        }
        let action = if next == 0 { Action::Publish { feed_from: entry.feed_from } } else { Action::Append };
        writes.push(Write::new(entry.game.clone(), action, decoder.renamed(&entry.game, page)));
    }
    Ok(writes)
}

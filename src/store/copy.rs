//! Copies one store into another, record for record. Checkpoints are left behind: loading makes them again.

use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3;

use super::{
    Action, Entry, GameResult, Lane, ONE_RECORD, Record, Result, Store, StoreError, Summarize, Uid, Wanted, Write,
};

const GAMES_AT_ONCE: usize = 256;
const RESULTS_AT_ONCE: usize = 2048;
const BYTES_OF_A_GAME: usize = 32 << 10;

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

/// Copies `from` into the empty `to`, then reads both again and compares them.
pub(crate) async fn copy(
    from: &dyn Store,
    to: &dyn Store,
    summarize: Summarize,
    mut progress: impl FnMut(&str, Tally),
) -> Result<Tally> {
    if !to.inventory(0, 1).await?.is_empty() || !to.results(Default::default(), 1).await?.is_empty() {
        return Err(StoreError("the target already holds games or results; copy into a new store".into()));
    }
    to.adopt(from.info().salt.clone(), Vec::new()).await?;
    let copied = walk(from, Some((to, summarize)), |tally| progress("copying", tally)).await?;
    if walk(to, None, |tally| progress("checking the target", tally)).await? != copied {
        return Err(StoreError("the target differs from what was copied into it; do not use it".into()));
    }
    if walk(from, None, |tally| progress("checking the source", tally)).await? != copied {
        return Err(StoreError("the source has changed meanwhile; stop its servers, and copy into a new store".into()));
    }
    Ok(copied)
}

/// Reads all of `from`, and writes it to `to` if there is one.
async fn walk(from: &dyn Store, to: Option<(&dyn Store, Summarize)>, mut progress: impl FnMut(Tally)) -> Result<Tally> {
    let (mut tally, mut arrival) = (Tally::default(), 0);
    while let entries = from.inventory(arrival, GAMES_AT_ONCE).await?
        && let Some(last) = entries.last()
    {
        arrival = last.arrival;
        entries.iter().for_each(|entry| tally.add_game(entry));
        let mut unfinished: Vec<(&Entry, u32)> = entries.iter().map(|entry| (entry, 0)).collect();
        while !unfinished.is_empty() {
            let writes = next_writes(from, &mut unfinished).await?;
            writes
                .iter()
                .for_each(|write| write.records.iter().for_each(|record| tally.add_record(write.game.uid, record)));
            if let Some((to, summarize)) = to {
                commit(from, to, summarize, writes).await?;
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
        if let Some((to, _)) = to {
            to.adopt(from.info().salt.clone(), results).await?;
        }
        progress(tally);
    }
    Ok(tally)
}

async fn commit(from: &dyn Store, to: &dyn Store, summarize: Summarize, mut writes: Vec<Write>) -> Result<()> {
    let bases_of = |write: &Write| {
        let game = write.game.uid;
        write.records.last().map(Record::bases).into_iter().flatten().map(move |from| Wanted {
            game,
            from,
            bytes: ONE_RECORD,
        })
    };
    let mut pages = from.read(Lane::CatchUp, writes.iter().flat_map(bases_of).collect()).await?.into_iter();
    for write in &mut writes {
        let bases: Vec<Record> =
            pages.by_ref().take(bases_of(write).count()).flatten().flat_map(|page| page.records).collect();
        write.summary = write.records.last().and_then(|latest| summarize(&write.game, &bases, latest.clone()));
        // No node has a timer for it.
        write.claim_at = write.summary.as_ref().and_then(|summary| summary.deadline);
    }
    if to.commit(Arc::new(writes)).await?.conflicts.is_empty() {
        Ok(())
    } else {
        Err(StoreError("something else is writing to the target".into()))
    }
}

/// Reads a page of each game from its next version, and leaves the games that have more.
async fn next_writes(from: &dyn Store, unfinished: &mut Vec<(&Entry, u32)>) -> Result<Vec<Write>> {
    let bytes = BYTES_OF_A_GAME * (GAMES_AT_ONCE / unfinished.len()).min(32);
    let wanted = unfinished.iter().map(|(entry, next)| Wanted { game: entry.game.uid, from: *next, bytes });
    let pages = from.read(Lane::CatchUp, wanted.collect()).await?;
    let mut writes = Vec::new();
    for ((entry, next), page) in std::mem::take(unfinished).into_iter().zip(pages) {
        let page = page.filter(|page| !page.deleted && !page.records.is_empty());
        let page =
            page.ok_or_else(|| StoreError("a game has just been deleted; stop the store's servers first".into()))?;
        let after = next + page.records.len() as u32;
        if after <= page.latest {
            unfinished.push((entry, after));
        }
        let action = if next == 0 { Action::Publish { feed_from: entry.feed_from } } else { Action::Append };
        writes.push(Write::new(entry.game.clone(), action, page.records));
    }
    Ok(writes)
}

//! ErasePlayer. Every step leaves a note of what remains, so a call that is repeated goes on where another stopped.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use super::tokens::player_hash;
use crate::engine::invalid::Checks;
use crate::host::game::{draw_alias, rename_record, shows_still_in};
use crate::host::history::Events;
use crate::host::writer::Writer;
use crate::host::{Call, Error, Result};
use crate::proto::{self as pb, Phase};
use crate::store::{
    Erasure, Filter, Identity, ONE_RECORD, Page, Place, Renaming, Rewrite, Store, TombstoneRewrite, Trace, Wanted,
    clock,
};

const GAMES_AT_ONCE: usize = 16;
/// What one transaction rewrites, so that no commit waits long.
const REWRITE_BYTES: usize = 64 << 10;
/// How long a call waits for what others hold or have yet to do, and how often it looks.
const PATIENCE: Duration = Duration::from_secs(4);
const PAUSE: Duration = Duration::from_millis(5);

pub(crate) struct Eraser {
    store: Arc<dyn Store>,
    writer: Writer,
    events: Events,
}

/// A live game whose stored records are being rewritten.
struct Rewriting {
    game: Arc<Identity>,
    renaming: Renaming,
    /// The first version that is left.
    next: u32,
}

/// Gives up on work that makes no progress.
struct StallTimer(Instant);

impl StallTimer {
    fn new() -> Self {
        Self(Instant::now())
    }

    async fn wait_or_fail(&mut self, has_progressed: bool, error: Error) -> Result<()> {
        if has_progressed {
            *self = Self::new();
        } else if self.0.elapsed() < PATIENCE {
            sleep(PAUSE).await;
        } else {
            return Err(error);
        }
        Ok(())
    }
}

impl Eraser {
    pub(in crate::host) fn new(store: Arc<dyn Store>, writer: Writer, events: Events) -> Self {
        Self { store, writer, events }
    }

    pub(crate) async fn erase(&self, call: &Call, request: pb::ErasePlayerRequest) -> Result<pb::ErasePlayerResponse> {
        let mut checks = Checks::default();
        checks.name("player_id", &request.player_id);
        checks.finish()?;
        let player: Arc<str> = request.player_id.into();
        self.check_not_in_game(call, &player).await?;
        // From here on no older token can seat them, so the games that name them can only become fewer.
        let erasure = Erasure {
            player: player_hash(&self.store.info().salt, &player)?,
            stamp: rand::random::<i64>() | 1,
            time: clock(),
        };
        call.share().read(|_| self.store.note_erasures(vec![erasure])).await?;
        let mut game_count = 0;
        // A game that still names the player can still give them a result, so the results go last.
        loop {
            game_count += self.erase_from_games(call, &player).await?;
            if !call.share().read(|_| self.store.drop_results((*player).into())).await? {
                // An earlier call may have done the work, and failed to make it durable.
                call.share().read(|_| self.store.commit(Arc::default())).await?;
                return Ok(pb::ErasePlayerResponse { game_count });
            }
        }
    }

    async fn check_not_in_game(&self, call: &Call, player: &str) -> Result<()> {
        for phase in [Phase::Lobby, Phase::Playing, Phase::Paused] {
            let filter = Filter { player: player.into(), phase, ..Filter::default() };
            let mut below = Some(Place::TOP);
            while let Some(place) = below {
                let (listed, more) = self.events.list(call.share(), filter.clone(), place, GAMES_AT_ONCE).await?;
                let mut games = listed.iter().filter_map(|(_, entry)| entry.as_ref());
                if let Some(entry) = games.find(|entry| shows_still_in(&entry.game, &entry.latest, player)) {
                    return Err(Error::PlayerInGame(entry.game.id.clone()));
                }
                below = listed.last().map(|(place, _)| *place).filter(|_| more);
            }
        }
        Ok(())
    }

    /// Returns how many games it gave an `erased` event.
    async fn erase_from_games(&self, call: &Call, player: &Arc<str>) -> Result<i32> {
        let mut game_count = 0;
        let mut patience = StallTimer::new();
        // One for each deleted game, however often it is tried, so that a test server draws the same every time.
        let mut aliases = HashMap::new();
        while let traces = call.share().read(|_| self.store.traces((**player).into(), GAMES_AT_ONCE)).await?
            && !traces.is_empty()
        {
            let mut unmarked = Vec::new();
            let mut rewriting = Vec::new();
            let mut has_progressed = false;
            for trace in traces {
                match trace.renaming {
                    _ if !trace.is_live => {
                        let alias = aliases.entry(trace.game.uid).or_insert_with(|| draw_alias(call.world()));
                        has_progressed |= self.erase_from_tombstone(call, &trace.game, player, alias).await?;
                    }
                    Some(renaming) => rewriting.push(Rewriting { game: trace.game, renaming, next: 0 }),
                    None => unmarked.push(self.add_event(call, trace, player)),
                }
            }
            for is_added in join_all(unmarked).await {
                if is_added? {
                    game_count += 1;
                    has_progressed = true;
                }
            }
            has_progressed |= !rewriting.is_empty();
            self.rewrite(call, rewriting).await?;
            patience.wait_or_fail(has_progressed, Error::GameBusy).await?;
        }
        Ok(game_count)
    }

    /// Returns false if the game has to be looked at again.
    async fn add_event(&self, call: &Call, trace: Trace, player: &Arc<str>) -> Result<bool> {
        let game_id = trace.game.id.clone();
        match self.writer.erase(call, trace, player.clone()).await {
            Err(Error::NotFound(_)) => Ok(false),
            Err(Error::Corrupt { .. }) => Err(Error::CorruptGame(game_id)),
            added => added,
        }
    }

    /// Makes the stored records what readers already get.
    async fn rewrite(&self, call: &Call, mut games: Vec<Rewriting>) -> Result<()> {
        let mut patience = StallTimer::new();
        while !games.is_empty() {
            let bytes = REWRITE_BYTES / games.len();
            let wanted = games.iter().map(|left| Wanted { game: left.game.uid, from: left.next, bytes }).collect();
            let pages = call.share().read(|lane| self.store.read(lane, wanted)).await?;
            let mut steps = Vec::new();
            let mut rewrites = Vec::new();
            for (left, page) in games.into_iter().zip(pages) {
                // Otherwise another call has finished the work, or the game has been deleted.
                if let Some(page) = page.filter(|page| !page.deleted && page.renaming.as_ref() == Some(&left.renaming))
                {
                    let (rewrite, next) = left.rewrite_of(page);
                    let is_needed = rewrite.is_last || !rewrite.records.is_empty();
                    rewrites.extend(is_needed.then_some(rewrite));
                    steps.push((left, next, is_needed));
                }
            }
            let stored = if rewrites.is_empty() {
                Vec::new()
            } else {
                call.share().read(|_| self.store.rewrite(rewrites)).await?
            };
            let mut has_progressed = steps.is_empty();
            games = Vec::new();
            for (mut left, next, is_needed) in steps {
                if !is_needed || stored.contains(&left.game.uid) {
                    left.next = next;
                    has_progressed = true;
                }
                games.extend((left.next < left.renaming.version).then_some(left));
            }
            patience.wait_or_fail(has_progressed, Error::GameBusy).await?;
        }
        Ok(())
    }

    /// Of a deleted game only its `deleted` event stays, once the rest is tidied away. Returns true on any progress.
    async fn erase_from_tombstone(&self, call: &Call, game: &Identity, player: &str, alias: &str) -> Result<bool> {
        let wanted = vec![Wanted { game: game.uid, from: 0, bytes: ONE_RECORD }];
        let page = call.share().read(|lane| self.store.read(lane, wanted)).await?.pop().flatten();
        let renaming = Renaming { player: player.into(), alias: alias.into(), version: u32::MAX };
        let mut rewrite = TombstoneRewrite { game: game.uid, player: player.into(), old: Vec::new(), new: Vec::new() };
        if let Some(mut record) = page.and_then(|mut page| page.records.pop()) {
            rewrite.old.clone_from(&record.data);
            rename_record(game, &mut record, &renaming);
            rewrite.new = record.data;
        }
        Ok(call.share().read(|_| self.store.rewrite_tombstone(rewrite)).await?
            || call.share().read(|_| self.store.tidy(clock())).await?)
    }
}

impl Rewriting {
    /// Also returns the first version that is left after it.
    fn rewrite_of(&self, page: Page) -> (Rewrite, u32) {
        let version = self.renaming.version;
        let next = page.records.last().map_or(version, |last| last.version + 1);
        let mut records = page.records;
        records.retain_mut(|record| rename_record(&self.game, record, &self.renaming));
        (Rewrite { game: self.game.uid, version, records, is_last: next >= version }, next)
    }
}

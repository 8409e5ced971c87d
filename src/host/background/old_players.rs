//! Indexes what release 1 did not: who left each lobby, who was in each deleted game, and the names in results.
//!
//! It reads the start of every older game once, behind the calls. Only ErasePlayer waits for it.

use std::sync::Arc;

use crate::host::history::Events;
use crate::host::{Health, Result};
use crate::proto as pb;
use crate::store::{Identity, Kind, Lane, ONE_RECORD, OldPlayers, Page, Store, clock};

const GAMES_AT_ONCE: usize = 64;
const LOBBY_BYTES: usize = 2 << 10;

pub(crate) async fn index(store: &dyn Store, health: &Health, events: &Events) -> Result<()> {
    let reported = |error| health.report(&error);
    if store.old_games(1).await.map_err(reported)?.is_empty() {
        return Ok(());
    }
    // No index leads to the records of games that were deleted or never published, so they go first.
    while store.tidy(clock()).await.map_err(reported)? {}
    while index_some(store, health, events).await? {}
    Ok(())
}

/// Returns true if there were games left.
async fn index_some(store: &dyn Store, health: &Health, events: &Events) -> Result<bool> {
    let games = store.old_games(GAMES_AT_ONCE).await.map_err(|error| health.report(&error))?;
    let Some(&(from_arrival, _)) = games.last() else { return Ok(false) };
    let mut players = OldPlayers { from_arrival, ..OldPlayers::default() };
    // The `created` event may be large, and the next one names the same players.
    let mut unread: Vec<(Arc<Identity>, u32)> = games.into_iter().map(|(_, game)| (game, 2)).collect();
    let mut bytes = ONE_RECORD;
    while !unread.is_empty() {
        let pages = events.pages(Lane::Upkeep, &unread, bytes).await?;
        let read = unread.into_iter().zip(pages);
        unread =
            read.filter_map(|((game, _), page)| note(&mut players, &game, page?).map(|next| (game, next))).collect();
        bytes = LOBBY_BYTES;
    }
    store.index_old_players(players).await.map_err(|error| health.report(&error))?;
    Ok(true)
}

/// Returns the next version to read, if the game is still in its lobby at the page's end.
fn note(players: &mut OldPlayers, game: &Identity, page: Page) -> Option<u32> {
    if let (true, Kind::Snake { player }) = (page.deleted, &game.kind) {
        players.former.push((game.uid, (**player).into()));
    }
    // What is damaged shows when the game is loaded.
    for event in page.records.iter().filter_map(|record| record.decode::<pb::Event>(game).ok()) {
        players.former.extend(event.lobby_leaver().map(|leaver| (game.uid, leaver.into())));
        if page.deleted {
            players.former.extend(event.players().iter().map(|player| (game.uid, player.id.clone())));
        }
        if event.phase() != pb::Phase::Lobby {
            let named = event.players().iter().filter(|player| game.ranked && player.name != player.id);
            players.names.extend(named.map(|player| (game.uid, player.id.clone(), player.name.clone())));
            return None;
        }
    }
    page.records.last().map(|last| last.version + 1).filter(|next| *next <= page.latest)
}

//! Copies a store that no server is using.

use std::sync::Arc;

use super::Health;
use super::background::old_players;
use super::game::{describe_copied, rename_record};
use super::history::Events;
use crate::store::{self, Decoder, Store, StoreError, Tally};

/// Also returns the ids of the games that it left out.
pub(crate) async fn copy(
    from: Arc<dyn Store>,
    to: &dyn Store,
    skip_damaged: bool,
    progress: impl FnMut(&str, Tally),
) -> store::Result<(Tally, Vec<Arc<str>>)> {
    store::begin_copy(to).await?;
    // The names in release 1's results are found only in the store that had them.
    let health = Health::default();
    let events = Events::new(from.clone(), health.clone());
    let failed = |_| StoreError("cannot finish the source's upgrade; the error above says why".into());
    old_players::index(&*from, &health, &events).await.map_err(failed)?;
    let damaged = if skip_damaged { store::damaged_games(&*from).await? } else { Vec::new() };
    let left_out = damaged.iter().map(|game| game.uid).collect();
    let decoder = Decoder { describe: describe_copied, rename: rename_record };
    let tally = store::copy(&*from, to, &left_out, decoder, progress).await?;
    Ok((tally, damaged.iter().map(|game| game.id.clone()).collect()))
}

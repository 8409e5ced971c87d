//! Copies a store that no server is using.

use std::sync::Arc;

use super::DECODER;
use crate::store::{self, Store, Tally};

/// Also returns the ids of the games that it left out.
pub(crate) async fn copy(
    from: Arc<dyn Store>,
    to: &dyn Store,
    skip_damaged: bool,
    progress: impl FnMut(&str, Tally),
) -> store::Result<(Tally, Vec<Arc<str>>)> {
    store::begin_copy(to).await?;
    let damaged = if skip_damaged { store::damaged_games(&*from).await? } else { Vec::new() };
    let left_out = damaged.iter().map(|game| game.uid).collect();
    let tally = store::copy(&*from, to, &left_out, DECODER, progress).await?;
    Ok((tally, damaged.iter().map(|game| game.id.clone()).collect()))
}

//! Reads games and their events back from the store.

mod events;
mod feed_page;
mod finder;
mod loader;
mod replay;
mod saver;

pub(super) use events::{ErasureCheck, Events};
pub(super) use feed_page::ShownEvent;
pub(super) use loader::History;
pub(super) use saver::CheckpointSaver;

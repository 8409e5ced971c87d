//! What only the host can do with records. A store needs it after a crash, in a migration and in a copy.

use super::{Identity, QueueKey, Record, Renaming, Summary, Write};

#[derive(Clone, Copy)]
pub(crate) struct Decoder {
    /// Summarizes a game from the [bases](Record::bases) of its latest record and from that record. It gives `None` if
    /// one of them is damaged.
    pub(crate) summarize: fn(&Identity, &[Record], Record) -> Option<Summary>,
    /// Fills in what a write tells a store beside its records, given the bases of its last one.
    pub(crate) describe: fn(&mut Write, &[Record]),
    /// Finishes an erasure in one record.
    pub(crate) rename: fn(&Identity, &mut Record, &Renaming) -> bool,
    /// What an encoded event adds to the indexes. The flag says whether its game is live, and so listed by its players.
    pub(crate) index_entries: fn(&[u8], bool) -> IndexEntries,
    /// The queue of a game that FindGame opened, from its first record.
    pub(crate) queue_key: fn(&Identity, &Record) -> Option<QueueKey>,
}

/// What format 1 did not index of an event.
#[derive(Debug, Default)]
pub(crate) struct IndexEntries {
    /// As in [`Write::finishes`].
    pub(crate) is_finish: bool,
    /// As in [`Write::former_players`].
    pub(crate) former_players: Vec<String>,
    /// For the game's results: each player's id and name.
    pub(crate) names: Vec<(String, String)>,
}

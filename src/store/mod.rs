//! Where games are kept: a log of records for each, and the indexes that find them.
//!
//! A store knows no rules, and decodes no record. What it indexes a game by, the host tells it.

mod clock;
mod copy;
mod decoder;
mod erasure;
mod error;
mod identity;
mod interface;
mod leaderboard;
mod listing;
mod location;
mod migration;
mod mode;
mod period;
mod postgres;
mod queue;
mod reads;
mod record;
mod sqlite;
mod writes;

pub(crate) use clock::{clock, follow_system_clock};
pub(crate) use copy::{Losses, LostResult, Tally, begin_copy, copy, damaged_games};
pub(crate) use decoder::{Decoder, IndexEntries};
pub(crate) use erasure::{Erasure, LONGEST_TOKEN_LIFE, PlayerHash, Renaming, Rewrite, TombstoneRewrite, Trace};
pub(crate) use error::{Result, StoreError};
pub(crate) use identity::{Identity, QueueKey, Uid};
pub(crate) use interface::{
    CopyStore, EraseStore, Failover, Lane, ReadStore, Store, StoreInfo, UpkeepStore, WriteStore,
};
pub(crate) use leaderboard::{GameResult, Standings, StandingsQuery};
pub(crate) use listing::{Filter, Place, Summary};
pub(crate) use location::Location;
pub(crate) use mode::Mode;
pub(crate) use period::Period;
pub(crate) use queue::{Queue, QueueClaim, QueuedGame, Search, SearchKey};
pub(crate) use reads::{
    ChangeMark, Changes, Entry, Era, FeedDamage, FeedEnd, FeedPage, FeedQuery, Found, Listed, ONE_RECORD, PAGE_BYTES,
    Page, Position, Wanted,
};
pub(crate) use record::{Bases, Contents, Damaged, Record};
pub(crate) use writes::{Action, Outcome, Receipt, Write};

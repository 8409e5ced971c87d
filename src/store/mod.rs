//! Where games are kept: a log of records for each, and the indexes that find them.
//!
//! A store knows no rules, and decodes no record. What it indexes a game by, the host tells it.

mod copy;
mod error;
mod identity;
mod interface;
mod listing;
mod location;
mod mode;
mod postgres;
mod reads;
mod record;
mod sqlite;
mod writes;

pub(crate) use copy::{Tally, copy};
pub(crate) use error::{Result, StoreError};
pub(crate) use identity::{Identity, Kind, Uid};
pub(crate) use interface::{Lane, Store, StoreInfo, clock};
pub(crate) use listing::{Filter, Summarize, Summary};
pub(crate) use location::Location;
pub(crate) use mode::Mode;
pub(crate) use reads::{
    ChangeMark, Changes, Entry, FeedEnd, FeedPage, FeedQuery, Listed, ONE_RECORD, PAGE_BYTES, Page, Position, Wanted,
};
pub(crate) use record::{Bases, Contents, Damaged, Record};
pub(crate) use writes::{Action, GameResult, Receipt, Write};

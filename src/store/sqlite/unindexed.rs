//! Finds the rows of the log that the other tables do not know of.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use rusqlite::{Connection, OptionalExtension};

use super::backlog::Backlog;
use super::damage::{each_readable_row, unless_damaged};
use crate::store::Result;

/// Where one game's latest records are.
pub(super) struct Tail {
    pub(super) row_id: i64,
    pub(super) first_version: u32,
    pub(super) positions: Vec<i64>,
}

pub(super) struct Tails {
    /// In the order of their first rows.
    pub(super) games: Vec<Tail>,
    /// Set if damage hides rows that no gap in a game's versions accounts for. Any game that has no record from this
    /// position on may have lost its last moves.
    pub(super) in_doubt_before: Option<i64>,
}

/// Reads the log after the position `indexed`. It works on a store of any format.
pub(super) fn read(connection: &Connection, indexed: i64) -> Result<Tails> {
    let mut games: HashMap<i64, Option<Tail>> = HashMap::default();
    let mut gaps = 0;
    let query = "SELECT position, game, version FROM log WHERE position >= ? ORDER BY position";
    let unreadable = each_readable_row(connection, query, indexed + 1, |row| {
        let (position, row_id, version): (i64, i64, u32) = row.try_into()?;
        let game = match games.entry(row_id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(unless_damaged(empty_tail(connection, row_id))?.flatten()),
        };
        if let Some(game) = game.as_mut().filter(|game| version >= game.first_version) {
            // Rows that are lost keep their places. The bound is for a version that is itself damaged.
            let earlier = i64::from(version - game.first_version).min(position - indexed) as usize;
            gaps += earlier.saturating_sub(game.positions.len()) as i64;
            game.positions.resize(earlier.max(game.positions.len()), Backlog::NO_POSITION);
            game.positions.push(position);
        }
        Ok(())
    })?;
    let hidden: i64 = unreadable.iter().map(|run| run.end - run.start).sum();
    let mut games = Vec::from_iter(games.into_values().flatten().filter(|game| !game.positions.is_empty()));
    games.sort_unstable_by_key(|game| game.positions.iter().copied().find(|at| *at != Backlog::NO_POSITION));
    Ok(Tails { games, in_doubt_before: unreadable.last().filter(|_| hidden > gaps).map(|run| run.end) })
}

fn empty_tail(connection: &Connection, row_id: i64) -> Result<Option<Tail>> {
    let mut query = connection.prepare_cached("SELECT version + 1 FROM games WHERE game = ?")?;
    let first_version = query.query_row([row_id], |row| row.get(0)).optional()?;
    Ok(first_version.map(|first_version| Tail { row_id, first_version, positions: Vec::new() }))
}

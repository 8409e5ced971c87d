//! Which blocks of the log hold each group's records, so that reading a group's feed follows the group's size.
//!
//! It covers the same records as the spans, and is written with them.

use foldhash::HashMap;
use rusqlite::{Connection, OptionalExtension};

use crate::store::Result;

/// Positions in a block. `migrations/003_eras.sql` has it too.
const BLOCK: i64 = 256;

/// Records that the index is to gain or lose, by group and block.
#[derive(Default)]
pub(super) struct Changes<'a>(HashMap<(&'a str, i64), i64>);

impl<'a> Changes<'a> {
    /// `each` is 1 or -1.
    pub(super) fn count(&mut self, group: &'a str, positions: impl IntoIterator<Item = i64>, each: i64) {
        positions.into_iter().for_each(|position| *self.0.entry((group, position / BLOCK)).or_default() += each);
    }

    pub(super) fn write(self, connection: &Connection) -> Result<()> {
        let mut add = connection.prepare_cached(
            "INSERT INTO group_blocks VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET records = records + excluded.records",
        )?;
        let mut prune = connection
            .prepare_cached("DELETE FROM group_blocks WHERE (game_group, block) = (?, ?) AND records <= 0")?;
        for (&(group, block), &records) in &self.0 {
            add.execute((group, block, records))?;
            if records < 0 {
                prune.execute((group, block))?;
            }
        }
        Ok(())
    }
}

/// The next run of positions behind `after` that may hold records of the group: the position before it, and its last.
pub(super) fn next_run(connection: &Connection, group: &str, after: i64) -> Result<(i64, i64)> {
    let indexed: i64 = connection.prepare_cached("SELECT indexed FROM meta")?.query_row([], |row| row.get(0))?;
    let mut next = connection
        .prepare_cached("SELECT block FROM group_blocks WHERE game_group = ? AND block >= ? ORDER BY block")?;
    let block: Option<i64> = next.query_row((group, after.saturating_add(1) / BLOCK), |row| row.get(0)).optional()?;
    Ok(match block.filter(|block| after < indexed && block * BLOCK <= indexed) {
        Some(block) => (after.max(block * BLOCK - 1), (block + 1) * BLOCK - 1),
        None => (after.max(indexed), i64::MAX),
    })
}

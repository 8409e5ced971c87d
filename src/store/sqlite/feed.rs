//! Reads the log in the order of its commits.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use foldhash::HashMap;
use rusqlite::{Connection, Row};

use super::damage::{next_readable, unless_damaged};
use super::group_index;
use super::rows::{ERASURE, IDENTITY, identity, renaming};
use crate::store::{FeedDamage, FeedEnd, FeedPage, FeedQuery, Identity, Position, Record, Result, StoreError};

/// A game, and the first of its versions that the feed shows. `None` if it is staged, or of another group.
type Shown = Option<(Arc<Identity>, u32)>;

/// `end` is the last position that has been given out.
pub(super) fn end(connection: &Connection, end: i64) -> Result<FeedEnd> {
    let last = Position(0, end);
    Ok(FeedEnd { last, under_way: 0..0, dropped: dropped(connection)? })
}

fn dropped(connection: &Connection) -> Result<Position> {
    Ok(Position(0, connection.prepare_cached("SELECT dropped FROM meta")?.query_row([], |row| row.get(0))?))
}

/// It reads no further than the position `end`.
pub(super) fn page(connection: &Connection, end: i64, query: &FeedQuery) -> Result<FeedPage> {
    let _snapshot = connection.unchecked_transaction()?;
    let mut page = FeedPage::empty(query.after, dropped(connection)?);
    // If the index is damaged, the whole log is read.
    let run = match query.groups.as_deref() {
        Some([group]) if !query.results_only => {
            unless_damaged(group_index::next_run(connection, group, query.after.1))?
        }
        _ => None,
    };
    let (before, last) = run.unwrap_or((query.after.1, end));
    page.reached = page.reached.max(Position(0, before.min(end)));
    let source = if query.results_only { "finishes CROSS JOIN log USING (position)" } else { "log" };
    let select = format!("SELECT position, game, version, data FROM {source} WHERE position >= ? ORDER BY position");
    let mut statement = connection.prepare_cached(&select)?;
    let mut rows = statement.query([page.reached.1.saturating_add(1)])?;
    let mut games = HashMap::default();
    let mut rows_left = query.rows();
    let mut bytes = 0;
    while rows_left > 0 && bytes < query.bytes {
        let Some(next) = unless_damaged(rows.next().map_err(Into::into))? else {
            let readable = next_readable(connection, &select, page.reached.1.saturating_add(1))?;
            // Damage beyond the end hides nothing yet.
            let behind = Position(0, end.min(readable - 1));
            page.damage = (behind > page.reached).then_some(FeedDamage { behind, game_id: None });
            return Ok(page);
        };
        let position = next.map_or(Ok(i64::MAX), |row| row.get(0))?;
        let Some(row) = next.filter(|_| position <= last.min(end)) else {
            return Ok(FeedPage { reached: Position(0, last.min(end)), more: last < end, ..page });
        };
        let position = Position(0, position);
        match unless_damaged(entry(connection, row, query, &mut games, &mut page))? {
            None => return Ok(FeedPage { damage: Some(FeedDamage { behind: position, game_id: None }), ..page }),
            Some(None) => {}
            Some(Some((game, record))) => {
                bytes += record.weight() + game.metadata_bytes();
                page.entries.push((position, game, record));
            }
        }
        page.reached = position;
        rows_left -= 1;
    }
    Ok(FeedPage { more: true, ..page })
}

/// `None` if the row is not for this reader.
fn entry(
    connection: &Connection,
    row: &Row<'_>,
    query: &FeedQuery,
    games: &mut HashMap<i64, Shown>,
    page: &mut FeedPage,
) -> Result<Option<(Arc<Identity>, Record)>> {
    let row_id = row.get(1)?;
    let version = row.get(2)?;
    let shown = match games.entry(row_id) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => new.insert(shown(connection, row_id, query, page)?),
    };
    let Some((game, _)) = shown.as_ref().filter(|(_, feed_from)| version >= *feed_from) else { return Ok(None) };
    Ok(Some((game.clone(), Record { version, data: row.get(3)? })))
}

/// It adds the game's renaming to the page.
fn shown(connection: &Connection, row_id: i64, query: &FeedQuery, page: &mut FeedPage) -> Result<Shown> {
    let select = format!("SELECT {IDENTITY}, feed_from, {ERASURE} FROM games WHERE game = ?");
    let mut statement = connection.prepare_cached(&select)?;
    let mut rows = statement.query([row_id])?;
    // A game's row outlives its records.
    let row = rows.next()?.ok_or_else(StoreError::damage)?;
    let group: String = row.get("game_group")?;
    let is_wanted = query.groups.as_ref().is_none_or(|groups| groups.contains(&group));
    let Some(feed_from) = row.get::<_, Option<u32>>("feed_from")?.filter(|_| is_wanted) else { return Ok(None) };
    let game = identity(row)?;
    page.renamings.extend(renaming(row)?.map(|renaming| (game.uid, renaming)));
    Ok(Some((Arc::new(game), feed_from)))
}

//! Reads the rows that lie around damaged pages.

use std::collections::BTreeSet;

use rusqlite::{Connection, Params, Row};

use crate::store::{Result, StoreError};

/// The names of the tables that could not be read whole.
pub(super) type DamagedTables = BTreeSet<String>;

/// Hands over the query's rows until it meets damage. Returns false if it did.
pub(super) fn each_row(
    source: &Connection,
    query: &str,
    parameters: impl Params,
    mut take: impl FnMut(&Row<'_>) -> Result<()>,
) -> Result<bool> {
    let mut query = source.prepare_cached(query)?;
    let mut rows = query.query(parameters)?;
    loop {
        match rows.next().map_err(StoreError::from) {
            Ok(Some(row)) => take(row)?,
            Ok(None) => return Ok(true),
            Err(error) if error.is_damage() => return Ok(false),
            Err(error) => return Err(error),
        }
    }
}

/// Visits the readable rows of a query that ends in `ORDER BY` one column. It comes at any damage from both sides.
pub(super) fn each_row_from_both_ends(
    source: &Connection,
    query: &str,
    mut take: impl FnMut(&Row<'_>) -> Result<()>,
) -> Result<bool> {
    Ok(each_row(source, query, [], &mut take)? || each_row(source, &format!("{query} DESC"), [], take)?)
}

/// Fills each table of `target` from its namesake.
pub(super) fn copy_tables(source: &Connection, target: &Connection) -> Result<DamagedTables> {
    // `games` comes before `results`, which is searched by its uids.
    let mut names = target.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")?;
    let names: Vec<String> = names.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let mut damaged = DamagedTables::new();
    for name in names {
        if !copy_table(source, target, &name)? {
            damaged.insert(name);
        }
    }
    Ok(damaged)
}

/// Returns false if rows may have been lost.
fn copy_table(source: &Connection, target: &Connection, table: &str) -> Result<bool> {
    let mut columns = target.prepare("SELECT name FROM pragma_table_info(?)")?;
    let columns: Vec<String> = columns.query_map([table], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let select = format!("SELECT {} FROM {table}", columns.join(", "));
    let blanks = vec!["?"; columns.len()].join(", ");
    let mut insert = target.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES ({blanks})"))?;
    let mut take = |row: &Row<'_>| {
        for column in 0..columns.len() {
            insert.raw_bind_parameter(column + 1, row.get_ref(column)?)?;
        }
        Ok(insert.raw_execute().map(drop)?)
    };
    match table {
        "log" => return each_row_by_key(source, &format!("{select} WHERE position >= ? ORDER BY 1"), take),
        "games" => return each_row_by_key(source, &format!("{select} WHERE game >= ? ORDER BY 1"), take),
        _ if each_row_from_both_ends(source, &format!("{select} ORDER BY 1"), &mut take)? => return Ok(true),
        _ => {}
    }
    match table {
        // Their indexes hold every column.
        "former_players" | "seats" => each_row(source, &format!("{select} INDEXED BY {table}_by_player"), [], take),
        "results" => {
            let by_game = format!("{select} WHERE uid = ?");
            let of_game =
                |game: &Row<'_>| each_row(source, &by_game, [game.get::<_, Vec<u8>>(0)?], &mut take).map(drop);
            each_row(target, "SELECT uid FROM games WHERE ranked", [], of_game).map(|_| false)
        }
        _ => Ok(false),
    }
}

/// For a query of the rows from some integer key on, with that key as its first column. It gets past
/// any number of damaged pages, by trying the keys behind each in steps that grow slowly.
fn each_row_by_key(source: &Connection, query: &str, mut take: impl FnMut(&Row<'_>) -> Result<()>) -> Result<bool> {
    let mut is_whole = true;
    let mut key = 0_i64;
    // No key up to this one is tried again.
    let mut done = -1;
    // Where this run of failures began.
    let mut run_start = 0;
    loop {
        let mut last = None;
        let reached_end = each_row(source, query, [key], |row| {
            last = Some(row.get::<_, i64>(0)?);
            take(row)
        })?;
        let has_passed = reached_end || last.is_some();
        is_whole &= reached_end;
        if has_passed && key > done + 1 {
            // The last step may have gone over rows that can be read.
            key = done + 1;
            run_start = key;
            continue;
        }
        if reached_end {
            return Ok(is_whole);
        }
        done = key;
        if let Some(last) = last {
            done = last.max(key);
            run_start = done;
        }
        match done.checked_add(1 + (done - run_start) / 64) {
            Some(next) => key = next,
            None => return Ok(false),
        }
    }
}

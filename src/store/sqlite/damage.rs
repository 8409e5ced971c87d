//! Reads around the pages of a file that cannot be read.

use std::ops::Range;

use rusqlite::{Connection, Params, Row};

use crate::store::Result;

/// `None` if the read has met damage.
pub(super) fn unless_damaged<T>(read: Result<T>) -> Result<Option<T>> {
    match read {
        Err(error) if error.is_damage() => Ok(None),
        read => read.map(Some),
    }
}

/// Hands over the query's rows until it meets damage. Returns false if it did.
pub(super) fn each_row(
    connection: &Connection,
    query: &str,
    parameters: impl Params,
    mut take: impl FnMut(&Row<'_>) -> Result<()>,
) -> Result<bool> {
    let mut query = connection.prepare_cached(query)?;
    let mut rows = query.query(parameters)?;
    while let Some(next) = unless_damaged(rows.next().map_err(Into::into))? {
        match next {
            Some(row) => take(row)?,
            None => return Ok(true),
        }
    }
    Ok(false)
}

/// Hands over every readable row from the key `first` on, and returns the runs of keys that it could not read.
/// The query is as for [`next_readable`], and has the key as its first column.
pub(super) fn each_readable_row(
    connection: &Connection,
    query: &str,
    first: i64,
    mut take: impl FnMut(&Row<'_>) -> Result<()>,
) -> Result<Vec<Range<i64>>> {
    let mut unreadable = Vec::new();
    let mut next = first;
    while next < i64::MAX
        && !each_row(connection, query, [next], |row| {
            next = row.get::<_, i64>(0)?.saturating_add(1).max(next);
            take(row)
        })?
    {
        let readable = next_readable(connection, query, next)?;
        unreadable.push(next..readable);
        next = readable;
    }
    Ok(unreadable)
}

/// The first key after `damaged` from which the query can be read, or `i64::MAX` if there is none. The query selects
/// rows in the order of an integer key, from its one parameter on.
pub(super) fn next_readable(connection: &Connection, query: &str, damaged: i64) -> Result<i64> {
    let mut query = connection.prepare_cached(query)?;
    let mut can_read = |key: i64| unless_damaged(query.exists([key]).map_err(Into::into)).map(|read| read.is_some());
    let mut failed = damaged;
    // The steps grow slowly, so as to pass few sound pages between two damaged ones.
    while let Some(mut readable) = failed.checked_add(1 + (failed - damaged) / 64) {
        if !can_read(readable)? {
            failed = readable;
            continue;
        }
        while readable - failed > 1 {
            let middle = failed.midpoint(readable);
            if can_read(middle)? { readable = middle } else { failed = middle }
        }
        return Ok(readable);
    }
    Ok(i64::MAX)
}

//! Turns a file with damaged pages into a sound one that lacks what they held.
//!
//! SQLite cannot write to a table around a damaged page, so every row that can still be read goes into a new
//! database. A record that is then missing is like any other damaged one: its game is corrupt, and can be deleted.

mod rebuild;
mod scan;

use std::path::Path;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::backlog::Backlog;
use super::new_file::NewFile;
use super::open::{self, SCHEMA_VERSION, beside};
use crate::store::{Result, StoreError, Summarize, clock};

/// Replaces the file's contents in one transaction. What it held before is kept beside it.
pub(super) fn repair(
    connection: &mut Connection,
    path: &Path,
    backlog: Option<&Backlog>,
    summarize: Summarize,
) -> Result<()> {
    tracing::error!("the store's file is damaged; calls wait while it is rebuilt from what can be read");
    let kept = beside(path, &format!(".damaged-{}", clock().nanos() / 1_000_000));
    let salvaged = salvage(connection, backlog, summarize)?;
    let file = NewFile::create(&kept)?;
    copy_pages(connection, &mut Connection::open_with_flags(file.path(), open::FLAGS)?)?;
    file.finish()?;
    if let Err(error) = copy_pages(&salvaged, connection) {
        // The store still has those pages, and each new try would keep them once more.
        std::fs::remove_file(&kept)?;
        return Err(error);
    }
    tracing::warn!(damaged_file = %kept.display(), "the store is rebuilt; remove the damaged file once it is not needed");
    Ok(())
}

/// A temporary database with all that can be read of `source`. It logs what is lost.
/// A store that is open has a `backlog`, which knows whose the last rows of the log are.
pub(super) fn salvage(source: &Connection, backlog: Option<&Backlog>, summarize: Summarize) -> Result<Connection> {
    let version = open::schema_version(source)?;
    let target = Connection::open("")?;
    target.pragma_update(
        None,
        "page_size",
        source.pragma_query_value(None, "page_size", |row| row.get::<_, i64>(0))?,
    )?;
    target.pragma_update(None, "cache_size", -16384)?;
    let _snapshot = source.unchecked_transaction()?;
    let transaction = target.unchecked_transaction()?;
    open::migrate(&target, 0..version)?;
    let damaged = scan::copy_tables(source, &target)?;
    open::fill_meta(&target)?;
    open::migrate(&target, version..SCHEMA_VERSION)?;
    rebuild::rebuild(source, &target, &damaged, backlog, summarize)?;
    transaction.commit()?;
    Ok(target)
}

fn copy_pages(from: &Connection, to: &mut Connection) -> Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(StoreError("another program has the file locked".into())),
    }
}

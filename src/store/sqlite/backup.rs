//! Writes a snapshot of a store to a new file. It only reads the store, so a server may be using it.

use std::path::Path;

use rusqlite::Connection;

use super::new_file::NewFile;
use super::open::{self, NO_INSTANCE};
use crate::store::{Result, StoreError};

/// If it is given up, it leaves no file.
pub(in crate::store) async fn back_up(store: &Path, destination: &Path) -> Result<()> {
    let source = open::for_backup(store)?;
    let file = NewFile::create(destination)?;
    let path = file.path();
    let written = tokio::task::spawn_blocking(move || write(&source, &path)).await;
    written.map_err(|error| StoreError(error.to_string()))??;
    file.finish()
}

fn write(source: &Connection, path: &Path) -> Result<()> {
    source.execute("VACUUM INTO CAST(? AS TEXT)", [path.as_os_str().as_encoded_bytes()])?;
    // The store's feed goes on beyond this snapshot, so its cursors must not be believed by a restored one.
    Connection::open_with_flags(path, open::FLAGS)?.execute("UPDATE meta SET instance = ?", [NO_INSTANCE])?;
    Ok(())
}

//! Opens a file, makes sure that it is ours and ours alone, and has it migrated.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::migrate::{APPLICATION_ID, SCHEMA_VERSION, migrate};
use crate::store::{Decoder, Mode, Result, StoreError, StoreInfo};

pub(super) const FLAGS: OpenFlags = OpenFlags::SQLITE_OPEN_READ_WRITE.union(OpenFlags::SQLITE_OPEN_NO_MUTEX);
/// A checkpoint stalls the commit that it follows, so the WAL is kept to about a megabyte.
pub(super) const CHECKPOINT_PAGES: i64 = 256;
/// For a lock that another program holds.
pub(super) const WAIT_FOR_LOCKS: Duration = Duration::from_secs(5);
/// What a backup has for its instance. Each store that is restored from it draws its own.
pub(super) const NO_INSTANCE: i64 = 0;
const FOREIGN: &str = "that file is not a snakepit store, or has lost its first page; it was left as it is";

/// The path with a suffix added to its file's name.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut beside = path.to_owned();
    beside.as_mut_os_string().push(suffix);
    beside
}

/// Makes a file that only its owner can read, since a store holds the seeds of games under way.
pub(super) fn private_file() -> OpenOptions {
    let mut options = File::options();
    options.create(true).truncate(false).write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Takes a lock beside the file. SQLite's own locks stay free, so that a backup can read a live store.
pub(super) fn lock(path: &Path, mode: Mode) -> Result<File> {
    let (path, _) = inspect(path, mode)?;
    let lock = private_file().open(beside(&path, ".lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(StoreError("another snakepit is using it".into())),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Makes sure that the file is a store, or may become one. Returns its path with no symbolic link in it.
fn inspect(path: &Path, mode: Mode) -> Result<(PathBuf, Connection)> {
    // Closing a file drops this process's SQLite locks on it, so one that exists is not opened here.
    if !path.exists() {
        mode.check(0, SCHEMA_VERSION)?;
        private_file().open(path)?;
    }
    let path = path.canonicalize()?;
    if path.is_dir() {
        return Err(StoreError("it is a directory; name a file".into()));
    }
    let connection = Connection::open_with_flags(&path, FLAGS)?;
    mode.check(schema_version(&connection)?, SCHEMA_VERSION)?;
    Ok((path, connection))
}

/// Each hard link has a lock file and a WAL of its own. But every connection holds a shared lock on the
/// file itself, so an exclusive one proves that there is no other.
fn check_other_links(connection: &Connection, path: &Path) -> Result<()> {
    #[cfg(unix)]
    let links = std::os::unix::fs::MetadataExt::nlink(&path.metadata()?);
    #[cfg(not(unix))]
    let links = 1;
    if links == 1 {
        return Ok(());
    }
    // Only a connection that has already read can give that lock up again.
    schema_version(connection)?;
    connection.busy_timeout(Duration::from_millis(100))?;
    let exclusive = "PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT; PRAGMA locking_mode = NORMAL";
    connection.execute_batch(exclusive).map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => {
            StoreError("another snakepit, or another program, is using it or a hard link to it".into())
        }
        _ => error.into(),
    })?;
    connection.busy_timeout(WAIT_FOR_LOCKS)?;
    schema_version(connection).map(drop)
}

/// The one connection that writes. The `path` must be absolute, or SQLite could take it for a URI.
pub(super) fn writer(path: &Path) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, FLAGS)?;
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(StoreError("the file cannot be written".into()));
    }
    // What is deleted is overwritten, so that an erased player does not linger in free space.
    connection.execute_batch(&format!(
        "PRAGMA journal_mode = WAL;
         PRAGMA synchronous = FULL;
         PRAGMA fullfsync = ON;
         PRAGMA secure_delete = ON;
         PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES};
         PRAGMA cache_size = -16384;
         PRAGMA journal_size_limit = 67108864;"
    ))?;
    check_other_links(&connection, path)?;
    Ok(connection)
}

/// A connection that reads beside the writer's. It opens its files now, while there are some to be had.
pub(super) fn reader(path: &Path) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, FLAGS)?;
    connection.pragma_update(None, "query_only", true)?;
    schema_version(&connection)?;
    Ok(connection)
}

/// A connection to a store that is locked, and is only to be read.
pub(super) fn for_salvage(path: &Path) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, FLAGS)?;
    check_other_links(&connection, path)?;
    Ok(connection)
}

/// A connection to a store of any release so far, which is neither locked nor migrated.
pub(super) fn for_backup(path: &Path) -> Result<Connection> {
    let (path, connection) = inspect(path, Mode::Existing)?;
    // With no WAL under this name, a server may have the latest writes under another.
    if !beside(&path, "-wal").metadata().is_ok_and(|wal| wal.len() > 0) {
        check_other_links(&connection, &path)?;
    }
    if schema_version(&connection)? > 1 {
        check_not_copying(&connection)?;
    }
    Ok(connection)
}

/// How many migrations the file has had. It only reads, so a file that is refused is untouched.
pub(super) fn schema_version(connection: &Connection) -> Result<usize> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    match connection.query_row(query, [], |row| <(i32, u32, u32)>::try_from(row)) {
        Ok((0, 0, 0)) => Ok(0),
        Ok((APPLICATION_ID, version, _)) => Ok(version as usize),
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => {
            Err(StoreError("the file is cut short, or its list of tables is damaged; restore a backup".into()))
        }
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => Err(error.into()),
        _ => Err(StoreError(FOREIGN.into())),
    }
}

/// Brings the store to this release's format.
pub(super) fn prepare(connection: &Connection, mode: Mode, decoder: Decoder) -> Result<()> {
    let version = schema_version(connection)?;
    mode.check(version, SCHEMA_VERSION)?;
    if version < SCHEMA_VERSION {
        let transaction = connection.unchecked_transaction()?;
        migrate(connection, version..SCHEMA_VERSION, decoder)?;
        if version == 0 {
            fill_meta(connection)?;
            connection.execute("UPDATE meta SET copying = ?", [mode == Mode::Fill])?;
        }
        transaction.commit()?;
    }
    if version > 0 {
        check_not_copying(connection)?;
    }
    Ok(())
}

pub(super) fn info(connection: &Connection) -> Result<StoreInfo> {
    let (salt, instance): (_, i64) =
        connection.query_row("SELECT salt, instance FROM meta", [], |row| row.try_into())?;
    Ok(StoreInfo { salt, instance: instance.cast_unsigned(), shared: false, round_bytes: 256 << 10 })
}

/// Gives `meta` its one row, unless it has it.
pub(super) fn fill_meta(connection: &Connection) -> Result<()> {
    let insert = "INSERT INTO meta (salt, instance) SELECT ?, ? WHERE NOT EXISTS (SELECT * FROM meta)";
    connection.execute(insert, (rand::random::<[u8; 32]>(), rand::random::<i64>()))?;
    Ok(())
}

fn check_not_copying(connection: &Connection) -> Result<()> {
    match connection.query_row("SELECT copying FROM meta", [], |row| row.get(0))? {
        true => Err(StoreError::unfinished_copy("remove the file with its -wal and -shm")),
        false => Ok(()),
    }
}

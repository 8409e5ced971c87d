//! Opens a file, makes sure that it is ours and ours alone, and migrates it.

use std::fs::{File, TryLockError};
use std::path::Path;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::store::{Mode, Result, StoreError, StoreInfo};

/// "SnkP", in the file's header.
const APPLICATION_ID: i32 = 0x536e_6b50;
const MIGRATIONS: [&str; 2] = [include_str!("migrations/001_games.sql"), include_str!("migrations/002_compact.sql")];
const FLAGS: OpenFlags = OpenFlags::SQLITE_OPEN_READ_WRITE.union(OpenFlags::SQLITE_OPEN_NO_MUTEX);
const FOREIGN: &str = "that file is not a snakepit store, and was left as it is";

/// Takes a lock beside the file. SQLite's own locks stay free, so that a backup can read a live store.
pub(super) fn lock(path: &Path, mode: Mode) -> Result<File> {
    let io = |error: std::io::Error| StoreError(error.to_string());
    let mut options = File::options();
    options.create(true).truncate(false).write(true);
    // The store holds the seeds of games under way.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing a file drops this process's SQLite locks on it, so one that exists is not opened here.
    if !path.exists() {
        mode.check(0, MIGRATIONS.len())?;
        options.open(path).map_err(io)?;
    }
    let mut beside = path.canonicalize().map_err(io)?;
    if beside.is_dir() {
        return Err(StoreError("it is a directory; name a file".into()));
    }
    let version = schema_version(&Connection::open_with_flags(&beside, OpenFlags::SQLITE_OPEN_READ_WRITE)?)?;
    mode.check(version, MIGRATIONS.len())?;
    beside.as_mut_os_string().push(".lock");
    let lock = options.open(beside).map_err(io)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(StoreError("another snakepit is using it".into())),
        Err(TryLockError::Error(error)) => Err(io(error)),
    }
}

/// The one connection that writes. Without a path, the store is in memory.
pub(super) fn writer(path: Option<&Path>, mode: Mode) -> Result<Connection> {
    let mut connection = match path {
        Some(path) => Connection::open_with_flags(path, FLAGS)?,
        None => Connection::open_in_memory()?,
    };
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(StoreError("the file cannot be written".into()));
    }
    let version = schema_version(&connection)?;
    mode.check(version, MIGRATIONS.len())?;
    connection.set_prepared_statement_cache_capacity(64);
    // A checkpoint stalls the commit that it follows, so the WAL is kept to about a megabyte.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL;
         PRAGMA synchronous = FULL;
         PRAGMA fullfsync = ON;
         PRAGMA wal_autocheckpoint = 256;
         PRAGMA cache_size = -16384;
         PRAGMA journal_size_limit = 67108864;",
    )?;
    if version < MIGRATIONS.len() {
        migrate(&mut connection, version)?;
    }
    Ok(connection)
}

/// A connection that reads beside the writer's. It opens its files now, while there are some to be had.
pub(super) fn reader(path: &Path) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, FLAGS)?;
    connection.pragma_update(None, "query_only", true)?;
    schema_version(&connection)?;
    Ok(connection)
}

/// How many migrations the file has had. It only reads, so a file that is refused is untouched.
fn schema_version(connection: &Connection) -> Result<usize> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    match connection.query_row(query, [], |row| <(i32, u32, u32)>::try_from(row)) {
        Ok((0, 0, 0)) => Ok(0),
        Ok((APPLICATION_ID, version, _)) => Ok(version as usize),
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => Err(error.into()),
        _ => Err(StoreError(FOREIGN.into())),
    }
}

fn migrate(connection: &mut Connection, version: usize) -> Result<()> {
    let transaction = connection.transaction()?;
    for migration in &MIGRATIONS[version..] {
        transaction.execute_batch(migration)?;
    }
    if version == 0 {
        let fresh = (rand::random::<[u8; 32]>(), rand::random::<i64>());
        transaction.execute("INSERT INTO meta (salt, instance) VALUES (?, ?)", fresh)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}

pub(super) fn info(connection: &Connection) -> Result<StoreInfo> {
    let (salt, instance): (_, i64) =
        connection.query_row("SELECT salt, instance FROM meta", [], |row| row.try_into())?;
    Ok(StoreInfo { salt, instance: instance.cast_unsigned(), shared: false, round_bytes: 256 << 10 })
}

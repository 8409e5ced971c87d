//! Notices that a store's files have been removed, replaced or overwritten while it is open.
//!
//! SQLite does not: it goes on committing to files that no later start will find.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant, SystemTime};

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::open::{CHECKPOINT_PAGES, beside};
use crate::store::{Result, StoreError};

/// No file system's timestamps are coarser.
const TIMESTAMP_STEP: Duration = Duration::from_secs(2);
/// Until it ends, another program's checkpoint looks like an overwrite.
const WAIT_FOR_CHECKPOINTS: Duration = Duration::from_secs(2);
/// The file's header and the table `meta`.
const HEAD_BYTES: usize = 8192;
const WAL_HEADER_BYTES: usize = 32;
const WAL_MAGIC: [u8; 3] = [0x37, 0x7f, 0x06];

/// Set for good once the files are lost. From then on the store neither writes nor reads.
#[derive(Clone, Default)]
pub(super) struct Loss(Arc<OnceLock<StoreError>>);

impl Loss {
    pub(super) fn check(&self) -> Result<()> {
        self.0.get().cloned().map_or(Ok(()), Err)
    }
}

/// It must outlive the store's connections: closing a file drops this process's SQLite locks on it.
pub(super) struct Files {
    /// With no symbolic link in it.
    path: PathBuf,
    /// By the name that the store was opened with.
    named: WatchedFile,
    companions: Vec<WatchedFile>,
    directory: Directory,
    database: File,
    wal: File,
    contents: Contents,
}

/// A name, and the file that it must lead to.
struct WatchedFile {
    path: PathBuf,
    id: (u64, u64),
}

/// The timestamp of the companions' directory.
struct Directory {
    modified: SystemTime,
    first_seen: Instant,
    /// When the companions were last found in place.
    last_checked: Instant,
}

/// Enough of the files' contents to tell that something other than SQLite has written them.
struct Contents {
    frames: i64,
    checkpointed: i64,
    wal_header: Vec<u8>,
    head: Vec<u8>,
    length: u64,
}

impl Files {
    pub(super) fn new(named: &Path, connection: &Connection) -> Result<Self> {
        let path = named.canonicalize()?;
        let companions = ["-wal", "-shm", ".lock"].into_iter().map(|suffix| WatchedFile::new(beside(&path, suffix)));
        let database = File::open(&path)?;
        let wal = File::open(beside(&path, "-wal"))?;
        let now = Instant::now();
        Ok(Self {
            named: WatchedFile::new(named.into())?,
            companions: companions.collect::<io::Result<_>>()?,
            directory: Directory { modified: SystemTime::UNIX_EPOCH, first_seen: now, last_checked: now },
            contents: Contents::read(connection, &database, &wal)?,
            database,
            wal,
            path,
        })
    }

    /// Succeeds if a new start would find all that has been committed. No transaction may be open.
    pub(super) fn check(&mut self, connection: &Connection, loss: &Loss) -> Result<()> {
        let missing = self.first_missing()?;
        let is_overwritten = self.is_overwritten(connection)?;
        let cause = match missing {
            Some(path) => format!("{} has been removed or replaced", path.display()),
            None if is_overwritten => format!("{} or its -wal has been overwritten", self.path.display()),
            None => return Ok(()),
        };
        let error = StoreError(format!("{cause}; put the store's files in order, and restart"));
        tracing::error!(%error, "the store's files are lost, so it takes no more calls");
        let error = loss.0.get_or_init(|| error).clone();
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        // This saves what a removed WAL holds, and leaves none to be applied to a file that has taken our name.
        if !is_overwritten && connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
            tracing::error!("a reader has kept the latest writes from being moved out of the -wal file");
        }
        Err(error)
    }

    /// The companions are looked at only when their directory has changed. Asking for the WAL's metadata
    /// makes Linux store its next timestamp, which adds half to the time of a sync.
    fn first_missing(&mut self) -> io::Result<Option<PathBuf>> {
        if !self.named.is_in_place()? {
            return Ok(Some(self.named.path.clone()));
        }
        let now = Instant::now();
        let modified = fs::metadata(self.path.parent().unwrap_or(&self.path))?.modified()?;
        if modified != self.directory.modified {
            self.directory = Directory { modified, first_seen: now, last_checked: now };
        }
        // For a while, a further change may leave the same timestamp.
        if self.directory.last_checked <= self.directory.first_seen + TIMESTAMP_STEP {
            for companion in &self.companions {
                if !companion.is_in_place()? {
                    return Ok(Some(companion.path.clone()));
                }
            }
            self.directory.last_checked = now;
        }
        Ok(None)
    }

    fn is_overwritten(&mut self, connection: &Connection) -> Result<bool> {
        let began = Instant::now();
        loop {
            let contents = Contents::read(connection, &self.database, &self.wal)?;
            if contents.can_follow(&self.contents) {
                self.contents = contents;
                return Ok(false);
            }
            if began.elapsed() > WAIT_FOR_CHECKPOINTS {
                return Ok(true);
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

impl WatchedFile {
    fn new(path: PathBuf) -> io::Result<Self> {
        Ok(Self { id: file_id(&fs::metadata(&path)?), path })
    }

    fn is_in_place(&self) -> io::Result<bool> {
        match fs::metadata(&self.path) {
            Ok(metadata) => Ok(file_id(&metadata) == self.id),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(false),
            Err(error) => Err(error),
        }
    }
}

impl Contents {
    fn read(connection: &Connection, mut database: &File, wal: &File) -> Result<Self> {
        let mut progress = connection.prepare_cached("PRAGMA wal_checkpoint(NOOP)")?;
        let (frames, checkpointed) = progress.query_row([], |row| Ok((row.get(1)?, row.get(2)?)))?;
        Ok(Self {
            frames,
            checkpointed,
            wal_header: first_bytes(wal, WAL_HEADER_BYTES)?,
            head: first_bytes(database, HEAD_BYTES)?,
            length: database.seek(io::SeekFrom::End(0))?,
        })
    }

    /// Only a checkpoint changes the database's file. One that fails halfway shows in no count.
    fn can_follow(&self, earlier: &Self) -> bool {
        let is_in_wal_mode = self.head.get(18..20) == Some(&[2, 2]);
        let has_its_wal = self.frames <= 0 || self.wal_header.starts_with(&WAL_MAGIC);
        let may_have_checkpointed = self.checkpointed != earlier.checkpointed
            || self.wal_header != earlier.wal_header
            || self.frames >= CHECKPOINT_PAGES;
        let is_unchanged = self.length == earlier.length && self.head == earlier.head;
        is_in_wal_mode && has_its_wal && (is_unchanged || may_have_checkpointed)
    }
}

fn first_bytes(mut file: &File, count: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; count];
    file.rewind()?;
    let read = file.read(&mut bytes)?;
    bytes.truncate(read);
    Ok(bytes)
}

#[cfg(unix)]
fn file_id(metadata: &Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (metadata.dev(), metadata.ino())
}

/// Windows lets nobody remove a file that SQLite has open.
#[cfg(not(unix))]
fn file_id(_: &Metadata) -> (u64, u64) {
    (0, 0)
}

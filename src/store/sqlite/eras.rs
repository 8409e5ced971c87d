//! Notices at a start that the file has been put back from a copy.
//!
//! The file itself cannot know, so the lock file beside it is a witness. It names the era, and how far the log has
//! come. A copy that is put in the file's place lacks one of the two, and one that brings its own witness was not
//! born when that says.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;

use rusqlite::Connection;

use super::index;
use super::open::{NO_INSTANCE, beside, private_file};
use crate::store::{Era, Position, Result};

/// The eras as they are for as long as the store is open.
#[derive(Default)]
pub(super) struct Eras {
    pub(super) current: Era,
    ended: Vec<Ended>,
}

struct Ended {
    era: Era,
    last: i64,
    broke: bool,
}

pub(super) struct Witness {
    file: File,
    born: u128,
    era: Era,
}

impl Eras {
    pub(super) fn read(connection: &Connection) -> Result<Self> {
        let mut eras = Self::default();
        let mut query = connection.prepare("SELECT era, last, broke FROM eras ORDER BY number")?;
        for row in query.query_map([], |row| row.try_into())? {
            match row? {
                (era, Some(last), broke) => eras.ended.push(Ended { era: Era(era), last, broke }),
                (era, None, _) => eras.current = Era(era),
            }
        }
        Ok(eras)
    }

    pub(super) fn has_kept(&self, era: Era, position: Position) -> bool {
        era == self.current || self.ended.iter().any(|ended| ended.era == era && position.1 <= ended.last)
    }

    /// Where the log ended at the first break since a position was given out.
    pub(super) fn break_since(&self, position: i64) -> Option<i64> {
        self.ended.iter().find(|ended| ended.broke && ended.last >= position).map(|ended| ended.last)
    }
}

/// Takes the current era to have lost writes, whatever the witness says.
pub(super) fn mark_break(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch("UPDATE eras SET broke = true WHERE last ISNULL")?)
}

/// Begins a server's era. The store at `path` must be locked.
pub(super) fn begin(connection: &Connection, path: &Path) -> Result<Witness> {
    let file = private_file().read(true).open(beside(&path.canonicalize()?, ".lock"))?;
    // Not every file system knows when a file was made.
    let born = file.metadata()?.created().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let mut witness = Witness { file, born: born.unwrap_or_default().as_nanos(), era: Eras::read(connection)?.current };

    let transaction = connection.unchecked_transaction()?;
    let (_, end) = index::marks(connection)?;
    let is_backup = connection.execute("UPDATE meta SET instance = random() WHERE instance = ?", [NO_INSTANCE])? > 0;
    if is_backup || !witness.vouches_for(end)? {
        tracing::warn!("the store has been restored or moved, so watches of its games resume only with `after_time`");
        mark_break(connection)?;
    }
    witness.era = Era(rand::random());
    connection.execute("UPDATE eras SET last = ? WHERE last ISNULL", [end])?;
    connection.execute("INSERT INTO eras (era) VALUES (?)", [witness.era.0])?;
    transaction.commit()?;
    witness.note(end)?;
    witness.file.sync_data()?;
    Ok(witness)
}

impl Witness {
    /// It is not synced: a witness that lags only knows less.
    pub(super) fn note(&mut self, end: i64) -> Result<()> {
        self.file.rewind()?;
        Ok(self.file.write_all(&[&self.heading()[..], &end.to_le_bytes()].concat())?)
    }

    fn heading(&self) -> Vec<u8> {
        [&self.born.to_le_bytes()[..], &self.era.0.to_le_bytes()].concat()
    }

    /// Returns true if the log, which ends at `end`, has all that the witness has seen.
    fn vouches_for(&mut self, end: i64) -> Result<bool> {
        let mut noted = Vec::new();
        self.file.read_to_end(&mut noted)?;
        Ok(match noted.split_last_chunk() {
            Some((heading, seen)) => heading == self.heading() && i64::from_le_bytes(*seen) <= end,
            // The first era has no witness.
            None => self.era == Era::default(),
        })
    }
}

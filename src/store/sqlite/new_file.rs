//! A database file that only its owner can read, and that gets its name only once it is whole.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};

use super::open::{beside, private_file};
use crate::store::{Result, StoreError};

/// It is written in a private directory beside its final place, which is removed when this is dropped.
pub(super) struct NewFile {
    destination: PathBuf,
    directory: PathBuf,
}

impl NewFile {
    pub(super) fn create(destination: &Path) -> Result<Self> {
        let destination = std::path::absolute(destination)?;
        // SQLite would apply what is in such a file to the new one.
        for path in ["", "-wal", "-journal"].map(|suffix| beside(&destination, suffix)) {
            if path.symlink_metadata().is_ok() {
                return Err(taken(&path));
            }
        }
        let directory = beside(&destination, &format!(".partial-{:08x}", rand::random::<u32>()));
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder
            .create(&directory)
            .map_err(|error| StoreError(format!("cannot write {}: {error}", destination.display())))?;
        let file = Self { destination, directory };
        private_file().open(file.path())?;
        Ok(file)
    }

    /// Where to write it.
    pub(super) fn path(&self) -> PathBuf {
        self.directory.join("partial")
    }

    /// Syncs it, and gives it its name. No connection may have it open.
    pub(super) fn finish(self) -> Result<()> {
        File::options().write(true).open(self.path())?.sync_all()?;
        // Unlike a rename, a link replaces nothing. Some file systems have none.
        if fs::hard_link(self.path(), &self.destination).is_err() {
            if self.destination.symlink_metadata().is_ok() {
                return Err(taken(&self.destination));
            }
            fs::rename(self.path(), &self.destination)?;
        }
        let parent = self.destination.parent().filter(|_| cfg!(unix)).map(PathBuf::from);
        drop(self);
        Ok(parent.map_or(io::Result::Ok(()), |parent| File::open(parent)?.sync_all())?)
    }
}

impl Drop for NewFile {
    fn drop(&mut self) {
        if let Err(error) = fs::remove_dir_all(&self.directory) {
            tracing::warn!(%error, directory = %self.directory.display(), "a temporary directory is left behind");
        }
    }
}

fn taken(path: &Path) -> StoreError {
    StoreError(format!("{} exists; remove it, or choose another name", path.display()))
}

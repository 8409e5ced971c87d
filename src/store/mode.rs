use super::{Result, StoreError};

/// What opening does where there is no store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Create,
    /// It makes one that is [marked as being copied into](super::Store::set_copying) from its first moment.
    Fill,
    /// It fails: a copy's source must not come out empty.
    Existing,
    /// Reads a damaged store. What opens is a temporary copy of all that can be read of a SQLite file, which stays as it is.
    Salvage,
}

impl Mode {
    /// Checks a store that has had `version` of this release's `migrations`.
    pub(super) fn check(self, version: usize, migrations: usize) -> Result<()> {
        if version > migrations {
            Err(StoreError::later_release())
        } else if version == 0 && matches!(self, Self::Existing | Self::Salvage) {
            Err(StoreError("there is no store there".into()))
        } else {
            Ok(())
        }
    }
}

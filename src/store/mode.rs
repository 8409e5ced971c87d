use super::{Result, StoreError};

/// What opening does where there is no store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Create,
    /// It makes one that is [marked as being copied into](super::CopyStore::set_copying) from its first moment.
    Fill,
    /// It fails: a copy's source must not come out empty.
    Existing,
}

impl Mode {
    /// Checks a store that has had `version` of this release's `migrations`.
    pub(super) fn check(self, version: usize, migrations: usize) -> Result<()> {
        if version > migrations {
            Err(StoreError::later_release())
        } else if version == 0 && self == Self::Existing {
            Err(StoreError("there is no store there".into()))
        } else {
            Ok(())
        }
    }
}

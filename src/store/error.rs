/// The store could not be read or written. After a failed commit, the outcome is unknown.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct StoreError(pub(crate) String);

impl StoreError {
    pub(super) fn later_release() -> Self {
        Self("a later release of snakepit wrote it; upgrade this one".into())
    }

    pub(super) fn unknown_kind(kind: i32) -> Self {
        Self(format!("a stored game or result is of the unknown kind {kind}"))
    }
}

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;

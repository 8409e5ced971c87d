/// The store could not be read or written. After a failed commit, the outcome is unknown.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct StoreError(pub(crate) String);

const DAMAGED: &str = "the file is damaged; `snakepit copy --skip-damaged` saves what can be read into a new store";

impl StoreError {
    /// A page of a SQLite file cannot be read, and never will be.
    pub(super) fn damage() -> Self {
        Self(DAMAGED.into())
    }

    pub(crate) fn is_damage(&self) -> bool {
        self.0 == DAMAGED
    }

    pub(crate) fn failed_over() -> Self {
        Self("the database has failed over, or has been restored".into())
    }

    pub(super) fn timed_out() -> Self {
        Self("the database did not answer in time".into())
    }

    pub(super) fn later_release() -> Self {
        Self("a later release of snakepit wrote it; upgrade this one".into())
    }

    /// `removal` says how to get rid of this kind of store.
    pub(super) fn unfinished_copy(removal: &str) -> Self {
        Self(format!("a copy into it has not finished; unless that is still running, {removal}, and copy again"))
    }

    pub(super) fn unknown_kind(kind: i32) -> Self {
        Self(format!("a stored game or result is of the unknown kind {kind}"))
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self(error.to_string())
    }
}

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;

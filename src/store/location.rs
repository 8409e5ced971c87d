use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use super::postgres::{Postgres, Url};
use super::sqlite::Sqlite;
use super::{Result, Store, StoreError};

/// Where a store is, as `--store` names it.
#[derive(Clone)]
pub(crate) enum Location {
    Memory,
    File(PathBuf),
    Postgres(Box<Url>),
}

/// What opening does where there is no store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Create,
    /// It fails: a copy's source must not come out empty, nor a file that has vanished under a running server.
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

impl Location {
    pub(crate) async fn open(&self, mode: Mode) -> Result<Arc<dyn Store>> {
        let opened: Result<Arc<dyn Store>> = match self {
            Self::Memory => Sqlite::open(None, mode).await.map(|store| Arc::new(store) as _),
            Self::File(path) => Sqlite::open(Some(path.clone()), mode).await.map(|store| Arc::new(store) as _),
            Self::Postgres(url) => Postgres::open(url, mode).await.map(|store| Arc::new(store) as _),
        };
        opened.map_err(|error| StoreError(format!("cannot open the store {self}: {error}")))
    }
}

impl FromStr for Location {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Url::parse(text).map(Box::new).map(Self::Postgres),
            // Such text is not made a file's name, which would show its password.
            _ if ["://", "password=", "host=", "dbname=", "postgres:", "postgresql:"]
                .iter()
                .any(|sign| text.contains(sign)) =>
            {
                Err(StoreError("a store is a file's path, a postgres:// URL, or `memory`".into()))
            }
            _ if text.is_empty() => Err(StoreError("the store's path is empty".into())),
            _ if text.eq_ignore_ascii_case("memory") || text == ":memory:" => Ok(Self::Memory),
            _ => Ok(Self::File(text.into())),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("memory"),
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(url) => url.fmt(f),
        }
    }
}

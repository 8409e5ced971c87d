use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::postgres::{Postgres, Url};
use super::sqlite::{Sqlite, back_up};
use super::{Decoder, Losses, Mode, Result, Store, StoreError};

/// Where a store is, as `--store` names it.
#[derive(Clone)]
pub(crate) enum Location {
    Memory,
    File(PathBuf),
    Postgres(Box<Url>),
}

impl Location {
    pub(crate) async fn open(&self, mode: Mode, decoder: Decoder) -> Result<Arc<dyn Store>> {
        let opened: Result<Arc<dyn Store>> = match self {
            Self::Memory => Sqlite::open(None, mode, decoder).await.map(|store| Arc::new(store) as _),
            Self::File(path) => Sqlite::open(Some(path.clone()), mode, decoder).await.map(|store| Arc::new(store) as _),
            Self::Postgres(url) => Postgres::open(url, mode, decoder).await.map(|store| Arc::new(store) as _),
        };
        opened.map_err(|error| self.cannot_open(&error))
    }

    /// Opens all that can be read of a store, and tells what cannot.
    pub(crate) async fn salvage(&self, decoder: Decoder) -> Result<(Arc<dyn Store>, Losses)> {
        let Self::File(path) = self else {
            return Ok((self.open(Mode::Existing, decoder).await?, Losses::default()));
        };
        let (store, losses) = Sqlite::salvage(path.clone(), decoder).await.map_err(|error| self.cannot_open(&error))?;
        Ok((Arc::new(store), losses))
    }

    fn cannot_open(&self, error: &StoreError) -> StoreError {
        StoreError(format!("cannot open the store {self}: {error}"))
    }

    /// Writes a snapshot of the store to a new file.
    pub(crate) async fn back_up(&self, file: &Path) -> Result<()> {
        let written = match self {
            Self::File(path) => back_up(path, file).await,
            Self::Memory => Err(StoreError("only its own server can read a store in memory".into())),
            Self::Postgres(_) => {
                Err(StoreError("for PostgreSQL, run `pg_dump --schema=snakepit --file=FILE URL`".into()))
            }
        };
        written.map_err(|error| StoreError(format!("cannot back up the store {self}: {error}")))
    }

    /// From what follows `file:` in one of SQLite's URIs. SQLite is given only the path, so that the file
    /// that it opens is the one that is locked.
    fn from_uri(uri: &str) -> Result<Self> {
        let uri = uri.split_once('#').map_or(uri, |(uri, _)| uri);
        let (path, query) = uri.split_once('?').unwrap_or((uri, ""));
        let has = |parameter| query.split('&').any(|given| given == parameter);
        let path = percent_decode_str(path).decode_utf8();
        match &*path.map_err(|_| StoreError("the store's path is not UTF-8".into()))? {
            _ if has("mode=ro") || has("immutable=1") => Err(StoreError("a store cannot be read-only".into())),
            path if path == ":memory:" || has("mode=memory") => Ok(Self::Memory),
            "" => Err(StoreError("the store's path is empty".into())),
            path => Ok(Self::File(path.into())),
        }
    }
}

#[cfg(test)]
impl Location {
    /// An empty database in the cluster at `SNAKEPIT_TEST_POSTGRES`.
    pub(crate) async fn new_test_database() -> Self {
        let cluster = std::env::var("SNAKEPIT_TEST_POSTGRES").expect("SNAKEPIT_TEST_POSTGRES must be a URL");
        let name = format!("snakepit_test_{:x}", rand::random::<u64>());
        let (client, connection) =
            tokio_postgres::connect(&format!("{cluster}/postgres"), tokio_postgres::NoTls).await.unwrap();
        tokio::spawn(connection);
        client.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        format!("{cluster}/{name}").parse().unwrap()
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
            _ => text.strip_prefix("file:").map_or(Ok(Self::File(text.into())), Self::from_uri),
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

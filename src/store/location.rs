use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use super::postgres::{Postgres, Url};
use super::sqlite::Sqlite;
use super::{Mode, Result, Store, StoreError, Summarize};

/// Where a store is, as `--store` names it.
#[derive(Clone)]
pub(crate) enum Location {
    Memory,
    File(PathBuf),
    Postgres(Box<Url>),
}

impl Location {
    pub(crate) async fn open(&self, mode: Mode, summarize: Summarize) -> Result<Arc<dyn Store>> {
        let opened: Result<Arc<dyn Store>> = match self {
            Self::Memory => Sqlite::open(None, mode, summarize).await.map(|store| Arc::new(store) as _),
            Self::File(path) => {
                Sqlite::open(Some(path.clone()), mode, summarize).await.map(|store| Arc::new(store) as _)
            }
            Self::Postgres(url) => Postgres::open(url, mode).await.map(|store| Arc::new(store) as _),
        };
        opened.map_err(|error| StoreError(format!("cannot open the store {self}: {error}")))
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

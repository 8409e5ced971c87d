//! An empty store of either kind.

use crate::database::{self, Database};
use crate::process::{Server, Store, binary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StoreKind {
    Sqlite,
    Postgres,
}

/// SQLite, and PostgreSQL too if it is configured, unless `STORE` picks one.
pub fn stores() -> Vec<StoreKind> {
    match std::env::var("STORE").ok().as_deref() {
        Some("sqlite") => vec![StoreKind::Sqlite],
        Some("postgres") => vec![StoreKind::Postgres],
        Some(_) => panic!("STORE must be sqlite or postgres"),
        None if database::cluster().is_some() => vec![StoreKind::Sqlite, StoreKind::Postgres],
        None => vec![StoreKind::Sqlite],
    }
}

pub enum Storage {
    Sqlite(Store),
    Postgres(Database),
}

impl Storage {
    pub async fn create(kind: StoreKind) -> Self {
        match kind {
            StoreKind::Sqlite => Self::Sqlite(Store::new()),
            StoreKind::Postgres => Self::Postgres(Database::create().await),
        }
    }

    pub fn serve(&self) -> Server {
        self.serve_with(&binary())
    }

    pub fn serve_with(&self, binary: &str) -> Server {
        match self {
            Self::Sqlite(store) => store.serve_with(binary),
            Self::Postgres(database) => database.serve_with(binary),
        }
    }

    /// The size of the data and its indexes, without the WAL. Stop the server first.
    pub async fn bytes(&self) -> f64 {
        match self {
            Self::Sqlite(store) => {
                store.checkpoint();
                store.bytes("")
            }
            Self::Postgres(database) => database.bytes().await,
        }
    }

    pub async fn remove(self) {
        if let Self::Postgres(database) = self {
            database.remove().await;
        }
    }
}

//! An empty store of either kind.

use crate::database::Database;
use crate::process::{Server, Store};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StoreKind {
    Sqlite,
    Postgres,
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
        match self {
            Self::Sqlite(store) => store.serve(),
            Self::Postgres(database) => database.serve(),
        }
    }

    pub async fn remove(self) {
        if let Self::Postgres(database) = self {
            database.remove().await;
        }
    }
}

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::Node;

/// An empty store, and a directory for a test's other files.
pub struct Store {
    pub location: String,
    directory: TempDir,
}

impl Store {
    pub fn sqlite() -> Self {
        let directory = TempDir::new().unwrap();
        Self { location: directory.path().join("games.db").to_str().unwrap().into(), directory }
    }

    pub async fn postgres() -> Self {
        let cluster = std::env::var("SNAKEPIT_TEST_POSTGRES")
            .expect("SNAKEPIT_TEST_POSTGRES must be a URL such as postgres://user@host:port");
        Self::in_cluster(&cluster).await
    }

    pub async fn in_cluster(cluster: &str) -> Self {
        let name = format!("snakepit_test_{:x}", rand::random::<u64>());
        connect(&format!("{cluster}/postgres")).await.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        Self { location: format!("{cluster}/{name}"), ..Self::sqlite() }
    }

    pub fn is_postgres(&self) -> bool {
        self.location.starts_with("postgres")
    }

    pub async fn serve(&self) -> Node {
        self.serve_with(&[]).await
    }

    pub async fn serve_with(&self, flags: &[&str]) -> Node {
        Node::start(&[&["--store", &self.location], flags].concat()).await
    }

    pub fn directory(&self) -> &Path {
        self.directory.path()
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path: PathBuf = self.directory().join(name);
        std::fs::write(&path, contents).unwrap();
        path.to_str().unwrap().into()
    }

    /// Changes the store behind the server's back, in each database's own SQL.
    pub async fn tamper(&self, sqlite: &str, postgres: &str) {
        if self.is_postgres() {
            connect(&self.location).await.batch_execute(postgres).await.unwrap();
        } else {
            rusqlite::Connection::open(&self.location).unwrap().execute_batch(sqlite).unwrap();
        }
    }

    /// Returns once a running server has left no row of the log unindexed.
    pub async fn wait_for_indexing(&self) {
        let query = "SELECT indexed >= (SELECT coalesce(max(position), 0) FROM log) FROM meta";
        let is_indexed =
            || rusqlite::Connection::open(&self.location).unwrap().query_row(query, [], |row| row.get(0)).unwrap();
        super::until(async || self.is_postgres() || is_indexed()).await;
    }

    /// How many records it holds, of all games.
    pub async fn records(&self) -> i64 {
        self.number("SELECT count(*) FROM log", "SELECT count(*) FROM snakepit.log").await
    }

    pub async fn number(&self, sqlite: &str, postgres: &str) -> i64 {
        if self.is_postgres() {
            connect(&self.location).await.query_one(postgres, &[]).await.unwrap().get(0)
        } else {
            rusqlite::Connection::open(&self.location).unwrap().query_row(sqlite, [], |row| row.get(0)).unwrap()
        }
    }
}

pub async fn connect(url: &str) -> tokio_postgres::Client {
    try_connect(url).await.expect("the database takes no connection")
}

pub async fn try_connect(url: &str) -> Option<tokio_postgres::Client> {
    let (client, connection) = tokio_postgres::connect(url, tokio_postgres::NoTls).await.ok()?;
    tokio::spawn(connection);
    Some(client)
}

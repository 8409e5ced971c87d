use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Database, Node};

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

    /// Where the store allows it a second node, and otherwise a second connection to `first`.
    pub async fn beside(&self, first: &Node) -> (super::Client, Option<Node>) {
        if !self.is_postgres() {
            return (first.connect(), None);
        }
        let second = self.serve().await;
        (second.connect(), Some(second))
    }

    /// Whether a backup that is made now holds `text`.
    pub fn backup_holds(&self, text: &str) -> bool {
        let backup = if self.is_postgres() {
            let dump = Database::program("pg_dump").arg(&self.location).output().unwrap();
            assert!(dump.status.success(), "{dump:?}");
            dump.stdout
        } else {
            let file = self.directory().join(format!("backup-{}", rand::random::<u64>()));
            rusqlite::Connection::open(&self.location).unwrap().execute("VACUUM INTO ?", [file.to_str()]).unwrap();
            std::fs::read(file).unwrap()
        };
        let backup = String::from_utf8_lossy(&backup);
        backup.contains(text) || backup.contains(&hex::encode(text))
    }

    /// A dump of a PostgreSQL store, as a file.
    pub fn dump(&self) -> String {
        let dump = Database::program("pg_dump").arg(&self.location).output().unwrap();
        assert!(dump.status.success(), "{dump:?}");
        self.file("dump.sql", dump.stdout)
    }

    /// Runs a dump, one statement at a time.
    pub fn restore_dump(&self, file: &str) {
        let restore = ["--quiet", "--set=ON_ERROR_STOP=1", "--file", file, &self.location];
        let output = Database::program("psql").args(restore).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }

    /// Fills it with what an earlier release stored.
    pub async fn restore_release(&self, release: u8) {
        let folder = format!("tests/data/release-{release}");
        if self.is_postgres() {
            self.restore_dump(&format!("{folder}/postgres.sql"));
        } else {
            std::fs::copy(format!("{folder}/games.sqlite"), &self.location).unwrap();
        }
        // The `deleted` event is made young again, or it would be dropped for its age.
        self.tamper(
            "UPDATE games SET state_since = unixepoch() * 1000000000",
            "UPDATE snakepit.games SET state_since = now()",
        )
        .await;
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

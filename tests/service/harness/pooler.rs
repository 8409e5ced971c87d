use std::os::unix::fs::MetadataExt;
use std::process::Stdio;

use tempfile::TempDir;

use super::{Database, Store, command, try_connect, until};

/// A PgBouncer in front of a test's own database. It is killed when it is dropped.
pub struct Pooler {
    port: u16,
    database_port: u16,
    directory: TempDir,
    process: Option<tokio::process::Child>,
}

impl Pooler {
    pub async fn start(database: &Database, mode: &str) -> Self {
        let directory = TempDir::new().unwrap();
        Database::give_away(directory.path());
        let mut pooler = Self { port: Database::free_port(), database_port: database.port, directory, process: None };
        pooler.restart(mode).await;
        pooler
    }

    pub async fn restart(&mut self, mode: &str) {
        if let Some(mut process) = self.process.take() {
            process.kill().await.unwrap();
        }
        let (port, database_port, directory) = (self.port, self.database_port, self.directory.path());
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={database_port} user=postgres\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = {mode}\nserver_login_retry = 0.1\n\
             default_pool_size = 40\n"
        );
        std::fs::write(directory.join("pgbouncer.ini"), settings).unwrap();
        let mut pgbouncer = command("pgbouncer");
        pgbouncer.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        pgbouncer.arg("pgbouncer.ini").current_dir(directory).uid(directory.metadata().unwrap().uid());
        self.process = Some(pgbouncer.stderr(Stdio::null()).kill_on_drop(true).spawn().expect("pgbouncer is missing"));
        until(async || try_connect(&format!("postgres://postgres@127.0.0.1:{port}/postgres")).await.is_some()).await;
    }

    pub fn location(&self, store: &Store) -> String {
        store.location.replace(&format!(":{}/", self.database_port), &format!(":{}/", self.port))
    }
}

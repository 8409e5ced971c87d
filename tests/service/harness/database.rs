use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::{Store, connect, until};

/// A PostgreSQL server of a test's own, which it can stop and configure.
pub struct Database {
    pub port: u16,
    directory: TempDir,
}

impl Database {
    /// `files` go into its data directory.
    pub fn start(settings: &str, files: &[(&str, &str)]) -> Self {
        Self::start_on(Self::free_port(), settings, files)
    }

    pub fn start_on(port: u16, settings: &str, files: &[(&str, &str)]) -> Self {
        let database = Self::unmade(port);
        let data = database.directory.path();
        database.run("initdb", &["--username=postgres", "--auth=trust", "--no-sync", "--encoding=UTF8", "--locale=C"]);
        let settings = format!(
            "port = {}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n{settings}",
            database.port
        );
        for (name, contents) in files.iter().chain(&[("postgresql.auto.conf", &*settings)]) {
            std::fs::write(data.join(name), contents).unwrap();
            Self::give_away(&data.join(name));
        }
        database.resume();
        database
    }

    /// Below the ports that the system hands out, so that nothing takes it while the server is down.
    pub(super) fn free_port() -> u16 {
        let mut ports = std::iter::repeat_with(|| rand::random_range(20_000..30_000));
        ports.find(|port| std::net::TcpListener::bind(("127.0.0.1", *port)).is_ok()).unwrap()
    }

    fn unmade(port: u16) -> Self {
        let directory = TempDir::new().unwrap();
        Self::give_away(directory.path());
        Self { port, directory }
    }

    /// A base backup, which is not started. It takes the same port.
    pub fn base_backup(&self) -> Self {
        let backup = Self::unmade(self.port);
        let data = backup.directory.path().to_str().unwrap();
        backup.run("pg_basebackup", &["--dbname", &self.url(), "--pgdata", data, "--checkpoint=fast", "--no-sync"]);
        backup
    }

    /// A running replica, on a port of its own.
    pub fn standby(&self) -> Self {
        let mut standby = self.base_backup();
        standby.port = Self::free_port();
        standby.recover("standby.signal", &format!("primary_conninfo = '{}'", self.url()));
        standby
    }

    /// Starts a base backup in recovery.
    pub fn recover(&self, signal: &str, settings: &str) {
        let data = self.directory.path();
        let before = std::fs::read_to_string(data.join("postgresql.auto.conf")).unwrap();
        std::fs::write(data.join("postgresql.auto.conf"), format!("{before}\nport = {}\n{settings}\n", self.port))
            .unwrap();
        std::fs::write(data.join(signal), "").unwrap();
        Self::give_away(&data.join(signal));
        self.resume();
    }

    pub fn promote(&self) {
        self.run("pg_ctl", &["promote"]);
    }

    pub fn wal_directory(&self) -> String {
        self.directory.path().join("pg_wal").to_str().unwrap().into()
    }

    pub fn url(&self) -> String {
        format!("postgres://postgres@127.0.0.1:{}", self.port)
    }

    pub async fn store(&self) -> Store {
        Store::in_cluster(&self.url()).await
    }

    /// Changes a setting by a reload.
    pub async fn set(&self, name: &str, value: &str) {
        let client = connect(&self.url()).await;
        client.batch_execute(&format!("ALTER SYSTEM SET {name} = '{value}'")).await.unwrap();
        client.batch_execute("SELECT pg_reload_conf()").await.unwrap();
        let show = format!("SHOW {name}");
        until(async || client.query_one(&show, &[]).await.unwrap().get::<_, &str>(0) == value).await;
    }

    pub fn crash(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    pub fn resume(&self) {
        self.run("pg_ctl", &["start", "--log", self.directory.path().join("log").to_str().unwrap()]);
    }

    /// One of PostgreSQL's programs.
    pub fn program(name: &str) -> Command {
        let directory = std::env::var("SNAKEPIT_TEST_POSTGRES_BIN")
            .expect("SNAKEPIT_TEST_POSTGRES_BIN must name the directory of initdb");
        Command::new(Path::new(&directory).join(name))
    }

    /// PostgreSQL will not run as root, so then it runs as nobody.
    pub(super) fn give_away(path: &Path) {
        std::fs::set_permissions(path, std::fs::Permissions::from_mode(if path.is_dir() { 0o700 } else { 0o600 }))
            .unwrap();
        if path.metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(path, Some(65534), None).unwrap();
        }
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let (mut command, data) = (Self::program(program), self.directory.path());
        command.args(arguments).env("PGDATA", data).current_dir(data).uid(data.metadata().unwrap().uid());
        command
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        let output = self.command(program, arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let _ = self.command("pg_ctl", &["stop", "--mode=immediate"]).output();
    }
}

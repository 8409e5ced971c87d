use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::Store;

/// A PostgreSQL server of a test's own, which it can stop and configure.
pub struct Database {
    pub port: u16,
    directory: TempDir,
}

impl Database {
    /// `files` go into its data directory.
    pub fn start(settings: &str, files: &[(&str, &str)]) -> Self {
        // Below the ports that the system hands out, so that nothing takes it while the server is down.
        let port = std::iter::repeat_with(|| rand::random_range(20_000..30_000))
            .find(|port| std::net::TcpListener::bind(("127.0.0.1", *port)).is_ok());
        let database = Self { port: port.unwrap(), directory: TempDir::new().unwrap() };
        let data = database.directory.path();
        Self::give_away(data);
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

    pub fn url(&self) -> String {
        format!("postgres://postgres@127.0.0.1:{}", self.port)
    }

    pub async fn store(&self) -> Store {
        Store::in_cluster(&self.url()).await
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
    fn give_away(path: &Path) {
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

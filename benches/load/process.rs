//! Servers as processes, and what Linux knows of them.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rusqlite::{Connection, OpenFlags};
use snakepit::proto::ListGamesRequest;
use snakepit::proto::game_service_client::GameServiceClient;
use tempfile::TempDir;
use tonic::transport::Channel;

use crate::web;

pub type Games = GameServiceClient<Channel>;

pub fn pin(core: u32, pid: u32) {
    let status =
        Command::new("taskset").args(["-apc", &core.to_string(), &pid.to_string()]).stdout(Stdio::null()).status();
    assert!(status.expect("taskset is needed").success());
}

fn on_server_core(command: &[&str]) -> Command {
    let mut pinned = Command::new("taskset");
    pinned.args(["-c", "0"]).args(command);
    pinned
}

/// A loopback address that nothing listens on, for a server that cannot pick its own port.
pub fn free_address() -> String {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string()
}

pub async fn connect(address: &str) -> Games {
    Games::connect(format!("http://{address}")).await.unwrap()
}

/// The build to measure: this one, unless `SNAKEPIT_BINARY` names another.
pub fn binary() -> String {
    std::env::var("SNAKEPIT_BINARY").unwrap_or(env!("CARGO_BIN_EXE_snakepit").into())
}

/// The build to compare with, if `SNAKEPIT_OTHER` names one.
pub fn other_binary() -> Option<String> {
    std::env::var("SNAKEPIT_OTHER").ok()
}

/// A SQLite store under `target/`, since the temporary directory may not be on a disk.
pub struct Store(pub TempDir);

impl Store {
    pub fn new() -> Self {
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join("games.db")
    }

    pub fn serve(&self) -> Server {
        self.serve_with(&binary())
    }

    pub fn serve_with(&self, binary: &str) -> Server {
        let mut server = Server::snakepit(binary, self.path().to_str().unwrap(), &[]);
        server.store_file = Some(self.path());
        server
    }

    /// Moves what the WAL holds into the main file. Stop the server first.
    pub fn checkpoint(&self) {
        let file = Connection::open(self.path()).unwrap();
        let busy: bool = file.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0)).unwrap();
        assert!(!busy, "the store is in use");
    }

    /// Of the file with this ending: "" or "-wal".
    pub fn bytes(&self, ending: &str) -> f64 {
        self.0.path().join(format!("games.db{ending}")).metadata().map_or(0.0, |file| file.len() as f64)
    }
}

pub struct Server {
    process: Child,
    pub address: String,
    /// Set if the store is SQLite.
    store_file: Option<PathBuf>,
}

impl Server {
    pub fn snakepit(binary: &str, store: &str, flags: &[&str]) -> Self {
        Self::start(&[&[binary, "--listen", "127.0.0.1:0", "--log-level", "error", "--store", store], flags].concat())
    }

    pub fn skeleton(store: &Store) -> Self {
        let this_program = std::env::current_exe().unwrap();
        Self::start(&[this_program.to_str().unwrap(), crate::skeleton::FLAG, store.path().to_str().unwrap()])
    }

    fn start(command: &[&str]) -> Self {
        // A grace would count as a deadline's lateness. It is a variable, which a build without the flag ignores.
        let mut process = on_server_core(command).env("SNAKEPIT_GRACE", "0s").stdout(Stdio::piped()).spawn().unwrap();
        let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: greeting.rsplit(' ').next().unwrap().into(), store_file: None }
    }

    /// Starts another project's server, which `command` tells to listen on `address`, and waits until it does.
    pub async fn foreign(command: &[&str], address: &str) -> Self {
        let process = on_server_core(command).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let mut server = Self { process, address: address.into(), store_file: None };
        while tokio::net::TcpStream::connect(address).await.is_err() {
            assert!(server.process.try_wait().unwrap().is_none(), "{command:?} failed: is it installed?");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        server
    }

    pub async fn connect(&self) -> Games {
        connect(&self.address).await
    }

    pub async fn connect_with_window(&self, bytes: u32) -> Games {
        let endpoint = Channel::from_shared(format!("http://{}", self.address)).unwrap();
        Games::new(endpoint.initial_stream_window_size(bytes).connect().await.unwrap())
    }

    pub fn cpu(&self) -> Duration {
        cpu(self.process.id())
    }

    pub fn resident_bytes(&self) -> f64 {
        self.memory("VmRSS:").unwrap()
    }

    /// Returns `None` if the server has died.
    pub fn peak_resident_bytes(&self) -> Option<f64> {
        self.memory("VmHWM:")
    }

    fn memory(&self, field: &str) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        Some(status.split_once(field)?.1.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0)
    }

    /// Returns `None` if the server does not show it within two seconds.
    pub async fn metric(&self, name: &str) -> Option<f64> {
        let mut page = Vec::new();
        let fetch = web::get(&self.address, "/metrics", &mut page);
        tokio::time::timeout(Duration::from_secs(2), fetch).await.ok()?.ok()?;
        let prefix = format!("snakepit_{name} ");
        String::from_utf8_lossy(&page).lines().find_map(|line| line.strip_prefix(&prefix))?.parse().ok()
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Sends a signal such as "STOP" or "CONT".
    pub fn signal(&self, name: &str) {
        let status = Command::new("kill").args(["-s", name, &self.process.id().to_string()]).status();
        assert!(status.expect("kill is needed").success());
    }

    /// Waits until a SQLite store has indexed all that it put off. Stop the load first.
    pub async fn finish_indexing(&self) {
        const QUERY: &str = "SELECT indexed >= (SELECT coalesce(max(position), 0) FROM log) FROM meta";
        let Some(file) = &self.store_file else { return };
        let store = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap();
        let mut games = self.connect().await;
        let began = Instant::now();
        while began.elapsed() < Duration::from_secs(60) {
            // The pause comes first, so that moves still in flight are stored before the listing.
            tokio::time::sleep(Duration::from_millis(200)).await;
            games.list_games(ListGamesRequest { page_size: 1, ..Default::default() }).await.unwrap();
            if store.query_row(QUERY, [], |row| row.get(0)).unwrap() {
                return;
            }
        }
        panic!("the store was not indexed within a minute");
    }
}

/// It is killed, so the next start is a start after a crash.
impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// User and system time over all the threads of a process, in ticks of 10 ms.
pub fn cpu(pid: u32) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    Duration::from_millis(10 * fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>())
}

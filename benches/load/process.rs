//! Servers as processes, and what Linux knows of them.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use snakepit::proto::game_service_client::GameServiceClient;
use tempfile::TempDir;
use tonic::transport::Channel;

pub type Games = GameServiceClient<Channel>;

pub fn pin(core: u32, pid: u32) {
    let status =
        Command::new("taskset").args(["-apc", &core.to_string(), &pid.to_string()]).stdout(Stdio::null()).status();
    assert!(status.expect("taskset is needed").success());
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
        Server::snakepit(self.path().to_str().unwrap())
    }

    /// Of the file with this ending: "" or "-wal".
    pub fn bytes(&self, ending: &str) -> f64 {
        self.0.path().join(format!("games.db{ending}")).metadata().map_or(0.0, |file| file.len() as f64)
    }
}

pub struct Server {
    process: Child,
    address: String,
}

impl Server {
    /// `SNAKEPIT_BINARY` names another build to measure.
    pub fn snakepit(store: &str) -> Self {
        let binary = std::env::var("SNAKEPIT_BINARY").unwrap_or(env!("CARGO_BIN_EXE_snakepit").into());
        Self::start(&[&binary, "--listen", "127.0.0.1:0", "--log-level", "info", "--store", store])
    }

    pub fn baseline() -> Self {
        Self::start(&[std::env::current_exe().unwrap().to_str().unwrap(), crate::baseline::FLAG])
    }

    fn start(command: &[&str]) -> Self {
        let mut process =
            Command::new("taskset").args(["-c", "0"]).args(command).stdout(Stdio::piped()).spawn().unwrap();
        let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: greeting.rsplit(' ').next().unwrap().into() }
    }

    pub async fn connect(&self) -> Games {
        Games::connect(format!("http://{}", self.address)).await.unwrap()
    }

    pub async fn connect_with_window(&self, bytes: u32) -> Games {
        let endpoint = Channel::from_shared(format!("http://{}", self.address)).unwrap();
        Games::new(endpoint.initial_stream_window_size(bytes).connect().await.unwrap())
    }

    pub fn cpu(&self) -> Duration {
        cpu(self.process.id())
    }

    pub fn resident_bytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap().parse::<f64>().unwrap() * 1024.0
    }

    pub fn metric(&self, name: &str) -> f64 {
        let (mut socket, mut page) = (std::net::TcpStream::connect(&self.address).unwrap(), String::new());
        socket.write_all(b"GET /metrics HTTP/1.0\r\nHost: localhost\r\n\r\n").unwrap();
        socket.read_to_string(&mut page).unwrap();
        page.lines()
            .find_map(|line| line.strip_prefix(&format!("snakepit_{name} ")))
            .map_or(0.0, |value| value.parse().unwrap())
    }
}

/// It is killed, so the next start is a start after a crash.
impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// User and system time over all the threads of a process, in ticks of 10 ms.
pub fn cpu(pid: u32) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    Duration::from_millis(10 * fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>())
}

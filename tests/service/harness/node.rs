use std::ops::Deref;
use std::process::{ExitStatus, Stdio};

use tempfile::NamedTempFile;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};
use tonic::transport::Channel;

use super::Client;

/// Building with `SNAKEPIT_TEST_BINARY` set tries the tests on another build, such as the last release.
pub const BINARY: &str = match option_env!("SNAKEPIT_TEST_BINARY") {
    Some(other) => other,
    None => env!("CARGO_BIN_EXE_snakepit"),
};

/// A program that inherits none of our variables, which could point it at a developer's own server or store.
pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    let is_ours = |name: &str| name.starts_with("SNAKEPIT_") || name.starts_with("PG");
    for (name, _) in std::env::vars_os().filter(|(name, _)| is_ours(&name.to_string_lossy())) {
        command.env_remove(name);
    }
    command
}

/// A running server. It is killed when it is dropped.
pub struct Node {
    pub address: String,
    client: Client,
    process: Child,
    log: NamedTempFile,
}

impl Deref for Node {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Node {
    pub async fn start(flags: &[&str]) -> Self {
        Self::launch(command(BINARY).args(flags)).await
    }

    pub async fn for_tests() -> Self {
        Self::start(&["--test"]).await
    }

    pub async fn launch(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let command =
            command.env("SNAKEPIT_LISTEN", "127.0.0.1:0").stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut process = command.kill_on_drop(true).spawn().unwrap();
        let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next_line().await.unwrap();
        let greeting = greeting.unwrap_or_else(|| panic!("no start: {}", std::fs::read_to_string(&log).unwrap()));
        let address = greeting.rsplit(' ').next().unwrap().to_owned();
        Self { client: Client::new(&address), address, process, log }
    }

    /// A client with a connection of its own.
    pub fn connect(&self) -> Client {
        Client::new(&self.address)
    }

    /// The same, where each stream takes only this many bytes ahead of being read.
    pub fn connect_with_window(&self, bytes: u32) -> Client {
        let endpoint = Channel::from_shared(format!("http://{}", self.address)).unwrap();
        Client(endpoint.initial_stream_window_size(bytes).connect_lazy())
    }

    pub fn pid(&self) -> String {
        self.process.id().unwrap().to_string()
    }

    /// Less the lines about slow calls, which a busy machine can cause at any time.
    pub fn log(&self) -> String {
        let log = self.whole_log();
        log.split_inclusive('\n')
            .filter(|line| !line.contains("call was slow") && !line.contains("slow calls"))
            .collect()
    }

    pub fn whole_log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub async fn kill(mut self) {
        self.process.kill().await.unwrap();
    }

    pub async fn signal(&self, name: &str) {
        Command::new("sh").args(["-c", &format!("kill -{name} {}", self.pid())]).status().await.unwrap();
    }

    pub async fn terminate(mut self) -> ExitStatus {
        self.signal("TERM").await;
        self.process.wait().await.unwrap()
    }

    /// Sends an HTTP/1.0 request, which needs no chunks to be undone, and leaves the answer unread.
    pub async fn send_http(&self, line: &str, headers: &[&str], body: &[u8]) -> TcpStream {
        let mut socket = TcpStream::connect(&self.address).await.unwrap();
        let host = if headers.iter().any(|header| header.starts_with("Host")) {
            String::new()
        } else {
            format!("Host: {}\r\n", self.address)
        };
        let headers = headers.iter().map(|header| format!("{header}\r\n")).collect::<String>();
        let head = format!("{line} HTTP/1.0\r\n{host}Content-Length: {}\r\n{headers}\r\n", body.len());
        socket.write_all(&[head.as_bytes(), body].concat()).await.unwrap();
        socket
    }

    pub async fn http(&self, line: &str, headers: &[&str], body: &[u8]) -> Page {
        let mut answer = Vec::new();
        self.send_http(line, headers, body).await.read_to_end(&mut answer).await.unwrap();
        let answer = String::from_utf8_lossy(&answer);
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        Page { status: head[9..12].parse().unwrap(), head: head.to_lowercase(), body: body.into() }
    }

    pub async fn page(&self, path: &str) -> Page {
        self.http(&format!("GET {path}"), &[], b"").await
    }

    pub async fn metric(&self, name: &str) -> f64 {
        let metrics = self.page("/metrics").await.body;
        metrics
            .lines()
            .find_map(|line| line.strip_prefix(&format!("snakepit_{name} ")))
            .unwrap_or_else(|| panic!("no metric {name}"))
            .parse()
            .unwrap()
    }
}

#[derive(Debug)]
pub struct Page {
    pub status: u16,
    pub head: String,
    pub body: String,
}

#[derive(Debug)]
pub struct Ran {
    pub ok: bool,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Its output, given that it succeeded.
    #[track_caller]
    pub fn output(self) -> String {
        assert!(self.ok, "{self:?}");
        self.out
    }

    /// Checks that it failed with one line that holds `cause`.
    #[track_caller]
    pub fn fails_with(self, cause: &str) {
        let mut lines = self.err.lines().filter(|line| !line.contains("migrating the store"));
        assert!(
            !self.ok && lines.next().is_some_and(|line| line.contains(cause)) && lines.next().is_none(),
            "{self:?}"
        );
    }
}

/// Runs the binary to its end.
pub async fn snakepit(arguments: &[&str]) -> Ran {
    let mut command = command(BINARY);
    let output =
        command.args(arguments).env("SNAKEPIT_LISTEN", "127.0.0.1:0").stdin(Stdio::null()).kill_on_drop(true).output();
    let output = super::patiently(output).await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { ok: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
}

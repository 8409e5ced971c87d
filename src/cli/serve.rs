use std::io::{Write, stdout};
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use clap::Args;
use clap::builder::BoolishValueParser;

use super::credentials::{Credentials, Source};
use super::logs::Logs;
use super::signals::{self, Signals};
use super::{board_file, demo};
use crate::engine::IDLE_TIMEOUTS;
use crate::host::{Settings, World};
use crate::server::{Browsers, Controls, Options, Role, Server};
use crate::store::Location;

/// Open files beside those of --max-connections: the store's, and the connections that are being turned away.
const OTHER_FILES: u64 = 512;

#[derive(Args)]
pub(super) struct Serve {
    /// The address for gRPC, the dashboard, /metrics and /healthz
    #[arg(long, env = "SNAKEPIT_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:50051", value_parser = address)]
    listen: SocketAddr,
    /// A SQLite file, a postgres:// URL, or `memory` [default: snakepit.db]
    #[arg(long, env = "SNAKEPIT_STORE", hide_env_values = true)]
    store: Option<String>,
    /// Add each .json, .yaml or .yml board in this directory as a preset, under its file's name
    #[arg(long, env = "SNAKEPIT_BOARDS", value_name = "DIR")]
    boards: Option<PathBuf>,
    /// Keep a few games of each kind going, in memory, so that the dashboard has something to show
    #[arg(long, env = "SNAKEPIT_DEMO", value_parser = BoolishValueParser::new())]
    demo: bool,
    /// Serve for an app's tests: in memory, with a clock and seeds that TestService sets
    #[arg(long, env = "SNAKEPIT_TEST", value_parser = BoolishValueParser::new(), conflicts_with = "demo")]
    test: bool,
    /// Delete finished games at this age, such as 30d [default: keep everything]
    #[arg(long, env = "SNAKEPIT_RETAIN", value_name = "AGE", value_parser = span)]
    retain: Option<Duration>,
    /// Abandon a new game once no call has changed it for this long, unless its spec says otherwise [default: never]
    #[arg(long, env = "SNAKEPIT_IDLE_TIMEOUT", value_name = "TIME", value_parser = idle_timeout)]
    idle_timeout: Option<Duration>,
    /// After a start or an outage, give players this long to come back before timers run; 0s for no time
    #[arg(long, env = "SNAKEPIT_GRACE", value_name = "TIME", default_value = "30s", value_parser = wait)]
    grace: Duration,
    /// After SIGTERM, say NOT_SERVING but go on serving for this long, so that a balancer can turn away first
    #[arg(long, env = "SNAKEPIT_DRAIN", value_name = "TIME", default_value = "0s", value_parser = wait)]
    drain: Duration,

    /// Keys that may do anything, one a line
    #[arg(long, env = "SNAKEPIT_KEY_FILE", value_name = "FILE", help_heading = "Access")]
    key_file: Option<PathBuf>,
    /// Keys that may read, but not write or export
    #[arg(long, env = "SNAKEPIT_READ_KEY_FILE", value_name = "FILE", help_heading = "Access")]
    read_key_file: Option<PathBuf>,
    /// Keys that may only get /metrics
    #[arg(long, env = "SNAKEPIT_METRICS_KEY_FILE", value_name = "FILE", help_heading = "Access")]
    metrics_key_file: Option<PathBuf>,
    /// Listen beyond loopback without keys
    #[arg(long, env = "SNAKEPIT_ALLOW_ANONYMOUS", value_parser = BoolishValueParser::new(), help_heading = "Access")]
    allow_anonymous: bool,
    /// Let pages of this origin call the server, such as https://example.com, or * for all; may be repeated
    #[arg(long, env = "SNAKEPIT_ALLOW_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin, help_heading = "Access")]
    allow_origin: Vec<String>,
    /// Without keys, serve pages under this name too, beside localhost and IP addresses; may be repeated
    #[arg(long, env = "SNAKEPIT_ALLOW_HOST", value_name = "NAME", value_delimiter = ',', value_parser = host_name, help_heading = "Access")]
    allow_host: Vec<String>,
    /// Serve TLS with this PEM certificate chain
    #[arg(long, env = "SNAKEPIT_TLS_CERT", value_name = "FILE", requires = "tls_key", help_heading = "Access")]
    tls_cert: Option<PathBuf>,
    /// The certificate's PEM private key
    #[arg(long, env = "SNAKEPIT_TLS_KEY", value_name = "FILE", requires = "tls_cert", help_heading = "Access")]
    tls_key: Option<PathBuf>,

    /// Open connections
    #[arg(long, env = "SNAKEPIT_MAX_CONNECTIONS", value_name = "N", default_value_t = Options::default().max_connections, value_parser = limit, help_heading = "Limits")]
    max_connections: usize,
    /// Ask a client to connect again after about this long, so that a new node gets its share [default: never]
    #[arg(long, env = "SNAKEPIT_MAX_CONNECTION_AGE", value_name = "TIME", value_parser = span, help_heading = "Limits")]
    max_connection_age: Option<Duration>,
    /// Open streams, over all connections
    #[arg(long, env = "SNAKEPIT_MAX_STREAMS", value_name = "N", default_value_t = Options::default().max_streams, value_parser = limit, help_heading = "Limits")]
    max_streams: usize,
    /// Memory for games in play; others are loaded when they are needed
    #[arg(long, env = "SNAKEPIT_CACHE_MIB", value_name = "MIB", default_value_t = Settings::default().cache_bytes >> 20, value_parser = limit, help_heading = "Limits")]
    cache_mib: usize,
    /// Ping a silent connection this often, and close it if it does not answer as quickly
    #[arg(long, env = "SNAKEPIT_KEEPALIVE", value_name = "TIME", default_value = "20s", value_parser = span, help_heading = "Limits")]
    keepalive: Duration,
    /// Threads that serve calls [default: one for each core]
    #[arg(long, env = "SNAKEPIT_THREADS", value_name = "N", value_parser = threads, help_heading = "Limits")]
    pub(super) threads: Option<NonZeroUsize>,

    #[command(flatten)]
    logs: Logs,
}

impl Serve {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        let exporter = self.logs.start()?;
        let hangups = signals::told_to_reload()?;
        ensure!(
            self.metrics_key_file.is_none() || self.key_file.is_some() || self.read_key_file.is_some(),
            "--metrics-key-file needs --key-file or --read-key-file; without keys, anyone may get /metrics"
        );
        let mut options = self.options()?;
        let credentials = Credentials::load(self.credential_sources(), &mut options)?;
        ensure!(
            self.listen.ip().to_canonical().is_loopback() || !options.keys.is_empty() || self.allow_anonymous,
            "anyone who can reach {} could play; give --key-file, or --allow-anonymous",
            self.listen
        );
        let store: Location =
            self.store.as_deref().unwrap_or(if self.demo || self.test { "memory" } else { "snakepit.db" }).parse()?;
        ensure!(
            !(self.demo || self.test) || matches!(store, Location::Memory),
            "--{} keeps its games in memory; leave out --store and SNAKEPIT_STORE",
            if self.demo { "demo" } else { "test" }
        );
        if self.test {
            options.host = options.host.for_tests();
            tracing::warn!("this server is for tests only: its clock stands still, and anyone can foresee its dice");
        }
        raise_open_file_limit(self.max_connections);
        let mut told_to_stop = signals::told_to_stop()?;
        // A start may wait long for another node's migration.
        let mut server = tokio::select! {
            started = Server::start_with(self.listen, &store, options) => started?,
            () = told_to_stop.next() => return Ok(()),
        };
        // A closed standard output is no reason to stop serving.
        let _ = stdout().write_all(self.greeting(server.address(), &store).as_bytes());
        tokio::select! {
            () = self.stop_and_drain(told_to_stop, server.controls.clone()) => {}
            () = credentials.keep_current(server.controls.clone(), hangups) => {}
            () = demo::run(server.host.clone()), if self.demo => {}
            () = server.crashed() => bail!("the server has stopped because of a bug; everything that it answered is stored"),
        }
        tracing::info!("shutting down");
        server.shutdown().await;
        exporter.flush().await;
        Ok(())
    }

    /// Returns when it is time to shut down. A second signal cuts the drain short.
    async fn stop_and_drain(&self, mut told_to_stop: Signals, server: Controls) {
        told_to_stop.next().await;
        if self.drain.is_zero() {
            return;
        }
        server.drain();
        tracing::info!(time = %humantime::format_duration(self.drain), "draining");
        tokio::select! {
            () = tokio::time::sleep(self.drain) => {}
            () = told_to_stop.next() => {}
        }
    }

    /// The highest role comes first, so that a key that is moved up is never missing in between.
    fn credential_sources(&self) -> Vec<Source> {
        let files =
            [(Role::Write, &self.key_file), (Role::Read, &self.read_key_file), (Role::Metrics, &self.metrics_key_file)];
        let keys = files.into_iter().filter_map(|(role, file)| Some(Source::Keys(role, file.clone()?)));
        let tls = self.tls_cert.clone().zip(self.tls_key.clone());
        keys.chain(tls.map(|(chain, key)| Source::Tls { chain, key })).collect()
    }

    /// All but the keys and the certificate.
    fn options(&self) -> anyhow::Result<Options> {
        Ok(Options {
            host: Settings {
                world: World::Real,
                retain: self.retain.or(self.demo.then_some(demo::RETAIN)),
                idle_timeout: self.idle_timeout,
                grace: self.grace,
                cache_bytes: self.cache_mib.saturating_mul(1 << 20),
                presets: self.boards.as_deref().map(board_file::presets).transpose()?.unwrap_or_default(),
            },
            browsers: Browsers { origins: self.allow_origin.clone(), hosts: self.allow_host.clone() },
            max_connections: self.max_connections,
            max_streams: self.max_streams,
            keepalive: self.keepalive,
            max_connection_age: self.max_connection_age,
            ..Options::default()
        })
    }

    fn greeting(&self, address: SocketAddr, store: &Location) -> String {
        let (scheme, plaintext) = if self.tls_cert.is_some() { ("https", "") } else { ("http", "-plaintext ") };
        let key = if self.key_file.is_some() || self.read_key_file.is_some() {
            "-H 'authorization: Bearer KEY' "
        } else {
            ""
        };
        let request = r#"-d '{"spec": {"ladders": {}}}'"#;
        format!(
            "snakepit is listening on {address}\n  \
             store:     {store}\n  \
             dashboard: {scheme}://{address}/\n  \
             try:       grpcurl {plaintext}{key}{request} {address} snakepit.v1.GameService/CreateGame\n"
        )
    }
}

fn raise_open_file_limit(max_connections: usize) {
    let needed = max_connections as u64 + OTHER_FILES;
    match rlimit::increase_nofile_limit(needed) {
        Ok(limit) if limit >= needed => {}
        Ok(limit) => tracing::warn!(
            limit,
            needed,
            "the limit on open files is too low for --max-connections; raise it (ulimit -Hn, LimitNOFILE), or lower the flag"
        ),
        Err(error) => tracing::warn!(%error, needed, "cannot raise the limit on open files to fit --max-connections"),
    }
}

fn address(text: &str) -> anyhow::Result<SocketAddr> {
    let mut found: Vec<SocketAddr> = text.to_socket_addrs().into_iter().flatten().collect();
    found.sort_by_key(SocketAddr::is_ipv6);
    found.first().copied().context("write a host and a port, such as 127.0.0.1:50051")
}

fn span(text: &str) -> anyhow::Result<Duration> {
    let sensible = Duration::from_millis(1)..=Duration::from_secs(100 * 366 * 24 * 3600);
    let span = humantime::parse_duration(text).ok().filter(|span| sensible.contains(span));
    span.context("write a time above 0 with its unit, such as 90s, 12h or 30d")
}

fn idle_timeout(text: &str) -> anyhow::Result<Duration> {
    let timeout = humantime::parse_duration(text).ok().filter(|timeout| IDLE_TIMEOUTS.contains(timeout));
    timeout.context("write a time from 100ms to a year, such as 90s, 12h or 30d")
}

fn wait(text: &str) -> anyhow::Result<Duration> {
    let wait = humantime::parse_duration(text).ok().filter(|wait| *wait <= Duration::from_hours(24));
    wait.context("write a time from 0s to 24h, such as 30s or 2m")
}

fn limit(text: &str) -> anyhow::Result<usize> {
    text.parse().ok().filter(|limit| (1..=100_000_000).contains(limit)).context("write a number from 1 to 100000000")
}

fn threads(text: &str) -> anyhow::Result<NonZeroUsize> {
    text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= 1024).context("write a number from 1 to 1024")
}

fn origin(text: &str) -> anyhow::Result<String> {
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    if origin == "*" {
        return Ok(origin);
    }
    let parts = origin.split_once("://").filter(|(_, host)| authority(host).is_some());
    let (scheme, host) = parts.context("write a scheme and a host, such as https://example.com")?;
    // A browser leaves out the usual port.
    let usual_port = if scheme == "https" { ":443" } else { ":80" };
    Ok(format!("{scheme}://{}", host.strip_suffix(usual_port).unwrap_or(host)))
}

fn host_name(text: &str) -> anyhow::Result<String> {
    Ok(authority(text.trim()).context("write a whole name, such as games.internal")?.host().into())
}

/// A wildcard would be taken as it is written, and match nothing.
fn authority(text: &str) -> Option<http::uri::Authority> {
    text.parse().ok().filter(|_| !text.contains('*'))
}

//! The listener, TLS, keys, limits, metrics and shutdown.

mod browsers;
mod connections;
#[cfg(test)]
mod fault_tests;
mod keys;
mod methods;
mod pages;
mod router;
mod services;
mod stream_body;
mod tls;

use std::fmt;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::task::JoinHandle;
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::{CancellationToken, DropGuard};

pub(crate) use browsers::Browsers;
pub(crate) use keys::Keys;
pub(crate) use tls::acceptor;

use self::router::Router;
use crate::host::{Host, Settings};
use crate::store::{Location, Mode, Store};

/// At shutdown, how long connections have to take their last answers, and then the host to stop.
const GRACE: Duration = Duration::from_secs(3);
const LAST_COMMIT: Duration = Duration::from_secs(1);

/// Everything about a server but its address and its store.
#[derive(Clone)]
pub(crate) struct Options {
    pub(crate) host: Settings,
    pub(crate) keys: Keys,
    pub(crate) browsers: Browsers,
    pub(crate) tls: Option<TlsAcceptor>,
    pub(crate) max_connections: usize,
    pub(crate) max_streams: usize,
    /// A silent connection is pinged this often, and closed if it does not answer as quickly.
    pub(crate) keepalive: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            host: Settings::default(),
            keys: Keys::default(),
            browsers: Browsers::default(),
            tls: None,
            max_connections: 10_000,
            max_streams: 10_000,
            keepalive: Duration::from_secs(20),
        }
    }
}

/// Why a server could not start, in one line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(String);

/// A server that runs in this process. Dropping it begins its shutdown.
///
/// ```
/// use snakepit::proto::{ListGamesRequest, game_service_client::GameServiceClient};
///
/// # #[tokio::main(flavor = "current_thread")]
/// # async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let server = snakepit::Server::start("127.0.0.1:0".parse()?, "memory").await?;
/// let mut client = GameServiceClient::connect(format!("http://{}", server.address())).await?;
/// assert!(client.list_games(ListGamesRequest::default()).await?.into_inner().games.is_empty());
/// server.shutdown().await;
/// # Ok(())
/// # }
/// ```
pub struct Server {
    pub(crate) host: Host,
    address: SocketAddr,
    stop: DropGuard,
    running: JoinHandle<()>,
}

impl Server {
    /// Starts a server with default settings on a loopback `address`; port 0 picks a free one.
    /// `store` is what `--store` takes: `memory`, a file's path or a PostgreSQL URL.
    pub async fn start(address: SocketAddr, store: &str) -> Result<Self, StartError> {
        if !address.ip().to_canonical().is_loopback() {
            return Err(StartError(format!("{address} is not a loopback address, and this server has no keys")));
        }
        let store: Location = store.parse().map_err(|error| StartError(format!("{error}")))?;
        Self::start_with(address, &store, Options::default()).await
    }

    pub(crate) async fn start_with(
        address: SocketAddr,
        store: &Location,
        options: Options,
    ) -> Result<Self, StartError> {
        // The port comes first, so that a server that cannot have it leaves no new store behind.
        let listener = listen(address).map_err(|error| StartError(format!("cannot listen on {address}: {error}")))?;
        Self::on(listener, store.open(Mode::Create).await.map_err(|error| StartError(error.0))?, options).await
    }

    pub(crate) async fn on(listener: TcpListener, store: Arc<dyn Store>, options: Options) -> Result<Self, StartError> {
        let address = listener.local_addr().map_err(|error| StartError(error.to_string()))?;
        let (stop, stop_host) = (CancellationToken::new(), CancellationToken::new());
        let (host, work) = Host::new(store, options.host.clone(), stop_host.clone());
        let router =
            Arc::new(Router::new(host.clone(), &options).await.map_err(|error| StartError(error.to_string()))?);
        let (asked_to_stop, mut work) = (stop.clone(), tokio::spawn(work));
        let running = tokio::spawn(async move {
            let connections = connections::Connections::new(router.clone(), options);
            tokio::select! {
                () = connections.accept(listener) => {}
                () = router.services.report_health() => {}
                () = asked_to_stop.cancelled() => {}
                _ = &mut work => tracing::error!("the commit loop has stopped"),
            }
            router.services.stop().await;
            connections.close(GRACE).await;
            stop_host.cancel();
            if !work.is_finished() {
                let _ = tokio::time::timeout(LAST_COMMIT, work).await;
            }
        });
        Ok(Self { host, address, stop: stop.drop_guard(), running })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Answers the writes under way, ends every stream, and returns within five seconds.
    pub async fn shutdown(self) {
        drop(self.stop);
        let _ = self.running.await;
    }

    /// Returns if the server stops by itself, which only a bug can cause.
    pub(crate) async fn crashed(&mut self) {
        let _ = (&mut self.running).await;
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

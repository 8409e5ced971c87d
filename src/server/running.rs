//! A server, from its start to its shutdown.

use std::fmt;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::connections::Connections;
use super::controls::Controls;
use super::keys::KeyRing;
use super::options::Options;
use super::router::Router;
use super::services::Services;
use crate::client::Client;
use crate::host::{DECODER, Host, Settings};
use crate::store::{Location, Mode, Store};

/// At shutdown, how long connections have to take their last answers, and then the host to stop.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);
const LAST_COMMIT: Duration = Duration::from_secs(1);

/// Why a server could not start, in one line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(String);

/// A server that runs in this process. Dropping it begins its shutdown.
///
/// ```
/// # #[tokio::main(flavor = "current_thread")]
/// # async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let server = snakepit::Server::start("127.0.0.1:0".parse()?, "memory").await?;
/// assert!(server.client().list_games(Default::default()).await?.games.is_empty());
/// server.shutdown().await;
/// # Ok(())
/// # }
/// ```
pub struct Server {
    pub(crate) host: Arc<Host>,
    pub(crate) controls: Controls,
    address: SocketAddr,
    client: Client,
    stop: DropGuard,
    running: JoinHandle<()>,
}

impl Server {
    /// Starts a server with default settings on a loopback `address`; port 0 picks a free one.
    /// `store` is what `--store` takes: `memory`, a file's path or a PostgreSQL URL.
    pub async fn start(address: SocketAddr, store: &str) -> Result<Self, StartError> {
        let store: Location = store.parse().map_err(|error| StartError(format!("{error}")))?;
        Self::start_without_keys(address, &store, Options::default()).await
    }

    /// Starts a test server on a free port of loopback, as `snakepit serve --test` does. Its store is in memory, and
    /// its clock and its seeds are those that `TestService` sets. Each such server has its own.
    pub async fn start_for_tests() -> Result<Self, StartError> {
        let options = Options { host: Settings::default().for_tests(), ..Options::default() };
        Self::start_without_keys(([127, 0, 0, 1], 0).into(), &Location::Memory, options).await
    }

    async fn start_without_keys(address: SocketAddr, store: &Location, options: Options) -> Result<Self, StartError> {
        if !address.ip().to_canonical().is_loopback() {
            return Err(StartError(format!("{address} is not a loopback address, and this server has no keys")));
        }
        Self::start_with(address, store, options).await
    }

    pub(crate) async fn start_with(
        address: SocketAddr,
        store: &Location,
        options: Options,
    ) -> Result<Self, StartError> {
        // The port comes first, so that a server that cannot have it leaves no new store behind.
        let listener = listen(address).map_err(|error| StartError(format!("cannot listen on {address}: {error}")))?;
        let store = store.open(Mode::Create, DECODER).await.map_err(|error| StartError(error.0))?;
        Self::on(listener, store, options).await
    }

    pub(crate) async fn on(listener: TcpListener, store: Arc<dyn Store>, options: Options) -> Result<Self, StartError> {
        let address = listener.local_addr().map_err(|error| StartError(error.to_string()))?;
        let client = Client::local(address).map_err(|error| StartError(error.to_string()))?;
        let stop = CancellationToken::new();
        let stop_host = CancellationToken::new();
        let (host, work) = Host::new(store, options.host.clone(), stop_host.clone());
        let failed = |error: anyhow::Error| StartError(error.to_string());
        let services = Arc::new(Services::new(host.clone()).await.map_err(failed)?);
        let keys = Arc::new(KeyRing::new(&options.keys, host.clone()).map_err(|error| failed(error.into()))?);
        let router = Router::new(host.clone(), services.clone(), keys.clone(), &options).map_err(failed)?;
        let (tls, current_tls) = watch::channel(options.tls.clone());
        let connections = Connections::new(router, current_tls, &host.shares, &services, &options);
        let controls = Controls { keys, tls, draining: services.draining.clone() };
        let asked_to_stop = stop.clone();
        let mut work = tokio::spawn(work);
        let running = tokio::spawn(async move {
            tokio::select! {
                () = connections.accept(listener) => {}
                () = services.report_health() => {}
                () = asked_to_stop.cancelled() => {}
                ended = &mut work => tracing::error!(?ended, "the writer has stopped"),
            }
            services.stop().await;
            connections.close(CLOSE_TIMEOUT).await;
            stop_host.cancel();
            if !work.is_finished() && !matches!(tokio::time::timeout(LAST_COMMIT, work).await, Ok(Ok(()))) {
                tracing::warn!("the last commit has not ended; none of its writes was answered");
            }
        });
        Ok(Self { host, controls, address, client, stop: stop.drop_guard(), running })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// A client of it.
    pub fn client(&self) -> Client {
        self.client.clone()
    }

    /// Answers the writes under way, ends every stream, and returns within five seconds.
    pub async fn shutdown(self) {
        drop(self.stop);
        if let Err(error) = self.running.await {
            tracing::error!(%error, "the server did not shut down in order");
        }
    }

    /// Returns if the server stops by itself, which only a bug can cause.
    pub(crate) async fn crashed(&mut self) {
        if let Err(error) = (&mut self.running).await {
            tracing::error!(%error, "the server has stopped");
        }
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}

pub(super) fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

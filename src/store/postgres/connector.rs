//! Opens connections for a pool, to whichever of the URL's hosts answers and can write.

use std::net::IpAddr;
use std::sync::atomic::Ordering;
use std::time::Duration;

use deadpool::managed::{Manager, Metrics, RecycleError, RecycleResult};
use deadpool_postgres::ClientWrapper;
use rand::seq::SliceRandom;
use tokio::net::lookup_host;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout_at};
use tokio_postgres::config::{SslMode, SslNegotiation};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::login::Login;
use super::passfile::Passfile;
use super::race::first_success;
use super::session::Session;
use super::url::{Host, Url};
use crate::store::{Result, StoreError};

/// Giving up this much before the pool's user does lets the error tell what each host said.
const TIME_TO_REPORT: Duration = Duration::from_millis(100);

pub(super) struct Connector {
    url: Url,
    patience: Duration,
}

/// The making of one connection.
struct Search<'a> {
    url: &'a Url,
    deadline: Instant,
    tls: MakeRustlsConnect,
    /// Read only if no password is given. An error in it matters only if the database asks for one.
    passfile: Option<Result<Passfile>>,
}

impl Connector {
    pub(super) fn new(url: &Url, patience: Duration) -> Self {
        Self { url: url.clone(), patience: patience.saturating_sub(TIME_TO_REPORT) }
    }

    /// A connection on which nothing has been set.
    pub(super) async fn log_in(&self) -> Result<ClientWrapper> {
        let deadline = Instant::now() + self.patience;
        let url = self.url.clone();
        let files = spawn_blocking(move || {
            (url.tls.load(), url.config.get_password().is_none().then(|| Passfile::read(url.passfile.as_deref())))
        });
        let (tls, passfile) = files.await.map_err(|error| StoreError(error.to_string()))?;
        let mut tls = tls?;
        if self.url.config.get_ssl_negotiation() == SslNegotiation::Direct {
            tls.alpn_protocols = vec![b"postgresql".into()];
        }
        Search { url: &self.url, deadline, tls: MakeRustlsConnect::new(tls), passfile }.any_host().await
    }
}

impl Manager for Connector {
    type Type = Session;
    type Error = StoreError;

    async fn create(&self) -> Result<Session> {
        Session::set_up(self.log_in().await?).await
    }

    async fn recycle(&self, session: &mut Session, _: &Metrics) -> RecycleResult<StoreError> {
        if session.client.is_closed() { Err(RecycleError::message("the connection is closed")) } else { Ok(()) }
    }
}

impl Search<'_> {
    async fn any_host(&self) -> Result<ClientWrapper> {
        let mut hosts = Vec::from_iter(self.url.hosts.iter().enumerate());
        // Only the first connections after a failover then wait for the host that is gone.
        hosts.rotate_left(self.url.latest_host.load(Ordering::Relaxed));
        self.shuffle_if_asked(&mut hosts);
        let attempts = Vec::from_iter(hosts.into_iter().map(|(index, host)| self.host(index, host)));
        first_success(attempts).await.map_err(summarize)
    }

    async fn host(&self, index: usize, host: &Host) -> Result<ClientWrapper, (String, StoreError)> {
        let client = self.any_address(host).await.map_err(|error| (host.to_string(), error))?;
        if self.url.latest_host.swap(index, Ordering::Relaxed) != index && !self.url.shuffles_hosts {
            tracing::info!(%host, "connected to another host of the database");
        }
        Ok(client)
    }

    async fn any_address(&self, host: &Host) -> Result<ClientWrapper> {
        if host.is_socket() || host.address.is_some() {
            return self.log_in(host, host.address, false).await;
        }
        let lookup =
            async { lookup_host((host.name.as_str(), host.port)).await.map_err(|error| StoreError(error.to_string())) };
        let mut addresses = Vec::from_iter(self.in_time(lookup).await?.map(|address| address.ip()));
        self.shuffle_if_asked(&mut addresses);
        let is_one_of_several = addresses.len() > 1;
        let attempt = |address: IpAddr| async move {
            self.log_in(host, Some(address), is_one_of_several).await.map_err(|error| (address.to_string(), error))
        };
        first_success(Vec::from_iter(addresses.into_iter().map(attempt))).await.map_err(summarize)
    }

    async fn log_in(&self, host: &Host, address: Option<IpAddr>, is_one_of_several: bool) -> Result<ClientWrapper> {
        let mut config = self.url.config.clone();
        config.port(host.port);
        match address {
            // The name is what the certificate must have.
            Some(address) if host.name.starts_with('/') => config.host(address.to_string()).ssl_mode(self.url.tls.mode),
            Some(address) => config.host(&host.name).hostaddr(address).ssl_mode(self.url.tls.mode),
            // PostgreSQL has no TLS on a unix socket, and libpq ignores `sslmode` there.
            None => config.host(&host.name).ssl_mode(SslMode::Disable),
        };
        if let Some(Ok(passfile)) = &self.passfile
            && let Some(password) = passfile.password(host, &config)
        {
            config.password(password);
        }
        let login = Login {
            config,
            tls: self.tls.clone(),
            // Where there is no other server to try, one that is read-only can still serve reads.
            must_write: self.url.needs_primary || self.url.hosts.len() > 1 || is_one_of_several,
            passfile_error: self.passfile.as_ref().and_then(|passfile| passfile.as_ref().err()),
        };
        self.in_time(login.run()).await
    }

    async fn in_time<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let outcome = timeout_at(self.deadline, work).await;
        outcome.map_err(|_| StoreError::timed_out())?
    }

    fn shuffle_if_asked<T>(&self, items: &mut [T]) {
        if self.url.shuffles_hosts {
            items.shuffle(&mut rand::rng());
        }
    }
}

/// One error for the failures at several places.
fn summarize(failures: Vec<(String, StoreError)>) -> StoreError {
    match &failures[..] {
        [(_, only)] => only.clone(),
        _ => StoreError(Vec::from_iter(failures.iter().map(|(place, error)| format!("{place}: {error}"))).join("; ")),
    }
}

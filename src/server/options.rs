use std::time::Duration;

use tokio_rustls::TlsAcceptor;

use super::browsers::Browsers;
use super::keys::Keys;
use crate::host::Settings;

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
    /// After about this long, a connection takes no new calls.
    pub(crate) max_connection_age: Option<Duration>,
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
            max_connection_age: None,
        }
    }
}

//! A `postgres://` URL. It holds a password, so nothing here shows it or quotes from it.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};

use crate::store::{Result, StoreError};

/// How much of the database's certificate is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verify {
    Nothing,
    Chain,
    ChainAndName,
}

#[derive(Clone)]
pub(crate) struct Url {
    pub(super) config: Config,
    pub(super) verify: Verify,
    pub(super) root_certificate: Option<PathBuf>,
}

impl Url {
    /// The driver does not know libpq's `verify-*` modes or `sslrootcert`, so those are read here.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let malformed = || {
            let form = "postgres://user:password@host:5432/database?sslmode=verify-full";
            StoreError(format!("the store's URL is not of the form {form}; percent-encode any @, / or ? in a value"))
        };
        let (base, query) = text.split_once('?').unwrap_or((text, ""));
        // The driver takes all before the first @ for the user and the password, even across a ?.
        if base.matches('@').count() > 1 || (query.contains('@') && !base.contains('@')) {
            return Err(malformed());
        }
        let (mut mode, mut root, mut others) = (None, None, Vec::new());
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            match parameter.split_once('=') {
                Some(("sslmode", value)) => mode = Some(value),
                Some(("sslrootcert", value)) => {
                    root = Some(percent_encoding::percent_decode_str(value).decode_utf8_lossy())
                }
                _ => others.push(parameter),
            }
        }
        let mut config: Config = format!("{base}?{}", others.join("&")).parse().map_err(|_| malformed())?;
        let system_roots = root.take_if(|root| root == "system").is_some();
        let (ssl_mode, verify) = match mode.unwrap_or(if system_roots { "verify-full" } else { "prefer" }) {
            "verify-full" => (SslMode::Require, Verify::ChainAndName),
            // Anyone can get a certificate from a public authority, so without the name it proves nothing.
            mode if system_roots || (mode == "verify-ca" && root.is_none()) => {
                return Err(StoreError(
                    "the system's certificates need sslmode=verify-full; or name a file in sslrootcert".into(),
                ));
            }
            "disable" => (SslMode::Disable, Verify::Nothing),
            "allow" | "prefer" => (SslMode::Prefer, Verify::Nothing),
            "require" if root.is_none() => (SslMode::Require, Verify::Nothing),
            "require" | "verify-ca" => (SslMode::Require, Verify::Chain),
            _ => return Err(StoreError("sslmode must be disable, prefer, require, verify-ca or verify-full".into())),
        };
        config.ssl_mode(ssl_mode).keepalives_idle(Duration::from_secs(30));
        if config.get_application_name().is_none() {
            config.application_name("snakepit");
        }
        if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
            config.password(password);
        }
        Ok(Self { config, verify, root_certificate: root.map(|root| (*root).into()) })
    }
}

impl fmt::Display for Url {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let host = match self.config.get_hosts().first() {
            Some(Host::Tcp(name)) => name,
            _ => "",
        };
        let port = self.config.get_ports().first().unwrap_or(&5432);
        write!(f, "postgres://{host}:{port}/{}", self.config.get_dbname().unwrap_or_default())
    }
}

//! Where the server is, and how to be let in.

use std::env;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use tonic::metadata::AsciiMetadataValue;
use tonic::transport::{ClientTlsConfig, Endpoint};
use tonic::{Request, Status};

use crate::files;
use crate::host::TOKEN_PREFIX;
use crate::tls::{self, Roots, Verifier, Verify, pem};

/// The settings of a [`Client`](super::Client). Of the three credentials, it sends the first that is set.
#[derive(Clone)]
#[non_exhaustive]
pub struct Options {
    /// `host:port`, with `https://` in front for TLS. Default: `127.0.0.1:50051`.
    pub server: Option<String>,
    /// A key, for a backend.
    pub key: Option<String>,
    /// A token, for one player or spectator.
    pub token: Option<String>,
    /// A file whose first key is sent.
    pub key_file: Option<PathBuf>,
    /// Use TLS, and trust this PEM file instead of the system's certificates.
    pub tls_ca: Option<PathBuf>,
    /// How long a call may take, with all its retries. Default: 30 s.
    pub timeout: Duration,
    /// After how long an attempt with no answer is made again. Default: 10 s.
    pub attempt_timeout: Duration,
}

#[derive(Clone)]
pub(super) struct Authorization(Option<AsciiMetadataValue>);

impl tonic::service::Interceptor for Authorization {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        if let Some(credential) = &self.0 {
            request.metadata_mut().insert("authorization", credential.clone());
        }
        Ok(request)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            server: None,
            key: None,
            token: None,
            key_file: None,
            tls_ca: None,
            timeout: Duration::from_secs(30),
            attempt_timeout: Duration::from_secs(10),
        }
    }
}

impl Options {
    /// Reads `SNAKEPIT_SERVER`, `SNAKEPIT_TOKEN`, `SNAKEPIT_KEY_FILE` and `SNAKEPIT_TLS_CA`, as the commands do.
    pub fn from_env() -> Self {
        let text = |name| env::var_os(name).map(|value| value.to_string_lossy().into_owned());
        Self {
            server: text("SNAKEPIT_SERVER").filter(|server| !server.is_empty()),
            token: text("SNAKEPIT_TOKEN"),
            key_file: env::var_os("SNAKEPIT_KEY_FILE").map(PathBuf::from),
            tls_ca: env::var_os("SNAKEPIT_TLS_CA").map(PathBuf::from),
            ..Self::default()
        }
    }

    pub(super) fn address(&self) -> &str {
        self.server.as_deref().unwrap_or("127.0.0.1:50051")
    }

    pub(super) fn prepare(&self) -> anyhow::Result<(Endpoint, Authorization)> {
        let header = self.credential()?.map(|credential| format!("Bearer {credential}").parse()).transpose()?;
        Ok((self.endpoint()?, Authorization(header)))
    }

    fn credential(&self) -> anyhow::Result<Option<String>> {
        let is_one_word = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic());
        if let Some(key) = self.key.as_deref().map(str::trim) {
            ensure!(is_one_word(key), "a key is one word of visible ASCII");
            return Ok(Some(key.into()));
        }
        if let Some(token) = self.token.as_deref().map(str::trim) {
            let is_token = token.starts_with(TOKEN_PREFIX) && is_one_word(token);
            ensure!(is_token, "a token is one word that begins with {TOKEN_PREFIX}; a key goes in --key-file");
            return Ok(Some(token.into()));
        }
        Ok(self.key_file.as_deref().map(files::keys).transpose()?.and_then(|keys| keys.into_iter().next()))
    }

    fn roots(&self) -> anyhow::Result<Roots> {
        let Some(path) = &self.tls_ca else { return Ok(Roots::system()) };
        let certificates = pem::certificates(&files::read(path)?);
        Ok(Roots::named(certificates.map_err(|fault| anyhow!("{} {fault}", path.display()))?))
    }

    fn endpoint(&self) -> anyhow::Result<Endpoint> {
        let address = self.address();
        // A bare number would be taken for an IP address, and the key sent there.
        let has_port =
            address.rsplit_once(':').is_some_and(|(host, port)| !host.is_empty() && port.parse::<u16>().is_ok());
        ensure!(
            has_port || address.contains("://"),
            "the server {address}: write a host and a port, such as 127.0.0.1:50051"
        );
        let scheme = if self.tls_ca.is_some() { "https" } else { "http" };
        let (scheme, place) = address.split_once("://").unwrap_or((scheme, address));
        let scheme = scheme.to_ascii_lowercase();
        // tonic speaks plain text to any scheme but https.
        ensure!(
            scheme == "https" || (scheme == "http" && self.tls_ca.is_none()),
            "the server {address}: begin it with https://, or with http:// and leave out --tls-ca"
        );
        let endpoint = Endpoint::from_shared(format!("{scheme}://{place}"))
            .with_context(|| format!("{address} is not an address such as 127.0.0.1:50051"))?
            .connect_timeout(self.attempt_timeout)
            // Only a ping can tell that a connection has died, so that the next attempt gets a new one.
            .http2_keep_alive_interval(self.attempt_timeout)
            .keep_alive_timeout(self.attempt_timeout);
        if scheme == "http" {
            return Ok(endpoint);
        }
        let verifier = Verifier::new(Verify::ChainAndName, self.roots()?, &tls::provider());
        Ok(endpoint.tls_config_with_verifier(ClientTlsConfig::new(), Arc::new(verifier))?)
    }
}

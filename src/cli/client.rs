//! How the client commands reach a server.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use tonic::metadata::AsciiMetadataValue;
use tonic::service::Interceptor;
use tonic::service::interceptor::InterceptedService;
use tonic::transport::{Channel, ClientTlsConfig};
use tonic::{Request, Status};
use tonic_types::StatusExt;

use super::files;
use crate::host::TOKEN_PREFIX;
use crate::proto::game_service_client::GameServiceClient;
use crate::tls::{self, Roots, Verifier, Verify, pem};

pub(super) type Games = GameServiceClient<InterceptedService<Channel, Key>>;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Server")]
pub(super) struct Connection {
    /// The server's address; with https:// in front for TLS [default: 127.0.0.1:50051; `play` starts its own]
    #[arg(long, env = "SNAKEPIT_SERVER", value_name = "ADDR")]
    pub(super) server: Option<String>,
    /// Send the first key in this file
    #[arg(long, env = "SNAKEPIT_KEY_FILE", value_name = "FILE")]
    key_file: Option<PathBuf>,
    /// Send this token, instead of a key
    #[arg(long, env = "SNAKEPIT_TOKEN", hide_env_values = true, value_name = "TOKEN")]
    token: Option<String>,
    /// Use TLS, and trust this PEM certificate instead of the system's
    #[arg(long, env = "SNAKEPIT_TLS_CA", value_name = "FILE")]
    tls_ca: Option<PathBuf>,
}

#[derive(Clone)]
pub(super) struct Key(Option<AsciiMetadataValue>);

impl Interceptor for Key {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        if let Some(key) = &self.0 {
            request.metadata_mut().insert("authorization", key.clone());
        }
        Ok(request)
    }
}

impl Connection {
    pub(super) fn to(address: SocketAddr) -> Self {
        Self { server: Some(address.to_string()), ..Self::default() }
    }

    fn credential(&self) -> anyhow::Result<Option<String>> {
        let Some(token) = self.token.as_deref().map(str::trim) else {
            return Ok(self.key_file.as_deref().map(files::keys).transpose()?.and_then(|keys| keys.into_iter().next()));
        };
        let is_token = token.starts_with(TOKEN_PREFIX) && token.bytes().all(|byte| byte.is_ascii_graphic());
        ensure!(is_token, "--token: a token is one word that begins with {TOKEN_PREFIX}; a key goes in --key-file");
        Ok(Some(token.into()))
    }

    fn roots(&self) -> anyhow::Result<Roots> {
        let Some(path) = &self.tls_ca else { return Ok(Roots::system()) };
        let certificates = pem::certificates(&files::read(path)?);
        Ok(Roots::named(certificates.map_err(|fault| anyhow!("--tls-ca: {} {fault}", path.display()))?))
    }

    pub(super) async fn open(&self) -> anyhow::Result<Games> {
        let address = self.server.as_deref().unwrap_or("127.0.0.1:50051");
        // A bare number would be taken for an IP address, and the key sent there.
        let has_port =
            address.rsplit_once(':').is_some_and(|(host, port)| !host.is_empty() && port.parse::<u16>().is_ok());
        ensure!(
            has_port || address.contains("://"),
            "--server {address}: write a host and a port, such as 127.0.0.1:50051"
        );
        let scheme = if self.tls_ca.is_some() { "https" } else { "http" };
        let (scheme, place) = address.split_once("://").unwrap_or((scheme, address));
        let scheme = scheme.to_ascii_lowercase();
        // tonic speaks plain text to any scheme but https.
        ensure!(
            scheme == "https" || (scheme == "http" && self.tls_ca.is_none()),
            "--server {address}: begin it with https://, or with http:// and leave out --tls-ca"
        );
        let mut endpoint = Channel::from_shared(format!("{scheme}://{place}"))
            .with_context(|| format!("{address} is not an address such as 127.0.0.1:50051"))?
            .connect_timeout(Duration::from_secs(5))
            .http2_keep_alive_interval(Duration::from_secs(10));
        if scheme == "https" {
            let verifier = Verifier::new(Verify::ChainAndName, self.roots()?, &tls::provider());
            endpoint = endpoint.tls_config_with_verifier(ClientTlsConfig::new(), Arc::new(verifier))?;
        }
        let key = Key(self.credential()?.map(|key| format!("Bearer {key}").parse()).transpose()?);
        let channel = endpoint.connect().await.map_err(|error| {
            let cause = tls::explain(&error, "--tls-ca");
            let cause = cause.unwrap_or_else(|| anyhow::Error::from(error).root_cause().to_string());
            anyhow!("cannot reach a server at {address}: {cause}")
        })?;
        Ok(GameServiceClient::with_interceptor(channel, key))
    }
}

/// A failed call, as a line for a person.
pub(super) fn refusal(status: Status) -> anyhow::Error {
    match status.get_details_error_info() {
        Some(info) if info.reason == "KEY_REQUIRED" => {
            anyhow!("the server needs one of its keys in --key-file, or a --token that one of them made (KEY_REQUIRED)")
        }
        Some(info) => anyhow!("{} ({})", status.message(), info.reason),
        None => anyhow!("the call failed: {} ({:?})", status.message(), status.code()),
    }
}

pub(super) fn request_id() -> String {
    hex::encode(rand::random::<[u8; 12]>())
}

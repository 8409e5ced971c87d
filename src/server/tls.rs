use std::sync::Arc;

use anyhow::anyhow;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::sign::SingleCertAndKey;
use tokio_rustls::rustls::{Error, ServerConfig};

use crate::tls::{certified_key, pem, provider};

/// From the PEM texts of a certificate chain and its private key.
pub(crate) fn acceptor(chain: &str, key: &str) -> anyhow::Result<TlsAcceptor> {
    let chain = pem::certificates(chain).map_err(|fault| anyhow!("--tls-cert {fault}"))?;
    let key = pem::private_key(key).map_err(|fault| anyhow!("--tls-key {fault}"))?;
    let provider = provider();
    let certified = certified_key(chain, key, &provider).map_err(|error| match error {
        Error::InconsistentKeys(_) => anyhow!("--tls-cert and --tls-key do not fit each other"),
        error => anyhow!("cannot use --tls-cert and --tls-key: {error}"),
    })?;
    let mut config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(SingleCertAndKey::from(certified)));
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(Arc::new(config).into())
}

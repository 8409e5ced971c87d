use std::sync::Arc;

use anyhow::{Context, ensure};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{ServerConfig, crypto};

/// From the PEM texts of a certificate chain and its private key.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but needs nothing beyond a C compiler")]
pub(crate) fn acceptor(chain: &str, key: &str) -> anyhow::Result<TlsAcceptor> {
    let chain = CertificateDer::pem_slice_iter(chain.as_bytes()).collect::<Result<Vec<_>, _>>();
    let chain = chain.context("--tls-cert is not valid PEM")?;
    ensure!(!chain.is_empty(), "--tls-cert holds no PEM certificate");
    // The parser's own message could quote the key.
    let key = PrivateKeyDer::from_pem_slice(key.as_bytes()).ok().context("--tls-key holds no PEM private key")?;
    let mut config = ServerConfig::builder_with_provider(Arc::new(crypto::ring::default_provider()))
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(chain, key)
        .context("--tls-cert and --tls-key do not fit each other")?;
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(Arc::new(config).into())
}

//! Reads PEM files, and checks a server's certificate for the client commands and for PostgreSQL.

mod certificate;
mod names;
pub(crate) mod pem;
mod refusal;
mod verifier;

use std::sync::Arc;

use tokio_rustls::rustls::crypto::{CryptoProvider, ring};

pub(crate) use certificate::certified_key;
pub(crate) use refusal::explain;
pub(crate) use verifier::{Roots, Verifier, Verify};

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but needs nothing beyond a C compiler")]
pub(crate) fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}

//! What can be changed while a server runs.

use std::sync::Arc;

use tokio::sync::watch;
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;

use super::keys::{KeyRing, Keys};
use crate::host::Result;

#[derive(Clone)]
pub(crate) struct Controls {
    pub(super) keys: Arc<KeyRing>,
    pub(super) tls: watch::Sender<Option<TlsAcceptor>>,
    pub(super) draining: CancellationToken,
}

impl Controls {
    /// It ends the streams of each key that is gone, and of its tokens.
    pub(crate) fn replace_keys(&self, keys: &Keys) -> Result<()> {
        self.keys.replace(keys)
    }

    /// For new connections. Those that are open stay.
    pub(crate) fn replace_tls(&self, tls: TlsAcceptor) {
        self.tls.send_replace(Some(tls));
    }

    /// Turns health to NOT_SERVING for good. Calls are served as before.
    pub(crate) fn drain(&self) {
        self.draining.cancel();
    }
}

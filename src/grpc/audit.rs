//! The log's record of the calls that destroy something.

use tonic::Status;
use tonic_types::StatusExt;

use super::handlers::{Answer, shortened};
use crate::host::{Call, Caller};

/// It is logged when it is dropped, since a call whose caller has hung up may still take effect.
pub(super) struct Audit {
    method: &'static str,
    key: Option<String>,
    game_id: Option<String>,
    outcome: String,
}

impl Audit {
    pub(super) fn begin(method: &'static str, call: &Call, game_id: Option<&str>) -> Self {
        let key = match call.caller() {
            Caller::Key(signer) => signer.fingerprint.clone(),
            Caller::Token(_) | Caller::Server => None,
        };
        Self { method, key, game_id: game_id.map(|id| shortened(id).into()), outcome: "UNKNOWN".into() }
    }

    pub(super) async fn record<T>(mut self, call: impl Future<Output = Answer<T>>) -> Answer<T> {
        let answer = call.await;
        let reason = |status: &Status| status.get_details_error_info().map(|info| info.reason).unwrap_or_default();
        self.outcome = answer.as_ref().map_or_else(reason, |_| "OK".into());
        answer
    }
}

impl Drop for Audit {
    fn drop(&mut self) {
        let Self { method, key, game_id, outcome } = self;
        tracing::info!(method, key = key.as_deref().unwrap_or("none"), game_id, outcome, "audit");
    }
}

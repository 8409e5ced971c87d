//! Refuses a pooler that shares sessions. Prepared statements and settings would then reach other clients.

use tokio::time::timeout;

use super::Url;
use super::connections::PATIENCE;
use super::connector::Connector;
use super::session::backend;
use crate::store::{Result, StoreError};

/// It sets nothing, so a pooler that is refused is left as it was. A busy one may slip through, and is then caught
/// by the guard of a transaction.
pub(super) async fn refuse_shared_sessions(url: &Url) -> Result<()> {
    let connector = Connector::new(url, PATIENCE);
    let one = connector.log_in().await?;
    let other = connector.log_in().await?;
    let backends = async { Ok::<_, StoreError>([backend(&one).await?, backend(&one).await?, backend(&other).await?]) };
    let [first, again, others] = timeout(PATIENCE, backends).await.map_err(|_| StoreError::timed_out())??;
    if first != again || first == others {
        return Err(StoreError(
            "it is behind a pooler in transaction or statement mode; use session pooling, or connect directly".into(),
        ));
    }
    Ok(())
}

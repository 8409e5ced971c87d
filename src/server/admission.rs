//! Lets a request in or turns it away: by its credential, and by the limits on what is under way.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

use super::access::Access;
use super::keys::{Credential, KeyRing, Revocation};
use super::token_limits::TokenLimits;
use crate::host::{Caller, Error, Grant, Result};

/// Calls with one reply that may be under way, on any connections.
pub(super) const MAX_CALLS: usize = 8192;
/// More calls, kept for when those are taken. One connection gets only a share, so none can keep the others out.
pub(super) const RESERVED_CALLS: usize = 4096;
pub(super) const RESERVED_SHARE: usize = 128;
const MAX_HEALTH_CHECKS: usize = 4096;
/// Tokens have a quarter as much again of every limit on calls and on their bytes.
const TOKENS_PART: usize = 4;
const BUSY_TOKEN_CALLS: usize = 128;

/// A request that is larger waits for a permit before it is read.
pub(super) const LARGE_REQUEST: usize = 2 << 10;
/// The bytes of large requests that may be under way, in all and on one connection. Those within a stream's window
/// have as many again, so that they do not wait behind the others.
const LARGE_BYTES: usize = 8 << 20;
const LARGE_SHARE: usize = 2 << 20;
/// What one stream may send ahead of being read. A large request counts as no less, so that few are under way.
pub(super) const STREAM_WINDOW: usize = 64 << 10;
/// What the large requests that wait may have sent ahead, in all and on one connection.
const WAITING_BYTES: usize = 192 << 20;
const WAITING_SHARE: usize = 128 << 20;

pub(super) struct Admission {
    keys: Arc<KeyRing>,
    stopping: CancellationToken,
    health_checks: Arc<Semaphore>,
    streams: Arc<Semaphore>,
    for_keys: Limits,
    /// Tokens have limits of their own, and leave a tenth of the streams, so that they keep no backend out.
    for_tokens: Limits,
    token_streams: Arc<Semaphore>,
    token_limits: TokenLimits,
}

struct Limits {
    calls: Arc<Semaphore>,
    shared: Shares,
}

/// A request that has been let in.
pub(super) struct Admitted {
    /// `None` if it needs no credential.
    pub(super) caller: Option<Caller>,
    pub(super) permit: Permit,
    /// `None` if no key has let it in.
    pub(super) revocation: Option<Revocation>,
}

/// The limits that hold for all connections together, and more tightly for each.
struct Shares {
    reserved_calls: Arc<Semaphore>,
    large_bytes: Arc<Semaphore>,
    medium_bytes: Arc<Semaphore>,
    waiting_bytes: Arc<Semaphore>,
}

/// What one connection may take.
pub(super) struct Quota {
    /// The connection itself is within `--max-connections`.
    within_limit: bool,
    shares: Shares,
}

/// Held for as long as its request is under way.
pub(super) struct Permit {
    _of_all: OwnedSemaphorePermit,
    _of_share: Option<OwnedSemaphorePermit>,
    _of_token: Option<OwnedSemaphorePermit>,
}

fn permits(count: usize) -> Arc<Semaphore> {
    Arc::new(Semaphore::new(count))
}

impl Permit {
    fn try_one(all: &Arc<Semaphore>) -> Option<Self> {
        Some(Self { _of_all: all.clone().try_acquire_owned().ok()?, _of_share: None, _of_token: None })
    }

    fn try_share(all: &Arc<Semaphore>, share: &Arc<Semaphore>, count: usize) -> Option<Self> {
        let _of_share = Some(share.clone().try_acquire_many_owned(count as u32).ok()?);
        Some(Self { _of_all: all.clone().try_acquire_many_owned(count as u32).ok()?, _of_share, _of_token: None })
    }

    async fn share(all: &Arc<Semaphore>, share: &Arc<Semaphore>, count: usize) -> Option<Self> {
        let _of_share = Some(share.clone().acquire_many_owned(count as u32).await.ok()?);
        Some(Self { _of_all: all.clone().acquire_many_owned(count as u32).await.ok()?, _of_share, _of_token: None })
    }
}

impl Shares {
    fn semaphore_for(&self, bytes: usize) -> &Arc<Semaphore> {
        if bytes > STREAM_WINDOW { &self.large_bytes } else { &self.medium_bytes }
    }
}

impl Quota {
    pub(super) fn new(within_limit: bool) -> Self {
        let shares = Shares {
            reserved_calls: permits(RESERVED_SHARE),
            large_bytes: permits(LARGE_SHARE),
            medium_bytes: permits(LARGE_SHARE),
            waiting_bytes: permits(WAITING_SHARE),
        };
        Self { within_limit, shares }
    }
}

impl Limits {
    /// With the limits divided by `part`.
    fn new(part: usize) -> Self {
        let shared = Shares {
            reserved_calls: permits(RESERVED_CALLS / part),
            large_bytes: permits(LARGE_BYTES / part),
            medium_bytes: permits(LARGE_BYTES / part),
            waiting_bytes: permits(WAITING_BYTES / part),
        };
        Self { calls: permits(MAX_CALLS / part), shared }
    }

    fn call_permit(&self, usual: &Arc<Semaphore>, quota: &Quota) -> Result<Permit> {
        let reserved = || Permit::try_share(&self.shared.reserved_calls, &quota.shares.reserved_calls, 1);
        Permit::try_one(usual).or_else(reserved).ok_or(Error::Overloaded)
    }
}

impl Admitted {
    pub(super) fn grant(&self) -> Option<&Grant> {
        self.caller.as_ref()?.grant()
    }
}

impl Admission {
    pub(super) fn new(keys: Arc<KeyRing>, max_streams: usize, stopping: CancellationToken) -> Self {
        Self {
            keys,
            stopping,
            health_checks: permits(MAX_HEALTH_CHECKS),
            streams: permits(max_streams),
            for_keys: Limits::new(1),
            for_tokens: Limits::new(TOKENS_PART),
            token_streams: permits(max_streams - max_streams / 10),
            token_limits: TokenLimits::default(),
        }
    }

    pub(super) fn keys(&self) -> &KeyRing {
        &self.keys
    }

    fn limits(&self, grant: Option<&Grant>) -> &Limits {
        if grant.is_some() { &self.for_tokens } else { &self.for_keys }
    }

    /// Checks the credential and the limits, and takes a permit. Health checks need no key, so they have their own.
    pub(super) fn admit(
        &self,
        credential: Credential<'_>,
        access: Access,
        is_stream: bool,
        quota: &Quota,
    ) -> Result<Admitted> {
        if access == Access::Open {
            let permit = self.for_keys.call_permit(&self.health_checks, quota)?;
            return Ok(Admitted { caller: None, permit, revocation: None });
        }
        let (caller, revocation) = self.keys.identify(credential, access)?;
        if !quota.within_limit {
            return Err(Error::LimitExceeded(
                "the server is at its limit of connections (--max-connections); share one between calls",
            ));
        }
        if self.stopping.is_cancelled() {
            return Err(Error::ShuttingDown);
        }
        let grant = caller.grant();
        grant.map_or(Ok(()), |grant| self.token_limits.count_call(grant, Instant::now()))?;
        let limits = self.limits(grant);
        let permit = if is_stream { self.stream_permit(grant) } else { limits.call_permit(&limits.calls, quota) }?;
        Ok(Admitted { caller: Some(caller), permit, revocation })
    }

    pub(super) fn stream_permit(&self, grant: Option<&Grant>) -> Result<Permit> {
        let _of_token = grant.map(|grant| self.token_limits.stream_permit(grant)).transpose()?;
        let permit = match grant {
            Some(_) => Permit::try_share(&self.streams, &self.token_streams, 1),
            None => Permit::try_one(&self.streams),
        };
        let full = Error::LimitExceeded("the server is at its limit of open streams (--max-streams); close some");
        Ok(Permit { _of_token, ..permit.ok_or(full)? })
    }

    /// Returns true if so many calls of tokens are under way that a new one should wait its turn.
    pub(super) fn is_busy_with_tokens(&self) -> bool {
        self.for_tokens.calls.available_permits() + BUSY_TOKEN_CALLS < MAX_CALLS / TOKENS_PART
    }

    /// For what a large request of this many bytes sends ahead while it has no permit.
    pub(super) fn waiting_permit(&self, bytes: usize, grant: Option<&Grant>, quota: &Quota) -> Result<Permit> {
        Permit::try_share(
            &self.limits(grant).shared.waiting_bytes,
            &quota.shares.waiting_bytes,
            bytes.min(STREAM_WINDOW),
        )
        .ok_or(Error::Overloaded)
    }

    /// Waits for the permit of a large request of this many bytes.
    pub(super) async fn large_permit(&self, bytes: usize, grant: Option<&Grant>, quota: &Quota) -> Result<Permit> {
        let all = self.limits(grant).shared.semaphore_for(bytes);
        let permit = Permit::share(all, quota.shares.semaphore_for(bytes), bytes.max(STREAM_WINDOW));
        self.stopping.run_until_cancelled(permit).await.flatten().ok_or(Error::ShuttingDown)
    }
}

//! Lets a request in or turns it away: by its key, and by the limits on what is under way.

use std::sync::Arc;

use http::HeaderMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

use super::keys::{Access, Keys};
use crate::host::{Error, Result};

/// Calls with one reply that may be under way, on any connections.
pub(super) const MAX_CALLS: usize = 8192;
/// More calls, kept for when those are taken. One connection gets only a share, so none can keep the others out.
pub(super) const RESERVED_CALLS: usize = 4096;
pub(super) const RESERVED_SHARE: usize = 128;
const MAX_HEALTH_CHECKS: usize = 4096;

/// A request that is larger waits for room before it is read.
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
    keys: Keys,
    stopping: CancellationToken,
    calls: Arc<Semaphore>,
    health_checks: Arc<Semaphore>,
    streams: Arc<Semaphore>,
    shared: Shares,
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
    _of_connection: Option<OwnedSemaphorePermit>,
}

fn permits(count: usize) -> Arc<Semaphore> {
    Arc::new(Semaphore::new(count))
}

impl Permit {
    fn try_one(all: &Arc<Semaphore>) -> Option<Self> {
        Some(Self { _of_all: all.clone().try_acquire_owned().ok()?, _of_connection: None })
    }

    fn try_share(all: &Arc<Semaphore>, share: &Arc<Semaphore>, count: usize) -> Option<Self> {
        let _of_connection = Some(share.clone().try_acquire_many_owned(count as u32).ok()?);
        Some(Self { _of_all: all.clone().try_acquire_many_owned(count as u32).ok()?, _of_connection })
    }

    async fn share(all: &Arc<Semaphore>, share: &Arc<Semaphore>, count: usize) -> Option<Self> {
        let _of_connection = Some(share.clone().acquire_many_owned(count as u32).await.ok()?);
        Some(Self { _of_all: all.clone().acquire_many_owned(count as u32).await.ok()?, _of_connection })
    }
}

impl Shares {
    fn room_for(&self, bytes: usize) -> &Arc<Semaphore> {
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

impl Admission {
    pub(super) fn new(keys: Keys, max_streams: usize, stopping: CancellationToken) -> Self {
        Self {
            keys,
            stopping,
            calls: permits(MAX_CALLS),
            health_checks: permits(MAX_HEALTH_CHECKS),
            streams: permits(max_streams),
            shared: Shares {
                reserved_calls: permits(RESERVED_CALLS),
                large_bytes: permits(LARGE_BYTES),
                medium_bytes: permits(LARGE_BYTES),
                waiting_bytes: permits(WAITING_BYTES),
            },
        }
    }

    pub(super) fn keys(&self) -> &Keys {
        &self.keys
    }

    /// Health checks need no key, so they have permits of their own.
    pub(super) fn admit(&self, headers: &HeaderMap, access: Access, is_stream: bool, quota: &Quota) -> Result<Permit> {
        self.keys.check(headers, access)?;
        if access == Access::Open {
            self.call_permit(&self.health_checks, quota)
        } else if !quota.within_limit {
            Err(Error::LimitExceeded(
                "the server is at its limit of connections (--max-connections); share one between calls",
            ))
        } else if self.stopping.is_cancelled() {
            Err(Error::ShuttingDown)
        } else if is_stream {
            self.stream_permit()
        } else {
            self.call_permit(&self.calls, quota)
        }
    }

    fn call_permit(&self, usual: &Arc<Semaphore>, quota: &Quota) -> Result<Permit> {
        let reserved = || Permit::try_share(&self.shared.reserved_calls, &quota.shares.reserved_calls, 1);
        Permit::try_one(usual).or_else(reserved).ok_or(Error::Overloaded)
    }

    pub(super) fn stream_permit(&self) -> Result<Permit> {
        let full = Error::LimitExceeded("the server is at its limit of open streams (--max-streams); close some");
        Permit::try_one(&self.streams).ok_or(full)
    }

    /// For what a large request of this many bytes sends ahead while it has no room.
    pub(super) fn waiting_permit(&self, bytes: usize, quota: &Quota) -> Result<Permit> {
        Permit::try_share(&self.shared.waiting_bytes, &quota.shares.waiting_bytes, bytes.min(STREAM_WINDOW))
            .ok_or(Error::Overloaded)
    }

    /// Waits for room for a large request of this many bytes.
    pub(super) async fn large_permit(&self, bytes: usize, quota: &Quota) -> Result<Permit> {
        let room = Permit::share(self.shared.room_for(bytes), quota.shares.room_for(bytes), bytes.max(STREAM_WINDOW));
        self.stopping.run_until_cancelled(room).await.flatten().ok_or(Error::ShuttingDown)
    }
}

//! The one way in, for gRPC, gRPC-Web, Connect and the GET routes. It finds out who calls, checks that they may, picks
//! the class, and takes that class's permit.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;
use tonic::body::Body;

use super::access::Access;
use super::keys::{Credential, KeyRing, Revocation};
use super::places::Place;
use super::request_body::{Allowance, BULK_IS_FULL, receive};
use super::request_form::{Form, Received};
use super::token_limits::{TokenUsage, Usages};
use crate::host::limits::{self, HEALTH_CHECKS, SPARE_CALLS, SPARE_HEALTH_CHECKS};
use crate::host::{Call, Class, Error, Grant, Permits, Shares};

pub(super) struct Door {
    keys: Arc<KeyRing>,
    shares: Shares,
    stopping: CancellationToken,
    health_checks: Arc<Semaphore>,
    streams: Arc<Semaphore>,
    token_streams: Arc<Semaphore>,
    crowd_streams: Arc<Semaphore>,
    tokens: Usages,
}

/// What a method or a route is, to the limits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// It is a move if its request is small.
    Move,
    Bulk,
    /// Its replies are a stream. It is bulk too.
    Stream,
}

/// A request at the door.
pub(super) struct Arrival<'a> {
    pub(super) credential: Credential<'a>,
    pub(super) access: Access,
    pub(super) kind: Kind,
    pub(super) place: &'a Place,
    /// Set if its body is one message, which the door reads.
    pub(super) message: Option<(Body, Form)>,
}

/// A request that has been let in. It holds its permits until it is dropped.
#[derive(Clone)]
pub(super) enum Admitted {
    /// With what tells that its key has been removed, if a key let it in.
    Call(Call, Option<Revocation>),
    /// It needs no credential, and so cannot reach the host.
    HealthCheck { _permit: Arc<OwnedSemaphorePermit> },
}

impl Admitted {
    pub(super) fn call(&self) -> Option<&Call> {
        match self {
            Self::Call(call, _) => Some(call),
            Self::HealthCheck { .. } => None,
        }
    }

    pub(super) fn revocation(&self) -> Option<&Revocation> {
        match self {
            Self::Call(_, revocation) => revocation.as_ref(),
            Self::HealthCheck { .. } => None,
        }
    }
}

impl Door {
    pub(super) fn new(keys: Arc<KeyRing>, shares: Shares, max_streams: usize, stopping: CancellationToken) -> Self {
        Self {
            keys,
            shares,
            stopping,
            health_checks: Arc::new(Semaphore::new(HEALTH_CHECKS)),
            streams: Arc::new(Semaphore::new(max_streams)),
            token_streams: Arc::new(Semaphore::new(limits::token_streams(max_streams))),
            crowd_streams: Arc::new(Semaphore::new(limits::crowd_streams(max_streams))),
            tokens: Usages::new(max_streams),
        }
    }

    pub(super) async fn enter(&self, arrival: Arrival<'_>) -> Result<(Admitted, Option<Received>), Error> {
        let Arrival { credential, access, kind, place, message } = arrival;
        if access == Access::Open {
            return self.check_health(place, message).await;
        }
        let (caller, revocation) = self.keys.identify(credential, access)?;
        let is_key = caller.grant().is_none();
        if self.stopping.is_cancelled() {
            return Err(Error::ShuttingDown);
        }
        let token = caller.grant().map(|grant| self.tokens.count_call(grant, Instant::now())).transpose()?;
        place.show(token.as_ref())?;

        // Every call is bulk until its message has come, so silence takes no place of a move's or a stream's.
        let bulk = self.shares.of(Class::of(is_key, false));
        let of_token = token.as_ref().map(TokenUsage::call).transpose()?;
        let of_class = bulk.try_call();
        let allowance = Allowance::of(is_key, of_class.as_ref().map(|_| (bulk, &self.stopping)));
        let of_class = of_class.or_else(|| place.spare_calls(1)).ok_or(BULK_IS_FULL)?;
        let (received, bytes) = match message {
            None => (None, None),
            Some((body, form)) => match receive(body, form, allowance).await {
                Ok((received, bytes)) => (Some(received), bytes),
                Err(error) => {
                    // A crowd that began together runs out of time together.
                    bulk.turn().await;
                    return Err(error);
                }
            },
        };

        let is_move = kind == Kind::Move && bytes.is_none();
        let share = self.shares.of(Class::of(is_key, is_move));
        let bytes = bytes.map_or_else(OnceLock::new, OnceLock::from);
        let permits = if is_move {
            Permits {
                _place: Some(share.try_call().ok_or(Error::Overloaded("moves under way"))?),
                _of_token: [of_token, None, None],
                bytes,
            }
        } else if kind == Kind::Stream {
            self.stream_permits(token.as_ref().zip(caller.grant()))?
        } else {
            Permits { _place: Some(of_class), _of_token: [of_token, None, None], bytes }
        };
        let call = Call::new(caller, share.for_call(token.map(|token| token.one_thread)), permits);
        if !is_move {
            share.turn().await;
        }
        // Its message may have come long after its headers.
        if revocation.as_ref().is_some_and(Revocation::is_revoked) {
            return Err(Error::KeyRequired);
        }
        Ok((Admitted::Call(call, revocation), received))
    }

    /// `/metrics` takes no permit, since it is wanted most when there is none left.
    pub(super) fn check_scraper(&self, credential: Credential<'_>) -> Result<(), Error> {
        self.keys.identify(credential, Access::Metrics).map(drop)
    }

    async fn check_health(
        &self,
        place: &Place,
        message: Option<(Body, Form)>,
    ) -> Result<(Admitted, Option<Received>), Error> {
        let permit = self.health_checks.clone().try_acquire_owned().ok();
        let permit = permit
            .or_else(|| place.spare_calls(SPARE_CALLS / SPARE_HEALTH_CHECKS))
            .ok_or(Error::Overloaded("health checks under way"))?;
        let received = match message {
            Some((body, form)) => {
                receive(body, form, Allowance::HEALTH_CHECK).await.map(|(received, _)| Some(received))
            }
            None => Ok(None),
        };
        self.shares.of(Class::TokenBulk).turn().await;
        Ok((Admitted::HealthCheck { _permit: Arc::new(permit) }, received?))
    }

    fn stream_permits(&self, token: Option<(&TokenUsage, &Grant)>) -> Result<Permits, Error> {
        let take =
            |streams: &Arc<Semaphore>, full| streams.clone().try_acquire_owned().or(Err(Error::LimitExceeded(full)));
        let mut permits = Permits::default();
        if let Some((token, grant)) = token {
            let of_crowds = || {
                take(&self.crowd_streams, "tokens that only watch are limited to half the open streams (--max-streams)")
            };
            permits._of_token = [
                Some(token.stream()?),
                Some(take(
                    &self.token_streams,
                    "tokens are limited to nine tenths of the open streams (--max-streams)",
                )?),
                grant.player.is_none().then(of_crowds).transpose()?,
            ];
        }
        permits._place =
            Some(take(&self.streams, "the server is at its limit of open streams (--max-streams); close some")?);
        Ok(permits)
    }
}

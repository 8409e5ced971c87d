//! A call that has been let in. The host does nothing for anyone without one.

use std::sync::{Arc, OnceLock};

use tokio::sync::OwnedSemaphorePermit;

use super::grant::Grant;
use super::signer::Signer;
use crate::host::error::Result;
use crate::host::limits::{Class, LARGE_GAME};
use crate::host::share::{Share, Shares};
use crate::host::world::World;

pub(crate) enum Caller {
    /// With a key, or on a server that asks for none.
    Key(Arc<Signer>),
    Token(Box<Grant>),
    /// Its own upkeep, or its demo.
    Server,
}

/// What a call holds of the limits.
#[derive(Default)]
pub(crate) struct Permits {
    /// Among the calls or the streams under way.
    pub(crate) _place: Option<OwnedSemaphorePermit>,
    /// Among those of its own token, of all tokens, and of all that only watch.
    pub(crate) _of_token: [Option<OwnedSemaphorePermit>; 3],
    pub(crate) bytes: OnceLock<OwnedSemaphorePermit>,
}

/// Its permits are held until the last clone is dropped. A job has one, since it outlasts a caller who hangs up.
#[derive(Clone)]
pub(crate) struct Call(Arc<Admitted>);

struct Admitted {
    caller: Caller,
    share: Share,
    permits: Permits,
}

impl Caller {
    pub(crate) fn grant(&self) -> Option<&Grant> {
        match self {
            Self::Key(_) | Self::Server => None,
            Self::Token(grant) => Some(grant),
        }
    }
}

impl Call {
    pub(crate) fn new(caller: Caller, share: Share, permits: Permits) -> Self {
        Self(Arc::new(Admitted { caller, share, permits }))
    }

    pub(in crate::host) fn own(shares: &Shares) -> Self {
        Self::new(Caller::Server, shares.of(Class::KeyBulk).clone(), Permits::default())
    }

    pub(crate) fn caller(&self) -> &Caller {
        &self.0.caller
    }

    /// `None` unless it was made with a token.
    pub(crate) fn grant(&self) -> Option<&Grant> {
        self.0.caller.grant()
    }

    pub(crate) fn share(&self) -> &Share {
        &self.0.share
    }

    pub(crate) fn world(&self) -> &World {
        self.0.share.world()
    }

    pub(crate) fn class(&self) -> Class {
        self.0.share.class()
    }

    /// Waits for the bytes of a large game, unless its request has some already. It must be bulk.
    pub(in crate::host) async fn make_room(&self) -> Result<()> {
        if self.0.permits.bytes.get().is_none() {
            let permit = self.0.share.bytes(LARGE_GAME).await?;
            self.0.permits.bytes.get_or_init(|| permit);
        }
        Ok(())
    }
}

//! Who is calling, and what a token's holder may touch. Which calls each may make at all is the server's to say.

mod grant;
mod signer;

use std::sync::Arc;

pub(crate) use grant::{GameIdHash, Grant, Scope};
pub(crate) use signer::{Signer, TOKEN_PREFIX};

#[derive(Clone)]
pub(crate) enum Caller {
    /// With a key, or on a server that asks for none.
    Backend(Arc<Signer>),
    Token(Arc<Grant>),
}

impl Caller {
    pub(crate) fn grant(&self) -> Option<&Grant> {
        match self {
            Self::Backend(_) => None,
            Self::Token(grant) => Some(grant),
        }
    }
}

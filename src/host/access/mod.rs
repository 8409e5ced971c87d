//! Who is calling, and what a token's holder may touch. Which calls each may make at all is the server's to say.

mod call;
mod grant;
mod signer;

pub(crate) use call::{Call, Caller, Permits};
pub(crate) use grant::{GameIdHash, Grant, Scope, Seating};
pub(crate) use signer::{Signer, TOKEN_PREFIX};

//! Cursors and page tokens: a small message and a check, in base64.
//!
//! The check is seeded by the store and by what the token was made for, so one from anywhere else is refused.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use prost::Message;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::engine::Invalid;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Seal {
    field: &'static str,
    seed: u64,
}

impl Seal {
    /// `purpose` names the call and its filter.
    pub(crate) fn new(field: &'static str, store_instance: u64, purpose: &str) -> Self {
        Self { field, seed: xxh3_64_with_seed(purpose.as_bytes(), store_instance) }
    }

    pub(super) fn close(self, contents: &impl Message) -> String {
        self.close_bytes(contents.encode_to_vec())
    }

    pub(crate) fn close_bytes(self, mut bytes: Vec<u8>) -> String {
        bytes.extend(xxh3_64_with_seed(&bytes, self.seed).to_le_bytes());
        BASE64_URL_SAFE_NO_PAD.encode(bytes)
    }

    /// `None` for an empty token.
    pub(super) fn open<M: Message + Default>(self, token: &str) -> Result<Option<M>, Invalid> {
        let contents = || {
            let bytes = BASE64_URL_SAFE_NO_PAD.decode(token).ok()?;
            let (contents, check) = bytes.split_last_chunk()?;
            (xxh3_64_with_seed(contents, self.seed) == u64::from_le_bytes(*check)).then(|| M::decode(contents).ok())?
        };
        if token.is_empty() { Ok(None) } else { contents().map(Some).ok_or_else(|| self.foreign()) }
    }

    pub(super) fn foreign(self) -> Invalid {
        Invalid::new(self.field, "it was not made by this store for this request; begin again without it")
    }
}

//! Cursors and page tokens: a small message, encrypted, in base64.
//!
//! They hold places in the whole store, which would tell a group's token how busy the others are. So no two look alike,
//! and none is longer for a larger number. One from another store, or for another request, is refused.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use prost::Message;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::hkdf::{HKDF_SHA256, Salt};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::engine::Invalid;
use crate::host::{Error, Result};
use crate::store::StoreInfo;

/// A message is padded to a multiple of this.
const BLOCK_BYTES: usize = 56;

#[derive(Debug)]
pub(crate) struct Seal {
    field: &'static str,
    /// A hash of the store and the request.
    purpose: u64,
    key: Box<LessSafeKey>,
}

impl Seal {
    /// `purpose` names the call and its filter.
    pub(crate) fn new(field: &'static str, store: &StoreInfo, purpose: &str) -> Result<Self> {
        let secret = Salt::new(HKDF_SHA256, b"seal").extract(&store.salt);
        let key = secret.expand(&[], &CHACHA20_POLY1305).map_err(|error| Error::internal("making a seal", error))?;
        let key = Box::new(LessSafeKey::new(UnboundKey::from(key)));
        Ok(Self { field, purpose: xxh3_64_with_seed(purpose.as_bytes(), store.instance), key })
    }

    pub(super) fn close(&self, contents: &impl Message) -> Result<String> {
        self.close_bytes(contents.encode_length_delimited_to_vec())
    }

    pub(crate) fn close_bytes(&self, mut bytes: Vec<u8>) -> Result<String> {
        bytes.resize(bytes.len().next_multiple_of(BLOCK_BYTES), 0);
        let nonce: [u8; NONCE_LEN] = rand::random();
        self.key
            .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), self.aad(), &mut bytes)
            .map_err(|error| Error::internal("sealing a cursor", error))?;
        bytes.extend(nonce);
        Ok(BASE64_URL_SAFE_NO_PAD.encode(bytes))
    }

    /// `None` for an empty token.
    pub(super) fn open<M: Message + Default>(&self, token: &str) -> Result<Option<M>, Invalid> {
        let contents = || {
            let mut bytes = BASE64_URL_SAFE_NO_PAD.decode(token).ok()?;
            self.open_plain(&bytes).or_else(|| {
                let (sealed, nonce) = bytes.split_last_chunk_mut()?;
                let padded = self.key.open_in_place(Nonce::assume_unique_for_key(*nonce), self.aad(), sealed).ok()?;
                M::decode_length_delimited(&*padded).ok()
            })
        };
        let foreign =
            || Invalid::new(self.field, "it was not made by this store for this request; begin again without it");
        if token.is_empty() { Ok(None) } else { contents().map(Some).ok_or_else(foreign) }
    }

    /// Users have stored cursors of earlier releases, which are the message and a checksum.
    fn open_plain<M: Message + Default>(&self, bytes: &[u8]) -> Option<M> {
        let (contents, check) = bytes.split_last_chunk()?;
        (xxh3_64_with_seed(contents, self.purpose) == u64::from_le_bytes(*check)).then(|| M::decode(contents).ok())?
    }

    fn aad(&self) -> Aad<[u8; 8]> {
        Aad::from(self.purpose.to_le_bytes())
    }
}

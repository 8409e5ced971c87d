//! A token is its claims and their signature, in base64. Nothing of it is stored.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use bytes::Bytes;
use hmac::{Hmac, KeyInit, Mac};
use prost::Message;
use sha2::Sha256;

use super::{GameIdHash, Grant, Scope, Seating};
use crate::engine::Time;
use crate::host::{Error, Result};
use crate::store::Uid;

pub(crate) const TOKEN_PREFIX: &str = "spt_";
const SIGNATURE_BYTES: usize = 16;

/// Signs for one key. Its secret also rests on the store's salt, so a token does not help to guess a weak key.
pub(crate) struct Signer {
    /// Names the key in the log: the start of its SHA-256.
    pub(crate) fingerprint: Option<String>,
    /// Names it in a token.
    id: [u8; 4],
    secret: Hmac<Sha256>,
}

#[derive(Message)]
struct Claims {
    #[prost(fixed64, tag = 1)]
    id: u64,
    #[prost(sfixed64, tag = 2)]
    expires: i64,
    /// Set for a group. Otherwise the next two are.
    #[prost(string, optional, tag = 3)]
    group: Option<String>,
    #[prost(fixed64, tag = 4)]
    game_id: u64,
    #[prost(bytes = "bytes", tag = 5)]
    uid: Bytes,
    #[prost(string, optional, tag = 6)]
    player: Option<String>,
    #[prost(string, tag = 7)]
    name: String,
    #[prost(uint32, tag = 8)]
    version: u32,
    #[prost(sfixed64, tag = 9)]
    erasure: i64,
    #[prost(uint64, tag = 10)]
    resets: u64,
}

impl Signer {
    /// Without the hash of a key, it is that of a server that has none.
    pub(crate) fn new(salt: &[u8], key_hash: Option<&[u8; 32]>) -> Result<Self> {
        let keyed = |secret: &[u8]| {
            Hmac::<Sha256>::new_from_slice(secret).map_err(|error| Error::internal("making a signer", error))
        };
        // The salt also signs request ids, and none of those begins with a NUL.
        let derive = |purpose: &[u8]| -> Result<[u8; 32]> {
            let key = key_hash.map_or(&[][..], |hash| hash);
            Ok(keyed(salt)?.chain_update(purpose).chain_update(key).finalize().into_bytes().into())
        };
        let [a, b, c, d, ..] = derive(b"\0token id")?;
        let fingerprint = key_hash.map(|hash| hex::encode(&hash[..4]));
        Ok(Self { fingerprint, id: [a, b, c, d], secret: keyed(&derive(b"\0token secret")?)? })
    }

    pub(crate) fn sign(&self, grant: Grant) -> String {
        let Grant { id, scope, player, seating: Seating { name, version, erasure }, expires, resets } = grant;
        let (expires, player) = (expires.nanos(), player.as_deref().map(String::from));
        let claims = Claims { id, expires, player, name, version, erasure, resets, ..Claims::default() };
        let claims = match scope {
            Scope::Game { id, uid } => Claims { game_id: id.0, uid: uid.0.to_vec().into(), ..claims },
            Scope::Group(group) => Claims { group: Some(group), ..claims },
        };
        self.sign_claims(&claims.encode_to_vec())
    }

    pub(in crate::host) fn sign_claims(&self, claims: &[u8]) -> String {
        let signature = self.secret.clone().chain_update(claims).finalize().into_bytes();
        let bytes = [&self.id, claims, &signature[..SIGNATURE_BYTES]].concat();
        format!("{TOKEN_PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
    }

    /// `None` unless one of the `signers` made the token. It may have expired. Each signer comes with a tag, and the
    /// tag of that one is returned.
    pub(crate) fn verify<'a, T>(mut signers: impl Iterator<Item = (&'a Self, T)>, token: &str) -> Option<(Grant, T)> {
        let bytes = Bytes::from(BASE64_URL_SAFE_NO_PAD.decode(token.strip_prefix(TOKEN_PREFIX)?).ok()?);
        let (id, rest) = bytes.split_first_chunk()?;
        let (claims, signature) = rest.split_last_chunk::<SIGNATURE_BYTES>()?;
        let has_signed =
            |signer: &Self| signer.secret.clone().chain_update(claims).verify_truncated_left(signature).is_ok();
        let (_, tag) = signers.find(|(signer, _)| signer.id == *id && has_signed(signer))?;
        let Claims { id, expires, group, game_id, uid, player, name, version, erasure, resets } =
            Claims::decode(bytes.slice_ref(claims)).ok()?;
        let scope = match group {
            Some(group) => Scope::Group(group),
            None => Scope::Game { id: GameIdHash(game_id), uid: Uid((*uid).try_into().ok()?) },
        };
        let (player, expires) = (player.map(Into::into), Time::from_nanos(expires));
        Some((Grant { id, scope, player, seating: Seating { name, version, erasure }, expires, resets }, tag))
    }
}

//! The stored form of an event: a checksum (4 bytes), its request's digest (8), and the encoded
//! message less the game's envelope. Encoded messages merge by concatenation, so an event is shown
//! without being decoded.

use bytes::Bytes;
use prost::Message;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Identity;

const CHECKSUM: usize = 4;
const PREFIX: usize = CHECKSUM + 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// 0 for the game's header, which is never shown.
    pub(crate) version: u32,
    pub(crate) data: Vec<u8>,
}

/// The record of this version is missing, or is not what was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Damaged(pub(crate) u32);

impl Record {
    pub(crate) fn seal(game: &Identity, version: u32, digest: u64, message: &impl Message) -> Self {
        let mut data = Vec::with_capacity(PREFIX + message.encoded_len());
        data.extend([0; CHECKSUM]);
        data.extend(digest.to_le_bytes());
        // A vector has room for any message.
        let _ = message.encode(&mut data);
        let sum = checksum(game, version, &data[CHECKSUM..]);
        data[..CHECKSUM].copy_from_slice(&sum);
        Self { version, data }
    }

    /// The request's digest, and the encoded message.
    pub(crate) fn open(&self, game: &Identity) -> Result<(u64, &[u8]), Damaged> {
        let damaged = Damaged(self.version);
        let (sum, rest) = self.data.split_first_chunk::<CHECKSUM>().ok_or(damaged)?;
        let (digest, message) = rest.split_first_chunk().ok_or(damaged)?;
        if *sum == checksum(game, self.version, rest) {
            Ok((u64::from_le_bytes(*digest), message))
        } else {
            Err(damaged)
        }
    }

    pub(crate) fn decode<M: Message + Default>(&self, game: &Identity) -> Result<M, Damaged> {
        M::decode(self.open(game)?.1).or(Err(Damaged(self.version)))
    }

    /// The whole encoded `Event`, as callers get it.
    pub(crate) fn show(&self, game: &Identity) -> Result<Bytes, Damaged> {
        self.open(game).map(|_| self.show_unchecked(game))
    }

    /// The same, for a record that has just been sealed or checked.
    pub(crate) fn show_unchecked(&self, game: &Identity) -> Bytes {
        [game.envelope(), self.data.get(PREFIX..).unwrap_or_default()].concat().into()
    }
}

/// It covers the game and the version too, so that a record in the wrong place is noticed.
fn checksum(game: &Identity, version: u32, bytes: &[u8]) -> [u8; CHECKSUM] {
    (xxh3_64_with_seed(bytes, game.checksum_seed.wrapping_add(version.into())) as u32).to_le_bytes()
}

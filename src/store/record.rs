//! The stored form of an event. Every record begins with a checksum of 4 bytes, and is one of two kinds.
//!
//! | Kind | Bytes 4 to 11 | From byte 12 on |
//! | --- | --- | --- |
//! | Whole | Its request's digest | The encoded message, less the game's envelope |
//! | Compact | Its time | A mark, how far back its bases are, and what has changed since them |
//!
//! Encoded messages merge by concatenation, so a whole record is shown without being decoded. No
//! message can begin with the mark, whose low three bits are a wire type that does not exist. Its high
//! five bits are the base-2 logarithm of what the record would weigh whole, rounded up.

use bytes::Bytes;
use prost::Message;
use prost::encoding::{decode_varint, encode_varint};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Identity;

const CHECKSUM: usize = 4;
const PREFIX: usize = CHECKSUM + 8;
const MARK: u8 = 0b111;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// 0 for the game's header, which is never shown.
    pub(crate) version: u32,
    pub(crate) data: Vec<u8>,
}

/// The record of this version is missing, or is not what was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Damaged(pub(crate) u32);

/// The versions that a compact record rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bases {
    /// The latest whole record before it.
    pub(crate) whole: u32,
    /// The one that it holds the changes since: that same one, or a compact one that rests on it alone.
    pub(crate) nearest: u32,
}

impl Bases {
    /// In order, each once.
    fn versions(self) -> impl Iterator<Item = u32> {
        std::iter::once(self.whole).chain(Some(self.nearest).filter(|nearest| *nearest != self.whole))
    }
}

/// What a record holds, once its checksum has been found right.
pub(crate) enum Contents<'a> {
    Whole { digest: u64, message: &'a [u8] },
    Compact { nanos: i64, bases: Bases, changes: &'a [u8] },
}

impl Record {
    /// A record that is missing. It fails its checksum like any other damage.
    pub(crate) fn missing(version: u32) -> Self {
        Self { version, data: Vec::new() }
    }

    pub(crate) fn seal(game: &Identity, version: u32, digest: u64, message: &impl Message) -> Self {
        Self::build(game, version, digest.to_le_bytes(), message.encoded_len(), |data| message.encode_raw(data))
    }

    /// Seals an event that has already been [shown](Identity::show).
    pub(crate) fn seal_shown(game: &Identity, version: u32, digest: u64, shown: &[u8]) -> Self {
        let message = shown.strip_prefix(game.envelope()).unwrap_or(shown);
        Self::build(game, version, digest.to_le_bytes(), message.len(), |data| data.extend_from_slice(message))
    }

    /// `whole_bytes` is about what it would take whole, and `changes` appends what it holds.
    pub(crate) fn seal_compact(
        game: &Identity,
        version: u32,
        nanos: i64,
        bases: Bases,
        whole_bytes: usize,
        changes: impl FnOnce(&mut Vec<u8>),
    ) -> Self {
        const USUAL_BYTES: usize = 68;
        Self::build(game, version, nanos.to_le_bytes(), USUAL_BYTES, |data| {
            data.push((whole_bytes.next_power_of_two().ilog2() as u8) << 3 | MARK);
            encode_varint((version - bases.nearest).into(), data);
            encode_varint((bases.nearest - bases.whole).into(), data);
            changes(data);
        })
    }

    fn build(game: &Identity, version: u32, word: [u8; 8], bytes: usize, rest: impl FnOnce(&mut Vec<u8>)) -> Self {
        let mut data = Vec::with_capacity(PREFIX + bytes);
        data.extend([0; CHECKSUM]);
        data.extend(word);
        rest(&mut data);
        let sum = checksum(game, version, &data[CHECKSUM..]);
        data[..CHECKSUM].copy_from_slice(&sum);
        Self { version, data }
    }

    pub(crate) fn open(&self, game: &Identity) -> Result<Contents<'_>, Damaged> {
        let damaged = Damaged(self.version);
        let (sum, rest) = self.data.split_first_chunk::<CHECKSUM>().ok_or(damaged)?;
        let (word, message) = rest.split_first_chunk().ok_or(damaged)?;
        if *sum != checksum(game, self.version, rest) {
            Err(damaged)
        } else if self.mark().is_none() {
            Ok(Contents::Whole { digest: u64::from_le_bytes(*word), message })
        } else {
            let (bases, changes) = self.split_bases().ok_or(damaged)?;
            Ok(Contents::Compact { nanos: i64::from_le_bytes(*word), bases, changes })
        }
    }

    /// The request's digest, and the encoded message. The record must be whole.
    pub(crate) fn open_whole(&self, game: &Identity) -> Result<(u64, &[u8]), Damaged> {
        match self.open(game)? {
            Contents::Whole { digest, message } => Ok((digest, message)),
            Contents::Compact { .. } => Err(Damaged(self.version)),
        }
    }

    /// The record must be whole.
    pub(crate) fn decode<M: Message + Default>(&self, game: &Identity) -> Result<M, Damaged> {
        M::decode(self.open_whole(game)?.1).or(Err(Damaged(self.version)))
    }

    /// The encoded `Event`, as callers get it. The record must be whole.
    pub(crate) fn show(&self, game: &Identity) -> Result<Bytes, Damaged> {
        Ok([game.envelope(), self.open_whole(game)?.1].concat().into())
    }

    /// The message in a record's data, whose checksum is not looked at. `None` for a compact record.
    pub(super) fn unchecked_message(data: &[u8]) -> Option<&[u8]> {
        data.get(PREFIX..).filter(|message| message.first().is_none_or(|byte| byte & MARK != MARK))
    }

    pub(crate) fn is_compact(&self) -> bool {
        self.mark().is_some()
    }

    /// The versions that it rests on, in order; none for a whole record. The checksum is not looked at.
    pub(crate) fn bases(&self) -> impl Iterator<Item = u32> + use<> {
        let bases = self.mark().and_then(|_| self.split_bases()).map(|(bases, _)| bases);
        bases.into_iter().flat_map(Bases::versions)
    }

    /// About its bytes if it were whole. Pages are bounded by this, so they stay bounded once they are shown.
    pub(crate) fn weight(&self) -> usize {
        self.mark().map_or(self.data.len(), |mark| 1 << (mark >> 3))
    }

    fn mark(&self) -> Option<u8> {
        self.data.get(PREFIX).copied().filter(|byte| byte & MARK == MARK)
    }

    fn split_bases(&self) -> Option<(Bases, &[u8])> {
        let mut rest = self.data.get(PREFIX + 1..)?;
        let mut back_from = |version: u32| version.checked_sub(decode_varint(&mut rest).ok()?.try_into().ok()?);
        let nearest = back_from(self.version).filter(|nearest| *nearest < self.version)?;
        let whole = back_from(nearest)?;
        Some((Bases { whole, nearest }, rest))
    }
}

/// It covers the game and the version too, so that a record in the wrong place is noticed.
fn checksum(game: &Identity, version: u32, bytes: &[u8]) -> [u8; CHECKSUM] {
    (xxh3_64_with_seed(bytes, game.checksum_seed.wrapping_add(version.into())) as u32).to_le_bytes()
}

//! Plain values as bytes. A number takes seven bits to a byte, lowest first; the top bit says that more follow.

use crate::engine::{EndReason, ReplayError};

/// Half the range of a `u32`, so that play can go on counting from any count that was read.
const MAX_COUNT: u32 = u32::MAX / 2;
const MAX_NUMBER_BYTES: usize = u64::BITS.div_ceil(7) as usize;

#[derive(Default)]
pub(in crate::engine) struct Writer(Vec<u8>);

impl Writer {
    pub(in crate::engine) fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    pub(in crate::engine) fn size(&mut self, size: usize) {
        self.number(size as u64);
    }

    pub(in crate::engine) fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    pub(in crate::engine) fn text(&mut self, text: &str) {
        self.size(text.len());
        self.bytes(text.as_bytes());
    }

    pub(in crate::engine) fn optional(&mut self, number: Option<impl Into<u64>>) {
        self.number(number.is_some());
        if let Some(number) = number {
            self.number(number);
        }
    }

    pub(in crate::engine) fn end_reason(&mut self, reason: EndReason) {
        self.number(match reason {
            EndReason::ReachedLastCell => 0_u8,
            EndReason::PlayersLeft => 1,
            EndReason::MoveLimit => 2,
            EndReason::HitWall => 3,
            EndReason::HitSelf => 4,
            EndReason::GridFull => 5,
            EndReason::Cancelled => 6,
            EndReason::Abandoned => 7,
        });
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.0
    }
}

/// The bytes that are still to be read.
pub(in crate::engine) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// Fails if the number does not fit a `T`.
    #[inline(always)]
    pub(in crate::engine) fn number<T: TryFrom<u64>>(&mut self) -> Result<T, ReplayError> {
        let (number, rest) = match self.0 {
            [byte @ ..0x80, rest @ ..] => (u64::from(*byte), rest),
            [low, high @ ..0x80, rest @ ..] => (u64::from(low & 0x7f) | u64::from(*high) << 7, rest),
            longer => split_number(longer)?,
        };
        self.0 = rest;
        T::try_from(number).or(Err(ReplayError))
    }

    /// A number that play will add to. Fails if it is near enough to overflowing.
    pub(in crate::engine) fn count(&mut self) -> Result<u32, ReplayError> {
        self.count_from(0)
    }

    /// A count that was written as its rise over `base`.
    #[inline(always)]
    pub(in crate::engine) fn count_from(&mut self, base: u32) -> Result<u32, ReplayError> {
        let count = base.saturating_add(self.number()?);
        ReplayError::unless(count <= MAX_COUNT).map(|()| count)
    }

    pub(in crate::engine) fn at_most(&mut self, limit: usize) -> Result<usize, ReplayError> {
        let size = self.number()?;
        ReplayError::unless(size <= limit).map(|()| size)
    }

    pub(in crate::engine) fn flag(&mut self) -> Result<bool, ReplayError> {
        Ok(self.at_most(1)? == 1)
    }

    pub(in crate::engine) fn bytes(&mut self, len: usize) -> Result<&'a [u8], ReplayError> {
        self.0.split_off(..len).ok_or(ReplayError)
    }

    pub(in crate::engine) fn array<const N: usize>(&mut self) -> Result<[u8; N], ReplayError> {
        self.bytes(N)?.try_into().or(Err(ReplayError))
    }

    pub(in crate::engine) fn text(&mut self) -> Result<&'a str, ReplayError> {
        let len = self.number()?;
        str::from_utf8(self.bytes(len)?).or(Err(ReplayError))
    }

    pub(in crate::engine) fn optional<T: TryFrom<u64>>(&mut self) -> Result<Option<T>, ReplayError> {
        self.flag()?.then(|| self.number()).transpose()
    }

    pub(in crate::engine) fn end_reason(&mut self) -> Result<EndReason, ReplayError> {
        match self.number::<u8>()? {
            0 => Ok(EndReason::ReachedLastCell),
            1 => Ok(EndReason::PlayersLeft),
            2 => Ok(EndReason::MoveLimit),
            3 => Ok(EndReason::HitWall),
            4 => Ok(EndReason::HitSelf),
            5 => Ok(EndReason::GridFull),
            // A cancelled game makes no checkpoint.
            6.. => Err(ReplayError),
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.0.is_empty()
    }
}

/// The number that `bytes` begin with, and the bytes after it.
#[cold]
fn split_number(bytes: &[u8]) -> Result<(u64, &[u8]), ReplayError> {
    let last = bytes.iter().take(MAX_NUMBER_BYTES).position(|byte| *byte < 0x80).ok_or(ReplayError)?;
    let (digits, rest) = bytes.split_at(last + 1);
    Ok((digits.iter().rfold(0, |number, byte| number << 7 | u64::from(byte & 0x7f)), rest))
}

//! Turns a request's one message into what a handler takes: binary, unpacked, and behind its prefix.

use std::io::Read;

use bytes::Bytes;
use flate2::read::GzDecoder;
use prost::Message;
use prost_reflect::MessageDescriptor;

use crate::grpc::{PREFIX_BYTES, TOO_LARGE, malformed};
use crate::host::Result;
use crate::host::limits::KEY_REQUEST_BYTES;
use crate::proto::json;

pub(super) const COMPRESSED: u8 = 1;

/// How a request's message is sent. The default is gRPC's way.
#[derive(Clone, Copy, Default)]
pub(super) struct Form {
    /// It is the whole body, with no prefix.
    pub(super) is_bare: bool,
    pub(super) is_json: bool,
    /// Its headers name gzip. A prefix may still say that the message is not compressed.
    pub(super) names_gzip: bool,
    /// It came by Connect, where an empty body is an empty message.
    pub(super) is_connect: bool,
}

/// A request's body, as it has come.
pub(super) struct Received {
    pub(super) form: Form,
    pub(super) bytes: Bytes,
}

pub(super) fn prefixed(flags: u8, message: &[u8]) -> Bytes {
    [&[flags][..], &(message.len() as u32).to_be_bytes(), message].concat().into()
}

/// The length in the prefix, if `bytes` begin with a whole one.
pub(super) fn length_in(bytes: &[u8]) -> Option<usize> {
    bytes.first_chunk().map(|&[_, length @ ..]: &[u8; PREFIX_BYTES]| u32::from_be_bytes(length) as usize)
}

impl Received {
    fn is_gzip(&self) -> bool {
        self.form.names_gzip && self.bytes.first().is_some_and(|flags| self.form.is_bare || *flags == COMPRESSED)
    }

    /// Returns true if it is one whole message behind its prefix, in binary and not compressed.
    pub(super) fn is_plain(&self) -> bool {
        let is_whole = length_in(&self.bytes).is_some_and(|length| PREFIX_BYTES + length == self.bytes.len());
        !self.form.is_connect && is_whole && self.bytes[0] != COMPRESSED
    }

    /// The most that it will take once it is unpacked. gzip ends with that size, and is held to it.
    pub(super) fn size(&self) -> usize {
        let unpacked = self.bytes.last_chunk().filter(|_| self.is_gzip()).map_or(0, |size| u32::from_le_bytes(*size));
        let sent = self.bytes.len().saturating_sub(if self.form.is_bare { 0 } else { PREFIX_BYTES });
        sent.max(unpacked as usize).min(KEY_REQUEST_BYTES)
    }

    pub(super) fn into_plain(self, input: MessageDescriptor) -> Result<Bytes> {
        let mut message = match self.bytes.split_at_checked(PREFIX_BYTES) {
            _ if self.form.is_bare || (self.form.is_connect && self.bytes.is_empty()) => &self.bytes[..],
            Some((prefix, _)) if prefix[0] == COMPRESSED && !self.form.names_gzip => {
                return Err(malformed("the message is compressed, but no header says how"));
            }
            Some((prefix, message)) if length_in(prefix) == Some(message.len()) => message,
            _ => return Err(malformed("the message is cut short")),
        };
        let mut unpacked = Vec::new();
        if self.is_gzip() && !message.is_empty() {
            let read = GzDecoder::new(message).take(self.size() as u64 + 1).read_to_end(&mut unpacked);
            if unpacked.len() > KEY_REQUEST_BYTES {
                return Err(TOO_LARGE);
            }
            if read.is_err() || unpacked.len() > self.size() {
                return Err(malformed("it is not one whole gzip stream"));
            }
            message = &unpacked;
        }
        if !self.form.is_json {
            return Ok(prefixed(0, message));
        }
        let text = str::from_utf8(message).map_err(malformed)?.trim_start_matches('\u{feff}').trim_ascii();
        let message = json::read_dynamic(input, if text.is_empty() { "{}" } else { text }).map_err(malformed)?;
        Ok(prefixed(0, &message.encode_to_vec()))
    }
}

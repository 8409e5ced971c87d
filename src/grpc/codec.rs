//! The prost codec, with buffers sized for small messages and errors in our own form.

use std::marker::PhantomData;

use prost::Message;
use tonic::Status;
use tonic::codec::{BufferSettings, DecodeBuf, Decoder};
use tonic_prost::ProstEncoder;

use crate::engine::Invalid;
use crate::host::Error;

/// tonic's default allocates 8 KiB twice for each call. These grow when a message needs it.
const BUFFER_BYTES: usize = 512;
/// A stream's messages that are ready are written together, up to this size.
pub(super) const COALESCE_BYTES: usize = 32 << 10;
/// Before each message: a byte of flags, and the length.
pub(crate) const PREFIX_BYTES: usize = 5;

/// A decoder's message may repeat the caller's text, so it is cut short and has no control characters.
pub(crate) fn malformed(cause: impl ToString) -> Error {
    let shown = String::from_iter(cause.to_string().chars().take(200));
    Invalid::new("request", shown.replace(char::is_control, " ")).into()
}

pub(super) struct Codec<Out, In>(PhantomData<(Out, In)>);

impl<Out, In> Default for Codec<Out, In> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<Out: Message + 'static, In: Message + Default + 'static> tonic::codec::Codec for Codec<Out, In> {
    type Encode = Out;
    type Decode = In;
    type Encoder = ProstEncoder<Out>;
    type Decoder = Self;

    fn encoder(&mut self) -> Self::Encoder {
        ProstEncoder::new(self.buffer_settings())
    }

    fn decoder(&mut self) -> Self {
        Self::default()
    }
}

impl<Out, In: Message + Default> Decoder for Codec<Out, In> {
    type Item = In;
    type Error = Status;

    fn decode(&mut self, bytes: &mut DecodeBuf<'_>) -> Result<Option<In>, Status> {
        In::decode(bytes).map(Some).map_err(|error| malformed(error).into())
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(BUFFER_BYTES, COALESCE_BYTES)
    }
}

//! The canonical JSON mapping of protobuf.

use std::sync::LazyLock;

use prost::Name;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor, SerializeOptions};
use serde_path_to_error::Track;

#[expect(clippy::expect_used, reason = "the build script wrote these bytes")]
pub(crate) static POOL: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(super::DESCRIPTORS).expect("valid descriptors"));

/// Encoded bytes that take about a fifth of a millisecond to write. More are kept from the threads that serve moves.
pub(crate) const SMALL_BYTES: usize = 2 << 10;

/// Whether fields that hold their default are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Zeros {
    Shown,
    Hidden,
}

pub(crate) fn descriptor<M: Name>() -> anyhow::Result<MessageDescriptor> {
    POOL.get_message_by_name(&M::full_name()).ok_or_else(|| anyhow::anyhow!("no message {}", M::NAME))
}

/// Writes `message` on one line.
pub(crate) fn write<M: Name>(message: &M, zeros: Zeros) -> anyhow::Result<String> {
    write_encoded::<M>(&message.encode_to_vec(), zeros)
}

/// The same, for an `M` that is already encoded.
pub(crate) fn write_encoded<M: Name>(message: &[u8], zeros: Zeros) -> anyhow::Result<String> {
    write_dynamic(descriptor::<M>()?, message, zeros)
}

/// The same, for a message whose type is known only at run time.
pub(crate) fn write_dynamic(descriptor: MessageDescriptor, message: &[u8], zeros: Zeros) -> anyhow::Result<String> {
    let message = DynamicMessage::decode(descriptor, message)?;
    let mut json = serde_json::Serializer::new(Vec::new());
    message.serialize_with_options(&mut json, &SerializeOptions::new().skip_default_fields(zeros == Zeros::Hidden))?;
    Ok(String::from_utf8(json.into_inner())?)
}

/// Reads one message. An unknown key is an error, and an error names its field.
pub(crate) fn read<M: Name + Default>(text: &str) -> anyhow::Result<M> {
    Ok(read_dynamic(descriptor::<M>()?, text)?.transcode_to()?)
}

pub(crate) fn read_dynamic(descriptor: MessageDescriptor, text: &str) -> anyhow::Result<DynamicMessage> {
    let mut json = serde_json::Deserializer::from_str(text);
    let mut track = Track::new();
    let message =
        DynamicMessage::deserialize(descriptor, serde_path_to_error::Deserializer::new(&mut json, &mut track))
            .map_err(|error| serde_path_to_error::Error::new(track.path(), error))?;
    json.end()?;
    Ok(message)
}

pub(crate) fn from_value<M: Name + Default>(value: serde_json::Value) -> anyhow::Result<M> {
    Ok(DynamicMessage::deserialize(descriptor::<M>()?, value)?.transcode_to()?)
}

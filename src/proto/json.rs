//! The canonical JSON mapping of protobuf.

use std::sync::LazyLock;

use prost::Name;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor, SerializeOptions};

#[expect(clippy::expect_used, reason = "the build script wrote these bytes")]
pub(crate) static POOL: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(super::DESCRIPTORS).expect("valid descriptors"));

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
    let message = DynamicMessage::decode(descriptor::<M>()?, message)?;
    let mut json = serde_json::Serializer::new(Vec::new());
    message.serialize_with_options(&mut json, &SerializeOptions::new().skip_default_fields(zeros == Zeros::Hidden))?;
    Ok(String::from_utf8(json.into_inner())?)
}

/// Reads one message. An unknown key is an error.
pub(crate) fn read<M: Name + Default>(text: &str) -> anyhow::Result<M> {
    let mut json = serde_json::Deserializer::from_str(text);
    let message = DynamicMessage::deserialize(descriptor::<M>()?, &mut json)?;
    json.end()?;
    Ok(message.transcode_to()?)
}

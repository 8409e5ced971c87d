//! The canonical JSON mapping of protobuf.

use std::sync::LazyLock;

use prost::Message;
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

pub(crate) fn descriptor(name: &str) -> anyhow::Result<MessageDescriptor> {
    POOL.get_message_by_name(&format!("snakepit.v1.{name}")).ok_or_else(|| anyhow::anyhow!("no message {name}"))
}

/// Writes the `encoded` message of the type `name` on one line.
pub(crate) fn write(name: &str, encoded: &[u8], zeros: Zeros) -> anyhow::Result<String> {
    let message = DynamicMessage::decode(descriptor(name)?, encoded)?;
    let mut json = serde_json::Serializer::new(Vec::new());
    message.serialize_with_options(&mut json, &SerializeOptions::new().skip_default_fields(zeros == Zeros::Hidden))?;
    Ok(String::from_utf8(json.into_inner())?)
}

/// Reads one message of the type `name`. An unknown key is an error.
pub(crate) fn read<M: Message + Default>(name: &str, text: &str) -> anyhow::Result<M> {
    let mut json = serde_json::Deserializer::from_str(text);
    let message = DynamicMessage::deserialize(descriptor(name)?, &mut json)?;
    json.end()?;
    Ok(message.transcode_to()?)
}

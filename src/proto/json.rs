//! The canonical JSON mapping of protobuf.

use std::sync::LazyLock;

use prost::Name;
use prost_reflect::{DescriptorPool, DynamicMessage, Kind, MessageDescriptor, SerializeOptions};
use serde_path_to_error::{Path, Segment, Track};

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
    let tracked = serde_path_to_error::Deserializer::new(&mut json, &mut track);
    let message = DynamicMessage::deserialize(descriptor.clone(), tracked).map_err(|error| {
        let error = serde_path_to_error::Error::new(track.path(), error);
        match kind_at(descriptor, error.path()).and_then(advice) {
            Some(advice) => anyhow::anyhow!("{error}; {advice}"),
            None => error.into(),
        }
    })?;
    json.end()?;
    Ok(message)
}

fn kind_at(message: MessageDescriptor, path: &Path) -> Option<Kind> {
    path.iter().try_fold(Kind::Message(message), |kind, segment| {
        let Segment::Map { key } = segment else { return Some(kind) };
        let message = kind.as_message()?;
        Some(message.get_field_by_json_name(key).or_else(|| message.get_field_by_name(key))?.kind())
    })
}

/// How to write the values whose form nobody would guess.
fn advice(kind: Kind) -> Option<String> {
    match kind {
        Kind::Enum(choices) => {
            let names = choices.values().filter(|value| value.number() != 0).map(|value| value.name().to_owned());
            Some(format!("give one of {}", Vec::from_iter(names).join(", ")))
        }
        Kind::Message(message) => match message.full_name() {
            "google.protobuf.Duration" => Some(r#"give seconds, such as "90s" or "0.5s""#.into()),
            "google.protobuf.Timestamp" => Some(r#"give a time, such as "2026-01-31T12:00:00Z""#.into()),
            _ => None,
        },
        _ => None,
    }
}

pub(crate) fn from_value<M: Name + Default>(value: serde_json::Value) -> anyhow::Result<M> {
    Ok(DynamicMessage::deserialize(descriptor::<M>()?, value)?.transcode_to()?)
}

//! The messages and clients of `proto/snakepit/v1`.
//!
//! Later releases may add fields, so build a message with `..Default::default()`. These types are made for
//! one version of tonic and prost: name those crates through this module, and they always match.

pub(crate) mod boards;
pub(crate) mod encoded;
mod event_parts;
pub(crate) mod fields;
pub(crate) mod json;
pub(crate) mod metadata;
pub(crate) mod presets;
pub(crate) mod read_event;
pub(crate) mod read_spec;
pub(crate) mod read_stored;
pub(crate) mod request;
pub(crate) mod time;
pub(crate) mod write_event;
pub(crate) mod write_spec;

#[allow(missing_docs, clippy::all, clippy::unwrap_used, rustdoc::all)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/snakepit.v1.rs"));
}

pub use generated::*;
pub use {prost, prost_types, tonic, tonic_types};

/// Every file of the API with its comments, as a `FileDescriptorSet`.
pub(crate) const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

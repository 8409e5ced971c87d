//! The descriptors of all that is served, ours and the standard ones.

use prost_reflect::{DescriptorPool, MethodDescriptor};

use crate::proto::json::POOL;

pub(super) const SETS: [&[u8]; 5] = [
    crate::proto::DESCRIPTORS,
    tonic_health::pb::FILE_DESCRIPTOR_SET,
    tonic_reflection::pb::v1::FILE_DESCRIPTOR_SET,
    tonic_reflection::pb::v1alpha::FILE_DESCRIPTOR_SET,
    // Without these, grpcurl cannot print an error's details.
    tonic_types::pb::FILE_DESCRIPTOR_SET,
];

/// Each with its path. Their pool also has the details of errors.
pub(super) fn methods() -> anyhow::Result<Vec<(String, MethodDescriptor)>> {
    let mut pool: DescriptorPool = POOL.clone();
    for set in SETS {
        pool.decode_file_descriptor_set(set)?;
    }
    let methods = pool.services().flat_map(|service| Vec::from_iter(service.methods()));
    Ok(methods.map(|method| (format!("/{}/{}", method.parent_service().full_name(), method.name()), method)).collect())
}

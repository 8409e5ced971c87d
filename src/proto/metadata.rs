//! The caller's own facts about a game.

use std::collections::BTreeMap;

use crate::engine::invalid::{Checks, quoted};

const MAX_ENTRIES: usize = 16;
const MAX_KEY_BYTES: usize = 64;
/// Of all keys and values together.
const MAX_BYTES: usize = 2048;

pub(crate) type Metadata = BTreeMap<String, String>;

pub(super) fn check(checks: &mut Checks, metadata: &Metadata) {
    if !checks.at_most("metadata", metadata.len(), MAX_ENTRIES) {
        return;
    }
    let bytes: usize = metadata.iter().map(|(key, value)| key.len() + value.len()).sum();
    if bytes > MAX_BYTES {
        return checks
            .fail("metadata", format_args!("its keys and values take {bytes} bytes; the limit is {MAX_BYTES}"));
    }
    for (key, value) in metadata {
        let field = format_args!("metadata[{}]", quoted(key));
        if !(1..=MAX_KEY_BYTES).contains(&key.len()) {
            checks.fail(field, format_args!("a key must be 1 to {MAX_KEY_BYTES} bytes"));
        }
        checks.text(field, key, MAX_KEY_BYTES);
        checks.text(field, value, MAX_BYTES);
    }
}

//! Reads the files that a URL names, as people save them: UTF-8 or UTF-16, with or without a BOM.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::store::{Result, StoreError};

/// No file of certificates or passwords is larger.
const MAX_BYTES: u64 = 8 << 20;

/// An error names the parameter and not the path, which is text from the URL.
pub(super) fn read(parameter: &str, path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let decoder = |file| DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    File::open(path)
        .and_then(|file| decoder(file).take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| StoreError(format!("cannot read {parameter}: {error}")))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(StoreError(format!("{parameter} is larger than 8 MiB")));
    }
    Ok(bytes)
}

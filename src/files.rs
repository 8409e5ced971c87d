//! Reads text files as people save them: UTF-8 or UTF-16, with or without a BOM, with any line ending.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// No key, certificate or board file, and no line of a save, is larger.
const MAX_BYTES: u64 = 8 << 20;

/// `-` is the standard input.
fn open(path: &Path) -> anyhow::Result<impl BufRead + Send + use<>> {
    let bytes: Box<dyn Read + Send> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?),
    };
    Ok(BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)))
}

pub(crate) fn read(path: &Path) -> anyhow::Result<String> {
    let mut text = String::new();
    open(path)?
        .take(MAX_BYTES + 1)
        .read_to_string(&mut text)
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(text.len() as u64 <= MAX_BYTES, "{} is larger than 8 MiB", path.display());
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The lines that are not blank, trimmed, each with its number.
pub(crate) fn lines(
    path: &Path,
) -> anyhow::Result<impl Iterator<Item = anyhow::Result<(usize, String)>> + Send + use<>> {
    let (mut reader, name) = (open(path)?, path.display().to_string());
    let mut read_line = move || {
        let mut line = String::new();
        let bytes =
            reader.by_ref().take(MAX_BYTES).read_line(&mut line).with_context(|| format!("cannot read {name}"))?;
        ensure!((bytes as u64) < MAX_BYTES, "{name} has a line longer than 8 MiB");
        Ok((bytes > 0).then_some(line))
    };
    // A lone CR ends a line too.
    let split = |text: anyhow::Result<String>| match text {
        Ok(text) => text.trim_end().split('\r').map(|line| Ok(line.trim().to_owned())).collect(),
        Err(error) => vec![Err(error)],
    };
    let numbered = (1..).zip(std::iter::from_fn(move || read_line().transpose()).flat_map(split));
    Ok(numbered
        .map(|(number, line)| line.map(|line| (number, line)))
        .filter(|line| !matches!(line, Ok((_, line)) if line.is_empty())))
}

/// One key a line. A line that begins with # is a comment.
pub(crate) fn keys(path: &Path) -> anyhow::Result<Vec<String>> {
    let mut keys = Vec::new();
    for line in lines(path)? {
        let (number, key) = line?;
        if key.starts_with('#') {
            continue;
        }
        let can_be_sent = key.bytes().all(|byte| byte.is_ascii_graphic());
        ensure!(can_be_sent, "{}, line {number}: a key is visible ASCII, with no spaces", path.display());
        keys.push(key);
    }
    ensure!(!keys.is_empty(), "{} holds no key", path.display());
    Ok(keys)
}

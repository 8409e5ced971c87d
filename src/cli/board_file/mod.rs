//! Board files: a `LaddersSpec` or a bare `Board`, as JSON or YAML.

mod lenient;
mod shape;
mod spec;

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use serde::Deserialize;

use self::lenient::{FORMAT, File};
use crate::engine::ladders::Setup;
use crate::files;
use crate::proto::ladders_spec::Layout;
use crate::proto::presets::Presets;
use crate::proto::{LaddersSpec, boards};

/// What a command line names: a preset, or else a file.
pub(super) fn named(name: &str) -> anyhow::Result<(LaddersSpec, Setup)> {
    let presets = Presets::default();
    if presets.0.contains_key(&name.to_lowercase()) {
        let spec = LaddersSpec { layout: Some(Layout::Preset(name.to_lowercase())), ..LaddersSpec::default() };
        return Ok((spec.clone(), boards::setup(&spec, &presets)?));
    }
    ensure!(name == "-" || Path::new(name).exists(), "{name} is neither a file nor a preset: {}", presets.names());
    read(Path::new(name))
}

/// The built-in presets, and one for each board file in `directory`.
pub(super) fn presets(directory: &Path) -> anyhow::Result<Presets> {
    let cannot_list = || format!("cannot read the boards in {}", directory.display());
    let mut presets = Presets::default();
    for entry in directory.read_dir().with_context(cannot_list)? {
        let path = entry.with_context(cannot_list)?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_board = path
            .extension()
            .is_some_and(|end| ["json", "yaml", "yml"].iter().any(|known| end.eq_ignore_ascii_case(known)));
        if name.starts_with('.') {
            continue;
        }
        if !is_board {
            tracing::warn!(file = ?path, "passed by, since it does not end in .json, .yaml or .yml");
            continue;
        }
        let (spec, setup) = read(&path)?;
        if spec.dice.is_some() || spec.rules.is_some() || !spec.players.is_empty() {
            tracing::warn!(file = ?path, "a preset is only a board; a game's dice, rules and players come from its spec");
        }
        let earlier = presets.0.insert(name.to_string(), setup.course.board().clone());
        ensure!(earlier.is_none(), "{}: there is already a board named {name}; rename the file", path.display());
    }
    ensure!(
        prost::Message::encoded_len(&boards::list(&presets)) < 4 << 20,
        "the boards in {} add up to more than 4 MiB",
        directory.display()
    );
    Ok(presets)
}

fn read(path: &Path) -> anyhow::Result<(LaddersSpec, Setup)> {
    let text = files::read(path)?;
    let checked = parse(&text).and_then(|(spec, bare)| {
        let setup = boards::setup(&spec, &Presets::default());
        Ok((spec, setup.map_err(|invalid| if bare { invalid.without("board") } else { invalid })?))
    });
    checked.with_context(|| path.display().to_string())
}

/// The spec, and whether the file was a bare board.
fn parse(text: &str) -> anyhow::Result<(LaddersSpec, bool)> {
    // JSON is YAML, but for details such as tabs. So the JSON parser has the text if it is well formed.
    let is_json = serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    let File(keys) = if is_json {
        File::deserialize(&mut serde_json::Deserializer::from_str(text))?
    } else {
        let mut options = serde_saphyr::Options::default();
        options.with_snippet = false;
        serde_saphyr::from_str_with_options(text, options).map_err(|error| yaml_error(text, &error))?
    };
    spec::assemble(keys)
}

/// Text that neither parser takes, and that opens as JSON does, gets the JSON parser's words.
fn yaml_error(text: &str, error: &serde_saphyr::Error) -> anyhow::Error {
    let words = match error {
        serde_saphyr::Error::MultipleDocuments { .. } => {
            return anyhow!("a file holds one board, and this has more documents");
        }
        serde_saphyr::Error::Budget { .. } => return anyhow!("this is too large, or nested too deeply, to be a board"),
        _ => error.render_with_formatter(&serde_saphyr::UserMessageFormatter),
    };
    let is_yaml = serde_saphyr::from_str::<serde::de::IgnoredAny>(text).is_ok() && !text.trim_start().starts_with('/');
    match serde_json::from_str::<serde::de::IgnoredAny>(text) {
        Err(json) if !is_yaml && text.trim_start().starts_with(['{', '/']) => anyhow!("this is not valid JSON: {json}"),
        _ if !is_yaml && !words.contains(FORMAT) => anyhow!("{words}; {FORMAT}"),
        _ => anyhow!(words),
    }
}

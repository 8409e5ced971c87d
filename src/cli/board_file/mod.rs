//! Board files: a `LaddersSpec` or a bare `Board`, as JSON or YAML.

mod lenient;
mod shape;
mod size;
mod spec;

use std::io::{Write, stderr};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use serde::de::{DeserializeOwned, IgnoredAny};

use self::lenient::{FORMAT, File};
use self::spec::Assembled;
use super::text::printable;
use crate::engine::ladders::Setup;
use crate::files;
use crate::proto::ladders_spec::Layout;
use crate::proto::presets::Presets;
use crate::proto::{LaddersSpec, boards};

const SIZE_ASSUMED: &str = "it gives no size, so 10×10 is assumed; give `width` to be sure";
/// Pages put it where a text has several spaces, and YAML takes it for a letter.
const NO_BREAK_SPACE: char = '\u{a0}';

/// What a command line names: a preset, or else a file.
pub(super) fn named(name: &str) -> anyhow::Result<(LaddersSpec, Setup)> {
    let presets = Presets::default();
    if presets.0.contains_key(&name.to_lowercase()) {
        let spec = LaddersSpec { layout: Some(Layout::Preset(name.to_lowercase())), ..LaddersSpec::default() };
        return Ok((spec.clone(), boards::setup(&spec, &presets)?));
    }
    ensure!(name == "-" || Path::new(name).exists(), "{name} is neither a file nor a preset: {}", presets.names());
    let (file, setup) = read(Path::new(name))?;
    if file.is_size_assumed {
        writeln!(stderr(), "snakepit: {}: {SIZE_ASSUMED}", printable(name))?;
    }
    Ok((file.spec, setup))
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
        let (Assembled { spec, is_size_assumed, .. }, setup) = read(&path)?;
        if is_size_assumed {
            tracing::warn!(file = ?path, "{SIZE_ASSUMED}");
        }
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

fn read(path: &Path) -> anyhow::Result<(Assembled, Setup)> {
    let text = files::read(path)?;
    let parsed = parse(&text).or_else(|_| parse(&text.replace(NO_BREAK_SPACE, " ")));
    let checked = parsed.and_then(|file| {
        let setup = boards::setup(&file.spec, &Presets::default());
        let setup = setup.map_err(|invalid| if file.is_bare { invalid.without("board") } else { invalid })?;
        Ok((file, setup))
    });
    checked.with_context(|| path.display().to_string())
}

fn parse(text: &str) -> anyhow::Result<Assembled> {
    // JSON is YAML, but for details such as tabs and comments. So the JSON parser has the text if it is well formed.
    let File(keys) = if parse_json::<IgnoredAny>(text).is_ok() {
        parse_json(text)?
    } else {
        let mut options = serde_saphyr::Options::default();
        options.with_snippet = false;
        serde_saphyr::from_str_with_options(text, options).map_err(|error| yaml_error(text, &error))?
    };
    spec::assemble(keys)
}

/// JSON as editors allow it.
fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, jsonc_parser::errors::ParseError> {
    let options = jsonc_parser::ParseOptions {
        allow_comments: true,
        allow_loose_object_property_names: false,
        allow_trailing_commas: true,
        allow_missing_commas: false,
        allow_single_quoted_strings: false,
        allow_hexadecimal_numbers: false,
        allow_unary_plus_numbers: false,
        allow_bare_decimal_point_numbers: false,
        allow_non_finite_numbers: false,
        allow_extended_string_escapes: false,
    };
    jsonc_parser::parse_to_serde_value(text, &options)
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
    let is_yaml = serde_saphyr::from_str::<IgnoredAny>(text).is_ok() && !text.trim_start().starts_with('/');
    match parse_json::<IgnoredAny>(text) {
        Err(json) if !is_yaml && text.trim_start().starts_with(['{', '/']) => anyhow!("this is not valid JSON: {json}"),
        _ if !is_yaml && !words.contains(FORMAT) => anyhow!("{words}; {FORMAT}"),
        _ => anyhow!(words),
    }
}

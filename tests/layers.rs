//! Holds the imports to the table in `docs/architecture.md`: they point down, never up.

use std::path::{Path, PathBuf};

/// Each layer, from the top, with the libraries that it must not know of.
const LAYERS: [(&str, &[&str]); 9] = [
    ("cli", &["rusqlite", "tokio_postgres"]),
    ("server", &["rusqlite", "tokio_postgres", "engine::ladders", "engine::snake"]),
    ("web", &["rusqlite", "tokio_postgres", "engine::ladders", "engine::snake"]),
    ("grpc", &["rusqlite", "tokio_postgres", "engine::ladders", "engine::snake"]),
    ("host", &["rusqlite", "tokio_postgres", "tonic"]),
    ("store", &["tonic", "engine::ladders", "engine::snake", "AnyGame"]),
    ("proto", &["tokio", "std::fs", "std::net"]),
    ("analysis", &["tokio", "prost", "serde", "std::fs", "std::net", "Instant", "SystemTime"]),
    (
        "engine",
        &["tokio", "prost", "serde", "rand::", "std::fs", "std::net", "Instant", "SystemTime", "UNIX_EPOCH", "async"],
    ),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flatten().flat_map(|entry| sources(&entry.path())).collect(),
        Err(_) => path.extension().filter(|extension| *extension == "rs").map(|_| path.into()).into_iter().collect(),
    }
}

#[test]
fn no_layer_knows_what_it_must_not() {
    for (depth, (layer, libraries)) in LAYERS.iter().enumerate() {
        let above = LAYERS[..depth].iter().map(|(name, _)| format!("crate::{name}"));
        let forbidden: Vec<String> = above.chain(libraries.iter().map(ToString::to_string)).collect();
        let files = sources(&Path::new("src").join(layer));
        assert!(!files.is_empty(), "src/{layer} is empty");
        for file in files {
            let text = std::fs::read_to_string(&file).unwrap();
            for line in text.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(paths) {
                assert!(!forbidden.iter().any(|name| line.contains(name)), "{}: {line}", file.display());
            }
        }
    }
}

/// The line with its braces spelled out: `a::{b, c}` gives `a::b` and `a::c`.
fn paths(line: &str) -> Vec<String> {
    let Some((parent, names)) = line.split_once("::{") else { return vec![line.into()] };
    names.split(',').map(|name| format!("{parent}::{}", name.trim())).collect()
}

#[test]
fn braces_hide_no_path() {
    assert_eq!(paths("use crate::{host, web};"), ["use crate::host", "use crate::web};"]);
}

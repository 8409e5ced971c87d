//! Holds the imports to the table in `docs/architecture.md`: they point down, never up.

use std::collections::BTreeSet;

use crate::module::{Mention, Place};
use crate::resolve::resolve;
use crate::tokens;
use crate::tree::Tree;

/// Each layer, from the top, with the names that it must not know of. `tokio` stands for `tokio_util` too.
const LAYERS: [(&str, &[&str]); 12] = [
    ("cli", &["rusqlite", "tokio_postgres"]),
    ("server", &["rusqlite", "tokio_postgres", "engine::ladders", "engine::snake"]),
    ("client", &["rusqlite", "tokio_postgres", "engine", "crate::store"]),
    ("web", &["rusqlite", "tokio_postgres", "engine::ladders", "engine::snake"]),
    ("grpc", &["rusqlite", "tokio_postgres", "engine::ladders", "engine::snake"]),
    ("host", &["rusqlite", "tokio_postgres", "tonic"]),
    ("store", &["tonic", "engine::ladders", "engine::snake", "AnyGame"]),
    ("tls", &["tokio_postgres", "tonic", "std::fs", "std::net"]),
    ("files", &["tokio", "prost"]),
    ("proto", &["tokio", "std::fs", "std::net"]),
    ("analysis", &["tokio", "prost", "serde", "std::fs", "std::net", "Instant", "SystemTime"]),
    ("engine", &["tokio", "prost", "rand", "std::fs", "std::net", "Instant", "SystemTime", "UNIX_EPOCH", "async"]),
];

/// The names that `file` must not know of: its layer's own list, and the layers above.
fn forbidden_in(file: &str) -> Vec<String> {
    let depth = LAYERS.iter().position(|(layer, _)| file.split(['/', '.']).nth(1) == Some(layer));
    let Some(depth) = depth else { return Vec::new() };
    let above = LAYERS[..depth].iter().map(|(layer, _)| format!("crate::{layer}"));
    above.chain(LAYERS[depth].1.iter().map(ToString::to_string)).collect()
}

/// Whether `path` leads through `name`, or is a glob of another crate that brings it in.
fn reaches(path: &[String], name: &str) -> bool {
    let text = format!("::{}::", path.join("::"));
    let is_globbed = |(parent, _)| path[0] != "crate" && text == format!("::{parent}::*::");
    text.contains(&format!("::{name}::"))
        || text.starts_with(&format!("::{name}_"))
        || name.rsplit_once("::").is_some_and(is_globbed)
}

/// A lone word in lower case, which is no crate even if it has the name of one.
fn is_variable(mention: &Mention) -> bool {
    mention.place == Place::Code && matches!(&mention.path[..], [name] if name.starts_with(char::is_lowercase))
}

/// A line for each thing that a file knows of and must not.
fn breaches(tree: &Tree) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (module_path, module) in &tree.modules {
        let forbidden = forbidden_in(&module.file);
        for mention in module.mentions.iter().filter(|mention| !is_variable(mention)) {
            let path = resolve(tree, module_path, &mention.path);
            if forbidden.iter().any(|name| reaches(&path, name)) {
                found.insert(format!("{} knows of {}", module.file, path.join("::")));
            }
        }
    }
    // A keyword is in no path.
    for (file, text) in tree.sources.iter().filter(|(file, _)| forbidden_in(file).contains(&"async".into())) {
        if tokens::contains(text.parse().unwrap(), "async") {
            found.insert(format!("{file} knows of async"));
        }
    }
    found
}

#[test]
fn no_layer_knows_what_it_must_not() {
    let found = Vec::from_iter(breaches(&Tree::of_src()));
    assert!(found.is_empty(), "\n{}\n", found.join("\n"));
}

#[test]
fn the_layers_are_the_modules_of_the_crate() {
    let tree = Tree::of_src();
    let modules: BTreeSet<&str> = tree.modules.keys().filter_map(|path| path.get(1)).map(String::as_str).collect();
    assert_eq!(modules, LAYERS.map(|(layer, _)| layer).into());
}

fn breaches_of_engine_file(text: &str) -> BTreeSet<String> {
    breaches(&Tree::of_snippets(&[
        ("lib.rs", "mod engine; mod host; pub use host::Host; pub use tokio as runtime;"),
        ("host.rs", "pub struct Host;"),
        ("engine/mod.rs", "mod rules;"),
        ("engine/rules.rs", text),
    ]))
}

#[test]
fn no_way_of_writing_a_path_hides_it() {
    for text in [
        "use crate::{\n    engine,\n    host::Host,\n};",
        "use std::{collections::{HashMap}, {fs::{self}}};",
        "use crate::host as h;",
        "use std as s; fn f() { s::fs::read(); }",
        "use crate as root; type T = root::Host;",
        "use crate::host::*;",
        "use crate::*; type T = Host;",
        "use std::*;",
        "use std::time::*; type T = Instant;",
        "use super::super::host;",
        "mod inner { use super::super::super::host; }",
        "pub use crate::Host;",
        "use crate::runtime::spawn;",
        "extern crate tokio_util as t;",
        "fn f() { use std::net; }",
        "fn f() -> Vec<Option<crate::host::Host>> {}",
        "fn f() { <u8 as ::prost::Message>::go(); }",
        "fn f() { tokio::select! {} }",
        r#"fn f() { println!("{:?}", vec![std::time::Instant::now()]); }"#,
        "macro_rules! m { () => { $crate::host::Host } }",
        "macro_rules! m { () => { use std::{fmt, fs}; } }",
        "#[derive(Clone, prost::Message)] struct S;",
        "fn f() { let _ = async {}; }",
        "#[cfg(test)] mod tests { use crate::host; }",
    ] {
        assert!(!breaches_of_engine_file(text).is_empty(), "{text}");
    }
}

#[test]
fn what_only_looks_like_a_forbidden_path_is_allowed() {
    for text in [
        "/// Unlike [`crate::host::Host`], it is not async.\nstruct S; // tokio::spawn",
        r#"const TEXT: &str = "std::fs::read";"#,
        r#"fn f(rand: u8, x: X) { println!("{}", rand + x.tokio); }"#,
        "use std::time::Duration; use super::*; struct Instantly;",
        "mod host { pub struct Host; } use host::Host;",
    ] {
        assert_eq!(breaches_of_engine_file(text), BTreeSet::new(), "{text}");
    }
}

//! No file imports one that imports it back, directly or through others.
//!
//! A file imports the files that define the items it names. `mod x;`, re-exports and `#[cfg(test)]` modules
//! do not count.

use std::collections::{BTreeMap, BTreeSet};

use crate::module::Place;
use crate::resolve::resolve;
use crate::tree::Tree;

const STATES_FOLDER: &str = "src/engine/ladders/game/";
/// A transition names the state that it leads to, so these files count as one. `mod.rs` has `Game` and `Next`.
const STATES: [&str; 7] = ["mod.rs", "lobby.rs", "waiting.rs", "rolling.rs", "moving.rs", "paused.rs", "finished.rs"];

/// For each file, the files that it imports, and the items that it takes from each.
type Imports<'a> = BTreeMap<&'a str, BTreeMap<&'a str, BTreeSet<String>>>;

fn node(file: &str) -> &str {
    if file.strip_prefix(STATES_FOLDER).is_some_and(|name| STATES.contains(&name)) { STATES_FOLDER } else { file }
}

/// The file and the name of the item that a full path leads to. `None` for a module, and for another crate's item.
fn definition<'a>(tree: &'a Tree, path: &[String]) -> Option<(&'a str, String)> {
    let (depth, module) = (1..=path.len()).rev().find_map(|depth| Some((depth, tree.modules.get(&path[..depth])?)))?;
    Some((&module.file, path.get(depth)?.clone()))
}

fn imports(tree: &Tree) -> Imports<'_> {
    let mut imports = Imports::new();
    for (module_path, module) in tree.modules.iter().filter(|(_, module)| !module.is_test) {
        let importer = node(&module.file);
        for mention in module.mentions.iter().filter(|mention| mention.place != Place::Reexport) {
            let defined = definition(tree, &resolve(tree, module_path, &mention.path));
            if let Some((file, item)) = defined.filter(|(file, _)| node(file) != importer) {
                imports.entry(importer).or_default().entry(node(file)).or_default().insert(item);
            }
        }
    }
    imports
}

/// The files that `start` imports, directly or through others.
fn reached_from<'a>(imports: &Imports<'a>, start: &'a str) -> BTreeSet<&'a str> {
    let mut reached = BTreeSet::new();
    let mut open = vec![start];
    while let Some(file) = open.pop() {
        let imported = imports.get(file).into_iter().flat_map(BTreeMap::keys);
        open.extend(imported.filter(|next| reached.insert(**next)));
    }
    reached
}

/// Each largest set of files that all reach each other, told as the imports among them.
fn circles(tree: &Tree) -> Vec<String> {
    let imports = imports(tree);
    let reach: BTreeMap<_, _> = imports.keys().map(|file| (*file, reached_from(&imports, file))).collect();
    let circle_of = |file: &str| -> Vec<&str> {
        reach[file].iter().copied().filter(|other| reach.get(other).is_some_and(|back| back.contains(file))).collect()
    };
    let circles: BTreeSet<_> = reach.keys().map(|file| circle_of(file)).filter(|files| !files.is_empty()).collect();
    circles.iter().map(|files| describe(&imports, files)).collect()
}

fn describe(imports: &Imports<'_>, files: &[&str]) -> String {
    let mut text = format!("A circle of {} files:\n", files.len());
    for file in files {
        for (imported, items) in imports[file].iter().filter(|(imported, _)| files.contains(imported)) {
            text += &format!("  {file} -> {imported} ({})\n", Vec::from_iter(items.iter().cloned()).join(", "));
        }
    }
    text
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let found = circles(&Tree::of_src());
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

/// The circles of a crate where `b.rs` imports `a.rs`, by way of a re-export.
fn circles_with(a: &str) -> Vec<String> {
    circles(&Tree::of_snippets(&[
        ("lib.rs", "mod a; mod b; mod c; pub use a::A; pub use b::B as Bee;"),
        ("a.rs", &format!("pub struct A; {a}")),
        ("b.rs", "use crate::A; pub struct B;"),
        ("c.rs", "pub struct C(crate::b::B);"),
    ]))
}

#[test]
fn a_circle_is_told_with_the_items_that_make_it() {
    let told =
        "A circle of 3 files:\n  src/a.rs -> src/c.rs (C)\n  src/b.rs -> src/a.rs (A)\n  src/c.rs -> src/b.rs (B)\n";
    assert_eq!(circles_with("use crate::c::C;"), [told]);
}

#[test]
fn any_use_of_an_item_closes_a_circle() {
    for a in [
        "use crate::Bee;",
        "use super::b::*;",
        "use super::*; fn f(_: Bee) {}",
        "use crate::b; fn f() { vec![b::B]; }",
        "pub use crate::b::B; fn f(_: B) {}",
        "#[cfg(not(test))] mod inner { use crate::Bee; }",
        "#[cfg(any(fuzzing, test))] mod inner { use crate::Bee; }",
    ] {
        assert_eq!(circles_with(a).len(), 1, "{a}");
    }
}

#[test]
fn reexports_tests_and_comments_close_no_circle() {
    for a in [
        "pub(crate) use crate::b::B;",
        "#[cfg(test)] mod tests { mod inner { use crate::Bee; } }",
        r#"#[cfg(all(test, feature = "server"))] mod tests { use crate::Bee; }"#,
        "/// Unlike [`crate::b::B`].\nfn f() {}",
    ] {
        assert_eq!(circles_with(a), [""; 0], "{a}");
    }
}

#[test]
fn the_states_may_name_each_other_but_no_file_that_names_them() {
    let circles_with_table = |table| {
        circles(&Tree::of_snippets(&[
            ("lib.rs", "mod engine { mod ladders { mod game { mod lobby; mod paused; } mod table; } }"),
            ("engine/ladders/game/lobby.rs", "use super::paused::Paused; pub struct Lobby;"),
            ("engine/ladders/game/paused.rs", "use super::{lobby::Lobby, super::table::Table}; pub struct Paused;"),
            ("engine/ladders/table.rs", table),
        ]))
    };
    assert_eq!(circles_with_table("pub struct Table;").len(), 0);
    assert_eq!(circles_with_table("pub struct Table(super::game::lobby::Lobby);").len(), 1);
}

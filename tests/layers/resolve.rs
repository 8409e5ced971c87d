//! Follows a path through imports, renames, globs and re-exports, to where its item is defined.

use crate::tokens::Path;
use crate::tree::Tree;

/// The full path of what `path` names in `module`. A name from outside the crate, or a local one, stays as it is.
pub fn resolve(tree: &Tree, module: &[String], path: &[String]) -> Path {
    Resolver { tree, open_lookups: Vec::new() }.resolve(module, path, Wanted::Anything)
}

/// A module and a function may share a name, so it matters whether the path goes on.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    ModuleOrType,
    Anything,
}

struct Resolver<'a> {
    tree: &'a Tree,
    /// The names that are being looked up. Globs can lead back to them, and so does `use tonic;`.
    open_lookups: Vec<Path>,
}

impl Resolver<'_> {
    fn resolve(&mut self, module: &[String], path: &[String], wanted: Wanted) -> Path {
        let mut here = module.to_vec();
        for (index, name) in path.iter().enumerate() {
            let wanted = if index + 1 == path.len() { wanted } else { Wanted::ModuleOrType };
            match name.as_str() {
                "crate" => here.truncate(1),
                "super" => here.truncate(here.len() - 1),
                "self" => {}
                _ => match self.look_up(&here, name, wanted) {
                    Some(found) => here = found,
                    None if index == 0 => here = vec![name.clone()],
                    None => here.push(name.clone()),
                },
            }
        }
        here
    }

    fn look_up(&mut self, module: &[String], name: &str, wanted: Wanted) -> Option<Path> {
        let member = [module, &[name.into()]].concat();
        let contents = self.tree.modules.get(module)?;
        if self.tree.modules.contains_key(&member) && wanted == Wanted::ModuleOrType
            || contents.types.contains(name)
            || contents.values.contains(name) && wanted == Wanted::Anything
        {
            return Some(member);
        }
        if self.open_lookups.contains(&member) {
            return None;
        }
        self.open_lookups.push(member.clone());
        let found = self
            .imported(module, name, wanted)
            .or_else(|| self.tree.modules.contains_key(&member).then_some(member))
            .or_else(|| self.globbed(module, name, wanted));
        self.open_lookups.pop();
        found
    }

    fn imported(&mut self, module: &[String], name: &str, wanted: Wanted) -> Option<Path> {
        let (_, path) = self.tree.modules[module].imports.iter().find(|(imported, _)| imported == name)?;
        Some(self.resolve(module, path, wanted))
    }

    fn globbed(&mut self, module: &[String], name: &str, wanted: Wanted) -> Option<Path> {
        self.tree.modules[module].globs.iter().find_map(|glob| {
            let source = self.resolve(module, glob, Wanted::ModuleOrType);
            self.look_up(&source, name, wanted)
        })
    }
}

#[test]
fn a_path_leads_to_where_its_item_is_defined() {
    let library = "
        pub use tonic;
        mod a { mod b { pub struct B; pub fn run() {} } pub use b::{B as Renamed, run}; mod run { pub struct R; } }
        mod c { pub use super::a::*; pub use super::d::*; }
        mod d { pub use super::c::*; use crate::a::{self as z}; fn z() {} mod e {} }";
    let tree = Tree::of_snippets(&[("lib.rs", library)]);
    let split = |path: &str| -> Path { path.split("::").map(Into::into).collect() };
    for (module, path, defined) in [
        ("crate", "a::Renamed::new", "crate::a::b::B::new"),
        ("crate", "a::run", "crate::a::b::run"),
        ("crate", "a::run::R", "crate::a::run::R"),
        ("crate::d", "Renamed", "crate::a::b::B"),
        ("crate::d", "z::Renamed", "crate::a::b::B"),
        ("crate::d", "z", "crate::d::z"),
        ("crate::d", "std::fs", "std::fs"),
        ("crate::d::e", "super::super::tonic::Status", "tonic::Status"),
    ] {
        assert_eq!(resolve(&tree, &split(module), &split(path)).join("::"), defined, "{path} in {module}");
    }
}

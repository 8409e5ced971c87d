//! Reads a crate's modules, by following its `mod` items from `src/lib.rs`.

use std::collections::BTreeMap;

use syn::punctuated::Punctuated;
use syn::{Item, ItemMod, Meta, Token};

use crate::module::Module;
use crate::tokens::Path;

#[derive(Default)]
pub struct Tree {
    /// By their full paths, which begin with `crate`.
    pub modules: BTreeMap<Path, Module>,
    /// The text of each file, by its name.
    pub sources: BTreeMap<String, String>,
}

impl Tree {
    /// This crate.
    pub fn of_src() -> Self {
        let mut sources = BTreeMap::new();
        read_sources("src", &mut sources);
        Self::parse(sources)
    }

    /// A crate of these files, each a name and a text.
    pub fn of_snippets(files: &[(&str, &str)]) -> Self {
        Self::parse(files.iter().map(|(name, text)| (format!("src/{name}"), text.to_string())).collect())
    }

    fn parse(sources: BTreeMap<String, String>) -> Self {
        let mut tree = Self { sources, ..Self::default() };
        tree.add_file(vec!["crate".into()], "src/lib.rs", false);
        tree
    }

    fn add_file(&mut self, path: Path, file: &str, is_test: bool) {
        let syntax = syn::parse_file(&self.sources[file]).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.add_module(path, file, is_test, &syntax.items);
    }

    fn add_module(&mut self, path: Path, file: &str, is_test: bool, items: &[Item]) {
        let mut module = Module { file: file.into(), is_test, ..Module::default() };
        for item in items {
            match item {
                Item::Mod(child) => self.add_child(&path, &module, child),
                other => module.add(other),
            }
        }
        self.modules.insert(path, module);
    }

    fn add_child(&mut self, parent_path: &[String], parent: &Module, child: &ItemMod) {
        let path = [parent_path, &[child.ident.to_string()]].concat();
        let is_test = parent.is_test || child.attrs.iter().any(|attribute| needs_test(&attribute.meta));
        if let Some((_, items)) = &child.content {
            return self.add_module(path, &parent.file, is_test, items);
        }
        let stem = format!("src/{}", path[1..].join("/"));
        let file =
            [format!("{stem}.rs"), format!("{stem}/mod.rs")].into_iter().find(|file| self.sources.contains_key(file));
        self.add_file(path, &file.unwrap_or_else(|| panic!("there is no file for the module {stem}")), is_test);
    }
}

/// Whether this is `cfg(test)`, or `cfg(all(..))` with `test` among its conditions.
fn needs_test(meta: &Meta) -> bool {
    let Meta::List(list) = meta else { return false };
    if !list.path.is_ident("cfg") && !list.path.is_ident("all") {
        return false;
    }
    let conditions = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).unwrap();
    conditions.iter().any(|condition| condition.path().is_ident("test") || needs_test(condition))
}

fn read_sources(folder: &str, sources: &mut BTreeMap<String, String>) {
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{folder}/{}", entry.file_name().display());
        if entry.file_type().unwrap().is_dir() {
            read_sources(&name, sources);
        } else if name.ends_with(".rs") {
            sources.insert(name, std::fs::read_to_string(entry.path()).unwrap());
        }
    }
}

#[test]
fn every_file_of_src_is_read() {
    let tree = Tree::of_src();
    for file in tree.sources.keys().filter(|file| *file != "src/main.rs") {
        assert!(tree.modules.values().any(|module| module.file == *file), "no `mod` item leads to {file}");
    }
}

//! What one module defines, imports and mentions, as it is written.

use std::collections::BTreeSet;

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

use crate::tokens::{self, Path};

#[derive(Default)]
pub struct Module {
    pub file: String,
    /// It, or a module around it, is `#[cfg(test)]`.
    pub is_test: bool,
    /// Structs, enums, traits and aliases: the items that a path can go on through.
    pub types: BTreeSet<String>,
    /// Functions, constants and macros.
    pub values: BTreeSet<String>,
    /// Each name that a `use` brings in, with its path. One in a function counts for the whole module.
    pub imports: Vec<(String, Path)>,
    pub globs: Vec<Path>,
    pub mentions: Vec<Mention>,
}

pub struct Mention {
    pub path: Path,
    pub place: Place,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Import,
    Reexport,
    /// In a type, an expression, a pattern, a macro or an attribute.
    Code,
}

impl Module {
    /// Takes in one of the module's items. A `mod` is a module of its own.
    pub fn add(&mut self, item: &Item) {
        match item {
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Union(syn::ItemUnion { ident, .. })
            | Item::Trait(syn::ItemTrait { ident, .. })
            | Item::Type(syn::ItemType { ident, .. }) => self.types.extend([ident.to_string()]),
            Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. })
            | Item::Const(syn::ItemConst { ident, .. })
            | Item::Static(syn::ItemStatic { ident, .. })
            | Item::Macro(syn::ItemMacro { ident: Some(ident), .. }) => self.values.extend([ident.to_string()]),
            _ => {}
        }
        self.visit_item(item);
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree, place: Place) {
        let extended = |name: String| [prefix, &[name]].concat();
        match tree {
            UseTree::Path(path) => self.add_use(&extended(path.ident.to_string()), &path.tree, place),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_use(prefix, tree, place)),
            UseTree::Name(name) => self.add_import(extended(name.ident.to_string()), None, place),
            UseTree::Rename(name) => self.add_import(extended(name.ident.to_string()), Some(&name.rename), place),
            UseTree::Glob(_) => {
                self.globs.push(prefix.into());
                self.mentions.push(Mention { path: extended("*".into()), place });
            }
        }
    }

    fn add_import(&mut self, mut path: Path, rename: Option<&syn::Ident>, place: Place) {
        path.pop_if(|last| last == "self");
        let name = rename.map_or_else(|| path.last().cloned().unwrap_or_default(), ToString::to_string);
        self.imports.push((name, path.clone()));
        self.mentions.push(Mention { path, place });
    }

    fn add_tokens(&mut self, stream: &proc_macro2::TokenStream) {
        let paths = tokens::paths(stream.clone(), &[]);
        self.mentions.extend(paths.into_iter().map(|path| Mention { path, place: Place::Code }));
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let place = if matches!(item.vis, Visibility::Inherited) { Place::Import } else { Place::Reexport };
        self.add_use(&[], &item.tree, place);
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        self.add_import(vec![item.ident.to_string()], item.rename.as_ref().map(|(_, name)| name), Place::Import);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter().map(|segment| segment.ident.to_string());
        self.mentions.push(Mention { path: segments.collect(), place: Place::Code });
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(&call.tokens);
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.visit_path(&list.path);
        self.add_tokens(&list.tokens);
    }

    /// `pub(in a::b)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

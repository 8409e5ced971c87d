//! Searches tokens that `syn` does not parse, such as the arguments of a macro or an attribute.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A path's segments, such as `["std", "fs"]`. A glob ends in `*`.
pub type Path = Vec<String>;

/// Every run of names that `::` joins, each with `prefix` in front. Fields and methods are left out.
pub fn paths(stream: TokenStream, prefix: &[String]) -> Vec<Path> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut found: Vec<Path> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let before = &tokens[..index];
        let open_path = if continues_path(before) { found.pop() } else { None };
        match token {
            TokenTree::Ident(_) if ends_with(before, ".") && !ends_with(before, "..") => {}
            TokenTree::Ident(name) => {
                found.push([open_path.unwrap_or_else(|| prefix.into()), vec![name.to_string()]].concat());
            }
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                found.extend(paths(group.stream(), &open_path.unwrap_or_default()));
            }
            TokenTree::Group(group) => found.extend(open_path.into_iter().chain(paths(group.stream(), &[]))),
            TokenTree::Punct(_) | TokenTree::Literal(_) => found.extend(open_path),
        }
    }
    found
}

/// Whether `word` stands anywhere in `stream`, outside comments and strings.
pub fn contains(stream: TokenStream, word: &str) -> bool {
    stream.into_iter().any(|token| match token {
        TokenTree::Ident(name) => name == word,
        TokenTree::Group(group) => contains(group.stream(), word),
        TokenTree::Punct(_) | TokenTree::Literal(_) => false,
    })
}

/// Whether `tokens` end in a name and `::`. After a keyword, `::` begins a path instead.
fn continues_path(tokens: &[TokenTree]) -> bool {
    let [earlier @ .., TokenTree::Ident(name), _, _] = tokens else { return false };
    let is_name = syn::parse2::<syn::PathSegment>(TokenTree::Ident(name.clone()).into()).is_ok();
    let is_method = ends_with(earlier, ".") && !ends_with(earlier, "..");
    is_name && !is_method && ends_with(tokens, "::")
}

fn ends_with(tokens: &[TokenTree], marks: &str) -> bool {
    let mut tokens = tokens.iter().rev();
    marks.chars().rev().all(|mark| matches!(tokens.next(), Some(TokenTree::Punct(punct)) if punct.as_char() == mark))
}

#[test]
fn paths_are_found_among_tokens() {
    let found =
        |text: &str| -> Vec<String> { paths(text.parse().unwrap(), &[]).iter().map(|path| path.join("::")).collect() };
    assert_eq!(found(r#""x::y", a::b(c.d, [e::f::<g>()])"#), ["a::b", "c", "e::f", "g"]);
    assert_eq!(found("a::{b, c::{d, e}}"), ["a::b", "a::c::d", "a::c::e"]);
    assert_eq!(found("..crate::a, x.y::<z>()"), ["crate::a", "x", "z"]);
    assert_eq!(found("return ::a::b"), ["return", "a::b"]);
}

//! Each illegal transition must not compile, while its twin, which differs in one line, must.

use std::collections::BTreeSet;
use std::ffi::OsString;

fn cases(directory: &str) -> BTreeSet<OsString> {
    let files = std::fs::read_dir(format!("tests/typestate/{directory}")).into_iter().flatten().flatten();
    files.filter_map(|file| file.path().file_stem().map(Into::into)).collect()
}

#[test]
fn illegal_transitions_do_not_compile_and_their_twins_do() {
    assert!(!cases("illegal").is_empty());
    assert_eq!(cases("illegal"), cases("legal"));
    let compiler = trybuild::TestCases::new();
    compiler.compile_fail("tests/typestate/illegal/*.rs");
    compiler.pass("tests/typestate/legal/*.rs");
}

//! Each illegal transition must not compile, while its twin, which differs in one line, must.
//!
//! The games' cases are here, and those of the writer's round in `round/`.

use std::collections::BTreeSet;
use std::ffi::OsString;

fn cases(directory: &str) -> BTreeSet<OsString> {
    let files = std::fs::read_dir(directory).into_iter().flatten().flatten();
    files.filter_map(|file| file.path().file_stem().map(Into::into)).collect()
}

#[test]
fn illegal_transitions_do_not_compile_and_their_twins_do() {
    let compiler = trybuild::TestCases::new();
    for directory in ["tests/typestate", "tests/typestate/round"] {
        let illegal = cases(&format!("{directory}/illegal"));
        assert!(!illegal.is_empty());
        assert_eq!(illegal, cases(&format!("{directory}/legal")));
        compiler.compile_fail(format!("{directory}/illegal/*.rs"));
        compiler.pass(format!("{directory}/legal/*.rs"));
    }
}

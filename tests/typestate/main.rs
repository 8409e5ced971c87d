//! Each illegal transition must not compile, while its twin, which differs in one line, must.
//!
//! The games' cases are here, and the writer's are in `src/host/writer/typestate.rs`. A line that must fail ends in a comment with the
//! start of its error. The cases go straight to rustc, since trybuild would first build every dependency again.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// The flags with which rustc finds the crate. Cargo has just built it for this test, so it only says where.
fn crate_flags() -> Vec<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--lib", "--message-format=json"]);
    cargo.args((!cfg!(feature = "server")).then_some("--no-default-features"));
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    let built = cargo.output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let mut flags = BTreeSet::new();
    for message in serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>().map(Result::unwrap) {
        for file in message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            flags.insert(format!("-Ldependency={}", Path::new(file).parent().unwrap().display()));
            if message["target"]["name"] == "snakepit" && file.ends_with(".rlib") {
                flags.insert(format!("--extern=snakepit={file}"));
            }
        }
    }
    flags.into_iter().collect()
}

/// What rustc says of a case, with a line for each error.
fn compile(case: &Path, flags: &[String]) -> (bool, String) {
    let out_dir = concat!("--out-dir=", env!("CARGO_TARGET_TMPDIR"));
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "--emit=metadata", "--error-format=short", "-Awarnings", out_dir]);
    let compiled = rustc.args(flags).arg(case).output().unwrap();
    (compiled.status.success(), String::from_utf8(compiled.stderr).unwrap())
}

fn assert_fails_as_marked(case: &Path, flags: &[String]) {
    let source = std::fs::read_to_string(case).unwrap();
    let marks = (1..).zip(source.lines()).filter_map(|(number, line)| Some((number, line.split_once("// error")?.1)));
    let marks = Vec::from_iter(marks);
    let (_, said) = compile(case, flags);
    let errors = Vec::from_iter(said.lines().filter(|line| line.contains(": error")));
    let is_marked = |error: &&str| {
        marks.iter().any(|(number, words)| error.contains(&format!(".rs:{number}:")) && error.contains(words))
    };
    assert!(!errors.is_empty() && errors.iter().all(is_marked), "{} does not fail as marked:\n{said}", case.display());
}

fn names(directory: &Path) -> BTreeSet<OsString> {
    directory.read_dir().unwrap().map(|file| file.unwrap().file_name()).collect()
}

fn check_cases(directory: &Path, flags: &[String]) {
    let (illegal, legal) = (directory.join("illegal"), directory.join("legal"));
    assert!(!names(&illegal).is_empty());
    assert_eq!(names(&illegal), names(&legal));
    std::thread::scope(|threads| {
        for name in names(&illegal) {
            let (case, twin) = (illegal.join(&name), legal.join(&name));
            threads.spawn(move || {
                assert_fails_as_marked(&case, flags);
                let (compiles, said) = compile(&twin, flags);
                assert!(compiles, "{said}");
            });
        }
    });
}

#[test]
fn illegal_moves_do_not_compile_and_their_twins_do() {
    check_cases(Path::new("tests/typestate"), &crate_flags());
}

/// Their twins are compiled with the crate's own tests.
#[test]
#[cfg(feature = "server")]
fn answers_before_a_commit_do_not_compile() {
    let check = ["rustc", "--lib", "--profile=check", "--message-format=short", "--", "--cfg=illegal_transitions"];
    let said = String::from_utf8(Command::new(env!("CARGO")).args(check).output().unwrap().stderr).unwrap();
    let source = std::fs::read_to_string("src/host/writer/typestate.rs").unwrap();
    let marks = (1..).zip(source.lines()).filter_map(|(number, line)| Some((number, line.split_once("// error")?.1)));
    let expected = Vec::from_iter(marks.map(|(number, words)| (format!("typestate.rs:{number}:"), words)));
    for (place, words) in &expected {
        assert!(said.lines().any(|line| line.contains(place) && line.contains(words)), "{place}{words}\n{said}");
    }
    assert_eq!(said.matches(": error").count(), expected.len(), "{said}");
}

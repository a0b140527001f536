//! The header is what the source says, and C programs that use it work.

use std::env;
use std::path::Path;
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn the_header_is_fresh() {
    let configuration = cbindgen::Config::from_root_or_default(ROOT);
    let builder = cbindgen::Builder::new().with_config(configuration).with_src(Path::new(ROOT).join("src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    expect_test::expect_file!["../clr.h"].assert_eq(&String::from_utf8(header).unwrap());
}

/// Builds a C program against the library, which Cargo leaves beside this test, and returns what it prints.
fn output_of(source: &str, arguments: &[&str]) -> String {
    let (folder, test) = (tempfile::tempdir().unwrap(), env::current_exe().unwrap());
    let (program, library) = (folder.path().join("host"), test.parent().unwrap());
    let mut compiler = Command::new("cc");
    compiler.current_dir(ROOT).args(["-std=c99", "-Wall", "-Wextra", "-Werror", "-pedantic", "-pthread", "-I."]);
    assert!(compiler.args([source, "-lclr", "-L"]).arg(library).arg("-o").arg(&program).status().unwrap().success());
    let ran = Command::new(program).args(arguments).current_dir(ROOT).env("LD_LIBRARY_PATH", library).output().unwrap();
    assert!(ran.status.success(), "{}\n{}", ran.status, String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap()
}

#[test]
fn the_example_prints_what_the_rust_one_does() {
    let printed = output_of("../examples/embedding/host.c", &["../examples/embedding/plugin.cs"]);
    assert_eq!(printed, std::fs::read_to_string(Path::new(ROOT).join("../examples/embedding/host.out")).unwrap());
}

#[test]
fn values_and_failures_cross_the_border() {
    assert_eq!(output_of("tests/border.c", &[]), "done\n");
}

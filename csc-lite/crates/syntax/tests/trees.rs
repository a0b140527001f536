//! Each `trees/NAME.cs` is parsed, and its diagnostics and tree are compared with `trees/NAME.tree`.
//! `UPDATE_EXPECT=1` refreshes them.

use std::path::{Path, PathBuf};

use clr_lite_diagnostics::{CodePage, SourceMap, Style, render};
use clr_lite_syntax::{Interner, ParseOptions, parse};

fn samples() -> impl Iterator<Item = PathBuf> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/trees").read_dir().unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "cs"))
}

/// The diagnostics, and the tree if it is asked for.
fn describe(source: &[u8], with_tree: bool) -> String {
    let (mut sources, names) = (SourceMap::default(), Interner::default());
    let file = sources.add_bytes("a.cs", source, CodePage::default());
    let (tree, diagnostics) = parse(&sources[file], &names, &ParseOptions { defines: vec!["GIVEN".into()] });
    render(&sources, &diagnostics, Style::Line) + &if with_tree { tree.print(&names) } else { String::new() }
}

#[test]
fn trees_match_their_snapshots() {
    for path in samples() {
        expect_test::expect_file![path.with_extension("tree")]
            .assert_eq(&describe(&std::fs::read(&path).unwrap(), true));
    }
}

#[test]
fn damaged_source_never_panics() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut paths: Vec<PathBuf> = samples().collect();
    paths.sort();
    for source in paths.iter().map(|path| std::fs::read(path).unwrap()) {
        for _ in 0..40 {
            let (cut, from) = (random.usize(..source.len()), random.usize(..source.len()));
            describe(&[&source[..cut], &source[from..]].concat(), false);
            describe(&source[..cut], false);
        }
    }
}

#[test]
fn only_absurd_nesting_is_refused() {
    let statement = |before: &str, after: &str, count| format!("_ = {}x{};", before.repeat(count), after.repeat(count));
    assert_eq!(describe(statement("", "+x", 10_000).as_bytes(), false), "");
    assert_eq!(describe(statement("(", ")", 1000).as_bytes(), false), "");
    for (before, after) in [("(", ")"), ("", "+x"), ("!", ""), ("", ".x"), ("x=>", ""), ("$\"{", "}\""), ("x?x:", "")] {
        assert!(describe(statement(before, after, 20_000).as_bytes(), false).contains("CS8078"), "{before}x{after}");
    }
}

#[test]
fn undecodable_bytes_matter_only_outside_comments() {
    assert_eq!(describe(b"// \xd7\xa2\xca\n/* \xff */ F();", false), "");
    let message = describe(b"\nF(\"\xc4\xe3\xba\xc3\");", false);
    assert!(message.starts_with("a.cs(2,4): error") && message.contains("/codepage") && message.lines().count() == 1);
}

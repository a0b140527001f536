//! Generated programs must print the same in every tier.
//!
//! `CLR_LITE_SEEDS=100..200` chooses the programs. `CLR_LITE_ORACLE` names a command that runs a C# file, such as
//! `dotnet run`, whose output they must match too. A program that fails is left in Cargo's folder for temporary files.

mod generator;

use std::ops::Range;
use std::path::Path;
use std::process::Command;

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("CLR_LITE_SEEDS") else { return 0..2 };
    let (first, end) = range.split_once("..").expect("CLR_LITE_SEEDS is a range");
    first.parse().unwrap()..end.parse().unwrap()
}

fn output(command: &mut Command, source: &Path) -> String {
    let output = command.arg(source).output().unwrap();
    assert!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn tiers_agree() {
    let clr = || Command::new(env!("CARGO_BIN_EXE_clr"));
    for seed in seeds() {
        let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("generated-{seed}.cs"));
        std::fs::write(&source, generator::program(seed)).unwrap();
        let expected = output(clr().env("CLR_LITE_TIER", "quick"), &source);
        assert!(expected.starts_with("method 0: "), "{} printed {expected}", source.display());
        let check = |command: &mut Command| assert_eq!(output(command, &source), expected, "{command:?}");
        check(clr().env("CLR_LITE_TIER", "optimised"));
        check(clr().env_remove("CLR_LITE_TIER"));
        if let Ok(oracle) = std::env::var("CLR_LITE_ORACLE") {
            check(Command::new("sh").args(["-c", &format!("{oracle} \"$0\"")]));
        }
        std::fs::remove_file(source).unwrap();
    }
}

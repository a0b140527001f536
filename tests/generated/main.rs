//! Generated programs must print the same in every tier.
//!
//! `CLR_LITE_SEEDS=100..200` chooses the programs. `CLR_LITE_ORACLE` is a command that runs a C# file, such as
//! `dotnet run`, whose output they must match too. A file that fails is left in Cargo's folder for temporary files.

mod generator;

use std::ops::Range;
use std::path::Path;
use std::process::Command;

/// Programs share a file, since starting a compiler and a runtime takes longer than running one.
const PROGRAMS_PER_FILE: usize = 200;
/// Enough calls for a method to be optimised with a profile.
const WARM_UP_CALLS: &str = "4200";

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("CLR_LITE_SEEDS") else { return 0..24 };
    let (first, end) = range.split_once("..").expect("CLR_LITE_SEEDS is a range");
    first.parse().unwrap()..end.parse().unwrap()
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn clr(source: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clr"));
    command.arg(source).env_remove("CLR_LITE_TIER");
    command
}

#[test]
fn tiers_agree() {
    for seeds in Vec::from_iter(seeds()).chunks(PROGRAMS_PER_FILE) {
        let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("generated-{}.cs", seeds[0]));
        std::fs::write(&source, generator::programs(seeds)).unwrap();
        let expected = output(clr(&source).env("CLR_LITE_TIER", "quick"));
        assert_eq!(expected.lines().count(), seeds.len(), "{} printed {expected}", source.display());
        let check = |command: &mut Command| {
            let actual = output(command);
            let differing: Vec<_> = actual.lines().zip(expected.lines()).filter(|(own, other)| own != other).collect();
            assert!(actual == expected, "{command:?} differs from quick code: {differing:?}");
        };
        check(clr(&source).env("CLR_LITE_TIER", "optimised"));
        // Asking for a listing, even of no method, has each wait for its optimised code.
        check(clr(&source).arg(WARM_UP_CALLS).env("CLR_LITE_LISTING", "::None"));
        if let Ok(oracle) = std::env::var("CLR_LITE_ORACLE") {
            check(Command::new("sh").args(["-c", &format!("{oracle} \"$0\"")]).arg(&source));
        }
        std::fs::remove_file(source).unwrap();
    }
}

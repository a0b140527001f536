//! Snapshots of what the JIT's passes leave of a method.
//!
//! Each program here calls a method named `Subject`, whose last listing is compared with the `.ir` file beside it. A
//! program that starts with `// profiled` runs until the method is optimised. `UPDATE_EXPECT=1` rewrites the files.

use std::path::Path;
use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Failed, Trial};

fn check(source: &Path) -> Result<(), Failed> {
    let mut clr = Command::new(env!("CARGO_BIN_EXE_clr"));
    clr.arg(source).env("CLR_LITE_LISTING", "::Subject").env_remove("CLR_LITE_TIER");
    if !std::fs::read_to_string(source)?.starts_with("// profiled") {
        clr.env("CLR_LITE_TIER", "optimised");
    }
    let listings = String::from_utf8(clr.output()?.stderr)?;
    let last = listings.rsplit_once("-- after the passes\n").and_then(|(_, rest)| rest.split_once("-- machine code"));
    let (function, _) = last.ok_or_else(|| format!("nothing was listed:\n{listings}"))?;
    expect_test::expect_file![source.with_extension("ir")].assert_eq(function);
    Ok(())
}

fn main() -> std::io::Result<ExitCode> {
    let mut trials = Vec::new();
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/listings").read_dir()? {
        let path = entry?.path();
        if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".cs")) {
            trials.push(Trial::test(name.to_owned(), move || check(&path)));
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

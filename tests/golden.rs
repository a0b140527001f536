//! The tests that are data.
//!
//! - `tests/programs/**/NAME.cs` is compiled and run, and must print `NAME.out`. It reads `NAME.in` if there is one,
//!   and its first lines may say `// args: A B` and `// exit: N`. With `UPDATE_EXPECT=1`, `NAME.out` is rewritten.
//!   Unless it has unsafe code, it must also verify.
//!   A `NAME.c` beside it is built as `libnative.so`, next to the program.
//! - `tests/programs/**/NAME.il` is the same for what C# cannot say. `NAME.exe` beside it is its assembled form.
//! - `tests/diagnostics/**/NAME.cs` is compiled as a library. A line that should draw a diagnostic ends in a comment
//!   such as `// error CS0103, warning CS0168`, and no other line may draw one. Warnings count only in a file that
//!   expects some.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use libtest_mimic::{Arguments, Failed, Trial};

fn main() {
    let assembled =
        cases("programs", "il").map(|(name, path)| Trial::test(name, move || run(&path, &path.with_extension("exe"))));
    let programs = cases("programs", "cs").map(|(name, path)| Trial::test(name, move || check_program(&path)));
    let diagnostics =
        cases("diagnostics", "cs").map(|(name, path)| Trial::test(name, move || check_diagnostics(&path)));
    libtest_mimic::run(&Arguments::from_args(), programs.chain(assembled).chain(diagnostics).collect()).exit()
}

fn cases(folder: &str, extension: &str) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let pattern = format!("{}/{folder}/**/*.{extension}", glob::Pattern::escape(&root.to_string_lossy()));
    let paths = glob::glob(&pattern).unwrap().map(Result::unwrap);
    paths.map(move |path| (path.strip_prefix(&root).unwrap().with_extension("").display().to_string(), path))
}

fn compile(source: &Path, target: &str, output: &Path) -> Result<Output, Failed> {
    let options = ["/unsafe".to_owned(), format!("/t:{target}"), format!("/out:{}", output.display())];
    Ok(Command::new(env!("CARGO_BIN_EXE_csc-lite")).args(options).arg(source).output()?)
}

fn header<'a>(source: &'a str, key: &str) -> Option<&'a str> {
    source.lines().take(8).find_map(|line| line.strip_prefix("// ")?.strip_prefix(key)?.strip_prefix(": "))
}

fn check_program(path: &Path) -> Result<(), Failed> {
    let folder = tempfile::tempdir()?;
    let program = folder.path().join("app.exe");
    succeeded(compile(path, "exe", &program)?)?;
    build_native_library(&path.with_extension("c"), folder.path())?;
    if !fs::read_to_string(path)?.contains("unsafe") {
        succeeded(Command::new(env!("CARGO_BIN_EXE_clr")).arg("verify").arg(&program).output()?)?;
    }
    run(path, &program)
}

fn succeeded(ran: Output) -> Result<(), Failed> {
    if ran.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into()) }
}

fn build_native_library(source: &Path, folder: &Path) -> Result<(), Failed> {
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-O1", "-pthread", "-o"]).arg(folder.join("libnative.so")).arg(source);
    if !source.exists() || compiler.status()?.success() { Ok(()) } else { Err("the C does not compile".into()) }
}

fn run(path: &Path, program: &Path) -> Result<(), Failed> {
    let (source, folder) = (fs::read_to_string(path)?, tempfile::tempdir()?);
    let arguments = shlex::split(header(&source, "args").unwrap_or_default()).ok_or("a quote is not closed")?;
    let input = File::open(path.with_extension("in")).map_or_else(|_| Stdio::null(), Stdio::from);
    let mut command = Command::new(env!("CARGO_BIN_EXE_clr"));
    let ran = command.arg(program).args(arguments).current_dir(&folder).stdin(input).output()?;
    if ran.status.code() != Some(header(&source, "exit").unwrap_or("0").parse()?) {
        return Err(format!("{}\n{}", ran.status, String::from_utf8_lossy(&ran.stderr)).into());
    }
    expect_test::expect_file![path.with_extension("out")].assert_eq(&String::from_utf8(ran.stdout)?);
    Ok(())
}

fn check_diagnostics(path: &Path) -> Result<(), Failed> {
    let (source, folder) = (fs::read_to_string(path)?, tempfile::tempdir()?);
    let mut expected = BTreeSet::new();
    for (number, line) in (1..).zip(source.lines()) {
        let marks = line.rsplit_once("// ").map_or("", |(_, comment)| comment).split(", ");
        let marks = marks.filter(|mark| mark.starts_with("error CS") || mark.starts_with("warning CS"));
        expected.extend(marks.map(|mark| (number, mark.trim_end().to_owned())));
    }
    let expects = |severity: &str| expected.iter().any(|(_, mark)| mark.starts_with(severity));

    let compiled = compile(path, "library", &folder.path().join("library.dll"))?;
    let said = String::from_utf8(compiled.stdout)?;
    let found = said.lines().map(|line| parse_diagnostic(line).ok_or_else(|| format!("unexpected output: {line}")));
    let mut found = found.collect::<Result<BTreeSet<_>, _>>()?;
    found.retain(|(_, mark)| expects("warning") || !mark.starts_with("warning"));
    if found != expected {
        let (missing, extra): (Vec<_>, Vec<_>) =
            (expected.difference(&found).collect(), found.difference(&expected).collect());
        return Err(format!("missing: {missing:?}\nunexpected: {extra:?}\n{said}").into());
    }
    match compiled.status.code() == Some(expects("error").into()) {
        true => Ok(()),
        false => Err(format!("{}\n{}", compiled.status, String::from_utf8_lossy(&compiled.stderr)).into()),
    }
}

/// From `file(3,7): error CS0103: ...` to 3 and `error CS0103`.
fn parse_diagnostic(line: &str) -> Option<(u32, String)> {
    let (place, rest) = line.split_once("): ")?;
    Some((place.rsplit_once('(')?.1.split_once(',')?.0.parse().ok()?, rest.split_once(':')?.0.to_owned()))
}

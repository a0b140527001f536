//! Compares the public surface of std-lib with a folder of .NET's reference assemblies:
//!
//! ```sh
//! cargo run --example api-surface -- std-lib.dll FOLDER coverage > docs/api-coverage.md
//! ```

mod reports;
mod spelling;
mod surface;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use reports::Comparison;
use surface::Surface;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "\
usage: api-surface STD-LIB.dll REFERENCE-FOLDER REPORT

  coverage            how much of each namespace exists; fails on anything public that .NET lacks
  missing TYPE...     the declarations that std-lib lacks
  different TYPE...   members whose parameter names, defaults, modifiers, nullability or attributes differ
  census FILE         fails unless the members that FILE names exist, and its first 150 types are 95% whole

A TYPE is a full name (System.Span`1), its end (Span), or a prefix (System.IO.*).
FILE has a header, then lines of four tab-separated columns: a type, two counts, and member names.";

fn main() -> ExitCode {
    let Err(error) = run(&std::env::args().skip(1).collect::<Vec<_>>()) else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn run(arguments: &[String]) -> Result<()> {
    let [library, folder, report, operands @ ..] = arguments else { return Err(USAGE.into()) };
    let mut comparison = Comparison { ours: Surface::default(), theirs: Surface::default() };
    comparison.ours.add(Path::new(library))?;
    for entry in std::fs::read_dir(folder).map_err(|error| format!("{folder}: {error}"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "dll") {
            comparison.theirs.add(&path)?;
        }
    }
    match (report.as_str(), operands) {
        ("coverage", []) => comparison.coverage(),
        ("missing", [_, ..]) => comparison.missing(operands),
        ("different", [_, ..]) => comparison.different(operands),
        ("census", [file]) => {
            comparison.census(&std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?)
        }
        _ => Err(USAGE.into()),
    }
}

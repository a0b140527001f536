//! `clr verify`: checks whole assemblies by the rules that the runtime applies to each method as it is called.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clr_lite_loader::{Loader, LoaderOptions, default_home};
use clr_lite_metadata::Image;
use clr_lite_types::TypeSystem;
use clr_lite_verifier::{Standard, verify_assembly};

use crate::command::{Refusal, print};

pub(super) fn run(assemblies: &[PathBuf], standard: Standard) -> Result<ExitCode, Refusal> {
    let mut code = ExitCode::SUCCESS;
    for path in assemblies {
        let report = findings(path, standard)?;
        if !report.is_empty() {
            print(&report)?;
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

/// Each assembly gets a loader of its own, so that it binds to what running it would.
fn findings(path: &Path, standard: Standard) -> Result<String, Refusal> {
    let options = LoaderOptions { home: default_home(), ..LoaderOptions::default() };
    let types = TypeSystem::new(Loader::new(Image::embedded(clr_lite_std_lib::IMAGE)?, options)?)?;
    let findings = verify_assembly(&types, types.loader().load_file(path)?, standard)?;
    Ok(findings.iter().map(|finding| format!("{}: {}\n", path.display(), finding.describe(&types))).collect())
}

//! `clr gac`: keeps the shared cache, in which every program finds strong-named assemblies.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Subcommand;
use clr_lite_loader::{SharedCache, default_home};

use crate::command::{Refusal, print};

#[derive(Subcommand)]
pub(super) enum Action {
    /// Add strong-named assemblies, each with its modules and linked files
    Install {
        /// The files that have the manifests
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Remove every assembly that matches a name, such as "Lib" or "Lib, Version=1.0.0.0"
    Uninstall { name: String },
    /// Print the full name of each assembly
    List,
}

pub(super) fn run(action: &Action) -> Result<ExitCode, Refusal> {
    let home = default_home().ok_or("there is no folder for the cache: set CLR_LITE_HOME")?;
    let cache = SharedCache::new(&home);
    match action {
        Action::Install { files } => files.iter().try_for_each(|file| cache.install(file).map(drop))?,
        Action::Uninstall { name } => drop(cache.uninstall(name)?),
        Action::List => return print(&cache.list()?.iter().map(|name| format!("{name}\n")).collect::<String>()),
    }
    Ok(ExitCode::SUCCESS)
}

//! `clr ngen`: keeps the native images of programs, which let them start without compiling.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::Subcommand;
use clr_lite_runtime::{ImageStore, Installed, Runtime, default_home};

use crate::command::{Refusal, print};

#[derive(Subcommand)]
pub(super) enum Action {
    /// Compile programs and their dependencies ahead of time
    Install {
        /// Their assemblies, such as app.exe
        #[arg(required = true)]
        programs: Vec<PathBuf>,
    },
    /// Remove the images of programs
    Uninstall {
        /// Their assemblies, such as app.exe
        #[arg(required = true)]
        programs: Vec<PathBuf>,
    },
    /// Compile again the images that are stale, and remove those whose programs are gone
    Update,
    /// Print each program that has an image, and whether the image is current
    Display,
}

pub(super) fn run(action: &Action) -> Result<ExitCode, Refusal> {
    let store = &ImageStore::new(&default_home().ok_or("there is no folder for images: set CLR_LITE_HOME")?);
    match action {
        Action::Install { programs } => programs.iter().try_for_each(|program| install(store, program))?,
        Action::Uninstall { programs } => programs.iter().try_for_each(|program| store.uninstall(program))?,
        Action::Update => store.list()?.iter().try_for_each(|image| update(store, image))?,
        Action::Display => {
            let lines: Result<String, _> = store.list()?.iter().map(|image| describe(store, image)).collect();
            return print(&lines?);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Each program gets a runtime of its own, so that it binds to the assemblies that running it would.
fn runtime() -> Result<Arc<Runtime>, Refusal> {
    Ok(Runtime::new(clr_lite_std_lib::IMAGE, crate::runtime_options())?)
}

fn install(store: &ImageStore, program: &Path) -> Result<(), Refusal> {
    Ok(runtime()?.install_image(store, program)?)
}

fn update(store: &ImageStore, image: &Installed) -> Result<(), Refusal> {
    match image.program.as_deref().filter(|program| program.exists()) {
        None => Ok(image.remove()?),
        Some(program) if runtime()?.has_current_image(store, program) => Ok(()),
        Some(program) => install(store, program),
    }
}

fn describe(store: &ImageStore, image: &Installed) -> Result<String, Refusal> {
    let Some(program) = &image.program else { return Ok("a damaged image\n".to_owned()) };
    let state = if runtime()?.has_current_image(store, program) { "current" } else { "stale" };
    Ok(format!("{}: {state}, {} KB\n", program.display(), image.size.div_ceil(1024)))
}

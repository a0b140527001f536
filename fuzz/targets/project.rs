//! A project file, or a C# file with `#:` lines, up to the options that it gives the compiler.

#![no_main]

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use clr_lite::project::{Project, Workspace};
use clr_lite_fuzz::mutate;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use tempfile::TempDir;

static SCRATCH: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().expect("there is a temporary folder"));

/// It lies deep, so that a wildcard after a few `..` still searches only the scratch folder.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = SCRATCH.path().join("inner/".repeat(30));
    fs::create_dir_all(folder.join("Data")).expect("the folder is made");
    for name in ["Program.cs", "Data/Table.cs", "Data/words.txt"] {
        fs::write(folder.join(name), "").expect("the file is written");
    }
    folder
});

fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate::text(buffer, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let project = match str::from_utf8(bytes) {
        Ok(text) if text.starts_with('#') => Project::of_file(&FOLDER.join("Program.cs"), text),
        _ => {
            let path = FOLDER.join("app.csproj");
            fs::write(&path, bytes).expect("the project is written");
            Project::open(&path)
        }
    };
    if let Ok(project) = project {
        _ = Workspace::default().options(&project);
    }
});

//! Compiles the class library's C# with our own compiler, and for a release its machine code too.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use clr_lite_compiler::{
    Code, CodePage, NullableContext, Options, SourceMap, Style, Target, Warnings, compile, render,
};

const FILE_NAME: &str = "System.Private.CoreLib.dll";
/// Fields that look unused or unassigned are the runtime's to read and write, and reflection's classes inherit their
/// `Equals` and `GetHashCode`.
const SILENCED: [Code; 5] = [Code::Cs(169), Code::Cs(414), Code::Cs(649), Code::Cs(660), Code::Cs(661)];

fn main() -> Result<(), Box<dyn Error>> {
    let mut sources = SourceMap::default();
    for path in glob::glob("**/*.cs")? {
        let path = path?;
        sources.add_bytes(&path, &fs::read(&path)?, CodePage::default());
    }
    println!("cargo::rerun-if-changed=.");

    let options = Options {
        file_name: Some(FILE_NAME.to_owned()),
        target: Target::Library,
        allow_unsafe: true,
        nullable: NullableContext { annotations: true, warnings: false },
        warnings: Warnings { silenced: SILENCED.to_vec(), ..Warnings::default() },
        ..Options::default()
    };
    let outcome = compile(&sources, options);
    render(&sources, &outcome.diagnostics, Style::Line).lines().for_each(|line| println!("cargo::warning={line}"));
    let module = outcome.module.ok_or("std-lib does not compile")?;
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(folder.join("std-lib.dll"), &module.bytes)?;

    // Precompiling would slow the edit-test loop, and can only be done for the machine that builds.
    let precompiles = env::var("PROFILE")? == "release" && env::var("HOST")? == env::var("TARGET")?;
    let native_image = if precompiles { clr_lite_images::precompile_std_lib(module.bytes)? } else { Vec::new() };
    Ok(fs::write(folder.join("std-lib.image"), native_image)?)
}

//! Compiling C# in memory.

use clr_lite_compiler::{Code, Debugging, Options, Reference, SourceMap, Style, Target, Warnings, render};
use clr_lite_metadata::Image;

use super::{Error, Result};
use crate::project::implicit_usings;

const NO_ENTRY_POINT: Code = Code::Cs(5001);

/// Compiles source to the bytes of an assembly with this name, which any number of runtimes can load.
///
/// `references` are the assemblies that it uses, and which those runtimes must load too. As for `clr FILE.cs`, the
/// common namespaces are imported already and unsafe code is allowed. It is a program if it has an entry point.
pub fn compile(name: &str, source: &str, references: &[&[u8]]) -> Result<Vec<u8>> {
    let mut sources = SourceMap::default();
    sources.add_text(format!("{name}.cs"), source.strip_prefix('\u{feff}').unwrap_or(source));
    sources.add_text("<implicit usings>", implicit_usings());
    let compile_as = |target| -> Result<_> {
        let options = Options {
            target,
            references: (1..).zip(references).map(reference).collect::<Result<_>>()?,
            file_name: Some(format!("{name}.dll")),
            allow_unsafe: true,
            std_lib: Some(clr_lite_std_lib::IMAGE),
            warnings: Warnings { level: 0, ..Warnings::default() },
            debugging: Some(Debugging::in_memory()),
            ..Options::default()
        };
        Ok(clr_lite_compiler::compile(&sources, options))
    };
    let mut outcome = compile_as(Target::Exe)?;
    if outcome.diagnostics.iter().any(|diagnostic| diagnostic.code == NO_ENTRY_POINT) {
        outcome = compile_as(Target::Library)?;
    }
    let errors = || Error::Compile(render(&sources, &outcome.diagnostics, Style::Line).trim_end().to_owned());
    outcome.module.map(|module| module.bytes).ok_or_else(errors)
}

fn reference((number, bytes): (u32, &&[u8])) -> Result<Reference> {
    let path = format!("reference {number}");
    let image = Image::from_bytes(bytes.to_vec()).map_err(|cause| Error::Load(format!("{path}: {cause}")))?;
    Ok(Reference { path: path.into(), image, alias: None })
}

//! Reading a C# file into a compilation.

use std::io;
use std::path::Path;

use clr_lite_compiler::{CodePage, Diagnostic, SourceMap};

use super::FileKind;

pub mod errors {
    clr_lite_compiler::diagnostics! {
        error 1504 unreadable_source(path, cause) = "cannot read the source file '{path}': {cause}";
        error 2001 source_not_found(path) = "cannot find the source file '{path}'";
        error 2015 binary_source(path) = "'{path}' is a binary file, not C# source";
        error 2032 unreadable_input(path, cause) = "cannot read '{path}': {cause}";
    }
}

pub fn read_source(sources: &mut SourceMap, path: &Path, code_page: CodePage) -> Result<(), Diagnostic> {
    let bytes = super::read(path, FileKind::Content).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => errors::source_not_found(None, path.display()),
        _ => errors::unreadable_source(None, path.display(), error),
    })?;
    let file = sources.add_bytes(path, &bytes, code_page);
    if sources[file].text().contains("\0\0") {
        return Err(errors::binary_source(None, path.display()));
    }
    Ok(())
}

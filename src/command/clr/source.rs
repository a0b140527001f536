//! `clr FILE.cs`: compiles in memory, and writes nothing.

use std::io::{self, Write};
use std::path::Path;

use clr_lite_compiler::{CodePage, Debugging, Options, SourceMap, Warnings, compile, render};

use crate::command::csc_lite::{read_source, style_for};

/// The namespaces that .NET's console projects import without being asked, less `System.Net.Http`.
const IMPLICIT_USINGS: [&str; 6] =
    ["System", "System.Collections.Generic", "System.IO", "System.Linq", "System.Threading", "System.Threading.Tasks"];

/// The program, or `None` after its errors have been printed. Warnings are not: the output is the program's own.
pub(super) fn compile_program(path: &Path) -> Option<Vec<u8>> {
    let mut sources = SourceMap::default();
    let (diagnostics, module) = match read_source(&mut sources, path, CodePage::default()) {
        Ok(()) => {
            sources.add_text(
                "<implicit usings>",
                IMPLICIT_USINGS.map(|name| format!("global using global::{name};\n")).concat(),
            );
            let (std_lib, warnings) = (Some(clr_lite_std_lib::IMAGE), Warnings { level: 0, ..Warnings::default() });
            let debugging = Some(Debugging::in_memory());
            let outcome = compile(&sources, Options { allow_unsafe: true, std_lib, warnings, debugging, ..Options::default() });
            (outcome.diagnostics, outcome.module)
        }
        Err(diagnostic) => (vec![diagnostic], None),
    };
    _ = io::stderr().write_all(render(&sources, &diagnostics, style_for(&io::stderr())).as_bytes());
    module.map(|module| module.bytes)
}

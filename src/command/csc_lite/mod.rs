//! `csc-lite`

mod arguments;
mod build_tools;
mod debugging;
mod errors;
mod inputs;
mod lsp;
mod severities;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use arguments::{Arguments, Target};
use clr_lite_compiler::{Diagnostic, Module, Options, ReferenceAssembly, SourceMap, Style, Warnings, compile, render};
use clr_lite_metadata::strong_name::Key;
pub(crate) use inputs::read_source;

use super::switches::{self, Request, flatten};
use super::{output, resources};

pub fn main() -> ExitCode {
    let (mut sources, mut diagnostics) = (SourceMap::default(), Vec::new());
    match switches::parse(std::env::args_os().skip(1)) {
        Ok(Request::Run(Arguments { lsp: Some(true), .. })) => return lsp::main(),
        Ok(Request::Run(arguments)) => run(&arguments, &mut sources, &mut diagnostics),
        Ok(Request::Print(text)) => return super::finish("csc-lite", super::print(&text)),
        Err(error) => diagnostics.push(errors::of_switch(error)),
    }
    let printed = super::finish("csc-lite", super::print(&render(&sources, &diagnostics, style_for(&io::stdout()))));
    if diagnostics.iter().any(Diagnostic::is_error) { ExitCode::FAILURE } else { printed }
}

/// Diagnostics are drawn for a person, and one to a line for anything else.
pub(super) fn style_for(stream: &impl IsTerminal) -> Style {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    if stream.is_terminal() { Style::Drawn { colour } } else { Style::Line }
}

fn run(arguments: &Arguments, sources: &mut SourceMap, diagnostics: &mut Vec<Diagnostic>) {
    let mut read = inputs::source_paths(arguments, diagnostics);
    if arguments.build_tools.fullpaths == Some(true) {
        read = read.into_iter().map(|path| std::path::absolute(&path).unwrap_or(path)).collect();
    }
    let code_page = arguments.codepage.unwrap_or_default();
    diagnostics.extend(read.iter().filter_map(|path| read_source(sources, path, code_page).err()));
    if read.is_empty() && diagnostics.is_empty() {
        diagnostics.push(errors::no_sources(None));
    }
    sources.path_map = arguments.debugging.path_map();
    let options = options(arguments, sources, diagnostics);
    options.warnings.apply(diagnostics);
    if diagnostics.iter().any(Diagnostic::is_error) {
        return;
    }
    read.extend(options.references.iter().chain(&options.modules).map(|reference| reference.path.clone()));
    read.extend(resources::paths(&arguments.resource, &arguments.linkresource).map(PathBuf::from));
    read.extend([&arguments.keyfile, &arguments.debugging.sourcelink].into_iter().flatten().cloned());

    let outcome = compile(sources, options);
    diagnostics.extend(outcome.diagnostics);
    let written = outcome.module.map(|module| write(arguments, module, &read));
    diagnostics.extend(written.and_then(Result::err).map(|error| errors::unwritable_output(None, error)));
}

/// The module comes last, since build tools take it as the sign that all went well.
fn write(arguments: &Arguments, module: Module, inputs: &[PathBuf]) -> Result<(), output::OutputError> {
    let path = arguments.out.clone().unwrap_or_else(|| module.file_name.into());
    let files = [
        Some(arguments.debugging.pdb_path(&path)).zip(module.pdb),
        arguments.doc.clone().zip(module.documentation.map(String::into_bytes)),
        arguments.refout.clone().zip(module.reference_assembly),
        Some((path, module.bytes)),
    ];
    files.into_iter().flatten().try_for_each(|(path, bytes)| output::write(&path, inputs, &bytes))
}

fn options(arguments: &Arguments, sources: &SourceMap, diagnostics: &mut Vec<Diagnostic>) -> Options {
    let (references, modules) = inputs::references(arguments, diagnostics);
    let resources = resources::read_all(&arguments.resource, &arguments.linkresource);
    let resources = resources.map_err(|error| diagnostics.push(errors::unusable_resource(None, error)));
    let key = arguments.keyfile.as_ref().and_then(|path| {
        Key::open(path).map_err(|error| diagnostics.push(errors::unusable_key(None, path.display(), error))).ok()
    });
    let reference_assembly = match (&arguments.refout, arguments.refonly == Some(true)) {
        (None, false) => ReferenceAssembly::No,
        (Some(_), false) => ReferenceAssembly::Also,
        (beside, true) => {
            diagnostics.extend(beside.as_ref().map(|_| errors::reference_assembly_twice(None)));
            ReferenceAssembly::Only
        }
    };
    diagnostics.extend(arguments.build_tools.unmet());
    Options {
        file_name: arguments.out.as_deref().map(super::file_name),
        target: match arguments.target.unwrap_or(Target::Exe) {
            Target::Exe => clr_lite_compiler::Target::Exe,
            Target::Winexe => clr_lite_compiler::Target::WindowsExe,
            Target::Library => clr_lite_compiler::Target::Library,
            Target::Module => clr_lite_compiler::Target::Module,
        },
        platform: arguments.platform.unwrap_or_default(),
        main_type: arguments.main.clone(),
        defines: flatten(&arguments.define).map(|symbol| symbol.trim().to_owned()).collect(),
        allow_unsafe: arguments.allow_unsafe == Some(true),
        checked: arguments.checked == Some(true),
        warnings: Warnings {
            configured: severities::read(&arguments.build_tools, sources, diagnostics),
            ..arguments.warnings()
        },
        nullable: arguments.nullable(),
        std_lib: (arguments.nostdlib != Some(true)).then_some(clr_lite_std_lib::IMAGE),
        references,
        modules,
        resources: resources.unwrap_or_default(),
        key: if arguments.build_tools.leaves_unsigned() { key.map(Key::without_private_half) } else { key },
        reference_assembly,
        has_documentation: arguments.doc.is_some(),
        language_version: arguments.langversion.unwrap_or_default(),
        debugging: arguments.debugging.options(arguments.out.as_deref(), sources, diagnostics),
    }
}

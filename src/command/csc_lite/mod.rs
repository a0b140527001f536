//! `csc-lite`: reads what the options name, calls the compiler, and writes its outputs and diagnostics.

mod arguments;
mod build_tools;
mod debugging;
mod errors;
mod inputs;
mod lsp;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use arguments::{Arguments, Target};
use clr_lite_compiler::{Diagnostic, Module, Options, ReferenceAssembly, SourceMap, Warnings, compile, render};
use clr_lite_metadata::strong_name::Key;

use super::switches::{self, Request};
use super::{completions, output, resources, style_for};
use crate::input::source::read_source;
use crate::settings::{self, severities};

pub fn main() -> ExitCode {
    let (mut sources, mut diagnostics) = (SourceMap::default(), Vec::new());
    match switches::parse(std::env::args_os().skip(1)) {
        Ok(Request::Run { arguments: Arguments { lsp: Some(true), .. }, .. }) => return lsp::main(),
        Ok(Request::Run { arguments: Arguments { completions: Some(shell), .. }, .. }) => {
            return print(&completions::of_switches::<Arguments>(shell));
        }
        Ok(Request::Run { arguments, response_files }) => {
            run(&arguments, response_files, &mut sources, &mut diagnostics)
        }
        Ok(Request::Print(text)) => return print(&text),
        Err(error) => diagnostics.push(errors::of_switch(error)),
    }
    let printed = print(&render(&sources, &diagnostics, style_for(&io::stdout())));
    if diagnostics.iter().any(Diagnostic::is_error) { ExitCode::FAILURE } else { printed }
}

fn print(text: &str) -> ExitCode {
    super::finish("csc-lite", super::print(text))
}

/// `read` has the files that have been read so far.
fn run(arguments: &Arguments, mut read: Vec<PathBuf>, sources: &mut SourceMap, diagnostics: &mut Vec<Diagnostic>) {
    let source_paths = inputs::source_paths(arguments, diagnostics);
    let code_page = arguments.codepage.unwrap_or_default();
    diagnostics.extend(source_paths.iter().filter_map(|path| read_source(sources, path, code_page).err()));
    if !arguments.build_tools.is_file_based_program() {
        diagnostics.extend(sources.files().iter().flat_map(inputs::project_lines));
    }
    sources.path_map = arguments.debugging.path_map();
    let options = options(arguments, sources, diagnostics);
    options.warnings.apply(diagnostics);
    if diagnostics.iter().any(Diagnostic::is_error) {
        return;
    }
    read.extend(source_paths.into_iter().chain(arguments.build_tools.config_files()));
    read.extend(options.references.iter().chain(&options.modules).map(|reference| reference.path.clone()));
    read.extend(resources::paths(&arguments.resource, &arguments.linkresource));
    let single_files = [&arguments.keyfile, &arguments.debugging.sourcelink, &arguments.build_tools.ruleset];
    read.extend(single_files.into_iter().flatten().cloned());

    let outcome = compile(sources, options);
    diagnostics.extend(outcome.diagnostics);
    if let Some(module) = &outcome.module
        && let Err(error) = write(arguments, module, &read)
    {
        diagnostics.push(errors::unwritable_output(None, error));
    }
}

/// The module comes last, since build tools take it as the sign that all went well.
fn write(arguments: &Arguments, module: &Module, inputs: &[PathBuf]) -> Result<(), output::OutputError> {
    let path = arguments.out.as_deref().unwrap_or(module.file_name.as_ref());
    let pdb_path = arguments.debugging.pdb_path(path);
    let outputs = [
        Some(pdb_path.as_path()).zip(module.pdb.as_deref()),
        arguments.doc.as_deref().zip(module.documentation.as_deref().map(str::as_bytes)),
        arguments.refout.as_deref().zip(module.reference_assembly.as_deref()),
        Some((path, &module.bytes[..])),
    ];
    output::write(&outputs.into_iter().flatten().collect::<Vec<_>>(), inputs)
}

fn options(arguments: &Arguments, sources: &SourceMap, diagnostics: &mut Vec<Diagnostic>) -> Options {
    let (references, modules) = inputs::references(arguments, diagnostics);
    let resources = resources::read_all(&arguments.resource, &arguments.linkresource);
    let resources = resources.map_err(|error| diagnostics.push(errors::unusable_resource(None, error)));
    let tools = &arguments.build_tools;
    let configured = severities::read(&tools.config_files(), tools.ruleset.as_deref(), sources);
    let configured = configured.map_err(|error| diagnostics.push(error)).unwrap_or_default();
    diagnostics.extend(tools.unmet());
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
        defines: symbols(arguments, diagnostics),
        allow_unsafe: arguments.allow_unsafe == Some(true),
        checked: arguments.checked == Some(true),
        warnings: Warnings { configured, ..arguments.warnings() },
        nullable: arguments.nullable.unwrap_or_default(),
        std_lib: (arguments.nostdlib != Some(true)).then_some(clr_lite_std_lib::IMAGE),
        references,
        modules,
        resources: resources.unwrap_or_default(),
        key: key(arguments, diagnostics),
        reference_assembly: reference_assembly(arguments, diagnostics),
        has_documentation: arguments.doc.is_some(),
        language_version: arguments.langversion.unwrap_or_default(),
        debugging: arguments.debugging.options(arguments.out.as_deref(), sources, diagnostics),
    }
}

fn symbols(arguments: &Arguments, diagnostics: &mut Vec<Diagnostic>) -> Vec<String> {
    let symbols: Vec<_> = arguments.define.iter().flat_map(|list| settings::words(list)).map(str::to_owned).collect();
    let invalid = symbols.iter().filter(|symbol| !inputs::is_identifier(symbol));
    diagnostics.extend(invalid.map(|symbol| errors::invalid_symbol(None, symbol)));
    symbols
}

fn key(arguments: &Arguments, diagnostics: &mut Vec<Diagnostic>) -> Option<Key> {
    let path = arguments.keyfile.as_ref()?;
    let key =
        Key::open(path).map_err(|cause| diagnostics.push(errors::unusable_key(None, path.display(), cause))).ok()?;
    Some(if arguments.build_tools.leaves_unsigned() { key.without_private_half() } else { key })
}

fn reference_assembly(arguments: &Arguments, diagnostics: &mut Vec<Diagnostic>) -> ReferenceAssembly {
    match (arguments.refout.is_some(), arguments.refonly == Some(true)) {
        (false, false) => ReferenceAssembly::No,
        (true, false) => ReferenceAssembly::Also,
        (false, true) => ReferenceAssembly::Only,
        (true, true) => {
            diagnostics.push(errors::reference_assembly_twice(None));
            ReferenceAssembly::Only
        }
    }
}

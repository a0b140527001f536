//! Runs the stages in order. As in Roslyn, errors in the syntax stop the rest, and so do errors in the declarations:
//! what would follow from them only buries them.

use std::collections::HashSet;
use std::path::Path;

use clr_lite_bind::BindOptions;
use clr_lite_diagnostics::{Diagnostic, FileId, SourceMap};
use clr_lite_emit::{CompiledMethod, PdbOptions, Written};
use clr_lite_flow::FieldUsage;
use clr_lite_metadata::pdb::Placement;
use clr_lite_metadata::{FileKind, PeOptions, ResourceStorage};
use clr_lite_symbols::{Inputs, MethodId, Symbols};
use clr_lite_syntax::{Interner, ParseOptions, SyntaxTree};
use rayon::prelude::*;

use crate::{Debugging, Module, Options, Outcome, Target, errors, references, signing};

pub(crate) fn run(sources: &SourceMap, options: Options) -> Outcome {
    let mut compilation = Compilation { sources, options, diagnostics: Vec::new() };
    let module = compilation.run();
    let mut diagnostics = compilation.diagnostics;
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.map(|span| (span.file.index(), span.start)));
    let mut seen = HashSet::new();
    diagnostics.retain(|diagnostic| seen.insert((diagnostic.span, diagnostic.code, diagnostic.message.clone())));
    Outcome { diagnostics, module }
}

struct Compilation<'a> {
    sources: &'a SourceMap,
    options: Options,
    diagnostics: Vec<Diagnostic>,
}

impl Compilation<'_> {
    fn run(&mut self) -> Option<Module> {
        self.report(&[], self.check_options())?;
        let names = Interner::default();
        let trees = self.parse(&names)?;
        let symbols = self.declare(names, trees)?;
        let methods = self.compile_bodies(&symbols)?;
        let module = self.write(&symbols, methods);
        // Freeing the trees and tables takes a while in a large compilation, and the caller need not wait for it.
        rayon::spawn(move || drop(symbols));
        module
    }

    /// Keeps what the options and the source's pragmas do not silence. `None` once there is an error.
    fn report(&mut self, trees: &[SyntaxTree], mut found: Vec<Diagnostic>) -> Option<()> {
        let is_suppressed = |diagnostic: &Diagnostic| {
            let suppresses = |span: clr_lite_diagnostics::Span| {
                trees[span.file.index()].directives.suppresses(diagnostic.code, span.start)
            };
            !diagnostic.is_error() && diagnostic.span.is_some_and(suppresses)
        };
        found.retain(|diagnostic| !is_suppressed(diagnostic));
        // A warning that counts as an error stops only the output, so that one run shows them all.
        let has_errors = found.iter().any(Diagnostic::is_error);
        self.options.warnings.apply(&mut found);
        self.diagnostics.append(&mut found);
        (!has_errors).then_some(())
    }

    fn check_options(&self) -> Vec<Diagnostic> {
        let (options, mut found, mut names) = (&self.options, Vec::new(), HashSet::new());
        if options.main_type.is_some() && !options.target.is_program() {
            found.push(errors::main_without_program(None));
        }
        for resource in &options.resources {
            if !names.insert(&resource.name) {
                found.push(errors::repeated_resource(None, &resource.name));
            } else if options.target == Target::Module && resource.storage != ResourceStorage::Embedded {
                found.push(errors::linked_resource_in_module(None));
            }
        }
        found
    }

    fn parse(&mut self, names: &Interner) -> Option<Vec<SyntaxTree>> {
        let options = ParseOptions { defines: self.options.defines.clone() };
        let parsed = self.sources.files().par_iter().map(|file| clr_lite_syntax::parse(file, names, &options));
        let (trees, found): (Vec<_>, Vec<_>) = parsed.unzip();
        let found = found.concat();
        let can_bind = !found.iter().any(clr_lite_syntax::prevents_binding);
        self.report(&trees, found);
        can_bind.then_some(trees)
    }

    fn declare(&mut self, names: Interner, trees: Vec<SyntaxTree>) -> Option<Symbols> {
        let references = references::take(&mut self.options).map_err(|error| self.diagnostics.push(*error)).ok()?;
        let (assembly_name, allows_unsafe) = (stem(&self.file_name(None)), self.options.allow_unsafe);
        let nullable = self.options.nullable;
        let (symbols, mut found) =
            Symbols::declare(Inputs { names, trees, references, assembly_name, allows_unsafe, nullable });
        found.extend(clr_lite_bind::bind_declarations(&symbols, &self.bind_options()));
        found.extend(symbols.check_declarations());
        found.extend(clr_lite_cls::check(&symbols));
        found.extend(clr_lite_nullable::check_declarations(&symbols));
        found.extend(symbols.reference_errors());
        self.report(symbols.trees(), found).map(|()| symbols)
    }

    fn bind_options(&self) -> BindOptions<'_> {
        BindOptions { checked: self.options.checked, sources: self.sources }
    }

    fn compile_bodies(&mut self, symbols: &Symbols) -> Option<Vec<CompiledMethod>> {
        let members = symbols.source_types().iter().flat_map(|&definition| symbols.members(definition));
        let methods: Vec<_> = members.filter_map(|member| member.as_method()).collect();
        let (mut found, has_pdb) = (Vec::new(), self.options.debugging.is_some());
        if self.options.target.is_program() {
            symbols.select_entry_point(self.options.main_type.as_deref(), &mut found);
        } else {
            symbols.reject_top_level_statements(&mut found);
        }
        let (options, fields) = (self.bind_options(), FieldUsage::default());
        let compiled = methods.par_iter().map(|&method| compile_body(symbols, &options, &fields, method, has_pdb));
        let (compiled, found_in_bodies): (Vec<_>, Vec<_>) = compiled.unzip();
        found.extend(found_in_bodies.into_iter().flatten());
        if !found.iter().any(Diagnostic::is_error) {
            found.extend(fields.finish(symbols));
        }
        found.extend(symbols.reference_errors());
        self.report(symbols.trees(), found).map(|()| compiled.into_iter().flatten().collect())
    }

    fn write(&mut self, symbols: &Symbols, methods: Vec<CompiledMethod>) -> Option<Module> {
        let mut found = Vec::new();
        let is_assembly = self.options.target != Target::Module;
        let key = is_assembly.then(|| signing::key(symbols, self.options.key.take(), &mut found)).flatten();
        let entry_point = symbols.entry_point();
        let file_name =
            self.file_name(entry_point.and_then(|method| symbols[method].origin.span()).map(|span| span.file));
        let Options { target, platform, resources, .. } = &self.options;
        let kind = match target {
            Target::Exe => FileKind::Console,
            Target::WindowsExe => FileKind::Windows,
            Target::Library | Target::Module => FileKind::Library,
        };
        let assembly_name = is_assembly.then(|| stem(&file_name));
        let pe = PeOptions { kind, platform: *platform, key: key.as_ref(), ..PeOptions::default() };
        let debugging = self.options.debugging.as_ref();
        let pdb_path = debugging.map(|debugging| self.pdb_path(debugging, &file_name)).unwrap_or_default();
        let pdb = debugging.map(|debugging| PdbOptions {
            sources: self.sources,
            placement: debugging.placement,
            path: &pdb_path,
            is_optimized: debugging.is_optimized,
            embedded_sources: &debugging.embedded_sources,
            source_link: debugging.source_link.as_deref(),
        });
        let options = clr_lite_emit::Options {
            file_name: &file_name,
            assembly_name: assembly_name.as_deref(),
            pe,
            entry_point,
            nullable: self.options.nullable,
            resources,
            pdb,
        };
        let written = clr_lite_emit::write_module(symbols, methods, &options);

        found.extend(symbols.reference_errors());
        let written = written.map_err(|error| found.push(*error));
        self.report(symbols.trees(), found)?;
        let is_clean = !self.diagnostics.iter().any(Diagnostic::is_error);
        let Written { module: bytes, pdb } = written.ok().filter(|_| is_clean)?;
        Some(Module { file_name, bytes, pdb })
    }

    /// The path that the module records for its PDB. One that it contains has only a name.
    fn pdb_path(&self, debugging: &Debugging, file_name: &str) -> String {
        let name = format!("{}.pdb", stem(file_name));
        match debugging.placement {
            Placement::Separate => self.sources.recorded_path(debugging.path.as_deref().unwrap_or(name.as_ref())),
            Placement::Embedded | Placement::Stored => name,
        }
    }

    /// The output's name: by default, that of the given source file or else of the first.
    fn file_name(&self, source: Option<FileId>) -> String {
        self.options.file_name.clone().unwrap_or_else(|| {
            let file = source.map(|file| &self.sources[file]).or(self.sources.files().first());
            format!("{}.{}", stem(file.map_or("out", |file| file.path())), self.options.target.extension())
        })
    }
}

fn stem(path: &str) -> String {
    Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Takes one method from syntax to IL, so that its trees are freed before the next one's are made.
fn compile_body(
    symbols: &Symbols,
    options: &BindOptions<'_>,
    fields: &FieldUsage,
    method: MethodId,
    has_pdb: bool,
) -> (Option<CompiledMethod>, Vec<Diagnostic>) {
    let (body, mut found) = clr_lite_bind::bind_body(symbols, options, method);
    let Some(body) = body else { return (None, found) };
    found.extend(clr_lite_flow::analyze(symbols, &body, fields));
    found.extend(clr_lite_nullable::analyze(symbols, &body));
    if found.iter().any(Diagnostic::is_error) {
        return (None, found);
    }
    let compiled = clr_lite_emit::compile(symbols, &body, has_pdb).map_err(|error| found.push(*error)).ok();
    (compiled, found)
}

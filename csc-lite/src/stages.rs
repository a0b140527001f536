//! Runs the stages in order. As in Roslyn, errors in the syntax stop the rest, and so do errors in the declarations:
//! what would follow from them only buries them.

use std::collections::HashSet;
use std::path::Path;

use clr_lite_bind::BindOptions;
use clr_lite_diagnostics::{Diagnostic, FileId, SourceMap};
use clr_lite_emit::CompiledMethod;
use clr_lite_flow::FieldUsage;
use clr_lite_metadata::ResourceStorage;
use clr_lite_symbols::{Inputs, MethodId, Symbols};
use clr_lite_syntax::{Interner, ParseOptions, SyntaxTree};
use rayon::prelude::*;

use crate::bodies::Bodies;
use crate::{Module, Options, Outcome, ReferenceAssembly, Target, errors, generators, references};

pub(crate) fn run(sources: &SourceMap, options: Options) -> Outcome {
    let mut compilation = Compilation { sources, options, diagnostics: Vec::new() };
    let module = compilation.run();
    Outcome { diagnostics: compilation.finish(), module }
}

pub(crate) struct Compilation<'a> {
    pub sources: &'a SourceMap,
    pub options: Options,
    pub diagnostics: Vec<Diagnostic>,
}

impl Compilation<'_> {
    fn run(&mut self) -> Option<Module> {
        self.report(&[], self.check_options())?;
        let names = Interner::default();
        let (trees, can_bind) = self.parse(&names);
        if !can_bind {
            return None;
        }
        let (symbols, mut found) = self.declare(names, trees)?;
        found.extend(self.check_declarations(&symbols));
        self.report(symbols.trees(), found)?;
        let has_bodies = self.options.reference_assembly != ReferenceAssembly::Only;
        let methods = if has_bodies { self.compile_bodies(&symbols)? } else { Vec::new() };
        let module = self.write(&symbols, methods);
        // Freeing the trees and tables takes a while in a large compilation, and the caller need not wait for it.
        rayon::spawn(move || drop(symbols));
        module
    }

    /// All that has been reported, once each and in the order of its places in the source.
    pub fn finish(mut self) -> Vec<Diagnostic> {
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.span.map(|span| (span.file.index(), span.start)));
        let mut seen = HashSet::new();
        self.diagnostics.retain(|it| seen.insert((it.span, it.code.clone(), it.message.clone())));
        self.diagnostics
    }

    /// Keeps what the options and the source's pragmas do not silence. `None` once there is an error.
    pub fn report(&mut self, trees: &[SyntaxTree], mut found: Vec<Diagnostic>) -> Option<()> {
        found.retain(|diagnostic| match diagnostic.span {
            Some(span) if !diagnostic.is_error() => {
                !trees[span.file.index()].directives.suppresses(&diagnostic.code, span.start)
            }
            _ => true,
        });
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
        if options.reference_assembly != ReferenceAssembly::No && options.target == Target::Module {
            found.push(errors::module_as_reference_assembly(None));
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

    /// Also says whether the trees are free of the errors that make binding pointless.
    pub fn parse(&mut self, names: &Interner) -> (Vec<SyntaxTree>, bool) {
        let options = ParseOptions { defines: self.options.defines.clone() };
        let parsed = self.sources.files().par_iter().map(|file| clr_lite_syntax::parse(file, names, &options));
        let (mut trees, found): (Vec<_>, Vec<_>) = parsed.unzip();
        let mut found = found.concat();
        let can_bind = !found.iter().any(clr_lite_syntax::prevents_binding);
        found.extend(trees.iter_mut().flat_map(|tree| self.options.language_version.restrict(tree)));
        self.report(&trees, found);
        (trees, can_bind)
    }

    pub fn declare(&mut self, names: Interner, trees: Vec<SyntaxTree>) -> Option<(Symbols, Vec<Diagnostic>)> {
        let references = references::take(&mut self.options).map_err(|error| self.diagnostics.push(*error)).ok()?;
        let (assembly_name, allows_unsafe) = (stem(&self.file_name(None)), self.options.allow_unsafe);
        let nullable = self.options.nullable;
        let (symbols, mut found) =
            Symbols::declare(Inputs { names, trees, references, assembly_name, allows_unsafe, nullable });
        found.extend(clr_lite_bind::bind_declarations(&symbols, &self.bind_options()));
        Some((symbols, found))
    }

    pub fn check_declarations(&self, symbols: &Symbols) -> Vec<Diagnostic> {
        let mut found = symbols.check_declarations();
        found.extend(generators::needed(symbols));
        found.extend(clr_lite_cls::check(symbols));
        found.extend(clr_lite_nullable::check_declarations(symbols));
        found.extend(symbols.reference_errors());
        found
    }

    pub fn bind_options(&self) -> BindOptions<'_> {
        BindOptions { checked: self.options.checked, sources: self.sources, observer: None }
    }

    /// Chooses the entry point, and gives the methods that may have code.
    pub fn select_methods(&self, symbols: &Symbols, found: &mut Vec<Diagnostic>) -> Vec<MethodId> {
        if self.options.target.is_program() {
            symbols.select_entry_point(self.options.main_type.as_deref(), found);
        } else {
            symbols.reject_top_level_statements(found);
        }
        let members = symbols.source_types().iter().flat_map(|&definition| symbols.members(definition));
        members.filter_map(|member| member.as_method()).collect()
    }

    fn compile_bodies(&mut self, symbols: &Symbols) -> Option<Vec<CompiledMethod>> {
        let (mut found, has_pdb) = (Vec::new(), self.options.debugging.is_some());
        let methods = self.select_methods(symbols, &mut found);
        let fields = FieldUsage::default();
        let bodies = Bodies { symbols, options: self.bind_options(), fields: &fields };
        let (compiled, found_in_bodies) = bodies.compile(&methods, has_pdb);
        found.extend(found_in_bodies);
        if !found.iter().any(Diagnostic::is_error) {
            found.extend(fields.finish(symbols));
        }
        found.extend(symbols.reference_errors());
        self.report(symbols.trees(), found).map(|()| compiled)
    }

    /// The output's name: by default, that of the given source file or else of the first.
    pub fn file_name(&self, source: Option<FileId>) -> String {
        self.options.file_name.clone().unwrap_or_else(|| {
            let file = source.map(|file| &self.sources[file]).or(self.sources.files().first());
            format!("{}.{}", stem(file.map_or("out", |file| file.path())), self.options.target.extension())
        })
    }
}

pub(crate) fn stem(path: &str) -> String {
    Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

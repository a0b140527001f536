//! The last stage: the module, and what goes with it.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_emit::{self as emit, CompiledMethod, PdbOptions, Written};
use clr_lite_metadata::pdb::Placement;
use clr_lite_metadata::{FileKind, PeOptions};
use clr_lite_symbols::Symbols;

use crate::stages::{Compilation, stem};
use crate::{Debugging, Module, ReferenceAssembly, Target, signing};

impl Compilation<'_> {
    pub(crate) fn write(&mut self, symbols: &Symbols, methods: Vec<CompiledMethod>) -> Option<Module> {
        let mut found = Vec::new();
        let is_assembly = self.options.target != Target::Module;
        let key = is_assembly.then(|| signing::key(symbols, self.options.key.take(), &mut found)).flatten();
        let entry_point = symbols.entry_point();
        let file_name =
            self.file_name(entry_point.and_then(|method| symbols[method].origin.span()).map(|span| span.file));
        let (name, debugging) = (stem(&file_name), self.options.debugging.as_ref());
        let pdb_path = debugging.map(|debugging| self.pdb_path(debugging, &name)).unwrap_or_default();
        let options = emit::Options {
            file_name: &file_name,
            assembly_name: is_assembly.then_some(&name),
            pe: PeOptions {
                kind: self.file_kind(),
                platform: self.options.platform,
                key: key.as_ref(),
                ..PeOptions::default()
            },
            entry_point,
            nullable: self.options.nullable,
            resources: &self.options.resources,
            pdb: debugging.map(|debugging| self.pdb_options(debugging, &pdb_path)),
            is_reference: false,
        };
        let written = self.write_modules(symbols, methods, &options).map_err(|error| found.push(*error));
        let documentation = self.options.has_documentation.then(|| {
            let (xml, warnings) = clr_lite_documentation::write(symbols, self.sources, &name);
            found.extend(warnings);
            xml
        });

        found.extend(symbols.reference_errors());
        self.report(symbols.trees(), found)?;
        let is_clean = !self.diagnostics.iter().any(Diagnostic::is_error);
        let (Written { module: bytes, pdb }, reference_assembly) = written.ok().filter(|_| is_clean)?;
        Some(Module { file_name, bytes, pdb, reference_assembly, documentation })
    }

    /// The output, and the reference assembly if that is another.
    fn write_modules(
        &self,
        symbols: &Symbols,
        methods: Vec<CompiledMethod>,
        options: &emit::Options,
    ) -> emit::Emitted<(Written, Option<Vec<u8>>)> {
        let reference = || {
            let options =
                emit::Options { entry_point: None, resources: &[], pdb: None, is_reference: true, ..*options };
            emit::write_module(symbols, Vec::new(), &options)
        };
        Ok(match self.options.reference_assembly {
            ReferenceAssembly::No => (emit::write_module(symbols, methods, options)?, None),
            ReferenceAssembly::Also => (emit::write_module(symbols, methods, options)?, Some(reference()?.module)),
            ReferenceAssembly::Only => (reference()?, None),
        })
    }

    fn file_kind(&self) -> FileKind {
        match self.options.target {
            Target::Exe => FileKind::Console,
            Target::WindowsExe => FileKind::Windows,
            Target::Library | Target::Module => FileKind::Library,
        }
    }

    /// The path that the module records for its PDB. One that it contains has only a name.
    fn pdb_path(&self, debugging: &Debugging, name: &str) -> String {
        let name = format!("{name}.pdb");
        match debugging.placement {
            Placement::Separate => self.sources.recorded_path(debugging.path.as_deref().unwrap_or(name.as_ref())),
            Placement::Embedded | Placement::Stored => name,
        }
    }

    fn pdb_options<'a>(&'a self, debugging: &'a Debugging, path: &'a str) -> PdbOptions<'a> {
        PdbOptions {
            sources: self.sources,
            placement: debugging.placement,
            path,
            is_optimized: debugging.is_optimized,
            embedded_sources: &debugging.embedded_sources,
            source_link: debugging.source_link.as_deref(),
        }
    }
}

//! The module's PDB: each function's sequence points and scopes, with spans turned into documents, lines and columns.

use clr_lite_diagnostics::{FileId, Location, SourceFile, Span};
use clr_lite_lower::tree::{FunctionId, LocalId, Type, Unit};
use clr_lite_metadata::pdb::{MethodInformation, PdbBuilder, Placement, Scope, SequencePoint, SourceRange};
use clr_lite_metadata::{DocumentId, MethodDefId, ModuleBuilder, StandAloneSigId, Token};
use clr_lite_symbols::Symbols;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Writer;
use crate::{CompiledMethod, PdbOptions};

/// The format has no room for columns much beyond this.
const LONGEST_LINE: u32 = 0xfff0;

pub(super) struct PdbWriter<'a> {
    options: &'a PdbOptions<'a>,
    builder: PdbBuilder,
    /// By the paths that locations in each file have.
    documents: FxHashMap<(FileId, &'a str), DocumentId>,
    recorded: FxHashMap<String, DocumentId>,
}

impl<'a> PdbWriter<'a> {
    pub fn new(options: &'a PdbOptions<'a>) -> Self {
        let (builder, documents, recorded) = Default::default();
        let mut writer = PdbWriter { options, builder, documents, recorded };
        // A module that is never saved meets no debugger, which is what hashes are for.
        for file in options.sources.files().iter().filter(|_| options.placement != Placement::Stored) {
            let document = writer.document(file, file.path(), Some(file.bytes()));
            if options.embedded_sources.contains(&file.id()) {
                writer.builder.embed_source(document, file.bytes());
            }
        }
        options.source_link.into_iter().for_each(|json| writer.builder.add_source_link(json));
        writer
    }

    fn document(&mut self, file: &SourceFile, path: &'a str, contents: Option<&[u8]>) -> DocumentId {
        *self.documents.entry((file.id(), path)).or_insert_with(|| {
            let recorded = self.recorded.entry(self.options.sources.recorded_location(file.id(), path));
            *recorded.or_insert_with_key(|path| self.builder.add_document(path, contents))
        })
    }

    fn range(&mut self, span: Span) -> Option<SourceRange> {
        let file = Some(&self.options.sources[span.file]).filter(|file| !file.is_hidden(span.start))?;
        let locate = |offset: u32| {
            file.location(offset.min(file.line_range(file.line_index(offset)).start as u32 + LONGEST_LINE))
        };
        let (Location { path, line, column }, last) = (locate(span.start), locate(span.end));
        // A `#line` inside the span can put its end anywhere.
        let end = if last.path == path { (last.line, last.column) } else { (0, 0) };
        Some(SourceRange {
            document: self.document(file, path, None),
            start: (line, column),
            end: end.max((line, column + 1)),
        })
    }

    pub fn finish(self, module: &mut ModuleBuilder, entry_point: Token) -> Option<Vec<u8>> {
        self.builder.finish(module, entry_point, self.options.path, self.options.placement)
    }
}

impl Writer<'_> {
    /// Describes the function whose row comes next.
    pub(super) fn describe_function(
        &mut self,
        compiled: &CompiledMethod,
        id: FunctionId,
        locals: Option<StandAloneSigId>,
    ) {
        let debugging = &compiled.code[id.index()].debugging;
        if debugging.points.is_empty() {
            return;
        }
        let (kickoff, Some(pdb)) = (self.kickoff(compiled, id), &mut self.pdb) else { return };
        let point = |&(il_offset, span): &(u32, Option<Span>)| SequencePoint {
            il_offset,
            source: span.and_then(|span| pdb.range(span)),
        };
        let points = debugging.points.iter().map(point).collect();
        let scopes = debugging.scopes.iter().enumerate().filter_map(|(position, (offsets, variables))| {
            let variables = named(self.symbols, &compiled.unit, variables);
            (position == 0 || !variables.is_empty()).then(|| Scope { offsets: offsets.clone(), variables })
        });
        let (scopes, hoisted, awaits) = (scopes.collect(), &debugging.hoisted, &debugging.awaits);
        pdb.builder.add_method(
            self.builder.next_id(),
            &MethodInformation { locals, points, scopes, kickoff, hoisted, awaits },
        );
    }

    /// The method that starts the state machine whose code a function has. No other method of a machine has marks.
    fn kickoff(&self, compiled: &CompiledMethod, id: FunctionId) -> Option<MethodDefId> {
        let function = compiled.unit[compiled.unit[id].class?].kickoff?;
        Some(self.layout.function(compiled.method, function))
    }
}

/// The variables of a scope that have names. The arms of a switch share a scope, which can list a name only once.
fn named(symbols: &Symbols, unit: &Unit, variables: &[(u16, LocalId)]) -> Vec<(u16, String)> {
    let name = |&(slot, local): &(u16, LocalId)| match unit[local].ty {
        // Debuggers show the fields of a local that has such a name as if they were locals.
        Type::Class(class) => Some((slot, format!("CS$<>8__locals{}", class.0))),
        _ => Some((slot, symbols.text(unit[local].name?).to_owned())),
    };
    let mut seen = FxHashSet::default();
    variables.iter().filter_map(name).filter(|(_, name)| seen.insert(name.clone())).collect()
}

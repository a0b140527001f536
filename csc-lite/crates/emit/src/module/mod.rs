//! Writes the module: every declaration as rows, and every body with its tokens filled in.
//!
//! [`layout`] first decides which row each definition gets, so that anything can name anything else. The types are then
//! written in that order, and rows that only refer to something are added as they are first needed.

mod annotations;
mod associations;
mod attribute_values;
mod attributes;
mod bridges;
mod code;
mod debugging;
mod fields;
mod generics;
mod implications;
mod implied;
mod layout;
mod manifest;
mod marshalling;
mod methods;
mod parameters;
mod signatures;
mod surface;
mod tokens;
mod types;

use clr_lite_metadata::{MemberAccess, ModuleBuilder, PeOptions, Token};
use clr_lite_symbols::{Accessibility, MethodId, Symbols, TypeDefId};
use rustc_hash::FxHashMap;

use crate::reference::Reference;
use crate::{CompiledMethod, Emitted, Options, Written, errors};
use debugging::PdbWriter;
use implied::Implied;
use layout::Layout;

type Compiled = FxHashMap<MethodId, CompiledMethod>;

struct Writer<'a> {
    symbols: &'a Symbols,
    options: &'a Options<'a>,
    compiled: &'a Compiled,
    layout: Layout<'a>,
    builder: ModuleBuilder,
    pdb: Option<PdbWriter<'a>>,
    imported_types: FxHashMap<TypeDefId, Token>,
    /// The tokens of references that mean the same in every method.
    tokens: FxHashMap<Reference, Token>,
    implied_constructors: FxHashMap<Implied, Option<Token>>,
}

pub(crate) fn write(symbols: &Symbols, compiled: &Compiled, options: &Options) -> Emitted<Written> {
    let mut writer = Writer {
        symbols,
        options,
        compiled,
        layout: Layout::new(symbols, compiled, options.is_reference),
        builder: ModuleBuilder::new(options.file_name),
        pdb: options.pdb.as_ref().map(PdbWriter::new),
        imported_types: FxHashMap::default(),
        tokens: FxHashMap::default(),
        implied_constructors: FxHashMap::default(),
    };
    writer.builder.has_mvid_section = options.is_reference;
    writer.write_manifest()?;
    while let Some(planned) = writer.layout.next_to_write() {
        writer.write_type(planned)?;
    }
    let entry_point = options.entry_point.map_or(Token::NIL, |main| writer.layout.entry_point(main).token());
    let pdb = writer.pdb.and_then(|pdb| pdb.finish(&mut writer.builder, entry_point));
    let module = writer.builder.finish(&PeOptions { entry_point, ..options.pe });
    Ok(Written { module: module.map_err(|reason| errors::too_large(None, reason))?, pdb })
}

fn member_access(accessibility: Accessibility) -> MemberAccess {
    match accessibility {
        Accessibility::Private => MemberAccess::Private,
        Accessibility::PrivateProtected => MemberAccess::FamilyAndAssembly,
        Accessibility::Protected => MemberAccess::Family,
        Accessibility::Internal => MemberAccess::Assembly,
        Accessibility::ProtectedInternal => MemberAccess::FamilyOrAssembly,
        Accessibility::Public => MemberAccess::Public,
    }
}

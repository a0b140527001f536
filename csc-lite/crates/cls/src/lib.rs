//! Checks what an assembly shows to others against the Common Language Specification (ECMA-335 I.7, I.11), so that
//! every language can use it. `[assembly: CLSCompliant(true)]` asks for this.

mod attributes;
mod compliance;
mod errors;
mod names;
mod signatures;

use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::{Member, Modifiers, Symbol, Symbols, TypeDefId, TypeDefKind};

/// Runs once the attributes of every declaration have been bound.
pub fn check(symbols: &Symbols) -> Vec<Diagnostic> {
    let mut checker =
        Checker { symbols, assembly: compliance::mark(symbols, Symbol::Assembly), diagnostics: Vec::new() };
    checker.global_attributes();
    for &ty in symbols.source_types() {
        checker.declaration(ty.into());
        checker.members(ty).for_each(|member| checker.declaration(member));
    }
    if checker.assembly == Some(true) {
        checker.top_level_names();
        for &ty in symbols.source_types() {
            checker.member_names(ty);
            checker.applied_attributes(symbols.attribute_sites(ty));
        }
    }
    checker.diagnostics
}

struct Checker<'a> {
    symbols: &'a Symbols,
    /// What the assembly's own attribute says, if it has one.
    assembly: Option<bool>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Checker<'a> {
    /// The members that a type's source names, apart from nested types.
    fn members(&self, ty: TypeDefId) -> impl Iterator<Item = Member> + use<'a> {
        let symbols = self.symbols;
        symbols.members(ty).iter().copied().filter(move |&member| {
            let is_accessor = member.as_method().is_some_and(|method| symbols[method].kind.is_accessor());
            !is_accessor && !symbols.header(member).modifiers.contains(Modifiers::IMPLICIT)
        })
    }

    fn declaration(&mut self, member: Member) {
        if let Some(mark) = compliance::mark(self.symbols, member) {
            let warning = self.misplaced_mark(member, mark);
            self.diagnostics.extend(warning);
        }
        if self.is_checked(member) {
            self.name(member);
            self.signature(member);
        }
    }

    fn misplaced_mark(&self, member: Member, mark: bool) -> Option<Diagnostic> {
        let symbols = self.symbols;
        let header = symbols.header(member);
        let (span, name) = (header.origin.span(), symbols.display(member));
        if !symbols.is_exported(member) {
            return self.assembly.map(|_| errors::marked_but_hidden(span, name));
        }
        if self.assembly.is_none() {
            return Some(if mark {
                errors::compliant_in_unmarked_assembly(span, name)
            } else {
                errors::needless_mark(span, name)
            });
        }
        let owner = header.owner.filter(|_| self.assembly == Some(true))?;
        match (mark, self.is_compliant(owner.into())) {
            (true, false) => Some(errors::compliant_in_other_type(span, name, symbols.display(owner))),
            (false, true) if member.as_type().is_some() => None,
            (false, true) if symbols[owner].kind == TypeDefKind::Interface => {
                Some(errors::interface_member(span, name))
            }
            (false, true) if header.modifiers.is_abstract() => Some(errors::abstract_member(span, name)),
            _ => None,
        }
    }
}

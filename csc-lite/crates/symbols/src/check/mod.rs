//! The rules that declarations must obey, checked once every symbol and attribute exists. Nothing here changes a symbol.

mod duplicates;
mod entry_point;
mod extensions;
mod fields;
mod hiding;
mod implementations;
mod methods;
mod modifiers;
mod operators;
mod overrides;
mod properties;
mod records;
mod required;
mod signatures;
mod structs;
mod type_parameters;
mod types;
mod variance;

use clr_lite_diagnostics::{Diagnostic, Span};

use crate::*;

/// Checks one source type and its members.
struct Checker<'a> {
    symbols: &'a Symbols,
    owner: TypeDefId,
    /// The owner's instance type.
    this: TypeId,
    diagnostics: &'a mut Vec<Diagnostic>,
}

/// An error whose message needs only the name of the member that it is about.
type Complaint = fn(Option<Span>, String) -> Diagnostic;

impl Symbols {
    /// Finds what is wrong with the declarations. Constants and attributes must have been bound.
    pub fn check_declarations(&self) -> Vec<Diagnostic> {
        let mut diagnostics =
            self.for_each_type(|symbols, owner, diagnostics| symbols.checker(owner, diagnostics).check());
        self.check_struct_layouts(&mut diagnostics);
        self.check_deferred_uses(&mut diagnostics);
        self.check_top_level_statements(&mut diagnostics);
        diagnostics.extend(self.reference_errors());
        diagnostics
    }

    pub(crate) fn check_local_function(&self, method: MethodId, diagnostics: &mut Vec<Diagnostic>) {
        let mut checker = self.checker(self[method].owner, diagnostics);
        checker.check_signature_types(method.into());
        checker.check_extension_method(method);
        checker.check_type_parameters(&self[method].type_parameters, method.into());
    }

    fn checker<'a>(&'a self, owner: TypeDefId, diagnostics: &'a mut Vec<Diagnostic>) -> Checker<'a> {
        Checker { symbols: self, owner, this: self.instance_type(owner), diagnostics }
    }
}

impl<'a> Checker<'a> {
    fn check(&mut self) {
        if self.symbols.is_skeleton(self.owner) {
            return;
        }
        self.check_type();
        self.check_record();
        self.check_duplicates();
        self.check_implementations();
        self.check_abstract_members_implemented();
        self.check_variance();
        self.check_extension_members();
        self.symbols.check_attribute_targets(self.owner, self.diagnostics);
        for member in self.written_members() {
            self.check_modifiers(member);
            self.check_signature(member);
            self.check_required(member);
            if self.symbols.header(member).modifiers.is_override() {
                self.check_override(member);
            } else {
                self.check_hiding(member);
            }
            match member {
                Member::Method(method) => self.check_method(method),
                Member::Field(field) => self.check_field(field),
                Member::Property(property) => self.check_property(property),
                Member::Event(event) => self.check_event(event),
                Member::Type(_) => {}
            }
        }
    }

    /// The members and nested types that have declarations of their own: no accessors, and nothing implicit.
    fn written_members(&self) -> impl Iterator<Item = Member> + use<'a> {
        let symbols = self.symbols;
        let all = symbols.members(self.owner).iter().copied().chain(symbols.nested_types(self.owner).map(Member::Type));
        all.filter(|&member| {
            !symbols.header(member).modifiers.contains(Modifiers::IMPLICIT)
                && member.as_method().is_none_or(|method| !symbols[method].kind.is_accessor())
        })
    }

    fn owner_kind(&self) -> TypeDefKind {
        self.symbols[self.owner].kind
    }

    fn span(&self, symbol: impl Into<Symbol>) -> Option<Span> {
        self.symbols.origin(symbol).span()
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Reports an error at a member's name.
    fn complain(&mut self, member: impl Into<Member>, complaint: Complaint) {
        let member = member.into();
        self.report(complaint(self.span(member), self.symbols.display(member)));
    }

    /// Reports an error that is about a member and another one, and points at the other too if it is in source.
    fn compare(
        &mut self,
        member: impl Into<Member>,
        other: MemberRef,
        complaint: fn(Option<Span>, String, String) -> Diagnostic,
    ) {
        let member = member.into();
        let diagnostic = complaint(self.span(member), self.symbols.display(member), self.symbols.display(other));
        self.report(match self.span(other.definition) {
            Some(span) => diagnostic.with_label(span, "the other declaration"),
            None => diagnostic,
        });
    }
}

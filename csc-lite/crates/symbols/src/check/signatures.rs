//! The types in a member's signature: they are as accessible as the member, and can be the types of values.

use clr_lite_diagnostics::{Diagnostic, Span};

use super::{Checker, Complaint};
use crate::*;

type LessAccessible = fn(Option<Span>, String, String) -> Diagnostic;

impl Checker<'_> {
    pub(super) fn check_signature(&mut self, member: Member) {
        let symbols = self.symbols;
        let (result, parameter): (LessAccessible, LessAccessible) = match member {
            Member::Type(_) => return,
            Member::Field(_) => (errors::field_type_less_accessible, errors::parameter_less_accessible),
            Member::Event(_) => (errors::event_type_less_accessible, errors::parameter_less_accessible),
            Member::Property(property) if symbols[property].is_indexer => {
                (errors::indexer_type_less_accessible, errors::indexer_parameter_less_accessible)
            }
            Member::Property(_) => (errors::property_type_less_accessible, errors::parameter_less_accessible),
            Member::Method(_) if self.is_operator(member) => {
                (errors::operator_result_less_accessible, errors::operator_parameter_less_accessible)
            }
            Member::Method(_) => (errors::result_less_accessible, errors::parameter_less_accessible),
        };
        if !symbols.header(member).modifiers.contains(Modifiers::EXPLICIT) {
            self.check_exposure(member, member, result, parameter);
        }
        self.check_signature_types(member);
    }

    pub(super) fn check_delegate(&mut self, invoke: MethodId) {
        self.check_exposure(
            invoke.into(),
            self.owner.into(),
            errors::delegate_result_less_accessible,
            errors::delegate_parameter_less_accessible,
        );
        self.check_signature_types(invoke.into());
    }

    /// Checks that the types in the signature of `member` may be named wherever `exposed` may.
    fn check_exposure(&mut self, member: Member, exposed: Member, result: LessAccessible, parameter: LessAccessible) {
        let (symbols, this) = (self.symbols, self.symbols.reference(member));
        let signature = symbols.signature_like(this, member);
        let parameters = signature.iter().flat_map(|signature| &signature.parameters).map(|each| (each.ty, parameter));
        for (ty, error) in [(symbols.member_type(this), result)].into_iter().chain(parameters) {
            if !symbols.is_as_accessible_as(ty, exposed) {
                self.report(error(self.span(exposed), symbols.display(exposed), symbols.display(ty)));
            } else if self.exposes_file_type(ty) {
                self.report(errors::file_type_in_signature(
                    self.span(exposed),
                    symbols.display(exposed),
                    symbols.display(ty),
                ));
            }
        }
    }

    pub(super) fn exposes_file_type(&self, ty: TypeId) -> bool {
        self.symbols.is_file_local(ty) && !self.symbols.is_file_local(self.this)
    }

    pub(super) fn check_signature_types(&mut self, member: Member) {
        let (symbols, this) = (self.symbols, self.symbols.reference(member));
        let ty = symbols.member_type(this);
        if let Some(complaint) = self.result_mistake(member, ty) {
            self.report(complaint(self.span(member), symbols.display(ty)));
        }
        let Some(signature) = symbols.signature_like(this, member) else { return };
        let is_never_omitted = self.is_operator(member)
            || symbols.header(member).modifiers.contains(Modifiers::EXPLICIT)
            || symbols.is_indexer(member) && signature.parameters.len() == 1;
        for parameter in &signature.parameters {
            if is_never_omitted && symbols.default_source(parameter.id).is_some() {
                self.report(errors::default_never_used(self.span(parameter.id), symbols.text(parameter.name)));
            }
            self.diagnostics.extend(self.parameter_mistake(parameter));
        }
    }

    fn result_mistake(&self, member: Member, ty: TypeId) -> Option<Complaint> {
        let symbols = self.symbols;
        let is_restricted =
            symbols.is_restricted(ty) && symbols[self.owner].special != Some(SpecialType::TypedReference);
        Some(match member {
            Member::Method(_) if is_restricted => errors::restricted_result,
            _ if is_restricted => errors::restricted_variable,
            _ if !symbols.is_static_class(ty) => return None,
            Member::Field(_) => errors::static_class_variable,
            _ if self.owner_kind() == TypeDefKind::Interface => errors::static_result_in_interface,
            _ => errors::static_class_result,
        })
    }

    fn parameter_mistake(&self, &Parameter { id, ty, ref_kind, flags, .. }: &Parameter) -> Option<Diagnostic> {
        let symbols = self.symbols;
        let complaint: Complaint = match self.owner_kind() {
            _ if symbols.is_restricted(ty) && ref_kind.is_by_ref() => errors::restricted_reference,
            TypeDefKind::Interface if symbols.is_static_class(ty) => errors::static_class_in_interface,
            _ if symbols.is_static_class(ty) => errors::static_class_parameter,
            _ if flags.contains(ParameterFlags::SCOPED) => return symbols.check_scoped(ref_kind, ty, self.span(id)),
            _ => return None,
        };
        Some(complaint(self.span(id), symbols.display(ty)))
    }

    fn is_operator(&self, member: Member) -> bool {
        member
            .as_method()
            .is_some_and(|method| matches!(self.symbols[method].kind, MethodKind::Operator | MethodKind::Conversion))
    }
}

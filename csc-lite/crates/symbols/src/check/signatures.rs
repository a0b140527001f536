//! The types in a member's signature: they are as accessible as the member, and can be the types of values.

use clr_lite_diagnostics::{Diagnostic, Span};

use super::Checker;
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
            Member::Method(method) if matches!(symbols[method].kind, MethodKind::Operator | MethodKind::Conversion) => {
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
        if symbols.is_restricted(ty) && symbols[self.owner].special != Some(SpecialType::TypedReference) {
            let error =
                if member.as_method().is_some() { errors::restricted_result } else { errors::restricted_variable };
            self.report(error(self.span(member), symbols.display(ty)));
        }
        if symbols.is_static_class(ty) {
            let error = if matches!(member, Member::Field(_)) {
                errors::static_class_variable
            } else {
                errors::static_class_result
            };
            self.report(error(self.span(member), symbols.display(ty)));
        }
        for parameter in symbols.signature_like(this, member).iter().flat_map(|signature| &signature.parameters) {
            let (span, name) = (self.span(parameter.id), symbols.display(parameter.ty));
            let modifiers = symbols.header(member).modifiers;
            let is_operator = member
                .as_method()
                .is_some_and(|method| matches!(symbols[method].kind, MethodKind::Operator | MethodKind::Conversion));
            if (modifiers.contains(Modifiers::EXPLICIT) || is_operator)
                && symbols.default_source(parameter.id).is_some()
            {
                self.report(errors::default_never_used(span, symbols.text(parameter.name)));
            }
            if symbols.is_restricted(parameter.ty) && parameter.ref_kind.is_by_ref() {
                self.report(errors::restricted_reference(span, name));
            } else if symbols.is_static_class(parameter.ty) {
                self.report(errors::static_class_parameter(span, name));
            } else if parameter.flags.contains(ParameterFlags::SCOPED) {
                self.diagnostics.extend(symbols.check_scoped(parameter.ref_kind, parameter.ty, span));
            }
        }
    }
}

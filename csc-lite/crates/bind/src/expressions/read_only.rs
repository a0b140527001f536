//! Says why a variable cannot be written. Each reason has four errors, by what is done and to how much of it.

use clr_lite_symbols::FieldRef;

use super::Access;
use super::places::{Copied, ReadOnly, Reason};
use crate::prelude::*;

#[derive(Clone, Copy)]
enum Misuse {
    Assigned,
    ByRef,
    MemberAssigned,
    MemberByRef,
}

impl Binder<'_> {
    pub(super) fn copy_error(&self, Copied { span, is_unboxed }: Copied) -> Diagnostic {
        if is_unboxed {
            errors::unboxed_copy_modified(span)
        } else {
            errors::copy_modified(span, self.options.sources.text(span))
        }
    }

    pub(super) fn read_only_error(
        &self,
        ReadOnly { reason, is_member }: ReadOnly,
        access: Access,
        span: Span,
    ) -> Diagnostic {
        let misuse = match access.assigns() {
            true if is_member => Misuse::MemberAssigned,
            true => Misuse::Assigned,
            false if is_member => Misuse::MemberByRef,
            false => Misuse::ByRef,
        };
        match (reason, misuse) {
            (Reason::Field(field), _) => self.read_only_field_error(field, misuse, span),
            (Reason::Statement(local, kind), _) => {
                let error = match misuse {
                    Misuse::Assigned => errors::read_only_assigned,
                    Misuse::ByRef => errors::read_only_by_ref,
                    Misuse::MemberAssigned => errors::read_only_member_assigned,
                    Misuse::MemberByRef => errors::read_only_member_by_ref,
                };
                error(span, self.text(self.tables[local].name.unwrap_or(Name::EMPTY)), kind)
            }
            (Reason::Reference, Misuse::Assigned) => errors::readonly_reference_assigned(span),
            (Reason::Reference, Misuse::ByRef) => errors::readonly_reference_by_ref(span),
            (Reason::Reference, Misuse::MemberAssigned) => errors::readonly_reference_member_assigned(span),
            (Reason::Reference, Misuse::MemberByRef) => errors::readonly_reference_member_by_ref(span),
            (Reason::This, Misuse::Assigned | Misuse::MemberAssigned) => errors::this_assigned(span),
            (Reason::This, Misuse::ByRef | Misuse::MemberByRef) => errors::this_by_ref(span),
        }
    }

    fn read_only_field_error(&self, field: FieldRef, misuse: Misuse, span: Span) -> Diagnostic {
        if let Some(parameter) = self.captured_parameter_name(field) {
            return match misuse {
                Misuse::Assigned => errors::readonly_parameter_assigned(span, parameter),
                Misuse::ByRef => errors::readonly_parameter_by_ref(span, parameter),
                Misuse::MemberAssigned => errors::readonly_parameter_member_assigned(span, parameter),
                Misuse::MemberByRef => errors::readonly_parameter_member_by_ref(span, parameter),
            };
        }
        let is_static = self.symbols[field.definition].modifiers.is_static();
        let error = match misuse {
            Misuse::Assigned if is_static => errors::static_readonly_field_assigned,
            Misuse::ByRef if is_static => errors::static_readonly_field_by_ref,
            Misuse::MemberAssigned if is_static => errors::static_readonly_field_member_assigned,
            Misuse::MemberByRef if is_static => errors::static_readonly_field_member_by_ref,
            Misuse::Assigned => errors::readonly_field_assigned,
            Misuse::ByRef => errors::readonly_field_by_ref,
            Misuse::MemberAssigned => errors::readonly_field_member_assigned,
            Misuse::MemberByRef => errors::readonly_field_member_by_ref,
        };
        error(span, self.symbols.display(field))
    }

    /// The primary constructor's parameter that a hidden field keeps.
    fn captured_parameter_name(&self, field: FieldRef) -> Option<&str> {
        let symbols = self.symbols;
        let primary = symbols.primary_constructor(symbols[field.definition].owner)?;
        let position = primary.storage.iter().position(|&storage| storage == Some(field.definition))?;
        Some(self.text(symbols.definition_signature(primary.method).parameters[position].name))
    }
}

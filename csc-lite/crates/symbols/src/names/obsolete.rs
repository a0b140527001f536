//! The attributes that change what using a symbol does: `Obsolete` and `Conditional` (ECMA-334 22.5).

use clr_lite_diagnostics::{Diagnostic, Span};

use super::ScopeKind;
use crate::*;

impl Symbols {
    /// Reports a use of an obsolete type or member, unless the code that uses it is obsolete too.
    pub fn check_obsolete(
        &self,
        member: impl Into<Member>,
        scope: ScopeId,
        span: Span,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        let member = member.into();
        if self.deferred_uses.defer_member(member, scope, span)
            || !self.is_obsolete(member)
            || self.may_use_obsolete(scope)
        {
            return;
        }
        let Some(attribute) = self.find_attributes(member, WellKnownType::ObsoleteAttribute).pop() else { return };
        // A warning with an identifier of its own, such as SYSLIB0011, has no CS code.
        let has_own_identifier = attribute.named(self.name("DiagnosticId")).is_some();
        let name = self.display(member);
        diagnostics.push(match attribute.argument(0).and_then(Constant::to_text) {
            Some(message) if attribute.argument(1) == Some(&Constant::Bool(true)) => {
                errors::obsolete_error(span, name, message)
            }
            _ if has_own_identifier => return,
            Some(message) => errors::obsolete_with_message(span, name, message),
            None => errors::obsolete(span, name),
        });
    }

    /// Compilers mark `ref struct`s and constructors of types with `required` members as obsolete, only to keep older
    /// compilers from using them.
    pub(crate) fn is_obsolete(&self, member: Member) -> bool {
        let is_marked = |class| self.has_attribute(member, class);
        if !self.header(member).origin.is_imported() {
            return is_marked(WellKnownType::ObsoleteAttribute);
        }
        *self.imported_obsolete.get_or_insert_with(member, || {
            is_marked(WellKnownType::ObsoleteAttribute)
                && ![WellKnownType::IsByRefLikeAttribute, WellKnownType::CompilerFeatureRequiredAttribute]
                    .into_iter()
                    .any(is_marked)
        })
    }

    fn may_use_obsolete(&self, scope: ScopeId) -> bool {
        self.scope_chain(scope).any(|(_, kind)| match kind {
            ScopeKind::TypeHeader(definition) | ScopeKind::TypeBody(definition) => {
                self.is_obsolete((*definition).into())
            }
            ScopeKind::Member { member, .. } => member.get().is_some_and(|&member| self.is_obsolete(member)),
            ScopeKind::AliasTarget => true,
            ScopeKind::Namespace(_) | ScopeKind::Imports(_) | ScopeKind::Nameof => false,
        })
    }

    /// The symbols of which one must be defined for calls of a method, or uses of an attribute class, to be compiled.
    /// Empty if it is not conditional.
    pub fn conditional_symbols(&self, member: impl Into<Member>) -> Vec<String> {
        let member = member.into();
        let carriers: Vec<Member> = match member {
            Member::Type(class) => self
                .base_types(self.instance_type(class))
                .filter_map(|base| self.definition(base))
                .map(Member::Type)
                .collect(),
            _ => vec![self.least_overridden(self.reference(member)).definition],
        };
        let attributes =
            carriers.into_iter().flat_map(|carrier| self.find_attributes(carrier, WellKnownType::ConditionalAttribute));
        attributes.filter_map(|attribute| attribute.argument(0)?.to_text()).collect()
    }
}

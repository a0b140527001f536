//! From the modifiers as written to what they mean. Whether they make sense together is checked later.

use clr_lite_diagnostics::{Diagnostic, Span};
pub(crate) use clr_lite_syntax::Modifiers as Written;

use crate::*;

/// The modifiers that take part in virtual dispatch and hiding.
pub(super) const INHERITANCE: Written =
    Written::NEW.union(Written::ABSTRACT).union(Written::VIRTUAL).union(Written::OVERRIDE).union(Written::SEALED);

const MEANINGS: [(Written, Modifiers); 17] = [
    (Written::FILE, Modifiers::FILE),
    (Written::STATIC, Modifiers::STATIC),
    (Written::ABSTRACT, Modifiers::ABSTRACT),
    (Written::VIRTUAL, Modifiers::VIRTUAL),
    (Written::OVERRIDE, Modifiers::OVERRIDE),
    (Written::SEALED, Modifiers::SEALED),
    (Written::NEW, Modifiers::NEW),
    (Written::EXTERN, Modifiers::EXTERN),
    (Written::READONLY, Modifiers::READONLY),
    (Written::VOLATILE, Modifiers::VOLATILE),
    (Written::UNSAFE, Modifiers::UNSAFE),
    (Written::ASYNC, Modifiers::ASYNC),
    (Written::PARTIAL, Modifiers::PARTIAL),
    (Written::REQUIRED, Modifiers::REQUIRED),
    (Written::REF, Modifiers::REF),
    (Written::CONST, Modifiers::CONST.union(Modifiers::STATIC)),
    (Written::FIXED, Modifiers::FIXED),
];

impl Symbols {
    /// Reports, and then ignores, the modifiers that are not `allowed`.
    pub(super) fn read_modifiers(
        &self,
        written: Written,
        allowed: Written,
        span: Span,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> (Option<Accessibility>, Modifiers) {
        diagnostics.extend((written - allowed).keywords().map(|keyword| errors::modifier_not_allowed(span, keyword)));
        let written = written & allowed;
        if written.contains(Written::UNSAFE) && !self.allows_unsafe {
            diagnostics.push(errors::unsafe_not_allowed(span));
        }
        let accessibility = match written & Written::ACCESS {
            access if access.is_empty() => None,
            Written::PUBLIC => Some(Accessibility::Public),
            Written::PROTECTED => Some(Accessibility::Protected),
            Written::INTERNAL => Some(Accessibility::Internal),
            Written::PRIVATE => Some(Accessibility::Private),
            access if access == Written::PROTECTED | Written::INTERNAL => Some(Accessibility::ProtectedInternal),
            access if access == Written::PRIVATE | Written::PROTECTED => Some(Accessibility::PrivateProtected),
            _ => {
                diagnostics.push(errors::several_accessibilities(span));
                Some(Accessibility::Public)
            }
        };
        let meanings = MEANINGS.into_iter().filter(|&(keyword, _)| written.contains(keyword));
        (accessibility, meanings.map(|(_, meaning)| meaning).collect())
    }

    /// The accessibility of a member of `owner` that does not state one.
    pub(super) fn default_accessibility(&self, owner: TypeDefId) -> Accessibility {
        match self[owner].kind {
            TypeDefKind::Interface | TypeDefKind::Enum => Accessibility::Public,
            _ => Accessibility::Private,
        }
    }
}

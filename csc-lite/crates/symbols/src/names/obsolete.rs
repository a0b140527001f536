//! The attributes that caution against using a symbol: `Obsolete` (ECMA-334 22.5.4) and `Experimental`.

use clr_lite_diagnostics::{Code, Diagnostic, Span};

use super::ScopeKind;
use crate::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Caution {
    Obsolete,
    Experimental,
}

impl Symbols {
    /// Reports a use of an obsolete or experimental type or member, unless the code that uses it is so too.
    pub fn check_obsolete(
        &self,
        member: impl Into<Member>,
        scope: ScopeId,
        span: Span,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        let member = member.into();
        if self.deferred_uses.defer_member(member, scope, span) {
            return;
        }
        diagnostics.extend(match self.caution(member).filter(|&caution| !self.is_excused(scope, caution)) {
            Some(Caution::Obsolete) => self.obsolete_use(member, span),
            Some(Caution::Experimental) => self.experimental_use(member, span),
            None => None,
        });
    }

    pub(crate) fn is_obsolete(&self, member: Member) -> bool {
        self.caution(member) == Some(Caution::Obsolete)
    }

    fn caution(&self, member: Member) -> Option<Caution> {
        if self.header(member).origin.is_imported() {
            return *self.imported_cautions.get_or_insert_with(member, || self.imported_caution(member));
        }
        self.attributes(member).first()?;
        [
            (WellKnownType::ObsoleteAttribute, Caution::Obsolete),
            (WellKnownType::ExperimentalAttribute, Caution::Experimental),
        ]
        .into_iter()
        .find_map(|(class, caution)| self.has_attribute(member, class).then_some(caution))
    }

    /// Compilers mark `ref struct`s and constructors of types with `required` members as obsolete, only to keep older
    /// compilers from using them.
    fn imported_caution(&self, member: Member) -> Option<Caution> {
        use WellKnownType::*;
        let is_marked = |class| self.has_attribute(member, class);
        if is_marked(ObsoleteAttribute)
            && !is_marked(IsByRefLikeAttribute)
            && !is_marked(CompilerFeatureRequiredAttribute)
        {
            return Some(Caution::Obsolete);
        }
        self.experimental_mark(member).map(|_| Caution::Experimental)
    }

    /// The attribute on a member, or else that on all of the reference that it is in.
    fn experimental_mark(&self, member: Member) -> Option<Attribute> {
        let own = self.find_attributes(member, WellKnownType::ExperimentalAttribute).pop();
        own.or_else(|| match self.header(member).origin {
            Origin::Imported { module, .. } => self.experimental_module(module).cloned(),
            _ => None,
        })
    }

    fn is_excused(&self, scope: ScopeId, caution: Caution) -> bool {
        let is_in_marked_member = self.scope_chain(scope).any(|(_, kind)| match kind {
            &ScopeKind::TypeHeader(ty) | &ScopeKind::TypeBody(ty) => self.caution(ty.into()) == Some(caution),
            ScopeKind::Member { member, .. } => member.get().and_then(|&member| self.caution(member)) == Some(caution),
            ScopeKind::AliasTarget => true,
            ScopeKind::Namespace(_) | ScopeKind::Imports(_) | ScopeKind::Nameof => false,
        });
        let is_experimental = |symbol| self.has_attribute(symbol, WellKnownType::ExperimentalAttribute);
        is_in_marked_member
            || caution == Caution::Experimental && [Symbol::Assembly, Symbol::Module].into_iter().any(is_experimental)
    }

    fn obsolete_use(&self, member: Member, span: Span) -> Option<Diagnostic> {
        let attribute = self.find_attributes(member, WellKnownType::ObsoleteAttribute).pop()?;
        let (name, is_error) = (self.display(member), attribute.argument(1) == Some(&Constant::Bool(true)));
        let diagnostic = match attribute.argument(0).and_then(Constant::to_text) {
            Some(message) if is_error => errors::obsolete_error(span, name, message),
            Some(message) => errors::obsolete_with_message(span, name, message),
            None => errors::obsolete(span, name),
        };
        Some(with_code(diagnostic, attribute.named(self.name("DiagnosticId"))))
    }

    fn experimental_use(&self, member: Member, span: Span) -> Option<Diagnostic> {
        let attribute = self.experimental_mark(member)?;
        let mut diagnostic = errors::experimental(span, self.display(member));
        diagnostic.notes.extend(attribute.named(self.name("Message")).and_then(Constant::to_text));
        Some(with_code(diagnostic, attribute.argument(0)))
    }
}

/// Gives a diagnostic the code that an attribute chooses, if it does.
fn with_code(diagnostic: Diagnostic, chosen: Option<&Constant>) -> Diagnostic {
    let chosen = chosen.and_then(Constant::to_text).and_then(|text| Code::parse(&text));
    Diagnostic { code: chosen.unwrap_or(diagnostic.code), ..diagnostic }
}

//! Anonymous objects (ECMA-334 12.8.17.7).

use rustc_hash::FxHashSet;

use crate::prelude::*;

impl Binder<'_> {
    pub(super) fn bind_anonymous_object(&mut self, members: &[syntax::AnonymousMember], span: Span) -> Expr {
        let (mut properties, mut names) = (Vec::new(), FxHashSet::default());
        for member in members {
            let value = self.bind_stored_value(member.value, errors::bad_anonymous_property_value);
            match member.name.map(|name| name.name).or_else(|| self.inferred_name(member.value)) {
                None => self.report(errors::anonymous_property_has_no_name(value.span)),
                Some(name) if !names.insert(name) => {
                    self.report(errors::duplicate_anonymous_property(value.span, self.text(name)))
                }
                Some(name) => properties.push((name, value)),
            }
        }
        self.anonymous_object(properties, span)
    }

    /// A value whose type becomes that of a field.
    pub(super) fn bind_stored_value(
        &mut self,
        expression: ExpressionId,
        error: fn(Span, String) -> Diagnostic,
    ) -> Expr {
        let operand = self.bind_operand(expression);
        match operand.ty() {
            Some(ty) if ty != TypeId::VOID && !self.symbols.is_pointer(ty) && !self.symbols.is_ref_like(ty) => {
                self.natural(operand)
            }
            _ => self.reject(error(operand.span(), operand.describe(self.symbols)), vec![operand]),
        }
    }

    /// The name that a member of an anonymous object or an element of a tuple takes from its expression.
    pub(super) fn inferred_name(&self, expression: ExpressionId) -> Option<Name> {
        match &self.tree()[expression].kind {
            ExpressionKind::Name(name) | ExpressionKind::MemberAccess { name, .. } => Some(name.identifier.name),
            ExpressionKind::ConditionalAccess { access: inner, .. } | ExpressionKind::NullForgiving(inner) => {
                self.inferred_name(*inner)
            }
            _ => None,
        }
    }

    pub(super) fn anonymous_object(&mut self, properties: Vec<(Name, Expr)>, span: Span) -> Expr {
        let shape: Vec<_> = properties.iter().map(|(name, value)| (*name, value.ty)).collect();
        let ty = self.symbols.anonymous_type(&shape);
        let values: Vec<_> = properties.into_iter().map(|(_, value)| value).collect();
        Expr::new(ExprKind::New { constructor: self.symbols.constructors(ty)[0], arguments: values.into() }, ty, span)
    }
}

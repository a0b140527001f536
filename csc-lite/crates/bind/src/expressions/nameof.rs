//! `nameof` (ECMA-334 12.8.23), whose operand is bound only to see that it names something.

use super::Meaning;
use crate::binder::Context;
use crate::prelude::*;

impl Binder<'_> {
    pub(super) fn bind_nameof(&mut self, argument: ExpressionId, span: Span) -> Expr {
        let syntax::Expression { ref kind, span: argument_span } = self.tree()[argument];
        let name = match kind {
            ExpressionKind::Name(name) | ExpressionKind::MemberAccess { name, .. } => name,
            ExpressionKind::AliasQualified { .. } => return self.fail(errors::aliased_name_in_nameof(argument_span)),
            _ => return self.fail(errors::expression_has_no_name(argument_span)),
        };
        if let Some(computation) = self.leading_computation(argument) {
            return self.fail(errors::computation_in_nameof(computation));
        }
        let context =
            Context { is_in_nameof: true, scope: self.symbols.nameof_scope(self.context.scope), ..self.context };
        let text = build::string(self.text(name.identifier.name), span);
        let Meaning::Operand(operand) = self.in_context(context, |binder| binder.bind_meaning(argument)) else {
            return text;
        };
        self.fail(match operand.method_group() {
            _ if operand.has_error(self.symbols) => return build::error(Vec::new(), span),
            Some(_) if !name.type_arguments.is_empty() => errors::generic_method_in_nameof(argument_span),
            Some(group) if !group.methods.is_empty() => return text,
            Some(group) if self.has_extension_for(&group.receiver, group.name.name) => {
                errors::extension_method_in_nameof(argument_span)
            }
            Some(group) => self.lookup_error(&group.failed_lookup, &group.receiver, group.name),
            None => return text,
        })
    }

    /// What a chain of member accesses starts with, if that is more than a name.
    fn leading_computation(&self, expression: ExpressionId) -> Option<Span> {
        use ExpressionKind::*;
        match self.tree()[expression] {
            syntax::Expression { kind: MemberAccess { target, .. }, .. } => self.leading_computation(target),
            syntax::Expression { kind: Name(_) | AliasQualified { .. } | PredefinedType(_) | This | Base, .. } => None,
            syntax::Expression { span, .. } => Some(span),
        }
    }
}

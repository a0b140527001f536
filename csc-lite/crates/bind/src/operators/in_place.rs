//! Instance operators for `+=`, `++` and the like, which change their operand rather than make a new value.

use syntax::OverloadedOperator;

use super::declared_operators;
use crate::overloads::{Argument, Candidate, Request};
use crate::prelude::*;

impl<'a> Binder<'a> {
    /// Only a variable can be changed in place.
    pub fn in_place_operator(
        &mut self,
        target: &Expr,
        operator: OverloadedOperator,
        arguments: &[Argument<'a>],
    ) -> Option<Candidate<'a>> {
        let symbols = self.symbols;
        if target.ty.special().is_some() || !self.is_variable(target) {
            return None;
        }
        let (regular, checked) = self.operator_names(operator, false);
        let declared = crate::conversions::operator_owners(symbols, target.ty)
            .flat_map(|owner| declared_operators(symbols, owner, regular, checked));
        let is_usable = |method: &MethodRef| {
            let modifiers = symbols[method.definition].modifiers;
            !modifiers.is_static() && !modifiers.is_override()
        };
        let methods: Vec<_> = declared.filter(is_usable).collect();
        self.resolve_methods(&methods, Request { arguments, ..Request::default() }).ok()
    }

    /// Calls the operator on the target, which is also the result.
    pub fn apply_in_place(
        &mut self,
        target: Expr,
        operator: Candidate<'a>,
        arguments: Vec<Argument<'a>>,
        span: Span,
    ) -> Expr {
        let (method, arguments) = (operator.method(), self.pass_arguments(&operator, arguments, None, span).values);
        self.check_obsolete(method.definition, span);
        if self.context.dropped == Some(span) {
            return build::call(self.symbols, Some(target), method, arguments, span);
        }
        let (local, held) = self.temporary(target.ty, span);
        let store = if self.symbols.is_reference_type(target.ty) {
            held.clone().assign(target)
        } else {
            self.tables[local].ref_kind = RefKind::Ref;
            held.clone().assign(target.by_ref(RefKind::Ref))
        };
        build::sequence(
            vec![local],
            vec![store, build::call(self.symbols, Some(held.clone()), method, arguments, span)],
            held,
        )
    }
}

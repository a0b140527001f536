//! Instance operators for `+=`, `++` and the like, which change their operand rather than make a new value.

use clr_lite_symbols::ExtensionMember;
use syntax::OverloadedOperator;

use super::bound_operator;
use crate::conversions::operator_owners;
use crate::expressions::{MethodGroup, Receiver, Resolved};
use crate::overloads::{Argument, Failure, Request};
use crate::prelude::*;

impl<'a> Binder<'a> {
    /// Only a variable can be changed in place. The type's own operators come before all others, and those of extension
    /// blocks after all that are not extensions.
    pub fn in_place_operator(
        &mut self,
        target: &Expr,
        operator: OverloadedOperator,
        arguments: &mut Vec<Argument<'a>>,
    ) -> Option<Resolved<'a>> {
        let symbols = self.symbols;
        if self.has_numeric_operands(target, arguments) || !self.is_variable(target) {
            return None;
        }
        let names = self.instance_operator_names(operator);
        let declared = operator_owners(symbols, target.ty).flat_map(|owner| names.declared_in(symbols, owner));
        let is_usable = |method: &MethodRef| {
            let modifiers = symbols[method.definition].modifiers;
            !modifiers.is_static()
                && !modifiers.is_override()
                && symbols[method.definition].kind == MethodKind::Operator
        };
        let methods: Vec<_> = declared.filter(is_usable).collect();
        match self.resolve_methods(&methods, Request { arguments, ..Request::default() }) {
            Err(Failure::Inapplicable(_)) => {}
            outcome => return Some(Resolved::own(outcome)),
        }
        if symbols.extension_members(self.context.scope, names.regular).is_empty() {
            return None;
        }
        let stand_in = build::stand_in(target.ty, target.span);
        let mut operands: Vec<Operand> =
            [stand_in.into()].into_iter().chain(arguments.drain(..).map(|it| it.operand)).collect();
        let sets = self.unhidden_extensions(operator, &operands);
        arguments.extend(operands.drain(..).map(Argument::from));
        let outcome = self.resolve_in_place_extension(sets, names, arguments);
        if outcome.is_none() {
            arguments.remove(0);
        }
        outcome.map(Resolved::extension)
    }

    /// The sets of extension members in which an instance operator would be chosen over every static one: those that
    /// are at least as near as the first with a static operator that applies.
    fn unhidden_extensions(
        &mut self,
        operator: OverloadedOperator,
        operands: &[Operand<'a>],
    ) -> Vec<Vec<ExtensionMember>> {
        if self.has_own_operator(operator, operands) {
            return Vec::new();
        }
        let rival = match operator {
            OverloadedOperator::Compound(written) => OverloadedOperator::Binary(written),
            increment => increment,
        };
        let names = [self.instance_operator_names(operator).regular, self.static_operator_names(rival).regular];
        let mut sets = self.symbols.extension_members_among(self.context.scope, &names);
        let nearest_rival =
            sets.iter().position(|members| self.resolve_operator_among(members, rival, operands).has_candidates());
        sets.truncate(nearest_rival.map_or(sets.len(), |position| position + 1));
        sets
    }

    /// Whether `+=`, `++` or the like applies to some operands without any extension.
    fn has_own_operator(&mut self, operator: OverloadedOperator, operands: &[Operand<'a>]) -> bool {
        let OverloadedOperator::Compound(written) = operator else {
            return self.resolve_increment(operator, operands).has_candidates();
        };
        self.is_pointer_arithmetic(bound_operator(written), operands)
            || self.resolve_user_defined(OverloadedOperator::Binary(written), operands).has_candidates()
            || self.resolve_predefined(bound_operator(written), operands).has_candidates()
    }

    fn has_numeric_operands(&self, target: &Expr, arguments: &[Argument<'a>]) -> bool {
        let is_number = |ty: TypeId| ty.special().is_some_and(SpecialType::is_numeric);
        is_number(target.ty) && arguments.iter().all(|argument| argument.operand.ty().is_some_and(is_number))
    }

    /// Calls the operator on the target, which is also the result.
    pub fn apply_in_place(
        &mut self,
        target: Expr,
        operator: Resolved<'a>,
        arguments: Vec<Argument<'a>>,
        span: Span,
    ) -> Expr {
        let call = |binder: &mut Self, receiver| {
            let name = Identifier { name: Name::EMPTY, span };
            let group = MethodGroup::new(name, Vec::new(), Types::new(), Receiver::Value(receiver));
            binder.call_resolved(group, operator, arguments, span)
        };
        if self.context.dropped == Some(span) {
            return call(self, target);
        }
        let (local, held) = self.temporary(target.ty, span);
        let store = if self.symbols.is_reference_type(target.ty) {
            held.clone().assign(target)
        } else {
            self.tables[local].ref_kind = RefKind::Ref;
            held.clone().assign(target.by_ref(RefKind::Ref))
        };
        build::sequence(vec![local], vec![store, call(self, held.clone())], held)
    }
}

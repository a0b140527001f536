//! Conditional and switch expressions, whose branches take their common type or else the type that is wanted of them.

use crate::conversions::converts_implicitly;
use crate::prelude::*;

pub(crate) struct Branches<'a> {
    selector: Selector,
    pub values: Vec<Operand<'a>>,
}

enum Selector {
    Condition(Expr),
    Switch(Expr, Vec<ArmHead>),
}

/// What precedes an arm's `=>`.
struct ArmHead {
    locals: Vec<LocalId>,
    pattern: Pattern,
    guard: Option<Expr>,
}

impl Branches<'_> {
    pub fn no_common_type(&self, symbols: &Symbols, span: Span) -> Diagnostic {
        match self.selector {
            Selector::Condition(_) => {
                errors::no_conditional_type(span, self.values[0].describe(symbols), self.values[1].describe(symbols))
            }
            Selector::Switch(..) => errors::no_switch_type(span),
        }
    }
}

impl<'a> Binder<'a> {
    pub(super) fn bind_conditional(
        &mut self,
        condition: ExpressionId,
        then: ExpressionId,
        otherwise: ExpressionId,
        span: Span,
    ) -> Operand<'a> {
        let condition = self.bind_condition(condition);
        let values = [self.bind_operand_or_ref(then), self.bind_operand_or_ref(otherwise)];
        match [then, otherwise].map(|branch| matches!(self.tree()[branch].kind, ExpressionKind::Ref(_))) {
            [true, true] => return self.ref_conditional(condition, values, span).into(),
            [false, false] => {}
            _ => return self.reject(errors::ref_conditional_needs_two_refs(span), values.into()).into(),
        }
        let ty = self.conditional_type(&values[0], &values[1]);
        // Unlike a switch expression, it takes its target's type only if it has none of its own.
        let branches = Branches { selector: Selector::Condition(condition), values: values.into() };
        self.settle(self.pending(Form::Branches(branches), ty, span))
    }

    /// The type of one branch that the other converts to (ECMA-334 12.18).
    fn conditional_type(&mut self, first: &Operand<'a>, second: &Operand<'a>) -> Option<TypeId> {
        if first.has_error(self.symbols) || second.has_error(self.symbols) {
            return Some(TypeId::ERROR);
        }
        let one = first.ty().filter(|&ty| self.implicit_conversion(second, ty).is_some());
        let other = second.ty().filter(|&ty| self.implicit_conversion(first, ty).is_some());
        match (one, other) {
            (Some(one), Some(other)) if one != other => {
                match (converts_implicitly(self.symbols, one, other), converts_implicitly(self.symbols, other, one)) {
                    (true, false) => Some(other),
                    (false, true) => Some(one),
                    _ => None,
                }
            }
            _ => one.or(other),
        }
    }

    fn ref_conditional(&mut self, condition: Expr, references: [Operand<'a>; 2], span: Span) -> Expr {
        if references[0].ty() != references[1].ty() {
            return self.reject(errors::ref_conditional_type_mismatch(references[1].span()), references.into());
        }
        let [when_true, when_false] = references.map(|reference| self.natural(reference));
        condition.choose(when_true, when_false).at(span)
    }

    pub(super) fn bind_switch_expression(
        &mut self,
        value: ExpressionId,
        arms: &[syntax::SwitchArm],
        span: Span,
    ) -> Operand<'a> {
        let operand = self.bind_pattern_input(value);
        let (mut heads, mut values) = (Vec::new(), Vec::new());
        for arm in arms {
            let ((pattern, guard), locals) = self.in_scope(|binder| {
                let pattern = binder.bind_pattern(arm.pattern, operand.ty);
                let guard = arm.guard.map(|guard| binder.bind_converted(guard, TypeId::BOOL));
                values.push(binder.bind_operand_or_throw(arm.value));
                (pattern, guard)
            });
            heads.push(ArmHead { locals, pattern, guard });
        }
        // The natural types of functions do not count here, as they do for an array's elements.
        let ty = self
            .best_common_type(values.iter().filter(|value| !value.is_function()))
            .filter(|&ty| values.iter().all(|value| self.implicit_conversion(value, ty).is_some()));
        self.pending(Form::Branches(Branches { selector: Selector::Switch(operand, heads), values }), ty, span)
    }

    pub fn realize_branches(&mut self, branches: Branches<'a>, ty: TypeId, span: Span) -> Expr {
        let mut values: Vec<_> = branches.values.into_iter().map(|value| self.convert(value, ty)).collect();
        let kind = match branches.selector {
            Selector::Condition(condition) => match condition.constant() {
                Some(&Constant::Bool(holds)) if values.iter().all(|value| value.constant().is_some()) => {
                    values.remove(usize::from(!holds)).kind
                }
                _ => condition.choose(values.remove(0), values.remove(0)).kind,
            },
            Selector::Switch(operand, heads) => {
                let arm = |(ArmHead { locals, pattern, guard }, value)| SwitchArm { locals, pattern, guard, value };
                ExprKind::Switch { operand: Box::new(operand), arms: heads.into_iter().zip(values).map(arm).collect() }
            }
        };
        Expr::new(kind, ty, span)
    }
}

//! `is`, switch statements and switch expressions: choosing the first case that matches.
//!
//! [`cases`] states each pattern as a [`formula`] of [`questions`] about [`values`]. [`graph`] finds an order of
//! questions in which none is asked whose answer is already known, [`reads`] places the reading of values in it, and
//! [`code`] writes it as jumps.

mod cases;
mod code;
mod formula;
mod graph;
mod plain;
mod questions;
mod reads;
mod strings;
mod values;

use clr_lite_bound::{self as bound, Pattern, PatternKind, SwitchArm};
use clr_lite_symbols::TypeId;

use super::Translator;
use crate::Lowered;
use crate::tree::*;
use cases::{Cases, Choice};

impl Translator<'_> {
    pub(super) fn is_pattern(&mut self, operand: &bound::Expr, mut pattern: &Pattern) -> Lowered<Expr> {
        // The variables under an outermost `not` are assigned when what it negates matches.
        let mut is_negated = false;
        while let PatternKind::Not(inner) = &pattern.kind {
            (pattern, is_negated) = (inner, !is_negated);
        }
        let (mut setup, when_true, when_false) = (Vec::new(), self.unit.add_label(), self.unit.add_label());
        let choices = [Choice { pattern, guard: None, target: when_true }];
        let input = self.hold_input(operand, &choices, &mut setup)?;
        let mut statements = self.decide(&input, choices, when_false)?;
        let matches = match &mut statements[..] {
            [Stmt::Branch { condition, when, target }, Stmt::Goto(_)] => {
                if *when == (*target == when_true) {
                    condition.take()
                } else {
                    condition.take().negated()
                }
            }
            _ => Expr::new(ExprKind::Decision { statements, when_true, when_false }, TypeId::BOOL),
        };
        Ok(if is_negated { matches.negated() } else { matches }.after(setup))
    }

    pub(super) fn switch_statement(&mut self, switch: &bound::Switch, out: &mut Vec<Stmt>) -> Lowered<()> {
        let (mut choices, mut default) = (Vec::new(), switch.break_label);
        for section in &switch.sections {
            for case in &section.cases {
                match &case.pattern {
                    Some(pattern) => {
                        choices.push(Choice { pattern, guard: case.guard.as_ref(), target: section.label })
                    }
                    None => default = section.label,
                }
            }
        }
        let mut decision = Vec::new();
        let input = self.hold_input(&switch.operand, &choices, &mut decision)?;
        decision.extend(self.decide(&input, choices, default)?);
        // As one statement, it keeps its temporaries to its end.
        let mut statements = vec![Stmt::Expression(Expr::default_of(TypeId::VOID).after(decision))];
        for section in &switch.sections {
            statements.push(Stmt::Label(section.label));
            self.statements(&section.statements, &mut statements)?;
        }
        out.extend([Stmt::Block(Block { locals: switch.locals.clone(), statements }), Stmt::Label(switch.break_label)]);
        Ok(())
    }

    pub(super) fn switch_expression(&mut self, operand: &bound::Expr, arms: &[SwitchArm], ty: TypeId) -> Lowered<Expr> {
        let (mut statements, around) = (Vec::new(), self.frame.source);
        let (result, unmatched, done) = (self.unit.temporary(ty), self.unit.add_label(), self.unit.add_label());
        let choices: Vec<_> = arms
            .iter()
            .map(|arm| Choice { pattern: &arm.pattern, guard: arm.guard.as_ref(), target: self.unit.add_label() })
            .collect();
        let input = self.hold_input(operand, &choices, &mut statements)?;
        statements.extend(self.decide(&input, choices.iter().copied(), unmatched)?);
        if !arms.iter().any(|arm| arm.guard.is_none() && matches!(arm.pattern.kind, PatternKind::Discard)) {
            statements.extend([Stmt::Label(unmatched), Stmt::Throw(Some(self.unmatched(input)?))]);
        }
        for (arm, choice) in arms.iter().zip(choices) {
            statements.push(Stmt::Label(choice.target));
            self.mark(arm.value.span, &mut statements);
            let value = self.expression(&arm.value)?.enclosed();
            statements.extend([result.clone().store(value), Stmt::Goto(done)]);
        }
        statements.push(Stmt::Label(done));
        self.mark(around, &mut statements);
        let locals = arms.iter().flat_map(|arm| &arm.locals).copied().collect();
        Ok(result.copied().after(vec![Stmt::Block(Block { locals, statements })]))
    }

    /// A struct in a local is matched where it is, and so keeps what its getters do to it, unless a guard could assign it.
    fn hold_input(&mut self, operand: &bound::Expr, choices: &[Choice], setup: &mut Vec<Stmt>) -> Lowered<Expr> {
        let (symbols, ty, input) = (self.symbols, operand.ty, self.expression(operand)?);
        let may_be_struct = ty.special().is_none() && !symbols.is_reference_type(ty) && !symbols.is_enum(ty);
        let is_local = matches!((&operand.kind, &input.kind), (bound::ExprKind::Local(_), ExprKind::Local(_)));
        let is_guarded = choices.iter().filter_map(|choice| choice.guard).any(|guard| guard.constant().is_none());
        Ok(if may_be_struct && is_local && !is_guarded { input } else { self.hold(input, setup) })
    }

    fn unmatched(&self, input: Expr) -> Lowered<Expr> {
        let exception = self.library.ty("System.Runtime.CompilerServices", "SwitchExpressionException", &[])?;
        if self.has_type(&input, |symbols, ty| symbols.is_pointer(ty) || symbols.is_ref_like(ty)) {
            return self.library.construct(exception, &[], Vec::new());
        }
        self.library.construct(exception, &[TypeId::OBJECT], vec![self.boxed(input)])
    }

    /// Jumps to the first choice that a held input matches, or else to `otherwise`. All its jumps go forwards.
    fn decide<'p>(
        &mut self,
        input: &Expr,
        choices: impl IntoIterator<Item = Choice<'p>>,
        otherwise: LabelId,
    ) -> Lowered<Vec<Stmt>> {
        let cases = Cases::new(self.symbols, input.ty.declared(), choices);
        code::write(self, &cases, &graph::build(&cases), input, otherwise)
    }
}

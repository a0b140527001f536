//! The `switch` statement, and `goto case` (ECMA-334 13.8.3).

use std::sync::Arc;

use clr_lite_symbols::Decimal;
use rustc_hash::FxHashMap;

use super::Enclosing;
use crate::binder::Context;
use crate::conversions::standard::can_be_made_nullable;
use crate::conversions::{converts_implicitly, operator_owners};
use crate::fold;
use crate::prelude::*;
use crate::scopes::LabelTarget;

/// Where the constant cases of a switch are.
pub(crate) struct SwitchTargets {
    governing_type: TypeId,
    cases: FxHashMap<Case, LabelTarget>,
}

/// A label that `goto` can name, and that a switch may have only once.
#[derive(PartialEq, Eq, Hash)]
enum Case {
    Default,
    Null,
    Integer(TypeId, i128),
    Bool(bool),
    /// The bits of its value as a `double`.
    Real(TypeId, u64),
    Decimal(Decimal),
    String(Arc<[u16]>),
}

impl Case {
    fn of(pattern: &Pattern) -> Option<Case> {
        match &pattern.kind {
            _ if pattern.input.is_error() => None,
            PatternKind::Null => Some(Case::Null),
            PatternKind::Narrow { then, .. } => Case::of(then),
            PatternKind::Compare(BinaryOperator::Equal, value) => Case::of_constant(value, pattern.input),
            _ => None,
        }
    }

    /// Constants that compare equal give one case, however they are written.
    fn of_constant(value: &Constant, ty: TypeId) -> Option<Case> {
        // Adding zero makes a negative zero positive.
        let real = |value: f64| Case::Real(ty, if value.is_nan() { f64::NAN } else { value + 0.0 }.to_bits());
        Some(match *value {
            Constant::Null => Case::Null,
            Constant::Bool(value) => Case::Bool(value),
            Constant::Float(value) => real(value.into()),
            Constant::Double(value) => real(value),
            Constant::Decimal(value) => Case::Decimal(fold::decimal::normalized(value)),
            Constant::String(ref units) => Case::String(units.clone()),
            _ => Case::Integer(ty, value.to_integer()?),
        })
    }
}

impl Binder<'_> {
    pub(super) fn bind_switch(
        &mut self,
        value: ExpressionId,
        sections: &[syntax::SwitchSection],
        span: Span,
    ) -> StmtKind {
        let operand = self.bind_switch_operand(value);
        if sections.is_empty() {
            self.report(errors::empty_switch(span));
        }
        let exit = self.new_jump_target(span);
        let enclosing = Enclosing { break_target: Some(exit), is_in_switch: true, ..self.context.enclosing };
        self.switches.push(SwitchTargets { governing_type: operand.ty, cases: FxHashMap::default() });
        let mut locals = Vec::new();
        let (sections, shared) = self.in_context(Context { enclosing, ..self.context }, |binder| {
            binder.in_scope(|binder| binder.bind_sections(sections, operand.ty, &mut locals))
        });
        self.switches.pop();
        locals.extend(shared);
        StmtKind::Switch(Box::new(Switch { operand, locals, sections, break_label: exit.label }))
    }

    /// A value of a type with exactly one implicit conversion to an integral type or `string` is switched on as that.
    fn bind_switch_operand(&mut self, value: ExpressionId) -> Expr {
        let (symbols, operand) = (self.symbols, self.bind_pattern_input(value));
        let can_govern = |&ty: &TypeId| {
            ty == TypeId::STRING || symbols.strip_nullable(ty).special().is_some_and(SpecialType::is_integral)
        };
        let owners = operator_owners(symbols, symbols.strip_nullable(operand.ty));
        let operators = owners.flat_map(|owner| symbols.methods_named(owner, Name::OP_IMPLICIT));
        let targets: Types = operators.map(|operator| symbols.return_type(operator)).filter(can_govern).collect();
        match targets[..] {
            [governing] if converts_implicitly(symbols, operand.ty, governing) => self.convert(operand, governing),
            [governing] if symbols.is_nullable(operand.ty) && can_be_made_nullable(symbols, governing) => {
                self.convert(operand, symbols.nullable(governing))
            }
            _ => operand,
        }
    }

    /// All the labels are bound before any statement, since `goto case` may jump forwards.
    fn bind_sections(
        &mut self,
        sections: &[syntax::SwitchSection],
        input: TypeId,
        locals: &mut Vec<LocalId>,
    ) -> Vec<SwitchSection> {
        sections.iter().for_each(|section| self.announce_names(&section.statements));
        for &statement in sections.iter().flat_map(|section| &section.statements) {
            if let syntax::Statement { kind: syntax::StatementKind::UsingDeclaration { .. }, span } =
                self.tree()[statement]
            {
                self.report(errors::using_declaration_in_section(span));
            }
        }
        sections.iter().for_each(|section| self.bind_constants_early(&section.statements));
        let bind_labels = |section: &syntax::SwitchSection| {
            let target = self.new_jump_target(section.labels.first().map(|label| label.span).unwrap_or_default());
            let context = self.open_scope();
            let cases = self.in_context(context, |binder| {
                section.labels.iter().map(|label| binder.bind_case(label, input, target)).collect()
            });
            (context, SwitchSection { cases, label: target.label, statements: Vec::new() })
        };
        let labelled: Vec<_> = sections.iter().map(bind_labels).collect();
        let bind_statements = |(section, (context, bound)): (&syntax::SwitchSection, _)| {
            let statements = self.in_context(context, |binder| binder.bind_statement_list(&section.statements));
            locals.extend(self.close_scope(context));
            SwitchSection { statements, ..bound }
        };
        sections.iter().zip(labelled).map(bind_statements).collect()
    }

    fn bind_case(&mut self, label: &syntax::SwitchLabel, input: TypeId, target: LabelTarget) -> SwitchCase {
        let mut pattern = label.pattern.map(|pattern| self.bind_pattern(pattern, input));
        let guard = label.guard.map(|guard| self.bind_converted(guard, TypeId::BOOL));
        let case = pattern.as_ref().map_or(Some(Case::Default), Case::of).filter(|_| guard.is_none());
        if let (Some(case), Some(switch)) = (case, self.switches.last_mut())
            && switch.cases.insert(case, target).is_some()
        {
            self.report(errors::duplicate_case(label.span, self.options.sources.text(label.span)));
            pattern = Some(self.error_pattern(label.span));
        }
        SwitchCase { pattern, guard, span: label.span }
    }

    /// Unlike a label's, this constant may need an explicit conversion.
    fn bind_goto_value(&mut self, value: ExpressionId, input: TypeId) -> Option<Case> {
        let (pattern, diagnostics) = self.quietly(|binder| binder.bind_constant_pattern(value, input));
        if pattern.input.is_error() {
            let cast = |binder: &mut Self| {
                let operand = binder.bind_operand(value);
                binder.cast(operand, input)
            };
            if let (Expr { kind: ExprKind::Constant(constant), span, .. }, _) = self.quietly(cast) {
                self.report(errors::goto_case_needs_cast(span, self.symbols.display(input)));
                return Case::of_constant(&constant, input);
            }
        }
        self.diagnostics.extend(diagnostics);
        Case::of(&pattern)
    }

    pub(super) fn bind_goto_case(&mut self, value: Option<ExpressionId>, span: Span) -> StmtKind {
        let Some(input) =
            self.switches.last().filter(|_| self.context.enclosing.is_in_switch).map(|switch| switch.governing_type)
        else {
            return self.jump(Err(errors::goto_case_outside_switch(span)), span);
        };
        let case = match value {
            Some(value) => self.bind_goto_value(value, input),
            None => Some(Case::Default),
        };
        let Some(case) = case else { return StmtKind::Throw(Some(build::error(Vec::new(), span))) };
        let target = self.switches.last().and_then(|switch| switch.cases.get(&case)).copied();
        self.jump(target.ok_or_else(|| errors::no_such_label(span, self.options.sources.text(span))), span)
    }
}

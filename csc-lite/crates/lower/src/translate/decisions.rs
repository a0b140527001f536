//! Switch statements and expressions: choosing the first case that matches.
//!
//! Cases are tried in order, except that a run of constants is decided at once: integers by a table or a search, and
//! strings by their length and then by whichever characters tell them apart.

use std::collections::BTreeMap;
use std::sync::Arc;

use clr_lite_bound::{self as bound, Pattern, PatternKind, SwitchArm, TypeTest};
use clr_lite_symbols::{Constant, TypeId};
use rustc_hash::FxHashSet;

use super::Translator;
use crate::Lowered;
use crate::tree::*;

/// Up to this many strings are simply compared one after another.
const MOST_STRINGS_COMPARED: usize = 3;

/// Consecutive unguarded cases that only compare with constants. Where two have the same, the first wins.
#[derive(Default)]
struct Constants {
    integers: BTreeMap<i128, LabelId>,
    strings: BTreeMap<Arc<[u16]>, LabelId>,
}

type StringCase = (Arc<[u16]>, LabelId);

impl Constants {
    /// Takes a case in, if its pattern is of the kind.
    fn admit(&mut self, pattern: &Pattern, target: LabelId) -> bool {
        let mut constants = Vec::new();
        if !only_constants(pattern, &mut constants) {
            return false;
        }
        for constant in constants {
            if let Constant::String(text) = constant {
                self.strings.entry(text.clone()).or_insert(target);
            } else if let Some(value) = constant.to_integer() {
                self.integers.entry(value).or_insert(target);
            }
        }
        true
    }
}

fn only_constants<'p>(pattern: &'p Pattern, constants: &mut Vec<&'p Constant>) -> bool {
    match &pattern.kind {
        PatternKind::Compare(BinaryOperator::Equal, constant) => {
            constants.push(constant);
            matches!(constant, Constant::String(_)) || constant.to_integer().is_some()
        }
        PatternKind::Or(any) => any.iter().all(|alternative| only_constants(alternative, constants)),
        PatternKind::Narrow { test: TypeTest::HasValue, then } => only_constants(then, constants),
        _ => false,
    }
}

impl Translator<'_> {
    pub(super) fn switch_statement(&mut self, switch: &bound::Switch, out: &mut Vec<Stmt>) -> Lowered<()> {
        let input = self.unit.add_local(switch.operand.ty, Storage::Variable);
        let mut scope =
            Block { locals: switch.locals.iter().copied().chain([input]).collect(), statements: Vec::new() };
        let cases = switch.sections.iter().flat_map(|section| &section.cases);
        self.share_projections(cases.filter_map(|case| case.pattern.as_ref()), &mut scope);
        let Block { locals, mut statements } = scope;
        let input = self.unit.local(input);
        statements.insert(0, input.clone().store(self.expression(&switch.operand)?));
        let mut run = Constants::default();
        let mut default = switch.break_label;
        for section in &switch.sections {
            for case in &section.cases {
                match &case.pattern {
                    None => default = section.label,
                    Some(pattern) if case.guard.is_none() && run.admit(pattern, section.label) => {}
                    Some(pattern) => {
                        self.decide(&input, std::mem::take(&mut run), &mut statements)?;
                        statements
                            .push(Stmt::goto_if(self.applies(&input, pattern, case.guard.as_ref())?, section.label));
                    }
                }
            }
        }
        self.decide(&input, run, &mut statements)?;
        statements.push(Stmt::Goto(default));
        for section in &switch.sections {
            statements.push(Stmt::Label(section.label));
            self.statements(&section.statements, &mut statements)?;
        }
        out.extend([Stmt::Block(Block { locals, statements }), Stmt::Label(switch.break_label)]);
        Ok(())
    }

    pub(super) fn switch_expression(&mut self, operand: &bound::Expr, arms: &[SwitchArm], ty: TypeId) -> Lowered<Expr> {
        let mut scope =
            Block { locals: arms.iter().flat_map(|arm| &arm.locals).copied().collect(), statements: Vec::new() };
        let operand = self.expression(operand)?;
        let input = self.hold(operand, &mut scope.statements);
        self.share_projections(arms.iter().map(|arm| &arm.pattern), &mut scope);
        let Block { locals, mut statements } = scope;
        let (result, done) = (self.unit.temporary(ty), self.unit.add_label());
        let mut run = Constants::default();
        let mut outcomes = Vec::new();
        for arm in arms {
            let label = self.unit.add_label();
            if arm.guard.is_some() || !run.admit(&arm.pattern, label) {
                self.decide(&input, std::mem::take(&mut run), &mut statements)?;
                statements.push(Stmt::goto_if(self.applies(&input, &arm.pattern, arm.guard.as_ref())?, label));
            }
            outcomes.extend([Stmt::Label(label), result.clone().store(self.expression(&arm.value)?), Stmt::Goto(done)]);
        }
        self.decide(&input, run, &mut statements)?;
        if !arms.iter().any(|arm| arm.guard.is_none() && matches!(arm.pattern.kind, PatternKind::Discard)) {
            statements.push(Stmt::Throw(Some(self.unmatched(input)?)));
        }
        statements.extend(outcomes);
        statements.push(Stmt::Label(done));
        Ok(result.copied().after(vec![Stmt::Block(Block { locals, statements })]))
    }

    fn unmatched(&self, input: Expr) -> Lowered<Expr> {
        let exception = self.library.ty("System.Runtime.CompilerServices", "SwitchExpressionException", &[])?;
        if self.has_type(&input, |symbols, ty| symbols.is_pointer(ty) || symbols.is_ref_like(ty)) {
            return self.library.construct(exception, &[], Vec::new());
        }
        self.library.construct(exception, &[TypeId::OBJECT], vec![self.boxed(input)])
    }

    fn applies(&mut self, input: &Expr, pattern: &Pattern, guard: Option<&bound::Expr>) -> Lowered<Expr> {
        let matches = self.matches(input, pattern)?;
        guard.into_iter().try_fold(matches, |matches, guard| Ok(matches.and(self.expression(guard)?)))
    }

    /// Jumps to the case of the run that the input equals, and goes on if there is none.
    fn decide(&mut self, input: &Expr, run: Constants, out: &mut Vec<Stmt>) -> Lowered<()> {
        if run.integers.is_empty() && run.strings.is_empty() {
            return Ok(());
        }
        let otherwise = self.unit.add_label();
        out.push(Stmt::goto_unless(self.is_present(input.clone())?, otherwise));
        let value = self.present_value(input.clone())?;
        if run.strings.is_empty() {
            self.switch_on(value, run.integers.into_iter().collect(), otherwise, out);
        } else {
            self.decide_strings(&value, run.strings.into_iter().collect(), false, otherwise, out)?;
        }
        out.push(Stmt::Label(otherwise));
        Ok(())
    }

    fn switch_on(&mut self, value: Expr, cases: Vec<(i128, LabelId)>, otherwise: LabelId, out: &mut Vec<Stmt>) {
        let value = if matches!(value.kind, ExprKind::Local(_)) {
            value
        } else {
            let key = self.unit.add_local(value.ty, Storage::Variable);
            out.push(self.unit.local(key).store(value));
            self.unit.local(key)
        };
        out.push(Stmt::Switch { value, cases, otherwise });
    }

    fn decide_strings(
        &mut self,
        input: &Expr,
        cases: Vec<StringCase>,
        knows_length: bool,
        otherwise: LabelId,
        out: &mut Vec<Stmt>,
    ) -> Lowered<()> {
        if cases.len() <= if knows_length { 1 } else { MOST_STRINGS_COMPARED } {
            for (text, target) in cases {
                let equal =
                    self.compare(input.clone(), BinaryOperator::Equal, &Constant::String(text), TypeId::STRING)?;
                out.push(Stmt::goto_if(equal, target));
            }
            out.push(Stmt::Goto(otherwise));
            return Ok(());
        }

        let position = knows_length.then(|| most_telling_position(&cases));
        let key = match position {
            Some(position) => self.invoke_named(input.clone(), "get_Chars", vec![Expr::int(position as i32)])?,
            None => self.invoke_named(input.clone(), "get_Length", Vec::new())?,
        };
        let mut groups = BTreeMap::<i128, (LabelId, Vec<StringCase>)>::new();
        for case in cases {
            let key = position.map_or(case.0.len() as i128, |position| case.0[position].into());
            groups.entry(key).or_insert_with(|| (self.unit.add_label(), Vec::new())).1.push(case);
        }
        self.switch_on(key, groups.iter().map(|(&key, &(label, _))| (key, label)).collect(), otherwise, out);
        for (label, cases) in groups.into_values() {
            out.push(Stmt::Label(label));
            self.decide_strings(input, cases, true, otherwise, out)?;
        }
        Ok(())
    }
}

/// Where two or more distinct strings of one length have the most different characters.
fn most_telling_position(cases: &[StringCase]) -> usize {
    let variety = |position: &usize| cases.iter().map(|(text, _)| text[*position]).collect::<FxHashSet<_>>().len();
    (0..cases[0].0.len()).max_by_key(variety).expect("distinct strings of one length are not empty")
}

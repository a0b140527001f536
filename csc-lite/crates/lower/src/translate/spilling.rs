//! A suspension, a `localloc`, a loop and a `try` block all need an empty evaluation stack (ECMA-335 III.1.7.5).
//!
//! Each is lifted out of its expression into statements that come first, together with the operands that are evaluated
//! before it, whose values wait in temporaries.

use clr_lite_bound as bound;
use clr_lite_diagnostics::Span;
use clr_lite_symbols::TypeId;
use rustc_hash::FxHashMap;

use super::Translator;
use crate::coroutines::StateMachine;
use crate::tree::*;
use crate::{Lowered, errors};

impl Translator<'_> {
    pub(super) fn embedded_statement(&mut self, statement: &bound::Stmt) -> Lowered<Expr> {
        let start = self.unit.add_label();
        self.frame.embedded.insert(start);
        self.frame.needs_spilling = true;
        let (mut statements, around) = (vec![Stmt::Label(start)], self.frame.source);
        self.statement(statement, &mut statements)?;
        self.mark(around, &mut statements);
        Ok(Expr::default_of(TypeId::VOID).after(statements))
    }

    pub(super) fn spill(&mut self, body: &mut Block) -> Lowered<()> {
        let mut spiller = Spiller { translator: self, found: 0, lasting: Vec::new() };
        spiller.block(body);
        let lasting = spiller.lasting;
        let Some(coroutine) = &mut self.frame.coroutine else { return Ok(()) };
        for (temporary, at) in lasting {
            match self.unit[temporary].ty {
                ty if ty.can_be_stored(self.symbols) => {
                    coroutine.machine.hoist(self.symbols, &mut self.unit, temporary)
                }
                Type::Symbol(ty) => {
                    return Err(errors::ref_struct_across_await(at, self.symbols.display(ty)).into());
                }
                _ => return Err(errors::reference_across_await(at).into()),
            }
        }
        Ok(())
    }
}

/// What is lifted out of a deep nest passes through each level, and is not copied where that has nothing before it.
fn append(out: &mut Vec<Stmt>, statements: Vec<Stmt>) {
    if out.is_empty() { *out = statements } else { out.extend(statements) }
}

struct Spiller<'a, 'b> {
    translator: &'a mut Translator<'b>,
    /// How many things that need an empty stack have been passed.
    found: usize,
    /// The temporaries that are used on both sides of an `await`, and where that is.
    lasting: Vec<(LocalId, Span)>,
}

impl Rewriter for Spiller<'_, '_> {
    fn expression(&mut self, expression: &mut Expr) {
        let mut statements = Vec::new();
        self.lift(expression, &mut statements);
        if statements.is_empty() {
            return;
        }
        *expression = expression.take().after(statements);
        if let Some(coroutine) = &self.translator.frame.coroutine {
            let mut lifetimes = Lifetimes {
                unit: &self.translator.unit,
                machine: &coroutine.machine,
                suspensions: Vec::new(),
                first_used: FxHashMap::default(),
                lasting: &mut self.lasting,
            };
            lifetimes.expression(expression);
        }
    }
}

impl Spiller<'_, '_> {
    /// Moves to `out` whatever in an expression needs an empty stack, and all that has to come before that.
    fn lift(&mut self, expression: &mut Expr, out: &mut Vec<Stmt>) {
        match &mut expression.kind {
            ExprKind::StackAlloc(size) => {
                self.lift(size, out);
                self.found += 1;
                *expression = self.translator.copy_to_temporary(expression.take(), out);
            }
            // The length of a span over such memory is a constant or a variable.
            ExprKind::New { arguments, .. } if let [Expr { kind: ExprKind::StackAlloc(_), .. }, _] = arguments[..] => {
                self.found += 1;
                *expression = self.translator.copy_to_temporary(expression.take(), out);
            }
            ExprKind::Sequence { statements, value } => {
                let before = self.found;
                self.lift_within(statements);
                self.lift(value, statements);
                if self.found > before {
                    append(out, std::mem::take(statements));
                    *expression = value.take();
                }
            }
            ExprKind::Logical { operator, left, right } => {
                self.lift(left, out);
                let mut statements = Vec::new();
                self.lift(right, &mut statements);
                if !statements.is_empty() {
                    let decisive = *operator == LogicalOperator::Or;
                    let branches = [(Vec::new(), Expr::boolean(decisive)), (statements, right.take())];
                    *expression = self.choose(left.take(), decisive, branches, expression.ty, out);
                }
            }
            ExprKind::Conditional { condition, when_true, when_false } => {
                self.lift(condition, out);
                let (mut first, mut second) = (Vec::new(), Vec::new());
                self.lift(when_true, &mut first);
                self.lift(when_false, &mut second);
                if !(first.is_empty() && second.is_empty()) {
                    let branches = [(first, when_true.take()), (second, when_false.take())];
                    *expression = self.choose(condition.take(), true, branches, expression.ty, out);
                }
            }
            _ => self.lift_operands(expression, out),
        }
    }

    /// Lifts within each of a sequence's statements.
    fn lift_within(&mut self, statements: &mut Vec<Stmt>) {
        for mut statement in std::mem::take(statements) {
            match &mut statement {
                Stmt::Block(block) => self.lift_within(&mut block.statements),
                Stmt::Label(label) => self.found += usize::from(self.needs_empty_stack(*label)),
                Stmt::Try(_) => self.statement(&mut statement),
                Stmt::Expression(operand) | Stmt::Branch { condition: operand, .. } | Stmt::Throw(Some(operand)) => {
                    self.lift(operand, statements)
                }
                _ => {}
            }
            statements.push(statement);
        }
    }

    /// Whether a label is where the function resumes, or where an embedded statement starts.
    fn needs_empty_stack(&self, label: LabelId) -> bool {
        let frame = &self.translator.frame;
        frame.embedded.contains(&label)
            || frame.coroutine.as_ref().is_some_and(|coroutine| coroutine.machine.suspension_before(label).is_some())
    }

    /// Takes the first branch if the condition is `when`, and otherwise the second. Returns the result.
    fn choose(
        &mut self,
        condition: Expr,
        when: bool,
        branches: [(Vec<Stmt>, Expr); 2],
        ty: Type,
        out: &mut Vec<Stmt>,
    ) -> Expr {
        let unit = &mut self.translator.unit;
        let result = if ty.is_void() { Expr::default_of(ty) } else { unit.temporary(ty) };
        let [first, second, end] = [(); 3].map(|()| unit.add_label());
        out.push(Stmt::Branch { condition, when: !when, target: second });
        for ((statements, value), label) in branches.into_iter().zip([first, second]) {
            out.push(Stmt::Label(label));
            out.extend(statements);
            out.extend([
                if ty.is_void() { Stmt::Expression(value) } else { result.clone().store(value) },
                Stmt::Goto(end),
            ]);
        }
        out.push(Stmt::Label(end));
        if ty.is_managed_reference() { result } else { result.copied() }
    }

    fn lift_operands(&mut self, expression: &mut Expr, out: &mut Vec<Stmt>) {
        let mut is_variable = matches!(expression.kind, ExprKind::Assign { .. });
        let mut waiting: Vec<(&mut Expr, bool)> = Vec::new();
        expression.for_each_operand(|operand| {
            let mut statements = Vec::new();
            self.lift(operand, &mut statements);
            if !statements.is_empty() {
                for (earlier, is_variable) in waiting.drain(..) {
                    let hold = if is_variable { Translator::hold_variable } else { Translator::hold };
                    *earlier = hold(self.translator, earlier.take(), out);
                }
                append(out, statements);
            }
            waiting.push((operand, std::mem::take(&mut is_variable)));
        });
    }
}

/// Finds the temporaries of one statement that last across a suspension. Its jumps only go forwards, so the order of
/// its code is that of time.
struct Lifetimes<'a> {
    unit: &'a Unit,
    machine: &'a StateMachine,
    /// Those passed so far.
    suspensions: Vec<Span>,
    /// How many suspensions came before each one's first use.
    first_used: FxHashMap<LocalId, usize>,
    lasting: &'a mut Vec<(LocalId, Span)>,
}

impl Rewriter for Lifetimes<'_> {
    fn statement(&mut self, statement: &mut Stmt) {
        if let Stmt::Label(label) = statement {
            self.suspensions.extend(self.machine.suspension_before(*label));
        }
        statement.walk(self);
    }

    fn expression(&mut self, expression: &mut Expr) {
        if let ExprKind::Local(local) = expression.kind
            && self.unit[local].storage == Storage::Temporary
        {
            let passed_before = *self.first_used.entry(local).or_insert(self.suspensions.len());
            self.lasting.extend(self.suspensions.get(passed_before).map(|&crossed| (local, crossed)));
        }
        expression.walk(self);
    }
}

//! Since C# 11, the fields that a struct's constructor does not assign are zero. Its caller may hand it any memory.

use clr_lite_symbols::FieldId;
use rustc_hash::FxHashSet;

use super::Translator;
use crate::tree::*;

impl Translator<'_> {
    /// Makes the constructor start by zeroing `this`, unless it plainly assigns every field before anything else.
    pub(super) fn default_unassigned_fields(&mut self) {
        let mut body = std::mem::take(&mut self.unit[FunctionId::MEMBER].body);
        let unassigned = self.symbols.instance_fields(self.symbols[self.method].owner).collect();
        let mut scan = Scan { translator: self, unassigned, is_plain: true, is_conditional: false };
        scan.block(&mut body);
        if !scan.unassigned.is_empty() {
            body.statements.insert(0, self.this().store(Expr::default_of(self.this().ty)));
        }
        self.unit[FunctionId::MEMBER].body = body;
    }
}

/// The length of the `if (...) throw ...;` with which some statements start. It changes nothing for what follows.
fn argument_check(statements: &[Stmt]) -> Option<usize> {
    let [Stmt::Branch { target, .. }, rest @ ..] = statements else { return None };
    let marks = rest.iter().take_while(|statement| matches!(statement, Stmt::Mark(_))).count();
    matches!(&rest[marks..], [Stmt::Throw(_), Stmt::Label(label), ..] if label == target).then_some(marks + 3)
}

struct Scan<'a, 'b> {
    translator: &'a Translator<'b>,
    unassigned: FxHashSet<FieldId>,
    /// Whether nothing so far has looked at `this`, or could have returned.
    is_plain: bool,
    /// Whether a jump may pass over the current statement.
    is_conditional: bool,
}

impl Rewriter for Scan<'_, '_> {
    fn statements(&mut self, statements: &mut Vec<Stmt>) {
        let mut rest = &mut statements[..];
        while self.is_plain && !rest.is_empty() {
            let length = argument_check(rest).unwrap_or(1);
            let was_conditional = self.is_conditional;
            let (first, others) = rest.split_at_mut(length);
            first.iter_mut().for_each(|statement| self.statement(statement));
            if length > 1 {
                self.is_conditional = was_conditional;
            }
            rest = others;
        }
    }

    fn statement(&mut self, statement: &mut Stmt) {
        match statement {
            Stmt::Expression(Expr { kind: ExprKind::Assign { target, value }, .. })
                if let ExprKind::Field { receiver: Some(receiver), field: Field::Symbol(field) } = &target.kind
                    && self.translator.is_this(receiver) =>
            {
                self.expression(value);
                if self.is_plain && !self.is_conditional {
                    self.unassigned.remove(&field.definition);
                }
            }
            _ if statement.calls_constructor(self.translator.symbols) => self.unassigned.clear(),
            Stmt::Return(_) => self.is_plain = false,
            _ => {
                self.is_conditional |=
                    matches!(statement, Stmt::Goto(_) | Stmt::Branch { .. } | Stmt::Switch { .. } | Stmt::Try(_));
                statement.walk(self);
            }
        }
    }

    fn expression(&mut self, expression: &mut Expr) {
        self.is_plain &= !self.translator.is_this(expression);
        expression.walk(self);
    }
}

//! `localloc` needs an evaluation stack that holds only its size (ECMA-335 III.3.47). Operands that would be waiting on
//! the stack when a `stackalloc` runs are put in temporaries instead.

use crate::tree::*;

pub(crate) fn empty_the_stack(unit: &mut Unit) {
    for index in 0..unit.functions.len() {
        let mut body = std::mem::take(&mut unit.functions[index].body);
        Spiller { unit, allocations: 0 }.block(&mut body);
        unit.functions[index].body = body;
    }
}

struct Spiller<'a> {
    unit: &'a mut Unit,
    /// How many allocations have been passed.
    allocations: usize,
}

impl Rewriter for Spiller<'_> {
    fn expression(&mut self, expression: &mut Expr) {
        match &expression.kind {
            ExprKind::StackAlloc(_) => {
                self.allocations += 1;
                expression.walk(self);
            }
            // These keep nothing on the stack between their operands.
            ExprKind::Sequence { .. } | ExprKind::Conditional { .. } | ExprKind::Logical { .. } => {
                expression.walk(self)
            }
            ExprKind::Assign { target, .. } if matches!(target.kind, ExprKind::Local(_)) => expression.walk(self),
            _ => self.spill_operands(expression),
        }
    }
}

impl Spiller<'_> {
    fn spill_operands(&mut self, expression: &mut Expr) {
        let is_assignment = matches!(expression.kind, ExprKind::Assign { .. });
        let mut operands = Vec::new();
        expression.for_each_operand(|operand| operands.push(operand));
        let mut last_allocating = 0;
        for (index, operand) in operands.iter_mut().enumerate() {
            let before = self.allocations;
            self.expression(operand);
            if self.allocations > before {
                last_allocating = index;
            }
        }
        if last_allocating == 0 {
            return;
        }

        let mut setup = Vec::new();
        for (index, operand) in operands.into_iter().enumerate().take(last_allocating + 1) {
            if matches!(operand.kind, ExprKind::Literal(_)) {
                continue;
            }
            let is_target = is_assignment && index == 0;
            let value = if is_target { operand.take().address(Purpose::Write) } else { operand.take() };
            let temporary = self.unit.temporary(value.ty);
            setup.push(temporary.clone().store(value));
            *operand = if is_target { temporary.followed(false) } else { temporary };
        }
        *expression = expression.take().after(setup);
    }
}

//! Finds the jumps out of a statement, so that something can be done on the way.

use rustc_hash::FxHashSet;

use crate::tree::*;

/// Sends each jump out of `body`, unless it is to `exempt`, to a new label. Returns each old target with its new one.
pub(super) fn divert_exits(unit: &mut Unit, body: &mut Stmt, exempt: Option<LabelId>) -> Vec<(LabelId, LabelId)> {
    let mut inside = Labels(exempt.into_iter().collect());
    inside.statement(body);
    let mut exits = Exits { unit, inside: inside.0, detours: Vec::new() };
    exits.statement(body);
    exits.detours
}

/// Collects the labels of what is walked.
struct Labels(FxHashSet<LabelId>);

impl Rewriter for Labels {
    fn statement(&mut self, statement: &mut Stmt) {
        if let Stmt::Label(label) = statement {
            self.0.insert(*label);
        }
        statement.walk(self);
    }

    fn expression(&mut self, expression: &mut Expr) {
        if let ExprKind::Decision { when_true, when_false, .. } = expression.kind {
            self.0.extend([when_true, when_false]);
        }
        expression.walk(self);
    }
}

struct Exits<'a> {
    unit: &'a mut Unit,
    inside: FxHashSet<LabelId>,
    detours: Vec<(LabelId, LabelId)>,
}

impl Rewriter for Exits<'_> {
    fn statement(&mut self, statement: &mut Stmt) {
        if let Stmt::Goto(target) | Stmt::Branch { target, .. } = statement
            && !self.inside.contains(target)
        {
            let known = self.detours.iter().position(|(old, _)| old == target);
            let position = known.unwrap_or_else(|| {
                self.detours.push((*target, self.unit.add_label()));
                self.detours.len() - 1
            });
            *target = self.detours[position].1;
        }
        statement.walk(self);
    }
}

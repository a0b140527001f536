//! Finds the jumps out of a statement, so that something can be done on the way.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::tree::*;

/// Sends each jump out of `body`, unless it is to `exempt`, to a new label. Returns each old target with its new one.
pub(super) fn divert_exits(unit: &mut Unit, body: &mut Stmt, exempt: Option<LabelId>) -> Vec<(LabelId, LabelId)> {
    let mut inside = Labels(exempt.into_iter().collect());
    inside.statement(body);
    let mut exits = Exits { unit, inside: inside.0, detours: Vec::new(), by_target: FxHashMap::default() };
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
    by_target: FxHashMap<LabelId, LabelId>,
}

impl Rewriter for Exits<'_> {
    fn statement(&mut self, statement: &mut Stmt) {
        if let Stmt::Goto(target) | Stmt::Branch { target, .. } = statement
            && !self.inside.contains(target)
        {
            *target = *self.by_target.entry(*target).or_insert_with_key(|&target| {
                let detour = self.unit.add_label();
                self.detours.push((target, detour));
                detour
            });
        }
        statement.walk(self);
    }
}

//! Whether a lambda's body can run to its end, which decides whether `() => { ... }` with no `return` can be a
//! `Func<T>`.
//!
//! Overload resolution needs the answer before flow analysis has run. These are the rules of ECMA-334 13.2, except
//! that only `default` or a pattern that matches anything makes a switch exhaustive.

use rustc_hash::FxHashSet;

use crate::prelude::*;

pub fn may_complete(statements: &[Stmt]) -> bool {
    let mut walk = Reachability::default();
    loop {
        let completes = walk.list(statements, true);
        // A jump backwards may have reached a label that the walk had passed by.
        if completes || std::mem::take(&mut walk.passed_by).is_disjoint(&walk.reached) {
            return completes;
        }
    }
}

/// Each method takes whether the start of its statement is reachable, and gives whether the end is.
#[derive(Default)]
struct Reachability {
    /// The targets of reachable jumps.
    reached: FxHashSet<LabelId>,
    /// The labels that seemed unreachable when the walk came to them.
    passed_by: FxHashSet<LabelId>,
}

impl Reachability {
    fn list(&mut self, statements: &[Stmt], is_reachable: bool) -> bool {
        statements.iter().fold(is_reachable, |is_reachable, statement| self.statement(statement, is_reachable))
    }

    fn label(&mut self, label: LabelId, falls_in: bool) -> bool {
        let is_reachable = falls_in || self.reached.contains(&label);
        self.passed_by.extend((!is_reachable).then_some(label));
        is_reachable
    }

    fn statement(&mut self, statement: &Stmt, is_reachable: bool) -> bool {
        match &statement.kind {
            &StmtKind::Label(label) => self.label(label, is_reachable),
            _ if !is_reachable => false,
            &StmtKind::Goto(label) => {
                self.reached.insert(label);
                false
            }
            StmtKind::Throw(_) | StmtKind::Return(_) | StmtKind::YieldBreak => false,
            StmtKind::Block(block) => self.list(&block.statements, true),
            StmtKind::If { condition, then, otherwise } => {
                let may_fail = may_be(false, condition);
                self.statement(then, may_be(true, condition))
                    | otherwise.as_ref().map_or(may_fail, |it| self.statement(it, may_fail))
            }
            StmtKind::Loop(node) => self.repetition(node),
            StmtKind::ForEach(node) => {
                self.list(&node.body.statements, true);
                true
            }
            StmtKind::Switch(node) => self.switch(node),
            StmtKind::Fixed(node) => self.statement(&node.body, true),
            StmtKind::Try(node) => {
                let blocks = [&node.body].into_iter().chain(node.catches.iter().map(|catch| &catch.body));
                let completes = blocks.fold(false, |any, block| self.list(&block.statements, true) | any);
                completes && node.finally.as_ref().is_none_or(|block| self.list(&block.statements, true))
            }
            _ => true,
        }
    }

    fn repetition(&mut self, node: &Loop) -> bool {
        let is_entered = !node.tests_first || node.condition.as_ref().is_none_or(|it| may_be(true, it));
        let repeats = self.statement(&node.body, is_entered) || self.reached.contains(&node.continue_label);
        let may_end = node.condition.as_ref().is_some_and(|condition| may_be(false, condition));
        may_end && (node.tests_first || repeats) || self.reached.contains(&node.break_label)
    }

    fn switch(&mut self, node: &Switch) -> bool {
        for section in &node.sections {
            self.list(&section.statements, true);
        }
        let matches_anything = |case: &SwitchCase| {
            let kind = case.pattern.as_ref().map(|pattern| &pattern.kind);
            case.guard.is_none() && matches!(kind, None | Some(PatternKind::Discard | PatternKind::Capture(_)))
        };
        let mut cases = node.sections.iter().flat_map(|section| &section.cases);
        self.reached.contains(&node.break_label) || !cases.any(matches_anything)
    }
}

fn may_be(outcome: bool, condition: &Expr) -> bool {
    condition.constant().is_none_or(|value| *value == Constant::Bool(outcome))
}

//! Carries states from jumps to their targets, through any `finally` blocks on the way.

use clr_lite_bound::{LabelId, Stmt, StmtKind, Try, Visitor};
use clr_lite_diagnostics::Span;
use rustc_hash::FxHashMap;

use super::Walk;
use super::state::State;

#[derive(Default)]
pub struct Jumps {
    /// Jumps to labels that have not been met, or that are outside.
    pending: FxHashMap<LabelId, State>,
    /// The state that was assumed at each written label that has been met.
    passed: FxHashMap<LabelId, State>,
    /// The labels at which less has since arrived than was assumed.
    pub unsettled: Vec<LabelId>,
    pub returns: Vec<(Span, State)>,
}

impl Walk<'_> {
    pub(super) fn jump(&mut self, label: LabelId, state: State) {
        let Some(assumed) = self.jumps.passed.get(&label) else {
            self.jumps.pending.entry(label).and_modify(|earlier| earlier.join(&state)).or_insert(state);
            return;
        };
        let mut joined = assumed.clone();
        joined.join(&state);
        if state.is_reachable() && joined != *assumed {
            self.is_stale = true;
            self.jumps.unsettled.push(label);
            self.backward.entry(label).and_modify(|earlier| earlier.join(&state)).or_insert(state);
        }
    }

    /// Carries on what backward jumps have brought to the labels among these statements, from each only as far as the
    /// next. Otherwise each jump in a chain would take a walk of the whole body. The first `earlier` are of others.
    pub(super) fn settle_labels(&mut self, statements: &[Stmt], earlier: usize) {
        let label_of = |statement: &Stmt| if let StmtKind::Label(label) = statement.kind { Some(label) } else { None };
        let positions: FxHashMap<_, _> =
            statements.iter().zip(0..).filter_map(|(it, at)| Some((label_of(it)?, at))).collect();
        let (end, mut outer) = (self.leave(), Vec::new());
        while self.jumps.unsettled.len() > earlier
            && let Some(label) = self.jumps.unsettled.pop()
        {
            let Some(&position) = positions.get(&label) else {
                outer.push(label);
                continue;
            };
            self.state = self.jumps.passed[&label].clone();
            self.label(label);
            for statement in &statements[position + 1..] {
                if let Some(next) = label_of(statement) {
                    self.jump(next, self.state.clone());
                    break;
                }
                self.statement(statement);
            }
        }
        self.jumps.unsettled.extend(outer);
        self.state = end;
    }

    /// Arrives at a label that is only ever jumped to from above.
    pub(super) fn land(&mut self, label: LabelId) {
        if let Some(state) = self.jumps.pending.remove(&label) {
            self.state.join(&state);
        }
    }

    /// Arrives at a label that a `goto` may name.
    pub(super) fn label(&mut self, label: LabelId) {
        self.land(label);
        if let Some(state) = self.backward.get(&label) {
            self.state.join(state);
        }
        self.jumps.passed.insert(label, self.state.clone());
    }

    pub(super) fn try_statement(&mut self, statement: &Try) {
        let Some(finally) = &statement.finally else { return self.try_and_catches(statement) };
        let (start, suspensions) = (self.state.clone(), self.suspensions);
        let outer = std::mem::take(&mut self.jumps);
        self.try_and_catches(statement);
        let inner = std::mem::replace(&mut self.jumps, outer);
        let start = self.interrupted(&start, suspensions);
        let mut end = std::mem::replace(&mut self.state, start);
        self.visit_block(finally);
        for (label, mut state) in inner.pending {
            state.pass_through(&self.state);
            self.jump(label, state);
        }
        for (span, mut state) in inner.returns {
            state.pass_through(&self.state);
            self.jumps.returns.push((span, state));
        }
        end.pass_through(&self.state);
        self.state = end;
    }

    fn try_and_catches(&mut self, statement: &Try) {
        let (start, suspensions) = (self.state.clone(), self.suspensions);
        self.visit_block(&statement.body);
        let start = self.interrupted(&start, suspensions);
        for catch in &statement.catches {
            let end = std::mem::replace(&mut self.state, start.clone());
            catch.variable.into_iter().for_each(|variable| self.assign(variable));
            self.assume(catch.filter.as_ref());
            self.visit_block(&catch.body);
            self.state.join(&end);
        }
    }
}

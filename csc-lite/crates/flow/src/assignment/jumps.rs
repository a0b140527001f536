//! Carries states from jumps to their targets, through any `finally` blocks on the way.

use clr_lite_bound::{LabelId, Try, Visitor};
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
            self.backward.entry(label).and_modify(|earlier| earlier.join(&state)).or_insert(state);
        }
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

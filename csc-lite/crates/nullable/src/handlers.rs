//! `try` statements: a handler may start at any moment, and a `finally` block runs on every way out.

use clr_lite_bound::{Block, LabelId, Try, Visitor};
use rustc_hash::FxHashMap;

use crate::assignments::Given;
use crate::states::State;
use crate::values::Value;
use crate::{Point, Walk};

/// The jumps within a `try` statement that have not landed, and so may have to go through its `finally` block.
pub type Departures = FxHashMap<LabelId, State>;

impl Walk<'_> {
    pub(crate) fn goto(&mut self, label: LabelId) {
        match &mut self.departures {
            Some(departures) => _ = self.slots.join(departures.entry(label).or_insert(State::UNREACHABLE), &self.state),
            None => self.reach(Point::Label(label)),
        }
        self.state = State::UNREACHABLE;
    }

    pub(crate) fn land(&mut self, label: LabelId) {
        if let Some(state) = self.departures.as_mut().and_then(|departures| departures.remove(&label)) {
            self.join(&state);
        }
        self.pass(Point::Label(label));
        // The next walk makes the same jumps, and its states would share nothing with these.
        self.arrivals.remove(&Point::Label(label));
    }

    pub(crate) fn try_statement(&mut self, statement: &Try) {
        let (start, first_nulled) = (self.state.clone(), self.nulled.len());
        let Some(finally) = &statement.finally else { return self.try_and_catches(statement) };
        let outer = self.departures.replace(Departures::default());
        self.try_and_catches(statement);
        let departures = std::mem::replace(&mut self.departures, outer).unwrap_or_default();
        self.finally(finally, self.interrupted(&start, first_nulled), departures);
    }

    fn try_and_catches(&mut self, statement: &Try) {
        let (start, first_nulled) = (self.state.clone(), self.nulled.len());
        self.visit_block(&statement.body);
        let interrupted = self.interrupted(&start, first_nulled);
        for catch in &statement.catches {
            let end = std::mem::replace(&mut self.state, interrupted.clone());
            if let Some(variable) = catch.variable {
                let value = Value::not_null(self.tables[variable].ty);
                self.initialize_local(variable, Given { value, span: catch.span }, None);
            }
            self.assume(catch.filter.as_ref());
            self.visit_block(&catch.body);
            self.join(&end);
        }
    }

    /// The state at any moment since `start`, when an exception may have been thrown.
    fn interrupted(&self, start: &State, first_nulled: usize) -> State {
        let mut state = start.clone();
        for &(slot, nullness) in &self.nulled[first_nulled..] {
            let worst = nullness.max(self.slots.get(&state, slot));
            state.set(slot, worst);
        }
        state
    }

    /// The block is checked once for every way in. Each way then goes on with what it knew and what the block did.
    fn finally(&mut self, block: &Block, entry: State, departures: Departures) {
        let (normal, first_nulled) = (std::mem::replace(&mut self.state, entry), self.nulled.len());
        self.visit_block(block);
        let end = self.state.clone();
        let pass_through = |walk: &mut Self, before: &State| {
            walk.state = walk.interrupted(before, first_nulled);
            walk.slots.refine(&mut walk.state, &end);
        };
        for (label, state) in departures {
            pass_through(self, &state);
            self.goto(label);
        }
        pass_through(self, &normal);
    }
}

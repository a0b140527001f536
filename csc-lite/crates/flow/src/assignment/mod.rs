//! Reachability (ECMA-334 §13.2) and definite assignment (§9.4), found together in one walk over the tree.
//!
//! Along a path variables only become assigned, so a loop's back edge teaches nothing and one walk is usually enough.
//! It is repeated when a backward `goto`, or a local function's effect, turns out to differ from what the walk assumed.

mod conditions;
mod expressions;
mod functions;
mod jumps;
mod local_functions;
mod state;
mod statements;
mod suspension;
mod variables;

use clr_lite_bound::{Body, FunctionId, LabelId, LocalId, Tables};
use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::{MethodId, RefKind, Symbols};
use rustc_hash::{FxHashMap, FxHashSet};

use self::jumps::Jumps;
use self::local_functions::Effect;
use self::state::{Bits, Reach, State};
use self::variables::{Slot, Variables};
use crate::errors;

pub fn check(symbols: &Symbols, body: &Body) -> Vec<Diagnostic> {
    let variables = Variables::new(symbols, body);
    let start = State { reach: Reach::Reachable, assigned: Bits::none(variables.size()) };
    let mut walk = Walk {
        symbols,
        method: body.method,
        tables: &body.tables,
        variables,
        state: start.clone(),
        jumps: Jumps::default(),
        backward: FxHashMap::default(),
        repetitions: FxHashMap::default(),
        suspensions: 0,
        effects: FxHashMap::default(),
        local_function: None,
        is_stale: true,
        reported: FxHashSet::default(),
        diagnostics: Vec::new(),
    };
    while std::mem::take(&mut walk.is_stale) {
        walk.reported.clear();
        walk.diagnostics.clear();
        walk.function(FunctionId::MEMBER, &body.block, start.assigned.clone());
    }
    walk.diagnostics
}

struct Walk<'a> {
    symbols: &'a Symbols,
    method: MethodId,
    tables: &'a Tables,
    variables: Variables<'a>,
    state: State,
    /// The jumps within the innermost function or `try` with a `finally`.
    jumps: Jumps,
    /// What earlier walks found to arrive at labels from below.
    backward: FxHashMap<LabelId, State>,
    /// What they found to come back to the top of each loop, where that is less than entered it.
    repetitions: FxHashMap<LabelId, State>,
    /// How many `await`s and `yield return`s have been met.
    suspensions: usize,
    effects: FxHashMap<MethodId, Effect>,
    /// The innermost local function, and the captured bits that it has read without assigning them.
    local_function: Option<(FunctionId, Bits)>,
    /// Whether this walk has relied on something that it then found to be wrong.
    is_stale: bool,
    reported: FxHashSet<Slot>,
    diagnostics: Vec<Diagnostic>,
}

impl Walk<'_> {
    fn unreachable(&self) -> State {
        State { reach: Reach::Unreachable, assigned: Bits::all(self.variables.size()) }
    }

    /// Ends the current path, and gives its state.
    fn leave(&mut self) -> State {
        let unreachable = self.unreachable();
        std::mem::replace(&mut self.state, unreachable)
    }

    fn assign(&mut self, slot: impl Into<Slot>) {
        let slot = slot.into();
        let kept = self.variables.local(slot).and_then(|local| self.variables.kept_bit(local));
        self.state.assigned.insert(self.variables.bits(slot).chain(kept));
    }

    /// Requires the bits, which are all in one local, to be assigned. `field` is the field that they are, if any.
    fn read(&mut self, slot: Slot, bits: impl Iterator<Item = usize> + Clone, field: Option<&str>, span: Span) {
        let unassigned = bits.filter(|&bit| !self.state.assigned.contains(bit));
        let Some(local) = unassigned.clone().next().map(|bit| self.variables.owner(bit)) else { return };
        if let Some((function, reads)) = &mut self.local_function
            && !local_functions::declares(self.tables, *function, local)
        {
            return reads.insert(unassigned);
        }
        if self.tables[local].name.is_some() && self.reported.insert(slot) {
            self.diagnostics.push(match field {
                Some(field) => errors::unassigned_field(span, field),
                None if self.tables[local].ref_kind == RefKind::Out => {
                    errors::unassigned_out_parameter(span, self.name(local))
                }
                None => errors::unassigned_local(span, self.name(local)),
            });
        }
    }

    fn name(&self, local: LocalId) -> &str {
        self.tables[local].name.map_or("", |name| self.symbols.text(name))
    }
}

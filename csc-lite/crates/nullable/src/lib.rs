//! Nullable reference analysis (ECMA-334 §8.9): follows which variables may be null, and warns where that matters.
//!
//! The binder infers types without knowing null states, so the annotations on what it inferred mean nothing. The walk
//! works out each expression's type again, from the types that were written. What it cannot work out it makes
//! oblivious, which may miss a warning but never invents one.

mod arguments;
mod arms;
mod assignments;
mod calls;
mod conditions;
mod contracts;
mod creation;
mod declarations;
mod delegates;
mod errors;
mod exits;
mod expressions;
mod functions;
mod handlers;
mod inference;
mod patterns;
mod places;
mod signatures;
mod slots;
mod statements;
mod states;
mod tuple_cases;
mod types;
mod values;
mod written;

use clr_lite_bound::{Body, FunctionId, LabelId, LocalId, PlaceholderId, Tables};
use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::{MethodBody, MethodId, Symbols, TypeId};
use rustc_hash::FxHashMap;

use self::contracts::Contract;
pub use self::declarations::check_declarations;
use self::functions::Frame;
use self::handlers::Departures;
use self::slots::{Slot, Slots};
use self::states::State;
use self::values::Nullness;

/// What may be null moves on by one loop or one local function in each walk. Code that needs more walks than this is
/// judged by what they have found.
const MOST_WALKS: usize = 32;

pub fn analyze(symbols: &Symbols, body: &Body) -> Vec<Diagnostic> {
    if !symbols.may_warn_of_null() || is_boilerplate(symbols, body.method) {
        return Vec::new();
    }
    let mut walk = Walk {
        symbols,
        method: body.method,
        tables: &body.tables,
        slots: Slots::default(),
        state: State::START,
        frame: Frame::new(FunctionId::MEMBER, None),
        arrivals: FxHashMap::default(),
        passed: FxHashMap::default(),
        departures: None,
        aliases: FxHashMap::default(),
        variables: FxHashMap::default(),
        nulled: Vec::new(),
        is_checking_operands: false,
        is_stale: false,
        diagnostics: Vec::new(),
    };
    for _ in 0..MOST_WALKS {
        walk.diagnostics.clear();
        walk.passed.clear();
        walk.nulled.clear();
        walk.member(&body.block);
        let (is_stale, is_widened) = (std::mem::take(&mut walk.is_stale), walk.slots.take_widened());
        if !is_stale && !is_widened && !walk.reach_unused_functions() {
            break;
        }
    }
    walk.diagnostics
}

/// Whether the compiler wrote a method, and nothing in it.
fn is_boilerplate(symbols: &Symbols, method: MethodId) -> bool {
    matches!(symbols.method_body(method), MethodBody::Record(_) | MethodBody::Skeleton | MethodBody::Automatic(_))
}

/// Whether a warning is at a place where nullable warnings are on.
fn is_wanted(symbols: &Symbols, diagnostic: &Diagnostic) -> bool {
    diagnostic.span.is_some_and(|span| symbols.nullable_context(span).warnings)
}

struct Walk<'a> {
    symbols: &'a Symbols,
    method: MethodId,
    tables: &'a Tables,
    slots: Slots,
    state: State,
    frame: Frame,
    /// What jumps and calls have brought to each point, which a later walk may need.
    arrivals: FxHashMap<Point, State>,
    /// The state that this walk assumed at each point that it has passed.
    passed: FxHashMap<Point, State>,
    /// Present inside a `try` statement that has a `finally` block.
    departures: Option<Departures>,
    /// The slot and the type of what each placeholder stands for.
    aliases: FxHashMap<PlaceholderId, (Slot, TypeId)>,
    /// The parameters, and the locals whose types are inferred.
    variables: FxHashMap<LocalId, Contract>,
    /// Every slot that has been given a value that may be null, in order, for handlers to take into account.
    nulled: Vec<(Slot, Nullness)>,
    /// Whether the operands of a test for equality are being walked for the warnings of its method alone.
    is_checking_operands: bool,
    /// Whether more has arrived at a point than this walk assumed there.
    is_stale: bool,
    diagnostics: Vec<Diagnostic>,
}

/// A place where paths meet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Point {
    Label(LabelId),
    /// The top of the loop that has this break label.
    Loop(LabelId),
    LocalFunction(MethodId),
}

impl Walk<'_> {
    fn warn(&mut self, diagnostic: Diagnostic) {
        if self.state.is_reachable() && is_wanted(self.symbols, &diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    fn join(&mut self, other: &State) {
        self.slots.join(&mut self.state, other);
    }

    /// Brings the current state to a point.
    fn reach(&mut self, point: Point) {
        self.slots.join(self.arrivals.entry(point).or_insert(State::UNREACHABLE), &self.state);
        if let Some(assumed) = self.passed.get_mut(&point) {
            self.is_stale |= self.slots.join(assumed, &self.state);
        }
    }

    /// Continues from a point, with whatever has been brought to it.
    fn pass(&mut self, point: Point) {
        if let Some(arrived) = self.arrivals.get(&point) {
            self.slots.join(&mut self.state, arrived);
        }
        self.passed.insert(point, self.state.clone());
    }
}

//! Nullable reference analysis (ECMA-334 §8.9): follows which variables may be null, and warns where that matters.
//!
//! Only the outermost `?` of a type is checked. Type inference does not know null states, so a `?` that arrives through
//! an inferred type argument is not believed: the analysis misses some warnings, and does not invent any.

mod calls;
mod conditions;
mod contracts;
mod declarations;
mod errors;
mod expressions;
mod functions;
mod patterns;
mod slots;
mod statements;

use clr_lite_bound::{Body, Expr, FunctionId, LabelId, LocalId, PlaceholderId, Tables};
use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::{MethodId, Symbols};
use clr_lite_syntax::NullableContext;
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::declarations::check_declarations;
use self::slots::{Nullness, Slot, Slots, State};

/// `default` is the compilation's setting, which `#nullable` overrides.
pub fn analyze(symbols: &Symbols, body: &Body, default: NullableContext) -> Vec<Diagnostic> {
    let span = symbols[body.method].origin.span().filter(|_| !contracts::is_record_boilerplate(symbols, body.method));
    let file = span.map(|span| span.file);
    if !file.is_some_and(|file| default.warnings || !symbols.tree(file).directives.nullable.is_empty()) {
        return Vec::new();
    }
    let mut walk = Walk {
        symbols,
        method: body.method,
        tables: &body.tables,
        default,
        slots: Slots::default(),
        state: State::reachable(),
        function: FunctionId::MEMBER,
        arrivals: FxHashMap::default(),
        passed: FxHashMap::default(),
        aliases: FxHashMap::default(),
        well_typed: FxHashSet::default(),
        exit: State::UNREACHABLE,
        nulled: Vec::new(),
        is_stale: true,
        diagnostics: Vec::new(),
    };
    // States only move towards "may be null", so repeating the walk until loops teach it nothing new must end.
    while std::mem::take(&mut walk.is_stale) {
        walk.diagnostics.clear();
        walk.passed.clear();
        walk.nulled.clear();
        walk.member(&body.block);
    }
    walk.diagnostics
}

struct Walk<'a> {
    symbols: &'a Symbols,
    method: MethodId,
    tables: &'a Tables,
    default: NullableContext,
    slots: Slots,
    state: State,
    function: FunctionId,
    /// What jumps have brought to each point, in this walk and earlier ones.
    arrivals: FxHashMap<Point, State>,
    /// The state that this walk assumed at each point that it has passed.
    passed: FxHashMap<Point, State>,
    /// The slot that each placeholder stands for.
    aliases: FxHashMap<PlaceholderId, Slot>,
    /// The `var` variables whose initializers have types that were written.
    well_typed: FxHashSet<LocalId>,
    /// The state in which the current function returns.
    exit: State,
    /// Every slot that has been given a value that may be null, in order, for handlers to take into account.
    nulled: Vec<(Slot, Nullness)>,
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
    fn context(&self, span: Span) -> NullableContext {
        self.symbols.tree(span.file).directives.nullable_context(span.start, self.default)
    }

    fn is_forgiven(&self, expr: &Expr) -> bool {
        self.symbols.tree(expr.span.file).is_forgiven(expr.span)
    }

    fn warn(&mut self, diagnostic: Diagnostic) {
        if self.state.is_reachable() && diagnostic.span.is_some_and(|span| self.context(span).warnings) {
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

//! Turns a function that suspends into a method that carries on from where it last stopped.
//!
//! The variables that have to survive a suspension move into fields. The method starts by jumping on its state; since
//! nothing may jump into a `try` block, each one that suspends is entered at its start and jumps again. A `finally`
//! block does nothing when its `try` block is only being left to suspend.

use clr_lite_symbols::{Symbols, TypeId};
use rustc_hash::FxHashMap;

use crate::tree::*;

/// The state of a machine that has not run yet. Each point of suspension has a greater one.
pub(crate) const INITIAL: i32 = 0;
/// The state of a machine that is running or has finished, and so cannot be resumed.
pub(crate) const RUNNING: i32 = -1;

/// The points at which a function suspends.
pub(crate) struct Suspensions {
    /// The state, which lasts between calls.
    pub state: LocalId,
    /// The state that this call is still on its way to resume, and then `RUNNING`.
    resuming: LocalId,
    states: FxHashMap<LabelId, i32>,
}

impl Suspensions {
    pub fn new(unit: &mut Unit) -> Suspensions {
        let [state, resuming] = [(); 2].map(|()| unit.add_local(TypeId::INT, Storage::Variable));
        Suspensions { state, resuming, states: FxHashMap::default() }
    }

    /// Adds a point at which the function leaves by `exit`, and later resumes. Returns its state.
    pub fn suspend(&mut self, unit: &mut Unit, exit: Stmt, out: &mut Vec<Stmt>) -> i32 {
        let (label, state) = (unit.add_label(), INITIAL + 1 + self.states.len() as i32);
        self.states.insert(label, state);
        out.extend([
            unit.local(self.state).store(Expr::int(state)),
            exit,
            Stmt::Label(label),
            unit.local(self.resuming).store(Expr::int(RUNNING)),
        ]);
        state
    }
}

/// A class that holds the variables of a function that suspends.
pub(crate) struct StateMachine {
    pub class: ClassId,
    fields: FxHashMap<LocalId, u32>,
}

impl StateMachine {
    pub fn new(class: ClassId) -> StateMachine {
        StateMachine { class, fields: FxHashMap::default() }
    }

    /// Gives a variable a field. A reference, which can only be a struct's `this`, gets one for a copy of the struct.
    pub fn hoist(&mut self, unit: &mut Unit, local: LocalId, name: &str) {
        let field = unit.add_field(self.class, name, unit[local].ty.referent());
        self.fields.insert(local, field);
    }

    /// The field of a hoisted variable, in an instance of the class.
    pub fn field(&self, unit: &Unit, instance: &Expr, local: LocalId) -> Expr {
        unit.field(instance.clone(), self.class, self.fields[&local])
    }

    /// Makes the code of the method that resumes `this`. It jumps to `finish` if there is nothing to resume.
    pub fn build(
        &mut self,
        symbols: &Symbols,
        unit: &mut Unit,
        this: &Expr,
        suspensions: &Suspensions,
        mut body: Block,
        finish: LabelId,
    ) -> Vec<Stmt> {
        let start = unit.add_label();
        let mut router = Router { symbols, unit, machine: self, suspensions, routes: vec![(INITIAL.into(), start)] };
        router.block(&mut body);
        let cases = router.routes;

        let (state, resuming) = (unit.local(suspensions.state), unit.local(suspensions.resuming));
        let mut statements = vec![
            resuming.clone().store(state.clone()),
            Stmt::goto_if(resuming.clone().binary(BinaryOperator::Less, Expr::int(INITIAL)), finish),
            state.store(Expr::int(RUNNING)),
            switch_on_state(resuming, cases, finish),
            Stmt::Label(start),
            Stmt::Block(body),
            Stmt::Label(finish),
        ];
        Hoister { unit, machine: self, this }.statements(&mut statements);
        statements
    }
}

pub(crate) fn switch_on_state(value: Expr, mut cases: Vec<(i128, LabelId)>, otherwise: LabelId) -> Stmt {
    cases.sort_unstable();
    Stmt::Switch { value, cases, otherwise }
}

/// Finds the way to each point of resumption, and the variables that are in scope there.
struct Router<'a> {
    symbols: &'a Symbols,
    unit: &'a mut Unit,
    machine: &'a mut StateMachine,
    suspensions: &'a Suspensions,
    /// Where to jump, from the start of the innermost `try` block, for each state met in it so far.
    routes: Vec<(i128, LabelId)>,
}

impl Rewriter for Router<'_> {
    fn expression(&mut self, _: &mut Expr) {}

    fn block(&mut self, block: &mut Block) {
        let routes_before = self.routes.len();
        self.statements(&mut block.statements);
        if self.routes.len() == routes_before {
            return;
        }
        for local in std::mem::take(&mut block.locals) {
            let Local { name, ty, .. } = self.unit[local];
            // These cannot be fields, and the language forbids using them across a suspension.
            if ty.is_managed_reference() || ty.symbol().is_some_and(|ty| self.symbols.is_ref_like(ty)) {
                continue;
            }
            let name = format!("<{}>5__{}", name.map_or("", |name| self.symbols.text(name)), self.machine.fields.len());
            self.machine.hoist(self.unit, local, &name);
        }
    }

    fn statement(&mut self, statement: &mut Stmt) {
        match statement {
            Stmt::Label(label) => {
                self.routes.extend(self.suspensions.states.get(label).map(|&state| (state.into(), *label)))
            }
            Stmt::Try(protected) => {
                if let Some(entry) = self.route_through(protected) {
                    let protected = std::mem::replace(statement, Stmt::Label(entry));
                    *statement = Stmt::Block(vec![Stmt::Label(entry), protected].into());
                }
            }
            _ => statement.walk(self),
        }
    }
}

impl Router<'_> {
    /// If the `try` block suspends, makes it resumable, and returns the label that has to precede it.
    fn route_through(&mut self, protected: &mut Try) -> Option<LabelId> {
        let outer = std::mem::take(&mut self.routes);
        self.statements(&mut protected.body);
        let inner = std::mem::replace(&mut self.routes, outer);
        if inner.is_empty() {
            return None;
        }

        let [entry, start, skip] = [(); 3].map(|()| self.unit.add_label());
        self.routes.extend(inner.iter().map(|&(state, _)| (state, entry)));
        let dispatch = switch_on_state(self.unit.local(self.suspensions.resuming), inner, start);
        protected.body.splice(0..0, [dispatch, Stmt::Label(start)]);
        if let Handlers::Finally(finally) = &mut protected.handlers {
            let is_suspending =
                self.unit.local(self.suspensions.state).binary(BinaryOperator::Greater, Expr::int(INITIAL));
            finally.insert(0, Stmt::goto_if(is_suspending, skip));
            finally.push(Stmt::Label(skip));
        }
        Some(entry)
    }
}

/// Replaces hoisted variables by their fields.
struct Hoister<'a> {
    unit: &'a Unit,
    machine: &'a StateMachine,
    this: &'a Expr,
}

impl Rewriter for Hoister<'_> {
    fn expression(&mut self, expression: &mut Expr) {
        match expression.kind {
            ExprKind::Local(local) if self.machine.fields.contains_key(&local) => {
                let field = self.machine.field(self.unit, self.this, local);
                *expression = if expression.ty.is_managed_reference() { field.address(Purpose::Write) } else { field };
            }
            _ => expression.walk(self),
        }
    }
}

//! Turns the code of a function that suspends into that of a method that carries on from where it last stopped.
//!
//! The variables that have to survive a suspension move into fields. The method starts by jumping on its state; since
//! nothing may jump into a `try` block, each one that suspends is entered at its start and jumps again. A `finally`
//! block does nothing when its `try` block is only being left to suspend.

use clr_lite_diagnostics::Span;
use clr_lite_symbols::{Symbols, TypeId};
use rustc_hash::FxHashMap;

use crate::tree::*;

/// The state of a machine that has not run yet. Each point of suspension has a greater one.
pub(super) const INITIAL: i32 = 0;
/// The state of a machine that is running or has finished, and so cannot be resumed.
pub(super) const RUNNING: i32 = -1;

pub(crate) struct StateMachine {
    pub class: ClassId,
    /// The `this` of all its methods.
    pub(super) this: LocalId,
    pub(super) state: FieldIndex,
    /// The state that the current call is on its way to or from, and in between `RUNNING`. Unlike the field, it does
    /// not change when another thread resumes the machine before this one has left.
    transit: LocalId,
    /// Follows the function's code.
    pub finish: LabelId,
    /// For each label at which it resumes, the state, and the source that suspends it.
    states: FxHashMap<LabelId, (i32, Span)>,
    hoisted: FxHashMap<LocalId, FieldIndex>,
}

impl StateMachine {
    pub fn new(unit: &mut Unit, function: FunctionId, is_struct: bool) -> StateMachine {
        let (Name::Exact(name) | Name::Numbered(name)) = &unit[function].name;
        let name = Name::Numbered(format!("<{name}>d__").replace('.', "-").into());
        let class = unit.add_class(name, is_struct, Vec::new());
        StateMachine {
            class,
            this: unit
                .add_local(if is_struct { Type::ClassReference(class) } else { Type::Class(class) }, Storage::Variable),
            state: unit.add_field(class, "<>1__state", TypeId::INT),
            transit: unit.add_local(TypeId::INT, Storage::Variable),
            finish: unit.add_label(),
            states: FxHashMap::default(),
            hoisted: FxHashMap::default(),
        }
    }

    pub fn this(&self, unit: &Unit) -> Expr {
        unit.local(self.this).followed()
    }

    pub fn field(&self, unit: &Unit, index: FieldIndex) -> Expr {
        unit.field(self.this(unit), self.class, index)
    }

    /// Adds a point at which the function leaves by `exit`, and later resumes. Returns its state.
    pub fn suspend(
        &mut self,
        unit: &mut Unit,
        at: Span,
        exit: impl IntoIterator<Item = Stmt>,
        out: &mut Vec<Stmt>,
    ) -> i32 {
        let (label, state) = (unit.add_label(), INITIAL + 1 + self.states.len() as i32);
        self.states.insert(label, (state, at));
        out.push(self.field(unit, self.state).store(unit.local(self.transit).assign(Expr::int(state))));
        out.extend(exit);
        out.extend([Stmt::Label(label), unit.local(self.transit).store(Expr::int(RUNNING))]);
        state
    }

    pub fn suspension_count(&self) -> usize {
        self.states.len()
    }

    /// Where the source suspends, if this is a label at which it resumes.
    pub fn suspension_before(&self, label: LabelId) -> Option<Span> {
        Some(self.states.get(&label)?.1)
    }

    /// Gives a variable a field. A reference, which can only be a struct's `this`, gets one for a copy of the struct.
    pub fn hoist(&mut self, symbols: &Symbols, unit: &mut Unit, local: LocalId) {
        let (name, number) = (unit[local].name.map_or("", |name| symbols.text(name)), self.hoisted.len() + 1);
        self.hoisted.entry(local).or_insert_with(|| {
            unit.hoisted.insert(local, number);
            unit.add_field(self.class, format!("<{name}>5__{number}"), unit[local].ty.referent())
        });
    }

    /// Gives a function's `this` and parameters fields, with the names by which debuggers know them.
    pub(super) fn hoist_arguments(&mut self, symbols: &Symbols, unit: &mut Unit, function: FunctionId) {
        let parameters =
            unit[function].parameters.iter().map(|&local| (local, unit[local].name.map(|name| symbols.text(name))));
        let arguments: Vec<_> =
            unit[function].this.map(|this| (this, Some("<>4__this"))).into_iter().chain(parameters).collect();
        for (local, name) in arguments {
            match name.filter(|name| !matches!(*name, "" | "_")) {
                Some(name) => {
                    _ = self.hoisted.insert(local, unit.add_field(self.class, name, unit[local].ty.referent()))
                }
                None => self.hoist(symbols, unit, local),
            }
        }
    }

    pub(super) fn field_of_variable(&self, local: LocalId) -> FieldIndex {
        self.hoisted[&local]
    }

    /// A variable of the function, wherever it has ended up.
    pub(super) fn variable(&self, unit: &Unit, local: LocalId) -> Expr {
        self.hoisted.get(&local).map_or_else(|| unit.local(local), |&field| self.field(unit, field))
    }

    /// The code that resumes the function, and ends at `finish`.
    pub(super) fn build(&mut self, symbols: &Symbols, unit: &mut Unit, mut body: Block) -> Vec<Stmt> {
        let start = unit.add_label();
        let mut router = Router { symbols, unit, machine: self, routes: vec![(INITIAL.into(), start)] };
        router.block(&mut body);
        let cases = router.routes;
        Hoister { symbols, unit, machine: self }.statements(&mut body.statements);

        let (state, transit) = (self.field(unit, self.state), unit.local(self.transit));
        let mut statements = vec![
            transit.clone().store(state.clone()),
            state.store(Expr::int(RUNNING)),
            Stmt::switch(transit, cases, self.finish),
            Stmt::Label(start),
            Stmt::Block(body),
            Stmt::Label(self.finish),
        ];
        statements.extend(unit.mark(Mark::Source(None)));
        statements
    }
}

/// Finds the way to each point of resumption, and the variables that are in scope there.
struct Router<'a> {
    symbols: &'a Symbols,
    unit: &'a mut Unit,
    machine: &'a mut StateMachine,
    /// Where to jump, from the start of the innermost `try` block, for each state met in it so far.
    routes: Vec<(i128, LabelId)>,
}

impl Rewriter for Router<'_> {
    fn block(&mut self, block: &mut Block) {
        let routes_before = self.routes.len();
        self.statements(&mut block.statements);
        if self.routes.len() > routes_before {
            for &local in &block.locals {
                // The language forbids using the others across a suspension.
                if self.unit[local].ty.can_be_stored(self.symbols) {
                    self.machine.hoist(self.symbols, self.unit, local);
                }
            }
        }
    }

    fn statement(&mut self, statement: &mut Stmt) {
        match statement {
            Stmt::Label(label) => {
                self.routes.extend(self.machine.states.get(label).map(|&(state, _)| (state.into(), *label)))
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
        let transit = self.unit.local(self.machine.transit);
        protected.body.splice(0..0, [Stmt::switch(transit.clone(), inner, start), Stmt::Label(start)]);
        if let Handlers::Finally(finally) = &mut protected.handlers {
            finally.insert(0, Stmt::goto_if(transit.binary(BinaryOperator::Greater, Expr::int(INITIAL)), skip));
            finally.push(Stmt::Label(skip));
        }
        Some(entry)
    }
}

/// Replaces hoisted variables by their fields.
struct Hoister<'a> {
    symbols: &'a Symbols,
    unit: &'a Unit,
    machine: &'a StateMachine,
}

impl Hoister<'_> {
    fn may_hold_object(&self, ty: Type) -> bool {
        match ty {
            Type::Class(class) => !self.unit[class].is_struct,
            _ => ty.symbol().is_some_and(|ty| !self.symbols.is_unmanaged(ty)),
        }
    }
}

impl Rewriter for Hoister<'_> {
    /// A field outlives its variable's scope, and must not keep an object alive for the rest of the function.
    fn block(&mut self, block: &mut Block) {
        self.statements(&mut block.statements);
        for field in block.locals.iter().filter_map(|local| self.machine.hoisted.get(local)) {
            let field = self.machine.field(self.unit, *field);
            let ty = field.ty;
            block.statements.extend(self.may_hold_object(ty).then(|| field.store(Expr::default_of(ty))));
        }
    }

    fn expression(&mut self, expression: &mut Expr) {
        match expression.kind {
            ExprKind::Local(local) if let Some(&field) = self.machine.hoisted.get(&local) => {
                let field = self.machine.field(self.unit, field);
                *expression = if expression.ty.is_managed_reference() { field.address(Purpose::Write) } else { field };
            }
            _ => expression.walk(self),
        }
    }
}

//! Functions that suspend: iterators, async functions, and async iterators, which are both.
//!
//! Translation already writes `yield` and `await` in terms of a [`StateMachine`]'s fields. This pass moves the code
//! into the machine's `MoveNext`, gives the machine its other methods, and leaves the function only to create it.

mod async_functions;
mod async_iterators;
mod enumerables;
mod iterators;
mod state_machine;

use clr_lite_symbols::{MethodRef, TypeId};
use rustc_hash::FxHashMap;

use crate::tree::*;
use crate::{Library, Lowered};
pub(crate) use async_functions::await_entry_point;
pub(crate) use state_machine::StateMachine;

pub(crate) struct Coroutine {
    pub function: FunctionId,
    pub machine: StateMachine,
    pub yields: Option<Yields>,
    pub awaits: Option<Awaits>,
}

/// What `yield` uses.
pub(crate) struct Yields {
    pub element: TypeId,
    pub current: FieldIndex,
    /// Set by `Dispose`, which resumes the iterator only for it to leave through its `finally` blocks.
    pub disposing: FieldIndex,
    /// The states that are inside `try` blocks.
    pub protected_states: Vec<i32>,
    /// Where an async iterator goes to announce an element.
    pub announce: LabelId,
}

/// What `await` uses.
pub(crate) struct Awaits {
    pub builder: FieldIndex,
    pub builder_type: TypeId,
    /// What the function returns, while its `finally` blocks run.
    pub result: Option<LocalId>,
    /// For each type of awaiter, a variable, and the field that keeps it during a suspension.
    pub awaiters: FxHashMap<TypeId, (LocalId, FieldIndex)>,
}

pub(crate) fn rewrite(library: Library, unit: &mut Unit, coroutine: Coroutine) -> Lowered<()> {
    let Coroutine { function, mut machine, yields, awaits } = coroutine;
    let carried = unit[function].class.map_or(&[][..], |class| &unit[class].type_parameters);
    unit[machine.class].type_parameters = [carried, &unit[function].type_parameters].concat();
    let arguments: Vec<_> = unit[function].this.iter().chain(&unit[function].parameters).copied().collect();
    machine.hoist_arguments(library.symbols, unit, function);
    let body = std::mem::take(&mut unit[function].body);
    let resume = machine.build(library.symbols, unit, body);

    let class = machine.class;
    let mut builder = Builder { library, unit, machine, function, arguments };
    let (kind, start) = match (yields, awaits) {
        (Some(yields), None) => (MachineKind::Iterator, builder.iterator(resume, &yields)?),
        (None, Some(awaits)) => (MachineKind::Async, builder.async_function(resume, &awaits)?),
        (Some(yields), Some(awaits)) => (MachineKind::AsyncIterator, builder.async_iterator(resume, &yields, &awaits)?),
        (None, None) => unreachable!("a coroutine yields or awaits"),
    };
    unit[function].body = start.into();
    unit[function].state_machine = Some((kind, class));
    unit[class].kickoff = Some(function);
    Ok(())
}

/// Completes the class of a state machine.
struct Builder<'a> {
    library: Library<'a>,
    unit: &'a mut Unit,
    machine: StateMachine,
    function: FunctionId,
    /// The function's `this` and parameters.
    arguments: Vec<LocalId>,
}

impl Builder<'_> {
    /// The machine, inside any of its methods.
    fn this(&self) -> Expr {
        self.machine.this(self.unit)
    }

    fn field(&self, index: FieldIndex) -> Expr {
        self.machine.field(self.unit, index)
    }

    fn field_of(&self, instance: &Expr, index: FieldIndex) -> Expr {
        self.unit.field(instance.clone(), self.machine.class, index)
    }

    /// Lists an interface among the machine's.
    fn interface(&mut self, namespace: &str, name: &str, arguments: &[TypeId]) -> Lowered<TypeId> {
        let interface = self.library.ty(namespace, name, arguments)?;
        self.unit[self.machine.class].interfaces.push(interface);
        Ok(interface)
    }

    /// Implements the only method of an interface that has a name, with code made from its parameters.
    fn implement(
        &mut self,
        interface: TypeId,
        name: &str,
        body: impl FnOnce(&mut Self, MethodRef, Vec<Expr>) -> Lowered<Vec<Stmt>>,
    ) -> Lowered<FunctionId> {
        let symbols = self.library.symbols;
        let method = self.library.only_method(interface, name)?;
        let name = if name == "MoveNext" { name.to_owned() } else { format!("{}.{name}", symbols.display(interface)) };
        let parameters: Vec<_> = symbols
            .signature(method)
            .parameters
            .iter()
            .map(|parameter| self.unit.add_local(parameter.ty, Storage::Variable))
            .collect();
        let values = parameters.iter().map(|&parameter| self.unit.local(parameter)).collect();
        let body = body(self, method, values)?.into();
        let function = Function::new(Name::Exact(name.into()), Role::Implements(method), symbols.return_type(method));
        let (class, this) = (Some(self.machine.class), Some(self.machine.this));
        Ok(self.unit.add_function(Function { class, this, parameters, body, ..function }))
    }

    /// Implements a method by returning an expression.
    fn implement_as(&mut self, interface: TypeId, name: &str, result: Expr) -> Lowered<FunctionId> {
        self.implement(interface, name, |_, _, _| Ok(vec![Stmt::Return(Some(result))]))
    }

    /// Stores the function's arguments in fields of a new machine: those that the code uses, or others.
    fn store_arguments(&self, instance: &Expr, fields: impl IntoIterator<Item = FieldIndex>) -> Vec<Stmt> {
        let store = |(&argument, field)| self.field_of(instance, field).store(self.unit.local(argument).followed());
        self.arguments.iter().zip(fields).map(store).collect()
    }

    fn argument_fields(&self) -> Vec<FieldIndex> {
        self.arguments.iter().map(|&argument| self.machine.field_of_variable(argument)).collect()
    }
}

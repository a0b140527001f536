//! How long managed pointers and ref structs may live, so that none outlives the frame that it points into.
//!
//! ECMA-335 forbids returning or storing them at all. This follows C# 11 instead, less its block scopes, since every
//! local lives as long as its frame. Calls are judged by each method's [`Contract`].

use clr_lite_types::{TypeId, TypeKind};

use crate::analysis::Analysis;
use crate::contract::{Contract, can_leak};
use crate::finding::Checked;
use crate::value::Value;

/// How far a reference may go. Later ones are narrower.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub enum Scope {
    /// Anywhere: it points into an object or at a static field.
    #[default]
    Heap,
    /// Into any ref struct of the caller's.
    Caller,
    /// Only into the result and the `out` arguments.
    Return,
    Frame,
}

#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct Provenance {
    pub scope: Scope,
    /// The ref structs that a pointer may point into. Bit `n` stands for each cell whose number is `n` modulo 64.
    pub cells: u64,
    pub is_read_only: bool,
    /// It is surely the address of a static field.
    pub is_static: bool,
}

impl Provenance {
    pub fn within(scope: Scope) -> Self {
        Self { scope, ..Self::default() }
    }

    pub fn join(self, other: Self) -> Self {
        Self {
            scope: self.scope.max(other.scope),
            cells: self.cells | other.cells,
            is_read_only: self.is_read_only || other.is_read_only,
            is_static: self.is_static && other.is_static,
        }
    }
}

/// Something that holds a reference: a variable, or a ref struct of the caller's that an argument points at.
#[derive(Clone, Copy)]
struct Cell {
    ty: TypeId,
    /// For the caller's, the narrowest scope that may be stored in it.
    accepts: Option<Scope>,
}

#[derive(Default)]
pub struct Lifetimes {
    cells: Vec<Cell>,
    /// By the variable's number; empty if nothing is tracked.
    cell_of_variable: Vec<Option<usize>>,
    ever_held: Vec<Provenance>,
    /// Whether the method has any way to hand a reference to its caller. If not, scopes do not matter.
    can_leak: bool,
    returns_read_only: bool,
}

impl Lifetimes {
    pub fn ever_held(&self) -> &[Provenance] {
        &self.ever_held
    }

    fn add(&mut self, cell: Cell, held: Provenance) -> usize {
        self.cells.push(cell);
        self.ever_held.push(held);
        self.cells.len() - 1
    }

    fn numbers(&self, cells: u64) -> impl Iterator<Item = usize> + use<> {
        (0..if cells == 0 { 0 } else { self.cells.len() }).filter(move |&number| cells & bit(number) != 0)
    }
}

fn bit(cell: usize) -> u64 {
    1 << (cell % 64)
}

pub fn provenance_of(value: Value) -> Provenance {
    match value {
        Value::Pointer(_, provenance) => provenance,
        Value::Struct(_, scope) => Provenance::within(scope),
        _ => Provenance::default(),
    }
}

impl Analysis<'_> {
    pub fn track_variables(&mut self) -> Checked {
        let types = self.types;
        let is_pointer = |ty| matches!(types.kind(ty), TypeKind::ByRef(_));
        let can_leak = can_leak(types, self.method)?;
        if !can_leak && !self.structure.variables.iter().any(|&ty| is_pointer(ty)) {
            return Ok(());
        }
        let contract = Contract::of(types, self.method)?;
        let mut lifetimes =
            Lifetimes { can_leak, returns_read_only: contract.returns_read_only, ..Lifetimes::default() };
        for (number, &ty) in self.structure.variables.iter().enumerate() {
            let held = match (types.kind(ty), contract.arguments.get(number)) {
                (&TypeKind::ByRef(target), Some(terms)) => {
                    let cell = Cell { ty: target, accepts: Some(terms.accepts) };
                    let cells = match types.may_be_byref_like(target) {
                        true => bit(lifetimes.add(cell, Provenance::within(terms.contents))),
                        false => 0,
                    };
                    Some(Provenance { scope: terms.address, cells, is_read_only: terms.is_read_only, is_static: false })
                }
                (TypeKind::ByRef(_), None) => Some(Provenance::default()),
                _ if !can_leak || !types.may_be_byref_like(ty) => None,
                (_, terms) => Some(Provenance::within(terms.map_or(Scope::Heap, |terms| terms.contents))),
            };
            let cell = held.map(|held| lifetimes.add(Cell { ty, accepts: None }, held));
            lifetimes.cell_of_variable.push(cell);
        }
        self.state.variables.clone_from(&lifetimes.ever_held);
        self.lifetimes = lifetimes;
        Ok(())
    }

    fn cell_of(&self, variable: usize) -> Option<usize> {
        *self.lifetimes.cell_of_variable.get(variable)?
    }

    fn set_cell(&mut self, cell: usize, held: Provenance) {
        self.state.variables[cell] = held;
        self.lifetimes.ever_held[cell] = self.lifetimes.ever_held[cell].join(held);
    }

    pub fn held_by(&self, variable: usize) -> Provenance {
        self.cell_of(variable).map(|cell| self.state.variables[cell]).unwrap_or_default()
    }

    pub fn hold(&mut self, variable: usize, value: Value) {
        if let Some(cell) = self.cell_of(variable) {
            self.set_cell(cell, provenance_of(value));
        }
    }

    pub fn address_of(&self, variable: usize) -> Provenance {
        Provenance { cells: self.cell_of(variable).map_or(0, bit), ..Provenance::within(Scope::Frame) }
    }

    /// The scope of the references in what a pointer points at.
    pub fn contents(&self, pointer: Provenance) -> Scope {
        self.lifetimes.numbers(pointer.cells).map(|cell| self.state.variables[cell].scope).max().unwrap_or_default()
    }

    /// Stores a value of type `ty`, whose references have the given scope, through a pointer.
    pub fn store_through(&mut self, pointer: Provenance, ty: Option<TypeId>, scope: Scope) {
        let is_certain = self.lifetimes.numbers(pointer.cells).count() == 1;
        for number in self.lifetimes.numbers(pointer.cells) {
            match self.lifetimes.cells[number] {
                Cell { accepts: Some(accepts), .. } => {
                    self.require(
                        scope <= accepts,
                        "a reference that lives as long as the caller's variable",
                        "one that may not",
                    );
                }
                cell if is_certain && ty == Some(cell.ty) => self.set_cell(number, Provenance::within(scope)),
                _ => self.set_cell(number, self.state.variables[number].join(Provenance::within(scope))),
            }
        }
    }

    pub fn require_writable(&mut self, address: Value) {
        self.require(!provenance_of(address).is_read_only, "a pointer that may be written through", address);
    }

    pub fn check_returned(&mut self, value: Value) {
        let outlives = provenance_of(value).scope <= Scope::Return;
        self.require(outlives, "a reference that outlives the method", "one that may point into its frame");
        if !self.lifetimes.returns_read_only {
            self.require_writable(value);
        }
    }

    /// Applies what a callee may do with the references among its arguments, and returns the provenance of its result.
    /// `arguments` lacks `this` for `newobj`.
    pub fn pass_references(&mut self, contract: &Contract, arguments: &[Value]) -> Provenance {
        let terms = &contract.arguments[contract.arguments.len() - arguments.len()..];
        let pairs = || arguments.iter().copied().zip(terms.iter().copied());
        for (argument, _) in pairs().filter(|(_, terms)| !terms.takes_read_only) {
            self.require_writable(argument);
        }
        let mut result = Provenance { is_read_only: contract.returns_read_only, ..Provenance::default() };
        if !self.lifetimes.can_leak {
            return result;
        }
        // The narrowest scope among what the callee may send as far as `reach`.
        let sent = |this: &Self, reach: Scope| {
            let scopes = pairs().flat_map(|(argument, terms)| match argument {
                Value::Pointer(_, pointer) => {
                    [(terms.address, pointer.scope), (terms.contents, this.contents(pointer))]
                }
                other => [(terms.contents, provenance_of(other).scope); 2],
            });
            scopes.filter(|&(allowed, _)| allowed <= reach).map(|(_, scope)| scope).max().unwrap_or_default()
        };
        // `out` arguments come first, because a `ref` one may be the same variable, and pass on what they were given.
        for reach in [Scope::Return, Scope::Caller, Scope::Return] {
            let scope = sent(self, reach);
            for (argument, _) in pairs().filter(|(_, terms)| terms.accepts == reach) {
                self.store_through(provenance_of(argument), None, scope);
            }
        }
        result.scope = sent(self, Scope::Return);
        let returnable = pairs().filter(|(_, terms)| terms.address <= Scope::Return);
        result.cells = returnable.fold(0, |cells, (argument, _)| cells | provenance_of(argument).cells);
        result
    }
}

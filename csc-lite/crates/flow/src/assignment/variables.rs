//! Numbers the storage whose assignment is tracked.
//!
//! A struct is assigned when all its fields are (ECMA-334 §9.4.1). Each variable therefore gets a range of bits: one
//! range within it for each field that the body names, and one bit for all the rest. An empty struct has no bits.

use std::ops::Range;

use clr_lite_bound::{Body, Expr, ExprKind, LocalId, Visitor};
use clr_lite_symbols::{FieldId, FieldRef, Modifiers, Symbols, TypeDefId, TypeId};
use rustc_hash::FxHashMap;

/// A struct that contains ever larger instantiations of itself has been reported, and is followed only this deep.
const DEEPEST_STRUCT: usize = 1000;

/// A local, or a field of a struct that is itself a slot. Locals come first, under their own numbers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot(usize);

impl From<LocalId> for Slot {
    fn from(local: LocalId) -> Slot {
        Slot(local.index())
    }
}

struct Variable {
    ty: TypeId,
    fields: Vec<Slot>,
    bits: Range<usize>,
}

pub struct Variables<'a> {
    symbols: &'a Symbols,
    within: TypeDefId,
    slots: Vec<Variable>,
    fields: FxHashMap<(Slot, FieldId), Slot>,
    /// For each bit, the local that it is part of.
    owners: Vec<LocalId>,
    is_empty: FxHashMap<TypeId, bool>,
    local_count: usize,
    /// The locals that a suspension loses, in order. They own the last bits.
    perishable: Vec<LocalId>,
}

impl<'a> Variables<'a> {
    pub fn new(symbols: &'a Symbols, body: &Body) -> Variables<'a> {
        let slots =
            body.tables.locals.iter().map(|local| Variable { ty: local.ty, fields: Vec::new(), bits: 0..0 }).collect();
        let within = symbols[body.method].owner;
        let mut variables = Variables {
            symbols,
            within,
            slots,
            fields: FxHashMap::default(),
            owners: Vec::new(),
            is_empty: FxHashMap::default(),
            local_count: body.tables.locals.len(),
            perishable: Vec::new(),
        };
        variables.visit_block(&body.block);
        for local in (0..body.tables.locals.len() as u32).map(LocalId) {
            variables.number(local.into(), local);
            let (variable, function) = (&body.tables[local], &body.tables[body.tables[local].function]);
            let can_suspend = function.iterator_element.is_some() || function.async_result.is_some();
            if can_suspend && (variable.ref_kind.is_by_ref() || symbols.is_ref_like(variable.ty)) {
                variables.perishable.push(local);
            }
        }
        variables.owners.extend(&variables.perishable);
        variables
    }

    pub fn size(&self) -> usize {
        self.owners.len()
    }

    pub fn bits(&self, slot: impl Into<Slot>) -> Range<usize> {
        self.slots[slot.into().0].bits.clone()
    }

    pub fn kept_bits(&self) -> Range<usize> {
        self.size() - self.perishable.len()..self.size()
    }

    pub fn kept_bit(&self, local: LocalId) -> Option<usize> {
        Some(self.kept_bits().start + self.perishable.binary_search(&local).ok()?)
    }

    /// The local that a slot is, if it is not a field.
    pub fn local(&self, slot: Slot) -> Option<LocalId> {
        (slot.0 < self.local_count).then_some(LocalId(slot.0 as u32))
    }

    pub fn owner(&self, bit: usize) -> LocalId {
        self.owners[bit]
    }

    /// The slot that an expression names, if it names one.
    pub fn slot(&self, expr: &Expr) -> Option<Slot> {
        match &expr.kind {
            ExprKind::Local(local) => Some((*local).into()),
            ExprKind::Field { receiver: Some(receiver), field } => self.field(self.slot(receiver)?, field.definition),
            _ => None,
        }
    }

    fn field(&self, parent: Slot, field: FieldId) -> Option<Slot> {
        self.fields.get(&(parent, field)).copied()
    }

    fn number(&mut self, slot: Slot, owner: LocalId) {
        let start = self.size();
        for field in self.slots[slot.0].fields.clone() {
            self.number(field, owner);
        }
        if self.has_storage(self.slots[slot.0].ty, Some(slot), 0) {
            self.owners.push(owner);
        }
        self.slots[slot.0].bits = start..self.size();
    }

    /// Whether a value of the type has anything to assign, apart from the fields of `named` that have slots.
    fn has_storage(&mut self, ty: TypeId, named: Option<Slot>, depth: usize) -> bool {
        let symbols = self.symbols;
        let Some(definition) = symbols.definition(ty).filter(|_| self.has_tracked_fields(ty)) else {
            return !ty.is_error();
        };
        symbols.instance_fields(definition).any(|field| {
            if named.is_some_and(|slot| self.field(slot, field).is_some()) {
                return false;
            }
            let field_type = symbols.field_type(FieldRef { definition: field, owner: ty });
            // C# has always overlooked the hidden reference fields of other assemblies' structs.
            let is_overlooked = symbols[field].origin.is_imported()
                && symbols.is_reference_type(field_type)
                && !symbols.is_accessible(field, Some(self.within), None);
            !is_overlooked
                && !symbols[field].modifiers.contains(Modifiers::FIXED)
                && !self.is_empty(field_type, depth + 1)
        })
    }

    fn is_empty(&mut self, ty: TypeId, depth: usize) -> bool {
        if let Some(&known) = self.is_empty.get(&ty) {
            return known;
        }
        // A struct that contains itself has been reported, and must not be followed for ever.
        self.is_empty.insert(ty, false);
        let is_empty = depth < DEEPEST_STRUCT && !self.has_storage(ty, None, depth);
        self.is_empty.insert(ty, is_empty);
        is_empty
    }

    fn has_tracked_fields(&self, ty: TypeId) -> bool {
        ty.special().is_none() && self.symbols.is_struct(ty) && !self.symbols.is_nullable(ty)
    }
}

impl Visitor for Variables<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        self.walk_expr(expr);
        if let ExprKind::Field { receiver: Some(receiver), field } = &expr.kind
            && self.has_tracked_fields(receiver.ty)
            && let Some(parent) = self.slot(receiver)
            && self.field(parent, field.definition).is_none()
        {
            let slot = Slot(self.slots.len());
            self.slots.push(Variable { ty: expr.ty, fields: Vec::new(), bits: 0..0 });
            self.slots[parent.0].fields.push(slot);
            self.fields.insert((parent, field.definition), slot);
        }
    }
}

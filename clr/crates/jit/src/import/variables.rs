//! Where one function keeps a method's arguments and locals, and what it knows of their values.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Importer;
use super::declarations::{Declarations, Sharing};
use super::outline::VariableName;
use crate::convention::Form;
use crate::emit::{Emitted, Kind, Operand, Place};
use crate::ir::{Cell, Memory, Value};

#[derive(Clone)]
enum Storage {
    /// Among the shared variables.
    Shared,
    /// An argument that never changes is just its value.
    Value(Operand),
    Own {
        place: Place,
        /// What the only assignment to it stored.
        assigned_kind: Option<Kind>,
    },
}

/// Where the shared variables are.
#[derive(Clone, Copy)]
pub enum Shared {
    /// In this slot.
    Here(Value),
    /// In another frame, at the address that this slot holds. A value would not reach a handler.
    Elsewhere(Value),
}

pub struct Variables {
    pub declared: Rc<Declarations>,
    /// By their numbers. Those past its end are shared.
    storage: Vec<Storage>,
    /// What variables hold, as far as the current block has shown. With it, constants and exact types survive the
    /// temporaries of unoptimised IL.
    values: FxHashMap<VariableName, Operand>,
    pub shared: Option<Shared>,
}

impl Variables {
    pub fn new(declared: Rc<Declarations>) -> Self {
        Self { declared, storage: Vec::new(), values: FxHashMap::default(), shared: None }
    }

    pub fn forget_values(&mut self) {
        self.values.clear();
    }

    pub fn keep_at(&mut self, name: VariableName, place: Place) {
        self.set_storage(name, Storage::Own { place, assigned_kind: None });
    }

    fn storage(&self, name: VariableName) -> &Storage {
        self.storage.get(self.declared.number(name)).unwrap_or(&Storage::Shared)
    }

    fn set_storage(&mut self, name: VariableName, storage: Storage) {
        let number = self.declared.number(name);
        self.storage.resize(self.storage.len().max(number + 1), Storage::Shared);
        self.storage[number] = storage;
    }
}

impl Importer<'_, '_> {
    /// In a part of a method, whose shared variables are at `address`.
    pub fn reach_shared_variables(&mut self, address: Value) {
        let slot = self.emitter.ir.slot(8);
        self.emitter.ir.store(Cell::I64, Memory::Stack, slot, 0, address);
        self.variables.shared = Some(Shared::Elsewhere(slot));
    }

    pub fn shared_variables(&mut self) -> Place {
        let address = match self.variables.shared.expect("a method with separate parts has shared variables") {
            Shared::Here(slot) => slot,
            Shared::Elsewhere(slot) => self.emitter.ir.load(Cell::I64, Memory::Stack, slot, 0),
        };
        Place::new(address, Memory::Stack)
    }

    /// At the start of a method: gives every variable its storage and its first value.
    pub fn declare_variables(&mut self, arguments: &[Operand]) {
        let declared = Rc::clone(&self.variables.declared);
        self.variables.shared = declared.shared_size.map(|size| Shared::Here(self.emitter.ir.observed_slot(size)));
        for (number, name) in declared.names().enumerate() {
            let (variable, argument) = (&declared[name], arguments.get(number));
            if let Some(storage) = argument.and_then(|argument| self.storage_as_passed(name, argument)) {
                self.variables.set_storage(name, storage);
                continue;
            }
            if variable.shared_at.is_none() {
                let (ir, size) = (&mut self.emitter.ir, variable.shape.size);
                let slot = if variable.pinned { ir.observed_slot(size) } else { ir.slot(size) };
                self.variables.keep_at(name, Place::new(slot, Memory::Stack));
            }
            let place = self.variable_place(name);
            match argument {
                Some(argument) => self.emitter.store_values(place, &variable.shape, &argument.values),
                None if self.outline.body.init_locals => self.emitter.clear(place, &variable.shape),
                None => {}
            }
        }
    }

    /// For an argument that can stay as it came.
    fn storage_as_passed(&self, name: VariableName, argument: &Operand) -> Option<Storage> {
        let (declared, usage) = (&self.variables.declared, self.outline.usage(name));
        match declared[name].shape.form {
            // No value reaches a handler or comes back from a hot loop, so then every argument needs a slot.
            _ if !self.outline.body.clauses.is_empty() || declared.sharing == Sharing::Loops => None,
            Form::Block { .. } => {
                Some(Storage::Own { place: Place::new(argument.values[0], Memory::Stack), assigned_kind: None })
            }
            Form::Pieces(_) => (usage.stores == 0 && !usage.address_taken).then(|| Storage::Value(argument.clone())),
        }
    }

    /// Of a variable that is assigned, or whose address is taken, or that is not an argument.
    pub fn variable_place(&mut self, name: VariableName) -> Place {
        if let Storage::Own { place, .. } = *self.variables.storage(name) {
            return place;
        }
        let offset = self.variables.declared[name].shared_at.expect("a part of a method uses only shared variables");
        self.shared_variables().at(offset)
    }

    pub fn load_variable(&mut self, name: VariableName) -> Operand {
        let assigned_kind = match (self.variables.storage(name), self.variables.values.get(&name)) {
            (Storage::Value(operand), _) | (_, Some(operand)) => return operand.clone(),
            (&Storage::Own { assigned_kind, .. }, None) => assigned_kind,
            (Storage::Shared, None) => None,
        };
        let (place, declared) = (self.variable_place(name), Rc::clone(&self.variables.declared));
        let mut operand = self.read(place, &declared[name].shape);
        operand.kind = assigned_kind.unwrap_or(operand.kind);
        self.remember(name, &operand);
        operand
    }

    pub fn store_variable(&mut self, name: VariableName, operand: &Operand) -> Emitted {
        let (place, usage) = (self.variable_place(name), self.outline.usage(name));
        let shape = &self.variables.declared[name].shape;
        let operand = self.emitter.assigned(operand, shape)?;
        self.emitter.store_values(place, shape, &operand.values);
        let is_own_object = matches!(
            (name, operand.kind, self.variables.storage(name)),
            (VariableName::Local(_), Kind::Object(_), Storage::Own { .. })
        );
        if is_own_object && usage.stores == 1 && !usage.address_taken {
            self.variables.set_storage(name, Storage::Own { place, assigned_kind: Some(operand.kind) });
        }
        self.remember(name, &operand);
        Ok(())
    }

    fn remember(&mut self, name: VariableName, operand: &Operand) {
        // A filter may assign a variable during any call.
        let is_private = !self.outline.usage(name).address_taken && !self.outline.has_filters;
        if is_private && matches!(self.variables.declared[name].shape.form, Form::Pieces(_)) {
            self.variables.values.insert(name, operand.clone());
        }
    }
}

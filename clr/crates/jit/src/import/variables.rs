//! Arguments and locals.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Importer;
use super::filters::all_filter_blocks;
use super::outline::{VariableName, variable_of};
use crate::IlFault;
use crate::convention::{CallShape, Form, Shape};
use crate::emit::{Emitted, Kind, Operand, Place};
use crate::ir::{Cell, Memory, Value};

/// Which parts of a method are functions of their own, and so share variables with it through its frame.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Sharing {
    #[default]
    Filters,
    /// And filters too.
    Loops,
}

enum Storage {
    /// An argument that never changes is just its value.
    Value(Operand),
    Place(Place),
    /// At this offset among the shared variables.
    Shared(u32),
    /// In a part of a method, a variable that no such part uses.
    OutOfReach,
}

/// Where the shared variables are.
#[derive(Clone, Copy)]
pub enum Shared {
    /// In this slot.
    Here(Value),
    /// In another frame, at the address that this slot holds. A value would not reach a handler.
    Elsewhere(Value),
}

struct Variable {
    shape: Shape,
    storage: Storage,
    pinned: bool,
    /// What the only assignment to it stored.
    assigned_kind: Option<Kind>,
}

#[derive(Default)]
pub struct Variables {
    /// The arguments, then the locals.
    all: Vec<Variable>,
    argument_count: usize,
    /// What variables hold, as far as the current block has shown. With it, constants and exact types survive the
    /// temporaries of unoptimised IL.
    values: FxHashMap<usize, Operand>,
    pub shared: Option<Shared>,
}

impl Variables {
    pub fn forget_values(&mut self) {
        self.values.clear();
    }

    pub fn names(&self) -> impl Iterator<Item = VariableName> + use<> {
        let (arguments, locals) = (0..self.argument_count, 0..self.all.len() - self.argument_count);
        arguments
            .map(|number| VariableName::Argument(number as u16))
            .chain(locals.map(|number| VariableName::Local(number as u16)))
    }

    pub fn shape(&self, name: VariableName) -> Emitted<&Shape> {
        Ok(&self.all[self.index(name)?].shape)
    }

    pub fn is_pinned(&self, name: VariableName) -> Emitted<bool> {
        Ok(self.all[self.index(name)?].pinned)
    }

    pub fn relocate(&mut self, name: VariableName, place: Place) -> Emitted {
        let index = self.index(name)?;
        self.all[index].storage = Storage::Place(place);
        Ok(())
    }

    fn index(&self, name: VariableName) -> Emitted<usize> {
        let index = match name {
            VariableName::Argument(number) => Some(number.into()).filter(|&index| index < self.argument_count),
            VariableName::Local(number) => {
                Some(self.argument_count + usize::from(number)).filter(|&index| index < self.all.len())
            }
        };
        Ok(index.ok_or(IlFault::NoSuchVariable)?)
    }
}

impl Importer<'_, '_> {
    fn list_variables(&mut self, call: &CallShape) -> Emitted {
        let variable = |shape, pinned| Variable { shape, storage: Storage::OutOfReach, pinned, assigned_kind: None };
        self.variables.all.extend(call.parameters.iter().map(|shape| variable(shape.clone(), false)));
        self.variables.argument_count = call.parameters.len();
        if let Some(signature) = self.outline.body.locals {
            for local in self.emitter.types.resolve_locals(self.method, signature.into())? {
                self.variables.all.push(variable(self.emitter.shape(local.ty)?, local.pinned));
            }
        }
        Ok(())
    }

    /// Gives offsets to the variables that the separate parts use, and returns their total size, if there are such
    /// parts. A loop may also have a result to return, which comes first.
    fn lay_out_shared(&mut self, call: &CallShape, sharing: Sharing) -> Emitted<Option<u32>> {
        let outline = &self.outline;
        let (mut blocks, mut size): (Vec<_>, _) = (all_filter_blocks(outline).collect(), 0);
        if sharing == Sharing::Loops {
            blocks.extend(outline.blocks.keys().filter(|&block| outline.blocks[block].innermost_loop.is_some()));
            size = call.result.size.next_multiple_of(8);
        }
        let mut seen = FxHashSet::default();
        for name in blocks
            .iter()
            .flat_map(|&block| outline.instructions_of(block))
            .filter_map(variable_of)
            .filter(|&name| seen.insert(name))
        {
            let index = self.variables.index(name)?;
            self.variables.all[index].storage = Storage::Shared(size);
            size += self.variables.all[index].shape.size.next_multiple_of(8);
        }
        Ok((!blocks.is_empty()).then_some(size))
    }

    /// In a part of a method, whose shared variables are at `address`.
    pub fn reach_shared_variables(&mut self, call: &CallShape, sharing: Sharing, address: Value) -> Emitted {
        self.list_variables(call)?;
        self.lay_out_shared(call, sharing)?;
        let slot = self.emitter.ir.slot(8, false);
        self.emitter.ir.store(Cell::I64, Memory::Stack, slot, 0, address);
        self.variables.shared = Some(Shared::Elsewhere(slot));
        Ok(())
    }

    pub fn shared_variables(&mut self) -> Emitted<Place> {
        let address = match self.variables.shared.ok_or(IlFault::NoSuchVariable)? {
            Shared::Here(slot) => slot,
            Shared::Elsewhere(slot) => self.emitter.ir.load(Cell::I64, Memory::Stack, slot, 0),
        };
        Ok(Place::new(address, Memory::Stack))
    }

    pub fn declare_variables(&mut self, call: &CallShape, arguments: &[Operand], sharing: Sharing) -> Emitted {
        self.list_variables(call)?;
        self.variables.shared =
            self.lay_out_shared(call, sharing)?.map(|size| Shared::Here(self.emitter.ir.slot(size, true)));
        for (index, name) in self.variables.names().enumerate() {
            let (argument, variable, usage) =
                (arguments.get(index), &mut self.variables.all[index], self.outline.usage(name));
            if let Storage::OutOfReach = variable.storage {
                // No value reaches a handler or comes back from a hot loop, so then every argument needs a slot.
                let passed = argument.filter(|_| self.outline.body.clauses.is_empty() && sharing == Sharing::Filters);
                let in_place = passed.and_then(|argument| match variable.shape.form {
                    Form::Block { .. } => Some(Storage::Place(Place::new(argument.values[0], Memory::Stack))),
                    Form::Pieces(_) => {
                        (usage.stores == 0 && !usage.address_taken).then(|| Storage::Value(argument.clone()))
                    }
                });
                if let Some(storage) = in_place {
                    variable.storage = storage;
                    continue;
                }
                variable.storage = Storage::Place(Place::new(
                    self.emitter.ir.slot(variable.shape.size, variable.pinned),
                    Memory::Stack,
                ));
            }
            let (place, shape) = (self.variable_place(name)?, &self.variables.all[index].shape);
            match argument {
                Some(argument) => self.emitter.store_values(place, shape, &argument.values),
                None if self.outline.body.init_locals => self.emitter.clear(place, shape),
                None => {}
            }
        }
        Ok(())
    }

    pub fn variable_place(&mut self, name: VariableName) -> Emitted<Place> {
        match self.variables.all[self.variables.index(name)?].storage {
            Storage::Place(place) => Ok(place),
            Storage::Shared(offset) => Ok(self.shared_variables()?.at(offset)),
            Storage::Value(_) | Storage::OutOfReach => Err(IlFault::NoSuchVariable.into()),
        }
    }

    pub fn load_variable(&mut self, name: VariableName) -> Emitted<Operand> {
        let index = self.variables.index(name)?;
        let variable = &self.variables.all[index];
        if let Storage::Value(operand) = &variable.storage {
            return Ok(operand.clone());
        }
        if let Some(operand) = self.variables.values.get(&index) {
            return Ok(operand.clone());
        }
        let (shape, assigned_kind) = (variable.shape.clone(), variable.assigned_kind);
        let place = self.variable_place(name)?;
        let mut operand = self.read(place, &shape);
        operand.kind = assigned_kind.unwrap_or(operand.kind);
        self.remember(name, index, &operand);
        Ok(operand)
    }

    pub fn store_variable(&mut self, name: VariableName, operand: &Operand) -> Emitted {
        let (index, place) = (self.variables.index(name)?, self.variable_place(name)?);
        let (variable, usage) = (&mut self.variables.all[index], self.outline.usage(name));
        let operand = self.emitter.assigned(operand, &variable.shape)?;
        self.emitter.store_values(place, &variable.shape, &operand.values);
        let is_own_object = matches!(
            (name, operand.kind, &variable.storage),
            (VariableName::Local(_), Kind::Object(_), Storage::Place(_))
        );
        if is_own_object && usage.stores == 1 && !usage.address_taken {
            variable.assigned_kind = Some(operand.kind);
        }
        self.remember(name, index, &operand);
        Ok(())
    }

    fn remember(&mut self, name: VariableName, index: usize, operand: &Operand) {
        // A filter may assign a variable during any call.
        let is_private = !self.outline.usage(name).address_taken && !self.outline.has_filters;
        if is_private && matches!(self.variables.all[index].shape.form, Form::Pieces(_)) {
            self.variables.values.insert(index, operand.clone());
        }
    }
}

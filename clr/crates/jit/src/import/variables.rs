//! Arguments and locals.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Importer;
use super::filters::filter_blocks;
use super::outline::{VariableName, variable_of};
use crate::IlFault;
use crate::convention::{CallShape, Form, Shape};
use crate::emit::{Emitted, Kind, Operand, Place};
use crate::ir::Memory;

enum Storage {
    /// An argument that never changes is just its value.
    Value(Operand),
    Place(Place),
    /// In a filter, a variable that no filter uses.
    OutOfReach,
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
    /// Where the variables that filters use are.
    pub shared: Option<Place>,
}

impl Variables {
    pub fn forget_values(&mut self) {
        self.values.clear();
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

    /// The variables that filters use, each with its offset among them, and their total size.
    fn lay_out_shared(&self) -> Emitted<(Vec<(usize, u32)>, u32)> {
        let blocks = (0..self.outline.body.clauses.len()).flat_map(|clause| filter_blocks(&self.outline, clause));
        let names = blocks.flat_map(|block| self.outline.instructions_of(block)).filter_map(variable_of);
        let (mut seen, mut offsets, mut size) = (FxHashSet::default(), Vec::new(), 0);
        for name in names.filter(|&name| seen.insert(name)) {
            let index = self.variables.index(name)?;
            offsets.push((index, size));
            size += self.variables.all[index].shape.size.next_multiple_of(8);
        }
        Ok((offsets, size))
    }

    fn place_shared(&mut self, offsets: Vec<(usize, u32)>, start: Place) {
        self.variables.shared = Some(start);
        offsets
            .into_iter()
            .for_each(|(index, offset)| self.variables.all[index].storage = Storage::Place(start.at(offset)));
    }

    pub fn reach_shared_variables(&mut self, call: &CallShape, start: Place) -> Emitted {
        self.list_variables(call)?;
        self.place_shared(self.lay_out_shared()?.0, start);
        Ok(())
    }

    pub fn declare_variables(&mut self, call: &CallShape, arguments: &[Operand]) -> Emitted {
        self.list_variables(call)?;
        let (offsets, size) = self.lay_out_shared()?;
        if !offsets.is_empty() {
            let start = Place::new(self.emitter.ir.slot(size, true), Memory::Stack);
            self.place_shared(offsets, start);
        }
        for (index, variable) in self.variables.all.iter_mut().enumerate() {
            let argument = arguments.get(index);
            // No value reaches a handler, so a method with handlers keeps every argument in a slot of its own.
            if let Some(argument) = argument.filter(|_| self.outline.body.clauses.is_empty()) {
                let usage = self.outline.usage(VariableName::Argument(index as u16));
                if let Form::Block { .. } = variable.shape.form {
                    variable.storage = Storage::Place(Place::new(argument.values[0], Memory::Stack));
                    continue;
                } else if usage.stores == 0 && !usage.address_taken {
                    variable.storage = Storage::Value(argument.clone());
                    continue;
                }
            }
            let place = match variable.storage {
                Storage::Place(shared) => shared,
                _ => Place::new(self.emitter.ir.slot(variable.shape.size, variable.pinned), Memory::Stack),
            };
            variable.storage = Storage::Place(place);
            match argument {
                Some(argument) => self.emitter.store_values(place, &variable.shape, &argument.values),
                None if self.outline.body.init_locals => self.emitter.clear(place, &variable.shape),
                None => {}
            }
        }
        Ok(())
    }

    pub fn variable_place(&self, name: VariableName) -> Emitted<Place> {
        match self.variables.all[self.variables.index(name)?].storage {
            Storage::Place(place) => Ok(place),
            _ => Err(IlFault::NoSuchVariable.into()),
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
        let mut operand = self.read(self.variable_place(name)?, &shape);
        operand.kind = assigned_kind.unwrap_or(operand.kind);
        self.remember(name, index, &operand);
        Ok(operand)
    }

    pub fn store_variable(&mut self, name: VariableName, operand: &Operand) -> Emitted {
        let (index, place) = (self.variables.index(name)?, self.variable_place(name)?);
        let (variable, usage) = (&mut self.variables.all[index], self.outline.usage(name));
        let operand = self.emitter.assigned(operand, &variable.shape)?;
        self.emitter.store_values(place, &variable.shape, &operand.values);
        if matches!((name, operand.kind), (VariableName::Local(_), Kind::Object(_)))
            && usage.stores == 1
            && !usage.address_taken
        {
            variable.assigned_kind = Some(operand.kind);
        }
        self.remember(name, index, &operand);
        Ok(())
    }

    fn remember(&mut self, name: VariableName, index: usize, operand: &Operand) {
        // A filter may assign a variable during any call.
        let is_private = !self.outline.usage(name).address_taken && self.variables.shared.is_none();
        if is_private && matches!(self.variables.all[index].shape.form, Form::Pieces(_)) {
            self.variables.values.insert(index, operand.clone());
        }
    }
}

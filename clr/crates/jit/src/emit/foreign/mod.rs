//! Calls between managed code and C. Only values that need no conversion get here: for any other signature, std-lib
//! writes a stub that converts them and then makes such a call.

mod callbacks;
mod imports;
mod system_v;

use clr_lite_abi::platform::INTEGER_REGISTERS;
use clr_lite_abi::{Routine, context, object};
use clr_lite_types::{KnownType, Marshalling, Representation, TypeKind};

use self::system_v::{Assignment, Location, Register, WORD};
use super::{Emitted, Emitter, Operand, Place};
use crate::Symbol;
use crate::convention::{CallShape, Shape};
use crate::ir::{BinaryOp, Cell, Condition, Memory, Results, Value, Values};

#[derive(Clone, Copy)]
struct ForeignFunction {
    address: Value,
    marshalling: Marshalling,
    sets_last_error: bool,
    /// It has promised neither to block nor to call back, so a collection can wait for it.
    is_brief: bool,
}

impl Emitter<'_> {
    fn call_foreign(
        &mut self,
        function: ForeignFunction,
        shape: &CallShape,
        arguments: &[Operand],
    ) -> Emitted<Operand> {
        let (assignment, result) = (Assignment::new(self.types, &shape.parameters, &shape.result)?, &shape.result);
        let buffer = self.is_struct(result).then(|| self.whole_words(result));
        let hidden = buffer.filter(|_| assignment.result.is_none()).map(|buffer| buffer.base);
        let values = self.foreign_arguments(hidden, &assignment.arguments, &shape.parameters, arguments)?;
        let registers = assignment.result.unwrap_or_default();
        let Some(buffer) = buffer else {
            let returned = self.leave_for_c(function, &values, result.value_types().into_iter().collect());
            return Ok(self.foreign_scalar(result, returned, function.marshalling));
        };
        let returned =
            self.leave_for_c(function, &values, registers.iter().map(|register| register.cell().ty()).collect());
        for ((offset, register), value) in (0..).step_by(WORD as usize).zip(registers).zip(returned) {
            self.ir.store(register.cell(), Memory::Stack, buffer.base, offset, value);
        }
        Ok(self.borrow(buffer, result))
    }

    fn leave_for_c(&mut self, function: ForeignFunction, arguments: &[Value], results: Results) -> Values {
        let thread = self.ir.context();
        let errno = |emitter: &mut Self| emitter.ir.load(Cell::I64, Memory::Immutable, thread, context::ERRNO);
        if function.sets_last_error {
            let (errno, zero) = (errno(self), self.ir.int32(0));
            self.ir.store(Cell::I32, Memory::Volatile, errno, 0, zero);
        }
        let returned = if function.is_brief {
            self.ir.call(function.address, arguments, results)
        } else {
            let operands: Values = std::iter::once(function.address).chain(arguments.iter().copied()).collect();
            let routine = self.ir.symbol(Symbol::Routine(Routine::CallForeign));
            self.ir.call(routine, &operands, results)
        };
        if function.sets_last_error {
            let errno = errno(self);
            let error = self.ir.load(Cell::I32, Memory::Volatile, errno, 0);
            self.ir.store(Cell::I32, Memory::Volatile, thread, context::LAST_ERROR, error);
        }
        returned
    }

    /// The scalars that put every argument in its place. Once the integer registers are full, integers go on the stack.
    fn foreign_arguments(
        &mut self,
        hidden: Option<Value>,
        locations: &[Location],
        parameters: &[Shape],
        arguments: &[Operand],
    ) -> Emitted<Vec<Value>> {
        let (mut values, mut stack) = (Vec::from_iter(hidden), Vec::new());
        for ((location, shape), argument) in locations.iter().zip(parameters).zip(arguments) {
            let (cells, destination): (Vec<_>, _) = match location {
                Location::Registers(registers) => {
                    (registers.iter().copied().map(Register::cell).collect(), &mut values)
                }
                Location::Stack(offset) => {
                    stack.resize((offset / WORD) as usize, self.ir.int64(0));
                    (vec![Cell::I64; shape.size.div_ceil(WORD) as usize], &mut stack)
                }
            };
            let argument = self.pinned(argument, shape)?;
            let is_float_on_stack = || cells == [Cell::I64] && self.ir.function.ty(argument.values[0]).is_float();
            if matches!(self.types.representation(shape.ty), Representation::Scalar(_)) && !is_float_on_stack() {
                destination.push(argument.values[0]);
                continue;
            }
            let copy = self.whole_words(shape);
            self.store_values(copy, shape, &argument.values);
            for (offset, cell) in (0..).step_by(WORD as usize).zip(cells) {
                destination.push(self.ir.load(cell, Memory::Stack, copy.base, offset));
            }
        }
        if !stack.is_empty() {
            let integers = values.iter().filter(|&&value| self.ir.function.ty(value).is_integer()).count();
            values.extend(std::iter::repeat_n(self.ir.int64(0), INTEGER_REGISTERS - integers).chain(stack));
        }
        Ok(values)
    }

    /// The argument as C takes it: an array is the address of its elements. An object that it leads into stays alive.
    fn pinned(&mut self, argument: &Operand, shape: &Shape) -> Emitted<Operand> {
        let mut argument = self.assigned(argument, shape)?;
        let kind = self.types.kind(shape.ty);
        if let TypeKind::ByRef(_) | TypeKind::Vector(_) = kind {
            let pin = self.ir.observed_slot(WORD);
            self.ir.store(Cell::Reference, Memory::Stack, pin, 0, argument.values[0]);
        }
        if let TypeKind::Vector(_) = kind {
            let array = argument.values[0];
            let elements = self.ir.binary_constant(BinaryOp::Add, array, object::VECTOR_ELEMENTS.into());
            let is_null = self.ir.is_zero(array);
            argument.values[0] = self.ir.select(is_null, array, elements);
        }
        Ok(argument)
    }

    /// C leaves the upper bits of a narrow result undefined, and a marshalled `bool` is an `int` there.
    fn foreign_scalar(&mut self, shape: &Shape, mut values: Values, marshalling: Marshalling) -> Operand {
        if let Representation::Scalar(scalar) = self.types.representation(shape.ty) {
            values[0] = match (self.types.as_known(shape.ty), marshalling) {
                (Some(KnownType::Boolean), Marshalling::Enabled) => {
                    self.ir.compare_constant(Condition::NotEqual, values[0], 0)
                }
                _ => self.ir.narrow(scalar.into(), values[0]),
            };
        }
        self.operand(shape.ty, values)
    }

    fn is_struct(&self, shape: &Shape) -> bool {
        self.types.representation(shape.ty) == Representation::Struct
    }

    /// Room for a value that is read or written an eightbyte at a time.
    fn whole_words(&mut self, shape: &Shape) -> Place {
        Place::new(self.ir.slot(shape.size.next_multiple_of(WORD)), Memory::Stack)
    }
}

//! The stub through which C calls a managed method: it finds the arguments in a saved `ForeignCall`, and leaves the
//! result there.

use clr_lite_abi::platform::ForeignCall;
use clr_lite_types::{Marshalling, MethodId, Representation};

use super::system_v::{Assignment, Location, Register, WORD};
use crate::convention::{CallShape, Shape};
use crate::emit::{Emitted, Emitter, Kind, Operand, Place};
use crate::ir::{Cell, Function, Memory, Type};
use crate::{IlFault, Symbol};

fn argument_offset(register: Register) -> i32 {
    match register {
        Register::Integer(index) => ForeignCall::integer_argument(index),
        Register::Float(index) => ForeignCall::float_argument(index),
    }
}

fn result_offset(register: Register) -> i32 {
    match register {
        Register::Integer(index) => ForeignCall::integer_result(index),
        Register::Float(index) => ForeignCall::float_result(index),
    }
}

impl Emitter<'_> {
    /// `Stub::Callback`
    pub fn callback(&mut self, method: MethodId) -> Emitted {
        let (types, shape) = (self.types, CallShape::of_method(self.types, method)?);
        for value in shape.parameters.iter().chain([&shape.result]) {
            let is_void = types.representation(value.ty) == Representation::Void;
            if !is_void && !types.is_blittable(value.ty, Marshalling::Disabled)? {
                return Err(IlFault::OperandType.into());
            }
        }
        let [call, cookie] = [(); 2].map(|()| self.ir.function.add_parameter(Function::ENTRY, Type::I64));
        let (call, cookie) = (Place::new(call, Memory::Unknown), Operand::new(Kind::NativeInt, cookie));
        let mut arguments = Vec::from_iter((!types.is_unmanaged_callers_only(method)).then_some(cookie));
        let parameters = &shape.parameters[arguments.len()..];
        let assignment = Assignment::new(types, parameters, &shape.result)?;
        for (location, parameter) in assignment.arguments.iter().zip(parameters) {
            arguments.push(self.saved_argument(call, location, parameter));
        }
        let code = self.ir.symbol(Symbol::Call(method));
        let result = self.call_code(code, &shape, &arguments)?;
        match assignment.result {
            Some(registers) => self.save_result(call, &registers, &result, &shape.result),
            None => {
                let buffer = self.ir.load(Cell::I64, call.memory, call.base, ForeignCall::integer_argument(0));
                self.store_values(Place::new(buffer, Memory::Unknown), &shape.result, &result.values);
                self.ir.store(Cell::I64, call.memory, call.base, ForeignCall::integer_result(0), buffer);
            }
        }
        self.ir.return_values(&[]);
        Ok(())
    }

    fn saved_argument(&mut self, call: Place, location: &Location, shape: &Shape) -> Operand {
        let place = match location {
            Location::Stack(offset) => call.at(ForeignCall::STACK_ARGUMENTS + offset),
            Location::Registers(registers) => {
                let joined = self.whole_words(shape);
                for (offset, &register) in (0..).step_by(WORD as usize).zip(registers) {
                    let word = self.ir.load(Cell::I64, call.memory, call.base, argument_offset(register));
                    self.ir.store(Cell::I64, joined.memory, joined.base, offset, word);
                }
                joined
            }
        };
        self.load(place, shape)
    }

    fn save_result(&mut self, call: Place, registers: &[Register], result: &Operand, shape: &Shape) {
        let whole = self.whole_words(shape);
        match (self.is_struct(shape), result.kind) {
            // Some C compilers expect a narrow integer to have been extended.
            (false, Kind::Int32) => self.ir.store(Cell::I32, whole.memory, whole.base, 0, result.values[0]),
            _ => self.store_values(whole, shape, &result.values),
        }
        for (offset, &register) in (0..).step_by(WORD as usize).zip(registers) {
            let word = self.ir.load(Cell::I64, whole.memory, whole.base, offset);
            self.ir.store(Cell::I64, call.memory, call.base, result_offset(register), word);
        }
    }
}

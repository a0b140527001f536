//! Calls of C functions, with the marshalling that needs no attribute: scalars, pointers, strings, and arrays and
//! structs that hold no references.

use clr_lite_abi::{Routine, context, object, platform};
use clr_lite_types::{KnownType, Representation, TypeId, TypeKind};
use smallvec::SmallVec;

use super::{Emitted, Emitter, Operand, Place, Stop};
use crate::Symbol;
use crate::convention::{CallShape, Shape};
use crate::ir::{BinaryOp, Cell, Condition, Memory, Value, Values};

/// The System V convention for x86-64 passes a struct of up to this size in registers, eight bytes to each.
const MAX_REGISTER_STRUCT: u32 = 16;
const INTEGER_REGISTERS: usize = 6;
const FLOAT_REGISTERS: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Marshalling {
    pub wide_strings: bool,
    pub saves_last_error: bool,
}

impl Emitter<'_> {
    pub fn call_foreign(
        &mut self,
        code: Value,
        shape: &CallShape,
        arguments: &[Operand],
        marshalling: Marshalling,
    ) -> Emitted<Operand> {
        let result = &shape.result;
        let is_struct = self.types.representation(result.ty) == Representation::Struct;
        let buffer = is_struct.then(|| self.ir.slot(result.size.next_multiple_of(8), false));
        let mut values: Values = buffer.filter(|_| result.size > MAX_REGISTER_STRUCT).into_iter().collect();
        let cells = match self.types.representation(result.ty) {
            Representation::Void => SmallVec::new(),
            Representation::Scalar(scalar) => smallvec::smallvec![scalar.into()],
            Representation::Struct => self.eightbytes(result)?,
        };
        if self.types.is_reference_type(result.ty) {
            return Err(self.cannot_marshal(result.ty));
        }
        for (argument, parameter) in arguments.iter().zip(&shape.parameters) {
            self.marshal(argument, parameter, marshalling, &mut values)?;
        }
        let floats = values.iter().filter(|&&value| self.ir.function.ty(value).is_float()).count();
        let stack_words =
            floats.saturating_sub(FLOAT_REGISTERS) + (values.len() - floats).saturating_sub(INTEGER_REGISTERS);
        if stack_words > platform::FOREIGN_STACK_WORDS {
            return Err(Stop::Unsupported("a C function with so many parameters".to_owned()));
        }
        let (thread, call_foreign) = (self.ir.context(), self.ir.symbol(Symbol::Routine(Routine::CallForeign)));
        self.ir.store(Cell::I64, Memory::Volatile, thread, context::FOREIGN_FUNCTION, code);
        let returned = self.ir.call(call_foreign, &values, cells.iter().map(|cell| cell.ty()).collect());
        if marshalling.saves_last_error {
            self.ir.run(Routine::SaveLastError, &[]);
        }
        let Some(buffer) = buffer else { return Ok(self.foreign_scalar(result.ty, returned, marshalling)) };
        for ((offset, cell), value) in (0..).step_by(8).zip(cells).zip(returned) {
            self.ir.store(cell, Memory::Stack, buffer, offset, value);
        }
        Ok(self.borrow(Place::new(buffer, Memory::Stack), result))
    }

    fn cannot_marshal(&self, ty: TypeId) -> Stop {
        Stop::Unsupported(format!("{} in the signature of a C function", self.types.display_type(ty)))
    }

    /// C leaves the upper bits of a narrow result undefined, and its `BOOL` is an `int`.
    fn foreign_scalar(&mut self, ty: TypeId, mut values: Values, marshalling: Marshalling) -> Operand {
        if let Representation::Scalar(scalar) = self.types.representation(ty) {
            values[0] = match self.types.as_known(ty) {
                Some(KnownType::Boolean) => self.ir.compare_constant(Condition::NotEqual, values[0], 0),
                Some(KnownType::Char) if !marshalling.wide_strings => self.ir.narrow(Cell::U8, values[0]),
                _ => self.ir.narrow(scalar.into(), values[0]),
            };
        }
        self.operand(ty, values)
    }

    fn marshal(&mut self, argument: &Operand, shape: &Shape, marshalling: Marshalling, values: &mut Values) -> Emitted {
        let types = self.types;
        let argument = self.assigned(argument, shape)?;
        match *types.kind(shape.ty) {
            TypeKind::Vector(element) if self.is_blittable(element)? => {
                values.push(self.pinned_data(&argument, object::VECTOR_ELEMENTS))
            }
            TypeKind::ByRef(target) if !self.is_blittable(target)? => return Err(self.cannot_marshal(shape.ty)),
            _ if shape.ty == types.known(KnownType::String) && marshalling.wide_strings => {
                values.push(self.pinned_data(&argument, object::STRING_CHARACTERS));
            }
            _ if shape.ty == types.known(KnownType::String) => {
                let encode = types.find_method(types.core_type("System.Runtime", "NativeText")?, "ToUtf8")?;
                let bytes = self.call(encode, vec![argument])?;
                values.push(self.pinned_data(&bytes, object::VECTOR_ELEMENTS));
            }
            _ if types.is_reference_type(shape.ty) => return Err(self.cannot_marshal(shape.ty)),
            _ if types.representation(shape.ty) == Representation::Struct => {
                self.marshal_struct(&argument, shape, values)?
            }
            _ => values.push(argument.values[0]),
        }
        Ok(())
    }

    /// Whether C lays the type out as the runtime does. `bool` and `char` have other sizes there.
    fn is_blittable(&self, ty: TypeId) -> Emitted<bool> {
        let types = self.types;
        if types.is_reference_type(ty) || matches!(types.as_known(ty), Some(KnownType::Boolean | KnownType::Char)) {
            return Ok(false);
        }
        if types.representation(ty) == Representation::Struct {
            for &field in types.fields(ty)?.iter().filter(|&&field| !types.is_static_field(field)) {
                if !self.is_blittable(types.field_type(field)?)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// The address of an array's or a string's contents, or null. The object stays alive until the function returns.
    fn pinned_data(&mut self, object: &Operand, offset: i32) -> Value {
        let (object, pin) = (object.values[0], self.ir.slot(8, true));
        self.ir.store(Cell::Reference, Memory::Stack, pin, 0, object);
        let (is_null, data) = (self.ir.is_zero(object), self.ir.binary_constant(BinaryOp::Add, object, offset.into()));
        self.ir.select(is_null, object, data)
    }

    fn marshal_struct(&mut self, argument: &Operand, shape: &Shape, values: &mut Values) -> Emitted {
        let cells = self.eightbytes(shape)?;
        let copy = self.ir.slot(shape.size.next_multiple_of(8), false);
        self.store_values(Place::new(copy, Memory::Stack), shape, &argument.values);
        for (offset, &cell) in (0..).step_by(8).zip(&cells) {
            values.push(self.ir.load(cell, Memory::Stack, copy, offset));
        }
        let floats = values.iter().filter(|&&value| self.ir.function.ty(value).is_float()).count();
        if cells.is_empty() || floats > FLOAT_REGISTERS || values.len() - floats > INTEGER_REGISTERS {
            return Err(Stop::Unsupported("a struct that a C function takes on the stack".to_owned()));
        }
        Ok(())
    }

    /// The registers that C holds a struct in, which are none if it is large.
    fn eightbytes(&self, shape: &Shape) -> Emitted<SmallVec<[Cell; 2]>> {
        if !self.is_blittable(shape.ty)? {
            return Err(self.cannot_marshal(shape.ty));
        }
        if shape.size > MAX_REGISTER_STRUCT {
            return Ok(SmallVec::new());
        }
        let scalars = self.types.layout(shape.ty)?.scalars.as_ref().ok_or_else(|| self.cannot_marshal(shape.ty))?;
        let all_floats = |word: u32| {
            scalars
                .iter()
                .filter(|field| field.offset / 8 == word)
                .all(|field| Cell::from(field.scalar).ty().is_float())
        };
        Ok((0..shape.size.div_ceil(8)).map(|word| if all_floats(word) { Cell::F64 } else { Cell::I64 }).collect())
    }
}

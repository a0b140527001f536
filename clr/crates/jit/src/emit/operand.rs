//! A value as the evaluation stack holds it (ECMA-335 III.1.1), with what is known about it.

use clr_lite_types::{KnownType, Representation, Scalar, TypeId};

use super::{Emitted, Emitter};
use crate::convention::{Form, Shape};
use crate::ir::{Cell, Memory, Op, Type, UnaryOp, Value, Values};
use crate::{IlFault, Symbol};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    Int32,
    Int64,
    NativeInt,
    /// The value's own type says which width.
    Float,
    Object(Class),
    /// A managed pointer.
    Pointer(Memory),
    Struct(TypeId),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Class {
    Unknown,
    /// Null, or assignable to this.
    Declared(TypeId),
    /// Null, or of exactly this type.
    Exact(TypeId),
}

impl Class {
    pub fn ty(self) -> Option<TypeId> {
        match self {
            Self::Unknown => None,
            Self::Declared(ty) | Self::Exact(ty) => Some(ty),
        }
    }
}

#[derive(Clone)]
pub struct Operand {
    pub kind: Kind,
    /// One value, except for a struct, which has those of its [`Form`].
    pub values: Values,
    pub never_null: bool,
}

impl Operand {
    pub fn new(kind: Kind, value: Value) -> Self {
        Self { kind, values: Values::from_slice(&[value]), never_null: false }
    }

    pub fn int32(value: Value) -> Self {
        Self::new(Kind::Int32, value)
    }

    /// A pointer to something that is known to be there.
    pub fn address(memory: Memory, value: Value) -> Self {
        Self { never_null: true, ..Self::new(Kind::Pointer(memory), value) }
    }

    pub fn instance(ty: TypeId, value: Value) -> Self {
        Self { never_null: true, ..Self::new(Kind::Object(Class::Exact(ty)), value) }
    }

    pub fn class(&self) -> Class {
        match self.kind {
            Kind::Object(class) => class,
            _ => Class::Unknown,
        }
    }

    pub fn integer(&self) -> Emitted<Value> {
        self.value_if(matches!(self.kind, Kind::Int32 | Kind::Int64 | Kind::NativeInt))
    }

    /// Anything that an integer register holds.
    pub fn bits(&self) -> Emitted<Value> {
        self.value_if(!matches!(self.kind, Kind::Float | Kind::Struct(_)))
    }

    pub fn object(&self) -> Emitted<Value> {
        self.value_if(matches!(self.kind, Kind::Object(_)))
    }

    fn value_if(&self, is_allowed: bool) -> Emitted<Value> {
        if is_allowed { Ok(self.values[0]) } else { Err(IlFault::OperandType.into()) }
    }
}

impl Emitter<'_> {
    /// The operand for values that hold something declared as `ty`.
    pub fn operand(&self, ty: TypeId, values: Values) -> Operand {
        let kind = match self.types.representation(ty) {
            Representation::Void | Representation::Struct => Kind::Struct(ty),
            Representation::Scalar(Scalar::I64 | Scalar::U64) => Kind::Int64,
            Representation::Scalar(Scalar::NativeInt | Scalar::NativeUInt) => Kind::NativeInt,
            Representation::Scalar(Scalar::F32 | Scalar::F64) => Kind::Float,
            Representation::Scalar(Scalar::Reference) => Kind::Object(Class::Declared(ty)),
            Representation::Scalar(Scalar::ByRef) => Kind::Pointer(Memory::Unknown),
            Representation::Scalar(_) => Kind::Int32,
        };
        Operand { kind, values, never_null: false }
    }

    pub fn int32(&mut self, value: i32) -> Operand {
        Operand::int32(self.ir.int32(value))
    }

    /// What a call of a method that returns nothing gives.
    pub fn void(&self) -> Operand {
        self.operand(self.types.known(KnownType::Void), Values::new())
    }

    pub fn null(&mut self) -> Operand {
        Operand::new(Kind::Object(Class::Unknown), self.ir.int64(0))
    }

    pub fn type_object(&mut self, ty: TypeId) -> Operand {
        Operand::instance(self.types.known(KnownType::RuntimeType), self.ir.symbol(Symbol::TypeObject(ty)))
    }

    /// The symbol whose address the value is.
    pub fn as_symbol(&self, value: Value) -> Option<Symbol> {
        match self.ir.function.op(value) {
            Op::Symbol(symbol) => Some(symbol),
            _ => None,
        }
    }

    /// The type of the object, if it can have only one.
    pub fn exact_type(&self, operand: &Operand) -> Option<TypeId> {
        match operand.class() {
            Class::Exact(ty) => Some(ty),
            class => class.ty().filter(|&ty| self.types.is_exact(ty)),
        }
    }

    /// Throws if the reference is null, and gives its value.
    pub fn non_null(&mut self, operand: &Operand) -> Emitted<Value> {
        let object = operand.object()?;
        if !operand.never_null {
            self.ir.check_null(object);
        }
        Ok(object)
    }

    /// The operand as assigning it to a variable of that shape would leave it (III.1.6), keeping what is known of it.
    pub fn assigned(&mut self, operand: &Operand, shape: &Shape) -> Emitted<Operand> {
        let values = self.coerce(operand, shape)?;
        let declared = self.operand(shape.ty, values);
        let kind = match (operand.kind, declared.kind) {
            (Kind::Object(Class::Unknown), _) => declared.kind,
            (Kind::Object(_), Kind::Object(_)) | (Kind::Pointer(_), Kind::Pointer(_)) => operand.kind,
            _ => declared.kind,
        };
        Ok(Operand { kind, never_null: operand.never_null, ..declared })
    }

    /// The values that hold the operand as something of that shape.
    pub fn coerce(&mut self, operand: &Operand, shape: &Shape) -> Emitted<Values> {
        match (self.types.representation(shape.ty), operand.kind) {
            (Representation::Scalar(scalar), _) => {
                Ok(Values::from_slice(&[self.coerce_scalar(operand, scalar.into())?]))
            }
            (Representation::Void | Representation::Struct, Kind::Struct(ty))
                if ty == shape.ty || self.is_laid_out_as(ty, shape)? =>
            {
                Ok(operand.values.clone())
            }
            _ => Err(IlFault::OperandType.into()),
        }
    }

    fn is_laid_out_as(&self, ty: TypeId, shape: &Shape) -> Emitted<bool> {
        let own = self.shape(ty)?;
        Ok(match (&own.form, &shape.form) {
            (Form::Pieces(own), Form::Pieces(other)) => own == other,
            (Form::Block { .. }, Form::Block { .. }) => own.size == shape.size,
            _ => false,
        })
    }

    pub fn coerce_scalar(&mut self, operand: &Operand, cell: Cell) -> Emitted<Value> {
        Ok(match (cell.ty(), operand.kind) {
            (Type::F32 | Type::F64, Kind::Float) => self.resize_float(operand.values[0], cell.ty()),
            (Type::I32, Kind::Int32 | Kind::NativeInt) => {
                let low = self.ir.wrap(operand.values[0]);
                self.ir.narrow(cell, low)
            }
            (Type::I64, Kind::Int32) if cell != Cell::Reference => {
                self.ir.widen(UnaryOp::SignExtend, operand.values[0])
            }
            (Type::I64, Kind::Int64 | Kind::NativeInt | Kind::Pointer(_) | Kind::Object(_)) => operand.values[0],
            _ => return Err(IlFault::OperandType.into()),
        })
    }

    pub fn resize_float(&mut self, value: Value, ty: Type) -> Value {
        if self.ir.function.ty(value) == ty { value } else { self.ir.unary(UnaryOp::Resize, ty, value) }
    }
}

//! Boxing, casts, and loads and stores through pointers.

use clr_lite_metadata::{OpCode, Primitive};
use clr_lite_types::{KnownType, TypeId};

use super::{Access, Accessed};
use crate::analysis::Analysis;
use crate::finding::Checked;
use crate::lifetimes::{Provenance, Scope, provenance_of};
use crate::value::Value;

impl Analysis<'_> {
    pub(super) fn with_type(&mut self, opcode: OpCode, ty: TypeId) -> Checked {
        use OpCode::*;
        let accessed = Accessed::Type(ty);
        match opcode {
            Ldobj => self.load_indirect(accessed),
            Stobj => self.store_indirect(accessed),
            Cpobj => self.load_indirect(accessed).and_then(|()| self.store_indirect(accessed)),
            Initobj => self.pop().and_then(|address| self.write(address, ty, Scope::Heap)),
            Ldelem => self.element(Access::Load, accessed),
            Stelem => self.element(Access::Store, accessed),
            Ldelema => self.element(Access::Address, accessed),
            Newarr => self.new_vector(ty),
            Sizeof => self.size_of(ty).map(|size| self.push(Value::Int32(size))),
            Mkrefany => self.make_typed_reference(ty),
            Refanyval => {
                let reference = self.pop_as(self.types.primitive_type(Primitive::TypedReference)?)?;
                self.push(Value::Pointer(ty, provenance_of(reference)));
                Ok(())
            }
            _ => self.box_or_cast(opcode, ty),
        }
    }

    fn box_or_cast(&mut self, opcode: OpCode, ty: TypeId) -> Checked {
        let types = self.types;
        self.require(!self.is_unmanaged_pointer(ty), "a type that can be boxed", ty);
        // Where a generic parameter turns out to be a ref struct, the JIT refuses to box it.
        if opcode == OpCode::Box && types.is_byref_like(ty) {
            return Err(self.invalid("a type that can be boxed", ty));
        }
        let source = if opcode == OpCode::Box { self.pop_as(ty)? } else { self.pop_object()? };
        let result = match opcode {
            OpCode::Box if source.is_object() => Value::Object(ty),
            OpCode::UnboxAny => self.value_of(ty, Provenance::default())?,
            OpCode::Unbox if types.is_surely_reference(ty)? => return Err(self.invalid("a value type", ty)),
            OpCode::Unbox => {
                self.require(types.is_value_type(ty), "a value type", ty);
                // A `Nullable<T>` is boxed as a `T`, so the pointer is to a copy.
                let scope = if types.nullable_underlying(ty).is_some() { Scope::Frame } else { Scope::Heap };
                Value::Pointer(ty, Provenance { is_read_only: true, ..Provenance::within(scope) })
            }
            _ => Value::Object(types.nullable_underlying(ty).unwrap_or(ty)),
        };
        self.push(result);
        Ok(())
    }

    /// The type that an access has, where the variable is of type `held`.
    pub(super) fn accessed_type(&self, accessed: Accessed, held: TypeId) -> Checked<TypeId> {
        Ok(match accessed {
            Accessed::Type(ty) => ty,
            Accessed::AnyReference if self.types.is_surely_reference(held)? => held,
            Accessed::AnyReference => self.types.known(KnownType::Object),
        })
    }

    fn assumed_type(&self, accessed: Accessed) -> Checked<TypeId> {
        self.accessed_type(accessed, self.types.known(KnownType::Object))
    }

    pub(super) fn load_indirect(&mut self, accessed: Accessed) -> Checked {
        let address = self.pop()?;
        let (held, provenance) = self.dereference(address, self.assumed_type(accessed)?)?;
        let ty = self.accessed_type(accessed, held)?;
        self.require(self.reads_as(held, ty)?, self.types.byref_to(ty), address);
        self.push_loaded(ty, Provenance::within(self.contents(provenance)))
    }

    pub(super) fn store_indirect(&mut self, accessed: Accessed) -> Checked {
        let (value, address) = (self.pop()?, self.pop()?);
        let ty = match address {
            Value::Pointer(held, _) => self.accessed_type(accessed, held)?,
            _ => self.assumed_type(accessed)?,
        };
        self.assign(value, ty)?;
        if let Value::Memory(_) = address {
            return self.store_in_block(address, ty);
        }
        self.write(address, ty, provenance_of(value).scope)
    }

    fn write(&mut self, address: Value, ty: TypeId, scope: Scope) -> Checked {
        let (held, provenance) = self.dereference(address, ty)?;
        if !self.reads_as(ty, held)? {
            self.require(false, self.types.byref_to(ty), address);
        }
        self.require_writable(address);
        self.store_through(provenance, Some(ty), scope);
        Ok(())
    }

    fn make_typed_reference(&mut self, ty: TypeId) -> Checked {
        let address = self.pop_as(self.types.byref_to(ty))?;
        self.require_writable(address);
        self.require(!self.types.may_be_byref_like(ty), "a type that is not a ref struct", ty);
        self.push(Value::Struct(self.types.primitive_type(Primitive::TypedReference)?, provenance_of(address).scope));
        Ok(())
    }

    pub(super) fn type_of_typed_reference(&mut self) -> Checked {
        self.pop_as(self.types.primitive_type(Primitive::TypedReference)?)?;
        self.push_loaded(self.types.known(KnownType::RuntimeTypeHandle), Provenance::default())
    }
}

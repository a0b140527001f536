//! Which values may be stored in which variables (ECMA-335 I.8.7 and III.1.8.1.2.3).

use clr_lite_types::{Representation, Scalar, TypeId, TypeKind};

use crate::analysis::{Analysis, Construction};
use crate::finding::Checked;
use crate::lifetimes::Provenance;
use crate::value::Value;

impl Analysis<'_> {
    /// Checks the types alone. Whether a reference lives long enough, or may be written through, is the caller's to
    /// ask.
    pub fn assign(&mut self, value: Value, ty: TypeId) -> Checked {
        use Value::*;
        let wanted = self.value_of(ty, Provenance::default())?;
        let is_safe = match (value, wanted) {
            // Whoever is given an unmanaged pointer trusts it.
            (Int32(_), NativeInt(_)) => !self.is_unmanaged_pointer(ty),
            (_, NativeInt(_)) if value.is_native_int() => !self.is_unmanaged_pointer(ty),
            (Int32(_) | NativeInt(_), Int32(_)) | (Int64, Int64) | (Float, Float) => true,
            (_, Object(_)) if value.is_object() => self.is_instance(value, ty)?,
            (Struct(own, _), Struct(other, _)) => own == other,
            (Pointer(own, _), Pointer(other, _)) => self.same_storage(own, other),
            _ if self.is_generic(value) || self.is_generic(wanted) => false,
            (Int32(_) | Null, Pointer(..)) => false,
            _ if value.is_word() && wanted.is_word() => false,
            _ if (value.is_object() && wanted.is_native_int()) || (value.is_native_int() && wanted.is_object()) => {
                false
            }
            _ => return Err(self.invalid(ty, value)),
        };
        self.require(is_safe, ty, value);
        Ok(())
    }

    /// Whether an object is surely of the type, or null.
    pub fn is_instance(&mut self, value: Value, ty: TypeId) -> Checked<bool> {
        self.check_constructed(value);
        self.has_type(value, ty)
    }

    /// Like [`is_instance`](Self::is_instance), for the uses that `this` has before its base class is constructed.
    pub fn has_type(&self, value: Value, ty: TypeId) -> Checked<bool> {
        if !self.is_strict {
            return Ok(true);
        }
        for own in self.alternatives(value) {
            if !self.types.is_assignable(own, ty)? {
                return Ok(false);
            }
        }
        Ok(value.is_object())
    }

    pub fn check_constructed(&mut self, value: Value) {
        let is_usable = value != Value::This || self.state.this == Construction::Done;
        self.require(is_usable, "a constructed object", "`this` before a constructor of its base class has run");
    }

    pub fn is_unmanaged_pointer(&self, ty: TypeId) -> bool {
        matches!(self.types.kind(ty), TypeKind::Pointer(_) | TypeKind::FunctionPointer(_))
    }

    /// Whether a variable of either type may be taken for one of the other: they have one verification type.
    pub fn same_storage(&self, one: TypeId, other: TypeId) -> bool {
        let integer_width = |ty| match self.types.representation(ty) {
            _ if self.is_unmanaged_pointer(ty) => None,
            Representation::Scalar(Scalar::F32 | Scalar::F64 | Scalar::Reference | Scalar::ByRef) => None,
            Representation::Scalar(scalar) => {
                Some((scalar.size(), matches!(scalar, Scalar::NativeInt | Scalar::NativeUInt)))
            }
            Representation::Struct | Representation::Void => None,
        };
        one == other || integer_width(one).is_some_and(|width| Some(width) == integer_width(other))
    }

    /// Whether what is read from a variable of type `held` is a value of type `wanted`, with no conversion.
    pub fn reads_as(&self, held: TypeId, wanted: TypeId) -> Checked<bool> {
        let types = self.types;
        Ok(!self.is_strict
            || self.same_storage(held, wanted)
            || (types.is_surely_reference(held)?
                && types.is_surely_reference(wanted)?
                && types.is_assignable(held, wanted)?))
    }

    pub fn pop_as(&mut self, ty: TypeId) -> Checked<Value> {
        let value = self.pop()?;
        self.assign(value, ty).map(|()| value)
    }

    pub fn pop_object(&mut self) -> Checked<Value> {
        let value = self.pop()?;
        if !value.is_object() && !value.is_native_int() && !self.is_generic(value) {
            return Err(self.invalid("an object reference", value));
        }
        self.require(value.is_object(), "an object reference", value);
        self.check_constructed(value);
        Ok(value)
    }

    /// An index, a length or a count.
    pub fn pop_index(&mut self) -> Checked<Value> {
        let value = self.pop()?;
        let is_index = matches!(value, Value::Int32(_)) || value.is_native_int();
        if !is_index && !value.is_word() && !self.is_generic(value) {
            return Err(self.invalid("int32 or native int", value));
        }
        self.require(is_index, "int32 or native int", value);
        Ok(value)
    }

    /// What an address points at. An unmanaged one is reported, and then taken to point at `assumed`.
    pub fn dereference(&mut self, address: Value, assumed: TypeId) -> Checked<(TypeId, Provenance)> {
        match address {
            Value::Pointer(ty, provenance) => Ok((ty, provenance)),
            Value::Float => Err(self.invalid("an address", address)),
            Value::Struct(..) if !self.is_generic(address) => Err(self.invalid("an address", address)),
            _ => {
                self.require(false, "a managed pointer", address);
                Ok((assumed, Provenance::default()))
            }
        }
    }
}

//! Vectors. Other arrays are reached through their methods.

use clr_lite_types::{KnownType, TypeId, TypeKind};
use smallvec::SmallVec;

use super::{Access, Accessed};
use crate::analysis::Analysis;
use crate::finding::Checked;
use crate::lifetimes::Provenance;
use crate::value::Value;

impl Analysis<'_> {
    pub(super) fn new_vector(&mut self, element: TypeId) -> Checked {
        self.pop_index()?;
        self.push(Value::Object(self.types.vector_of(self.types.check_element(element)?)));
        Ok(())
    }

    pub(super) fn vector_length(&mut self) -> Checked {
        self.pop_vector()?;
        self.push(Value::NATIVE_INT);
        Ok(())
    }

    /// The element types that the vector may have: none if it is null.
    fn pop_vector(&mut self) -> Checked<(Value, SmallVec<[TypeId; 2]>)> {
        let vector = self.pop_object()?;
        let mut elements = SmallVec::new();
        for ty in self.alternatives(vector) {
            match *self.types.kind(ty) {
                TypeKind::Vector(element) => elements.push(element),
                _ => self.require(false, "an array of one dimension", vector),
            }
        }
        Ok((vector, elements))
    }

    pub(super) fn element(&mut self, access: Access, accessed: Accessed) -> Checked {
        let stored = if access == Access::Store { Some(self.pop()?) } else { None };
        self.pop_index()?;
        let (vector, elements) = self.pop_vector()?;
        let ty = self.accessed_type(accessed, self.types.known(KnownType::Object))?;
        for &element in &elements {
            // A reference is checked against the array's real type as it is stored.
            let fits = self.reads_as(element, ty)? || (access == Access::Store && self.reads_as(ty, element)?);
            if !fits {
                self.require(false, self.types.vector_of(ty), vector);
            }
        }
        let result = match (stored, accessed) {
            (Some(value), _) => return self.assign(value, ty),
            _ if access == Access::Address => {
                Value::Pointer(ty, Provenance { is_read_only: self.prefixes.is_read_only, ..Provenance::default() })
            }
            (_, Accessed::Type(ty)) => self.value_of(ty, Provenance::default())?,
            (_, Accessed::AnyReference) => {
                let mut loaded = if self.is_strict { Value::Null } else { Value::Object(ty) };
                for element in elements {
                    loaded = self.merge(loaded, Value::Object(self.accessed_type(accessed, element)?))?;
                }
                loaded
            }
        };
        self.push(result);
        Ok(())
    }
}

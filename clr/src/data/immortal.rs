//! String literals and `System.Type` objects. They live in the arena, so code can name them by address.

use std::sync::atomic::Ordering;

use clr_lite_abi::descriptor::Descriptor;
use clr_lite_abi::object::{ALIGNMENT, ManagedString, Object};
use clr_lite_loader::ModuleId;
use clr_lite_metadata::Token;
use clr_lite_types::{KnownType, TypeId};

use super::type_described;
use crate::Runtime;
use crate::fault::{Failure, Result};

impl Runtime {
    /// The string that an `ldstr` names.
    pub(crate) fn literal(&self, module: ModuleId, token: Token) -> Result<ManagedString> {
        let text = self.types().loader().image(module).user_string(token);
        self.intern(&text.map_err(|error| Failure::BadImageFormat.with(error.to_string()))?)
    }

    /// The one string that all literals with this text share.
    pub(crate) fn intern(&self, text: &[u16]) -> Result<ManagedString> {
        if let Some(known) = self.find_interned(text) {
            return Ok(known);
        }
        let object = self.new_immortal(self.string_descriptor()?, text.len())?;
        // SAFETY: the object is a fresh string with room for the text.
        let string = unsafe {
            let string = ManagedString::new(object);
            string.characters().copy_from_nonoverlapping(text.as_ptr(), text.len());
            string
        };
        Ok(*self.data.interned.lock().entry(text.into()).or_insert(string))
    }

    pub(crate) fn find_interned(&self, text: &[u16]) -> Option<ManagedString> {
        self.data.interned.lock().get(text).copied()
    }

    /// The one `RuntimeType` of a type.
    pub(crate) fn type_object(&self, ty: TypeId) -> Result<Object> {
        if let Some(&object) = self.data.type_objects.lock().get(&ty) {
            return Ok(object);
        }
        let object = self.new_immortal(self.descriptor(self.types().known(KnownType::RuntimeType))?, 0)?;
        // SAFETY: `_id` is an `int` field of the object.
        unsafe { object.write(self.type_id_offset(object)?, ty.index() as u32) };
        Ok(*self.data.type_objects.lock().entry(ty).or_insert(object))
    }

    /// The same, by way of the descriptor, which keeps it for compiled code to read.
    pub(crate) fn type_object_of(&self, descriptor: &Descriptor) -> Result<Object> {
        // SAFETY: the field is zero or an immortal object.
        if let Some(known) = unsafe { Object::at(descriptor.type_object.load(Ordering::Acquire)) } {
            return Ok(known);
        }
        let object = self.type_object(type_described(descriptor))?;
        descriptor.type_object.store(object.address(), Ordering::Release);
        Ok(object)
    }

    /// The type that a `RuntimeType` stands for.
    pub(crate) fn type_named_by(&self, type_object: Object) -> Result<TypeId> {
        // SAFETY: `_id` is an `int` field of the object.
        Ok(TypeId::from_index(unsafe { type_object.read::<u32>(self.type_id_offset(type_object)?) } as usize))
    }

    fn type_id_offset(&self, type_object: Object) -> Result<usize> {
        Ok(self.types().field_offset(self.types().find_field(self.type_of(type_object), "_id")?)? as usize)
    }

    fn new_immortal(&self, descriptor: &Descriptor, length: usize) -> Result<Object> {
        let address = self.arena.allocate_data(descriptor.instance_size(length), ALIGNMENT)?;
        // SAFETY: the memory is fresh, of an instance's size, and in the arena.
        let object = unsafe {
            self.add_roots(address.get(), &descriptor.references);
            descriptor.initialize(address, length)
        };
        clr_lite_gc::make_immortal(object);
        Ok(object)
    }
}

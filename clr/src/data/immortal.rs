//! String literals and `System.Type` objects. They live in the arena, so linking code allocates nothing in the heap.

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
    /// The address of a word that holds the string which an `ldstr` names.
    pub(crate) fn literal_cell(&self, module: ModuleId, token: Token) -> Result<usize> {
        let text = self.types().loader().image(module).user_string(token);
        let text = text.map_err(|error| Failure::BadImageFormat.with(error.to_string()))?;
        self.interned_cell(&text, |_| {
            // SAFETY: the object is a fresh string with room for the text.
            unsafe {
                let string = ManagedString::new(self.new_immortal(self.string_descriptor()?, text.len())?);
                string.characters().copy_from_nonoverlapping(text.as_ptr(), text.len());
                Ok(string)
            }
        })
    }

    /// The interned string that equals `string`. If there is none yet, `string` becomes it, and lives for ever.
    pub(crate) fn intern(&self, string: ManagedString) -> Result<ManagedString> {
        let cell = self.interned_cell(string.units(), |cell| {
            // SAFETY: the cell is in the arena, and is null until it is given the string.
            unsafe { self.add_roots(cell, &[0]) };
            Ok(string)
        });
        cell.map(string_in)
    }

    pub(crate) fn find_interned(&self, text: &[u16]) -> Option<ManagedString> {
        self.data.interned.lock().get(text).copied().map(string_in)
    }

    fn interned_cell(&self, text: &[u16], make: impl FnOnce(usize) -> Result<ManagedString>) -> Result<usize> {
        let mut interned = self.data.interned.lock();
        if let Some(&cell) = interned.get(text) {
            return Ok(cell);
        }
        let cell = self.arena.allocate_data(size_of::<ManagedString>(), ALIGNMENT)?.get();
        // SAFETY: the cell is fresh, and fits a reference.
        unsafe { (cell as *mut ManagedString).write(make(cell)?) };
        interned.insert(text.into(), cell);
        Ok(cell)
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
        self.offset_of_field(self.type_of(type_object), "_id")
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

fn string_in(cell: usize) -> ManagedString {
    // SAFETY: the table of interned strings lists only cells that have been filled.
    unsafe { (cell as *const ManagedString).read() }
}

//! Type descriptors, and the type tests that they cannot answer by themselves.

use clr_lite_abi::descriptor::Descriptor;
use clr_lite_abi::object::{self, Object};
use clr_lite_types::{KnownType, TypeId, TypeKind};

use crate::Runtime;
use crate::fault::{Failure, Fault, Result};

impl Runtime {
    pub(crate) fn descriptor(&self, ty: TypeId) -> Result<&Descriptor> {
        let known = self.data.type_words.lock().get(&ty).copied();
        let word = match known {
            Some(word) => word,
            None => {
                let made = self.make_descriptor(ty)?.word();
                *self.data.type_words.lock().entry(ty).or_insert(made)
            }
        };
        // SAFETY: the table holds the words of descriptors in this arena.
        Ok(unsafe { Descriptor::from_word(self.arena.base(), word) })
    }

    #[inline]
    pub(crate) fn string_descriptor(&self) -> Result<&Descriptor> {
        let Some(&word) = self.data.string_word.get() else {
            let descriptor = self.descriptor(self.types().known(KnownType::String))?;
            self.data.string_word.get_or_init(|| descriptor.word());
            return Ok(descriptor);
        };
        // SAFETY: the word is that of a descriptor in this arena.
        Ok(unsafe { Descriptor::from_word(self.arena.base(), word) })
    }

    #[inline]
    pub(crate) fn descriptor_of(&self, object: Object) -> &Descriptor {
        // SAFETY: objects do not pass between runtimes.
        unsafe { Descriptor::from_word(self.arena.base(), object.type_word()) }
    }

    #[inline]
    pub(crate) fn type_of(&self, object: Object) -> TypeId {
        type_described(self.descriptor_of(object))
    }

    /// Where a field that the runtime knows by name is, in an object or a value of one of std-lib's types.
    pub(crate) fn offset_of_field(&self, owner: TypeId, name: &str) -> Result<usize> {
        Ok(self.types().field_offset(self.types().find_field(owner, name)?)? as usize)
    }

    fn make_descriptor(&self, ty: TypeId) -> Result<&Descriptor> {
        let (types, type_id) = (self.types(), ty.index() as u32);
        let mut shape = match *types.kind(ty) {
            TypeKind::Vector(element) => self.array_shape(element, 0)?,
            TypeKind::Array { element, rank } => self.array_shape(element, rank)?,
            TypeKind::Named { .. } if !types.is_interface(ty) => self.object_shape(ty)?,
            // Nothing is an instance of exactly this type, so it is only ever compared.
            _ => return Ok(self.arena.add_descriptor(Descriptor { type_id, ..Descriptor::default() })?),
        };
        if let Some(base) = types.base_type(ty)? {
            shape.display = self.descriptor(base)?.display;
        }
        let descriptor =
            self.arena.add_descriptor(Descriptor { type_id, slot_count: types.slot_count(ty)?, ..shape })?;
        self.prepare_slots(descriptor)?;
        Ok(descriptor)
    }

    fn array_shape(&self, element: TypeId, rank: u32) -> Result<Descriptor> {
        let layout = self.types().layout(element)?;
        Ok(Descriptor {
            base_size: object::array_elements(rank) as u32,
            element_size: layout.size,
            element: self.descriptor(element)?.word(),
            references: layout.references.clone(),
            rank: rank as u8,
            ..Descriptor::default()
        })
    }

    fn object_shape(&self, ty: TypeId) -> Result<Descriptor> {
        if self.types().as_known(ty) == Some(KnownType::String) {
            let (base_size, element_size) = (object::STRING_CHARACTERS as u32, size_of::<u16>() as u32);
            return Ok(Descriptor { base_size, element_size, ..Descriptor::default() });
        }
        self.types().check_complete(ty)?;
        let layout = self.types().object_layout(ty)?;
        Ok(Descriptor {
            base_size: layout.size,
            references: layout.references.clone(),
            has_finalizer: self.types().finalizer(ty)?.is_some(),
            ..Descriptor::default()
        })
    }

    pub(crate) fn is_instance(&self, object: Object, target: &Descriptor) -> Result<bool> {
        let descriptor = self.descriptor_of(object);
        if let Some(is_assignable) = descriptor.casts.recall(target.word()) {
            return Ok(is_assignable);
        }
        let is_assignable = self.types().is_assignable(type_described(descriptor), type_described(target))?;
        descriptor.casts.remember(target.word(), is_assignable);
        Ok(is_assignable)
    }

    /// An enum and its underlying type can be unboxed as each other (ECMA-335 III.4.32).
    pub(crate) fn check_unbox(&self, object: Object, target: &Descriptor) -> Result<()> {
        let underlying = |ty| self.types().enum_underlying(ty).unwrap_or(ty);
        let is_allowed = underlying(self.type_of(object)) == underlying(type_described(target));
        if is_allowed { Ok(()) } else { Err(self.invalid_cast(object, target)) }
    }

    pub(crate) fn invalid_cast(&self, object: Object, target: &Descriptor) -> Fault {
        let [from, to] = [self.type_of(object), type_described(target)].map(|ty| self.types().display_type(ty));
        Failure::InvalidCast.with(format!("An object of type '{from}' cannot be cast to type '{to}'."))
    }
}

#[inline]
pub fn type_described(descriptor: &Descriptor) -> TypeId {
    TypeId::from_index(descriptor.type_id as usize)
}

//! What kind of type a type is, as one word that std-lib caches and tests.

use crate::definitions::Category;
use crate::{GenericOwner, TypeId, TypeKind, TypeSystem};

bitflags::bitflags! {
    /// The values match std-lib's `System.Runtime.TypeTraits`.
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct Traits: u32 {
        const VALUE_TYPE = 1 << 0;
        const ENUM = 1 << 1;
        const PRIMITIVE = 1 << 2;
        const VECTOR = 1 << 3;
        const ARRAY = 1 << 4;
        const POINTER = 1 << 5;
        const BY_REF = 1 << 6;
        const FUNCTION_POINTER = 1 << 7;
        const GENERIC = 1 << 8;
        const GENERIC_DEFINITION = 1 << 9;
        const TYPE_PARAMETER = 1 << 10;
        const METHOD_PARAMETER = 1 << 11;
        const OPEN = 1 << 12;
        const BY_REF_LIKE = 1 << 13;
        const NULLABLE = 1 << 14;
        const FLAGS_ENUM = 1 << 15;
        const HOLDS_REFERENCES = 1 << 16;
    }
}

impl TypeSystem {
    pub fn traits(&self, ty: TypeId) -> Traits {
        let mut traits = match *self.kind(ty) {
            TypeKind::Named { .. } => self.named_traits(ty),
            TypeKind::Vector(_) => Traits::VECTOR,
            TypeKind::Array { .. } => Traits::ARRAY,
            TypeKind::Pointer(_) => Traits::POINTER,
            TypeKind::ByRef(_) => Traits::BY_REF,
            TypeKind::FunctionPointer(_) => Traits::FUNCTION_POINTER,
            TypeKind::Parameter { owner: GenericOwner::Type(_), .. } => Traits::TYPE_PARAMETER,
            TypeKind::Parameter { owner: GenericOwner::Method(..), .. } => Traits::METHOD_PARAMETER,
            TypeKind::Shared(_) => Traits::empty(),
        };
        traits.set(Traits::OPEN, self.is_open(ty));
        traits.set(Traits::HOLDS_REFERENCES, self.layout(ty).is_ok_and(|layout| layout.has_pointers()));
        traits
    }

    fn named_traits(&self, ty: TypeId) -> Traits {
        let is_flags = || {
            self.location(ty).is_some_and(|at| self.image(at.module).has_attribute(at.row, "System", "FlagsAttribute"))
        };
        let mut traits = match self.category(ty) {
            Some(Category::Primitive(_)) => Traits::PRIMITIVE,
            Some(Category::Enum { .. }) if is_flags() => Traits::ENUM | Traits::FLAGS_ENUM,
            Some(Category::Enum { .. }) => Traits::ENUM,
            _ => Traits::empty(),
        };
        let is_generic = !self.type_arguments(ty).is_empty();
        traits.set(Traits::VALUE_TYPE, self.is_value_type(ty));
        traits.set(Traits::GENERIC, is_generic);
        traits.set(Traits::GENERIC_DEFINITION, is_generic && self.generic_definition(ty) == ty);
        traits.set(Traits::BY_REF_LIKE, self.is_byref_like(ty));
        traits.set(Traits::NULLABLE, self.nullable_underlying(ty).is_some());
        traits
    }
}

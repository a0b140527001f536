//! Exact types: how they are made, and what can be said of one without loading anything else.

use clr_lite_loader::{ModuleId, TypeLocation};
use clr_lite_metadata::{Token, TypeFlags};

use crate::definitions::Category;
use crate::interning::Lazy;
use crate::layout::InstanceLayout;
use crate::{DefinitionId, FieldId, KnownType, Layout, MAX_DEPTH, Result, Signature, TypeId, TypeSystem};

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum TypeKind {
    /// A class, interface or value type (primitives too). An open generic definition has its own parameters as
    /// arguments.
    Named {
        definition: DefinitionId,
        arguments: Box<[TypeId]>,
    },
    /// `T[]`
    Vector(TypeId),
    /// `T[,]` or `T[*]`
    Array {
        element: TypeId,
        rank: u32,
    },
    Pointer(TypeId),
    ByRef(TypeId),
    FunctionPointer(Signature),
    /// Only inside open generic definitions.
    Parameter {
        owner: GenericOwner,
        index: u32,
    },
    /// A reference type of which nothing else is known.
    Shared(u32),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum GenericOwner {
    Type(DefinitionId),
    Method(DefinitionId, Token),
}

impl GenericOwner {
    /// The generic type, or the type that declares the generic method.
    fn definition(self) -> DefinitionId {
        let (Self::Type(definition) | Self::Method(definition, _)) = self;
        definition
    }
}

impl TypeKind {
    /// The types that this one is built from.
    fn components(&self) -> impl Iterator<Item = TypeId> {
        let (several, one): (&[TypeId], _) = match self {
            Self::Named { arguments, .. } => (arguments, None),
            Self::Vector(inner) | Self::Array { element: inner, .. } | Self::Pointer(inner) | Self::ByRef(inner) => {
                (&[], Some(*inner))
            }
            Self::FunctionPointer(signature) => (&signature.parameters, Some(signature.result)),
            Self::Parameter { .. } | Self::Shared(_) => (&[], None),
        };
        several.iter().copied().chain(one)
    }
}

#[derive(Default)]
pub(crate) struct TypeFacts {
    /// How deeply other types nest in this one.
    pub depth: u32,
    pub has_parameters: bool,
    pub has_placeholders: bool,
    /// Whether it is a reference type, or a value type with one among its arguments at any depth.
    pub is_shareable: bool,
    pub base: Lazy<Option<TypeId>>,
    pub listed_interfaces: Lazy<Box<[TypeId]>>,
    pub interfaces: Lazy<Box<[TypeId]>>,
    pub fields: Lazy<Box<[FieldId]>>,
    pub layout: Lazy<Box<Layout>>,
    pub object_layout: Lazy<Box<Layout>>,
    pub instance: Lazy<Box<InstanceLayout>>,
}

impl TypeSystem {
    pub fn kind(&self, ty: TypeId) -> &TypeKind {
        self.types.key(ty.index())
    }

    pub fn vector_of(&self, element: TypeId) -> TypeId {
        self.intern_type(TypeKind::Vector(element))
    }

    pub fn array_of(&self, element: TypeId, rank: u32) -> TypeId {
        self.intern_type(TypeKind::Array { element, rank })
    }

    pub fn pointer_to(&self, target: TypeId) -> TypeId {
        self.intern_type(TypeKind::Pointer(target))
    }

    pub fn byref_to(&self, target: TypeId) -> TypeId {
        self.intern_type(TypeKind::ByRef(target))
    }

    pub fn function_pointer(&self, signature: Signature) -> TypeId {
        self.intern_type(TypeKind::FunctionPointer(signature))
    }

    /// Refuses the types that no array can hold.
    pub fn check_element(&self, element: TypeId) -> Result<TypeId> {
        let is_storable = !matches!(self.kind(element), TypeKind::ByRef(_))
            && self.category(element) != Some(Category::Void)
            && !self.is_byref_like(element);
        if !is_storable {
            return Err(self.invalid_type(element, "it cannot be an element of an array"));
        }
        self.check_depth(element)
    }

    /// Refuses the types that no pointer or byref can lead to.
    pub fn check_target(&self, target: TypeId) -> Result<TypeId> {
        if let TypeKind::ByRef(_) = self.kind(target) {
            return Err(self.invalid_type(target, "nothing can point at it"));
        }
        self.check_depth(target)
    }

    /// Refuses a type that is nested too deeply for another to be built on it.
    fn check_depth(&self, ty: TypeId) -> Result<TypeId> {
        if self.facts(ty).depth < MAX_DEPTH {
            return Ok(ty);
        }
        let reason = format!("arrays or pointers of it nest more than {MAX_DEPTH} deep");
        Err(self.invalid_type(self.innermost_element(ty), reason))
    }

    /// Applies the definition of `generic` to arguments. Their constraints are not checked.
    pub fn instantiate(&self, generic: TypeId, arguments: &[TypeId]) -> Result<TypeId> {
        let definition = self.definition_of(generic).ok_or_else(|| self.invalid_type(generic, "it is not generic"))?;
        self.named_type(definition, arguments.into())
    }

    pub fn type_arguments(&self, ty: TypeId) -> &[TypeId] {
        match self.kind(ty) {
            TypeKind::Named { arguments, .. } => arguments,
            _ => &[],
        }
    }

    /// The open form of an instantiation; any other type is its own.
    pub fn generic_definition(&self, ty: TypeId) -> TypeId {
        self.definition_of(ty).map_or(ty, |definition| self.open_type(definition))
    }

    /// Of an array, pointer or byref.
    pub fn element_type(&self, ty: TypeId) -> Option<TypeId> {
        match *self.kind(ty) {
            TypeKind::Vector(element)
            | TypeKind::Array { element, .. }
            | TypeKind::Pointer(element)
            | TypeKind::ByRef(element) => Some(element),
            _ => None,
        }
    }

    /// The type that a type is nested in, or that declares a generic parameter.
    pub fn declaring_type(&self, ty: TypeId) -> Result<Option<TypeId>> {
        if let TypeKind::Parameter { owner, .. } = self.kind(ty) {
            return Ok(Some(self.open_type(owner.definition())));
        }
        let Some(TypeLocation { module, row }) = self.location(ty) else { return Ok(None) };
        self.image(module).enclosing_type(row).map(|row| self.type_at(TypeLocation { module, row })).transpose()
    }

    /// The module that defines the type, or the innermost element of an array, pointer or byref.
    pub fn type_module(&self, ty: TypeId) -> ModuleId {
        self.home_of(ty).map_or(ModuleId::CORE, |definition| self.definition(definition).module)
    }

    /// Structs, enums and primitives; not pointers.
    pub fn is_value_type(&self, ty: TypeId) -> bool {
        self.category(ty).is_some_and(|category| !category.is_reference())
    }

    pub fn is_reference_type(&self, ty: TypeId) -> bool {
        self.is_reference_kind(self.kind(ty))
    }

    pub(crate) fn is_array(&self, ty: TypeId) -> bool {
        matches!(self.kind(ty), TypeKind::Vector(_) | TypeKind::Array { .. })
    }

    pub fn is_interface(&self, ty: TypeId) -> bool {
        self.category(ty) == Some(Category::Interface)
    }

    pub fn is_delegate(&self, ty: TypeId) -> bool {
        self.category(ty) == Some(Category::Delegate)
    }

    pub fn is_abstract(&self, ty: TypeId) -> bool {
        self.type_flags(ty).intersects(TypeFlags::ABSTRACT | TypeFlags::INTERFACE)
    }

    /// Whether no class derives from it. Arrays are sealed, though covariance lets other types stand for them.
    pub fn is_sealed(&self, ty: TypeId) -> bool {
        self.type_flags(ty).contains(TypeFlags::SEALED) || self.is_value_type(ty)
    }

    pub fn enum_underlying(&self, ty: TypeId) -> Option<TypeId> {
        match self.category(ty)? {
            Category::Enum { underlying, .. } => Some(self.known(underlying)),
            _ => None,
        }
    }

    pub fn nullable_underlying(&self, ty: TypeId) -> Option<TypeId> {
        (self.as_known(ty) == Some(KnownType::Nullable)).then(|| self.type_arguments(ty)[0])
    }

    /// Whether it mentions a generic parameter, so that nothing can have this type.
    pub fn is_open(&self, ty: TypeId) -> bool {
        self.facts(ty).has_parameters
    }

    /// The flags of the definition, or those that reflection shows for a type that has none.
    pub fn type_flags(&self, ty: TypeId) -> TypeFlags {
        let public = TypeFlags::from(clr_lite_metadata::TypeVisibility::Public);
        match *self.kind(ty) {
            TypeKind::Named { definition, .. } => self.definition(definition).flags,
            TypeKind::Vector(_) | TypeKind::Array { .. } => public | TypeFlags::SEALED | TypeFlags::SERIALIZABLE,
            _ => public,
        }
    }

    pub(crate) fn facts(&self, ty: TypeId) -> &TypeFacts {
        self.types.value(ty.index())
    }

    pub(crate) fn innermost_element(&self, ty: TypeId) -> TypeId {
        std::iter::successors(Some(ty), |&ty| self.element_type(ty)).last().unwrap_or(ty)
    }

    /// The definition of the innermost element, or the one that declares it if it is a generic parameter.
    pub(crate) fn home_of(&self, ty: TypeId) -> Option<DefinitionId> {
        match *self.kind(self.innermost_element(ty)) {
            TypeKind::Named { definition, .. } => Some(definition),
            TypeKind::Parameter { owner, .. } => Some(owner.definition()),
            _ => None,
        }
    }

    pub(crate) fn parameter_types(&self, owner: GenericOwner, count: usize) -> Box<[TypeId]> {
        (0..count as u32).map(|index| self.intern_type(TypeKind::Parameter { owner, index })).collect()
    }

    pub(crate) fn named_type(&self, definition: DefinitionId, arguments: Box<[TypeId]>) -> Result<TypeId> {
        let open = self.open_type(definition);
        self.check_arguments(open, self.type_arguments(open).len(), &arguments)?;
        Ok(self.intern_type(TypeKind::Named { definition, arguments }))
    }

    /// The rules for the type arguments of `owner`, or of one of its methods, that hold whatever the constraints.
    pub(crate) fn check_arguments(&self, owner: TypeId, arity: usize, arguments: &[TypeId]) -> Result<()> {
        if arguments.len() != arity {
            return Err(self.invalid_type(owner, format!("{} type arguments are given for {arity}", arguments.len())));
        }
        for &argument in arguments {
            if matches!(self.kind(argument), TypeKind::ByRef(_) | TypeKind::Pointer(_) | TypeKind::FunctionPointer(_))
                || self.category(argument) == Some(Category::Void)
            {
                return Err(self.invalid_type(owner, format!("'{}' is no type argument", self.display_type(argument))));
            }
            if self.facts(argument).depth >= MAX_DEPTH {
                return Err(self.invalid_type(owner, format!("its type arguments nest more than {MAX_DEPTH} deep")));
            }
        }
        Ok(())
    }

    pub(crate) fn intern_type(&self, kind: TypeKind) -> TypeId {
        TypeId::from_index(self.types.intern(kind, |kind| {
            let components = || kind.components().map(|component| self.facts(component));
            TypeFacts {
                depth: components().map(|facts| facts.depth + 1).max().unwrap_or(0),
                has_parameters: matches!(kind, TypeKind::Parameter { .. })
                    || components().any(|facts| facts.has_parameters),
                has_placeholders: matches!(kind, TypeKind::Shared(_))
                    || components().any(|facts| facts.has_placeholders),
                is_shareable: self.is_reference_kind(kind) || components().any(|facts| facts.is_shareable),
                ..TypeFacts::default()
            }
        }))
    }

    fn is_reference_kind(&self, kind: &TypeKind) -> bool {
        match *kind {
            TypeKind::Named { definition, .. } => self.definition(definition).category.is_reference(),
            TypeKind::Vector(_) | TypeKind::Array { .. } | TypeKind::Shared(_) => true,
            _ => false,
        }
    }
}

//! Type definitions: what all the instantiations of a TypeDef row have in common.

use std::sync::OnceLock;

use clr_lite_loader::{ModuleId, TypeLocation};
use clr_lite_metadata::{
    GenericParamFlags, GenericParamRow, Handle, MethodDefId, MethodFlags, Token, TypeDefId, TypeFlags,
};

use crate::interning::Lazy;
use crate::slots::Slots;
use crate::{DefinitionId, GenericOwner, KnownType, MethodId, Result, Scalar, TypeId, TypeKind, TypeSystem};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Category {
    Class,
    Interface,
    Delegate,
    Void,
    Primitive(Scalar),
    Enum { underlying: KnownType, scalar: Scalar },
    Struct,
}

pub(crate) struct Definition {
    pub module: ModuleId,
    pub row: TypeDefId,
    pub flags: TypeFlags,
    pub category: Category,
    pub known: Option<KnownType>,
    /// The variance and special constraints of each generic parameter.
    pub parameters: Box<[GenericParamFlags]>,
    /// Set once the chain of base classes is known to end.
    pub ancestry_checked: Lazy<()>,
    /// Set once no abstract method is known to be left unimplemented.
    pub completeness_checked: Lazy<()>,
    pub slots: Lazy<Slots>,
    /// The hash of each method's name with its row, sorted.
    pub methods_by_name: OnceLock<Box<[(u32, MethodDefId)]>>,
    open_type: OnceLock<TypeId>,
    is_byref_like: OnceLock<bool>,
    class_constructor: OnceLock<Option<MethodDefId>>,
}

impl Category {
    pub fn is_reference(self) -> bool {
        matches!(self, Self::Class | Self::Interface | Self::Delegate)
    }
}

impl Definition {
    pub fn is_variant(&self) -> bool {
        let variance = GenericParamFlags::COVARIANT | GenericParamFlags::CONTRAVARIANT;
        matches!(self.category, Category::Interface | Category::Delegate)
            && self.parameters.iter().any(|parameter| parameter.intersects(variance))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct ClassConstructor {
    pub method: MethodId,
    /// Whether it may run at any time before the first use of a static field, rather than at the first use of the type.
    pub before_field_init: bool,
}

impl TypeSystem {
    /// The type that a row defines; for a generic one, its open form.
    pub fn type_at(&self, location: TypeLocation) -> Result<TypeId> {
        Ok(self.open_type(self.definition_at(location)?))
    }

    pub fn location(&self, ty: TypeId) -> Option<TypeLocation> {
        Some(*self.definitions.key(self.definition_of(ty)?.index()))
    }

    pub fn class_constructor(&self, ty: TypeId) -> Option<ClassConstructor> {
        let definition = self.definition_facts(ty)?;
        let image = self.image(definition.module);
        let find = || {
            image.methods_of(definition.row).find(|&id| {
                let row = image.row(id);
                row.flags.contains(MethodFlags::STATIC | MethodFlags::RT_SPECIAL_NAME) && &image[row.name] == ".cctor"
            })
        };
        let method = self.defined_method(ty, (*definition.class_constructor.get_or_init(find))?);
        Some(ClassConstructor { method, before_field_init: definition.flags.contains(TypeFlags::BEFORE_FIELD_INIT) })
    }

    /// The pseudo-class that holds a module's global members. Its class constructor is the module's initializer.
    pub fn module_type(&self, module: ModuleId) -> Result<TypeId> {
        self.type_at(TypeLocation { module, row: TypeDefId(1) })
    }

    pub fn is_byref_like(&self, ty: TypeId) -> bool {
        self.definition_facts(ty).is_some_and(|definition| {
            let marked = || {
                let image = self.image(definition.module);
                image.has_attribute(definition.row, "System.Runtime.CompilerServices", "IsByRefLikeAttribute")
            };
            definition.category == Category::Struct && *definition.is_byref_like.get_or_init(marked)
        })
    }

    pub(crate) fn definition(&self, definition: DefinitionId) -> &Definition {
        self.definitions.value(definition.index())
    }

    pub(crate) fn definition_of(&self, ty: TypeId) -> Option<DefinitionId> {
        match self.kind(ty) {
            TypeKind::Named { definition, .. } => Some(*definition),
            _ => None,
        }
    }

    pub(crate) fn definition_facts(&self, ty: TypeId) -> Option<&Definition> {
        Some(self.definition(self.definition_of(ty)?))
    }

    pub(crate) fn category(&self, ty: TypeId) -> Option<Category> {
        Some(self.definition_facts(ty)?.category)
    }

    /// The definition applied to its own parameters.
    pub(crate) fn open_type(&self, definition: DefinitionId) -> TypeId {
        let facts = self.definition(definition);
        *facts.open_type.get_or_init(|| {
            let arguments = self.parameter_types(GenericOwner::Type(definition), facts.parameters.len());
            self.intern_type(TypeKind::Named { definition, arguments })
        })
    }

    /// What a TypeDef or TypeRef token names.
    pub(crate) fn resolve_definition(&self, module: ModuleId, token: Token) -> Result<DefinitionId> {
        match token.handle() {
            Handle::TypeDef(row) => self.definition_at(TypeLocation { module, row }),
            Handle::TypeRef(reference) => self.type_references.get((module, reference), || {
                self.definition_at(self.loader.resolve_type_reference(module, reference)?)
            }),
            _ => Err(self.damaged(module, format!("the token {token} stands where a type's name must"))),
        }
    }

    pub(crate) fn definition_at(&self, location: TypeLocation) -> Result<DefinitionId> {
        if let Some(index) = self.definitions.find(&location) {
            return Ok(DefinitionId::from_index(index));
        }
        let TypeLocation { module, row } = location;
        let image = self.image(module);
        if !image.contains(row.token()) {
            return Err(self.damaged(module, format!("it has no type {}", row.token())));
        }
        let known = self.known_at(location);
        let definition = Definition {
            module,
            row,
            flags: image.row(row).flags,
            category: self.classify(location, known)?,
            known,
            parameters: image.owned::<GenericParamRow>(row).map(|(_, parameter)| parameter.flags).collect(),
            ancestry_checked: Lazy::default(),
            completeness_checked: Lazy::default(),
            slots: Lazy::default(),
            methods_by_name: OnceLock::new(),
            open_type: OnceLock::new(),
            is_byref_like: OnceLock::new(),
            class_constructor: OnceLock::new(),
        };
        Ok(DefinitionId::from_index(self.definitions.intern(location, |_| definition)))
    }

    fn known_at(&self, location: TypeLocation) -> Option<KnownType> {
        if location.module != ModuleId::CORE {
            return None;
        }
        let ("System", name) = self.image(ModuleId::CORE).type_name(location.row.token())? else { return None };
        KnownType::ALL.iter().copied().find(|known| known.name() == name)
    }

    /// Looks only at the name of the base class, so that a circle of bases cannot make it recurse.
    fn classify(&self, location: TypeLocation, known: Option<KnownType>) -> Result<Category> {
        let TypeLocation { module, row } = location;
        let image = self.image(module);
        let row = image.row(row);
        if row.flags.contains(TypeFlags::INTERFACE) {
            return Ok(Category::Interface);
        }
        let base = match (image.type_name(row.extends), row.extends.handle()) {
            (Some(("System", _)), Handle::TypeDef(row)) => self.known_at(TypeLocation { module, row }),
            (Some(("System", _)), Handle::TypeRef(base)) => {
                self.known_at(self.loader.resolve_type_reference(module, base)?)
            }
            _ => None,
        };
        Ok(match (base, known) {
            (Some(KnownType::MulticastDelegate), _) => Category::Delegate,
            (Some(KnownType::Enum), _) => self.classify_enum(location)?,
            (_, Some(KnownType::Void)) => Category::Void,
            (Some(KnownType::ValueType), Some(KnownType::Enum)) => Category::Class,
            (Some(KnownType::ValueType), _) => known.and_then(Scalar::of).map_or(Category::Struct, Category::Primitive),
            _ => Category::Class,
        })
    }

    fn classify_enum(&self, TypeLocation { module, row }: TypeLocation) -> Result<Category> {
        let image = self.image(module);
        if let Some(primitive) = image.enum_underlying_type(row)
            && let Some(underlying) = KnownType::of_primitive(primitive)
            && let Some(scalar) = Scalar::of(underlying)
        {
            return Ok(Category::Enum { underlying, scalar });
        }
        let name = image.full_type_name(row.token());
        Err(self.damaged(module, format!("the enum '{name}' has no instance field of a primitive type")))
    }
}

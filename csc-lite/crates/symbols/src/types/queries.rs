//! What sort of type a type is, and what it is made of.

use clr_lite_syntax::Name;

use crate::*;

impl Symbols {
    pub fn kind(&self, ty: TypeId) -> &TypeKind {
        match ty.special() {
            Some(special) => self.special_kind(special),
            None => &self.types.entry(ty).kind,
        }
    }

    pub fn annotations(&self, ty: TypeId) -> &Annotations {
        &self.types.entry(ty).annotations
    }

    pub fn definition(&self, ty: TypeId) -> Option<TypeDefId> {
        match self.kind(ty) {
            TypeKind::Named { definition, .. } => Some(*definition),
            _ => None,
        }
    }

    /// All type arguments, those of enclosing types first.
    pub fn type_arguments(&self, ty: TypeId) -> &[TypeId] {
        match &self.types.entry(ty).kind {
            TypeKind::Named { arguments, .. } => arguments,
            _ => &[],
        }
    }

    /// The definition of a type that is not predefined. Finding that of a predefined one would load it.
    pub(crate) fn ordinary_definition(&self, ty: TypeId) -> Option<TypeDefId> {
        match self.types.entry(ty).kind {
            TypeKind::Named { definition, .. } => Some(definition),
            _ => None,
        }
    }

    pub fn definition_kind(&self, ty: TypeId) -> Option<TypeDefKind> {
        use SpecialType::*;
        match ty.special() {
            Some(Object | String | ValueType | Enum | Array | Delegate | MulticastDelegate) => Some(TypeDefKind::Class),
            Some(_) => Some(TypeDefKind::Struct),
            None => self.definition(ty).map(|definition| self[definition].kind),
        }
    }

    pub fn as_type_parameter(&self, ty: TypeId) -> Option<TypeParameterId> {
        match self.types.entry(ty).kind {
            TypeKind::Parameter(parameter) => Some(parameter),
            _ => None,
        }
    }

    pub fn array_element(&self, ty: TypeId) -> Option<TypeId> {
        match self.types.entry(ty).kind {
            TypeKind::Array { element, .. } => Some(element),
            _ => None,
        }
    }

    /// The element type of a single-dimensional array.
    pub fn vector_element(&self, ty: TypeId) -> Option<TypeId> {
        match self.types.entry(ty).kind {
            TypeKind::Array { element, rank: 1 } => Some(element),
            _ => None,
        }
    }

    pub fn pointer_element(&self, ty: TypeId) -> Option<TypeId> {
        match self.types.entry(ty).kind {
            TypeKind::Pointer(element) => Some(element),
            _ => None,
        }
    }

    pub fn nullable_underlying(&self, ty: TypeId) -> Option<TypeId> {
        match self.type_arguments(ty) {
            &[underlying] if self.is_well_known(ty, WellKnownType::Nullable) => Some(underlying),
            _ => None,
        }
    }

    pub fn strip_nullable(&self, ty: TypeId) -> TypeId {
        self.nullable_underlying(ty).unwrap_or(ty)
    }

    pub fn enum_underlying(&self, ty: TypeId) -> Option<TypeId> {
        let definition = self.definition(ty).filter(|_| self.is_enum(ty))?;
        let underlying = &self[definition].lazy.enum_underlying_type;
        if !self[definition].origin.is_imported() {
            return Some(underlying.get().copied().unwrap_or(TypeId::INT));
        }
        Some(*underlying.get_or_init(|| self.import_enum_underlying_type(definition)))
    }

    /// The one field of a struct marked `[InlineArray]`, and how many times it is repeated.
    pub fn inline_array(&self, ty: TypeId) -> Option<(FieldRef, u32)> {
        let definition = self.ordinary_definition(ty).filter(|_| self.is_struct(ty))?;
        let attribute = self.find_attributes(definition, WellKnownType::InlineArrayAttribute).pop()?;
        let length = attribute.argument(0)?.to_integer()?.try_into().ok()?;
        Some((Ref { definition: self.instance_fields(definition).next()?, owner: ty }, length))
    }

    pub fn delegate_invoke(&self, ty: TypeId) -> Option<MethodRef> {
        self.is_delegate(ty).then(|| self.methods_named(ty, Name::INVOKE).next()).flatten()
    }

    pub fn is_class(&self, ty: TypeId) -> bool {
        self.definition_kind(ty) == Some(TypeDefKind::Class)
    }

    pub fn is_struct(&self, ty: TypeId) -> bool {
        self.definition_kind(ty) == Some(TypeDefKind::Struct)
    }

    pub fn is_interface(&self, ty: TypeId) -> bool {
        self.definition_kind(ty) == Some(TypeDefKind::Interface)
    }

    pub fn is_enum(&self, ty: TypeId) -> bool {
        self.definition_kind(ty) == Some(TypeDefKind::Enum)
    }

    pub fn is_delegate(&self, ty: TypeId) -> bool {
        self.definition_kind(ty) == Some(TypeDefKind::Delegate)
    }

    pub fn is_array(&self, ty: TypeId) -> bool {
        self.array_element(ty).is_some()
    }

    pub fn is_type_parameter(&self, ty: TypeId) -> bool {
        self.as_type_parameter(ty).is_some()
    }

    /// Whether the type is `System.Nullable<T>`.
    pub fn is_nullable(&self, ty: TypeId) -> bool {
        self.nullable_underlying(ty).is_some()
    }

    /// Whether the type is a data or function pointer.
    pub fn is_pointer(&self, ty: TypeId) -> bool {
        matches!(self.types.entry(ty).kind, TypeKind::Pointer(_) | TypeKind::FunctionPointer(_))
    }

    /// Whether the type is known to be a value type. Pointers are neither value nor reference types.
    pub fn is_value_type(&self, ty: TypeId) -> bool {
        let Some(parameter) = self.as_type_parameter(ty) else {
            return matches!(self.definition_kind(ty), Some(TypeDefKind::Struct | TypeDefKind::Enum));
        };
        let bounds = self.bounds(parameter);
        self.has_struct_constraint(parameter, &bounds)
            || bounds.iter().any(|&bound| self.is_struct(bound) || self.is_enum(bound))
    }

    /// Whether the type is known to be a reference type (ECMA-334 15.2.5).
    pub fn is_reference_type(&self, ty: TypeId) -> bool {
        let Some(parameter) = self.as_type_parameter(ty) else {
            use TypeDefKind::*;
            return matches!(self.definition_kind(ty), Some(Class | Interface | Delegate)) || self.is_array(ty);
        };
        self.constraints(parameter).kinds.contains(ConstraintKinds::CLASS) || {
            let base = self.effective_base_class(parameter);
            ![TypeId::OBJECT, TypeId::VALUE_TYPE, TypeId::ENUM].contains(&base)
        }
    }

    fn has_modifier(&self, ty: TypeId, modifiers: Modifiers) -> bool {
        self.definition(ty).is_some_and(|definition| self[definition].modifiers.intersects(modifiers))
    }

    pub fn is_static_class(&self, ty: TypeId) -> bool {
        self.ordinary_definition(ty).is_some_and(|definition| self[definition].modifiers.is_static())
    }

    pub fn is_sealed(&self, ty: TypeId) -> bool {
        self.is_array(ty) || self.has_modifier(ty, Modifiers::SEALED | Modifiers::STATIC)
    }

    pub fn is_abstract(&self, ty: TypeId) -> bool {
        self.has_modifier(ty, Modifiers::ABSTRACT)
    }

    /// Whether the type is a `ref struct`, or a type parameter that allows one.
    pub fn is_ref_like(&self, ty: TypeId) -> bool {
        match (ty.special(), self.as_type_parameter(ty)) {
            (Some(special), _) => special == SpecialType::TypedReference,
            (_, Some(parameter)) => self.constraints(parameter).kinds.contains(ConstraintKinds::ALLOWS_REF_STRUCT),
            _ => self.is_struct_with(ty, Modifiers::REF, WellKnownType::IsByRefLikeAttribute, |lazy| &lazy.is_ref_like),
        }
    }

    /// Whether the type is one of those that came before `ref struct`, and have rules of their own.
    pub(crate) fn is_restricted(&self, ty: TypeId) -> bool {
        ty == TypeId::TYPED_REFERENCE || self.is_well_known(ty, WellKnownType::ArgIterator)
    }

    pub fn is_readonly_struct(&self, ty: TypeId) -> bool {
        self.is_struct_with(ty, Modifiers::READONLY, WellKnownType::IsReadOnlyAttribute, |lazy| &lazy.is_readonly)
    }

    /// Tests for a modifier of structs that metadata records as an attribute.
    fn is_struct_with(
        &self,
        ty: TypeId,
        modifier: Modifiers,
        attribute: WellKnownType,
        cache: fn(&LazyTypeDef) -> &std::sync::OnceLock<bool>,
    ) -> bool {
        let Some(definition) = self.definition(ty).filter(|_| self.is_struct(ty)) else { return false };
        if !self[definition].origin.is_imported() {
            return self[definition].modifiers.contains(modifier);
        }
        *cache(&self[definition].lazy).get_or_init(|| self.has_attribute(definition, attribute))
    }

    /// Whether the type is, or is built from, one that only its own file can name.
    pub(crate) fn is_file_local(&self, ty: TypeId) -> bool {
        self.any_component(ty, &mut |component| {
            let definition = self.ordinary_definition(component);
            let mut levels = definition.into_iter().flat_map(|definition| self.enclosing_definitions(definition));
            levels.any(|level| self[level].modifiers.contains(Modifiers::FILE))
        })
    }

    pub fn contains_error(&self, ty: TypeId) -> bool {
        self.types.entry(ty).contains_error
    }

    pub fn contains_type_parameters(&self, ty: TypeId) -> bool {
        self.types.entry(ty).contains_type_parameters
    }

    /// Whether the type, or any type that it is built from, passes a test.
    pub fn any_component(&self, ty: TypeId, test: &mut impl FnMut(TypeId) -> bool) -> bool {
        test(ty) || self.types.entry(ty).kind.components().any(|component| self.any_component(component, test))
    }
}

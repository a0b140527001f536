//! Type definitions from metadata, with their type parameters, bases and nested types.

use std::sync::OnceLock;

use clr_lite_metadata::{self as metadata, FieldFlags, GenericParamFlags, Token, TypeFlags, TypeSig, TypeVisibility};

use super::signatures::SignatureReader;
use crate::limits::MOST_LEVELS;
use crate::*;

/// A metadata name without the `` `n `` that gives its arity.
pub(crate) fn split_arity(name: &str) -> &str {
    name.rsplit_once('`').filter(|(_, arity)| arity.parse::<u16>().is_ok()).map_or(name, |(name, _)| name)
}

impl Module {
    pub(crate) fn type_name(&self, row: u32) -> &str {
        &self.image[self.image.row(metadata::TypeDefId(row)).name]
    }

    /// Whether a type is marked as holding extension methods. Those of Visual Basic and F# are not static classes.
    pub(crate) fn declares_extensions(&self, id: metadata::TypeDefId) -> bool {
        !self.image.row(id).flags.is_nested() && self.has_attribute(id, WellKnownType::ExtensionAttribute)
    }

    fn kind_of(&self, id: metadata::TypeDefId) -> TypeDefKind {
        let row = self.image.row(id);
        match self.image.type_name(row.extends) {
            _ if row.flags.contains(TypeFlags::INTERFACE) => TypeDefKind::Interface,
            Some(("System", "Enum")) => TypeDefKind::Enum,
            Some(("System", "MulticastDelegate")) => TypeDefKind::Delegate,
            Some(("System", "ValueType")) if self.image.type_name(id.token()) != Some(("System", "Enum")) => {
                TypeDefKind::Struct
            }
            _ => TypeDefKind::Class,
        }
    }

    fn modifiers_of(&self, id: metadata::TypeDefId) -> Modifiers {
        let flags = self.image.row(id).flags;
        let mut modifiers = match (flags.contains(TypeFlags::ABSTRACT), flags.contains(TypeFlags::SEALED)) {
            (true, true) => Modifiers::STATIC,
            (true, false) => Modifiers::ABSTRACT,
            (false, true) => Modifiers::SEALED,
            (false, false) => Modifiers::empty(),
        };
        modifiers.set(Modifiers::EXTENSION, self.declares_extensions(id));
        modifiers
    }
}

fn accessibility_of(visibility: TypeVisibility) -> Accessibility {
    match visibility {
        TypeVisibility::Public | TypeVisibility::NestedPublic => Accessibility::Public,
        TypeVisibility::NotPublic | TypeVisibility::NestedAssembly => Accessibility::Internal,
        TypeVisibility::NestedPrivate => Accessibility::Private,
        TypeVisibility::NestedFamily => Accessibility::Protected,
        TypeVisibility::NestedFamilyAndAssembly => Accessibility::PrivateProtected,
        TypeVisibility::NestedFamilyOrAssembly => Accessibility::ProtectedInternal,
    }
}

impl Symbols {
    pub(crate) fn import_type(&self, module: ModuleId, id: metadata::TypeDefId) -> TypeDefId {
        *self[module].type_defs[id.index()].get_or_init(|| self.add(self.read_type(module, id)))
    }

    fn read_type(&self, module: ModuleId, id: metadata::TypeDefId) -> TypeDef {
        let image = &self[module].image;
        let row = image.row(id);
        let (namespace, name) = (&image[row.namespace], &image[row.name]);
        let origin = Origin::Imported { module, row: id.0 };
        let enclosing = image.enclosing_type(id).map(|enclosing| self.import_type(module, enclosing));

        // A nested type repeats the type parameters of the types around it.
        let mut type_parameters = enclosing.map_or(Vec::new(), |enclosing| self[enclosing].type_parameters.clone());
        type_parameters.truncate(image.owned::<metadata::GenericParamRow>(id).len());
        let inherited = type_parameters.len();
        type_parameters.extend(self.import_type_parameters(module, id.token(), inherited));

        let may_be_special = enclosing.is_none() && namespace == "System" && self.is_in_core_library(origin);
        TypeDef {
            name: self.name(split_arity(name)),
            namespace: match enclosing {
                Some(enclosing) => self[enclosing].namespace,
                None => {
                    self.namespaces.find(&self.names, self[module].roots[0], namespace).unwrap_or(NamespaceId::GLOBAL)
                }
            },
            enclosing,
            kind: self[module].kind_of(id),
            accessibility: accessibility_of(row.flags.visibility()),
            modifiers: self[module].modifiers_of(id),
            arity: type_parameters.len() - inherited,
            special: SpecialType::named(name).filter(|_| may_be_special && type_parameters.is_empty()),
            type_parameters,
            origin,
            lazy: LazyTypeDef::default(),
        }
    }

    pub(super) fn import_type_parameters(
        &self,
        module: ModuleId,
        owner: Token,
        skipped: usize,
    ) -> Vec<TypeParameterId> {
        let image = &self[module].image;
        let import = |(id, row): (metadata::GenericParamId, metadata::GenericParamRow)| {
            self.add(TypeParameter {
                name: self.name(&image[row.name]),
                is_of_method: owner.table() == Some(metadata::Table::MethodDef),
                index: row.number.into(),
                variance: match row.flags {
                    flags if flags.contains(GenericParamFlags::COVARIANT) => Variance::Covariant,
                    flags if flags.contains(GenericParamFlags::CONTRAVARIANT) => Variance::Contravariant,
                    _ => Variance::Invariant,
                },
                origin: Origin::Imported { module, row: id.0 },
                lifts_to_nullable: row.flags.contains(GenericParamFlags::NOT_NULLABLE_VALUE_TYPE),
                constraints: OnceLock::new(),
            })
        };
        image.owned(owner).skip(skipped).map(import).collect()
    }

    pub(crate) fn import_constraints(&self, module: ModuleId, row: u32) -> Constraints {
        let (image, id) = (&self[module].image, metadata::GenericParamId(row));
        let parameter = image.row(id);
        let is_struct = parameter.flags.contains(GenericParamFlags::NOT_NULLABLE_VALUE_TYPE);
        let mut kinds = ConstraintKinds::empty();
        kinds.set(ConstraintKinds::CLASS, parameter.flags.contains(GenericParamFlags::REFERENCE_TYPE));
        kinds.set(ConstraintKinds::STRUCT, is_struct);
        kinds.set(
            ConstraintKinds::CONSTRUCTOR,
            !is_struct && parameter.flags.contains(GenericParamFlags::DEFAULT_CONSTRUCTOR),
        );
        kinds.set(ConstraintKinds::ALLOWS_REF_STRUCT, parameter.flags.contains(GenericParamFlags::ALLOW_BY_REF_LIKE));
        kinds.set(
            ConstraintKinds::UNMANAGED,
            is_struct && self[module].has_attribute(id, WellKnownType::IsUnmanagedAttribute),
        );

        let Some(reader) = self.reader_for_owner(module, parameter.owner) else {
            return Constraints { kinds, types: Vec::new() };
        };
        kinds |= reader.nullability_constraint(id.token(), kinds);
        let rows = image.owned::<metadata::GenericParamConstraintRow>(id);
        let types = rows.map(|(id, row)| reader.annotated(reader.token(row.constraint), id.token()));
        let is_implied = |ty: TypeId| ty == TypeId::OBJECT || is_struct && ty == TypeId::VALUE_TYPE;
        Constraints { kinds, types: types.filter(|&ty| !is_implied(ty)).collect() }
    }

    fn reader_for_owner(&self, module: ModuleId, owner: Token) -> Option<SignatureReader<'_>> {
        if let Some(ty) = owner.as_id() {
            return Some(self.reader(module, self.import_type(module, ty)));
        }
        let row: metadata::MethodDefId = owner.as_id()?;
        let ty = self.import_type(module, self[module].image.owner_of_method(row));
        let mut methods = self.members(ty).iter().filter_map(|member| member.as_method());
        let method = methods.find(|&method| self[method].origin == Origin::Imported { module, row: row.0 })?;
        Some(self.reader(module, ty).in_method(method))
    }

    pub(crate) fn import_base(&self, definition: TypeDefId, module: ModuleId, row: u32) -> Option<TypeId> {
        let (reader, id) = (self.reader(module, definition), metadata::TypeDefId(row));
        let extends = Some(reader.image.row(id).extends).filter(|extends| !extends.is_nil())?;
        let base = reader.annotated(reader.token(extends), id.token());
        let mut ancestors = std::iter::successors(Some(definition), |&derived| self.extended_definition(derived));
        Some(if !self.is_class(base) && !base.is_error() {
            self.damaged(module, "a type extends one that is not a class")
        } else if ancestors.nth(2 * MOST_LEVELS).is_some() {
            self.damaged(module, "a class inherits from itself, or too deeply")
        } else {
            base
        })
    }

    /// The definition of a referenced type's base class, read without asking for the base of any type.
    fn extended_definition(&self, derived: TypeDefId) -> Option<TypeDefId> {
        let Origin::Imported { module, row } = self[derived].origin else { return None };
        let image = &self[module].image;
        let mut token = image.row(metadata::TypeDefId(row)).extends;
        if let Some(spec) = token.as_id::<metadata::TypeSpecId>() {
            token = match *image.signature::<TypeSig>(image.row(spec).signature).ok()?.unmodified() {
                TypeSig::Named { token, .. } => token,
                TypeSig::Primitive(primitive) => return self.definition(SpecialType::named(primitive.name())?.id()),
                _ => return None,
            };
        }
        if token.is_nil() { None } else { self.find_token(module, token)?.ok() }
    }

    pub(crate) fn import_interfaces(&self, definition: TypeDefId, module: ModuleId, row: u32) -> Vec<TypeId> {
        let reader = self.reader(module, definition);
        let rows = self[module].image.owned::<metadata::InterfaceImplRow>(metadata::TypeDefId(row));
        rows.map(|(id, row)| reader.annotated(reader.token(row.interface), id.token()))
            .filter(|&interface| self.is_interface(interface))
            .collect()
    }

    pub(crate) fn import_nested_types(&self, module: ModuleId, row: u32) -> Members {
        let nested = self[module].image.nested_types_of(metadata::TypeDefId(row));
        self.member_list(nested.map(|id| self.import_type(module, id).into()))
    }

    pub(crate) fn import_enum_underlying_type(&self, definition: TypeDefId) -> TypeId {
        let Origin::Imported { module, row } = self[definition].origin else { return TypeId::INT };
        let image = &self[module].image;
        let mut fields = image.fields_of(metadata::TypeDefId(row)).map(|field| image.row(field));
        let value = fields.find(|field| !field.flags.contains(FieldFlags::STATIC));
        let ty = value.map_or(TypeId::INT, |value| self.reader(module, definition).field(value.signature).ty);
        if ty.special().is_some_and(|special| special.is_integral() || special == SpecialType::Boolean) {
            return ty;
        }
        self.damaged(module, "an enum's value is not an integer");
        TypeId::INT
    }
}

//! The attributes by which metadata says what it has no flags for. They are left out if the library lacks their class.

use clr_lite_metadata::{self as metadata, AttributeArguments, AttributeValue, ConstantValue, MethodDefId, Token};
use clr_lite_symbols::{
    Accessibility, Field, FieldId, MethodId, MethodKind, Modifiers, TypeDefId, TypeDefKind, TypeId, WellKnownType,
};

use super::Writer;
use super::attributes::is_named;
use super::signatures::Context;

macro_rules! implied_attributes {
    ($($namespace:literal { $($name:ident),* })*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub(super) enum Implied {
            $($($name,)*)*
        }

        impl Implied {
            fn path(self) -> (&'static str, &'static str) {
                match self {
                    $($(Implied::$name => ($namespace, concat!(stringify!($name), "Attribute")),)*)*
                }
            }
        }
    };
}

implied_attributes! {
    "System" { ParamArray }
    "System.Reflection" { DefaultMember }
    "System.Runtime.CompilerServices" {
        CompilerGenerated, DecimalConstant, Extension, FixedBuffer, IsByRefLike, IsReadOnly, IsUnmanaged, ParamCollection,
        PreserveBaseOverrides, RefSafetyRules, RequiredMember, RequiresLocation, ScopedRef, UnsafeValueType
    }
}

impl Writer<'_> {
    fn implied_constructor(&mut self, attribute: Implied) -> Option<Token> {
        let symbols = self.symbols;
        let parameters: &[TypeId] = match attribute {
            Implied::DefaultMember => &[TypeId::STRING],
            Implied::RefSafetyRules => &[TypeId::INT],
            Implied::FixedBuffer => &[symbols.well_known_type(WellKnownType::Type, &[]), TypeId::INT],
            Implied::DecimalConstant => &[TypeId::BYTE, TypeId::BYTE, TypeId::UINT, TypeId::UINT, TypeId::UINT],
            _ => &[],
        };
        let (namespace, name) = attribute.path();
        let class = symbols.instance_type(symbols.find_type(namespace, name, 0)?);
        let constructor = symbols.find_method(class, ".ctor", parameters).filter(|found| found.owner == class)?;
        Some(self.method_token(constructor, Context::default()))
    }

    pub(super) fn imply_with(&mut self, parent: impl Into<Token>, attribute: Implied, fixed: Vec<AttributeValue>) {
        let constructor =
            self.implied_constructors.get(&attribute).copied().unwrap_or_else(|| self.implied_constructor(attribute));
        self.implied_constructors.insert(attribute, constructor);
        if let Some(constructor) = constructor {
            self.builder.add_attribute(parent, constructor, &AttributeArguments { fixed, named: Vec::new() });
        }
    }

    pub(super) fn imply(&mut self, parent: impl Into<Token>, attribute: Implied) {
        self.imply_with(parent, attribute, Vec::new());
    }

    /// Adds each attribute whose condition holds.
    pub(super) fn imply_each(
        &mut self,
        parent: impl Into<Token>,
        attributes: impl IntoIterator<Item = (Implied, bool)>,
    ) {
        let parent = parent.into();
        attributes.into_iter().filter(|&(_, applies)| applies).for_each(|(attribute, _)| self.imply(parent, attribute));
    }

    pub(super) fn imply_for_type(&mut self, row: metadata::TypeDefId, id: TypeDefId) {
        let (symbols, modifiers) = (self.symbols, self.symbols[id].modifiers);
        let members = symbols.members(id);
        self.imply_each(
            row,
            [
                (Implied::Extension, modifiers.contains(Modifiers::EXTENSION)),
                (Implied::IsReadOnly, modifiers.contains(Modifiers::READONLY)),
                (Implied::IsByRefLike, modifiers.contains(Modifiers::REF)),
                (Implied::CompilerGenerated, symbols.is_anonymous_type(id)),
                (
                    Implied::RequiredMember,
                    members.iter().any(|&member| symbols.header(member).modifiers.contains(Modifiers::REQUIRED)),
                ),
            ],
        );
        if let Some(indexer) = symbols.default_member_name(id)
            && !symbols
                .attributes(id)
                .iter()
                .any(|attribute| is_named(symbols, attribute, "System.Reflection", "DefaultMember"))
        {
            self.imply_with(
                row,
                Implied::DefaultMember,
                vec![AttributeValue::String(Some(symbols.text(indexer).to_owned()))],
            );
        }
    }

    pub(super) fn imply_for_method(&mut self, row: MethodDefId, id: MethodId) {
        let (symbols, method) = (self.symbols, &self.symbols[id]);
        let owner = &symbols[method.owner];
        let may_be_read_only = owner.kind == TypeDefKind::Struct
            && !owner.modifiers.contains(Modifiers::READONLY)
            && !method.modifiers.is_static()
            && method.kind != MethodKind::Constructor;
        self.imply_each(
            row,
            [
                (Implied::Extension, method.modifiers.contains(Modifiers::EXTENSION)),
                (Implied::IsReadOnly, may_be_read_only && symbols.is_readonly(id)),
            ],
        );
    }

    pub(super) fn imply_for_field(&mut self, row: metadata::FieldId, id: FieldId) {
        let Field { modifiers, accessibility, .. } = self.symbols[id];
        self.imply_each(
            row,
            [
                (
                    Implied::CompilerGenerated,
                    modifiers.contains(Modifiers::IMPLICIT) && accessibility == Accessibility::Private,
                ),
                (Implied::RequiredMember, modifiers.contains(Modifiers::REQUIRED)),
                (Implied::IsReadOnly, self.symbols.field_signature(id).ref_kind.is_readonly()),
            ],
        );
        if modifiers.contains(Modifiers::FIXED) {
            let (element, length) = self.buffer_contents(id);
            let length = AttributeValue::Constant(ConstantValue::Int32(length as i32));
            self.imply_with(
                row,
                Implied::FixedBuffer,
                vec![AttributeValue::Type(Some(self.reflection_name(element))), length],
            );
        }
    }
}

//! Custom attributes and constants in metadata.

use clr_lite_metadata::{self as metadata, AttributeType, ConstantValue, EnumReference, Primitive, Table, Token};

use super::split_arity;
use crate::*;

fn token_of(symbol: Symbol, row: u32) -> Token {
    let table = match symbol {
        Symbol::Assembly => Table::Assembly,
        Symbol::Module => Table::Module,
        Symbol::Member(Member::Type(_)) => Table::TypeDef,
        Symbol::Member(Member::Method(_)) => Table::MethodDef,
        Symbol::Member(Member::Field(_)) => Table::Field,
        Symbol::Member(Member::Property(_)) => Table::Property,
        Symbol::Member(Member::Event(_)) => Table::Event,
        Symbol::Parameter(_) => Table::Param,
        Symbol::TypeParameter(_) => Table::GenericParam,
    };
    Token::new(table, row)
}

fn constant_of(value: ConstantValue) -> Constant {
    match value {
        ConstantValue::Null => Constant::Null,
        ConstantValue::Boolean(value) => Constant::Bool(value),
        ConstantValue::Char(value) => Constant::Char(value),
        ConstantValue::SByte(value) => Constant::SByte(value),
        ConstantValue::Byte(value) => Constant::Byte(value),
        ConstantValue::Int16(value) => Constant::Short(value),
        ConstantValue::UInt16(value) => Constant::UShort(value),
        ConstantValue::Int32(value) => Constant::Int(value),
        ConstantValue::UInt32(value) => Constant::UInt(value),
        ConstantValue::Int64(value) => Constant::Long(value),
        ConstantValue::UInt64(value) => Constant::ULong(value),
        ConstantValue::Single(value) => Constant::Float(value),
        ConstantValue::Double(value) => Constant::Double(value),
        ConstantValue::String(units) => Constant::String(units.into()),
    }
}

impl Module {
    pub(super) fn has_attribute(&self, owner: impl Into<Token>, class: WellKnownType) -> bool {
        let (namespace, name, _) = class.path();
        self.image.has_attribute(owner, namespace, name)
    }

    pub(crate) fn symbol_has_attribute(&self, symbol: Symbol, row: u32, class: WellKnownType) -> bool {
        self.has_attribute(token_of(symbol, row), class)
    }
}

impl Symbols {
    pub(crate) fn import_attributes(
        &self,
        symbol: Symbol,
        module: ModuleId,
        row: u32,
        class: WellKnownType,
    ) -> Vec<Attribute> {
        let (namespace, name, _) = class.path();
        let rows = self[module].image.attributes_named(token_of(symbol, row), namespace, name);
        rows.filter_map(|row| self.import_attribute(module, &row)).collect()
    }

    pub(crate) fn experimental_module(&self, module: ModuleId) -> Option<&Attribute> {
        let on = |symbol| self.import_attributes(symbol, module, 1, WellKnownType::ExperimentalAttribute).pop();
        self[module].experimental.get_or_init(|| on(Symbol::Module).or_else(|| on(Symbol::Assembly))).as_ref()
    }

    /// The attributes that added modules ask to have on the assembly.
    pub fn added_assembly_attributes(&self) -> Vec<Attribute> {
        let modules =
            (0..self.references.modules.len()).map(ModuleId::new).filter(|&module| self[module].assembly.is_none());
        let rows = modules.flat_map(|module| self[module].image.assembly_attributes().map(move |row| (module, row)));
        rows.filter_map(|(module, row)| self.import_attribute(module, &row)).collect()
    }

    fn import_attribute(&self, module: ModuleId, row: &metadata::CustomAttributeRow) -> Option<Attribute> {
        let image = &self[module].image;
        let (class, _, signature) = image.member(row.constructor)?;
        let class = self.resolve_token(module, class)?;
        let signature: metadata::MethodSig = self.intact(module, image.signature(signature))?;
        let parameters: Types = signature.parameters.iter().map(|ty| self.reader(module, class).ty(ty)).collect();
        let constructor = self.find_method(self.instance_type(class), ".ctor", &parameters)?;

        let decoded = self.attribute_arguments(module, row)?;
        let arguments = decoded.fixed.into_iter().zip(parameters).map(|(value, ty)| self.attribute_value(value, ty));
        let named = decoded.named.into_iter().map(|argument| {
            let ty = self.spelled_type(&argument.ty);
            let value = self.attribute_value(argument.value, ty);
            NamedArgument { name: self.name(&argument.name), is_property: !argument.is_field, ty, value }
        });
        Some(Attribute { constructor, arguments: arguments.collect(), named_arguments: named.collect() })
    }

    pub(super) fn attribute_arguments(
        &self,
        module: ModuleId,
        row: &metadata::CustomAttributeRow,
    ) -> Option<metadata::AttributeArguments> {
        let underlying_type = |reference: EnumReference<'_>| {
            let ty = match reference {
                EnumReference::Token(token) => self.instance_type(self.resolve_token(module, token)?),
                EnumReference::Name(name) => self.type_with_reflection_name(name),
            };
            let underlying = self.enum_underlying(ty)?.special()?;
            Primitive::ALL.iter().copied().find(|primitive| primitive.name() == underlying.name())
        };
        self.intact(module, self[module].image.attribute_arguments(row, &underlying_type))
    }

    fn attribute_value(&self, value: metadata::AttributeValue, ty: TypeId) -> AttributeValue {
        use metadata::AttributeValue as Encoded;
        match value {
            Encoded::Constant(value) => AttributeValue::Constant(ty, constant_of(value)),
            Encoded::String(Some(text)) => AttributeValue::Constant(ty, Constant::string(&text)),
            Encoded::Type(Some(name)) => AttributeValue::Type(self.type_with_reflection_name(&name)),
            Encoded::Vector(Some(values)) => {
                let element = self.array_element(ty).unwrap_or(TypeId::ERROR);
                let values = values.into_iter().map(|value| self.attribute_value(value, element)).collect();
                AttributeValue::Array { element, values }
            }
            Encoded::Boxed(ty, value) => self.attribute_value(*value, self.spelled_type(&ty)),
            Encoded::String(None) | Encoded::Type(None) | Encoded::Vector(None) => {
                AttributeValue::Constant(ty, Constant::Null)
            }
        }
    }

    fn spelled_type(&self, ty: &AttributeType) -> TypeId {
        match ty {
            AttributeType::Primitive(primitive) => {
                SpecialType::named(primitive.name()).map_or(TypeId::ERROR, SpecialType::id)
            }
            AttributeType::Type => self.well_known_type(WellKnownType::Type, &[]),
            AttributeType::Enum { name, .. } => self.type_with_reflection_name(name),
            AttributeType::Vector(element) => self.vector(self.spelled_type(element)),
        }
    }

    /// Only names of definitions are understood, without type arguments.
    fn type_with_reflection_name(&self, name: &str) -> TypeId {
        let mut path = name.split(',').next().unwrap_or(name).split('+');
        let outermost = path.next().and_then(|name| {
            let (namespace, name) = name.rsplit_once('.').unwrap_or(("", name));
            let arity = name.rsplit_once('`').and_then(|(_, arity)| arity.parse().ok());
            self.find_type(namespace, split_arity(name), arity.unwrap_or(0))
        });
        let found = path.fold(outermost, |outer, name| {
            self.nested_types(outer?).find(|&nested| self.metadata_name(nested) == name)
        });
        found.map_or(TypeId::ERROR, |definition| self.instance_type(definition))
    }

    pub(crate) fn import_constant(&self, field: FieldId, module: ModuleId, row: u32) -> Option<Constant> {
        match self[field].modifiers {
            modifiers if modifiers.contains(Modifiers::CONST) => {
                let ty = self.field_signature(field).ty;
                let value = self.import_value(field.into(), module, row).filter(|value| self.is_value_of(value, ty));
                if value.is_none() && !ty.is_error() {
                    self.damaged(module, "a constant has no value of its type");
                }
                value
            }
            modifiers if modifiers.contains(Modifiers::FIXED) => {
                self.find_attributes(field, WellKnownType::FixedBufferAttribute).first()?.argument(1).cloned()
            }
            _ => None,
        }
    }

    fn is_value_of(&self, value: &Constant, ty: TypeId) -> bool {
        match (value, self.enum_underlying(ty).unwrap_or(ty)) {
            (Constant::Null, ty) => self.is_reference_type(ty),
            (Constant::Int(_), ty) if ty == TypeId::NINT => true,
            (Constant::UInt(_), ty) if ty == TypeId::NUINT => true,
            (_, ty) => value.natural_type() == ty,
        }
    }

    /// The value of a constant or the default of a parameter. A `decimal` has no place in the Constant table.
    pub(crate) fn import_value(&self, symbol: Symbol, module: ModuleId, row: u32) -> Option<Constant> {
        let stored = self.intact(module, self[module].image.constant_of(token_of(symbol, row)))?;
        stored.map(constant_of).or_else(|| self.decimal_constant(symbol))
    }

    /// Goes by name, since an attribute may yet give this assembly its key. See [`Self::refused_friendships`].
    pub(crate) fn is_friend_of(&self, assembly: AssemblyId) -> bool {
        *self[assembly].is_friendly.get_or_init(|| self.grants(&self[assembly]).next().is_some())
    }

    /// The assemblies whose internals were looked at, but which show them only to a holder of another key.
    pub fn refused_friendships(&self, key: Option<metadata::PublicKeyToken>) -> impl Iterator<Item = &Assembly> {
        let consulted = self.references.assemblies.iter().filter(|assembly| assembly.is_friendly.get() == Some(&true));
        consulted.filter(move |assembly| !self.grants(assembly).any(|grant| grant.accepts_key(key)))
    }

    fn grants(&self, assembly: &Assembly) -> impl Iterator<Item = metadata::Friend> {
        self[assembly.modules[0]].image.friends().filter(|friend| friend.is_named(&self.assembly_name))
    }
}

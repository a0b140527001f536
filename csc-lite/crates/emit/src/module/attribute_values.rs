//! Constants and the arguments of attributes, in the forms that metadata stores (ECMA-335 II.23.3).

use clr_lite_metadata::{
    self as metadata, AttributeArguments, AttributeType, AttributeValue as Stored, ConstantValue, Primitive, Token,
};
use clr_lite_symbols::{Attribute, AttributeValue, Constant, Decimal, TypeDefId, TypeId, TypeKind};

use super::Writer;
use super::implied::Implied;
use super::signatures::primitive;

/// A constant as metadata holds it, unless it is a `decimal`, which metadata does not know.
fn constant_value(constant: &Constant) -> Result<ConstantValue, Decimal> {
    Ok(match *constant {
        Constant::Null => ConstantValue::Null,
        Constant::Bool(value) => ConstantValue::Boolean(value),
        Constant::Char(value) => ConstantValue::Char(value),
        Constant::SByte(value) => ConstantValue::SByte(value),
        Constant::Byte(value) => ConstantValue::Byte(value),
        Constant::Short(value) => ConstantValue::Int16(value),
        Constant::UShort(value) => ConstantValue::UInt16(value),
        Constant::Int(value) => ConstantValue::Int32(value),
        Constant::UInt(value) => ConstantValue::UInt32(value),
        Constant::Long(value) => ConstantValue::Int64(value),
        Constant::ULong(value) => ConstantValue::UInt64(value),
        Constant::Float(value) => ConstantValue::Single(value),
        Constant::Double(value) => ConstantValue::Double(value),
        Constant::String(ref text) => ConstantValue::String(text.to_vec()),
        Constant::Decimal(value) => return Err(value),
    })
}

/// A constant argument, and the type that it is stored as. A null that is not an array is stored as a string.
fn stored_constant(constant: &Constant, ty: AttributeType) -> (AttributeType, Stored) {
    match constant_value(constant) {
        Ok(ConstantValue::Null) if matches!(ty, AttributeType::Vector(_)) => (ty, Stored::Vector(None)),
        Ok(ConstantValue::Null | ConstantValue::String(_)) | Err(_) => {
            (AttributeType::Primitive(Primitive::String), Stored::String(constant.to_text()))
        }
        Ok(number) => (ty, Stored::Constant(number)),
    }
}

/// A name as a part of one that `Type.GetType` reads.
pub(super) fn escaped(name: &str) -> String {
    let escape = |character| r",+&*[]\".contains(character).then_some('\\').into_iter().chain([character]);
    name.chars().flat_map(escape).collect()
}

impl Writer<'_> {
    /// The value of a constant field, or the default of a parameter.
    pub(super) fn write_constant(&mut self, parent: Token, constant: &Constant) {
        match constant_value(constant) {
            Ok(value) => self.builder.add_constant(parent, &value),
            Err(Decimal { is_negative, mantissa, scale }) => {
                let words = [64, 32, 0].map(|shift| ConstantValue::UInt32((mantissa >> shift) as u32));
                let fixed = [ConstantValue::Byte(scale), ConstantValue::Byte(u8::from(is_negative) << 7)]
                    .into_iter()
                    .chain(words);
                self.imply_with(parent, Implied::DecimalConstant, fixed.map(Stored::Constant).collect());
            }
        }
    }

    pub(super) fn attribute_arguments(&self, attribute: &Attribute) -> AttributeArguments {
        let signature = self.symbols.signature(attribute.constructor);
        let fixed = attribute.arguments.iter().zip(&signature.parameters);
        let named = attribute.named_arguments.iter().map(|argument| metadata::NamedArgument {
            is_field: !argument.is_property,
            name: self.symbols.text(argument.name).to_owned(),
            ty: self.attribute_type(argument.ty),
            value: self.attribute_value(&argument.value, argument.ty),
        });
        AttributeArguments {
            fixed: fixed.map(|(value, parameter)| self.attribute_value(value, parameter.ty)).collect(),
            named: named.collect(),
        }
    }

    fn attribute_type(&self, ty: TypeId) -> AttributeType {
        if let Some(primitive) = primitive(ty) {
            AttributeType::Primitive(primitive)
        } else if let Some(element) = self.symbols.array_element(ty) {
            AttributeType::Vector(self.attribute_type(element).into())
        } else if let Some(underlying) = self.symbols.enum_underlying(ty).and_then(primitive) {
            AttributeType::Enum { name: self.reflection_name(ty), underlying }
        } else {
            AttributeType::Type
        }
    }

    fn attribute_value(&self, value: &AttributeValue, declared: TypeId) -> Stored {
        let (ty, stored) = match value {
            AttributeValue::Type(ty) => (AttributeType::Type, Stored::Type(Some(self.reflection_name(*ty)))),
            AttributeValue::Array { element, values } => {
                let values = values.iter().map(|value| self.attribute_value(value, *element)).collect();
                (AttributeType::Vector(self.attribute_type(*element).into()), Stored::Vector(Some(values)))
            }
            AttributeValue::Constant(ty, constant) => {
                stored_constant(constant, self.attribute_type(if declared == TypeId::OBJECT { *ty } else { declared }))
            }
        };
        if declared == TypeId::OBJECT { Stored::Boxed(ty, stored.into()) } else { stored }
    }

    /// A type's name as `Type.GetType` reads it, with its assembly if that is another.
    pub(super) fn reflection_name(&self, ty: TypeId) -> String {
        let (name, definition) = self.unqualified_name(ty);
        match definition.and_then(|definition| self.home(definition)) {
            Some(assembly) => format!("{name}, {assembly}"),
            None => name,
        }
    }

    /// The name without an assembly, and the definition that decides the assembly.
    fn unqualified_name(&self, ty: TypeId) -> (String, Option<TypeDefId>) {
        let symbols = self.symbols;
        let suffixed = |element, suffix: &str| {
            let (name, definition) = self.unqualified_name(element);
            (name + suffix, definition)
        };
        match *symbols.kind(ty) {
            TypeKind::Array { element, rank } => suffixed(element, &format!("[{}]", ",".repeat(rank as usize - 1))),
            TypeKind::Pointer(element) => suffixed(element, "*"),
            TypeKind::Named { definition, ref arguments } => {
                let mut name = self.definition_name(definition);
                if ty != symbols.instance_type(definition) {
                    let arguments: Vec<_> =
                        arguments.iter().map(|&argument| format!("[{}]", self.reflection_name(argument))).collect();
                    name += &format!("[{}]", arguments.join(","));
                }
                (name, Some(definition))
            }
            _ => (symbols.display(ty), None),
        }
    }

    pub(super) fn definition_name(&self, id: TypeDefId) -> String {
        let (definition, name) = (&self.symbols[id], escaped(&self.symbols.metadata_name(id)));
        match (definition.enclosing, self.symbols.namespace_name(definition.namespace)) {
            (Some(enclosing), _) => format!("{}+{name}", self.definition_name(enclosing)),
            (None, "") => name,
            (None, namespace) => format!("{namespace}.{name}"),
        }
    }
}

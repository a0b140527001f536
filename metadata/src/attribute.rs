//! The arguments of custom attributes, as their blobs hold them (ECMA-335 II.23.3).

use crate::error::{Malformed, Result};
use crate::signature::element;
use crate::{
    ConstantValue, Cursor, CustomAttributeRow, DeclSecurityRow, Image, MethodSig, Primitive, Sink, Token, TypeSig,
};

const PROLOG: u16 = 1;
const NULL_STRING: u8 = 0xff;
const NULL_ARRAY: u32 = u32::MAX;
const SYSTEM_TYPE: u8 = 0x50;
const BOXED: u8 = 0x51;
const FIELD: u8 = 0x53;
const PROPERTY: u8 = 0x54;
const ENUM: u8 = 0x55;
/// How deep arrays of objects may nest.
const MAX_DEPTH: u32 = 100;

/// The type of an argument, as a blob spells it where no signature does.
#[derive(Debug, Clone, PartialEq)]
pub enum AttributeType {
    /// A number, a character, a Boolean, a string or an object.
    Primitive(Primitive),
    /// `System.Type`
    Type,
    /// The name is as reflection writes it, qualified by its assembly where that is another.
    Enum {
        name: String,
        underlying: Primitive,
    },
    Vector(Box<AttributeType>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum AttributeValue {
    /// A number, a character, a Boolean or an enum's value. Never a string or null.
    Constant(ConstantValue),
    String(Option<String>),
    /// The name of a type, as reflection writes it.
    Type(Option<String>),
    Vector(Option<Vec<AttributeValue>>),
    /// A value where the declared type is `object`. Null is a null string.
    Boxed(AttributeType, Box<AttributeValue>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct NamedArgument {
    pub is_field: bool,
    pub name: String,
    pub ty: AttributeType,
    pub value: AttributeValue,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct AttributeArguments {
    pub fixed: Vec<AttributeValue>,
    pub named: Vec<NamedArgument>,
}

/// One security attribute of a DeclSecurity row (II.22.11).
#[derive(Debug, Clone, PartialEq)]
pub struct Permission {
    /// The attribute's class, qualified by its assembly.
    pub class: String,
    pub arguments: Vec<NamedArgument>,
}

/// An enum whose underlying type the decoder needs, and which may live in another assembly.
#[derive(Debug, Clone, Copy)]
pub enum EnumReference<'a> {
    Token(Token),
    Name(&'a str),
}

impl AttributeValue {
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) | Self::Type(text) => text.as_deref(),
            _ => None,
        }
    }

    pub fn as_integer(&self) -> Option<i128> {
        match self {
            Self::Constant(value) => value.as_integer(),
            _ => None,
        }
    }

    fn encode(&self, blob: &mut Vec<u8>) {
        match self {
            Self::Constant(value) => value.write(blob),
            Self::String(None) | Self::Type(None) => blob.push(NULL_STRING),
            Self::String(Some(text)) | Self::Type(Some(text)) => blob.put_counted(text.as_bytes()),
            Self::Vector(None) => blob.put_u32(NULL_ARRAY),
            Self::Vector(Some(items)) => {
                blob.put_u32(items.len() as u32);
                items.iter().for_each(|item| item.encode(blob));
            }
            Self::Boxed(ty, value) => {
                ty.encode(blob);
                value.encode(blob);
            }
        }
    }
}

impl AttributeType {
    fn encode(&self, blob: &mut Vec<u8>) {
        match self {
            Self::Primitive(Primitive::Object) => blob.push(BOXED),
            Self::Primitive(primitive) => blob.push(*primitive as u8),
            Self::Type => blob.push(SYSTEM_TYPE),
            Self::Enum { name, .. } => {
                blob.push(ENUM);
                blob.put_counted(name.as_bytes());
            }
            Self::Vector(item) => {
                blob.push(element::VECTOR);
                item.encode(blob);
            }
        }
    }
}

impl AttributeArguments {
    pub fn named(&self, name: &str) -> Option<&AttributeValue> {
        self.named.iter().find(|argument| argument.name == name).map(|argument| &argument.value)
    }

    pub fn to_blob(&self) -> Vec<u8> {
        let mut blob = PROLOG.to_le_bytes().to_vec();
        self.fixed.iter().for_each(|value| value.encode(&mut blob));
        blob.put_u16(self.named.len() as u16);
        for argument in &self.named {
            blob.push(if argument.is_field { FIELD } else { PROPERTY });
            argument.ty.encode(&mut blob);
            blob.put_counted(argument.name.as_bytes());
            argument.value.encode(&mut blob);
        }
        blob
    }
}

impl Image {
    /// Decodes an attribute's arguments. A blob does not say how wide an enum is, so `underlying_type` must.
    pub fn attribute_arguments(
        &self,
        attribute: &CustomAttributeRow,
        underlying_type: &dyn Fn(EnumReference<'_>) -> Option<Primitive>,
    ) -> Result<AttributeArguments> {
        let (class, _, signature) = self.member(attribute.constructor).unwrap_or_default();
        let constructor: MethodSig = self.signature(signature)?;
        let type_arguments = match class.as_id::<crate::TypeSpecId>().map(|id| self.signature(self.row(id).signature)) {
            Some(Ok(TypeSig::Named { arguments, .. })) => arguments,
            _ => Vec::new(),
        };
        let cursor = Cursor::new(&self[attribute.value]);
        if cursor.peek().is_none() && constructor.parameters.is_empty() {
            return Ok(AttributeArguments::default());
        }
        Decoder { image: self, cursor, underlying_type }.arguments(&constructor.parameters, &type_arguments)
    }

    /// `None` for a set in the older form, which is XML. The enums of security attributes are all 32 bits wide.
    pub fn permissions(&self, row: &DeclSecurityRow) -> Result<Option<Vec<Permission>>> {
        let cursor = Cursor::new(&self[row.permission_set]);
        let mut decoder = Decoder { image: self, cursor, underlying_type: &|_| Some(Primitive::Int32) };
        if !decoder.cursor.eat(b'.') {
            return Ok(None);
        }
        (0..decoder.cursor.compressed()?).map(|_| decoder.permission().map(Some)).collect()
    }
}

struct Decoder<'a> {
    image: &'a Image,
    cursor: Cursor<'a>,
    underlying_type: &'a dyn Fn(EnumReference<'_>) -> Option<Primitive>,
}

fn invalid() -> Malformed {
    Malformed::new("the arguments of an attribute are invalid")
}

impl Decoder<'_> {
    fn arguments(&mut self, parameters: &[TypeSig], type_arguments: &[TypeSig]) -> Result<AttributeArguments> {
        if self.cursor.u16()? != PROLOG {
            return Err(invalid());
        }
        let mut arguments = AttributeArguments::default();
        for parameter in parameters {
            let ty = self.declared_type(parameter, type_arguments)?;
            arguments.fixed.push(self.value(&ty, 0)?);
        }
        arguments.named = (0..self.cursor.u16()?).map(|_| self.named_argument()).collect::<Result<_>>()?;
        Ok(arguments)
    }

    fn named_argument(&mut self) -> Result<NamedArgument> {
        let is_field = self.cursor.u8()? == FIELD;
        let ty = self.spelled_type()?;
        let name = self.string()?.ok_or_else(invalid)?;
        Ok(NamedArgument { is_field, name, value: self.value(&ty, 0)?, ty })
    }

    fn permission(&mut self) -> Result<Permission> {
        let (class, _size) = (self.string()?.ok_or_else(invalid)?, self.cursor.compressed()?);
        let arguments = (0..self.cursor.compressed()?).map(|_| self.named_argument()).collect::<Result<_>>()?;
        Ok(Permission { class, arguments })
    }

    fn declared_type(&self, ty: &TypeSig, type_arguments: &[TypeSig]) -> Result<AttributeType> {
        match ty.unmodified() {
            TypeSig::Primitive(primitive) => Ok(AttributeType::Primitive(*primitive)),
            TypeSig::Vector(item) => Ok(AttributeType::Vector(self.declared_type(item, type_arguments)?.into())),
            TypeSig::Named { is_value_type: false, .. } => Ok(AttributeType::Type),
            TypeSig::Named { token, .. } => {
                self.enum_type(EnumReference::Token(*token), &self.image.full_type_name(*token))
            }
            TypeSig::TypeParameter(number) => {
                self.declared_type(type_arguments.get(*number as usize).ok_or_else(invalid)?, &[])
            }
            _ => Err(invalid()),
        }
    }

    fn spelled_type(&mut self) -> Result<AttributeType> {
        let is_vector = self.cursor.eat(element::VECTOR);
        let ty = match self.cursor.u8()? {
            SYSTEM_TYPE => AttributeType::Type,
            BOXED => AttributeType::Primitive(Primitive::Object),
            ENUM => {
                let name = self.string()?.ok_or_else(invalid)?;
                self.enum_type(EnumReference::Name(&name), &name)?
            }
            code => AttributeType::Primitive(Primitive::from_code(code).ok_or_else(invalid)?),
        };
        Ok(if is_vector { AttributeType::Vector(ty.into()) } else { ty })
    }

    fn enum_type(&self, reference: EnumReference<'_>, name: &str) -> Result<AttributeType> {
        let underlying = (self.underlying_type)(reference).filter(|primitive| primitive.fixed_size().is_some());
        let underlying = underlying.ok_or_else(|| Malformed::new(format!("an attribute's enum {name} is unknown")))?;
        Ok(AttributeType::Enum { name: name.to_owned(), underlying })
    }

    fn value(&mut self, ty: &AttributeType, depth: u32) -> Result<AttributeValue> {
        Ok(match ty {
            _ if depth == MAX_DEPTH => return Err(invalid()),
            AttributeType::Primitive(Primitive::String) => AttributeValue::String(self.string()?),
            AttributeType::Primitive(Primitive::Object) => {
                let ty = self.spelled_type()?;
                let value = self.value(&ty, depth + 1)?;
                AttributeValue::Boxed(ty, value.into())
            }
            AttributeType::Primitive(primitive) | AttributeType::Enum { underlying: primitive, .. } => {
                AttributeValue::Constant(ConstantValue::read(*primitive, &mut self.cursor)?)
            }
            AttributeType::Type => AttributeValue::Type(self.string()?),
            AttributeType::Vector(item) => AttributeValue::Vector(match self.cursor.u32()? {
                NULL_ARRAY => None,
                count => Some((0..count).map(|_| self.value(item, depth + 1)).collect::<Result<_>>()?),
            }),
        })
    }

    fn string(&mut self) -> Result<Option<String>> {
        if self.cursor.eat(NULL_STRING) {
            return Ok(None);
        }
        Ok(Some(String::from_utf8_lossy(self.cursor.counted()?).into_owned()))
    }
}

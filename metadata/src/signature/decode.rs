//! Blobs to signature trees.

use super::*;
use crate::error::Malformed;
use crate::{CodedIndex, Cursor, Image, Table};

/// How deep a type may nest in one signature. Everything that walks a tree recurses.
const MAX_DEPTH: u32 = 400;
/// The most dimensions that .NET gives an array.
const MAX_RANK: u32 = 32;

/// The state of [`Image::signature`].
pub struct Decoder<'a> {
    cursor: Cursor<'a>,
    image: &'a Image,
    depth: u32,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(blob: &'a [u8], image: &'a Image) -> Self {
        Self { cursor: Cursor::new(blob), image, depth: 0 }
    }

    pub(super) fn type_sig(&mut self) -> Result<TypeSig> {
        let code = self.cursor.u8()?;
        if let Some(primitive) = Primitive::from_code(code) {
            return Ok(TypeSig::Primitive(primitive));
        }
        if self.depth == MAX_DEPTH {
            return Err(Malformed::new("a signature is nested too deeply"));
        }
        self.depth += 1;
        let ty = self.constructed_type(code);
        self.depth -= 1;
        ty
    }

    fn constructed_type(&mut self, code: u8) -> Result<TypeSig> {
        Ok(match code {
            element::CLASS | element::VALUE_TYPE => TypeSig::Named {
                is_value_type: code == element::VALUE_TYPE,
                token: self.named_type()?,
                arguments: Vec::new(),
            },
            element::GENERIC_INSTANCE => TypeSig::Named {
                is_value_type: self.cursor.u8()? == element::VALUE_TYPE,
                token: self.named_type()?,
                arguments: self.counted_types()?,
            },
            element::TYPE_PARAMETER => TypeSig::TypeParameter(self.cursor.compressed()?),
            element::METHOD_PARAMETER => TypeSig::MethodParameter(self.cursor.compressed()?),
            element::VECTOR => TypeSig::Vector(self.type_sig()?.into()),
            element::ARRAY => TypeSig::Array(self.type_sig()?.into(), self.shape()?.into()),
            element::POINTER => TypeSig::Pointer(self.type_sig()?.into()),
            element::BY_REF => TypeSig::ByRef(self.type_sig()?.into()),
            element::PINNED => TypeSig::Pinned(self.type_sig()?.into()),
            element::FUNCTION_POINTER => TypeSig::FunctionPointer(self.method()?.into()),
            element::REQUIRED_MODIFIER | element::OPTIONAL_MODIFIER => TypeSig::Modified {
                is_required: code == element::REQUIRED_MODIFIER,
                modifier: self.token()?,
                unmodified: self.type_sig()?.into(),
            },
            _ => return Err(Malformed::new(format!("a signature has the invalid element type 0x{code:02x}"))),
        })
    }

    fn token(&mut self) -> Result<Token> {
        let token = CodedIndex::TypeDefOrRef.decode(self.cursor.compressed()?);
        token.filter(|&token| self.image.contains(token)).ok_or_else(|| Malformed::new("a signature names no type"))
    }

    /// .NET refuses a TypeSpec here, which also keeps a signature from containing itself.
    fn named_type(&mut self) -> Result<Token> {
        let token = Some(self.token()?).filter(|token| token.table() != Some(Table::TypeSpec));
        token.ok_or_else(|| Malformed::new("a signature names a TypeSpec as a class"))
    }

    fn shape(&mut self) -> Result<ArrayShape> {
        let rank = self.cursor.compressed()?;
        let count = self.cursor.compressed()?;
        let sizes = self.cursor.items(count, Cursor::compressed)?;
        let count = self.cursor.compressed()?;
        let lower_bounds = self.cursor.items(count, Cursor::compressed_signed)?;
        if !(1..=MAX_RANK).contains(&rank) {
            return Err(Malformed::new(format!("an array type has {rank} dimensions")));
        }
        Ok(ArrayShape { rank, sizes, lower_bounds })
    }

    fn counted_types(&mut self) -> Result<Vec<TypeSig>> {
        (0..self.cursor.compressed()?).map(|_| self.type_sig()).collect()
    }

    fn expect(&mut self, leading_byte: u8, what: &str) -> Result<()> {
        let found = self.cursor.eat(leading_byte);
        found.then_some(()).ok_or_else(|| Malformed::new(format!("the signature of {what} is of another kind")))
    }

    pub(super) fn method(&mut self) -> Result<MethodSig> {
        use CallingConvention::*;
        let first = self.cursor.u8()?;
        let convention = [Managed, C, StdCall, ThisCall, FastCall, VarArg, Unmanaged]
            .into_iter()
            .find(|&convention| convention as u8 == first & 0xf)
            .ok_or_else(|| Malformed::new("the signature of a method is of another kind"))?;
        let generic_arity = if first & element::GENERIC != 0 { self.cursor.compressed()? } else { 0 };
        let count = self.cursor.compressed()? as usize;
        let return_type = self.type_sig()?;
        let (mut parameters, mut sentinel) = (Vec::with_capacity(count.min(self.cursor.rest().len())), None);
        for index in 0..count {
            if self.cursor.eat(element::SENTINEL) {
                sentinel = Some(index);
            }
            parameters.push(self.type_sig()?);
        }
        let (has_this, explicit_this) = (first & element::HAS_THIS != 0, first & element::EXPLICIT_THIS != 0);
        Ok(MethodSig { convention, has_this, explicit_this, generic_arity, return_type, parameters, sentinel })
    }

    pub(super) fn field(&mut self) -> Result<FieldSig> {
        self.expect(element::FIELD, "a field")?;
        self.type_sig().map(FieldSig)
    }

    pub(super) fn property(&mut self) -> Result<PropertySig> {
        let has_this = self.cursor.eat(element::PROPERTY | element::HAS_THIS);
        if !has_this {
            self.expect(element::PROPERTY, "a property")?;
        }
        let count = self.cursor.compressed()?;
        let property_type = self.type_sig()?;
        let parameters = (0..count).map(|_| self.type_sig()).collect::<Result<_>>()?;
        Ok(PropertySig { has_this, property_type, parameters })
    }

    pub(super) fn locals(&mut self) -> Result<LocalsSig> {
        self.expect(element::LOCALS, "a method's locals")?;
        self.counted_types().map(LocalsSig)
    }

    pub(super) fn method_spec(&mut self) -> Result<MethodSpecSig> {
        self.expect(element::METHOD_SPEC, "a generic method's arguments")?;
        self.counted_types().map(MethodSpecSig)
    }

    pub(super) fn member(&mut self) -> Result<MemberSig> {
        Ok(match self.cursor.peek() {
            Some(element::FIELD) => MemberSig::Field(self.field()?.0),
            Some(element::LOCALS) => MemberSig::Locals(self.locals()?.0),
            _ => MemberSig::Method(self.method()?),
        })
    }
}

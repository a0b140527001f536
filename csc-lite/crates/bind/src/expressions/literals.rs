//! Literals (ECMA-334 12.8.2).

use clr_lite_symbols::Decimal;
use syntax::Literal;

use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn bind_literal(&mut self, literal: &Literal, span: Span) -> Operand<'a> {
        let value = match *literal {
            Literal::Null => return self.pending(Form::Null, None, span),
            Literal::Utf8String(ref bytes) => return self.bind_utf8_string(bytes, span).into(),
            Literal::Bool(value) => Constant::Bool(value),
            Literal::Int(value) => Constant::Int(value),
            Literal::UInt(value) => Constant::UInt(value),
            Literal::Long(value) => Constant::Long(value),
            Literal::ULong(value) => Constant::ULong(value),
            Literal::Float(value) => Constant::Float(value),
            Literal::Double(value) => Constant::Double(value),
            Literal::Decimal { coefficient, scale } => {
                Constant::Decimal(Decimal { is_negative: false, mantissa: coefficient, scale })
            }
            Literal::Char(value) => Constant::Char(value),
            Literal::String(ref units) => Constant::String(units[..].into()),
        };
        build::constant(value, span).into()
    }

    /// A span of the bytes, which are followed in memory by a zero.
    pub fn bind_utf8_string(&mut self, bytes: &[u8], span: Span) -> Expr {
        let elements = bytes.iter().chain(&[0]).map(|&byte| build::constant(Constant::Byte(byte), span)).collect();
        let array = build::array(self.symbols, TypeId::BYTE, elements, span);
        let ty = self.library_type(WellKnownType::ReadOnlySpan, &[TypeId::BYTE], span);
        self.new_library_object(ty, vec![array, build::int(0, span), build::int(bytes.len() as i32, span)], span)
    }
}

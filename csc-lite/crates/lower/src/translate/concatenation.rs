//! String concatenation: each operand becomes a string in turn, with no boxing, and one call joins them all.

use clr_lite_symbols::{Symbols, TypeId};

use super::Translator;
use super::calls::Receiver;
use crate::Lowered;
use crate::tree::*;

/// The most strings that an overload of `string.Concat` takes separately.
const MOST_SEPARATE_OPERANDS: usize = 4;

impl Translator<'_> {
    pub fn concatenate(&mut self, operands: Vec<Expr>) -> Lowered<Expr> {
        let mut parts = Vec::new();
        let mut pending = Vec::new();
        let literal = |text: &mut Vec<u16>| {
            (!text.is_empty())
                .then(|| Expr::new(ExprKind::Literal(Literal::String(std::mem::take(text).into())), TypeId::STRING))
        };
        for operand in operands {
            match &operand.kind {
                ExprKind::Literal(Literal::String(text)) => pending.extend_from_slice(text),
                ExprKind::Literal(Literal::Integer(unit)) if operand.ty == TypeId::CHAR.into() => {
                    pending.push(*unit as u16)
                }
                _ => {
                    parts.extend(literal(&mut pending));
                    parts.push(self.text_of(operand)?);
                }
            }
        }
        parts.extend(literal(&mut pending));

        match parts.as_slice() {
            [] => return Ok(Expr::string("")),
            [Expr { kind: ExprKind::Literal(_), .. }] => return Ok(parts.remove(0)),
            // The one part may be null, and the result may not.
            [_] => parts.push(Expr::string("")),
            _ => {}
        }
        if let Some(parameters) = [TypeId::STRING; MOST_SEPARATE_OPERANDS].get(..parts.len()) {
            return self.library.call(TypeId::STRING, "Concat", parameters, parts);
        }
        let vector = self.symbols.vector(TypeId::STRING);
        let array = ExprKind::NewArray { sizes: vec![Expr::int(parts.len() as i32)], elements: parts };
        self.library.call(TypeId::STRING, "Concat", &[vector], vec![Expr::new(array, vector)])
    }

    /// `operand?.ToString()`, on a copy, since the language passes the operand as an object.
    fn text_of(&mut self, operand: Expr) -> Lowered<Expr> {
        if operand.ty == TypeId::STRING.into() {
            return Ok(operand);
        }
        let to_string = self.library.method(TypeId::OBJECT, "ToString", &[])?;
        if self.has_type(&operand, Symbols::is_value_type) {
            return Ok(self.invoke(Receiver::Value(operand.copied()), to_string, Vec::new()));
        }
        let mut setup = Vec::new();
        let operand = self.hold(operand, &mut setup);
        let is_present = self.is_present(operand.clone())?.after(setup);
        let text = self.invoke(Receiver::Value(operand), to_string, Vec::new());
        Ok(Expr::conditional(is_present, text, Expr::default_of(TypeId::STRING), TypeId::STRING))
    }
}

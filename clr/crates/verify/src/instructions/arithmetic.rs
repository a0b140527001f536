//! The operand tables of ECMA-335 III.1.5.

use clr_lite_metadata::OpCode::{self, *};
use clr_lite_types::TypeId;

use crate::analysis::Analysis;
use crate::finding::{Checked, invalid, unverifiable};
use crate::lifetimes::Provenance;
use crate::value::Value;

fn is_integer(value: Value) -> bool {
    matches!(value, Value::Int32(_) | Value::Int64) || value.is_native_int()
}

/// The type in which two numbers are combined.
fn common_number(left: Value, right: Value) -> Option<Value> {
    match (left, right) {
        (Value::Int32(_), Value::Int32(_)) => Some(Value::INT32),
        (Value::Int64, Value::Int64) | (Value::Float, Value::Float) => Some(left),
        (Value::Int64, _) | (_, Value::Int64) => None,
        _ => (is_integer(left) && is_integer(right)).then_some(Value::NATIVE_INT),
    }
}

impl Analysis<'_> {
    pub(super) fn compute(&mut self, opcode: OpCode) -> Checked {
        let result = match opcode {
            Ceq | Cgt | CgtUn | Clt | CltUn => self.compare(opcode).map(|()| Value::INT32)?,
            Neg => self.pop_number("a number", |_| true)?,
            Not => self.pop_number("an integer", is_integer)?,
            Ckfinite => self.pop_number("a floating-point number", |value| value == Value::Float)?,
            Shl | Shr | ShrUn => self.pop_index().and_then(|_| self.pop_number("an integer", is_integer))?,
            _ => self.binary(opcode)?,
        };
        self.push(result);
        Ok(())
    }

    /// Returns the type of the number, with nothing known of its value.
    fn pop_number(&mut self, expected: &'static str, accept: fn(Value) -> bool) -> Checked<Value> {
        let value = self.pop()?;
        match common_number(value, value) {
            Some(number) if accept(number) => Ok(number),
            _ if self.is_generic(value) || matches!(value, Value::Pointer(..)) => {
                self.require(false, expected, value);
                Ok(value)
            }
            _ => Err(self.invalid(expected, value)),
        }
    }

    fn binary(&mut self, opcode: OpCode) -> Checked<Value> {
        let (right, left) = (self.pop()?, self.pop()?);
        let takes_floats = matches!(opcode, Add | Sub | Mul | Div | Rem);
        match common_number(left, right) {
            Some(Value::Float) if !takes_floats => Err(self.invalid("integers", left)),
            Some(result @ Value::NativeInt(_)) => Ok(self.address_arithmetic(opcode, left, right).unwrap_or(result)),
            Some(result) => Ok(result),
            None => {
                self.mix_unverifiably(left, right)?;
                Ok(match (left, right) {
                    (Value::Pointer(..), Value::Pointer(..)) => Value::NATIVE_INT,
                    (Value::Int32(_), other) | (_, other @ Value::Pointer(..)) | (other, _) => other,
                })
            }
        }
    }

    /// Two operands that no table allows together in verifiable code, though an address may be combined with a number.
    fn mix_unverifiably(&mut self, left: Value, right: Value) -> Checked {
        let is_address = |value: Value| value.is_native_int() || matches!(value, Value::Pointer(..));
        let goes_with_address = |value: Value| value.is_word() || value.is_object() || is_integer(value);
        let is_valid = (is_address(left) && goes_with_address(right))
            || (is_address(right) && goes_with_address(left))
            || self.is_generic(left)
            || self.is_generic(right);
        if is_valid && !self.is_strict {
            return Ok(());
        }
        let expected = "two numbers of one kind";
        let found = format!("{} and {}", self.describe(left.into()), self.describe(right.into()));
        if !is_valid {
            return Err(invalid(expected, found));
        }
        self.report(*unverifiable(expected, found));
        Ok(())
    }

    /// A comparison, or a branch that makes one.
    pub(super) fn compare(&mut self, opcode: OpCode) -> Checked {
        match (self.pop()?, self.pop()?) {
            (right, left) if common_number(left, right).is_some() => {}
            (Value::Pointer(..), Value::Pointer(..)) => {}
            (right, left) if left.is_object() && right.is_object() => {
                self.require(
                    matches!(opcode, Ceq | Beq | BneUn | CgtUn | CltUn),
                    "a test of equality on objects",
                    opcode.name(),
                );
            }
            (right, left) => self.mix_unverifiably(left, right)?,
        }
        Ok(())
    }

    pub(super) fn convert(&mut self, opcode: OpCode, target: TypeId) -> Checked {
        let (source, result) = (self.pop()?, self.value_of(target, Provenance::default())?);
        let is_number = common_number(source, source).is_some();
        let is_address = matches!(source, Value::Pointer(..)) || source.is_object();
        let is_valid = is_number || self.is_generic(source) || (is_address && result != Value::Float);
        if !is_valid {
            return Err(self.invalid("a number", source));
        }
        self.require(is_number, "a number", source);
        self.push(if matches!(opcode, ConvI | ConvU) { Value::NativeInt(source.amount()) } else { result });
        Ok(())
    }
}

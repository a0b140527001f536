//! Conversions: boxing, casts, and the instructions between any two numeric types.

use clr_lite_lower::tree::{ConversionKind, Expr, Type};
use clr_lite_metadata::OpCode::{self, *};
use clr_lite_symbols::SpecialType;

use super::Generator;

impl Generator<'_> {
    pub(super) fn convert(&mut self, kind: ConversionKind, operand: &Expr, ty: Type) {
        self.value(operand);
        match kind {
            ConversionKind::Retype => {}
            ConversionKind::Box => self.typed(Box, operand.ty),
            ConversionKind::Unbox => self.typed(UnboxAny, ty),
            ConversionKind::Downcast => self.typed(Castclass, ty),
            // The collector stops tracking the address here.
            ConversionKind::Numeric { .. } if operand.ty.is_managed_reference() => self.il.op(ConvU),
            ConversionKind::Numeric { checked } => {
                let (from, to) = self.primitive(operand.ty).zip(self.primitive(ty)).expect("both types are numeric");
                self.convert_number(from, to, checked);
            }
        }
    }

    pub(super) fn convert_number(&mut self, from: SpecialType, to: SpecialType, checked: bool) {
        if to.is_floating_point() {
            if matches!(from, SpecialType::UInt32 | SpecialType::UInt64 | SpecialType::UIntPtr) {
                self.il.op(ConvRUn);
            }
            self.il.op(if to == SpecialType::Single { ConvR4 } else { ConvR8 });
        } else if checked && !always_fits(from, to) {
            let (signed, unsigned) = checking(to);
            self.il.op(if from.is_unsigned() { unsigned } else { signed });
        } else if let Some(opcode) = wrapping(from, to) {
            self.il.op(opcode);
        }
    }
}

/// Whether an integral type has every value of another type, on any platform.
fn always_fits(from: SpecialType, to: SpecialType) -> bool {
    let (widest_from, narrowest_to) = (from.size().unwrap_or(8), to.size().unwrap_or(4));
    match (from.is_signed(), to.is_signed()) {
        _ if from.is_floating_point() => false,
        (true, false) => false,
        (false, true) => widest_from < narrowest_to,
        _ => from == to || widest_from <= narrowest_to,
    }
}

/// The instructions that check for overflow, from a signed and from an unsigned operand.
fn checking(to: SpecialType) -> (OpCode, OpCode) {
    match to {
        SpecialType::SByte => (ConvOvfI1, ConvOvfI1Un),
        SpecialType::Byte => (ConvOvfU1, ConvOvfU1Un),
        SpecialType::Int16 => (ConvOvfI2, ConvOvfI2Un),
        SpecialType::UInt16 => (ConvOvfU2, ConvOvfU2Un),
        SpecialType::Int32 => (ConvOvfI4, ConvOvfI4Un),
        SpecialType::UInt32 => (ConvOvfU4, ConvOvfU4Un),
        SpecialType::Int64 => (ConvOvfI8, ConvOvfI8Un),
        SpecialType::UInt64 => (ConvOvfU8, ConvOvfU8Un),
        SpecialType::IntPtr => (ConvOvfI, ConvOvfIUn),
        _ => (ConvOvfU, ConvOvfUUn),
    }
}

/// The instruction of an unchecked conversion to an integral type, unless the stack already holds the result.
fn wrapping(from: SpecialType, to: SpecialType) -> Option<OpCode> {
    let on_stack = |ty: SpecialType| ty.size().map(|size| size.max(4));
    let is_narrow = to.size().is_some_and(|size| size < 4);
    if from.is_integral() && on_stack(from) == on_stack(to) && (!is_narrow || always_fits(from, to)) {
        return None;
    }
    // An integer is extended by its own sign, whatever that of the result.
    let extends_sign = if from.is_integral() { from.is_signed() } else { to.is_signed() };
    Some(match to {
        SpecialType::SByte => ConvI1,
        SpecialType::Byte => ConvU1,
        SpecialType::Int16 => ConvI2,
        SpecialType::UInt16 => ConvU2,
        SpecialType::Int32 => ConvI4,
        SpecialType::UInt32 => ConvU4,
        SpecialType::Int64 | SpecialType::UInt64 if extends_sign => ConvI8,
        SpecialType::Int64 | SpecialType::UInt64 => ConvU8,
        _ if extends_sign => ConvI,
        _ => ConvU,
    })
}

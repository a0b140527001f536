//! Strings, whose literals are known while compiling.

use clr_lite_abi::object;

use super::{Call, Expansion};
use crate::emit::{Emitter, Operand};
use crate::ir::{BinaryOp, Cell, Condition, Edge, Memory, Type, UnaryOp};
use crate::{Symbol, Tier};

/// A literal up to this long is compared with constants.
const MAX_COMPARED: usize = 16;

pub fn character(emitter: &mut Emitter, call: &Call) -> Expansion {
    let (string, index) = (emitter.non_null(&call.arguments[0])?, call.value(1));
    let length = emitter.ir.length(string);
    emitter.ir.check_index(index, length);
    let address = emitter.ir.element_address(string, index, Cell::U16.size());
    // std-lib fills a new string through its first character, which is a field.
    Ok(Some(Operand::int32(emitter.ir.load(Cell::U16, Memory::Unknown, address, object::STRING_CHARACTERS))))
}

pub fn allocate(emitter: &mut Emitter, call: &Call) -> Expansion {
    let unit = Cell::U16.size();
    Ok(Some(emitter.allocate_sequence(call.result, object::STRING_CHARACTERS as u8, unit, call.value(0))))
}

/// `text == "literal"`, which is also what a `switch` on strings ends in.
pub fn equals_literal(emitter: &mut Emitter, call: &Call) -> Expansion {
    let (Tier::Optimized, Some(Symbol::String(module, token))) = (emitter.tier, emitter.as_symbol(call.value(1)))
    else {
        return Ok(None);
    };
    let Some(literal) =
        emitter.types.loader().image(module).user_string(token).ok().filter(|units| units.len() <= MAX_COMPARED)
    else {
        return Ok(None);
    };
    let (string, ir) = (call.value(0), &mut emitter.ir);
    let (done, no) = (ir.block(), ir.int32(0));
    let result = ir.function.add_parameter(done, Type::I32);
    let is_null = ir.is_zero(string);
    ir.leave_if(is_null, Edge::new(done, &[no]));
    let length = ir.length(string);
    let differs = ir.compare_constant(Condition::NotEqual, length, literal.len() as i64);
    ir.leave_if(differs, Edge::new(done, &[no]));
    let mut difference = ir.int64(0);
    for (offset, units) in (object::STRING_CHARACTERS..).step_by(8).zip(literal.chunks(4)) {
        // A load of an odd number of units takes in the NUL after them too.
        let actual = ir.load(if units.len() > 2 { Cell::I64 } else { Cell::I32 }, Memory::Unknown, string, offset);
        let actual = ir.widen(UnaryOp::ZeroExtend, actual);
        let expected = units.iter().rev().fold(0, |bits, &unit| bits << 16 | i64::from(unit));
        let wrong = ir.binary_constant(BinaryOp::Xor, actual, expected);
        difference = ir.binary(BinaryOp::Or, difference, wrong);
    }
    let is_same = ir.is_zero(difference);
    ir.continue_in(done, &[is_same]);
    Ok(Some(Operand::int32(result)))
}

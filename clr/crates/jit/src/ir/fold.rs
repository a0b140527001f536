//! Local algebra: what one instruction comes to, given how its operands are defined.
//!
//! The builder folds as it goes, so that the importer never sees the dead side of a constant branch, and value
//! numbering folds again once variables have become values. Cranelift has many more identities; the ones here are those
//! that decide branches and checks, or that expose the address of a slot.

use clr_lite_abi::object;

use super::{
    Access, BinaryOp, Cell, Condition, Function, Instruction, Memory, Op, Type, UnaryOp, Value, Values, evaluate,
};
use crate::Symbol;

/// Returns an existing value that the instruction equals. Failing that, may rewrite it into a simpler form.
pub fn fold(function: &mut Function, instruction: &mut Instruction) -> Option<Value> {
    match instruction.op {
        Op::Unary(UnaryOp::Wrap) if let Some(narrow) = narrow_operation(function, instruction.operands[0]) => {
            (instruction.op, instruction.operands) = narrow;
            None
        }
        Op::Unary(op) => unary(function, op, instruction.ty, instruction.operands[0]),
        Op::Binary(op) if instruction.ty.is_integer() => binary(function, op, instruction),
        Op::Compare(condition) => compare(function, condition, instruction),
        Op::CompareFloats(condition) => {
            let [left, right] = [0, 1].map(|index| float_constant(function, instruction.operands[index]));
            Some(function.constant(Type::I32, evaluate::float_comparison(condition, left?, right?).into()))
        }
        Op::Overflows(op) => {
            let (left, right) = (instruction.operands[0], instruction.operands[1]);
            let overflows =
                evaluate::overflows(op, function.ty(left), function.as_constant(left)?, function.as_constant(right)?);
            Some(function.constant(Type::I32, overflows.into()))
        }
        Op::Select => {
            let condition = function.as_constant(instruction.operands[0])?;
            Some(instruction.operands[if condition != 0 { 1 } else { 2 }])
        }
        Op::Load(access) => {
            let access = address(function, access, &mut instruction.operands[0]);
            instruction.op = Op::Load(access);
            header_field(function, access, instruction.operands[0])
        }
        Op::Store(access) => {
            instruction.op = Op::Store(address(function, access, &mut instruction.operands[0]));
            None
        }
        _ => None,
    }
}

/// Moves the constant part of an address into the access.
fn address(function: &mut Function, mut access: Access, base: &mut Value) -> Access {
    let (inner, displacement) = match function.op(*base) {
        Op::SlotAddress(slot, offset) => {
            if !access.is_volatile() {
                access.memory = Memory::Stack;
            }
            (function.slot_address(slot, 0), offset.into())
        }
        _ => function.as_sum(*base).unwrap_or((*base, 0)),
    };
    if let Ok(offset) = i32::try_from(displacement.saturating_add(access.offset.into())) {
        (*base, access.offset) = (inner, offset);
    }
    access
}

/// The type word or the length of an object whose origin is in sight.
fn header_field(function: &mut Function, access: Access, object: Value) -> Option<Value> {
    if (access.memory, access.cell) != (Memory::Immutable, Cell::I32) {
        return None;
    }
    match (function.op(object), access.offset) {
        (Op::LoadSettled { length, .. }, object::LENGTH) => Some(function.constant(Type::I32, length.into())),
        (Op::Allocate { ty, .. } | Op::AllocateVector { ty, .. } | Op::LoadSettled { ty, .. }, object::TYPE_WORD) => {
            Some(function.symbol(Symbol::TypeWord(ty)))
        }
        (Op::AllocateVector { .. }, object::LENGTH) => {
            unary(function, UnaryOp::Wrap, Type::I32, function.operand(object, 0))
        }
        _ => None,
    }
}

fn unary(function: &mut Function, op: UnaryOp, ty: Type, operand: Value) -> Option<Value> {
    if let Some(bits) = function.as_constant(operand) {
        let result = evaluate::unary(op, function.ty(operand), ty, bits)?;
        return Some(function.constant(ty, result));
    }
    match (op, function.op(operand)) {
        (UnaryOp::Wrap, Op::Unary(UnaryOp::SignExtend | UnaryOp::ZeroExtend))
        | (UnaryOp::Reinterpret, Op::Unary(UnaryOp::Reinterpret)) => Some(function.operand(operand, 0)),
        (UnaryOp::Narrow(_), inner) if inner.is_test() => Some(operand),
        (UnaryOp::Narrow(cell), Op::Load(Access { cell: held, .. }) | Op::Unary(UnaryOp::Narrow(held))) => {
            (cell == held || (held == Cell::U8 && cell.size() > 1)).then_some(operand)
        }
        _ => None,
    }
}

/// The operation on 32 bits that gives the low half of this one, if its operands were widened for it.
fn narrow_operation(function: &Function, wide: Value) -> Option<(Op, Values)> {
    use BinaryOp::*;
    let op @ Op::Binary(Add | Subtract | Multiply | And | Or | Xor) = function.op(wide) else { return None };
    let narrow = |&operand: &Value| {
        let is_widened = matches!(function.op(operand), Op::Unary(UnaryOp::SignExtend | UnaryOp::ZeroExtend));
        is_widened.then(|| function.operand(operand, 0))
    };
    Some((op, function.values[wide].operands.iter().map(narrow).collect::<Option<_>>()?))
}

fn binary(function: &mut Function, op: BinaryOp, instruction: &mut Instruction) -> Option<Value> {
    use BinaryOp::*;
    let ty = instruction.ty;
    if matches!(op, Add | Multiply | And | Or | Xor) && function.as_constant(instruction.operands[0]).is_some() {
        instruction.operands.swap(0, 1);
    }
    let (left, right) = (instruction.operands[0], instruction.operands[1]);
    if op == Xor && left == right {
        return Some(function.constant(ty, 0));
    }
    let constant = function.as_constant(right)?;
    if let Some(bits) = function.as_constant(left) {
        return evaluate::binary(op, ty, bits, constant).map(|result| function.constant(ty, result));
    }
    match (op, constant) {
        (Add | Offset | Subtract | Or | Xor | ShiftLeft | ShiftRight | ShiftRightUnsigned, 0) => Some(left),
        (Multiply | Divide | DivideUnsigned, 1) | (And, -1) => Some(left),
        (Multiply | And, 0) => Some(right),
        (Subtract, _) => {
            instruction.op = Op::Binary(Add);
            instruction.operands[1] = function.constant(ty, constant.wrapping_neg());
            binary(function, Add, instruction)
        }
        (Add | Offset, _) => {
            if let Op::SlotAddress(slot, offset) = function.op(left) {
                return Some(function.slot_address(slot, offset.checked_add(constant.try_into().ok()?)?));
            }
            // Only addresses are reassociated: an index that is stepped twice is better left as two steps.
            let (inner, first) = function.as_sum(left).filter(|_| op == Offset)?;
            instruction.operands[0] = inner;
            instruction.operands[1] = function.constant(ty, first.wrapping_add(constant));
            None
        }
        _ => None,
    }
}

fn compare(function: &mut Function, condition: Condition, instruction: &mut Instruction) -> Option<Value> {
    use Condition::*;
    let is_equality = matches!(condition, Equal | NotEqual);
    if is_equality && function.as_constant(instruction.operands[0]).is_some() {
        instruction.operands.swap(0, 1);
    }
    let (left, right) = (instruction.operands[0], instruction.operands[1]);
    let truth = match (function.as_constant(left), function.as_constant(right)) {
        _ if left == right => evaluate::comparison(condition, 0, 0),
        (Some(left), Some(right)) => evaluate::comparison(condition, left, right),
        _ if is_equality && name_different_things(function, left, right) => condition == NotEqual,
        _ if let Some(direct) = comparison_of_order(function, condition, left, right) => {
            (instruction.op, instruction.operands) = direct;
            return None;
        }
        (_, Some(0)) if matches!(condition, Below | NotBelow) => condition == NotBelow,
        (_, Some(0)) if is_equality && is_never_zero(function, left) => condition == NotEqual,
        (_, Some(0)) if is_equality && let Some((dividend, mask)) = remainder_by_power_of_two(function, left) => {
            // Whether a remainder is zero does not depend on its sign, which is what takes work to get right.
            instruction.op = Op::TestBits(condition);
            instruction.operands = Values::from_slice(&[dividend, function.constant(function.ty(dividend), mask)]);
            return None;
        }
        (_, Some(0)) if is_equality => return test_of_test(function, condition, instruction),
        (Some(0), _) if matches!(condition, Below | NotBelow) => {
            // This is how IL spells `x != 0` and `x != null`.
            let equality = if condition == Below { NotEqual } else { Equal };
            instruction.op = Op::Compare(equality);
            return compare(function, equality, instruction);
        }
        _ => return None,
    };
    Some(function.constant(Type::I32, truth.into()))
}

fn name_different_things(function: &Function, left: Value, right: Value) -> bool {
    use Symbol::{Entry, TypeObject, TypeWord};
    let (Op::Symbol(left), Op::Symbol(right)) = (function.op(left), function.op(right)) else { return false };
    function.is_exact
        && matches!((left, right), (TypeWord(_), TypeWord(_)) | (Entry(_), Entry(_)) | (TypeObject(_), TypeObject(_)))
}

/// `a.CompareTo(b) < 0` is `a < b`, and likewise for the other relations.
fn comparison_of_order(function: &Function, condition: Condition, left: Value, right: Value) -> Option<(Op, Values)> {
    let is_reversed = function.as_constant(left) == Some(0);
    let (order, zero) = if is_reversed { (right, left) } else { (left, right) };
    let (Op::Order(less), Some(0)) = (function.op(order), function.as_constant(zero)) else { return None };
    let relation = match condition {
        Condition::Equal | Condition::NotEqual => condition,
        Condition::Less => less,
        Condition::NotLess => less.negated(),
        Condition::Below | Condition::NotBelow => return None,
    };
    let (first, second) = (function.operand(order, 0), function.operand(order, 1));
    let operands = if is_reversed { [second, first] } else { [first, second] };
    Some((Op::Compare(relation), Values::from_slice(&operands)))
}

/// The dividend, and a mask of the bits that are left of it.
fn remainder_by_power_of_two(function: &Function, value: Value) -> Option<(Value, i64)> {
    let Op::Binary(BinaryOp::Remainder) = function.op(value) else { return None };
    let divisor = function.as_constant(function.operand(value, 1))?;
    (divisor > 0 && divisor.count_ones() == 1).then(|| (function.operand(value, 0), divisor - 1))
}

/// Folds a comparison with zero of something that is itself a comparison.
fn test_of_test(function: &Function, equality: Condition, instruction: &mut Instruction) -> Option<Value> {
    let inner = instruction.operands[0];
    let negated = match function.op(inner) {
        Op::Compare(condition) => Op::Compare(condition.negated()),
        Op::TestBits(condition) => Op::TestBits(condition.negated()),
        Op::CompareFloats(condition) => Op::CompareFloats(condition.negated()),
        _ => return None,
    };
    if equality == Condition::NotEqual {
        return Some(inner);
    }
    instruction.op = negated;
    instruction.operands = function.values[inner].operands.clone();
    None
}

fn float_constant(function: &Function, value: Value) -> Option<f64> {
    let bits = function.as_constant(value)?;
    Some(if function.ty(value) == Type::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) })
}

pub fn is_never_zero(function: &Function, value: Value) -> bool {
    match function.op(value) {
        Op::Symbol(symbol) => !symbol.is_number(),
        Op::SlotAddress(..) | Op::Binary(BinaryOp::Offset) => true,
        Op::Allocate { .. } | Op::AllocateVector { .. } | Op::LoadSettled { .. } => true,
        _ => false,
    }
}

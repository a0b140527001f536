//! Where running iterations side by side could change what a load sees, or which store comes last.

use super::generate::Generator;
use super::survey::{Motion, Survey};
use crate::ir::{Access, BinaryOp, Condition, Function, Op, UnaryOp, Value};

/// A load this near behind a store is either in the same vector, or straddles two that have yet to reach the cache.
const SAFE_DISTANCE: i64 = 64;
/// Each costs a test before the loop.
const MAX_HAZARDS: usize = 8;

/// A load or a store.
#[derive(Clone, Copy)]
pub struct Touch {
    pub address: Value,
    pub access: Access,
    pub is_store: bool,
}

/// Two accesses, at least one a store, whose addresses are known only as the loop starts.
pub enum Hazard {
    /// Both walk. All lanes of the first are done before any of the second, which must not be just ahead of it.
    Overtaking { first: Touch, second: Touch, stride: i64 },
    /// The load stays in one place, which the store must not reach.
    Reaching { store: Touch, load: Touch, stride: i64 },
}

/// The hazards among a loop's accesses, which are in order. Gives up if one is sure to occur.
pub fn hazards(function: &Function, survey: &Survey, touches: &[Touch], stride: i64) -> Option<Vec<Hazard>> {
    let walks = |touch: Touch| survey.motion(touch.address) != Motion::Still;
    let mut hazards = Vec::new();
    for (index, &second) in touches.iter().enumerate() {
        for &first in touches[..index].iter().filter(|first| first.is_store || second.is_store) {
            match (walks(first), walks(second), distance(function, first, second)) {
                (true, true, Some(distance)) if (1..SAFE_DISTANCE).contains(&(distance * stride.signum())) => {
                    return None;
                }
                (true, true, Some(_)) => {}
                (true, true, None) => hazards.push(Hazard::Overtaking { first, second, stride }),
                (true, ..) => hazards.push(Hazard::Reaching { store: first, load: second, stride }),
                (false, ..) => hazards.push(Hazard::Reaching { store: second, load: first, stride }),
            }
        }
    }
    (hazards.len() <= MAX_HAZARDS).then_some(hazards)
}

/// How far the second is beyond the first, if they are computed alike but for constants.
fn distance(function: &Function, first: Touch, second: Touch) -> Option<i64> {
    let between = difference(function, first.address, second.address)?;
    Some(between + i64::from(second.access.offset) - i64::from(first.access.offset))
}

/// An index that is widened stays in range while the fast loop runs, so widening keeps a difference.
fn difference(function: &Function, first: Value, second: Value) -> Option<i64> {
    use BinaryOp::*;
    let split = |value| function.as_sum(value).filter(|&(_, step)| i16::try_from(step).is_ok()).unwrap_or((value, 0));
    let ((first, first_step), (second, second_step)) = (split(first), split(second));
    let inner = |index| difference(function, function.operand(first, index), function.operand(second, index));
    let factor = || function.as_constant(function.operand(first, 1)).filter(|_| inner(1) == Some(0));
    let is_shared = |index| function.operand(first, index) == function.operand(second, index);
    let between = match function.op(first) {
        _ if first == second => 0,
        op if op != function.op(second) => return None,
        Op::Unary(UnaryOp::ZeroExtend | UnaryOp::SignExtend) => inner(0)?,
        Op::Binary(Add | Offset | Subtract) if is_shared(1) => inner(0)?,
        Op::Binary(Add | Offset) if is_shared(0) => inner(1)?,
        Op::Binary(ShiftLeft) => inner(0)? << factor().filter(|count| (0..16).contains(count))?,
        _ => return None,
    };
    Some(between + second_step - first_step).filter(|&total| i32::try_from(total).is_ok())
}

impl Hazard {
    /// How many of so many iterations can safely run on vectors.
    pub fn limit(&self, generator: &mut Generator, count: Value) -> Value {
        let none = generator.ir.int64(0);
        match *self {
            Self::Overtaking { first, second, stride } => {
                let lead = lead(generator, first, second, stride);
                let beyond = generator.ir.binary_constant(BinaryOp::Add, lead, -1);
                let is_near = generator.ir.compare_constant(Condition::Below, beyond, SAFE_DISTANCE - 1);
                generator.ir.select(is_near, none, count)
            }
            Self::Reaching { store, load, stride } => {
                // The two have the same size, so a load that is a whole element behind is never reached.
                let lead = lead(generator, store, load, stride);
                let before = generator.ir.binary_constant(BinaryOp::ShiftRight, lead, stride.abs().ilog2().into());
                let is_behind = generator.ir.compare_constant(Condition::Less, lead, 1 - stride.abs());
                let allowed = generator.least(before, count);
                generator.ir.select(is_behind, count, allowed)
            }
        }
    }
}

/// How far the second is ahead of the first as the loop starts, in the direction that it walks.
fn lead(generator: &mut Generator, first: Touch, second: Touch, stride: i64) -> Value {
    let [first, second] = [first, second].map(|touch| {
        let address = generator.at_first(touch.address);
        generator.ir.binary_constant(BinaryOp::Add, address, touch.access.offset.into())
    });
    let (ahead, behind) = if stride > 0 { (second, first) } else { (first, second) };
    generator.ir.binary(BinaryOp::Subtract, ahead, behind)
}

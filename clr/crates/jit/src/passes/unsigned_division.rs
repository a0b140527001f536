//! Divides by a positive constant without regard to sign where the dividend cannot be negative. Rounding a negative
//! quotient towards zero is half of the work, and all of it for a power of two.

use crate::analysis::{Graph, Ranges};
use crate::ir::{BinaryOp, Function, Op};

pub fn run(function: &mut Function, graph: &Graph) {
    let mut ranges = Ranges::new(function, graph);
    let mut rewrites = Vec::new();
    for &block in graph.order() {
        for &value in function.blocks[block].body.iter().filter(|&&value| function.ty(value).is_integer()) {
            let unsigned = match function.op(value) {
                Op::Binary(BinaryOp::Divide) => BinaryOp::DivideUnsigned,
                Op::Binary(BinaryOp::Remainder) => BinaryOp::RemainderUnsigned,
                _ => continue,
            };
            if function.as_constant(function.operand(value, 1)) > Some(0)
                && ranges.is_not_negative(function.operand(value, 0), block)
            {
                rewrites.push((value, unsigned));
            }
        }
    }
    rewrites.into_iter().for_each(|(value, op)| function.values[value].op = Op::Binary(op));
}

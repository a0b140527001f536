//! Runs several iterations at once, one in each lane, where the body is a single block that walks arrays of one element
//! size. It may also sum integers. A sum of floats would round differently in another order, so that is left alone.

use rustc_hash::FxHashSet;

use super::generate::{Generator, Renaming};
use super::survey::{Motion, Survey};
use crate::ir::{Access, BinaryOp, Cell, Function, Op, Type, UnaryOp, Value, Values};

pub const VECTOR_SIZE: i64 = 16;
/// Each pair of accesses that may overlap costs a test before the loop.
const MAX_CONFLICTS: usize = 6;

/// An address, and an offset from it.
type Location = (Value, i32);

pub struct Vectors {
    lane: Cell,
    /// The indices of the header's parameters that accumulate a sum.
    sums: Vec<usize>,
    /// The instructions that have a value for each lane, or that store one.
    widened: Vec<Value>,
    pub conflicts: Vec<(Location, Location)>,
}

impl Vectors {
    pub fn plan(function: &Function, survey: &Survey) -> Option<Self> {
        let [block] = survey.blocks[..] else { return None };
        let accesses: Vec<_> = survey
            .instructions(function)
            .filter_map(|value| match function.op(value) {
                Op::Load(access) | Op::Store(access) => Some((value, access)),
                _ => None,
            })
            .collect();
        let lane = accesses.first()?.1.cell;
        let stride = Motion::Strides(lane.size().into());
        let walks = |&(value, access): &(Value, Access)| {
            (access.cell.ty(), access.cell.size()) == (lane.ty(), lane.size())
                && access.cell != Cell::Reference
                && !access.is_volatile()
                && survey.motion(function.operand(value, 0)) == stride
        };
        if !accesses.iter().all(walks) {
            return None;
        }
        let mut vectors = Self { lane, sums: Vec::new(), widened: Vec::new(), conflicts: Vec::new() };
        for (index, &parameter) in function.blocks[block].parameters.iter().enumerate() {
            if survey.motion(parameter) == Motion::Unknown {
                vectors
                    .sums
                    .push(vectors.is_sum(function, survey, parameter, survey.next_values[index]).then_some(index)?);
            }
        }
        vectors.find_widened(function, survey)?;
        for (index, &(first, first_access)) in accesses.iter().enumerate() {
            for &(second, second_access) in &accesses[..index] {
                let pair = (
                    (function.operand(first, 0), first_access.offset),
                    (function.operand(second, 0), second_access.offset),
                );
                if pair.0 != pair.1 && [first, second].iter().any(|&access| matches!(function.op(access), Op::Store(_)))
                {
                    // Two places in one array are probably neighbours, and then the vector loop would never run.
                    let [first_array, second_array] = [pair.0.0, pair.1.0].map(|address| function.operand(address, 0));
                    vectors.conflicts.push((first_array != second_array).then_some(pair)?);
                }
            }
        }
        (vectors.conflicts.len() <= MAX_CONFLICTS).then_some(vectors)
    }

    pub fn lanes(&self) -> i64 {
        VECTOR_SIZE / i64::from(self.lane.size())
    }

    /// Whether the parameter is only ever added to, and nothing in the loop looks at the partial sums.
    fn is_sum(&self, function: &Function, survey: &Survey, parameter: Value, next: Value) -> bool {
        let uses = |used: Value| {
            survey
                .instructions(function)
                .flat_map(|value| &function.values[value].operands)
                .chain(&survey.next_values)
                .filter(|&&operand| operand == used)
                .count()
        };
        matches!(self.lane, Cell::I32 | Cell::I64)
            && function.op(next) == Op::Binary(BinaryOp::Add)
            && function.values[next].operands.contains(&parameter)
            && survey.is_inside(next)
            && uses(parameter) == 1
            && uses(next) == 1
    }

    /// Follows the stores and the sums back to the loads. Fails if any step between has no vector form.
    fn find_widened(&mut self, function: &Function, survey: &Survey) -> Option<()> {
        let effects = survey
            .instructions(function)
            .filter(|&value| !function.op(value).is_removable() && !survey.settled_checks.contains(&value));
        let mut pending: Vec<Value> = effects.chain(self.sums.iter().map(|&index| survey.next_values[index])).collect();
        let mut found = FxHashSet::default();
        while let Some(value) = pending.pop() {
            let instruction = &function.values[value];
            let inputs = match (survey.motion(value), instruction.op) {
                (_, Op::Store(_)) => &instruction.operands[1..],
                _ if instruction.ty != self.lane.ty() => return None,
                (Motion::Still, _) | (Motion::Unknown, Op::Parameter) => continue,
                (Motion::Unknown, Op::Load(_)) => &[],
                (Motion::Unknown, Op::Binary(op)) if op.is_shift() => {
                    let is_uniform = !self.lane.is_small() && survey.motion(instruction.operands[1]) == Motion::Still;
                    is_uniform.then(|| &instruction.operands[..1])?
                }
                (Motion::Unknown, op) if self.has_vector_form(op) => &instruction.operands[..],
                _ => return None,
            };
            pending.extend(inputs.iter().filter(|_| !found.contains(&value)));
            found.insert(value);
        }
        self.widened = survey.instructions(function).filter(|value| found.contains(value)).collect();
        Some(())
    }

    /// The low bits of a sum or a bitwise result depend only on low bits, so small integers can stay small.
    fn has_vector_form(&self, op: Op) -> bool {
        use {BinaryOp::*, UnaryOp::*};
        match op {
            Op::Binary(Add | Subtract | And | Or | Xor) | Op::Unary(Negate | Not) => true,
            Op::Binary(Multiply) => matches!(self.lane, Cell::I32 | Cell::F32 | Cell::F64),
            Op::Binary(Divide) | Op::Unary(SquareRoot | Absolute) => self.lane.ty().is_float(),
            Op::Unary(Narrow(cell)) => cell.size() == self.lane.size(),
            _ => false,
        }
    }

    fn splat(&self, generator: &mut Generator, scalar: Value) -> Value {
        generator.ir.unary(UnaryOp::Splat, Type::Vector(self.lane), scalar)
    }

    /// The state that the vector loop starts with, in which each sum is a vector of zeros.
    pub fn enter(&self, generator: &mut Generator, initial: &[Value]) -> Values {
        let mut state = Values::from_slice(initial);
        for &index in &self.sums {
            let zero = generator.ir.constant_like(initial[index], 0);
            state[index] = self.splat(generator, zero);
        }
        state
    }

    pub fn leave(&self, generator: &mut Generator, initial: &[Value], state: &[Value]) -> Values {
        let mut scalars = Values::from_slice(initial);
        for &index in &self.sums {
            let total = generator.ir.unary(UnaryOp::SumLanes, self.lane.ty(), state[index]);
            scalars[index] = generator.ir.binary(BinaryOp::Add, initial[index], total);
        }
        scalars
    }

    pub fn emit_body(&self, generator: &mut Generator, state: &[Value], ahead: i64) -> Values {
        let parameters = &generator.ir.function.blocks[generator.survey.blocks[0]].parameters;
        let mut names: Renaming = self.sums.iter().map(|&index| (parameters[index], state[index])).collect();
        for &value in &self.widened {
            let original = generator.ir.function.values[value].clone();
            let mut operands = Values::new();
            for (index, &operand) in original.operands.iter().enumerate() {
                operands.push(match (original.op, index) {
                    (Op::Load(_) | Op::Store(_), 0) => generator.address(operand, ahead).unwrap_or(operand),
                    (Op::Binary(op), 1) if op.is_shift() => generator.at_first(operand),
                    _ => names
                        .get(&operand)
                        .copied()
                        .unwrap_or_else(|| self.splat(generator, generator.at_first(operand))),
                });
            }
            let widened = match original.op {
                Op::Unary(UnaryOp::Narrow(_)) => operands[0],
                Op::Store(_) => generator.ir.emit(original.op, Type::Void, &operands),
                op => generator.ir.emit(op, Type::Vector(self.lane), &operands),
            };
            names.insert(value, widened);
        }
        let mut next = Values::from_slice(state);
        self.sums.iter().for_each(|&index| next[index] = names[&generator.survey.next_values[index]]);
        next
    }
}

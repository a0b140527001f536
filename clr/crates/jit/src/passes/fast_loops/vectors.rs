//! Runs several iterations at once, one in each lane, where the body is a single block that walks arrays of one element
//! size, all up or all down. It may also find a sum, a minimum or a maximum of integers. A sum of floats would round
//! differently in another order, so that is left alone.

use rustc_hash::FxHashSet;

use super::dependences::{self, Hazard, Touch};
use super::generate::{Generator, Renaming};
use super::survey::{Motion, Survey};
use crate::ir::{BinaryOp, Cell, Condition, Function, Op, Type, UnaryOp, Value, Values};

const VECTOR_SIZE: i64 = 16;

/// How a variable gathers one result from all iterations.
#[derive(Clone, Copy)]
enum Reduction {
    Sum,
    /// It keeps the first of two if they are in this relation.
    Extreme(Condition),
}

pub struct Vectors {
    lane: Cell,
    descends: bool,
    /// With the indices of their parameters of the header.
    reductions: Vec<(usize, Reduction)>,
    /// The instructions that have a value for each lane, or that store one.
    widened: Vec<Value>,
    pub hazards: Vec<Hazard>,
}

impl Vectors {
    pub fn plan(function: &Function, survey: &Survey) -> Option<Self> {
        let [block] = survey.blocks[..] else { return None };
        let touch = |value| match function.op(value) {
            op @ (Op::Load(access) | Op::Store(access)) => {
                Some(Touch { address: function.operand(value, 0), access, is_store: matches!(op, Op::Store(_)) })
            }
            _ => None,
        };
        let touches: Vec<Touch> = survey.instructions(function).filter_map(touch).collect();
        let (lane, stride) = touches.iter().find_map(|touch| match survey.motion(touch.address) {
            Motion::Strides(stride) => Some((touch.access.cell, stride)),
            _ => None,
        })?;
        let fits = |&Touch { address, access, is_store }: &Touch| {
            let motion = survey.motion(address);
            (access.cell.ty(), i64::from(access.cell.size())) == (lane.ty(), stride.abs())
                && access.cell != Cell::Reference
                && !access.is_volatile()
                && (motion == Motion::Strides(stride) || (motion == Motion::Still && !is_store))
        };
        if !touches.iter().all(fits) {
            return None;
        }
        let hazards = dependences::hazards(function, survey, &touches, stride)?;
        let mut vectors = Self { lane, descends: stride < 0, reductions: Vec::new(), widened: Vec::new(), hazards };
        for (index, &parameter) in function.blocks[block].parameters.iter().enumerate() {
            if survey.motion(parameter) == Motion::Unknown {
                let reduction = vectors.reduction(function, survey, parameter, survey.next_values[index])?;
                vectors.reductions.push((index, reduction));
            }
        }
        vectors.find_widened(function, survey)?;
        Some(vectors)
    }

    pub fn lanes(&self) -> i64 {
        VECTOR_SIZE / i64::from(self.lane.size())
    }

    /// Nothing in the loop may look at the partial results.
    fn reduction(&self, function: &Function, survey: &Survey, parameter: Value, next: Value) -> Option<Reduction> {
        let uses = |used: Value| {
            let operands = survey.instructions(function).flat_map(|value| &function.values[value].operands);
            operands.chain(&survey.next_values).filter(|&&operand| operand == used).count()
        };
        let operands = &function.values[next].operands;
        let is_private = survey.is_inside(next) && operands.contains(&parameter) && uses(next) == 1;
        match function.op(next) {
            _ if !is_private || !matches!(self.lane, Cell::I32 | Cell::I64) => None,
            Op::Binary(BinaryOp::Add) if uses(parameter) == 1 => Some(Reduction::Sum),
            Op::Select if uses(parameter) == 2 && uses(operands[0]) == 1 => {
                let (relation, left, right) = function.as_comparison(operands[0], true)?;
                let is_order = !matches!(relation, Condition::Equal | Condition::NotEqual);
                let keeps = [(relation, [left, right]), (relation.negated(), [right, left])];
                let (relation, _) = keeps.into_iter().find(|(_, chosen)| is_order && operands[1..] == *chosen)?;
                Some(Reduction::Extreme(relation))
            }
            _ => None,
        }
    }

    /// Follows the stores and the reductions back to the loads. Fails if any step between has no vector form.
    fn find_widened(&mut self, function: &Function, survey: &Survey) -> Option<()> {
        let effects = survey
            .instructions(function)
            .filter(|&value| !function.op(value).is_removable() && !survey.settled_checks.contains(&value));
        let results = self.reductions.iter().map(|&(index, _)| survey.next_values[index]);
        let mut pending: Vec<Value> = effects.chain(results).collect();
        let mut found = FxHashSet::default();
        while let Some(value) = pending.pop() {
            // A value that is still is spread over the lanes, and a reduction's parameter has a vector already.
            let is_given = survey.motion(value) == Motion::Still
                || (survey.motion(value), function.op(value)) == (Motion::Unknown, Op::Parameter);
            if function.ty(value) != self.lane.ty() && !matches!(function.op(value), Op::Store(_)) {
                return None;
            }
            if !is_given && found.insert(value) {
                pending.extend(self.vector_operands(function, survey, value)?);
            }
        }
        self.widened = survey.instructions(function).filter(|value| found.contains(value)).collect();
        Some(())
    }

    /// The operands that the instruction's vector form, if it has one, takes as vectors.
    fn vector_operands(&self, function: &Function, survey: &Survey, value: Value) -> Option<Values> {
        let operands = &function.values[value].operands;
        match function.op(value) {
            _ if survey.motion(value) != Motion::Unknown => None,
            Op::Load(_) | Op::Store(_) => Some(operands[1..].into()),
            Op::Binary(op) if op.is_shift() => {
                let is_uniform = !self.lane.is_small() && survey.motion(operands[1]) == Motion::Still;
                is_uniform.then(|| operands[..1].into())
            }
            Op::Select if matches!(self.lane, Cell::I32 | Cell::I64) => {
                let (_, left, right) = function.as_comparison(operands[0], true)?;
                Some(Values::from_slice(&[left, right, operands[1], operands[2]]))
            }
            op => self.has_vector_form(op).then(|| operands.clone()),
        }
    }

    /// The low bits of a sum or a bitwise result depend only on low bits, so small integers can stay small.
    fn has_vector_form(&self, op: Op) -> bool {
        use {BinaryOp::*, UnaryOp::*};
        match op {
            Op::Binary(Add | Subtract | And | Or | Xor | Minimum | Maximum) | Op::Unary(Negate | Not) => true,
            Op::Binary(Multiply) => matches!(self.lane, Cell::I32 | Cell::F32 | Cell::F64),
            Op::Binary(Divide) | Op::Unary(SquareRoot | Absolute) => self.lane.ty().is_float(),
            Op::Unary(Narrow(cell)) => cell.size() == self.lane.size(),
            _ => false,
        }
    }

    fn splat(&self, generator: &mut Generator, scalar: Value) -> Value {
        generator.ir.unary(UnaryOp::Splat, Type::Vector(self.lane), scalar)
    }

    /// The state that the vector loop starts with, in which each reduction is a vector.
    pub fn enter(&self, generator: &mut Generator, initial: &[Value]) -> Values {
        let mut state = Values::from_slice(initial);
        for &(index, reduction) in &self.reductions {
            let neutral = match reduction {
                Reduction::Sum => generator.ir.constant_like(initial[index], 0),
                Reduction::Extreme(_) => initial[index],
            };
            state[index] = self.splat(generator, neutral);
        }
        state
    }

    pub fn leave(&self, generator: &mut Generator, initial: &[Value], state: &[Value]) -> Values {
        let (ir, mut scalars) = (&mut *generator.ir, Values::from_slice(initial));
        for &(index, reduction) in &self.reductions {
            scalars[index] = (0..self.lanes() as u8).fold(initial[index], |result, lane| {
                let lane = ir.unary(UnaryOp::Lane(lane), self.lane.ty(), state[index]);
                let Reduction::Extreme(relation) = reduction else { return ir.binary(BinaryOp::Add, result, lane) };
                let keeps = ir.compare(relation, result, lane);
                ir.select(keeps, result, lane)
            });
        }
        scalars
    }

    pub fn emit_body(&self, generator: &mut Generator, state: &[Value], ahead: i64) -> Values {
        let parameters = &generator.ir.function.blocks[generator.survey.blocks[0]].parameters;
        let mut names: Renaming = self.reductions.iter().map(|&(index, _)| (parameters[index], state[index])).collect();
        // A vector starts at its lowest address.
        let lowest = if self.descends { ahead + self.lanes() - 1 } else { ahead };
        for &value in &self.widened {
            let widened = self.widen(generator, &names, value, lowest);
            names.insert(value, widened);
        }
        let mut next = Values::from_slice(state);
        self.reductions.iter().for_each(|&(index, _)| next[index] = names[&generator.survey.next_values[index]]);
        next
    }

    fn widen(&self, generator: &mut Generator, names: &Renaming, value: Value, lowest: i64) -> Value {
        let (original, ty) = (generator.ir.function.values[value].clone(), Type::Vector(self.lane));
        let lanes_of = |generator: &mut Generator, scalar: Value| {
            names.get(&scalar).copied().unwrap_or_else(|| self.splat(generator, generator.at_first(scalar)))
        };
        let mut operands = Values::new();
        for (index, &operand) in original.operands.iter().enumerate() {
            operands.push(match (original.op, index, generator.ir.function.as_comparison(operand, true)) {
                (Op::Load(_) | Op::Store(_), 0, _) => {
                    let Some(address) = generator.address(operand, lowest) else {
                        let scalar = generator.ir.emit_like(value, &[generator.at_first(operand)]);
                        return self.splat(generator, scalar);
                    };
                    address
                }
                (Op::Select, 0, Some((relation, left, right))) => {
                    let compared = [left, right].map(|scalar| lanes_of(generator, scalar));
                    generator.ir.emit(Op::CompareLanes(relation), ty, &compared)
                }
                (Op::Binary(op), 1, _) if op.is_shift() => generator.at_first(operand),
                _ => lanes_of(generator, operand),
            });
        }
        match original.op {
            Op::Unary(UnaryOp::Narrow(_)) => operands[0],
            Op::Store(_) => generator.ir.emit(original.op, Type::Void, &operands),
            op => generator.ir.emit(op, ty, &operands),
        }
    }
}

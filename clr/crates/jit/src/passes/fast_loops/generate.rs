//! Builds the fast loop that a survey allows.

use rustc_hash::FxHashMap;

use super::survey::{Limit, LimitKind, Motion, Survey};
use super::vectors::Vectors;
use crate::ir::{BinaryOp, Block, Builder, Condition, Edge, Exit, Op, Type, UnaryOp, Value, Values};

/// The body is repeated until it has about this many instructions.
const UNROLLED_SIZE: usize = 64;
const MAX_COPIES: usize = 4;

pub type Renaming = FxHashMap<Value, Value>;

fn renamed(names: &Renaming, value: Value) -> Value {
    names.get(&value).copied().unwrap_or(value)
}

pub struct Generator<'a> {
    pub ir: &'a mut Builder,
    pub survey: &'a Survey,
    /// Each value whose motion is known, as it is in the first iteration.
    pub first: Renaming,
    /// How many iterations the fast loop has run, as an `I64`.
    iteration: Value,
}

pub fn fast_loop(ir: &mut Builder, survey: &Survey) {
    let header = survey.blocks[0];
    let (parameters, region) = (ir.function.blocks[header].parameters.clone(), ir.function.blocks[header].region);
    let vectors = Vectors::plan(&ir.function, survey);
    let copies = 1 << (UNROLLED_SIZE / survey.instructions(&ir.function).count()).clamp(1, MAX_COPIES).ilog2();
    let step = copies * vectors.as_ref().map_or(1, Vectors::lanes);
    let [before, body] = [(); 2].map(|()| ir.block_in(region));
    ir.function.redirect(&survey.entrants, header, before);
    let (initial, iteration) = (ir.parameters_like(before, &parameters), ir.function.add_parameter(body, Type::I64));
    let first = parameters.iter().copied().zip(initial.iter().copied()).collect();
    let mut generator = Generator { ir, survey, first, iteration };

    generator.ir.switch_to(before);
    generator.evaluate_first_iteration();
    let count = generator.safe_iterations(step, vectors.as_ref());
    let entering = vectors.as_ref().map_or(initial.clone(), |vectors| vectors.enter(&mut generator, &initial));
    let mut state = generator.ir.parameters_like(body, &entering);
    let (zero, has_work) = (generator.ir.int64(0), generator.ir.compare_constant(Condition::NotLess, count, step));
    generator.ir.branch(has_work, round(body, zero, &entering), Edge::new(header, &initial));

    generator.ir.switch_to(body);
    for copy in 0..copies {
        state = match &vectors {
            Some(vectors) => vectors.emit_body(&mut generator, &state, copy * vectors.lanes()),
            None => generator.emit_body(&state, copy),
        };
    }
    let next = generator.ir.binary_constant(BinaryOp::Add, iteration, step);
    let goes_on = generator.ir.compare(Condition::Less, next, count);
    generator.ir.leave_if(goes_on, round(body, next, &state));

    let state = vectors.as_ref().map_or(state.clone(), |vectors| vectors.leave(&mut generator, &initial, &state));
    generator.iteration = count;
    let resumed =
        parameters.iter().zip(state).map(|(&parameter, value)| generator.counter(parameter, 0).unwrap_or(value));
    let edge = Edge { target: header, arguments: resumed.collect() };
    generator.ir.jump(edge);
}

/// The edge that starts a round of the fast loop.
fn round(body: Block, iteration: Value, state: &[Value]) -> Edge {
    Edge { target: body, arguments: std::iter::once(iteration).chain(state.iter().copied()).collect() }
}

impl Generator<'_> {
    pub fn at_first(&self, value: Value) -> Value {
        renamed(&self.first, value)
    }

    fn evaluate_first_iteration(&mut self) {
        let known =
            self.survey.instructions(&self.ir.function).filter(|&value| self.survey.motion(value) != Motion::Unknown);
        for value in known.collect::<Vec<_>>() {
            let operands: Values =
                self.ir.function.values[value].operands.iter().map(|&operand| self.at_first(operand)).collect();
            self.first.insert(value, self.ir.emit_like(value, &operands));
        }
    }

    /// A multiple of `step`, and less than it if the fast loop must not run.
    fn safe_iterations(&mut self, step: i64, vectors: Option<&Vectors>) -> Value {
        let maximum = self.ir.int32(i32::MAX);
        let is_checked =
            |counter| self.survey.limits.iter().any(|limit| limit.counter == counter && limit.kind == LimitKind::Index);
        let unchecked = self.survey.indices.iter().filter(|&&counter| !is_checked(counter));
        let implied: Vec<_> =
            unchecked.map(|&counter| Limit { counter, bound: maximum, kind: LimitKind::Index }).collect();
        let mut count = self.ir.int64(i32::MAX.into());
        for &limit in self.survey.limits.iter().chain(&implied) {
            let allowed = self.iterations_within(limit);
            count = self.least(allowed, count);
        }
        for hazard in vectors.into_iter().flat_map(|vectors| &vectors.hazards) {
            count = hazard.limit(self, count);
        }
        self.ir.binary_constant(BinaryOp::And, count, -step)
    }

    pub fn least(&mut self, first: Value, second: Value) -> Value {
        let is_less = self.ir.compare(Condition::Less, first, second);
        self.ir.select(is_less, first, second)
    }

    /// How many iterations, from the first, the limit holds for. It may be negative.
    fn iterations_within(&mut self, Limit { counter, bound, kind }: Limit) -> Value {
        let [start, bound] = [counter, bound].map(|value| self.ir.widen(UnaryOp::SignExtend, self.at_first(value)));
        let (rises, ir) = (self.survey.motion(counter) == Motion::Counts(1), &mut *self.ir);
        let none = ir.int64(0);
        // An index is tested once against the edge that it moves away from.
        match kind {
            LimitKind::Index if rises => {
                let room = ir.binary(BinaryOp::Subtract, bound, start);
                let starts_outside = ir.compare(Condition::Less, start, none);
                ir.select(starts_outside, none, room)
            }
            LimitKind::Index => {
                let room = ir.binary_constant(BinaryOp::Add, start, 1);
                let starts_outside = ir.compare(Condition::NotLess, start, bound);
                ir.select(starts_outside, none, room)
            }
            LimitKind::Approach { inclusive } => {
                let (high, low) = if rises { (bound, start) } else { (start, bound) };
                let distance = ir.binary(BinaryOp::Subtract, high, low);
                ir.binary_constant(BinaryOp::Add, distance, inclusive.into())
            }
        }
    }

    /// The value of a counter, `ahead` iterations into this round of the fast loop.
    fn counter(&mut self, value: Value, ahead: i64) -> Option<Value> {
        let Motion::Counts(step) = self.survey.motion(value) else { return None };
        let elapsed = self.ir.wrap(self.iteration);
        let moved =
            self.ir.binary(if step > 0 { BinaryOp::Add } else { BinaryOp::Subtract }, self.at_first(value), elapsed);
        Some(self.ir.binary_constant(BinaryOp::Add, moved, step * ahead))
    }

    /// An address that strides, `ahead` iterations into this round, in a form that is one addressing mode.
    pub fn address(&mut self, value: Value, ahead: i64) -> Option<Value> {
        let Motion::Strides(stride) = self.survey.motion(value) else { return None };
        let elapsed =
            if stride > 0 { self.iteration } else { self.ir.unary(UnaryOp::Negate, Type::I64, self.iteration) };
        let moved = self.ir.scale(elapsed, stride.unsigned_abs() as u32);
        let address = self.ir.binary(BinaryOp::Add, self.at_first(value), moved);
        Some(self.ir.binary_constant(BinaryOp::Add, address, stride * ahead))
    }

    /// Copies one iteration, which starts with the header's parameters as `state`, and returns the next state.
    fn emit_body(&mut self, state: &[Value], ahead: i64) -> Values {
        let survey = self.survey;
        let mut names = Renaming::default();
        let mut restart = Edge::from(survey.blocks[0]);
        for (parameter, &value) in self.ir.function.blocks[survey.blocks[0]].parameters.clone().into_iter().zip(state) {
            let value = self.counter(parameter, ahead).unwrap_or(value);
            names.insert(parameter, value);
            restart.arguments.push(value);
        }
        let mut copies = vec![self.ir.current_block()];
        for &block in &survey.blocks[1..] {
            let original = self.ir.function.blocks[block].clone();
            let copy = self.ir.block_in(original.region);
            self.ir.function.blocks[copy].cold = original.cold;
            names.extend(original.parameters.iter().copied().zip(self.ir.parameters_like(copy, &original.parameters)));
            copies.push(copy);
        }
        for (&block, &copy) in survey.blocks.iter().zip(&copies) {
            self.ir.switch_to(copy);
            for value in self.ir.function.blocks[block].body.clone() {
                if !survey.settled_checks.contains(&value) {
                    self.copy_instruction(value, ahead, &mut names);
                }
            }
            if Some(&block) != survey.blocks.last() {
                self.ir.function.blocks[copy].exit = self.copy_exit(block, &names, &copies, &restart);
            }
        }
        survey.next_values.iter().map(|&value| renamed(&names, value)).collect()
    }

    /// An edge that leaves the loop, and that no limit rules out, has the original start the iteration again.
    fn copy_exit(&self, block: Block, names: &Renaming, copies: &[Block], restart: &Edge) -> Exit {
        let original = &self.ir.function.blocks[block].exit;
        let mut exit = match self.survey.staying_edges.get(&block) {
            Some(&edge) => Exit::jump(original.edges[edge].clone()),
            None => original.clone(),
        };
        exit.uses_mut().for_each(|value| *value = renamed(names, *value));
        for edge in &mut exit.edges {
            match self.survey.blocks.iter().position(|&inside| inside == edge.target) {
                Some(index) => edge.target = copies[index],
                None => *edge = restart.clone(),
            }
        }
        exit
    }

    fn copy_instruction(&mut self, value: Value, ahead: i64, names: &mut Renaming) {
        let original = self.ir.function.values[value].clone();
        let mut operands: Values = original.operands.iter().map(|&operand| renamed(names, operand)).collect();
        if let Op::Load(_) | Op::Store(_) = original.op {
            operands[0] = self.address(original.operands[0], ahead).unwrap_or(operands[0]);
        }
        let copy = if self.survey.motion(value) == Motion::Still {
            self.at_first(value)
        } else {
            self.ir.emit_like(value, &operands)
        };
        names.insert(value, copy);
    }
}

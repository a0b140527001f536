//! Computes both sides of a short branch and selects between them, where the profile shows that it goes either way.
//!
//! Such a branch is often mispredicted, which costs far more than a few idle instructions. One that leans is left
//! alone, since predicting it takes its condition off the critical path. The sides may have effects if they have the
//! same ones in the same order, as the two stores of a merge do: each is then done once, on selected operands.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::analysis::Graph;
use crate::ir::{Block, Edge, Exit, ExitKind, FloatCondition, Function, Instruction, Op, Value};

pub const EVEN: RangeInclusive<u8> = 20..=80;
/// Of each side, and of those that only one side has.
const MAX_INSTRUCTIONS: usize = 20;
const MAX_IDLE_INSTRUCTIONS: usize = 8;
const MAX_SELECTS: usize = 4;

/// One way from a branch to where the two meet.
struct Arm {
    body: Vec<Value>,
    edge: Edge,
}

/// The code for both arms. It is made of new instructions, so that giving up leaves the arms as they were.
struct Merger<'a> {
    function: &'a mut Function,
    condition: Value,
    body: Vec<Value>,
    names: FxHashMap<Value, Value>,
    selects: usize,
}

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let mut changed = false;
    for &block in graph.order().iter().rev() {
        changed |= convert(function, graph, block).is_some();
    }
    changed
}

fn convert(function: &mut Function, graph: &Graph, block: Block) -> Option<()> {
    let exit = &function.blocks[block].exit;
    exit.percent_taken.filter(|percent| EVEN.contains(percent))?;
    let (condition, [then, otherwise]) = (exit.operands[0], [0, 1].map(|index| arm(function, graph, block, index)));
    if then.edge.target != otherwise.edge.target {
        return None;
    }
    let mut merger = Merger { function, condition, body: Vec::new(), names: FxHashMap::default(), selects: 0 };
    merger.merge(&then.body, &otherwise.body)?;
    let pairs = then.edge.arguments.iter().zip(&otherwise.edge.arguments);
    let arguments = pairs.map(|(&first, &second)| merger.either(first, second)).collect::<Option<_>>()?;
    let Merger { body, selects, .. } = merger;
    let idle = (2 * (body.len() - selects)).saturating_sub(then.body.len() + otherwise.body.len());
    if selects > MAX_SELECTS || idle > MAX_IDLE_INSTRUCTIONS {
        return None;
    }
    function.blocks[block].body.extend(body);
    function.blocks[block].exit = Exit::jump(Edge { target: then.edge.target, arguments });
    Some(())
}

fn arm(function: &Function, graph: &Graph, from: Block, index: usize) -> Arm {
    let edge = &function.blocks[from].exit.edges[index];
    let data = &function.blocks[edge.target];
    let is_short = graph.predecessors(edge.target).len() == 1
        && data.parameters.is_empty()
        && data.exit.kind == ExitKind::Jump
        && data.region == function.blocks[from].region
        && data.body.len() <= MAX_INSTRUCTIONS;
    if is_short {
        Arm { body: data.body.clone(), edge: data.exit.edges[0].clone() }
    } else {
        Arm { body: Vec::new(), edge: edge.clone() }
    }
}

/// Dividing by a power of two takes only shifts.
pub fn is_cheap(function: &Function, value: Value) -> bool {
    let by_power_of_two = || {
        function.as_constant(function.operand(value, 1)).is_some_and(|divisor| divisor > 0 && divisor.count_ones() == 1)
    };
    let op = function.op(value);
    function.ty(value).is_integer() && (op.is_cheap() || (matches!(op, Op::Binary(_)) && by_power_of_two()))
}

impl Merger<'_> {
    fn merge(&mut self, then: &[Value], otherwise: &[Value]) -> Option<()> {
        let (mut then, mut otherwise) = (then.iter().copied(), otherwise.iter().copied());
        loop {
            match (self.speculate(&mut then), self.speculate(&mut otherwise)) {
                (Some(first), Some(second)) => self.pair(first, second)?,
                (None, None) => return Some(()),
                _ => return None,
            }
        }
    }

    /// Copies instructions up to one that may not run unasked, and returns that.
    fn speculate(&mut self, arm: &mut impl Iterator<Item = Value>) -> Option<Value> {
        for value in arm {
            if !is_cheap(self.function, value) {
                return Some(value);
            }
            let mut copy = self.function.values[value].clone();
            copy.operands.iter_mut().for_each(|operand| *operand = self.name(*operand));
            let is_same =
                |other: &Instruction| (other.op, other.ty, &other.operands) == (copy.op, copy.ty, &copy.operands);
            let earlier = self.body.iter().copied().find(|&other| is_same(&self.function.values[other]));
            let name = earlier.unwrap_or_else(|| self.append(copy));
            self.names.insert(value, name);
        }
        None
    }

    /// Does the work of two instructions with one. A check must be the very same, or it could not fuse with its test.
    fn pair(&mut self, first: Value, second: Value) -> Option<()> {
        let (mut merged, other) = (self.function.values[first].clone(), self.function.values[second].clone());
        let may_pair = match merged.op {
            _ if merged.op != other.op => false,
            Op::Check(_) => self.name(merged.operands[0]) == self.name(other.operands[0]),
            op => matches!(op, Op::Load(_) | Op::Store(_)),
        };
        if !may_pair {
            return None;
        }
        for (own, &other) in merged.operands.iter_mut().zip(&other.operands) {
            *own = self.either(*own, other)?;
        }
        let name = self.append(merged);
        self.names.extend([(first, name), (second, name)]);
        Some(())
    }

    fn either(&mut self, first: Value, second: Value) -> Option<Value> {
        let (first, second) = (self.name(first), self.name(second));
        if first == second {
            return Some(first);
        }
        // Cranelift selects between floats by branching, unless that takes the less or the greater.
        let (ty, test) = (self.function.ty(first), &self.function.values[self.condition]);
        let is_extreme = matches!(test.op, Op::CompareFloats(FloatCondition::Less | FloatCondition::NotLess))
            && (test.operands[..] == [first, second] || test.operands[..] == [second, first]);
        let chosen = (ty.is_integer() || is_extreme)
            .then(|| self.function.add_value(Op::Select, ty, &[self.condition, first, second]))?;
        self.body.push(chosen);
        self.selects += 1;
        Some(chosen)
    }

    fn name(&self, value: Value) -> Value {
        self.names.get(&value).copied().unwrap_or(value)
    }

    fn append(&mut self, instruction: Instruction) -> Value {
        let value = self.function.values.push(instruction);
        self.body.push(value);
        value
    }
}

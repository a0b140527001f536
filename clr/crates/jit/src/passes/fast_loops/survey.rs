//! Finds how a loop's values change from one iteration to the next, and which of its tests that decides.

use rustc_hash::FxHashMap;

use crate::analysis::{Graph, Loop};
use crate::ir::{BinaryOp, Block, BlockData, Condition, ExitKind, Function, Op, Type, UnaryOp, Value};

const MAX_INSTRUCTIONS: usize = 120;
const MAX_BLOCKS: usize = 12;
/// A loop that goes round less often than this, in a hundred, would not repay working out its limits.
const MIN_PERCENT_REPEATED: u8 = 90;
const MIN_PERCENT_PAST_SIDE_EXIT: u8 = 96;

/// How a value changes with each iteration.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Still,
    /// An `I32` that goes up or down by one.
    Counts(i64),
    /// An `I64` that changes by this much, so long as the counter that it was widened from stays in range.
    Strides(i64),
    Unknown,
}

/// A comparison of something that counts with something still, which must hold for the loop to go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Limit {
    pub counter: Value,
    pub bound: Value,
    pub kind: LimitKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LimitKind {
    /// The counter is an index, and the bound a length.
    Index,
    /// The counter moves towards the bound, and may or may not equal it.
    Approach { inclusive: bool },
}

#[derive(Default)]
pub struct Survey {
    /// In reverse postorder, so from the header to the latch.
    pub blocks: Vec<Block>,
    pub entrants: Vec<Block>,
    /// What the back edge passes to the header.
    pub next_values: Vec<Value>,
    motions: FxHashMap<Value, Motion>,
    pub limits: Vec<Limit>,
    /// The checks that the limits stand for.
    pub settled_checks: Vec<Value>,
    /// For each block that a limit keeps in the loop, the index of the edge that stays in it.
    pub staying_edges: FxHashMap<Block, usize>,
    /// The counters that are widened for addressing.
    pub indices: Vec<Value>,
}

impl Survey {
    pub fn new(function: &Function, graph: &Graph, natural: &Loop) -> Option<Self> {
        let mut blocks = natural.own_blocks.clone();
        blocks.sort_unstable_by_key(|&block| graph.rank(block));
        let [latch] = natural.latches[..] else { return None };
        let back_edge = function.blocks[latch].exit.edges.iter().find(|edge| edge.target == natural.header)?;
        let (entrants, next_values) = (natural.entrants.clone(), back_edge.arguments.to_vec());
        let mut survey = Self { blocks, entrants, next_values, ..Self::default() };
        if !survey.is_plain(function, graph, latch) {
            return None;
        }
        survey.find_motions(function);
        survey.settle_exits(function)?;
        survey.settle_checks(function);
        survey.find_indices(function);
        (survey.staying_edges.contains_key(&latch) && !survey.indices.is_empty()).then_some(survey)
    }

    pub fn instructions<'a>(&'a self, function: &'a Function) -> impl Iterator<Item = Value> + 'a {
        function.bodies(&self.blocks)
    }

    /// Whether the loop is small, makes no call, and has no cycle but the one through its header.
    fn is_plain(&self, function: &Function, graph: &Graph, latch: Block) -> bool {
        let is_inner_cycle =
            |from: Block, to: Block| to != self.blocks[0] && self.blocks.contains(&to) && graph.retreats(from, to);
        let goes_forward = |&block: &Block| !function.successors(block).any(|next| is_inner_cycle(block, next));
        self.blocks.len() <= MAX_BLOCKS
            && self.blocks.last() == Some(&latch)
            && self.blocks.iter().all(goes_forward)
            && self.instructions(function).count() <= MAX_INSTRUCTIONS
            && !self.instructions(function).any(|value| matches!(function.op(value), Op::Call(_)))
    }

    pub fn motion(&self, value: Value) -> Motion {
        self.motions.get(&value).copied().unwrap_or(Motion::Still)
    }

    pub fn is_inside(&self, value: Value) -> bool {
        self.motions.contains_key(&value)
    }

    fn find_motions(&mut self, function: &Function) {
        let parameters = self.blocks.iter().flat_map(|&block| &function.blocks[block].parameters);
        self.motions.extend(parameters.map(|&parameter| (parameter, Motion::Unknown)));
        for (&parameter, &next) in function.blocks[self.blocks[0]].parameters.iter().zip(&self.next_values) {
            if next == parameter {
                // It differs only between the ways into the loop.
                self.motions.insert(parameter, Motion::Still);
            } else if let Some((base, step @ (1 | -1))) = function.as_sum(next)
                && base == parameter
                && function.ty(parameter) == Type::I32
            {
                self.motions.insert(parameter, Motion::Counts(step));
            }
        }
        for value in self.instructions(function).collect::<Vec<_>>() {
            self.motions.insert(value, self.motion_of(function, value));
        }
    }

    fn motion_of(&self, function: &Function, value: Value) -> Motion {
        use {BinaryOp::*, Motion::*};
        let instruction = &function.values[value];
        let motions: Vec<_> = instruction.operands.iter().map(|&operand| self.motion(operand)).collect();
        let scaled = |stride: i64, scale: fn(i64) -> Option<i64>| {
            let factor = function.as_constant(instruction.operands[1]).and_then(scale);
            let product = factor.and_then(|factor| stride.checked_mul(factor));
            product.filter(|&product| i16::try_from(product).is_ok()).map_or(Unknown, Strides)
        };
        let can_be_hoisted = instruction.op.is_cheap() && !matches!(instruction.ty, Type::Vector(_));
        match (instruction.op, &motions[..]) {
            _ if can_be_hoisted && motions.iter().all(|&motion| motion == Still) => Still,
            (Op::Binary(Add | Subtract), &[Counts(step), Still]) | (Op::Binary(Add), &[Still, Counts(step)]) => {
                Counts(step)
            }
            (Op::Binary(Subtract), &[Still, Counts(step)]) => Counts(-step),
            (Op::Unary(UnaryOp::ZeroExtend | UnaryOp::SignExtend), &[Counts(step)]) => Strides(step),
            (Op::Binary(ShiftLeft), &[Strides(stride), Still]) => {
                scaled(stride, |count| (0..16).contains(&count).then(|| 1 << count))
            }
            (Op::Binary(Multiply), &[Strides(stride), Still]) => scaled(stride, Some),
            (Op::Binary(Add | Offset), &[Still, Strides(stride)] | &[Strides(stride), Still]) => Strides(stride),
            _ => Unknown,
        }
    }

    /// The limit that says when `condition` has the given truth.
    fn limit(&self, function: &Function, condition: Value, truth: bool) -> Option<Limit> {
        use {Condition::*, Motion::*};
        let (relation, left, right) = function.as_comparison(condition, truth)?;
        let (counter, bound, kind) = match (relation, self.motion(left), self.motion(right)) {
            (Below, Counts(_), Still) => (left, right, LimitKind::Index),
            (Less, Counts(1), Still) | (NotLess, Counts(-1), Still) => {
                (left, right, LimitKind::Approach { inclusive: relation == NotLess })
            }
            (Less, Still, Counts(-1)) | (NotLess, Still, Counts(1)) => {
                (right, left, LimitKind::Approach { inclusive: relation == NotLess })
            }
            _ => return None,
        };
        Some(Limit { counter, bound, kind })
    }

    /// Fails unless a limit rules out every way of leaving the loop, but those that are seldom taken and that come
    /// before any effect. The fast loop can take one of those by having the original start the same iteration again.
    fn settle_exits(&mut self, function: &Function) -> Option<()> {
        let mut can_restart = true;
        for &block in &self.blocks {
            let BlockData { body, exit, .. } = &function.blocks[block];
            can_restart &=
                body.iter().map(|&value| function.op(value)).all(|op| op.is_removable() || matches!(op, Op::Check(_)));
            if exit.edges.iter().all(|edge| self.blocks.contains(&edge.target)) {
                continue;
            }
            let ExitKind::Branch = exit.kind else { return None };
            let staying = exit.edges.iter().position(|edge| self.blocks.contains(&edge.target))?;
            let percent_staying = exit.percent_taken.map(|percent| [percent, 100 - percent][staying]);
            match self.limit(function, exit.operands[0], staying == 0) {
                Some(limit) if percent_staying.is_none_or(|percent| percent >= MIN_PERCENT_REPEATED) => {
                    self.limits.push(limit);
                    self.staying_edges.insert(block, staying);
                }
                None if can_restart && percent_staying >= Some(MIN_PERCENT_PAST_SIDE_EXIT) => {}
                _ => return None,
            }
        }
        Some(())
    }

    /// A check that only some iterations make may be guarded for a reason, and then its limit would stop the fast loop
    /// at once. The loop would be no slower than it was.
    fn settle_checks(&mut self, function: &Function) {
        let checks = self.instructions(function).filter(|&value| matches!(function.op(value), Op::Check(_)));
        let settled =
            checks.filter_map(|check| Some((check, self.limit(function, function.operand(check, 0), false)?)));
        let (checks, limits): (Vec<_>, Vec<_>) = settled.unzip();
        self.settled_checks = checks;
        self.limits.extend(limits);
    }

    fn find_indices(&mut self, function: &Function) {
        let accesses =
            self.instructions(function).filter(|&value| matches!(function.op(value), Op::Load(_) | Op::Store(_)));
        for mut part in accesses.map(|access| function.operand(access, 0)).collect::<Vec<_>>() {
            while let Motion::Strides(_) = self.motion(part) {
                let operands = &function.values[part].operands;
                part = operands[usize::from(self.motion(operands[0]) == Motion::Still)];
            }
            if matches!(self.motion(part), Motion::Counts(_)) && !self.indices.contains(&part) {
                self.indices.push(part);
            }
        }
    }
}

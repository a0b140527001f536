//! A small prover of what range an integer is in.
//!
//! A goal follows from the branches and checks that lead to a point, or from how the value is defined. A goal about a
//! block parameter is proved on every edge into its block, by induction: on the way round a loop, the goal itself may
//! be assumed.

use clr_lite_abi::object;
use cranelift_codegen::entity::SecondaryMap;
use smallvec::SmallVec;

use super::Graph;
use crate::ir::{Access, BinaryOp, Block, Cell, Condition, ExitKind, Function, Memory, Op, UnaryOp, Value};

/// How many steps one proof may take.
const FUEL: u32 = 64;
/// How many dominators are searched for a fact.
const REACH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    NotNegative,
    Less(Value),
    /// Less than something, so that adding one cannot overflow.
    BelowMaximum,
}

/// The start of a block, or one of the edges out of it.
#[derive(Clone, Copy)]
struct Point {
    block: Block,
    edge: Option<usize>,
}

pub struct Ranges<'a> {
    function: &'a Function,
    graph: &'a Graph,
    home: SecondaryMap<Value, Option<Block>>,
    /// The blocks in which each value passes a bounds check.
    checked_in: SecondaryMap<Value, SmallVec<[Block; 2]>>,
    assumed: Vec<(Value, Goal)>,
    fuel: u32,
}

impl<'a> Ranges<'a> {
    pub fn new(function: &'a Function, graph: &'a Graph) -> Self {
        let (mut home, mut checked_in) = (SecondaryMap::new(), SecondaryMap::<_, SmallVec<_>>::new());
        for &block in graph.order() {
            let data = &function.blocks[block];
            data.definitions().for_each(|value| home[value] = Some(block));
            for (index, _) in data.body.iter().filter_map(|&value| function.as_bounds_check(value)) {
                checked_in[index].push(block);
            }
        }
        Self { function, graph, home, checked_in, assumed: Vec::new(), fuel: 0 }
    }

    /// Whether `0 <= index < length` throughout the block.
    pub fn is_index(&mut self, index: Value, length: Value, block: Block) -> bool {
        self.holds(index, Goal::Less(length), block) && self.is_not_negative(index, block)
    }

    pub fn is_not_negative(&mut self, value: Value, block: Block) -> bool {
        self.holds(value, Goal::NotNegative, block)
    }

    fn holds(&mut self, value: Value, goal: Goal, block: Block) -> bool {
        self.fuel = FUEL;
        self.prove(value, goal, Point { block, edge: None })
    }

    fn prove(&mut self, value: Value, goal: Goal, point: Point) -> bool {
        let Some(fuel) = self.fuel.checked_sub(1) else { return false };
        self.fuel = fuel;
        self.assumed.contains(&(value, goal))
            || self.follows_from_checks(value, goal, point)
            || self.follows_from_branches(value, goal, point)
            || self.follows_from_definition(value, goal, point)
    }

    /// An index is less than some length. A check that is removed was true, so it may still be relied on.
    fn follows_from_checks(&self, value: Value, goal: Goal, point: Point) -> bool {
        let is_past =
            |&block: &Block| self.graph.dominates(block, point.block) && (block != point.block || point.edge.is_some());
        !matches!(goal, Goal::Less(_)) && self.checked_in[value].iter().take(REACH).any(is_past)
    }

    fn follows_from_branches(&self, value: Value, goal: Goal, point: Point) -> bool {
        let function = self.function;
        let dominators = std::iter::successors(Some(point.block), |&block| self.graph.dominator(block)).take(REACH);
        let entrances = dominators.filter_map(|block| match *self.graph.predecessors(block) {
            [from] => Some((from, function.successors(from).position(|next| next == block)?)),
            _ => None,
        });
        let taken = point.edge.map(|edge| (point.block, edge)).into_iter().chain(entrances);
        let mut facts = taken.filter_map(|(from, edge)| {
            let exit = &function.blocks[from].exit;
            (exit.kind == ExitKind::Branch).then(|| function.as_comparison(exit.operands[0], edge == 0))?
        });
        facts.any(|fact| self.implies(fact, value, goal))
    }

    fn implies(&self, (relation, left, right): (Condition, Value, Value), value: Value, goal: Goal) -> bool {
        let at_least = |bound: Value, least: i64| self.function.as_constant(bound).is_some_and(|bound| bound >= least);
        let is_small =
            |bound: Value| self.range(bound).is_some_and(|(least, most)| least >= 0 && most <= i32::MAX.into());
        match (goal, relation) {
            (Goal::BelowMaximum, Condition::Less) => left == value,
            (Goal::Less(bound), Condition::Less) => left == value && self.is_at_most(right, bound),
            (Goal::Less(bound), Condition::Below) => left == value && right == bound && self.is_length(bound),
            (_, Condition::Below) => left == value && is_small(right),
            (Goal::NotNegative, Condition::NotLess) => left == value && at_least(right, 0),
            (Goal::NotNegative, Condition::Less) => right == value && at_least(left, -1),
            _ => false,
        }
    }

    fn is_at_most(&self, value: Value, bound: Value) -> bool {
        let function = self.function;
        match (function.as_constant(value), function.as_constant(bound), function.as_sum(value)) {
            (Some(value), Some(bound), _) => value <= bound,
            (_, _, Some((base, step))) if base == bound => step < 0 && self.is_length(bound),
            _ => value == bound,
        }
    }

    fn is_length(&self, value: Value) -> bool {
        let Op::Load(access) = self.function.op(value) else { return false };
        access == Access { cell: Cell::I32, offset: object::LENGTH, memory: Memory::Immutable }
    }

    fn follows_from_definition(&mut self, value: Value, goal: Goal, point: Point) -> bool {
        let function = self.function;
        if let Some((least, most)) = self.range(value) {
            return match goal {
                Goal::NotNegative => least >= 0,
                Goal::Less(bound) => function.as_constant(bound).is_some_and(|bound| most < bound),
                Goal::BelowMaximum => most < i32::MAX.into(),
            };
        }
        match (function.as_sum(value), goal) {
            (Some((base, 1)), Goal::NotNegative) => {
                self.prove(base, goal, point) && self.prove(base, Goal::BelowMaximum, point)
            }
            (Some((base, step)), Goal::Less(bound)) if step < 0 => {
                (base == bound || self.prove(base, goal, point)) && self.prove(base, Goal::NotNegative, point)
            }
            // A remainder has been checked not to divide by zero.
            (_, Goal::Less(bound)) if function.op(value) == Op::Binary(BinaryOp::Remainder) => {
                let divisor = function.operand(value, 1);
                self.is_at_most(divisor, bound) && self.prove(divisor, Goal::NotNegative, point)
            }
            (_, Goal::NotNegative) if self.keeps_sign(value) => self.prove(function.operand(value, 0), goal, point),
            _ => function.op(value) == Op::Parameter && self.holds_on_every_edge(value, goal),
        }
    }

    /// Whether the value is not negative if its first operand is not.
    fn keeps_sign(&self, value: Value) -> bool {
        use BinaryOp::*;
        match self.function.op(value) {
            Op::Binary(Divide | DivideUnsigned) => self.function.as_constant(self.function.operand(value, 1)) > Some(0),
            op => matches!(
                op,
                Op::Binary(Remainder | And | ShiftRight | ShiftRightUnsigned) | Op::Unary(UnaryOp::SignExtend)
            ),
        }
    }

    /// The bounds that a value has whatever its operands are.
    fn range(&self, value: Value) -> Option<(i64, i64)> {
        let function = self.function;
        match function.op(value) {
            Op::Constant(constant) => Some((constant, constant)),
            Op::Load(_) if self.is_length(value) => Some((0, object::MAX_ARRAY_LENGTH as i64)),
            Op::Load(Access { cell: cell @ (Cell::U8 | Cell::U16), .. })
            | Op::Unary(UnaryOp::Narrow(cell @ (Cell::U8 | Cell::U16))) => Some((0, (1 << (8 * cell.size())) - 1)),
            op if op.is_test() => Some((0, 1)),
            Op::Binary(BinaryOp::ShiftRightUnsigned) => {
                let bits = 8 * function.ty(value).size();
                let count = function.as_constant(function.operand(value, 1))? as u32 % bits;
                (count > 0).then(|| (0, (u64::MAX >> (64 - bits + count)) as i64))
            }
            Op::Binary(BinaryOp::RemainderUnsigned) => {
                let divisor = function.as_constant(function.operand(value, 1))?;
                (divisor > 0).then(|| (0, divisor - 1))
            }
            Op::Unary(UnaryOp::ZeroExtend) => Some((0, u32::MAX.into())),
            Op::Binary(BinaryOp::And) => {
                function.as_constant(function.operand(value, 1)).filter(|&mask| mask >= 0).map(|mask| (0, mask))
            }
            _ => None,
        }
    }

    fn holds_on_every_edge(&mut self, parameter: Value, goal: Goal) -> bool {
        let (function, graph) = (self.function, self.graph);
        let Some(block) = self.home[parameter].filter(|&block| !graph.is_root(block)) else { return false };
        // The bound must mean the same on each edge as it does in the block.
        if let Goal::Less(bound) = goal
            && self.home[bound].is_some_and(|home| home == block || !graph.dominates(home, block))
        {
            return false;
        }
        let Some(index) = function.blocks[block].parameters.iter().position(|&other| other == parameter) else {
            return false;
        };
        self.assumed.push((parameter, goal));
        let holds = graph.predecessors(block).iter().all(|&from| {
            let mut edges =
                function.blocks[from].exit.edges.iter().enumerate().filter(|(_, edge)| edge.target == block);
            edges.all(|(number, edge)| {
                self.prove(edge.arguments[index], goal, Point { block: from, edge: Some(number) })
            })
        });
        self.assumed.pop();
        holds
    }
}

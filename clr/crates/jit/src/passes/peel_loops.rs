//! Runs the first iteration of a small inner loop before the loop.
//!
//! That copy dominates the loop, so value numbering then drops from it each check and load that cannot change. This
//! hoists them without moving an exception ahead of any effect, and without speculating a load past its check.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::duplicate::Duplicator;
use crate::analysis::{Graph, Loop, Loops};
use crate::ir::{Block, Failure, Function, Op, Value};

const MAX_INSTRUCTIONS: usize = 300;
const MAX_BLOCKS: usize = 16;

pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let mut duplicator = None;
    let mut changed = false;
    for natural in Loops::new(graph).all.iter().filter(|natural| natural.is_innermost) {
        let outside = graph.predecessors(natural.header).iter().filter(|&&from| !graph.dominates(natural.header, from));
        let entrants: Vec<Block> = outside.copied().collect();
        if is_small(function, natural) && has_invariant_check(function, natural, &entrants) {
            let duplicator = duplicator.get_or_insert_with(|| Duplicator::new(function, graph));
            changed |= duplicator.split_off(function, &natural.own_blocks, &entrants);
        }
    }
    changed
}

/// The instructions that a usual iteration may run.
fn instructions<'a>(function: &'a Function, natural: &'a Loop) -> impl Iterator<Item = Value> + 'a {
    let blocks = natural.own_blocks.iter().map(|&block| &function.blocks[block]);
    blocks.filter(|data| !data.cold).flat_map(|data| data.body.iter().copied())
}

/// A call would cost more than the checks do, and would leave no register for what was hoisted.
fn is_small(function: &Function, natural: &Loop) -> bool {
    natural.own_blocks.len() <= MAX_BLOCKS
        && instructions(function, natural).count() <= MAX_INSTRUCTIONS
        && !instructions(function, natural).any(|value| matches!(function.op(value), Op::Call(_)))
}

/// Where a reference comes from, in terms that are the same each time that it is loaded.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Path {
    root: Value,
    /// Of each load, the last first.
    offsets: SmallVec<[i32; 2]>,
}

impl Path {
    fn of(function: &Function, value: Value) -> Self {
        let mut path = Self { root: value, offsets: SmallVec::new() };
        while let Op::Load(access) = function.op(path.root) {
            path.offsets.push(access.offset);
            path.root = function.operand(path.root, 0);
        }
        path
    }

    fn checked_by(function: &Function, instruction: Value) -> Option<Self> {
        let condition = (function.op(instruction) == Op::Check(Failure::NullReference))
            .then(|| function.operand(instruction, 0))?;
        Some(Self::of(function, function.as_comparison(condition, true)?.1))
    }
}

/// Whether the loop checks something that it seems not to change, and that the test before it has not checked already.
fn has_invariant_check(function: &Function, natural: &Loop, entrants: &[Block]) -> bool {
    let stores = instructions(function, natural).filter_map(|value| match function.op(value) {
        Op::Store(access) => Some((function.operand(value, 0), access.offset)),
        _ => None,
    });
    let assigned: FxHashSet<(Value, i32)> = stores.collect();
    let guards = entrants.iter().flat_map(|&block| function.blocks[block].body.iter().rev().take(MAX_INSTRUCTIONS));
    let checked: FxHashSet<Path> = guards.filter_map(|&value| Path::checked_by(function, value)).collect();
    let is_invariant = |path: &Path| {
        !path.offsets.last().is_some_and(|&offset| assigned.contains(&(path.root, offset)))
            && !instructions(function, natural).any(|inside| inside == path.root)
    };
    instructions(function, natural).any(|value| {
        matches!(function.op(value), Op::Initialize(_))
            || Path::checked_by(function, value).is_some_and(|path| !checked.contains(&path) && is_invariant(&path))
    })
}

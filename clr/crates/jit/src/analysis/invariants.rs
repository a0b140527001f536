//! Which of the values that a loop computes are the same each time round.

use rustc_hash::FxHashSet;

use super::Graph;
use crate::ir::{AliasSet, Block, Function, Op, Value};

pub struct Invariants {
    /// The loop's own values that may change.
    varying: FxHashSet<Value>,
}

impl Invariants {
    /// `blocks` are all those of the loop. A class constructor is taken to have run already.
    pub fn new(function: &Function, graph: &Graph, blocks: &[Block]) -> Self {
        let effects = function.bodies(blocks).filter(|&value| !matches!(function.op(value), Op::Initialize(_)));
        let written = effects.fold(AliasSet::default(), |set, value| set | AliasSet::written_by(function, value));
        let mut blocks = blocks.to_vec();
        blocks.sort_unstable_by_key(|&block| graph.rank(block));
        let mut varying: FxHashSet<Value> =
            blocks.iter().flat_map(|&block| function.blocks[block].parameters.iter().copied()).collect();
        for value in function.bodies(&blocks) {
            let is_repeatable = match function.op(value) {
                Op::Load(access) => !written.affects(access),
                op => op.is_pure() || matches!(op, Op::Check(_) | Op::Initialize(_)),
            };
            if !is_repeatable || function.values[value].operands.iter().any(|operand| varying.contains(operand)) {
                varying.insert(value);
            }
        }
        Self { varying }
    }

    pub fn contains(&self, value: Value) -> bool {
        !self.varying.contains(&value)
    }
}

//! Which variables may still be read, at the start of each block of IL.

use clr_lite_metadata::OpCode;
use cranelift_codegen::entity::SecondaryMap;
use rustc_hash::FxHashSet;

use super::outline::{BlockIndex, Outline, VariableName, variable_of};

/// The most pairs of a variable and a block that are worked out.
const ALLOWANCE: usize = 1_000_000;

pub struct Liveness {
    followed: FxHashSet<VariableName>,
    live: FxHashSet<(VariableName, BlockIndex)>,
}

impl Liveness {
    /// Follows as many of the variables, from the first, as the allowance covers. Taking an address counts as reading.
    pub fn new(outline: &Outline, wanted: impl Iterator<Item = VariableName>) -> Self {
        let followed: FxHashSet<_> = wanted.take(ALLOWANCE / outline.blocks.len()).collect();
        let mut predecessors = SecondaryMap::<BlockIndex, Vec<BlockIndex>>::new();
        let mut protected = SecondaryMap::<BlockIndex, Vec<BlockIndex>>::new();
        let (mut pending, mut assigned) = (Vec::new(), FxHashSet::default());
        for block in outline.blocks.keys() {
            outline.successors(block).for_each(|next| predecessors[next].push(block));
            outline.handlers_of(block).for_each(|handler| protected[handler].push(block));
            for instruction in outline.instructions_of(block) {
                let Some(name) = variable_of(instruction).filter(|name| followed.contains(name)) else { continue };
                if matches!(instruction.opcode, OpCode::Starg | OpCode::Stloc) {
                    assigned.insert((name, block));
                } else if !assigned.contains(&(name, block)) {
                    pending.push((name, block));
                }
            }
        }
        let mut live = FxHashSet::default();
        while let Some((name, block)) = pending.pop() {
            if live.insert((name, block)) {
                let flowing = predecessors[block].iter().filter(|&&from| !assigned.contains(&(name, from)));
                // An exception may come before any assignment in the block that it leaves.
                pending.extend(flowing.chain(&protected[block]).map(|&from| (name, from)));
            }
        }
        Self { followed, live }
    }

    pub fn follows(&self, name: VariableName) -> bool {
        self.followed.contains(&name)
    }

    /// A variable that is not followed is taken to be live everywhere.
    pub fn is_live(&self, name: VariableName, block: BlockIndex) -> bool {
        !self.follows(name) || self.live.contains(&(name, block))
    }
}

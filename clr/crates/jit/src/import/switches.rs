//! `switch`. Quick code jumps through a table, which is the least to compile. Optimised code makes a tree of
//! comparisons, balanced by the profile, unless there are many cases: processors predict those far better than an
//! indirect jump.

use super::Importer;
use crate::Tier;
use crate::emit::Emitted;
use crate::ir::{Builder, Condition, Edge, Type, Value};
use crate::profile::percent;

const MAX_TREE_LEAVES: usize = 40;
/// Keeps the sum of the leaves' weights from overflowing.
const MAX_COUNT: u32 = u32::MAX >> 8;

/// Consecutive values of the selector that lead to one place.
struct Run {
    first: u32,
    edge: Edge,
    weight: u32,
}

impl Importer<'_, '_> {
    pub fn switch(&mut self, offsets: impl Iterator<Item = u32>) -> Emitted {
        let selector = self.pop()?.integer()?;
        let selector = saturated(&mut self.emitter.ir, selector);
        let mut targets: Vec<_> = offsets.map(|offset| self.outline.block_at(offset)).collect();
        targets.push(self.block.next());
        if let Some(constant) = self.emitter.ir.function.as_constant(selector) {
            return self.go_to(targets[(constant as u32 as usize).min(targets.len() - 1)]);
        }
        let edges = targets.iter().map(|&target| self.branch_edge(target)).collect::<Emitted<Vec<_>>>()?;
        let starts = (0..targets.len()).filter(|&case| case == 0 || targets[case] != targets[case - 1]);
        let weight = |case: usize| {
            let count = self.count_of(targets[case]).unwrap_or(0).min(MAX_COUNT);
            1 + count / self.outline.blocks[targets[case]].predecessors
        };
        let runs: Vec<_> =
            starts.map(|case| Run { first: case as u32, edge: edges[case].clone(), weight: weight(case) }).collect();
        if self.emitter.tier == Tier::Optimized && runs.len() <= MAX_TREE_LEAVES {
            let root = tree(&mut self.emitter.ir, selector, &runs);
            self.emitter.ir.jump(root);
        } else {
            self.emitter.ir.switch(selector, edges);
        }
        Ok(())
    }
}

/// The selector in 32 bits. A native one that does not fit must still match no case.
fn saturated(ir: &mut Builder, selector: Value) -> Value {
    if ir.function.ty(selector) == Type::I32 {
        return selector;
    }
    let (low, most) = (ir.wrap(selector), ir.int32(-1));
    let fits = ir.compare_constant(Condition::Below, selector, u32::MAX.into());
    ir.select(fits, low, most)
}

/// The edge to code that chooses among the runs. The last of all is unbounded, and takes negative selectors too.
fn tree(ir: &mut Builder, selector: Value, runs: &[Run]) -> Edge {
    let weight = |runs: &[Run]| runs.iter().map(|run| run.weight).sum::<u32>();
    let Some(middle) = (1..runs.len()).min_by_key(|&middle| weight(&runs[..middle]).abs_diff(weight(&runs[middle..])))
    else {
        return runs[0].edge.clone();
    };
    let (parent, node, (low, high)) = (ir.current_block(), ir.block(), runs.split_at(middle));
    ir.switch_to(node);
    let is_low = ir.compare_constant(Condition::Below, selector, high[0].first.into());
    let (then, otherwise) = (tree(ir, selector, low), tree(ir, selector, high));
    ir.branch_with_odds(is_low, then, otherwise, Some(percent(weight(low), weight(runs))));
    ir.switch_to(parent);
    node.into()
}

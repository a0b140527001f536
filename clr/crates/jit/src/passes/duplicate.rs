//! Copies a set of blocks, so that some edges can lead to the copy. The passes that reshape control flow share this.

use cranelift_codegen::entity::SecondaryMap;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::demote::Demoted;
use crate::analysis::Graph;
use crate::ir::{Block, Function, Value};

pub struct Duplicator {
    home: SecondaryMap<Value, Option<Block>>,
    /// The other blocks that use values of each block.
    users: SecondaryMap<Block, SmallVec<[Block; 2]>>,
    demoted: Demoted,
}

/// The copy of each block.
pub type Copies = FxHashMap<Block, Block>;

impl Duplicator {
    pub fn new(function: &Function, graph: &Graph) -> Self {
        let mut duplicator =
            Self { home: SecondaryMap::new(), users: SecondaryMap::new(), demoted: Demoted::default() };
        duplicator.record(function, graph.order());
        duplicator
    }

    /// Takes note of new blocks.
    pub fn record(&mut self, function: &Function, blocks: &[Block]) {
        for &block in blocks {
            function.blocks[block].definitions().for_each(|value| self.home[value] = Some(block));
        }
        for &block in blocks {
            for home in function.uses(block).filter_map(|value| self.home[value]) {
                if home != block && self.users[home].last() != Some(&block) {
                    self.users[home].push(block);
                }
            }
        }
    }

    /// Copies `blocks`, of which the first must dominate the rest, and points the edges to it from `entrants` at the
    /// copy. Edges back to the first block still lead to the original. The values that are used elsewhere are demoted.
    pub fn split_off(&mut self, function: &mut Function, blocks: &[Block], entrants: &[Block]) -> Copies {
        self.demote_exports(function, blocks);
        let mut values = FxHashMap::default();
        let order: Vec<Block> = blocks.iter().map(|&block| copy_block(function, block, &mut values)).collect();
        let (head, copies): (_, Copies) = (blocks[0], blocks.iter().copied().zip(order.iter().copied()).collect());
        for &copy in &order {
            function.map_uses(copy, |value| values.get(&value).copied().unwrap_or(value));
            for edge in function.blocks[copy].exit.edges.iter_mut().filter(|edge| edge.target != head) {
                edge.target = copies.get(&edge.target).copied().unwrap_or(edge.target);
            }
        }
        function.redirect(entrants, head, order[0]);
        self.record(function, &order);
        copies
    }

    fn demote_exports(&mut self, function: &mut Function, blocks: &[Block]) {
        let mut inside = blocks.to_vec();
        inside.sort_unstable();
        let is_inside = |block: &Block| inside.binary_search(block).is_ok();
        let mut outsiders = Vec::new();
        for &block in blocks {
            outsiders.extend(self.users[block].iter().filter(|user| !is_inside(user)));
            self.users[block].retain(|user| is_inside(user));
        }
        for &user in &outsiders {
            self.demoted.reroute(function, user, |value| self.home[value].filter(is_inside));
        }
    }
}

fn copy_block(function: &mut Function, block: Block, values: &mut FxHashMap<Value, Value>) -> Block {
    let mut data = function.blocks[block].clone();
    for value in data.parameters.iter_mut().chain(&mut data.body) {
        let copy = function.values.push(function.values[*value].clone());
        values.insert(std::mem::replace(value, copy), copy);
    }
    function.blocks.push(data)
}

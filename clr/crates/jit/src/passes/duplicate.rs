//! Copies a set of blocks, so that some edges can lead to the copy. The passes that reshape control flow share this.

use cranelift_codegen::entity::SecondaryMap;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::analysis::Graph;
use crate::ir::{Block, Function, Value};

pub struct Duplicator {
    home: SecondaryMap<Value, Option<Block>>,
    /// The other blocks that use values of each block.
    users: SecondaryMap<Block, SmallVec<[Block; 2]>>,
    /// How many edges lead to each block, or more.
    entrances: SecondaryMap<Block, u32>,
}

impl Duplicator {
    pub fn new(function: &Function, graph: &Graph) -> Self {
        let mut duplicator =
            Self { home: SecondaryMap::new(), users: SecondaryMap::new(), entrances: SecondaryMap::new() };
        duplicator.record(function, graph.order());
        duplicator
    }

    fn record(&mut self, function: &Function, blocks: &[Block]) {
        for &block in blocks {
            let data = &function.blocks[block];
            data.parameters.iter().chain(&data.body).for_each(|&value| self.home[value] = Some(block));
        }
        for &block in blocks {
            function.successors(block).for_each(|next| self.entrances[next] += 1);
            for home in function.uses(block).filter_map(|value| self.home[value]) {
                if home != block && self.users[home].last() != Some(&block) {
                    self.users[home].push(block);
                }
            }
        }
    }

    /// Copies `blocks`, of which the first must dominate the rest, and points the edges to it from `entrants` at the
    /// copy. Edges back to the first block still lead to the original. Does nothing, and returns false, if a value of
    /// these blocks is used elsewhere.
    pub fn split_off(&mut self, function: &mut Function, blocks: &[Block], entrants: &[Block]) -> bool {
        let Some(blocks) = self.with_users(function, blocks) else { return false };
        let head = blocks[0];
        let mut values = FxHashMap::default();
        let copies: Vec<Block> = blocks.iter().map(|&block| copy_block(function, block, &mut values)).collect();
        for &copy in &copies {
            function.map_uses(copy, |value| values.get(&value).copied().unwrap_or(value));
            for edge in &mut function.blocks[copy].exit.edges {
                if let Some(index) = blocks[1..].iter().position(|&block| block == edge.target) {
                    edge.target = copies[index + 1];
                }
            }
        }
        function.redirect(entrants, head, copies[0]);
        self.entrances[copies[0]] += entrants.len() as u32;
        self.record(function, &copies);
        true
    }

    /// Adds the blocks that use these blocks' values, provided that each follows only one of them and leads nowhere:
    /// most are there to throw.
    fn with_users(&self, function: &Function, blocks: &[Block]) -> Option<Vec<Block>> {
        let mut all = blocks.to_vec();
        for &user in blocks.iter().flat_map(|&block| &self.users[block]) {
            if !all.contains(&user) {
                let follows = blocks.iter().any(|&block| function.successors(block).any(|next| next == user));
                if !follows || self.entrances[user] != 1 || function.successors(user).next().is_some() {
                    return None;
                }
                all.push(user);
            }
        }
        Some(all)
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

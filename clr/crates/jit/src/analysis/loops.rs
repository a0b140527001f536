//! Natural loops and how they nest. A cycle with several ways in is not a loop here.

use cranelift_codegen::entity::SecondaryMap;

use super::Graph;
use crate::ir::Block;

pub struct Loop {
    pub header: Block,
    /// Those in no inner loop, the header first.
    pub own_blocks: Vec<Block>,
    pub is_innermost: bool,
    /// An index into [`Loops::all`].
    pub parent: Option<usize>,
}

pub struct Loops {
    /// Inner loops come before those around them.
    pub all: Vec<Loop>,
    innermost: SecondaryMap<Block, Option<usize>>,
}

impl Loops {
    pub fn new(graph: &Graph) -> Self {
        let mut loops = Self { all: Vec::new(), innermost: SecondaryMap::new() };
        for &header in graph.order().iter().rev() {
            let latches = graph.predecessors(header).iter().filter(|&&from| graph.dominates(header, from));
            let latches: Vec<Block> = latches.copied().collect();
            if !latches.is_empty() {
                loops.gather(graph, header, latches);
            }
        }
        loops
    }

    /// Walks back from the latches to the header, stepping over inner loops whole.
    fn gather(&mut self, graph: &Graph, header: Block, mut pending: Vec<Block>) {
        let index = self.all.len();
        self.all.push(Loop { header, own_blocks: vec![header], is_innermost: true, parent: None });
        self.innermost[header] = Some(index);
        while let Some(block) = pending.pop() {
            match self.around(block).last() {
                None => {
                    self.innermost[block] = Some(index);
                    self.all[index].own_blocks.push(block);
                    pending.extend(graph.predecessors(block));
                }
                Some(inner) if inner != index => {
                    self.all[inner].parent = Some(index);
                    self.all[index].is_innermost = false;
                    pending.extend(graph.predecessors(self.all[inner].header));
                }
                Some(_) => {}
            }
        }
    }

    /// The loops that a block is in, innermost first.
    pub fn around(&self, block: Block) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.innermost[block], |&inner| self.all[inner].parent)
    }

    pub fn contains(&self, index: usize, block: Block) -> bool {
        self.around(block).any(|around| around == index)
    }

    pub fn headed_by(&self, block: Block) -> Option<usize> {
        self.innermost[block].filter(|&index| self.all[index].header == block)
    }
}

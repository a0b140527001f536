//! Natural loops and how they nest. A cycle with several ways in is not a loop here.

use cranelift_codegen::entity::SecondaryMap;

use super::Graph;
use crate::ir::Block;

pub struct Loop {
    pub header: Block,
    /// Those in no inner loop, the header first.
    pub own_blocks: Vec<Block>,
    /// This and the children are indices into [`Loops::all`].
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// The blocks that lead to the header: from outside the loop, and from inside.
    pub entrants: Vec<Block>,
    pub latches: Vec<Block>,
}

impl Loop {
    pub fn is_innermost(&self) -> bool {
        self.children.is_empty()
    }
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
            let is_latch = |from: &Block| graph.dominates(header, *from);
            if graph.predecessors(header).iter().any(is_latch) {
                let (latches, entrants) = graph.predecessors(header).iter().copied().partition(is_latch);
                let (own_blocks, children) = (vec![header], Vec::new());
                loops.gather(graph, Loop { header, own_blocks, parent: None, children, entrants, latches });
            }
        }
        loops
    }

    /// Walks back from the latches to the header, stepping over inner loops whole.
    fn gather(&mut self, graph: &Graph, natural: Loop) {
        let (index, mut pending) = (self.all.len(), natural.latches.clone());
        self.innermost[natural.header] = Some(index);
        self.all.push(natural);
        while let Some(block) = pending.pop() {
            match self.around(block).last() {
                None => {
                    self.innermost[block] = Some(index);
                    self.all[index].own_blocks.push(block);
                    pending.extend(graph.predecessors(block));
                }
                Some(inner) if inner != index => {
                    self.all[inner].parent = Some(index);
                    self.all[index].children.push(inner);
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

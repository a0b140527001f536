//! The graph that asks each case's questions in turn and learns nothing from the answers. It is no larger than the
//! patterns are, so it serves where a better one would be too large.

use super::cases::Cases;
use super::formula::Formula;
use super::graph::{Graph, Node, NodeId};
use super::questions::Ask;

pub(super) fn build(cases: &Cases) -> Graph {
    let possible = || cases.all.iter().enumerate().filter(|(_, case)| case.formula != Formula::Constant(false));
    let count = 1 + possible().map(|(_, case)| 1 + case.formula.size()).sum::<usize>();
    let mut builder = Builder { cases, count, from_last: Vec::with_capacity(count) };
    let mut next = builder.prepend(Node::Unmatched);
    for (position, case) in possible().rev() {
        let matched = builder.prepend(Node::Matched { case: position, refused: case.choice.guard.map(|_| next) });
        next = builder.ask(&case.formula, matched, next);
    }
    builder.from_last.reverse();
    Graph { nodes: builder.from_last, order: (0..count).map(NodeId).collect() }
}

/// Makes the nodes from the last to the first, so that each knows those that it leads to.
struct Builder<'a> {
    cases: &'a Cases<'a, 'a>,
    count: usize,
    from_last: Vec<Node>,
}

impl Builder<'_> {
    fn prepend(&mut self, node: Node) -> NodeId {
        self.from_last.push(node);
        NodeId(self.count - self.from_last.len())
    }

    /// The first of the nodes that find whether a formula holds.
    fn ask(&mut self, formula: &Formula, holds: NodeId, fails: NodeId) -> NodeId {
        match *formula {
            Formula::Constant(true) => holds,
            Formula::Constant(false) => fails,
            Formula::Answer(question, wanted) => {
                let (yes, no) = if wanted { (holds, fails) } else { (fails, holds) };
                let asked = self.cases.question(question);
                self.prepend(match asked.ask {
                    Ask::Read => Node::Read { value: asked.about, next: yes },
                    _ => Node::Ask { question, yes, no },
                })
            }
            Formula::Chain { decisive: true, ref parts } => {
                parts.iter().rev().fold(fails, |rest, part| self.ask(part, holds, rest))
            }
            Formula::Chain { decisive: false, ref parts } => {
                parts.iter().rev().fold(holds, |rest, part| self.ask(part, rest, fails))
            }
        }
    }
}

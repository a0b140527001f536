//! Finds the cycles among things that depend on each other: base types, constraints and the fields of structs.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// The strongly connected components of a graph. An edge is in a cycle exactly when its ends are in one of them.
pub(crate) struct Components<Node> {
    order: Vec<Node>,
    numbers: FxHashMap<Node, usize>,
}

impl<Node: Copy + Eq + Hash> Components<Node> {
    /// Gabow's path-based search, with a stack of its own, since a path may be as long as the source.
    pub fn find<Successors: IntoIterator<Item = Node>>(
        roots: impl IntoIterator<Item = Node>,
        successors: impl Fn(Node) -> Successors,
    ) -> Self {
        let mut found = Self { order: Vec::new(), numbers: FxHashMap::default() };
        // The nodes that are in no component yet, where each is among them, and where components may start.
        let (mut open, mut positions, mut starts) = (Vec::new(), FxHashMap::default(), Vec::new());
        let mut path: Vec<(usize, Successors::IntoIter)> = Vec::new();
        let mut roots = roots.into_iter();
        loop {
            match path.last_mut().map_or_else(|| roots.next(), |(_, rest)| rest.next()) {
                Some(node) if found.numbers.contains_key(&node) => {}
                Some(node) if let Some(&position) = positions.get(&node) => {
                    starts.truncate(starts.partition_point(|&start| start <= position));
                }
                Some(node) => {
                    positions.insert(node, open.len());
                    starts.push(open.len());
                    path.push((open.len(), successors(node).into_iter()));
                    open.push(node);
                }
                None => {
                    let Some((position, _)) = path.pop() else { return found };
                    if starts.pop_if(|start| *start == position).is_some() {
                        found.add(open.drain(position..));
                    }
                }
            }
        }
    }

    fn add(&mut self, component: impl Iterator<Item = Node>) {
        let number = self.order.len();
        for node in component {
            self.numbers.insert(node, number);
            self.order.push(node);
        }
    }

    /// Every node, each after those of other components that it leads to.
    pub fn order(&self) -> &[Node] {
        &self.order
    }

    /// The same number for all the nodes of one component. None for a node that the roots do not lead to.
    pub fn number(&self, node: Node) -> Option<usize> {
        self.numbers.get(&node).copied()
    }
}

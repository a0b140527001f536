//! The null states of all the slots at one point.
//!
//! A state is copied at every branch and kept at every label, so copies share what they agree on. The states lie in
//! rows, one in each node of a tree, and to change or to compare two of them touches only the nodes that differ.

use std::rc::Rc;

use crate::slots::Slot;
use crate::values::Nullness;

const ROW_LENGTH: usize = 32;
const FAN_OUT: usize = 8;

/// A slot that nothing has set has the nullness that it is declared with.
type Row = [Option<Nullness>; ROW_LENGTH];

#[derive(Clone)]
pub struct State(Option<Tree>);

/// Row 0 is in the root. Any other row `n` is row `(n - 1) / FAN_OUT` of child `(n - 1) % FAN_OUT`.
#[derive(Clone, Default)]
struct Tree(Option<Rc<Node>>);

#[derive(Clone, Default)]
struct Node {
    row: Row,
    children: [Tree; FAN_OUT],
}

impl State {
    pub const UNREACHABLE: State = State(None);
    pub const START: State = State(Some(Tree(None)));

    pub fn is_reachable(&self) -> bool {
        self.0.is_some()
    }

    /// Nothing is null in code that cannot run.
    pub fn get(&self, Slot(index): Slot) -> Option<Nullness> {
        let Some(tree) = &self.0 else { return Some(Nullness::NotNull) };
        let (mut node, mut row) = (tree.0.as_ref()?, index / ROW_LENGTH);
        while let Some(below) = row.checked_sub(1) {
            (node, row) = (node.children[below % FAN_OUT].0.as_ref()?, below / FAN_OUT);
        }
        node.row[index % ROW_LENGTH]
    }

    pub fn set(&mut self, Slot(index): Slot, nullness: Nullness) {
        let Some(tree) = &mut self.0 else { return };
        let (mut node, mut row) = (tree.unshared(), index / ROW_LENGTH);
        while let Some(below) = row.checked_sub(1) {
            (node, row) = (node.children[below % FAN_OUT].unshared(), below / FAN_OUT);
        }
        node.row[index % ROW_LENGTH] = Some(nullness);
    }

    /// Gives each slot the one of its two states that `choose` picks, and says whether that changed any. An
    /// unreachable state has no say.
    pub fn combine(
        &mut self,
        other: &State,
        declared: &[Nullness],
        choose: impl Fn(Nullness, Nullness) -> Nullness,
    ) -> bool {
        let Some(theirs) = &other.0 else { return false };
        let Some(ours) = &mut self.0 else {
            self.clone_from(other);
            return true;
        };
        let mut has_changed = false;
        ours.combine(theirs, 0, 1, &mut |number, ours, theirs| {
            for ((ours, theirs), &declared) in ours.iter_mut().zip(theirs).zip(&declared[number * ROW_LENGTH..]) {
                if ours != theirs {
                    let before = ours.unwrap_or(declared);
                    let after = choose(before, theirs.unwrap_or(declared));
                    has_changed |= after != before;
                    *ours = Some(after);
                }
            }
        });
        has_changed
    }
}

impl Tree {
    fn unshared(&mut self) -> &mut Node {
        Rc::make_mut(self.0.get_or_insert_default())
    }

    fn is(&self, other: &Tree) -> bool {
        self.0.as_ref().map(Rc::as_ptr) == other.0.as_ref().map(Rc::as_ptr)
    }

    /// In the whole state, this tree has row `first` and every `stride`th after it.
    fn combine(&mut self, other: &Tree, first: usize, stride: usize, merge: &mut impl FnMut(usize, &mut Row, &Row)) {
        if self.is(other) {
            return;
        }
        let empty = Node::default();
        let (ours, theirs) = (self.0.as_deref().unwrap_or(&empty), other.0.as_deref().unwrap_or(&empty));
        let mut node = ours.clone();
        if node.row != theirs.row {
            merge(first, &mut node.row, &theirs.row);
        }
        for (position, (child, their_child)) in (1..).zip(node.children.iter_mut().zip(&theirs.children)) {
            child.combine(their_child, first + position * stride, stride * FAN_OUT, merge);
        }
        if node.is_like(theirs) {
            self.clone_from(other);
        } else if !node.is_like(ours) {
            self.0 = Some(Rc::new(node));
        }
    }
}

impl Node {
    fn is_like(&self, other: &Node) -> bool {
        self.row == other.row && self.children.iter().zip(&other.children).all(|(ours, theirs)| ours.is(theirs))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Nullness::*;

    #[test]
    fn rows_at_any_depth_are_combined_with_their_own_declarations() {
        let declared: Vec<_> = (0..5000).map(|index| if index % 7 == 0 { MaybeNull } else { NotNull }).collect();
        let (mut state, mut other) = (State::START, State::START);
        (0..5000).step_by(2).for_each(|index| state.set(Slot(index), NotNull));
        (0..5000).step_by(3).for_each(|index| other.set(Slot(index), AsArgument));
        let all =
            |state: &State| Vec::from_iter((0..5000).map(|index| state.get(Slot(index)).unwrap_or(declared[index])));
        let expected: Vec<_> =
            all(&state).into_iter().zip(all(&other)).map(|(ours, theirs)| ours.max(theirs)).collect();
        assert!(state.combine(&other, &declared, Nullness::max));
        assert!(all(&state) == expected);
        assert!(!state.combine(&other, &declared, Nullness::max));
    }
}

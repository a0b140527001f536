//! The variables whose null state is followed. Each gets its slot when it is first met.

use clr_lite_bound::{LocalId, PlaceholderId};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::Member;
use rustc_hash::FxHashMap;

use crate::states::State;
use crate::values::Nullness;

/// How many members deep a path such as `a.b.c` is followed.
pub const MAX_DEPTH: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot(pub usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Root {
    Local(LocalId),
    Placeholder(PlaceholderId),
    /// The tuple literal or the operand of patterns that is written here.
    Operand(Span),
    This,
    /// Stands for the owner of static members.
    Static,
}

#[derive(Default)]
pub struct Slots {
    roots: FxHashMap<Root, Slot>,
    by_member: FxHashMap<(Slot, Member), Slot>,
    /// For each slot, what it may be before anything sets it.
    declared: Vec<Nullness>,
    /// For each slot, how many members lead to it.
    depths: Vec<usize>,
    /// For each slot, those of its members.
    members: Vec<Vec<(Member, Slot)>>,
    is_widened: bool,
}

impl Slots {
    pub fn root(&mut self, root: Root) -> Slot {
        self.roots.get(&root).copied().unwrap_or_else(|| {
            let slot = self.add(Nullness::NotNull, 0);
            self.roots.insert(root, slot);
            slot
        })
    }

    /// What a member is declared to be can grow, since the type of a `var` depends on the states that a loop brings.
    pub fn member(&mut self, parent: Slot, member: Member, declared: Nullness) -> Option<Slot> {
        let slot = self.member_or_new(parent, member, declared)?;
        if declared > self.declared[slot.0] {
            (self.declared[slot.0], self.is_widened) = (declared, true);
        }
        Some(slot)
    }

    /// Whether a slot has been found to allow more than the walk assumed of it earlier.
    pub fn take_widened(&mut self) -> bool {
        std::mem::take(&mut self.is_widened)
    }

    fn member_or_new(&mut self, parent: Slot, member: Member, declared: Nullness) -> Option<Slot> {
        if let Some(&slot) = self.by_member.get(&(parent, member)) {
            return Some(slot);
        }
        let depth = self.depths[parent.0] + 1;
        let slot = (depth <= MAX_DEPTH).then(|| self.add(declared, depth))?;
        self.members[parent.0].push((member, slot));
        self.by_member.insert((parent, member), slot);
        Some(slot)
    }

    fn add(&mut self, declared: Nullness, depth: usize) -> Slot {
        self.declared.push(declared);
        self.depths.push(depth);
        self.members.push(Vec::new());
        Slot(self.declared.len() - 1)
    }

    pub fn get(&self, state: &State, slot: Slot) -> Nullness {
        state.get(slot).unwrap_or(self.declared[slot.0])
    }

    /// Where a slot is null its members cannot be reached, so that path has no say in what they may be.
    pub fn disregard_members(&self, state: &mut State, slot: Slot) {
        for &(_, member) in &self.members[slot.0] {
            state.set(member, Nullness::NotNull);
            self.disregard_members(state, member);
        }
    }

    /// Gives `target`'s members what is known of `source`'s, as when one is assigned to the other.
    pub fn inherit(&mut self, state: &mut State, target: Slot, source: Option<Slot>) {
        let mut known = Vec::new();
        self.copy_members(state, target, source, &mut known);
        known.into_iter().for_each(|(slot, nullness)| state.set(slot, nullness));
    }

    fn copy_members(&mut self, state: &State, target: Slot, source: Option<Slot>, known: &mut Vec<(Slot, Nullness)>) {
        let sources = source.map(|source| self.members[source.0].clone()).unwrap_or_default();
        // The member's own type is not known here. A use of it will widen the slot to what that type allows.
        for &(member, slot) in &sources {
            if self.get(state, slot) != self.declared[slot.0] {
                self.member_or_new(target, member, Nullness::NotNull);
            }
        }
        for (member, slot) in self.members[target.0].clone() {
            let source = source.and_then(|source| self.by_member.get(&(source, member)).copied());
            known.push((slot, source.map_or(self.declared[slot.0], |source| self.get(state, source))));
            self.copy_members(state, slot, source, known);
        }
    }

    /// Makes `state` the one where two paths meet, and says whether that changed it.
    pub fn join(&self, state: &mut State, other: &State) -> bool {
        state.combine(other, &self.declared, Nullness::max)
    }

    /// Adds what another state knows not to be null.
    pub fn refine(&self, state: &mut State, other: &State) {
        if state.is_reachable() && other.is_reachable() {
            state.combine(other, &self.declared, Nullness::min);
        } else {
            *state = State::UNREACHABLE;
        }
    }
}

//! The variables whose null state is followed, and the state of them all at one point.

use clr_lite_bound::{Expr, ExprKind, LocalId, PlaceholderId};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::Member;
use rustc_hash::FxHashMap;

use crate::Walk;

/// How many members deep a path such as `a.b.c` is followed.
const MAX_DEPTH: usize = 5;

/// Ordered so that where paths meet, the greater holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nullness {
    NotNull,
    /// A value of a type parameter, which is null only if the type argument allows that.
    AsArgument,
    MaybeNull,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot(usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Root {
    Local(LocalId),
    Placeholder(PlaceholderId),
    /// The operand of patterns, written here, when it is not a variable.
    Operand(Span),
    This,
    /// Stands for the owner of static members.
    Static,
}

/// Slots are made as they are met, so a state that is too short to have one means its declared nullness.
#[derive(Clone)]
pub struct State(Option<Vec<Nullness>>);

impl State {
    pub const UNREACHABLE: State = State(None);

    pub fn reachable() -> State {
        State(Some(Vec::new()))
    }

    pub fn is_reachable(&self) -> bool {
        self.0.is_some()
    }
}

#[derive(Default)]
pub struct Slots {
    roots: FxHashMap<Root, Slot>,
    declared: Vec<Nullness>,
    depths: Vec<usize>,
    members: Vec<Vec<(Member, Slot)>>,
}

impl Slots {
    pub fn root(&mut self, root: Root) -> Slot {
        self.roots.get(&root).copied().unwrap_or_else(|| {
            let slot = self.add(Nullness::NotNull, 0);
            self.roots.insert(root, slot);
            slot
        })
    }

    pub fn member(&mut self, parent: Slot, member: Member, declared: Nullness) -> Option<Slot> {
        if let Some(&(_, slot)) = self.members[parent.0].iter().find(|known| known.0 == member) {
            return Some(slot);
        }
        let depth = self.depths[parent.0] + 1;
        let slot = (depth <= MAX_DEPTH).then(|| self.add(declared, depth))?;
        self.members[parent.0].push((member, slot));
        Some(slot)
    }

    fn add(&mut self, declared: Nullness, depth: usize) -> Slot {
        self.declared.push(declared);
        self.depths.push(depth);
        self.members.push(Vec::new());
        Slot(self.declared.len() - 1)
    }

    pub fn get(&self, state: &State, slot: Slot) -> Nullness {
        state.0.as_ref().map_or(Nullness::NotNull, |values| *values.get(slot.0).unwrap_or(&self.declared[slot.0]))
    }

    pub fn set(&self, state: &mut State, slot: Slot, nullness: Nullness) {
        if let Some(values) = &mut state.0 {
            values.extend_from_slice(&self.declared[values.len()..]);
            values[slot.0] = nullness;
        }
    }

    /// Gives `target`'s members what is known of `source`'s, as when one is assigned to the other.
    pub fn inherit(&mut self, state: &mut State, target: Slot, source: Option<Slot>) {
        let mut known = Vec::new();
        self.copy_members(state, target, source, &mut known);
        known.into_iter().for_each(|(slot, nullness)| self.set(state, slot, nullness));
    }

    fn copy_members(&mut self, state: &State, target: Slot, source: Option<Slot>, known: &mut Vec<(Slot, Nullness)>) {
        let sources = source.map(|source| self.members[source.0].clone()).unwrap_or_default();
        for &(member, slot) in
            sources.iter().filter(|it| self.get(state, it.1) != self.declared[it.1.0]).collect::<Vec<_>>()
        {
            self.member(target, member, self.declared[slot.0]);
        }
        for (member, slot) in self.members[target.0].clone() {
            let source = sources.iter().find(|it| it.0 == member).map(|it| it.1);
            known.push((slot, source.map_or(self.declared[slot.0], |source| self.get(state, source))));
            self.copy_members(state, slot, source, known);
        }
    }

    /// Makes `state` the one where two paths meet, and says whether that changed it.
    pub fn join(&self, state: &mut State, other: &State) -> bool {
        self.combine(state, other, Nullness::max)
    }

    /// Adds what another state knows not to be null.
    pub fn refine(&self, state: &mut State, other: &State) {
        if state.is_reachable() && other.is_reachable() {
            self.combine(state, other, Nullness::min);
        } else {
            *state = State::UNREACHABLE;
        }
    }

    fn combine(&self, state: &mut State, other: &State, choose: fn(Nullness, Nullness) -> Nullness) -> bool {
        let (Some(values), true) = (&mut state.0, other.is_reachable()) else {
            if other.is_reachable() {
                state.clone_from(other);
            }
            return other.is_reachable();
        };
        values.extend_from_slice(&self.declared[values.len()..]);
        let mut has_changed = false;
        for (index, value) in values.iter_mut().enumerate() {
            let chosen = choose(*value, self.get(other, Slot(index)));
            has_changed |= std::mem::replace(value, chosen) != chosen;
        }
        has_changed
    }
}

impl Walk<'_> {
    /// The slot that holds an expression's value, if one does.
    pub(crate) fn slot(&mut self, expr: &Expr) -> Option<Slot> {
        self.slot_within(expr, 4 * MAX_DEPTH)
    }

    fn slot_within(&mut self, expr: &Expr, budget: usize) -> Option<Slot> {
        use ExprKind::*;
        let budget = budget.checked_sub(1)?;
        let (receiver, member) = match &expr.kind {
            Local(local) => return Some(self.slots.root(Root::Local(*local))),
            This | Base => return Some(self.slots.root(Root::This)),
            Placeholder(placeholder) | Initialize { placeholder, .. } => return self.aliases.get(placeholder).copied(),
            Convert { operand: inner, .. }
            | WrapNullable(inner)
            | UnwrapNullable(inner)
            | Ref(_, inner)
            | Assign { target: inner, .. }
            | Sequence { value: inner, .. } => return self.slot_within(inner, budget),
            Field { receiver, field } => (receiver.as_deref(), field.definition.into()),
            Property(access) if access.arguments.values.is_empty() => {
                (access.receiver.as_ref(), access.property.definition.into())
            }
            _ => return None,
        };
        let parent = match receiver {
            Some(receiver) => self.slot_within(receiver, budget)?,
            None => self.slots.root(Root::Static),
        };
        self.member_slot(parent, member, self.declared(expr))
    }

    /// An automatic property shares the slot of its field, so that a constructor may assign either.
    pub(crate) fn member_slot(&mut self, parent: Slot, member: Member, declared: Nullness) -> Option<Slot> {
        let storage = self.symbols.backing_field(member).map_or(member, Member::Field);
        self.slots.member(parent, storage, declared)
    }

    pub(crate) fn set(&mut self, slot: Slot, nullness: Nullness) {
        self.slots.set(&mut self.state, slot, nullness);
        self.nulled.extend((nullness != Nullness::NotNull).then_some((slot, nullness)));
    }

    /// Makes a placeholder stand for an expression's value, which has been evaluated.
    pub(crate) fn alias(&mut self, placeholder: PlaceholderId, expr: &Expr, nullness: Nullness) {
        let slot = self.slot(expr).unwrap_or_else(|| self.slots.root(Root::Placeholder(placeholder)));
        self.aliases.insert(placeholder, slot);
        self.slots.set(&mut self.state, slot, nullness);
    }
}

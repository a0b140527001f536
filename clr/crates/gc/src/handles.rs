//! Handles: references that are held outside the heap and the stacks, strongly or weakly.

use std::num::NonZeroUsize;

use clr_lite_abi::object::Object;
use clr_lite_abi::platform;

use crate::mark::Mark;
use crate::markers::Markers;
use crate::trace::Tracer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandleKind {
    /// Cleared as soon as the target is unreachable.
    Weak,
    /// Cleared only when not even a finaliser can reach the target.
    WeakTrackingResurrection,
    Strong,
}

/// A handle, as a number that managed code can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(pub NonZeroUsize);

#[derive(Clone, Copy)]
struct Entry {
    kind: HandleKind,
    target: Option<Object>,
    /// Kept alive for as long as the target is, without keeping the target alive.
    dependent: Option<Object>,
}

/// The table of handles. An operation on a handle that is not allocated does nothing.
#[derive(Default)]
pub struct Handles {
    entries: Vec<Option<Entry>>,
    vacant: Vec<usize>,
    /// The entries that this collection has to look at, or the next if it is minor. The others hold only old objects.
    suspects: Vec<usize>,
    is_suspect: Vec<bool>,
}

impl Handles {
    /// Whether one more handle can be had. The table doubles, and a collection may then list all its entries.
    pub fn has_room(&self) -> bool {
        let is_full = self.vacant.is_empty() && self.entries.len() == self.entries.capacity();
        !is_full || platform::has_room_for(2 * self.entries.len() * (size_of::<Entry>() + 2 * size_of::<usize>()))
    }

    pub fn allocate(&mut self, kind: HandleKind, target: Option<Object>, dependent: Option<Object>) -> Handle {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.entries.push(None);
            self.is_suspect.push(false);
            self.entries.len() - 1
        });
        self.entries[index] = Some(Entry { kind, target, dependent });
        self.suspect(index);
        Handle(NonZeroUsize::MIN.saturating_add(index))
    }

    /// Returns what was the handle's target.
    pub fn free(&mut self, handle: Handle) -> Option<Object> {
        let index = handle.0.get() - 1;
        let entry = self.entries.get_mut(index)?.take()?;
        self.vacant.push(index);
        entry.target
    }

    fn entry(&self, handle: Handle) -> Option<Entry> {
        *self.entries.get(handle.0.get() - 1)?
    }

    pub fn target(&self, handle: Handle) -> Option<Object> {
        self.entry(handle)?.target
    }

    pub fn dependent(&self, handle: Handle) -> Option<Object> {
        self.entry(handle)?.dependent
    }

    pub fn set_target(&mut self, handle: Handle, target: Option<Object>) {
        if let Some(Some(entry)) = self.entries.get_mut(handle.0.get() - 1) {
            entry.target = target;
            self.suspect(handle.0.get() - 1);
        }
    }

    fn suspect(&mut self, index: usize) {
        if !std::mem::replace(&mut self.is_suspect[index], true) {
            self.suspects.push(index);
        }
    }

    /// Before a major collection.
    pub(crate) fn suspect_all(&mut self) {
        (0..self.entries.len()).for_each(|index| self.suspect(index));
    }

    /// After any collection.
    pub(crate) fn clear_suspects(&mut self) {
        self.suspects.drain(..).for_each(|index| self.is_suspect[index] = false);
    }

    fn suspect_entries(&self) -> impl Iterator<Item = Entry> {
        self.suspects.iter().filter_map(|&index| self.entries[index])
    }

    pub(crate) fn visit_strong(&self, tracer: &mut Tracer) {
        let strong = self.suspect_entries().filter(|entry| entry.kind == HandleKind::Strong);
        strong.filter_map(|entry| entry.target).for_each(|target| tracer.visit(target));
    }

    /// Finishes marking, with the dependents of marked targets.
    pub(crate) fn drain_with_dependents(&self, tracer: &mut Tracer, markers: &mut Markers) {
        markers.drain(tracer);
        let mut waiting: Vec<_> =
            self.suspect_entries().filter_map(|entry| entry.target.zip(entry.dependent)).collect();
        release_dependents(&mut waiting, tracer);
        if !markers.drain(tracer) || waiting.is_empty() {
            return;
        }
        // A dependent may lead to another target, and so on down a chain. Further passes could find one link each.
        release_dependents(&mut waiting, tracer);
        waiting.sort_unstable_by_key(|(target, _)| target.address());
        tracer.advance_with(usize::MAX, |tracer, object| {
            let first = waiting.partition_point(|(target, _)| target.address() < object.address());
            for &(_, dependent) in waiting[first..].iter().take_while(|(target, _)| *target == object) {
                tracer.visit(dependent);
            }
        });
    }

    pub(crate) fn clear_unmarked(&mut self, kind: HandleKind, mark: Mark) {
        for &index in &self.suspects {
            if let Some(entry) = &mut self.entries[index]
                && entry.kind == kind
                && !entry.target.is_some_and(|target| mark.is_on(target))
            {
                (entry.target, entry.dependent) = (None, None);
            }
        }
    }
}

/// Visits the dependents whose targets are marked, and leaves the other pairs of a target and its dependent.
fn release_dependents(waiting: &mut Vec<(Object, Object)>, tracer: &mut Tracer) {
    let mark = tracer.mark;
    for (_, dependent) in waiting.extract_if(.., |(target, _)| mark.is_on(*target)) {
        tracer.visit(dependent);
    }
}

//! Handles: references that are held outside the heap and the stacks, strongly or weakly.

use std::num::NonZeroUsize;

use clr_lite_abi::object::Object;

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
}

impl Handles {
    pub fn allocate(&mut self, kind: HandleKind, target: Option<Object>, dependent: Option<Object>) -> Handle {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.entries.push(None);
            self.entries.len() - 1
        });
        self.entries[index] = Some(Entry { kind, target, dependent });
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
        }
    }

    pub(crate) fn visit_strong(&self, tracer: &mut Tracer) {
        let strong = self.entries.iter().flatten().filter(|entry| entry.kind == HandleKind::Strong);
        strong.filter_map(|entry| entry.target).for_each(|target| tracer.visit(target));
    }

    /// Finishes marking, with the dependents of marked targets. One may lead to another's target, hence the loop.
    pub(crate) fn drain_with_dependents(&self, tracer: &mut Tracer, markers: &mut Markers) {
        markers.drain(tracer);
        let mut is_growing = true;
        while is_growing {
            is_growing = false;
            for entry in self.entries.iter().flatten() {
                if let (Some(target), Some(dependent)) = (entry.target, entry.dependent)
                    && tracer.mark.is_on(target)
                {
                    tracer.visit(dependent);
                    is_growing |= markers.drain(tracer);
                }
            }
        }
    }

    pub(crate) fn clear_unmarked(&mut self, kind: HandleKind, mark: Mark) {
        for entry in self.entries.iter_mut().flatten().filter(|entry| entry.kind == kind) {
            if !entry.target.is_some_and(|target| mark.is_on(target)) {
                (entry.target, entry.dependent) = (None, None);
            }
        }
    }
}

//! Objects that have finalisers: the collector keeps each alive until its finaliser has been run.

use std::collections::VecDeque;
use std::sync::atomic::Ordering::Relaxed;

use clr_lite_abi::object::Object;

use crate::mark::state;
use crate::policy::Collection;
use crate::trace::Tracer;

/// The bit of an object's state that `GC.SuppressFinalize` sets.
const SUPPRESSED: u8 = 0b100;

/// Sets or clears the bit, and returns whether it was set.
fn replace_suppressed(object: Object, suppressed: bool) -> bool {
    // The heap's lock keeps other writers of the byte away.
    let old = state(object).load(Relaxed);
    state(object).store(if suppressed { old | SUPPRESSED } else { old & !SUPPRESSED }, Relaxed);
    old & SUPPRESSED != 0
}

#[derive(Default)]
pub struct Finalization {
    registered: Vec<Object>,
    /// How many of the registered objects have survived a collection, and so cannot die in a minor one.
    old_count: usize,
    ready: VecDeque<Object>,
}

impl Finalization {
    pub fn register(&mut self, object: Object) {
        if !replace_suppressed(object, false) {
            self.registered.push(object);
        }
    }

    pub fn suppress(&mut self, object: Object) {
        replace_suppressed(object, true);
    }

    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub fn next_ready(&mut self) -> Option<Object> {
        std::iter::from_fn(|| self.ready.pop_front()).find(|&object| !replace_suppressed(object, false))
    }

    pub fn visit_ready(&self, tracer: &mut Tracer) {
        self.ready.iter().for_each(|&object| tracer.visit(object));
    }

    /// Queues the registered objects that marking has not reached.
    pub fn queue_unmarked(&mut self, collection: Collection, tracer: &mut Tracer) {
        let first = if collection == Collection::Minor { self.old_count } else { 0 };
        let dead = self.registered.extract_if(first.., |object| !tracer.mark.is_on(*object));
        self.ready.extend(dead.filter(|&object| !replace_suppressed(object, false)));
        self.old_count = self.registered.len();
        self.visit_ready(tracer);
    }
}

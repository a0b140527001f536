//! The thread that runs finalisers. It exists only while some are due, so most programs never have one.

use clr_lite_abi::object::Object;
use clr_lite_gc::Heap;
use parking_lot::{Condvar, Mutex};

use super::{Slot, Thread};
use crate::fault::Result;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    Starting,
    Running(Slot),
}

#[derive(Default)]
pub struct Finalizer {
    /// It leaves `Idle`, and returns to it, only under the heap's lock, so no object is left in the queue unnoticed.
    state: Mutex<State>,
    became_idle: Condvar,
}

impl Finalizer {
    pub fn set_idle(&self) {
        *self.state.lock() = State::Idle;
        self.became_idle.notify_all();
    }
}

impl Thread {
    /// To be called after anything that may have collected. If no thread can be had, a later collection tries again.
    pub(crate) fn start_due_finalizers(&self, heap: &Heap) {
        if heap.has_objects_to_finalize() {
            let mut state = self.finalizer.state.lock();
            if *state == State::Idle
                && Thread::another(self, 0).and_then(|thread| thread.start(Self::run_finalizers)).is_ok()
            {
                *state = State::Starting;
            }
        }
    }

    pub(crate) fn wait_for_finalizers(&self) {
        self.blocking(|| {
            let is_elsewhere = |state: &mut State| ![State::Idle, State::Running(self.slot())].contains(state);
            self.finalizer.became_idle.wait_while(&mut self.finalizer.state.lock(), is_elsewhere);
        });
    }

    fn run_finalizers(&self) -> Result<()> {
        *self.finalizer.state.lock() = State::Running(self.slot());
        while let Some(object) = self.next_to_finalize() {
            if let Some(finalizer) = self.types().finalizer(self.type_of(object))? {
                self.call_outermost(finalizer, &[object.address()])?;
            }
        }
        Ok(())
    }

    fn next_to_finalize(&self) -> Option<Object> {
        let mut heap = self.heap();
        let next = heap.next_to_finalize();
        if next.is_none() {
            self.finalizer.set_idle();
        }
        next
    }
}

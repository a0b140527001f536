//! Running managed code on a system thread that the runtime did not start: one of C's, or of the host's.
//!
//! Such a thread gets a managed thread at its first visit. It keeps it, and so its identity and its thread statics,
//! until it ends or the program does.

use std::cell::{Cell, RefCell};
use std::collections::hash_map::Entry;
use std::io;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Weak};
use std::thread::ThreadId;

use clr_lite_abi::context::ThreadState;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::Thread;
use crate::Runtime;

thread_local! {
    /// The managed thread that this system thread is running as. C does not keep the pinned register.
    static CURRENT: Cell<*const Thread> = const { Cell::new(std::ptr::null()) };
    static VISITED: Visited = Visited { by: std::thread::current().id(), runtimes: RefCell::default() };
}

/// The managed threads of system threads that are elsewhere at the moment.
#[derive(Default)]
pub struct Visitors(Mutex<FxHashMap<ThreadId, Visitor>>);

/// A member of the world for as long as it lives. It must be dropped by a thread that is not running managed code.
struct Visitor(Box<Thread>);

impl Drop for Visitor {
    fn drop(&mut self) {
        self.0.leave_world();
    }
}

/// Gives up a system thread's managed threads when it ends.
struct Visited {
    by: ThreadId,
    runtimes: RefCell<Vec<Weak<Runtime>>>,
}

impl Visited {
    fn add(&self, runtime: &Runtime) {
        let mut runtimes = self.runtimes.borrow_mut();
        runtimes.retain(|known| known.strong_count() > 0 && !std::ptr::eq(known.as_ptr(), runtime));
        runtimes.push(Arc::downgrade(&runtime.shared()));
    }
}

impl Drop for Visited {
    fn drop(&mut self) {
        for runtime in self.runtimes.take().iter().filter_map(Weak::upgrade) {
            drop(runtime.visitors.take(self.by));
        }
    }
}

impl Visitors {
    fn take(&self, system_thread: ThreadId) -> Option<Visitor> {
        self.0.lock().remove(&system_thread)
    }

    /// To be called once the program has ended. Each visitor holds the runtime, which could not be freed otherwise.
    pub fn dismiss_all(&self) {
        let visitors = std::mem::take(&mut *self.0.lock());
        drop(visitors);
    }
}

pub(super) fn with_current<T>(thread: &Thread, action: impl FnOnce() -> T) -> T {
    let outer = CURRENT.replace(thread);
    let result = action();
    CURRENT.set(outer);
    result
}

impl Runtime {
    /// Runs `action` as a managed thread, from native code that managed code may or may not have called.
    #[inline]
    pub(crate) fn visit<T>(&self, action: impl FnOnce(&Thread) -> T) -> io::Result<T> {
        // SAFETY: a thread is current only while it is running an action.
        match unsafe { CURRENT.get().as_ref() }.filter(|thread| std::ptr::eq::<Runtime>(&***thread, self)) {
            Some(thread) => Ok(thread.while_running(|| action(thread))),
            None => self.visit_from_outside(action),
        }
    }

    fn visit_from_outside<T>(&self, action: impl FnOnce(&Thread) -> T) -> io::Result<T> {
        // A system thread that is running its destructors can keep nothing.
        let system_thread = VISITED.try_with(|visited| visited.by).ok();
        let visitor = system_thread.and_then(|id| self.visitors.take(id)).map_or_else(|| self.new_visitor(), Ok)?;
        let thread = &*visitor.0;
        let result = thread.while_running(|| thread.on_own_stack(action));
        let mut visitors = self.visitors.0.lock();
        match system_thread.filter(|_| self.program.ending().is_none()).map(|id| visitors.entry(id)) {
            Some(Entry::Vacant(place)) => _ = place.insert(visitor),
            _ => drop(visitors),
        }
        Ok(result)
    }

    fn new_visitor(&self) -> io::Result<Visitor> {
        let thread = match self.options.stack_size {
            Some(size) => Thread::new(self, size),
            None => Thread::another(self, 0),
        };
        let thread = Box::new(thread?);
        thread.join_world();
        _ = VISITED.try_with(|visited| visited.add(self));
        Ok(Visitor(thread))
    }
}

impl Thread {
    /// Runs `action` with this stopped thread running, and then leaves it as it was.
    #[inline]
    pub(super) fn while_running<T>(&self, action: impl FnOnce() -> T) -> T {
        let (state, stopped_at) = (self.context.state(), self.context.stopped_at.load(Ordering::Relaxed));
        if state != ThreadState::InC || !self.try_return_from_c() {
            self.resume_running();
        }
        let result = action();
        self.context.stopped_at.store(stopped_at, Ordering::Relaxed);
        self.context.set_state(state, Ordering::Release);
        result
    }
}

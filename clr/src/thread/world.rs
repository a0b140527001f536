//! The set of threads, and how one of them stops the rest in order to collect.
//!
//! A thread is *running* or *stopped*. A running one may touch the heap, and polls often. A stopped one has saved its
//! registers on its stack and touches no reference: it is waiting, compiling, or in C. Whoever holds the heap's lock
//! may collect, once every other thread is stopped. So a running thread must never wait for anything that a collection
//! can hold up, that lock included: it waits inside [`Thread::blocking`].

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering, compiler_fence};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use clr_lite_abi::context::{Context, ThreadState};
use clr_lite_abi::platform::{self, Registers, StackFrame};
use clr_lite_gc::{Heap, Mutators, StoppedThreads};
use parking_lot::{Mutex, MutexGuard};

use super::Thread;
use crate::fault::Result;

/// A number that no other living thread has, from 1 up. Object headers hold it as the owner of a lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub u32);

impl Slot {
    /// The most that std-lib's `Monitor` has room for.
    const LAST: u32 = (1 << 21) - 1;
}

#[derive(Default)]
struct Members {
    by_slot: BTreeMap<Slot, Member>,
    newest: Slot,
}

impl Members {
    /// A slot is reused as late as can be, since a thread that ended may have left locks in its name.
    fn add(&mut self, member: Member) -> Slot {
        loop {
            self.newest = Slot(self.newest.0 % Slot::LAST + 1);
            if let Entry::Vacant(place) = self.by_slot.entry(self.newest) {
                place.insert(member);
                return self.newest;
            }
        }
    }
}

struct Member {
    /// The address of the `Thread`, which stays put while it is a member.
    thread: usize,
    system_thread: std::thread::Thread,
}

impl Member {
    /// # Safety
    /// Only atomic and constant fields are used unless the thread is stopped, and none once it may have left.
    unsafe fn thread<'member>(&self) -> &'member Thread {
        // SAFETY: by the contract.
        unsafe { &*(self.thread as *const Thread) }
    }
}

#[derive(Default)]
pub struct World {
    /// Changing them takes the heap's lock as well, so they do not change during a collection.
    members: Mutex<Members>,
    /// How many threads there are, counting those that have yet to become members.
    pub(super) population: AtomicUsize,
    is_stopping: AtomicBool,
    /// Held for as long as the world is stopping, so that threads have something to wait for.
    pause: Mutex<()>,
    /// The system threads that a hosted runtime has started, of which some may have ended.
    started: Mutex<Vec<JoinHandle<()>>>,
}

impl World {
    /// Ends the wait in `std::thread::park` of the thread in `slot`, or its next one.
    pub fn unpark(&self, slot: Slot) {
        if let Some(member) = self.members.lock().by_slot.get(&slot) {
            member.system_thread.unpark();
        }
    }

    pub(super) fn add_started_thread(&self, thread: JoinHandle<()>) {
        let mut started = self.started.lock();
        if started.len() == started.capacity() {
            started.retain(|thread| !thread.is_finished());
        }
        started.push(thread);
    }

    /// Waits for the threads of a program that has ended. Those that outlast `deadline` are left to themselves.
    pub fn join_started_threads(&self, deadline: Instant) {
        let next = || self.started.lock().pop();
        while let Some(thread) = next() {
            while !thread.is_finished() && Instant::now() < deadline {
                std::thread::sleep(Duration::from_micros(50));
            }
            if thread.is_finished() {
                _ = thread.join();
            }
        }
    }

    /// Brings every thread to a poll, out of any parking.
    pub fn interrupt_all(&self) {
        for member in self.members.lock().by_slot.values() {
            // SAFETY: the limit is atomic, and the lock keeps the thread a member.
            unsafe { member.thread() }.context.limit.store(usize::MAX, Ordering::SeqCst);
            member.system_thread.unpark();
        }
    }
}

impl Thread {
    /// Makes this thread known to the others, as a stopped one. It must not move until it has left.
    pub(super) fn join_world(&self) {
        self.context.errno.set(platform::errno_address() as usize);
        self.context.stopped_at.store(self.stack().end, Ordering::Relaxed);
        let _no_collection = self.runtime.heap.lock();
        let member = Member { thread: self.pinned() as usize, system_thread: std::thread::current() };
        self.slot.set(self.world.members.lock().add(member));
    }

    pub(super) fn leave_world(&self) {
        let _no_collection = self.runtime.heap.lock();
        self.world.members.lock().by_slot.remove(&self.slot());
    }

    pub(crate) fn slot(&self) -> Slot {
        self.slot.get()
    }

    /// Runs `action` with this thread stopped, so it must not read or write a reference in the heap. Objects that the
    /// caller holds stay alive and in place, so their other contents may be used.
    pub(crate) fn blocking<T>(&self, action: impl FnOnce() -> T) -> T {
        platform::with_registers_on_stack(|stack_pointer| {
            self.publish_stack(stack_pointer);
            self.context.set_state(ThreadState::Stopped, Ordering::Release);
            let result = action();
            self.resume_running();
            result
        })
    }

    fn publish_stack(&self, stack_pointer: usize) {
        self.context.stopped_at.store(stack_pointer.max(self.scan_floor.get()), Ordering::Relaxed);
    }

    /// Runs `action` with collections scanning this stack only from the gate upwards. Rust's frames have many slots
    /// that are never written, and what a finished method left in them would keep its objects alive.
    ///
    /// # Safety
    /// `action` holds no object across a collection, and calls no managed code.
    #[inline]
    pub(crate) unsafe fn without_rust_roots<T>(&self, gate: *const Registers, action: impl FnOnce() -> T) -> T {
        self.scan_floor.set(gate as usize);
        let result = action();
        self.scan_floor.set(0);
        result
    }

    /// A collector sets its flag and then reads ours; we do the reverse, so one of us sees the other.
    pub(super) fn resume_running(&self) {
        loop {
            self.context.set_state(ThreadState::Running, Ordering::SeqCst);
            if !self.world.is_stopping.load(Ordering::SeqCst) {
                return;
            }
            self.context.set_state(ThreadState::Stopped, Ordering::Release);
            drop(self.world.pause.lock());
        }
    }

    /// Like [`resume_running`](Self::resume_running) when no collection is due, but with no fence: a collector that has
    /// seen this thread in C makes one on its behalf.
    #[inline]
    pub(super) fn try_return_from_c(&self) -> bool {
        self.context.set_state(ThreadState::Running, Ordering::Relaxed);
        compiler_fence(Ordering::SeqCst);
        !self.world.is_stopping.load(Ordering::Acquire)
    }

    /// Locks the heap. Another thread may collect first.
    pub(crate) fn heap(&self) -> MutexGuard<'_, Heap> {
        self.runtime.heap.try_lock().unwrap_or_else(|| self.blocking(|| self.runtime.heap.lock()))
    }

    /// Serves `Routine::Poll`.
    pub(super) fn poll(&self, caller: StackFrame) -> Result<()> {
        self.context.limit.store(self.stack().start, Ordering::SeqCst);
        if self.world.is_stopping.load(Ordering::SeqCst) {
            platform::preserving_errno(|| self.blocking(|| ()));
        }
        if let Some(ending) = self.program.ending() {
            self.context.limit.store(usize::MAX, Ordering::Relaxed);
            return Err(ending.into());
        }
        if self.stack_left(caller.stack_pointer) == 0 { Err(self.stack_overflow(caller)) } else { Ok(()) }
    }
}

fn await_stop(context: &Context) -> ThreadState {
    loop {
        match context.state() {
            ThreadState::Running => std::thread::yield_now(),
            state => return state,
        }
    }
}

// SAFETY: the others are stopped as the module describes, and Rust code holds objects only on the stack.
unsafe impl Mutators for Thread {
    fn while_stopped(&self, collect: &mut dyn FnMut(&StoppedThreads)) {
        let _pause = self.world.pause.lock();
        self.world.is_stopping.store(true, Ordering::SeqCst);
        // SAFETY: the heap is locked, so no thread leaves; each one's buffer is used only once it has stopped.
        let all: Vec<&Thread> =
            self.world.members.lock().by_slot.values().map(|member| unsafe { member.thread() }).collect();
        let others =
            || all.iter().map(|thread| &thread.context).filter(|&context| !std::ptr::eq(context, &self.context));
        others().for_each(|context| context.limit.store(usize::MAX, Ordering::SeqCst));
        // A thread that seems to be in C may have come back without either of us having seen the other's store.
        if others().filter(|context| await_stop(context) == ThreadState::InC).count() > 0 {
            platform::fence_all_threads();
            others().for_each(|context| _ = await_stop(context));
        }
        platform::with_registers_on_stack(|stack_pointer| {
            self.publish_stack(stack_pointer);
            // The collection takes back what is left of each buffer.
            all.iter().for_each(|thread| thread.granted_bytes.set(thread.allocated_bytes()));
            let statics_size = self.data.thread_statics_size();
            let roots = all.iter().map(|Thread { context, .. }| {
                (&context.allocation, context.stopped_at.load(Ordering::Relaxed)..context.thread_statics + statics_size)
            });
            collect(&roots.collect::<Vec<_>>());
        });
        self.world.is_stopping.store(false, Ordering::SeqCst);
    }

    fn visit_static_slots(&self, visitor: &mut dyn FnMut(usize)) {
        self.data.roots.iter().for_each(|(_, &slot)| visitor(slot));
    }
}

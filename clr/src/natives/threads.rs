//! What `System.Threading` is built on: starting a thread, and parking one.

use std::time::Duration;

use clr_lite_gc::HandleKind;

use super::prelude::*;
use crate::thread::Slot;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.Threading.Thread::StartCore", start),
    Native::managed("System.Threading.Thread::CurrentSlot", |thread: &Thread| Ok(thread.slot().0)),
    // SAFETY: it takes a number, and only waits.
    unsafe { Native::rootless("System.Threading.Thread::ParkCore", park) },
    Native::managed("System.Threading.Thread::UnparkCore", |thread: &Thread, slot| {
        thread.world.unpark(Slot(slot));
        Ok(())
    }),
    Native::leaf("System.Threading.Thread::YieldCore", std::thread::yield_now),
    Native::leaf("System.Threading.Thread::Pause", |count: i32| (0..count).for_each(|_| std::hint::spin_loop())),
];

/// Calls `object.Run()` on a new thread.
fn start(thread: &Thread, object: Object, stack_size: u32) -> Result<()> {
    let run = thread.types().find_method(thread.type_of(object), "Run")?;
    let handle = thread.heap().handles.allocate(HandleKind::Strong, Some(object), None);
    let started = Thread::another(thread, stack_size as usize).and_then(|new| {
        new.start(move |new| {
            let object = new.heap().handles.free(handle);
            new.call_outermost(run, &[object.map_or(0, Object::address)]).map(drop)
        })
    });
    started.map_err(|error| {
        thread.heap().handles.free(handle);
        Failure::OutOfMemory.with(format!("The thread cannot be started: {error}"))
    })
}

/// Waits to be unparked, for ever if the time is negative. It may return sooner.
fn park(thread: &Thread, nanoseconds: i64) -> Result<()> {
    thread.blocking(|| match u64::try_from(nanoseconds) {
        Ok(nanoseconds) => std::thread::park_timeout(Duration::from_nanos(nanoseconds)),
        Err(_) => std::thread::park(),
    });
    Ok(())
}

//! `System.GC`, and the handles behind `GCHandle` and weak references.

use std::num::NonZeroUsize;

use clr_lite_gc::{Collection, Handle, HandleKind, OutOfMemory};

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    // SAFETY: it takes a flag, and touches objects only through the collector.
    unsafe { Native::rootless("System.GC::CollectCore", collect) },
    Native::managed("System.GC::WaitForPendingFinalizers", wait_for_finalizers),
    Native::managed("System.GC::SetFinalization", set_finalization),
    Native::managed("System.GC::IsOld", |thread: &Thread, object| Ok(thread.heap().is_old(object))),
    Native::managed("System.GC::CountCollections", count_collections),
    Native::managed("System.GC::UsedBytes", used_bytes),
    Native::managed("System.GC::GetAllocatedBytesForCurrentThread", |thread: &Thread| Ok(thread.allocated_bytes())),
    Native::managed("System.GC::Measure", measure),
    Native::managed("System.GC::Postpone", |thread: &Thread, bytes| Ok(thread.heap().postpone_collection(bytes))),
    Native::leaf("System.GC::KeepAlive", |_: Option<Object>| ()),
    Native::managed("System.Runtime.Handles::Allocate", allocate_handle),
    Native::managed("System.Runtime.Handles::Free", free_handle),
    Native::managed("System.Runtime.Handles::GetTarget", target),
    Native::managed("System.Runtime.Handles::SetTarget", set_target),
    Native::managed("System.Runtime.Handles::GetDependent", dependent),
    Native::managed("System.Runtime.InteropServices.GCHandle::AddressOfContents", address_of_contents),
];

fn collect(thread: &Thread, is_major: bool) -> Result<()> {
    let mut heap = thread.heap();
    heap.collect(if is_major { Collection::Major } else { Collection::Minor }, thread);
    thread.start_due_finalizers(&heap);
    Ok(())
}

fn wait_for_finalizers(thread: &Thread) -> Result<()> {
    thread.wait_for_finalizers();
    Ok(())
}

fn set_finalization(thread: &Thread, object: Object, is_wanted: bool) -> Result<()> {
    if thread.descriptor_of(object).has_finalizer {
        let mut heap = thread.heap();
        if is_wanted { heap.register_finalizer(object) } else { heap.suppress_finalizer(object) }
    }
    Ok(())
}

fn count_collections(thread: &Thread, major_only: bool) -> Result<u32> {
    let statistics = thread.heap().statistics();
    Ok(if major_only { statistics.major_collections } else { statistics.collections })
}

/// `figure` is a `GC.Figure`.
fn measure(thread: &Thread, figure: i32) -> Result<usize> {
    let heap = thread.heap();
    Ok(match figure {
        0 => (heap.statistics().pause.as_nanos() / 100) as usize,
        1 => heap.statistics().surviving_bytes,
        2 => heap.committed_bytes(),
        3 => heap.limit().unwrap_or(0),
        _ => heap.statistics().allocated_bytes as usize - thread.context.allocation.remaining(),
    })
}

fn used_bytes(thread: &Thread) -> Result<usize> {
    Ok(thread.heap().used_bytes() - thread.context.allocation.remaining())
}

/// `kind` is a `GCHandleType`. Nothing moves, so a pinned handle is only a strong one.
fn allocate_handle(thread: &Thread, kind: i32, target: Option<Object>, dependent: Option<Object>) -> Result<usize> {
    let kind = match kind {
        0 => HandleKind::Weak,
        1 => HandleKind::WeakTrackingResurrection,
        _ => HandleKind::Strong,
    };
    let handles = &mut thread.heap().handles;
    if !handles.has_room() {
        return Err(OutOfMemory.into());
    }
    Ok(handles.allocate(kind, target, dependent).0.get())
}

fn handle(number: usize) -> Result<Handle> {
    NonZeroUsize::new(number).map(Handle).ok_or_else(|| Failure::InvalidOperation.with("The handle is not allocated."))
}

fn free_handle(thread: &Thread, number: usize) -> Result<()> {
    thread.heap().handles.free(handle(number)?);
    Ok(())
}

fn target(thread: &Thread, number: usize) -> Result<Option<Object>> {
    handle(number).map(|handle| thread.heap().handles.target(handle))
}

fn set_target(thread: &Thread, number: usize, target: Option<Object>) -> Result<()> {
    handle(number).map(|handle| thread.heap().handles.set_target(handle, target))
}

fn dependent(thread: &Thread, number: usize) -> Result<Option<Object>> {
    handle(number).map(|handle| thread.heap().handles.dependent(handle))
}

fn address_of_contents(thread: &Thread, target: Option<Object>) -> Result<*mut u8> {
    Ok(target.map_or(std::ptr::null_mut(), |object| match thread.descriptor_of(object) {
        descriptor if descriptor.element_size != 0 => object.field(descriptor.base_size as usize),
        _ => object.data(),
    }))
}

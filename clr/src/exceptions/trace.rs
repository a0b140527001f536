//! Stack traces. A throw records only return addresses, in the exception's `_trace`; names are found if it is read.

use clr_lite_abi::object::{Array, Object};
use clr_lite_abi::platform::StackFrame;
use clr_lite_types::{KnownType, MethodId};

use super::{Frame, Origin, frames};
use crate::Runtime;
use crate::fault::Result;
use crate::thread::Thread;

/// A trace is copied whenever it is extended or a filter may read it, which in a deep recursion is at every frame.
const MAX_FRAMES: usize = 10_000;

/// The frames that an exception has passed so far.
pub(super) struct Trace<'thread> {
    thread: &'thread Thread,
    /// Where `_trace` is, until it is full.
    field: Option<*mut u8>,
    frames: Vec<usize>,
}

impl Trace<'_> {
    pub fn push(&mut self, return_address: usize) {
        if self.frames.len() < MAX_FRAMES {
            self.frames.push(return_address);
        }
    }

    /// Stores the frames in the exception. If there is no memory for them, the exception matters more than its trace.
    pub fn publish(&mut self) {
        let Some(field) = self.field else { return };
        if let Ok(array) = self.thread.new_vector_of(KnownType::IntPtr, &self.frames) {
            // SAFETY: the field is of type `object`.
            unsafe { self.thread.store_reference(field, Some(array.object())) };
        }
        self.field.take_if(|_| self.frames.len() == MAX_FRAMES);
    }

    pub fn finish(mut self) {
        self.publish();
        self.frames.clear();
        self.thread.exceptions.spare_frames.set(self.frames);
    }
}

impl Thread {
    pub(super) fn begin_trace(&self, exception: Object, origin: Origin) -> Result<Trace<'_>> {
        let offset = self.exception_layout()?.trace_offset;
        let (mut field, mut frames) = (Some(exception.field(offset)), self.exceptions.spare_frames.take());
        // SAFETY: the object is an `Exception`, whose field holds null or an array that `publish` made.
        match unsafe { exception.read::<Option<Array>>(offset) }.filter(|_| origin != Origin::Throw) {
            Some(earlier) if earlier.len() < MAX_FRAMES => frames.extend_from_slice(return_addresses(&earlier)),
            Some(_) => field = None,
            None => {}
        }
        Ok(Trace { thread: self, field, frames })
    }

    /// The methods that led to the running native, innermost first, as far as the newest call from Rust.
    pub(crate) fn callers(&self) -> impl Iterator<Item = MethodId> {
        self.calling_frames().map(|frame| frame.method)
    }

    pub(crate) fn calling_frames(&self) -> impl Iterator<Item = Frame> {
        self.native_caller.get().into_iter().flat_map(|frame| self.frames_from(frame))
    }

    pub(super) fn methods_from(&self, innermost: StackFrame) -> impl Iterator<Item = MethodId> {
        self.frames_from(innermost).map(|frame| frame.method)
    }

    fn frames_from(&self, innermost: StackFrame) -> impl Iterator<Item = Frame> {
        self.managed_frames(innermost).flat_map(|managed| self.frames_at(managed.frame.return_address))
    }
}

fn return_addresses(trace: &Array) -> &[usize] {
    // SAFETY: a trace is a vector of native integers.
    unsafe { trace.as_slice() }
}

impl Runtime {
    /// The text of `Exception.StackTrace`.
    pub(crate) fn format_trace(&self, trace: Array) -> String {
        self.format_frames(self.frames_of_trace(trace))
    }

    pub(crate) fn format_frames(&self, frames: impl IntoIterator<Item = Frame>) -> String {
        frames::lines(self.types(), frames).join("\n")
    }

    pub(crate) fn frames_of_trace(&self, trace: Array) -> Vec<Frame> {
        return_addresses(&trace).iter().flat_map(|&address| self.frames_at(address)).collect()
    }

    /// The methods that one machine frame stands for, innermost first: more than one where calls were inlined.
    fn frames_at(&self, return_address: usize) -> impl Iterator<Item = Frame> {
        let site = self.code_at(return_address).and_then(|code| Some((code, code.call_site(return_address)?)));
        site.into_iter()
            .flat_map(|(code, site)| code.blob().frames_at(site))
            .map(|position| Frame { method: position.method, il_offset: Some(position.il_offset) })
    }
}

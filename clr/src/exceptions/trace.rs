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

/// What recording a trace needs to know of std-lib.
#[derive(Clone, Copy)]
pub(super) struct TraceLayout {
    exception_word: u32,
    field_offset: usize,
}

/// The frames that an exception has passed so far.
pub(super) struct Trace<'thread> {
    thread: &'thread Thread,
    /// Where `_trace` is, unless it is full or the object thrown is not a `System.Exception`.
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
        let layout = self.trace_layout()?;
        let is_exception = self.descriptor_of(exception).display[1] == layout.exception_word;
        let mut field = is_exception.then(|| exception.field(layout.field_offset));
        let mut frames = self.exceptions.spare_frames.take();
        if is_exception
            && origin != Origin::Throw
            // SAFETY: the field holds null or an array that `publish` made.
            && let Some(earlier) = unsafe { exception.read::<Option<Array>>(layout.field_offset) }
        {
            if earlier.len() < MAX_FRAMES {
                frames.extend_from_slice(return_addresses(&earlier));
            } else {
                field = None;
            }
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

    fn trace_layout(&self) -> Result<TraceLayout> {
        if let Some(&layout) = self.exceptions.trace_layout.get() {
            return Ok(layout);
        }
        let exception = self.types().known(KnownType::Exception);
        let field_offset = self.offset_of_field(exception, "_trace")?;
        let layout = TraceLayout { exception_word: self.descriptor(exception)?.word(), field_offset };
        Ok(*self.exceptions.trace_layout.get_or_init(|| layout))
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

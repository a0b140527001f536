//! Stack traces. A throw records only return addresses, in the exception's `_trace`; names are found if it is read.

use clr_lite_abi::object::{Array, Object};
use clr_lite_abi::platform::StackFrame;
use clr_lite_types::{KnownType, MethodId};

use super::{Frame, Origin, frames};
use crate::Runtime;
use crate::fault::Result;
use crate::thread::Thread;

/// What recording a trace needs to know of std-lib.
#[derive(Clone, Copy)]
pub(super) struct TraceLayout {
    exception_word: u32,
    field_offset: usize,
}

/// The frames that an exception has passed so far.
pub(super) struct Trace<'thread> {
    thread: &'thread Thread,
    /// Where `_trace` is, unless the object thrown is not a `System.Exception`.
    field: Option<*mut u8>,
    frames: Vec<usize>,
}

impl Trace<'_> {
    pub fn push(&mut self, return_address: usize) {
        self.frames.push(return_address);
    }

    /// Stores the frames in the exception. If there is no memory for them, the exception matters more than its trace.
    pub fn publish(&self) {
        let element = self.thread.types().known(KnownType::IntPtr);
        if let Some(field) = self.field
            && let Ok(array) = self.thread.new_vector(element, self.frames.len())
        {
            // SAFETY: the array has an element for each frame, and the field is of type `object`.
            unsafe {
                array.elements().cast::<usize>().copy_from_nonoverlapping(self.frames.as_ptr(), self.frames.len());
                self.thread.store_reference(field, Some(array.object()));
            }
        }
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
        let mut frames = self.exceptions.spare_frames.take();
        if is_exception
            && origin != Origin::Throw
            // SAFETY: the field holds null or an array that `publish` made.
            && let Some(earlier) = unsafe { exception.read::<Option<Array>>(layout.field_offset) }
        {
            frames.extend_from_slice(return_addresses(&earlier));
        }
        Ok(Trace { thread: self, field: is_exception.then(|| exception.field(layout.field_offset)), frames })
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
        let field_offset = self.types().field_offset(self.types().find_field(exception, "_trace")?)? as usize;
        let layout = TraceLayout { exception_word: self.descriptor(exception)?.word(), field_offset };
        Ok(*self.exceptions.trace_layout.get_or_init(|| layout))
    }
}

fn return_addresses(trace: &Array) -> &[usize] {
    // SAFETY: a trace is a vector of native integers.
    unsafe { std::slice::from_raw_parts(trace.elements().cast(), trace.len()) }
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

//! The frames of `System.Diagnostics.StackTrace`, each as two `int`s: the id of its method, and an offset in its IL.

use clr_lite_types::MethodId;

use super::ids::{new_ids, optional_string};
use super::prelude::*;
use crate::exceptions::Frame;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.Diagnostics.StackTrace::Callers", |thread: &Thread| {
        new_frames(thread, thread.calling_frames().collect())
    }),
    Native::managed("System.Diagnostics.StackTrace::FramesOf", |thread: &Thread, trace| {
        new_frames(thread, thread.frames_of_trace(trace))
    }),
    Native::managed("System.Diagnostics.StackTrace::Format", |thread: &Thread, frames: Array| {
        // SAFETY: std-lib passes an `int[]`.
        let pairs = unsafe { frames.as_slice::<i32>() }.as_chunks().0;
        let frames: Vec<_> =
            pairs.iter().map(|&[method, offset]| frame(MethodId::from_index(method as usize), offset)).collect();
        thread.new_string(&thread.format_frames(frames))
    }),
    Native::managed("System.Diagnostics.StackFrame::FileAt", |thread: &Thread, method, offset| {
        optional_string(thread, frame(method, offset).source(thread.types()).map(|place| place.path).as_deref())
    }),
    Native::managed("System.Diagnostics.StackFrame::LineAt", |thread: &Thread, method, offset| {
        Ok(frame(method, offset).source(thread.types()).map_or(0, |place| place.line))
    }),
    Native::managed("System.Diagnostics.StackFrame::ColumnAt", |thread: &Thread, method, offset| {
        Ok(frame(method, offset).source(thread.types()).map_or(0, |place| place.column))
    }),
];

/// A negative offset is none.
fn frame(method: MethodId, il_offset: i32) -> Frame {
    Frame { method, il_offset: il_offset.try_into().ok() }
}

fn new_frames(thread: &Thread, frames: Vec<Frame>) -> Result<Array> {
    let numbers = frames.iter().flat_map(|frame| [frame.method.index() as u32, frame.il_offset.unwrap_or(u32::MAX)]);
    new_ids(thread, &numbers.collect::<Vec<_>>())
}

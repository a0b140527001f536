//! Memory for `localloc`s of variable size, which Cranelift's fixed frames cannot hold.
//!
//! Each block is followed by a record of who owns it, and the context points just past the newest record.

use clr_lite_abi::platform::{Mapping, StackFrame};
use clr_lite_gc::OutOfMemory;

use super::Thread;
use crate::fault::Result;

const ALIGNMENT: usize = 16;

#[derive(Clone, Copy)]
#[repr(C)]
struct Record {
    previous_top: usize,
    frame_pointer: usize,
}

impl Thread {
    /// Zeroed memory that lasts until `owner` returns or is unwound.
    pub(super) fn stack_allocate(&self, size: usize, owner: StackFrame) -> Result<usize> {
        let memory = match self.side_stack.get() {
            Some(memory) => memory,
            None => {
                let memory = Mapping::new(self.stack().len()).map_err(|_| OutOfMemory)?;
                self.side_stack.get_or_init(|| memory)
            }
        };
        let previous_top = self.context.side_stack_top.get();
        let start = previous_top.max(memory.start());
        if size.saturating_add(size_of::<Record>()) > memory.range().end - start {
            return Err(self.stack_overflow(owner));
        }
        let record = (start + size).next_multiple_of(ALIGNMENT);
        // SAFETY: the block and its record are in the unused part of the mapping.
        unsafe {
            (start as *mut u8).write_bytes(0, size);
            (record as *mut Record).write(Record { previous_top, frame_pointer: owner.frame_pointer });
        }
        self.context.side_stack_top.set(record + size_of::<Record>());
        Ok(start)
    }

    /// Frees the blocks of the functions that `frame` called, which are being unwound.
    pub(crate) fn unwind_side_stack(&self, frame: StackFrame) {
        while let top @ 1.. = self.context.side_stack_top.get() {
            // SAFETY: a top that is not zero is just past a record.
            let record = unsafe { (top as *const Record).sub(1).read() };
            if record.frame_pointer >= frame.stack_pointer {
                break;
            }
            self.context.side_stack_top.set(record.previous_top);
        }
    }
}

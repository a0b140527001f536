//! The standard streams, under `System.Console`.

use clr_lite_abi::platform::StandardStream;

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.IO.StandardStreams::WriteText", write_text),
    Native::managed("System.IO.StandardStreams::WriteBytes", write_bytes),
    Native::managed("System.IO.StandardStreams::Flush", |thread: &Thread| {
        Ok(thread.blocking(|| thread.console.flush())?)
    }),
    Native::managed("System.IO.StandardStreams::Read", read),
];

fn stream(descriptor: i32) -> StandardStream {
    if descriptor == StandardStream::Error as i32 { StandardStream::Error } else { StandardStream::Output }
}

fn write_text(thread: &Thread, descriptor: i32, text: *const u16, length: u32, ends_line: bool) -> Result<()> {
    // SAFETY: std-lib passes a span.
    Ok(thread.blocking(|| thread.console.write_text(stream(descriptor), unsafe { view(text, length) }, ends_line))?)
}

fn write_bytes(thread: &Thread, descriptor: i32, bytes: *const u8, length: u32) -> Result<()> {
    // SAFETY: std-lib passes a span.
    Ok(thread.blocking(|| thread.console.write_bytes(stream(descriptor), unsafe { view(bytes, length) }))?)
}

fn read(thread: &Thread, buffer: *mut u8, length: u32) -> Result<usize> {
    // SAFETY: std-lib passes a span.
    Ok(thread.blocking(|| thread.console.read(unsafe { span(buffer, length) }))?)
}

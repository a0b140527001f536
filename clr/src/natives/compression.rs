//! The coders under the compression streams. Each writes into a vector, which every call drains into a managed array.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::{DeflateDecoder, DeflateEncoder, GzDecoder, GzEncoder, ZlibDecoder, ZlibEncoder};

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.IO.Compression.Coder::Create", |format, level| Box::into_raw(Box::new(create(format, level)))),
    Native::managed("System.IO.Compression.Coder::Push", push),
    Native::managed("System.IO.Compression.Coder::Finish", |thread: &Thread, coder: Handle| {
        // SAFETY: std-lib passes a live handle.
        let coder = unsafe { &mut *coder };
        coder.finish()?;
        drain(thread, coder.output())
    }),
    Native::leaf("System.IO.Compression.Coder::Free", |coder: Handle| {
        // SAFETY: std-lib passes a live handle or null, and forgets it.
        drop((!coder.is_null()).then(|| unsafe { Box::from_raw(coder) }));
    }),
];

type Handle = *mut Box<dyn Coder>;

trait Coder: Write {
    fn output(&mut self) -> &mut Vec<u8>;
    fn finish(&mut self) -> io::Result<()>;
}

macro_rules! coders {
    ($($coder:ident),*) => {$(
        impl Coder for $coder<Vec<u8>> {
            fn output(&mut self) -> &mut Vec<u8> {
                self.get_mut()
            }

            fn finish(&mut self) -> io::Result<()> {
                self.try_finish()
            }
        }
    )*};
}

coders!(DeflateDecoder, DeflateEncoder, GzEncoder, ZlibDecoder, ZlibEncoder);

/// Decodes the members of a gzip file, one after another. As on .NET, it ends at anything that starts no member, such as
/// the padding of a tape, which flate2's own decoder of members refuses.
struct GzipMembers {
    member: GzDecoder<Vec<u8>>,
    has_ended: bool,
}

impl Write for GzipMembers {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = if self.has_ended { 0 } else { self.member.write(bytes)? };
        if taken > 0 || self.has_ended {
            return Ok(taken);
        }
        self.member.try_finish()?;
        self.has_ended = !matches!(bytes, [0x1f] | [0x1f, 0x8b, ..]);
        self.member = GzDecoder::new(std::mem::take(self.output()));
        self.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.member.flush()
    }
}

impl Coder for GzipMembers {
    fn output(&mut self) -> &mut Vec<u8> {
        self.member.get_mut()
    }

    fn finish(&mut self) -> io::Result<()> {
        self.flush()
    }
}

/// `format` is a `Coder.Format`, and a negative level asks for a decoder.
fn create(format: i32, level: i32) -> Box<dyn Coder> {
    let output = Vec::new();
    match (format, u32::try_from(level).map(Compression::new)) {
        (0, Ok(level)) => Box::new(DeflateEncoder::new(output, level)),
        (0, Err(_)) => Box::new(DeflateDecoder::new(output)),
        (1, Ok(level)) => Box::new(ZlibEncoder::new(output, level)),
        (1, Err(_)) => Box::new(ZlibDecoder::new(output)),
        (_, Ok(level)) => Box::new(GzEncoder::new(output, level)),
        (_, Err(_)) => Box::new(GzipMembers { member: GzDecoder::new(output), has_ended: false }),
    }
}

fn push(thread: &Thread, coder: Handle, bytes: *const u8, count: u32) -> Result<Option<Array>> {
    // SAFETY: std-lib passes a live handle and a span.
    let (coder, bytes) = unsafe { (&mut *coder, view(bytes, count)) };
    match if bytes.is_empty() { coder.flush() } else { coder.write_all(bytes) } {
        // A decoder takes nothing after the end of its data.
        Err(error) if error.kind() != io::ErrorKind::WriteZero => Ok(None),
        _ => drain(thread, coder.output()).map(Some),
    }
}

fn drain(thread: &Thread, output: &mut Vec<u8>) -> Result<Array> {
    thread.new_bytes(&std::mem::take(output))
}

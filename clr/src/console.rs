//! Standard output, buffered so that it is fast but never late or out of order.
//!
//! The buffer is written when it fills, before input, before standard error, when the program ends or crashes, and
//! by a timer shortly after it is first added to. A host's streams are written at once.

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::time::Duration;

use clr_lite_abi::platform::{self, StandardStream, standard_input};
use parking_lot::{Condvar, Mutex};

use crate::Streams;

const CAPACITY: usize = 32 << 10;
const LONGEST_PIECE: usize = 256 << 10;
const DELAY: Duration = Duration::from_millis(20);
/// A program that writes no more often than this is not worth starting the timer's thread for.
const DIRECT_WRITES: u32 = 32;
/// How many milliseconds a crash waits for another thread to finish with the buffer.
const CRASH_PATIENCE: u32 = 100;
const TIMER_STACK_SIZE: usize = 64 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Starting { writes: u32 },
    Buffered,
    Direct,
}

struct Output {
    mode: Mode,
    buffer: Vec<u8>,
    /// An error that the timer met, kept for the program's next write.
    error: Option<io::Error>,
    standard_output: Channel,
    standard_error: Channel,
}

/// What is particular to one of the two streams.
struct Channel {
    /// Where a host has sent it.
    redirection: Option<Box<dyn Write + Send>>,
    /// The first half of a surrogate pair that was split between writes.
    high_surrogate: Option<u16>,
}

impl Channel {
    fn to(redirection: Option<Box<dyn Write + Send>>) -> Self {
        Self { redirection, high_surrogate: None }
    }
}

struct Shared {
    output: Mutex<Output>,
    /// Wakes the timer.
    changed: Condvar,
    input: Mutex<Box<dyn Read + Send>>,
}

pub struct Console(Arc<Shared>);

impl Default for Console {
    fn default() -> Self {
        Self::new(
            Mode::Starting { writes: 0 },
            Streams { input: Box::new(standard_input()), output: None, error: None },
        )
    }
}

impl Console {
    pub fn connected_to(streams: Streams) -> Self {
        Self::new(Mode::Direct, streams)
    }

    fn new(mode: Mode, Streams { input, output, error }: Streams) -> Self {
        let (standard_output, standard_error) = (Channel::to(output), Channel::to(error));
        let output = Output { mode, buffer: Vec::new(), error: None, standard_output, standard_error };
        Self(Arc::new(Shared { output: Mutex::new(output), changed: Condvar::new(), input: Mutex::new(input) }))
    }

    /// Lets go of the host's output streams. Whatever is written afterwards is lost.
    pub fn disconnect(&self) {
        let mut output = self.0.output.lock();
        output.standard_output.redirection = Some(Box::new(io::sink()));
        output.standard_error.redirection = Some(Box::new(io::sink()));
    }

    pub fn write_bytes(&self, stream: StandardStream, bytes: &[u8]) -> io::Result<()> {
        self.write(stream, |output| output.append(stream, bytes, |piece, _, buffer| buffer.extend_from_slice(piece)))
    }

    /// Writes UTF-16 as UTF-8. No other thread's output comes between the text and the end of its line.
    pub fn write_text(&self, stream: StandardStream, text: &[u16], ends_line: bool) -> io::Result<()> {
        self.write(stream, |output| {
            output.append(stream, text, encode)?;
            if ends_line { output.append(stream, &[b'\n'.into()], encode) } else { Ok(()) }
        })
    }

    /// Writes a message of the runtime's own on standard error. If that fails there is nowhere left to say so.
    pub fn report(&self, message: &str) {
        let _ = self.flush();
        let _ = self.write_bytes(StandardStream::Error, message.as_bytes());
    }

    pub fn flush(&self) -> io::Result<()> {
        self.0.output.lock().drain_to(StandardStream::Output)
    }

    pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        self.flush()?;
        self.0.input.lock().read(buffer)
    }

    /// Writes everything at once from now on, because something else in the process may write too.
    pub fn stop_buffering(&self) -> io::Result<()> {
        self.0.output.lock().mode = Mode::Direct;
        self.0.changed.notify_one();
        self.flush()
    }

    fn write(&self, stream: StandardStream, append: impl FnOnce(&mut Output) -> io::Result<()>) -> io::Result<()> {
        let mut output = self.0.output.lock();
        if stream == StandardStream::Error {
            output.drain_to(StandardStream::Output)?;
        }
        let was_empty = output.buffer.is_empty();
        append(&mut output)?;
        if let Mode::Starting { writes } = output.mode {
            output.mode =
                if writes < DIRECT_WRITES { Mode::Starting { writes: writes + 1 } } else { self.start_buffering() };
        }
        if stream == StandardStream::Error || output.mode != Mode::Buffered || output.buffer.len() >= CAPACITY {
            return output.drain_to(stream);
        }
        if was_empty {
            self.0.changed.notify_one();
        }
        Ok(())
    }

    fn start_buffering(&self) -> Mode {
        let shared = Arc::clone(&self.0);
        // SAFETY: the method only tries a lock, sleeps and writes.
        unsafe { platform::before_crashing(move || shared.write_last_words()) };
        let shared = Arc::clone(&self.0);
        let timer = std::thread::Builder::new().stack_size(TIMER_STACK_SIZE).spawn(move || shared.run_timer());
        if timer.is_ok() { Mode::Buffered } else { Mode::Direct }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        let _ = self.stop_buffering();
    }
}

impl Shared {
    /// This runs in a signal's handler, perhaps on the very thread that holds the lock.
    fn write_last_words(&self) {
        for _ in 0..CRASH_PATIENCE {
            if let Some(output) = self.output.try_lock() {
                _ = StandardStream::Output.write_all(&output.buffer);
                return std::mem::forget(output);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn run_timer(&self) {
        let mut output = self.output.lock();
        while output.mode == Mode::Buffered {
            if output.buffer.is_empty() {
                self.changed.wait(&mut output);
            } else {
                parking_lot::MutexGuard::unlocked(&mut output, || std::thread::sleep(DELAY));
                output.error = output.drain_to(StandardStream::Output).err();
            }
        }
    }
}

impl Output {
    fn channel_and_buffer(&mut self, stream: StandardStream) -> (&mut Channel, &mut Vec<u8>) {
        match stream {
            StandardStream::Output => (&mut self.standard_output, &mut self.buffer),
            StandardStream::Error => (&mut self.standard_error, &mut self.buffer),
        }
    }

    /// Adds to the buffer a piece at a time, so that it stays small however much is written at once.
    #[inline]
    fn append<T>(
        &mut self,
        stream: StandardStream,
        units: &[T],
        encode: impl Fn(&[T], &mut Option<u16>, &mut Vec<u8>),
    ) -> io::Result<()> {
        for piece in units.chunks(LONGEST_PIECE) {
            if self.buffer.len() >= LONGEST_PIECE {
                self.drain_to(stream)?;
            }
            let (channel, buffer) = self.channel_and_buffer(stream);
            encode(piece, &mut channel.high_surrogate, buffer);
        }
        Ok(())
    }

    fn drain_to(&mut self, stream: StandardStream) -> io::Result<()> {
        let error = self.error.take();
        let (channel, buffer) = self.channel_and_buffer(stream);
        let written = match (error, &mut channel.redirection) {
            (Some(error), _) => Err(error),
            (None, Some(_)) if buffer.is_empty() => Ok(()),
            (None, Some(redirection)) => redirection.write_all(buffer).and_then(|()| redirection.flush()),
            (None, None) => stream.write_all(buffer),
        };
        buffer.clear();
        // As on .NET, a reader that has gone away is not the program's concern.
        written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
    }
}

/// Appends `text` as UTF-8. A final high surrogate is `held` for the next call.
fn encode(text: &[u16], held: &mut Option<u16>, bytes: &mut Vec<u8>) {
    if held.is_none() && text.iter().fold(0, |bits, unit| bits | unit) < 0x80 {
        return bytes.extend(text.iter().map(|&unit| unit as u8));
    }
    let Some(&last) = text.last() else { return };
    let previous = std::mem::replace(held, (0xd800..0xdc00).contains(&last).then_some(last));
    let complete = &text[..text.len() - usize::from(held.is_some())];
    for character in char::decode_utf16(previous.into_iter().chain(complete.iter().copied())) {
        let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
        bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::encode;

    fn encoded(pieces: &[&[u16]]) -> String {
        let (mut held, mut bytes) = (None, Vec::new());
        pieces.iter().for_each(|piece| encode(piece, &mut held, &mut bytes));
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn a_pair_split_between_writes_is_one_character() {
        assert_eq!(encoded(&[&[0x61, 0xd83d], &[], &[0xde00, 0xe9]]), "a\u{1f600}\u{e9}");
    }

    #[test]
    fn a_lone_surrogate_is_replaced() {
        assert_eq!(encoded(&[&[0xd83d], &[0x61, 0xde00]]), "\u{fffd}a\u{fffd}");
    }
}

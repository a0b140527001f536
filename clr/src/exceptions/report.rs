//! What is printed when a program ends by an unhandled exception or a stack overflow.

use std::ops::Range;

use clr_lite_abi::object::{ManagedString, Object};
use clr_lite_abi::platform::StackFrame;

use super::frames;
use crate::Ending;
use crate::fault::Fault;
use crate::thread::Thread;

/// The longest cycle of methods that is recognised as a recursion.
const LONGEST_CYCLE: usize = 64;
/// A full stack has millions of frames, and its top tells the story.
const EXAMINED_FRAMES: usize = 1024;
/// The most frames printed apart from a recursion.
const SHOWN_FRAMES: usize = 64;
const RULE: &str = "--------------------------------\n";

impl Thread {
    /// Prints the exception, unless that has been done. The program is told of it first, and may choose another ending.
    pub(crate) fn report_unhandled(&self, exception: Object) -> Result<(), Box<Ending>> {
        if self.exceptions.reported.replace(exception.address()) == exception.address() {
            return Ok(());
        }
        let text = match self.with_reserves(|| self.call_failures("Unhandled", &[exception.address()])) {
            // SAFETY: `Unhandled` returns a string.
            Ok(text) => unsafe { ManagedString::new(text) }.to_string(),
            Err(Fault::Exit(ending)) => return Err(ending),
            Err(_) => self.types().display_type(self.type_of(exception)),
        };
        self.report_crash(format!("Unhandled exception. {text}\n"));
        Ok(())
    }

    /// Prints the stack with its recursion folded, and returns the fault that ends the program.
    pub(crate) fn stack_overflow(&self, innermost: StackFrame) -> Fault {
        let methods: Vec<_> = self.methods_from(innermost).take(EXAMINED_FRAMES).collect();
        let lines = |methods: &[_]| -> String {
            frames::lines(self.types(), methods.iter().copied().take(SHOWN_FRAMES))
                .into_iter()
                .map(|line| line + "\n")
                .collect()
        };
        let listing = match find_recursion(&methods) {
            None => lines(&methods),
            Some(cycle) => {
                format!("{}Repeated:\n{RULE}{}{RULE}", lines(&methods[..cycle.start]), lines(&methods[cycle]))
            }
        };
        self.report_crash(format!("Stack overflow.\n{listing}"));
        Ending::StackOverflow.into()
    }
}

/// The shortest cycle near the top of the stack that accounts for most of it.
fn find_recursion<T: PartialEq>(frames: &[T]) -> Option<Range<usize>> {
    let probe = SHOWN_FRAMES.min(frames.len() / 4);
    (1..=LONGEST_CYCLE).find_map(|period| {
        let repeats = |&index: &usize| frames.get(index + period) == Some(&frames[index]);
        let start = probe - (0..probe).rev().take_while(repeats).count();
        let length = (start..frames.len()).take_while(repeats).count() + period;
        (length > period && 2 * length > frames.len()).then_some(start..start + period)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mutual_recursion_is_folded_below_the_frames_that_it_called() {
        let frames = format!("xy{}m", "aab".repeat(100));
        assert_eq!(find_recursion(frames.as_bytes()), Some(2..5));
    }

    #[test]
    fn a_stack_without_a_cycle_is_left_alone() {
        assert_eq!(find_recursion(b"abcdefgh"), None);
        assert_eq!(find_recursion(b""), None);
    }
}

//! What is printed when a program ends by an unhandled exception or a stack overflow.

use clr_lite_abi::object::{ManagedString, Object};
use clr_lite_abi::platform::StackFrame;

use crate::fault::Fault;
use crate::program::CRASHED;
use crate::thread::Thread;

/// The longest cycle of methods that is recognised as a recursion.
const LONGEST_CYCLE: usize = 64;
/// The most frames printed before a recursion, and after it.
const SHOWN_FRAMES: usize = 64;
const RULE: &str = "--------------------------------\n";

impl Thread<'_> {
    /// Prints the exception, unless that has been done.
    pub(crate) fn report_unhandled(&self, exception: Object) {
        if self.exceptions.reported.replace(exception.address()) == exception.address() {
            return;
        }
        self.heap.lock().replace_limit(None);
        let text = match self.call_failures("Describe", &[exception.address()]) {
            // SAFETY: `Describe` returns a string.
            Ok(text) => unsafe { ManagedString::new(text) }.to_string(),
            Err(_) => self.types().display_type(self.type_of(exception)),
        };
        self.console.report(&format!("Unhandled exception. {text}\n"));
    }

    /// Prints the stack with its recursion folded, and returns the fault that ends the program.
    pub(crate) fn stack_overflow(&self, innermost: StackFrame) -> Fault {
        let methods: Vec<_> = self.methods_from(innermost).collect();
        let lines = |methods: &[_]| -> String {
            methods.iter().take(SHOWN_FRAMES).map(|&method| self.frame_line(method) + "\n").collect()
        };
        let listing = match find_recursion(&methods) {
            None => lines(&methods),
            Some(Recursion { start, period, count }) => {
                let (before, cycle) = (lines(&methods[..start]), lines(&methods[start..start + period]));
                let after = lines(&methods[start + period * count..]);
                format!("{before}Repeated {count} times:\n{RULE}{cycle}{RULE}{after}")
            }
        };
        self.console.report(&format!("Stack overflow.\n{listing}"));
        Fault::Exit(CRASHED)
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Recursion {
    start: usize,
    period: usize,
    count: usize,
}

/// The shortest cycle near the top of the stack that accounts for most of it.
fn find_recursion<T: PartialEq>(frames: &[T]) -> Option<Recursion> {
    let probe = SHOWN_FRAMES.min(frames.len() / 4);
    (1..=LONGEST_CYCLE).find_map(|period| {
        let repeats = |&index: &usize| frames.get(index + period) == Some(&frames[index]);
        let start = probe - (0..probe).rev().take_while(repeats).count();
        let length = (start..frames.len()).take_while(repeats).count() + period;
        (length > period && 2 * length > frames.len()).then_some(Recursion { start, period, count: length / period })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mutual_recursion_is_folded_below_the_frames_that_it_called() {
        let frames = format!("xy{}m", "aab".repeat(100));
        assert_eq!(find_recursion(frames.as_bytes()), Some(Recursion { start: 2, period: 3, count: 100 }));
    }

    #[test]
    fn a_stack_without_a_cycle_is_left_alone() {
        assert_eq!(find_recursion(b"abcdefgh"), None);
        assert_eq!(find_recursion(b""), None);
    }
}

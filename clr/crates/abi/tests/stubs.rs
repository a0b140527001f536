//! Runs the hand-written machine code, with C functions standing in for compiled methods.

use clr_lite_abi::arena::Arena;
use clr_lite_abi::context::Context;
use clr_lite_abi::platform::stubs::{self, DispatchStub, EntryStub};
use clr_lite_abi::platform::{self, Outcome, Registers, Request};

extern "C" fn sum(a: usize, b: usize, c: usize, d: usize, e: usize, f: usize) -> usize {
    a + b + c + d + e + f
}

/// Forwards a first call to `sum`, and answers any other request with its index.
extern "C" fn handler(_: *const Context, registers: &mut Registers) -> Outcome {
    match registers.request() {
        Request::Dispatch(index) | Request::Native(index) => registers.set_integer_result(index as usize),
        _ => return registers.forward_to(sum as *const () as usize),
    }
    Outcome::Return
}

struct Machine {
    arena: Arena,
    gate: usize,
    context: Context,
}

impl Machine {
    fn new() -> Self {
        let arena = Arena::new().unwrap();
        let gate = stubs::far_jump(&arena, platform::gate_address()).unwrap();
        Self {
            gate,
            context: Context { arena_base: arena.base(), handler: Some(handler), ..Context::default() },
            arena,
        }
    }

    /// A function that returns `value`.
    fn constant(&self, value: u32) -> usize {
        stubs::request(&self.arena, self.gate, Request::Native(value)).unwrap()
    }

    fn call(&self, code: usize, first: usize) -> usize {
        // SAFETY: every function in these tests takes integers.
        unsafe { platform::call_managed(&self.context, code, &[first, 2, 3, 4, 5, 6]) }
    }
}

#[test]
fn an_entry_stub_keeps_the_arguments_and_can_be_patched() {
    let machine = Machine::new();
    let stub = EntryStub::new(&machine.arena, machine.gate, Request::Compile(0)).unwrap();
    assert_eq!(machine.call(stub.address(), 1), 21);
    assert_eq!(machine.call(stubs::unbox(&machine.arena, stub.address()).unwrap(), 1), 29);
    // SAFETY: the site is a jump's.
    unsafe { stubs::retarget(stub.site(), machine.constant(7)) };
    assert_eq!(machine.call(stub.address(), 1), 7);
}

#[test]
fn a_dispatch_stub_reaches_every_type_that_it_has_learned() {
    const MISS: u32 = 9999;
    let machine = Machine::new();
    let mut stub = DispatchStub::new(&machine.arena, machine.gate, Request::Dispatch(MISS)).unwrap();
    let words: Vec<u32> = (1..=100).map(|index| 0x400_0000 + index * index * 8).collect();
    for learned in 0..words.len() {
        for (index, word) in words.iter().enumerate() {
            let expected = if index < learned { index } else { MISS as usize };
            assert_eq!(machine.call(stub.address(), std::ptr::from_ref(word) as usize), expected);
        }
        stub.learn(&machine.arena, words[learned], machine.constant(learned as u32)).unwrap();
    }
}

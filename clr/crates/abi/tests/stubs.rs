//! Runs the hand-written machine code, with C functions standing in for compiled methods.

use clr_lite_abi::arena::Arena;
use clr_lite_abi::context::Context;
use clr_lite_abi::descriptor::Descriptor;
use clr_lite_abi::platform::stubs::{self, DispatchStub, EntryStub};
use clr_lite_abi::platform::{self, Outcome, Registers, Request};

const MISS: u32 = 9999;

extern "C" fn sum(a: usize, b: usize, c: usize, d: usize, e: usize, f: usize) -> usize {
    a + b + c + d + e + f
}

/// Forwards a first call to `sum`, and answers a routine with `MISS`, and any other request with its index.
extern "C" fn handler(_: *const Context, registers: &mut Registers) -> Outcome {
    match registers.request() {
        Request::Dispatch(index) | Request::Native(index) => registers.set_integer_result(index as usize),
        Request::Routine(_) => registers.set_integer_result(MISS as usize),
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

#[test]
fn a_type_test_finds_every_answer_that_is_remembered() {
    let machine = Machine::new();
    let descriptors: Vec<_> = (0..100).map(|_| machine.arena.add_descriptor(Descriptor::default()).unwrap()).collect();
    let (tested, header) = (descriptors[0], descriptors[0].word());
    let object = std::ptr::from_ref(&header) as usize;
    for (learned, next) in descriptors.iter().enumerate() {
        for (index, target) in descriptors.iter().enumerate() {
            let arguments = [object, target.address(), 0, 0, 0, 0];
            // SAFETY: the routine reads only the object's type word.
            let gate = unsafe { platform::call_managed(&machine.context, platform::is_instance_address(), &arguments) };
            let answer = (gate != MISS as usize).then(|| machine.context.result.get() == object);
            let expected = (index < learned).then_some(index % 3 == 0);
            assert_eq!((answer, tested.casts.recall(target.word())), (expected, expected));
        }
        tested.casts.remember(next.word(), learned % 3 == 0);
    }
}

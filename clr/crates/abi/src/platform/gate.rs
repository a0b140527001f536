//! The two doors between managed code and Rust. Nothing unwinds through either.
//!
//! Managed code leaves by the *gate*: a stub pushes a [`Request`] and jumps to it, and it saves every register where
//! the context's handler can read and change them. That one mechanism serves slow paths, natives, compiling at first
//! call and throwing. Rust enters by [`call_managed`], which an exception leaves as if the method had returned.

use std::arch::naked_asm;
use std::mem::offset_of;

use crate::Routine;
use crate::context::Context;

/// Why managed code has come to the gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Routine(Routine),
    /// The first call of the method with this index.
    Compile(u32),
    /// The first call through this virtual slot of the receiver's type.
    FillSlot(u32),
    /// The dispatch stub of the method with this index does not know the receiver's type.
    Dispatch(u32),
    /// A call of the native with this index.
    Native(u32),
    /// The first use of the symbol with this index in the caller's [table](super::SymbolTable).
    Resolve(u32),
}

impl Request {
    const KIND_BITS: u32 = 3;

    pub const fn encode(self) -> u32 {
        let (kind, index) = match self {
            Self::Routine(routine) => (0, routine as u32),
            Self::Compile(index) => (1, index),
            Self::FillSlot(index) => (2, index),
            Self::Dispatch(index) => (3, index),
            Self::Native(index) => (4, index),
            Self::Resolve(index) => (5, index),
        };
        index << Self::KIND_BITS | kind
    }

    #[inline]
    fn decode(bits: u32) -> Self {
        let index = bits >> Self::KIND_BITS;
        match bits & ((1 << Self::KIND_BITS) - 1) {
            0 => Self::Routine(Routine::ALL[index as usize]),
            1 => Self::Compile(index),
            2 => Self::FillSlot(index),
            3 => Self::Dispatch(index),
            4 => Self::Native(index),
            _ => Self::Resolve(index),
        }
    }
}

/// How the gate is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Outcome {
    Return = 0,
    /// To the place that one of the methods of [`Registers`] has set.
    Jump = 1,
}

pub type GateHandler = unsafe extern "C" fn(context: *const Context, registers: &mut Registers) -> Outcome;

const RAX: usize = 0;
const RDX: usize = 2;
const RSP: usize = 4;
const RBP: usize = 5;
const R10: usize = 10;
const R11: usize = 11;
const R15: usize = 15;
const ARGUMENT_REGISTERS: [usize; 6] = [7, 6, 2, 1, 8, 9];

/// The registers of the code that came to the gate, which gets them back as they are left here.
#[repr(C)]
pub struct Registers {
    /// By hardware encoding.
    general: [usize; 16],
    vectors: [[u64; 2]; 16],
    request: usize,
    return_address: usize,
}

impl Registers {
    #[inline]
    pub fn request(&self) -> Request {
        Request::decode(self.request as u32)
    }

    /// The argument at `index` among those that are not floating-point, of a call with at most eight that are.
    ///
    /// # Safety
    /// The caller passed that many.
    #[inline]
    pub unsafe fn integer_argument(&self, index: usize) -> usize {
        match ARGUMENT_REGISTERS.get(index) {
            Some(&register) => self.general[register],
            // SAFETY: the rest are on the stack, above the return address.
            None => unsafe {
                (self.caller().stack_pointer as *const usize).add(index - ARGUMENT_REGISTERS.len()).read()
            },
        }
    }

    /// The first three arguments that are not floating-point; any that were not passed are meaningless.
    #[inline]
    pub fn arguments(&self) -> [usize; 3] {
        std::array::from_fn(|index| self.general[ARGUMENT_REGISTERS[index]])
    }

    /// The bits of the argument at `index` among the floating-point ones.
    #[inline]
    pub fn float_argument(&self, index: usize) -> u64 {
        self.vectors[index][0]
    }

    #[inline]
    pub fn set_integer_result(&mut self, value: usize) {
        self.general[RAX] = value;
    }

    #[inline]
    pub fn set_float_result(&mut self, bits: u64) {
        self.vectors[0][0] = bits;
    }

    /// Sets the register that has this hardware encoding.
    #[inline]
    pub fn set(&mut self, register: u8, value: usize) {
        self.general[usize::from(register)] = value;
    }

    /// Zeroes the registers that mean nothing in a call, by the C convention, with so many integer arguments.
    pub fn clear_dead(&mut self, argument_count: usize) {
        self.vectors = Default::default();
        for &register in ARGUMENT_REGISTERS.iter().skip(argument_count).chain(&[RAX, RSP, R10, R11, R15]) {
            self.general[register] = 0;
        }
    }

    /// The frame that made the call.
    #[inline]
    pub fn caller(&self) -> StackFrame {
        StackFrame {
            return_address: self.return_address,
            frame_pointer: self.general[RBP],
            stack_pointer: (&raw const self.return_address) as usize + size_of::<usize>(),
        }
    }

    /// Carries on with the same call, at `code`.
    pub fn forward_to(&mut self, code: usize) -> Outcome {
        self.general[R11] = code;
        self.general[RSP] = (&raw const self.return_address) as usize;
        Outcome::Jump
    }

    /// Abandons the frames below `frame` and enters it at `code`, with the two values of a landing pad.
    pub fn resume_in(&mut self, frame: StackFrame, code: usize, payload: [usize; 2]) -> Outcome {
        [self.general[RAX], self.general[RDX]] = payload;
        self.general[R11] = code;
        self.general[RSP] = frame.stack_pointer;
        self.general[RBP] = frame.frame_pointer;
        Outcome::Jump
    }

    /// Abandons the frames below `frame`, as if the call that it is making had returned zero.
    pub fn return_to(&mut self, frame: StackFrame) -> Outcome {
        self.resume_in(frame, frame.return_address, [0; 2])
    }
}

/// A function that is waiting for a call to return.
#[derive(Clone, Copy, Debug)]
pub struct StackFrame {
    /// Where the call returns to, in that function.
    pub return_address: usize,
    pub frame_pointer: usize,
    pub stack_pointer: usize,
}

impl StackFrame {
    /// # Safety
    /// This frame is live, and its function keeps a frame pointer.
    #[inline]
    pub unsafe fn caller(self) -> Self {
        // SAFETY: a frame pointer points at the saved frame pointer and the return address.
        let [frame_pointer, return_address] = unsafe { (self.frame_pointer as *const [usize; 2]).read() };
        Self { return_address, frame_pointer, stack_pointer: self.frame_pointer + size_of::<[usize; 2]>() }
    }
}

pub fn gate_address() -> usize {
    gate as *const () as usize
}

#[unsafe(naked)]
pub(super) unsafe extern "C" fn gate() {
    naked_asm!(
        ".macro clr_lite_registers operation",
        ".set .Lindex, 0",
        ".irp register, rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13, r14",
        ".if .Lindex != {rsp}",
        "\\operation mov, \\register, 8*.Lindex",
        ".endif",
        ".set .Lindex, .Lindex + 1",
        ".endr",
        ".irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15",
        "\\operation movaps, xmm\\number, {vectors}+16*\\number",
        ".endr",
        ".endm",
        ".macro clr_lite_save move, register, offset",
        "\\move [rsp + \\offset], \\register",
        ".endm",
        ".macro clr_lite_restore move, register, offset",
        "\\move \\register, [rsp + \\offset]",
        ".endm",
        "sub rsp, {request}",
        "clr_lite_registers clr_lite_save",
        "mov rdi, r15",
        "mov rsi, rsp",
        "call [r15 + {handler}]",
        "test al, al",
        "clr_lite_registers clr_lite_restore",
        "jnz 2f",
        "add rsp, {return_address}",
        "ret",
        "2:",
        "mov rsp, [rsp + 8*{rsp}]",
        "jmp r11",
        ".purgem clr_lite_registers",
        ".purgem clr_lite_save",
        ".purgem clr_lite_restore",
        rsp = const RSP,
        vectors = const offset_of!(Registers, vectors),
        request = const offset_of!(Registers, request),
        return_address = const offset_of!(Registers, return_address),
        handler = const offset_of!(Context, handler),
    )
}

/// Calls managed code with integer arguments, and returns its integer result.
///
/// # Safety
/// `code` takes these arguments or fewer, and `context` is the running thread's.
#[unsafe(naked)]
pub unsafe extern "C" fn call_managed(context: *const Context, code: usize, arguments: &[usize; 6]) -> usize {
    naked_asm!(
        "push rbp",
        "mov rbp, rsp",
        "push r15",
        "push r15",
        "mov r15, rdi",
        "mov r11, rsi",
        "mov rax, rdx",
        "mov rdi, [rax]",
        "mov rsi, [rax + 8]",
        "mov rdx, [rax + 16]",
        "mov rcx, [rax + 24]",
        "mov r8, [rax + 32]",
        "mov r9, [rax + 40]",
        "call r11",
        "pop r15",
        "leave",
        "ret",
    )
}

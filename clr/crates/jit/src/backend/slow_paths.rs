//! The instructions that are a quick test with a slow path behind it: allocation, polls and class-constructor checks.

use clr_lite_abi::{Routine, context, object};
use clr_lite_types::TypeId;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as clif, InstBuilder, types};

use super::lower::Lowering;
use super::memory::CHECKED;
use crate::Symbol;
use crate::ir::{Failure, Value};

impl Lowering<'_, '_> {
    /// Two calls that change no register reserve the room for what [`expand_polls`](super::x64::expand_polls) writes.
    /// As Cranelift's own instructions, the test would be five, and would tie up a register throughout a loop.
    pub fn poll(&mut self) {
        self.call_routine(Routine::Poll, &[]);
        self.call_routine(Routine::Poll, &[]);
    }

    pub fn initialize(&mut self, ty: TypeId) {
        let (slow, done) = (self.cold_block(), self.continuation());
        let flag = self.symbol(Symbol::Initialized(ty));
        let finished = self.builder.ins().load(types::I8, CHECKED, flag, 0);
        let pending = self.builder.ins().icmp_imm_s(IntCC::Equal, finished, 0);
        self.builder.ins().brif(pending, slow, &[], done, &[]);
        self.builder.switch_to_block(slow);
        self.finish_slow_path(Routine::InitializeType, &[flag], done);
    }

    /// `Allocate` or `AllocateVector`.
    pub fn allocate(&mut self, value: Value, ty: TypeId, base_size: u32, element_size: u32) -> clif::Value {
        let length = self.function.values[value].operands.first().map(|&length| self.value(length));
        let done = self.continuation();
        let object = self.builder.append_block_param(done, types::I64);
        let slow = self.cold_block();
        let size = match length {
            Some(length) => self.vector_size(length, base_size, element_size, slow),
            None => self.word(base_size.into()),
        };
        let bumped = self.bump(ty, size, slow);
        if let Some(length) = length {
            self.builder.ins().istore32(CHECKED, length, bumped, object::LENGTH);
        }
        self.builder.ins().jump(done, &[bumped.into()]);
        self.builder.switch_to_block(slow);
        let descriptor = self.symbol(Symbol::Descriptor(ty));
        match length {
            Some(length) => self.finish_slow_path(Routine::AllocateVector, &[descriptor, length], done),
            None => self.finish_slow_path(Routine::Allocate, &[descriptor], done),
        }
        self.newborn = Some(value);
        object
    }

    /// Leaves for `slow` if the length is out of range.
    fn vector_size(
        &mut self,
        length: clif::Value,
        base_size: u32,
        element_size: u32,
        slow: clif::Block,
    ) -> clif::Value {
        let too_long =
            self.builder.ins().icmp_imm_u(IntCC::UnsignedGreaterThan, length, object::MAX_ARRAY_LENGTH as i64);
        self.leave_if(too_long, slow);
        let padding = object::ALIGNMENT as i64 - 1;
        let size = self.builder.ins().imul_imm_u(length, i64::from(element_size));
        let size = self.builder.ins().iadd_imm_s(size, i64::from(base_size + object::SEQUENCE_SLACK) + padding);
        self.builder.ins().band_imm_s(size, !padding)
    }

    /// Takes `size` bytes from the thread's buffer and writes their header, or leaves for `slow` if they are not there.
    fn bump(&mut self, ty: TypeId, size: clif::Value, slow: clif::Block) -> clif::Value {
        let context = self.context();
        let start = self.builder.ins().load(types::I64, CHECKED, context, context::ALLOCATION_POINTER);
        let end = self.builder.ins().iadd(start, size);
        let limit = self.builder.ins().load(types::I64, CHECKED, context, context::ALLOCATION_LIMIT);
        let is_full = self.builder.ins().icmp(IntCC::UnsignedGreaterThan, end, limit);
        self.leave_if(is_full, slow);
        let header = self.symbol(Symbol::TypeWord(ty));
        self.builder.ins().store(CHECKED, end, context, context::ALLOCATION_POINTER);
        self.builder.ins().store(CHECKED, header, start, object::TYPE_WORD);
        start
    }

    /// Calls a routine whose result is zero if it has an exception to throw, and goes on in `done`, which may take it.
    fn finish_slow_path(&mut self, routine: Routine, arguments: &[clif::Value], done: clif::Block) {
        self.call_routine(routine, arguments);
        let (result, throw) = (self.load_context(context::RESULT), self.throw_block(Failure::Pending));
        let (passed, succeeded) = (self.builder.block_params(done).len(), self.cold_block());
        self.builder.ins().brif(result, succeeded, &[], throw, &[]);
        self.builder.switch_to_block(succeeded);
        self.builder.ins().jump(done, &[result.into()][..passed]);
        self.builder.switch_to_block(done);
    }
}

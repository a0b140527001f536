//! The call of a C function, during which the thread counts as stopped.

use clr_lite_abi::context::{self, ThreadState};
use clr_lite_abi::{Routine, platform};
use cranelift_codegen::ir::{self as clif, InstBuilder, types};
use cranelift_codegen::isa::CallConv;
use smallvec::SmallVec;

use super::lower::{Lowering, machine_type, signature};
use super::memory::CHECKED;
use crate::Symbol;
use crate::ir::{Results, Type};

/// This is System V with no callee-saved registers and at most one result. So during the call every reference of this
/// function and its callers is on the stack, where the collector can find it.
const SPILLS_EVERYTHING: CallConv = CallConv::Winch;

impl Lowering<'_, '_> {
    pub fn call_foreign(&mut self, function: clif::Value, arguments: &[clif::Value], results: Results) {
        let parameters: Vec<_> = arguments.iter().map(|&argument| self.builder.func.dfg.value_type(argument)).collect();
        let returns_pair = results.iter().count() > 1;
        let is_plain = !returns_pair && !parameters.iter().any(|ty| ty.is_float());
        let signature = signature(SPILLS_EVERYTHING, parameters.into_iter(), results.iter().filter(|_| !returns_pair));
        let signature = self.builder.import_signature(signature);
        let (thread, stack) = (self.context(), self.builder.ins().get_stack_pointer(types::I64));
        let target = if is_plain {
            function
        } else {
            self.builder.ins().store(CHECKED, function, thread, context::FOREIGN_FUNCTION);
            self.symbol(Symbol::Routine(if returns_pair { Routine::CallForeignPair } else { Routine::CallForeign }))
        };

        self.builder.ins().store(CHECKED, stack, thread, context::STOPPED_AT);
        self.set_state(ThreadState::InC);
        let call = self.builder.ins().call_indirect(signature, target, arguments);
        self.set_state(ThreadState::Running);
        let returned = if returns_pair { self.load_pair(results) } else { self.builder.inst_results(call).into() };
        self.newborn = None;
        self.poll();
        self.call_results = returned;
    }

    fn set_state(&mut self, state: ThreadState) {
        let (thread, state) = (self.context(), self.builder.ins().iconst(types::I8, state as i64));
        self.builder.ins().store(CHECKED, state, thread, context::STATE);
    }

    fn load_pair(&mut self, results: Results) -> SmallVec<[clif::Value; 4]> {
        let (thread, mut taken) = (self.context(), [0; 2]);
        let load = |ty: Type| {
            let index = &mut taken[usize::from(ty.is_float())];
            let offset = platform::pair_offset(ty.is_float(), std::mem::replace(index, *index + 1));
            self.builder.ins().load(machine_type(ty), CHECKED, thread, offset)
        };
        results.iter().map(load).collect()
    }
}

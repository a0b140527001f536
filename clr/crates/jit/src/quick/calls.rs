//! Calls by the C convention, requests of the runtime, and the sites that the unwinder knows them by.

use clr_lite_abi::platform::{Request, SymbolTable};
use clr_lite_abi::routine::Convention;
use clr_lite_abi::{Routine, context};
use clr_lite_types::TypeId;

use super::assembler::{Arithmetic, Flags, Place, RAX, RBX, RCX, RDI, RDX, RSI, RSP, Register, Width};
use super::frame::WORD;
use super::operands::in_context;
use super::{Generating, Generator, Unsupported};
use crate::ir::{Failure, Op, Type, Value};
use crate::{CallSite, Handler, Symbol};

pub const INTEGER_ARGUMENTS: &[Register] = &[RDI, RSI, RDX, RCX, Register(8), Register(9)];
pub const INTEGER_RESULTS: &[Register] = &[RAX, RDX];
const FLOAT_ARGUMENTS: u8 = 8;

/// How an argument or a result is passed.
#[derive(Clone, Copy)]
pub enum Passing {
    Integer(Register),
    Float(Register),
    /// At this offset among the arguments on the stack.
    Stack(i32),
}

pub fn passing(types: impl Iterator<Item = Type>, integers: &[Register]) -> impl Iterator<Item = Passing> {
    let (mut integers, mut floats, mut words) = (integers.iter(), 0..FLOAT_ARGUMENTS, 0);
    types.map(move |ty| {
        let register = match ty.is_float() {
            true => floats.next().map(|number| Passing::Float(Register(number))),
            false => integers.next().copied().map(Passing::Integer),
        };
        register.unwrap_or_else(|| {
            words += 1;
            Passing::Stack(WORD * (words - 1))
        })
    })
}

pub fn stack_words(arguments: impl Iterator<Item = Type>) -> usize {
    passing(arguments, INTEGER_ARGUMENTS).filter(|passing| matches!(passing, Passing::Stack(_))).count()
}

impl Generator<'_> {
    pub fn call(&mut self, target: Value, arguments: &[Value]) -> Generating {
        if self.function.op(target) == Op::Symbol(Symbol::Routine(Routine::CallForeign)) {
            return Err(Unsupported);
        }
        self.pass(arguments);
        let target = self.place(target, RAX);
        self.code.call(target);
        self.record_call_site();
        Ok(())
    }

    /// No home is a register that carries an argument, so the order of the moves does not matter.
    pub fn pass(&mut self, arguments: &[Value]) {
        let function = self.function;
        let ways = passing(arguments.iter().map(|&argument| function.ty(argument)), INTEGER_ARGUMENTS);
        for (&argument, way) in arguments.iter().zip(ways) {
            match way {
                Passing::Integer(register) => self.load(register, argument),
                Passing::Float(register) => self.load_float(register, argument),
                Passing::Stack(offset) => self.store_word(Place::Memory(RSP, offset), argument),
            }
        }
    }

    /// Results directly follow their call, and taking one leaves the others where they are.
    pub fn result(&mut self, value: Value, call: Value, index: u8) {
        let Op::Call(results) = self.function.op(call) else { unreachable!("only a call has results") };
        if self.function.routine_called_by(call).is_some_and(|routine| routine.convention() == Convention::PreserveAll)
        {
            return self.define_from_context(value);
        }
        match passing(results.iter(), INTEGER_RESULTS).nth(index.into()) {
            Some(Passing::Integer(register)) => self.define(value, register),
            Some(Passing::Float(register)) => self.define_float(value, register),
            _ => unreachable!("results fit their registers"),
        }
    }

    pub fn resolve_symbols(&mut self, operands: &[Value]) {
        for &operand in operands {
            if let Op::Symbol(symbol) = self.function.op(operand) {
                self.resolve(symbol);
            }
        }
    }

    /// Goes to the gate, which needs no symbol.
    pub fn request(&mut self, request: Request) {
        self.code.load_constant(RAX, request.encode().into());
        self.code.call(Place::Memory(RBX, SymbolTable::GATE));
        self.record_call_site();
    }

    pub fn ask_for(&mut self, routine: Routine) {
        self.request(Request::Routine(routine));
    }

    /// One site stands for a run of calls that nothing could tell apart.
    fn record_call_site(&mut self) {
        let (region, return_offset) = (self.function.blocks[self.block].region, self.code.offset());
        let is_same_region = self.last_site.replace(region) == Some(region);
        let handlers = match self.blob.call_sites.last_mut().filter(|_| is_same_region) {
            Some(last) if last.position == self.position => return last.return_offset = return_offset,
            Some(last) => last.handlers.clone(),
            None => self.list_handlers(),
        };
        self.blob.call_sites.push(CallSite { return_offset, handlers, position: self.position });
    }

    /// A region in which nothing may throw has no pad. Resolving a symbol there fails only for want of memory.
    fn list_handlers(&mut self) -> std::ops::Range<u32> {
        let (function, graph, first) = (self.function, self.graph, self.pads.len() as u32);
        let regions = function.enclosing(function.blocks[self.block].region).map(|region| function.regions[region]);
        for region in regions.filter(|region| graph.rank(region.pad) != 0) {
            let pad = self.label_of(region.pad);
            self.pads.push(pad);
            self.blob.handlers.push(Handler { kind: region.kind, landing_offset: 0 });
        }
        first..self.pads.len() as u32
    }

    pub fn check(&mut self, condition: Value, failure: Failure) {
        let flags = self.condition(condition);
        self.ask_if(flags, failure.routine());
    }

    fn ask_if(&mut self, flags: Flags, routine: Routine) {
        let is_needless = self.code.skip_if(!flags);
        self.ask_for(routine);
        self.code.land(is_needless);
    }

    pub fn poll(&mut self) {
        self.code.arithmetic(Arithmetic::Compare, Width::Quad, RSP, in_context(context::LIMIT));
        self.ask_if(Flags::BELOW, Routine::Poll);
    }

    pub fn initialize(&mut self, ty: TypeId) {
        let flag = self.require(Symbol::Initialized(ty));
        self.code.load(Width::Quad, RDI, flag);
        self.code.bytes([0x80, 0x3f, 0]); // cmp byte [rdi]
        let has_run = self.code.skip_if(!Flags::EQUAL);
        self.ask_or_throw(Routine::InitializeType);
        self.code.land(has_run);
    }

    pub fn allocate(&mut self, value: Value, ty: TypeId, length: Option<&Value>) {
        let descriptor = self.require(Symbol::Descriptor(ty));
        self.code.load(Width::Quad, RDI, descriptor);
        length.inspect(|&&length| self.load(RSI, length));
        self.ask_or_throw(if length.is_some() { Routine::AllocateVector } else { Routine::Allocate });
        self.define_from_context(value);
    }

    /// For a routine whose result is zero if it has left an exception to throw.
    fn ask_or_throw(&mut self, routine: Routine) {
        self.ask_for(routine);
        self.code.test(Width::Quad, in_context(context::RESULT));
        self.ask_if(Flags::EQUAL, Failure::Pending.routine());
    }
}

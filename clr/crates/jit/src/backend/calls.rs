//! Calls, their exception edges, and the blocks that failed checks lead to.

use clr_lite_abi::routine::Convention;
use clr_lite_abi::{Routine, context};
use clr_lite_types::MethodId;
use cranelift_codegen::entity::EntityRef;
use cranelift_codegen::ir::{self as clif, BlockArg, ExceptionTableItem, InstBuilder};
use cranelift_codegen::isa::CallConv;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::lower::{Lowering, machine_type, signature};
use super::memory::CHECKED;
use super::x64::ARGUMENT_REGISTERS;
use crate::ir::{Failure, Op, Region, Results, Type, Value};
use crate::{PositionId, Symbol};

/// What a function has declared to Cranelift, so that it declares each thing once.
#[derive(Default)]
pub struct Imports {
    symbols: Vec<Import>,
    signatures: FxHashMap<clif::Signature, clif::SigRef>,
    functions: FxHashMap<(Import, clif::SigRef), clif::FuncRef>,
    /// Checks share a block if they agree in all that a handler or the names in a stack trace could tell.
    throw_blocks: FxHashMap<(Failure, Option<Region>, Option<InlinedFrame>), clif::Block>,
    unfilled: Vec<Throw>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Import {
    Symbol(Symbol),
    /// A call by way of [a thunk](super::x64::append_thunk) that saves registers, and leaves this result in the
    /// context.
    Thunk(Symbol, Type),
}

type InlinedFrame = (MethodId, Option<PositionId>);

struct Throw {
    block: clif::Block,
    failure: Failure,
    region: Option<Region>,
    position: Option<PositionId>,
}

enum Callee {
    Direct(Symbol),
    Indirect(clif::Value),
}

impl Imports {
    pub fn name(&mut self, function: &mut clif::Function, import: Import) -> clif::ExternalName {
        self.symbols.push(import);
        let name = clif::UserExternalName::new(0, self.symbols.len() as u32 - 1);
        clif::ExternalName::User(function.declare_imported_user_function(name))
    }

    pub fn into_symbols(self) -> Vec<Import> {
        self.symbols
    }
}

impl Lowering<'_, '_> {
    pub fn call(&mut self, target: Value, arguments: &[Value], results: Results) {
        let arguments: SmallVec<[_; 8]> = arguments.iter().map(|&argument| self.value(argument)).collect();
        let callee = match self.function.op(target) {
            Op::Symbol(symbol) => Callee::Direct(symbol),
            _ => Callee::Indirect(self.value(target)),
        };
        if let Callee::Direct(Symbol::Routine(Routine::CallForeign)) = callee {
            self.call_foreign(arguments[0], &arguments[1..], results);
        } else if let Callee::Direct(Symbol::Routine(routine)) = callee
            && routine.convention() == Convention::PreserveAll
        {
            self.call_routine(routine, &arguments);
            self.call_results = results.iter().map(|_| self.load_context(context::RESULT)).collect();
        } else if let Callee::Direct(symbol @ Symbol::Call(method)) = callee
            && self.function.library_callees.contains(&method)
            && self.can_use_thunk(&arguments, results)
        {
            self.call_by_thunk(symbol, &arguments, results.iter().next());
        } else {
            self.emit_call(callee, &arguments, results);
        }
    }

    /// Cranelift preserves nothing across a call that has an exception edge.
    fn can_use_thunk(&self, arguments: &[clif::Value], results: Results) -> bool {
        self.rejoins_from_rare
            && self.region.is_none()
            && arguments.len() <= ARGUMENT_REGISTERS
            && results.iter().count() <= 1
    }

    /// The register allocator does not know that a call is rare, and would spill in the usual code to make way for it.
    fn call_by_thunk(&mut self, symbol: Symbol, arguments: &[clif::Value], result: Option<Type>) {
        let signature = self.import_signature(Convention::PreserveAll, arguments, Results::default());
        let function = self.import_function(Import::Thunk(symbol, result.unwrap_or_default()), signature);
        self.builder.ins().call(function, arguments);
        self.newborn = None;
        let context = self.context();
        let loaded = result.map(|ty| self.builder.ins().load(machine_type(ty), CHECKED, context, context::RESULT));
        self.call_results = loaded.into_iter().collect();
    }

    pub fn call_routine(&mut self, routine: Routine, arguments: &[clif::Value]) {
        self.emit_call(Callee::Direct(Symbol::Routine(routine)), arguments, Results::default());
    }

    fn emit_call(&mut self, callee: Callee, arguments: &[clif::Value], results: Results) {
        let convention = match callee {
            Callee::Direct(Symbol::Routine(routine)) => routine.convention(),
            _ => Convention::Managed,
        };
        self.newborn = self.newborn.filter(|_| convention == Convention::Leaf);
        let signature = self.import_signature(convention, arguments, results);
        let may_throw = matches!(convention, Convention::Managed | Convention::NoReturn);
        let table = self.region.filter(|_| may_throw).map(|_| self.exception_table(signature, results));

        let call = match (callee, table) {
            (Callee::Direct(symbol), _) => {
                let function = self.import_function(Import::Symbol(symbol), signature);
                match table {
                    Some((table, _)) => self.builder.ins().try_call(function, arguments, table),
                    None => self.builder.ins().call(function, arguments),
                }
            }
            (Callee::Indirect(code), Some((table, _))) => self.builder.ins().try_call_indirect(code, arguments, table),
            (Callee::Indirect(code), None) => self.builder.ins().call_indirect(signature, code, arguments),
        };

        self.call_results = match table {
            Some((_, returned)) => {
                self.builder.switch_to_block(returned);
                self.builder.block_params(returned).into()
            }
            None => self.builder.inst_results(call).into(),
        };
    }

    fn import_signature(
        &mut self,
        convention: Convention,
        arguments: &[clif::Value],
        results: Results,
    ) -> clif::SigRef {
        let convention = if convention == Convention::PreserveAll { CallConv::PreserveAll } else { CallConv::SystemV };
        let parameters = arguments.iter().map(|&argument| self.builder.func.dfg.value_type(argument));
        let wanted = self.imports.signatures.entry(signature(convention, parameters, results.iter()));
        *wanted.or_insert_with_key(|signature| self.builder.import_signature(signature.clone()))
    }

    fn import_function(&mut self, import: Import, signature: clif::SigRef) -> clif::FuncRef {
        if let Some(&known) = self.imports.functions.get(&(import, signature)) {
            return known;
        }
        let name = self.imports.name(self.builder.func, import);
        let function =
            self.builder.import_function(clif::ExtFuncData { name, signature, colocated: true, patchable: false });
        self.imports.functions.insert((import, signature), function);
        function
    }

    /// Tags each enclosing region's pad with the region. Also gives the block that a normal return leads to.
    fn exception_table(&mut self, signature: clif::SigRef, results: Results) -> (clif::ExceptionTable, clif::Block) {
        let returned = self.continuation();
        let mut passed = SmallVec::<[BlockArg; 4]>::new();
        for (index, ty) in results.iter().enumerate() {
            self.builder.append_block_param(returned, machine_type(ty));
            passed.push(BlockArg::TryCallRet(index as u32));
        }
        let mut items = Vec::new();
        for region in self.function.enclosing(self.region) {
            let pad = self.block(self.function.regions[region].pad);
            let edge = self.builder.func.dfg.block_call(pad, &[BlockArg::TryCallExn(0), BlockArg::TryCallExn(1)]);
            items.push(ExceptionTableItem::Tag(clif::ExceptionTag::new(region.index()), edge));
        }
        let graph = &mut self.builder.func.dfg;
        let normal = graph.block_call(returned, &passed);
        (graph.exception_tables.push(clif::ExceptionTableData::new(signature, normal, items)), returned)
    }

    pub fn leave_if(&mut self, condition: clif::Value, target: clif::Block) {
        let next = self.continuation();
        self.builder.ins().brif(condition, target, &[], next, &[]);
        self.builder.switch_to_block(next);
    }

    pub fn fail_if(&mut self, condition: clif::Value, failure: Failure) {
        let throw = self.throw_block(failure);
        self.leave_if(condition, throw);
    }

    pub fn throw_block(&mut self, failure: Failure) -> clif::Block {
        let (region, position) = (self.region, self.position);
        let frame = position
            .map(|id| self.function.positions[id.0 as usize])
            .map(|position| (position.method, position.caller));
        *self.imports.throw_blocks.entry((failure, region, frame)).or_insert_with(|| {
            let block = self.builder.create_block();
            self.builder.set_cold_block(block);
            self.imports.unfilled.push(Throw { block, failure, region, position });
            block
        })
    }

    pub fn finish_throws(&mut self) {
        self.is_cold = true;
        for Throw { block, failure, region, position } in std::mem::take(&mut self.imports.unfilled) {
            self.region = region;
            self.set_position(position);
            self.builder.switch_to_block(block);
            self.call_routine(failure.routine(), &[]);
            self.unreachable();
        }
    }
}

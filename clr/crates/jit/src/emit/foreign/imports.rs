//! The two ways that IL calls C: a `DllImport` method, and `calli` with an unmanaged signature.

use clr_lite_abi::Routine;
use clr_lite_types::{KnownType, Marshalling, MethodId, Signature};

use super::ForeignFunction;
use crate::Symbol;
use crate::convention::CallShape;
use crate::emit::{Emitted, Emitter, Kind, Operand, Stop};
use crate::ir::{Cell, Edge, Memory, Type, Value};

impl Emitter<'_> {
    pub fn call_import(&mut self, method: MethodId, shape: &CallShape, arguments: &[Operand]) -> Emitted<Operand> {
        self.initialize_on_entry(method);
        let address = self.import_address(method);
        if !self.types.is_direct_import(method)? {
            return self.call_code(address, shape, arguments);
        }
        let sets_last_error = self.types.platform_import(method)?.sets_last_error();
        let (marshalling, is_brief) = (self.types.marshalling_in(method), self.types.suppresses_gc_transition(method));
        self.call_foreign(ForeignFunction { address, marshalling, sets_last_error, is_brief }, shape, arguments)
    }

    fn import_address(&mut self, method: MethodId) -> Value {
        if let Some(address) = self.process.import_address(method) {
            return self.ir.int64(address as i64);
        }
        let cell = self.ir.symbol(Symbol::Import(method));
        let known = self.ir.load(Cell::I64, Memory::Unknown, cell, 0);
        let (is_unresolved, resolve, done) = (self.ir.is_zero(known), self.ir.cold_block(), self.ir.block());
        let address = self.ir.function.add_parameter(done, Type::I64);
        self.ir.branch(is_unresolved, resolve, Edge::new(done, &[known]));
        self.ir.switch_to(resolve);
        let index = self.ir.symbol(Symbol::MethodIndex(method));
        let resolved = self.ir.ask(Routine::ResolveImport, &[index]);
        self.ir.continue_in(done, &[resolved]);
        address
    }

    /// `calli`, in the body of `caller`.
    pub fn call_foreign_pointer(
        &mut self,
        caller: MethodId,
        address: Value,
        signature: &Signature,
        mut shape: CallShape,
        mut arguments: Vec<Operand>,
    ) -> Emitted<Operand> {
        let (types, marshalling) = (self.types, self.types.marshalling_in(caller));
        if types.is_direct_signature(signature, marshalling)? {
            let function = ForeignFunction { address, marshalling, sets_last_error: false, is_brief: false };
            return self.call_foreign(function, &shape, &arguments);
        }
        if marshalling == Marshalling::Disabled {
            return Err(Stop::Unsupported("a reference in a call of C while marshalling is disabled".to_owned()));
        }
        let find_stub = types.find_method(types.core_type("System.Runtime.Interop", "Imports")?, "StubForPointer")?;
        let pointer_type = self.type_object(types.function_pointer(signature.clone()));
        let stub = self.call(find_stub, vec![pointer_type])?;
        shape.parameters.insert(0, self.known_shape(KnownType::IntPtr)?);
        arguments.insert(0, Operand::new(Kind::NativeInt, address));
        self.call_code(stub.values[0], &shape, &arguments)
    }
}

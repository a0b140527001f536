//! From the symbols that code names to addresses and numbers in this process.

use clr_lite_abi::platform::stubs::DispatchStub;
use clr_lite_jit::{Callable, Stub, Symbol};
use clr_lite_types::{LoadError, MethodId, TypeId};

use crate::Runtime;
use crate::fault::{Fault, Result};

impl Runtime {
    pub(super) fn substitute(&self, symbol: Symbol, arguments: &[TypeId]) -> Result<Symbol> {
        if arguments.is_empty() {
            return Ok(symbol);
        }
        let ty = |ty| self.types().substitute_type(ty, arguments);
        let method = |method: MethodId| self.types().substitute_method(method, arguments);
        let field = |field| self.types().substitute_field(field, arguments);
        Ok(match symbol {
            Symbol::Routine(_) | Symbol::Counter | Symbol::String(..) | Symbol::LoadFailure(_) => symbol,
            Symbol::Call(id) => Symbol::Call(method(id)?),
            Symbol::Entry(id) => Symbol::Entry(method(id)?),
            Symbol::Dispatch(id) => Symbol::Dispatch(method(id)?),
            Symbol::Unbox(id) => Symbol::Unbox(method(id)?),
            Symbol::MethodIndex(id) => Symbol::MethodIndex(method(id)?),
            Symbol::Stub(Stub::Invoke(id)) => Symbol::Stub(Stub::Invoke(method(id)?)),
            Symbol::Stub(Stub::Callback(id)) => Symbol::Stub(Stub::Callback(method(id)?)),
            Symbol::Import(id) => Symbol::Import(method(id)?),
            Symbol::Stub(Stub::OpenDelegate(id)) => Symbol::Stub(Stub::OpenDelegate(ty(id)?)),
            Symbol::Stub(Stub::MulticastDelegate(id)) => Symbol::Stub(Stub::MulticastDelegate(ty(id)?)),
            Symbol::Stub(Stub::Loop { method: id, offset }) => Symbol::Stub(Stub::Loop { method: method(id)?, offset }),
            Symbol::Profile { method: id, words } => Symbol::Profile { method: method(id)?, words },
            Symbol::Descriptor(id) => Symbol::Descriptor(ty(id)?),
            Symbol::Initialized(id) => Symbol::Initialized(ty(id)?),
            Symbol::TypeObject(id) => Symbol::TypeObject(ty(id)?),
            Symbol::TypeWord(id) => Symbol::TypeWord(ty(id)?),
            Symbol::Static(id) => Symbol::Static(field(id)?),
            Symbol::ThreadStatic(id) => Symbol::ThreadStatic(field(id)?),
            Symbol::FieldIndex(id) => Symbol::FieldIndex(field(id)?),
        })
    }

    /// The address or number that an exact symbol stands for, in a blob that has these load failures.
    pub(super) fn resolve(&self, symbol: Symbol, load_failures: &[LoadError]) -> Result<usize> {
        Ok(match symbol {
            Symbol::Routine(routine) => self.routine_entry(routine)?,
            Symbol::Call(method) => self.call_address(Callable::Method(method))?,
            Symbol::Entry(method) => self.function_pointer(method)?,
            Symbol::Dispatch(method) => self.dispatch_stub(method, DispatchStub::address)?,
            Symbol::Unbox(method) => self.boxed_entry(method)?,
            Symbol::Import(method) => self.import_cell(method)?,
            Symbol::Stub(stub) => self.stub(stub)?,
            Symbol::Descriptor(ty) => self.descriptor(ty)?.address(),
            Symbol::Static(field) => self.shared_static_address(field)?,
            Symbol::Initialized(ty) => self.initialization(ty)?.flag_address(),
            Symbol::String(module, token) => self.literal_cell(module, token)?,
            Symbol::TypeObject(ty) => self.type_object(ty)?.address(),
            Symbol::TypeWord(ty) => self.descriptor(ty)?.word() as usize,
            Symbol::Profile { method, words } => self.profile_address(method, words)?,
            Symbol::Counter => self.arena.allocate_data(size_of::<u32>(), align_of::<u32>())?.get(),
            Symbol::MethodIndex(method) => method.index(),
            Symbol::ThreadStatic(field) => self.thread_static_offset(field)?,
            Symbol::FieldIndex(field) => field.index(),
            Symbol::LoadFailure(index) => self.code.load_failures.push(load_failures[index as usize].clone()),
        })
    }

    /// The fault for `Routine::ThrowLoadFailure`.
    pub(crate) fn load_failure(&self, number: u32) -> Fault {
        self.code.load_failures[number as usize].clone().into()
    }
}

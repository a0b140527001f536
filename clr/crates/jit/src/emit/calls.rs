//! Both ends of a call: choosing and reaching the callee, and receiving arguments and returning a result.

use clr_lite_abi::{Routine, descriptor};
use clr_lite_types::{ConstrainedCall, DelegateMethod, Implementation, MethodId, TypeId};

use super::boxing::boxed_value;
use super::{Emitted, Emitter, Kind, Operand, Place, Site, Stop};
use crate::convention::{CallShape, Shape};
use crate::ir::{Cell, Function, Memory, Type, Value, Values};
use crate::{IlFault, Symbol, Tier, import, intrinsics};

/// What the function was called with.
pub struct Incoming {
    pub arguments: Vec<Operand>,
    pub result: Shape,
    /// A slot that holds the address of the result's buffer. Handlers could not reach it as a value.
    buffer: Option<Value>,
}

impl Emitter<'_> {
    /// Gives the function its signature.
    pub fn receive(&mut self, shape: &CallShape) -> Incoming {
        let mut arguments = Vec::with_capacity(shape.parameters.len());
        for parameter in &shape.parameters {
            let types = parameter.value_types().into_iter();
            let values = types.map(|ty| self.ir.function.add_parameter(Function::ENTRY, ty)).collect();
            arguments.push(self.operand(parameter.ty, values));
        }
        self.ir.function.results = shape.register_results().unwrap_or_default();
        let buffer = shape.register_results().is_none().then(|| {
            let (slot, address) = (self.ir.slot(8), self.ir.function.add_parameter(Function::ENTRY, Type::I64));
            self.ir.store(Cell::I64, Memory::Stack, slot, 0, address);
            slot
        });
        Incoming { arguments, result: shape.result.clone(), buffer }
    }

    pub fn return_result(&mut self, incoming: &Incoming, result: &Operand) -> Emitted {
        let values = self.coerce(result, &incoming.result)?;
        match incoming.buffer {
            Some(slot) => {
                let buffer = self.ir.load(Cell::I64, Memory::Stack, slot, 0);
                self.store_values(Place::new(buffer, Memory::Stack), &incoming.result, &values);
                self.ir.return_values(&[]);
            }
            None => self.ir.return_values(&values),
        }
        Ok(())
    }

    /// Calls the code at an address.
    pub fn call_code(&mut self, code: Value, shape: &CallShape, arguments: &[Operand]) -> Emitted<Operand> {
        let mut values = Values::new();
        for (argument, parameter) in arguments.iter().zip(&shape.parameters) {
            values.extend(self.coerce(argument, parameter)?);
        }
        if let Some(results) = shape.register_results() {
            let results = self.ir.call(code, &values, results);
            return Ok(self.operand(shape.result.ty, results));
        }
        let buffer = self.temporary(&shape.result);
        values.push(buffer.base);
        self.ir.call(code, &values, Default::default());
        Ok(self.borrow(buffer, &shape.result))
    }

    /// `call`: expands or inlines the method if that is better.
    pub fn call(&mut self, method: MethodId, mut arguments: Vec<Operand>) -> Emitted<Operand> {
        let shape = CallShape::of_method(self.types, method)?;
        if arguments.len() != shape.parameters.len() {
            return Err(IlFault::BadMember.into());
        }
        self.check_outgoing_pointers(method, &arguments)?;
        for (argument, parameter) in arguments.iter_mut().zip(&shape.parameters) {
            *argument = self.assigned(argument, parameter)?;
        }
        if let Some(result) = intrinsics::expand(self, method, &arguments)? {
            return Ok(result);
        }
        match self.types.implementation(method) {
            Implementation::Abstract => return Err(IlFault::BadMember.into()),
            Implementation::Array(kind) => return self.array_method(method, kind, &arguments),
            // These cannot be compiled, and that must throw at the call, not when the caller is compiled.
            Implementation::Delegate(DelegateMethod::BeginInvoke | DelegateMethod::EndInvoke) => {}
            Implementation::Delegate(kind) => return self.delegate_method(method, kind, &arguments),
            Implementation::Il => {
                if let Some(result) = import::try_inline(self, method, &shape, &arguments)? {
                    return Ok(result);
                }
            }
            Implementation::PlatformInvoke if self.tier == Tier::Optimized => {
                return self.call_import(method, &shape, &arguments);
            }
            Implementation::InternalCall | Implementation::Intrinsic | Implementation::PlatformInvoke => {}
        }
        if self.tier == Tier::Optimized && self.is_in_library() == Some(true) {
            self.ir.function.library_callees.insert(method);
        }
        let code = self.ir.symbol(Symbol::Call(method));
        let result = self.call_code(code, &shape, &arguments)?;
        if import::always_throws(self, method) { Err(Stop::Unreachable) } else { Ok(result) }
    }

    /// `callvirt`
    pub fn call_virtual(&mut self, method: MethodId, mut arguments: Vec<Operand>, site: &Site) -> Emitted<Operand> {
        let types = self.types;
        if let Kind::Pointer(_) = arguments.first().ok_or(IlFault::BadMember)?.kind {
            return self.call(method, arguments);
        }
        self.non_null(&arguments[0])?;
        arguments[0].never_null = true;
        if types.implementation(method) == Implementation::Delegate(DelegateMethod::Invoke) {
            return self.invoke_by_profile(method, &arguments, site);
        }
        let Some(slot) = types.virtual_slot(method)? else { return self.call_on_object(method, arguments) };
        if let Some(target) = self.known_override(&arguments[0], method) {
            return self.call_on_object(target, arguments);
        }
        self.dispatch_by_profile(method, slot, &arguments, site)
    }

    /// The general way to make a virtual call, on a receiver that is not null.
    pub fn dispatch(&mut self, method: MethodId, slot: u32, arguments: &[Operand]) -> Emitted<Operand> {
        let types = self.types;
        let code = if types.is_interface(types.method_owner(method)) || !types.method_arguments(method).is_empty() {
            self.ir.symbol(Symbol::Dispatch(method))
        } else {
            let actual = self.ir.descriptor_of(arguments[0].values[0]);
            self.ir.load(Cell::I64, Memory::Unknown, actual, descriptor::virtual_slot(slot))
        };
        self.call_code(code, &CallShape::of_method(types, method)?, arguments)
    }

    /// Calls a method directly on a reference, which may be to a boxed value.
    fn call_on_object(&mut self, method: MethodId, mut arguments: Vec<Operand>) -> Emitted<Operand> {
        if self.types.is_value_type(self.types.method_owner(method)) {
            arguments[0] = self.pointer(boxed_value(arguments[0].values[0]));
        }
        self.call(method, arguments)
    }

    fn known_override(&self, this: &Operand, method: MethodId) -> Option<MethodId> {
        let (types, receiver) = (self.types, self.exact_type(this)?);
        // Two interfaces of a type may turn out to be one when its placeholders are filled in.
        let may_change = types.is_interface(types.method_owner(method))
            && (types.has_placeholders(receiver) || types.method_has_placeholders(method));
        let target = types.resolve_virtual(receiver, method).ok().filter(|_| !may_change)?;
        (types.implementation(target) != Implementation::Abstract).then_some(target)
    }

    /// A call after `constrained.`. For an instance method, `this` is given as the place that holds it.
    pub fn call_constrained(
        &mut self,
        constraint: TypeId,
        method: MethodId,
        this: Option<Place>,
        mut arguments: Vec<Operand>,
        site: &Site,
    ) -> Emitted<Operand> {
        match (self.types.resolve_constrained(constraint, method)?, this) {
            (ConstrainedCall::Deferred, _) => Err(Stop::NeedsExactTypes),
            (ConstrainedCall::Direct(target), _) => self.call(target, arguments),
            (_, None) => Err(IlFault::BadMember.into()),
            (resolved, Some(this)) => {
                let value = self.borrow(this, &self.shape(constraint)?);
                arguments[0] = self.boxed(&value, constraint)?;
                match resolved {
                    ConstrainedCall::Boxed(target) if arguments[0].never_null => self.call(target, arguments),
                    _ => self.call_virtual(method, arguments, site),
                }
            }
        }
    }

    /// `ldvirtftn`
    pub fn virtual_entry(&mut self, this: &Operand, method: MethodId) -> Emitted<Operand> {
        let (object, entry) = (self.non_null(this)?, self.ir.symbol(Symbol::Entry(method)));
        let code = if self.types.virtual_slot(method)?.is_some() {
            self.ir.ask(Routine::ResolveVirtual, &[object, entry])
        } else {
            entry
        };
        Ok(Operand::new(Kind::NativeInt, code))
    }
}

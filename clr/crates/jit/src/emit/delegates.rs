//! Making and invoking delegates.
//!
//! Invoking one is always `_entry(_target, arguments)`. A delegate that binds no first argument is its own target, and
//! its entry is a stub that calls `_method`. None of these changes once the delegate can be invoked.

use clr_lite_types::{DelegateMethod, KnownType, MethodId, TypeId};

use super::{Emitted, Emitter, Kind, Operand, Place, Stop};
use crate::convention::CallShape;
use crate::ir::{Cell, Memory};
use crate::{IlFault, Stub, Symbol};

impl Emitter<'_> {
    pub fn delegate_method(
        &mut self,
        method: MethodId,
        kind: DelegateMethod,
        arguments: &[Operand],
    ) -> Emitted<Operand> {
        match (kind, arguments) {
            _ if self.types.is_static(method) => Err(IlFault::BadMember.into()),
            (DelegateMethod::Constructor, [delegate, target, code]) => {
                self.bind_delegate(self.types.method_owner(method), delegate, target, code)?;
                Ok(self.void())
            }
            (DelegateMethod::Constructor, _) => Err(IlFault::BadMember.into()),
            (DelegateMethod::Invoke, _) => self.invoke_delegate(method, arguments),
            _ => Err(Stop::Unsupported("asynchronous invocation of a delegate".to_owned())),
        }
    }

    /// The `Invoke` of a delegate type, which takes the delegate first.
    pub fn invoke_method(&self, ty: TypeId) -> Emitted<MethodId> {
        let invoke = self.types.find_method(ty, "Invoke")?;
        if self.types.is_static(invoke) { Err(IlFault::BadMember.into()) } else { Ok(invoke) }
    }

    pub fn delegate_field(&mut self, delegate: &Operand, name: &str) -> Emitted<Operand> {
        let fields = Place::new(self.non_null(delegate)?, Memory::Immutable);
        self.load_named(fields, self.types.known(KnownType::Delegate), name)
    }

    pub fn invoke_delegate(&mut self, invoke: MethodId, arguments: &[Operand]) -> Emitted<Operand> {
        let mut arguments = arguments.to_vec();
        let entry = self.delegate_field(&arguments[0], "_entry")?;
        arguments[0] = self.delegate_field(&arguments[0], "_target")?;
        self.call_code(entry.values[0], &CallShape::of_method(self.types, invoke)?, &arguments)
    }

    fn bind_delegate(&mut self, ty: TypeId, delegate: &Operand, target: &Operand, code: &Operand) -> Emitted {
        let (types, open_entry) = (self.types, self.ir.symbol(Symbol::Stub(Stub::OpenDelegate(ty))));
        let (object, mut closed_entry) = (delegate.object()?, self.coerce_scalar(code, Cell::I64)?);
        let bound = self.coerce_scalar(target, Cell::Reference)?;
        let is_open = match self.as_symbol(closed_entry) {
            Some(Symbol::Entry(method)) => {
                let signature = types.signature(method)?;
                let passed = types.signature(self.invoke_method(ty)?)?.parameters.len();
                let is_open = signature.parameters.len() + usize::from(signature.has_this) == passed;
                if signature.has_this && !is_open {
                    self.check_target(target)?;
                    if types.is_value_type(types.method_owner(method)) {
                        closed_entry = self.ir.symbol(Symbol::Unbox(method));
                    }
                }
                self.ir.int32(is_open.into())
            }
            _ => self.ir.is_zero(bound),
        };
        let entry = Operand::new(Kind::NativeInt, self.ir.select(is_open, open_entry, closed_entry));
        let first = Operand::new(target.kind, self.ir.select(is_open, object, bound));
        let fields = Place::new(object, Memory::Immutable);
        for (name, value) in [("_target", &first), ("_entry", &entry), ("_method", code)] {
            self.store_named(fields, types.known(KnownType::Delegate), name, value)?;
        }
        Ok(())
    }

    fn check_target(&mut self, target: &Operand) -> Emitted {
        if !target.never_null {
            let throw = self.types.find_method(self.types.known(KnownType::Delegate), "ThrowNullTarget")?;
            let is_null = self.ir.is_zero(target.values[0]);
            let done = self.ir.detour_if(is_null);
            let throw = self.ir.symbol(Symbol::Call(throw));
            self.ir.call(throw, &[], Default::default());
            self.ir.switch_to(done);
        }
        Ok(())
    }
}

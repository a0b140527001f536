//! The instructions that call a method or take its address.

use clr_lite_metadata::{OpCode, Token};
use clr_lite_types::{
    ArrayMethod, ConstrainedCall, Convention, Implementation, KnownType, MethodId, Representation, Signature,
};

use super::Importer;
use super::outline::VariableName;
use crate::convention::CallShape;
use crate::emit::{Emitted, Kind, Operand, Stop};
use crate::ir::Cell;
use crate::{IlFault, Symbol};

fn argument_count(signature: &Signature) -> Emitted<usize> {
    match signature.convention {
        Convention::VarArg => Err(Stop::Unsupported("a variable argument list".to_owned())),
        _ => Ok(signature.parameters.len() + usize::from(signature.has_this)),
    }
}

impl Importer<'_, '_> {
    fn resolve_method(&self, token: Token) -> Emitted<MethodId> {
        Ok(self.emitter.types.resolve_method(self.method, token)?)
    }

    fn push_result(&mut self, signature: &Signature, result: Operand) {
        if self.emitter.types.representation(signature.result) != Representation::Void {
            self.stack.push(result);
        }
    }

    /// `call` or `callvirt`. `tail.` is a hint that is not taken.
    pub fn call(&mut self, opcode: OpCode, token: Token) -> Emitted {
        let (types, method) = (self.emitter.types, self.resolve_method(token)?);
        let signature = types.signature(method)?;
        let arguments = self.pop_many(argument_count(signature)?)?;

        let result = match self.prefixes.constrained {
            Some(constraint) => {
                let this = if signature.has_this { Some(self.dereference(&arguments[0])?) } else { None };
                let site = self.call_site();
                self.emitter.call_constrained(constraint, method, this, arguments, &site)?
            }
            None if self.prefixes.readonly
                && types.implementation(method) == Implementation::Array(ArrayMethod::Address) =>
            {
                let (place, _) = self.emitter.locate_element(types.method_owner(method), &arguments)?;
                self.emitter.pointer(place)
            }
            None if opcode == OpCode::Callvirt => {
                let site = self.call_site();
                self.emitter.call_virtual(method, arguments, &site)?
            }
            None => self.emitter.call(method, arguments)?,
        };
        self.push_result(signature, result);
        Ok(())
    }

    /// `calli`
    pub fn call_pointer(&mut self, token: Token) -> Emitted {
        let (types, code) = (self.emitter.types, self.pop()?);
        let signature = types.resolve_signature(self.method, token)?;
        let arguments = self.pop_many(argument_count(&signature)?)?;
        let shape = CallShape::new(types, signature.has_this.then(|| types.known(KnownType::IntPtr)), &signature)?;
        let code = self.emitter.coerce_scalar(&code, Cell::I64)?;
        self.emitter.ir.check_null(code);
        let result = match signature.convention {
            Convention::Unmanaged => {
                self.emitter.call_foreign_pointer(self.method, code, &signature, shape, arguments)?
            }
            _ => self.emitter.call_code(code, &shape, &arguments)?,
        };
        self.push_result(&signature, result);
        Ok(())
    }

    /// `jmp`, as a call with this method's own arguments.
    pub fn jump_to_method(&mut self, token: Token) -> Emitted {
        let (method, count) =
            (self.resolve_method(token)?, argument_count(self.emitter.types.signature(self.method)?)?);
        let arguments = (0..count).map(|index| self.load_variable(VariableName::Argument(index as u16))).collect();
        let result = self.emitter.call(method, arguments)?;
        self.return_operand(&result)
    }

    /// `newobj`
    pub fn new_object(&mut self, token: Token) -> Emitted<Operand> {
        let constructor = self.resolve_method(token)?;
        let arguments = self.pop_many(argument_count(self.emitter.types.signature(constructor)?)?.saturating_sub(1))?;

        self.emitter.construct(constructor, arguments)
    }

    /// `ldftn`
    pub fn method_pointer(&mut self, token: Token) -> Emitted<Operand> {
        let named = self.resolve_method(token)?;
        let resolve = |constraint| self.emitter.types.resolve_constrained(constraint, named);
        let method = match self.prefixes.constrained.map(resolve).transpose()? {
            None => named,
            Some(ConstrainedCall::Direct(method)) => method,
            Some(ConstrainedCall::Deferred) => return Err(Stop::NeedsExactTypes),
            Some(_) => return Err(IlFault::BadMember.into()),
        };
        Ok(Operand::new(Kind::NativeInt, self.emitter.ir.symbol(Symbol::Entry(method))))
    }

    /// `ldvirtftn`
    pub fn virtual_method_pointer(&mut self, token: Token) -> Emitted<Operand> {
        let (this, method) = (self.pop()?, self.resolve_method(token)?);
        self.emitter.virtual_entry(&this, method)
    }
}

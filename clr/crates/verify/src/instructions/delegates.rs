//! Making a delegate, whose constructor trusts the address that it is given (ECMA-335 II.14.6.1, III.1.8.1.5).

use clr_lite_metadata::{OpCode, Token};
use clr_lite_types::{MethodId, TypeId};

use crate::analysis::Analysis;
use crate::contract::{Contract, can_leak};
use crate::finding::Checked;
use crate::inline_arrays;
use crate::value::Value;

impl Analysis<'_> {
    /// `ldftn` and `ldvirtftn`
    pub(super) fn method_pointer(&mut self, opcode: OpCode, token: Token) -> Checked {
        let (types, method) = (self.types, self.resolve_method(token)?);
        let is_dispatched = opcode == OpCode::Ldvirtftn;
        if is_dispatched {
            if types.is_static(method) {
                return Err(self.invalid("an instance method", method));
            }
            let (this, owner) = (self.pop_object()?, types.method_owner(method));
            self.require(self.has_type(this, owner)?, owner, this);
        }
        self.check_target(method, is_dispatched)?;
        if self.is_strict {
            let is_ordinary = !types.is_constructor(method) && inline_arrays::accessor(types, method).is_none();
            self.require(is_ordinary, "a method whose address may be taken", method);
        }
        // An address that was looked up in another object is of no use to a delegate.
        let is_usable = !is_dispatched || self.previous() == Some(OpCode::Dup);
        self.push(if is_usable { Value::Method { method, is_dispatched } } else { Value::NATIVE_INT });
        Ok(())
    }

    pub(super) fn check_new_delegate(&mut self, delegate: TypeId, arguments: &[Value]) -> Checked {
        let types = self.types;
        let is_fresh = matches!(self.previous(), Some(OpCode::Ldftn | OpCode::Ldvirtftn));
        let (&[target, Value::Method { method, is_dispatched }], true) = (arguments, is_fresh) else {
            self.require(false, "`ldftn`, or `dup` and `ldvirtftn`, just before a delegate is made", "another address");
            return Ok(());
        };
        if !types.is_static(method) {
            let owner = types.method_owner(method);
            self.check_family_access(types.method_flags(method).access(), owner, target)?;
            self.require(!types.is_byref_like(owner), "a method of a type that can be boxed", method);
            if !is_dispatched {
                self.check_undispatched(method, target)?;
            }
        }
        let is_compatible = self.can_serve(method, target, types.find_method(delegate, "Invoke")?)?;
        self.require(is_compatible, delegate, method);
        Ok(())
    }

    /// Whether calls of `invoke` may go to `method`, with `target` as its first argument if it takes one more.
    fn can_serve(&mut self, method: MethodId, target: Value, invoke: MethodId) -> Checked<bool> {
        let types = self.types;
        let (own, wanted) = (types.signature(method)?, types.signature(invoke)?);
        let (bound, parameters) = match &*own.parameters {
            all if own.has_this => (Some(types.method_owner(method)), all),
            [first, rest @ ..] if rest.len() == wanted.parameters.len() && types.is_surely_reference(*first)? => {
                (Some(*first), rest)
            }
            all => (None, all),
        };
        let mut fits = match bound {
            Some(ty) => self.is_instance(target, ty)?,
            None => target == Value::Null,
        };
        // Integers of one width differ in how they are widened, and so in the range that compiled code assumes.
        let passes = |from, to| -> Checked<bool> {
            Ok(from == to || (types.is_surely_reference(from)? && self.reads_as(from, to)?))
        };
        fits &= parameters.len() == wanted.parameters.len()
            && own.convention == wanted.convention
            && passes(own.result, wanted.result)?;
        for (&given, &taken) in wanted.parameters.iter().zip(parameters) {
            fits &= passes(given, taken)?;
        }
        let (offered, promised) = (Contract::of(types, method)?, Contract::of(types, invoke)?);
        Ok(fits && offered.keeps(&promised, parameters.len(), can_leak(types, method)?))
    }
}

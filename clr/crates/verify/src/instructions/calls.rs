//! Calls, and the creation of objects.

use clr_lite_metadata::{MemberAccess, MethodFlags, OpCode, Token};
use clr_lite_types::{Convention, KnownType, MethodId, Signature, TypeId};
use smallvec::SmallVec;

use super::Accessed;
use crate::analysis::{Analysis, Construction};
use crate::contract::{Contract, holds_references};
use crate::finding::{Checked, unverifiable};
use crate::lifetimes::Provenance;

use crate::value::Value;

type Arguments = SmallVec<[Value; 6]>;

impl Analysis<'_> {
    /// The arguments other than `this`, in order.
    fn pop_arguments(&mut self, signature: &Signature) -> Checked<Arguments> {
        if signature.convention == Convention::VarArg {
            return Err(unverifiable("a fixed list of arguments", "a call with variable arguments"));
        }
        let mut arguments =
            signature.parameters.iter().rev().map(|&ty| self.pop_as(ty)).collect::<Checked<Arguments>>()?;
        arguments.reverse();
        Ok(arguments)
    }

    fn push_result(&mut self, ty: TypeId, provenance: Provenance) -> Checked {
        if ty == self.types.known(KnownType::Void) { Ok(()) } else { self.push_loaded(ty, provenance) }
    }

    /// The provenance of any references in the result.
    fn pass(&mut self, callee: MethodId, arguments: &[Value], result: TypeId) -> Checked<Provenance> {
        let is_reference = |value: &Value| matches!(value, Value::Pointer(..) | Value::Struct(..));
        if !self.is_strict || !(arguments.iter().any(is_reference) || holds_references(self.types, result)) {
            return Ok(Provenance::default());
        }
        self.check_inline_array_access(callee, arguments)?;
        let mut provenance = self.pass_references(&Contract::of(self.types, callee)?, arguments);
        provenance.is_read_only |= self.prefixes.is_read_only;
        if !self.types.element_type(result).is_some_and(|target| self.types.may_be_byref_like(target)) {
            provenance.cells = 0;
        }
        Ok(provenance)
    }

    pub(super) fn call(&mut self, opcode: OpCode, token: Token) -> Checked {
        let (types, callee) = (self.types, self.resolve_method(token)?);
        let signature = types.signature(callee)?;
        let is_dispatched = opcode == OpCode::Callvirt;
        if is_dispatched && !signature.has_this {
            return Err(self.invalid("an instance method", callee));
        }
        self.check_target(callee, is_dispatched)?;
        if let Some(span) = self.span_over_memory(callee)? {
            self.push(span);
            return self.store_indirect(Accessed::Type(types.method_owner(callee)));
        }
        let mut arguments = self.pop_arguments(signature)?;
        if signature.has_this {
            let this = self.pop()?;
            self.check_receiver(callee, this, is_dispatched)?;
            arguments.insert(0, this);
        }
        let provenance = self.pass(callee, &arguments, signature.result)?;
        self.push_result(signature.result, provenance)
    }

    /// What must hold of a method that is called or whose address is taken, whatever its arguments.
    pub(super) fn check_target(&mut self, callee: MethodId, is_dispatched: bool) -> Checked {
        let (types, owner) = (self.types, self.types.method_owner(callee));
        let constraint = self.prefixes.constrained;
        if types.method_flags(callee).contains(MethodFlags::ABSTRACT) && !is_dispatched && constraint.is_none() {
            return Err(self.invalid("a method that is not abstract", callee));
        }
        if !self.is_strict {
            return Ok(());
        }
        if let Some(constraint) = constraint {
            let is_dispatchable = is_dispatched || (types.is_static(callee) && types.is_interface(owner));
            self.require(is_dispatchable, "`callvirt`, or a static method of an interface", callee);
            self.require(types.is_assignable(constraint, owner)?, owner, constraint);
        }
        // Running it again could change read-only fields, whose values compiled code relies on.
        self.require(types.method_name(callee) != ".cctor", "a method that is not a class constructor", callee);
        self.require(!types.is_unmanaged_callers_only(callee), "a method for managed callers", callee);
        Ok(())
    }

    fn check_receiver(&mut self, callee: MethodId, this: Value, is_dispatched: bool) -> Checked {
        let (types, owner) = (self.types, self.types.method_owner(callee));
        let is_constructor = types.is_constructor(callee);
        match self.prefixes.constrained {
            Some(constraint) => {
                let (held, _) = self.dereference(this, constraint)?;
                self.require(self.reads_as(held, constraint)? && !is_constructor, constraint, this);
            }
            None if types.is_value_type(owner) => {
                let (held, _) = self.dereference(this, owner)?;
                self.require(self.same_storage(held, owner), owner, this);
                self.require(!is_dispatched, "`call` for a method of a value type", "`callvirt`");
            }
            None if is_constructor && self.is_strict => {
                let is_own = owner == self.owner || types.base_type(self.owner)? == Some(owner);
                let is_first = this == Value::This && self.state.this == Construction::Pending && !is_dispatched;
                self.require(
                    is_own && is_first,
                    "a constructor of this class or its base, called once on `this`",
                    callee,
                );
                self.state.this = Construction::Done;
            }
            None if matches!(this, Value::Pointer(..)) => self.require(false, owner, this),
            None => {
                self.assign(this, owner)?;
                if !is_dispatched {
                    self.check_undispatched(callee, this)?;
                }
            }
        }
        self.check_family_access(types.method_flags(callee).access(), owner, this)
    }

    /// Only a class itself may go round its override of a virtual method (ECMA-335 III.3.19).
    pub(super) fn check_undispatched(&mut self, callee: MethodId, this: Value) -> Checked {
        let types = self.types;
        if self.is_strict && this != Value::This && types.virtual_slot(callee)?.is_some() {
            for ty in self.alternatives(this) {
                let is_own =
                    types.is_value_type(ty) || (types.is_sealed(ty) && types.resolve_virtual(ty, callee)? == callee);
                self.require(is_own, "a virtual call, or `this` as the receiver", this);
            }
        }
        Ok(())
    }

    pub(super) fn new_object(&mut self, token: Token) -> Checked {
        let (types, constructor) = (self.types, self.resolve_method(token)?);
        let (owner, signature) = (types.method_owner(constructor), types.signature(constructor)?);
        if !types.is_constructor(constructor) || !signature.has_this {
            return Err(self.invalid("an instance constructor", constructor));
        }
        self.require(!types.is_abstract(owner), "a class that is not abstract", owner);
        self.check_family_access(types.method_flags(constructor).access(), owner, Value::Object(owner))?;
        if let Some(span) = self.span_over_memory(constructor)? {
            self.push(span);
            return Ok(());
        }
        // A lambda in a field's initialiser is bound to `this` early, to reach the parameters of a primary constructor.
        if let [.., this @ Value::This, Value::Method { method, .. }] = &mut self.state.stack[..]
            && types.is_delegate(owner)
            && types.method_flags(*method).access() == MemberAccess::Private
            && !types.method_flags(*method).contains(MethodFlags::VIRTUAL)
        {
            *this = Value::Object(self.owner);
        }
        let arguments = self.pop_arguments(signature)?;
        if self.is_strict && types.is_delegate(owner) {
            self.check_new_delegate(owner, &arguments)?;
        }
        let provenance = self.pass(constructor, &arguments, owner)?;
        self.push_loaded(owner, provenance)
    }

    /// `calli`
    pub(super) fn call_pointer(&mut self, token: Token) -> Checked {
        let signature = self.types.resolve_signature(self.method, token)?;
        self.require(false, "a call of a named method", "`calli`");
        self.pop_as(self.types.known(KnownType::IntPtr))?;
        self.pop_arguments(&signature)?;
        if signature.has_this {
            self.pop()?;
        }
        self.push_result(signature.result, Provenance::default())
    }

    /// `jmp`
    pub(super) fn jump_to_method(&mut self, token: Token) -> Checked {
        self.resolve_method(token)?;
        self.require(false, "a call and a return", "`jmp`");
        self.require_empty_stack()
    }
}

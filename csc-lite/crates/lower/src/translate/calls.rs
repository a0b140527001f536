//! Calls of methods and accessors: how the receiver is passed, and in what order the arguments are evaluated.

use clr_lite_bound::{self as bound, Arguments, PropertyAccess};
use clr_lite_symbols::{MethodId, MethodKind, MethodRef, Modifiers, TypeId, TypeKind};

use super::{Translator, passed};
use crate::Lowered;
use crate::tree::*;

/// What a member is accessed through.
#[derive(Clone)]
pub(crate) enum Receiver {
    /// The member is static. It may be an abstract one, which a type parameter supplies.
    Type(Option<TypeId>),
    Value(Expr),
    Base,
}

impl Translator<'_> {
    pub(super) fn receiver(
        &mut self,
        receiver: Option<&bound::Expr>,
        constrained_to: Option<TypeId>,
    ) -> Lowered<Receiver> {
        Ok(match receiver {
            None => Receiver::Type(constrained_to),
            Some(bound::Expr { kind: bound::ExprKind::Base, .. }) => Receiver::Base,
            Some(receiver) => Receiver::Value(self.expression(receiver)?),
        })
    }

    pub(super) fn call(&mut self, call: &bound::Call) -> Lowered<Expr> {
        let receiver = match self.symbols[call.method.definition].kind {
            MethodKind::LocalFunction => Receiver::Type(None),
            _ => self.receiver(call.receiver.as_ref(), call.constrained_to)?,
        };
        let arguments = self.arguments(&call.arguments)?;
        Ok(self.invoke(receiver, call.method, arguments))
    }

    pub(super) fn read_property(&mut self, access: &PropertyAccess) -> Lowered<Expr> {
        if let Some((_, length)) = self.known_length.as_ref().filter(|(getter, _)| Some(*getter) == access.getter) {
            return Ok(length.clone());
        }
        let receiver = self.receiver(access.receiver.as_ref(), access.constrained_to)?;
        let arguments = self.arguments(&access.arguments)?;
        Ok(self.invoke(receiver, access.getter.expect("a property that is read has a getter"), arguments))
    }

    pub(super) fn subscribe(
        &mut self,
        receiver: Option<&bound::Expr>,
        accessor: MethodRef,
        constrained_to: Option<TypeId>,
        handler: &bound::Expr,
    ) -> Lowered<Expr> {
        let receiver = self.receiver(receiver, constrained_to)?;
        let handler = self.expression(handler)?;
        Ok(self.invoke(receiver, accessor, vec![handler]))
    }

    pub(super) fn call_pointer(&mut self, pointer: &bound::Expr, arguments: &Arguments) -> Lowered<Expr> {
        let TypeKind::FunctionPointer(signature) = self.symbols.kind(pointer.ty) else {
            unreachable!("only a function pointer is called indirectly")
        };
        let (ref_kind, result) = signature.result;
        // C# evaluates the pointer first, and `calli` takes it last.
        let mut setup = Vec::new();
        let pointer = self.expression(pointer)?;
        let pointer = self.hold(pointer, &mut setup).into();
        let call = ExprKind::CallPointer { arguments: self.arguments(arguments)?, pointer };
        Ok(Expr::new(call, passed(result, ref_kind)).after(setup).followed_as(ref_kind))
    }

    /// The arguments in the parameters' order. If they are written in another, the first evaluates them all.
    pub(super) fn arguments(&mut self, arguments: &Arguments) -> Lowered<Vec<Expr>> {
        if arguments.evaluation_order.is_none() {
            return self.expressions(&arguments.values);
        }
        let mut setup = Vec::new();
        let mut values = self.held_arguments(arguments, &mut setup)?;
        values[0] = values[0].take().after(setup);
        Ok(values)
    }

    pub(super) fn held_arguments(&mut self, arguments: &Arguments, setup: &mut Vec<Stmt>) -> Lowered<Vec<Expr>> {
        let mut values = self.expressions(&arguments.values)?;
        for index in arguments.order() {
            values[index] = self.hold(values[index].take(), setup);
        }
        Ok(values)
    }

    /// Calls the instance method that takes arguments of exactly these types.
    pub fn invoke_named(&mut self, receiver: Expr, name: &str, arguments: Vec<Expr>) -> Lowered<Expr> {
        let owner = receiver.ty.declared();
        let parameters: Vec<_> = arguments.iter().filter_map(|argument| argument.ty.symbol()).collect();
        let method = self.library.method(owner, name, &parameters)?;
        Ok(self.invoke(Receiver::Value(receiver), method, arguments))
    }

    /// A call, which is a variable if the method returns a reference.
    pub(super) fn invoke(&mut self, receiver: Receiver, mut method: MethodRef, mut arguments: Vec<Expr>) -> Expr {
        let ref_kind = self.symbols.definition_signature(method.definition).return_ref_kind;
        let result = passed(self.symbols.return_type(method), ref_kind);
        let (receiver, dispatch) = match receiver {
            Receiver::Type(None) => (None, Dispatch::Direct),
            Receiver::Type(Some(parameter)) => (None, Dispatch::ConstrainedStatic(parameter)),
            Receiver::Base if let Some(forwarder) = self.base_forwarder(method) => {
                return Expr::call(forwarder, Dispatch::Direct, arguments, result).followed_as(ref_kind);
            }
            Receiver::Base => (Some(self.boxed(self.this())), Dispatch::Direct),
            Receiver::Value(value) => {
                let value = self.protected_receiver(value, &mut arguments);
                let (value, dispatch) = self.pass_receiver(value, &mut method);
                (Some(value), dispatch)
            }
        };
        arguments.splice(0..0, receiver);
        Expr::call(self.callee(method), dispatch, arguments, result).followed_as(ref_kind)
    }

    fn pass_receiver(&self, receiver: Expr, method: &mut MethodRef) -> (Expr, Dispatch) {
        let symbols = self.symbols;
        let ty = receiver.ty.declared();
        let modifiers = symbols[method.definition].modifiers;
        if symbols.is_reference_type(ty) {
            // `callvirt` also checks for null, which these cannot be.
            let exists = self.is_this(&receiver) || matches!(receiver.kind, ExprKind::New { .. });
            let dispatch = if exists && !modifiers.is_virtual() { Dispatch::Direct } else { Dispatch::Virtual };
            return (self.boxed(receiver), dispatch);
        }
        if ty.special().is_some() && modifiers.contains(Modifiers::VIRTUAL) && !symbols.is_interface(method.owner) {
            // Any other struct may lose its override in a later version, so only a constrained call is safe.
            *method = symbols.most_derived_override((*method).into(), ty).method().unwrap_or(*method);
        }
        let dispatch = if method.owner == ty {
            Dispatch::Direct
        } else if modifiers.is_virtual() || symbols.is_type_parameter(ty) {
            Dispatch::Constrained(ty)
        } else {
            return (self.boxed(receiver), Dispatch::Virtual);
        };
        let needs_copy = self.is_read_only(&receiver) && !self.leaves_unchanged(*method, ty);
        let purpose = if self.may_return_this(method.definition) { Purpose::Read } else { Purpose::Receiver };
        (if needs_copy { receiver.copied() } else { receiver }.address(purpose), dispatch)
    }

    /// Whether the result of a struct's method may refer to its receiver, which then has to outlast the statement.
    fn may_return_this(&self, method: MethodId) -> bool {
        let signature = self.symbols.definition_signature(method);
        (signature.return_ref_kind.is_by_ref() || self.symbols.is_ref_like(signature.return_type))
            && self.symbols.is_unscoped(method)
    }

    /// Whether a method can be given the address of a read-only variable. A primitive is as cheap to copy, and that
    /// keeps the code verifiable.
    fn leaves_unchanged(&self, method: MethodRef, receiver: TypeId) -> bool {
        let symbols = self.symbols;
        receiver.special().is_none()
            && !symbols.is_nullable(receiver)
            && (symbols.is_readonly_struct(receiver)
                || method.owner == receiver && symbols.is_readonly(method.definition))
    }
}

//! Method groups as delegates and function pointers (ECMA-334 10.8).

use std::collections::BTreeSet;

use clr_lite_symbols::CallingConvention;

use super::calls::Resolved;
use super::{MethodGroup, Receiver};
use crate::conversions::standard::passes_unchanged;
use crate::overloads::{Argument, Failure, Request};
use crate::prelude::*;

/// How a parameter or a result is passed, and its type.
pub type Slot = (RefKind, TypeId);

impl<'a> Binder<'a> {
    /// The `D` of `Expression<D>`.
    pub fn tree_delegate(&self, ty: TypeId) -> Option<TypeId> {
        self.symbols.is_well_known(ty, WellKnownType::ExpressionT).then(|| self.symbols.type_arguments(ty)[0])
    }

    /// The parameters and the result of a delegate type, an expression tree's or a function pointer type.
    pub fn invocation_signature(&self, ty: TypeId) -> Option<(Vec<Slot>, Slot)> {
        match self.symbols.kind(ty) {
            TypeKind::FunctionPointer(pointer) => Some((pointer.parameters.clone(), pointer.result)),
            _ => self.symbols.delegate_invoke(self.tree_delegate(ty).unwrap_or(ty)).map(|invoke| self.slots_of(invoke)),
        }
    }

    fn slots_of(&self, method: MethodRef) -> (Vec<Slot>, Slot) {
        let signature = self.symbols.signature(method);
        let parameters = signature.parameters.iter().map(|parameter| (parameter.ref_kind, parameter.ty));
        (parameters.collect(), (signature.return_ref_kind, signature.return_type))
    }

    fn resolve_for_signature(
        &mut self,
        group: &MethodGroup,
        parameters: &[Slot],
        result: Option<Slot>,
    ) -> Resolved<'a> {
        let stand_in =
            |&(ref_kind, ty): &Slot| Argument { ref_kind, ..Expr::new(ExprKind::Default, ty, group.name.span).into() };
        let mut arguments = parameters.iter().map(stand_in).collect();
        self.resolve_group(group, &mut arguments, Request { is_for_delegate: true, result, ..Request::default() })
    }

    /// The method that a group would supply for a type, and whether it is an extension method.
    fn target_method(&mut self, group: &MethodGroup, ty: TypeId) -> Result<(MethodRef, bool), Option<Failure>> {
        let (parameters, result) = self.invocation_signature(ty).ok_or(None)?;
        let Resolved { outcome, is_extension } = self.resolve_for_signature(group, &parameters, Some(result));
        let method = outcome.map_err(Some)?.method();
        let taken = self.slots_of(method).0.into_iter().skip(usize::from(is_extension));
        let is_compatible =
            parameters.into_iter().zip(taken).all(|(given, taken)| passes_unchanged(self.symbols, given, taken));
        if is_compatible { Ok((method, is_extension)) } else { Err(None) }
    }

    fn returns_suitably(&self, method: MethodRef, ty: TypeId) -> bool {
        self.invocation_signature(ty)
            .is_some_and(|(_, result)| passes_unchanged(self.symbols, self.slots_of(method).1, result))
    }

    pub fn method_group_converts(&mut self, group: &MethodGroup, ty: TypeId) -> bool {
        self.target_method(group, ty).is_ok_and(|(method, _)| self.returns_suitably(method, ty))
    }

    pub fn has_wrong_return_type(&mut self, group: &MethodGroup, ty: TypeId) -> bool {
        self.target_method(group, ty).is_ok_and(|(method, _)| !self.returns_suitably(method, ty))
    }

    pub fn method_group_return_type(&mut self, group: &MethodGroup, parameters: &[Slot]) -> Option<TypeId> {
        let candidate = self.resolve_for_signature(group, parameters, None).outcome.ok()?;
        Some(self.symbols.return_type(candidate.method()))
    }

    fn require_target_method(&mut self, group: &MethodGroup, ty: TypeId, span: Span) -> Option<(MethodRef, bool)> {
        let (symbols, name) = (self.symbols, self.text(group.name.name));
        let diagnostic = match self.target_method(group, ty) {
            Ok((method, is_extension)) if self.returns_suitably(method, ty) => return Some((method, is_extension)),
            Ok((method, _)) => errors::wrong_return_type(span, symbols.display(method), symbols.display(ty)),
            Err(Some(Failure::Ambiguous(first, second))) => {
                errors::ambiguous_call(span, symbols.display(first.member()), symbols.display(second.member()))
            }
            Err(Some(failure)) if failure.is_of_inference() => {
                errors::cannot_infer_type_arguments(group.name.span, name)
            }
            Err(_) if group.methods.is_empty() && !self.has_extension_for_receiver(group) => {
                self.lookup_error(&group.failed_lookup, &group.receiver, group.name)
            }
            Err(_) if symbols.is_pointer(ty) => errors::no_overload_matches_pointer(span, name, symbols.display(ty)),
            Err(_) => errors::no_overload_matches_delegate(group.name.span, name, symbols.display(ty)),
        };
        if !symbols.contains_error(ty) {
            self.report(diagnostic);
        }
        None
    }

    pub fn realize_method_group(&mut self, group: MethodGroup, ty: TypeId, span: Span) -> Expr {
        let symbols = self.symbols;
        let Some((method, is_extension)) = self.require_target_method(&group, ty, span) else {
            return group.abandon(Vec::new());
        };
        let constrained_to = self.static_dispatch(method.into(), &group.receiver, span);
        let receiver = if is_extension {
            let extended = symbols.signature(method).parameters[0].ty;
            if !symbols.is_reference_type(extended) {
                self.report(errors::value_extension_as_delegate(span, symbols.display(method)));
            }
            let receiver = self.extension_receiver(group.receiver);
            Some(self.convert(receiver, extended))
        } else {
            self.instance_for(method.into(), group.receiver, span)
        };
        let method = self.dispatched(method, receiver.as_ref());
        self.check_call(method, receiver.as_ref(), span);
        let taken = &symbols.definition_signature(method.definition).parameters[usize::from(is_extension)..];
        self.check_delegate_scopes(ty, |position| taken.get(position).is_none_or(|it| symbols.is_scoped(it)), span);
        if taken.iter().any(|parameter| self.is_unsafe_type(parameter.ty))
            || self.is_unsafe_type(symbols.return_type(method))
        {
            self.require_unsafe(span);
        }
        if self.is_unmanaged_callback(method) {
            self.report(errors::callback_as_delegate(span, symbols.display(method)));
        }
        if !symbols.conditional_symbols(method.definition).is_empty() {
            self.report(errors::conditional_method_as_delegate(span, symbols.display(method)));
        }
        if self.is_unimplemented(method.definition) {
            self.report(errors::partial_method_as_delegate(span, symbols.display(method)));
        }
        if symbols.is_nullable(method.owner) || symbols.is_ref_like(method.owner) && receiver.is_some() {
            self.report(errors::unboxable_delegate_target(span, symbols.display(method)));
        }
        Expr::new(
            ExprKind::NewDelegate {
                receiver: receiver.map(|receiver| Box::new(self.boxed(receiver))),
                method,
                constrained_to,
            },
            ty,
            span,
        )
    }

    pub fn realize_method_address(&mut self, group: MethodGroup, ty: TypeId, span: Span) -> Expr {
        let symbols = self.symbols;
        let Some((method, is_extension)) = self.require_target_method(&group, ty, span) else {
            return group.abandon(Vec::new());
        };

        if is_extension || !symbols[method.definition].modifiers.is_static() {
            return self.fail(errors::address_of_instance_method(span, symbols.display(method)));
        }
        if !self.has_calling_convention(method, ty) {
            return self.fail(errors::wrong_calling_convention(span, symbols.display(method)));
        }
        Expr::new(ExprKind::MethodAddress(method), ty, span)
    }

    pub(super) fn is_unmanaged_callback(&self, method: MethodRef) -> bool {
        let declared = &self.symbols[method.definition];
        declared.modifiers.is_static()
            && !declared.origin.is_imported()
            && self.symbols.has_attribute(method.definition, WellKnownType::UnmanagedCallersOnlyAttribute)
    }

    /// Whether a function pointer type calls a method in the way that its `[UnmanagedCallersOnly]`, if any, says.
    fn has_calling_convention(&self, method: MethodRef, pointer: TypeId) -> bool {
        let symbols = self.symbols;
        let TypeKind::FunctionPointer(pointer) = symbols.kind(pointer) else { return false };
        let Some(attribute) =
            symbols.find_attributes(method.definition, WellKnownType::UnmanagedCallersOnlyAttribute).pop()
        else {
            return pointer.convention == CallingConvention::Managed;
        };
        let given: BTreeSet<_> =
            crate::attributes::calling_conventions(symbols, &attribute).map(|ty| symbols.display(ty)).collect();
        given
            == match &pointer.convention {
                CallingConvention::Managed => return false,
                CallingConvention::Unmanaged(markers) => {
                    markers.iter().map(|&marker| symbols.display(marker)).collect()
                }
                named => BTreeSet::from([format!("CallConv{named:?}")]),
            }
    }

    /// `new D(e)`.
    pub(super) fn new_delegate(&mut self, ty: TypeId, mut arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        if arguments.len() != 1 || arguments[0].ref_kind.is_by_ref() {
            let diagnostic = match arguments.len() {
                0 => errors::no_constructor_takes(span, self.symbols.display(ty), 0),
                _ => errors::method_name_expected(span),
            };
            let parts = self.abandon_arguments(arguments);
            return self.fail_with(diagnostic, parts);
        }
        let operand = arguments.remove(0).operand;
        if matches!(operand.form(), Some(Form::Methods(_) | Form::Lambda(_))) {
            return self.convert(operand, ty);
        }
        match operand.ty().and_then(|ty| self.symbols.delegate_invoke(ty)) {
            Some(invoke) => {
                let receiver = Receiver::Value(self.natural(operand));
                self.realize_method_group(
                    MethodGroup::new(Identifier { name: Name::INVOKE, span }, vec![invoke], Types::new(), receiver),
                    ty,
                    span,
                )
            }
            None => self.reject(errors::method_name_expected(operand.span()), vec![operand]),
        }
    }
}

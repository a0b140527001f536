//! Method groups as delegates and function pointers (ECMA-334 10.8).

use std::collections::BTreeSet;

use clr_lite_symbols::CallingConvention;

use super::{MethodGroup, Resolved};
use crate::conversions::standard::passes_unchanged;
use crate::overloads::{Argument, Failure, Request};
use crate::prelude::*;

/// The method that a group supplies for a delegate or a function pointer.
#[derive(Clone, Copy)]
struct Target {
    method: MethodRef,
    /// Whether the first parameter is the receiver, which the delegate holds.
    is_extension: bool,
}

/// Why a group supplies none.
enum Mismatch {
    Resolution(Failure),
    Parameters,
    Result(MethodRef),
}

impl<'a> Binder<'a> {
    fn resolve_for_signature(
        &mut self,
        group: &MethodGroup,
        parameters: &[Slot],
        result: Option<Slot>,
    ) -> Resolved<'a> {
        let stand_in =
            |&Slot { ref_kind, ty }: &Slot| Argument { ref_kind, ..build::stand_in(ty, group.name.span).into() };
        let mut arguments = parameters.iter().map(stand_in).collect();
        self.resolve_group(group, &mut arguments, Request { is_for_delegate: true, result, ..Request::default() })
    }

    /// The method that a group would supply for a delegate or function pointer type.
    fn target_method(&mut self, group: &MethodGroup, ty: TypeId) -> Result<Target, Mismatch> {
        let (symbols, wanted) = (self.symbols, self.call_signature(ty).ok_or(Mismatch::Parameters)?);
        let Resolved { outcome, is_extension } =
            self.resolve_for_signature(group, &wanted.parameters, Some(wanted.result));
        let method = outcome.map_err(Mismatch::Resolution)?.method();
        let signature = symbols.signature(method);
        let taken = signature.parameters.iter().skip(usize::from(is_extension));
        if !wanted.parameters.iter().zip(taken).all(|(&given, taken)| passes_unchanged(symbols, given, taken.into())) {
            Err(Mismatch::Parameters)
        } else if !passes_unchanged(symbols, Slot::result_of(&signature), wanted.result) {
            Err(Mismatch::Result(method))
        } else {
            Ok(Target { method, is_extension })
        }
    }

    pub fn method_group_converts(&mut self, group: &MethodGroup, ty: TypeId) -> bool {
        self.target_method(group, ty).is_ok()
    }

    pub fn has_wrong_return_type(&mut self, group: &MethodGroup, ty: TypeId) -> bool {
        matches!(self.target_method(group, ty), Err(Mismatch::Result(_)))
    }

    pub fn method_group_return_type(&mut self, group: &MethodGroup, parameters: &[Slot]) -> Option<TypeId> {
        let candidate = self.resolve_for_signature(group, parameters, None).outcome.ok()?;
        Some(self.symbols.return_type(candidate.method()))
    }

    fn require_target_method(&mut self, group: &MethodGroup, ty: TypeId, span: Span) -> Option<Target> {
        let (symbols, name) = (self.symbols, self.text(group.name.name));
        let diagnostic = match self.target_method(group, ty) {
            Ok(target) => return Some(target),
            Err(Mismatch::Result(method)) => {
                errors::wrong_return_type(span, symbols.display(method), symbols.display(ty))
            }
            Err(Mismatch::Resolution(Failure::Ambiguous(first, second))) => {
                errors::ambiguous_call(span, symbols.display(first.member()), symbols.display(second.member()))
            }
            Err(Mismatch::Resolution(failure)) if failure.is_of_inference() => {
                errors::cannot_infer_type_arguments(group.name.span, name)
            }
            Err(_) if group.methods.is_empty() && !self.has_extension_for(&group.receiver, group.name.name) => {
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
        let Some(target) = self.require_target_method(&group, ty, span) else { return group.abandon(Vec::new()) };
        let constrained_to = self.static_dispatch(target.method.into(), &group.receiver, span);
        let receiver = if target.is_extension {
            let extended = symbols.signature(target.method).parameters[0].ty;
            if !symbols.is_reference_type(extended) {
                self.report(errors::value_extension_as_delegate(span, symbols.display(target.method)));
            }
            let receiver = self.receiver_as_value(group.receiver);
            Some(self.convert(receiver, extended))
        } else {
            self.instance_for(target.method.into(), group.receiver, span)
        };
        let method = self.dispatched(target.method, receiver.as_ref());
        self.check_call(method, receiver.as_ref(), span);
        self.check_delegate_target(Target { method, ..target }, ty, span);
        let receiver = receiver.map(|receiver| Box::new(self.boxed(receiver)));
        Expr::new(ExprKind::NewDelegate { receiver, method, constrained_to }, ty, span)
    }

    fn check_delegate_target(&mut self, Target { method, is_extension }: Target, ty: TypeId, span: Span) {
        let symbols = self.symbols;
        let taken = &symbols.definition_signature(method.definition).parameters[usize::from(is_extension)..];
        self.check_delegate_scopes(ty, |position| taken.get(position).is_none_or(|it| symbols.is_scoped(it)), span);
        if taken
            .iter()
            .map(|parameter| parameter.ty)
            .chain([symbols.return_type(method)])
            .any(|ty| self.is_unsafe_type(ty))
        {
            self.require_unsafe(span);
        }
        let has_receiver = !symbols[method.definition].modifiers.is_static()
            && symbols[method.definition].kind != MethodKind::LocalFunction;
        let error = if self.is_unmanaged_callback(method) {
            errors::callback_as_delegate
        } else if !symbols.conditional_symbols(method.definition).is_empty() {
            errors::conditional_method_as_delegate
        } else if self.is_unimplemented(method.definition) {
            errors::partial_method_as_delegate
        } else if symbols.is_nullable(method.owner) || symbols.is_ref_like(method.owner) && has_receiver {
            errors::unboxable_delegate_target
        } else {
            return;
        };
        self.report(error(span, symbols.display(method)));
    }

    pub fn realize_method_address(&mut self, group: MethodGroup, ty: TypeId, span: Span) -> Expr {
        let symbols = self.symbols;
        let Some(Target { method, is_extension }) = self.require_target_method(&group, ty, span) else {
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
        let wanted = match &pointer.convention {
            CallingConvention::Managed => return false,
            CallingConvention::Unmanaged(markers) => markers.iter().map(|&marker| symbols.display(marker)).collect(),
            named => BTreeSet::from([format!("CallConv{named:?}")]),
        };
        given == wanted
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
        if operand.is_function() {
            return self.convert(operand, ty);
        }
        match operand.ty().and_then(|ty| self.symbols.delegate_invoke(ty)) {
            Some(invoke) => {
                let group = MethodGroup::of_delegate(self.natural(operand), invoke);
                self.realize_method_group(group, ty, span)
            }
            None => self.reject(errors::method_name_expected(operand.span()), vec![operand]),
        }
    }
}

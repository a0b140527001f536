//! What overload resolution and type inference ask of a lambda. Nothing here reports anything.

use clr_lite_symbols::AnonymousParameter;

use super::{Lambda, is_params};
use crate::conversions::standard::are_compatible;
use crate::expressions::FunctionType;
use crate::functions::PendingReturn;
use crate::prelude::*;

impl<'a> Binder<'a> {
    /// Why the lambda cannot take a delegate's parameters or give its result, as far as its header shows.
    pub(super) fn header_mismatch(&self, lambda: &Lambda, ty: TypeId, signature: &CallSignature) -> Option<Diagnostic> {
        let (symbols, CallSignature { parameters, result }) = (self.symbols, signature);
        Some(match lambda.parameter_count() {
            Some(count) if count != parameters.len() => {
                errors::delegate_argument_count(lambda.arrow, symbols.display(ty), count)
            }
            None if parameters.iter().any(|it| it.ref_kind == RefKind::Out) => {
                errors::anonymous_method_needs_parameters(lambda.arrow)
            }
            _ if lambda.is_async() && self.async_result(result.ty).is_none() => {
                errors::async_lambda_return_type(lambda.arrow, symbols.display(ty))
            }
            _ if lambda.written_result.is_some_and(|written| written != *result) => {
                errors::lambda_result_type_mismatch(lambda.arrow, symbols.display(ty))
            }
            _ => {
                return parameters
                    .iter()
                    .enumerate()
                    .find_map(|(index, &wanted)| self.parameter_mismatch(lambda, index, wanted));
            }
        })
    }

    fn parameter_mismatch(&self, lambda: &Lambda, index: usize, wanted: Slot) -> Option<Diagnostic> {
        let (symbols, parameter) = (self.symbols, lambda.parameter_syntax().get(index)?);
        let (span, number) = (parameter.name.span, index + 1);
        let written = lambda.written.as_ref().map_or(wanted.ty, |written| written[index].ty);
        if written != wanted.ty && !written.is_error() {
            Some(errors::lambda_parameter_type(span, number, symbols.display(written), symbols.display(wanted.ty)))
        } else if are_compatible(parameter.ref_kind, wanted.ref_kind) {
            None
        } else if wanted.ref_kind.is_by_ref() {
            Some(errors::lambda_parameter_needs_modifier(span, number, wanted.ref_kind.keywords()))
        } else {
            Some(errors::lambda_parameter_has_modifier(span, number, parameter.ref_kind.keywords()))
        }
    }

    pub fn lambda_converts(&mut self, lambda: &Lambda<'a>, ty: TypeId) -> bool {
        let Some(signature) = self.call_signature(ty).filter(|_| !self.symbols.is_pointer(ty)) else {
            return false;
        };
        // Counting first spares the wording of an error for each overload whose delegate has other parameters.
        if lambda.parameter_count().is_some_and(|count| count != signature.parameters.len())
            || self.header_mismatch(lambda, ty, &signature).is_some()
        {
            return false;
        }
        let attempt = self.attempt(lambda, &signature.parameters, Some(ty));
        let tree = lambda.context.tree;
        let result = self.lambda_result(lambda, signature.result.ty);
        match lambda.expression_body() {
            _ if attempt.has_errors() => false,
            Some(body) if matches!(tree[body].kind, ExpressionKind::Throw(_)) => true,
            Some(body) if result == TypeId::VOID => self.is_statement_expression(body),
            _ if result == TypeId::VOID => attempt.returns.iter().all(|pending| pending.operand.is_none()),
            _ if attempt.returns.is_empty() => !crate::statements::may_complete(&attempt.body.statements),
            _ => attempt.returns.iter().all(|pending| {
                pending.is_by_ref() == signature.result.ref_kind.is_by_ref()
                    && pending.operand.as_ref().is_some_and(|operand| {
                        !self.is_effect_only(operand) && self.implicit_conversion(operand, result).is_some()
                    })
            }),
        }
    }

    /// What the lambda's `return` statements give, if it has this return type.
    fn lambda_result(&self, lambda: &Lambda, return_type: TypeId) -> TypeId {
        lambda.is_async().then(|| self.async_result(return_type)).flatten().unwrap_or(return_type)
    }

    /// The lambda's own return type, if it takes these parameters (ECMA-334 12.6.3.13). For an async lambda that is the
    /// kind of task that is `wanted`, if one is.
    pub fn inferred_return_type(
        &mut self,
        lambda: &Lambda<'a>,
        parameters: &[Slot],
        wanted: Option<TypeId>,
    ) -> Option<TypeId> {
        if lambda.parameter_count().is_some_and(|count| count != parameters.len()) {
            return None;
        }
        if let Some(written) = lambda.written_result {
            return Some(written.ty);
        }
        let attempt = self.attempt(lambda, parameters, None);
        let operands = attempt.returns.iter().filter_map(|pending| pending.operand.as_ref());
        let result = match operands.clone().next() {
            None => TypeId::VOID,
            // The natural types of returned functions count only towards this function's own natural type.
            Some(_) if wanted.is_some() && operands.clone().all(|operand| operand.ty().is_none()) => return None,
            Some(_) => self.best_common_type(operands)?,
        };
        Some(if lambda.is_async() && !result.is_error() {
            self.task_of(result, wanted.unwrap_or(TypeId::VOID))
        } else {
            result
        })
    }

    pub fn lambda_matches_exactly(&mut self, lambda: &Lambda<'a>, ty: TypeId) -> bool {
        let Some(CallSignature { parameters, result: Slot { ty: result, .. } }) =
            self.call_signature(ty).filter(|signature| signature.result.ty != TypeId::VOID)
        else {
            return false;
        };
        if self.inferred_return_type(lambda, &parameters, Some(result)) == Some(result) {
            return true;
        }
        let result = self.lambda_result(lambda, result);
        let attempt = self.attempt(lambda, &parameters, Some(ty));
        let mut operands = attempt.returns.iter().filter_map(|pending| pending.operand.as_ref());
        !attempt.returns.is_empty() && operands.all(|operand| self.matches_exactly(operand, result))
    }

    /// The signature that the lambda has of itself, if its parameters' types are written.
    pub fn natural_signature(&mut self, lambda: &Lambda<'a>) -> Option<FunctionType> {
        let slots = lambda.written.as_ref()?;
        let result = match lambda.written_result {
            Some(written) => written,
            None => {
                let is_by_ref = self.attempt(lambda, slots, None).returns.iter().any(PendingReturn::is_by_ref);
                let ref_kind = if is_by_ref { RefKind::Ref } else { RefKind::None };
                Slot { ref_kind, ty: self.inferred_return_type(lambda, slots, None)? }
            }
        };
        let parameters = slots.iter().zip(lambda.parameter_syntax()).zip(&lambda.defaults).map(
            |((&Slot { ref_kind, ty }, syntax), default)| AnonymousParameter {
                ref_kind,
                ty,
                default: default.clone(),
                is_params: is_params(syntax),
            },
        );
        Some(FunctionType { parameters: parameters.collect(), result })
    }
}

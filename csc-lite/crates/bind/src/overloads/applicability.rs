//! Whether one member can take the arguments, in its normal or its expanded form (ECMA-334 12.6.4.2).

use clr_lite_symbols::Signature;
use smallvec::SmallVec;

use super::{Argument, Callee, Candidate, Passing, Rejection, Request, correspondence};
use crate::conversions::Conversion;
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn try_callee(&mut self, callee: Callee, request: Request<'_, 'a>) -> Result<Candidate<'a>, Rejection> {
        let named = callee.as_seen_through(self.symbols, request.receiver).declared_signature(self.symbols);
        let normal = self.try_form(callee, named, false, request);
        let declared = &callee.declared_signature(self.symbols).parameters;
        // An override may give a default to what the original has as `params`, but leaving it out still packs nothing.
        let gives_last =
            |it: &Candidate| it.positions.iter().any(|&position| usize::from(position) + 1 == declared.len());
        if normal.as_ref().is_ok_and(gives_last)
            || request.is_for_delegate
            || !declared.last().is_some_and(|last| last.is_params())
        {
            return normal;
        }
        match (normal, self.try_form(callee, named, true, request)) {
            (
                normal @ Err(Rejection::Arguments(_) | Rejection::Constraints(_)),
                Err(Rejection::Shape(_) | Rejection::Inference),
            ) => normal,
            (_, expanded) => expanded,
        }
    }

    fn try_form(
        &mut self,
        callee: Callee,
        named: &'a Signature,
        is_expanded: bool,
        request: Request<'_, 'a>,
    ) -> Result<Candidate<'a>, Rejection> {
        let positions =
            correspondence::positions(&named.parameters, request.arguments, is_expanded, !request.is_for_delegate);
        let positions = positions.map_err(Rejection::Shape)?;
        let (callee, infers_function_type) = self.instantiate(callee, &positions, is_expanded, request)?;
        let signature = callee.signature(self.symbols);
        if let Callee::Method(method) = callee
            && signature.parameters.iter().any(|it| self.symbols.contains_error(it.ty))
        {
            self.symbols.require_signature(method.definition);
        }
        // A delegate holds its receiver as an object, which a span cannot be.
        let allows_span =
            !request.is_for_delegate && self.tree().directives.language_version.converts_receivers_to_spans();
        let (mut passing, mut unsuitable) = (SmallVec::new(), Vec::new());
        for (index, (argument, &position)) in request.arguments.iter().zip(&positions).enumerate() {
            let (ref_kind, ty) = self.parameter_at(&signature, position, is_expanded);
            let conversion = match index {
                0 if request.is_extension => self
                    .receiver_conversion(&argument.operand, ty, ref_kind)
                    .filter(|&conversion| allows_span || conversion != Conversion::Span),
                _ => self.argument_conversion(argument, ty, ref_kind),
            };
            match conversion {
                // A receiver has no place for the `in` that a `ref readonly` parameter asks for.
                Some(conversion) if index == 0 && request.is_extension && ref_kind.is_readonly() => {
                    passing.push(Passing { ty, ref_kind: RefKind::In, conversion })
                }
                Some(conversion) => passing.push(Passing { ty, ref_kind, conversion }),
                None => unsuitable.push((index, ty, ref_kind)),
            }
        }
        match callee {
            _ if !unsuitable.is_empty() => Err(Rejection::Arguments(unsuitable)),
            Callee::Method(method) if !method.arguments.is_empty() && !self.symbols.satisfies_constraints(method) => {
                Err(Rejection::Constraints(method))
            }
            _ => Ok(Candidate { callee, signature, named, is_expanded, positions, passing, infers_function_type }),
        }
    }

    /// Gives a generic method the type arguments that were written, or those that can be inferred, and says whether
    /// that took the natural type of a function.
    fn instantiate(
        &mut self,
        callee: Callee,
        positions: &[u16],
        is_expanded: bool,
        request: Request<'_, 'a>,
    ) -> Result<(Callee, bool), Rejection> {
        let symbols = self.symbols;
        let method = match callee {
            Callee::Method(method) if !symbols[method.definition].type_parameters.is_empty() => method,
            _ => return Ok((callee, false)),
        };
        if !request.type_arguments.is_empty() {
            return Ok((Callee::Method(symbols.construct_method(method, request.type_arguments)), false));
        }
        let signature = symbols.signature(method);
        let formals: Vec<_> =
            positions.iter().map(|&position| self.parameter_at(&signature, position, is_expanded)).collect();
        let inferred = self.infer_type_arguments(
            &symbols[method.definition].type_parameters,
            &formals,
            request.arguments.iter().map(|it| (it.ref_kind, &it.operand)),
        );
        let inferred = inferred.ok_or(Rejection::Inference)?;
        Ok((Callee::Method(symbols.construct_method(method, &inferred.arguments)), inferred.uses_function_type))
    }

    pub(super) fn parameter_at(
        &mut self,
        signature: &Signature,
        position: u16,
        is_expanded: bool,
    ) -> (RefKind, TypeId) {
        let parameter = &signature.parameters[usize::from(position)];
        if is_expanded && usize::from(position) + 1 == signature.parameters.len() {
            (RefKind::None, self.collection_element_type(parameter.ty).unwrap_or(TypeId::ERROR))
        } else {
            (parameter.ref_kind, parameter.ty)
        }
    }

    pub(super) fn argument_conversion(
        &mut self,
        argument: &Argument<'a>,
        ty: TypeId,
        ref_kind: RefKind,
    ) -> Option<Conversion> {
        match (argument.ref_kind, ref_kind) {
            (RefKind::None, RefKind::None | RefKind::In | RefKind::RefReadonly) => {
                self.implicit_conversion(&argument.operand, ty)
            }
            (RefKind::None, RefKind::Ref) => (matches!(argument.operand.form(), Some(Form::Interpolation(_)))
                && self.is_handler(ty))
            .then_some(Conversion::Form),
            (RefKind::Ref, RefKind::Ref)
            | (RefKind::Out, RefKind::Out)
            | (RefKind::Ref | RefKind::In | RefKind::RefReadonly, RefKind::In | RefKind::RefReadonly) => {
                match argument.operand.ty() {
                    Some(given) => (given == ty || given.is_error() || ty.is_error()).then_some(Conversion::Identity),
                    None => Some(Conversion::Form),
                }
            }
            _ => None,
        }
    }

    fn receiver_conversion(&self, receiver: &Operand, ty: TypeId, ref_kind: RefKind) -> Option<Conversion> {
        use Conversion::*;
        let conversion = crate::conversions::standard::implicit(self.symbols, receiver.ty()?.into(), ty)?;
        (conversion == Identity || ref_kind != RefKind::Ref && matches!(conversion, Reference | Boxing | Span))
            .then_some(conversion)
    }
}

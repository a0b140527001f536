//! Whether one member can take the arguments, in its normal or its expanded form (ECMA-334 12.6.4.2).

use clr_lite_symbols::Signature;
use smallvec::SmallVec;

use super::{Argument, Callee, Candidate, Passing, Rejection, Request, Unsuitable, correspondence};
use crate::conversions::{Conversion, standard};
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
        let (mut passing, mut unsuitable) = (SmallVec::new(), Vec::new());
        for (index, (argument, &position)) in request.arguments.iter().zip(&positions).enumerate() {
            let parameter = self.parameter_at(&signature, position, is_expanded);
            let way = match index {
                0 if request.is_extension => self.receiver_passing(&argument.operand, parameter, request),
                _ => self.argument_passing(argument, parameter),
            };
            match way {
                Some(way) => passing.push(way),
                None => unsuitable.push(Unsuitable { index, parameter }),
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

    pub(super) fn parameter_at(&mut self, signature: &Signature, position: u16, is_expanded: bool) -> Slot {
        let parameter = &signature.parameters[usize::from(position)];
        if is_expanded && usize::from(position) + 1 == signature.parameters.len() {
            Slot::by_value(self.collection_element_type(parameter.ty).unwrap_or(TypeId::ERROR))
        } else {
            parameter.into()
        }
    }

    pub(super) fn argument_passing(&mut self, argument: &Argument<'a>, Slot { ref_kind, ty }: Slot) -> Option<Passing> {
        use RefKind::{In, Out, Ref, RefReadonly};
        let operand = &argument.operand;
        let conversion = match (argument.ref_kind, ref_kind) {
            (RefKind::None, RefKind::None | In | RefReadonly) => self.implicit_conversion(operand, ty)?,
            (RefKind::None, Ref) if matches!(operand.form(), Some(Form::Interpolation(_))) && self.is_handler(ty) => {
                Conversion::Form
            }
            (Ref, Ref) | (Out, Out) | (Ref | In | RefReadonly, In | RefReadonly) => match operand.ty() {
                Some(given) => (given == ty || given.is_error() || ty.is_error()).then_some(Conversion::Identity)?,
                None => Conversion::Form,
            },
            _ => return None,
        };
        Some(Passing { ty, ref_kind, conversion })
    }

    fn receiver_passing(&self, receiver: &Operand, Slot { ref_kind, ty }: Slot, request: Request) -> Option<Passing> {
        let conversion = standard::implicit(self.symbols, receiver.ty()?.into(), ty)?;
        let is_allowed = match conversion {
            Conversion::Identity => true,
            _ if ref_kind == RefKind::Ref => false,
            Conversion::Reference | Conversion::Boxing => true,
            Conversion::Tuple => keeps_values(self.symbols, receiver.ty()?, ty),
            // A delegate holds its receiver as an object, which a span cannot be.
            Conversion::Span => {
                !request.is_for_delegate && self.tree().directives.language_version.converts_receivers_to_spans()
            }
            _ => false,
        };
        // A receiver has no place for the `in` that a `ref readonly` parameter asks for.
        let ref_kind = if ref_kind.is_readonly() { RefKind::In } else { ref_kind };
        is_allowed.then_some(Passing { ty, ref_kind, conversion })
    }
}

/// Whether a conversion is an identity, reference or boxing one, or converts a tuple's elements only by such.
fn keeps_values(symbols: &Symbols, from: TypeId, to: TypeId) -> bool {
    match symbols.tuple_elements(from).zip(symbols.tuple_elements(to)) {
        Some((from, to)) => from.into_iter().zip(to).all(|(from, to)| keeps_values(symbols, from, to)),
        None => symbols.implicit_type_conversion(from, to).is_some(),
    }
}

//! Type inference (ECMA-334 12.6.3): for a generic method's type arguments, and for the best common type of
//! expressions.

use clr_lite_symbols::TypeParameterId;

use super::bounds::{Bound, Bounds, Dependency, Inference};
use crate::expressions::{Element, TupleLiteral};
use crate::functions::Lambda;
use crate::prelude::*;

pub(super) struct Inferred {
    pub arguments: Types,
    /// Whether one of them is the natural type of a lambda or a method group.
    pub uses_function_type: bool,
}

/// A lambda or a method group, whose result can be worked out once the types of its inputs are fixed.
struct Function<'r, 'a> {
    form: &'r Form<'a>,
    types: Dependency,
}

impl<'a> Binder<'a> {
    /// `formals` has the mode and the type of each argument's parameter.
    pub(super) fn infer_type_arguments<'r>(
        &mut self,
        parameters: &'a [TypeParameterId],
        formals: &[Slot],
        arguments: impl Iterator<Item = (RefKind, &'r Operand<'a>)>,
    ) -> Option<Inferred>
    where
        'a: 'r,
    {
        let (mut inference, mut functions) = (Inference::new(self.symbols, parameters), Vec::new());
        for ((ref_kind, operand), formal) in arguments.zip(formals) {
            let bound = if ref_kind.is_by_ref() { Bound::Exact } else { Bound::Lower };
            self.infer_from_operand(&mut inference, operand, formal.ty, bound, &mut functions);
        }
        loop {
            if let Some(arguments) = inference.solution() {
                return Some(Inferred { arguments, uses_function_type: inference.uses_function_type() });
            }
            let ready: Vec<_> =
                functions.extract_if(.., |function| !inference.awaits_inputs(&function.types)).collect();
            for function in ready {
                self.infer_from_result(&mut inference, &function);
            }
            inference.fix_next(functions.iter().map(|function| &function.types))?;
        }
    }

    /// An extension method with the type arguments that a receiver alone gives it, if that gives it all.
    pub fn infer_from_receiver(&mut self, method: MethodRef, receiver: TypeId) -> Option<MethodRef> {
        self.infer_from_operands(method, &[&build::stand_in(receiver, Span::default()).into()])
    }

    /// A method with the type arguments that values for its first parameters give it.
    pub fn infer_from_operands(&mut self, method: MethodRef, operands: &[&Operand<'a>]) -> Option<MethodRef> {
        let symbols = self.symbols;
        let formals: Vec<_> =
            symbols.definition_signature(method.definition).parameters.iter().map(Slot::from).collect();
        let arguments = operands.iter().map(|&operand| (RefKind::None, operand));
        let inferred = self.infer_type_arguments(&symbols[method.definition].type_parameters, &formals, arguments)?;
        Some(symbols.construct_method(method, &inferred.arguments))
    }

    /// Whether the receiver alone settles the type arguments that an extension method's first parameter mentions. This
    /// spares lambdas from being bound for methods that are meant for other receivers.
    pub fn may_extend(&self, method: MethodRef, receiver: TypeId) -> bool {
        let symbols = self.symbols;
        let Some(formal) = symbols.definition_signature(method.definition).parameters.first() else { return false };
        let mut inference = Inference::new(symbols, &symbols[method.definition].type_parameters);
        inference.infer(receiver, formal.ty, Bound::Lower);
        inference.bounds_all_in(formal.ty)
    }

    fn infer_from_operand<'r>(
        &mut self,
        inference: &mut Inference,
        operand: &'r Operand<'a>,
        formal: TypeId,
        bound: Bound,
        functions: &mut Vec<Function<'r, 'a>>,
    ) {
        match (operand.ty(), operand.form()) {
            (_, Some(Form::Tuple(TupleLiteral { elements, .. })))
                if let Some(types) = self.tuple_target(elements, formal) =>
            {
                for (element, formal) in elements.iter().zip(types) {
                    self.infer_from_operand(inference, element, formal, bound, functions);
                }
            }
            (_, Some(Form::Collection(elements))) if let Some(formal) = self.collection_element_type(formal) => {
                for element in elements {
                    match element {
                        Element::Single(operand) => {
                            self.infer_from_operand(inference, operand, formal, bound, functions)
                        }
                        &Element::Spread(_, ty) => inference.infer(ty, formal, bound),
                    }
                }
            }
            (Some(ty), _) if ty != TypeId::VOID => inference.infer(ty, formal, bound),
            (_, Some(form @ (Form::Lambda(_) | Form::Methods(_) | Form::MethodAddress(_)))) => {
                if let Some(bounds) = inference.function_types_of(formal)
                    && let Some(ty) = self.function_type(form)
                {
                    bounds.add(Bound::Lower, ty);
                }
                let Some(CallSignature { parameters: inputs, result }) = self.call_signature(formal) else { return };
                let written = operand.lambda().and_then(Lambda::parameter_types);
                for (&ty, input) in written.iter().flatten().zip(&inputs) {
                    inference.infer(ty, input.ty, Bound::Exact);
                }
                functions.push(Function {
                    form,
                    types: Dependency { inputs, has_typed_inputs: written.is_some(), output: result.ty },
                });
            }
            _ => {}
        }
    }

    fn infer_from_result(&mut self, inference: &mut Inference, function: &Function<'_, 'a>) {
        let Dependency { ref inputs, output, .. } = function.types;
        if inference.unfixed_in(output).next().is_none() {
            return;
        }
        let inputs: Vec<_> = inputs.iter().map(|&input| Slot { ty: inference.substitute(input.ty), ..input }).collect();
        let result = match function.form {
            Form::Lambda(lambda) => self.inferred_return_type(lambda, &inputs, Some(output)),
            Form::Methods(group) | Form::MethodAddress(group) => self.method_group_return_type(group, &inputs),
            _ => None,
        };
        if let Some(result) = result.filter(|&result| result != TypeId::VOID) {
            inference.infer(result, output, Bound::Lower);
        }
    }

    /// The type of an implicitly typed array, a lambda's result or a switch expression (ECMA-334 12.6.3.15).
    pub fn best_common_type<'r>(
        &mut self,
        operands: impl IntoIterator<Item = &'r Operand<'a>> + Clone,
    ) -> Option<TypeId>
    where
        'a: 'r,
    {
        let mut bounds = Bounds::default();
        operands.clone().into_iter().filter_map(Operand::ty).for_each(|ty| bounds.add(Bound::Lower, ty));
        if bounds.is_empty() {
            operands.into_iter().filter_map(|it| self.natural_type(it)).for_each(|ty| bounds.add(Bound::Lower, ty));
        }
        bounds.fix(self.symbols)
    }
}

//! Lambdas and method groups, which take the types of their parameters from a delegate and give it their result.

use clr_lite_bound::{Block, Expr, ExprKind, FunctionId, LocalId};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodRef, Nullability, Parameter, RefKind, Symbols, TypeId, Variance, WellKnownType};

use crate::arguments::Callee;
use crate::assignments::{Given, Sink};
use crate::contracts::Contract;
use crate::functions::Frame;
use crate::inference::Inference;
use crate::signatures::{self, Mismatch};
use crate::values::{Value, best_type};
use crate::{Point, Walk, errors, types};

/// A function that has been walked, with what can be checked only once its delegate type is wholly known.
pub enum Function {
    Lambda {
        id: FunctionId,
        returned: Vec<Given>,
    },
    Method {
        method: MethodRef,
        span: Span,
    },
    /// One that has failed to bind.
    Unknown,
}

pub fn as_function(expr: &Expr) -> Option<&Expr> {
    match &expr.kind {
        ExprKind::Lambda { .. } | ExprKind::NewDelegate { .. } => Some(expr),
        ExprKind::Convert { operand, .. } => as_function(operand),
        _ => None,
    }
}

/// The `D` of `Expression<D>`, or any other type itself.
pub fn delegate_of(symbols: &Symbols, ty: TypeId) -> TypeId {
    if symbols.is_well_known(ty, WellKnownType::ExpressionT) { symbols.type_arguments(ty)[0] } else { ty }
}

/// Whether something is known of all that a delegate's parameters depend on.
pub fn has_inputs(symbols: &Symbols, inference: &Inference, ty: TypeId) -> bool {
    let invoke = symbols.delegate_invoke(delegate_of(symbols, ty));
    invoke.is_none_or(|invoke| symbols.signature(invoke).parameters.iter().all(|it| inference.has_bounds_for(it.ty)))
}

impl Walk<'_> {
    /// A function anywhere but among the arguments from which type arguments are inferred.
    pub(crate) fn function_value(&mut self, function: &Expr, wanted: Option<TypeId>) -> Value {
        let symbols = self.symbols;
        let (mut inference, declared) = match self.target_type(function, wanted.filter(|&ty| ty == function.ty)) {
            Some(target) => (Inference::new(symbols, &[], &[]), target),
            None => Inference::of_type(symbols, delegate_of(symbols, function.ty)),
        };
        // As in Roslyn, the natural type of a lambda says nothing of what it returns.
        if let (ExprKind::Lambda { .. }, Some(invoke)) = (&function.kind, symbols.delegate_invoke(declared)) {
            inference.fix(symbols.return_type(invoke));
        }
        let walked = self.function_argument(function, declared, &mut inference);
        let ty = inference.apply(declared);
        self.check_function(&walked, ty);
        Value::not_null(ty)
    }

    /// Walks a function whose type is `declared`, and learns from its result.
    pub(crate) fn function_argument(
        &mut self,
        function: &Expr,
        declared: TypeId,
        inference: &mut Inference,
    ) -> Function {
        let Some(invoke) = self.symbols.delegate_invoke(delegate_of(self.symbols, declared)) else {
            return Function::Unknown;
        };
        match &function.kind {
            ExprKind::Lambda { function, body } => self.lambda(*function, body, invoke, inference),
            ExprKind::NewDelegate { receiver, method, .. } => {
                let method = self.method_group(*method, receiver.as_deref(), function.span, invoke, inference);
                Function::Method { method, span: function.span }
            }
            _ => Function::Unknown,
        }
    }

    fn lambda(&mut self, id: FunctionId, body: &Block, invoke: MethodRef, inference: &mut Inference) -> Function {
        let (symbols, function) = (self.symbols, &self.tables[id]);
        let declared = symbols.signature(invoke);
        for (&local, parameter) in function.parameters.iter().zip(&declared.parameters) {
            if !self.is_inferred(local) {
                inference.add(parameter.ty, self.tables[local].ty, Variance::Invariant);
            }
        }
        let contract = |(&local, parameter): (&LocalId, &Parameter)| {
            let given = Parameter { ty: inference.fix(parameter.ty), ..*parameter };
            let contract = Contract::of_parameter(symbols, invoke.definition, &given);
            if self.is_inferred(local) { contract } else { self.lambda_parameter(local) }
        };
        let parameters: Vec<_> = function.parameters.iter().zip(&declared.parameters).map(contract).collect();
        let known = symbols.substitute_method(invoke, &inference.substitution());
        let result = (!inference.is_open(declared.return_type)).then(|| self.result_contract(id, known));
        let returned = self.nested_function(Frame::new(id, result), &parameters, body).returned;
        if result.is_none() {
            let best = best_type(symbols, returned.iter().map(|it| it.value), function.result());
            let is_async = function.async_result.is_some();
            let ty = if is_async { symbols.map_components(function.return_type, |_| best) } else { best };
            inference.add(declared.return_type, ty, Variance::Covariant);
        }
        Function::Lambda { id, returned }
    }

    /// The rules for a parameter whose type is written.
    fn lambda_parameter(&self, local: LocalId) -> Contract {
        let function = &self.tables[self.tables[local].function];
        let position = function.parameters.iter().position(|&parameter| parameter == local);
        match function.attributed.zip(position) {
            Some((method, position)) => Contract::of_parameter(
                self.symbols,
                method,
                &self.symbols.definition_signature(method).parameters[position],
            ),
            None => Contract::plain(self.tables[local].ty),
        }
    }

    /// The method, with the annotations that its receiver and the delegate's parameters give it.
    fn method_group(
        &mut self,
        bound: MethodRef,
        receiver: Option<&Expr>,
        span: Span,
        invoke: MethodRef,
        outer: &mut Inference,
    ) -> MethodRef {
        let (symbols, delegate) = (self.symbols, self.symbols.signature(invoke));
        let is_extension = receiver.is_some() && symbols[bound.definition].modifiers.is_static();
        let extended = receiver.filter(|_| is_extension).map(|receiver| self.given(receiver, None));
        let through = receiver.filter(|_| !is_extension).map(|receiver| self.dereference(receiver));
        self.reach(Point::LocalFunction(bound.definition));
        let Callee { method, mut inference, .. } = self.callee(bound, through, span);
        let declared = symbols.signature(method);
        extended.into_iter().for_each(|receiver| inference.add_value(declared.parameters[0].ty, receiver.value));
        for (given, taken) in delegate.parameters.iter().zip(&declared.parameters[usize::from(is_extension)..]) {
            if outer.has_bounds_for(given.ty) {
                inference.add(taken.ty, outer.apply(given.ty), Variance::Covariant);
            } else if !inference.is_open(taken.ty) {
                outer.add(given.ty, taken.ty, Variance::Contravariant);
            }
        }
        let method = symbols.substitute_method(method, &inference.substitution());
        let signature = symbols.signature(method);
        if let Some((receiver, first)) = extended.zip(signature.parameters.first()) {
            let contract = Contract::of_parameter(symbols, method.definition, first);
            self.check(receiver, &contract, Sink::Argument(method, first.name));
        }
        outer.add(delegate.return_type, signature.return_type, Variance::Covariant);
        method
    }

    pub(crate) fn check_function(&mut self, function: &Function, ty: TypeId) {
        let symbols = self.symbols;
        let delegate = symbols.with_nullability(delegate_of(symbols, ty), Nullability::NotAnnotated);
        let Some(invoke) = symbols.delegate_invoke(delegate) else { return };
        match *function {
            Function::Lambda { id, ref returned } => {
                let result = self.result_contract(id, invoke);
                returned.iter().for_each(|&given| self.check(given, &result, Sink::Result));
                self.check_lambda_parameters(id, invoke);
            }
            Function::Method { method, span } if !self.is_forgiven(span) => {
                self.check_constraints(method, span);
                for mismatch in signatures::mismatches(symbols, invoke, method) {
                    self.warn(match mismatch {
                        Mismatch::Result(_) => errors::delegate_result_differs(span, symbols.display(delegate)),
                        Mismatch::Parameter(name, _) => {
                            errors::delegate_parameter_differs(span, symbols.text(name), symbols.display(delegate))
                        }
                    });
                }
            }
            _ => {}
        }
    }

    fn check_lambda_parameters(&mut self, id: FunctionId, invoke: MethodRef) {
        let (symbols, function) = (self.symbols, &self.tables[id]);
        for (&local, parameter) in function.parameters.iter().zip(&symbols.signature(invoke).parameters) {
            let Some(name) = self.tables[local].name.filter(|_| !self.is_inferred(local)) else { continue };
            let (promised, own) =
                (Contract::of_parameter(symbols, invoke.definition, parameter), self.lambda_parameter(local));
            let differs = match parameter.ref_kind {
                RefKind::Out => !types::parts_agree(symbols, promised.ty, own.ty),
                _ => [(promised, own), (own, promised)]
                    .iter()
                    .any(|(a, b)| signatures::input_mismatch(symbols, a, b).is_some()),
            };
            if differs {
                self.warn(errors::delegate_parameter_differs(
                    function.span,
                    symbols.text(name),
                    symbols.display(invoke.owner),
                ));
            }
        }
    }
}

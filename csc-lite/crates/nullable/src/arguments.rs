//! Arguments: evaluating them, inferring type arguments from them, and checking them against their parameters.

use clr_lite_bound::{Arguments, Expr, ExprKind};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MemberRef, MethodRef, Parameter, RefKind, TypeId, Variance, WellKnownType};
use clr_lite_syntax::ExpressionKind;

use crate::assignments::{Given, Sink};
use crate::contracts::{Contract, condition_of};
use crate::creation::{self, Element};
use crate::delegates::{self, Function};
use crate::inference::Inference;
use crate::values::{Nullness, Value};
use crate::{Walk, errors, types};

/// A method that is about to be given arguments. It has type parameters in the places of what is to be inferred.
pub struct Callee<'a> {
    pub method: MethodRef,
    pub inference: Inference<'a>,
    pub span: Span,
}

/// A method with all its annotations, and what it has been given.
pub struct Passed {
    pub method: MethodRef,
    pub arguments: Vec<Argument>,
}

pub enum Argument {
    Value(Given),
    /// A `ref` or `out` argument, with what it holds if the callee can read that.
    Variable(Contract, Option<Given>),
    /// The elements of a `params` list.
    Packed(Vec<Given>),
    Function(Function),
    /// A function that waits for the types of its parameters, or a default value.
    Unevaluated,
}

impl Argument {
    pub fn nullness(&self) -> Nullness {
        match self {
            Argument::Value(given) | Argument::Variable(_, Some(given)) => given.value.nullness,
            Argument::Packed(_) | Argument::Function(_) => Nullness::NotNull,
            Argument::Variable(_, None) | Argument::Unevaluated => Nullness::MaybeNull,
        }
    }
}

impl<'a> Walk<'a> {
    /// A method as it is in the type of its receiver, with its unwritten type arguments still to be inferred.
    pub(crate) fn callee(&self, bound: MethodRef, through: Option<TypeId>, span: Span) -> Callee<'a> {
        let symbols = self.symbols;
        let member = self.member_of(MemberRef::from(bound), through);
        let method = MethodRef { arguments: bound.arguments, ..member.method().unwrap_or(bound) };
        if method.arguments.is_empty() || self.has_written_arguments(span, bound.definition) {
            return Callee { method, inference: Inference::new(symbols, &[], &[]), span };
        }
        let parameters = &symbols[method.definition].type_parameters;
        let inference = Inference::new(symbols, parameters, &symbols[method.arguments]);
        Callee { method: symbols.construct_method(method, &symbols.parameter_types(parameters)), inference, span }
    }

    /// A constructor or an operator of a type that is known, or whose type arguments are otherwise to be inferred.
    pub(crate) fn callee_in(&self, bound: MethodRef, owner: Option<TypeId>, span: Span) -> Callee<'a> {
        let (inference, owner) = match owner {
            Some(owner) => (Inference::new(self.symbols, &[], &[]), owner),
            None => Inference::of_type(self.symbols, bound.owner),
        };
        Callee { method: MethodRef { owner, ..bound }, inference, span }
    }

    /// Evaluates and checks the arguments. What the call does to them is left to [`Walk::finish_call`].
    pub(crate) fn pass_arguments(&mut self, callee: Callee<'a>, arguments: &Arguments) -> Passed {
        let (symbols, Callee { method, mut inference, span }) = (self.symbols, callee);
        let (declared, values) = (symbols.signature(method), &arguments.values);
        let mut evaluated: Vec<_> = values.iter().map(|_| Argument::Unevaluated).collect();
        let mut waiting = Vec::new();
        for index in arguments.order() {
            let (Some(parameter), value) = (declared.parameters.get(index), &values[index]) else { continue };
            match delegates::as_function(value)
                .filter(|it| inference.is_open(parameter.ty) && self.written_type(it).is_none())
            {
                Some(function) if symbols.delegate_invoke(delegates::delegate_of(symbols, parameter.ty)).is_some() => {
                    waiting.push((index, function, parameter.ty))
                }
                _ => evaluated[index] = self.argument(value, parameter, &mut inference),
            }
        }
        while !waiting.is_empty() {
            let ready = waiting.iter().position(|&(_, _, ty)| delegates::has_inputs(symbols, &inference, ty));
            let (index, function, ty) = waiting.remove(ready.unwrap_or(0));
            evaluated[index] = Argument::Function(self.function_argument(function, ty, &mut inference));
        }
        let method = symbols.substitute_method(method, &inference.substitution());
        self.check_constraints(method, span);
        for ((argument, value), parameter) in evaluated.iter().zip(values).zip(&symbols.signature(method).parameters) {
            self.check_argument(method, parameter, value, argument);
        }
        Passed { method, arguments: evaluated }
    }

    fn argument(&mut self, value: &Expr, parameter: &Parameter, inference: &mut Inference) -> Argument {
        let symbols = self.symbols;
        let wanted = (!inference.is_open(parameter.ty)).then(|| inference.apply(parameter.ty));
        if let ExprKind::Ref(kind @ (RefKind::Ref | RefKind::Out), target) = &value.kind {
            let contract = self.locate(target);
            let held = (*kind == RefKind::Ref).then(|| Given { value: self.read(target, &contract), span: value.span });
            if self.declared_by(target).is_none() {
                let ty = held.map_or(contract.ty, |held| held.value.describe_as(symbols, contract.ty));
                inference.add(parameter.ty, ty, Variance::Invariant);
            }
            return Argument::Variable(contract, held);
        }
        if let Some(elements) = self.packed(parameter, value) {
            let declared = types::element(symbols, parameter.ty);
            let elements = self.elements(&elements, wanted.and(declared));
            for (element, declared) in elements.iter().zip(declared.iter().cycle()) {
                inference.add_value(*declared, element.value);
            }
            return Argument::Packed(elements);
        }
        // A default that is null has the call's own span, and was warned about where it was declared.
        if parameter.is_optional() && is_zero(value) && !self.is_null_literal(value.span) {
            return Argument::Unevaluated;
        }
        if parameter.ty == TypeId::BOOL
            && let Some(stops) = condition_of(symbols, parameter.id, WellKnownType::DoesNotReturnIfAttribute)
        {
            self.state = self.condition(value).negated_if(stops).when_true;
            return Argument::Value(Given { value: Value::not_null(TypeId::BOOL), span: value.span });
        }
        let given = self.given(value, wanted);
        inference.add_value(parameter.ty, given.value);
        Argument::Value(given)
    }

    /// The arguments that the binder has gathered for a `params` parameter, at the place of the callee's name.
    fn packed<'e>(&self, parameter: &Parameter, value: &'e Expr) -> Option<Vec<Element<'e>>> {
        use ExpressionKind::*;
        let is_at_callee =
            || matches!(self.syntax(value.span), None | Some(Name(_) | MemberAccess { .. } | ElementAccess { .. }));
        (parameter.is_params() && is_at_callee()).then(|| creation::elements_of(self.symbols, value)).flatten()
    }

    pub(crate) fn check_constraints(&mut self, method: MethodRef, span: Span) {
        let (symbols, parameters) = (self.symbols, &self.symbols[method.definition].type_parameters);
        if !parameters.is_empty() && self.state.is_reachable() {
            let substitution = symbols.substitution_of_method(method);
            symbols.check_argument_nullability(parameters, &substitution, span, &mut self.diagnostics);
        }
    }

    fn check_argument(&mut self, method: MethodRef, parameter: &Parameter, written: &Expr, argument: &Argument) {
        let (symbols, sink) = (self.symbols, Sink::Argument(method, parameter.name));
        let contract = || Contract::of_parameter(symbols, method.definition, parameter);
        match argument {
            &Argument::Value(given) => {
                if given.value.nullness != Nullness::NotNull && self.check_null(given, &contract(), sink) {
                    self.learn_not_null(written);
                }
                self.check_parts(given, parameter.ty, sink);
            }
            Argument::Variable(variable, _) if self.is_forgiven(written.span) || variable.ty != parameter.ty => {}
            &Argument::Variable(variable, Some(held)) if types::parts_agree(symbols, variable.ty, parameter.ty) => {
                self.check_null(held, &contract(), Sink::Storage);
            }
            Argument::Variable(variable, held)
                if held.is_some() || !types::fits(symbols, parameter.ty, variable.ty) =>
            {
                let warning = if held.is_some() { errors::argument_differs } else { errors::output_differs };
                let [from, to] = [variable.ty, parameter.ty].map(|ty| symbols.display(ty));
                self.warn(warning(written.span, from, to, symbols.text(parameter.name), symbols.display(method)));
            }
            Argument::Packed(elements) if let Some(ty) = types::element(symbols, parameter.ty) => {
                elements.iter().for_each(|&element| self.check(element, &Contract::plain(ty), sink));
            }
            Argument::Function(function) => self.check_function(function, parameter.ty),
            _ => {}
        }
    }
}

fn is_zero(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Ref(_, inner) => is_zero(inner),
        kind => matches!(kind, ExprKind::Default | ExprKind::Constant(clr_lite_symbols::Constant::Null)),
    }
}

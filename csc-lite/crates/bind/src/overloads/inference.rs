//! Type inference (ECMA-334 12.6.3): for a generic method's type arguments, and for the best common type of expressions.

use clr_lite_symbols::{Substitution, TypeParameterId, Variance};

use super::Argument;
use crate::conversions::converts_implicitly;
use crate::conversions::standard::{SpanKind, as_span};
use crate::expressions::Element;
use crate::prelude::*;

/// How a type that is known constrains one that is being inferred.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    Exact,
    Lower,
    Upper,
}

impl Bound {
    fn flipped(self) -> Bound {
        match self {
            Bound::Exact => Bound::Exact,
            Bound::Lower => Bound::Upper,
            Bound::Upper => Bound::Lower,
        }
    }
}

#[derive(Clone, Default)]
struct Variable {
    bounds: Vec<(Bound, TypeId)>,
    /// The natural types of lambdas and method groups, which count only if there is nothing else.
    function_types: Vec<(Bound, TypeId)>,
    fixed: Option<TypeId>,
}

pub(super) struct Inferred {
    pub arguments: Types,
    /// Whether one of them is the natural type of a lambda or a method group.
    pub uses_function_type: bool,
}

struct Inference<'s> {
    symbols: &'s Symbols,
    parameters: &'s [TypeParameterId],
    variables: Vec<Variable>,
}

/// A lambda or a method group, whose result can be worked out once the types of its inputs are fixed.
struct Function<'r, 'a> {
    form: &'r Form<'a>,
    inputs: Vec<(RefKind, TypeId)>,
    has_typed_inputs: bool,
    output: TypeId,
}

impl<'a> Binder<'a> {
    /// `formals` has the mode and the type of each argument's parameter.
    pub(super) fn infer_type_arguments<'r>(
        &mut self,
        parameters: &'a [TypeParameterId],
        formals: &[(RefKind, TypeId)],
        arguments: impl Iterator<Item = (RefKind, &'r Operand<'a>)>,
    ) -> Option<Inferred>
    where
        'a: 'r,
    {
        let mut inference =
            Inference { symbols: self.symbols, parameters, variables: vec![Variable::default(); parameters.len()] };
        let mut functions = Vec::new();
        for ((ref_kind, operand), &(_, formal)) in arguments.zip(formals) {
            let bound = if ref_kind.is_by_ref() { Bound::Exact } else { Bound::Lower };
            self.infer_from_operand(&mut inference, operand, formal, bound, &mut functions);
        }
        while inference.variables.iter().any(|variable| variable.fixed.is_none()) {
            let (ready, waiting) = functions.into_iter().partition(|function| !inference.awaits_inputs(function));
            functions = waiting;
            for function in ready as Vec<Function> {
                self.infer_from_result(&mut inference, &function);
            }
            inference.fix_next(&functions)?;
        }
        let arguments = inference.variables.iter().map(|variable| variable.fixed).collect::<Option<_>>()?;
        Some(Inferred {
            arguments,
            uses_function_type: inference.variables.iter().any(|variable| variable.bounds.is_empty()),
        })
    }

    /// An extension method with the type arguments that a receiver alone gives it, if that gives it all.
    pub fn infer_from_receiver(&mut self, method: MethodRef, receiver: &Expr) -> Option<MethodRef> {
        self.infer_from_operands(method, &[&Expr::new(ExprKind::Default, receiver.ty, receiver.span).into()])
    }

    /// A method with the type arguments that values for its first parameters give it.
    pub fn infer_from_operands(&mut self, method: MethodRef, operands: &[&Operand<'a>]) -> Option<MethodRef> {
        let symbols = self.symbols;
        let formals: Vec<_> =
            symbols.definition_signature(method.definition).parameters.iter().map(|it| (it.ref_kind, it.ty)).collect();
        let arguments = operands.iter().map(|&operand| (RefKind::None, operand));
        let inferred = self.infer_type_arguments(&symbols[method.definition].type_parameters, &formals, arguments)?;
        Some(symbols.construct_method(method, &inferred.arguments))
    }

    /// Whether the receiver alone settles the type arguments that an extension method's first parameter mentions. This
    /// spares lambdas from being bound for methods that are meant for other receivers.
    pub fn may_extend(&self, method: MethodRef, receiver: &Argument) -> bool {
        let (symbols, parameters) = (self.symbols, &self.symbols[method.definition].type_parameters);
        let (Some(formal), Some(known)) =
            (symbols.definition_signature(method.definition).parameters.first(), receiver.operand.ty())
        else {
            return false;
        };
        let mut inference = Inference { symbols, parameters, variables: vec![Variable::default(); parameters.len()] };
        inference.infer(known, formal.ty, Bound::Lower);
        inference.unfixed_in(formal.ty).all(|index| !inference.variables[index].bounds.is_empty())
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
            (_, Some(Form::Tuple(elements))) if let Some(types) = self.tuple_target(elements, formal) => {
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
                if let Some(index) = inference.unfixed(formal) {
                    inference.variables[index]
                        .function_types
                        .extend(self.function_type(form).map(|ty| (Bound::Lower, ty)));
                }
                let Some((inputs, (_, output))) = self.invocation_signature(formal) else { return };
                let written = if let Form::Lambda(lambda) = form { lambda.parameter_types() } else { None };
                for (&ty, &(_, input)) in written.iter().flatten().zip(&inputs) {
                    inference.infer(ty, input, Bound::Exact);
                }
                functions.push(Function { form, inputs, has_typed_inputs: written.is_some(), output });
            }
            _ => {}
        }
    }

    fn infer_from_result(&mut self, inference: &mut Inference, function: &Function<'_, 'a>) {
        if inference.unfixed_in(function.output).next().is_none() {
            return;
        }
        let inputs: Vec<_> = function.inputs.iter().map(|&(kind, ty)| (kind, inference.substitute(ty))).collect();
        let result = match function.form {
            Form::Lambda(lambda) => self.inferred_return_type(lambda, &inputs, Some(function.output)),
            Form::Methods(group) | Form::MethodAddress(group) => self.method_group_return_type(group, &inputs),
            _ => None,
        };
        if let Some(result) = result.filter(|&result| result != TypeId::VOID) {
            inference.infer(result, function.output, Bound::Lower);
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
        let mut bounds = Vec::new();
        for ty in operands.clone().into_iter().filter_map(Operand::ty) {
            if !bounds.contains(&(Bound::Lower, ty)) {
                bounds.push((Bound::Lower, ty));
            }
        }
        if bounds.is_empty() {
            bounds.extend(
                operands.into_iter().filter_map(|operand| Some((Bound::Lower, self.function_type(operand.form()?)?))),
            );
        }
        fix(self.symbols, &bounds)
    }
}

/// The one type that satisfies all the bounds and that every other such type converts to.
fn fix(symbols: &Symbols, bounds: &[(Bound, TypeId)]) -> Option<TypeId> {
    if bounds.iter().any(|(_, ty)| ty.is_error()) {
        return Some(TypeId::ERROR);
    }
    let converts = |from, to| from == to || converts_implicitly(symbols, from, to);
    let mut candidates = Types::new();
    for &(_, candidate) in bounds {
        let satisfies = |&(bound, ty): &(Bound, TypeId)| match bound {
            Bound::Exact => ty == candidate,
            Bound::Lower => converts(ty, candidate),
            Bound::Upper => converts(candidate, ty),
        };
        if !candidates.contains(&candidate) && bounds.iter().all(satisfies) {
            candidates.push(candidate);
        }
    }
    let mut widest = candidates.iter().copied().filter(|&to| candidates.iter().all(|&from| converts(from, to)));
    let fixed = widest.next().filter(|_| widest.next().is_none())?;
    let same_types = bounds.iter().map(|&(_, ty)| ty).filter(|&ty| ty == fixed);
    Some(same_types.fold(fixed, |merged, ty| symbols.merge_tuple_names(merged, ty)))
}

impl Inference<'_> {
    fn unfixed(&self, ty: TypeId) -> Option<usize> {
        let parameter = self.symbols.as_type_parameter(ty)?;
        self.parameters.iter().position(|&own| own == parameter).filter(|&index| self.variables[index].fixed.is_none())
    }

    fn occurs(&self, index: usize, ty: TypeId) -> bool {
        self.symbols.any_component(ty, &mut |component| self.unfixed(component) == Some(index))
    }

    fn unfixed_in(&self, ty: TypeId) -> impl Iterator<Item = usize> {
        (0..self.variables.len()).filter(move |&index| self.occurs(index, ty))
    }

    fn is_input_of(&self, index: usize, function: &Function) -> bool {
        !function.has_typed_inputs && function.inputs.iter().any(|&(_, input)| self.occurs(index, input))
    }

    fn awaits_inputs(&self, function: &Function) -> bool {
        (0..self.variables.len()).any(|index| self.is_input_of(index, function))
    }

    fn substitute(&self, ty: TypeId) -> TypeId {
        let types: Types = self.variables.iter().map(|variable| variable.fixed.unwrap_or(TypeId::ERROR)).collect();
        self.symbols.substitute(ty, &Substitution::new(self.parameters, &types))
    }

    /// Fixes the variables that depend on no other, or failing those, the ones that others depend on.
    fn fix_next(&mut self, waiting: &[Function]) -> Option<()> {
        let has_bounds = |variable: &Variable| !variable.bounds.is_empty() || !variable.function_types.is_empty();
        let fixable = (0..self.variables.len())
            .filter(|&index| self.variables[index].fixed.is_none() && has_bounds(&self.variables[index]));
        let mut chosen: Vec<_> = fixable
            .clone()
            .filter(|&index| !waiting.iter().any(|function| self.occurs(index, function.output)))
            .collect();
        if chosen.is_empty() {
            chosen =
                fixable.filter(|&index| waiting.iter().any(|function| self.is_input_of(index, function))).collect();
        }
        for &index in &chosen {
            let variable = &mut self.variables[index];
            variable.fixed = Some(fix(
                self.symbols,
                if variable.bounds.is_empty() { &variable.function_types } else { &variable.bounds },
            )?);
        }
        (!chosen.is_empty()).then_some(())
    }

    fn infer(&mut self, known: TypeId, formal: TypeId, bound: Bound) {
        let symbols = self.symbols;
        if let Some(index) = self.unfixed(formal) {
            return self.variables[index].bounds.push((bound, known));
        }
        if !symbols.contains_type_parameters(formal) {
            return;
        }
        match (symbols.kind(known), symbols.kind(formal)) {
            (TypeKind::Error, _) => {
                for index in self.unfixed_in(formal).collect::<Vec<_>>() {
                    self.variables[index].bounds.push((bound, known));
                }
            }
            (&TypeKind::Array { element: known, rank }, &TypeKind::Array { element: formal, rank: other })
                if rank == other =>
            {
                self.infer_variant(known, formal, bound)
            }
            (&TypeKind::Pointer(known), &TypeKind::Pointer(formal)) => self.infer(known, formal, Bound::Exact),
            (TypeKind::FunctionPointer(known), TypeKind::FunctionPointer(formal)) => {
                for (known, formal) in known.parameters.iter().zip(&formal.parameters) {
                    self.infer_variant(known.1, formal.1, bound.flipped());
                }
                self.infer_variant(known.result.1, formal.result.1, bound);
            }
            _ => self.infer_constructed(known, formal, bound),
        }
    }

    /// Variance applies only to references.
    fn infer_variant(&mut self, known: TypeId, formal: TypeId, bound: Bound) {
        self.infer(known, formal, if self.symbols.is_reference_type(known) { bound } else { Bound::Exact });
    }

    fn infer_constructed(&mut self, known: TypeId, formal: TypeId, bound: Bound) {
        let symbols = self.symbols;
        if let Some(formal) = symbols.nullable_underlying(formal) {
            if symbols.is_nullable(known) {
                self.infer(symbols.strip_nullable(known), formal, bound);
            }
            return;
        }
        if let Some((kind, formal)) = as_span(symbols, formal).filter(|_| bound == Bound::Lower) {
            if let Some(element) = symbols.vector_element(known).or_else(|| Some(as_span(symbols, known)?.1)) {
                self.infer_variant(element, formal, if kind == SpanKind::ReadOnly { bound } else { Bound::Exact });
            }
            return;
        }
        if let Some((known, formal)) = symbols.tuple_elements(known).zip(symbols.tuple_elements(formal)) {
            return known.into_iter().zip(formal).for_each(|(known, formal)| self.infer(known, formal, bound));
        }
        let is_covariant_array = symbols.is_array(known) || symbols.is_array(formal);
        let related = match bound {
            Bound::Exact => Some((known, formal)).filter(|_| symbols.definition(known) == symbols.definition(formal)),
            Bound::Lower => self.unique_construction(known, formal).map(|known| (known, formal)),
            Bound::Upper => self.unique_construction(formal, known).map(|formal| (known, formal)),
        };
        let Some((known, formal, definition)) =
            related.and_then(|(known, formal)| Some((known, formal, symbols.definition(formal)?)))
        else {
            return;
        };
        let pairs = symbols.type_arguments(known).iter().zip(symbols.type_arguments(formal));
        for (&parameter, (&known, &formal)) in symbols[definition].type_parameters.iter().zip(pairs) {
            let bound = match symbols[parameter].variance {
                Variance::Contravariant => bound.flipped(),
                Variance::Invariant if !is_covariant_array => Bound::Exact,
                _ => bound,
            };
            self.infer_variant(known, formal, bound);
        }
    }

    /// The one type among `ty` and those it inherits that has the same definition as `like`.
    fn unique_construction(&self, ty: TypeId, like: TypeId) -> Option<TypeId> {
        let symbols = self.symbols;
        let definition = symbols.definition(like)?;
        let is_alike = |other: &TypeId| symbols.definition(*other) == Some(definition);
        if is_alike(&ty) || !symbols.is_interface(like) {
            return symbols.base_types(ty).find(is_alike);
        }
        let interfaces = symbols.all_interfaces(ty);
        let mut found = interfaces.iter().copied().filter(is_alike);
        found.next().filter(|_| found.next().is_none())
    }
}

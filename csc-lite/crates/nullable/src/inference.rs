//! Infers the annotations of type arguments, whose types the binder has inferred already (ECMA-334 12.6.3).

use clr_lite_symbols::{Nullability, Substitution, Symbols, TypeId, TypeParameterId, Types, Variance};

use crate::types::{self, Pair};
use crate::values::Value;

pub struct Inference<'a> {
    symbols: &'a Symbols,
    variables: Vec<Variable>,
}

struct Variable {
    parameter: TypeParameterId,
    /// What the binder chose.
    ty: TypeId,
    /// A covariant bound is a lower one.
    bounds: Vec<(Variance, TypeId)>,
    is_fixed: bool,
}

impl<'a> Inference<'a> {
    pub fn new(symbols: &'a Symbols, parameters: &[TypeParameterId], arguments: &[TypeId]) -> Self {
        let variable = |(&parameter, &ty)| Variable { parameter, ty, bounds: Vec::new(), is_fixed: false };
        Inference { symbols, variables: parameters.iter().zip(arguments).map(variable).collect() }
    }

    /// Infers the arguments of a constructed type. Also gives the type with its parameters in their place.
    pub fn of_type(symbols: &'a Symbols, ty: TypeId) -> (Self, TypeId) {
        match symbols.definition(ty) {
            Some(definition) => {
                let inference = Self::new(symbols, &symbols[definition].type_parameters, symbols.type_arguments(ty));
                (inference, symbols.instance_type(definition))
            }
            None => (Self::new(symbols, &[], &[]), ty),
        }
    }

    fn position(&self, ty: TypeId) -> Option<usize> {
        let parameter = self.symbols.as_type_parameter(ty)?;
        self.variables.iter().position(|variable| variable.parameter == parameter)
    }

    /// Whether a declared type depends on what is still to be inferred.
    pub fn is_open(&self, declared: TypeId) -> bool {
        let mut is_unfixed = |part| self.position(part).is_some_and(|index| !self.variables[index].is_fixed);
        !self.variables.is_empty() && self.symbols.any_component(declared, &mut is_unfixed)
    }

    /// Whether something is known of every type argument that a declared type depends on.
    pub fn has_bounds_for(&self, declared: TypeId) -> bool {
        let mut is_unknown = |part| self.position(part).is_some_and(|index| self.variables[index].bounds.is_empty());
        !self.symbols.any_component(declared, &mut is_unknown)
    }

    /// Learns from a value that is given for a declared type.
    pub fn add_value(&mut self, declared: TypeId, value: Value) {
        let like = self.position(declared).map_or(value.ty, |index| self.variables[index].ty);
        self.add(declared, value.describe_as(self.symbols, like), Variance::Covariant);
    }

    /// Learns from a type that converts to `declared`, or that it converts to if the variance is contravariant.
    pub fn add(&mut self, declared: TypeId, actual: TypeId, variance: Variance) {
        let symbols = self.symbols;
        if let Some(index) = self.position(declared) {
            let variable = &mut self.variables[index];
            let mut bound = types::view_whole(symbols, actual, variable.ty);
            // The `?` of `T?` accounts for that of the argument.
            if [declared, bound].iter().all(|&ty| symbols.nullability(ty) == Nullability::Annotated) {
                bound = symbols.with_nullability(bound, Nullability::NotAnnotated);
            }
            return variable.bounds.extend((!variable.is_fixed).then_some((variance, bound)));
        }
        if let Some(underlying) = symbols.nullable_underlying(declared) {
            return self.add(underlying, symbols.strip_nullable(actual), variance);
        }
        if !self.is_open(declared) {
            return;
        }
        let is_tuple = symbols.tuple_elements(declared).is_some();
        let within = |inner| if is_tuple { variance } else { types::compose(variance, inner) };
        if variance == Variance::Contravariant {
            for Pair { from, to, variance } in types::pairs(symbols, declared, actual) {
                self.add(from, to, within(variance));
            }
        } else {
            for Pair { from, to, variance } in types::pairs(symbols, actual, declared) {
                self.add(to, from, within(variance));
            }
        }
    }

    /// Settles the type arguments that a declared type depends on, and gives that type.
    pub fn fix(&mut self, declared: TypeId) -> TypeId {
        let symbols = self.symbols;
        symbols.any_component(declared, &mut |part| {
            self.position(part).into_iter().for_each(|index| self.variables[index].is_fixed = true);
            false
        });
        self.apply(declared)
    }

    /// A declared type, by what is known so far.
    pub fn apply(&self, declared: TypeId) -> TypeId {
        self.symbols.substitute(declared, &self.substitution())
    }

    pub fn substitution(&self) -> Substitution {
        let (parameters, arguments): (Vec<_>, Types) =
            self.variables.iter().map(|variable| (variable.parameter, variable.best(self.symbols))).unzip();
        Substitution::new(&parameters, &arguments)
    }
}

impl Variable {
    /// An upper bound counts only where there is no other: it is then the argument that is warned about.
    fn best(&self, symbols: &Symbols) -> TypeId {
        let has_lower = self.bounds.iter().any(|bound| bound.0 != Variance::Contravariant);
        let kinds =
            if has_lower { &[Variance::Invariant, Variance::Covariant][..] } else { &[Variance::Contravariant] };
        let mut bounds = kinds.iter().flat_map(|&kind| self.bounds.iter().filter(move |bound| bound.0 == kind));
        match bounds.next() {
            Some(&(_, first)) => bounds.fold(first, |best, &(kind, bound)| types::merge(symbols, best, bound, kind)),
            None => types::oblivious(symbols, self.ty),
        }
    }
}

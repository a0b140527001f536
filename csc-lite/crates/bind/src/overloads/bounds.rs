//! The part of type inference that knows only types (ECMA-334 12.6.3.9 to 12.6.3.12): gathering bounds, and fixing.

use clr_lite_symbols::{Substitution, TypeParameterId, Variance};

use crate::conversions::converts_implicitly;
use crate::conversions::standard::{SpanKind, as_span};
use crate::prelude::*;

/// How a type that is known constrains one that is being inferred.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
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

/// What is known of one type.
#[derive(Clone, Default)]
pub struct Bounds(Vec<(Bound, TypeId)>);

impl Bounds {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Uses of one type that differ in their annotations are all kept, for `fix` to merge.
    pub fn add(&mut self, bound: Bound, ty: TypeId) {
        if !self.0.iter().any(|&(kind, known)| kind == bound && known.is_exactly(ty)) {
            self.0.push((bound, ty));
        }
    }

    /// The one type that satisfies all the bounds and that every other such type converts to.
    pub fn fix(&self, symbols: &Symbols) -> Option<TypeId> {
        let bounds = &self.0;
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
}

#[derive(Clone, Default)]
struct Variable {
    bounds: Bounds,
    /// The natural types of lambdas and method groups, which count only if there is nothing else.
    function_types: Bounds,
    fixed: Option<TypeId>,
}

/// What a lambda or a method group takes and gives, in terms of the variables.
pub struct Dependency {
    pub inputs: Vec<Slot>,
    pub has_typed_inputs: bool,
    pub output: TypeId,
}

/// One variable for each type parameter.
pub struct Inference<'s> {
    symbols: &'s Symbols,
    parameters: &'s [TypeParameterId],
    variables: Vec<Variable>,
}

impl<'s> Inference<'s> {
    pub fn new(symbols: &'s Symbols, parameters: &'s [TypeParameterId]) -> Self {
        Inference { symbols, parameters, variables: vec![Variable::default(); parameters.len()] }
    }

    /// The type arguments, once all are fixed.
    pub fn solution(&self) -> Option<Types> {
        self.variables.iter().map(|variable| variable.fixed).collect()
    }

    /// Whether some variable was fixed by nothing but the natural type of a function.
    pub fn uses_function_type(&self) -> bool {
        self.variables.iter().any(|variable| variable.bounds.is_empty())
    }

    /// Whether each variable in a type has a bound.
    pub fn bounds_all_in(&self, ty: TypeId) -> bool {
        self.unfixed_in(ty).all(|index| !self.variables[index].bounds.is_empty())
    }

    /// Where the natural type of a function goes, if its parameter's type is a variable.
    pub fn function_types_of(&mut self, formal: TypeId) -> Option<&mut Bounds> {
        self.unfixed(formal).map(|index| &mut self.variables[index].function_types)
    }

    fn unfixed(&self, ty: TypeId) -> Option<usize> {
        let parameter = self.symbols.as_type_parameter(ty)?;
        self.parameters.iter().position(|&own| own == parameter).filter(|&index| self.variables[index].fixed.is_none())
    }

    fn occurs(&self, index: usize, ty: TypeId) -> bool {
        self.symbols.any_component(ty, &mut |component| self.unfixed(component) == Some(index))
    }

    pub fn unfixed_in(&self, ty: TypeId) -> impl Iterator<Item = usize> {
        (0..self.variables.len()).filter(move |&index| self.occurs(index, ty))
    }

    fn is_input_of(&self, index: usize, function: &Dependency) -> bool {
        !function.has_typed_inputs && function.inputs.iter().any(|input| self.occurs(index, input.ty))
    }

    pub fn awaits_inputs(&self, function: &Dependency) -> bool {
        (0..self.variables.len()).any(|index| self.is_input_of(index, function))
    }

    pub fn substitute(&self, ty: TypeId) -> TypeId {
        let types: Types = self.variables.iter().map(|variable| variable.fixed.unwrap_or(TypeId::ERROR)).collect();
        self.symbols.substitute(ty, &Substitution::new(self.parameters, &types))
    }

    /// Fixes the variables that depend on no other, or failing those, the ones that others depend on.
    pub fn fix_next<'d>(&mut self, waiting: impl Iterator<Item = &'d Dependency> + Clone) -> Option<()> {
        let has_bounds = |variable: &Variable| !variable.bounds.is_empty() || !variable.function_types.is_empty();
        let fixable = (0..self.variables.len())
            .filter(|&index| self.variables[index].fixed.is_none() && has_bounds(&self.variables[index]));
        let mut chosen: Vec<_> = fixable
            .clone()
            .filter(|&index| !waiting.clone().any(|function| self.occurs(index, function.output)))
            .collect();
        if chosen.is_empty() {
            chosen =
                fixable.filter(|&index| waiting.clone().any(|function| self.is_input_of(index, function))).collect();
        }
        for &index in &chosen {
            let variable = &mut self.variables[index];
            let bounds = if variable.bounds.is_empty() { &variable.function_types } else { &variable.bounds };
            variable.fixed = Some(bounds.fix(self.symbols)?);
        }
        (!chosen.is_empty()).then_some(())
    }

    pub fn infer(&mut self, known: TypeId, formal: TypeId, bound: Bound) {
        let symbols = self.symbols;
        if let Some(index) = self.unfixed(formal) {
            return self.variables[index].bounds.add(bound, known);
        }
        if !symbols.contains_type_parameters(formal) {
            return;
        }
        match (symbols.kind(known), symbols.kind(formal)) {
            (TypeKind::Error, _) => {
                for index in self.unfixed_in(formal).collect::<Vec<_>>() {
                    self.variables[index].bounds.add(bound, known);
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

//! Choosing the most specific user-defined conversion (ECMA-334 10.5).

use super::{Conversion, Source, standard};
use crate::operators::OperatorNames;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Allowed {
    Implicit,
    Explicit { checked: bool },
}

#[derive(Clone, Copy)]
struct Operator {
    method: MethodRef,
    from: TypeId,
    to: TypeId,
    is_lifted: bool,
}

pub fn find(symbols: &Symbols, source: Source, to: TypeId, allowed: Allowed) -> Option<Conversion> {
    let (inner_from, inner_to) = (source.ty().map(|from| symbols.strip_nullable(from)), symbols.strip_nullable(to));
    // The operators of `decimal` and `string` stand for predefined conversions.
    let is_plain = |ty: TypeId| ty.special().is_some() || symbols.is_array(ty) || symbols.is_pointer(ty);
    if inner_from.is_none_or(is_plain) && is_plain(inner_to) {
        return None;
    }
    if symbols.is_interface(to) || inner_from.is_some_and(|from| symbols.is_interface(from)) {
        return None;
    }
    // The operators of spans stand for predefined conversions too, which a cast cannot run backwards.
    if source.ty().is_some_and(|from| standard::implicit(symbols, to.into(), from) == Some(Conversion::Span)) {
        return None;
    }
    let mut owners: Types = inner_from.into_iter().flat_map(|from| operator_owners(symbols, from)).collect();
    let target_owners = if allowed == Allowed::Implicit { 1 } else { usize::MAX };
    for owner in operator_owners(symbols, inner_to).take(target_owners) {
        if !owners.contains(&owner) {
            owners.push(owner);
        }
    }
    let search = Search { symbols, source, to, allowed };
    let declared = owners.iter().flat_map(|&owner| search.declared_in(owner));
    let operators: Vec<Operator> = declared.filter_map(|method| search.applicable(method)).collect();
    let (first, last) = (operators.first()?, operators.last()?);
    Some(match search.most_specific(&operators) {
        Some(Operator { method, is_lifted, .. }) => Conversion::UserDefined { method, is_lifted },
        None => Conversion::Ambiguous(first.method, last.method),
    })
}

/// The types that a target's own operators convert from.
pub fn operand_types(symbols: &Symbols, to: TypeId, allowed: Allowed) -> Types {
    let search = Search { symbols, source: Source::Null, to, allowed };
    let methods = operator_owners(symbols, symbols.strip_nullable(to)).flat_map(|owner| search.declared_in(owner));
    let signatures =
        methods.map(|method| symbols.signature(method)).filter(|it| search.connects(it.return_type.into(), to));
    signatures.filter_map(|signature| Some(signature.parameters.first()?.ty)).collect()
}

/// The conversion of an operand that has no type to go by, but converts to each of some [`operand_types`].
pub fn find_among(symbols: &Symbols, sources: &[TypeId], to: TypeId, allowed: Allowed) -> Option<Conversion> {
    let nearest = Search { symbols, source: Source::Null, to, allowed }.most_encompassed(sources)?;
    find(symbols, nearest.into(), to, allowed)
}

/// The types whose operators apply to an operand of a type, most derived first.
pub fn operator_owners(symbols: &Symbols, ty: TypeId) -> impl Iterator<Item = TypeId> {
    let is_predefined = ty.special().is_some();
    let classes = (!is_predefined).then(|| symbols.base_types(ty)).into_iter().flatten();
    let has_static_members = !is_predefined && (symbols.is_type_parameter(ty) || symbols.is_interface(ty));
    let interfaces = if has_static_members { symbols.all_interfaces(ty).into_owned() } else { Vec::new() };
    classes.filter(|&owner| owner.special().is_none() && !symbols.is_type_parameter(owner)).chain(interfaces)
}

struct Search<'s> {
    symbols: &'s Symbols,
    source: Source<'s>,
    to: TypeId,
    allowed: Allowed,
}

impl Search<'_> {
    fn declared_in(&self, owner: TypeId) -> Vec<MethodRef> {
        let symbols = self.symbols;
        let mut methods: Vec<_> = symbols.methods_named(owner, Name::OP_IMPLICIT).collect();
        if let Allowed::Explicit { checked } = self.allowed {
            let names = OperatorNames {
                regular: Name::OP_EXPLICIT,
                checked: checked.then(|| symbols.name("op_CheckedExplicit")),
            };
            methods.extend(names.declared_in(symbols, owner));
        }
        // An ordinary method may have an operator's name.
        methods.retain(|method| symbols[method.definition].kind == MethodKind::Conversion);
        methods
    }

    fn encompasses(&self, outer: TypeId, inner: Source) -> bool {
        !self.symbols.is_interface(outer) && standard::implicit(self.symbols, inner, outer).is_some()
    }

    fn connects(&self, from: Source, to: TypeId) -> bool {
        self.encompasses(to, from)
            || self.allowed != Allowed::Implicit && from.ty().is_some_and(|from| self.encompasses(from, to.into()))
    }

    fn applicable(&self, method: MethodRef) -> Option<Operator> {
        let symbols = self.symbols;
        let signature = symbols.signature(method);
        let (from, to) = (signature.parameters.first()?.ty, signature.return_type);
        let lift = |ty| if standard::can_be_made_nullable(symbols, ty) { symbols.nullable(ty) } else { ty };
        let is_from_nullable = self.source.ty().is_some_and(|source| symbols.is_nullable(source));
        let is_lifted = is_from_nullable && lift(from) != from && standard::accepts_null(symbols, self.to);
        // A cast may also unwrap a nullable operand, and then apply the operator as it is.
        let from = if is_lifted || is_from_nullable && self.allowed != Allowed::Implicit { lift(from) } else { from };
        let to = if is_lifted || symbols.is_nullable(self.to) { lift(to) } else { to };
        let applies = self.connects(self.source, from) && self.connects(to.into(), self.to);
        applies.then_some(Operator { method, from, to, is_lifted })
    }

    fn most_specific(&self, operators: &[Operator]) -> Option<Operator> {
        let sources: Types = operators.iter().map(|operator| operator.from).collect();
        let targets: Types = operators.iter().map(|operator| operator.to).collect();
        let wider: Types = sources.iter().copied().filter(|&from| self.encompasses(from, self.source)).collect();
        let narrower: Types = targets.iter().copied().filter(|&to| self.encompasses(self.to, to.into())).collect();
        let from = match self.source.ty().filter(|exact| sources.contains(exact)) {
            Some(exact) => exact,
            None if wider.is_empty() => self.most_encompassing(&sources)?,
            None => self.most_encompassed(&wider)?,
        };
        let to =
            if narrower.is_empty() { self.most_encompassed(&targets)? } else { self.most_encompassing(&narrower)? };
        let mut matching: Vec<_> =
            operators.iter().filter(|operator| operator.from == from && operator.to == to).collect();
        let is_as_declared = |operator: &&Operator| {
            let declared = self.symbols.signature(operator.method);
            (declared.parameters[0].ty, declared.return_type) == (from, to)
        };
        let gives_as_declared = |operator: &&Operator| self.symbols.return_type(operator.method) == to;
        if matching.iter().any(is_as_declared) {
            matching.retain(is_as_declared);
        } else if matching.iter().any(gives_as_declared) {
            matching.retain(gives_as_declared);
        }
        (matching.len() == 1).then(|| *matching[0])
    }

    fn most_encompassed(&self, types: &[TypeId]) -> Option<TypeId> {
        types.iter().copied().find(|&inner| types.iter().all(|&outer| self.encompasses(outer, inner.into())))
    }

    fn most_encompassing(&self, types: &[TypeId]) -> Option<TypeId> {
        types.iter().copied().find(|&outer| types.iter().all(|&inner| self.encompasses(outer, inner.into())))
    }
}

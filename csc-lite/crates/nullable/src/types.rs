//! How the annotations inside two types relate. The binder has settled that one converts to the other.

use clr_lite_symbols::{Nullability, Symbols, TypeId, TypeKind, Types, Variance, WellKnownType};

use crate::values::Nullness;

/// The same type, promising and refusing nothing at any depth.
pub fn oblivious(symbols: &Symbols, ty: TypeId) -> TypeId {
    let inside = symbols.map_components(ty, |component| oblivious(symbols, component));
    symbols.with_nullability(inside, Nullability::Oblivious)
}

/// An array's element type, or a type's arguments.
pub fn parts(symbols: &Symbols, ty: TypeId) -> &[TypeId] {
    match ty.special() {
        Some(_) => &[],
        None if let TypeKind::Array { element, .. } = symbols.kind(ty) => std::slice::from_ref(element),
        None => symbols.type_arguments(ty),
    }
}

fn with_parts(symbols: &Symbols, ty: TypeId, parts: impl IntoIterator<Item = TypeId>) -> TypeId {
    let mut parts = parts.into_iter();
    symbols.map_components(ty, |old| parts.next().unwrap_or(old))
}

pub fn is_span(symbols: &Symbols, ty: TypeId) -> bool {
    symbols.is_well_known(ty, WellKnownType::Span) || symbols.is_well_known(ty, WellKnownType::ReadOnlySpan)
}

/// What a collection type holds, if that is plain from an array, a span or `IEnumerable<T>`.
pub fn element(symbols: &Symbols, collection: TypeId) -> Option<TypeId> {
    let collection = symbols.strip_nullable(collection);
    if symbols.is_array(collection) || is_span(symbols, collection) {
        return parts(symbols, collection).first().copied();
    }
    let sequence = symbols.as_construction_of(collection, symbols.well_known(WellKnownType::IEnumerableT)?)?;
    parts(symbols, sequence).first().copied()
}

/// The types that `from` has in the places of `to`'s parts, when it is seen as that kind of type.
fn counterparts(symbols: &Symbols, from: TypeId, to: TypeId) -> Option<Types> {
    if parts(symbols, to).is_empty() {
        return None;
    }
    let is_array = symbols.is_array(from);
    if from == to || is_array && symbols.is_array(to) || is_span(symbols, to) && (is_array || is_span(symbols, from)) {
        return Some(parts(symbols, from).into());
    }
    let definition = symbols.definition(to)?;
    let is_alike = |ty: &TypeId| symbols.definition(*ty) == Some(definition);
    if let Some(base) = symbols.base_types(from).find(is_alike) {
        return Some(parts(symbols, base).into());
    }
    let interfaces: Types = symbols.all_interfaces(from).iter().copied().filter(is_alike).collect();
    let chosen = interfaces.iter().find(|&&it| it == to || interfaces.len() == 1)?;
    Some(parts(symbols, *chosen).into())
}

/// One part of a type that is converted from, and the same part of the type that it is converted to.
pub struct Pair {
    pub from: TypeId,
    pub to: TypeId,
    pub variance: Variance,
}

/// The parts of `to`, each with what `from` has in its place. None, if `from` does not show that.
pub fn pairs(symbols: &Symbols, from: TypeId, to: TypeId) -> impl Iterator<Item = Pair> {
    let is_covariant = symbols.is_array(from) || symbols.is_well_known(to, WellKnownType::ReadOnlySpan);
    let variance = move |index: usize| match symbols.definition(to) {
        Some(definition) if !is_covariant => symbols[symbols[definition].type_parameters[index]].variance,
        _ => Variance::Covariant,
    };
    let both = counterparts(symbols, from, to).into_iter().flatten().zip(parts(symbols, to)).enumerate();
    both.map(move |(index, (from, &to))| Pair { from, to, variance: variance(index) })
}

/// The variance of a part that has `inner` within a type that has `outer`.
pub fn compose(outer: Variance, inner: Variance) -> Variance {
    match (outer, inner) {
        (Variance::Invariant, _) | (_, Variance::Invariant) => Variance::Invariant,
        _ if outer == inner => Variance::Covariant,
        _ => Variance::Contravariant,
    }
}

/// The type `to`, with the annotations inside it that a `from` has.
pub fn view(symbols: &Symbols, from: TypeId, to: TypeId) -> TypeId {
    if from == to {
        return from;
    }
    let from = symbols.strip_nullable(from);
    if let Some(underlying) = symbols.nullable_underlying(to) {
        return symbols.nullable(view(symbols, from, underlying));
    }
    match counterparts(symbols, from, to) {
        Some(own) => {
            let each = own.into_iter().zip(parts(symbols, to));
            with_parts(symbols, to, each.map(|(from, &to)| view_whole(symbols, from, to)))
        }
        None => symbols.map_components(to, |part| oblivious(symbols, part)),
    }
}

/// As [`view`], and with the outermost annotation too.
pub fn view_whole(symbols: &Symbols, from: TypeId, to: TypeId) -> TypeId {
    let may_be_null = Nullness::given_by(symbols, from).converted(symbols, to) == Nullness::MaybeNull;
    let nullability = if may_be_null { Nullability::Annotated } else { symbols.nullability(from) };
    symbols.with_nullability(view(symbols, from, to), nullability)
}

/// Whether the annotations inside a value's type let it be used as a `to`.
pub fn fits(symbols: &Symbols, from: TypeId, to: TypeId) -> bool {
    let (from, to) = (symbols.strip_nullable(from), symbols.strip_nullable(to));
    // A tuple is converted element by element, though not where it is part of another type.
    match symbols.tuple_elements(from).zip(symbols.tuple_elements(to)) {
        Some((from, to)) => {
            from.into_iter().zip(to).all(|(from, to)| flows(symbols, from, to) && fits(symbols, from, to))
        }
        None => parts_fit(symbols, from, to),
    }
}

fn flows(symbols: &Symbols, from: TypeId, to: TypeId) -> bool {
    Nullness::given_by(symbols, from) <= Nullness::allowed_by(symbols, to)
}

fn parts_fit(symbols: &Symbols, from: TypeId, to: TypeId) -> bool {
    from.is_exactly(to)
        || pairs(symbols, from, to).all(|Pair { from, to, variance }| match variance {
            Variance::Covariant => flows(symbols, from, to) && parts_fit(symbols, from, to),
            Variance::Contravariant => flows(symbols, to, from) && parts_fit(symbols, to, from),
            Variance::Invariant => agree(symbols, from, to),
        })
}

/// Whether two uses of a type allow null in the same places, as far as both say.
pub fn agree(symbols: &Symbols, first: TypeId, second: TypeId) -> bool {
    let both = [first, second].map(|ty| symbols.nullability(ty));
    (both[0] == both[1] || both.contains(&Nullability::Oblivious)) && parts_agree(symbols, first, second)
}

pub fn parts_agree(symbols: &Symbols, first: TypeId, second: TypeId) -> bool {
    parts(symbols, first).iter().zip(parts(symbols, second)).all(|(&first, &second)| agree(symbols, first, second))
}

/// One use of a type to stand for two: covariantly it allows what either does, and contravariantly what both do.
pub fn merge(symbols: &Symbols, first: TypeId, second: TypeId, variance: Variance) -> TypeId {
    if first.is_exactly(second) {
        return first;
    }
    let nullability = match (variance, symbols.nullability(first), symbols.nullability(second)) {
        (Variance::Covariant, first, second) => first.max(second),
        (Variance::Invariant, Nullability::Oblivious, only) | (Variance::Invariant, only, Nullability::Oblivious) => {
            only
        }
        (_, first, second) => first.min(second),
    };
    let is_transparent = symbols.tuple_elements(first).is_some() || symbols.is_nullable(first);
    let merged = pairs(symbols, second, first).map(|pair| {
        merge(symbols, pair.to, pair.from, if is_transparent { variance } else { compose(variance, pair.variance) })
    });
    symbols.with_nullability(with_parts(symbols, first, merged), nullability)
}

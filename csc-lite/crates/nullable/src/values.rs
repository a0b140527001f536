//! What is known of a value: whether it may be null, and where its type allows null inside it.

use clr_lite_symbols::{Nullability, Symbols, TypeId, Variance};

use crate::types;

/// Ordered so that where paths meet, the greater holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nullness {
    NotNull,
    /// A value of a type parameter, which is null only if the type argument allows that.
    AsArgument,
    MaybeNull,
}

impl Nullness {
    /// What a value of a type may be.
    pub fn given_by(symbols: &Symbols, ty: TypeId) -> Nullness {
        match symbols.nullability(ty) {
            Nullability::Annotated => Nullness::MaybeNull,
            Nullability::Oblivious => Nullness::NotNull,
            Nullability::NotAnnotated if symbols.is_nullable(ty) => Nullness::MaybeNull,
            Nullability::NotAnnotated if symbols.is_open_to_null(ty) => Nullness::AsArgument,
            Nullability::NotAnnotated => Nullness::NotNull,
        }
    }

    /// The most that can be stored in a type without a warning.
    pub fn allowed_by(symbols: &Symbols, ty: TypeId) -> Nullness {
        let is_indifferent = symbols.nullability(ty) == Nullability::Oblivious || !can_be_null(symbols, ty);
        if is_indifferent { Nullness::MaybeNull } else { Nullness::given_by(symbols, ty) }
    }

    /// What a value is once it has been converted to a type.
    pub fn converted(self, symbols: &Symbols, to: TypeId) -> Nullness {
        match self {
            _ if !can_be_null(symbols, to) => Nullness::NotNull,
            Nullness::AsArgument if !symbols.is_open_to_null(to) => Nullness::MaybeNull,
            same => same,
        }
    }
}

pub fn can_be_null(symbols: &Symbols, ty: TypeId) -> bool {
    !ty.is_error() && !symbols.is_pointer(ty) && (!symbols.is_value_type(ty) || symbols.is_nullable(ty))
}

#[derive(Clone, Copy)]
pub struct Value {
    /// The type before any implicit conversion. Its outermost annotation means nothing: `nullness` replaces that.
    pub ty: TypeId,
    pub nullness: Nullness,
}

impl Value {
    pub fn not_null(ty: TypeId) -> Value {
        Value { ty, nullness: Nullness::NotNull }
    }

    pub fn maybe_null(ty: TypeId) -> Value {
        Value { ty, nullness: Nullness::MaybeNull }
    }

    pub fn of_type(symbols: &Symbols, ty: TypeId) -> Value {
        Value { ty, nullness: Nullness::given_by(symbols, ty) }
    }

    /// The type `like`, annotated so as to describe this value.
    pub fn describe_as(self, symbols: &Symbols, like: TypeId) -> TypeId {
        let nullability = match self.nullness.converted(symbols, like) {
            Nullness::MaybeNull => Nullability::Annotated,
            _ => Nullability::NotAnnotated,
        };
        symbols.with_nullability(types::view(symbols, self.ty, like), nullability)
    }
}

/// The type `like`, annotated so as to describe all of some values.
pub fn best_type(symbols: &Symbols, values: impl IntoIterator<Item = Value>, like: TypeId) -> TypeId {
    let each = values.into_iter().map(|value| value.describe_as(symbols, like));
    each.reduce(|best, next| types::merge(symbols, best, next, Variance::Covariant))
        .unwrap_or_else(|| types::oblivious(symbols, like))
}

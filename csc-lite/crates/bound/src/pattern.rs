//! Patterns, reduced to a few tests and combinators, in terms of which every pattern of the language is stated.

use clr_lite_diagnostics::Span;
use clr_lite_symbols::{Constant, TypeId};

use crate::{BinaryOperator, Expr, LocalId, PlaceholderId};

#[derive(Clone, Debug)]
pub struct Pattern {
    pub kind: PatternKind,
    /// The type of the value that it is matched against.
    pub input: TypeId,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum PatternKind {
    /// Matches anything.
    Discard,
    /// Matches anything, and assigns it to the local, which has the input's type.
    Capture(LocalId),
    /// The input is a reference, a nullable, a pointer or a type parameter.
    Null,
    /// Compares the input, which is of a primitive, enum, `decimal` or `string` type, with a constant of that type. The
    /// operator is `Equal`, for which NaN equals NaN, or an ordering.
    Compare(BinaryOperator, Constant),
    /// Matches if the input is not null and is of the type `then.input`, and, converted to that type, matches `then`.
    Narrow {
        test: TypeTest,
        then: Box<Pattern>,
    },
    /// Matches if `value`, in which the placeholder is the input, matches `then`: a property or an element.
    Project {
        placeholder: PlaceholderId,
        value: Box<Expr>,
        then: Box<Pattern>,
    },
    Not(Box<Pattern>),
    /// Each is matched in turn against the same input.
    And(Vec<Pattern>),
    Or(Vec<Pattern>),
}

/// What it takes to find that a value is of a type, and to convert it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeTest {
    /// The types are the same, or there is an implicit reference conversion: only a null reference fails.
    NotNull,
    /// The input is `T?` and the type is `T`.
    HasValue,
    /// Box the input unless it is a reference, test its type at run time, and cast or unbox it.
    Runtime,
}

//! What a pattern asks of a value, and what the answer to one question says of another about the same subject.

use std::ops::RangeInclusive;
use std::sync::Arc;

use clr_lite_bound::BinaryOperator;
use clr_lite_symbols::{Constant, Symbols, TypeId};

use super::values::{Value, ValueId};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct QuestionId(pub usize);

#[derive(Clone, Copy)]
pub(super) struct Question<'p> {
    pub about: ValueId,
    pub ask: Ask<'p>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ask<'p> {
    /// Always true. It puts the reading of a variable's value in its place among the questions.
    Read,
    IsPresent,
    /// Whether the whole, of which the value is a narrowing, is of the value's type.
    HasType,
    Compare(BinaryOperator, &'p Constant),
}

/// A constant for which one jump can choose among many.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Key {
    Integer(i128),
    Text(Arc<[u16]>),
}

impl Ask<'_> {
    /// The one constant for which the answer is yes.
    pub fn key(self) -> Option<Key> {
        match self {
            Ask::Compare(BinaryOperator::Equal, Constant::String(text)) => Some(Key::Text(text.clone())),
            Ask::Compare(BinaryOperator::Equal, constant) => constant.to_integer().map(Key::Integer),
            _ => None,
        }
    }

    /// Where the question cuts the integers in two, if it does: the least of the upper part.
    pub fn boundary(self) -> Option<i128> {
        let (yes, no) = (self.integers(true)?, self.integers(false)?);
        Some(*yes.start().max(no.start()))
    }

    /// The integers for which the answer is the given one, if they are a range.
    fn integers(self, answer: bool) -> Option<RangeInclusive<i128>> {
        let Ask::Compare(operator, constant) = self else { return None };
        let bound = constant.to_integer()?;
        Some(match (operator, answer) {
            (BinaryOperator::Equal, true) => bound..=bound,
            (BinaryOperator::Less, true) | (BinaryOperator::GreaterOrEqual, false) => i128::MIN..=bound - 1,
            (BinaryOperator::LessOrEqual, true) | (BinaryOperator::Greater, false) => i128::MIN..=bound,
            (BinaryOperator::Greater, true) | (BinaryOperator::LessOrEqual, false) => bound + 1..=i128::MAX,
            (BinaryOperator::GreaterOrEqual, true) | (BinaryOperator::Less, false) => bound..=i128::MAX,
            _ => return None,
        })
    }
}

/// The answer to `other`, if it follows from that to `known`.
pub(super) fn implied(symbols: &Symbols, known: (&Value, Ask), answer: bool, other: (&Value, Ask)) -> Option<bool> {
    if known.0.subject != other.0.subject {
        return None;
    }
    let (first, second) = (known.0.ty, other.0.ty);
    match (known.1, other.1) {
        (_, Ask::Read) => Some(true),
        (Ask::IsPresent, Ask::IsPresent) => Some(answer),
        (Ask::IsPresent, Ask::HasType) => (!answer).then_some(false),
        (Ask::HasType, Ask::IsPresent) => answer.then_some(true),
        (Ask::HasType, Ask::HasType) if answer => match symbols.implicit_type_conversion(first, second) {
            Some(_) => Some(true),
            None => are_disjoint(symbols, first, second).then_some(false),
        },
        (Ask::HasType, Ask::HasType) => symbols.implicit_type_conversion(second, first).map(|_| false),
        (Ask::Compare(..), Ask::Compare(..)) if first == second => compare(known.1, answer, other.1),
        _ => None,
    }
}

fn compare(known: Ask, answer: bool, other: Ask) -> Option<bool> {
    if known == other {
        return Some(answer);
    }
    if let (Some(possible), Some(wanted)) = (known.integers(answer), other.integers(true)) {
        let is_within = wanted.contains(possible.start()) && wanted.contains(possible.end());
        let is_apart = possible.end() < wanted.start() || wanted.end() < possible.start();
        return (is_within || is_apart).then_some(is_within);
    }
    match (known, other) {
        (Ask::Compare(_, Constant::Bool(_)), _) => Some(!answer),
        (Ask::Compare(_, Constant::String(_)), _) if answer => Some(false),
        _ => None,
    }
}

/// Whether no object is of both types. The runtime converts more arrays and delegates than the language does.
fn are_disjoint(symbols: &Symbols, first: TypeId, second: TypeId) -> bool {
    let is_plain = |ty| (symbols.is_class(ty) || symbols.is_value_type(ty)) && !symbols.contains_type_parameters(ty);
    is_plain(first) && is_plain(second) && !symbols.derives_from(first, second) && !symbols.derives_from(second, first)
}

//! The two names of an element of a list: `[i]` is also `[^j]` when the length is `i + j`. Of two such subjects, the one
//! that the patterns mention first stands for both.

use clr_lite_bound::{BinaryOperator, Expr, ExprKind};
use clr_lite_symbols::Constant;
use rustc_hash::FxHashMap;

use super::formula::Subject;

/// Each alias repeats a subpattern, and nested ones multiply. Past this many, elements are taken to be unrelated.
const MOST_ALIASES: usize = 256;

/// Another element, which is the same one at a certain length of the list.
pub struct Alias {
    pub element: Subject,
    pub length: Subject,
    pub when_length_is: i32,
}

#[derive(Clone, Copy)]
enum Position {
    FromStart(i32),
    FromEnd(i32),
}

#[derive(Default)]
pub struct Elements {
    lengths: FxHashMap<Subject, Subject>,
    /// The elements of each list, from its start and from its end, each with its offset.
    mentioned: FxHashMap<Subject, [Vec<(Subject, i32)>; 2]>,
    /// For each element, how many from the other end were mentioned before it.
    earlier: FxHashMap<Subject, usize>,
    alias_count: usize,
}

impl Elements {
    pub fn note_length(&mut self, list: Subject, length: Subject) {
        self.lengths.insert(list, length);
    }

    /// The aliases of `element`, which `read` takes from `list`. There are none if it is not an element after all.
    pub fn aliases(&mut self, list: Subject, read: &Expr, element: Subject) -> Vec<Alias> {
        let Some((&length, position)) = self.lengths.get(&list).zip(position_read(read)) else { return Vec::new() };
        let [from_start, from_end] = self.mentioned.entry(list).or_default();
        let (own, opposite, offset) = match position {
            Position::FromStart(offset) => (from_start, from_end, offset),
            Position::FromEnd(offset) => (from_end, from_start, offset),
        };
        let earlier = *self.earlier.entry(element).or_insert_with(|| {
            own.push((element, offset));
            opposite.len()
        });
        self.alias_count += earlier;
        if self.alias_count > MOST_ALIASES {
            return Vec::new();
        }
        let alias = |&(element, other): &(Subject, i32)| Alias { element, length, when_length_is: offset + other };
        opposite.iter().take(earlier).map(alias).collect()
    }
}

fn position_read(read: &Expr) -> Option<Position> {
    match &read.kind {
        ExprKind::Sequence { value, .. } => position_read(value),
        ExprKind::ArrayElement { indices, .. } => position(indices.first()?),
        ExprKind::Property(access) => position(access.arguments.values.first()?),
        _ => None,
    }
}

/// A list pattern indexes by `i` and `length - j`, or by an `Index` that is converted from `i` or constructed from `j`.
fn position(index: &Expr) -> Option<Position> {
    let integer =
        |offset: &Expr| if let Some(&Constant::Int(offset)) = offset.constant() { Some(offset) } else { None };
    match &index.kind {
        ExprKind::Binary { operator: BinaryOperator::Subtract, right, .. } => integer(right).map(Position::FromEnd),
        ExprKind::New { arguments, .. } => integer(arguments.values.first()?).map(Position::FromEnd),
        ExprKind::Call(call) => integer(call.arguments.values.first()?).map(Position::FromStart),
        _ => integer(index).map(Position::FromStart),
    }
}

//! What the earlier cases of a switch over a tuple rule out.
//!
//! After `(null, null)` neither element is known not to be null, yet in a later `(null, _)` the second is. A state
//! cannot say that, so the combinations of null elements that remain are listed beside it.

use clr_lite_bound::{Expr, ExprKind, Pattern, PatternKind, TypeTest};
use clr_lite_symbols::{Symbols, TypeId};

/// The number of combinations doubles with each element.
const MOST_ELEMENTS: usize = 6;

#[derive(Clone)]
pub struct Combinations {
    tuple: TypeId,
    length: usize,
    /// Each has a bit set for every element that is null in it.
    masks: Vec<u8>,
}

/// What a pattern is matched against.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Tuple { mask: u8 },
    Null,
    Present,
    Unknown,
}

impl Combinations {
    /// All those of a type. If it is not a short tuple, they tell nothing.
    pub fn of(symbols: &Symbols, tuple: TypeId) -> Combinations {
        let length = symbols.tuple_elements(tuple).map(|it| it.len()).filter(|&it| it <= MOST_ELEMENTS).unwrap_or(0);
        Combinations { tuple, length, masks: (0..1 << length).collect() }
    }

    /// Those for which a pattern can have this outcome.
    pub fn allowing(&self, symbols: &Symbols, pattern: &Pattern, matches: bool) -> Combinations {
        let allows =
            |&mask: &u8| self.length == 0 || self.decide(symbols, pattern, Subject::Tuple { mask }) != Some(!matches);
        Combinations { masks: self.masks.iter().copied().filter(allows).collect(), ..*self }
    }

    /// The positions of the elements that are null in none of them.
    pub fn present(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.length).filter(|position| self.masks.iter().all(|mask| mask >> position & 1 == 0))
    }

    /// Whether a pattern matches, if that depends only on what is null.
    fn decide(&self, symbols: &Symbols, pattern: &Pattern, subject: Subject) -> Option<bool> {
        match &pattern.kind {
            PatternKind::Discard | PatternKind::Capture(_) => Some(true),
            PatternKind::Null => (subject != Subject::Unknown).then_some(subject == Subject::Null),
            PatternKind::Compare(..) | PatternKind::Narrow { .. } if subject == Subject::Null => Some(false),
            PatternKind::Narrow { test, then } if *test != TypeTest::Runtime && subject != Subject::Unknown => {
                self.decide(symbols, then, subject)
            }
            PatternKind::Compare(..) | PatternKind::Narrow { .. } => None,
            PatternKind::Project { value, then, .. } => {
                let part = match (subject, element_position(symbols, self.tuple, value)) {
                    (Subject::Tuple { mask }, Some(position)) if mask >> position & 1 == 1 => Subject::Null,
                    (Subject::Tuple { .. }, Some(_)) => Subject::Present,
                    _ => Subject::Unknown,
                };
                self.decide(symbols, then, part)
            }
            PatternKind::Not(inner) => self.decide(symbols, inner, subject).map(|matches| !matches),
            PatternKind::And(parts) | PatternKind::Or(parts) => {
                let decisive = matches!(pattern.kind, PatternKind::Or(_));
                let each: Vec<_> = parts.iter().map(|part| self.decide(symbols, part, subject)).collect();
                if each.contains(&Some(decisive)) {
                    Some(decisive)
                } else {
                    (!each.contains(&None)).then_some(!decisive)
                }
            }
        }
    }
}

/// Which element of a tuple a projection reads.
pub fn element_position(symbols: &Symbols, tuple: TypeId, projection: &Expr) -> Option<usize> {
    let ExprKind::Field { field, .. } = projection.kind else { return None };
    symbols.tuple_elements(tuple).filter(|_| field.owner == tuple)?;
    symbols.tuple_element_position(tuple, symbols[field.definition].name)
}

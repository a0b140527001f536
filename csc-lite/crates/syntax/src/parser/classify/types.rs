//! "Does a type start here, and where does it end?", on which every other piece of lookahead rests.

use super::Classifier;
use crate::MAX_LOOKAHEAD_DEPTH;
use crate::token::Kind;

#[derive(Clone, Copy)]
pub(super) struct ScannedType {
    /// The token after the type.
    pub end: usize,
    /// Whether the tokens could not also be an expression (ECMA-334 §12.9.7).
    pub is_only_type: bool,
}

impl Classifier<'_> {
    pub(super) fn scan_type(&self, at: usize) -> Option<ScannedType> {
        self.nested_type(at, 0)
    }

    /// The token after a type that may be preceded by `ref` or `ref readonly`.
    pub(super) fn after_ref_type(&self, at: usize) -> Option<usize> {
        Some(self.scan_type(self.after_ref(at))?.end)
    }

    /// The token after the `>` that matches the `<` here, if what is between them can be type arguments.
    pub(super) fn after_type_arguments(&self, at: usize) -> Option<usize> {
        Some(self.bracketed(at, 0)?.end)
    }

    /// A type up to its first `?`, `*` or `[`.
    pub(super) fn scan_underlying_type(&self, at: usize) -> Option<ScannedType> {
        self.underlying_type(at, 0)
    }

    /// A bracket near this token at which lookahead gave up on a type, which explains a syntax error here.
    pub fn type_too_deep_from(&self, at: usize) -> Option<usize> {
        let is_in_statement =
            |bracket: usize| (at.min(bracket)..at.max(bracket)).all(|it| self.kind(it) != Kind::Semicolon);
        self.too_deep.get().filter(|&bracket| is_in_statement(bracket))
    }

    /// The token after `[]` or `[,]`.
    pub(super) fn after_rank(&self, at: usize) -> Option<usize> {
        let is_rank = |end: &usize| (at + 1..end - 1).all(|inside| self.kind(inside) == Kind::Comma);
        self.after_brackets(at).filter(|_| self.kind(at) == Kind::OpenBracket).filter(is_rank)
    }

    fn after_ref(&self, at: usize) -> usize {
        match (self.kind(at), self.kind(at + 1)) {
            (Kind::Ref, Kind::Readonly) => at + 2,
            (Kind::Ref, _) => at + 1,
            _ => at,
        }
    }

    fn nested_type(&self, at: usize, depth: usize) -> Option<ScannedType> {
        let mut ty = self.underlying_type(at, depth)?;
        loop {
            let end = match self.kind(ty.end) {
                Kind::Question | Kind::Star => Some(ty.end + 1),
                _ => self.after_rank(ty.end),
            };
            let Some(end) = end else { return Some(ty) };
            ty = ScannedType { end, is_only_type: true };
        }
    }

    fn underlying_type(&self, at: usize, depth: usize) -> Option<ScannedType> {
        match self.kind(at) {
            Kind::PredefinedType => Some(ScannedType { end: at + 1, is_only_type: true }),
            Kind::Identifier => Some(self.type_name(at, depth)),
            Kind::OpenParen => self.bracketed(at, depth),
            Kind::Delegate if self.kind(at + 1) == Kind::Star => {
                let after_convention = at + 2 + usize::from(self.kind(at + 2) == Kind::Identifier);
                let open = self.after_brackets(after_convention).unwrap_or(after_convention);
                self.bracketed(open, depth).filter(|_| self.kind(open) == Kind::Less)
            }
            _ => None,
        }
    }

    fn type_name(&self, mut at: usize, depth: usize) -> ScannedType {
        loop {
            let arguments = if self.kind(at + 1) == Kind::Less { self.bracketed(at + 1, depth) } else { None };
            let ty = arguments.unwrap_or(ScannedType { end: at + 1, is_only_type: false });
            if !matches!(self.kind(ty.end), Kind::Dot | Kind::ColonColon) || self.kind(ty.end + 1) != Kind::Identifier {
                return ty;
            }
            at = ty.end + 1;
        }
    }

    /// A tuple type, or type arguments.
    fn bracketed(&self, at: usize, depth: usize) -> Option<ScannedType> {
        if depth == MAX_LOOKAHEAD_DEPTH {
            self.too_deep.set(Some(at));
            return None;
        }
        if let Some(&known) = self.bracketed_types.borrow().get(&at) {
            return known;
        }
        let ty = if self.kind(at) == Kind::Less {
            self.type_arguments(at, depth + 1)
        } else {
            self.tuple_type(at, depth + 1)
        };
        // Only what is inside other brackets can be asked about more than a few times.
        if depth > 0 {
            self.bracketed_types.borrow_mut().insert(at, ty);
        }
        ty
    }

    fn type_arguments(&self, mut at: usize, depth: usize) -> Option<ScannedType> {
        loop {
            at += 1;
            if !matches!(self.kind(at), Kind::Comma | Kind::Greater) {
                // A function pointer's parameters have modifiers.
                let start = if matches!(self.kind(at), Kind::In | Kind::Out) { at + 1 } else { self.after_ref(at) };
                at = self.nested_type(start, depth)?.end;
            }
            match self.kind(at) {
                Kind::Comma => {}
                Kind::Greater => return Some(ScannedType { end: at + 1, is_only_type: true }),
                _ => return None,
            }
        }
    }

    fn tuple_type(&self, open: usize, depth: usize) -> Option<ScannedType> {
        let (mut at, mut is_only_type, mut elements) = (open, false, 0);
        loop {
            let element = self.nested_type(at + 1, depth)?;
            let is_named = self.kind(element.end) == Kind::Identifier;
            // `a * b` and `a ? b` end as a named element would.
            let may_be_operand = is_named && matches!(self.previous(element.end), Kind::Star | Kind::Greater);
            is_only_type |= (element.is_only_type || is_named) && !may_be_operand;
            at = element.end + usize::from(is_named);
            elements += 1;
            match self.kind(at) {
                Kind::Comma => {}
                Kind::CloseParen if elements > 1 => return Some(ScannedType { end: at + 1, is_only_type }),
                _ => return None,
            }
        }
    }
}

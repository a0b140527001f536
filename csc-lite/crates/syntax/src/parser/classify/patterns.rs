//! Tells, at the start of a pattern, whether a type or a constant is coming.

use super::Classifier;
use crate::parser::automaton::Automaton;
use crate::token::Kind;

impl Classifier<'_> {
    pub(super) fn pattern_marker(&self, at: usize, parser: &Automaton) -> Option<Kind> {
        let is_wide = parser.accepts(Kind::WideConstantMarker);
        let constant = Some(if is_wide { Kind::WideConstantMarker } else { Kind::ConstantMarker });
        let continues_constant = |next: usize| match self.kind(next) {
            Kind::Dot => true,
            Kind::Greater if self.kind(next + 1) == Kind::Greater => true,
            kind => kind.is_arithmetic_operator() || (is_wide && kind.is_binary_operator()),
        };
        match self.word(at) {
            Kind::OpenBracket | Kind::DotDot => None,
            Kind::OpenParen => match self.after_brackets(at) {
                Some(next) if continues_constant(next) || self.starts_constant_cast(at, next) => constant,
                Some(next) if self.after_rank(next).is_some() => Some(Kind::TypePatternMarker),
                _ => None,
            },
            Kind::Nameof if self.kind(at + 1) == Kind::OpenParen => constant,
            _ if self.is_pattern_keyword(at) => None,
            _ => match self.scan_underlying_type(at) {
                Some(ty) if self.kind(ty.end) == Kind::Colon && parser.accepts(Kind::Identifier) => None,
                Some(ty) if !continues_constant(ty.end) => Some(Kind::TypePatternMarker),
                _ => constant,
            },
        }
    }

    /// `(T)1` and `(T)A.B` are casts, but `(T) x` is a positional pattern and its variable.
    fn starts_constant_cast(&self, at: usize, operand: usize) -> bool {
        let is_only_type = || self.scan_type(at + 1).is_some_and(|ty| ty.is_only_type);
        self.starts_cast(at)
            && (self.kind(operand) != Kind::Identifier || self.kind(operand + 1) == Kind::Dot || is_only_type())
    }

    /// Whether this is `not` or `var`, and not the name of a type or a constant.
    pub(super) fn is_pattern_keyword(&self, at: usize) -> bool {
        let next = self.kind(at + 1);
        match self.word(at) {
            Kind::Not => next.starts_pattern(),
            Kind::Var => matches!(next, Kind::Identifier | Kind::OpenParen),
            _ => false,
        }
    }
}

//! The punctuation that has more than one meaning.

use super::Classifier;
use crate::parser::automaton::Automaton;
use crate::token::Kind;

impl Classifier<'_> {
    pub(super) fn punctuation(&self, at: usize, parser: &Automaton) -> Kind {
        let kind = self.kind(at);
        let next = self.kind(at + 1);
        // The other reading wins if it is the only acceptable one, or if `prefer` says so.
        let choose = |other, prefer: &dyn Fn() -> bool| {
            (parser.accepts(other) && (!parser.accepts(kind) || prefer())).then_some(other)
        };
        let other = match kind {
            Kind::OpenParen => choose(Kind::CastOpen, &|| self.starts_cast(at))
                .or_else(|| choose(Kind::TupleTypeOpen, &|| self.starts_tuple_type(at))),
            Kind::OpenBracket if matches!(next, Kind::Comma | Kind::CloseBracket) => choose(Kind::RankOpen, &|| true),
            Kind::OpenBracket if self.starts_global_attributes(at) => choose(Kind::GlobalAttributeOpen, &|| true),
            Kind::OpenBracket => choose(Kind::SizedRankOpen, &|| self.previous(at) == Kind::CloseBracket),
            Kind::OpenBrace => choose(Kind::ObjectOpen, &|| self.starts_member_initializers(at + 1)),
            Kind::Semicolon if self.previous(at) == Kind::CloseBrace => choose(Kind::TrailingSemicolon, &|| true),
            Kind::Less if parser.accepts(Kind::TypeParametersOpen) && !self.qualifies_member(at) => {
                Some(Kind::TypeParametersOpen)
            }
            Kind::Less => choose(Kind::TypeArgumentsOpen, &|| self.after_type_arguments(at).is_some())
                .or_else(|| choose(Kind::NameArgumentsOpen, &|| self.starts_name_arguments(at))),
            // Asking whether a conditional could start here would reduce all of `a?.b?.c` at each link.
            Kind::Question if next == Kind::Dot && parser.accepts(Kind::AccessQuestion) => Some(Kind::AccessQuestion),
            Kind::Question => choose(Kind::NullableQuestion, &|| self.is_nullable_suffix(at))
                .or_else(|| choose(Kind::AccessQuestion, &|| self.starts_conditional_index(at, parser))),
            Kind::DotDot => {
                choose(Kind::Spread, &|| true).or_else(|| choose(Kind::OpenEndedRange, &|| !next.starts_expression()))
            }
            _ => None,
        };
        other.unwrap_or(kind)
    }

    /// Joins `>` with the tokens that touch it, where that makes an acceptable operator.
    pub(super) fn greater(&self, at: usize, parser: &Automaton) -> (Kind, usize) {
        let joined = |offset| if self.is_joined(at + offset) { self.kind(at + offset) } else { Kind::End };
        let operator = match (joined(1), joined(2)) {
            (Kind::Greater, Kind::Greater) => (Kind::UnsignedShiftRight, 3),
            (Kind::Greater, Kind::GreaterEqual) => (Kind::UnsignedShiftRightEqual, 3),
            (Kind::Greater, _) => (Kind::ShiftRight, 2),
            (Kind::GreaterEqual, _) => (Kind::ShiftRightEqual, 2),
            _ => return (Kind::Greater, 1),
        };
        if parser.accepts(operator.0) { operator } else { (Kind::Greater, 1) }
    }

    /// After `new`, or at a lambda's start, whether these parentheses are a type and not arguments or parameters.
    fn starts_tuple_type(&self, at: usize) -> bool {
        self.scan_underlying_type(at)
            .is_some_and(|ty| matches!(self.kind(ty.end), Kind::OpenBracket | Kind::OpenParen | Kind::Question))
    }

    fn starts_member_initializers(&self, at: usize) -> bool {
        match self.kind(at) {
            Kind::Identifier => self.kind(at + 1) == Kind::Equal,
            Kind::OpenBracket => self.after_brackets(at).is_some_and(|next| self.kind(next) == Kind::Equal),
            kind => kind == Kind::CloseBrace,
        }
    }

    /// Whether this `<` belongs to the interface in `I<T>.M`, and not to a generic method's name.
    fn qualifies_member(&self, at: usize) -> bool {
        self.after_type_arguments(at).is_some_and(|next| self.kind(next) == Kind::Dot)
    }

    /// After the type of `is` or `as`, whether `?` is part of it and not a conditional's.
    fn is_nullable_suffix(&self, at: usize) -> bool {
        match self.kind(at + 1) {
            Kind::OpenBracket => self.after_rank(at + 1).is_some() && !self.has_conditional_colon(at),
            Kind::Identifier if self.is_joined(at) => !self.has_conditional_colon(at),
            next => !next.starts_expression(),
        }
    }

    /// The `!` rules out the colon of a label or of an argument's name.
    fn awaits_colon(parser: &Automaton) -> bool {
        let mut parser = parser.clone();
        parser.shift(Kind::Bang) && parser.accepts(Kind::Colon)
    }

    fn starts_conditional_index(&self, at: usize, parser: &Automaton) -> bool {
        // In `a ? b?[0] : c` a colon follows, but an outer conditional is waiting for it.
        self.kind(at + 1) == Kind::OpenBracket
            && (self.is_joined(at) && Self::awaits_colon(parser) || !self.has_conditional_colon(at))
    }
}

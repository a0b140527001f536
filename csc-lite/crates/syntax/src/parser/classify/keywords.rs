//! Decides when a contextual keyword is a keyword, and which meaning a reserved word with two has.

use super::Classifier;
use crate::parser::automaton::Automaton;
use crate::token::Kind;

impl Classifier<'_> {
    pub(super) fn contextual_keyword(&self, at: usize, parser: &Automaton) -> Kind {
        let word = match self.word(at) {
            Kind::Nameof => return Kind::Identifier,
            Kind::When if parser.accepts(Kind::ArmWhen) => Kind::ArmWhen,
            word => word,
        };
        // After the last clause of a nested query, a clause of the outer one is not yet acceptable.
        let may_end_query = word.is_query_word() && self.is_in_query(at) && parser.accepts(Kind::QueryEndMarker);
        if !(parser.accepts(word) || may_end_query)
            || (parser.accepts(Kind::Identifier) || word == Kind::Var) && !self.is_keyword(at, parser)
        {
            return Kind::Identifier;
        }
        match word {
            Kind::From => self.enter_query(at),
            Kind::ArmWhen => self.reserve_arm_arrow(at),
            _ => {}
        }
        word
    }

    /// Decides for a place where both the keyword and a name are acceptable.
    fn is_keyword(&self, at: usize, parser: &Automaton) -> bool {
        let next = self.kind(at + 1);
        match self.word(at) {
            Kind::From if self.starts_query(at) => true,
            Kind::From => parser.accepts(Kind::Select) || parser.accepts(Kind::QueryEndMarker),
            Kind::Var if parser.accepts(Kind::TypePatternMarker) => self.is_pattern_keyword(at),
            Kind::Var => next == Kind::OpenParen && self.is_deconstruction(at + 1, parser),
            Kind::Not => self.is_pattern_keyword(at),
            Kind::Await => {
                next.starts_operand() || matches!(next, Kind::OpenParen | Kind::Foreach | Kind::Using | Kind::Star)
            }
            Kind::Yield => matches!(next, Kind::Return | Kind::Break),
            Kind::Global => next == Kind::Using,
            Kind::Allows => next == Kind::Ref,
            Kind::Record => self.starts_record(at),
            Kind::Extension => matches!(next, Kind::OpenParen | Kind::Less),
            Kind::Async if self.starts_lambda(at) && next != Kind::Arrow => true,
            Kind::Scoped if next == Kind::Identifier && matches!(self.kind(at + 2), Kind::Comma | Kind::CloseParen) => {
                true
            }
            word if word.is_contextual_modifier() => self.is_contextual_modifier(at),
            _ => self.continues_expression(at),
        }
    }

    /// Whether the parentheses after `var` hold new variables, and not a call's arguments.
    fn is_deconstruction(&self, open: usize, parser: &Automaton) -> bool {
        self.after_brackets(open).is_some_and(|next| match self.kind(next) {
            Kind::Equal | Kind::In => true,
            Kind::Comma | Kind::CloseParen => parser.accepts(Kind::VariableMarker),
            _ => false,
        })
    }

    pub(super) fn reserved_word(&self, at: usize, parser: &Automaton) -> Kind {
        let kind = self.kind(at);
        let next = self.word(at + 1);
        let other = match kind {
            Kind::Default if next == Kind::OpenParen => Kind::DefaultOf,
            Kind::Ref if matches!(next, Kind::Struct | Kind::Partial) => Kind::RefModifier,
            Kind::Extern if self.starts_extern_alias(at) => Kind::ExternAlias,
            Kind::Using if next != Kind::OpenParen && self.starts_named_type(at + 1).is_none() => Kind::UsingDirective,
            Kind::Using if !parser.accepts(kind) => Kind::UsingDirective,
            _ => return kind,
        };
        if parser.accepts(other) { other } else { kind }
    }
}

//! The slips that have error codes of their own, however they are then repaired.
//!
//! The automaton has no names for its states, so a place in the grammar is recognised by what it would accept.

use clr_lite_diagnostics::Diagnostic;

use super::complaint::Complaint;
use crate::errors;
use crate::token::Kind::{self, *};

impl Complaint<'_> {
    /// Whether the heading of a type's declaration has ended, and its body has not begun.
    pub(super) fn lacks_type_body(&self) -> bool {
        let mut inside = self.parser.clone();
        self.accepts(Semicolon) && inside.shift(OpenBrace) && inside.accepts(Class) && !inside.accepts(Namespace)
    }

    pub(super) fn missing_type_body(&self) -> Vec<Diagnostic> {
        let mut opening = self.missing(OpenBrace);
        if matches!(self.text(), "extends" | "implements") {
            opening = opening.with_note("base classes and interfaces are listed after a ':'");
        }
        vec![opening, self.missing(CloseBrace)]
    }

    pub(super) fn known_mistake(&self) -> Option<Diagnostic> {
        self.in_declaration().or_else(|| self.in_creation()).or_else(|| self.in_code())
    }

    fn in_declaration(&self) -> Option<Diagnostic> {
        let span = self.span();
        let expects_member_name = self.is_at(&[Operator, This], &[]);
        Some(match (self.previous(), self.found()) {
            (_, found) if expects_member_name && found.is_reserved_modifier() => {
                errors::late_modifier(span, self.text())
            }
            (previous, found)
                if expects_member_name && previous != Dot && (found == PredefinedType || !found.is_reserved_word()) =>
            {
                errors::unexpected_in_member(span, self.text())
            }
            (_, CloseBrace) if self.is_at(&[Class], &[CloseBrace]) => errors::unexpected_in_member(span, self.text()),
            (Operator, _) if self.accepts(ShiftRight) => errors::expected_overloadable_operator(span),
            (Colon, _) if self.is_at(&[Base], &[Null]) => errors::expected_this_or_base(span),
            (Identifier, _) if self.is_at(&[Arrow, Semicolon], &[OpenParen, Dot]) => {
                errors::expected_accessor_body(self.gap())
            }
            (Identifier, Semicolon) if self.before_previous() == Dot && self.is_at(&[OpenBrace], &[OpenParen]) => {
                errors::explicit_event_without_accessors(self.span_of(self.at - 1))
            }
            (Identifier, OpenBracket) if self.is_at(&[CloseParen, Equal], &[]) => {
                errors::brackets_after_parameter(span)
            }
            (previous, Namespace) if previous.is_reserved_modifier() || previous == CloseBracket => {
                errors::namespace_with_modifiers(span)
            }
            (Using, Identifier)
                if self.is_at(&[OpenParen, LocalMarker], &[]) && self.tokens.is_using_directive(self.at) =>
            {
                errors::using_directive_in_code(span)
            }
            (Using, Semicolon) => errors::expected_identifier(span),
            (_, Literal | New | InterpolationStart) if self.is_at(&[Equal, Comma], &[Plus]) => self.missing(Equal),
            (_, Identifier) if self.is_taken_for_declarator() => self.missing(Comma),
            _ => return None,
        })
    }

    fn in_creation(&self) -> Option<Diagnostic> {
        let span = self.span();
        if self.is_at(&[ObjectOpen, NullableQuestion], &[Semicolon]) {
            Some(errors::incomplete_new(span))
        } else if self.previous() == CloseBracket && self.is_at(&[OpenBrace, RankOpen], &[Identifier, Comma]) {
            Some(errors::array_without_size(span))
        } else {
            (self.before_previous() == Stackalloc && self.accepts(OpenBracket))
                .then(|| errors::stackalloc_without_size(span))
        }
    }

    fn in_code(&self) -> Option<Diagnostic> {
        let span = self.span();
        Some(match (self.previous(), self.found()) {
            (PredefinedType, _) if self.accepts(Dot) => {
                errors::invalid_expression(self.span_of(self.at - 1), self.text_of(self.at - 1))
            }
            (Return, Semicolon) if self.before_previous() == Yield => errors::yield_without_value(span),
            (Case, Colon) => errors::expected_constant(span),
            (Switch, _) if self.accepts(OpenParen) => errors::switch_without_parentheses(span),
            (_, HoleFormat) if self.accepts(Colon) => errors::conditional_in_hole(span),
            (_, Arrow) if self.accepts(LambdaMarker) => errors::expected_identifier(span),
            (_, Else) if self.accepts(If) => errors::else_without_if(self.gap()),
            _ => return None,
        })
    }

    /// After a top-level variable, or one with no initializer, Roslyn reads the start of a call as the next declarator.
    fn is_taken_for_declarator(&self) -> bool {
        let mut after = self.parser.clone();
        matches!(self.tokens.kind(self.at + 1), Dot | OpenParen)
            && self.accepts(Comma)
            && after.shift(Semicolon)
            && (after.accepts(Namespace) || !self.accepts(Plus))
    }

    fn is_at(&self, accepted: &[Kind], refused: &[Kind]) -> bool {
        accepted.iter().all(|&kind| self.accepts(kind)) && !refused.iter().any(|&kind| self.accepts(kind))
    }

    fn before_previous(&self) -> Kind {
        self.tokens.token(self.at.wrapping_sub(2)).word
    }
}

//! Tells declarations from statements and expressions.

use super::Classifier;
use crate::parser::automaton::Automaton;
use crate::token::Kind;

impl Classifier<'_> {
    /// The marker, if any, for a place where a statement may start.
    pub(super) fn declaration_marker(&self, at: usize, parser: &Automaton) -> Option<Kind> {
        if self.starts_global_attributes(at) || self.starts_extern_alias(at) {
            return None;
        }
        let after_attributes = self.after_attributes(at);
        let is_top_level = parser.accepts(Kind::MemberMarker);
        if is_top_level && self.starts_member(after_attributes) {
            return Some(Kind::MemberMarker);
        }
        // In a file that lacks a brace, `public` is likelier to be the next member than a mistake in this block.
        if self.lacks_brace && !is_top_level && self.kind(after_attributes).is_accessibility() {
            return None;
        }
        self.starts_local(after_attributes).then_some(Kind::LocalMarker)
    }

    /// Whether a declaration that cannot be a statement starts here.
    fn starts_member(&self, start: usize) -> bool {
        let is_modifier = |at| match self.kind(at) {
            Kind::New | Kind::Unsafe | Kind::Ref => true,
            kind => kind.is_reserved_modifier() || self.is_contextual_modifier(at),
        };
        let at = (start..).find(|&at| !is_modifier(at)).unwrap_or(start);
        let is_property = || {
            self.kind(start) != Kind::New
                && self.starts_named_type(at).is_some_and(|name| self.kind(name + 1) == Kind::OpenBrace)
        };
        match self.kind(at) {
            Kind::Delegate => {
                !matches!(self.kind(at + 1), Kind::Star | Kind::OpenBrace) && self.starts_named_type(at + 1).is_some()
            }
            Kind::Namespace => true,
            kind => kind.is_type_keyword() || kind == Kind::Event || self.starts_record(at) || is_property(),
        }
    }

    fn starts_local(&self, at: usize) -> bool {
        match self.kind(at) {
            Kind::Ref => self.kind(at + 1) == Kind::Readonly || self.starts_named_type(at + 1).is_some(),
            Kind::Unsafe => self.kind(at + 1) != Kind::OpenBrace,
            Kind::PredefinedType => self.kind(at + 1) != Kind::Dot,
            kind if kind.is_reserved_modifier() || self.is_contextual_modifier(at) => !self.starts_anonymous_method(at),
            _ => self.starts_named_type(at).is_some_and(|name| self.is_declared(name)) && !self.starts_query(at),
        }
    }

    /// The index of the name, if a type and then a name start here.
    pub(super) fn starts_named_type(&self, at: usize) -> Option<usize> {
        let is_await = self.word(at) == Kind::Await;
        self.after_ref_type(at).filter(|&name| self.kind(name) == Kind::Identifier && !is_await)
    }

    /// Whether a name after a type is being declared, given that `a ? b` and `a * b` may start an expression.
    fn is_declared(&self, name: usize) -> bool {
        let next = self.kind(name + 1);
        if !matches!(self.previous(name), Kind::Question | Kind::Star) {
            return (self.word(name), next) != (Kind::With, Kind::OpenBrace) && next != Kind::Dot;
        }
        let parameters = if next == Kind::Less { self.after_type_arguments(name + 1) } else { Some(name + 1) };
        let body = parameters.filter(|&at| self.kind(at) == Kind::OpenParen).and_then(|at| self.after_brackets(at));
        matches!(next, Kind::Equal | Kind::Semicolon | Kind::Comma | Kind::In)
            || body.is_some_and(|at| {
                matches!(self.word(at), Kind::OpenBrace | Kind::Arrow | Kind::Where | Kind::Semicolon)
            })
    }

    /// Whether a declaration expression, `T x`, starts here: after `out`, or as an element of a tuple.
    pub(super) fn starts_variable(&self, at: usize) -> bool {
        let Some(name) = self.starts_named_type(at + usize::from(self.is_contextual_modifier(at))) else {
            return false;
        };
        match (self.previous(at), self.kind(name + 1)) {
            (Kind::Out, _) => true,
            _ if self.previous(name) == Kind::Star || self.kind(at) == Kind::Ref => false,
            (Kind::OpenParen, next) => next == Kind::Comma,
            (_, next) => matches!(next, Kind::Comma | Kind::CloseParen),
        }
    }

    pub(super) fn after_attributes(&self, mut at: usize) -> usize {
        while let (Kind::OpenBracket, Some(next)) = (self.kind(at), self.after_brackets(at)) {
            at = next;
        }
        at
    }

    /// Whether this is `async`, `file`, `partial`, `required` or `scoped`, and not a name.
    pub(super) fn is_contextual_modifier(&self, at: usize) -> bool {
        if !self.word(at).is_contextual_modifier() {
            return false;
        }
        match self.kind(at + 1) {
            Kind::Identifier => {
                use Kind::*;
                !matches!(self.kind(at + 2), Semicolon | Equal | Comma | CloseParen | OpenBrace | Arrow | In)
            }
            Kind::OpenParen => self.starts_named_type(at + 1).is_some(),
            Kind::PredefinedType | Kind::Delegate | Kind::Event | Kind::New | Kind::Ref | Kind::Unsafe => true,
            Kind::In | Kind::Out => self.word(at) == Kind::Scoped,
            next => next.is_reserved_modifier() || next.is_type_keyword(),
        }
    }

    pub(super) fn starts_record(&self, at: usize) -> bool {
        self.word(at) == Kind::Record
            && match self.kind(at + 1) {
                Kind::Identifier => !matches!(self.kind(at + 2), Kind::Equal | Kind::Comma | Kind::Arrow | Kind::In),
                next => matches!(next, Kind::Class | Kind::Struct),
            }
    }

    pub(super) fn starts_extern_alias(&self, at: usize) -> bool {
        self.kind(at) == Kind::Extern && self.word(at + 1) == Kind::Alias && self.kind(at + 3) == Kind::Semicolon
    }

    /// Whether a dotted name and a `;` start here.
    pub fn is_using_directive(&self, at: usize) -> bool {
        self.scan_underlying_type(at).is_some_and(|name| self.kind(name.end) == Kind::Semicolon)
    }

    pub(super) fn starts_global_attributes(&self, at: usize) -> bool {
        use crate::Name;
        use crate::token::Value;
        self.kind(at) == Kind::OpenBracket
            && self.kind(at + 2) == Kind::Colon
            && matches!(self.token(at + 1).value, Value::Name(Name::ASSEMBLY | Name::MODULE))
    }
}

//! Finds the expressions that cannot be told by their first token: lambdas, casts, generic names and queries.

use super::Classifier;
use crate::token::Kind;

impl Classifier<'_> {
    pub(super) fn starts_lambda(&self, start: usize) -> bool {
        let at = self.after_function_modifiers(self.after_attributes(start));
        if self.kind(at) == Kind::Identifier && self.is_lambda_arrow(at + 1) {
            return true;
        }
        if self.is_lambda_parameters(at) {
            return true;
        }
        let Some(parameters) = self.after_ref_type(at).filter(|&end| self.is_lambda_parameters(end)) else {
            return false;
        };
        // `a ? (b) => c : d` is a conditional, and not a lambda that returns `a?`.
        self.previous(parameters) != Kind::Question || !self.has_conditional_colon(parameters - 1)
    }

    pub(super) fn starts_anonymous_method(&self, start: usize) -> bool {
        let at = self.after_function_modifiers(start);
        self.kind(at) == Kind::Delegate && matches!(self.kind(at + 1), Kind::OpenParen | Kind::OpenBrace)
    }

    fn after_function_modifiers(&self, mut at: usize) -> usize {
        while matches!(self.word(at), Kind::Static | Kind::Async) && self.kind(at + 1) != Kind::Arrow {
            at += 1;
        }
        at
    }

    pub(super) fn is_lambda_parameters(&self, at: usize) -> bool {
        self.kind(at) == Kind::OpenParen && self.after_brackets(at).is_some_and(|next| self.is_lambda_arrow(next))
    }

    fn is_lambda_arrow(&self, at: usize) -> bool {
        self.kind(at) == Kind::Arrow && !self.arm_arrows.borrow().contains(&at)
    }

    /// Notes that the first `=>` after this `when` belongs to the switch arm.
    pub(super) fn reserve_arm_arrow(&self, when: usize) {
        self.arm_arrows.borrow_mut().extend(self.same_level(when).find(|&at| self.kind(at) == Kind::Arrow));
    }

    /// Whether the `(` here starts a cast (ECMA-334 §12.9.7).
    pub(super) fn starts_cast(&self, at: usize) -> bool {
        let Some(ty) = self.scan_type(at + 1).filter(|ty| self.kind(ty.end) == Kind::CloseParen) else { return false };
        let next = ty.end + 1;
        match self.kind(next) {
            Kind::Identifier => !self.continues_expression(next),
            Kind::OpenParen => true,
            Kind::Bang => {
                self.kind(next + 1).starts_operand() || matches!(self.kind(next + 1), Kind::OpenParen | Kind::Bang)
            }
            Kind::OpenBracket => ty.is_only_type || self.kind(next + 1) == Kind::CloseBracket,
            // `(M<T>) * x` has a generic method as its operand.
            kind if self.kind(at + 1) == Kind::Identifier && self.previous(ty.end) == Kind::Greater => {
                kind.starts_operand()
            }
            kind => kind.starts_operand() || (ty.is_only_type && kind.starts_expression()),
        }
    }

    /// Whether this identifier is a keyword that follows an operand.
    pub(super) fn continues_expression(&self, at: usize) -> bool {
        match self.word(at) {
            Kind::With => self.kind(at + 1) == Kind::OpenBrace,
            Kind::And | Kind::Or => self.kind(at + 1).starts_pattern(),
            Kind::When => self.kind(at + 1).starts_expression(),
            word => word.is_query_word() && self.is_in_query(at),
        }
    }

    /// Whether the `<` after a name in an expression starts type arguments (ECMA-334 §6.2.5).
    pub(super) fn starts_name_arguments(&self, at: usize) -> bool {
        use Kind::*;
        self.after_type_arguments(at).is_some_and(|next| match self.kind(next) {
            OpenParen | CloseParen | CloseBracket | CloseBrace | Colon | Semicolon | Comma | Dot | Question => true,
            EqualEqual | BangEqual | Bar | Caret | AmpersandAmpersand | BarBar | Ampersand | OpenBracket => true,
            Less | LessEqual | Is | As | QuestionQuestion | Arrow | HoleClose | HoleFormat | End => true,
            GreaterEqual => !self.is_joined(next),
            Identifier => self.continues_expression(next),
            Bang => !self.kind(next + 1).starts_expression(),
            _ => false,
        })
    }

    /// Whether a `:` is left for the `?` here, once later conditionals have taken theirs.
    pub(super) fn has_conditional_colon(&self, question: usize) -> bool {
        let (mut waiting, mut resume) = (1, 0);
        for at in self.same_level(question + 1) {
            match self.kind(at) {
                _ if at < resume => {}
                Kind::Less => resume = self.after_type_arguments(at).unwrap_or(0),
                Kind::Question if self.kind(at + 1) == Kind::OpenBracket && self.is_joined(at) => {}
                Kind::Question if self.kind(at + 1).starts_expression() => waiting += 1,
                Kind::Colon if waiting == 1 => return true,
                Kind::Colon => waiting -= 1,
                Kind::Comma => break,
                _ => {}
            }
        }
        false
    }

    pub(super) fn starts_query(&self, at: usize) -> bool {
        let is_range_variable = |name| self.kind(name) == Kind::Identifier && self.kind(name + 1) == Kind::In;
        self.word(at) == Kind::From
            && (is_range_variable(at + 1) || self.after_ref_type(at + 1).is_some_and(is_range_variable))
    }

    pub(super) fn enter_query(&self, from: usize) {
        if !self.is_in_query(from) {
            let last = self.same_level(from).last().unwrap_or(from);
            self.query.set((from, self.after_brackets(last).unwrap_or(last + 1)));
        }
    }

    /// Whether the token may be in a query or just after one. The query may in fact have ended at a comma.
    pub(super) fn is_in_query(&self, at: usize) -> bool {
        let (first, last) = self.query.get();
        first < at && at <= last
    }
}

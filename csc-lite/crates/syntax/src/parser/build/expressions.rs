//! Builds the expressions whose tree differs in shape from their grammar.

use clr_lite_diagnostics::Span;

use super::{Builder, Rank};
use crate::token::Token;
use crate::tree::*;
use crate::{Name, errors};

impl Builder<'_> {
    pub fn name(&mut self, name: SimpleName) -> ExpressionId {
        let may_be_keyword = name.identifier.name == Name::FIELD && self.source(self.span) == "field";
        let id = self.expression(ExpressionKind::Name(name));
        self.field_uses.extend(may_be_keyword.then_some(id));
        id
    }

    pub fn await_expression(&mut self, operand: ExpressionId) -> ExpressionId {
        let id = self.expression(ExpressionKind::Await(operand));
        if matches!(self.tree[operand].kind, ExpressionKind::Parenthesized(_) | ExpressionKind::Tuple(_)) {
            self.await_calls.push((id, operand));
        }
        id
    }

    /// In a function that is not `async`, `await(x)` turns out to call something named `await`.
    pub(super) fn end_function(&mut self, modifiers: Modifiers) {
        while let Some((id, operand)) = self.await_calls.pop_if(|call| self.span.contains(self.tree[call.0].span)) {
            let arguments = match &self.tree[operand].kind {
                _ if modifiers.contains(Modifiers::ASYNC) => continue,
                &ExpressionKind::Parenthesized(value) => vec![Argument { name: None, ref_kind: RefKind::None, value }],
                ExpressionKind::Tuple(arguments) => arguments.clone(),
                _ => continue,
            };
            let span = Span { end: self.tree[id].span.start + "await".len() as u32, ..self.tree[id].span };
            let name = SimpleName { identifier: Identifier { name: Name::AWAIT, span }, type_arguments: Vec::new() };
            let target = self.tree.allocate(Expression { kind: ExpressionKind::Name(name), span });
            self.tree[id].kind = ExpressionKind::Invocation { target, arguments };
        }
    }

    pub fn null_forgiving(&mut self, operand: ExpressionId) -> ExpressionId {
        let mut inner = operand;
        while let ExpressionKind::Parenthesized(next) = self.tree[inner].kind {
            inner = next;
        }
        self.tree.forgiven.extend([self.span, self.tree[operand].span, self.tree[inner].span]);
        self.expression(ExpressionKind::NullForgiving(operand))
    }

    /// The least `int` and `long` are written as negations of literals that are too big for them (ECMA-334 §6.4.5.3).
    pub fn unary(&mut self, operator: UnaryOperator, operand: ExpressionId) -> ExpressionId {
        let Expression { kind, span } = &self.tree[operand];
        let is_decimal = |suffixes: &[char]| {
            self.source(*span).trim_end_matches(suffixes).bytes().all(|byte| byte.is_ascii_digit() || byte == b'_')
        };
        let kind = match (operator, kind) {
            (UnaryOperator::Minus, ExpressionKind::Literal(Literal::UInt(0x8000_0000))) if is_decimal(&[]) => {
                ExpressionKind::Literal(Literal::Int(i32::MIN))
            }
            (UnaryOperator::Minus, ExpressionKind::Literal(Literal::ULong(0x8000_0000_0000_0000)))
                if is_decimal(&['l', 'L']) =>
            {
                ExpressionKind::Literal(Literal::Long(i64::MIN))
            }
            _ => ExpressionKind::Unary { operator, operand },
        };
        self.expression(kind)
    }

    /// `a?.b = c` assigns only if `a` is not null, so the assignment goes inside the conditional access.
    pub fn assignment(
        &mut self,
        target: ExpressionId,
        operator: Option<BinaryOperator>,
        value: ExpressionId,
    ) -> ExpressionId {
        let (mut innermost, mut assigned) = (None, target);
        while let ExpressionKind::ConditionalAccess { access, .. } = self.tree[assigned].kind {
            self.tree[assigned].span.end = self.span.end;
            self.levels += 1;
            (innermost, assigned) = (Some(assigned), access);
        }
        let assignment = self.expression(ExpressionKind::Assignment { operator, target: assigned, value });
        match innermost.map(|id| &mut self.tree[id].kind) {
            Some(ExpressionKind::ConditionalAccess { access, .. }) => {
                *access = assignment;
                target
            }
            _ => assignment,
        }
    }

    pub fn parenthesized(&mut self, elements: Vec<Argument>) -> ExpressionId {
        let kind = match elements[..] {
            [Argument { name: None, value, .. }] => ExpressionKind::Parenthesized(value),
            [_] => {
                self.report(errors::short_tuple(self.span.last_byte()));
                ExpressionKind::Error
            }
            _ => ExpressionKind::Tuple(elements),
        };
        self.expression(kind)
    }

    /// The grammar reads the `ref` of an argument as part of its expression.
    pub fn argument_value(&self, value: ExpressionId) -> (RefKind, ExpressionId) {
        match self.tree[value].kind {
            ExpressionKind::Ref(operand) => (RefKind::Ref, operand),
            _ => (RefKind::None, value),
        }
    }

    pub fn lambda(
        &mut self,
        attributes: Vec<Attribute>,
        modifiers: Modifiers,
        (returns, parameters): (Option<RefType>, Vec<Parameter>),
        arrow: Token,
        body: Body,
    ) -> ExpressionId {
        self.end_function(modifiers);
        let (parameters, arrow) = (Some(parameters), self.span_of(arrow));
        let lambda = Lambda { attributes, modifiers, is_anonymous_method: false, returns, parameters, arrow, body };
        self.expression(ExpressionKind::Lambda(Box::new(lambda)))
    }

    pub fn anonymous_method(
        &mut self,
        modifiers: Modifiers,
        keyword: Token,
        parameters: Option<Vec<Parameter>>,
        block: StatementId,
    ) -> ExpressionKind {
        self.end_function(modifiers);
        let (attributes, arrow, body) = (Vec::new(), self.span_of(keyword), Body::Block(block));
        let lambda =
            Lambda { attributes, modifiers, is_anonymous_method: true, returns: None, parameters, arrow, body };
        ExpressionKind::Lambda(Box::new(lambda))
    }

    pub fn sized_array(
        &mut self,
        element: TypeSyntaxId,
        sizes: Vec<ExpressionId>,
        ranks: Option<Vec<Rank>>,
        initializer: Option<ExpressionId>,
    ) -> ExpressionKind {
        let later: Vec<u32> = ranks.into_iter().flatten().map(|rank| self.later_rank(rank)).collect();
        let ty = self.nest_arrays(element, std::iter::once(sizes.len() as u32).chain(later));
        ExpressionKind::NewArray { ty, sizes, initializer }
    }

    pub fn anonymous_object(&self, members: Vec<ExpressionId>) -> ExpressionKind {
        let member = |value| match self.named_value(value) {
            Some((name, value)) => AnonymousMember { name: Some(name), value },
            None => AnonymousMember { name: None, value },
        };
        ExpressionKind::NewAnonymous(members.into_iter().map(member).collect())
    }

    /// The parts of `Name = value`, which the grammar reads as an assignment.
    pub(super) fn named_value(&self, expression: ExpressionId) -> Option<(Identifier, ExpressionId)> {
        let ExpressionKind::Assignment { operator: None, target, value } = self.tree[expression].kind else {
            return None;
        };
        match &self.tree[target].kind {
            ExpressionKind::Name(name) if name.type_arguments.is_empty() => Some((name.identifier, value)),
            _ => None,
        }
    }
}

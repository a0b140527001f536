//! Expressions (ECMA-334 12). This module only classifies and dispatches: each form has a file of its own.

mod arrays;
mod assignment;
mod awaits;
mod branches;
mod calls;
mod collections;
mod creation;
mod deconstruction;
mod delegates;
mod elements;
mod extension_members;
mod function_types;
mod handlers;
mod initializers;
mod inline_arrays;
mod interpolation;
mod members;
mod names;
mod null_operators;
mod pointers;
mod queries;
mod ranges;
mod spreads;
pub(crate) mod trees;
mod tuples;
mod type_operators;
mod variables;
mod with;

pub(crate) use branches::Branches;
pub(crate) use calls::{MethodGroup, Receiver, Resolved};
use clr_lite_symbols::{Decimal, EventRef, NamespaceId, NamespaceOrType};
pub(crate) use collections::Element;
pub(crate) use creation::TargetTypedNew;
pub(crate) use delegates::Slot;
pub(crate) use function_types::FunctionType;
pub(crate) use interpolation::Interpolation;
pub(crate) use null_operators::Usage;
pub(crate) use queries::QueryFunction;
use syntax::Literal;
pub(crate) use variables::Access;

use crate::binder::{Context, Overflow};
use crate::prelude::*;

/// What an expression is classified as (ECMA-334 12.2.1). A property here is not yet known to be readable.
pub(crate) enum Meaning<'a> {
    Namespace(NamespaceId),
    Type(TypeId),
    Event { receiver: Option<Expr>, event: EventRef, constrained_to: Option<TypeId> },
    Operand(Operand<'a>),
}

impl From<Expr> for Meaning<'_> {
    fn from(value: Expr) -> Self {
        Meaning::Operand(value.into())
    }
}

impl From<NamespaceOrType> for Meaning<'_> {
    fn from(found: NamespaceOrType) -> Self {
        match found {
            NamespaceOrType::Namespace(namespace) => Meaning::Namespace(namespace),
            NamespaceOrType::Type(ty) => Meaning::Type(ty),
        }
    }
}

impl<'a> Binder<'a> {
    /// An expression that is read, and has a type of its own.
    pub fn bind_value(&mut self, expression: ExpressionId) -> Expr {
        let operand = self.bind_operand(expression);
        self.natural(operand)
    }

    /// An expression that is read.
    pub fn bind_operand(&mut self, expression: ExpressionId) -> Operand<'a> {
        let meaning = self.bind_meaning(expression, false);
        self.read(meaning, self.tree()[expression].span)
    }

    pub fn read(&mut self, meaning: Meaning<'a>, span: Span) -> Operand<'a> {
        match self.evaluate(meaning, span) {
            Operand::Value(value) => self.require_readable(value).into(),
            pending => pending,
        }
    }

    /// Rejects what is not a value or a variable.
    pub fn evaluate(&mut self, meaning: Meaning<'a>, span: Span) -> Operand<'a> {
        match meaning {
            Meaning::Operand(operand) => operand,
            Meaning::Event { receiver, event, .. } => self.event_field(receiver, event, span).into(),
            Meaning::Type(ty) if ty.is_error() => build::error(Vec::new(), span).into(),
            Meaning::Type(ty) => self.fail(errors::not_valid_here(span, self.symbols.display(ty), "type")).into(),
            Meaning::Namespace(namespace) => {
                self.fail(errors::namespace_as_value(span, self.symbols.display(namespace))).into()
            }
        }
    }

    pub fn bind_meaning(&mut self, expression: ExpressionId, is_invoked: bool) -> Meaning<'a> {
        let expression = &self.tree()[expression];
        let meaning = self.classify(expression, is_invoked);
        if self.context.is_in_tree {
            self.check_in_tree(expression, &meaning);
        }
        if let Some(observer) = self.options.observer {
            self.show_observer(observer, expression.span, &meaning);
        }
        meaning
    }

    fn classify(&mut self, expression: &'a syntax::Expression, is_invoked: bool) -> Meaning<'a> {
        let &syntax::Expression { ref kind, span } = expression;
        match kind {
            ExpressionKind::Name(name) => self.bind_simple_name(name, is_invoked, span),
            ExpressionKind::AliasQualified { alias, name } => {
                self.symbols.resolve_alias_qualified(self.context.scope, *alias, name, &mut self.diagnostics).into()
            }
            ExpressionKind::PredefinedType(ty) => Meaning::Type(clr_lite_symbols::special_of(*ty)),
            ExpressionKind::MemberAccess { target, name } => self.bind_member_access(*target, name, is_invoked, span),
            ExpressionKind::PointerMemberAccess { target, name } => {
                let referent = self.bind_dereference(*target, span);
                self.bind_member_of(Receiver::Value(referent), name, is_invoked, span)
            }
            ExpressionKind::NullForgiving(inner)
                if matches!(self.tree()[*inner].kind, ExpressionKind::NullForgiving(_)) =>
            {
                self.fail(errors::repeated_suppression(span)).into()
            }
            ExpressionKind::Parenthesized(inner) | ExpressionKind::NullForgiving(inner) => {
                match self.bind_meaning(*inner, false) {
                    meaning @ (Meaning::Type(_) | Meaning::Namespace(_)) => {
                        Meaning::Operand(self.evaluate(meaning, span))
                    }
                    meaning => meaning,
                }
            }
            ExpressionKind::Checked { is_checked, operand } => {
                let context = Context { overflow: Overflow::written(*is_checked), ..self.context };
                self.in_context(context, |binder| binder.bind_meaning(*operand, false))
            }
            kind => Meaning::Operand(self.bind_form(kind, span)),
        }
    }

    /// The expressions that may need a target type.
    fn bind_form(&mut self, kind: &'a ExpressionKind, span: Span) -> Operand<'a> {
        match kind {
            ExpressionKind::Literal(literal) => self.bind_literal(literal, span),
            ExpressionKind::InterpolatedString(parts) => self.bind_interpolation(parts, span),
            &ExpressionKind::Binary { operator: syntax::BinaryOperator::Add, left, right }
                if let Some(terms) = self.interpolation_sum(left, right) =>
            {
                self.bind_interpolation(terms.into_iter().rev().flatten(), span)
            }
            ExpressionKind::Tuple(elements) => self.bind_tuple(elements, span),
            ExpressionKind::Collection(elements) => self.bind_collection(elements, span),
            ExpressionKind::Binary { .. } if let Some(bytes) = self.utf8_sum(kind) => {
                self.bind_utf8_string(&bytes, span).into()
            }
            ExpressionKind::Default(None) => self.pending(Form::Default, None, span),
            ExpressionKind::Lambda(lambda) => self.bind_lambda(lambda, span),
            ExpressionKind::AddressOf(operand) => self.bind_address_of(*operand, span),
            &ExpressionKind::Conditional { condition, then, otherwise } => {
                self.bind_conditional(condition, then, otherwise, span)
            }
            ExpressionKind::Switch { value, arms, .. } => self.bind_switch_expression(*value, arms, span),
            ExpressionKind::New { ty, arguments, initializer } => {
                self.bind_new(*ty, arguments, initializer.as_deref(), span)
            }
            kind => self.bind_typed(kind, span).at(span).into(),
        }
    }

    fn bind_typed(&mut self, kind: &'a ExpressionKind, span: Span) -> Expr {
        use ExpressionKind::*;
        match *kind {
            This => self.bind_this(span),
            BackingField => self.bind_backing_field(span),
            With { operand, ref members } => self.bind_with(operand, members, span),
            Invocation { target, ref arguments } => self.bind_invocation(target, arguments, span),
            ElementAccess { target, ref arguments } => self.bind_element_access(target, arguments, span),
            ConditionalAccess { receiver, access } => {
                self.bind_conditional_access(receiver, access, Usage::Value, span)
            }
            ConditionalReceiver => self.conditional_receiver(span),
            Unary { operator, operand } => self.bind_unary(operator, operand, span),
            Increment { operator, is_postfix, operand } => self.bind_increment(operator, is_postfix, operand, span),
            Binary { operator, left, right } => self.bind_binary(operator, left, right, span),
            Assignment { operator, target, value } => self.bind_assignment(operator, target, value, span),
            IndexFromEnd(offset) => self.bind_index_from_end(offset, span),
            Range { start, end } => self.bind_range(start, end, span),
            Dereference(pointer) => self.bind_dereference(pointer, span),
            Cast { ty, operand } => self.bind_cast(ty, operand, span),
            Is { operand, pattern } => self.bind_is(operand, pattern, span),
            As { operand, ty } => self.bind_as(operand, ty, span),
            TypeOf(ty) => self.bind_typeof(ty, span),
            SizeOf(ty) => self.bind_sizeof(ty, span),
            Default(Some(ty)) => build::default(self.symbols, self.resolve_type(ty), span),
            NewArray { ty, ref sizes, initializer } => self.bind_new_array(ty, sizes, initializer, span),
            NewImplicitArray { rank, initializer } => self.bind_implicit_array(rank, initializer, span),
            NewAnonymous(ref members) => self.bind_anonymous_object(members, span),
            StackAlloc { .. } => self.bind_stackalloc_span(kind, span),
            Query(ref clauses) => self.bind_query(clauses),
            _ => self.bind_misplaced(kind, span),
        }
    }

    /// The forms that mean something only in particular places, and those that the compiler does not have.
    fn bind_misplaced(&mut self, kind: &ExpressionKind, span: Span) -> Expr {
        use ExpressionKind::*;
        let diagnostic = match kind {
            Base => errors::base_not_valid(span),
            Throw(_) => errors::throw_not_allowed(span),
            Ref(_) => errors::ref_not_allowed(span),
            Declaration { .. } => errors::declaration_not_allowed(span),
            ArrayInitializer(_) => errors::array_initializer_not_allowed(span),
            Await(operand) => return self.bind_await(*operand, span),
            _ => return build::error(Vec::new(), span),
        };
        self.fail(diagnostic)
    }

    fn bind_literal(&mut self, literal: &Literal, span: Span) -> Operand<'a> {
        let value = match *literal {
            Literal::Null => return self.pending(Form::Null, None, span),
            Literal::Utf8String(ref bytes) => return self.bind_utf8_string(bytes, span).into(),
            Literal::Bool(value) => Constant::Bool(value),
            Literal::Int(value) => Constant::Int(value),
            Literal::UInt(value) => Constant::UInt(value),
            Literal::Long(value) => Constant::Long(value),
            Literal::ULong(value) => Constant::ULong(value),
            Literal::Float(value) => Constant::Float(value),
            Literal::Double(value) => Constant::Double(value),
            Literal::Decimal { coefficient, scale } => {
                Constant::Decimal(Decimal { is_negative: false, mantissa: coefficient, scale })
            }
            Literal::Char(value) => Constant::Char(value),
            Literal::String(ref units) => Constant::String(units[..].into()),
        };
        build::constant(value, span).into()
    }

    /// A span of the bytes, which are followed in memory by a zero.
    fn bind_utf8_string(&mut self, bytes: &[u8], span: Span) -> Expr {
        let elements = bytes.iter().chain(&[0]).map(|&byte| build::constant(Constant::Byte(byte), span)).collect();
        let array = build::array(self.symbols, TypeId::BYTE, elements, span);
        let ty = self.library_type(WellKnownType::ReadOnlySpan, &[TypeId::BYTE], span);
        self.call_library(
            ty,
            ".ctor",
            None,
            vec![array, build::int(0, span), build::int(bytes.len() as i32, span)],
            span,
        )
    }

    /// The bytes of UTF-8 literals joined by `+`, if that is all an expression is.
    fn utf8_sum(&self, kind: &ExpressionKind) -> Option<Vec<u8>> {
        let tree = self.tree();
        match *kind {
            ExpressionKind::Literal(Literal::Utf8String(ref bytes)) => Some(bytes.to_vec()),
            ExpressionKind::Parenthesized(inner) => self.utf8_sum(&tree[inner].kind),
            ExpressionKind::Binary { operator: syntax::BinaryOperator::Add, left, right } => {
                let (last, mut bytes) = (self.utf8_sum(&tree[right].kind)?, self.utf8_sum(&tree[left].kind)?);
                bytes.extend(last);
                Some(bytes)
            }
            _ => None,
        }
    }

    /// An operand in one of the places where a `throw` expression may stand.
    pub fn bind_operand_or_throw(&mut self, expression: ExpressionId) -> Operand<'a> {
        match self.tree()[expression] {
            syntax::Expression { kind: ExpressionKind::Throw(exception), span } => {
                let exception = self.bind_exception(exception);
                self.pending(Form::Throw(exception), None, span)
            }
            _ => self.bind_operand(expression),
        }
    }

    /// An expression whose value is dropped.
    pub fn bind_effect(&mut self, expression: ExpressionId) -> Expr {
        let syntax::Expression { kind, span } = &self.tree()[expression];
        if let &ExpressionKind::ConditionalAccess { receiver, access } = kind
            && self.is_statement_expression(access)
        {
            return self.bind_conditional_access(receiver, access, Usage::Effect, *span);
        }
        if let &ExpressionKind::Assignment { operator: None, target, value } = kind
            && self.is_deconstruction(target)
        {
            return self.bind_deconstruction(target, value, false).at(*span);
        }
        let operand =
            self.in_context(Context { dropped: Some(*span), ..self.context }, |binder| binder.bind_operand(expression));
        self.discard_value(operand, expression)
    }

    pub fn discard_value(&mut self, operand: Operand<'a>, expression: ExpressionId) -> Expr {
        // `new D(f)` only converts.
        let makes_delegate = matches!(self.tree()[expression].kind, ExpressionKind::New { .. })
            && operand.ty().is_some_and(|ty| self.symbols.is_delegate(ty));
        if self.is_statement_expression(expression) && !makes_delegate {
            let effect = self.natural(operand);
            if !matches!(self.tree()[expression].kind, ExpressionKind::Assignment { .. }) {
                self.check_dropped_task(&effect);
            }
            return effect;
        }
        self.reject(errors::not_a_statement(self.tree()[expression].span), vec![operand])
    }

    pub fn is_statement_expression(&self, expression: ExpressionId) -> bool {
        use ExpressionKind::*;
        match self.tree()[expression].kind {
            Invocation { target, .. } => !self.is_nameof(target),
            Assignment { .. } | Increment { .. } | New { .. } | Await(_) | Error => true,
            ConditionalAccess { access, .. } => self.is_statement_expression(access),
            _ => false,
        }
    }
}

//! Expressions (ECMA-334 12). This module only classifies and dispatches: each form has a file of its own.

mod anonymous_objects;
mod arrays;
mod assignment;
mod awaits;
mod branches;
mod call_checks;
mod calls;
mod collection_types;
mod collections;
mod creation;
mod deconstruction;
mod delegates;
mod effects;
mod elements;
mod events;
mod extension_members;
mod function_types;
mod handlers;
mod initializers;
mod inline_arrays;
mod interpolation;
mod literals;
mod lookup_failure;
mod members;
mod method_groups;
mod modification;
mod nameof;
mod names;
mod null_operators;
mod pattern_calls;
mod places;
mod pointers;
mod queries;
mod range_variables;
mod ranges;
mod read_only;
mod spreads;
mod stackalloc;
pub(crate) mod trees;
mod tuple_equality;
mod tuples;
mod type_operators;
mod variables;
mod with;

pub(crate) use assignment::is_same_variable;
pub(crate) use branches::Branches;
pub(crate) use call_checks::is_switched_off;
use clr_lite_symbols::{NamespaceId, NamespaceOrType};
pub(crate) use collections::Element;
pub(crate) use creation::TargetTypedNew;
use events::EventAccess;
pub(crate) use function_types::FunctionType;
pub(crate) use handlers::Evaluated;
pub(crate) use interpolation::Interpolation;
pub(crate) use method_groups::{MethodGroup, Receiver, Resolved};
pub(crate) use modification::Yielded;
pub(crate) use null_operators::Usage;
pub(crate) use pattern_calls::is_extension_call;
pub(crate) use range_variables::{QueryFunction, RangeVariable};
pub(crate) use tuples::TupleLiteral;
pub(crate) use variables::Access;

use crate::binder::{Context, Overflow};
use crate::prelude::*;

/// What an expression is classified as (ECMA-334 12.2.1). A property here is not yet known to be readable.
pub(crate) enum Meaning<'a> {
    Namespace(NamespaceId),
    Type(TypeId),
    Event(EventAccess),
    Operand(Operand<'a>),
}

/// Lookup of a name that is invoked passes over the members that cannot be (ECMA-334 12.5.1).
#[derive(Clone, Copy, PartialEq, Eq)]
enum NameUse {
    Mentioned,
    Invoked,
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
        let meaning = self.bind_meaning(expression);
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
            Meaning::Event(access) => self.event_field(access, span).into(),
            Meaning::Type(ty) if ty.is_error() => build::error(Vec::new(), span).into(),
            Meaning::Type(ty) => self.fail(errors::not_valid_here(span, self.symbols.display(ty), "type")).into(),
            Meaning::Namespace(namespace) => {
                self.fail(errors::namespace_as_value(span, self.symbols.display(namespace))).into()
            }
        }
    }

    pub fn bind_meaning(&mut self, expression: ExpressionId) -> Meaning<'a> {
        self.bind_used_as(expression, NameUse::Mentioned)
    }

    fn bind_used_as(&mut self, expression: ExpressionId, usage: NameUse) -> Meaning<'a> {
        let expression = &self.tree()[expression];
        let meaning = self.classify(expression, usage);
        if let Meaning::Operand(operand) = &meaning {
            self.check_in_tree(expression, operand);
        }
        if let Some(observer) = self.options.observer {
            self.show_observer(observer, expression.span, &meaning);
        }
        meaning
    }

    fn classify(&mut self, expression: &'a syntax::Expression, usage: NameUse) -> Meaning<'a> {
        let &syntax::Expression { ref kind, span } = expression;
        match kind {
            ExpressionKind::Name(name) => self.bind_simple_name(name, usage, span),
            ExpressionKind::AliasQualified { alias, name } => {
                self.symbols.resolve_alias_qualified(self.context.scope, *alias, name, &mut self.diagnostics).into()
            }
            ExpressionKind::PredefinedType(ty) => Meaning::Type(clr_lite_symbols::special_of(*ty)),
            ExpressionKind::MemberAccess { target, name } => self.bind_member_access(*target, name, usage, span),
            ExpressionKind::PointerMemberAccess { target, name } => {
                let referent = self.bind_dereference(*target, span);
                self.bind_member_of(Receiver::Value(referent), name, usage, span)
            }
            ExpressionKind::NullForgiving(inner)
                if matches!(self.tree()[*inner].kind, ExpressionKind::NullForgiving(_)) =>
            {
                self.fail(errors::repeated_suppression(span)).into()
            }
            ExpressionKind::Parenthesized(inner) | ExpressionKind::NullForgiving(inner) => {
                match self.bind_meaning(*inner) {
                    meaning @ (Meaning::Type(_) | Meaning::Namespace(_)) => {
                        Meaning::Operand(self.evaluate(meaning, span))
                    }
                    meaning => meaning,
                }
            }
            ExpressionKind::Checked { is_checked, operand } => {
                let context = Context { overflow: Overflow::written(*is_checked), ..self.context };
                self.in_context(context, |binder| binder.bind_meaning(*operand))
            }
            &ExpressionKind::Binary { operator: syntax::BinaryOperator::Add, left, right } => {
                Meaning::Operand(self.bind_sum(left, right, expression))
            }
            kind => Meaning::Operand(self.bind_form(kind, span)),
        }
    }

    /// The expressions that may need a target type.
    fn bind_form(&mut self, kind: &'a ExpressionKind, span: Span) -> Operand<'a> {
        match kind {
            ExpressionKind::Literal(literal) => self.bind_literal(literal, span),
            ExpressionKind::InterpolatedString(parts) => self.bind_interpolation(parts, span),

            ExpressionKind::Tuple(elements) => self.bind_tuple(elements, span),
            ExpressionKind::Collection(elements) => self.bind_collection(elements, span),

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
            Await(operand) => self.bind_await(operand, span),
            Query(ref clauses) => self.bind_query(clauses),
            _ => self.bind_misplaced(kind, span),
        }
    }

    /// The forms that mean something only in particular places, and syntax errors.
    fn bind_misplaced(&mut self, kind: &ExpressionKind, span: Span) -> Expr {
        use ExpressionKind::*;
        let diagnostic = match kind {
            Base => errors::base_not_valid(span),
            Throw(_) => errors::throw_not_allowed(span),
            Ref(_) => errors::ref_not_allowed(span),
            Declaration { .. } => errors::declaration_not_allowed(span),
            ArrayInitializer(_) => errors::array_initializer_not_allowed(span),

            _ => return build::error(Vec::new(), span),
        };
        self.fail(diagnostic)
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
}

//! Patterns (ECMA-334 11): dispatch, and the patterns that test a type or declare a variable.

mod combinators;
mod constants;
mod is_operator;
mod list;
mod positional;
mod recursive;

use syntax::{Designation, PatternId, PatternKind as Syntax};

use crate::expressions::Meaning;
use crate::operators::bound_operator;
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub fn bind_pattern_input(&mut self, expression: ExpressionId) -> Expr {
        let operand = self.bind_operand(expression);
        self.pattern_input(operand)
    }

    fn pattern_input(&mut self, operand: Operand<'a>) -> Expr {
        match operand {
            operand if operand.needs_target() => self.natural(operand),
            operand if operand.is_function() => {
                self.reject(errors::type_test_on_function(operand.span()), vec![operand])
            }
            operand
                if operand.ty().is_none_or(|ty| ty == TypeId::VOID)
                    && !matches!(operand.form(), Some(Form::Branches(_))) =>
            {
                self.reject(errors::bad_pattern_input(operand.span(), operand.describe(self.symbols)), vec![operand])
            }
            operand => self.natural(operand),
        }
    }

    /// Except as the whole pattern of `is`, a name that a constant and a type share means the constant.
    fn names_constant(&mut self, pattern: PatternId) -> bool {
        let Syntax::TypeOrConstant { constant, .. } = self.tree()[pattern].kind else { return false };
        self.try_operand(constant).is_some_and(|operand| operand.constant().is_some())
    }

    /// What a name would be as an operand, unless it is a type, a namespace or wrong.
    fn try_operand(&mut self, name: ExpressionId) -> Option<Operand<'a>> {
        let (Meaning::Operand(operand), _) = self.quietly(|binder| binder.bind_meaning(name)) else { return None };
        (operand.ty() != Some(TypeId::ERROR)).then_some(operand)
    }

    /// The type that a pattern names, if that is all it is.
    fn pattern_type(&mut self, pattern: PatternId) -> Option<TypeId> {
        let (ty, constant) = match self.tree()[pattern].kind {
            Syntax::Type(ty) => return Some(self.resolve_type(ty)),
            Syntax::TypeOrConstant { ty, constant } => (ty, constant),
            _ => return None,
        };
        let is_value = |binder: &mut Self| binder.is_discard(constant) || binder.try_operand(constant).is_some();
        // Failing to resolve a type is slow, since the error suggests others.
        if let syntax::TypeSyntaxKind::Name(name) = &self.tree()[ty].kind
            && !self.symbols.names_type(self.context.scope, name)
            && is_value(self)
        {
            return None;
        }
        let (resolved, diagnostics) = self.quietly(|binder| binder.resolve_type(ty));
        if resolved.is_error() && is_value(self) {
            return None;
        }
        self.diagnostics.extend(diagnostics);
        Some(resolved)
    }

    pub fn bind_pattern(&mut self, pattern: PatternId, input: TypeId) -> Pattern {
        let &syntax::Pattern { ref kind, span } = &self.tree()[pattern];
        if !self.names_constant(pattern)
            && let Some(ty) = self.pattern_type(pattern)
        {
            return self.checked_narrow(input, Pattern { kind: PatternKind::Discard, input: ty, span });
        }
        let combined = |kind| Pattern { kind, input, span };
        match *kind {
            Syntax::Discard | Syntax::Type(_) => combined(PatternKind::Discard),
            Syntax::Constant(constant) | Syntax::TypeOrConstant { constant, .. } => {
                self.bind_constant_pattern(constant, input)
            }
            Syntax::Relational { operator, value } => self.bind_comparison(bound_operator(operator), value, input),
            Syntax::Var(ref designation) => self.bind_designation(designation, input),
            Syntax::Declaration { ty, ref designation } => {
                let ty = self.resolve_matched_type(ty);
                let then = Pattern { span, ..self.bind_designation(designation, ty) };
                self.checked_narrow(input, then)
            }
            Syntax::Not(inner) => combined(self.bind_negation(inner, input)),
            Syntax::And(left, right) => combined(self.bind_conjunction(left, right, input)),
            Syntax::Or(left, right) => combined(self.bind_alternatives(left, right, input)),
            Syntax::Recursive(ref recursive) => self.bind_recursive_pattern(recursive, input, span),
            Syntax::List { ref elements, ref designation } => {
                self.bind_list_pattern(elements, designation.as_ref(), input, span)
            }
            Syntax::Slice(inner) => {
                self.report(errors::misplaced_slice(span));
                inner.map_or(self.error_pattern(span), |inner| self.bind_pattern(inner, TypeId::ERROR))
            }
        }
    }

    /// Stands for a pattern that is wrong. Nothing is known of what it matches.
    pub fn error_pattern(&self, span: Span) -> Pattern {
        Pattern { kind: PatternKind::Null, input: TypeId::ERROR, span }
    }

    fn bind_designation(&mut self, designation: &Designation, input: TypeId) -> Pattern {
        let (kind, span) = match *designation {
            Designation::Variable(name) => {
                (PatternKind::Capture(self.declare_variable(name, Some(input), LocalKind::Expression)), name.span)
            }
            Designation::Discard(span) => (PatternKind::Discard, span),
            Designation::Tuple(ref parts, span) => {
                let ty = self.symbols.strip_nullable(input);
                let then = self.bind_positions(ty, parts.len(), span, |binder, index, _, ty| {
                    binder.bind_designation(&parts[index], ty)
                });
                return self.narrow(input, then);
            }
        };
        Pattern { kind, input, span }
    }

    /// The type in a declaration pattern or a recursive one.
    fn resolve_matched_type(&mut self, written: syntax::TypeSyntaxId) -> TypeId {
        let (ty, span) = (self.resolve_type(written), self.tree()[written].span);
        if self.is_annotated(written, ty) {
            self.report(errors::nullable_type_in_pattern(span, self.symbols.display(ty)));
        } else if ty.special().is_none() && self.symbols.is_static_class(ty) {
            self.report(errors::variable_of_static_class(span, self.symbols.display(ty)));
        }
        ty
    }

    /// Like [`Self::narrow`], for a type that the source wrote.
    fn checked_narrow(&mut self, input: TypeId, then: Pattern) -> Pattern {
        let (symbols, ty, span) = (self.symbols, then.input, then.span);
        let diagnostic = if input.is_error() || ty.is_error() {
            None
        } else if symbols.is_pointer(input) {
            Some(errors::pointer_in_pattern(span))
        } else if symbols.is_nullable(ty) {
            Some(errors::nullable_type_in_pattern(span, symbols.display(symbols.strip_nullable(ty))))
        } else if !self.may_be_instance(input, ty) {
            Some(errors::pattern_type_impossible(span, symbols.display(input), symbols.display(ty)))
        } else {
            return self.narrow(input, then);
        };
        self.diagnostics.extend(diagnostic);
        self.narrow(TypeId::ERROR, then)
    }

    /// Matches a value that is not null, has the type that `then` takes, and matches it.
    fn narrow(&self, input: TypeId, then: Pattern) -> Pattern {
        let (symbols, span) = (self.symbols, then.span);
        let test = if input == then.input && symbols.is_value_type(input) {
            return then;
        } else if symbols.nullable_underlying(input) == Some(then.input) {
            TypeTest::HasValue
        } else if symbols.has_reference_conversion(input, then.input) {
            TypeTest::NotNull
        } else {
            TypeTest::Runtime
        };
        Pattern { kind: PatternKind::Narrow { test, then: Box::new(then) }, input, span }
    }
}

fn project(placeholder: PlaceholderId, input: TypeId, value: Expr, then: Pattern) -> Pattern {
    Pattern {
        span: then.span,
        input,
        kind: PatternKind::Project { placeholder, value: Box::new(value), then: Box::new(then) },
    }
}

fn compare_integer(operator: BinaryOperator, value: usize, span: Span) -> Pattern {
    Pattern { kind: PatternKind::Compare(operator, Constant::Int(value as i32)), input: TypeId::INT, span }
}

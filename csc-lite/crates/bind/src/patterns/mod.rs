//! Patterns (ECMA-334 11), and the `is` operator.

mod list;
mod positional;
mod recursive;

use syntax::{Designation, PatternId, PatternKind as Syntax};

use crate::conversions::Conversion;
use crate::conversions::standard::{self, accepts_null, numeric};
use crate::expressions::Meaning;
use crate::prelude::*;

/// The type that a value is known to have once it has matched a pattern.
fn narrowed_type(pattern: &Pattern) -> TypeId {
    match &pattern.kind {
        PatternKind::Narrow { then, .. } => narrowed_type(then),
        PatternKind::And(parts) => parts.last().map_or(pattern.input, narrowed_type),
        PatternKind::Or(parts) if parts.iter().all(|part| narrowed_type(part) == narrowed_type(&parts[0])) => {
            narrowed_type(&parts[0])
        }
        _ => pattern.input,
    }
}

fn captures(pattern: &Pattern) -> bool {
    match &pattern.kind {
        PatternKind::Capture(_) => true,
        PatternKind::Narrow { then, .. } | PatternKind::Project { then, .. } => captures(then),
        PatternKind::And(parts) => parts.iter().any(captures),
        _ => false,
    }
}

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

    pub fn bind_is(&mut self, operand: ExpressionId, pattern: PatternId, span: Span) -> Expr {
        let operand = match self.tree()[operand].kind {
            ExpressionKind::Literal(syntax::Literal::Null) => build::constant(Constant::Null, span),
            _ => match self.bind_operand(operand) {
                // What has no value can be tested for a type, though not matched with a pattern.
                Operand::Value(call) if call.ty == TypeId::VOID => call,
                operand => self.pattern_input(operand),
            },
        };
        if let Some(ty) = self.pattern_type(pattern) {
            if let Syntax::Type(written) | Syntax::TypeOrConstant { ty: written, .. } = self.tree()[pattern].kind
                && self.is_annotated(written, ty)
            {
                self.report(errors::is_nullable_reference(span, self.symbols.display(ty)));
            }
            return self.type_test(operand, ty, span);
        }
        let operand = self.pattern_input(operand.into());
        let pattern = Box::new(self.bind_outermost_pattern(pattern, operand.ty));
        Expr::new(ExprKind::IsPattern { operand: Box::new(operand), pattern }, TypeId::BOOL, span)
    }

    /// Only here can a variable be declared under `not`, since `is` then assigns it when it is false.
    fn bind_outermost_pattern(&mut self, pattern: PatternId, input: TypeId) -> Pattern {
        match self.tree()[pattern] {
            syntax::Pattern { kind: Syntax::Not(inner), span } => {
                Pattern { kind: PatternKind::Not(Box::new(self.bind_outermost_pattern(inner, input))), input, span }
            }
            _ => self.bind_pattern(pattern, input),
        }
    }

    fn refuse_variables(&mut self, pattern: Pattern) -> Pattern {
        if captures(&pattern) {
            self.report(errors::variable_in_alternative(pattern.span));
        }
        pattern
    }

    /// `e is T`, which unlike a type pattern is allowed to be impossible.
    fn type_test(&mut self, operand: Expr, target: TypeId, span: Span) -> Expr {
        let (symbols, from) = (self.symbols, operand.ty);
        if from.is_error() || target.is_error() {
            return build::error(vec![operand], span);
        }
        if symbols.is_pointer(from) || symbols.is_pointer(target) {
            return self.fail_with(errors::type_test_on_pointer(span), vec![operand]);
        }
        let has_value = from != TypeId::VOID;
        let is_certain = has_value
            && symbols.is_value_type(from)
            && !symbols.is_nullable(from)
            && symbols.implicit_type_conversion(from, symbols.strip_nullable(target)).is_some();
        if is_certain || !has_value || !self.may_be_instance(from, symbols.strip_nullable(target)) {
            self.report(if is_certain {
                errors::always_of_type(span, symbols.display(target))
            } else {
                errors::never_of_type(span, symbols.display(target))
            });
            return build::sequence(Vec::new(), vec![operand], build::bool(is_certain, span));
        }
        self.boxed(operand).wrap(TypeId::BOOL, |operand| ExprKind::IsType { operand, target })
    }

    /// Except as the whole pattern of `is`, a name that a constant and a type share means the constant.
    fn names_constant(&mut self, pattern: PatternId) -> bool {
        let Syntax::TypeOrConstant { constant, .. } = self.tree()[pattern].kind else { return false };
        let (meaning, _) = self.quietly(|binder| binder.bind_meaning(constant, false));
        matches!(meaning, Meaning::Operand(Operand::Value(value)) if value.constant().is_some())
    }

    /// The type that a pattern names, if that is all it is.
    fn pattern_type(&mut self, pattern: PatternId) -> Option<TypeId> {
        match self.tree()[pattern].kind {
            Syntax::Type(ty) => Some(self.resolve_type(ty)),
            Syntax::TypeOrConstant { ty, constant } => {
                let is_value = |binder: &mut Self| {
                    let bind = |binder: &mut Self| binder.bind_meaning(constant, false);
                    binder.is_discard(constant)
                        || matches!(binder.quietly(bind).0, Meaning::Operand(value) if value.ty() != Some(TypeId::ERROR))
                };
                let is_no_type = matches!(&self.tree()[ty].kind, syntax::TypeSyntaxKind::Name(name) if !self.symbols.names_type(self.context.scope, name));
                if is_no_type && is_value(self) {
                    return None;
                }
                let (resolved, diagnostics) = self.quietly(|binder| binder.resolve_type(ty));
                if resolved.is_error() && is_value(self) {
                    return None;
                }
                self.diagnostics.extend(diagnostics);
                Some(resolved)
            }
            _ => None,
        }
    }

    pub fn bind_pattern(&mut self, pattern: PatternId, input: TypeId) -> Pattern {
        let &syntax::Pattern { ref kind, span } = &self.tree()[pattern];
        if !self.names_constant(pattern)
            && let Some(ty) = self.pattern_type(pattern)
        {
            return self.checked_narrow(input, Pattern { kind: PatternKind::Discard, input: ty, span });
        }
        let kind = match *kind {
            Syntax::Discard | Syntax::Type(_) => PatternKind::Discard,
            Syntax::Constant(constant) | Syntax::TypeOrConstant { constant, .. } => {
                return self.bind_constant_pattern(constant, input);
            }
            Syntax::Relational { operator, value } => {
                return self.bind_comparison(crate::operators::bound_operator(operator), value, input);
            }
            Syntax::Var(ref designation) => return self.bind_designation(designation, input),
            Syntax::Declaration { ty, ref designation } => {
                let ty = self.resolve_matched_type(ty);
                let then = Pattern { span, ..self.bind_designation(designation, ty) };
                return self.checked_narrow(input, then);
            }
            Syntax::Not(inner) => {
                let inner = self.bind_pattern(inner, input);
                PatternKind::Not(Box::new(self.refuse_variables(inner)))
            }
            Syntax::And(left, right) => {
                let left = self.bind_pattern(left, input);
                let right = self.bind_pattern(right, narrowed_type(&left));
                PatternKind::And(vec![left, if right.input == input { right } else { self.narrow(input, right) }])
            }
            Syntax::Or(left, right) => self.bind_alternatives(left, right, input),
            Syntax::Recursive(ref recursive) => return self.bind_recursive_pattern(recursive, input, span),
            Syntax::List { ref elements, ref designation } => {
                return self.bind_list_pattern(elements, designation.as_ref(), input, span);
            }
            Syntax::Slice(inner) => {
                self.report(errors::misplaced_slice(span));
                return inner.map_or(self.error_pattern(span), |inner| self.bind_pattern(inner, TypeId::ERROR));
            }
        };
        Pattern { kind, input, span }
    }

    fn bind_alternatives(&mut self, left: PatternId, right: PatternId, input: TypeId) -> PatternKind {
        let mut alternatives = Vec::new();
        for side in [left, right] {
            match self.bind_pattern(side, input) {
                Pattern { kind: PatternKind::Or(inner), .. } if alternatives.is_empty() => alternatives = inner,
                pattern => alternatives.push(self.refuse_variables(pattern)),
            }
        }
        PatternKind::Or(alternatives)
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

    pub fn bind_constant_pattern(&mut self, constant: ExpressionId, input: TypeId) -> Pattern {
        self.bind_comparison(BinaryOperator::Equal, constant, input)
    }

    fn bind_comparison(&mut self, operator: BinaryOperator, constant: ExpressionId, input: TypeId) -> Pattern {
        let (symbols, span) = (self.symbols, self.tree()[constant].span);
        let operand = self.bind_operand(constant);
        let operand = self.settle(operand);
        let is_null = operand.is_null() || operand.constant() == Some(&Constant::Null);
        if is_null
            && operator == BinaryOperator::Equal
            && (accepts_null(symbols, input) || !symbols.is_value_type(input))
        {
            return Pattern { kind: PatternKind::Null, input, span };
        }
        let value = self.pattern_constant(operand, symbols.strip_nullable(input));
        let is_ordered = numeric(value.ty).is_some() || symbols.is_enum(value.ty);
        let diagnostic = match value.kind {
            _ if value.ty.is_error() || input.is_error() => return self.error_pattern(span),
            ExprKind::Constant(ref constant) if operator != BinaryOperator::Equal && is_nan(constant) => {
                errors::ordered_against_nan(span)
            }
            ExprKind::Constant(_) if numeric(value.ty).is_some() && self.is_generic_number(input) => {
                errors::numeric_pattern_on_generic_number(span, symbols.display(input))
            }
            ExprKind::Constant(_) if operator != BinaryOperator::Equal && !is_ordered => {
                errors::relational_pattern_type(span, symbols.display(value.ty))
            }
            ExprKind::Constant(constant) if crate::conversions::standard::as_span(symbols, input).is_some() => {
                return self.span_equals_text(input, constant, span);
            }
            ExprKind::Constant(constant) => {
                let comparison = Pattern { kind: PatternKind::Compare(operator, constant), input: value.ty, span };
                return if value.ty == input { comparison } else { self.narrow(input, comparison) };
            }
            _ => errors::pattern_needs_constant(span, symbols.display(input)),
        };
        self.report(diagnostic);
        self.error_pattern(span)
    }

    /// A number would match only where the type argument is its own type, which is not what generic arithmetic means.
    fn is_generic_number(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        symbols.is_type_parameter(ty)
            && symbols.all_interfaces(ty).iter().any(|&it| symbols.is_well_known(it, WellKnownType::INumberBaseT))
    }

    /// The constant as the input's type, or as its own if the input has to be unboxed to that.
    fn pattern_constant(&mut self, operand: Operand<'a>, input: TypeId) -> Expr {
        let symbols = self.symbols;
        let keeps_type = |source| {
            symbols.is_type_parameter(input)
                || standard::as_span(symbols, input).is_some_and(|(_, element)| element == TypeId::CHAR)
                    && operand.ty() == Some(TypeId::STRING)
                || matches!(
                    standard::implicit(symbols, source, input),
                    Some(Conversion::Boxing | Conversion::Reference)
                )
        };
        match operand.form() {
            Some(Form::Default) => self.reject(errors::default_as_pattern(operand.span()), vec![operand]),
            None if operand.source().is_some_and(keeps_type) => self.natural(operand),
            _ => self.convert(operand, input),
        }
    }

    /// A span of characters matches a string that has the same ones.
    fn span_equals_text(&mut self, input: TypeId, text: Constant, span: Span) -> Pattern {
        let (placeholder, characters) = self.placeholder(input, span);
        let read_only = self.library_type(WellKnownType::ReadOnlySpan, &[TypeId::CHAR], span);
        let extensions = self.library_type(WellKnownType::MemoryExtensions, &[], span);
        let arguments =
            [characters, build::constant(text, span)].map(|operand| self.convert(operand, read_only).into());
        let is_equal = self.call_static(extensions, "SequenceEqual", arguments.into(), span);
        holds(placeholder, input, is_equal)
    }
}

/// Matches if a condition on the placeholder is true.
fn holds(placeholder: PlaceholderId, input: TypeId, condition: Expr) -> Pattern {
    let is_true = Pattern {
        kind: PatternKind::Compare(BinaryOperator::Equal, Constant::Bool(true)),
        input: TypeId::BOOL,
        span: condition.span,
    };
    project(placeholder, input, condition, is_true)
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

fn is_nan(constant: &Constant) -> bool {
    matches!(constant, Constant::Float(value) if value.is_nan())
        || matches!(constant, Constant::Double(value) if value.is_nan())
}

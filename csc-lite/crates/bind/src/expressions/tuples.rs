//! Tuple literals, elements, conversions and equality (ECMA-334 12.8.6, 10.2.13 and 12.12.11).

use crate::conversions::Conversion;
use crate::evaluation::Evaluation;
use crate::operand::Pending;
use crate::prelude::*;

/// The element of a `ValueTuple` that holds those after the seventh.
const REST: usize = 7;

impl<'a> Binder<'a> {
    pub(super) fn bind_tuple(&mut self, arguments: &[syntax::Argument], span: Span) -> Operand<'a> {
        let elements: Vec<_> = arguments.iter().map(|argument| self.bind_operand(argument.value)).collect();
        if let Some(void) = elements.iter().find(|element| element.ty() == Some(TypeId::VOID)) {
            return self.reject(errors::void_in_tuple(void.span()), elements).into();
        }
        let names = self.element_names(arguments);
        let types: Option<Types> = elements.iter().map(Operand::ty).collect();
        let natural_type = types.map(|types| self.symbols.tuple(&types, &names));
        self.pending(Form::Tuple(elements), natural_type, span)
    }

    /// The names that are written, and those that can be taken from the elements without a clash.
    fn element_names(&mut self, arguments: &[syntax::Argument]) -> Vec<Option<Name>> {
        let written: Vec<_> = arguments.iter().map(|argument| argument.name).collect();
        let written = self.symbols.check_tuple_names(&written, &mut self.diagnostics);
        let inferred = arguments.iter().zip(&written).enumerate().map(|(position, (argument, written))| {
            written.or(self
                .inferred_name(argument.value)
                .filter(|&name| self.symbols.is_allowed_tuple_name(name, position)))
        });
        let all: Vec<_> = inferred.collect();
        let is_unique = |name: &Name| all.iter().filter(|&&other| other == Some(*name)).count() == 1;
        all.iter().zip(written).map(|(name, written)| written.or(name.filter(is_unique))).collect()
    }

    /// The element types of `to`, or of what it makes nullable, if it is a tuple as long as the literal.
    pub fn tuple_target(&self, elements: &[Operand<'a>], to: TypeId) -> Option<Types> {
        self.symbols.tuple_elements(self.symbols.strip_nullable(to)).filter(|types| types.len() == elements.len())
    }

    /// A literal converts as its elements do, so those with no type of their own take the target's.
    pub fn tuple_literal_conversion(
        &mut self,
        operand: &Operand<'a>,
        to: TypeId,
        classify: fn(&mut Self, &Operand<'a>, TypeId) -> Option<Conversion>,
    ) -> Option<Conversion> {
        let Some(Form::Tuple(elements)) = operand.form() else { return None };
        let types = self.tuple_target(elements, to)?;
        elements
            .iter()
            .zip(types)
            .all(|(element, ty)| classify(self, element, ty).is_some())
            .then_some(Conversion::Tuple)
    }

    /// Converts a literal implicitly, reporting each element that does not convert.
    pub fn realize_tuple(&mut self, elements: Vec<Operand<'a>>, ty: TypeId, span: Span) -> Expr {
        match self.tuple_target(&elements, ty) {
            Some(types) => {
                let values = elements.into_iter().zip(types).map(|(element, ty)| self.convert(element, ty)).collect();
                self.new_tuple(ty, values, span)
            }
            None if self.symbols.contains_error(ty) => self.abandon(elements, span),
            None => self.reject(errors::tuple_to_other_type(span, elements.len(), self.symbols.display(ty)), elements),
        }
    }

    /// Carries out [`Conversion::Tuple`], whether implicit or explicit.
    pub fn convert_tuple(&mut self, operand: Operand<'a>, to: TypeId) -> Expr {
        let (span, mut evaluation) = (operand.span(), Evaluation::default());
        if operand.value().is_some() {
            self.refuse_in_tree(super::trees::tuple_conversion, span);
        }
        let elements = self.split_tuple(&mut evaluation, operand);
        let types = self.tuple_target(&elements, to).unwrap_or_default();
        let values =
            elements.into_iter().zip(types).map(|(element, ty)| match self.implicit_conversion(&element, ty) {
                Some(conversion) => self.apply_conversion(element, conversion, ty),
                None => self.cast(element, ty),
            });
        let values = values.collect();
        evaluation.then(self.new_tuple(to, values, span))
    }

    /// `ty` may be nullable.
    pub fn new_tuple(&mut self, ty: TypeId, mut values: Vec<Expr>, span: Span) -> Expr {
        let tuple = self.symbols.strip_nullable(ty);
        if let Some(&rest) = self.symbols.type_arguments(tuple).get(REST) {
            let rest = self.new_tuple(rest, values.split_off(REST), span);
            values.push(rest);
        }
        if let Some(value) =
            values.iter().find(|value| self.symbols.is_ref_like(value.ty) || self.symbols.is_pointer(value.ty))
        {
            self.symbols.check_type_constraints(tuple, value.span, &mut self.diagnostics);
        }
        let created = self.call_library(tuple, ".ctor", None, values, span);
        if tuple == ty { created } else { created.wrap(ty, ExprKind::WrapNullable) }
    }

    /// How many elements an operand has, if it is a literal or of a tuple type.
    pub fn tuple_length(&self, operand: &Operand<'a>) -> Option<usize> {
        match operand.form() {
            Some(Form::Tuple(elements)) => Some(elements.len()),
            _ => Some(self.symbols.tuple_elements(operand.ty()?)?.len()),
        }
    }

    /// The elements of a literal, not yet evaluated, or those of any other tuple, which is.
    pub fn split_tuple(&mut self, evaluation: &mut Evaluation, operand: Operand<'a>) -> Vec<Operand<'a>> {
        let count = self.tuple_length(&operand).unwrap_or(0);
        let tuple = match operand {
            Operand::Pending(pending) => match *pending {
                Pending { form: Form::Tuple(elements), .. } => return elements,
                other => self.natural(Operand::Pending(Box::new(other))),
            },
            Operand::Value(value) => value,
        };
        let (span, tuple) = (tuple.span, self.keep(evaluation, tuple));
        (0..count).map(|position| self.tuple_element(tuple.clone(), position, span).into()).collect()
    }

    pub fn tuple_element(&mut self, tuple: Expr, position: usize, span: Span) -> Expr {
        match self.symbols.tuple_element_path(tuple.ty, position) {
            Some(path) => path.into_iter().fold(tuple, |holder, field| self.field(Some(holder), field, span)),
            None => self
                .fail_with(errors::missing_library_member(span, self.symbols.display(tuple.ty), "Item1"), vec![tuple]),
        }
    }

    /// Whether `==` on these compares elements. `default` takes the other side's type.
    pub fn are_tuples(&self, left: &Operand<'a>, right: &Operand<'a>) -> bool {
        let is_tuple = |operand: &Operand<'a>| {
            let ty = operand.ty().map(|ty| self.symbols.strip_nullable(ty));
            matches!(operand.form(), Some(Form::Tuple(_)))
                || ty.is_some_and(|ty| self.symbols.tuple_elements(ty).is_some())
        };
        let is_default = |operand: &Operand<'a>| matches!(operand.form(), Some(Form::Default));
        is_tuple(left) && (is_tuple(right) || is_default(right)) || is_default(left) && is_tuple(right)
    }

    /// Evaluates both sides wholly, and then compares their elements in order until the answer is known.
    pub fn compare_tuples(
        &mut self,
        written: syntax::BinaryOperator,
        left: Operand<'a>,
        right: Operand<'a>,
        span: Span,
    ) -> Expr {
        let is_equal = written == syntax::BinaryOperator::Equal;
        let is_nullable = [&left, &right].iter().any(|side| side.ty().is_some_and(|ty| self.symbols.is_nullable(ty)));
        let (left_type, right_type) = (left.ty(), right.ty());
        let mut give_type = |side: Operand<'a>, other: Option<TypeId>| match (side.ty(), other) {
            (None, Some(ty)) if is_nullable || self.tuple_length(&side).is_none() => self.convert(side, ty).into(),
            _ => side,
        };
        let (left, right) = (give_type(left, right_type), give_type(right, left_type));
        if is_nullable {
            let sides = vec![self.natural(left), self.natural(right)];
            return self.lift(
                sides,
                if is_equal { WhenNull::Equal } else { WhenNull::NotEqual },
                |binder, mut sides| {
                    binder.compare_tuples(written, sides.remove(0).into(), sides.remove(0).into(), span)
                },
            );
        }
        let lengths = (self.tuple_length(&left).unwrap_or(0), self.tuple_length(&right).unwrap_or(0));
        if lengths.0 != lengths.1 {
            return self.reject(errors::tuple_lengths_differ(span, lengths.0, lengths.1), vec![left, right]);
        }
        let mut evaluation = Evaluation::default();
        let (left, right) =
            (self.evaluate_elements(&mut evaluation, left), self.evaluate_elements(&mut evaluation, right));
        let joint = if is_equal { LogicalOperator::And } else { LogicalOperator::Or };
        let comparisons = left.into_iter().zip(right).map(|(left, right)| {
            let comparison = self.binary(written, left, right, span);
            self.convert_condition(comparison.into())
        });
        let all = comparisons.reduce(|so_far, next| so_far.logical(joint, next)).unwrap_or(build::bool(is_equal, span));
        // Even between constants this is no constant expression.
        evaluation.then(all.converted(ConversionKind::Retype, TypeId::BOOL))
    }

    /// The elements of a tuple, with every one that has a type evaluated, at any depth.
    fn evaluate_elements(&mut self, evaluation: &mut Evaluation, tuple: Operand<'a>) -> Vec<Operand<'a>> {
        let is_literal = matches!(tuple.form(), Some(Form::Tuple(_)));
        let elements = self.split_tuple(evaluation, tuple);
        let evaluate = |element: Operand<'a>| match (element.ty(), element.span()) {
            (ty, span) if matches!(element.form(), Some(Form::Tuple(_))) => {
                let elements = self.evaluate_elements(evaluation, element);
                self.pending(Form::Tuple(elements), ty, span)
            }
            (Some(_), _) if is_literal => {
                let value = self.natural(element);
                self.keep(evaluation, value).into()
            }
            _ => element,
        };
        elements.into_iter().map(evaluate).collect()
    }
}

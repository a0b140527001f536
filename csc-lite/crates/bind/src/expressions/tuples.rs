//! Tuple literals, elements and conversions (ECMA-334 12.8.6 and 10.2.13).

use crate::conversions::Conversion;
use crate::evaluation::Evaluation;

use crate::prelude::*;

/// The element of a `ValueTuple` that holds those after the seventh.
const REST: usize = 7;

pub(crate) struct TupleLiteral<'a> {
    pub elements: Vec<Operand<'a>>,
    /// Has the names that are written.
    pub(super) syntax: &'a [syntax::Argument],
}

impl<'a> Binder<'a> {
    pub(super) fn bind_tuple(&mut self, arguments: &'a [syntax::Argument], span: Span) -> Operand<'a> {
        let elements: Vec<_> = arguments.iter().map(|argument| self.bind_operand(argument.value)).collect();
        if let Some(void) = elements.iter().find(|element| element.ty() == Some(TypeId::VOID)) {
            return self.reject(errors::void_in_tuple(void.span()), elements).into();
        }
        let names = self.element_names(arguments);
        let types: Option<Types> = elements.iter().map(Operand::ty).collect();
        if let Some(error) = types.as_ref().and_then(|types| self.symbols.oversized_tuple(types, span)) {
            return self.reject(error, elements).into();
        }
        let natural_type = types.map(|types| self.symbols.tuple(&types, &names));
        self.pending(Form::Tuple(TupleLiteral { elements, syntax: arguments }), natural_type, span)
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
        let Some(Form::Tuple(TupleLiteral { elements, .. })) = operand.form() else { return None };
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
        match operand.form() {
            Some(Form::Tuple(literal)) => self.check_names_are_kept(literal.syntax, to),
            _ => self.refuse_in_tree(super::trees::tuple_conversion, span),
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
        let created = self.new_library_object(tuple, values, span);
        if tuple == ty { created } else { created.wrap(ty, ExprKind::WrapNullable) }
    }

    fn check_names_are_kept(&mut self, elements: &[syntax::Argument], to: TypeId) {
        let (symbols, tuple) = (self.symbols, self.symbols.strip_nullable(to));
        for (position, element) in elements.iter().enumerate() {
            if let Some(Identifier { name, span }) = element.name
                && symbols.tuple_element_position(tuple, name) != Some(position)
            {
                self.report(errors::element_name_ignored(span, self.text(name), symbols.display(tuple)));
            }
        }
    }

    /// How many elements an operand has, if it is a literal or of a tuple type.
    pub fn tuple_length(&self, operand: &Operand<'a>) -> Option<usize> {
        match operand.form() {
            Some(Form::Tuple(TupleLiteral { elements, .. })) => Some(elements.len()),
            _ => Some(self.symbols.tuple_elements(operand.ty()?)?.len()),
        }
    }

    /// The elements of a literal, not yet evaluated, or those of any other tuple, which is.
    pub fn split_tuple(&mut self, evaluation: &mut Evaluation, operand: Operand<'a>) -> Vec<Operand<'a>> {
        let count = self.tuple_length(&operand).unwrap_or(0);
        let tuple = match operand {
            Operand::Pending(pending) => match pending.form {
                Form::Tuple(TupleLiteral { elements, .. }) => return elements,
                _ => self.natural(Operand::Pending(pending)),
            },
            Operand::Value(value) => value,
        };
        let span = tuple.span;
        let tuple = if self.is_in_temporary(&tuple) { tuple } else { self.keep(evaluation, tuple) };
        (0..count).map(|position| self.tuple_element(tuple.clone(), position, span).into()).collect()
    }

    pub fn tuple_element(&mut self, tuple: Expr, position: usize, span: Span) -> Expr {
        match self.symbols.tuple_element_path(tuple.ty, position) {
            Some(path) => path.into_iter().fold(tuple, |holder, field| self.field(Some(holder), field, span)),
            None => self
                .fail_with(errors::missing_library_member(span, self.symbols.display(tuple.ty), "Item1"), vec![tuple]),
        }
    }
}

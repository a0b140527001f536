//! Positional patterns. Whatever the input, its parts are made a tuple, whose elements are then matched.

use syntax::Subpattern;

use super::{compare_integer, project};
use crate::prelude::*;

/// What a subpattern may call its position.
#[derive(Clone, Copy)]
pub(super) enum PositionName {
    /// An element of this tuple type.
    Element(TypeId),
    Parameter(Name),
    /// An item of an `ITuple`.
    Nameless,
    Unknown,
}

impl Binder<'_> {
    pub(super) fn bind_positional_pattern(&mut self, subpatterns: &[Subpattern], input: TypeId, span: Span) -> Pattern {
        self.bind_positions(input, subpatterns.len(), span, |binder, index, position, ty| {
            if let Some(&name) = subpatterns[index].path.first() {
                binder.check_position_name(name, index, position);
            }
            binder.bind_pattern(subpatterns[index].pattern, ty)
        })
    }

    fn check_position_name(&mut self, Identifier { name, span }: Identifier, index: usize, position: PositionName) {
        match position {
            PositionName::Element(tuple) if self.symbols.tuple_element_position(tuple, name) != Some(index) => {
                self.report(errors::wrong_element_name(span, self.text(name), index + 1));
            }
            PositionName::Nameless => self.report(errors::named_subpattern_of_any_tuple(span)),
            PositionName::Parameter(parameter) if parameter != name => {
                self.report(errors::wrong_parameter_name(span, self.text(name), self.text(parameter)));
            }
            _ => {}
        }
    }

    /// Takes an input that is not null apart, and has `bind` make the pattern for each part from its index and type.
    pub(super) fn bind_positions(
        &mut self,
        input: TypeId,
        count: usize,
        span: Span,
        mut bind: impl FnMut(&mut Self, usize, PositionName, TypeId) -> Pattern,
    ) -> Pattern {
        let symbols = self.symbols;
        match symbols.tuple_elements(input).map(|elements| elements.len()) {
            Some(length) if length == count => {
                return self.match_elements(input, count, span, |binder, index, ty| {
                    bind(binder, index, PositionName::Element(input), ty)
                });
            }
            Some(length) => self.report(errors::wrong_subpattern_count(span, symbols.display(input), length, count)),
            None if self.is_matched_as_any_tuple(input, count, span) => {
                return self.match_any_tuple(input, count, span, |binder, index| {
                    bind(binder, index, PositionName::Nameless, TypeId::OBJECT)
                });
            }
            None if !input.is_error() => return self.match_deconstructed(input, count, span, bind),
            None => {}
        }
        self.match_unknown_parts(count, span, bind)
    }

    /// Whether the parts are the items of an `ITuple`, for want of a `Deconstruct` method.
    fn is_matched_as_any_tuple(&mut self, input: TypeId, count: usize, span: Span) -> bool {
        let interface = self.symbols.well_known_type(WellKnownType::ITuple, &[]);
        if input == TypeId::OBJECT || input.is_error() || !self.symbols.is_or_inherits(input, interface) {
            return input == TypeId::OBJECT;
        }
        let ((call, _), _) =
            self.quietly(|binder| binder.deconstruct_to_temporaries(build::stand_in(input, span), count));
        call.ty.is_error()
    }

    /// The call of `Deconstruct`, and the variables that it fills.
    fn deconstruct_to_temporaries(&mut self, whole: Expr, count: usize) -> (Expr, Vec<LocalId>) {
        self.in_scope(|binder| {
            let span = whole.span;
            let outputs: Vec<_> = (0..count).map(|_| binder.declare_temporary(None, span)).collect();
            binder.call_deconstruct(whole, &outputs, span)
        })
    }

    /// After an error, the subpatterns still declare their variables.
    fn match_unknown_parts(
        &mut self,
        count: usize,
        span: Span,
        mut bind: impl FnMut(&mut Self, usize, PositionName, TypeId) -> Pattern,
    ) -> Pattern {
        let parts = (0..count).map(|index| bind(self, index, PositionName::Unknown, TypeId::ERROR)).collect();
        Pattern { kind: PatternKind::And(parts), input: TypeId::ERROR, span }
    }

    fn match_elements(
        &mut self,
        tuple: TypeId,
        count: usize,
        span: Span,
        mut bind: impl FnMut(&mut Self, usize, TypeId) -> Pattern,
    ) -> Pattern {
        let part = |index| {
            let (placeholder, whole) = self.placeholder(tuple, span);
            let element = self.tuple_element(whole, index, span);
            let then = bind(self, index, element.ty);
            project(placeholder, tuple, element, then)
        };
        Pattern { kind: PatternKind::And((0..count).map(part).collect()), input: tuple, span }
    }

    fn match_deconstructed(
        &mut self,
        input: TypeId,
        count: usize,
        span: Span,
        mut bind: impl FnMut(&mut Self, usize, PositionName, TypeId) -> Pattern,
    ) -> Pattern {
        let symbols = self.symbols;
        let (placeholder, whole) = self.placeholder(input, span);
        let (call, outputs) = self.deconstruct_to_temporaries(whole, count);
        let parameters = match &call.kind {
            ExprKind::Call(call) => symbols.definition_signature(call.method.definition).parameters.as_slice(),
            _ => &[],
        };
        // An extension method has one more parameter, at the start.
        let name = |index: usize| {
            (parameters.len() + index)
                .checked_sub(count)
                .map_or(PositionName::Unknown, |it| PositionName::Parameter(parameters[it].name))
        };
        let mut values: Vec<Expr> = outputs.iter().map(|&output| self.local(output, span)).collect();
        let types: Types = values.iter().map(|value| value.ty).collect();
        let (parts, then) = match count {
            _ if call.ty.is_error() => (build::error(Vec::new(), span), self.match_unknown_parts(count, span, bind)),
            0 => (build::bool(true, span), Pattern { kind: PatternKind::Discard, input: TypeId::BOOL, span }),
            1 => (values.remove(0), bind(self, 0, name(0), types[0])),
            _ => {
                let tuple = symbols.tuple(&types, &[]);
                (
                    self.new_tuple(tuple, values, span),
                    self.match_elements(tuple, count, span, |binder, index, ty| bind(binder, index, name(index), ty)),
                )
            }
        };
        project(placeholder, input, build::sequence(outputs, vec![call], parts), then)
    }

    /// An `object` matches if it is an `ITuple` of the right length.
    fn match_any_tuple(
        &mut self,
        input: TypeId,
        count: usize,
        span: Span,
        mut bind: impl FnMut(&mut Self, usize) -> Pattern,
    ) -> Pattern {
        let interface = self.library_type(WellKnownType::ITuple, &[], span);
        let (placeholder, tuple) = self.placeholder(interface, span);
        let length = self.call_library(interface, "get_Length", Some(tuple.clone()), Vec::new(), span);
        let mut parts =
            vec![project(placeholder, interface, length, compare_integer(BinaryOperator::Equal, count, span))];
        for index in 0..count {
            let position = vec![build::int(index as i32, span)];
            let item = self.call_library(interface, "get_Item", Some(tuple.clone()), position, span);
            parts.push(project(placeholder, interface, item, bind(self, index)));
        }
        self.narrow(input, Pattern { kind: PatternKind::And(parts), input: interface, span })
    }
}

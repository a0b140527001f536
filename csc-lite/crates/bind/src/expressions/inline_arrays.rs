//! Inline arrays: structs whose one field is repeated. Indexing, slicing, converting and enumerating one all go through
//! a span over its elements.

use clr_lite_symbols::InlineArrayView;

use crate::overloads::Argument;
use crate::prelude::*;

/// The offset that a constant, or an `Index` that is made of one, stands for.
fn constant_offset(index: &Expr, length: u32) -> Option<i128> {
    let number = |value: &Expr| value.constant()?.to_integer();
    match &index.kind {
        ExprKind::New { arguments, .. } => match &arguments.values[..] {
            [offset, from_end] if from_end.constant() == Some(&Constant::Bool(true)) => {
                Some(i128::from(length) - number(offset)?)
            }
            _ => None,
        },
        // A call at its argument's own place is a conversion.
        ExprKind::Call(call) => number(call.arguments.values.first().filter(|offset| offset.span == index.span)?),
        _ => number(index),
    }
}

impl<'a> Binder<'a> {
    /// The span over a value's elements if it is an inline array: a `Span<T>` for a variable that can be written, and
    /// otherwise a `ReadOnlySpan<T>`.
    pub fn inline_array_span(&mut self, array: &Expr) -> Option<Expr> {
        let (symbols, span) = (self.symbols, array.span);
        let (field, length) = symbols.inline_array(array.ty)?;
        self.refuse_in_tree(super::trees::inline_array, span);
        let (view, kind) = match self.is_writable(array) {
            true => (InlineArrayView::Span, RefKind::Ref),
            false => (InlineArrayView::ReadOnlySpan, RefKind::In),
        };
        let view = symbols.inline_array_view(view, array.ty, symbols.field_type(field));
        Some(build::call(symbols, None, view, vec![array.clone().by_ref(kind), build::int(length as i32, span)], span))
    }

    /// The one `int`, `Index` or `Range` that an inline array takes. Other arguments are for indexers that it declares.
    pub(super) fn inline_array_position<'r>(&mut self, arguments: &'r [Argument<'a>]) -> Option<&'r Operand<'a>> {
        let [Argument { operand, name: None, ref_kind: RefKind::None }] = arguments else { return None };
        (self.is_position(operand) || self.implicit_conversion(operand, TypeId::INT).is_some()).then_some(operand)
    }

    /// Why an inline array cannot be indexed by these arguments, if it cannot.
    pub(super) fn inline_array_mistake(
        &mut self,
        array: &Expr,
        arguments: &[Argument<'a>],
        span: Span,
    ) -> Option<Diagnostic> {
        let (_, length) = self.symbols.inline_array(array.ty)?;
        let Some(operand) = self.inline_array_position(arguments) else {
            return Some(errors::inline_array_index(span));
        };
        let is_range = operand.ty().is_some_and(|ty| self.symbols.is_well_known(ty, WellKnownType::Range));
        let offsets = match operand.value().map(|value| (value, &value.kind)) {
            _ if is_range && !self.is_variable(array) => return Some(errors::not_referable_read_only(array.span)),
            Some((_, ExprKind::New { arguments, .. })) if is_range => &arguments.values[..],
            Some((value, _)) => std::slice::from_ref(value),
            None => &[],
        };
        let allowed = 0..i128::from(length) + i128::from(is_range);
        let is_outside = |index: &&Expr| constant_offset(index, length).is_some_and(|at| !allowed.contains(&at));
        offsets.iter().find(is_outside).map(|index| errors::outside_inline_array(index.span))
    }

    /// Converts an inline array to a span type. The span refers to the array, which must therefore be a variable.
    pub fn convert_inline_array(&mut self, array: &Expr, to: TypeId) -> Option<Expr> {
        let (symbols, elements) = (self.symbols, self.inline_array_span(array)?);
        let is_read_only = symbols.is_well_known(to, WellKnownType::ReadOnlySpan);
        Some(match is_read_only {
            false if !self.is_writable(array) => {
                self.fail_with(errors::inline_array_not_writable(array.span), vec![elements])
            }
            true if !self.is_variable(array) => {
                self.fail_with(errors::inline_array_not_variable(array.span), vec![elements])
            }
            _ => self.convert(elements, to),
        })
    }
}

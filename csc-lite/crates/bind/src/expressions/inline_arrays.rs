//! Inline arrays: structs whose one field is repeated. Indexing, slicing, converting and enumerating one all go through
//! a span over its elements.

use clr_lite_symbols::InlineArrayView;

use crate::prelude::*;

impl Binder<'_> {
    /// The span over a value's elements if it is an inline array: a `Span<T>` for a variable that can be written, and
    /// otherwise a `ReadOnlySpan<T>`.
    pub fn inline_array_span(&mut self, array: &Expr) -> Option<Expr> {
        let (symbols, span) = (self.symbols, array.span);
        let (field, length) = symbols.inline_array(array.ty)?;
        let (view, kind) = match self.is_writable(array) {
            true => (InlineArrayView::Span, RefKind::Ref),
            false => (InlineArrayView::ReadOnlySpan, RefKind::In),
        };
        let view = symbols.inline_array_view(view, array.ty, symbols.field_type(field));
        Some(build::call(symbols, None, view, vec![array.clone().by_ref(kind), build::int(length as i32, span)], span))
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

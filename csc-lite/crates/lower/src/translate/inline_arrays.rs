//! Spans over elements on the stack, for collection expressions and `params`.

use clr_lite_bound as bound;
use clr_lite_symbols::{InlineArrayView, Support, TypeId, WellKnownType};

use super::Translator;
use super::calls::Receiver;
use crate::Lowered;
use crate::tree::*;

/// More elements than this go on the heap, where they cannot exhaust the stack.
const MOST_ON_STACK: usize = 128;

impl Translator<'_> {
    pub(super) fn local_span(&mut self, array: &bound::Expr, span: TypeId) -> Lowered<Expr> {
        let (symbols, element) = (self.symbols, self.symbols.type_arguments(span)[0]);
        if let bound::ExprKind::NewArray { elements: Some(values), .. } = &array.kind {
            if let [value] = &values[..]
                && let Some(constructor) = symbols.find_method(span, ".ctor", &[element])
            {
                let (value, variable) = (self.expression(value)?, self.unit.variable(element));
                let made = Expr::construct(constructor, vec![variable.clone().address(Purpose::Write)], span);
                return Ok(made.after(vec![variable.store(value)]));
            }
            if values.len() <= MOST_ON_STACK
                && let Some(buffer) = symbols.inline_array_type(element, values.len() as u32)
            {
                return self.fill(buffer, values, span);
            }
        }
        let lowered = self.expression(array)?;
        self.library.call(span, "op_Implicit", &[array.ty], vec![lowered])
    }

    fn fill(&mut self, ty: TypeId, values: &[bound::Expr], span: TypeId) -> Lowered<Expr> {
        let (buffer, element) = (self.unit.temporary(ty), self.symbols.type_arguments(span)[0]);
        // An address that is taken to be read keeps the temporary beyond its statement.
        let view = |this: &mut Self, view, number: usize| {
            let arguments = vec![buffer.clone().address(Purpose::Read), Expr::int(number as i32)];
            this.invoke(Receiver::Type(None), this.symbols.inline_array_view(view, ty, element), arguments)
        };
        let mut statements = vec![buffer.clone().store(Expr::default_of(ty))];
        for (index, value) in values.iter().enumerate() {
            statements.push(view(self, InlineArrayView::Element, index).store(self.expression(value)?));
        }
        let is_writable = self.symbols.is_well_known(span, WellKnownType::Span);
        let whole = if is_writable { InlineArrayView::Span } else { InlineArrayView::ReadOnlySpan };
        Ok(view(self, whole, values.len()).after(statements))
    }

    /// Whether a call only finds the elements of an inline array, or one of them, and so may be made again.
    pub(super) fn views_inline_array(&self, call: &Expr) -> bool {
        let ExprKind::Call { method: Method::Symbol(method), arguments, .. } = &call.kind else { return false };
        let definition = &self.symbols[method.definition];
        match arguments.first().map(|receiver| &receiver.kind) {
            Some(ExprKind::Address { operand, .. }) if self.symbols.text(definition.name) == "get_Item" => {
                self.views_inline_array(operand)
            }
            _ => matches!(self.symbols.support(definition.owner), Some(Support::View(_))),
        }
    }
}

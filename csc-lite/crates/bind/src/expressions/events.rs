//! What can be done with an event (ECMA-334 12.21.5): adding or removing a handler, or inside its type using its field.

use clr_lite_symbols::{EventRef, FieldRef};

use crate::prelude::*;

pub(crate) struct EventAccess {
    pub receiver: Option<Expr>,
    pub event: EventRef,
    pub constrained_to: Option<TypeId>,
}

impl Binder<'_> {
    /// The operator is `+` or `-`.
    pub(super) fn bind_subscription(
        &mut self,
        access: EventAccess,
        operator: syntax::BinaryOperator,
        handler: ExpressionId,
        span: Span,
    ) -> Expr {
        let (symbols, EventAccess { receiver, event, constrained_to }) = (self.symbols, access);
        let handler = self.bind_converted(handler, symbols.event_type(event));
        let accessor =
            if operator == syntax::BinaryOperator::Add { symbols.adder(event) } else { symbols.remover(event) };
        let Some(accessor) = accessor else { return build::error(vec![handler], span) };
        let accessor = self.dispatched(accessor, receiver.as_ref());
        self.check_method_use(accessor, receiver.as_ref(), span);
        let (receiver, handler) = (receiver.map(Box::new), Box::new(handler));
        Expr::new(ExprKind::EventAssign { receiver, event, accessor, constrained_to, handler }, TypeId::VOID, span)
    }

    pub(super) fn event_field(&mut self, EventAccess { receiver, event, .. }: EventAccess, span: Span) -> Expr {
        // Lookup finds an event's first declaration, and a field-like override has a field of its own.
        let through = receiver.as_ref().map_or(event.owner, |receiver| receiver.ty);
        let event = self.symbols.most_derived_override(event.into(), through).event().unwrap_or(event);
        let diagnostic = match self.symbols[event.definition].backing_field {
            Some(definition) if self.is_accessible(definition, None) => {
                return self.field(receiver, FieldRef { definition, owner: event.owner }, span);
            }
            Some(_) => errors::event_outside_its_type(span, self.symbols.display(event)),
            None => errors::event_has_no_field(span, self.symbols.display(event)),
        };
        self.fail_with(diagnostic, receiver.into_iter().collect())
    }
}

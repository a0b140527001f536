//! `stackalloc` (ECMA-334 12.8.22), as a pointer or as a span.

use crate::evaluation::Evaluation;
use crate::prelude::*;

impl Binder<'_> {
    /// `stackalloc` as a pointer, which it is only where it initialises a local that is not a span.
    pub fn bind_stackalloc(&mut self, syntax: &ExpressionKind, span: Span) -> Expr {
        let &ExpressionKind::StackAlloc { element, size, initializer } = syntax else {
            unreachable!("the caller has matched it")
        };
        let written = element.map(|element| self.resolve_type(element));
        let size = size.map(|size| self.bind_converted(size, TypeId::INT));
        let mut length = [size.as_ref().filter(|_| initializer.is_some()).and_then(|size| self.constant_length(size))];
        let operands = initializer.map(|initializer| self.bind_array_elements(initializer, &mut length));
        let Some(element) = written.or_else(|| self.best_common_type(operands.as_ref()?)) else {
            return self.reject(errors::no_best_array_type(span), operands.unwrap_or_default());
        };
        let Some(count) = size.or(length[0].map(|length| build::int(length as i32, span))) else {
            return self.fail(errors::array_needs_size(span));
        };
        if self.context.enclosing.is_in_handler() {
            self.report(errors::stackalloc_in_handler(span));
        } else if matches!(count.kind, ExprKind::Constant(Constant::Int(..0))) {
            self.report(errors::negative_stackalloc_size(count.span));
        } else if !element.is_error() && !self.symbols.is_unmanaged(element) {
            self.report(errors::managed_type_on_stack(span, self.symbols.display(element)));
        }
        let elements =
            operands.map(|operands| operands.into_iter().map(|operand| self.convert(operand, element)).collect());
        Expr::new(ExprKind::StackAlloc { count: Box::new(count), elements }, self.symbols.pointer(element), span)
    }

    pub(super) fn bind_stackalloc_span(&mut self, syntax: &ExpressionKind, span: Span) -> Expr {
        let mut memory = self.bind_stackalloc(syntax, span);
        let (Some(element), ExprKind::StackAlloc { count, .. }) =
            (self.symbols.pointer_element(memory.ty), &mut memory.kind)
        else {
            return memory;
        };
        let mut evaluation = Evaluation::default();
        self.keep_in_place(&mut evaluation, count);
        let length = (**count).clone();
        let address = self.convert(memory, self.symbols.pointer(TypeId::VOID));
        let ty = self.library_type(WellKnownType::Span, &[element], span);
        evaluation.then(self.new_library_object(ty, vec![address, length], span))
    }

    /// `stackalloc` as the initialiser of a local whose type is written.
    pub fn bind_stackalloc_as(&mut self, initializer: ExpressionId, ty: TypeId) -> Expr {
        let syntax::Expression { kind, span } = &self.tree()[initializer];
        let memory = if self.symbols.is_pointer(ty) {
            self.bind_stackalloc(kind, *span).into()
        } else {
            self.bind_operand(initializer)
        };
        match self.implicit_conversion(&memory, ty) {
            Some(conversion) => self.apply_conversion(memory, conversion, ty),
            None => self.reject(errors::stackalloc_conversion(*span, self.symbols.display(ty)), vec![memory]),
        }
    }
}

//! `yield` (ECMA-334 13.15), the first of which makes its function an iterator.

use crate::prelude::*;

impl Binder<'_> {
    pub fn bind_yield(&mut self, value: Option<ExpressionId>, span: Span) -> StmtKind {
        let element = self.iterator_element(span);
        let enclosing = self.context.enclosing;
        match value {
            _ if enclosing.finally_depth > 0 => self.report(errors::yield_in_finally(span)),
            Some(_) if self.symbols.is_unsafe(self.context.scope) && !element.is_error() => {
                self.report(errors::yield_in_unsafe_block(span))
            }
            Some(_) if enclosing.is_in_catch => self.report(errors::yield_in_catch(span)),
            Some(_) if enclosing.is_in_try_with_catch => self.report(errors::yield_in_try_with_catch(span)),
            _ => {}
        }
        value.map_or(StmtKind::YieldBreak, |value| StmtKind::YieldReturn(self.bind_converted(value, element)))
    }

    /// Makes the current function an iterator, unless it is one already.
    fn iterator_element(&mut self, span: Span) -> TypeId {
        let function = self.context.function;
        match self.tables[function] {
            Function { kind: FunctionKind::Lambda, .. } => self.fail(errors::yield_in_lambda(span)).ty,
            Function { iterator_element: Some(element), .. } => element,
            _ => {
                let element = self.yield_type(function);
                self.tables[function].iterator_element = Some(element);
                self.check_iterator_signature(function, element);
                element
            }
        }
    }

    fn yield_type(&mut self, function: FunctionId) -> TypeId {
        use WellKnownType::{IEnumerable, IEnumerableT, IEnumerator, IEnumeratorT};
        let Function { return_type, async_result, span, .. } = self.tables[function];
        let is = |known| self.symbols.is_well_known(return_type, known);
        match self.stream_element(return_type) {
            Some(element) if async_result.is_some() => element,
            Some(_) => self.fail(errors::stream_needs_async(span)).ty,
            None if return_type.is_error() || async_result.is_some_and(TypeId::is_error) => TypeId::ERROR,
            None if is(IEnumerable) || is(IEnumerator) => TypeId::OBJECT,
            None if is(IEnumerableT) || is(IEnumeratorT) => self.symbols.type_arguments(return_type)[0],
            None => self.fail(errors::not_an_iterator_type(span, self.symbols.display(return_type))).ty,
        }
    }

    fn check_iterator_signature(&mut self, function: FunctionId, element: TypeId) {
        let Function { return_ref_kind, span, .. } = self.tables[function];
        if return_ref_kind.is_by_ref() {
            self.report(errors::iterator_returns_reference(span));
        } else if self.symbols.is_ref_like(element) {
            self.report(errors::iterator_of_ref_struct(span, self.symbols.display(element)));
        }
        for parameter in self.tables[function].parameters.clone() {
            let Local { ref_kind, ty, span, .. } = self.tables[parameter];
            if ref_kind.is_by_ref() {
                self.report(errors::iterator_has_ref_parameter(span));
            } else if self.symbols.is_pointer(ty) {
                self.report(errors::iterator_has_pointer_parameter(span));
            }
        }
    }
}

//! Async functions (ECMA-334 15.15): which return types they may have, and what their `return` statements then give.

use crate::prelude::*;

mod errors {
    clr_lite_diagnostics::diagnostics! {
        error 1983 bad_return_type(ty) = "an async function must return void, a task or an async enumerable, not '{ty}'";
        error 1988 ref_parameter() = "an async function cannot have a 'ref', 'in' or 'out' parameter";
        error 4005 pointer_parameter() = "an async function cannot have a pointer parameter";
        error 4012 ref_like_parameter(ty) = "an async function cannot have a parameter of the ref struct '{ty}'";
        error 1073 returns_reference() = "an async function cannot return by reference";
        error 8420 stream_without_yield() = "an async function that returns an async enumerable must use 'yield'";
        warning(1) 4014 not_awaited() = "this call is not awaited, so execution goes on before it completes";
    }
}

impl Binder<'_> {
    /// What awaiting a task or a task-like type gives.
    pub fn task_result(&self, ty: TypeId) -> Option<TypeId> {
        use WellKnownType::*;
        let (symbols, definition) = (self.symbols, self.symbols.definition(ty).filter(|_| ty.special().is_none())?);
        let is_task = [Task, TaskT, ValueTask, ValueTaskT].iter().any(|&known| symbols.is_well_known(ty, known))
            || symbols.has_attribute(definition, AsyncMethodBuilderAttribute);
        match symbols[definition].arity {
            0 if is_task => Some(TypeId::VOID),
            1 if is_task => symbols.type_arguments(ty).last().copied(),
            _ => None,
        }
    }

    /// The type that an async function's `return` statements give, if it may return this type.
    pub(super) fn async_result(&self, ty: TypeId) -> Option<TypeId> {
        if ty == TypeId::VOID || ty.is_error() { Some(ty) } else { self.task_result(ty) }
    }

    /// The task of a result, of the same kind as `like` if that is a task with a result.
    pub(super) fn task_of(&self, result: TypeId, like: TypeId) -> TypeId {
        let (symbols, like_result) = (self.symbols, self.task_result(like));
        if result == TypeId::VOID {
            return if like_result == Some(result) { like } else { symbols.well_known_type(WellKnownType::Task, &[]) };
        }
        let has_result = like_result.is_some_and(|ty| ty != TypeId::VOID) && symbols.type_arguments(like).len() == 1;
        match symbols.definition(like) {
            Some(task) if has_result => symbols.construct(task, &[result]),
            _ => symbols.well_known_type(WellKnownType::TaskT, &[result]),
        }
    }

    /// The element type of an `IAsyncEnumerable<T>` or an `IAsyncEnumerator<T>`.
    pub(super) fn stream_element(&self, ty: TypeId) -> Option<TypeId> {
        let streams = [WellKnownType::IAsyncEnumerableT, WellKnownType::IAsyncEnumeratorT];
        streams.iter().any(|&known| self.symbols.is_well_known(ty, known)).then(|| self.symbols.type_arguments(ty)[0])
    }

    /// Marks a function, whose parameters and return type are in its table, as async.
    pub(super) fn make_async(&mut self, function: FunctionId) {
        let Function { return_type, span, .. } = self.tables[function];
        let result = self.async_result(return_type).or(self.stream_element(return_type).map(|_| TypeId::VOID));
        let result =
            result.unwrap_or_else(|| self.fail(errors::bad_return_type(span, self.symbols.display(return_type))).ty);
        self.tables[function].async_result = Some(result);
        if self.tables[function].return_ref_kind.is_by_ref() {
            self.report(errors::returns_reference(span));
        }
        for parameter in self.tables[function].parameters.clone() {
            let Local { ref_kind, ty, span, .. } = self.tables[parameter];
            if ref_kind.is_by_ref() {
                self.report(errors::ref_parameter(span));
            } else if self.symbols.is_pointer(ty) {
                self.report(errors::pointer_parameter(span));
            } else if self.symbols.is_ref_like(ty) {
                self.report(errors::ref_like_parameter(span, self.symbols.display(ty)));
            }
        }
    }

    pub(super) fn check_stream_yields(&mut self, function: FunctionId) {
        let Function { return_type, span, async_result, iterator_element, .. } = self.tables[function];
        if async_result.is_some() && iterator_element.is_none() && self.stream_element(return_type).is_some() {
            self.report(errors::stream_without_yield(span));
        }
    }

    /// Warns of a dropped task that the program probably meant to await.
    pub fn check_dropped_task(&mut self, effect: &Expr) {
        let ExprKind::Call(call) = &effect.kind else { return };
        let is_async =
            self.context.is_async || self.symbols[call.method.definition].modifiers.contains(Modifiers::ASYNC);
        if is_async && self.task_result(effect.ty).is_some() {
            self.report(errors::not_awaited(effect.span));
        }
    }
}

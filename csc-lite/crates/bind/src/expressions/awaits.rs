//! `await` (ECMA-334 12.9.8), and the parts of `await foreach` and `await using` that differ from their plain forms.

use crate::prelude::*;
use crate::statements::Iteration;

mod errors {
    clr_lite_diagnostics::diagnostics! {
        error 4032 in_plain_method() = "'await' can only be used in an async method";
        error 4033 in_void_method() = "'await' can only be used in an async method; make this one 'async Task'";
        error 4034 in_plain_lambda() = "'await' can only be used in an async lambda";
        error 1992 outside_function() = "'await' can only be used in the body of an async function";
        error 1995 in_query() = "in a query, only the first 'from' collection and those of 'join' may 'await'";
        error 1996 in_lock() = "the body of a 'lock' statement cannot 'await'";
        error 4004 in_unsafe_context() = "'await' cannot be used in an unsafe context";
        error 7094 in_filter() = "the filter of a 'catch' clause cannot 'await'";
        error 4001 untyped_operand(operand) = "{operand} cannot be awaited";
        error 4008 void_operand() = "there is nothing to await: this is 'void'";
        error 1986 unsuitable_get_awaiter(ty) = "'{ty}' cannot be awaited: 'GetAwaiter' must be a method that takes nothing and returns an awaiter";
        error 117 awaiter_lacks(awaiter, name) = "the awaiter '{awaiter}' has no member named '{name}'";
        error 4011 unsuitable_awaiter(awaiter) = "the awaiter '{awaiter}' needs a 'bool IsCompleted' property and a 'GetResult()' method";
        error 4027 awaiter_does_not_notify(awaiter) = "the awaiter '{awaiter}' does not implement 'INotifyCompletion'";
        error 8410 not_disposable(ty) = "'await using' needs 'IAsyncDisposable' or a 'DisposeAsync' method, and '{ty}' has neither";
        error 8417 only_disposable(ty) = "'{ty}' has no 'DisposeAsync' method; it needs 'using' without 'await'";
        error 8411 not_enumerable(ty) = "'await foreach' needs a 'GetAsyncEnumerator' method, and '{ty}' has none";
        error 8415 only_enumerable(ty) = "'{ty}' has no 'GetAsyncEnumerator' method; it needs 'foreach' without 'await'";
        error 8412 not_an_enumerator(ty) = "'{ty}' needs a 'Current' property, and a 'MoveNextAsync' method whose awaited result is 'bool'";
    }
}

impl Binder<'_> {
    pub(super) fn bind_await(&mut self, operand: ExpressionId, span: Span) -> Expr {
        let operand = self.bind_operand(operand);
        let operand = self.settle(operand);
        if operand.value().is_none() && !operand.needs_target() {
            return self.reject(errors::untyped_operand(span, operand.describe(self.symbols)), vec![operand]);
        }
        let operand = self.natural(operand);
        self.await_count += 1;
        self.check_await_is_allowed(span);
        self.awaited(operand.at(span))
    }

    pub fn check_await_is_allowed(&mut self, span: Span) {
        let (function, enclosing) = (&self.tables[self.context.function], self.context.enclosing);
        let error = match function.kind {
            _ if self.context.is_async && enclosing.is_in_lock => errors::in_lock(span),
            _ if self.context.is_async && enclosing.is_in_filter => errors::in_filter(span),
            _ if self.context.is_async && self.symbols.is_unsafe(self.context.scope) => errors::in_unsafe_context(span),
            _ if self.context.is_async => return,
            FunctionKind::Lambda if enclosing.is_in_query => errors::in_query(span),
            FunctionKind::Lambda => errors::in_plain_lambda(span),
            _ if self.member.and_then(Member::as_method).is_none() => errors::outside_function(span),
            _ if function.return_type == TypeId::VOID => errors::in_void_method(span),
            _ => errors::in_plain_method(span),
        };
        self.report(error);
    }

    fn awaited(&mut self, operand: Expr) -> Expr {
        let (symbols, ty, span) = (self.symbols, operand.ty, operand.span);
        if ty == TypeId::VOID {
            return self.fail_with(errors::void_operand(span), vec![operand]);
        }
        let get_awaiter =
            self.call_named(super::Receiver::Value(operand), symbols.name("GetAwaiter"), Vec::new(), span);
        if get_awaiter.ty == TypeId::VOID {
            return self.fail_with(errors::unsuitable_get_awaiter(span, symbols.display(ty)), vec![get_awaiter]);
        }
        if get_awaiter.ty.is_error() {
            return get_awaiter;
        }
        let (awaiter, variable) = self.placeholder(get_awaiter.ty, span);
        match self.awaiter_members(variable) {
            Ok([is_completed, get_result]) => {
                let ty = get_result.ty;
                Expr::new(ExprKind::Await(Box::new(Await { get_awaiter, awaiter, is_completed, get_result })), ty, span)
            }
            Err(error) => self.fail_with(*error, vec![get_awaiter]),
        }
    }

    /// `awaiter.IsCompleted` and `awaiter.GetResult()`.
    fn awaiter_members(&mut self, awaiter: Expr) -> Result<[Expr; 2], Box<Diagnostic>> {
        let (symbols, ty, span) = (self.symbols, awaiter.ty, awaiter.span);
        let [is_completed, get_result] = ["IsCompleted", "GetResult"].map(|name| symbols.name(name));
        if let Some(missing) =
            [is_completed, get_result].into_iter().find(|&name| matches!(self.lookup(ty, name), Lookup::NotFound))
        {
            return Err(errors::awaiter_lacks(span, symbols.display(ty), self.text(missing)).into());
        }
        let notifies = self.library_type(WellKnownType::INotifyCompletion, &[], span);
        if symbols.implicit_type_conversion(ty, notifies).is_none() {
            return Err(errors::awaiter_does_not_notify(span, symbols.display(ty)).into());
        }
        let is_completed = self.read_member(awaiter.clone(), is_completed);
        let is_completed =
            is_completed.filter(|read| read.ty == TypeId::BOOL && matches!(read.kind, ExprKind::Property(_)));
        let members = is_completed.zip(self.try_call_pattern(&awaiter, get_result, false));
        members.map(Into::into).ok_or_else(|| errors::unsuitable_awaiter(span, symbols.display(ty)).into())
    }

    /// How `await foreach` goes through a collection, and the expression for the current element.
    pub fn async_iteration(&mut self, collection: Expr) -> (Iteration, Expr) {
        let (symbols, ty, span) = (self.symbols, collection.ty, collection.span);
        let error = match self.async_enumerator(&collection) {
            Some(creation) => {
                let (local, enumerator) = self.temporary(creation.ty, span);
                let move_next = self.try_call_pattern(&enumerator, symbols.name("MoveNextAsync"), false);
                let condition = move_next
                    .map(|call| self.awaited(call))
                    .filter(|result| result.ty == TypeId::BOOL || result.ty.is_error());
                if let Some((condition, current)) = condition.zip(self.read_member(enumerator.clone(), Name::CURRENT)) {
                    let (setup, cleanup) =
                        (vec![build::declare(local, creation)], self.async_disposal(&enumerator).map(Box::new));
                    return (
                        Iteration::Expanded { locals: vec![local], setup, condition, step: Vec::new(), cleanup },
                        current,
                    );
                }
                errors::not_an_enumerator(span, symbols.display(creation.ty))
            }
            None if self.try_call_pattern(&collection, Name::GET_ENUMERATOR, false).is_some() => {
                errors::only_enumerable(span, symbols.display(ty))
            }
            None => errors::not_enumerable(span, symbols.display(ty)),
        };
        let error = self.reject(error, vec![collection.into()]);
        self.iteration(error)
    }

    /// The call of `GetAsyncEnumerator`: the type's own, that of an interface, or an extension method.
    pub fn async_enumerator(&mut self, collection: &Expr) -> Option<Expr> {
        let (symbols, name) = (self.symbols, self.symbols.name("GetAsyncEnumerator"));
        let interface = symbols
            .well_known(WellKnownType::IAsyncEnumerableT)
            .and_then(|generic| symbols.as_construction_of(collection.ty, generic));
        self.try_call_pattern(collection, name, false).or_else(|| {
            let collection =
                interface.map_or_else(|| collection.clone(), |interface| self.convert(collection.clone(), interface));
            self.try_call_pattern(&collection, name, true)
        })
    }

    /// The statement that awaits the disposal of a variable unless it is null, if it has `DisposeAsync`.
    pub fn async_disposal(&mut self, resource: &Expr) -> Option<Stmt> {
        let (is_present, value) = self.unless_null(resource);
        let (symbols, span) = (self.symbols, resource.span);
        let call = self.try_call_pattern(&value, symbols.name("DisposeAsync"), false).or_else(|| {
            let disposable = symbols.well_known_type(WellKnownType::IAsyncDisposable, &[]);
            symbols.implicit_type_conversion(value.ty, disposable).filter(|_| !value.ty.is_error())?;
            Some(self.call_library(disposable, "DisposeAsync", Some(value), Vec::new(), span))
        })?;
        Some(
            is_present
                .into_iter()
                .fold(self.awaited(call).into(), |disposal, is_present| build::when(is_present, disposal)),
        )
    }

    pub fn not_async_disposable(&mut self, resource: &Expr) -> Diagnostic {
        let (ty, span) = (self.symbols.display(resource.ty), resource.span);
        if self.disposal(resource).is_some() {
            errors::only_disposable(span, ty)
        } else {
            errors::not_disposable(span, ty)
        }
    }
}

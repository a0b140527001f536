//! `await` (ECMA-334 12.9.8).

use crate::prelude::*;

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
            _ if self.method().is_none() => errors::outside_function(span),
            _ if function.return_type == TypeId::VOID => errors::in_void_method(span),
            _ => errors::in_plain_method(span),
        };
        self.report(error);
    }

    pub fn awaited(&mut self, operand: Expr) -> Expr {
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
        let members = is_completed.zip(self.try_call_instance(&awaiter, get_result));
        members.map(Into::into).ok_or_else(|| errors::unsuitable_awaiter(span, symbols.display(ty)).into())
    }
}

//! `await`, and the builder through which an async function reports to its task.

use clr_lite_bound::{self as bound, Await};
use clr_lite_symbols::{AttributeValue, Symbol, TypeId, WellKnownType};

use super::Translator;
use crate::Lowered;
use crate::coroutines::{Awaits, Coroutine};
use crate::tree::*;

const COMPILER_SERVICES: &str = "System.Runtime.CompilerServices";

impl Translator<'_> {
    pub(super) fn start_awaits(&mut self, class: ClassId, function: &bound::Function) -> Lowered<Awaits> {
        let builder_type = self.builder_type(function)?;
        let result = function.async_result.filter(|&result| result != TypeId::VOID);
        Ok(Awaits {
            builder: self.unit.add_field(class, "<>t__builder", builder_type),
            builder_type,
            result: result.map(|result| self.unit.add_local(result, Storage::Variable)),
            awaiters: Default::default(),
        })
    }

    fn builder_type(&self, function: &bound::Function) -> Lowered<TypeId> {
        let (symbols, task) = (self.symbols, function.return_type);
        let result = function.async_result.filter(|&result| result != TypeId::VOID);
        let arguments = result.as_slice();
        let method = function.method(self.method);
        let mut places = method.map(Symbol::from).into_iter().chain(symbols.definition(task).map(Symbol::from));
        let named =
            places.find_map(|place| symbols.find_attributes(place, WellKnownType::AsyncMethodBuilderAttribute).pop());
        match named.as_ref().and_then(|attribute| attribute.arguments.first()) {
            _ if function.iterator_element.is_some() => {
                self.library.ty(COMPILER_SERVICES, "AsyncIteratorMethodBuilder", &[])
            }
            Some(&AttributeValue::Type(builder)) => Ok(match symbols.definition(builder) {
                Some(generic) if symbols[generic].arity > 0 => symbols.construct(generic, arguments),
                _ => builder,
            }),
            _ if task == TypeId::VOID => self.library.ty(COMPILER_SERVICES, "AsyncVoidMethodBuilder", &[]),
            _ => self.library.ty(COMPILER_SERVICES, "AsyncTaskMethodBuilder", arguments),
        }
    }

    /// A `return`. In a coroutine, that of the function is not that of `MoveNext`.
    pub(super) fn return_statement(&mut self, value: Option<&bound::Expr>, out: &mut Vec<Stmt>) -> Lowered<()> {
        let value = value.map(|value| self.expression(value)).transpose()?;
        let Some(Coroutine { machine, awaits, .. }) = &self.frame.coroutine else {
            out.push(Stmt::Return(value));
            return Ok(());
        };
        let result = awaits.as_ref().and_then(|awaits| awaits.result);
        out.extend(result.zip(value).map(|(result, value)| self.unit.local(result).store(value)));
        out.push(Stmt::Goto(machine.finish));
        Ok(())
    }

    pub(super) fn await_expression(&mut self, operation: &Await) -> Lowered<Expr> {
        let (awaiter_type, get_awaiter) = (operation.get_awaiter.ty, self.expression(&operation.get_awaiter)?);
        let notifies = self.library.ty(COMPILER_SERVICES, "ICriticalNotifyCompletion", &[])?;
        let is_critical = self.symbols.implicit_type_conversion(awaiter_type, notifies).is_some();
        self.frame.needs_spilling = true;

        let unit = &mut self.unit;
        let Some(Coroutine { machine, awaits: Some(awaits), .. }) = &mut self.frame.coroutine else {
            unreachable!("only an async function awaits")
        };
        let name = format!("<>u__{}", awaits.awaiters.len());
        let (awaiter, kept) = *awaits.awaiters.entry(awaiter_type).or_insert_with(|| {
            (unit.add_local(awaiter_type, Storage::Variable), unit.add_field(machine.class, name, awaiter_type))
        });
        let (awaiter, kept, this) = (unit.local(awaiter), machine.field(unit, kept), machine.this(unit));
        let schedule = if is_critical { "AwaitUnsafeOnCompleted" } else { "AwaitOnCompleted" };
        let this = if unit[machine.class].is_struct { this } else { this.copied() };
        let schedule =
            self.library.drive(machine.field(unit, awaits.builder), schedule, Some(awaiter.clone()), this)?;

        let mut suspension = Vec::from_iter(unit.mark(Mark::Suspends));
        suspension.push(kept.clone().store(awaiter.clone()));
        machine.suspend(unit, operation.get_awaiter.span, [schedule, Stmt::Return(None)], &mut suspension);
        suspension.extend(unit.mark(Mark::Resumes));
        let completed = unit.add_label();
        let is_completed = self.instantiate(&operation.is_completed, operation.awaiter, awaiter.clone())?;
        let mut statements = vec![awaiter.clone().store(get_awaiter), Stmt::goto_if(is_completed, completed)];
        statements.extend(suspension);
        statements.extend([
            awaiter.store(kept.clone()),
            kept.store(Expr::default_of(awaiter_type)),
            Stmt::Label(completed),
        ]);
        Ok(self.expression(&operation.get_result)?.after(statements))
    }
}

//! The state machine of an async function, which a builder starts and tells the outcome to (ECMA-334 15.15).
//!
//! It is a struct, which the builder moves to the heap only if the function really suspends.

use clr_lite_symbols::{MethodId, TypeId};

use super::{Awaits, Builder};
use crate::tree::*;
use crate::{Library, Lowered};

impl Builder<'_> {
    /// Completes the machine, and returns the function's new code.
    pub(super) fn async_function(&mut self, resume: Vec<Stmt>, awaits: &Awaits) -> Lowered<Vec<Stmt>> {
        let (library, builder) = (self.library, self.field(awaits.builder));
        let result = awaits.result.map(|result| self.machine.variable(self.unit, result));
        let succeed = library.invoke(builder.clone(), "SetResult", Vec::from_iter(result))?;
        let fail =
            |exception| Ok(vec![Stmt::Expression(library.invoke(builder.clone(), "SetException", vec![exception])?)]);
        let interface = self.add_move_next(resume, fail, vec![Stmt::Expression(succeed)])?;
        self.implement(interface, "SetStateMachine", |_, _, machine| {
            Ok(vec![Stmt::Expression(library.invoke(builder.clone(), "SetStateMachine", machine)?)])
        })?;

        let instance = self.unit.variable(Type::Class(self.machine.class));
        let builder = self.field_of(&instance, awaits.builder);
        let mut start = vec![
            instance.clone().store(Expr::default_of(instance.ty)),
            builder.clone().store(library.call(awaits.builder_type, "Create", &[], Vec::new())?),
        ];
        start.extend(self.store_arguments(&instance, self.argument_fields()));
        start.push(library.drive(builder.clone(), "Start", None, instance)?);
        if self.unit[self.function].return_type != TypeId::VOID.into() {
            start.push(Stmt::Return(Some(library.invoke(builder, "get_Task", Vec::new())?)));
        }
        Ok(start)
    }

    /// Implements `IAsyncStateMachine.MoveNext`, which no exception escapes, and returns that interface.
    pub(super) fn add_move_next(
        &mut self,
        resume: Vec<Stmt>,
        fail: impl FnOnce(Expr) -> Lowered<Vec<Stmt>>,
        succeed: Vec<Stmt>,
    ) -> Lowered<TypeId> {
        let interface = self.interface("System.Runtime.CompilerServices", "IAsyncStateMachine", &[])?;
        let exception_type = self.library.ty("System", "Exception", &[])?;
        let exception = self.unit.add_local(exception_type, Storage::Variable);
        let mut body = fail(self.unit.local(exception))?;
        body.push(Stmt::Return(None));
        let catch = Catch { exception_type, exception: Some(exception), filter: None, body };
        let statements = std::iter::once(Stmt::protected(resume, Handlers::Catches(vec![catch]))).chain(succeed);
        self.implement(interface, "MoveNext", |_, _, _| Ok(statements.collect()))?;
        Ok(interface)
    }
}

/// If `Main` returns a task, adds the real entry point, which waits for it.
pub(crate) fn await_entry_point(library: Library, main: MethodId, unit: &mut Unit) -> Lowered<()> {
    let (symbols, signature) = (library.symbols, library.symbols.definition_signature(main));
    if signature.return_type.special().is_some() {
        return Ok(());
    }
    let parameters: Vec<_> =
        signature.parameters.iter().map(|parameter| unit.add_local(parameter.ty, Storage::Variable)).collect();
    let arguments = parameters.iter().map(|&parameter| unit.local(parameter)).collect();
    let task = Expr::call(symbols.method_ref(main), Dispatch::Direct, arguments, signature.return_type);
    let outcome = library.invoke(library.invoke(task, "GetAwaiter", Vec::new())?, "GetResult", Vec::new())?;
    let function = Function::new(Name::Exact("<Main>".into()), Role::EntryPoint, outcome.ty);
    unit.add_function(Function { parameters, body: vec![Stmt::give(outcome)].into(), ..function });
    Ok(())
}

//! The enumerator that an async iterator returns. It is also the source of the `ValueTask`s that it hands out, so a
//! step allocates nothing.

use clr_lite_symbols::TypeId;

use super::state_machine::RUNNING;
use super::{Awaits, Builder, Yields};
use crate::Lowered;
use crate::tree::*;

const SOURCES: &str = "System.Threading.Tasks.Sources";
const COLLECTIONS: &str = "System.Collections.Generic";

/// What only the machine of an async iterator has.
struct Stepping {
    /// Gives the outcome of the current step.
    promise: Expr,
    /// Whether a step has begun, and has no outcome yet.
    is_busy: Expr,
    /// The source of a token that stands for two others, if there can be one.
    linked: Option<FieldIndex>,
}

impl Builder<'_> {
    /// Completes the machine, and returns the function's new code.
    pub(super) fn async_iterator(&mut self, resume: Vec<Stmt>, yields: &Yields, awaits: &Awaits) -> Lowered<Vec<Stmt>> {
        let (library, class) = (self.library, self.machine.class);
        let promise = library.ty(SOURCES, "ManualResetValueTaskSourceCore", &[TypeId::BOOL])?;
        let promise = self.unit.add_field(class, "<>v__promise", promise);
        let is_busy = self.unit.add_field(class, "<>w__busy", TypeId::BOOL);
        let enumerator = self.interface(COLLECTIONS, "IAsyncEnumerator", &[yields.element])?;
        let is_enumerable = self.unit[self.function].return_type != enumerator.into();
        let token = self.cancellation_argument().filter(|_| is_enumerable);
        let source = token.map(|_| library.ty("System.Threading", "CancellationTokenSource", &[])).transpose()?;
        let linked = source.map(|source| self.unit.add_field(class, "<>x__combinedTokens", source));

        let stepping = Stepping { promise: self.field(promise), is_busy: self.field(is_busy), linked };
        self.add_outcomes(resume, yields, awaits, &stepping)?;
        self.add_steps(enumerator, yields, awaits, &stepping)?;
        self.implement_as(enumerator, "get_Current", self.field(yields.current))?;

        let create = library.call(awaits.builder_type, "Create", &[], Vec::new())?;
        let enumeration = self.enumeration(is_enumerable, |this, instance| {
            vec![this.field_of(instance, awaits.builder).store(create.clone())]
        })?;
        if let Some((mut statements, instance)) = enumeration.get_enumerator {
            let enumerable = self.interface(COLLECTIONS, "IAsyncEnumerable", &[yields.element])?;
            self.implement(enumerable, "GetAsyncEnumerator", |this, _, mut parameters| {
                if let Some((token, linked)) = token.zip(linked) {
                    let (token, linked) = (this.field_of(&instance, token), this.field_of(&instance, linked));
                    statements.push(this.combine_tokens(token, parameters.remove(0), linked)?);
                }
                statements.push(Stmt::Return(Some(instance)));
                Ok(statements)
            })?;
        }
        Ok(enumeration.start)
    }

    /// Adds `MoveNext`, which ends by telling the promise of an element, of the end, or of an exception.
    fn add_outcomes(
        &mut self,
        resume: Vec<Stmt>,
        yields: &Yields,
        awaits: &Awaits,
        stepping: &Stepping,
    ) -> Lowered<()> {
        let library = self.library;
        let mut complete = vec![self.field(yields.current).store(Expr::default_of(yields.element))];
        if let Some(linked) = stepping.linked {
            let (linked, nothing) = (self.field(linked), Expr::default_of(TypeId::VOID));
            let is_linked = linked.clone().not_null();
            let dispose = library.invoke(linked, "Dispose", Vec::new())?;
            complete.push(Stmt::Expression(Expr::conditional(is_linked, dispose, nothing, TypeId::VOID)));
        }
        complete.push(Stmt::Expression(library.invoke(self.field(awaits.builder), "Complete", Vec::new())?));
        let settle = |name, value| -> Lowered<_> {
            let idle = stepping.is_busy.clone().store(Expr::boolean(false));
            Ok(Stmt::Expression(library.invoke(stepping.promise.clone(), name, vec![value])?.after(vec![idle])))
        };

        let mut succeed = complete.clone();
        succeed.extend([
            settle("SetResult", Expr::boolean(false))?,
            Stmt::Return(None),
            Stmt::Label(yields.announce),
            settle("SetResult", Expr::boolean(true))?,
        ]);
        let fail = |exception| Ok(complete.into_iter().chain([settle("SetException", exception)?]).collect());
        let interface = self.add_move_next(resume, fail, succeed)?;
        self.implement(interface, "SetStateMachine", |_, _, _| Ok(Vec::new())).map(drop)
    }

    /// Adds `MoveNextAsync` and `DisposeAsync`, and the sources behind their results.
    fn add_steps(&mut self, enumerator: TypeId, yields: &Yields, awaits: &Awaits, stepping: &Stepping) -> Lowered<()> {
        let (library, Stepping { promise, is_busy, .. }) = (self.library, stepping);
        let step = |this: &mut Self, source_arguments: &[TypeId], task: TypeId| -> Lowered<_> {
            let source = this.add_source(source_arguments, promise)?;
            let version = library.invoke(promise.clone(), "get_Version", Vec::new())?;
            Ok(vec![
                is_busy.clone().store(Expr::boolean(true)),
                Stmt::Expression(library.invoke(promise.clone(), "Reset", Vec::new())?),
                library.drive(this.field(awaits.builder), "MoveNext", None, this.this().copied())?,
                Stmt::Return(Some(library.construct(task, &[source, TypeId::SHORT], vec![this.this(), version])?)),
            ])
        };
        self.implement(enumerator, "MoveNextAsync", |this, method, _| {
            let (task, finished) = (library.symbols.return_type(method), this.unit.add_label());
            Ok(vec![
                Stmt::goto_if(
                    this.field(this.machine.state).binary(BinaryOperator::Equal, Expr::int(RUNNING)),
                    finished,
                ),
                Stmt::Block(step(this, &[TypeId::BOOL], task)?.into()),
                Stmt::Label(finished),
                Stmt::Return(Some(Expr::default_of(task))),
            ])
        })?;
        let disposable = self.interface("System", "IAsyncDisposable", &[])?;
        self.implement(disposable, "DisposeAsync", |this, method, _| {
            let (task, idle) = (library.symbols.return_type(method), this.unit.add_label());
            let resume = step(this, &[], task)?;
            Ok(vec![
                Stmt::goto_unless(is_busy.clone(), idle),
                library.throw_not_supported()?,
                Stmt::Label(idle),
                Stmt::Block(this.dispose(yields, resume).into()),
                Stmt::Return(Some(Expr::default_of(task))),
            ])
        })
        .map(drop)
    }

    /// Implements `IValueTaskSource`, with a result or without, by passing each call on to the promise.
    fn add_source(&mut self, arguments: &[TypeId], promise: &Expr) -> Lowered<TypeId> {
        let (library, source) = (self.library, self.interface(SOURCES, "IValueTaskSource", arguments)?);
        for name in ["GetResult", "GetStatus", "OnCompleted"] {
            self.implement(source, name, |_, method, parameters| {
                let call = library.invoke(promise.clone(), name, parameters)?;
                let returns_nothing = library.symbols.return_type(method) == TypeId::VOID;
                Ok(vec![if returns_nothing { Stmt::Expression(call) } else { Stmt::Return(Some(call)) }])
            })?;
        }
        Ok(source)
    }

    /// The field of the parameter that is marked `[EnumeratorCancellation]`.
    fn cancellation_argument(&self) -> Option<FieldIndex> {
        let (symbols, function) = (self.library.symbols, &self.unit[self.function]);
        let method = match function.role {
            Role::LocalFunction(method) => method,
            _ => self.library.user,
        };
        let marker = symbols.find_type("System.Runtime.CompilerServices", "EnumeratorCancellationAttribute", 0)?;
        let position = symbols.definition_signature(method).parameters.iter().position(|parameter| {
            symbols.is_well_known(parameter.ty, clr_lite_symbols::WellKnownType::CancellationToken)
                && symbols
                    .attributes(parameter.id)
                    .iter()
                    .any(|attribute| symbols[attribute.constructor.definition].owner == marker)
        })?;
        Some(self.machine.field_of_variable(function.parameters[position]))
    }

    /// Makes the iterator's token one that is cancelled when either it or the enumeration's is.
    fn combine_tokens(&mut self, own: Expr, given: Expr, linked: Expr) -> Lowered<Stmt> {
        let library = self.library;
        let (token, source) = own.ty.symbol().zip(linked.ty.symbol()).expect("neither is a made-up type");
        let equal =
            |left: &Expr, right: Expr| library.call(token, "op_Equality", &[token; 2], vec![left.clone(), right]);
        let adds_nothing = equal(&given, Expr::default_of(token))?.or(equal(&given, own.clone())?);
        let link = library.call(source, "CreateLinkedTokenSource", &[token; 2], vec![own.clone(), given.clone()])?;
        let both = library.invoke(linked.assign(link), "get_Token", Vec::new())?;
        let other = Expr::conditional(equal(&own, Expr::default_of(token))?, given, both, token);
        Ok(own.clone().store(Expr::conditional(adds_nothing, own, other, token)))
    }
}

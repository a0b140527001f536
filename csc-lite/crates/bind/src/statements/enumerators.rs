//! Going through a collection by its enumerator, for `foreach` and `await foreach` (ECMA-334 13.9.5).

use clr_lite_symbols::Accessibility;

use super::Mode;
use super::foreach::Iteration;
use crate::expressions::is_extension_call;
use crate::prelude::*;

type Found<T> = Result<T, Box<Diagnostic>>;

impl Binder<'_> {
    /// The loop, and the expression for the current element.
    pub(super) fn enumeration(&mut self, mode: Mode, collection: Expr) -> (Iteration, Expr) {
        let found = self.require_enumerator(mode, &collection).and_then(|creation| self.advance(mode, creation));
        found.unwrap_or_else(|error| {
            let error = self.reject(*error, vec![collection.into()]);
            self.iteration(error)
        })
    }

    fn require_enumerator(&mut self, mode: Mode, collection: &Expr) -> Found<Expr> {
        if let Some(creation) = self.enumerator(mode, collection)? {
            return Ok(creation);
        }
        let error = match (mode, self.enumerator(mode.other(), collection)) {
            (Mode::Plain, Ok(Some(_))) => errors::only_async_enumerable,
            (Mode::Plain, _) => errors::not_enumerable,
            (Mode::Await, Ok(Some(_))) => errors::only_enumerable,
            (Mode::Await, _) => errors::not_async_enumerable,
        };
        Err(error(collection.span, self.symbols.display(collection.ty)).into())
    }

    /// The call that makes the enumerator: of the type's own method, that of an interface, or an extension method.
    fn enumerator(&mut self, mode: Mode, collection: &Expr) -> Found<Option<Expr>> {
        let symbols = self.symbols;
        let collection = match symbols.nullable_underlying(collection.ty) {
            Some(underlying) => collection.clone().wrap(underlying, ExprKind::UnwrapNullable),
            None => collection.clone(),
        };
        let (name, own) = match mode {
            Mode::Plain => (Name::GET_ENUMERATOR, self.try_call_parameterless(&collection, Name::GET_ENUMERATOR)),
            Mode::Await => {
                let name = symbols.name("GetAsyncEnumerator");
                (name, self.try_call_instance(&collection, name))
            }
        };
        let is_public = |call: &Call| symbols[call.method.definition].accessibility == Accessibility::Public;
        Ok(match mode {
            _ if own.as_ref().and_then(Expr::as_call).is_some_and(is_public) => own,
            Mode::Plain if let Some(interface) = self.enumerable_interface(mode, &collection)? => {
                let span = collection.span;
                Some(self.call_library(interface, self.text(name), Some(collection), Vec::new(), span))
            }
            // This one has an optional parameter, which an ordinary call fills in.
            Mode::Await if let Some(interface) = self.enumerable_interface(mode, &collection)? => {
                let collection = self.convert(collection, interface);
                self.try_call_instance(&collection, name)
            }
            _ => self.try_call(&collection, name).filter(is_extension_call),
        })
    }

    fn enumerable_interface(&self, mode: Mode, collection: &Expr) -> Found<Option<TypeId>> {
        let (symbols, interfaces) = (self.symbols, self.symbols.all_interfaces(collection.ty));
        let implemented = |known| interfaces.iter().copied().filter(move |&it| symbols.is_well_known(it, known));
        let (mut generic, plain) = match mode {
            Mode::Plain => (implemented(WellKnownType::IEnumerableT), implemented(WellKnownType::IEnumerable).next()),
            Mode::Await => (implemented(WellKnownType::IAsyncEnumerableT), None),
        };
        match (generic.next(), generic.next()) {
            (Some(_), Some(_)) => {
                Err(errors::ambiguous_enumerable(collection.span, symbols.display(collection.ty)).into())
            }
            (only, _) => Ok(only.or(plain)),
        }
    }

    fn advance(&mut self, mode: Mode, creation: Expr) -> Found<(Iteration, Expr)> {
        let (local, enumerator) = self.temporary(creation.ty, creation.span);
        let (move_next, error): (_, fn(Span, String) -> Diagnostic) = match mode {
            Mode::Plain => (self.try_call_parameterless(&enumerator, Name::MOVE_NEXT), errors::not_an_enumerator),
            Mode::Await => {
                let call = self.try_call_instance(&enumerator, self.symbols.name("MoveNextAsync"));
                (call.map(|call| self.awaited(call)), errors::not_an_async_enumerator)
            }
        };
        let move_next = move_next.filter(|result| result.ty == TypeId::BOOL || result.ty.is_error());
        let (Some(condition), Some(current)) = (move_next, self.read_member(enumerator.clone(), Name::CURRENT)) else {
            return Err(error(creation.span, self.symbols.display(creation.ty)).into());
        };
        let cleanup = match (self.disposal(mode, &enumerator), mode) {
            (None, Mode::Plain) => self.disposal_if_disposable(enumerator),
            (disposal, _) => disposal,
        };
        let (setup, cleanup) = (vec![build::declare(local, creation)], cleanup.map(Box::new));
        Ok((Iteration::Expanded { locals: vec![local], setup, condition, step: Vec::new(), cleanup }, current))
    }

    /// An enumerator whose type is not sealed may turn out to be disposable.
    fn disposal_if_disposable(&mut self, enumerator: Expr) -> Option<Stmt> {
        let span = enumerator.span;
        if self.symbols.is_sealed(enumerator.ty) {
            return None;
        }
        let disposable = self.library_type(WellKnownType::IDisposable, &[], span);
        let (local, resource) = self.temporary(disposable, span);
        let declaration = build::declare(local, self.boxed(enumerator).wrap(disposable, ExprKind::AsType));
        Some(build::block(vec![local], vec![declaration, self.disposal(Mode::Plain, &resource)?], span))
    }
}

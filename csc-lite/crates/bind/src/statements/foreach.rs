//! `foreach` (ECMA-334 13.9.5). Arrays and strings keep a node of their own; the rest expands to a loop.

use syntax::ForeachVariable;

use super::Mode;
use super::loops::LoopLabels;
use crate::conversions::standard::as_span;
use crate::evaluation::Evaluation;
use crate::prelude::*;

/// How the elements are reached.
pub(crate) enum Iteration {
    /// An array or a string.
    Builtin { collection: Expr, element: PlaceholderId },
    /// `setup; try { for (; condition; step) ... } finally { cleanup }`
    Expanded { locals: Vec<LocalId>, setup: Vec<Stmt>, condition: Expr, step: Vec<Stmt>, cleanup: Option<Box<Stmt>> },
}

impl Iteration {
    pub(super) fn around(self, body: Block, labels: LoopLabels, span: Span) -> StmtKind {
        match self {
            Iteration::Builtin { collection, element } => {
                let LoopLabels { break_label, continue_label } = labels;
                StmtKind::ForEach(Box::new(ForEach { collection, element, body, break_label, continue_label }))
            }
            Iteration::Expanded { locals, setup: mut statements, condition, step, cleanup } => {
                let repetition =
                    Stmt::new(StmtKind::Loop(Box::new(labels.around(Some(condition), body.into(), step))), span);
                statements.push(match cleanup {
                    Some(cleanup) => build::try_finally(vec![repetition], *cleanup, span),
                    None => repetition,
                });
                StmtKind::Block(Block { locals, statements, span })
            }
        }
    }
}

impl Binder<'_> {
    pub(super) fn bind_foreach(
        &mut self,
        mode: Mode,
        variable: &ForeachVariable,
        collection: ExpressionId,
        body: StatementId,
        span: Span,
    ) -> StmtKind {
        let (kind, locals) = self.in_scope(|binder| {
            let collection = binder.bind_foreach_collection(collection);
            let (iteration, current) = match mode {
                Mode::Plain => binder.iteration(collection),
                Mode::Await => binder.async_iteration(collection),
            };
            let ((statements, labels), locals) = binder.in_scope(|binder| {
                let declaration = binder.declare_iteration_variable(variable, current, span);
                let (body, labels) = binder.bind_loop_body(body, span);
                (vec![declaration, body], labels)
            });
            iteration.around(Block { locals, statements, span }, labels, span)
        });
        StmtKind::Block(Block { locals, statements: vec![Stmt::new(kind, span)], span })
    }

    fn bind_foreach_collection(&mut self, collection: ExpressionId) -> Expr {
        match self.bind_operand(collection) {
            operand if operand.is_function() => {
                self.reject(errors::foreach_over_function(operand.span()), vec![operand])
            }
            operand => self.natural(operand),
        }
    }

    fn declare_iteration_variable(&mut self, variable: &ForeachVariable, current: Expr, span: Span) -> Stmt {
        let (written, name) = match *variable {
            ForeachVariable::Single { ty, name } => (ty, name),
            ForeachVariable::Deconstruction(target) => {
                return self.deconstruct_into(target, current, LocalKind::ForEach).into();
            }
        };
        let explicit = self.resolve_local_type(written.ty);
        let ty = explicit.unwrap_or(current.ty);
        let local = self.declare_variable(name, explicit, LocalKind::ForEach);
        self.infer_variable_type(local, ty);
        self.tables[local].ref_kind = written.ref_kind;
        let value = match written.ref_kind {
            RefKind::None => self.cast(current.at(span), ty),
            kind => self.convert_reference(current, kind, ty),
        };
        build::declare(local, value)
    }

    /// A loop that evaluates `action` for each element.
    pub fn for_each_element(&mut self, collection: Expr, action: impl FnOnce(&mut Self, Expr) -> Expr) -> Stmt {
        let span = collection.span;
        let (iteration, current) = self.iteration(collection);
        let (local, element) = self.temporary(current.ty, span);
        let body = Block {
            locals: vec![local],
            statements: vec![build::declare(local, current), action(self, element).into()],
            span,
        };
        let labels =
            LoopLabels { break_label: self.tables.add_label(span), continue_label: self.tables.add_label(span) };
        Stmt::new(iteration.around(body, labels, span), span)
    }

    /// How to go through a collection, and the expression for the current element.
    pub fn iteration(&mut self, collection: Expr) -> (Iteration, Expr) {
        let (symbols, ty, span) = (self.symbols, collection.ty, collection.span);
        if let Some(element) =
            symbols.array_element(ty).or((ty == TypeId::STRING).then_some(TypeId::CHAR)).or(ty.is_error().then_some(ty))
        {
            let (element, current) = self.placeholder(element, span);
            return (Iteration::Builtin { collection, element }, current);
        }
        // No span can be kept across an `await` or a `yield`, so one is made for each element, where that is possible.
        if let Some((_, length)) = symbols.inline_array(ty).filter(|_| self.is_reached_without_calls(&collection)) {
            let mut evaluation = Evaluation::default();
            let place = self.keep_place(&mut evaluation, collection);
            let setup = evaluation.effects.into_iter().map(Stmt::from).collect();
            return self.indexed_iteration(evaluation.temporaries, setup, place, build::int(length as i32, span));
        }
        if as_span(symbols, ty).is_some() || symbols.inline_array(ty).is_some() {
            let elements = self.inline_array_span(&collection).unwrap_or(collection);
            return self.span_iteration(elements);
        }
        let outcome = self.enumerator(&collection).and_then(|enumerator| self.enumerator_iteration(enumerator));
        outcome.unwrap_or_else(|diagnostic| {
            let error = self.fail_with(*diagnostic, vec![collection]);
            self.iteration(error)
        })
    }

    /// Whether a variable can be named again and again, given only the objects and indices on the way to it.
    fn is_reached_without_calls(&self, variable: &Expr) -> bool {
        match &variable.kind {
            ExprKind::Local(local) => !self.tables[*local].ref_kind.is_by_ref(),
            ExprKind::This | ExprKind::ArrayElement { .. } => true,
            ExprKind::Field { receiver, .. } => receiver
                .as_ref()
                .is_none_or(|outer| self.symbols.is_reference_type(outer.ty) || self.is_reached_without_calls(outer)),
            _ => false,
        }
    }

    fn span_iteration(&mut self, collection: Expr) -> (Iteration, Expr) {
        let (local, items) = self.temporary(collection.ty, collection.span);
        let length = self.read_member(items.clone(), Name::LENGTH).unwrap_or(build::error(Vec::new(), collection.span));
        self.indexed_iteration(vec![local], vec![build::declare(local, collection)], items, length)
    }

    fn indexed_iteration(
        &mut self,
        mut locals: Vec<LocalId>,
        mut setup: Vec<Stmt>,
        items: Expr,
        length: Expr,
    ) -> (Iteration, Expr) {
        let span = items.span;
        let (counter, index) = self.temporary(TypeId::INT, span);
        locals.push(counter);
        setup.push(build::declare(counter, build::int(0, span)));
        let iteration = Iteration::Expanded {
            locals,
            setup,
            condition: index.clone().binary(BinaryOperator::Less, length),
            step: vec![index.clone().assign(index.clone().binary(BinaryOperator::Add, build::int(1, span))).into()],
            cleanup: None,
        };
        (iteration, self.index(items, vec![index.into()], span))
    }

    /// The call of `GetEnumerator`: the type's own, that of an interface, or an extension method.
    fn enumerator(&mut self, collection: &Expr) -> Result<Expr, Box<Diagnostic>> {
        let (symbols, span) = (self.symbols, collection.span);
        let collection = match symbols.nullable_underlying(collection.ty) {
            Some(underlying) => collection.clone().wrap(underlying, ExprKind::UnwrapNullable),
            None => collection.clone(),
        };
        let is_public = |call: &Expr| matches!(&call.kind, ExprKind::Call(call) if symbols[call.method.definition].accessibility == clr_lite_symbols::Accessibility::Public);
        if let Some(call) = self.try_call_parameterless(&collection, Name::GET_ENUMERATOR).filter(is_public) {
            return Ok(call);
        }
        let interfaces = symbols.all_interfaces(collection.ty);
        let mut generic = interfaces
            .iter()
            .copied()
            .filter(|&interface| symbols.is_well_known(interface, WellKnownType::IEnumerableT));
        let interface = match (generic.next(), generic.next()) {
            (Some(_), Some(_)) => return Err(errors::ambiguous_enumerable(span, symbols.display(collection.ty)).into()),
            (one, _) => one.or_else(|| {
                interfaces
                    .iter()
                    .copied()
                    .find(|&interface| symbols.is_well_known(interface, WellKnownType::IEnumerable))
            }),
        };
        match interface {
            Some(interface) => Ok(self.call_library(interface, "GetEnumerator", Some(collection), Vec::new(), span)),
            None => self
                .try_call_pattern(&collection, Name::GET_ENUMERATOR, true)
                .filter(|call| matches!(&call.kind, ExprKind::Call(call) if call.receiver.is_none()))
                .ok_or_else(|| {
                    let is_async = self.async_enumerator(&collection).is_some();
                    let error = if is_async { errors::only_async_enumerable } else { errors::not_enumerable };
                    error(span, symbols.display(collection.ty)).into()
                }),
        }
    }

    fn enumerator_iteration(&mut self, creation: Expr) -> Result<(Iteration, Expr), Box<Diagnostic>> {
        let (local, enumerator) = self.temporary(creation.ty, creation.span);
        let move_next =
            self.try_call_parameterless(&enumerator, Name::MOVE_NEXT).filter(|call| call.ty == TypeId::BOOL);
        let (Some(condition), Some(current)) = (move_next, self.read_member(enumerator.clone(), Name::CURRENT)) else {
            return Err(errors::not_an_enumerator(creation.span, self.symbols.display(creation.ty)).into());
        };
        let cleanup = self.disposal(&enumerator).or_else(|| self.disposal_if_disposable(enumerator)).map(Box::new);
        Ok((
            Iteration::Expanded {
                locals: vec![local],
                setup: vec![build::declare(local, creation)],
                condition,
                step: Vec::new(),
                cleanup,
            },
            current,
        ))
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
        Some(build::block(vec![local], vec![declaration, self.disposal(&resource)?], span))
    }
}

//! `foreach` (ECMA-334 13.9.5). Arrays and strings keep a node of their own; the rest expands to a loop.

use syntax::ForeachVariable;

use super::Mode;
use super::loops::LoopLabels;
use crate::conversions::standard::as_span;
use crate::evaluation::Evaluation;
use crate::prelude::*;

/// How the elements are reached.
pub(super) enum Iteration {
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
                Mode::Await => binder.enumeration(mode, collection),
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

    /// The type of the elements that `foreach` would find in a type, if it could go through it.
    pub fn iteration_type(&mut self, ty: TypeId) -> Option<TypeId> {
        let ((_, current), _) = self.quietly(|binder| binder.iteration(build::stand_in(ty, Span::default())));
        (!current.ty.is_error()).then_some(current.ty)
    }

    /// A loop that evaluates `action` for each element, as an expression.
    pub fn for_each_element(&mut self, collection: Expr, action: impl FnOnce(&mut Self, Expr) -> Expr) -> Expr {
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
        let each = Stmt::new(iteration.around(body, labels, span), span);
        Expr::new(ExprKind::Statement(Box::new(each)), TypeId::VOID, span)
    }

    /// How to go through a collection, and the expression for the current element.
    pub(super) fn iteration(&mut self, collection: Expr) -> (Iteration, Expr) {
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
        self.enumeration(Mode::Plain, collection)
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
}

//! Statements (ECMA-334 13): blocks and dispatch. Each larger statement has a file of its own.

mod enumerators;
mod exceptions;
mod fixed;
mod foreach;
mod jumps;
mod locals;
mod locks;
mod loops;
mod reachability;
mod resources;
mod switch;

pub(crate) use jumps::Enclosing;
pub(crate) use reachability::may_complete;
pub(crate) use switch::SwitchTargets;
use syntax::StatementKind;

use self::resources::UsingDeclaration;
use crate::binder::{Context, Overflow};
use crate::prelude::*;
use crate::scopes::LocalName;

/// Whether `foreach` or `using` is written with `await`.
#[derive(Clone, Copy)]
enum Mode {
    Plain,
    Await,
}

impl Mode {
    fn other(self) -> Mode {
        match self {
            Mode::Plain => Mode::Await,
            Mode::Await => Mode::Plain,
        }
    }
}

impl<'a> Binder<'a> {
    pub fn bind_block(&mut self, block: StatementId) -> Block {
        let syntax::Statement { kind, span } = &self.tree()[block];
        self.bind_statements(if let StatementKind::Block(statements) = kind { statements } else { &[] }, *span)
    }

    pub fn bind_statements(&mut self, statements: &[StatementId], span: Span) -> Block {
        let (statements, locals) = self.in_scope(|binder| {
            binder.announce_names(statements);
            binder.bind_statement_list(statements)
        });
        Block { locals, statements, span }
    }

    /// Declares the names that are in scope throughout a block, even before their declarations.
    fn announce_names(&mut self, statements: &[StatementId]) {
        for &statement in statements {
            match &self.tree()[statement].kind {
                StatementKind::Local(declaration) | StatementKind::UsingDeclaration { declaration, .. } => {
                    for declarator in &declaration.declarators {
                        self.declare_name(declarator.name, LocalName::NotYetDeclared);
                    }
                }
                StatementKind::LocalFunction(function) => self.declare_local_function(function),
                &StatementKind::Labeled { label, statement } => {
                    self.declare_label(label);
                    self.announce_names(&[statement]);
                }
                _ => {}
            }
        }
    }

    fn bind_statement_list(&mut self, statements: &[StatementId]) -> Vec<Stmt> {
        let (mut bound, mut usings) = (Vec::with_capacity(statements.len()), Vec::new());
        for (index, &statement) in statements.iter().enumerate() {
            let mut statement = &self.tree()[statement];
            while let StatementKind::Labeled { label, statement: inner } = statement.kind {
                let target = self
                    .scopes
                    .find_label(self.context.locals, label.name)
                    .filter(|target| self.tables[target.label].span == label.span);
                bound.extend(target.map(|target| Stmt::new(StmtKind::Label(target.label), label.span)));
                statement = &self.tree()[inner];
            }
            self.check_loop_before(&statement.kind, statements.get(index + 1));
            match &statement.kind {
                StatementKind::Local(declaration) => {
                    bound.extend(self.bind_local_declaration(declaration, LocalKind::Ordinary))
                }
                StatementKind::LocalFunction(function) => {
                    bound.extend(self.bind_local_function(function).map(|kind| Stmt::new(kind, statement.span)))
                }
                StatementKind::UsingDeclaration { is_await, declaration } => {
                    let mode = self.mode(*is_await, statement.span);
                    let resources = self.bind_local_declaration(declaration, LocalKind::Using);
                    usings.push(UsingDeclaration { mode, resources, position: bound.len() });
                }
                _ => bound.push(self.bind_statement(statement)),
            }
        }
        if usings.is_empty() { bound } else { self.protect_rest_of_block(bound, usings) }
    }

    fn mode(&mut self, is_await: bool, span: Span) -> Mode {
        if !is_await {
            return Mode::Plain;
        }
        self.check_await_is_allowed(span);
        Mode::Await
    }

    /// The body of an `if`, a loop or the like, which is a scope of its own.
    fn bind_embedded(&mut self, id: StatementId) -> Stmt {
        let statement = &self.tree()[id];
        match statement.kind {
            StatementKind::Block(_) => return self.bind_block(id).into(),
            StatementKind::Local(_)
            | StatementKind::UsingDeclaration { .. }
            | StatementKind::LocalFunction(_)
            | StatementKind::Labeled { .. } => {
                self.report(errors::embedded_declaration(statement.span));
                return self.bind_statements(&[id], statement.span).into();
            }
            _ => {}
        }
        match self.in_scope(|binder| binder.bind_statement(statement)) {
            (bound, locals) if locals.is_empty() => bound,
            (bound, locals) => build::block(locals, vec![bound], statement.span),
        }
    }

    fn bind_statement(&mut self, statement: &'a syntax::Statement) -> Stmt {
        use StatementKind::*;
        let span = statement.span;
        let kind = match statement.kind {
            Block(ref statements) => return self.bind_statements(statements, span).into(),
            Expression(expression) => return self.bind_expression_statement(expression, span),
            Return(value) => return self.bind_return(value, span),
            If { condition, then, otherwise } => self.bind_if(condition, then, otherwise),
            Switch { value, ref sections } => self.bind_switch(value, sections, span),
            While { condition, body } => StmtKind::Loop(self.bind_loop(Some(condition), &[], body, span)),
            Do { body, condition } => self.bind_do(body, condition, span),
            For { ref initializers, condition, ref iterators, body } => {
                self.bind_for(initializers, condition, iterators, body, span)
            }
            Foreach { is_await, ref variable, collection, body } => {
                let mode = self.mode(is_await, span);
                self.bind_foreach(mode, variable, collection, body, span)
            }
            Break => self.bind_loop_jump(self.context.enclosing.break_target, span),
            Continue => self.bind_loop_jump(self.context.enclosing.continue_target, span),
            Goto(label) => self.bind_goto(label, span),
            GotoCase(value) => self.bind_goto_case(Some(value), span),
            GotoDefault => self.bind_goto_case(None, span),
            Throw(exception) => self.bind_throw(exception, span),
            YieldReturn(value) => self.bind_yield(Some(value), span),
            YieldBreak => self.bind_yield(None, span),
            Try { block, ref catches, finally } => self.bind_try(block, catches, finally),
            Checked { is_checked, block } => {
                self.bind_block_in(Context { overflow: Overflow::written(is_checked), ..self.context }, block)
            }
            Unsafe(block) => self.bind_unsafe(block, span),
            Lock { value, body } => self.bind_lock(value, body, span),
            Using { is_await, ref resource, body } => {
                let mode = self.mode(is_await, span);
                self.bind_using(mode, resource, body, span)
            }
            Fixed { ref declaration, body } => self.bind_fixed(declaration, body, span),

            Empty | Error | Local(_) | UsingDeclaration { .. } | LocalFunction(_) | Labeled { .. } => {
                return build::block(Vec::new(), Vec::new(), span);
            }
        };
        Stmt::new(kind, span)
    }

    pub fn bind_expression_statement(&mut self, expression: ExpressionId, span: Span) -> Stmt {
        let effect = self.bind_effect(expression);
        self.effect_statement(effect, span)
    }

    pub fn effect_statement(&self, effect: Expr, span: Span) -> Stmt {
        if !self.is_omitted(&effect) {
            return Stmt::new(StmtKind::Expression(effect), span);
        }
        // It is never evaluated, but the variables that it names still count as used.
        let never = build::bool(false, span)
            .logical(LogicalOperator::And, build::sequence(Vec::new(), vec![effect], build::bool(false, span)));
        Stmt::new(StmtKind::Expression(never), span)
    }

    fn bind_if(&mut self, condition: ExpressionId, then: StatementId, otherwise: Option<StatementId>) -> StmtKind {
        let condition = self.bind_condition(condition);
        let then = Box::new(self.bind_suspect_if_empty(then));
        StmtKind::If {
            condition,
            then,
            otherwise: otherwise.map(|otherwise| Box::new(self.bind_suspect_if_empty(otherwise))),
        }
    }

    /// A body that would make its statement pointless by being empty.
    fn bind_suspect_if_empty(&mut self, body: StatementId) -> Stmt {
        self.warn_if_empty(body);
        self.bind_embedded(body)
    }

    fn warn_if_empty(&mut self, body: StatementId) {
        if let syntax::Statement { kind: StatementKind::Empty, span } = self.tree()[body] {
            self.report(errors::empty_statement(span));
        }
    }

    /// A loop may well be empty, but not one that is followed by what looks like its block.
    fn check_loop_before(&mut self, statement: &StatementKind, next: Option<&StatementId>) {
        use StatementKind::*;
        if let While { body, .. } | For { body, .. } | Foreach { body, .. } = *statement
            && next.is_some_and(|&next| matches!(self.tree()[next].kind, Block(_)))
        {
            self.warn_if_empty(body);
        }
    }

    fn bind_block_in(&mut self, context: Context<'a>, block: StatementId) -> StmtKind {
        StmtKind::Block(self.in_context(context, |binder| binder.bind_block(block)))
    }

    fn bind_unsafe(&mut self, block: StatementId, span: Span) -> StmtKind {
        if !self.symbols.allows_unsafe() {
            self.report(errors::unsafe_not_allowed(span));
        }
        self.tables.unsafe_blocks.push(span);
        self.bind_block_in(Context { scope: self.symbols.unsafe_scope(self.context.scope), ..self.context }, block)
    }
}

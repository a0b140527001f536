//! Traversal of lowered code, for the passes that change it in place.

use super::{Block, Expr, ExprKind, Handlers, Stmt};

/// Visits code in the order of evaluation. A pass overrides what it cares about, and calls `walk` to go deeper.
pub(crate) trait Rewriter: Sized {
    fn expression(&mut self, expression: &mut Expr) {
        expression.walk(self);
    }

    fn statement(&mut self, statement: &mut Stmt) {
        statement.walk(self);
    }

    fn block(&mut self, block: &mut Block) {
        self.statements(&mut block.statements);
    }

    fn statements(&mut self, statements: &mut Vec<Stmt>) {
        statements.iter_mut().for_each(|statement| self.statement(statement));
    }
}

impl Expr {
    pub(crate) fn walk(&mut self, rewriter: &mut impl Rewriter) {
        if let ExprKind::Sequence { statements, .. } | ExprKind::Decision { statements, .. } = &mut self.kind {
            rewriter.statements(statements);
        }
        self.for_each_operand(|operand| rewriter.expression(operand));
    }

    /// Gives `visit` each expression that is directly inside this one, in the order of evaluation.
    pub(crate) fn for_each_operand<'a>(&'a mut self, mut visit: impl FnMut(&'a mut Expr)) {
        use ExprKind::*;
        match &mut self.kind {
            Literal(_)
            | Default
            | Local(_)
            | MethodAddress(_)
            | SizeOf(_)
            | TypeHandle(_)
            | DefinitionHandle(_)
            | MethodHandle(_)
            | Decision { .. } => {}
            Field { receiver, .. } | NewDelegate { receiver, .. } => {
                receiver.as_deref_mut().into_iter().for_each(visit)
            }
            Dereference { address: operand, .. }
            | Address { operand, .. }
            | ArrayLength(operand)
            | StackAlloc(operand)
            | Unary { operand, .. }
            | Convert { operand, .. }
            | IsInstance { operand, .. }
            | Reflect { field: operand, .. }
            | Throw(operand)
            | Enclosed(operand)
            | Sequence { value: operand, .. } => visit(operand),
            Binary { left, right, .. } | Logical { left, right, .. } | Assign { target: left, value: right } => {
                visit(left);
                visit(right);
            }
            Conditional { condition, when_true, when_false } => {
                visit(condition);
                visit(when_true);
                visit(when_false);
            }
            Element { array, indices } => std::iter::once(&mut **array).chain(indices).for_each(visit),
            Call { arguments, .. } | New { arguments, .. } => arguments.iter_mut().for_each(visit),
            CallPointer { arguments, pointer } => arguments.iter_mut().chain([&mut **pointer]).for_each(visit),
            NewArray { sizes, elements } => sizes.iter_mut().chain(elements).for_each(visit),
        }
    }
}

impl Stmt {
    pub(crate) fn walk(&mut self, rewriter: &mut impl Rewriter) {
        match self {
            Stmt::Block(block) => rewriter.block(block),
            Stmt::Label(_) | Stmt::Mark(_) | Stmt::Goto(_) | Stmt::Return(None) | Stmt::Throw(None) => {}
            Stmt::Expression(operand)
            | Stmt::Branch { condition: operand, .. }
            | Stmt::Switch { value: operand, .. }
            | Stmt::Return(Some(operand))
            | Stmt::Throw(Some(operand)) => rewriter.expression(operand),
            Stmt::Try(statement) => {
                rewriter.statements(&mut statement.body);
                match &mut statement.handlers {
                    Handlers::Finally(body) => rewriter.statements(body),
                    Handlers::Catches(catches) => {
                        for catch in catches {
                            catch.filter.iter_mut().for_each(|filter| rewriter.expression(filter));
                            rewriter.statements(&mut catch.body);
                        }
                    }
                }
            }
        }
    }
}

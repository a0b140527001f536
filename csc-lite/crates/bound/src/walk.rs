//! The one description of each node's children.

use crate::{Block, Expr, ExprKind, Pattern, PatternKind, Pinned, Stmt, StmtKind};

/// Reads a tree.
///
/// Override a `visit_` method, and call the matching `walk_` method to go on to the node's children. They come
/// in source order (but arguments in their parameters' order), the bodies of nested functions included.
pub trait Visitor {
    fn visit_expr(&mut self, expr: &Expr) {
        self.walk_expr(expr);
    }

    fn visit_stmt(&mut self, stmt: &Stmt) {
        self.walk_stmt(stmt);
    }

    fn visit_block(&mut self, block: &Block) {
        self.walk_block(block);
    }

    fn visit_pattern(&mut self, pattern: &Pattern) {
        self.walk_pattern(pattern);
    }

    fn visit_exprs<'t>(&mut self, exprs: impl IntoIterator<Item = &'t Expr>) {
        exprs.into_iter().for_each(|expr| self.visit_expr(expr));
    }

    fn visit_stmts<'t>(&mut self, stmts: impl IntoIterator<Item = &'t Stmt>) {
        stmts.into_iter().for_each(|stmt| self.visit_stmt(stmt));
    }

    fn walk_block(&mut self, block: &Block) {
        self.visit_stmts(&block.statements);
    }

    fn walk_expr(&mut self, expr: &Expr) {
        use ExprKind::*;
        match &expr.kind {
            Constant(_) | Default | Local(_) | This | Base | SizeOf(_) | TypeOfDefinition(_) | MethodAddress(_)
            | Placeholder(_) | NewTypeParameter | TypeOf(_) => {}
            Field { receiver, .. } | NewDelegate { receiver, .. } => {
                if let Some(receiver) = receiver {
                    self.visit_expr(receiver);
                }
            }
            ArrayLength(operand)
            | Indirection(operand)
            | AddressOf(operand)
            | Ref(_, operand)
            | Unary { operand, .. }
            | Convert { operand, .. }
            | IsType { operand, .. }
            | AsType(operand)
            | LocalSpan(operand)
            | Throw(operand)
            | WrapNullable(operand)
            | UnwrapNullable(operand)
            | HasValue(operand) => self.visit_expr(operand),
            Binary { left, right, .. }
            | Logical { left, right, .. }
            | Assign { target: left, value: right }
            | CompoundAssign { target: left, value: right, .. }
            | ConditionalAccess { receiver: left, access: right, .. } => {
                self.visit_expr(left);
                self.visit_expr(right);
            }
            ArrayElement { array: first, indices: rest } | Initialize { creation: first, initializers: rest, .. } => {
                self.visit_expr(first);
                self.visit_exprs(rest);
            }
            Concat(operands) | Error(operands) => self.visit_exprs(operands),
            Call(call) => {
                self.visit_exprs(&call.receiver);
                self.visit_exprs(&call.arguments.values);
            }
            Property(access) => {
                self.visit_exprs(&access.receiver);
                self.visit_exprs(&access.arguments.values);
            }
            CallPointer { pointer, arguments } => {
                self.visit_expr(pointer);
                self.visit_exprs(&arguments.values);
            }
            New { arguments, .. } => self.visit_exprs(&arguments.values),
            NewArray { sizes, elements } => {
                self.visit_exprs(sizes);
                self.visit_exprs(elements.iter().flatten());
            }
            StackAlloc { count, elements } => {
                self.visit_expr(count);
                self.visit_exprs(elements.iter().flatten());
            }
            Conditional { condition, when_true, when_false } => {
                self.visit_expr(condition);
                self.visit_expr(when_true);
                self.visit_expr(when_false);
            }
            Sequence { effects, value, .. } => {
                self.visit_exprs(effects);
                self.visit_expr(value);
            }
            EventAssign { receiver, handler, .. } => {
                if let Some(receiver) = receiver {
                    self.visit_expr(receiver);
                }
                self.visit_expr(handler);
            }
            Coalesce(node) | CoalesceAssign(node) => self.visit_exprs([&node.left, &node.present, &node.right]),
            Lifted(lifted) => {
                for (_, operand) in &lifted.operands {
                    self.visit_expr(operand);
                }
                self.visit_expr(&lifted.value);
            }
            Lambda { body, .. } => self.visit_block(body),
            Await(operation) => {
                self.visit_exprs([&operation.get_awaiter, &operation.is_completed, &operation.get_result])
            }
            Statement(statement) => self.visit_stmt(statement),
            IsPattern { operand, pattern } => {
                self.visit_expr(operand);
                self.visit_pattern(pattern);
            }
            Switch { operand, arms } => {
                self.visit_expr(operand);
                for arm in arms {
                    self.visit_pattern(&arm.pattern);
                    self.visit_exprs(&arm.guard);
                    self.visit_expr(&arm.value);
                }
            }
        }
    }

    fn walk_stmt(&mut self, stmt: &Stmt) {
        use StmtKind::*;
        match &stmt.kind {
            Label(_) | Goto(_) | YieldBreak => {}
            Block(block) | LocalFunction { body: block, .. } => self.visit_block(block),
            Expression(value) | YieldReturn(value) => self.visit_expr(value),
            Return(value) | Throw(value) | Declare { value, .. } => self.visit_exprs(value),
            Try(node) => {
                self.visit_block(&node.body);
                for catch in &node.catches {
                    self.visit_exprs(&catch.filter);
                    self.visit_block(&catch.body);
                }
                if let Some(finally) = &node.finally {
                    self.visit_block(finally);
                }
            }
            If { condition, then, otherwise } => {
                self.visit_expr(condition);
                self.visit_stmt(then);
                if let Some(otherwise) = otherwise {
                    self.visit_stmt(otherwise);
                }
            }
            Loop(node) => {
                self.visit_exprs(&node.condition);
                self.visit_stmt(&node.body);
                self.visit_stmts(&node.step);
            }
            ForEach(node) => {
                self.visit_expr(&node.collection);
                self.visit_block(&node.body);
            }
            Switch(node) => {
                self.visit_expr(&node.operand);
                for section in &node.sections {
                    for case in &section.cases {
                        if let Some(pattern) = &case.pattern {
                            self.visit_pattern(pattern);
                        }
                        self.visit_exprs(&case.guard);
                    }
                    self.visit_stmts(&section.statements);
                }
            }
            Fixed(node) => {
                match &node.pinned {
                    Pinned::Address(value) | Pinned::Array(value) => self.visit_expr(value),
                    Pinned::Pinnable { value, reference, .. } => self.visit_exprs([value, reference]),
                }
                self.visit_stmt(&node.body);
            }
        }
    }

    fn walk_pattern(&mut self, pattern: &Pattern) {
        use PatternKind::*;
        match &pattern.kind {
            Discard | Capture(_) | Null | Compare(..) => {}
            Narrow { then: inner, .. } | Not(inner) => self.visit_pattern(inner),
            Project { value, then, .. } => {
                self.visit_expr(value);
                self.visit_pattern(then);
            }
            And(patterns) | Or(patterns) => {
                for inner in patterns {
                    self.visit_pattern(inner);
                }
            }
        }
    }
}

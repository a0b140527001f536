//! Finds the variables, labels and local functions that a body declares and does not use.

mod fields;

use clr_lite_bound::{
    Body, Expr, ExprKind, FunctionKind, LabelId, LocalId, LocalKind, Stmt, StmtKind, Tables, Visitor,
};
use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::{Constant, FieldId, MethodId, MethodKind, RefKind, Symbols, TypeId};
use rustc_hash::FxHashSet;

pub use self::fields::FieldUsage;
use crate::errors;

#[derive(Clone, Copy, Default)]
struct Use {
    is_read: bool,
    is_written: bool,
}

impl Use {
    const READ: Use = Use { is_read: true, is_written: false };
    const WRITE: Use = Use { is_read: false, is_written: true };
    const BOTH: Use = Use { is_read: true, is_written: true };

    fn add(&mut self, other: Use) {
        self.is_read |= other.is_read;
        self.is_written |= other.is_written;
    }
}

pub fn check(symbols: &Symbols, body: &Body, fields: &FieldUsage, diagnostics: &mut Vec<Diagnostic>) {
    let tables = &body.tables;
    let mut uses = Uses { symbols, tables, locals: vec![Use::default(); tables.locals.len()], found: Found::default() };
    uses.visit_block(&body.block);
    uses.report_variables(diagnostics);
    uses.report_targets(diagnostics);
    fields.add(uses.found.fields);
}

/// Declarations are collected from the tree, because the tables also hold those of discarded attempts at binding.
#[derive(Default)]
struct Found {
    declared_locals: Vec<LocalId>,
    declared_labels: Vec<LabelId>,
    declared_functions: Vec<MethodId>,
    targets: FxHashSet<LabelId>,
    called: FxHashSet<MethodId>,
    fields: Vec<(FieldId, Use)>,
}

struct Uses<'a> {
    symbols: &'a Symbols,
    tables: &'a Tables,
    locals: Vec<Use>,
    found: Found,
}

impl Uses<'_> {
    fn report_variables(&self, diagnostics: &mut Vec<Diagnostic>) {
        let (symbols, tables) = (self.symbols, self.tables);
        let mentioned: FxHashSet<Span> = tables.mentioned.iter().copied().collect();
        for constant in tables.constants.iter().filter(|constant| !mentioned.contains(&constant.span)) {
            diagnostics.push(errors::unread_local(constant.span, symbols.text(constant.name)));
        }
        for &id in &self.found.declared_locals {
            let (local, usage) = (&tables[id], self.locals[id.index()]);
            if usage.is_read || local.ty.is_error() || mentioned.contains(&local.span) {
                continue;
            }
            let Some(name) = local.name.map(|name| symbols.text(name)) else { continue };
            match local.kind {
                LocalKind::Ordinary if usage.is_written => diagnostics.push(errors::unread_local(local.span, name)),
                LocalKind::Ordinary | LocalKind::Catch => diagnostics.push(errors::unused_local(local.span, name)),
                _ => {}
            }
        }
    }

    /// Reports the labels that nothing jumps to, and the local functions that nothing calls.
    fn report_targets(&self, diagnostics: &mut Vec<Diagnostic>) {
        let (symbols, found) = (self.symbols, &self.found);
        for &id in found.declared_labels.iter().filter(|label| !found.targets.contains(label)) {
            let label = &self.tables[id];
            diagnostics.extend(label.name.map(|name| errors::unused_label(label.span, symbols.text(name))));
        }
        for &id in found.declared_functions.iter().filter(|method| !found.called.contains(method)) {
            diagnostics.push(errors::unused_local_function(symbols[id].origin.span(), symbols.text(symbols[id].name)));
        }
    }

    fn access(&mut self, variable: &Expr, usage: Use) {
        match &variable.kind {
            ExprKind::Local(local) => {
                let through_reference = self.tables[*local].ref_kind.is_by_ref();
                self.locals[local.index()].add(if through_reference { Use::BOTH } else { usage });
            }
            ExprKind::Field { receiver, field } => {
                if !self.symbols[field.definition].origin.is_imported() {
                    self.found.fields.push((field.definition, usage));
                }
                if let Some(receiver) = receiver {
                    let is_part = self.symbols.is_value_type(receiver.ty);
                    let is_local = matches!(receiver.kind, ExprKind::Local(_));
                    self.access(
                        receiver,
                        if is_part { Use { is_read: usage.is_read || is_local, ..usage } } else { Use::READ },
                    );
                }
            }
            _ => self.visit_expr(variable),
        }
    }

    /// Storing a computed value counts as using the variable: it may be there for a debugger, or to keep an object
    /// alive.
    fn storing(&self, value: &Expr) -> Use {
        let holds_object = self.symbols.is_reference_type(value.ty) && value.ty != TypeId::STRING;
        match &value.kind {
            _ if self.symbols.is_pointer(value.ty) => Use::BOTH,
            ExprKind::Constant(Constant::Null) | ExprKind::Default => Use::WRITE,
            _ if holds_object => Use::BOTH,
            ExprKind::Constant(_) => Use::WRITE,
            ExprKind::Convert { operand, .. } | ExprKind::WrapNullable(operand) => self.storing(operand),
            _ => Use::BOTH,
        }
    }

    /// A struct's methods and accessors may write to the struct.
    fn may_be_changed(&self, receiver: &Expr) -> bool {
        receiver.ty.special().is_none() && self.symbols.is_struct(receiver.ty)
    }

    fn call(&mut self, method: MethodId) {
        if self.symbols[method].kind == MethodKind::LocalFunction {
            self.found.called.insert(method);
        }
    }
}

impl Visitor for Uses<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Local(_) | ExprKind::Field { .. } => return self.access(expr, Use::READ),
            ExprKind::Ref(RefKind::In, target) => return self.access(target, Use::READ),
            ExprKind::Ref(_, target) | ExprKind::AddressOf(target) => return self.access(target, Use::BOTH),
            ExprKind::Assign { target, value } => {
                self.access(target, self.storing(value));
                return self.visit_expr(value);
            }
            // A deconstruction, which is expanded to a sequence, uses its targets whatever it stores in them.
            ExprKind::Sequence { effects, value, .. } => {
                for effect in effects {
                    if let ExprKind::Assign { target, value } = &effect.kind {
                        self.access(target, Use::BOTH);
                        self.visit_expr(value);
                    } else {
                        self.visit_expr(effect);
                    }
                }
                return self.visit_expr(value);
            }
            ExprKind::CompoundAssign { target, value, .. } => {
                self.access(target, Use::BOTH);
                return self.visit_expr(value);
            }
            ExprKind::CoalesceAssign(node) => {
                self.access(&node.left, Use::BOTH);
                return self.visit_expr(&node.right);
            }
            ExprKind::Call(call) => {
                self.call(call.method.definition);
                if let Some(receiver) = call.receiver.as_ref().filter(|it| self.may_be_changed(it)) {
                    self.access(receiver, Use::BOTH);
                    return self.visit_exprs(&call.arguments.values);
                }
            }
            ExprKind::Property(access)
                if let Some(receiver) = access.receiver.as_ref().filter(|it| self.may_be_changed(it)) =>
            {
                self.access(receiver, Use::BOTH);
                return self.visit_exprs(&access.arguments.values);
            }
            ExprKind::NewDelegate { method, .. } | ExprKind::MethodAddress(method) => self.call(method.definition),
            _ => {}
        }
        self.walk_expr(expr);
    }

    fn visit_stmt(&mut self, stmt: &Stmt) {
        match &stmt.kind {
            StmtKind::Declare { local, value } => {
                self.found.declared_locals.push(*local);
                let usage = value.as_ref().map_or(Use::default(), |value| self.storing(value));
                self.locals[local.index()].add(usage);
            }
            StmtKind::Try(statement) => {
                self.found.declared_locals.extend(statement.catches.iter().filter_map(|catch| catch.variable))
            }
            StmtKind::Label(label) => self.found.declared_labels.push(*label),
            StmtKind::Goto(label) => _ = self.found.targets.insert(*label),
            StmtKind::LocalFunction { function, .. } => {
                if let FunctionKind::Local(method) = self.tables[*function].kind {
                    self.found.declared_functions.push(method);
                }
            }
            _ => {}
        }
        self.walk_stmt(stmt);
    }
}

//! Ref safety (ECMA-334 §9.7.2, §16.4.15): no reference, and no `ref struct` that may hold one, outlives what it
//! refers to.
//!
//! The rules do not depend on flow. A variable's contexts are fixed where it is declared, and every return and
//! assignment is checked against them.

mod calls;
mod contexts;
mod limit;

use clr_lite_bound::{
    Block, Body, Expr, ExprKind, FunctionId, LocalId, LocalKind, Pattern, PatternKind, PlaceholderId, Stmt, StmtKind,
    Tables, Visitor,
};
use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::{MethodId, Modifiers, RefKind, Symbols, TypeId};
use rustc_hash::FxHashMap;

use self::calls::Invocation;
use self::limit::{Cause, Context, Limit, context_of};
use crate::errors;

#[derive(Clone, Copy)]
struct Contexts {
    reference: Context,
    value: Context,
}

pub fn check(symbols: &Symbols, body: &Body, diagnostics: &mut Vec<Diagnostic>) {
    // Unsafe code answers for itself.
    if symbols[body.method].modifiers.contains(Modifiers::UNSAFE) {
        return;
    }
    let unknown = Contexts { reference: Context::FUNCTION, value: Context::CALLER };
    let mut escapes = Escapes {
        symbols,
        method: body.method,
        tables: &body.tables,
        locals: vec![unknown; body.tables.locals.len()],
        temporaries: FxHashMap::default(),
        placeholders: FxHashMap::default(),
        depth: Context::RETURN_ONLY,
        diagnostics,
    };
    escapes.function(FunctionId::MEMBER, &body.block);
}

struct Escapes<'a> {
    symbols: &'a Symbols,
    method: MethodId,
    tables: &'a Tables,
    locals: Vec<Contexts>,
    /// What the binder's own variables hold, so that an error can name what the user wrote.
    temporaries: FxHashMap<LocalId, Option<Limit>>,
    placeholders: FxHashMap<PlaceholderId, Option<Limit>>,
    /// The context of the current block.
    depth: Context,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Escapes<'_> {
    fn is_ref_like(&self, ty: TypeId) -> bool {
        ty.special().is_none() && self.symbols.is_ref_like(ty)
    }

    fn function(&mut self, function: FunctionId, body: &Block) {
        let outer = std::mem::replace(&mut self.depth, Context::RETURN_ONLY);
        self.enter_function(function);
        self.visit_block(body);
        self.depth = outer;
    }

    fn declare(&mut self, id: LocalId, value: Option<&Expr>) {
        let local = &self.tables[id];
        let limit = value.and_then(|value| self.value_limit(value));
        let mut contexts = Contexts { reference: self.depth, value: context_of(&limit) };
        match (local.ref_kind.is_by_ref(), local.is_scoped) {
            (true, false) => contexts.reference = context_of(&value.and_then(|value| self.reference_limit(value))),
            (false, true) => contexts.value = self.depth,
            _ => {}
        }
        self.locals[id.index()] = contexts;
        if local.name.is_none() {
            self.temporaries.insert(id, limit);
        }
    }

    fn assign(&mut self, whole: &Expr, target: &Expr, value: &Expr) {
        match target.kind {
            _ if is_being_initialized(target) => return,
            ExprKind::Local(local) if self.tables[local].name.is_none() => return self.declare(local, Some(value)),
            // A deconstruction declares its variables by assigning them.
            ExprKind::Local(local) if target.span.contains(self.tables[local].span) => {
                return self.declare(local, Some(value));
            }
            _ => {}
        }
        if matches!(value.kind, ExprKind::Ref(..)) {
            let (needed, given) = (context_of(&self.reference_limit(target)), context_of(&self.reference_limit(value)));
            if given > needed {
                let is_return_only = given == Context::RETURN_ONLY;
                return self.report(if is_return_only {
                    errors::return_only_assigned(whole.span)
                } else {
                    errors::narrower_reference(whole.span)
                });
            }
            // Whatever is stored through the target would land in a variable that must hold less.
            if context_of(&self.value_limit(value)) < context_of(&self.value_limit(target)) {
                return self.report(errors::wider_contents(whole.span));
            }
        }
        if self.is_ref_like(value.ty) {
            self.require(self.value_limit(value), context_of(&self.value_limit(target)));
        }
    }

    fn require(&mut self, limit: Option<Limit>, context: Context) {
        if let Some(limit) = limit.filter(|limit| limit.context > context) {
            self.explain(&limit, context);
        }
    }

    /// Reports why something cannot go as far as `wanted`.
    fn explain(&mut self, limit: &Limit, wanted: Context) {
        let name = |local: LocalId| self.tables[local].name.map_or("", |name| self.symbols.text(name));
        let span = limit.span;
        self.report(match limit.cause {
            Cause::Contents(local) => errors::variable_escapes(span, name(local)),
            Cause::StackAlloc => errors::stackalloc_escapes(span),
            Cause::Collection => errors::collection_escapes(span),
            Cause::This => errors::this_escapes(span),
            Cause::Temporary => errors::temporary_escapes(span),
            Cause::Storage { local, is_field } => {
                let is_parameter = matches!(self.tables[local].kind, LocalKind::Parameter(_));
                let name = name(local);
                match (is_parameter, self.tables[local].ref_kind, is_field) {
                    (true, _, _) if limit.context == Context::RETURN_ONLY => errors::return_only_parameter(span, name),
                    (true, RefKind::None, false) => errors::value_parameter_escapes(span, name),
                    (true, RefKind::None, true) => errors::value_parameter_field_escapes(span, name),
                    (true, _, false) => errors::scoped_parameter_escapes(span, name),
                    (true, _, true) => errors::scoped_parameter_field_escapes(span, name),
                    (false, RefKind::None, false) => errors::local_escapes(span, name),
                    (false, RefKind::None, true) => errors::local_field_escapes(span, name),
                    (false, _, _) if wanted > Context::RETURN_ONLY => errors::variable_escapes(span, name),
                    (false, _, false) => errors::ref_local_escapes(span, name),
                    (false, _, true) => errors::ref_local_field_escapes(span, name),
                }
            }
        });
        for passage in &limit.passages {
            let (method, parameter) = (self.symbols.display(passage.method), self.symbols.text(passage.parameter));
            self.report(errors::result_escapes(passage.span, method, parameter));
        }
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        let is_unsafe = |span| self.tables.unsafe_blocks.iter().any(|block| block.contains(span));
        if !diagnostic.span.is_some_and(is_unsafe) {
            self.diagnostics.push(diagnostic);
        }
    }

    fn capture(&mut self, pattern: &Pattern, context: Context) {
        match &pattern.kind {
            PatternKind::Capture(local) => self.locals[local.index()].value = context,
            PatternKind::Narrow { then, .. } | PatternKind::Project { then, .. } | PatternKind::Not(then) => {
                self.capture(then, context)
            }
            PatternKind::And(parts) => parts.iter().for_each(|part| self.capture(part, context)),
            _ => {}
        }
    }
}

/// Whether this is a member of an object that an initializer is making, whose context comes from what is put in it.
fn is_being_initialized(target: &Expr) -> bool {
    match &target.kind {
        ExprKind::Field { receiver, .. } => receiver.as_deref().is_some_and(is_being_initialized),
        ExprKind::Property(access) => access.receiver.as_ref().is_some_and(is_being_initialized),
        kind => matches!(kind, ExprKind::Placeholder(_)),
    }
}

impl Visitor for Escapes<'_> {
    fn visit_block(&mut self, block: &Block) {
        let outer = self.depth;
        self.depth = outer.nested();
        block.locals.iter().for_each(|local| self.locals[local.index()].reference = outer.nested());
        self.walk_block(block);
        self.depth = outer;
    }

    fn visit_stmt(&mut self, stmt: &Stmt) {
        match &stmt.kind {
            StmtKind::LocalFunction { function, body } => return self.function(*function, body),
            // What follows a `using` declaration is protected, but is written in the same block.
            StmtKind::Try(protected) if protected.body.span == stmt.span => {
                self.walk_block(&protected.body);
                return protected.finally.iter().for_each(|finally| self.visit_block(finally));
            }
            StmtKind::Switch(switch) => {
                let context = context_of(&self.value_limit(&switch.operand));
                let cases = switch.sections.iter().flat_map(|section| &section.cases);
                cases.filter_map(|case| case.pattern.as_ref()).for_each(|pattern| self.capture(pattern, context));
            }
            _ => {}
        }
        self.walk_stmt(stmt);
        match &stmt.kind {
            StmtKind::Declare { local, value } => self.declare(*local, value.as_ref()),
            StmtKind::Return(Some(value @ Expr { kind: ExprKind::Ref(..), .. })) => {
                // The binder has refused a value that is not a variable.
                let is_reported = |limit: &Limit| matches!(limit.cause, Cause::Temporary) && limit.passages.is_empty();
                self.require(self.reference_limit(value).filter(|limit| !is_reported(limit)), Context::RETURN_ONLY);
            }
            StmtKind::Return(Some(value)) => self.require(self.value_limit(value), Context::RETURN_ONLY),
            _ => {}
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Lambda { function, body } => return self.function(*function, body),
            ExprKind::CompoundAssign { target, current, .. } => {
                _ = self.placeholders.insert(*current, self.value_limit(target))
            }
            ExprKind::Initialize { creation, placeholder, .. } if self.is_ref_like(creation.ty) => {
                self.placeholders.insert(*placeholder, self.value_limit(expr));
            }
            ExprKind::IsPattern { operand, pattern } => self.capture(pattern, context_of(&self.value_limit(operand))),
            ExprKind::Switch { operand, arms } => {
                let context = context_of(&self.value_limit(operand));
                arms.iter().for_each(|arm| self.capture(&arm.pattern, context));
            }
            _ => {}
        }
        self.walk_expr(expr);
        if let ExprKind::Assign { target, value } | ExprKind::CompoundAssign { target, value, .. } = &expr.kind {
            self.assign(expr, target, value);
        } else if let Some(invocation) = Invocation::of(expr) {
            self.check_arguments(&invocation);
        }
    }
}

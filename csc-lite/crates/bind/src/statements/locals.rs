//! Declarations of local variables and constants (ECMA-334 13.6).

use syntax::{Declarator, LocalDeclaration};

use crate::expressions::Access;
use crate::prelude::*;
use crate::scopes::LocalName;

impl Binder<'_> {
    /// One `Declare` for each variable.
    pub(super) fn bind_local_declaration(&mut self, declaration: &LocalDeclaration, kind: LocalKind) -> Vec<Stmt> {
        let (ty, type_span) = (self.resolve_local_type(declaration.ty.ty), self.tree()[declaration.ty.ty].span);
        if declaration.ty.ref_kind.is_by_ref()
            && (kind == LocalKind::Using || declaration.modifiers.contains(syntax::Modifiers::CONST))
        {
            self.report(errors::unexpected_ref(type_span));
        }
        if declaration.modifiers.contains(syntax::Modifiers::CONST) {
            let ty = ty.unwrap_or_else(|| self.fail(errors::implicitly_typed_constant(type_span)).ty);
            declaration.declarators.iter().for_each(|declarator| self.bind_local_constant(declarator, ty));
            return Vec::new();
        }
        if ty.is_none() && declaration.declarators.len() > 1 {
            self.report(errors::var_with_several_declarators(type_span));
        }
        let declare = |declarator: &Declarator| {
            let local = self.declare_variable(declarator.name, ty, kind);
            self.tables[local].ref_kind = declaration.ty.ref_kind;
            self.tables[local].is_scoped = declaration.modifiers.contains(syntax::Modifiers::SCOPED);
            let value = self.bind_local_initializer(declarator, declaration.ty.ref_kind, ty);
            if ty.is_none() {
                self.infer_variable_type(local, value.as_ref().map_or(TypeId::ERROR, |value| value.ty));
            }
            if let Local { is_scoped: true, ref_kind, ty, .. } = self.tables[local] {
                self.diagnostics.extend(self.symbols.check_scoped(ref_kind, ty, Some(type_span)));
            }
            Stmt::new(StmtKind::Declare { local, value }, declarator.name.span)
        };
        declaration.declarators.iter().map(declare).collect()
    }

    pub(super) fn resolve_local_type(&mut self, syntax: syntax::TypeSyntaxId) -> Option<TypeId> {
        let ty = self.resolve_type_or_var(syntax)?;
        if self.symbols.is_static_class(ty) {
            self.report(errors::variable_of_static_class(self.tree()[syntax].span, self.symbols.display(ty)));
        }
        Some(ty)
    }

    fn bind_local_initializer(
        &mut self,
        declarator: &Declarator,
        ref_kind: RefKind,
        ty: Option<TypeId>,
    ) -> Option<Expr> {
        let name = declarator.name.span;
        let Some(initializer) = declarator.initializer else {
            return match ty {
                None => Some(self.fail(errors::var_without_initializer(name))),
                Some(_) if ref_kind.is_by_ref() => Some(self.fail(errors::ref_local_without_initializer(name))),
                Some(_) => None,
            };
        };
        let syntax::Expression { kind, span } = &self.tree()[initializer];
        Some(match (kind, ty) {
            _ if ref_kind.is_by_ref() => self.bind_reference_initializer(initializer, ref_kind, ty, name),
            (ExpressionKind::StackAlloc { .. }, None) => {
                self.require_unsafe(*span);
                self.bind_stackalloc(kind, *span)
            }
            (ExpressionKind::StackAlloc { .. }, Some(ty)) => self.bind_stackalloc_as(initializer, ty),
            (_, Some(ty)) => self.bind_variable_initializer(initializer, ty),
            (ExpressionKind::Ref(_), None) => self.fail(errors::value_initialized_by_reference(*span)),
            (ExpressionKind::ArrayInitializer(_), None) => self.fail(errors::var_with_array_initializer(name)),
            (_, None) => self.bind_inferred_initializer(initializer, name),
        })
    }

    /// The value that gives a `var` variable, which is declared at `name`, its type.
    fn bind_inferred_initializer(&mut self, initializer: ExpressionId, name: Span) -> Expr {
        let operand = self.bind_operand(initializer);
        let error = match (operand.ty(), operand.form()) {
            (None, Some(Form::Null | Form::MethodAddress(_) | Form::Tuple(_))) => errors::var_cannot_hold,
            (Some(ty), _) if ty == TypeId::VOID => errors::var_cannot_hold,
            (Some(ty), _) if ty.special().is_none() && self.symbols.is_static_class(ty) => {
                errors::variable_of_static_class
            }
            _ => return self.natural(operand),
        };
        self.reject(error(name, operand.describe(self.symbols)), vec![operand])
    }

    /// What a `ref` local or field, which is declared at `name`, starts by referring to.
    pub fn bind_reference_initializer(
        &mut self,
        initializer: ExpressionId,
        kind: RefKind,
        ty: Option<TypeId>,
        name: Span,
    ) -> Expr {
        match self.tree()[initializer].kind {
            ExpressionKind::Ref(variable) => {
                let variable = self.bind_variable(variable, Access::by_ref(kind));
                let ty = ty.unwrap_or(variable.ty);
                self.convert_reference(variable, kind, ty)
            }
            _ => {
                let value = self.bind_operand(initializer);
                self.reject(errors::reference_initialized_by_value(name), vec![value])
            }
        }
    }

    /// A switch's labels are bound before its statements, and may use the constants that those declare.
    pub(super) fn bind_constants_early(&mut self, statements: &[StatementId]) {
        for &statement in statements {
            if let syntax::StatementKind::Local(declaration) = &self.tree()[statement].kind
                && declaration.modifiers.contains(syntax::Modifiers::CONST)
            {
                self.bind_local_declaration(declaration, LocalKind::Ordinary);
            }
        }
    }

    fn bind_local_constant(&mut self, declarator: &Declarator, ty: TypeId) {
        let name = declarator.name;
        // One in a switch section has been bound early.
        if let Some(&(LocalName::Constant(_), declared)) = self.scopes.find(self.context.locals, name.name)
            && declared == name.span
        {
            return;
        }
        self.scopes.evaluating = Some(name.span);
        let value = match declarator.initializer {
            _ if !ty.is_error() && !self.can_be_constant(ty) => {
                self.fail(errors::type_cannot_be_constant(name.span, self.symbols.display(ty)))
            }
            Some(initializer) => self.bind_constant(initializer, ty, name.name),
            None => self.fail(errors::constant_without_value(name.span)),
        };
        self.scopes.evaluating = None;
        self.tables.constants.extend(value.constant().map(|_| name));
        self.declare_name(name, LocalName::Constant(value));
    }

    fn can_be_constant(&self, ty: TypeId) -> bool {
        build::default(self.symbols, ty, Span::default()).constant().is_some()
    }
}

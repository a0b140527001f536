//! The `fixed` statement (ECMA-334 23.7).

use crate::expressions::Access;
use crate::prelude::*;

impl Binder<'_> {
    pub(super) fn bind_fixed(
        &mut self,
        declaration: &syntax::LocalDeclaration,
        body: StatementId,
        span: Span,
    ) -> StmtKind {
        let type_span = self.tree()[declaration.ty.ty].span;
        let ty = match self.resolve_type_or_var(declaration.ty.ty) {
            Some(ty) if ty.is_error() || self.symbols.pointer_element(ty).is_some() => ty,
            Some(_) => self.fail(errors::fixed_needs_pointer(type_span)).ty,
            None => self.fail(errors::implicitly_typed_fixed(type_span)).ty,
        };
        if self.is_too_long_to_nest(declaration.declarators.len(), "pinned pointers", type_span) {
            return StmtKind::Expression(build::error(Vec::new(), span));
        }
        let (statement, locals) = self.in_scope(|binder| {
            let pin = |declarator: &syntax::Declarator| {
                let pinned = match declarator.initializer {
                    Some(initializer) => binder.bind_pinned(initializer, ty),
                    None => Pinned::Address(binder.fail(errors::resource_without_initializer(declarator.name.span))),
                };
                (binder.declare_variable(declarator.name, Some(ty), LocalKind::Fixed), pinned)
            };
            let pins: Vec<_> = declaration.declarators.iter().map(pin).collect();
            let body = binder.bind_suspect_if_empty(body);
            pins.into_iter().rfold(body, |body, (pointer, pinned)| {
                Stmt::new(StmtKind::Fixed(Box::new(Fixed { pointer, pinned, body })), span)
            })
        });
        StmtKind::Block(Block { locals, statements: vec![statement], span })
    }

    fn bind_pinned(&mut self, initializer: ExpressionId, pointer: TypeId) -> Pinned {
        let syntax::Expression { kind, span } = &self.tree()[initializer];
        let value = match *kind {
            ExpressionKind::AddressOf(variable) => {
                let variable = self.bind_variable(variable, Access::Address);
                self.address_of(variable, *span)
            }
            _ => {
                let meaning = self.bind_meaning(initializer);
                let operand = self.evaluate(meaning, *span);
                self.natural(operand)
            }
        };
        let (pinned, element) = self.pin(value);
        if !element.is_error() {
            self.convert(build::stand_in(self.symbols.pointer(element), *span), pointer);
        }
        pinned
    }

    /// How to pin a value, and the type of what the pointer then points to.
    fn pin(&mut self, value: Expr) -> (Pinned, TypeId) {
        let span = value.span;
        if let ExprKind::AddressOf(variable) = &value.kind {
            let element = variable.ty;
            if !element.is_error() && !self.is_movable(variable) {
                self.report(errors::already_fixed(span));
            }
            return (Pinned::Address(value), element);
        }
        let value = self.require_readable(value);
        if let Some(element) = self.symbols.array_element(value.ty) {
            return (Pinned::Array(value), element);
        }
        let (placeholder, held) = self.placeholder(value.ty, span);
        match self.try_call(&held, Name::GET_PINNABLE_REFERENCE) {
            Some(reference @ Expr { ty: element, .. }) => (Pinned::Pinnable { value, placeholder, reference }, element),
            None => (Pinned::Address(self.reject(errors::cannot_be_pinned(span), vec![value.into()])), TypeId::ERROR),
        }
    }
}

//! Object creation (ECMA-334 12.8.17).

use crate::overloads::{Argument, CallSite, Request};
use crate::prelude::*;

/// `new(...)`. Its arguments are bound at once, since they may declare variables.
pub(crate) struct TargetTypedNew<'a> {
    arguments: Vec<Argument<'a>>,
    initializer: Option<&'a syntax::Initializer>,
}

impl<'a> Binder<'a> {
    pub(super) fn bind_new(
        &mut self,
        ty: Option<syntax::TypeSyntaxId>,
        arguments: &[syntax::Argument],
        initializer: Option<&'a syntax::Initializer>,
        span: Span,
    ) -> Operand<'a> {
        let written = ty.map(|ty| (self.resolve_created_type(ty), self.tree()[ty].span));
        let arguments = self.bind_arguments(arguments);
        match written {
            Some((ty, name)) => {
                let creation = self.create(ty, arguments, name).at(span);
                self.initialize(creation, ty, initializer).into()
            }
            None => self.pending(Form::New(TargetTypedNew { arguments, initializer }), None, span),
        }
    }

    fn resolve_created_type(&mut self, written: syntax::TypeSyntaxId) -> TypeId {
        let (ty, syntax::TypeSyntax { kind, span }) = (self.resolve_type(written), &self.tree()[written]);
        if matches!(kind, syntax::TypeSyntaxKind::Tuple(_)) {
            self.report(errors::tuple_type_created(*span));
        } else if self.is_annotated(written, ty) {
            self.report(errors::nullable_reference_created(*span));
        }
        ty
    }

    pub fn realize_new(&mut self, creation: TargetTypedNew<'a>, target: TypeId, span: Span) -> Expr {
        let ty = self.symbols.strip_nullable(target);
        if let Some(observer) = self.options.observer {
            self.show_observer(observer, span, &build::stand_in(ty, span).into());
        }
        if self.symbols.is_array(ty) || self.symbols.is_pointer(ty) {
            return self.fail(errors::not_a_target_for_new(span, self.symbols.display(ty)));
        }
        let object = self.in_open_scope(|binder| {
            let created = binder.create(ty, creation.arguments, span);
            binder.initialize(created, ty, creation.initializer)
        });
        self.convert(object, target)
    }

    pub fn bind_constructor_call(&mut self, ty: TypeId, arguments: &[syntax::Argument], span: Span) -> Expr {
        let arguments = self.bind_arguments(arguments);
        self.construct(ty, None, arguments, span)
    }

    fn construct(&mut self, ty: TypeId, through: Option<TypeId>, arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        match self.resolve_constructor(ty, through, arguments, span) {
            Ok((constructor, arguments)) => Expr::new(ExprKind::New { constructor, arguments }, ty, span),
            Err(error) => error,
        }
    }

    pub fn create(&mut self, ty: TypeId, arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        let symbols = self.symbols;
        let diagnostic = match symbols.as_type_parameter(ty) {
            _ if ty.is_error() => return build::error(self.abandon_arguments(arguments), span),
            Some(_) if !symbols.has_default_constructor(ty) => {
                errors::no_constructor_constraint(span, symbols.display(ty))
            }
            Some(_) if arguments.is_empty() => return Expr::new(ExprKind::NewTypeParameter, ty, span),
            Some(_) => errors::type_parameter_takes_no_arguments(span, symbols.display(ty)),
            None if symbols.is_delegate(ty) => return self.new_delegate(ty, arguments, span),
            None if symbols.is_pointer(ty) => errors::pointer_created(span, symbols.display(ty)),
            None if symbols.is_static_class(ty) => errors::static_class_created(span, symbols.display(ty)),
            None if symbols.is_abstract(ty) => errors::abstract_type_created(span, symbols.display(ty)),
            None if arguments.is_empty() && self.is_created_by_zeroing(ty) => return build::default(symbols, ty, span),
            None => return self.construct(ty, Some(ty), arguments, span),
        };
        let parts = self.abandon_arguments(arguments);
        self.fail_with(diagnostic, parts)
    }

    /// Whether a type is a value type that declares no parameterless constructor.
    pub fn is_created_by_zeroing(&self, ty: TypeId) -> bool {
        let is_parameterless =
            |constructor: &MethodRef| self.symbols.definition_signature(constructor.definition).parameters.is_empty();
        self.symbols.is_value_type(ty) && !self.symbols.constructors(ty).iter().any(is_parameterless)
    }

    /// `through` is the created type for `new`, which cannot use a base class's protected constructors.
    pub fn resolve_constructor(
        &mut self,
        ty: TypeId,
        through: Option<TypeId>,
        arguments: Vec<Argument<'a>>,
        span: Span,
    ) -> Result<(MethodRef, Arguments), Expr> {
        let (accessible, hidden): (Vec<_>, Vec<_>) = self
            .symbols
            .constructors(ty)
            .into_iter()
            .partition(|constructor| self.is_accessible(constructor.definition, through));
        let request = Request { arguments: &arguments, ..Request::default() };
        let parts = match self.resolve_methods(&accessible, request) {
            Ok(candidate) => {
                self.check_obsolete(candidate.method().definition, span);
                return Ok((candidate.method(), self.pass_arguments(&candidate, arguments, None, span)));
            }
            Err(failure) => match self.resolve_methods(&hidden, request) {
                Ok(candidate) => {
                    self.report(errors::inaccessible(span, self.symbols.display(candidate.method())));
                    self.abandon_arguments(arguments)
                }
                Err(_) => self.report_failure(failure, CallSite::Constructor(ty, span), arguments),
            },
        };
        Err(build::error(parts, span))
    }
}

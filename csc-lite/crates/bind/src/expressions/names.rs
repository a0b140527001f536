//! Simple names, `this`, `base` and `nameof` (ECMA-334 12.8.4, 12.8.14, 12.8.15 and 12.8.23).

use clr_lite_symbols::SimpleName;

use super::{Meaning, MethodGroup, Receiver};
use crate::binder::{Context, ThisAccess};
use crate::prelude::*;
use crate::scopes::LocalName;

impl<'a> Binder<'a> {
    pub(super) fn bind_simple_name(&mut self, name: &syntax::SimpleName, is_invoked: bool, span: Span) -> Meaning<'a> {
        if let Some(meaning) = self.bind_local_name(name, span) {
            return meaning;
        }
        let (scope, identifier) = (self.context.scope, name.identifier);
        let arity = Some(name.type_arguments.len()).filter(|&count| count > 0);
        let (receiver, lookup) = match self.symbols.lookup_simple_name(scope, identifier.name, arity, is_invoked) {
            SimpleName::Members { enclosing, lookup } => {
                (Receiver::Implicit(self.symbols.instance_type(enclosing)), lookup)
            }
            SimpleName::Imported(lookup) => (Receiver::None, lookup),
            SimpleName::NotFound if identifier.name == Name::EMPTY => return build::error(Vec::new(), span).into(),
            SimpleName::NotFound => return self.bind_unknown_name(name, span).into(),
            _ => return self.symbols.resolve_simple_name(scope, name, &mut self.diagnostics).into(),
        };
        match lookup {
            Lookup::Member(MemberRef { definition: Member::Type(_), .. }) => {
                self.symbols.resolve_simple_name(scope, name, &mut self.diagnostics).into()
            }
            lookup => self.bind_lookup(lookup, receiver, name, span),
        }
    }

    fn bind_unknown_name(&mut self, written: &syntax::SimpleName, span: Span) -> Expr {
        let name = written.identifier.name;
        let (symbols, text) = (self.symbols, self.text(name));
        let is_in_body =
            self.member.and_then(Member::as_method).is_some_and(|method| !symbols[method].modifiers.is_static());
        match symbols.parameters_in_scope(self.context.scope).find(|parameter| parameter.name == name) {
            Some(parameter) if self.context.is_in_nameof => Expr::new(ExprKind::Default, parameter.ty, span),
            Some(parameter) if is_in_body && parameter.ref_kind.is_by_ref() => {
                self.fail(errors::primary_ref_parameter_captured(span, text))
            }
            _ if symbols.is_primary_parameter(self.context.scope, name) => {
                self.fail(errors::primary_parameter_unavailable(span, text))
            }
            _ if symbols.is_top_level_local(name) => self.fail(errors::top_level_local_in_type(span, text)),
            _ => {
                let special =
                    self.special_method_error(&Receiver::Implicit(self.containing_type()), Identifier { name, span });
                self.fail(special.unwrap_or_else(|| self.suggest_in_scope(errors::name_not_found(span, text), written)))
            }
        }
    }

    fn bind_local_name(&mut self, name: &syntax::SimpleName, span: Span) -> Option<Meaning<'a>> {
        let (meaning, declared) = self.scopes.find(self.context.locals, name.identifier.name)?.clone();
        let text = self.text(name.identifier.name);
        if self.context.is_in_nameof || matches!(meaning, LocalName::Constant(_) | LocalName::NotYetDeclared) {
            self.tables.mentioned.push(declared);
        }
        let value = match meaning {
            LocalName::Function(function, _) => {
                let declaring = self.scopes.declaring_function(self.context.locals, name.identifier.name);
                if !self.symbols[function].modifiers.is_static() {
                    self.diagnostics.extend(declaring.and_then(|declaring| self.static_capture(declaring, text, span)));
                }
                let methods = vec![self.symbols.method_ref(function)];
                let group = MethodGroup::new(name.identifier, methods, self.bind_type_arguments(name), Receiver::None);
                return Some(Meaning::Operand(self.pending(Form::Methods(group), None, span)));
            }
            _ if !name.type_arguments.is_empty() => {
                let outer = self.symbols.lookup_simple_name(
                    self.context.scope,
                    name.identifier.name,
                    Some(name.type_arguments.len()),
                    false,
                );
                (!outer.is_viable()).then(|| self.fail(errors::member_not_generic(span, text)))?
            }
            LocalName::NotYetDeclared if self.scopes.evaluating == Some(declared) => {
                self.fail(errors::circular_constant(span, text))
            }
            LocalName::NotYetDeclared => {
                let hides_field = matches!(self.lookup(self.containing_type(), name.identifier.name), Lookup::Member(member) if member.field().is_some());
                let error = if hides_field {
                    errors::used_before_hiding_declaration(span, text)
                } else {
                    errors::used_before_declaration(span, text)
                };
                self.fail(error.with_label(declared, "declared here"))
            }
            LocalName::Variable(local) if self.scopes.is_untyped(local) => self.fail(match self.tables[local].kind {
                LocalKind::Expression => errors::out_variable_in_own_arguments(span, text),
                _ => errors::used_before_declaration(span, text),
            }),
            LocalName::Variable(local) => {
                self.check_capture(local, text, span);
                self.local(local, span)
            }
            LocalName::Constant(value) | LocalName::RangeVariable(value) | LocalName::Stored(value) => value.at(span),
        };
        Some(value.into())
    }

    fn check_capture(&mut self, local: LocalId, name: &str, span: Span) {
        let variable = &self.tables[local];
        if variable.function == self.context.function || self.context.is_in_nameof {
            return;
        }
        let (is_reference, is_ref_like) = (variable.ref_kind.is_by_ref(), self.symbols.is_ref_like(variable.ty));
        let diagnostic = match variable.kind {
            _ if let Some(error) = self.static_capture(variable.function, name, span) => error,
            LocalKind::Parameter(_) if is_reference => errors::ref_parameter_captured(span, name),
            LocalKind::Parameter(_) if is_ref_like => errors::ref_like_parameter_captured(span, name),
            LocalKind::Fixed => errors::fixed_local_captured(span, name),
            _ if is_reference || is_ref_like => errors::ref_local_captured(span, name),
            _ => return,
        };
        self.report(diagnostic);
    }

    /// The error for using something that a function declares, if a `static` one lies between.
    fn static_capture(&self, declaring: FunctionId, name: &str, span: Span) -> Option<Diagnostic> {
        let boundary =
            self.context.static_function.filter(|&boundary| declaring < boundary && !self.context.is_in_nameof)?;
        Some(match self.tables[boundary].kind {
            FunctionKind::Lambda => errors::static_lambda_captures(span, name),
            _ => errors::static_local_function_captures(span, name),
        })
    }

    pub fn bind_type_arguments(&mut self, name: &syntax::SimpleName) -> Types {
        self.symbols.resolve_type_arguments(self.context.scope, &name.type_arguments, &mut self.diagnostics)
    }

    /// Whether the expression is `_`, and nothing has that name.
    pub fn is_discard(&self, expression: ExpressionId) -> bool {
        self.is_keyword(expression, Name::DISCARD, false)
    }

    pub fn is_nameof(&self, target: ExpressionId) -> bool {
        self.is_keyword(target, Name::NAMEOF, true)
    }

    fn is_keyword(&self, expression: ExpressionId, keyword: Name, is_invoked: bool) -> bool {
        matches!(&self.tree()[expression].kind, ExpressionKind::Name(name) if name.identifier.name == keyword)
            && self.scopes.find(self.context.locals, keyword).is_none()
            && matches!(
                self.symbols.lookup_simple_name(self.context.scope, keyword, None, is_invoked),
                SimpleName::NotFound
            )
    }

    pub(super) fn bind_nameof(&mut self, argument: ExpressionId, span: Span) -> Expr {
        let argument_span = self.tree()[argument].span;
        let (ExpressionKind::Name(name) | ExpressionKind::MemberAccess { name, .. }) = &self.tree()[argument].kind
        else {
            let is_aliased = matches!(self.tree()[argument].kind, ExpressionKind::AliasQualified { .. });
            return self.fail(if is_aliased {
                errors::aliased_name_in_nameof(argument_span)
            } else {
                errors::expression_has_no_name(argument_span)
            });
        };
        let mut first = argument;
        while let ExpressionKind::MemberAccess { target, .. } = self.tree()[first].kind {
            first = target;
        }
        if !matches!(
            self.tree()[first].kind,
            ExpressionKind::Name(_)
                | ExpressionKind::AliasQualified { .. }
                | ExpressionKind::PredefinedType(_)
                | ExpressionKind::This
                | ExpressionKind::Base
        ) {
            return self.fail(errors::computation_in_nameof(self.tree()[first].span));
        }
        let meaning = self.in_context(
            Context { is_in_nameof: true, scope: self.symbols.nameof_scope(self.context.scope), ..self.context },
            |binder| binder.bind_meaning(argument, false),
        );
        let text = build::string(self.text(name.identifier.name), span);
        match meaning {
            Meaning::Operand(operand) if operand.has_error(self.symbols) => build::error(Vec::new(), span),
            Meaning::Operand(operand)
                if matches!(operand.form(), Some(Form::Methods(_))) && !name.type_arguments.is_empty() =>
            {
                self.fail(errors::generic_method_in_nameof(argument_span))
            }
            Meaning::Operand(ref operand)
                if let Some(Form::Methods(group)) = operand.form()
                    && group.methods.is_empty() =>
            {
                let error = match self.has_extension_for_receiver(group) {
                    true => errors::extension_method_in_nameof(argument_span),
                    false => self.lookup_error(&group.failed_lookup, &group.receiver, group.name),
                };
                self.fail(error)
            }
            _ => text,
        }
    }

    /// `field` in a property's accessor.
    pub(super) fn bind_backing_field(&mut self, span: Span) -> Expr {
        let symbols = self.symbols;
        let property = self.member.and_then(Member::as_method).and_then(|accessor| symbols[accessor].associated());
        let Some(field) = property.and_then(|property| symbols.backing_field(property)) else {
            return self.fail(errors::name_not_found(span, "field"));
        };
        if let Some(&(_, declared)) = self.scopes.find(self.context.locals, symbols.name("field"))
            && self.options.sources.text(declared) == "field"
        {
            self.report(errors::local_named_field(declared));
        }
        let receiver = (!symbols[field].modifiers.is_static()).then(|| self.this(span));
        self.field(receiver, symbols.reference(field), span)
    }

    pub fn bind_this(&mut self, span: Span) -> Expr {
        match self.context.this {
            ThisAccess::Available => self.this(span),
            ThisAccess::StaticMember | ThisAccess::FieldInitializer { is_static: true } => {
                self.fail(errors::this_in_static_member(span))
            }
            _ => self.fail(errors::this_not_available(span)),
        }
    }

    /// An expression that may be `base`, as what precedes `.` or `[` may be.
    pub(super) fn bind_target(&mut self, target: ExpressionId) -> Meaning<'a> {
        let syntax::Expression { kind: ExpressionKind::Base, span } = self.tree()[target] else {
            return self.bind_meaning(target, false);
        };
        let base = match (self.context.this, self.symbols.base_type(self.containing_type())) {
            (ThisAccess::Available, Some(base)) => Expr { kind: ExprKind::Base, ty: base, ..self.this(span) },
            (ThisAccess::Available, None) => self.fail(errors::no_base_class(span)),
            (ThisAccess::StaticMember, _) => self.fail(errors::base_in_static_member(span)),
            _ => self.fail(errors::base_not_available(span)),
        };
        base.into()
    }

    /// `this`, where the member has one.
    pub fn this(&mut self, span: Span) -> Expr {
        let ty = self.containing_type();
        match self.context.static_function {
            _ if self.context.is_in_nameof => {}
            Some(boundary) if self.tables[boundary].kind == FunctionKind::Lambda => {
                self.report(errors::static_lambda_captures_this(span))
            }
            Some(_) => self.report(errors::static_local_function_captures_this(span)),
            None if self.context.function != FunctionId::MEMBER && self.symbols.is_struct(ty) => {
                self.report(errors::struct_this_captured(span))
            }
            None => {}
        }
        Expr::new(ExprKind::This, ty, span)
    }
}

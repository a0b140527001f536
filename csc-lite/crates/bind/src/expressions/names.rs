//! Simple names, `this` and `base` (ECMA-334 12.8.4, 12.8.14 and 12.8.15).

use clr_lite_symbols::SimpleName;

use super::{Meaning, MethodGroup, NameUse, Receiver};
use crate::binder::ThisAccess;
use crate::prelude::*;
use crate::scopes::LocalName;

impl<'a> Binder<'a> {
    pub(super) fn bind_simple_name(&mut self, name: &syntax::SimpleName, usage: NameUse, span: Span) -> Meaning<'a> {
        if let Some(meaning) = self.bind_local_name(name, span) {
            return meaning;
        }
        let (scope, identifier) = (self.context.scope, name.identifier);
        let arity = Some(name.type_arguments.len()).filter(|&count| count > 0);
        let (receiver, lookup) =
            match self.symbols.lookup_simple_name(scope, identifier.name, arity, usage == NameUse::Invoked) {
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
        let is_in_body = self.method().is_some_and(|method| !symbols[method].modifiers.is_static());
        match symbols.parameters_in_scope(self.context.scope).find(|parameter| parameter.name == name) {
            Some(parameter) if self.context.is_in_nameof => build::stand_in(parameter.ty, span),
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
        let (identifier, arity) = (name.identifier, name.type_arguments.len());
        let (meaning, declared) = self.scopes.find(self.context.locals, identifier.name)?.clone();
        let text = self.text(identifier.name);
        if self.context.is_in_nameof || matches!(meaning, LocalName::Constant(_) | LocalName::NotYetDeclared) {
            self.tables.mentioned.push(declared);
        }
        let value = match meaning {
            LocalName::Function(function, _) => {
                return Some(Meaning::Operand(self.local_function_group(function, name, span)));
            }
            _ if arity > 0 => {
                let outer = self.symbols.lookup_simple_name(self.context.scope, identifier.name, Some(arity), false);
                (!outer.is_viable()).then(|| self.fail(errors::member_not_generic(span, text)))?
            }
            LocalName::NotYetDeclared => self.fail(self.early_use(identifier.name, declared, span)),
            LocalName::Variable(local) if self.scopes.is_untyped(local) => self.fail(match self.tables[local].kind {
                LocalKind::Expression => errors::out_variable_in_own_arguments(span, text),
                _ => errors::used_before_declaration(span, text),
            }),
            LocalName::Variable(local) => {
                self.check_capture(local, text, span);
                self.local(local, span)
            }
            LocalName::RangeVariable(variable) => self.read_range_variable(&variable, span),
            LocalName::Constant(value) | LocalName::Stored(value) => value.at(span),
        };
        Some(value.into())
    }

    fn local_function_group(&mut self, function: MethodId, name: &syntax::SimpleName, span: Span) -> Operand<'a> {
        let identifier = name.identifier;
        if !self.symbols[function].modifiers.is_static()
            && let Some(declaring) = self.scopes.declaring_function(self.context.locals, identifier.name)
        {
            self.diagnostics.extend(self.static_capture(declaring, self.text(identifier.name), span));
        }
        let methods = vec![self.symbols.method_ref(function)];
        let group = MethodGroup::new(identifier, methods, self.bind_type_arguments(name), Receiver::None);
        self.pending(Form::Methods(group), None, span)
    }

    /// The error for using a local before its declaration is complete.
    fn early_use(&self, name: Name, declared: Span, span: Span) -> Diagnostic {
        let text = self.text(name);
        let error = match self.lookup(self.containing_type(), name) {
            _ if self.scopes.evaluating == Some(declared) => return errors::circular_constant(span, text),
            Lookup::Member(member) if member.field().is_some() => errors::used_before_hiding_declaration(span, text),
            _ => errors::used_before_declaration(span, text),
        };
        error.with_label(declared, "declared here")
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
        self.is_keyword(expression, Name::DISCARD, NameUse::Mentioned)
    }

    pub fn is_nameof(&self, target: ExpressionId) -> bool {
        self.is_keyword(target, Name::NAMEOF, NameUse::Invoked)
    }

    fn is_keyword(&self, expression: ExpressionId, keyword: Name, usage: NameUse) -> bool {
        matches!(&self.tree()[expression].kind, ExpressionKind::Name(name) if name.identifier.name == keyword)
            && self.scopes.find(self.context.locals, keyword).is_none()
            && matches!(
                self.symbols.lookup_simple_name(self.context.scope, keyword, None, usage == NameUse::Invoked),
                SimpleName::NotFound
            )
    }

    /// `field` in a property's accessor.
    pub(super) fn bind_backing_field(&mut self, span: Span) -> Expr {
        let symbols = self.symbols;
        let property = self.method().and_then(|accessor| symbols[accessor].associated());
        let Some(field) = property.and_then(|property| symbols.backing_field(property)) else {
            return self.fail(errors::name_not_found(span, "field"));
        };
        self.diagnostics.extend(self.hidden_by_field_keyword(span));
        let receiver = (!symbols[field].modifiers.is_static()).then(|| self.this(span));
        self.field(receiver, symbols.reference(field), span)
    }

    /// Before C# 14, `field` would have meant a variable or a member of that name.
    fn hidden_by_field_keyword(&self, span: Span) -> Option<Diagnostic> {
        let name = self.symbols.name("field");
        match self.scopes.find(self.context.locals, name) {
            Some(&(_, declared)) if self.options.sources.text(declared) == "field" => {
                Some(errors::local_named_field(declared))
            }
            None if !self.symbols.lookup_simple_name(self.context.scope, name, None, false).is_viable() => None,
            _ => Some(errors::field_keyword_hides(span)),
        }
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
            return self.bind_meaning(target);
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

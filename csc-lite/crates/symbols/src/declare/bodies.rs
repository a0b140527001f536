//! Hands the binder the syntax of the code in each member.

use clr_lite_syntax::{self as syntax, Body, Declaration, DeclarationKind, ExpressionId, Name};

use crate::*;

impl Symbols {
    pub(crate) fn declaration(&self, declared: Declared) -> &Declaration {
        &self.scope_tree(declared.scope)[declared.declaration]
    }

    /// The syntax of a property, an indexer, or an event that has accessors.
    pub(crate) fn property_syntax(&self, declared: Declared) -> Option<&syntax::Property> {
        match &self.declaration(declared).kind {
            DeclarationKind::Property(property) | DeclarationKind::Event(property) => Some(property),
            _ => None,
        }
    }

    pub(crate) fn written_body(&self, syntax: MethodSyntax) -> Option<(Declared, Body)> {
        let (declared, body) = match syntax {
            MethodSyntax::TopLevel(_) | MethodSyntax::Primary(_) | MethodSyntax::Record(_) | MethodSyntax::Skeleton => {
                return None;
            }
            MethodSyntax::Accessor(declared, index) => {
                (declared, self.property_syntax(declared)?.accessors[index].body)
            }
            MethodSyntax::Whole(declared) | MethodSyntax::Partial { implementation: declared, .. } => {
                match &self.declaration(declared).kind {
                    DeclarationKind::Method(method) => (declared, method.body),
                    DeclarationKind::Operator(operator) => (declared, operator.body),
                    DeclarationKind::Constructor(constructor) => (declared, constructor.body),
                    DeclarationKind::Finalizer { body, .. } => (declared, *body),
                    _ => return None,
                }
            }
        };
        Some((declared, body?))
    }

    pub fn method_body(&self, method: MethodId) -> MethodBody<'_> {
        let declared = &self[method];
        let syntax = declared.syntax.get().copied();
        if let Some((written, body)) = syntax.and_then(|syntax| self.written_body(syntax)) {
            let initializer = match &self.declaration(written).kind {
                DeclarationKind::Constructor(constructor) => constructor.initializer.as_ref(),
                _ => None,
            };
            return MethodBody::Written { scope: written.scope, body, initializer };
        }
        let is_constructor = matches!(declared.kind, MethodKind::Constructor | MethodKind::StaticConstructor);
        match (syntax, declared.origin, declared.associated().and_then(|member| self.backing_field(member))) {
            (Some(MethodSyntax::TopLevel(scope)), ..) => {
                MethodBody::TopLevel { scope, statements: &self.scope_tree(scope).statements }
            }
            (Some(MethodSyntax::Primary(declared)), ..) => self.primary_constructor_body(declared),
            (Some(MethodSyntax::Record(member)), ..) if !declared.modifiers.is_abstract() => MethodBody::Record(member),
            (Some(MethodSyntax::Skeleton), ..) => MethodBody::Skeleton,
            (.., Some(field)) => MethodBody::Automatic(field),
            (None, Origin::Source(_), _) if is_constructor && self[declared.owner].kind != TypeDefKind::Delegate => {
                MethodBody::ImplicitConstructor
            }
            _ => self.regex_cache(method).map_or(MethodBody::None, MethodBody::Automatic),
        }
    }

    fn primary_constructor_body(&self, declared: Declared) -> MethodBody<'_> {
        let DeclarationKind::Type(syntax) = &self.declaration(declared).kind else { return MethodBody::None };
        let (base_arguments, base_span) = match (&syntax.base_arguments, syntax.bases.first()) {
            (Some(arguments), Some(&base)) => (&arguments[..], self.scope_tree(declared.scope)[base].span),
            _ => (&[][..], syntax.name.span),
        };
        MethodBody::PrimaryConstructor { scope: declared.scope, base_arguments, base_span }
    }

    /// The storage of an automatically implemented property or a field-like event.
    pub fn backing_field(&self, member: Member) -> Option<FieldId> {
        match member {
            Member::Property(property) => self[property].backing_field,
            Member::Event(event) => self[event].backing_field,
            _ => None,
        }
    }

    pub fn field_source(&self, field: FieldId) -> Option<FieldSource> {
        self[field].syntax
    }

    /// The name by which a method's body knows a parameter, which in a partial method need not be what callers see.
    pub fn name_in_body(&self, method: MethodId, parameter: &Parameter) -> Name {
        let is_partial = self[method].modifiers.contains(Modifiers::PARTIAL);
        is_partial.then(|| self.names_in_bodies.get(&parameter.id).copied()).flatten().unwrap_or(parameter.name)
    }

    /// The expression that gives a parameter in source its default value.
    pub fn default_source(&self, parameter: ParameterId) -> Option<(ScopeId, ExpressionId)> {
        self[parameter].default_syntax.get().copied()
    }

    /// The name for a type's `DefaultMemberAttribute`: that of its indexers.
    pub fn default_member_name(&self, definition: TypeDefId) -> Option<Name> {
        self.member_table(definition).indexers.first().map(|&indexer| self.header(indexer).name)
    }
}

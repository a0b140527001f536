//! Primary constructors, and where their parameters are kept: in a record's properties, or in the hidden fields of a
//! class or struct whose members use them.

use clr_lite_diagnostics::Span;
use clr_lite_syntax::{self as syntax, DeclarationKind, Name};

use super::fields::Storage;
use super::members::{Declarer, Heading};
use super::parameters::ListRules;
use crate::*;

impl Symbols {
    pub fn primary_constructor(&self, definition: TypeDefId) -> Option<&PrimaryConstructor> {
        self[definition].lazy.primary_constructor.get()
    }

    /// Whether a type around a scope has a primary constructor with a parameter of this name.
    pub fn is_primary_parameter(&self, scope: ScopeId, name: Name) -> bool {
        let types = self.scope_type(scope).into_iter().flat_map(|inner| self.enclosing_definitions(inner));
        let constructors = types.filter_map(|definition| self.primary_constructor(definition));
        constructors.flat_map(|primary| &self.definition_signature(primary.method).parameters).any(|it| it.name == name)
    }

    /// The field that holds a primary constructor's parameter for the other members.
    pub(crate) fn captured_parameter(&self, definition: TypeDefId, name: Name) -> Option<FieldId> {
        let primary =
            self.primary_constructor(definition).filter(|_| !self[definition].modifiers.contains(Modifiers::RECORD))?;
        let position =
            self.definition_signature(primary.method).parameters.iter().position(|parameter| parameter.name == name)?;
        primary.storage[position]
    }
}

/// What decides where the parameters are kept.
struct Surroundings {
    written: Members,
    /// The code of the instance members, in the order of the source.
    bodies: Vec<(Span, MethodId)>,
    bases: Vec<TypeId>,
}

impl Surroundings {
    fn body_around(&self, inner: Span) -> Option<(Span, MethodId)> {
        let started = self.bodies.partition_point(|(body, _)| (body.file, body.start) <= (inner.file, inner.start));
        self.bodies[..started].last().copied().filter(|(body, _)| body.contains(inner))
    }
}

impl Declarer<'_> {
    /// Runs after the written members are declared, and puts what it declares before them.
    pub fn primary_constructor(&mut self) {
        let symbols = self.symbols;
        let mut lists = symbols.parts(self.owner).iter().filter_map(|part| {
            match &symbols.scope_tree(part.body)[part.declaration].kind {
                DeclarationKind::Type(syntax @ syntax::TypeDeclaration { parameters: Some(list), .. }) => {
                    Some((part, syntax, list))
                }
                _ => None,
            }
        });
        let Some((part, syntax, list)) = lists.next() else { return };
        self.diagnostics.extend(lists.map(|(_, other, _)| errors::several_parameter_lists(other.name.span)));
        if !matches!(self.owner_kind(), TypeDefKind::Class | TypeDefKind::Struct) {
            return self.report(errors::parameter_list_not_allowed(syntax.name.span));
        }
        let written = self.members.len();
        let scope = symbols.member_scope(part.body, Vec::new(), false);
        let parameters = self.parameters(scope, list, ListRules::PLAIN);
        let surroundings = self.surroundings();
        let storage = parameters.iter().map(|parameter| self.keep(parameter, &surroundings)).collect();

        let heading = Heading::new(syntax.name.span, self.constructor_accessibility(), Modifiers::empty());
        let signature = self.returning_void(parameters);
        let method = self.add_method(Name::CONSTRUCTOR, MethodKind::Constructor, &heading, Vec::new(), signature);
        symbols[method].syntax.get_or_init(|| MethodSyntax::Primary(Declared { scope, declaration: part.declaration }));
        symbols.set_scope_member(scope, method);
        symbols[self.owner].lazy.primary_constructor.get_or_init(|| PrimaryConstructor { method, storage });
        self.members.push(method.into());
        self.members.rotate_left(written);
    }

    fn surroundings(&mut self) -> Surroundings {
        let symbols = self.symbols;
        let body_of = |method: MethodId| {
            let (declared, body) = symbols.written_body(*symbols[method].syntax.get()?)?;
            Some((body.span(symbols.scope_tree(declared.scope)), method))
        };
        let mut bodies: Vec<_> =
            self.methods().filter(|&it| !symbols[it].modifiers.is_static()).filter_map(body_of).collect();
        bodies.sort_by_key(|&(span, _)| span);
        Surroundings { written: symbols.member_list(self.members.iter().copied()), bodies, bases: self.base_classes() }
    }

    fn keep(&mut self, parameter: &Parameter, surroundings: &Surroundings) -> Option<FieldId> {
        let (symbols, owner) = (self.symbols, self.symbols[self.owner].modifiers);
        let span = symbols[parameter.id].origin.span()?;
        if owner.contains(Modifiers::RECORD) {
            return self.positional_property(parameter, span, surroundings);
        }
        if parameter.ref_kind.is_by_ref() || !self.is_captured(parameter.name, surroundings) {
            return None;
        }
        let name = symbols.name(&format!("<{}>P", symbols.text(parameter.name)));
        let storage = Storage::implicit(parameter.ty);
        Some(self.add_field(
            name,
            span,
            Accessibility::Private,
            Modifiers::IMPLICIT | owner & Modifiers::READONLY,
            storage,
        ))
    }

    /// Decided from syntax, since the fields of a type must be known before any body is bound.
    fn is_captured(&self, name: Name, surroundings: &Surroundings) -> bool {
        let symbols = self.symbols;
        let means_parameter = |used: Span| {
            surroundings.body_around(used).is_some_and(|(body, method)| {
                symbols.definition_signature(method).parameters.iter().all(|parameter| parameter.name != name)
                    && !symbols.name_uses(body.file).declares_for_body(name, body)
            })
        };
        let parts = symbols.declarations_of(self.owner.into()).into_iter().map(|(_, part)| part.span);
        surroundings.written.named(name).is_empty()
            && parts.flat_map(|part| symbols.name_uses(part.file).within(name, part)).any(means_parameter)
            && self.inherited(name, surroundings).is_none()
    }

    /// A record has a property for each parameter, unless it declares or inherits a member of that name.
    fn positional_property(
        &mut self,
        parameter: &Parameter,
        span: Span,
        surroundings: &Surroundings,
    ) -> Option<FieldId> {
        let (symbols, name) = (self.symbols, parameter.name);
        if matches!(parameter.ref_kind, RefKind::Ref | RefKind::Out) {
            self.report(errors::by_reference_not_allowed(span, symbols.display(self.owner)));
        }
        let written = surroundings.written.named(name).first().map(|&member| symbols.reference(member));
        let mut modifiers = Modifiers::IMPLICIT;
        if let Some(existing) = written.or_else(|| self.inherited(name, surroundings)) {
            let header = symbols.header(existing.definition);
            let may_inherit_getter =
                written.is_none() && existing.property().is_some() && header.modifiers.is_override();
            let has_getter = existing.property().is_some_and(|property| symbols[property.definition].getter.is_some());
            let is_readable = existing.field().is_some() || has_getter || may_inherit_getter;
            if !is_readable || header.modifiers.is_static() || symbols.member_type(existing) != parameter.ty {
                self.report(errors::positional_member_mismatch(
                    span,
                    symbols.display(existing),
                    symbols.display(parameter.ty),
                ));
                return None;
            } else if written.is_some() || !header.modifiers.is_abstract() {
                return None;
            }
            if existing.property().is_some_and(|property| symbols[property.definition].setter.is_none()) {
                self.report(errors::no_setter_to_override(span, symbols.text(name), symbols.display(existing)));
            }
            modifiers |= Modifiers::OVERRIDE;
        }
        let is_mutable =
            self.owner_kind() == TypeDefKind::Struct && !symbols[self.owner].modifiers.contains(Modifiers::READONLY);
        Some(self.implicit_property(
            name,
            parameter.ty,
            Heading::new(span, Accessibility::Public, modifiers),
            is_mutable,
        ))
    }

    /// The nearest accessible member of a name in the base classes, overrides included.
    fn inherited(&self, name: Name, surroundings: &Surroundings) -> Option<MemberRef> {
        let symbols = self.symbols;
        let is_accessible = |&&member: &&Member| symbols.is_accessible(member, Some(self.owner), None);
        surroundings.bases.iter().find_map(|&owner| {
            let &definition = symbols.members_named(symbols.definition(owner)?, name).iter().find(is_accessible)?;
            Some(Ref { definition, owner })
        })
    }
}

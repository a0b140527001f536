//! The features that show in directives and declarations.

use clr_lite_diagnostics::Span;

use super::Search;
use crate::*;

impl Search<'_> {
    pub(super) fn declarations(&mut self) {
        let tree = self.tree;
        self.found.extend(tree.statements.first().map(|&first| (tree[first].span, Feature::TopLevelStatements)));
        self.usings(&tree.root);
        tree.arenas.declarations.iter().for_each(|declaration| self.declaration(declaration));
    }

    fn usings(&mut self, body: &NamespaceBody) {
        for using in &body.usings {
            self.note(using.span, using.is_static, Feature::StaticUsings);
            self.note(using.span, using.is_global, Feature::GlobalUsings);
            self.note(using.span, self.last_name(using.target).is_none(), Feature::AliasesForAnyType);
        }
    }

    /// The last part of a type that is written as a name.
    fn last_name(&self, ty: TypeSyntaxId) -> Option<&SimpleName> {
        use TypeSyntaxKind::*;
        match &self.tree[ty].kind {
            Name(name) | Qualified { name, .. } | AliasQualified { name, .. } => Some(name),
            _ => None,
        }
    }

    fn declaration(&mut self, declaration: &Declaration) {
        let span = self.of_kind(declaration);
        let has = |modifiers| declaration.modifiers.contains(modifiers);
        self.note(span, has(Modifiers::ASYNC), Feature::AsyncFunctions);
        self.note(span, has(Modifiers::PRIVATE | Modifiers::PROTECTED), Feature::PrivateProtected);
        self.note(span, has(Modifiers::REQUIRED), Feature::RequiredMembers);
        self.note(span, has(Modifiers::FILE), Feature::FileTypes);
        let is_virtual = declaration.modifiers.intersects(Modifiers::ABSTRACT | Modifiers::VIRTUAL);
        self.note(span, has(Modifiers::STATIC) && is_virtual, Feature::StaticAbstractMembers);
        for attribute in &declaration.attributes {
            let is_generic = self.last_name(attribute.name).is_some_and(|name| !name.type_arguments.is_empty());
            self.note(attribute.span, is_generic, Feature::GenericAttributes);
        }
    }

    /// Notes what only one kind of declaration can have, and gives the place of its name.
    fn of_kind(&mut self, declaration: &Declaration) -> Span {
        let has = |modifiers| declaration.modifiers.contains(modifiers);
        match &declaration.kind {
            DeclarationKind::Namespace(namespace) => {
                self.usings(&namespace.body);
                let span = namespace.name.first().map_or(declaration.span, |first| first.span);
                self.note(span, namespace.is_file_scoped, Feature::FileScopedNamespaces)
            }
            DeclarationKind::Type(ty) => self.type_declaration(ty, declaration.modifiers),
            DeclarationKind::Extension(block) => self.note(block.keyword, true, Feature::ExtensionBlocks),
            DeclarationKind::Field { ty, declarators } if let Some(first) = declarators.first() => {
                self.note(first.name.span, ty.ref_kind.is_by_ref(), Feature::RefFields)
            }
            DeclarationKind::Event(_) | DeclarationKind::EventField { .. } => {
                self.note(declaration.span, has(Modifiers::PARTIAL), Feature::PartialEventsAndConstructors)
            }
            DeclarationKind::Property(property) => self.property(property, declaration.modifiers),
            DeclarationKind::Method(method) | DeclarationKind::Delegate(method) => {
                self.method(method);
                let partial = if declaration.modifiers.intersects(Modifiers::ACCESS) {
                    Feature::ExtendedPartialMethods
                } else {
                    Feature::PartialMethods
                };
                self.note(method.name.span, has(Modifiers::PARTIAL), partial);
                self.note(method.name.span, has(Modifiers::READONLY), Feature::ReadonlyMembers)
            }
            DeclarationKind::Operator(Operator { operator, operator_span: span, is_checked, body, .. }) => {
                self.note(*span, is_expression(*body), Feature::ExpressionBodies);
                self.note(*span, *is_checked, Feature::CheckedOperators);
                self.note(*span, matches!(operator, OverloadedOperator::Compound(_)), Feature::CompoundOperators)
            }
            DeclarationKind::Constructor(Constructor { name, parameters, body, .. }) => {
                self.parameters(parameters);
                self.note(name.span, is_expression(*body), Feature::MoreExpressionBodies);
                self.note(name.span, has(Modifiers::PARTIAL), Feature::PartialEventsAndConstructors)
            }
            DeclarationKind::Finalizer { name, body } => {
                self.note(name.span, is_expression(*body), Feature::MoreExpressionBodies)
            }
            DeclarationKind::Field { .. } | DeclarationKind::EnumMember { .. } => declaration.span,
        }
    }

    fn type_declaration(&mut self, ty: &TypeDeclaration, modifiers: Modifiers) -> Span {
        let (span, is_struct) = (ty.name.span, ty.keyword == TypeKeyword::Struct);
        self.note(span, modifiers.contains(Modifiers::PARTIAL), Feature::PartialTypes);
        self.note(span, modifiers.contains(Modifiers::STATIC), Feature::StaticClasses);
        self.note(span, modifiers.intersects(Modifiers::READONLY | Modifiers::REF), Feature::ReadonlyOrRefStructs);
        self.note(span, ty.is_record, if is_struct { Feature::RecordStructs } else { Feature::Records });
        self.note(span, !ty.is_record && ty.parameters.is_some(), Feature::PrimaryConstructors);
        self.type_parameters(&ty.type_parameters, &ty.constraints);
        self.found.extend(ty.members.iter().filter_map(|&member| of_member(ty.keyword, &self.tree[member])));
        span
    }

    fn property(&mut self, property: &Property, modifiers: Modifiers) -> Span {
        let span = property.name.span;
        self.note(span, modifiers.contains(Modifiers::PARTIAL), Feature::PartialProperties);
        self.note(span, modifiers.contains(Modifiers::READONLY), Feature::ReadonlyMembers);
        self.note(span, property.initializer.is_some(), Feature::PropertyInitializers);
        let is_automatic = property.accessors.iter().any(|accessor| accessor.body.is_none());
        self.note(span, is_automatic && property.has_body(), Feature::HalfAutomaticProperties);
        self.result(span, property.ty);
        for accessor in &property.accessors {
            self.note(accessor.keyword, accessor.kind == AccessorKind::Init, Feature::InitAccessors);
            self.note(accessor.keyword, accessor.modifiers.contains(Modifiers::READONLY), Feature::ReadonlyMembers);
            if let Some(Body::Expression(value)) = accessor.body {
                let is_written = self.tree[value].span != accessor.keyword;
                let feature = if is_written { Feature::MoreExpressionBodies } else { Feature::ExpressionBodies };
                self.found.push((accessor.keyword, feature));
            }
        }
        span
    }

    pub(super) fn method(&mut self, method: &Method) {
        self.note(method.name.span, is_expression(method.body), Feature::ExpressionBodies);
        self.result(method.name.span, method.returns);
        self.parameters(&method.parameters);
        self.type_parameters(&method.type_parameters, &method.constraints);
    }

    fn result(&mut self, span: Span, RefType { ref_kind, .. }: RefType) {
        self.note(span, ref_kind == RefKind::Ref, Feature::RefReturns);
        self.note(span, ref_kind == RefKind::RefReadonly, Feature::ReadonlyReferences);
    }

    fn parameters(&mut self, parameters: &[Parameter]) {
        for &Parameter { modifiers, ref_kind, default, span, .. } in parameters {
            self.note(span, modifiers.contains(Modifiers::THIS), Feature::ExtensionMethods);
            self.note(span, default.is_some(), Feature::OptionalParameters);
            self.note(span, ref_kind == RefKind::In, Feature::ReadonlyReferences);
            self.note(span, modifiers.contains(Modifiers::SCOPED), Feature::Scoped);
            self.note(span, ref_kind == RefKind::RefReadonly, Feature::RefReadonlyParameters);
        }
    }

    fn type_parameters(&mut self, parameters: &[TypeParameter], clauses: &[ConstraintClause]) {
        self.found.extend(parameters.first().map(|first| (first.name.span, Feature::Generics)));
        for parameter in parameters {
            self.note(parameter.name.span, parameter.variance != Variance::Invariant, Feature::Variance);
        }
        for &Constraint { kind, span } in clauses.iter().flat_map(|clause| &clause.constraints) {
            self.note(span, matches!(kind, ConstraintKind::Class { nullable: true }), Feature::NullableReferences);
            self.note(span, matches!(kind, ConstraintKind::Default), Feature::DefaultConstraint);
            self.note(span, matches!(kind, ConstraintKind::AllowsRefStruct), Feature::AllowsRefStruct);
        }
    }
}

/// The feature that a member needs for being in an interface or a struct.
fn of_member(container: TypeKeyword, member: &Declaration) -> Option<(Span, Feature)> {
    let is_instance = !member.modifiers.intersects(Modifiers::STATIC | Modifiers::CONST);
    match (container, &member.kind) {
        (TypeKeyword::Interface, DeclarationKind::Method(method)) => {
            method.body.map(|_| (method.name.span, Feature::InterfaceBodies))
        }
        (TypeKeyword::Interface, DeclarationKind::Property(property)) => {
            let with_body = property.accessors.iter().find(|accessor| accessor.body.is_some())?;
            Some((with_body.keyword, Feature::InterfaceBodies))
        }
        (TypeKeyword::Struct, DeclarationKind::Constructor(constructor)) if is_instance => {
            constructor.parameters.is_empty().then_some((constructor.name.span, Feature::StructDefaultConstructors))
        }
        (TypeKeyword::Struct, DeclarationKind::Property(property)) if is_instance => {
            property.initializer.map(|_| (property.name.span, Feature::StructFieldInitializers))
        }
        (TypeKeyword::Struct, DeclarationKind::Field { declarators, .. }) if is_instance => {
            let initialized = declarators.iter().find(|declarator| declarator.initializer.is_some())?;
            Some((initialized.name.span, Feature::StructFieldInitializers))
        }
        _ => None,
    }
}

fn is_expression(body: Option<Body>) -> bool {
    matches!(body, Some(Body::Expression(_)))
}

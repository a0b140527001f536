//! The features that show in directives and declarations.

use clr_lite_diagnostics::Span;

use super::Search;
use crate::*;

impl Search<'_> {
    pub(super) fn declarations(&mut self) {
        let tree = self.tree;
        if let Some(&first) = tree.statements.first() {
            self.note(tree[first].span, true, ("top-level statements", 90));
        }
        self.usings(&tree.root);
        for directive in &tree.directives.nullable {
            self.note(Span::new(tree.file, directive.offset, directive.offset), true, ("nullable reference types", 80));
        }
        tree.arenas.declarations.iter().for_each(|declaration| self.declaration(declaration));
    }

    fn usings(&mut self, body: &NamespaceBody) {
        for using in &body.usings {
            let is_name = matches!(
                self.tree[using.target].kind,
                TypeSyntaxKind::Name(_) | TypeSyntaxKind::Qualified { .. } | TypeSyntaxKind::AliasQualified { .. }
            );
            self.note(using.span, using.is_static, ("'using static'", 60));
            self.note(using.span, using.is_global, ("global usings", 100));
            self.note(using.span, !is_name, ("aliases for any type", 120));
        }
    }

    fn declaration(&mut self, declaration: &Declaration) {
        let has = |modifiers| declaration.modifiers.contains(modifiers);
        let span = match &declaration.kind {
            DeclarationKind::Namespace(namespace) => {
                self.usings(&namespace.body);
                let span = namespace.name.first().map_or(declaration.span, |first| first.span);
                return self.note(span, namespace.is_file_scoped, ("file-scoped namespaces", 100));
            }
            DeclarationKind::Type(ty) => self.type_declaration(ty, declaration.modifiers),
            DeclarationKind::Extension(block) => return self.note(block.keyword, true, ("extension blocks", 140)),
            DeclarationKind::Field { ty, declarators } if let Some(first) = declarators.first() => {
                self.note(first.name.span, ty.ref_kind.is_by_ref(), ("ref fields", 110));
                first.name.span
            }
            DeclarationKind::Property(property) => self.property(property, has(Modifiers::PARTIAL)),
            DeclarationKind::Method(method) | DeclarationKind::Delegate(method) => self.method(method),
            DeclarationKind::Operator(operator) => {
                let is_compound = matches!(operator.operator, OverloadedOperator::Compound(_));
                self.note(operator.operator_span, operator.is_checked, ("checked operators", 110));
                self.note(operator.operator_span, is_compound, ("compound assignment operators", 140));
                operator.operator_span
            }
            DeclarationKind::Constructor(constructor) => {
                self.parameters(&constructor.parameters);
                self.note(constructor.name.span, has(Modifiers::PARTIAL), ("partial constructors", 140));
                constructor.name.span
            }
            _ => declaration.span,
        };
        self.note(span, has(Modifiers::ASYNC), ("async functions", 50));
        self.note(span, has(Modifiers::PRIVATE | Modifiers::PROTECTED), ("'private protected'", 72));
        self.note(span, has(Modifiers::REQUIRED), ("required members", 110));
        self.note(span, has(Modifiers::FILE), ("file-local types", 110));
        self.note(span, has(Modifiers::STATIC | Modifiers::ABSTRACT), ("static abstract members", 110));
    }

    fn type_declaration(&mut self, ty: &TypeDeclaration, modifiers: Modifiers) -> Span {
        let (span, is_struct) = (ty.name.span, ty.keyword == TypeKeyword::Struct);
        self.note(span, !ty.type_parameters.is_empty(), ("generics", 20));
        self.note(span, modifiers.intersects(Modifiers::READONLY | Modifiers::REF), ("readonly or ref structs", 72));
        self.note(span, ty.is_record, if is_struct { ("record structs", 100) } else { ("records", 90) });
        self.note(span, !ty.is_record && ty.parameters.is_some(), ("primary constructors", 120));
        self.constraints(&ty.constraints);
        for &member in &ty.members {
            match &self.tree[member].kind {
                DeclarationKind::Method(method) if ty.keyword == TypeKeyword::Interface => {
                    self.note(method.name.span, method.body.is_some(), ("bodies in interfaces", 80));
                }
                DeclarationKind::Constructor(constructor) if is_struct => {
                    let is_default =
                        constructor.parameters.is_empty() && !self.tree[member].modifiers.contains(Modifiers::STATIC);
                    self.note(constructor.name.span, is_default, ("parameterless constructors of structs", 100));
                }
                _ => {}
            }
        }
        span
    }

    fn property(&mut self, property: &Property, is_partial: bool) -> Span {
        let span = property.name.span;
        self.note(span, is_partial, ("partial properties", 130));
        self.note(span, property.initializer.is_some(), ("initializers of properties", 60));
        for accessor in &property.accessors {
            self.note(accessor.keyword, accessor.kind == AccessorKind::Init, ("'init' accessors", 90));
            self.note(span, matches!(accessor.body, Some(Body::Expression(_))), ("expression bodies", 60));
        }
        span
    }

    pub(super) fn method(&mut self, method: &Method) -> Span {
        let span = method.name.span;
        self.note(span, !method.type_parameters.is_empty(), ("generics", 20));
        self.note(span, matches!(method.body, Some(Body::Expression(_))), ("expression bodies", 60));
        self.note(span, method.returns.ref_kind.is_by_ref(), ("ref returns", 70));
        self.parameters(&method.parameters);
        self.constraints(&method.constraints);
        span
    }

    fn parameters(&mut self, parameters: &[Parameter]) {
        for &Parameter { modifiers, ref_kind, ty, default, span, .. } in parameters {
            let is_named = ty.is_some_and(|ty| {
                matches!(self.tree[ty].kind, TypeSyntaxKind::Name(_) | TypeSyntaxKind::Qualified { .. })
            });
            self.note(span, modifiers.contains(Modifiers::THIS), ("extension methods", 30));
            self.note(span, default.is_some(), ("optional parameters", 40));
            self.note(span, ref_kind == RefKind::In, ("'in' parameters", 72));
            self.note(span, modifiers.contains(Modifiers::SCOPED), ("'scoped'", 110));
            self.note(span, ref_kind == RefKind::RefReadonly, ("'ref readonly' parameters", 120));
            self.note(span, modifiers.contains(Modifiers::PARAMS) && is_named, ("'params' collections", 130));
        }
    }

    fn constraints(&mut self, clauses: &[ConstraintClause]) {
        for constraint in clauses.iter().flat_map(|clause| &clause.constraints) {
            let allows = matches!(constraint.kind, ConstraintKind::AllowsRefStruct);
            self.note(constraint.span, allows, ("'allows ref struct'", 130));
        }
    }
}

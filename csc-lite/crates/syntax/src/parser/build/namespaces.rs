//! Builds files and namespaces. The grammar reads their contents in any order, and the order is checked here.

use clr_lite_diagnostics::{Diagnostic, Span};

use super::Builder;
use crate::errors;
use crate::tree::*;

pub enum Item {
    ExternAlias(Identifier),
    Using(UsingDirective),
    Attributes(Vec<Attribute>),
    Statement(StatementId),
    Member(DeclarationId),
    /// `namespace N;`, whose contents are the items after it.
    FileScopedNamespace(Vec<Identifier>, Span),
    Skipped,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Container {
    File,
    FileScopedNamespace,
    Namespace,
}

impl Builder<'_> {
    pub fn file(&mut self, items: Vec<Item>) {
        self.tree.root = self.namespace_body(&mut items.into_iter(), Container::File);
    }

    pub fn using(
        &mut self,
        is_global: bool,
        modifiers: Modifiers,
        alias: Option<Identifier>,
        target: TypeSyntaxId,
    ) -> Item {
        self.allow_modifiers(modifiers, Modifiers::STATIC | Modifiers::UNSAFE);
        let (is_static, is_unsafe) = (modifiers.contains(Modifiers::STATIC), modifiers.contains(Modifiers::UNSAFE));
        Item::Using(UsingDirective { is_global, is_static, is_unsafe, alias, target, span: self.span })
    }

    pub fn namespace(&mut self, name: TypeSyntaxId, items: Option<Vec<Item>>) -> Item {
        let parts = self.namespace_name(name);
        match items {
            Some(items) => {
                let body = self.namespace_body(&mut items.into_iter(), Container::Namespace);
                Item::Member(self.namespace_declaration(parts, false, body, self.span))
            }
            None => Item::FileScopedNamespace(parts, self.span),
        }
    }

    fn namespace_declaration(
        &mut self,
        name: Vec<Identifier>,
        is_file_scoped: bool,
        body: NamespaceBody,
        span: Span,
    ) -> DeclarationId {
        let kind = DeclarationKind::Namespace(NamespaceDeclaration { name, is_file_scoped, body });
        self.node(Declaration { attributes: Vec::new(), modifiers: Modifiers::empty(), kind, span })
    }

    fn namespace_name(&mut self, written: TypeSyntaxId) -> Vec<Identifier> {
        let mut parts = Vec::new();
        let mut next = Some(written);
        while let Some(TypeSyntax { kind, span }) = next.take().map(|id| &self.tree[id]) {
            let name = match kind {
                TypeSyntaxKind::Qualified { qualifier, name } => {
                    next = Some(*qualifier);
                    name
                }
                TypeSyntaxKind::Name(name) => name,
                _ => {
                    self.diagnostics.push(errors::alias_in_namespace_name(*span));
                    break;
                }
            };
            if !name.type_arguments.is_empty() {
                self.diagnostics.push(errors::generic_namespace_name(*span));
            }
            parts.push(name.identifier);
        }
        parts.reverse();
        parts
    }

    fn namespace_body(&mut self, items: &mut std::vec::IntoIter<Item>, container: Container) -> NamespaceBody {
        let mut body = NamespaceBody::default();
        let mut statements_are_late = false;
        while let Some(item) = items.next() {
            let has_code =
                !body.members.is_empty() || (container == Container::File && !self.tree.statements.is_empty());
            match item {
                Item::ExternAlias(name) if has_code || !body.usings.is_empty() => {
                    self.report(errors::late_extern_alias(name.span))
                }
                Item::ExternAlias(name) => body.extern_aliases.push(name),
                Item::Using(using)
                    if has_code || (container == Container::File && !self.tree.attributes.is_empty()) =>
                {
                    self.report(errors::late_using(using.span))
                }
                Item::Using(using) => self.add_using(using, &mut body, container),
                Item::Attributes(attributes) if has_code || container != Container::File => {
                    self.diagnostics.extend(attributes.first().map(|first| errors::late_global_attribute(first.span)));
                }
                Item::Attributes(attributes) => self.tree.attributes.extend(attributes),
                Item::Statement(statement) if container != Container::File => {
                    self.misplaced_statement(statement, errors::member_in_namespace)
                }
                Item::Statement(statement) => {
                    if !body.members.is_empty() && !std::mem::replace(&mut statements_are_late, true) {
                        self.misplaced_statement(statement, errors::late_statement);
                    }
                    self.tree.statements.push(statement);
                }
                Item::Member(member) => self.add_member(member, &mut body, container),
                Item::FileScopedNamespace(name, span) if container == Container::File => {
                    self.diagnostics.extend(has_code.then(|| errors::late_file_scoped_namespace(span)));
                    let inner = self.namespace_body(items, Container::FileScopedNamespace);
                    body.members.push(self.namespace_declaration(name, true, inner, span.to(self.span)));
                }
                Item::FileScopedNamespace(_, span) if container == Container::Namespace => {
                    self.report(errors::mixed_namespaces(span))
                }
                Item::FileScopedNamespace(_, span) => self.report(errors::second_file_scoped_namespace(span)),
                Item::Skipped => {}
            }
        }
        body
    }

    fn add_using(&mut self, using: UsingDirective, body: &mut NamespaceBody, container: Container) {
        if using.is_global && container != Container::File {
            self.report(errors::global_using_in_namespace(using.span));
        } else if using.is_global && body.usings.last().is_some_and(|last| !last.is_global) {
            self.report(errors::late_global_using(using.span));
        }
        body.usings.push(using);
    }

    fn add_member(&mut self, member: DeclarationId, body: &mut NamespaceBody, container: Container) {
        let Declaration { kind, span, .. } = &self.tree[member];
        match kind {
            DeclarationKind::Namespace(_) if container == Container::FileScopedNamespace => {
                self.report(errors::mixed_namespaces(*span))
            }
            DeclarationKind::Namespace(_) | DeclarationKind::Type(_) | DeclarationKind::Delegate(_) => {
                body.members.push(member)
            }
            _ if self.is_repaired(*span) => {}
            _ => self.report(errors::member_in_namespace(*span)),
        }
    }

    fn misplaced_statement(&mut self, statement: StatementId, error: fn(Span) -> Diagnostic) {
        let Statement { kind, span } = &self.tree[statement];
        if !matches!(kind, StatementKind::Error) && !self.is_repaired(*span) {
            self.report(error(*span));
        }
    }

    /// Whether a syntax error is in or just after some code, which then may not be what it was read as.
    fn is_repaired(&self, span: Span) -> bool {
        self.stuck_at.iter().any(|offset| (span.start..=span.end + 1).contains(offset))
    }
}

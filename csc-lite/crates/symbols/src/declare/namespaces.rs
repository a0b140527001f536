//! The first pass: the namespaces that the source opens, their scopes, and which type declarations are in each.

use clr_lite_diagnostics::{Diagnostic, FileId};
use clr_lite_syntax::{DeclarationId, DeclarationKind, NamespaceBody, SyntaxTree};

use super::types::{TypeBuilder, TypeDeclaration};
use crate::limits::LONGEST_NAMESPACE;
use crate::names::{Imports, ScopeKind};
use crate::*;

impl Symbols {
    pub(super) fn declare_namespaces(&mut self, diagnostics: &mut Vec<Diagnostic>) {
        // The trees are set aside so that the table can change while they are read.
        let trees = std::mem::take(&mut self.trees);
        self.import_scopes = (0..trees.len()).map(|file| self.file_scope(FileId(file as u32))).collect();
        let mut found = Vec::new();
        for (file, tree) in trees.iter().enumerate() {
            self.enter_body(tree, &tree.root, NamespaceId::GLOBAL, self.import_scopes[file], &mut found, diagnostics);
        }
        self.trees = trees;

        let declarations =
            found.into_iter().filter_map(|(namespace, outer, id)| TypeDeclaration::new(self, namespace, outer, id));
        let mut builder = TypeBuilder { symbols: self, types: Vec::new(), diagnostics };
        builder.declare_top_level(declarations.collect());
        let types = builder.types;
        for &definition in &types {
            if self[definition].enclosing.is_none() {
                self.add_to_namespace(definition);
            }
        }
        self.source_types = types;
    }

    fn enter_body(
        &mut self,
        tree: &SyntaxTree,
        body: &NamespaceBody,
        namespace: NamespaceId,
        scope: ScopeId,
        found: &mut Vec<(NamespaceId, ScopeId, DeclarationId)>,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        for &id in &body.members {
            let DeclarationKind::Namespace(declaration) = &tree[id].kind else {
                found.push((namespace, scope, id));
                continue;
            };
            let added: usize = declaration.name.iter().map(|part| self.text(part.name).len() + 1).sum();
            if self.namespace_name(namespace).len() + added
                > LONGEST_NAMESPACE + usize::from(namespace == NamespaceId::GLOBAL)
            {
                diagnostics.push(errors::namespace_too_long(tree[id].span, LONGEST_NAMESPACE));
                continue;
            }
            let (mut inner, mut inner_scope) = (namespace, scope);
            for (depth, part) in declaration.name.iter().enumerate() {
                inner = self.namespaces.open(&self.names, inner, part.name);
                let kind = match depth + 1 == declaration.name.len() {
                    true => ScopeKind::Imports(Imports::new(inner, Some(id))),
                    false => ScopeKind::Namespace(inner),
                };
                inner_scope = self.inner_scope(inner_scope, kind, false);
            }
            self.import_scopes.push(inner_scope);
            self.enter_body(tree, &declaration.body, inner, inner_scope, found, diagnostics);
        }
    }
}

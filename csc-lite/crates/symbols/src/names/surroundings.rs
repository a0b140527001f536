//! What an editor asks: which scope a place in the source is in, and which names might mean something there.
//!
//! The lists of names leave hiding and accessibility to the lookup of each one.

use clr_lite_diagnostics::Span;
use clr_lite_syntax::{Declaration, DeclarationKind};

use super::usings::UsingKind;
use super::{Imports, ScopeKind};
use crate::*;

impl Symbols {
    /// The scope inside the innermost declaration that has a place in it. Those of bodies are the binder's.
    pub fn scope_at(&self, at: Span) -> ScopeId {
        let namespaces = self.import_scopes.iter().filter_map(|&scope| match &self[scope].kind {
            ScopeKind::Imports(imports) => Some((scope, &self.scope_tree(scope)[imports.declaration?])),
            _ => None,
        });
        let is_here = |&&ty: &&TypeDefId| self.parts(ty).iter().any(|part| self[part.body].file == at.file);
        let types = self.source_types.iter().filter(is_here);
        let members = types.flat_map(|&ty| self.members(ty).iter().copied().chain([ty.into()]));
        let extent = |(scope, declaration): (ScopeId, &Declaration)| match &declaration.kind {
            DeclarationKind::Namespace(it) if it.is_file_scoped => (scope, Span { end: u32::MAX, ..declaration.span }),
            _ => (scope, declaration.span),
        };
        let declared = namespaces.chain(members.flat_map(|member| self.declarations_of(member))).map(extent);
        let innermost = declared.filter(|(_, span)| span.contains(at)).min_by_key(|(_, span)| span.range().len());
        innermost
            .map(|(scope, _)| scope)
            .or_else(|| self.top_level_scope(at))
            .unwrap_or(self.import_scopes[at.file.index()])
    }

    fn top_level_scope(&self, at: Span) -> Option<ScopeId> {
        let tree = self.tree(at.file);
        tree.statements.iter().find(|&&statement| tree[statement].span.contains(at))?;
        let mut methods = self.source_types.iter().flat_map(|&ty| self.members(ty)).filter_map(|it| it.as_method());
        methods.find_map(|method| match self[method].syntax.get() {
            Some(&MethodSyntax::TopLevel(scope)) if self[scope].file == at.file => Some(scope),
            _ => None,
        })
    }

    /// If a place is a part of the name in a namespace declaration, the other namespaces that the part could name.
    pub fn sibling_namespaces(&self, at: Span) -> Option<Vec<&str>> {
        self.import_scopes.iter().find_map(|&scope| {
            let ScopeKind::Imports(imports) = &self[scope].kind else { return None };
            let DeclarationKind::Namespace(syntax) = &self.scope_tree(scope)[imports.declaration?].kind else {
                return None;
            };
            let (depth, part) = syntax.name.iter().rev().enumerate().find(|(_, part)| part.span.contains(at))?;
            // Each part of the name has a link in the chain.
            let parent = match self.scope_chain(scope).nth(depth + 1)?.1 {
                ScopeKind::Namespace(namespace) | ScopeKind::Imports(Imports { namespace, .. }) => *namespace,
                _ => return None,
            };
            Some(
                self.namespaces
                    .child_names(parent)
                    .filter(|&name| name != part.name)
                    .map(|name| self.text(name))
                    .collect(),
            )
        })
    }

    /// The names of the namespaces, types and members that a simple name may find.
    pub fn names_in_scope(&self, scope: ScopeId) -> Vec<&str> {
        let mut names = Vec::new();
        for (link, kind) in self.scope_chain(scope) {
            names.extend(self.type_names_of_scope(link, kind));
            match kind {
                &ScopeKind::TypeBody(definition) => names.extend(self.member_names(self.instance_type(definition))),
                ScopeKind::Imports(imports) => {
                    for using in self.usings(link, imports).iter() {
                        if let UsingKind::Static(ty) = using.kind {
                            names.extend(self.member_names(ty));
                        }
                    }
                }
                _ => {}
            }
        }
        names
    }

    /// The names of the members and nested types that a type declares or inherits.
    pub fn member_names(&self, ty: TypeId) -> Vec<&str> {
        let owners = self.searched_types(ty).filter_map(|owner| self.definition(owner));
        let members =
            owners.flat_map(|it| self.members(it).iter().copied().chain(self.nested_types(it).map(Member::Type)));
        members.map(|member| self.text(self.header(member).name)).collect()
    }

    /// The names in the classes whose extension members are in scope.
    pub fn extension_names(&self, scope: ScopeId) -> impl Iterator<Item = &str> {
        let classes = self.extension_sets(scope, |class| [class]).into_iter().flatten();
        classes.flat_map(|class| {
            let of_blocks = self.declared_extension_members(class).iter().map(|member| self.text(member.name));
            self.members(class).iter().map(|&member| self.text(self.header(member).name)).chain(of_blocks)
        })
    }
}

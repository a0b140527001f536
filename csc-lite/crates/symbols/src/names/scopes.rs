//! Scopes: chains from a place in the source out to its file.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use clr_lite_diagnostics::FileId;
use clr_lite_syntax::{DeclarationId, DeclarationKind, NamespaceBody, SyntaxTree};

use super::usings::Usings;
use crate::*;

/// One link of a chain. Its contents are private to this crate.
pub struct Scope {
    pub(crate) parent: Option<ScopeId>,
    pub(crate) kind: ScopeKind,
    pub(crate) file: FileId,
    /// The innermost type whose declaration this is in.
    pub(crate) within: Option<TypeDefId>,
    pub(crate) is_unsafe: bool,
}

pub(crate) enum ScopeKind {
    /// One of the outer parts of `namespace A.B.C`.
    Namespace(NamespaceId),
    /// A file or the body of a namespace declaration.
    Imports(Imports),
    /// A type's own type parameters.
    TypeHeader(TypeDefId),
    /// A type's members. Its type parameters come first.
    TypeBody(TypeDefId),
    /// The operand of `nameof`, where type arguments may be left out.
    Nameof,
    /// What a `using` alias stands for. An obsolete type in it is reported where the alias is used.
    AliasTarget,
    /// A member or a local function. The symbol is made after its signature has been resolved here.
    Member { type_parameters: Vec<TypeParameterId>, member: OnceLock<Member> },
}

pub(crate) struct Imports {
    pub namespace: NamespaceId,
    /// `None` for a file.
    pub declaration: Option<DeclarationId>,
    /// A file's include every `global using` of the compilation.
    pub(super) usings: OnceLock<Usings>,
    /// While set, the scope's own directives are being resolved, and so are out of scope.
    pub(super) is_resolving: AtomicBool,
}

impl Imports {
    pub fn new(namespace: NamespaceId, declaration: Option<DeclarationId>) -> Self {
        Self { namespace, declaration, usings: OnceLock::new(), is_resolving: AtomicBool::new(false) }
    }

    pub fn syntax<'a>(&self, tree: &'a SyntaxTree) -> &'a NamespaceBody {
        match self.declaration.map(|declaration| &tree[declaration].kind) {
            Some(DeclarationKind::Namespace(namespace)) => &namespace.body,
            _ => &tree.root,
        }
    }
}

impl Symbols {
    pub(crate) fn file_scope(&self, file: FileId) -> ScopeId {
        let kind = ScopeKind::Imports(Imports::new(NamespaceId::GLOBAL, None));
        self.add(Scope { parent: None, kind, file, within: None, is_unsafe: false })
    }

    pub(crate) fn inner_scope(&self, parent: ScopeId, kind: ScopeKind, is_unsafe: bool) -> ScopeId {
        let within = match kind {
            ScopeKind::TypeHeader(definition) | ScopeKind::TypeBody(definition) => Some(definition),
            _ => self[parent].within,
        };
        let is_unsafe = is_unsafe || self[parent].is_unsafe;
        self.add(Scope { parent: Some(parent), kind, file: self[parent].file, within, is_unsafe })
    }

    pub(crate) fn member_scope(
        &self,
        parent: ScopeId,
        type_parameters: Vec<TypeParameterId>,
        is_unsafe: bool,
    ) -> ScopeId {
        self.inner_scope(parent, ScopeKind::Member { type_parameters, member: OnceLock::new() }, is_unsafe)
    }

    /// Says which member a scope made by `member_scope` is the inside of.
    pub(crate) fn set_scope_member(&self, scope: ScopeId, declared: impl Into<Member>) {
        if let ScopeKind::Member { member, .. } = &self[scope].kind {
            member.get_or_init(|| declared.into());
        }
    }

    /// The scope inside an `unsafe` block.
    pub fn unsafe_scope(&self, scope: ScopeId) -> ScopeId {
        if self.is_unsafe(scope) { scope } else { self.member_scope(scope, Vec::new(), true) }
    }

    /// The scope of an iterator's body, which is a safe context wherever the iterator is declared.
    pub fn safe_scope(&self, scope: ScopeId) -> ScopeId {
        let kind = ScopeKind::Member { type_parameters: Vec::new(), member: OnceLock::new() };
        self.add(Scope {
            parent: Some(scope),
            kind,
            file: self[scope].file,
            within: self[scope].within,
            is_unsafe: false,
        })
    }

    /// The scope of the operand of `nameof`.
    pub fn nameof_scope(&self, scope: ScopeId) -> ScopeId {
        self.inner_scope(scope, ScopeKind::Nameof, false)
    }

    /// The innermost member or local function that a scope is in, or is an attribute of.
    pub fn scope_member(&self, scope: ScopeId) -> Option<Member> {
        self.scope_chain(scope).find_map(|(_, kind)| match kind {
            ScopeKind::Member { member, .. } => member.get().copied(),
            _ => None,
        })
    }

    /// The parameters of the declarations around a scope, whether or not they have values there: those of its member,
    /// then of its type's primary constructor or of its delegate type; or the receiver whose attribute it is in.
    pub fn parameters_in_scope(&self, scope: ScopeId) -> impl Iterator<Item = Parameter> + '_ {
        let (owner, member) = (self[scope].within, self.scope_member(scope));
        let own = member.into_iter().flat_map(|member| self.accessors_of(member).chain(member.as_method()));
        let of_type = owner.and_then(|owner| self.primary_constructor(owner)).map(|primary| primary.method);
        let of_delegate =
            owner.and_then(|owner| self.delegate_invoke(self.instance_type(owner))).map(|invoke| invoke.definition);
        let methods = own.chain(of_type).chain(of_delegate);
        let blocks = owner.filter(|_| member.is_none()).into_iter().flat_map(|owner| self.extension_blocks(owner));
        let around = blocks.filter(move |block| self.scope_chain(scope).any(|(link, _)| link == block.declared.scope));
        let parameters = methods.flat_map(|method| self.definition_signature(method).parameters.iter().copied());
        parameters.chain(around.map(|block| block.receiver))
    }

    pub fn is_unsafe(&self, scope: ScopeId) -> bool {
        self[scope].is_unsafe
    }

    pub fn scope_type(&self, scope: ScopeId) -> Option<TypeDefId> {
        self[scope].within
    }

    pub fn scope_tree(&self, scope: ScopeId) -> &SyntaxTree {
        self.tree(self[scope].file)
    }

    /// The scope itself, then each one around it.
    pub(crate) fn scope_chain(&self, scope: ScopeId) -> impl Iterator<Item = (ScopeId, &ScopeKind)> {
        std::iter::successors(Some(scope), |&inner| self[inner].parent).map(|scope| (scope, &self[scope].kind))
    }

    /// The type parameters that one link of a chain declares.
    pub(crate) fn scope_type_parameters<'a>(&'a self, kind: &'a ScopeKind) -> &'a [TypeParameterId] {
        match kind {
            ScopeKind::TypeHeader(definition) | ScopeKind::TypeBody(definition) => {
                self[*definition].own_type_parameters()
            }
            ScopeKind::Member { type_parameters, .. } => type_parameters,
            ScopeKind::Namespace(_) | ScopeKind::Imports(_) | ScopeKind::Nameof | ScopeKind::AliasTarget => &[],
        }
    }
}

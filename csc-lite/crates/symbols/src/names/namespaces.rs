//! The tree of namespaces, with the types that the source and the references put in each.

use std::hash::BuildHasher;
use std::ops::Index;
use std::sync::OnceLock;

use clr_lite_metadata as metadata;
use clr_lite_syntax::{Interner, Name};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::import::split_arity;
use crate::*;

type ImportedType = (ModuleId, metadata::TypeDefId);

#[derive(Default)]
pub(crate) struct Namespace {
    dotted_name: String,
    is_opened_by_source: bool,
    children: FxHashMap<Name, NamespaceId>,
    source_types: FxHashMap<Name, SmallVec<[TypeDefId; 1]>>,
    source_extension_classes: Vec<TypeDefId>,
    imported_types: Vec<ImportedType>,
    /// `imported_types` in the order of the hashes of their names, which spares interning names that are never used.
    imported_by_hash: OnceLock<Vec<(u64, ImportedType)>>,
    extension_classes: OnceLock<Vec<TypeDefId>>,
}

pub(crate) struct Namespaces {
    all: Vec<Namespace>,
    /// Each alias of references has a tree of its own, beside the global one.
    roots: FxHashMap<Name, NamespaceId>,
    /// Those that have types of references.
    referenced: Vec<NamespaceId>,
    /// For each name, the other namespaces that have a type of that name.
    source_homes: FxHashMap<Name, SmallVec<[NamespaceId; 1]>>,
}

impl Default for Namespaces {
    fn default() -> Self {
        let (roots, referenced, source_homes) = Default::default();
        Self { all: vec![Namespace::default()], roots, referenced, source_homes }
    }
}

impl Index<NamespaceId> for Namespaces {
    type Output = Namespace;

    fn index(&self, namespace: NamespaceId) -> &Namespace {
        &self.all[namespace.index()]
    }
}

impl Namespaces {
    pub fn child(&self, parent: NamespaceId, name: Name) -> Option<NamespaceId> {
        self[parent].children.get(&name).copied()
    }

    pub fn child_names(&self, parent: NamespaceId) -> impl Iterator<Item = Name> {
        self[parent].children.keys().copied()
    }

    pub fn is_referenced(&self, namespace: NamespaceId) -> bool {
        !self[namespace].imported_types.is_empty()
    }

    /// The namespaces that have a type of a name, among those that no reference has a type in.
    pub fn source_homes(&self, name: Name) -> &[NamespaceId] {
        self.source_homes.get(&name).map_or(&[], SmallVec::as_slice)
    }

    pub fn root(&self, alias: Name) -> Option<NamespaceId> {
        self.roots.get(&alias).copied()
    }

    pub fn define_root(&mut self, alias: Name) -> NamespaceId {
        *self.roots.entry(alias).or_insert_with(|| {
            self.all.push(Namespace::default());
            NamespaceId::new(self.all.len() - 1)
        })
    }

    pub fn find(&self, names: &Interner, root: NamespaceId, dotted: &str) -> Option<NamespaceId> {
        dotted.split_terminator('.').try_fold(root, |parent, name| self.child(parent, names.get(name)?))
    }

    pub fn is_opened_by_source(&self, parent: NamespaceId, name: Name) -> bool {
        self.child(parent, name).is_some_and(|child| self[child].is_opened_by_source)
    }

    /// Defines a namespace for a declaration in source.
    pub fn open(&mut self, names: &Interner, parent: NamespaceId, name: Name) -> NamespaceId {
        let namespace = self.define(names, parent, name);
        self.all[namespace.index()].is_opened_by_source = true;
        namespace
    }

    fn define(&mut self, names: &Interner, parent: NamespaceId, name: Name) -> NamespaceId {
        self.child(parent, name).unwrap_or_else(|| {
            let id = NamespaceId::new(self.all.len());
            let separator = if self[parent].dotted_name.is_empty() { "" } else { "." };
            let dotted_name = [&self[parent].dotted_name, separator, &names[name]].concat();
            self.all.push(Namespace { dotted_name, ..Namespace::default() });
            self.all[parent.index()].children.insert(name, id);
            id
        })
    }

    /// Sorts the types of a referenced module into the namespaces under a root.
    pub fn add_module(&mut self, names: &Interner, root: NamespaceId, module: ModuleId, image: &metadata::Image) {
        let mut defined = FxHashMap::default();
        for (id, row) in image.rows::<metadata::TypeDefRow>().filter(|(_, row)| !row.flags.is_nested()) {
            let parts = image[row.namespace].split_terminator('.');
            let define = || parts.fold(root, |parent, name| self.define(names, parent, names.intern(name)));
            let namespace = *defined.entry(row.namespace).or_insert_with(define);
            if !self.is_referenced(namespace) {
                self.referenced.push(namespace);
            }
            self.all[namespace.index()].imported_types.push((module, id));
        }
    }
}

impl Symbols {
    /// The name with its dots; empty for the global namespace.
    pub fn namespace_name(&self, namespace: NamespaceId) -> &str {
        &self.namespaces[namespace].dotted_name
    }

    /// Enters a source type that is not nested in its namespace.
    pub(crate) fn add_to_namespace(&mut self, definition: TypeDefId) {
        let TypeDef { name, namespace, modifiers, .. } = self[definition];
        if !self.namespaces.is_referenced(namespace) && !self.namespaces[namespace].source_types.contains_key(&name) {
            self.namespaces.source_homes.entry(name).or_default().push(namespace);
        }
        let namespace = &mut self.namespaces.all[namespace.index()];
        namespace.source_types.entry(name).or_default().push(definition);
        if modifiers.contains(Modifiers::EXTENSION) {
            namespace.source_extension_classes.push(definition);
        }
    }

    /// The types of a name, of any arity: those in source first, then those of each reference.
    pub(crate) fn types_named(&self, namespace: NamespaceId, name: Name) -> impl Iterator<Item = TypeDefId> + '_ {
        let namespace = &self.namespaces[namespace];
        let imported = namespace.imported_by_hash.get_or_init(|| {
            let hash_of =
                |&(module, row): &ImportedType| FxBuildHasher.hash_one(split_arity(self[module].type_name(row.0)));
            let mut hashed: Vec<_> = namespace.imported_types.iter().map(|ty| (hash_of(ty), *ty)).collect();
            hashed.sort_by_key(|&(hash, _)| hash);
            hashed
        });
        let hash = FxBuildHasher.hash_one(self.text(name));
        let alike = imported[imported.partition_point(|entry| entry.0 < hash)..]
            .iter()
            .take_while(move |entry| entry.0 == hash);
        let imported =
            alike.map(|&(_, (module, row))| self.import_type(module, row)).filter(move |&ty| self[ty].name == name);
        namespace.source_types.get(&name).into_iter().flatten().copied().chain(imported)
    }

    /// The names of the namespaces and the public or source types in a namespace.
    pub(super) fn names_in(&self, namespace: NamespaceId) -> impl Iterator<Item = &str> {
        let namespace = &self.namespaces[namespace];
        let is_public = |&&(module, row): &&ImportedType| {
            self[module].image.row(row).flags.visibility() == metadata::TypeVisibility::Public
        };
        let imported = namespace.imported_types.iter().filter(is_public);
        let declared = namespace.source_types.keys().chain(namespace.children.keys()).map(|&name| self.text(name));
        declared.chain(imported.map(|&(module, row)| split_arity(self[module].type_name(row.0))))
    }

    /// The classes of a namespace that declare extension methods.
    pub(super) fn extension_classes(&self, namespace: NamespaceId) -> &[TypeDefId] {
        let namespace = &self.namespaces[namespace];
        namespace.extension_classes.get_or_init(|| {
            let imported =
                namespace.imported_types.iter().filter(|&&(module, row)| self[module].declares_extensions(row));
            let imported = imported.map(|&(module, row)| self.import_type(module, row));
            namespace.source_extension_classes.iter().copied().chain(imported).collect()
        })
    }

    /// The namespaces that have an accessible type of this name, to suggest a `using` directive.
    pub(super) fn namespaces_with_type(&self, name: Name, arity: usize) -> impl Iterator<Item = NamespaceId> + '_ {
        let is_usable = move |ty: TypeDefId| self[ty].arity == arity && self.is_accessible(ty, None, None);
        let is_importable = |namespace| {
            let found = self.namespaces.find(&self.names, NamespaceId::GLOBAL, self.namespace_name(namespace));
            namespace != NamespaceId::GLOBAL && found == Some(namespace)
        };
        let candidates = self.namespaces.referenced.iter().chain(self.namespaces.source_homes(name)).copied();
        candidates
            .filter(move |&namespace| self.types_named(namespace, name).any(is_usable) && is_importable(namespace))
    }
}

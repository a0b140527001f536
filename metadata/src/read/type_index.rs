//! Finding types by name, through indexes that are built when first needed.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use rustc_hash::FxBuildHasher;

use super::Image;
use crate::tables::*;

/// Ids in the order of a key, which several may share.
struct Sorted<I>(OnceLock<Box<[(u32, I)]>>);

impl<I> Default for Sorted<I> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<I: Copy + Ord> Sorted<I> {
    fn get(&self, key: u32, entries: impl FnOnce() -> Box<[(u32, I)]>) -> impl Iterator<Item = I> {
        let entries = self.0.get_or_init(|| {
            let mut entries = entries();
            entries.sort_unstable();
            entries
        });
        let start = entries.partition_point(|entry| entry.0 < key);
        entries[start..].iter().take_while(move |entry| entry.0 == key).map(|entry| entry.1)
    }
}

#[derive(Default)]
pub(super) struct TypeIndex {
    definitions: Sorted<TypeDefId>,
    exports: Sorted<ExportedTypeId>,
    nested: Sorted<TypeDefId>,
}

fn hash(name: &[u8]) -> u32 {
    FxBuildHasher.hash_one(name) as u32
}

impl Image {
    /// A type that is not nested. The name of a generic type includes its arity, as in ``List`1``.
    pub fn find_type(&self, namespace: &str, name: &str) -> Option<TypeDefId> {
        let entries = || {
            let outermost = self.rows::<TypeDefRow>().filter(|(_, row)| !row.flags.is_nested());
            outermost.map(|(id, row)| (hash(self.string_bytes(row.name)), id)).collect()
        };
        self.type_index.definitions.get(hash(name.as_bytes()), entries).find(|&id| {
            let row = self.row(id);
            self.string_is(row.name, name) && self.string_is(row.namespace, namespace)
        })
    }

    /// The manifest's entry for a type, not nested, that lives in another module or is forwarded to another assembly.
    pub fn find_exported_type(&self, namespace: &str, name: &str) -> Option<ExportedTypeId> {
        let entries =
            || self.rows::<ExportedTypeRow>().map(|(id, row)| (hash(self.string_bytes(row.name)), id)).collect();
        self.type_index.exports.get(hash(name.as_bytes()), entries).find(|&id| {
            let row = self.row(id);
            row.implementation.table() != Some(Table::ExportedType)
                && self.string_is(row.name, name)
                && self.string_is(row.namespace, namespace)
        })
    }

    pub fn nested_types_of(&self, enclosing: TypeDefId) -> impl Iterator<Item = TypeDefId> {
        let entries = || self.rows::<NestedClassRow>().map(|(_, row)| (row.enclosing.0, row.nested)).collect();
        self.type_index.nested.get(enclosing.0, entries)
    }

    pub fn find_nested_type(&self, enclosing: TypeDefId, name: &str) -> Option<TypeDefId> {
        self.nested_types_of(enclosing).find(|&id| self.string_is(self.row(id).name, name))
    }

    /// The namespace and name of a TypeDef, TypeRef or ExportedType.
    pub fn type_name(&self, token: Token) -> Option<(&str, &str)> {
        let (namespace, name) = match token.handle() {
            Handle::TypeDef(id) => (self.row(id).namespace, self.row(id).name),
            Handle::TypeRef(id) => (self.row(id).namespace, self.row(id).name),
            Handle::ExportedType(id) => (self.row(id).namespace, self.row(id).name),
            _ => return None,
        };
        Some((&self[namespace], &self[name]))
    }

    /// The type that a TypeDef, TypeRef or ExportedType is nested in.
    pub fn outer_type(&self, token: Token) -> Option<Token> {
        let outer = match token.handle() {
            Handle::TypeDef(id) => self.enclosing_type(id)?.token(),
            Handle::TypeRef(id) => self.row(id).scope,
            Handle::ExportedType(id) => self.row(id).implementation,
            _ => return None,
        };
        (outer.table() == token.table()).then_some(outer)
    }

    /// A name such as `System.Environment+SpecialFolder`.
    pub fn full_type_name(&self, token: Token) -> String {
        let (namespace, name) = self.type_name(token).unwrap_or_default();
        let outer = self.outer_type(token).map(|outer| self.full_type_name(outer) + "+").unwrap_or_default();
        [outer.as_str(), namespace, if namespace.is_empty() { "" } else { "." }, name].concat()
    }
}

//! Finding types by name, through indexes that are built when first needed.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use rustc_hash::FxBuildHasher;

use super::Image;
use crate::StringId;
use crate::tables::*;

/// Ids by a key, which several may share: a hash table with a chain for each bucket, which is the quickest to build.
struct Chains<I> {
    /// For each bucket, one more than the index of its first entry.
    heads: Box<[u32]>,
    /// A key, its id, and likewise the next entry.
    entries: Vec<(u32, I, u32)>,
}

struct Lookup<I>(OnceLock<Chains<I>>);

impl<I> Default for Lookup<I> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<I: Copy> Lookup<I> {
    /// In the order of `entries`.
    fn get<Entries>(&self, key: u32, entries: impl FnOnce() -> Entries) -> impl Iterator<Item = I>
    where
        Entries: Iterator<Item = (u32, I)>,
    {
        let Chains { heads, entries } = self.0.get_or_init(|| {
            let mut entries: Vec<_> = entries().map(|(key, id)| (key, id, 0)).collect();
            let mut heads = vec![0; entries.len().next_power_of_two()].into_boxed_slice();
            for (index, (key, _, next)) in entries.iter_mut().enumerate().rev() {
                let bucket = *key as usize & (heads.len() - 1);
                *next = std::mem::replace(&mut heads[bucket], index as u32 + 1);
            }
            Chains { heads, entries }
        });
        let entry = |link: u32| entries.get((link as usize).wrapping_sub(1));
        let chain = std::iter::successors(entry(heads[key as usize & (heads.len() - 1)]), move |last| entry(last.2));
        chain.filter(move |entry| entry.0 == key).map(|entry| entry.1)
    }
}

#[derive(Default)]
pub(super) struct TypeIndex {
    definitions: Lookup<TypeDefId>,
    exports: Lookup<ExportedTypeId>,
    nested: Lookup<TypeDefId>,
}

fn hash(name: &[u8]) -> u32 {
    FxBuildHasher.hash_one(name) as u32
}

impl Image {
    /// A type that is not nested. The name of a generic type includes its arity, as in ``List`1``.
    pub fn find_type(&self, namespace: &str, name: &str) -> Option<TypeDefId> {
        let entries = || {
            let outermost = self.rows::<TypeDefRow>().filter(|(_, row)| !row.flags.is_nested());
            outermost.map(|(id, row)| (hash(self.string_bytes(row.name)), id))
        };
        self.type_index.definitions.get(hash(name.as_bytes()), entries).find(|&id| {
            let row = self.row(id);
            self.string_is(row.name, name) && self.string_is(row.namespace, namespace)
        })
    }

    /// The manifest's entry for a type, not nested, that lives in another module or is forwarded to another assembly.
    pub fn find_exported_type(&self, namespace: &str, name: &str) -> Option<ExportedTypeId> {
        let entries = || self.rows::<ExportedTypeRow>().map(|(id, row)| (hash(self.string_bytes(row.name)), id));
        self.type_index.exports.get(hash(name.as_bytes()), entries).find(|&id| {
            let row = self.row(id);
            row.implementation.table() != Some(Table::ExportedType)
                && self.string_is(row.name, name)
                && self.string_is(row.namespace, namespace)
        })
    }

    pub fn nested_types_of(&self, enclosing: TypeDefId) -> impl Iterator<Item = TypeDefId> {
        let entries = || self.rows::<NestedClassRow>().map(|(_, row)| (row.enclosing.0, row.nested));
        self.type_index.nested.get(enclosing.0, entries)
    }

    pub fn find_nested_type(&self, enclosing: TypeDefId, name: &str) -> Option<TypeDefId> {
        self.nested_types_of(enclosing).find(|&id| self.string_is(self.row(id).name, name))
    }

    /// The namespace and name of a TypeDef, TypeRef or ExportedType.
    pub fn type_name(&self, token: Token) -> Option<(&str, &str)> {
        self.type_name_ids(token).map(|(namespace, name)| (&self[namespace], &self[name]))
    }

    #[inline]
    pub(super) fn type_name_ids(&self, token: Token) -> Option<(StringId, StringId)> {
        Some(match token.handle() {
            Handle::TypeDef(id) => (self.row(id).namespace, self.row(id).name),
            Handle::TypeRef(id) => (self.row(id).namespace, self.row(id).name),
            Handle::ExportedType(id) => (self.row(id).namespace, self.row(id).name),
            _ => return None,
        })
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

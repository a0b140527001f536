//! The classes of a module that derive from a type: the JIT's guess at what a virtual call will meet.

use std::collections::BTreeSet;
use std::sync::Arc;

use clr_lite_loader::{ModuleId, TypeLocation};
use clr_lite_metadata::{InterfaceImplRow, Token, TypeDefId, TypeDefRow};
use rustc_hash::FxHashMap;

use crate::{TypeId, TypeSystem};

/// For each type of a module, those of the same module that extend or implement it directly.
pub(crate) type Children = Arc<FxHashMap<TypeDefId, Vec<TypeDefId>>>;

/// How many abstract or generic types a search may pass through, beyond those that it is asked for.
const MAX_INTERMEDIATE: usize = 64;

impl TypeSystem {
    /// The concrete, non-generic types of `ty`'s own module that are assignable to it, in the order of their rows.
    /// `None` if there are more than `limit`, and for a type that is generic or in std-lib. Other modules may add more.
    pub fn declared_subtypes(&self, ty: TypeId, limit: usize) -> Option<Vec<TypeId>> {
        let is_plain = |ty| self.type_arguments(ty).is_empty();
        let TypeLocation { module, row } =
            self.location(ty).filter(|at| at.module != ModuleId::CORE && is_plain(ty))?;
        let children = self.children.get(module, || Ok(self.index_children(module))).ok()?;
        let (mut found, mut pending) = (BTreeSet::from([row]), vec![row]);
        while let Some(parent) = pending.pop() {
            for &child in children.get(&parent).into_iter().flatten() {
                if found.insert(child) {
                    pending.push(child);
                }
                if found.len() > limit + MAX_INTERMEDIATE {
                    return None;
                }
            }
        }
        let types = found.into_iter().filter_map(|row| self.type_at(TypeLocation { module, row }).ok());
        let is_usable = |&ty: &TypeId| !self.is_abstract(ty) && is_plain(ty) && self.object_layout(ty).is_ok();
        Some(types.filter(is_usable).collect::<Vec<_>>()).filter(|types| types.len() <= limit)
    }

    fn index_children(&self, module: ModuleId) -> Children {
        let image = self.image(module);
        let bases = image.rows::<TypeDefRow>().map(|(child, row)| (child, row.extends));
        let interfaces = image.rows::<InterfaceImplRow>().map(|(_, row)| (row.class, row.interface));
        let mut children = FxHashMap::<_, Vec<_>>::default();
        for (child, parent) in bases.chain(interfaces) {
            if let Some(parent) = self.definition_token(module, parent).ok().and_then(Token::as_id) {
                children.entry(parent).or_default().push(child);
            }
        }
        Arc::new(children)
    }
}

//! Distinct types, in the order in which they were met.

use rustc_hash::FxHashSet;

use crate::TypeId;

/// Up to this many, a search is quicker than a table.
const MOST_SEARCHED: usize = 32;

#[derive(Default)]
pub(super) struct TypeSet {
    pub types: Vec<TypeId>,
    /// Those after the first `MOST_SEARCHED`.
    later: FxHashSet<TypeId>,
}

impl TypeSet {
    /// Says whether the type is new.
    pub fn insert(&mut self, ty: TypeId) -> bool {
        let is_new = !self.types.iter().take(MOST_SEARCHED).any(|&known| known == ty)
            && (self.types.len() < MOST_SEARCHED || self.later.insert(ty));
        self.types.extend(is_new.then_some(ty));
        is_new
    }

    /// Some types and all that they lead to, each before what it leads to, up to a number of them.
    pub fn closure<Next: DoubleEndedIterator<Item = TypeId>>(
        first: impl IntoIterator<Item = TypeId>,
        most: usize,
        next: impl Fn(TypeId) -> Next,
    ) -> Vec<TypeId> {
        let (mut found, mut pending) = (Self::default(), Vec::from_iter(first));
        pending.reverse();
        while let Some(ty) = pending.pop().filter(|_| found.types.len() < most) {
            if found.insert(ty) {
                pending.extend(next(ty).rev());
            }
        }
        found.types
    }
}

impl FromIterator<TypeId> for TypeSet {
    fn from_iter<Types: IntoIterator<Item = TypeId>>(types: Types) -> Self {
        let mut set = Self::default();
        for ty in types {
            set.insert(ty);
        }
        set
    }
}

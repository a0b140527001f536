//! Whether some choice of type arguments makes two types the same.

use rustc_hash::FxHashMap;

use super::TypeSet;
use crate::*;

struct Unifier<'a> {
    symbols: &'a Symbols,
    /// What has been chosen for each type parameter, perhaps in terms of others.
    chosen: FxHashMap<TypeId, TypeId>,
}

impl Symbols {
    pub(crate) fn can_unify(&self, first: TypeId, second: TypeId) -> bool {
        Unifier { symbols: self, chosen: FxHashMap::default() }.unify(first, second)
    }
}

impl Unifier<'_> {
    fn unify(&mut self, first: TypeId, second: TypeId) -> bool {
        let (symbols, first, second) = (self.symbols, self.resolved(first), self.resolved(second));
        match (symbols.kind(first), symbols.kind(second)) {
            _ if first == second => true,
            (TypeKind::Parameter(_), _) => self.choose(first, second),
            (_, TypeKind::Parameter(_)) => self.choose(second, first),
            (first, second) => {
                first.map(|_| TypeId::OBJECT) == second.map(|_| TypeId::OBJECT)
                    && first.components().zip(second.components()).all(|(first, second)| self.unify(first, second))
            }
        }
    }

    fn resolved(&self, mut ty: TypeId) -> TypeId {
        while let Some(&choice) = self.chosen.get(&ty) {
            ty = choice;
        }
        ty
    }

    fn choose(&mut self, parameter: TypeId, ty: TypeId) -> bool {
        let components = |ty| {
            let direct = self.symbols.kind(ty).components();
            Vec::from_iter(direct.chain(self.chosen.get(&ty).copied())).into_iter()
        };
        let is_possible =
            !self.symbols.is_pointer(ty) && !TypeSet::closure([ty], usize::MAX, components).contains(&parameter);
        self.chosen.extend(is_possible.then_some((parameter, ty)));
        is_possible
    }
}

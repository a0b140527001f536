//! From base clauses to the bases that types really have, which form no cycle and are within the limits.

use std::sync::atomic::Ordering;

use clr_lite_diagnostics::Diagnostic;
use rustc_hash::FxHashMap;

use crate::cycles::Components;
use crate::limits::{MOST_INTERFACES, MOST_LEVELS};
use crate::*;

struct Hierarchy<'a> {
    symbols: &'a Symbols,
    components: &'a Components<TypeDefId>,
    /// How many levels of source each settled type inherits; none if it has been refused for its size.
    levels: FxHashMap<TypeDefId, Option<usize>>,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Symbols {
    pub(super) fn settle_bases(&self, diagnostics: &mut Vec<Diagnostic>) {
        // A type depends on the one that encloses it too (ECMA-334 15.2.4.2).
        let dependencies =
            |definition| self.source_bases(definition).map(|(_, base)| base).chain(self[definition].enclosing);
        let components = Components::find(self.source_types.iter().copied(), dependencies);
        let mut hierarchy =
            Hierarchy { symbols: self, components: &components, levels: FxHashMap::default(), diagnostics };
        components.order().iter().for_each(|&definition| hierarchy.settle(definition));
    }

    /// The base class of a class, or the base interfaces of an interface, as far as source declares them.
    fn source_bases(&self, derived: TypeDefId) -> impl Iterator<Item = (TypeId, TypeDefId)> + '_ {
        let listed = self.base_clause(derived).into_iter().flat_map(|clause| &clause.places);
        let definitions = listed.filter_map(|&(base, _)| Some((base, self.definition(base)?)));
        definitions.filter(move |&(_, base)| self[base].kind == self[derived].kind && !self[base].origin.is_imported())
    }
}

impl Hierarchy<'_> {
    fn settle(&mut self, definition: TypeDefId) {
        let (symbols, declared) = (self.symbols, &self.symbols[definition]);
        let Some(BaseClause { class, interfaces, .. }) = symbols.base_clause(definition) else { return };
        let (mut levels, mut dropped) = (Some(0), Vec::new());
        for (ty, base) in symbols.source_bases(definition) {
            if self.components.number(base) == self.components.number(definition) {
                let error =
                    if symbols.is_interface(ty) { errors::circular_interface } else { errors::circular_base_class };
                self.diagnostics.push(error(declared.origin.span(), symbols.display(definition), symbols.display(ty)));
                dropped.push(ty);
            } else {
                levels = levels.zip(self.levels[&base]).map(|(levels, inherited)| levels.max(inherited + 1));
            }
        }
        if levels.take_if(|levels| *levels > MOST_LEVELS).is_some() {
            self.diagnostics.push(errors::inherits_too_deeply(
                declared.origin.span(),
                symbols.display(definition),
                MOST_LEVELS,
            ));
        }
        // What derives from a refused type loses its bases too, and is spared the errors that would follow.
        declared.lazy.has_unknown_base.fetch_or(levels.is_none(), Ordering::Relaxed);
        let is_kept = |base: &TypeId| levels.is_some() && !dropped.contains(base);
        declared.lazy.base.get_or_init(|| class.filter(is_kept).or(implied_base(declared)));
        declared.lazy.interfaces.get_or_init(|| interfaces.iter().copied().filter(is_kept).collect());

        let is_too_wide =
            declared.kind == TypeDefKind::Interface && symbols.emitted_interfaces(definition).len() > MOST_INTERFACES;
        self.levels.insert(definition, levels.filter(|_| !is_too_wide));
    }
}

fn implied_base(declared: &TypeDef) -> Option<TypeId> {
    match declared.kind {
        TypeDefKind::Interface => None,
        TypeDefKind::Class => (declared.special != Some(SpecialType::Object)).then_some(TypeId::OBJECT),
        TypeDefKind::Struct => Some(TypeId::VALUE_TYPE),
        TypeDefKind::Enum => Some(TypeId::ENUM),
        TypeDefKind::Delegate => Some(TypeId::MULTICAST_DELEGATE),
    }
}

//! The rules of structs (ECMA-334 16).

use rustc_hash::FxHashSet;

use super::Checker;
use crate::*;

impl Checker<'_> {
    pub(super) fn check_struct(&mut self) {
        let (symbols, owner) = (self.symbols, self.owner);
        let has_initializer = |field| symbols.field_source(field).is_some_and(|source| source.initializer.is_some());
        if symbols.instance_fields(owner).any(has_initializer) && symbols.constructors(self.this).is_empty() {
            self.complain(owner, errors::struct_initializers_without_constructor);
        }
        // A primitive is the one kind of struct that contains itself.
        if symbols[owner].special.is_none()
            && let Some(field) = symbols.instance_fields(owner).find(|&field| self.leads_back(field))
        {
            self.complain(field, errors::struct_layout_cycle);
        }
    }

    /// Whether the storage of a field includes a value of the struct that declares it.
    fn leads_back(&self, field: FieldId) -> bool {
        let symbols = self.symbols;
        // A struct that expands without end, like `S<T> { S<S<T>> next; }`, is reported at its own field.
        const MOST_STRUCTS: usize = 10_000;
        let mut pending = vec![symbols.reference(field)];
        let mut seen = FxHashSet::default();
        while let Some(field) = pending.pop().filter(|_| seen.len() < MOST_STRUCTS) {
            let ty = symbols.field_type(field);
            let is_inline = ty.special().is_none()
                && symbols.is_struct(ty)
                && !symbols.field_signature(field.definition).ref_kind.is_by_ref();
            let Some(definition) = is_inline.then(|| symbols.definition(ty)).flatten() else { continue };
            if definition == self.owner {
                return true;
            }
            let may_hold_source = !symbols[definition].origin.is_imported() || !symbols.type_arguments(ty).is_empty();
            if may_hold_source && seen.insert(ty) {
                pending.extend(symbols.instance_fields(definition).map(|definition| Ref { definition, owner: ty }));
            }
        }
        false
    }
}

//! Virtual slots (ECMA-335 II.10.3), assigned once for each definition.
//!
//! Only a method that can be overridden starts a slot, so the many `final` methods that implement interfaces take no
//! room. An interface's slots are its virtual instance methods, in order.

use clr_lite_metadata::{MemberAccess, MethodDefId, MethodFlags, MethodImplRow};
use rustc_hash::FxHashMap;

use crate::{DefinitionId, KnownType, MethodId, Obstacle, Result, TypeId, TypeSystem};

#[derive(Clone, Copy)]
enum Slot {
    Method {
        owner: DefinitionId,
        row: MethodDefId,
    },
    /// Filled through a MethodImpl by a method that has a later slot of its own, whose overrides it follows. This is
    /// how covariant returns are encoded.
    Follows(u32),
}

#[derive(Default)]
pub(crate) struct Slots {
    table: Vec<Slot>,
    /// The slot of each of the definition's own methods that has one.
    own: FxHashMap<MethodDefId, u32>,
}

impl Slots {
    fn method(&self, mut slot: u32) -> Option<(DefinitionId, MethodDefId)> {
        loop {
            match *self.table.get(slot as usize)? {
                Slot::Method { owner, row } => return Some((owner, row)),
                Slot::Follows(later) => slot = later,
            }
        }
    }
}

impl TypeSystem {
    /// `None` if a `callvirt` goes straight to this method. Otherwise its slot in the class's table, or among the
    /// interface's methods. Generic virtual methods need `resolve_virtual` at run time.
    pub fn virtual_slot(&self, method: MethodId) -> Result<Option<u32>> {
        if self.is_overridable(method) { self.own_slot(method) } else { Ok(None) }
    }

    pub fn is_overridable(&self, method: MethodId) -> bool {
        let flags = self.method_flags(method) & (MethodFlags::VIRTUAL | MethodFlags::FINAL);
        flags == MethodFlags::VIRTUAL && !self.is_sealed(self.method_owner(method))
    }

    pub fn slot_count(&self, ty: TypeId) -> Result<u32> {
        Ok(self.slots_of(ty)?.map_or(0, |slots| slots.table.len() as u32))
    }

    /// What fills the slot in a class; for an interface, the method that the slot declares.
    pub fn slot_method(&self, ty: TypeId, slot: u32) -> Result<MethodId> {
        let method = match self.slots_of(ty)?.and_then(|slots| slots.method(slot)) {
            Some((owner, row)) => self.defined_method(self.ancestor(ty, owner)?, row),
            None => return Err(self.invalid_type(ty, format!("it has no virtual slot {slot}"))),
        };
        if self.method_flags(method).contains(MethodFlags::ABSTRACT) && !self.is_abstract(ty) {
            return Err(self.dispatch_error(ty, method, Obstacle::NotImplemented));
        }
        Ok(method)
    }

    /// The method of a base class whose slot this one takes.
    pub fn overridden_method(&self, method: MethodId) -> Result<Option<MethodId>> {
        let Some((slot, base)) = self.own_slot(method)?.zip(self.base_type(self.method_owner(method))?) else {
            return Ok(None);
        };
        let Some((owner, row)) = self.slots_of(base)?.and_then(|slots| slots.method(slot)) else { return Ok(None) };
        Ok(Some(self.defined_method(self.ancestor(base, owner)?, row)))
    }

    /// The override of `Object.Finalize`, if there is one.
    pub fn finalizer(&self, ty: TypeId) -> Result<Option<MethodId>> {
        if !self.is_plain_class(ty) || self.base_type(ty)?.is_none() {
            return Ok(None);
        }
        let inherited = self.find_method(self.known(KnownType::Object), "Finalize")?;
        Ok(Some(self.resolve_virtual(ty, inherited)?).filter(|&finalizer| finalizer != inherited))
    }

    fn own_slot(&self, method: MethodId) -> Result<Option<u32>> {
        let slots = self.slots_of(self.method_owner(method))?;
        Ok(slots.zip(self.method_row(method)).and_then(|(slots, row)| slots.own.get(&row).copied()))
    }

    /// Arrays and placeholders have the slots of their base class.
    fn slots_of(&self, ty: TypeId) -> Result<Option<&Slots>> {
        match self.definition_of(ty) {
            Some(definition) => self.definition(definition).slots.get(|| self.assign_slots(definition)).map(Some),
            None => self.base_type(ty)?.map_or(Ok(None), |base| self.slots_of(base)),
        }
    }

    fn assign_slots(&self, definition: DefinitionId) -> Result<Slots> {
        let (open, facts) = (self.open_type(definition), self.definition(definition));
        let base = self.base_type(open)?;
        let mut slots = Slots::default();
        if let Some(inherited) = base.map_or(Ok(None), |base| self.slots_of(base))? {
            slots.table.clone_from(&inherited.table);
        }
        let image = self.image(facts.module);
        for row in image.methods_of(facts.row) {
            let flags = image.row(row).flags;
            if !flags.contains(MethodFlags::VIRTUAL) || flags.contains(MethodFlags::STATIC) {
                continue;
            }
            let overridden = match base {
                Some(base) if !flags.contains(MethodFlags::NEW_SLOT) => self.overridden_by_name(open, base, row)?,
                _ => None,
            };
            let method = Slot::Method { owner: definition, row };
            if let Some(slot) = overridden {
                slots.table[slot as usize] = method;
                slots.own.insert(row, slot);
            } else if !flags.contains(MethodFlags::FINAL) && !self.is_sealed(open) {
                slots.own.insert(row, slots.table.len() as u32);
                slots.table.push(method);
            }
        }
        for (_, row) in image.owned::<MethodImplRow>(facts.row).filter(|_| base.is_some()) {
            if self.may_name_base_method(open, row)? {
                self.override_explicitly(open, row, &mut slots)?;
            }
        }
        Ok(slots)
    }

    fn overridden_by_name(&self, open: TypeId, base: TypeId, row: MethodDefId) -> Result<Option<u32>> {
        let is_overridable = |flags: MethodFlags| {
            flags.contains(MethodFlags::VIRTUAL)
                && !(flags.contains(MethodFlags::STRICT) && flags.access() == MemberAccess::Private)
        };
        let found = self.search_methods(base, &self.pattern_of(open, row)?, is_overridable)?;
        found.map(|(owner, row)| self.slot_to_override(open, self.defined_method(owner, row))).transpose()
    }

    /// Most MethodImpls are for interfaces. Telling so from the name of the declaring type spares loading them.
    fn may_name_base_method(&self, open: TypeId, row: MethodImplRow) -> Result<bool> {
        let Some((declarer, _)) = self.declared_names(self.type_module(open), row) else { return Ok(true) };
        let is_named = |class| Ok((self.definition_name(class).1 == declarer).then_some(()));
        Ok(self.search_ancestors(open, is_named)?.is_some())
    }

    fn override_explicitly(&self, open: TypeId, row: MethodImplRow, slots: &mut Slots) -> Result<()> {
        let context = self.type_context(open);
        let declaration = self.method_of_token(context, row.declaration)?;
        let declarer = self.method_owner(declaration);
        if self.is_interface(declarer) {
            return Ok(());
        }
        let body = self.method_of_token(context, row.body)?;
        let is_allowed = self.method_owner(body) == open && declarer != open && self.is_assignable(open, declarer)?;
        let Some((owner, row)) = self.definition_of(open).zip(self.method_row(body)).filter(|_| is_allowed) else {
            let (body, declaration) = (self.display_method(body), self.display_method(declaration));
            return Err(self.invalid_type(open, format!("it cannot override '{declaration}' with '{body}'")));
        };
        let slot = self.slot_to_override(open, declaration)?;
        slots.table[slot as usize] = match slots.own.get(&row) {
            Some(&own) if own > slot => Slot::Follows(own),
            _ => Slot::Method { owner, row },
        };
        Ok(())
    }

    fn slot_to_override(&self, open: TypeId, method: MethodId) -> Result<u32> {
        let refusal = || format!("it overrides '{}', which cannot be overridden", self.display_method(method));
        self.virtual_slot(method)?.ok_or_else(|| self.invalid_type(open, refusal()))
    }
}

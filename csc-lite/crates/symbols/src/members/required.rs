//! `required` members, which every creation of their type must set.

use rustc_hash::FxHashSet;

use crate::*;

impl Symbols {
    /// The required fields and properties of a type and its bases. An overridden one is its first declaration.
    pub fn required_members(&self, ty: TypeId) -> Vec<MemberRef> {
        let has_any = |definition: TypeDefId| {
            self[definition].special.is_none() && !self.member_table(definition).required.is_empty()
        };
        if !self.base_definitions(ty).any(has_any) {
            return Vec::new();
        }
        let owners = self.base_types(ty).filter(|base| base.special().is_none());
        let declared = owners.flat_map(|owner| self.members_of(owner, |members| &members.required));
        let mut seen = FxHashSet::default();
        declared.map(|member| self.least_overridden(member)).filter(|&member| seen.insert(member)).collect()
    }

    /// Whether a constructor promises to set every required member itself.
    pub fn sets_required_members(&self, constructor: MethodId) -> bool {
        matches!(self.method_body(constructor), MethodBody::Record(RecordMember::CopyConstructor))
            || self.has_attribute(constructor, WellKnownType::SetsRequiredMembersAttribute)
    }
}

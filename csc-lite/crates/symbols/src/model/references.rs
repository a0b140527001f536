//! Members as code uses them: a definition seen through the type arguments of its containing type and its own.

use super::*;

/// A member of a possibly constructed type. `owner` is always a construction of the type that declares the member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ref<Id> {
    pub definition: Id,
    pub owner: TypeId,
}

pub type FieldRef = Ref<FieldId>;
pub type PropertyRef = Ref<PropertyId>;
pub type EventRef = Ref<EventId>;
pub type MemberRef = Ref<Member>;

/// A method of a possibly constructed type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodRef {
    pub definition: MethodId,
    pub owner: TypeId,
    /// Empty if the method is not generic, or has not been given its arguments yet.
    pub arguments: TypeList,
}

impl MethodRef {
    pub fn new(definition: MethodId, owner: TypeId) -> Self {
        Self { definition, owner, arguments: TypeList::EMPTY }
    }
}

impl MemberRef {
    pub fn method(self) -> Option<MethodRef> {
        let Member::Method(definition) = self.definition else { return None };
        Some(MethodRef::new(definition, self.owner))
    }

    pub fn field(self) -> Option<FieldRef> {
        let Member::Field(definition) = self.definition else { return None };
        Some(Ref { definition, owner: self.owner })
    }

    pub fn property(self) -> Option<PropertyRef> {
        let Member::Property(definition) = self.definition else { return None };
        Some(Ref { definition, owner: self.owner })
    }

    pub fn event(self) -> Option<EventRef> {
        let Member::Event(definition) = self.definition else { return None };
        Some(Ref { definition, owner: self.owner })
    }
}

impl From<MethodRef> for MemberRef {
    fn from(method: MethodRef) -> Self {
        Self { definition: method.definition.into(), owner: method.owner }
    }
}

macro_rules! into_member_ref {
    ($($reference:ty),*) => {$(
        impl From<$reference> for MemberRef {
            fn from(member: $reference) -> Self {
                Self { definition: member.definition.into(), owner: member.owner }
            }
        }
    )*};
}

into_member_ref!(FieldRef, PropertyRef, EventRef);

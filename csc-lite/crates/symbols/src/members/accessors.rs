//! The accessors of properties and events.

use crate::*;

impl Symbols {
    /// A property's `get` accessor: its own, or the one that an override inherits.
    pub fn getter(&self, property: PropertyRef) -> Option<MethodRef> {
        self.inherited_accessor(property, |property| property.getter)
    }

    /// A property's `set` or `init` accessor: its own, or the one that an override inherits.
    pub fn setter(&self, property: PropertyRef) -> Option<MethodRef> {
        self.inherited_accessor(property, |property| property.setter)
    }

    fn inherited_accessor(
        &self,
        property: PropertyRef,
        select: fn(&Property) -> Option<MethodId>,
    ) -> Option<MethodRef> {
        match select(&self[property.definition]) {
            Some(accessor) => Some(MethodRef::new(accessor, property.owner)),
            None => self.inherited_accessor(self.overridden(property)?.property()?, select),
        }
    }

    /// The accessors that a property or event itself declares.
    pub fn accessors_of(&self, member: Member) -> impl Iterator<Item = MethodId> + use<> {
        let accessors = match member {
            Member::Property(property) => [self[property].getter, self[property].setter],
            Member::Event(event) => [self[event].adder, self[event].remover],
            _ => [None; 2],
        };
        accessors.into_iter().flatten()
    }

    pub fn adder(&self, event: EventRef) -> Option<MethodRef> {
        self[event.definition].adder.map(|accessor| MethodRef::new(accessor, event.owner))
    }

    pub fn remover(&self, event: EventRef) -> Option<MethodRef> {
        self[event.definition].remover.map(|accessor| MethodRef::new(accessor, event.owner))
    }

    /// The accessor of a property or event that does the job that `accessor` does for its own.
    pub(crate) fn accessor_like(&self, accessor: MethodId, member: MemberRef) -> Option<MethodRef> {
        match self[accessor].kind {
            MethodKind::Getter => self.getter(member.property()?),
            MethodKind::Setter => self.setter(member.property()?),
            MethodKind::Adder => self.adder(member.event()?),
            _ => self.remover(member.event()?),
        }
    }
}

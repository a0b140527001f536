//! Who may use a type or a member (ECMA-334 7.5).

use crate::*;

impl Symbols {
    /// Whether code in the type `within` may use a member. `through` is the type of the receiver, if there is one: a
    /// derived class reaches protected instance members only through its own kind.
    pub fn is_accessible(&self, member: impl Into<Member>, within: Option<TypeDefId>, through: Option<TypeId>) -> bool {
        let member = member.into();
        let header = self.header(member);
        let is_internal = || self.shares_internals(header.origin);
        let Some(owner) = header.owner else { return header.accessibility == Accessibility::Public || is_internal() };
        let through = through.filter(|_| !header.modifiers.is_static() && member.as_type().is_none());
        let mut contexts = within.into_iter().flat_map(|within| self.enclosing_definitions(within));
        let reaches_protected = |context| {
            context == owner
                || self.inherits_definition(self.instance_type(context), owner)
                    && through.is_none_or(|through| through.is_error() || self.inherits_definition(through, context))
        };
        let is_allowed = match header.accessibility {
            Accessibility::Public => true,
            Accessibility::Internal => is_internal(),
            Accessibility::Private => contexts.any(|context| context == owner),
            Accessibility::Protected => contexts.any(reaches_protected),
            Accessibility::ProtectedInternal => is_internal() || contexts.any(reaches_protected),
            Accessibility::PrivateProtected => is_internal() && contexts.any(reaches_protected),
        };
        is_allowed && self.is_accessible(owner, within, None)
    }

    /// Whether code in some other assembly could use a member.
    pub fn is_exported(&self, member: Member) -> bool {
        self.enclosing_members(member).all(|level| self.header(level).accessibility.is_exported())
    }

    /// A member, then each type around it.
    pub fn enclosing_members(&self, member: Member) -> impl Iterator<Item = Member> + '_ {
        std::iter::successors(Some(member), |&inner| self.header(inner).owner.map(Member::Type))
    }

    /// Like `as_construction_of`, but safe to ask while base clauses are being resolved, as it caches nothing.
    fn inherits_definition(&self, ty: TypeId, ancestor: TypeDefId) -> bool {
        if self[ancestor].kind != TypeDefKind::Interface {
            return self.base_definitions(ty).any(|base| base == ancestor)
                || self[ancestor].special == Some(SpecialType::Object);
        }
        self.with_base_interfaces(self.base_types(ty)).into_iter().any(|base| self.definition(base) == Some(ancestor))
    }

    /// Whether the assembly being compiled sees the internal symbols that come from `origin`.
    pub(crate) fn shares_internals(&self, origin: Origin) -> bool {
        match origin {
            Origin::Imported { module, .. } => self[module].assembly.is_none_or(|assembly| self.is_friend_of(assembly)),
            _ => true,
        }
    }

    /// Whether `ty` may be named everywhere that `member` may (ECMA-334 7.5.5).
    pub(crate) fn is_as_accessible_as(&self, ty: TypeId, member: Member) -> bool {
        !self.any_component(ty, &mut |component| {
            let mut limits =
                self.ordinary_definition(component).into_iter().flat_map(|it| self.enclosing_definitions(it));
            !limits.all(|limit| self.is_confined_by(member, limit.into()))
        })
    }

    /// Whether the accessibility of `member`, or of a type around it, keeps it to where `limit`'s own allows.
    pub(crate) fn is_confined_by(&self, member: Member, limit: Member) -> bool {
        use Accessibility::*;
        let limit = self.header(limit);
        let levels = || self.enclosing_members(member).map(|level| self.header(level));
        let is_internal = || levels().any(|level| matches!(level.accessibility, Private | PrivateProtected | Internal));
        let Some(home) = limit.owner else { return limit.accessibility == Public || is_internal() };
        let derives = |ty| self.inherits_definition(self.instance_type(ty), home);
        let any_private = |is_inside: &dyn Fn(TypeDefId) -> bool| {
            let owners = levels().filter(|level| level.accessibility == Private).filter_map(|level| level.owner);
            owners.flat_map(|owner| self.enclosing_definitions(owner)).any(is_inside)
        };
        let any_derived = |allowed: &[Accessibility]| {
            levels().any(|level| allowed.contains(&level.accessibility) && level.owner.is_some_and(derives))
        };
        let is_protected = || any_private(&derives) || any_derived(&[Protected, PrivateProtected]);
        match limit.accessibility {
            Public => true,
            Internal => is_internal(),
            Private => any_private(&|ty| ty == home),
            Protected => is_protected(),
            PrivateProtected => is_internal() && is_protected(),
            ProtectedInternal => is_internal() || is_protected() || any_derived(&[ProtectedInternal]),
        }
    }
}

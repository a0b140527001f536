//! Adding definitions to the table, whether source declares them or the compiler supplies them.

use std::sync::OnceLock;

use clr_lite_syntax::Name;

use crate::*;

/// What [`Symbols::add_method`] needs to know.
pub struct NewMethod {
    pub name: Name,
    pub owner: TypeDefId,
    pub kind: MethodKind,
    pub accessibility: Accessibility,
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeParameterId>,
    pub signature: Signature,
    pub origin: Origin,
}

impl Symbols {
    pub(crate) fn add_type_parameter(
        &self,
        name: Name,
        is_of_method: bool,
        index: u32,
        origin: Origin,
    ) -> TypeParameterId {
        let variance = Variance::Invariant;
        self.add(TypeParameter {
            name,
            is_of_method,
            index,
            variance,
            origin,
            lifts_to_nullable: false,
            constraints: OnceLock::new(),
        })
    }

    pub(crate) fn set_constraints(&self, parameter: TypeParameterId, constraints: Constraints) {
        self[parameter].constraints.get_or_init(|| constraints);
    }

    pub fn new_parameter(&self, name: Name, ty: TypeId, ref_kind: RefKind, origin: Origin) -> Parameter {
        let id = self.add_parameter(origin, CustomModifiers::default());
        Parameter { id, name, ty, ref_kind, flags: ParameterFlags::empty() }
    }

    pub(crate) fn add_parameter(&self, origin: Origin, modifiers: CustomModifiers) -> ParameterId {
        self.add(ParameterDef { origin, modifiers, default_value: OnceLock::new(), default_syntax: OnceLock::new() })
    }

    pub fn new_signature(
        &self,
        return_type: TypeId,
        return_ref_kind: RefKind,
        parameters: Vec<Parameter>,
    ) -> Signature {
        let return_value = self.add_parameter(Origin::Synthesized, CustomModifiers::default());
        Signature { return_type, return_ref_kind, return_value, parameters }
    }

    /// Adds a method without entering it in its owner's list of members.
    pub fn add_method(&self, method: NewMethod) -> MethodId {
        let NewMethod { name, owner, kind, accessibility, modifiers, type_parameters, signature, origin } = method;
        let (signature, associated, syntax) = (signature.into(), OnceLock::new(), OnceLock::new());
        self.add(Method {
            name,
            owner,
            kind,
            accessibility,
            modifiers,
            type_parameters,
            origin,
            signature,
            associated,
            syntax,
        })
    }

    /// A type of the global namespace that no source can name.
    pub(super) fn implicit_type(
        &self,
        name: &str,
        kind: TypeDefKind,
        modifiers: Modifiers,
        type_parameters: Vec<TypeParameterId>,
        lazy: LazyTypeDef,
    ) -> TypeDefId {
        self.add(TypeDef {
            name: self.name(name),
            namespace: NamespaceId::GLOBAL,
            enclosing: None,
            kind,
            accessibility: Accessibility::Internal,
            modifiers: modifiers | Modifiers::IMPLICIT,
            arity: type_parameters.len(),
            type_parameters,
            origin: Origin::Synthesized,
            special: None,
            lazy,
        })
    }

    /// A private field that no source can name.
    pub(crate) fn implicit_field(&self, owner: TypeDefId, name: &str, ty: TypeId, modifiers: Modifiers) -> FieldId {
        self.add(Field {
            name: self.name(name),
            owner,
            accessibility: Accessibility::Private,
            modifiers: modifiers | Modifiers::IMPLICIT,
            origin: Origin::Synthesized,
            signature: FieldSignature { ty, ref_kind: RefKind::None, modifiers: CustomModifiers::default() }.into(),
            constant: OnceLock::new(),
            syntax: None,
        })
    }

    /// A public method of an implicit type. An ordinary one overrides that of `object`.
    pub(super) fn implicit_method(
        &self,
        owner: TypeDefId,
        name: &str,
        kind: MethodKind,
        result: TypeId,
        parameters: &[(Name, TypeId)],
    ) -> MethodId {
        let origin = Origin::Synthesized;
        let parameters = parameters.iter().map(|&(name, ty)| self.new_parameter(name, ty, RefKind::None, origin));
        let overrides = if kind == MethodKind::Ordinary { Modifiers::OVERRIDE } else { Modifiers::empty() };
        self.add_method(NewMethod {
            name: self.name(name),
            owner,
            kind,
            accessibility: Accessibility::Public,
            modifiers: Modifiers::IMPLICIT | overrides,
            type_parameters: Vec::new(),
            signature: self.new_signature(result, RefKind::None, parameters.collect()),
            origin,
        })
    }

    /// Adds a property, and ties its accessors to it.
    pub(crate) fn add_property(&self, property: Property) -> PropertyId {
        let accessors = [property.getter, property.setter];
        self.associate(self.add(property), accessors)
    }

    /// Adds an event, and ties its accessors to it.
    pub(crate) fn add_event(&self, event: Event) -> EventId {
        let accessors = [event.adder, event.remover];
        self.associate(self.add(event), accessors)
    }

    fn associate<Id: Into<Member> + Copy>(&self, member: Id, accessors: [Option<MethodId>; 2]) -> Id {
        for accessor in accessors.into_iter().flatten() {
            self[accessor].associated.get_or_init(|| member.into());
        }
        member
    }

    pub(crate) fn set_members(&self, owner: TypeDefId, members: &[Member]) {
        self[owner].lazy.members.get_or_init(|| self.member_list(members.iter().copied()));
    }

    pub(crate) fn member_list(&self, members: impl IntoIterator<Item = Member>) -> Members {
        let mut list = Members::default();
        for member in members {
            let MemberHeader { name, modifiers, .. } = self.header(member);
            list.all.push(member);
            list.by_name.entry(name).or_default().push(member);
            if self.is_indexer(member) && !modifiers.contains(Modifiers::EXPLICIT) {
                list.indexers.push(member);
            }
            if modifiers.contains(Modifiers::REQUIRED) {
                list.required.push(member);
            }
        }
        list
    }
}

//! Adding definitions that no declaration of a type lists: local functions and anonymous types.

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

const ANONYMOUS_TYPE_NAME: &str = "<>f__AnonymousType";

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

    /// The type of `new { ... }`. Those with the same property names in the same order share a generic definition,
    /// whose members are a field, a getter and a property for each name; then the constructor, `Equals`,
    /// `GetHashCode` and `ToString`. All the definitions have one name, to which the emitter appends a number.
    pub fn anonymous_type(&self, properties: &[(Name, TypeId)]) -> TypeId {
        let (names, types): (Vec<_>, Vec<_>) = properties.iter().copied().unzip();
        let definition = *self.anonymous_types.get_or_insert_with(names.clone(), || self.define_anonymous_type(&names));
        self.construct(definition, &types)
    }

    pub fn is_anonymous_type(&self, definition: TypeDefId) -> bool {
        self[definition].origin == Origin::Synthesized && self.text(self[definition].name) == ANONYMOUS_TYPE_NAME
    }

    fn define_anonymous_type(&self, names: &[Name]) -> TypeDefId {
        let origin = Origin::Synthesized;
        let type_parameter = |(&name, index): (&Name, u32)| {
            self.add_type_parameter(self.name(&format!("<{}>j__TPar", self.text(name))), false, index, origin)
        };
        let owner = self.add(TypeDef {
            name: self.name(ANONYMOUS_TYPE_NAME),
            namespace: NamespaceId::GLOBAL,
            enclosing: None,
            kind: TypeDefKind::Class,
            accessibility: Accessibility::Internal,
            modifiers: Modifiers::SEALED | Modifiers::IMPLICIT,
            type_parameters: names.iter().zip(0..).map(type_parameter).collect(),
            arity: names.len(),
            origin,
            special: None,
            lazy: LazyTypeDef::deriving_from(TypeId::OBJECT),
        });
        let properties: Vec<_> =
            names.iter().copied().zip(self.parameter_types(&self[owner].type_parameters)).collect();
        let mut members: Vec<_> =
            properties.iter().flat_map(|&(name, ty)| self.anonymous_property(owner, name, ty)).collect();
        let method =
            |name, kind, result, parameters: &[_]| self.anonymous_method(owner, name, kind, result, parameters);
        let methods = [
            method(".ctor", MethodKind::Constructor, TypeId::VOID, &properties),
            method(
                "Equals",
                MethodKind::Ordinary,
                TypeId::BOOL,
                &[(Name::VALUE, self.with_nullability(TypeId::OBJECT, Nullability::Annotated))],
            ),
            method("GetHashCode", MethodKind::Ordinary, TypeId::INT, &[]),
            method("ToString", MethodKind::Ordinary, TypeId::STRING, &[]),
        ];
        members.extend(methods.map(Member::Method));
        self.set_members(owner, &members);
        owner
    }

    fn anonymous_property(&self, owner: TypeDefId, name: Name, ty: TypeId) -> [Member; 3] {
        let origin = Origin::Synthesized;
        let field = self.implicit_field(owner, &format!("<{}>i__Field", self.text(name)), ty, Modifiers::READONLY);
        let getter = self.anonymous_method(owner, &format!("get_{}", self.text(name)), MethodKind::Getter, ty, &[]);
        let property = self.add_property(Property {
            name,
            owner,
            is_indexer: false,
            accessibility: Accessibility::Public,
            modifiers: Modifiers::IMPLICIT,
            getter: Some(getter),
            setter: None,
            backing_field: Some(field),
            origin,
            signature: OnceLock::new(),
            syntax: None,
        });
        [field.into(), getter.into(), property.into()]
    }

    pub(super) fn anonymous_method(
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

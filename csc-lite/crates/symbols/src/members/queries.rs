//! Listing members, and reading their signatures as declared or as seen through type arguments.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use clr_lite_syntax::Name;

use crate::*;

static NO_MEMBERS: LazyLock<Members> = LazyLock::new(Members::default);

/// Reads a cell that is filled when a source or synthesised symbol is made, and on demand for an imported one.
fn load<T>(cell: &OnceLock<T>, origin: Origin, import: impl FnOnce(ModuleId, u32) -> T) -> &T {
    cell.get_or_init(|| match origin {
        Origin::Imported { module, row } => import(module, row),
        _ => unreachable!("only imported members are made without their signatures"),
    })
}

impl Symbols {
    #[inline]
    pub fn header(&self, member: impl Into<Member>) -> MemberHeader {
        macro_rules! header {
            ($definition:expr, $owner:expr) => {{
                let definition = &$definition;
                MemberHeader {
                    name: definition.name,
                    owner: $owner,
                    accessibility: definition.accessibility,
                    modifiers: definition.modifiers,
                    origin: definition.origin,
                }
            }};
        }
        match member.into() {
            Member::Method(id) => header!(self[id], Some(self[id].owner)),
            Member::Field(id) => header!(self[id], Some(self[id].owner)),
            Member::Property(id) => header!(self[id], Some(self[id].owner)),
            Member::Event(id) => header!(self[id], Some(self[id].owner)),
            Member::Type(id) => header!(self[id], self[id].enclosing),
        }
    }

    pub(crate) fn is_indexer(&self, member: Member) -> bool {
        matches!(member, Member::Property(property) if self[property].is_indexer)
    }

    /// Some of the members that `owner` itself declares.
    pub(crate) fn members_of(
        &self,
        owner: TypeId,
        select: fn(&Members) -> &Vec<Member>,
    ) -> impl Iterator<Item = MemberRef> + '_ {
        let members = self.definition(owner).map_or(&[][..], |definition| select(self.member_table(definition)));
        members.iter().map(move |&definition| Ref { definition, owner })
    }

    pub(crate) fn member_table(&self, definition: TypeDefId) -> &Members {
        let members = &self[definition].lazy.members;
        match self[definition].origin {
            Origin::Imported { module, row } => members.get_or_init(|| self.import_members(definition, module, row)),
            _ => members.get().unwrap_or(&NO_MEMBERS),
        }
    }

    fn nested_type_table(&self, definition: TypeDefId) -> &Members {
        let nested = &self[definition].lazy.nested_types;
        match self[definition].origin {
            Origin::Imported { module, row } => nested.get_or_init(|| self.import_nested_types(module, row)),
            _ => nested.get().unwrap_or(&NO_MEMBERS),
        }
    }

    /// Methods, fields, properties and events in declaration order, implicit ones included.
    pub fn members(&self, definition: TypeDefId) -> &[Member] {
        &self.member_table(definition).all
    }

    /// The methods, fields, properties and events that have a name in metadata.
    pub fn members_named(&self, definition: TypeDefId, name: Name) -> &[Member] {
        self.member_table(definition).named(name)
    }

    pub fn nested_types(&self, definition: TypeDefId) -> impl Iterator<Item = TypeDefId> + '_ {
        self.nested_type_table(definition).all.iter().filter_map(|member| member.as_type())
    }

    pub fn nested_types_named(&self, definition: TypeDefId, name: Name) -> impl Iterator<Item = TypeDefId> + '_ {
        self.nested_type_table(definition).named(name).iter().filter_map(|member| member.as_type())
    }

    /// The methods of a name that `ty` itself declares.
    pub fn methods_named(&self, ty: TypeId, name: Name) -> impl Iterator<Item = MethodRef> + '_ {
        let members = self.definition(ty).map_or(&[][..], |definition| self.members_named(definition, name));
        members.iter().filter_map(move |&definition| Ref { definition, owner: ty }.method())
    }

    /// The instance constructors. The parameterless one that every struct has is listed only if it is declared.
    pub fn constructors(&self, ty: TypeId) -> Vec<MethodRef> {
        self.methods_named(ty, Name::CONSTRUCTOR).collect()
    }

    pub fn instance_fields(&self, definition: TypeDefId) -> impl Iterator<Item = FieldId> + '_ {
        let fields = self.members(definition).iter().filter_map(|member| member.as_field());
        fields.filter(|&field| !self[field].modifiers.is_static())
    }

    /// A method as seen inside the type that declares it.
    pub fn method_ref(&self, method: MethodId) -> MethodRef {
        MethodRef::new(method, self.instance_type(self[method].owner))
    }

    /// A member as seen inside the type that declares it.
    pub fn reference<Id: Into<Member> + Copy>(&self, definition: Id) -> Ref<Id> {
        let owner = self.header(definition).owner.map_or(TypeId::ERROR, |owner| self.instance_type(owner));
        Ref { definition, owner }
    }

    pub fn construct_method(&self, method: MethodRef, arguments: &[TypeId]) -> MethodRef {
        MethodRef { arguments: self.type_list(arguments), ..method }
    }

    pub fn definition_signature(&self, method: MethodId) -> &Signature {
        load(&self[method].signature, self[method].origin, |module, row| self.import_signature(method, module, row))
    }

    pub fn signature(&self, method: MethodRef) -> Cow<'_, Signature> {
        self.substitute_signature(self.definition_signature(method.definition), &self.substitution_of_method(method))
    }

    pub fn return_type(&self, method: MethodRef) -> TypeId {
        self.substitute(self.definition_signature(method.definition).return_type, &self.substitution_of_method(method))
    }

    pub fn substitute_signature<'a>(
        &self,
        signature: &'a Signature,
        substitution: &Substitution,
    ) -> Cow<'a, Signature> {
        if substitution.is_empty() {
            return Cow::Borrowed(signature);
        }
        let mut signature = signature.clone();
        signature.return_type = self.substitute(signature.return_type, substitution);
        for parameter in &mut signature.parameters {
            parameter.ty = self.substitute(parameter.ty, substitution);
        }
        Cow::Owned(signature)
    }

    pub fn field_signature(&self, field: FieldId) -> &FieldSignature {
        load(&self[field].signature, self[field].origin, |module, row| self.import_field_signature(field, module, row))
    }

    pub fn field_type(&self, field: FieldRef) -> TypeId {
        self.as_member_of(self.field_signature(field.definition).ty, field.owner)
    }

    pub fn property_definition_signature(&self, property: PropertyId) -> &Signature {
        self[property].signature.get_or_init(|| self.signature_from_accessors(property))
    }

    pub fn property_signature(&self, property: PropertyRef) -> Cow<'_, Signature> {
        let signature = self.property_definition_signature(property.definition);
        self.substitute_signature(signature, &self.substitution_of_type(property.owner))
    }

    pub fn property_type(&self, property: PropertyRef) -> TypeId {
        self.as_member_of(self.property_definition_signature(property.definition).return_type, property.owner)
    }

    fn signature_from_accessors(&self, property: PropertyId) -> Signature {
        if let Some(getter) = self[property].getter {
            return self.definition_signature(getter).clone();
        }
        let setter = self[property].setter.map(|setter| self.definition_signature(setter));
        let mut parameters = setter.map(|setter| setter.parameters.clone()).unwrap_or_default();
        let ty = parameters.pop().map_or(TypeId::ERROR, |value| value.ty);
        self.new_signature(ty, RefKind::None, parameters)
    }

    pub fn event_type(&self, event: EventRef) -> TypeId {
        let declared = &self[event.definition];
        let ty = load(&declared.ty, declared.origin, |module, row| self.import_event_type(declared.owner, module, row));
        self.as_member_of(*ty, event.owner)
    }

    /// The type of a field, property or event, or the return type of a method.
    pub fn member_type(&self, member: MemberRef) -> TypeId {
        let owner = member.owner;
        match member.definition {
            Member::Method(definition) => self.return_type(MethodRef::new(definition, owner)),
            Member::Field(definition) => self.field_type(Ref { definition, owner }),
            Member::Property(definition) => self.property_type(Ref { definition, owner }),
            Member::Event(definition) => self.event_type(Ref { definition, owner }),
            Member::Type(definition) => self.nested_type(owner, definition, &[]),
        }
    }

    /// Whether a type in a member's signature has been reported as wrong, so that more errors would only be noise.
    pub(crate) fn has_erroneous_signature(&self, member: Member) -> bool {
        let this = self.reference(member);
        let has_erroneous_parameter =
            |signature: Cow<Signature>| signature.parameters.iter().any(|parameter| self.contains_error(parameter.ty));
        let is_erroneous = self.contains_error(self.member_type(this))
            || self.signature_like(this, member).is_some_and(has_erroneous_parameter);
        if let Some(method) = member.as_method().filter(|_| is_erroneous) {
            self.require_signature(method);
        }
        is_erroneous
    }

    /// Whether a method promises not to change the struct that it is called on.
    pub fn is_readonly(&self, method: MethodId) -> bool {
        let declared = &self[method];
        if self[declared.owner].kind != TypeDefKind::Struct || declared.modifiers.is_static() {
            return false;
        }
        declared.modifiers.contains(Modifiers::READONLY)
            || declared.kind != MethodKind::Constructor
                && !self.is_init_only(method)
                && self.is_readonly_struct(self.instance_type(declared.owner))
            || declared.origin.is_imported() && self.has_attribute(method, WellKnownType::IsReadOnlyAttribute)
    }

    pub fn is_extension_method(&self, method: MethodId) -> bool {
        self[method].modifiers.contains(Modifiers::EXTENSION)
    }

    pub fn is_init_only(&self, method: MethodId) -> bool {
        self[method].modifiers.contains(Modifiers::INIT)
            || self[method].kind == MethodKind::Setter && {
                let modifiers = &self[self.definition_signature(method).return_value].modifiers.before_type;
                modifiers.iter().any(|modifier| self.is_well_known(modifier.ty, WellKnownType::IsExternalInit))
            }
    }
}

//! The types of anonymous objects (ECMA-334 12.8.17.3).

use std::sync::OnceLock;

use clr_lite_syntax::Name;

use crate::*;

const ANONYMOUS_TYPE_NAME: &str = "<>f__AnonymousType";

impl Symbols {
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
        let type_parameters = names.iter().zip(0..).map(type_parameter).collect();
        let lazy = LazyTypeDef::deriving_from(TypeId::OBJECT);
        let owner =
            self.implicit_type(ANONYMOUS_TYPE_NAME, TypeDefKind::Class, Modifiers::SEALED, type_parameters, lazy);
        let properties: Vec<_> =
            names.iter().copied().zip(self.parameter_types(&self[owner].type_parameters)).collect();
        let mut members: Vec<_> =
            properties.iter().flat_map(|&(name, ty)| self.anonymous_property(owner, name, ty)).collect();
        let method = |name, kind, result, parameters: &[_]| self.implicit_method(owner, name, kind, result, parameters);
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
        let getter = self.implicit_method(owner, &format!("get_{}", self.text(name)), MethodKind::Getter, ty, &[]);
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
}

//! Types that generated code needs and no library has. A module defines those that it uses, and lowering supplies
//! their code.

use super::InterfaceMap;
use crate::*;

const ORIGIN: Origin = Origin::Synthesized;
const MARKERS: [&str; 9] = [
    "IsByRefLikeAttribute",
    "IsReadOnlyAttribute",
    "IsUnmanagedAttribute",
    "NullableAttribute",
    "NullableContextAttribute",
    "ParamCollectionAttribute",
    "RefSafetyRulesAttribute",
    "RequiresLocationAttribute",
    "ScopedRefAttribute",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Support {
    /// A static class with one method, which is generic in an inline array and its element. Only such methods call
    /// `Unsafe` on behalf of safe code, and verifiers know them by their IL.
    View(InlineArrayView),
    /// An inline array of this length, generic in its element.
    InlineArray(u32),
    /// What a collection expression makes for a read-only interface, so that no cast can change it.
    ReadOnly(ReadOnlyStorage),
    /// An attribute by which compilers describe a signature to each other, where the library is too old to have it.
    Marker(&'static str),
}

/// Each takes a reference to an inline array, and its length or an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InlineArrayView {
    Span,
    ReadOnlySpan,
    Element,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReadOnlyStorage {
    /// An array of one element.
    Single,
    Array,
    List,
}

impl Symbols {
    /// Which supporting type a definition is, if it is one.
    pub fn support(&self, definition: TypeDefId) -> Option<Support> {
        (self[definition].origin == ORIGIN).then(|| self.support_kinds.get(&definition).copied())?
    }

    pub fn inline_array_view(&self, view: InlineArrayView, array: TypeId, element: TypeId) -> MethodRef {
        self.construct_method(self.first_method(self.support_type(Support::View(view), &[])), &[array, element])
    }

    /// An inline array type, which is the library's if it has one of that length; unless the runtime has none at all.
    pub fn inline_array_type(&self, element: TypeId, length: u32) -> Option<TypeId> {
        self.well_known(WellKnownType::InlineArrayAttribute)?;
        Some(match self.find_type("System.Runtime.CompilerServices", &format!("InlineArray{length}"), 1) {
            Some(definition) => self.construct(definition, &[element]),
            None => self.support_type(Support::InlineArray(length), &[element]),
        })
    }

    /// The constructor of a read-only collection, which takes the storage.
    pub fn read_only_collection(&self, storage: ReadOnlyStorage, element: TypeId) -> MethodRef {
        self.first_method(self.support_type(Support::ReadOnly(storage), &[element]))
    }

    /// The module's own copy of an attribute of `System.Runtime.CompilerServices`, if readers know it by name alone.
    pub fn marker_attribute(&self, name: &'static str) -> Option<TypeDefId> {
        self.well_known(WellKnownType::Attribute)?;
        MARKERS.contains(&name).then(|| self.definition(self.support_type(Support::Marker(name), &[])))?
    }

    fn first_method(&self, ty: TypeId) -> MethodRef {
        let mut members = self.definition(ty).into_iter().flat_map(|definition| self.members(definition));
        MethodRef::new(members.find_map(|member| member.as_method()).expect("the type has a method"), ty)
    }

    fn support_type(&self, support: Support, arguments: &[TypeId]) -> TypeId {
        let definition = self.support_types.get_or_insert_with(support, || {
            let definition = match support {
                Support::View(view) => self.define_view(view),
                Support::InlineArray(length) => self.define_inline_array(length),
                Support::ReadOnly(storage) => self.define_read_only(storage),
                Support::Marker(name) => self.define_marker(name),
            };
            self.support_kinds.get_or_insert_with(definition, || support);
            definition
        });
        self.construct(*definition, arguments)
    }

    fn define_view(&self, view: InlineArrayView) -> TypeDefId {
        let type_parameters = vec![self.unconstrained("TBuffer", true, 0), self.unconstrained("TElement", true, 1)];
        let (array, element) = (self.parameter_type(type_parameters[0]), self.parameter_type(type_parameters[1]));
        let span = |known| (self.well_known_type(known, &[element]), RefKind::None);
        let (name, passed, number, (result, returned)) = match view {
            InlineArrayView::Span => ("InlineArrayAsSpan", RefKind::Ref, "length", span(WellKnownType::Span)),
            InlineArrayView::ReadOnlySpan => {
                ("InlineArrayAsReadOnlySpan", RefKind::In, "length", span(WellKnownType::ReadOnlySpan))
            }
            InlineArrayView::Element => ("InlineArrayElementRef", RefKind::Ref, "index", (element, RefKind::Ref)),
        };
        let parameters = vec![
            self.new_parameter(self.name("buffer"), array, passed, ORIGIN),
            self.new_parameter(self.name(number), TypeId::INT, RefKind::None, ORIGIN),
        ];
        let lazy = LazyTypeDef::deriving_from(TypeId::OBJECT);
        let owner =
            self.implicit_type(&format!("<>y__{name}"), TypeDefKind::Class, Modifiers::STATIC, Vec::new(), lazy);
        let method = self.add_method(NewMethod {
            name: self.name(name),
            owner,
            kind: MethodKind::Ordinary,
            accessibility: Accessibility::Internal,
            modifiers: Modifiers::STATIC | Modifiers::IMPLICIT,
            type_parameters,
            signature: self.new_signature(result, returned, parameters),
            origin: ORIGIN,
        });
        self.set_members(owner, &[method.into()]);
        owner
    }

    fn define_inline_array(&self, length: u32) -> TypeDefId {
        let (element, lazy) = (self.unconstrained("T", false, 0), LazyTypeDef::deriving_from(TypeId::VALUE_TYPE));
        let name = format!("<>y__InlineArray{length}");
        let owner = self.implicit_type(&name, TypeDefKind::Struct, Modifiers::SEALED, vec![element], lazy);
        let field = self.implicit_field(owner, "_element0", self.parameter_type(element), Modifiers::empty());
        self.set_members(owner, &[field.into()]);
        let marker = self.well_known_type(WellKnownType::InlineArrayAttribute, &[]);
        let attribute = self.find_method(marker, ".ctor", &[TypeId::INT]).map(|constructor| Attribute {
            constructor,
            arguments: vec![AttributeValue::Constant(TypeId::INT, Constant::Int(length as i32))],
            named_arguments: Vec::new(),
        });
        self.set_attributes(owner, Vec::from_iter(attribute));
        owner
    }

    /// Its members are the storage, a constructor, and an explicit implementation of each method of a list.
    fn define_read_only(&self, storage: ReadOnlyStorage) -> TypeDefId {
        let parameter = self.unconstrained("T", false, 0);
        let element = self.parameter_type(parameter);
        let (name, items) = match storage {
            ReadOnlyStorage::Single => ("<>z__ReadOnlySingleElementList", self.vector(element)),
            ReadOnlyStorage::Array => ("<>z__ReadOnlyArray", self.vector(element)),
            ReadOnlyStorage::List => ("<>z__ReadOnlyList", self.well_known_type(WellKnownType::ListT, &[element])),
        };
        let untyped = self.find_type("System.Collections", "IList", 0).map(|list| self.instance_type(list));
        let typed =
            [WellKnownType::IReadOnlyListT, WellKnownType::IListT].map(|it| self.well_known_type(it, &[element]));
        let interfaces: Vec<_> = untyped.into_iter().chain(typed).filter(|interface| !interface.is_error()).collect();
        let lazy = LazyTypeDef { interfaces: interfaces.into(), ..LazyTypeDef::deriving_from(TypeId::OBJECT) };
        let owner = self.implicit_type(name, TypeDefKind::Class, Modifiers::SEALED, vec![parameter], lazy);

        let required = self.emitted_interfaces(owner).iter().flat_map(|&interface| self.virtual_methods(interface));
        let implemented: Vec<_> = required.map(|required| self.implement_explicitly(owner, required)).collect();
        let field = self.implicit_field(owner, "_items", items, Modifiers::READONLY);
        let parameters = [(self.name("items"), items)];
        let constructor = self.implicit_method(owner, ".ctor", MethodKind::Constructor, TypeId::VOID, &parameters);
        let mut members: Vec<Member> = vec![field.into(), constructor.into()];
        members.extend(implemented.iter().map(|each| Member::from(each.method.definition)));
        self.set_members(owner, &members);
        self[owner].lazy.implementations.get_or_init(|| InterfaceMap { implemented, unimplemented: Vec::new() });
        owner
    }

    fn define_marker(&self, name: &str) -> TypeDefId {
        let lazy = LazyTypeDef::deriving_from(self.well_known_type(WellKnownType::Attribute, &[]));
        let owner = self.implicit_type(name, TypeDefKind::Class, Modifiers::SEALED, Vec::new(), lazy);
        let arguments: &[Option<TypeId>] = match name {
            "NullableAttribute" => &[Some(TypeId::BYTE), Some(self.vector(TypeId::BYTE))],
            "NullableContextAttribute" => &[Some(TypeId::BYTE)],
            "RefSafetyRulesAttribute" => &[Some(TypeId::INT)],
            _ => &[None],
        };
        let constructor = |argument: &Option<TypeId>| {
            let parameter = argument.map(|ty| (self.name("value"), ty));
            self.implicit_method(owner, ".ctor", MethodKind::Constructor, TypeId::VOID, parameter.as_slice()).into()
        };
        self.set_members(owner, &arguments.iter().map(constructor).collect::<Vec<Member>>());
        owner
    }

    fn implement_explicitly(&self, owner: TypeDefId, interface_method: MethodRef) -> Implementation {
        let required = self.signature(interface_method);
        let parameters = required.parameters.iter().map(|it| self.new_parameter(it.name, it.ty, it.ref_kind, ORIGIN));
        let name = self.text(self[interface_method.definition].name);
        let method = self.add_method(NewMethod {
            name: self.name(&format!("{}.{name}", self.display(interface_method.owner))),
            owner,
            kind: MethodKind::Ordinary,
            accessibility: Accessibility::Private,
            modifiers: Modifiers::EXPLICIT | Modifiers::IMPLICIT,
            type_parameters: Vec::new(),
            signature: self.new_signature(required.return_type, RefKind::None, parameters.collect()),
            origin: ORIGIN,
        });
        Implementation { interface_method, method: self.method_ref(method), is_explicit: true }
    }

    fn unconstrained(&self, name: &str, is_of_method: bool, index: u32) -> TypeParameterId {
        let parameter = self.add_type_parameter(self.name(name), is_of_method, index, ORIGIN);
        self.set_constraints(parameter, Constraints::default());
        parameter
    }
}

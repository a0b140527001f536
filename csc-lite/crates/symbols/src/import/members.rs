//! The members of a type in metadata, without their signatures.

use std::sync::OnceLock;

use clr_lite_metadata::{
    self as metadata, FieldFlags, Image, MemberAccess, MethodFlags, SemanticsFlags, Token, TypeSig,
};
use clr_lite_syntax::OverloadedOperator;
use rustc_hash::FxHashMap;

use crate::*;

const ACCESSORS: [(SemanticsFlags, MethodKind); 4] = [
    (SemanticsFlags::GETTER, MethodKind::Getter),
    (SemanticsFlags::SETTER, MethodKind::Setter),
    (SemanticsFlags::ADD_ON, MethodKind::Adder),
    (SemanticsFlags::REMOVE_ON, MethodKind::Remover),
];

fn accessibility_of(access: MemberAccess) -> Accessibility {
    match access {
        MemberAccess::CompilerControlled | MemberAccess::Private => Accessibility::Private,
        MemberAccess::FamilyAndAssembly => Accessibility::PrivateProtected,
        MemberAccess::Assembly => Accessibility::Internal,
        MemberAccess::Family => Accessibility::Protected,
        MemberAccess::FamilyOrAssembly => Accessibility::ProtectedInternal,
        MemberAccess::Public => Accessibility::Public,
    }
}

impl Symbols {
    pub(crate) fn import_members(&self, owner: TypeDefId, module: ModuleId, row: u32) -> Members {
        let (image, id) = (&self[module].image, metadata::TypeDefId(row));
        let has_required_members = self[module].has_attribute(id, WellKnownType::RequiredMemberAttribute);
        let mut importer = MemberImporter {
            symbols: self,
            module,
            image,
            owner,
            row: id,
            has_required_members,
            accessors: FxHashMap::default(),
        };
        let mut members: Vec<Member> = image.fields_of(id).filter_map(|field| importer.field(field)).collect();
        let mut associations: Vec<Member> =
            image.properties_of(id).filter_map(|property| importer.property(property)).collect();
        associations.extend(image.events_of(id).filter_map(|event| importer.event(event)));
        let method = |method| importer.accessors.get(&method).copied().or_else(|| importer.method(method, None));
        members.extend(image.methods_of(id).filter_map(method).map(Member::Method));
        self.member_list(members.into_iter().chain(associations))
    }
}

struct MemberImporter<'a> {
    symbols: &'a Symbols,
    module: ModuleId,
    image: &'a Image,
    owner: TypeDefId,
    row: metadata::TypeDefId,
    has_required_members: bool,
    accessors: FxHashMap<metadata::MethodDefId, MethodId>,
}

impl MemberImporter<'_> {
    fn origin(&self, row: u32) -> Origin {
        Origin::Imported { module: self.module, row }
    }

    fn has_attribute(&self, owner: impl Into<Token>, class: WellKnownType) -> bool {
        self.symbols[self.module].has_attribute(owner, class)
    }

    /// Members that no source could use are not imported.
    fn is_out_of_reach(&self, accessibility: Accessibility) -> bool {
        match accessibility {
            Accessibility::Private => true,
            Accessibility::Internal | Accessibility::PrivateProtected => !self.symbols.shares_internals(self.origin(0)),
            _ => false,
        }
    }

    fn field(&self, id: metadata::FieldId) -> Option<Member> {
        let row = self.image.row(id);
        let accessibility = accessibility_of(row.flags.access());
        // A struct's private fields decide whether it is unmanaged, and when it is definitely assigned.
        let is_struct_state =
            self.symbols[self.owner].kind == TypeDefKind::Struct && !row.flags.contains(FieldFlags::STATIC);
        if self.is_out_of_reach(accessibility) && !is_struct_state {
            return None;
        }
        let mut modifiers = Modifiers::empty();
        modifiers.set(Modifiers::STATIC, row.flags.contains(FieldFlags::STATIC));
        modifiers.set(Modifiers::IMPLICIT, row.flags.contains(FieldFlags::RT_SPECIAL_NAME));
        modifiers.set(Modifiers::FIXED, is_struct_state && self.has_attribute(id, WellKnownType::FixedBufferAttribute));
        modifiers |= self.requirement(id.token());
        modifiers.set(Modifiers::VOLATILE, self.is_volatile(row));
        let is_init_only = row.flags.contains(FieldFlags::INIT_ONLY);
        if row.flags.contains(FieldFlags::LITERAL)
            || is_init_only && self.has_attribute(id, WellKnownType::DecimalConstantAttribute)
        {
            modifiers |= Modifiers::CONST;
        } else if is_init_only {
            modifiers |= Modifiers::READONLY;
        }
        let field = Field {
            name: self.symbols.name(&self.image[row.name]),
            owner: self.owner,
            accessibility,
            modifiers,
            origin: self.origin(id.0),
            signature: OnceLock::new(),
            constant: OnceLock::new(),
            syntax: None,
        };
        Some(self.symbols.add(field).into())
    }

    fn requirement(&self, member: Token) -> Modifiers {
        let is_required =
            self.has_required_members && self.has_attribute(member, WellKnownType::RequiredMemberAttribute);
        if is_required { Modifiers::REQUIRED } else { Modifiers::empty() }
    }

    fn is_volatile(&self, field: metadata::FieldRow) -> bool {
        let (namespace, name, _) = WellKnownType::IsVolatile.path();
        matches!(self.image.signature(field.signature), Ok(metadata::FieldSig(TypeSig::Modified { modifier, .. }))
            if self.image.type_name(modifier) == Some((namespace, name)))
    }

    fn method(&self, id: metadata::MethodDefId, accessor: Option<MethodKind>) -> Option<MethodId> {
        const CONVENTION: u8 = 0x0f;
        let row = self.image.row(id);
        let accessibility = accessibility_of(row.flags.access());
        let convention = self.image[row.signature].first().map(|byte| byte & CONVENTION);
        // An internal method that is abstract, or overrides one, decides whether the class can be derived from.
        let fills_slot = row.flags.contains(MethodFlags::VIRTUAL) && accessibility != Accessibility::Private;
        if self.is_out_of_reach(accessibility) && !fills_slot
            || convention == Some(metadata::CallingConvention::VarArg as u8)
        {
            return None;
        }
        Some(self.symbols.add(Method {
            name: self.symbols.name(&self.image[row.name]),
            owner: self.owner,
            kind: accessor.unwrap_or_else(|| self.method_kind(id, row)),
            accessibility,
            modifiers: self.method_modifiers(id, row.flags),
            type_parameters: self.symbols.import_type_parameters(self.module, id.token(), 0),
            origin: self.origin(id.0),
            signature: OnceLock::new(),
            associated: OnceLock::new(),
            syntax: OnceLock::new(),
        }))
    }

    fn method_kind(&self, id: metadata::MethodDefId, row: metadata::MethodDefRow) -> MethodKind {
        match &self.image[row.name] {
            ".ctor" => MethodKind::Constructor,
            ".cctor" => MethodKind::StaticConstructor,
            "Finalize" if row.flags.access() == MemberAccess::Family && self.image.params_of(id).len() == 0 => {
                MethodKind::Destructor
            }
            name if row.flags.contains(MethodFlags::SPECIAL_NAME) => match operators::operator_named(name) {
                Some(OverloadedOperator::Implicit | OverloadedOperator::Explicit) => MethodKind::Conversion,
                Some(_) => MethodKind::Operator,
                None => MethodKind::Ordinary,
            },
            _ => MethodKind::Ordinary,
        }
    }

    fn method_modifiers(&self, id: metadata::MethodDefId, flags: MethodFlags) -> Modifiers {
        let owner = &self.symbols[self.owner];
        let is_static = flags.contains(MethodFlags::STATIC);
        let is_extension = is_static
            && owner.modifiers.contains(Modifiers::EXTENSION)
            && self.has_attribute(id, WellKnownType::ExtensionAttribute);
        let is_virtual = flags.contains(MethodFlags::VIRTUAL);
        // An override with a covariant return type takes a new slot, and is marked instead.
        let is_override = is_virtual
            && owner.kind != TypeDefKind::Interface
            && owner.special != Some(SpecialType::Object)
            && (!flags.contains(MethodFlags::NEW_SLOT)
                || self.has_attribute(id, WellKnownType::PreserveBaseOverridesAttribute));
        let (is_abstract, is_final) = (flags.contains(MethodFlags::ABSTRACT), flags.contains(MethodFlags::FINAL));

        let mut modifiers = Modifiers::empty();
        modifiers.set(Modifiers::STATIC, is_static);
        modifiers.set(Modifiers::EXTENSION, is_extension);
        modifiers.set(Modifiers::ABSTRACT, is_abstract);
        modifiers.set(Modifiers::OVERRIDE, is_override);
        modifiers.set(Modifiers::SEALED, is_override && is_final);
        modifiers.set(Modifiers::VIRTUAL, is_virtual && !is_override && !is_abstract && !is_final);
        modifiers
    }

    /// A method that cannot do the job of an accessor stays an ordinary one.
    fn accessor(&mut self, association: Token, kind: MethodKind, parameters: usize) -> Option<MethodId> {
        let (flag, _) = ACCESSORS.into_iter().find(|&(_, candidate)| candidate == kind)?;
        let mut rows = self.image.owned::<metadata::MethodSemanticsRow>(association);
        let (_, row) = rows.find(|(_, row)| row.semantics.contains(flag))?;
        let is_own = self.image.owner_of_method(row.method) == self.row && !self.accessors.contains_key(&row.method);
        if !is_own || self.parameter_count(self.image.row(row.method).signature) != Some(parameters) {
            return None;
        }
        let accessor = self.method(row.method, Some(kind))?;
        self.accessors.insert(row.method, accessor);
        Some(accessor)
    }

    /// Reads only the start of a signature: its convention, and then the count (ECMA-335 II.23.2). None if it is generic.
    fn parameter_count(&self, signature: metadata::BlobId) -> Option<usize> {
        const GENERIC: u8 = 0x10;
        match self.image[signature] {
            [convention, ..] if convention & GENERIC != 0 => None,
            [_, count @ ..0x80, ..] => Some(count.into()),
            [_, high, low, ..] => Some(usize::from(high & 0x3f) << 8 | usize::from(low)),
            _ => None,
        }
    }

    /// A property or event is as accessible as its more accessible accessor, and has its modifiers.
    fn leading(&self, accessors: [Option<MethodId>; 2]) -> Option<&Method> {
        accessors
            .into_iter()
            .flatten()
            .map(|accessor| &self.symbols[accessor])
            .max_by_key(|accessor| accessor.accessibility as u8)
    }

    fn is_default_member(&self, name: &str) -> bool {
        let (namespace, class, _) = WellKnownType::DefaultMemberAttribute.path();
        let attributes = self.image.attributes_named(self.row, namespace, class);
        let mut arguments = attributes.filter_map(|it| self.image.attribute_arguments(&it, &|_| None).ok());
        arguments.any(|it| it.fixed.first().and_then(metadata::AttributeValue::as_str) == Some(name))
    }

    /// Other languages give parameters to properties that are not indexers. C# sees only their accessors, as methods.
    fn property(&mut self, id: metadata::PropertyId) -> Option<Member> {
        let row = self.image.row(id);
        let indices = self.parameter_count(row.signature)?;
        if indices != 0 && !self.is_default_member(&self.image[row.name]) {
            return None;
        }
        let getter = self.accessor(id.token(), MethodKind::Getter, indices);
        let setter = self.accessor(id.token(), MethodKind::Setter, indices + 1);
        let leading = self.leading([getter, setter])?;
        let property = Property {
            name: self.symbols.name(&self.image[row.name]),
            owner: self.owner,
            is_indexer: indices != 0,
            accessibility: leading.accessibility,
            modifiers: leading.modifiers | self.requirement(id.token()),
            getter,
            setter,
            backing_field: None,
            origin: self.origin(id.0),
            signature: OnceLock::new(),
            syntax: None,
        };
        Some(self.symbols.add_property(property).into())
    }

    fn event(&mut self, id: metadata::EventId) -> Option<Member> {
        let [adder, remover] = [MethodKind::Adder, MethodKind::Remover].map(|kind| self.accessor(id.token(), kind, 1));
        // An event has both of its accessors (ECMA-335 II.22.13).
        let leading = self.leading([Some(adder?), Some(remover?)])?;
        let event = Event {
            name: self.symbols.name(&self.image[self.image.row(id).name]),
            owner: self.owner,
            accessibility: leading.accessibility,
            modifiers: leading.modifiers,
            adder,
            remover,
            backing_field: None,
            origin: self.origin(id.0),
            ty: OnceLock::new(),
            syntax: None,
        };
        Some(self.symbols.add_event(event).into())
    }
}

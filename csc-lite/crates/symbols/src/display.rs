//! Symbols as text, spelled as a programmer would write them.

use clr_lite_syntax::Name;

use crate::*;

/// Something that [`Symbols::display`] can spell.
pub trait Displayed: Copy {
    fn spell(self, symbols: &Symbols) -> String;
}

macro_rules! displayed {
    ($($ty:ty => |$value:ident, $symbols:ident| $body:expr;)*) => {$(
        impl Displayed for $ty {
            fn spell(self, $symbols: &Symbols) -> String {
                let $value = self;
                $body
            }
        }
    )*};
}

displayed! {
    Name => |name, symbols| symbols.text(name).to_owned();
    TypeId => |ty, symbols| symbols.spell_type(ty);
    TypeDefId => |definition, symbols| symbols.spell_type(symbols.instance_type(definition));
    TypeParameterId => |parameter, symbols| symbols.text(symbols[parameter].name).to_owned();
    NamespaceId => |namespace, symbols| match namespace {
        NamespaceId::GLOBAL => "global::".to_owned(),
        _ => symbols.namespace_name(namespace).to_owned(),
    };
    NamespaceOrType => |meaning, symbols| match meaning {
        NamespaceOrType::Namespace(namespace) => namespace.spell(symbols),
        NamespaceOrType::Type(ty) => ty.spell(symbols),
    };
    MethodRef => |method, symbols| symbols.spell_method(method);
    MemberRef => |member, symbols| symbols.spell_member(member);
    FieldRef => |field, symbols| symbols.spell_member(field.into());
    PropertyRef => |property, symbols| symbols.spell_member(property.into());
    EventRef => |event, symbols| symbols.spell_member(event.into());
    Member => |member, symbols| symbols.spell_member(symbols.reference(member));
    MethodId => |method, symbols| Member::from(method).spell(symbols);
    FieldId => |field, symbols| Member::from(field).spell(symbols);
    PropertyId => |property, symbols| Member::from(property).spell(symbols);
    EventId => |event, symbols| Member::from(event).spell(symbols);
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

impl Symbols {
    /// Types are spelled without their namespaces, and members with their types.
    pub fn display(&self, symbol: impl Displayed) -> String {
        symbol.spell(self)
    }

    /// A definition with its namespace, for telling apart two that have one name.
    pub fn qualified_name(&self, definition: TypeDefId) -> String {
        match self.namespace_name(self[definition].namespace) {
            "" => self.display(definition),
            namespace => format!("{namespace}.{}", self.spell_named(self.instance_type(definition), definition)),
        }
    }

    /// A type with every namespace spelled out and no keywords, as in the name of an explicit implementation.
    pub(crate) fn full_name(&self, ty: TypeId) -> String {
        let definition = match *self.kind(ty) {
            TypeKind::Named { definition, .. } => &self[definition],
            TypeKind::Array { element, rank } => {
                return format!("{}[{}]", self.full_name(element), ",".repeat(rank as usize - 1));
            }
            _ => return self.spell_unannotated(ty),
        };
        let qualifier = self
            .enclosing_type(ty)
            .map_or(self.namespace_name(definition.namespace).to_owned(), |outer| self.full_name(outer));
        let own = &self.type_arguments(ty)[definition.type_parameters.len() - definition.arity..];
        let own: Vec<_> = own.iter().map(|&argument| self.full_name(argument)).collect();
        let own = if own.is_empty() { String::new() } else { format!("<{}>", own.join(",")) };
        format!("{qualifier}.{}{own}", self.text(definition.name)).trim_start_matches('.').to_owned()
    }

    /// The name in the TypeDef table, such as ``List`1``.
    pub fn metadata_name(&self, definition: TypeDefId) -> String {
        let declared = &self[definition];
        let name = match declared.origin {
            Origin::Imported { module, row } => return self[module].type_name(row).to_owned(),
            Origin::Source(span) if declared.modifiers.contains(Modifiers::FILE) => {
                format!("<File>F{}__{}", span.file.index(), self.text(declared.name))
            }
            _ => self.text(declared.name).to_owned(),
        };
        if declared.arity == 0 { name } else { format!("{name}`{}", declared.arity) }
    }

    fn spell_type(&self, ty: TypeId) -> String {
        self.spell_unannotated(ty) + if self.nullability(ty) == Nullability::Annotated { "?" } else { "" }
    }

    fn spell_unannotated(&self, ty: TypeId) -> String {
        if let Some(special) = ty.special() {
            return special.keyword().unwrap_or(special.name()).to_owned();
        }
        if let Some(underlying) = self.nullable_underlying(ty) {
            return format!("{}?", self.spell_type(underlying));
        }
        if let Some(elements) = self.tuple_elements(ty).filter(|elements| elements.len() > 1) {
            let name = |position| self.tuple_names(ty).get(position).copied().flatten();
            let spell = |(position, &element)| match name(position) {
                Some(name) => format!("{} {}", self.spell_type(element), self.text(name)),
                None => self.spell_type(element),
            };
            return format!("({})", list(elements.iter().enumerate().map(spell)));
        }
        match self.kind(ty) {
            &TypeKind::Named { definition, .. } if self.is_anonymous_type(definition) => {
                self.spell_anonymous(ty, definition)
            }
            &TypeKind::Named { definition, .. } => self.spell_named(ty, definition),
            TypeKind::Array { .. } => self.spell_array(ty),
            &TypeKind::Pointer(element) => format!("{}*", self.spell_type(element)),
            TypeKind::FunctionPointer(signature) => {
                let convention = if signature.convention == CallingConvention::Managed { "" } else { " unmanaged" };
                let types = signature.parameters.iter().chain([&signature.result]);
                format!("delegate*{convention}<{}>", list(types.map(|&(kind, ty)| self.spell_passed(kind, ty))))
            }
            &TypeKind::Parameter(parameter) => self.text(self[parameter].name).to_string(),
            TypeKind::Error => "?".to_owned(),
        }
    }

    fn spell_named(&self, ty: TypeId, definition: TypeDefId) -> String {
        let arguments = self.type_arguments(ty);
        let own = self.spell_arguments(&arguments[arguments.len() - self[definition].arity..]);
        match self.enclosing_type(ty) {
            Some(enclosing) => format!("{}.{}{own}", self.spell_type(enclosing), self.text(self[definition].name)),
            None => format!("{}{own}", self.text(self[definition].name)),
        }
    }

    fn spell_anonymous(&self, owner: TypeId, definition: TypeDefId) -> String {
        let properties = self.members(definition).iter().filter_map(|&definition| Ref { definition, owner }.property());
        let spell = |property: PropertyRef| {
            format!("{} {}", self.spell_type(self.property_type(property)), self.text(self[property.definition].name))
        };
        format!("new {{ {} }}", list(properties.map(spell)))
    }

    /// C# writes the outermost array's rank first.
    fn spell_array(&self, mut ty: TypeId) -> String {
        let mut ranks = String::new();
        while let &TypeKind::Array { element, rank } = self.kind(ty) {
            ranks += &format!("[{}]", ",".repeat(rank.saturating_sub(1) as usize));
            ty = element;
        }
        self.spell_type(ty) + &ranks
    }

    fn spell_arguments(&self, arguments: &[TypeId]) -> String {
        if arguments.is_empty() {
            return String::new();
        }
        format!("<{}>", list(arguments.iter().map(|&argument| self.spell_type(argument))))
    }

    fn spell_passed(&self, kind: RefKind, ty: TypeId) -> String {
        format!("{} {}", kind.keywords(), self.spell_type(ty)).trim_start().to_owned()
    }

    fn spell_parameters(&self, signature: &Signature) -> String {
        list(signature.parameters.iter().map(|parameter| {
            let prefix = if parameter.is_params() { "params " } else { "" };
            format!("{prefix}{}", self.spell_passed(parameter.ref_kind, parameter.ty))
        }))
    }

    fn spell_member(&self, member: MemberRef) -> String {
        let owner = self.with_nullability(member.owner, Nullability::NotAnnotated);
        match member.definition {
            Member::Type(definition) => self.display(definition),
            Member::Method(method) => self.spell_method(MethodRef::new(method, owner)),
            Member::Property(definition) if self[definition].is_indexer => {
                let signature = self.property_signature(Ref { definition, owner });
                format!("{}.this[{}]", self.spell_type(owner), self.spell_parameters(&signature))
            }
            other => format!("{}.{}", self.spell_type(owner), self.text(self.header(other).name)),
        }
    }

    fn spell_method(&self, method: MethodRef) -> String {
        let declared = &self[method.definition];
        if let Some(definition) = declared.associated().filter(|_| declared.kind.is_accessor()) {
            let keyword = match declared.kind {
                MethodKind::Getter => "get",
                MethodKind::Adder => "add",
                MethodKind::Remover => "remove",
                _ if self.is_init_only(method.definition) => "init",
                _ => "set",
            };
            return format!("{}.{keyword}", self.spell_member(Ref { definition, owner: method.owner }));
        }
        let (owner, type_name) = (self.spell_unannotated(method.owner), self.text(self[declared.owner].name));
        let name = match declared.kind {
            MethodKind::LocalFunction => self.text(declared.name).to_string(),
            MethodKind::Constructor | MethodKind::StaticConstructor => format!("{owner}.{type_name}"),
            MethodKind::Destructor => format!("{owner}.~{type_name}"),
            MethodKind::Conversion => format!("{owner}.operator {}", self.spell_type(self.return_type(method))),
            _ => match operators::operator_named(self.text(declared.name)).map(operators::operator_text) {
                Some(symbol) if declared.kind == MethodKind::Operator => format!("{owner}.operator {symbol}"),
                _ => format!("{owner}.{}", self.text(declared.name)),
            },
        };
        let arguments = match &self[method.arguments] {
            [] => self.parameter_types(&declared.type_parameters),
            arguments => arguments.into(),
        };
        format!("{name}{}({})", self.spell_arguments(&arguments), self.spell_parameters(&self.signature(method)))
    }
}

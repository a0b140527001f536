//! The rows of types: those in source, and those that the compiler makes up.

use clr_lite_lower::tree::ClassId;
use clr_lite_metadata::{
    self as metadata, ClassLayoutRow, InterfaceImplRow, NestedClassRow, Token, TypeDefRow, TypeFlags, TypeVisibility,
};
use clr_lite_symbols::*;

use super::Writer;
use super::annotations::Site;
use super::attributes::{Pseudo, integer};
use super::implied::Implied;
use super::layout::{FieldKey, PlannedType, TypeKey};
use super::signatures::Context;
use crate::{CompiledMethod, Emitted, errors};

/// The file format allows more, but .NET does not load such a type.
const MOST_FIELDS: usize = u16::MAX as usize;

const LAYOUT_SEQUENTIAL: i128 = 0;
const LAYOUT_EXPLICIT: i128 = 2;
const CHAR_SET_UNICODE: i128 = 3;
const CHAR_SET_AUTO: i128 = 4;

pub(super) fn buffer_name(field: &str) -> String {
    format!("<{field}>e__FixedBuffer")
}

fn visibility(definition: &TypeDef) -> TypeVisibility {
    match definition.accessibility {
        Accessibility::Public if definition.enclosing.is_none() => TypeVisibility::Public,
        _ if definition.enclosing.is_none() => TypeVisibility::NotPublic,
        Accessibility::Public => TypeVisibility::NestedPublic,
        Accessibility::Private => TypeVisibility::NestedPrivate,
        Accessibility::PrivateProtected => TypeVisibility::NestedFamilyAndAssembly,
        Accessibility::Protected => TypeVisibility::NestedFamily,
        Accessibility::Internal => TypeVisibility::NestedAssembly,
        Accessibility::ProtectedInternal => TypeVisibility::NestedFamilyOrAssembly,
    }
}

impl Writer<'_> {
    pub(super) fn write_type(&mut self, planned: PlannedType) -> Emitted<()> {
        self.check_field_count(&planned)?;
        match planned.key {
            TypeKey::Global => drop(self.add_type(TypeFlags::empty(), "", "<Module>", None)),
            TypeKey::Symbol(definition) => self.write_declared_type(definition),
            TypeKey::Class(method, class) => self.write_class(method, class),
            TypeKey::Buffer(field) => self.write_buffer(field),
            TypeKey::DataHolder => {
                let name = format!("<PrivateImplementationDetails>{}", self.module_tag());
                let row = self.add_type(TypeFlags::SEALED, "", &name, Some(TypeId::OBJECT));
                self.imply(row, Implied::CompilerGenerated);
            }
            TypeKey::Data(size) => {
                let flags =
                    TypeFlags::from(TypeVisibility::NestedAssembly) | TypeFlags::EXPLICIT_LAYOUT | TypeFlags::SEALED;
                let name = format!("__StaticArrayInitTypeSize={size}");
                let row = self.add_nested_type(TypeKey::DataHolder, flags, &name, TypeId::VALUE_TYPE);
                self.builder.add(ClassLayoutRow { packing_size: 8, class_size: size as u32, parent: row });
            }
        }
        planned.fields.iter().for_each(|field| self.write_field(field));
        planned.methods.iter().try_for_each(|&method| self.write_method(method))?;
        if let TypeKey::Symbol(definition) = planned.key {
            self.write_associations(definition);
            self.write_implementations(definition);
        }
        Ok(())
    }

    fn check_field_count(&self, planned: &PlannedType) -> Emitted<()> {
        let symbols = self.symbols;
        let is_constant = |field: FieldId| symbols[field].modifiers.contains(Modifiers::CONST);
        let has_storage = |key: &&FieldKey| !matches!(**key, FieldKey::Symbol(field) if is_constant(field));
        let member = match planned.key {
            _ if planned.fields.iter().filter(has_storage).count() <= MOST_FIELDS => return Ok(()),
            TypeKey::Symbol(definition) => Member::Type(definition),
            TypeKey::Class(method, _) => Member::Method(method),
            _ => return Err(errors::too_large(None, "it has more than 65,535 arrays of constants").into()),
        };
        Err(errors::too_many_fields(symbols.origin(member).span(), symbols.display(member)).into())
    }

    /// What keeps a made-up top-level type apart from those of the assembly's other modules.
    fn module_tag(&self) -> String {
        match self.options.assembly_name {
            Some(_) => String::new(),
            None => format!("<{}>", self.options.file_name.replace('.', "_")),
        }
    }

    fn add_type(&mut self, flags: TypeFlags, namespace: &str, name: &str, base: Option<TypeId>) -> metadata::TypeDefId {
        let extends = base.map_or(Token::NIL, |base| self.type_token(base, Context::default()));
        let (name, namespace) = (self.builder.string(name), self.builder.string(namespace));
        let (field_list, method_list) = (self.builder.next_id(), self.builder.next_id());
        self.builder.add(TypeDefRow { flags, name, namespace, extends, field_list, method_list })
    }

    fn add_nested_type(
        &mut self,
        enclosing: TypeKey,
        flags: TypeFlags,
        name: &str,
        base: TypeId,
    ) -> metadata::TypeDefId {
        let nested = self.add_type(flags, "", name, Some(base));
        self.builder.add(NestedClassRow { nested, enclosing: self.layout.ty(enclosing) });
        nested
    }

    fn add_interfaces(&mut self, class: metadata::TypeDefId, interfaces: &[TypeId], context: Context, site: Site) {
        for &ty in interfaces {
            let interface = self.type_token(ty, context);
            let row = self.builder.add(InterfaceImplRow { class, interface });
            if !self.symbols.type_arguments(ty).is_empty() {
                self.imply_annotations(row, ty, site);
            }
        }
    }

    fn write_declared_type(&mut self, id: TypeDefId) {
        let (symbols, definition) = (self.symbols, &self.symbols[id]);
        let name = match self.layout.anonymous_type_number(id) {
            Some(number) => with_arity(
                format!("{}{number}{}", self.symbols.text(definition.name), self.module_tag()),
                definition.arity,
            ),
            None if symbols.support(id).is_some() => {
                with_arity(format!("{}{}", symbols.text(definition.name), self.module_tag()), definition.arity)
            }
            None => symbols.metadata_name(id),
        };
        let namespace = match (definition.enclosing, symbols.support(id)) {
            (Some(_), _) => "",
            (None, Some(Support::Marker(_))) => "System.Runtime.CompilerServices",
            (None, _) => symbols.namespace_name(definition.namespace),
        };
        let row = self.add_type(self.type_flags(id), namespace, &name, symbols.base_type(symbols.instance_type(id)));
        if let Some(enclosing) = definition.enclosing {
            self.builder.add(NestedClassRow { nested: row, enclosing: self.layout.ty(TypeKey::Symbol(enclosing)) });
        }
        self.write_class_layout(id, row);
        self.add_interfaces(row, symbols.emitted_interfaces(id), Context::default(), self.site(id));
        self.write_type_parameters(row.token(), &definition.type_parameters, Context::default(), self.site(id));
        self.write_attributes(row, id);
        self.imply_for_type(row, id);
    }

    fn type_flags(&self, id: TypeDefId) -> TypeFlags {
        let (symbols, definition) = (self.symbols, &self.symbols[id]);
        let has_written_initializer = symbols.members(id).iter().any(|&member| {
            matches!(member, Member::Method(method) if symbols[method].kind == MethodKind::StaticConstructor
                && !symbols[method].modifiers.contains(Modifiers::IMPLICIT))
        });
        let layout = self.pseudo(id, Pseudo::StructLayout);
        let layout_kind = match layout {
            Some(layout) => integer(layout.argument(0)),
            None => (definition.kind == TypeDefKind::Struct).then_some(LAYOUT_SEQUENTIAL),
        };
        let char_set = integer(self.symbols.character_set(layout));

        let mut flags = TypeFlags::from(visibility(definition));
        flags.set(TypeFlags::INTERFACE, definition.kind == TypeDefKind::Interface);
        flags.set(TypeFlags::ABSTRACT, definition.modifiers.intersects(Modifiers::ABSTRACT | Modifiers::STATIC));
        flags.set(TypeFlags::SEALED, definition.modifiers.intersects(Modifiers::SEALED | Modifiers::STATIC));
        flags.set(
            TypeFlags::BEFORE_FIELD_INIT,
            !has_written_initializer && !matches!(definition.kind, TypeDefKind::Enum | TypeDefKind::Delegate),
        );
        flags.set(TypeFlags::SEQUENTIAL_LAYOUT, layout_kind == Some(LAYOUT_SEQUENTIAL));
        flags.set(TypeFlags::EXPLICIT_LAYOUT, layout_kind == Some(LAYOUT_EXPLICIT));
        flags.set(TypeFlags::UNICODE_CLASS, char_set == Some(CHAR_SET_UNICODE));
        flags.set(TypeFlags::AUTO_CLASS, char_set == Some(CHAR_SET_AUTO));
        flags.set(TypeFlags::SERIALIZABLE, self.pseudo(id, Pseudo::Serializable).is_some());
        flags.set(TypeFlags::IMPORT, self.pseudo(id, Pseudo::ComImport).is_some());
        flags.set(TypeFlags::SPECIAL_NAME, self.pseudo(id, Pseudo::SpecialName).is_some());
        flags
    }

    fn write_class_layout(&mut self, id: TypeDefId, parent: metadata::TypeDefId) {
        let (packing_size, class_size) = match self.pseudo(id, Pseudo::StructLayout) {
            Some(layout) => (
                integer(layout.named(self.symbols.name("Pack"))).unwrap_or(0) as u16,
                integer(layout.named(self.symbols.name("Size"))).unwrap_or(0) as u32,
            ),
            // A value type may not be empty (ECMA-335 II.22.8).
            None if self.symbols[id].kind == TypeDefKind::Struct
                && self.symbols.instance_fields(id).next().is_none() =>
            {
                (0, 1)
            }
            None => (0, 0),
        };
        if (packing_size, class_size) != (0, 0) {
            self.builder.add(ClassLayoutRow { packing_size, class_size, parent });
        }
    }

    pub(super) fn class_name(&self, compiled: &CompiledMethod, id: ClassId) -> String {
        let class = &compiled.unit[id];
        with_arity(self.layout.made_up_name(compiled.method, &class.name, id.index()), class.type_parameters.len())
    }

    fn write_class(&mut self, method: MethodId, id: ClassId) {
        let compiled = &self.compiled[&method];
        let (class, context) = (&compiled.unit[id], Context::in_class(compiled, id));
        let name = self.class_name(compiled, id);
        let flags = TypeFlags::from(TypeVisibility::NestedPrivate) | TypeFlags::SEALED | TypeFlags::BEFORE_FIELD_INIT;
        let base = if class.is_struct { TypeId::VALUE_TYPE } else { TypeId::OBJECT };
        let row = self.add_nested_type(TypeKey::Symbol(self.symbols[method].owner), flags, &name, base);
        let site = self.site(self.symbols[method].owner);
        self.add_interfaces(row, &class.interfaces, context, site);
        let type_parameters = [self.outer_type_parameters(method), &class.type_parameters].concat();
        self.write_type_parameters(row.token(), &type_parameters, context, site);
        self.imply(row, Implied::CompilerGenerated);
    }

    /// The type and number of a fixed-size buffer's elements.
    pub(super) fn buffer_contents(&self, field: FieldId) -> (TypeId, u32) {
        let element = self.symbols.pointer_element(self.symbols.field_signature(field).ty);
        element.zip(self.symbols.fixed_buffer_length(field)).expect("a buffer without errors has elements and a length")
    }

    fn write_buffer(&mut self, field: FieldId) {
        let Field { name, owner, .. } = self.symbols[field];
        let flags = TypeFlags::from(TypeVisibility::NestedPublic)
            | TypeFlags::SEQUENTIAL_LAYOUT
            | TypeFlags::SEALED
            | TypeFlags::BEFORE_FIELD_INIT;
        let flags = flags | self.type_flags(owner) & (TypeFlags::UNICODE_CLASS | TypeFlags::AUTO_CLASS);
        let row = self.add_nested_type(
            TypeKey::Symbol(owner),
            flags,
            &buffer_name(self.symbols.text(name)),
            TypeId::VALUE_TYPE,
        );
        let (element, length) = self.buffer_contents(field);
        let element_size = element.special().and_then(SpecialType::size).expect("a buffer's elements are primitive");
        self.builder.add(ClassLayoutRow {
            packing_size: 0,
            class_size: length.saturating_mul(element_size),
            parent: row,
        });
        self.write_type_parameters(
            row.token(),
            &self.symbols[owner].type_parameters,
            Context::default(),
            self.site(owner),
        );
        self.imply(row, Implied::CompilerGenerated);
        self.imply(row, Implied::UnsafeValueType);
    }
}

fn with_arity(name: String, arity: usize) -> String {
    if arity == 0 { name } else { format!("{name}`{arity}") }
}

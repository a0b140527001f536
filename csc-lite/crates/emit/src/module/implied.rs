//! The attributes by which metadata says what it has no flags for. If the library lacks the class of one, the
//! module has its own, or else goes without.

use clr_lite_lower::tree::{FunctionId, MachineKind};
use clr_lite_metadata::pdb::Placement;
use clr_lite_metadata::{
    self as metadata, AttributeArguments, AttributeType, AttributeValue, ConstantValue, MethodDefId, NamedArgument,
    Primitive, Token,
};
use clr_lite_symbols::{
    Accessibility, Field, FieldId, MethodId, MethodKind, Modifiers, Symbol, TypeDefId, TypeDefKind, TypeId,
    WellKnownType,
};

use super::Writer;
use super::attributes::is_named;
use super::signatures::Context;
use crate::CompiledMethod;

/// The version of C# whose rules for references the module's signatures follow.
const REF_SAFETY_RULES: i32 = 11;
/// Lets the runtime leave string literals out of the pool that `string.Intern` keeps.
const NO_STRING_INTERNING: i32 = 8;
/// `DebuggingModes`: the JIT finds the boundaries of statements without reading the PDB, and does not optimise.
const IMPLICIT_SEQUENCE_POINTS: i32 = 2;
const NOT_OPTIMIZED: i32 = 0x101;

macro_rules! implied_attributes {
    ($($namespace:literal { $($name:ident $(= $class:ident)?),* })*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub(super) enum Implied {
            $($($name,)*)*
        }

        impl Implied {
            fn path(self) -> (&'static str, &'static str) {
                match self {
                    $($(Implied::$name => ($namespace, [$(concat!(stringify!($class), "Attribute"),)? concat!(stringify!($name), "Attribute")][0]),)*)*
                }
            }
        }
    };
}

implied_attributes! {
    "System" { Obsolete, ParamArray }
    "System.Diagnostics" { Debuggable }
    "System.Reflection" { DefaultMember }
    "System.Runtime.CompilerServices" {
        AsyncIteratorStateMachine, AsyncStateMachine, IteratorStateMachine,
        CompilationRelaxations, RuntimeCompatibility, CompilerFeatureRequired, Nullable, NullableContext, NullableParts = Nullable, TupleElementNames,
        CompilerGenerated, DecimalConstant, Extension, FixedBuffer, IsByRefLike, IsReadOnly, IsUnmanaged, ParamCollection,
        PreserveBaseOverrides, ReferenceAssembly, RefSafetyRules, RequiredMember, RequiresLocation, ScopedRef, UnsafeValueType
    }
}

impl Writer<'_> {
    fn implied_constructor(&mut self, attribute: Implied) -> Option<Token> {
        let symbols = self.symbols;
        let (namespace, name) = attribute.path();
        let definition = symbols.find_type(namespace, name, 0).or_else(|| {
            // Two modules of one assembly could not each have a type of that name.
            self.options.assembly_name.and_then(|_| symbols.marker_attribute(name))
        })?;
        let parameters: &[TypeId] = match attribute {
            Implied::Debuggable => &[symbols.instance_type(symbols.nested_types(definition).next()?)],
            Implied::CompilerFeatureRequired | Implied::DefaultMember => &[TypeId::STRING],
            Implied::Obsolete => &[TypeId::STRING, TypeId::BOOL],
            Implied::TupleElementNames => &[symbols.vector(TypeId::STRING)],
            Implied::Nullable | Implied::NullableContext => &[TypeId::BYTE],
            Implied::NullableParts => &[symbols.vector(TypeId::BYTE)],
            Implied::CompilationRelaxations | Implied::RefSafetyRules => &[TypeId::INT],
            Implied::AsyncIteratorStateMachine | Implied::AsyncStateMachine | Implied::IteratorStateMachine => {
                &[symbols.well_known_type(WellKnownType::Type, &[])]
            }
            Implied::FixedBuffer => &[symbols.well_known_type(WellKnownType::Type, &[]), TypeId::INT],
            Implied::DecimalConstant => &[TypeId::BYTE, TypeId::BYTE, TypeId::UINT, TypeId::UINT, TypeId::UINT],
            _ => &[],
        };
        let class = symbols.instance_type(definition);
        let constructor = symbols.find_method(class, ".ctor", parameters).filter(|found| found.owner == class)?;
        Some(self.method_token(constructor, Context::default()))
    }

    pub(super) fn imply_with(&mut self, parent: impl Into<Token>, attribute: Implied, fixed: Vec<AttributeValue>) {
        self.imply_with_named(parent.into(), attribute, &AttributeArguments { fixed, named: Vec::new() });
    }

    fn imply_with_named(&mut self, parent: Token, attribute: Implied, arguments: &AttributeArguments) {
        let constructor =
            self.implied_constructors.get(&attribute).copied().unwrap_or_else(|| self.implied_constructor(attribute));
        self.implied_constructors.insert(attribute, constructor);
        if let Some(constructor) = constructor {
            self.builder.add_attribute(parent, constructor, arguments);
        }
    }

    pub(super) fn imply(&mut self, parent: impl Into<Token>, attribute: Implied) {
        self.imply_with(parent, attribute, Vec::new());
    }

    /// Adds each attribute whose condition holds.
    pub(super) fn imply_each(
        &mut self,
        parent: impl Into<Token>,
        attributes: impl IntoIterator<Item = (Implied, bool)>,
    ) {
        let parent = parent.into();
        attributes.into_iter().filter(|&(_, applies)| applies).for_each(|(attribute, _)| self.imply(parent, attribute));
    }

    /// Makes a compiler that does not know of required members refuse a constructor that leaves them unset.
    fn imply_required_members(&mut self, row: MethodDefId, constructor: MethodId) {
        let symbols = self.symbols;
        let owner = symbols.instance_type(symbols[constructor].owner);
        if symbols.required_members(owner).is_empty() || symbols.sets_required_members(constructor) {
            return;
        }
        let text = |text: &str| AttributeValue::String(Some(text.to_owned()));
        if !symbols.has_attribute(constructor, WellKnownType::ObsoleteAttribute) {
            // Compilers that do know of them recognise the attribute by this exact message.
            let marker =
                text("Constructors of types with required members are not supported in this version of your compiler.");
            self.imply_with(
                row,
                Implied::Obsolete,
                vec![marker, AttributeValue::Constant(ConstantValue::Boolean(true))],
            );
        }
        self.imply_with(row, Implied::CompilerFeatureRequired, vec![text("RequiredMembers")]);
    }

    pub(super) fn imply_for_module(&mut self, row: metadata::ModuleId) {
        self.imply_with(
            row,
            Implied::RefSafetyRules,
            vec![AttributeValue::Constant(ConstantValue::Int32(REF_SAFETY_RULES))],
        );
    }

    pub(super) fn imply_for_assembly(&mut self, row: metadata::AssemblyId) {
        let symbols = self.symbols;
        let is_written = |implied: Implied| {
            let (namespace, name) = implied.path();
            let name = name.trim_end_matches("Attribute");
            symbols.attributes(Symbol::Assembly).iter().any(|attribute| is_named(symbols, attribute, namespace, name))
        };
        let saved_pdb = self.options.pdb.filter(|pdb| pdb.placement != Placement::Stored);
        if let Some(pdb) = saved_pdb.filter(|_| !is_written(Implied::Debuggable)) {
            let modes =
                if pdb.is_optimized { IMPLICIT_SEQUENCE_POINTS } else { IMPLICIT_SEQUENCE_POINTS | NOT_OPTIMIZED };
            self.imply_with(row, Implied::Debuggable, vec![AttributeValue::Constant(ConstantValue::Int32(modes))]);
        }
        let has_extensions =
            symbols.source_types().iter().any(|&ty| symbols[ty].modifiers.contains(Modifiers::EXTENSION));
        self.imply_each(
            row,
            [
                (Implied::Extension, has_extensions),
                (Implied::ReferenceAssembly, self.options.is_reference && !is_written(Implied::ReferenceAssembly)),
            ],
        );
        if !is_written(Implied::CompilationRelaxations) {
            self.imply_with(
                row,
                Implied::CompilationRelaxations,
                vec![AttributeValue::Constant(ConstantValue::Int32(NO_STRING_INTERNING))],
            );
        }
        // `catch (Exception)` then also catches the other objects that IL can throw.
        if !is_written(Implied::RuntimeCompatibility) {
            let wraps = NamedArgument {
                is_field: false,
                name: "WrapNonExceptionThrows".to_owned(),
                ty: AttributeType::Primitive(Primitive::Boolean),
                value: AttributeValue::Constant(ConstantValue::Boolean(true)),
            };
            self.imply_with_named(
                row.token(),
                Implied::RuntimeCompatibility,
                &AttributeArguments { fixed: Vec::new(), named: vec![wraps] },
            );
        }
    }

    pub(super) fn imply_for_type(&mut self, row: metadata::TypeDefId, id: TypeDefId) {
        let (symbols, modifiers) = (self.symbols, self.symbols[id].modifiers);
        let members = symbols.members(id);
        self.imply_nullable_context(row, id);
        let base =
            symbols.base_type(symbols.instance_type(id)).filter(|&base| !symbols.type_arguments(base).is_empty());
        base.into_iter().for_each(|base| self.imply_annotations(row, base, self.site(id)));
        self.imply_each(
            row,
            [
                (Implied::Extension, modifiers.contains(Modifiers::EXTENSION)),
                (Implied::IsReadOnly, modifiers.contains(Modifiers::READONLY)),
                (Implied::IsByRefLike, modifiers.contains(Modifiers::REF)),
                (Implied::CompilerGenerated, symbols.is_anonymous_type(id) || symbols.support(id).is_some()),
                (
                    Implied::RequiredMember,
                    members.iter().any(|&member| symbols.header(member).modifiers.contains(Modifiers::REQUIRED)),
                ),
            ],
        );
        if let Some(indexer) = symbols.default_member_name(id)
            && !symbols
                .attributes(id)
                .iter()
                .any(|attribute| is_named(symbols, attribute, "System.Reflection", "DefaultMember"))
        {
            self.imply_with(
                row,
                Implied::DefaultMember,
                vec![AttributeValue::String(Some(symbols.text(indexer).to_owned()))],
            );
        }
    }

    pub(super) fn imply_for_method(&mut self, row: MethodDefId, id: MethodId) {
        let (symbols, method) = (self.symbols, &self.symbols[id]);
        if method.kind == MethodKind::Constructor {
            self.imply_required_members(row, id);
        }
        self.imply_nullable_context(row, id);
        let owner = &symbols[method.owner];
        self.imply_each(
            row,
            [
                (Implied::Extension, method.modifiers.contains(Modifiers::EXTENSION)),
                (
                    Implied::CompilerGenerated,
                    owner.modifiers.contains(Modifiers::RECORD)
                        && method.modifiers.contains(Modifiers::IMPLICIT)
                        && method.associated().is_none(),
                ),
                (Implied::IsReadOnly, self.says_read_only(id)),
            ],
        );
    }

    /// Whether a method leaves its struct unchanged, and the struct does not already say so.
    pub(super) fn says_read_only(&self, id: MethodId) -> bool {
        let (method, owner) = (&self.symbols[id], &self.symbols[self.symbols[id].owner]);
        owner.kind == TypeDefKind::Struct
            && !owner.modifiers.contains(Modifiers::READONLY)
            && !method.modifiers.is_static()
            && method.kind != MethodKind::Constructor
            && self.symbols.is_readonly(id)
    }

    /// Stack traces and debuggers find a function from its state machine by this attribute.
    pub(super) fn imply_state_machine(&mut self, row: MethodDefId, compiled: &CompiledMethod, function: FunctionId) {
        let Some((kind, class)) = compiled.unit[function].state_machine else { return };
        let attribute = match kind {
            MachineKind::Iterator => Implied::IteratorStateMachine,
            MachineKind::Async => Implied::AsyncStateMachine,
            MachineKind::AsyncIterator => Implied::AsyncIteratorStateMachine,
        };
        let name = format!(
            "{}+{}",
            self.definition_name(self.symbols[compiled.method].owner),
            self.class_name(compiled, class)
        );
        self.imply_with(row, attribute, vec![AttributeValue::Type(Some(name))]);
    }

    pub(super) fn imply_for_field(&mut self, row: metadata::FieldId, id: FieldId) {
        let Field { modifiers, accessibility, .. } = self.symbols[id];
        self.imply_each(
            row,
            [
                (
                    Implied::CompilerGenerated,
                    modifiers.contains(Modifiers::IMPLICIT) && accessibility == Accessibility::Private,
                ),
                (Implied::RequiredMember, modifiers.contains(Modifiers::REQUIRED)),
                (Implied::IsReadOnly, self.symbols.field_signature(id).ref_kind.is_readonly()),
            ],
        );
        self.imply_annotations(row, self.symbols.field_signature(id).ty, self.site(id));
        if modifiers.contains(Modifiers::FIXED) {
            let (element, length) = self.buffer_contents(id);
            let length = AttributeValue::Constant(ConstantValue::Int32(length as i32));
            self.imply_with(
                row,
                Implied::FixedBuffer,
                vec![AttributeValue::Type(Some(self.reflection_name(element))), length],
            );
        }
    }
}

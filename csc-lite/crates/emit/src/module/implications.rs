//! Which of the implied attributes each kind of row gets.

use clr_lite_lower::tree::{FunctionId, MachineKind};
use clr_lite_metadata::pdb::Placement;
use clr_lite_metadata::{
    self as metadata, AttributeArguments, AttributeType, AttributeValue, ConstantValue, MethodDefId, NamedArgument,
    Primitive,
};
use clr_lite_symbols::{
    Accessibility, Field, FieldId, MethodId, MethodKind, Modifiers, Symbol, TypeDefId, TypeDefKind,
};

use super::Writer;
use super::attribute_values::escaped;
use super::implied::Implied;
use crate::CompiledMethod;

/// The version of C# whose rules for references the module's signatures follow.
const REF_SAFETY_RULES: i32 = 11;
/// Lets the runtime leave string literals out of the pool that `string.Intern` keeps.
const NO_STRING_INTERNING: i32 = 8;
/// `DebuggingModes`: the JIT finds the boundaries of statements without reading the PDB, and does not optimise.
const IMPLICIT_SEQUENCE_POINTS: i32 = 2;
const NOT_OPTIMIZED: i32 = 0x101;

/// Compilers that know of required members recognise their `[Obsolete]` by this exact message.
const REQUIRED_MEMBERS_MARKER: &str =
    "Constructors of types with required members are not supported in this version of your compiler.";

const TRUE: AttributeValue = AttributeValue::Constant(ConstantValue::Boolean(true));

fn int(value: i32) -> AttributeValue {
    AttributeValue::Constant(ConstantValue::Int32(value))
}

fn text(value: &str) -> AttributeValue {
    AttributeValue::String(Some(value.to_owned()))
}

impl Writer<'_> {
    /// Makes a compiler that does not know of required members refuse a constructor that leaves them unset.
    fn imply_required_members(&mut self, row: MethodDefId, constructor: MethodId) {
        let symbols = self.symbols;
        let owner = symbols.instance_type(symbols[constructor].owner);
        if symbols.required_members(owner).is_empty() || symbols.sets_required_members(constructor) {
            return;
        }
        if !self.is_written(constructor, Implied::Obsolete) {
            self.imply_with(row, Implied::Obsolete, vec![text(REQUIRED_MEMBERS_MARKER), TRUE]);
        }
        self.imply_with(row, Implied::CompilerFeatureRequired, vec![text("RequiredMembers")]);
    }

    pub(super) fn imply_for_module(&mut self, row: metadata::ModuleId) {
        self.imply_with(row, Implied::RefSafetyRules, vec![int(REF_SAFETY_RULES)]);
    }

    pub(super) fn imply_for_assembly(&mut self, row: metadata::AssemblyId) {
        let symbols = self.symbols;
        let saved_pdb = self.options.pdb.filter(|pdb| pdb.placement != Placement::Stored);
        if let Some(pdb) = saved_pdb.filter(|_| !self.is_written(Symbol::Assembly, Implied::Debuggable)) {
            let modes =
                if pdb.is_optimized { IMPLICIT_SEQUENCE_POINTS } else { IMPLICIT_SEQUENCE_POINTS | NOT_OPTIMIZED };
            self.imply_with(row, Implied::Debuggable, vec![int(modes)]);
        }
        let has_extensions =
            symbols.source_types().iter().any(|&ty| symbols[ty].modifiers.contains(Modifiers::EXTENSION));
        self.imply_each(
            row,
            [
                (Implied::Extension, has_extensions),
                (
                    Implied::ReferenceAssembly,
                    self.options.is_reference && !self.is_written(Symbol::Assembly, Implied::ReferenceAssembly),
                ),
            ],
        );
        if !self.is_written(Symbol::Assembly, Implied::CompilationRelaxations) {
            self.imply_with(row, Implied::CompilationRelaxations, vec![int(NO_STRING_INTERNING)]);
        }
        // `catch (Exception)` then also catches the other objects that IL can throw.
        if !self.is_written(Symbol::Assembly, Implied::RuntimeCompatibility) {
            let wraps = NamedArgument {
                is_field: false,
                name: "WrapNonExceptionThrows".to_owned(),
                ty: AttributeType::Primitive(Primitive::Boolean),
                value: TRUE,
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
            && !self.is_written(id, Implied::DefaultMember)
        {
            self.imply_with(row, Implied::DefaultMember, vec![text(symbols.text(indexer))]);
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
        let owner = self.definition_name(self.symbols[compiled.method].owner);
        let name = format!("{owner}+{}", escaped(&self.class_name(compiled, class)));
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
            let length = int(length as i32);
            self.imply_with(
                row,
                Implied::FixedBuffer,
                vec![AttributeValue::Type(Some(self.reflection_name(element))), length],
            );
        }
    }
}

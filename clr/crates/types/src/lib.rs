//! The run-time type system: what the metadata of loaded assemblies means.
//!
//! Every question is a method of [`TypeSystem`], asked about `Copy` ids. Ids are exact and interned, so equal ids are
//! equal types, methods or fields. Making an id reads almost nothing; each further fact (base type, layout, slots) is
//! worked out when it is first asked for, outside any lock, and may fail with a [`LoadError`]. The crate knows nothing
//! of machine code or of the heap.

mod access;
mod assignability;
mod checker;
mod completeness;
mod constraints;
mod definitions;
mod dispatch;
mod dynamic;
mod error;
mod fields;
mod hierarchy;
mod ids;
mod inline_arrays;
mod interning;
mod known;
mod layout;
mod lookup;
mod marshalling;
mod members;
mod methods;
mod names;
mod narrowing;
mod parts;
mod placement;
mod scalars;
mod sharing;
mod signatures;
mod slots;
mod substitution;
mod tokens;
mod traits;
mod types;

use clr_lite_loader::{Loader, ModuleId, TypeLocation};
use clr_lite_metadata::{Image, MemberRefId, MethodDefId, MethodImplRow, TypeRefId};

pub use self::checker::{Checker, User};
pub use self::definitions::ClassConstructor;
pub use self::dispatch::ConstrainedCall;
pub use self::dynamic::DynamicMethod;
pub use self::error::{Cause, ExceptionKind, LoadError, Obstacle, Result};
pub use self::ids::{DefinitionId, FieldId, MethodId, TypeId};
use self::interning::{Interner, Memo};
pub use self::known::KnownType;
pub use self::layout::{Layout, ScalarField};
pub use self::marshalling::{Marshalling, PlatformImport};
pub use self::methods::{ArrayMethod, DelegateMethod, Implementation, Inlining};
use self::narrowing::LongLists;
pub use self::scalars::{Representation, Scalar};
pub use self::signatures::{Convention, Local, Signature};
pub use self::tokens::Member;
pub use self::traits::Traits;
pub use self::types::{GenericOwner, TypeKind};

/// How deep classes and interfaces may inherit, structs may contain structs, and type arguments may nest.
const MAX_DEPTH: u32 = 1000;

pub struct TypeSystem {
    loader: Loader,
    checker: Option<Box<dyn Checker>>,
    definitions: Interner<TypeLocation, definitions::Definition>,
    types: Interner<TypeKind, types::TypeFacts>,
    methods: Interner<methods::MethodKey, methods::MethodFacts>,
    fields: Interner<fields::FieldKey, fields::FieldFacts>,
    dynamic_methods: boxcar::Vec<DynamicMethod>,
    type_references: Memo<(ModuleId, TypeRefId), DefinitionId>,
    defined_methods: Memo<(ModuleId, MethodDefId), MethodId>,
    defined_fields: Memo<(ModuleId, clr_lite_metadata::FieldId), FieldId>,
    /// What a MemberRef finds in a type, which is the same for all its instantiations.
    member_references: Memo<(ModuleId, MemberRefId, DefinitionId), lookup::Found>,
    blittable_structs: Memo<(TypeId, Marshalling), bool>,
    /// Each list is known by its type and its first method.
    overloads: LongLists<(TypeId, Option<MethodDefId>), MethodDefId>,
    field_lists: LongLists<TypeLocation, clr_lite_metadata::FieldId>,
    method_impl_lists: LongLists<TypeLocation, MethodImplRow>,
    /// Each list is known by its address, which never changes.
    interface_lists: LongLists<usize, TypeId>,
    /// Indexed by [`KnownType`].
    known: Vec<TypeId>,
}

impl TypeSystem {
    pub fn new(loader: Loader) -> Result<Self> {
        let mut types = Self {
            loader,
            checker: None,
            definitions: Interner::default(),
            types: Interner::default(),
            methods: Interner::default(),
            fields: Interner::default(),
            dynamic_methods: boxcar::Vec::new(),
            type_references: Memo::default(),
            defined_methods: Memo::default(),
            defined_fields: Memo::default(),
            member_references: Memo::default(),
            blittable_structs: Memo::default(),
            overloads: LongLists::default(),
            field_lists: LongLists::default(),
            method_impl_lists: LongLists::default(),
            interface_lists: LongLists::default(),
            known: Vec::new(),
        };
        types.known =
            KnownType::ALL.iter().map(|known| types.core_type("System", known.name())).collect::<Result<_>>()?;
        Ok(types)
    }

    pub fn loader(&self) -> &Loader {
        &self.loader
    }

    fn image(&self, module: ModuleId) -> &Image {
        self.loader.image(module)
    }
}

//! The run-time type system: what the metadata of loaded assemblies means.
//!
//! Every question is a method of [`TypeSystem`], asked about `Copy` ids. Ids are exact and interned, so equal ids are
//! equal types, methods or fields. Making an id reads almost nothing; each further fact (base type, layout, slots) is
//! worked out when it is first asked for, outside any lock, and may fail with a [`LoadError`]. The crate knows nothing
//! of machine code or of the heap.

mod access;
mod assignability;
mod checker;
mod constraints;
mod definitions;
mod dispatch;
mod dynamic;
mod error;
mod fields;
mod hierarchy;
mod ids;
mod interning;
mod known;
mod layout;
mod lookup;
mod marshalling;
mod members;
mod methods;
mod names;
mod parts;
mod placement;
mod sharing;
mod signatures;
mod slots;
mod tokens;
mod traits;
mod types;

pub use checker::{Checker, User};
use clr_lite_loader::{Loader, ModuleId, TypeLocation};
use clr_lite_metadata::{Image, MemberRefId, MethodDefId, TypeRefId};
pub use definitions::ClassConstructor;
pub use dispatch::ConstrainedCall;
pub use dynamic::DynamicMethod;
pub use error::{Cause, ExceptionKind, LoadError, Result};
pub use ids::{DefinitionId, FieldId, MethodId, TypeId};
use interning::{Interner, Memo};
pub use known::KnownType;
pub use layout::{Layout, Representation, Scalar, ScalarField};
pub use marshalling::{Marshalling, PlatformImport};
pub use methods::{ArrayMethod, DelegateMethod, Implementation, Inlining};
pub use signatures::{Convention, Local, Signature};
pub use tokens::Member;
pub use traits::Traits;
pub use types::{GenericOwner, TypeKind};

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

//! Exact methods: those that metadata defines, and those that the runtime gives to arrays.

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{
    GenericParamRow, MemberAccess, MethodBody, MethodDefId, MethodDefRow, MethodFlags, MethodImplFlags,
};

use crate::interning::Lazy;
use crate::signatures::Context;
use crate::{
    Cause, Convention, DynamicMethod, GenericOwner, KnownType, MethodId, Result, Signature, TypeId, TypeKind,
    TypeSystem,
};

/// Where a method's code comes from.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Implementation {
    Il,
    Abstract,
    /// `[MethodImpl(MethodImplOptions.InternalCall)]`, in std-lib only.
    InternalCall,
    /// Any other `extern` method of std-lib, which the JIT expands.
    Intrinsic,
    PlatformInvoke,
    Array(ArrayMethod),
    Delegate(DelegateMethod),
}

/// The methods of every array type (ECMA-335 II.14.2).
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum ArrayMethod {
    /// Takes a length for each dimension.
    Constructor,
    /// Takes a lower bound and a length for each dimension.
    ConstructorWithBounds,
    Get,
    Set,
    Address,
}

impl ArrayMethod {
    const ALL: [Self; 5] = [Self::Constructor, Self::ConstructorWithBounds, Self::Get, Self::Set, Self::Address];

    fn name(self) -> &'static str {
        match self {
            Self::Constructor | Self::ConstructorWithBounds => ".ctor",
            Self::Get => "Get",
            Self::Set => "Set",
            Self::Address => "Address",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum DelegateMethod {
    Constructor,
    Invoke,
    BeginInvoke,
    EndInvoke,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Inlining {
    Default,
    Never,
    Aggressive,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Defined(MethodDefId),
    Array(ArrayMethod),
    Dynamic(usize),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct MethodKey {
    pub owner: TypeId,
    pub origin: Origin,
    /// An open generic method has its own parameters here.
    pub arguments: Box<[TypeId]>,
}

pub(crate) struct MethodFacts {
    module: ModuleId,
    row: MethodDefRow,
    signature: Lazy<Signature>,
}

impl TypeSystem {
    /// Applies the definition of a generic method to arguments. Their constraints are not checked.
    pub fn instantiate_method(&self, generic: MethodId, arguments: &[TypeId]) -> Result<MethodId> {
        let key = self.method_key(generic);
        self.check_arguments(key.owner, key.arguments.len(), arguments)?;
        Ok(self.intern_method(MethodKey { arguments: arguments.into(), ..*key }))
    }

    pub fn method_owner(&self, method: MethodId) -> TypeId {
        self.method_key(method).owner
    }

    pub fn method_name(&self, method: MethodId) -> &str {
        let facts = self.method_facts(method);
        match self.method_key(method).origin {
            Origin::Defined(_) => &self.image(facts.module)[facts.row.name],
            Origin::Array(method) => method.name(),
            Origin::Dynamic(_) => DynamicMethod::NAME,
        }
    }

    pub fn method_arguments(&self, method: MethodId) -> &[TypeId] {
        &self.method_key(method).arguments
    }

    /// The module whose tokens (and `ldstr` strings) the body uses.
    pub fn method_module(&self, method: MethodId) -> ModuleId {
        self.method_facts(method).module
    }

    /// The method's row in its module; `None` for a dynamic method or a method of an array.
    pub fn method_row(&self, method: MethodId) -> Option<MethodDefId> {
        match self.method_key(method).origin {
            Origin::Defined(row) => Some(row),
            Origin::Array(_) | Origin::Dynamic(_) => None,
        }
    }

    pub fn method_flags(&self, method: MethodId) -> MethodFlags {
        self.method_facts(method).row.flags
    }

    pub fn signature(&self, method: MethodId) -> Result<&Signature> {
        let (key, facts) = (self.method_key(method), self.method_facts(method));
        facts.signature.get(|| match key.origin {
            Origin::Defined(_) => {
                let signature = self
                    .signature_of_sig(self.method_context(method), &self.decode(facts.module, facts.row.signature)?)?;
                if signature.has_this == self.is_static(method) {
                    let name = self.display_method(method);
                    return Err(self.damaged(facts.module, format!("the flags and the signature of '{name}' disagree")));
                }
                Ok(signature)
            }
            Origin::Array(kind) => Ok(self.array_signature(key.owner, kind)),
            Origin::Dynamic(index) => Ok(self.dynamic_methods[index].signature.clone()),
        })
    }

    /// The name of a parameter, counted from 0, if it has one.
    pub(crate) fn parameter_name(&self, method: MethodId, position: usize) -> Option<&str> {
        let image = self.image(self.method_module(method));
        let mut rows = image.params_of(self.method_row(method)?).map(|id| image.row(id));
        rows.find(|row| usize::from(row.sequence) == position + 1).map(|row| &image[row.name])
    }

    /// The owner, or a byref to it if it is a value type.
    pub fn this_type(&self, method: MethodId) -> TypeId {
        let owner = self.method_owner(method);
        if self.is_value_type(owner) { self.byref_to(owner) } else { owner }
    }

    pub fn implementation(&self, method: MethodId) -> Implementation {
        let (key, row) = (self.method_key(method), &self.method_facts(method).row);
        match key.origin {
            Origin::Array(kind) => Implementation::Array(kind),
            Origin::Dynamic(_) => Implementation::Il,
            _ if row.flags.contains(MethodFlags::ABSTRACT) => Implementation::Abstract,
            _ if row.flags.contains(MethodFlags::PINVOKE_IMPL) => Implementation::PlatformInvoke,
            _ if row.impl_flags.contains(MethodImplFlags::RUNTIME) && self.is_delegate(key.owner) => {
                match self.method_name(method) {
                    ".ctor" => Implementation::Delegate(DelegateMethod::Constructor),
                    "Invoke" => Implementation::Delegate(DelegateMethod::Invoke),
                    "BeginInvoke" => Implementation::Delegate(DelegateMethod::BeginInvoke),
                    "EndInvoke" => Implementation::Delegate(DelegateMethod::EndInvoke),
                    _ => Implementation::Il,
                }
            }
            _ if !row.rva.is_nil() || !self.is_core_method(method) => Implementation::Il,
            _ if row.impl_flags.contains(MethodImplFlags::INTERNAL_CALL) => Implementation::InternalCall,
            _ => Implementation::Intrinsic,
        }
    }

    pub fn body(&self, method: MethodId) -> Result<MethodBody<'_>> {
        if let Some(dynamic) = self.dynamic_method(method) {
            return Ok(dynamic.body());
        }
        let module = self.method_module(method);
        let body = self.method_row(method).map(|row| self.read(module, self.image(module).method_body(row)));
        let missing = || format!("its method '{}' has no implementation", self.method_name(method));
        body.transpose()?.flatten().ok_or_else(|| self.invalid_type(self.method_owner(method), missing()))
    }

    pub fn inlining(&self, method: MethodId) -> Inlining {
        let flags = self.method_facts(method).row.impl_flags;
        if flags
            .intersects(MethodImplFlags::NO_INLINING | MethodImplFlags::NO_OPTIMIZATION | MethodImplFlags::SYNCHRONIZED)
        {
            Inlining::Never
        } else if flags.contains(MethodImplFlags::AGGRESSIVE_INLINING) {
            Inlining::Aggressive
        } else {
            Inlining::Default
        }
    }

    pub fn is_static(&self, method: MethodId) -> bool {
        self.method_flags(method).contains(MethodFlags::STATIC)
    }

    pub fn is_constructor(&self, method: MethodId) -> bool {
        self.method_flags(method).contains(MethodFlags::RT_SPECIAL_NAME) && self.method_name(method) == ".ctor"
    }

    pub fn is_synchronized(&self, method: MethodId) -> bool {
        self.method_facts(method).row.impl_flags.contains(MethodImplFlags::SYNCHRONIZED)
    }

    pub fn is_core_method(&self, method: MethodId) -> bool {
        self.method_module(method) == ModuleId::CORE
    }

    pub(crate) fn method_key(&self, method: MethodId) -> &MethodKey {
        self.methods.key(method.index())
    }

    pub(crate) fn method_context(&self, method: MethodId) -> Context<'_> {
        let key = self.method_key(method);
        Context {
            module: self.method_module(method),
            type_arguments: self.type_arguments(key.owner),
            method_arguments: &key.arguments,
        }
    }

    /// A method that the definition of `owner` declares; for a generic one, its open form.
    pub(crate) fn defined_method(&self, owner: TypeId, row: MethodDefId) -> MethodId {
        let definition = self.definition_of(owner).expect("only named types declare members");
        let arity = self.image(self.type_module(owner)).owned::<GenericParamRow>(row).len();
        let arguments = self.parameter_types(GenericOwner::Method(definition, row.token()), arity);
        self.intern_method(MethodKey { owner, origin: Origin::Defined(row), arguments })
    }

    pub fn array_method_named(&self, owner: TypeId, name: &str, parameter_count: usize) -> Result<MethodId> {
        let fits = |&kind: &ArrayMethod| {
            self.is_array(owner)
                && kind.name() == name
                && self.array_signature(owner, kind).parameters.len() == parameter_count
        };
        let missing = || Cause::MissingMethod { owner: self.display_type(owner), method: name.to_owned() };
        let kind = ArrayMethod::ALL.into_iter().find(fits).ok_or_else(missing)?;
        Ok(self.array_method_of(owner, kind))
    }

    pub(crate) fn intern_method(&self, key: MethodKey) -> MethodId {
        MethodId::from_index(self.methods.intern(key, |key| {
            let module = self.type_module(key.owner);
            let public = |flags| MethodDefRow {
                flags: MethodFlags::from(MemberAccess::Public) | flags,
                ..MethodDefRow::default()
            };
            let row = match key.origin {
                Origin::Defined(row) => self.image(module).row(row),
                Origin::Array(_) => public(MethodFlags::RT_SPECIAL_NAME),
                Origin::Dynamic(_) => public(MethodFlags::STATIC),
            };
            MethodFacts { module, row, signature: Lazy::default() }
        }))
    }

    fn method_facts(&self, method: MethodId) -> &MethodFacts {
        self.methods.value(method.index())
    }

    fn array_signature(&self, array: TypeId, kind: ArrayMethod) -> Signature {
        let element = self.element_type(array).expect("only arrays have these methods");
        let rank = if let TypeKind::Array { rank, .. } = *self.kind(array) { rank as usize } else { 1 };
        let void = self.known(KnownType::Void);
        let (indices, value, result) = match kind {
            ArrayMethod::Constructor => (rank, None, void),
            ArrayMethod::ConstructorWithBounds => (2 * rank, None, void),
            ArrayMethod::Get => (rank, None, element),
            ArrayMethod::Set => (rank, Some(element), void),
            ArrayMethod::Address => (rank, None, self.byref_to(element)),
        };
        let parameters = std::iter::repeat_n(self.known(KnownType::Int32), indices).chain(value).collect();
        Signature { convention: Convention::Managed, has_this: true, parameters, result }
    }
}

//! The public interface. Every query is a method of [`TypeSystem`], which is `Sync` and lazy.

use std::sync::Arc;

use clr_lite_loader::{Loader, ModuleId};
use clr_lite_metadata::{MethodBody, Token};

/// An exact type, interned: two ids are equal exactly when the types are.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct TypeId(u32);
/// An exact method: its declaring type and its own type arguments are part of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct MethodId(u32);
/// A field of an exact type.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct FieldId(u32);
/// A TypeDef row of some module, which all instantiations of a generic type share.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct DefinitionId(u32);

macro_rules! dense {
    ($($id:ident),*) => {$(impl $id {
        /// Ids are dense, so they can index a table and pass through managed code.
        pub fn index(self) -> usize { self.0 as usize }
        pub fn from_index(index: usize) -> Self { Self(index as u32) }
    })*};
}
dense!(TypeId, MethodId, FieldId, DefinitionId);

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum TypeKind {
    /// A class, interface or value type (primitives too). An open generic definition has its own parameters as arguments.
    Named {
        definition: DefinitionId,
        arguments: Box<[TypeId]>,
    },
    /// `T[]`
    Vector(TypeId),
    /// `T[,]` or `T[*]`
    Array {
        element: TypeId,
        rank: u32,
    },
    Pointer(TypeId),
    ByRef(TypeId),
    FunctionPointer(Signature),
    /// Only inside open generic definitions.
    Parameter {
        owner: GenericOwner,
        index: u32,
    },
    /// A reference type of which nothing else is known.
    Shared(u32),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum GenericOwner {
    Type(DefinitionId),
    Method(DefinitionId, Token),
}

/// How a value is held. Enums are their underlying scalar; `bool` is `U8`, `char` is `U16`, pointers are `NativeUInt`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Representation {
    Void,
    Scalar(Scalar),
    Struct,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    NativeInt,
    NativeUInt,
    F32,
    F64,
    Reference,
    ByRef,
}

impl Scalar {
    pub fn size(self) -> u32 {
        todo!()
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Signature {
    pub convention: Convention,
    /// `this` is not among the `parameters`; see [`TypeSystem::this_type`].
    pub has_this: bool,
    pub parameters: Box<[TypeId]>,
    /// `System.Void` when there is none.
    pub result: TypeId,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Convention {
    Managed,
    Unmanaged,
    VarArg,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub size: u32,
    pub alignment: u32,
    /// Offsets of the object references, ascending.
    pub references: Box<[u32]>,
    /// Offsets of the `ref` fields, ascending.
    pub byrefs: Box<[u32]>,
    /// The value flattened, ascending. `None` for classes, and where fields overlap, leave declared space or are very many.
    pub scalars: Option<Box<[ScalarField]>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct ScalarField {
    pub offset: u32,
    pub scalar: Scalar,
}

/// Where a method's code comes from.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Implementation {
    Il,
    Abstract,
    /// `[MethodImpl(MethodImplOptions.InternalCall)]`, in std-lib only.
    InternalCall,
    /// `[Intrinsic] extern`, in std-lib only.
    Intrinsic,
    PlatformInvoke,
    Array(ArrayMethod),
    Delegate(DelegateMethod),
}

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

#[derive(Clone, Copy, Debug)]
pub struct PlatformImport<'a> {
    pub library: &'a str,
    pub entry_point: &'a str,
    pub set_last_error: bool,
    pub wide_strings: bool,
}

/// What `constrained. T` turns a call into.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ConstrainedCall {
    /// Call this, passing the managed pointer as `this` (or nothing, for a static method).
    Direct(MethodId),
    /// Box the value and call this (a method of Object, ValueType or Enum, or a default interface method).
    Boxed(MethodId),
    /// `T` is a reference type: load the reference and make the virtual call.
    Virtual,
    /// The answer depends on what the placeholders stand for: ask again after substitution.
    Deferred,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct ClassConstructor {
    pub method: MethodId,
    pub before_field_init: bool,
}

/// What `ldtoken` names.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Member {
    Type(TypeId),
    Method(MethodId),
    Field(FieldId),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum KnownType {
    Object,
    ValueType,
    Enum,
    Void,
    Boolean,
    Char,
    SByte,
    Byte,
    Int16,
    UInt16,
    Int32,
    UInt32,
    Int64,
    UInt64,
    IntPtr,
    UIntPtr,
    Single,
    Double,
    String,
    Array,
    Delegate,
    MulticastDelegate,
    Exception,
    Nullable,
    Type,
    RuntimeType,
    RuntimeTypeHandle,
    RuntimeMethodHandle,
    RuntimeFieldHandle,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct LoadError(Arc<str>);

/// The exception that a [`LoadError`] becomes; its message is the error's `Display`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ExceptionKind {
    TypeLoad,
    MissingMethod,
    MissingField,
    FileNotFound,
    FileLoad,
    BadImageFormat,
    EntryPointNotFound,
    AmbiguousImplementation,
}

impl LoadError {
    pub fn exception(&self) -> ExceptionKind {
        todo!()
    }
}

pub type Result<T, E = LoadError> = std::result::Result<T, E>;

pub struct TypeSystem;

impl TypeSystem {
    pub fn new(loader: Loader) -> Result<Self> {
        todo!()
    }
    pub fn loader(&self) -> &Loader {
        todo!()
    }
    /// The entry point of the assembly whose manifest module this is.
    pub fn entry_point(&self, module: ModuleId) -> Result<MethodId> {
        todo!()
    }

    // Tokens, read in the module and generic context of the method `scope`.
    pub fn resolve_type(&self, scope: MethodId, token: Token) -> Result<TypeId> {
        todo!()
    }
    pub fn resolve_method(&self, scope: MethodId, token: Token) -> Result<MethodId> {
        todo!()
    }
    pub fn resolve_field(&self, scope: MethodId, token: Token) -> Result<FieldId> {
        todo!()
    }
    pub fn resolve_member(&self, scope: MethodId, token: Token) -> Result<Member> {
        todo!()
    }
    /// The call-site signature of `calli`.
    pub fn resolve_signature(&self, scope: MethodId, token: Token) -> Result<Signature> {
        todo!()
    }
    /// A LocalVarSig. `pinned` is dropped: stacks are scanned conservatively, but see `Local::pinned`.
    pub fn resolve_locals(&self, scope: MethodId, token: Token) -> Result<Vec<Local>> {
        todo!()
    }

    // Well-known things, and lookup by name.
    pub fn known(&self, known: KnownType) -> TypeId {
        todo!()
    }
    /// By definition, so `int?` is `Some(Nullable)`.
    pub fn as_known(&self, ty: TypeId) -> Option<KnownType> {
        todo!()
    }
    pub fn core_type(&self, namespace: &str, name: &str) -> Result<TypeId> {
        todo!()
    }
    /// The first method of that name that `owner` declares.
    pub fn find_method(&self, owner: TypeId, name: &str) -> Result<MethodId> {
        todo!()
    }
    pub fn find_field(&self, owner: TypeId, name: &str) -> Result<FieldId> {
        todo!()
    }
    pub fn default_constructor(&self, ty: TypeId) -> Result<Option<MethodId>> {
        todo!()
    }

    // Making types and methods.
    pub fn vector_of(&self, element: TypeId) -> TypeId {
        todo!()
    }
    pub fn array_of(&self, element: TypeId, rank: u32) -> TypeId {
        todo!()
    }
    pub fn pointer_to(&self, target: TypeId) -> TypeId {
        todo!()
    }
    pub fn byref_to(&self, target: TypeId) -> TypeId {
        todo!()
    }
    pub fn instantiate(&self, generic: TypeId, arguments: &[TypeId]) -> Result<TypeId> {
        todo!()
    }
    pub fn instantiate_method(&self, generic: MethodId, arguments: &[TypeId]) -> Result<MethodId> {
        todo!()
    }

    // Types.
    pub fn kind(&self, ty: TypeId) -> &TypeKind {
        todo!()
    }
    pub fn representation(&self, ty: TypeId) -> Representation {
        todo!()
    }
    /// Structs, enums and primitives; not pointers.
    pub fn is_value_type(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn is_reference_type(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn is_interface(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn is_abstract(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn is_delegate(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn is_byref_like(&self, ty: TypeId) -> bool {
        todo!()
    }
    /// Whether only objects of exactly this type are assignable to it, so that a cast is one comparison.
    pub fn is_exact(&self, ty: TypeId) -> bool {
        todo!()
    }
    /// Whether a cast to this class needs only the chain of base classes: not an interface, array or variant delegate.
    pub fn is_plain_class(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn enum_underlying(&self, ty: TypeId) -> Option<TypeId> {
        todo!()
    }
    pub fn nullable_underlying(&self, ty: TypeId) -> Option<TypeId> {
        todo!()
    }
    /// Of an array, pointer or byref.
    pub fn element_type(&self, ty: TypeId) -> Option<TypeId> {
        todo!()
    }
    pub fn type_arguments(&self, ty: TypeId) -> &[TypeId] {
        todo!()
    }
    pub fn base_type(&self, ty: TypeId) -> Result<Option<TypeId>> {
        todo!()
    }
    /// All of them, inherited ones included.
    pub fn interfaces(&self, ty: TypeId) -> Result<&[TypeId]> {
        todo!()
    }
    /// Whether an object (or boxed value) of type `from` may be cast to `to`; variance and array covariance included.
    pub fn is_assignable(&self, from: TypeId, to: TypeId) -> Result<bool> {
        todo!()
    }
    pub fn class_constructor(&self, ty: TypeId) -> Option<ClassConstructor> {
        todo!()
    }
    /// The override of `Object.Finalize`, if there is one.
    pub fn finalizer(&self, ty: TypeId) -> Result<Option<MethodId>> {
        todo!()
    }
    /// The fields that the type itself declares, static ones included.
    pub fn fields(&self, ty: TypeId) -> Result<&[FieldId]> {
        todo!()
    }

    // Layout.
    /// Of a variable, field or element of this type: 8 bytes for a reference.
    pub fn layout(&self, ty: TypeId) -> Result<&Layout> {
        todo!()
    }
    /// Of an instance of a class or of a boxed value, header included; the size is a multiple of 8. Not for arrays.
    pub fn object_layout(&self, ty: TypeId) -> Result<&Layout> {
        todo!()
    }
    /// From the start of the object (header included) for a class, from the start of the value for a value type.
    pub fn field_offset(&self, field: FieldId) -> Result<u32> {
        todo!()
    }

    // Fields. Each static field is storage of its own, of `layout(field_type)`.
    pub fn field_owner(&self, field: FieldId) -> TypeId {
        todo!()
    }
    pub fn field_name(&self, field: FieldId) -> &str {
        todo!()
    }
    pub fn field_type(&self, field: FieldId) -> Result<TypeId> {
        todo!()
    }
    pub fn is_static_field(&self, field: FieldId) -> bool {
        todo!()
    }
    pub fn is_readonly_field(&self, field: FieldId) -> bool {
        todo!()
    }
    pub fn is_thread_static(&self, field: FieldId) -> bool {
        todo!()
    }
    /// The initial bytes of a static field with an RVA; not aligned.
    pub fn field_data(&self, field: FieldId) -> Result<Option<&[u8]>> {
        todo!()
    }

    // Methods.
    pub fn method_owner(&self, method: MethodId) -> TypeId {
        todo!()
    }
    pub fn method_name(&self, method: MethodId) -> &str {
        todo!()
    }
    pub fn method_arguments(&self, method: MethodId) -> &[TypeId] {
        todo!()
    }
    /// The module whose tokens (and `ldstr` strings) the body uses.
    pub fn method_module(&self, method: MethodId) -> ModuleId {
        todo!()
    }
    pub fn signature(&self, method: MethodId) -> Result<&Signature> {
        todo!()
    }
    /// The owner, or a byref to it if it is a value type.
    pub fn this_type(&self, method: MethodId) -> TypeId {
        todo!()
    }
    pub fn implementation(&self, method: MethodId) -> Implementation {
        todo!()
    }
    pub fn body(&self, method: MethodId) -> Result<MethodBody<'_>> {
        todo!()
    }
    pub fn platform_import(&self, method: MethodId) -> Result<PlatformImport<'_>> {
        todo!()
    }
    pub fn inlining(&self, method: MethodId) -> Inlining {
        todo!()
    }
    pub fn is_static(&self, method: MethodId) -> bool {
        todo!()
    }
    pub fn is_constructor(&self, method: MethodId) -> bool {
        todo!()
    }
    pub fn is_synchronized(&self, method: MethodId) -> bool {
        todo!()
    }
    pub fn is_core_method(&self, method: MethodId) -> bool {
        todo!()
    }

    // Dispatch.
    /// `None` if a `callvirt` goes straight to this method (not virtual, final, or in a sealed type). Otherwise its slot in the
    /// class's table, or among the interface's methods. Generic virtual methods need `resolve_virtual` at run time.
    pub fn virtual_slot(&self, method: MethodId) -> Result<Option<u32>> {
        todo!()
    }
    pub fn slot_count(&self, ty: TypeId) -> Result<u32> {
        todo!()
    }
    /// What fills the slot in a class; for an interface, the method that the slot declares.
    pub fn slot_method(&self, ty: TypeId, slot: u32) -> Result<MethodId> {
        todo!()
    }
    /// What a virtual, interface or generic virtual call of `method` runs on an object of exactly type `receiver`.
    /// If the answer's owner is a value type, it wants `this` unboxed.
    pub fn resolve_virtual(&self, receiver: TypeId, method: MethodId) -> Result<MethodId> {
        todo!()
    }
    pub fn resolve_constrained(&self, constraint: TypeId, method: MethodId) -> Result<ConstrainedCall> {
        todo!()
    }

    // Sharing.
    /// The method over placeholders, and what each `Shared(n)` stands for (empty if nothing is shared).
    pub fn canonicalize(&self, method: MethodId) -> (MethodId, Vec<TypeId>) {
        todo!()
    }
    pub fn substitute_type(&self, ty: TypeId, shared: &[TypeId]) -> Result<TypeId> {
        todo!()
    }
    pub fn substitute_method(&self, method: MethodId, shared: &[TypeId]) -> Result<MethodId> {
        todo!()
    }
    pub fn substitute_field(&self, field: FieldId, shared: &[TypeId]) -> Result<FieldId> {
        todo!()
    }
    /// Casts and type comparisons must not be folded for such a type.
    pub fn has_placeholders(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn method_has_placeholders(&self, method: MethodId) -> bool {
        todo!()
    }

    // Names.
    /// Of the definition: `("System.Collections.Generic", "List`1")`. Both are empty for an array or pointer.
    pub fn definition_name(&self, ty: TypeId) -> (&str, &str) {
        todo!()
    }
    /// As `Type.ToString` gives it: ``System.Collections.Generic.List`1[System.Int32]``.
    pub fn display_type(&self, ty: TypeId) -> String {
        todo!()
    }
    /// `Type::Method`, for traces.
    pub fn display_method(&self, method: MethodId) -> String {
        todo!()
    }
    /// `Program.Main(String[] args)`, for stack traces.
    pub fn display_frame(&self, method: MethodId) -> String {
        todo!()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Local {
    pub ty: TypeId,
    pub pinned: bool,
}

//! The names by which compiled code refers to things whose addresses only the linker knows.

use clr_lite_abi::routine::Routine;
use clr_lite_loader::ModuleId;
use clr_lite_metadata::Token;
use clr_lite_types::{FieldId, MethodId, TypeId, TypeSystem};

/// In a shared blob, the types, methods and fields are over placeholders, and the linker substitutes them.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Symbol {
    Routine(Routine),
    /// Any address that runs the method. Only `call` instructions use it, so they may be patched later.
    Call(MethodId),
    /// The method's one stable entry, which delegates and function pointers hold.
    Entry(MethodId),
    /// Jumps to the override of an interface or generic virtual method that the type of `this` has.
    Dispatch(MethodId),
    /// Runs a value type's instance method on a boxed value.
    Unbox(MethodId),
    Stub(Stub),
    /// The type's descriptor.
    Descriptor(TypeId),
    /// The storage of a static field.
    Static(FieldId),
    /// A byte that is not zero once the type's class constructor has finished.
    Initialized(TypeId),
    /// A word that holds the interned string of an `ldstr`, and never changes. As an operand, or in a
    /// table, it stands for the string.
    String(ModuleId, Token),
    /// The type's `RuntimeType`.
    TypeObject(TypeId),
    /// A word that is zero until `Routine::ResolveImport` has found what a `DllImport` method calls.
    Import(MethodId),
    /// So many `u32`s, zero at first, in which [profiling](crate::Tier::Profiling) code counts what the method does.
    Profile {
        method: MethodId,
        words: u32,
    },
    /// A `u32` of the function's own, zero at first, in which a stub counts its calls.
    Counter,
    /// A number: the arena offset of the type's descriptor, as an object's header has it.
    TypeWord(TypeId),
    /// A number: the offset of a `[ThreadStatic]` field in each thread's block of them.
    ThreadStatic(FieldId),
    /// A number: the index of the method's id.
    MethodIndex(MethodId),
    /// A number: the index of the field's id.
    FieldIndex(FieldId),
    /// A number of the linker's choosing, by which it finds this entry of the blob's `load_failures` again.
    LoadFailure(u32),
}

/// Something that can be compiled.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Callable {
    Method(MethodId),
    Stub(Stub),
}

/// Code that stands for no method of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Stub {
    /// `extern "C" fn(code, arguments: *const *const u8, result: *mut u8)` calls `code`, which has this method's
    /// signature. Each argument, `this` first, is given by its address.
    Invoke(MethodId),
    /// The entry of a delegate of this type that binds no first argument.
    OpenDelegate(TypeId),
    /// The entry of a delegate of this type that has an invocation list.
    MulticastDelegate(TypeId),
    /// `extern "C" fn(call: *mut ForeignCall, cookie)` makes a call from C to the method. One that is not marked
    /// `[UnmanagedCallersOnly]` is a stub of std-lib's, and takes the cookie first.
    Callback(MethodId),
    /// The optimised code of the loop at this offset in the method's IL, which its profiling code calls.
    Loop { method: MethodId, offset: u32 },
}

impl Symbol {
    /// Whether the symbol stands for a number, not an address.
    pub fn is_number(self) -> bool {
        matches!(
            self,
            Self::TypeWord(_)
                | Self::ThreadStatic(_)
                | Self::MethodIndex(_)
                | Self::FieldIndex(_)
                | Self::LoadFailure(_)
        )
    }

    /// For listings.
    pub fn name(self, types: &TypeSystem) -> String {
        match self {
            Self::Routine(routine) => format!("{routine:?}"),
            Self::Call(method) => types.display_method(method),
            Self::Entry(method) => format!("entry({})", types.display_method(method)),
            Self::Dispatch(method) => format!("dispatch({})", types.display_method(method)),
            Self::Unbox(method) => format!("unbox({})", types.display_method(method)),
            Self::MethodIndex(method) => format!("index({})", types.display_method(method)),
            Self::Stub(Stub::Invoke(method)) => format!("invoke({})", types.display_method(method)),
            Self::Stub(Stub::Callback(method)) => format!("callback({})", types.display_method(method)),
            Self::Import(method) => format!("import({})", types.display_method(method)),
            Self::Stub(Stub::OpenDelegate(ty)) => format!("open({})", types.display_type(ty)),
            Self::Stub(Stub::MulticastDelegate(ty)) => format!("multicast({})", types.display_type(ty)),
            Self::Stub(Stub::Loop { offset, .. }) => format!("loop(IL_{offset:04x})"),
            Self::Profile { .. } => "profile".to_owned(),
            Self::Counter => "counter".to_owned(),
            Self::Descriptor(ty) => format!("descriptor({})", types.display_type(ty)),
            Self::Initialized(ty) => format!("initialized({})", types.display_type(ty)),
            Self::TypeObject(ty) => format!("typeof({})", types.display_type(ty)),
            Self::TypeWord(ty) => format!("word({})", types.display_type(ty)),
            Self::Static(field) | Self::ThreadStatic(field) => format!("static({})", types.field_name(field)),
            Self::FieldIndex(field) => format!("index({})", types.field_name(field)),
            Self::String(..) => "string".to_owned(),
            Self::LoadFailure(index) => format!("failure({index})"),
        }
    }
}

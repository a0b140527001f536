//! What an instruction's token will name, once the module's rows have been numbered.

use std::sync::Arc;

use clr_lite_lower::tree::{Field, Method, Type};
use clr_lite_symbols::{TypeDefId, TypeId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reference {
    Type(Type),
    /// A generic type, without arguments.
    Definition(TypeDefId),
    Field(Field),
    Method(Method),
    /// A method that the runtime gives to an array type of several dimensions (ECMA-335 II.14.2).
    ArrayMethod(TypeId, ArrayMethod),
    /// The signature of a function pointer type.
    Signature(TypeId),
    String(Arc<[u16]>),
    /// A static field that has these contents in the file.
    Data(Arc<[u8]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ArrayMethod {
    Constructor,
    Get,
    Set,
    Address,
}

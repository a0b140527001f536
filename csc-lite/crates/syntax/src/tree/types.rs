//! Types and namespace names as they are written (ECMA-334 §7.8, §8).

use clr_lite_diagnostics::Span;

use super::{ExpressionId, Identifier, RefKind, TypeSyntaxId};

#[derive(Clone, Debug)]
pub struct TypeSyntax {
    pub kind: TypeSyntaxKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum TypeSyntaxKind {
    Predefined(PredefinedType),
    /// `A` or `A<B>`. `var`, `dynamic`, `nint` and `nuint` are names too.
    Name(SimpleName),
    /// `A.B`
    Qualified {
        qualifier: TypeSyntaxId,
        name: SimpleName,
    },
    /// `alias::A`, or `global::A`.
    AliasQualified {
        alias: Identifier,
        name: SimpleName,
    },
    /// Already nested by meaning: `int[][,]` has rank 1, and its element is `int[,]`.
    Array {
        element: TypeSyntaxId,
        rank: u32,
    },
    Nullable(TypeSyntaxId),
    Pointer(TypeSyntaxId),
    FunctionPointer(Box<FunctionPointerType>),
    Tuple(Vec<TupleTypeElement>),
    /// A type argument left out, as in `typeof(Dictionary<,>)`.
    Omitted,
    /// A syntax error, which has been reported.
    Error,
}

/// An identifier, with type arguments if it has any.
#[derive(Clone, Debug)]
pub struct SimpleName {
    pub identifier: Identifier,
    pub type_arguments: Vec<TypeSyntaxId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PredefinedType {
    Bool,
    Byte,
    Char,
    Decimal,
    Double,
    Float,
    Int,
    Long,
    Object,
    SByte,
    Short,
    String,
    UInt,
    ULong,
    UShort,
    Void,
}

#[derive(Clone, Copy, Debug)]
pub struct TupleTypeElement {
    pub ty: TypeSyntaxId,
    pub name: Option<Identifier>,
}

/// A type with the `ref` or `ref readonly` that may precede it: that of a return value, field, property or local.
#[derive(Clone, Copy, Debug)]
pub struct RefType {
    pub ref_kind: RefKind,
    pub ty: TypeSyntaxId,
}

/// `delegate* unmanaged[Cdecl]<int, void>`
#[derive(Clone, Debug)]
pub struct FunctionPointerType {
    /// `None` for a managed pointer; otherwise the conventions in brackets, of which there may be none.
    pub unmanaged: Option<Vec<Identifier>>,
    pub parameters: Vec<RefType>,
    pub returns: RefType,
}

/// `T x = 1`, or `x[16]` in a fixed-size buffer.
#[derive(Clone, Copy, Debug)]
pub struct Declarator {
    pub name: Identifier,
    pub buffer_size: Option<ExpressionId>,
    /// May be an `ArrayInitializer` or a `Ref` expression.
    pub initializer: Option<ExpressionId>,
}

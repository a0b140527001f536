//! Lowered expressions. Operands are evaluated in the order in which they are declared here.

use std::sync::Arc;

use clr_lite_symbols::{MethodRef, RefKind, TypeDefId, TypeId};

use super::{
    BinaryOperator, ConversionKind, Field, LabelId, LocalId, LogicalOperator, Method, Stmt, Type, UnaryOperator,
};

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Literal(Literal),
    /// All zeros. Of type `void`, it does nothing.
    Default,
    Local(LocalId),
    /// The receiver is an object, or a struct: a variable, or a value of which the field is only read.
    Field {
        receiver: Option<Box<Expr>>,
        field: Field,
    },
    Element {
        array: Box<Expr>,
        indices: Vec<Expr>,
    },
    /// The variable at a managed reference or a pointer.
    Dereference {
        address: Box<Expr>,
        kind: RefKind,
    },
    /// A managed reference to the operand or, if that is not a variable, to a copy of it.
    Address {
        operand: Box<Expr>,
        purpose: Purpose,
    },
    ArrayLength(Box<Expr>),
    /// An instance method's receiver is the first argument.
    Call {
        method: Method,
        dispatch: Dispatch,
        arguments: Vec<Expr>,
    },
    CallPointer {
        arguments: Vec<Expr>,
        pointer: Box<Expr>,
    },
    New {
        constructor: Method,
        arguments: Vec<Expr>,
    },
    NewDelegate {
        constructor: MethodRef,
        receiver: Option<Box<Expr>>,
        method: Method,
        dispatch: Dispatch,
    },
    /// The elements, if there are any, are in row-major order, and the sizes are then literals.
    NewArray {
        sizes: Vec<Expr>,
        elements: Vec<Expr>,
    },
    /// A number of bytes on the stack. Nothing else is waiting to be used when this is evaluated.
    StackAlloc(Box<Expr>),
    MethodAddress(Method),
    Unary {
        operator: UnaryOperator,
        operand: Box<Expr>,
        checked: bool,
    },
    /// The left operand's type gives the width and sign. The count of a shift is already masked.
    Binary {
        operator: BinaryOperator,
        left: Box<Expr>,
        right: Box<Expr>,
        checked: bool,
    },
    Logical {
        operator: LogicalOperator,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    Conditional {
        condition: Box<Expr>,
        when_true: Box<Expr>,
        when_false: Box<Expr>,
    },
    Convert {
        kind: ConversionKind,
        operand: Box<Expr>,
    },
    /// `isinst`: the operand, still as a reference, if it is of the type, and otherwise null.
    IsInstance {
        operand: Box<Expr>,
        target: TypeId,
    },
    Assign {
        target: Box<Expr>,
        value: Box<Expr>,
    },
    SizeOf(TypeId),
    TypeHandle(TypeId),
    /// The handle of a generic type that has no type arguments.
    DefinitionHandle(TypeDefId),
    MethodHandle(MethodRef),
    /// Something about a field, which is not read. A local here is captured, and so becomes one.
    Reflect {
        field: Box<Expr>,
        aspect: Aspect,
    },
    Throw(Box<Expr>),
    /// A value whose temporaries end with it, so that a statement with thousands of parts needs few locals.
    Enclosed(Box<Expr>),
    /// A condition, whose statements jump forwards among themselves and in the end to one of the two labels.
    Decision {
        statements: Vec<Stmt>,
        when_true: LabelId,
        when_false: LabelId,
    },
    /// Runs the statements, and then evaluates the value, which may be a variable. Unless nothing else is waiting to be
    /// used, they only jump forwards and among themselves.
    Sequence {
        statements: Vec<Stmt>,
        value: Box<Expr>,
    },
}

/// A constant as the evaluation stack holds it.
#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Null,
    /// Of any integral, `bool`, `char`, enum or pointer type, and within that type's range.
    Integer(i128),
    Single(f32),
    Double(f64),
    String(Arc<[u16]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Handle,
    /// The handle of the type that declares the field.
    DeclaringType,
    /// The object that has the field.
    Container,
}

/// Why the address of a variable is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Anything may be stored through it, so an array's element type is checked.
    Write,
    /// It is an `in` argument or a `ref readonly`, and may outlive the statement.
    Read,
    /// A method is called on it, within the statement.
    Receiver,
}

/// How a call finds its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dispatch {
    Direct,
    /// By the receiver's class, after checking that there is a receiver.
    Virtual,
    /// By the given type, to which the receiver is a managed reference.
    Constrained(TypeId),
    /// By the given type, which has the implementation of a static member.
    ConstrainedStatic(TypeId),
}

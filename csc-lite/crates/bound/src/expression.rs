//! Expressions. Every operand already has exactly the type that its consumer takes: conversions are explicit nodes.

use clr_lite_diagnostics::Span;
use clr_lite_symbols::{Constant, EventRef, FieldRef, MethodRef, PropertyRef, RefKind, TypeDefId, TypeId};

use crate::{Block, FunctionId, LocalId, Pattern, PlaceholderId, Stmt};

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    /// Never a by-reference type: a ref local, a ref-returning call and [`ExprKind::Ref`] have their referent's type.
    pub ty: TypeId,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// Every constant expression is folded to this. An enum's constant is of its underlying type, that of `nint` or
    /// `nuint` is 32 bits wide, and null is only of a reference type.
    Constant(Constant),
    /// All zeros: `default(T)`, `new S()` without a constructor, and null as a nullable or a pointer.
    Default,
    /// A local or a parameter. If it is a reference, this is the variable that it refers to.
    Local(LocalId),
    /// In a struct this is a variable.
    This,
    /// `this`, with the base class as its type. Members reached through it are called non-virtually, and the binder has
    /// already chosen the nearest override.
    Base,
    /// A fixed-size buffer is only named as `AddressOf(Field)`, whose type is the pointer to its element.
    Field {
        receiver: Option<Box<Expr>>,
        field: FieldRef,
    },
    /// Each index is `int`, `uint`, `long` or `ulong`.
    ArrayElement {
        array: Box<Expr>,
        indices: Vec<Expr>,
    },
    /// The `int` length of a one-dimensional array.
    ArrayLength(Box<Expr>),
    /// `*pointer`.
    Indirection(Box<Expr>),
    /// `&variable`, an unmanaged pointer.
    AddressOf(Box<Expr>),
    /// A managed reference to a variable: a `ref`, `out` or `in` argument, or what initialises, is assigned to or is
    /// returned as a reference. For `in` the operand may be a mere value, which needs a temporary.
    Ref(RefKind, Box<Expr>),
    /// Also a delegate's invocation, a user-defined operator or conversion, and a call of `base(...)` or `this(...)`.
    Call(Box<Call>),
    CallPointer {
        pointer: Box<Expr>,
        arguments: Arguments,
    },
    New {
        constructor: MethodRef,
        arguments: Arguments,
    },
    /// There is one size for each dimension, typed as an index is. The elements are in row-major order.
    NewArray {
        sizes: Vec<Expr>,
        elements: Option<Vec<Expr>>,
    },
    /// A pointer to `count` (an `int`) elements on the stack. For a span the binder wraps it in a constructor call.
    StackAlloc {
        count: Box<Expr>,
        elements: Option<Vec<Expr>>,
    },
    /// A span over the new array of a collection expression. It cannot outlive its block, so it may be on the stack.
    LocalSpan(Box<Expr>),
    /// The address of a method's code: `&Method`.
    MethodAddress(MethodRef),
    /// The operand is `bool`, `int` or wider, or floating.
    Unary {
        operator: UnaryOperator,
        operand: Box<Expr>,
        checked: bool,
    },
    /// The left operand's type gives the width and sign, and is `bool`, `int` or wider, floating, a pointer (unsigned;
    /// offsets are already scaled) or, for equality, any reference. The count of a shift is an `int`, not yet masked.
    Binary {
        operator: BinaryOperator,
        left: Box<Expr>,
        right: Box<Expr>,
        checked: bool,
    },
    /// `&&` and `||` on `bool`, or in an expression tree on a type that declares the operators.
    Logical {
        operator: LogicalOperator,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    /// If both branches are [`ExprKind::Ref`], this is a variable.
    Conditional {
        condition: Box<Expr>,
        when_true: Box<Expr>,
        when_false: Box<Expr>,
    },
    Convert {
        kind: ConversionKind,
        operand: Box<Expr>,
    },
    /// `operand is T`, where the operand is a reference: values are boxed first.
    IsType {
        operand: Box<Expr>,
        target: TypeId,
    },
    /// `operand as T`, where the operand is a reference. `T` may be nullable or a type parameter.
    AsType(Box<Expr>),
    /// If the value is an [`ExprKind::Ref`], the target is a ref local, parameter or field, and is rebound.
    Assign {
        target: Box<Expr>,
        value: Box<Expr>,
    },
    SizeOf(TypeId),
    /// Has whatever type its context needs.
    Throw(Box<Expr>),
    /// Evaluates the effects, dropping their values, and then the value. It is a variable if the value is.
    Sequence {
        temporaries: Vec<LocalId>,
        effects: Vec<Expr>,
        value: Box<Expr>,
    },
    Placeholder(PlaceholderId),
    /// A property or an indexer, which is read or assigned.
    Property(Box<PropertyAccess>),
    /// `e += handler` or `e -= handler`. Within its class, any other use of a field-like event is a use of its field.
    EventAssign {
        receiver: Option<Box<Expr>>,
        event: EventRef,
        accessor: MethodRef,
        constrained_to: Option<TypeId>,
        handler: Box<Expr>,
    },
    /// `x op= y`, `++x` and `x++`: evaluates the target once, and stores `value`, in which `current` occurs exactly
    /// once, first, and is what the target held.
    CompoundAssign {
        target: Box<Expr>,
        current: PlaceholderId,
        value: Box<Expr>,
        yields_old_value: bool,
    },
    /// `left ?? right`. In `present`, the placeholder is the left's value, unwrapped if it is nullable.
    Coalesce(Box<Coalesce>),
    /// `left ??= right`, which stores the right in the left, wrapping it if only the left is nullable.
    CoalesceAssign(Box<Coalesce>),
    /// `receiver?.access`. The placeholder is the receiver, unwrapped if it is nullable. The access has this node's
    /// type, which may be `void`; for a null receiver the result is that type's default.
    ConditionalAccess {
        receiver: Box<Expr>,
        placeholder: PlaceholderId,
        access: Box<Expr>,
    },
    Lifted(Box<Lifted>),
    /// The non-nullable operand as a `Nullable<T>`.
    WrapNullable(Box<Expr>),
    /// `operand.Value`, which throws if there is none.
    UnwrapNullable(Box<Expr>),
    /// `operand.HasValue`.
    HasValue(Box<Expr>),
    /// String concatenation of two or more operands, each of any type that has `ToString`; null counts as empty.
    Concat(Vec<Expr>),
    /// An object or collection initialiser: creates the object, which the placeholder then stands for (as a variable),
    /// evaluates the assignments and calls of `Add`, and yields it.
    Initialize {
        creation: Box<Expr>,
        placeholder: PlaceholderId,
        initializers: Vec<Expr>,
    },
    /// `new T()`, for a type parameter.
    NewTypeParameter,
    TypeOf(TypeId),
    /// `typeof(List<>)`.
    TypeOfDefinition(TypeDefId),
    /// A delegate for a method. The receiver is already boxed; for an extension method it is the first argument.
    NewDelegate {
        receiver: Option<Box<Expr>>,
        method: MethodRef,
        constrained_to: Option<TypeId>,
    },
    /// An anonymous function, converted to the delegate type that is this node's.
    Lambda {
        function: FunctionId,
        body: Box<Block>,
    },
    Await(Box<Await>),
    /// A statement in the middle of an expression, such as the loop of a spread. It is `void`, and no jump leaves it.
    Statement(Box<Stmt>),
    IsPattern {
        operand: Box<Expr>,
        pattern: Box<Pattern>,
    },
    /// Throws `SwitchExpressionException` if no arm matches.
    Switch {
        operand: Box<Expr>,
        arms: Vec<SwitchArm>,
    },

    /// What could not be bound; an error has been reported, and the body is never lowered. It keeps the operands that
    /// could be bound, so that flow analysis sees their reads and writes.
    Error(Vec<Expr>),
}

#[derive(Clone, Debug)]
pub struct Call {
    /// An instance method's receiver, not boxed: a value type or a type parameter needs a constrained call. An
    /// extension method's is its first argument instead.
    pub receiver: Option<Expr>,
    /// For a virtual method not reached through `base`, this may be an override.
    pub method: MethodRef,
    /// The type parameter through which a static abstract or virtual member is called.
    pub constrained_to: Option<TypeId>,
    pub arguments: Arguments,
}

#[derive(Clone, Debug)]
pub struct PropertyAccess {
    pub receiver: Option<Expr>,
    pub property: PropertyRef,
    /// The accessors to call, inherited ones included. One that returns a reference is assigned through its getter.
    pub getter: Option<MethodRef>,
    pub setter: Option<MethodRef>,
    pub constrained_to: Option<TypeId>,
    pub arguments: Arguments,
}

/// One value for each parameter, in the parameters' order: defaults are filled in and `params` are packed.
#[derive(Clone, Debug, Default)]
pub struct Arguments {
    pub values: Vec<Expr>,
    /// Every index of `values` in the order of evaluation, when named arguments make that another order.
    pub evaluation_order: Option<Box<[u16]>>,
}

/// `await`. In `is_completed` and `get_result`, the placeholder is the variable that holds the awaiter.
#[derive(Clone, Debug)]
pub struct Await {
    pub get_awaiter: Expr,
    pub awaiter: PlaceholderId,
    pub is_completed: Expr,
    pub get_result: Expr,
}

#[derive(Clone, Debug)]
pub struct Coalesce {
    pub left: Expr,
    pub placeholder: PlaceholderId,
    /// The result when the left is not null.
    pub present: Expr,
    pub right: Expr,
}

/// A lifted operator or conversion. It evaluates its operands in order; if none is null, the result is `value`, in
/// which each placeholder is its operand, unwrapped. An operand that is not of a nullable type is never null.
#[derive(Clone, Debug)]
pub struct Lifted {
    pub operands: Vec<(PlaceholderId, Expr)>,
    pub value: Expr,
    pub otherwise: WhenNull,
}

/// What a lifted operator gives when an operand is null.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenNull {
    /// The default of the result's type: null, or false for a comparison.
    Default,
    /// Whether both are null.
    Equal,
    /// Whether only one is null.
    NotEqual,
    /// `&` on `bool?`: false if either is false, and otherwise null.
    And,
    /// `|` on `bool?`: true if either is true, and otherwise null.
    Or,
}

#[derive(Clone, Debug)]
pub struct SwitchArm {
    pub locals: Vec<LocalId>,
    pub pattern: Pattern,
    pub guard: Option<Expr>,
    pub value: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConversionKind {
    /// Needs no code, but the result is a value and not a variable: identity and implicit reference conversions.
    Retype,
    /// Between any two of the integral, floating, `char`, enum and pointer types.
    Numeric { checked: bool },
    /// From a value type or a type parameter to a reference type.
    Box,
    /// From a reference to a value type or a type parameter: `unbox.any`.
    Unbox,
    /// An explicit reference conversion: `castclass`.
    Downcast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOperator {
    Negate,
    Not,
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogicalOperator {
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    UnsignedShiftRight,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl BinaryOperator {
    pub fn is_equality(self) -> bool {
        matches!(self, Self::Equal | Self::NotEqual)
    }

    /// Whether it is an equality or an ordering, and so gives a `bool`.
    pub fn is_comparison(self) -> bool {
        self.is_equality() || matches!(self, Self::Less | Self::LessOrEqual | Self::Greater | Self::GreaterOrEqual)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight | Self::UnsignedShiftRight)
    }

    pub fn is_bitwise(self) -> bool {
        matches!(self, Self::And | Self::Or | Self::Xor)
    }
}

impl Expr {
    pub fn new(kind: ExprKind, ty: TypeId, span: Span) -> Expr {
        Expr { kind, ty, span }
    }

    pub fn as_call(&self) -> Option<&Call> {
        match &self.kind {
            ExprKind::Call(call) => Some(call),
            _ => None,
        }
    }

    pub fn constant(&self) -> Option<&Constant> {
        match &self.kind {
            ExprKind::Constant(value) => Some(value),
            _ => None,
        }
    }
}

impl Arguments {
    /// The indices of `values`, in the order of evaluation.
    pub fn order(&self) -> impl Iterator<Item = usize> + use<'_> {
        (0..self.values.len()).map(|step| self.evaluation_order.as_ref().map_or(step, |order| order[step].into()))
    }
}

impl From<Vec<Expr>> for Arguments {
    fn from(values: Vec<Expr>) -> Arguments {
        Arguments { values, evaluation_order: None }
    }
}

//! Expressions (ECMA-334 §12).

use clr_lite_diagnostics::Span;

use super::{
    Attribute, BinaryOperator, Body, Designation, ExpressionId, Identifier, IncrementOperator, Modifiers, Parameter,
    PatternId, PredefinedType, QueryClause, RefKind, RefType, SimpleName, TypeSyntaxId, UnaryOperator,
};

#[derive(Clone, Debug)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExpressionKind {
    Literal(Literal),
    InterpolatedString(Vec<InterpolatedPart>),
    /// `nameof(x)` is an `Invocation` of a name, and `_` is a name, since either may be declared.
    Name(SimpleName),
    AliasQualified {
        alias: Identifier,
        name: SimpleName,
    },
    /// The `int` of `int.Parse`.
    PredefinedType(PredefinedType),
    This,
    Base,
    /// `field` in a property's accessor.
    BackingField,
    Parenthesized(ExpressionId),
    Tuple(Vec<Argument>),
    MemberAccess {
        target: ExpressionId,
        name: SimpleName,
    },
    /// `target->name`
    PointerMemberAccess {
        target: ExpressionId,
        name: SimpleName,
    },
    Invocation {
        target: ExpressionId,
        arguments: Vec<Argument>,
    },
    ElementAccess {
        target: ExpressionId,
        arguments: Vec<Argument>,
    },
    /// In `a?.b.c()`, `receiver` is `a` and `access` is `ConditionalReceiver.b.c()`. In `a?.b?.c`, the second
    /// conditional access is the `access` of the first. In `a?.b = c`, `access` is the assignment.
    ConditionalAccess {
        receiver: ExpressionId,
        access: ExpressionId,
    },
    /// The non-null receiver of the nearest `ConditionalAccess` whose `access` holds this.
    ConditionalReceiver,
    /// `operand!`
    NullForgiving(ExpressionId),
    /// `-2147483648` and `-9223372036854775808` are literals, not negations.
    Unary {
        operator: UnaryOperator,
        operand: ExpressionId,
    },
    Increment {
        operator: IncrementOperator,
        is_postfix: bool,
        operand: ExpressionId,
    },
    AddressOf(ExpressionId),
    Dereference(ExpressionId),
    /// `^operand`
    IndexFromEnd(ExpressionId),
    Range {
        start: Option<ExpressionId>,
        end: Option<ExpressionId>,
    },
    Await(ExpressionId),
    Cast {
        ty: TypeSyntaxId,
        operand: ExpressionId,
    },
    Binary {
        operator: BinaryOperator,
        left: ExpressionId,
        right: ExpressionId,
    },
    /// `=`, or a compound assignment if there is an operator (`Coalesce` for `??=`).
    Assignment {
        operator: Option<BinaryOperator>,
        target: ExpressionId,
        value: ExpressionId,
    },
    Conditional {
        condition: ExpressionId,
        then: ExpressionId,
        otherwise: ExpressionId,
    },
    /// `e is T` has a `Type` or `TypeOrConstant` pattern.
    Is {
        operand: ExpressionId,
        pattern: PatternId,
    },
    As {
        operand: ExpressionId,
        ty: TypeSyntaxId,
    },
    Switch {
        value: ExpressionId,
        keyword: Span,
        arms: Vec<SwitchArm>,
    },
    With {
        operand: ExpressionId,
        members: Vec<MemberInitializer>,
    },
    Throw(ExpressionId),
    /// `ref operand`, as an initializer, a returned or assigned value, or a branch of a conditional.
    Ref(ExpressionId),
    /// `T x` in `out T x` or in a deconstruction, and `var (a, b)`.
    Declaration {
        ty: TypeSyntaxId,
        designation: Designation,
    },
    Lambda(Box<Lambda>),
    /// `new T(...) { ... }`. `new(...)` has no type, and `new T { ... }` has no arguments.
    New {
        ty: Option<TypeSyntaxId>,
        arguments: Vec<Argument>,
        initializer: Option<Box<Initializer>>,
    },
    /// `new E[n, m] { ... }`. `ty` is the whole array type; `sizes` is empty or has one for each dimension.
    NewArray {
        ty: TypeSyntaxId,
        sizes: Vec<ExpressionId>,
        initializer: Option<ExpressionId>,
    },
    /// `new[] { ... }`
    NewImplicitArray {
        rank: u32,
        initializer: ExpressionId,
    },
    NewAnonymous(Vec<AnonymousMember>),
    /// `{ a, b }`: a variable's or an array creation's initializer, or a row of one.
    ArrayInitializer(Vec<ExpressionId>),
    /// `stackalloc E[size] { ... }`; `stackalloc[] { ... }` has no element type.
    StackAlloc {
        element: Option<TypeSyntaxId>,
        size: Option<ExpressionId>,
        initializer: Option<ExpressionId>,
    },
    /// `[a, ..b]`
    Collection(Vec<CollectionElement>),
    TypeOf(TypeSyntaxId),
    SizeOf(TypeSyntaxId),
    /// `default(T)`, or the `default` literal.
    Default(Option<TypeSyntaxId>),
    /// `checked(e)` or `unchecked(e)`.
    Checked {
        is_checked: bool,
        operand: ExpressionId,
    },
    Query(Vec<QueryClause>),
    /// A syntax error, which has been reported.
    Error,
}

/// A literal's value, with the type that its spelling gives it.
#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Null,
    Bool(bool),
    Int(i32),
    UInt(u32),
    Long(i64),
    ULong(u64),
    Float(f32),
    Double(f64),
    /// `coefficient / 10^scale`. The coefficient is under 2^96 and the scale is at most 28.
    Decimal {
        coefficient: u128,
        scale: u8,
    },
    Char(u16),
    String(Box<[u16]>),
    /// `"text"u8`
    Utf8String(Box<[u8]>),
}

#[derive(Clone, Debug)]
pub enum InterpolatedPart {
    /// Decoded, so `{{` is one brace. Never empty.
    Text(Box<[u16]>),
    Hole {
        value: ExpressionId,
        alignment: Option<ExpressionId>,
        format: Option<Box<[u16]>>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub name: Option<Identifier>,
    pub ref_kind: RefKind,
    pub value: ExpressionId,
}

/// A lambda, or an anonymous method (`delegate (int x) { }`).
#[derive(Clone, Debug)]
pub struct Lambda {
    pub attributes: Vec<Attribute>,
    /// `static` or `async`.
    pub modifiers: Modifiers,
    pub is_anonymous_method: bool,
    pub returns: Option<RefType>,
    /// Absent for `delegate { }`, which fits any parameters.
    pub parameters: Option<Vec<Parameter>>,
    /// The `=>` or the `delegate`, where errors about the function as a whole are reported.
    pub arrow: Span,
    pub body: Body,
}

/// The braces after `new T(...)`. Empty braces are an object initializer.
#[derive(Clone, Debug)]
pub enum Initializer {
    Object(Vec<MemberInitializer>),
    Collection(Vec<ElementInitializer>),
}

#[derive(Clone, Debug)]
pub struct MemberInitializer {
    pub target: InitializerTarget,
    pub value: InitializerValue,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum InitializerTarget {
    Member(Identifier),
    /// `[a, b] = ...`
    Index(Vec<Argument>),
}

#[derive(Clone, Debug)]
pub enum InitializerValue {
    Expression(ExpressionId),
    Nested(Initializer),
}

/// The arguments of one call of `Add`: `a`, or `{ a, b }`.
#[derive(Clone, Debug)]
pub struct ElementInitializer {
    pub arguments: Vec<ExpressionId>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct AnonymousMember {
    pub name: Option<Identifier>,
    pub value: ExpressionId,
}

#[derive(Clone, Copy, Debug)]
pub struct CollectionElement {
    pub is_spread: bool,
    pub value: ExpressionId,
}

#[derive(Clone, Copy, Debug)]
pub struct SwitchArm {
    pub pattern: PatternId,
    pub guard: Option<ExpressionId>,
    pub value: ExpressionId,
}

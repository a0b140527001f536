//! Patterns (ECMA-334 §11), and the variables that they and declaration expressions introduce.

use clr_lite_diagnostics::Span;

use super::{BinaryOperator, ExpressionId, Identifier, PatternId, TypeSyntaxId};

#[derive(Clone, Debug)]
pub struct Pattern {
    pub kind: PatternKind,
    pub span: Span,
}

/// Parentheses around a pattern leave no node.
#[derive(Clone, Debug)]
pub enum PatternKind {
    /// `_`. As the whole pattern of `is` or of `case`, `_` is a `TypeOrConstant` instead.
    Discard,
    Constant(ExpressionId),
    /// What can only be a type, such as `int` or `A[]`.
    Type(TypeSyntaxId),
    /// A dotted name, given both ways, since only lookup can tell which it is.
    TypeOrConstant {
        ty: TypeSyntaxId,
        constant: ExpressionId,
    },
    /// `T x` or `T _`.
    Declaration {
        ty: TypeSyntaxId,
        designation: Designation,
    },
    Var(Designation),
    Relational {
        operator: BinaryOperator,
        value: ExpressionId,
    },
    Not(PatternId),
    And(PatternId, PatternId),
    Or(PatternId, PatternId),
    /// `T (a, b) { P: c } x`, with at least one of the two lists.
    Recursive(Box<RecursivePattern>),
    List {
        elements: Vec<PatternId>,
        designation: Option<Designation>,
    },
    /// `..` or `.. pattern`.
    Slice(Option<PatternId>),
}

#[derive(Clone, Debug)]
pub struct RecursivePattern {
    pub ty: Option<TypeSyntaxId>,
    pub positional: Option<Vec<Subpattern>>,
    pub properties: Option<Vec<Subpattern>>,
    pub designation: Option<Designation>,
}

#[derive(Clone, Debug)]
pub struct Subpattern {
    /// The parts of `A.B:`, or none.
    pub path: Vec<Identifier>,
    pub pattern: PatternId,
}

#[derive(Clone, Debug)]
pub enum Designation {
    Variable(Identifier),
    Discard(Span),
    /// The `(a, b)` of `var (a, b)`.
    Tuple(Vec<Designation>, Span),
}

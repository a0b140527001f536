//! Statements (ECMA-334 §13).

use clr_lite_diagnostics::Span;

use super::{
    Attribute, Declarator, ExpressionId, Identifier, Method, Modifiers, PatternId, RefType, StatementId, TypeSyntaxId,
};

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Block(Vec<StatementId>),
    Empty,
    Expression(ExpressionId),
    /// Local variables, or constants if the modifiers have `CONST`.
    Local(LocalDeclaration),
    /// `using T x = e;`
    UsingDeclaration {
        is_await: bool,
        declaration: LocalDeclaration,
    },
    LocalFunction(Box<LocalFunction>),
    Labeled {
        label: Identifier,
        statement: StatementId,
    },
    If {
        condition: ExpressionId,
        then: StatementId,
        otherwise: Option<StatementId>,
    },
    Switch {
        value: ExpressionId,
        sections: Vec<SwitchSection>,
    },
    While {
        condition: ExpressionId,
        body: StatementId,
    },
    Do {
        body: StatementId,
        condition: ExpressionId,
    },
    /// The initializers are one `Local` statement or any number of `Expression` statements, as the iterators are.
    For {
        initializers: Vec<StatementId>,
        condition: Option<ExpressionId>,
        iterators: Vec<StatementId>,
        body: StatementId,
    },
    Foreach {
        is_await: bool,
        variable: ForeachVariable,
        collection: ExpressionId,
        body: StatementId,
    },
    Break,
    Continue,
    Goto(Identifier),
    GotoCase(ExpressionId),
    GotoDefault,
    Return(Option<ExpressionId>),
    Throw(Option<ExpressionId>),
    YieldReturn(ExpressionId),
    YieldBreak,
    Try {
        block: StatementId,
        catches: Vec<CatchClause>,
        finally: Option<StatementId>,
    },
    /// `checked { }` or `unchecked { }`.
    Checked {
        is_checked: bool,
        block: StatementId,
    },
    Unsafe(StatementId),
    Lock {
        value: ExpressionId,
        body: StatementId,
    },
    Using {
        is_await: bool,
        resource: UsingResource,
        body: StatementId,
    },
    Fixed {
        declaration: LocalDeclaration,
        body: StatementId,
    },
    /// A syntax error, which has been reported.
    Error,
}

#[derive(Clone, Debug)]
pub struct LocalDeclaration {
    /// `const` or `scoped`.
    pub modifiers: Modifiers,
    pub ty: RefType,
    pub declarators: Vec<Declarator>,
}

#[derive(Clone, Debug)]
pub struct LocalFunction {
    pub attributes: Vec<Attribute>,
    pub modifiers: Modifiers,
    pub method: Method,
}

#[derive(Clone, Copy, Debug)]
pub enum ForeachVariable {
    Single {
        ty: RefType,
        name: Identifier,
    },
    /// `var (a, b)` or `(int a, int b)`.
    Deconstruction(ExpressionId),
}

#[derive(Clone, Debug)]
pub enum UsingResource {
    Declaration(LocalDeclaration),
    Expression(ExpressionId),
}

#[derive(Clone, Debug)]
pub struct SwitchSection {
    pub labels: Vec<SwitchLabel>,
    pub statements: Vec<StatementId>,
}

#[derive(Clone, Copy, Debug)]
pub struct SwitchLabel {
    /// Absent for `default:`.
    pub pattern: Option<PatternId>,
    pub guard: Option<ExpressionId>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct CatchClause {
    pub ty: Option<TypeSyntaxId>,
    pub name: Option<Identifier>,
    pub filter: Option<ExpressionId>,
    pub block: StatementId,
    pub span: Span,
}

//! Statements. Every jump is resolved to a label, and every variable belongs to the one node that is its scope.

use clr_lite_diagnostics::Span;
use clr_lite_symbols::TypeId;

use crate::{Expr, FunctionId, LabelId, LocalId, Pattern, PlaceholderId};

#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

/// A scope. Its locals are instantiated afresh each time that it is entered.
#[derive(Clone, Debug)]
pub struct Block {
    pub locals: Vec<LocalId>,
    pub statements: Vec<Stmt>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    Block(Block),
    /// Drops the value, if there is one.
    Expression(Expr),
    Label(LabelId),
    /// Also `break`, `continue` and `goto case`. It may leave `try` blocks and `catch` clauses.
    Goto(LabelId),
    /// A function that returns by reference returns an [`ExprKind::Ref`](crate::ExprKind::Ref).
    Return(Option<Expr>),
    /// Without an operand, it rethrows.
    Throw(Option<Expr>),
    /// Also what the binder makes of `using` and `lock`, which the language defines by that expansion.
    Try(Box<Try>),
    /// The point at which a local of the enclosing block is declared. A ref local's value is an `ExprKind::Ref`.
    Declare {
        local: LocalId,
        value: Option<Expr>,
    },
    If {
        condition: Expr,
        then: Box<Stmt>,
        otherwise: Option<Box<Stmt>>,
    },
    Loop(Box<Loop>),
    ForEach(Box<ForEach>),
    Switch(Box<Switch>),
    Fixed(Box<Fixed>),
    YieldReturn(Expr),
    YieldBreak,
    /// It can be called from anywhere in the block that has this statement.
    LocalFunction {
        function: FunctionId,
        body: Block,
    },
}

#[derive(Clone, Debug)]
pub struct Try {
    pub body: Block,
    pub catches: Vec<Catch>,
    pub finally: Option<Block>,
}

#[derive(Clone, Debug)]
pub struct Catch {
    /// The variable, and those that the filter declares.
    pub locals: Vec<LocalId>,
    /// `object` for a clause that names no type.
    pub exception_type: TypeId,
    pub variable: Option<LocalId>,
    pub filter: Option<Expr>,
    pub body: Block,
    pub span: Span,
}

/// `while`, `do` or `for`. The initialisers of a `for` precede it, in a block around it.
#[derive(Clone, Debug)]
pub struct Loop {
    /// The variables that the condition and the step declare, which are fresh in each iteration.
    pub locals: Vec<LocalId>,
    pub condition: Option<Expr>,
    /// False for `do`.
    pub tests_first: bool,
    pub body: Stmt,
    /// Follows the continue label.
    pub step: Vec<Stmt>,
    pub break_label: LabelId,
    pub continue_label: LabelId,
}

/// `foreach` over an array of any rank or a string. Over anything else, the binder expands it to a [`Loop`].
#[derive(Clone, Debug)]
pub struct ForEach {
    pub collection: Expr,
    /// The current element. It occurs once, in the body's first statement, which declares the iteration variable.
    pub element: PlaceholderId,
    pub body: Block,
    pub break_label: LabelId,
    pub continue_label: LabelId,
}

#[derive(Clone, Debug)]
pub struct Switch {
    pub operand: Expr,
    /// The variables of all the sections and their patterns.
    pub locals: Vec<LocalId>,
    pub sections: Vec<SwitchSection>,
    pub break_label: LabelId,
}

#[derive(Clone, Debug)]
pub struct SwitchSection {
    pub cases: Vec<SwitchCase>,
    /// Precedes the statements. `goto case` and `goto default` jump to it.
    pub label: LabelId,
    pub statements: Vec<Stmt>,
}

#[derive(Clone, Debug)]
pub struct SwitchCase {
    /// `default` has none, and is tried last wherever it stands.
    pub pattern: Option<Pattern>,
    pub guard: Option<Expr>,
    pub span: Span,
}

/// One declarator of a `fixed` statement; several nest. The enclosing block declares the pointer.
#[derive(Clone, Debug)]
pub struct Fixed {
    pub pointer: LocalId,
    pub pinned: Pinned,
    pub body: Stmt,
}

#[derive(Clone, Debug)]
pub enum Pinned {
    /// `&variable`, or a fixed-size buffer: the operand is the `AddressOf`.
    Address(Expr),
    /// An array of any rank. If it is null or empty, the pointer is null.
    Array(Expr),
    /// `reference` is a call of `GetPinnableReference` on the placeholder, which is `value`; strings go this way too.
    /// If the value is a null reference, the pointer is null.
    Pinnable { value: Expr, placeholder: PlaceholderId, reference: Expr },
}

impl Stmt {
    pub fn new(kind: StmtKind, span: Span) -> Stmt {
        Stmt { kind, span }
    }
}

impl Block {
    /// A block that declares nothing.
    pub fn new(statements: Vec<Stmt>, span: Span) -> Block {
        Block { locals: Vec::new(), statements, span }
    }
}

impl From<Block> for Stmt {
    fn from(block: Block) -> Stmt {
        Stmt { span: block.span, kind: StmtKind::Block(block) }
    }
}

impl From<Expr> for Stmt {
    fn from(expression: Expr) -> Stmt {
        Stmt { span: expression.span, kind: StmtKind::Expression(expression) }
    }
}

//! Lowered statements: labels and jumps, inside scopes and protected regions.

use clr_lite_diagnostics::Span;
use clr_lite_symbols::TypeId;

use super::{Expr, LabelId, LocalId};

/// A scope. Its locals are instantiated afresh each time that it is entered.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub locals: Vec<LocalId>,
    pub statements: Vec<Stmt>,
}

#[derive(Clone, Debug)]
pub enum Stmt {
    Block(Block),
    /// Drops the value, if there is one.
    Expression(Expr),
    Label(LabelId),
    /// Any jump may leave `try` blocks and `catch` clauses.
    Goto(LabelId),
    /// Jumps if the condition is `when`.
    Branch {
        condition: Expr,
        when: bool,
        target: LabelId,
    },
    /// Jumps on an integer, which may be read more than once, to one of cases that are sorted and distinct.
    Switch {
        value: Expr,
        cases: Vec<(i128, LabelId)>,
        otherwise: LabelId,
    },
    Return(Option<Expr>),
    /// Without an operand, it rethrows.
    Throw(Option<Expr>),
    Try(Box<Try>),
    /// Does nothing, and tells debuggers and stack traces about the code that follows.
    Mark(Mark),
}

#[derive(Clone, Copy, Debug)]
pub enum Mark {
    /// Up to the next such mark, the code is that of this source, or of none.
    Source(Option<Span>),
    /// An `await` starts to suspend here.
    Suspends,
    /// The last `await` that suspended resumes here.
    Resumes,
}

#[derive(Clone, Debug)]
pub struct Try {
    pub body: Vec<Stmt>,
    pub handlers: Handlers,
}

#[derive(Clone, Debug)]
pub enum Handlers {
    Catches(Vec<Catch>),
    Finally(Vec<Stmt>),
}

#[derive(Clone, Debug)]
pub struct Catch {
    pub exception_type: TypeId,
    /// Receives the exception, before the filter if there is one.
    pub exception: Option<LocalId>,
    pub filter: Option<Expr>,
    pub body: Vec<Stmt>,
}

//! Sends each kind of statement to its feature, and translates blocks and `if`.

use clr_lite_bound::{self as bound, Pinned, StmtKind as Bound};
use clr_lite_diagnostics::Span;

use super::Translator;
use crate::Lowered;
use crate::tree::*;

/// The source of the code that a statement starts with, unless it only contains others.
fn head(statement: &bound::Stmt) -> Option<Span> {
    let whole = statement.span;
    let up_to = |part: &bound::Expr| {
        if part.span.file == whole.file && part.span.end > whole.start { whole.to(part.span) } else { whole }
    };
    Some(match &statement.kind {
        Bound::Expression(_) | Bound::Goto(_) | Bound::Return(_) | Bound::Throw(_) => whole,
        Bound::YieldReturn(_) | Bound::YieldBreak => whole,
        Bound::Declare { value, .. } => up_to(value.as_ref()?),
        Bound::If { condition, .. } => up_to(condition),
        Bound::Switch(switch) => up_to(&switch.operand),
        Bound::ForEach(each) => each.collection.span,
        Bound::Fixed(fixed) => match &fixed.pinned {
            Pinned::Address(value) | Pinned::Array(value) | Pinned::Pinnable { value, .. } => value.span,
        },
        Bound::Block(_) | Bound::Label(_) | Bound::Try(_) | Bound::Loop(_) | Bound::LocalFunction { .. } => {
            return None;
        }
    })
}

impl Translator<'_> {
    pub(super) fn block(&mut self, block: &bound::Block) -> Lowered<Block> {
        let mut statements = Vec::with_capacity(block.statements.len());
        self.statements(&block.statements, &mut statements)?;
        Ok(Block { locals: block.locals.clone(), statements })
    }

    pub(super) fn statements(&mut self, statements: &[bound::Stmt], out: &mut Vec<Stmt>) -> Lowered<()> {
        statements.iter().try_for_each(|statement| self.statement(statement, out))
    }

    pub(super) fn statement(&mut self, statement: &bound::Stmt, out: &mut Vec<Stmt>) -> Lowered<()> {
        if let Some(head) = head(statement) {
            self.mark(head, out);
        }
        match &statement.kind {
            Bound::Block(block) if block.locals.is_empty() => self.statements(&block.statements, out)?,
            Bound::Block(block) => out.push(Stmt::Block(self.block(block)?)),
            Bound::Expression(expression) => out.push(self.effect(expression)?),
            Bound::Declare { value: None, .. } => {}
            Bound::Declare { local, value: Some(value) } => {
                out.push(self.unit.local(*local).store(self.expression(value)?))
            }
            Bound::Label(label) => out.push(Stmt::Label(*label)),
            Bound::Goto(label) => out.push(Stmt::Goto(*label)),
            Bound::Return(value) => self.return_statement(value.as_ref(), out)?,
            Bound::Throw(value) => out.push(Stmt::Throw(value.as_ref().map(|value| self.object(value)).transpose()?)),
            Bound::If { condition, then, otherwise } => {
                self.if_statement(condition, then, otherwise.as_deref(), out)?
            }
            Bound::Try(statement) => out.push(self.try_statement(statement)?),
            Bound::Loop(statement) => self.loop_statement(statement, out)?,
            Bound::ForEach(statement) => self.for_each(statement, out)?,
            Bound::Switch(statement) => self.switch_statement(statement, out)?,
            Bound::Fixed(statement) => self.fixed(statement, out)?,
            Bound::YieldReturn(value) => self.yield_return(value, out)?,
            Bound::YieldBreak => self.return_statement(None, out)?,
            Bound::LocalFunction { function, body } => self.local_function(*function, body)?,
        }
        Ok(())
    }

    fn if_statement(
        &mut self,
        condition: &bound::Expr,
        then: &bound::Stmt,
        otherwise: Option<&bound::Stmt>,
        out: &mut Vec<Stmt>,
    ) -> Lowered<()> {
        let condition = self.expression(condition)?;
        if let (Bound::Goto(target), None) = (&then.kind, otherwise) {
            out.push(Stmt::goto_if(condition, *target));
            return Ok(());
        }
        let mut next = self.unit.add_label();
        out.push(Stmt::goto_unless(condition, next));
        self.statement(then, out)?;
        if let Some(otherwise) = otherwise {
            let start = std::mem::replace(&mut next, self.unit.add_label());
            out.extend([Stmt::Goto(next), Stmt::Label(start)]);
            self.statement(otherwise, out)?;
        }
        out.push(Stmt::Label(next));
        Ok(())
    }
}

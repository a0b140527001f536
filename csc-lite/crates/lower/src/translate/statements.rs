//! Sends each kind of statement to its feature, and translates blocks, `if` and `try`.

use clr_lite_bound::{self as bound, StmtKind as Bound};

use super::Translator;
use crate::Lowered;
use crate::tree::*;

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
            Bound::Return(value) => {
                out.push(Stmt::Return(value.as_ref().map(|value| self.expression(value)).transpose()?))
            }
            Bound::Throw(value) => out.push(Stmt::Throw(value.as_ref().map(|value| self.object(value)).transpose()?)),
            Bound::If { condition, then, otherwise } => {
                self.if_statement(condition, then, otherwise.as_deref(), out)?
            }
            Bound::Try(statement) => self.try_statement(statement, out)?,
            Bound::Loop(statement) => self.loop_statement(statement, out)?,
            Bound::ForEach(statement) => self.for_each(statement, out)?,
            Bound::Switch(statement) => self.switch_statement(statement, out)?,
            Bound::Fixed(statement) => self.fixed(statement, out)?,
            Bound::YieldReturn(value) => self.yield_return(value, out)?,
            Bound::YieldBreak => out.push(Stmt::Goto(self.iterator().finish)),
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

    fn try_statement(&mut self, statement: &bound::Try, out: &mut Vec<Stmt>) -> Lowered<()> {
        self.frame.try_depth += 1;
        let mut lowered = Stmt::Block(self.block(&statement.body)?);
        self.frame.try_depth -= 1;
        if !statement.catches.is_empty() {
            let catches = statement.catches.iter().map(|catch| self.catch(catch)).collect::<Lowered<_>>()?;
            // A filter and its handler share variables, and the nearest place that comes before both is outside.
            let locals = statement.catches.iter().flat_map(|catch| &catch.locals).copied().collect();
            lowered = Stmt::Block(Block {
                locals,
                statements: vec![Stmt::protected(vec![lowered], Handlers::Catches(catches))],
            });
        }
        if let Some(finally) = &statement.finally {
            lowered = Stmt::protected(vec![lowered], Handlers::Finally(vec![Stmt::Block(self.block(finally)?)]));
        }
        out.push(lowered);
        Ok(())
    }

    fn catch(&mut self, catch: &bound::Catch) -> Lowered<Catch> {
        // The variable may end up as a field, so a local of the handler's own receives the exception first.
        let exception = catch.variable.map(|_| self.unit.add_local(catch.exception_type, Storage::Temporary));
        let receive = catch
            .variable
            .zip(exception)
            .map(|(variable, exception)| self.unit.local(variable).store(self.unit.local(exception)));
        let mut body = Vec::from_iter(receive);
        let filter = match &catch.filter {
            Some(filter) => Some(self.expression(filter)?.after(std::mem::take(&mut body))),
            None => None,
        };
        body.push(Stmt::Block(self.block(&catch.body)?));
        Ok(Catch { exception_type: catch.exception_type, exception, filter, body })
    }
}

//! Loops, with the test at the bottom, in the shape from which a JIT removes bounds checks.

use clr_lite_bound::{self as bound, ForEach, Loop};
use clr_lite_symbols::{Constant, TypeId, TypeKind};

use super::Translator;
use crate::Lowered;
use crate::tree::*;

/// An index that counts up by one.
struct Counter {
    index: Expr,
    start: Expr,
    goes_on: Expr,
}

impl Translator<'_> {
    pub(super) fn loop_statement(&mut self, statement: &Loop, out: &mut Vec<Stmt>) -> Lowered<()> {
        let is_endless = |condition: &bound::Expr| condition.constant() == Some(&Constant::Bool(true));
        let condition = statement.condition.as_ref().filter(|condition| !is_endless(condition));
        let condition = condition.map_or(Ok(Expr::boolean(true)), |condition| self.marked(condition))?;
        let (top, test) = (self.unit.add_label(), self.unit.add_label());
        let iteration = |this: &mut Self, out: &mut Vec<Stmt>| {
            this.statement(&statement.body, out)?;
            out.push(Stmt::Label(statement.continue_label));
            this.statements(&statement.step, out)
        };

        if statement.locals.is_empty() {
            if statement.tests_first && condition.as_integer() != Some(1) {
                out.push(Stmt::Goto(test));
            }
            out.push(Stmt::Label(top));
            iteration(self, out)?;
            out.extend([Stmt::Label(test), Stmt::goto_if(condition, top)]);
        } else {
            // The condition's variables are in the scope of an iteration, which can only be entered at its start.
            let mut statements = Vec::new();
            iteration(self, &mut statements)?;
            let position = if statement.tests_first { 0 } else { statements.len() };
            statements.insert(position, Stmt::goto_unless(condition, statement.break_label));
            out.extend([
                Stmt::Label(top),
                Stmt::Block(Block { locals: statement.locals.clone(), statements }),
                Stmt::Goto(top),
            ]);
        }
        out.push(Stmt::Label(statement.break_label));
        Ok(())
    }

    pub(super) fn for_each(&mut self, statement: &ForEach, out: &mut Vec<Stmt>) -> Lowered<()> {
        let mut scope = Block::default();
        let collection = self.expression(&statement.collection)?;
        let collection = self.declare(collection, &mut scope);
        let (counters, element) = match *self.symbols.kind(statement.collection.ty) {
            TypeKind::Array { element, rank } => {
                let counters = self.array_counters(&collection, rank, &mut scope)?;
                let indices = counters.iter().map(|counter| counter.index.clone()).collect();
                (counters, collection.element(indices, element))
            }
            _ => {
                let length = self.invoke_named(collection.clone(), "get_Length", Vec::new())?;
                let counter = self.counter(Expr::int(0), BinaryOperator::Less, length, &mut scope);
                let character = self.invoke_named(collection, "get_Chars", vec![counter.index.clone()])?;
                (vec![counter], character)
            }
        };

        self.placeholders.insert(statement.element, element);
        let mut body = vec![Stmt::Block(self.block(&statement.body)?), Stmt::Label(statement.continue_label)];
        self.mark(statement.collection.span, &mut body);
        scope.statements.extend(counters.into_iter().rev().fold(body, |body, counter| self.count(counter, body)));
        out.extend([Stmt::Block(scope), Stmt::Label(statement.break_label)]);
        Ok(())
    }

    fn array_counters(&mut self, array: &Expr, rank: u32, scope: &mut Block) -> Lowered<Vec<Counter>> {
        if rank == 1 {
            let length = array.clone().length();
            return Ok(vec![self.counter(Expr::int(0), BinaryOperator::Less, length, scope)]);
        }
        let counter = |dimension| {
            let lower = self.invoke_named(array.clone(), "GetLowerBound", vec![Expr::int(dimension)])?;
            let upper = self.invoke_named(array.clone(), "GetUpperBound", vec![Expr::int(dimension)])?;
            let upper = self.declare(upper, scope);
            Ok(self.counter(lower, BinaryOperator::LessOrEqual, upper, scope))
        };
        (0..rank as i32).map(counter).collect()
    }

    fn counter(&mut self, start: Expr, comparison: BinaryOperator, limit: Expr, scope: &mut Block) -> Counter {
        let index = self.unit.add_local(TypeId::INT, Storage::Variable);
        scope.locals.push(index);
        let index = self.unit.local(index);
        Counter { goes_on: index.clone().binary(comparison, limit), index, start }
    }

    /// A new variable of the scope, which starts with a value.
    fn declare(&mut self, value: Expr, scope: &mut Block) -> Expr {
        let local = self.unit.add_local(value.ty, Storage::Variable);
        scope.locals.push(local);
        scope.statements.push(self.unit.local(local).store(value));
        self.unit.local(local)
    }

    fn count(&mut self, Counter { index, start, goes_on }: Counter, body: Vec<Stmt>) -> Vec<Stmt> {
        let (top, test) = (self.unit.add_label(), self.unit.add_label());
        let mut statements = vec![index.clone().store(start), Stmt::Goto(test), Stmt::Label(top)];
        statements.extend(body);
        let step = index.clone().store(index.binary(BinaryOperator::Add, Expr::int(1)));
        statements.extend([step, Stmt::Label(test), Stmt::goto_if(goes_on, top)]);
        statements
    }
}

//! Statements: jumps, returns and protected regions.

use clr_lite_lower::tree::{Catch, Expr, Handlers, LabelId, Stmt, Try};
use clr_lite_metadata::OpCode::*;
use clr_lite_symbols::TypeId;

use super::Generator;
use super::slots::Checkpoint;
use crate::assembler::{Extent, Handler, Label};
use crate::reference::Reference;

impl Generator<'_> {
    pub(super) fn statements(&mut self, statements: &[Stmt]) {
        if let Some(labels) = &mut self.region_labels {
            labels.extend(statements.iter().filter_map(|statement| match statement {
                Stmt::Label(label) => Some(*label),
                _ => None,
            }));
        }
        for statement in statements {
            self.statement(statement);
            if self.nesting == 0 {
                self.slots.release(Checkpoint::START);
            }
        }
    }

    /// The statements of a sequence, whose temporaries belong to the statement around them.
    pub(super) fn nested_statements(&mut self, statements: &[Stmt]) {
        self.nesting += 1;
        self.statements(statements);
        self.nesting -= 1;
    }

    pub(super) fn label(&mut self, label: LabelId) -> Label {
        *self.labels.entry(label).or_insert_with(|| self.il.new_label())
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Block(block) => self.block(block),
            Stmt::Mark(mark) => self.mark(*mark),
            Stmt::Expression(expression) => self.effect(expression),
            Stmt::Label(label) => {
                let label = self.label(*label);
                self.il.mark(label);
            }
            Stmt::Goto(target) => {
                let target = self.label(*target);
                self.il.branch(Br, target);
            }
            Stmt::Branch { condition, when, target } => self.conditional_goto(condition, *when, *target),
            Stmt::Switch { value, cases, otherwise } => self.switch(value, cases, *otherwise),
            Stmt::Return(value) => self.return_statement(value.as_ref()),
            Stmt::Throw(None) => self.il.op(Rethrow),
            Stmt::Throw(Some(exception)) => {
                self.value(exception);
                self.il.op(Throw);
            }
            Stmt::Try(statement) => self.try_statement(statement),
        }
    }

    fn conditional_goto(&mut self, condition: &Expr, when: bool, target: LabelId) {
        let is_near = self.region_labels.as_ref().is_none_or(|labels| labels.contains(&target));
        let target = self.label(target);
        if is_near {
            return self.branch(condition, when, target);
        }
        let stay = self.il.new_label();
        self.branch(condition, !when, stay);
        self.il.branch(Br, target);
        self.il.mark(stay);
    }

    fn return_statement(&mut self, value: Option<&Expr>) {
        value.into_iter().for_each(|value| self.value(value));
        if self.region_labels.is_none() {
            return self.il.op(Ret);
        }
        let make_exit = || (self.il.new_label(), value.map(|_| self.slots.permanent(self.return_type)));
        let (exit, result) = *self.exit.get_or_insert_with(make_exit);
        result.into_iter().for_each(|result| result.store(&mut self.il));
        self.il.branch(Br, exit);
    }

    pub(super) fn end_function(&mut self) {
        if self.return_type.is_void() {
            self.il.op(Ret);
        } else {
            // IL can seem to get here where C# knows better, as after a `finally` block that always throws.
            self.il.op(Ldnull);
            self.il.op(Throw);
        }
        if let Some((exit, result)) = self.exit {
            self.il.mark(exit);
            result.into_iter().for_each(|result| result.load(&mut self.il));
            self.il.op(Ret);
        }
    }

    fn region(&mut self, contents: impl FnOnce(&mut Self)) -> Extent {
        let region = self.il.open_region();
        let outer = self.region_labels.replace(Default::default());
        contents(self);
        self.region_labels = outer;
        self.il.close_region(region)
    }

    fn try_statement(&mut self, statement: &Try) {
        let end = self.il.new_label();
        let protected = self.region(|this| {
            this.statements(&statement.body);
            this.il.branch(Br, end);
        });
        match &statement.handlers {
            Handlers::Catches(catches) => {
                // The clauses inside any of the handlers have to come before all of these.
                let handlers: Vec<_> = catches.iter().map(|catch| self.catch(catch, end)).collect();
                handlers.into_iter().for_each(|(kind, handler)| self.il.add_clause(protected.clone(), kind, handler));
            }
            Handlers::Finally(body) => {
                let handler = self.region(|this| {
                    // A loop at its start must not make the handler's entry the target of a branch.
                    this.il.op(Nop);
                    this.statements(body);
                    this.il.op(Endfinally);
                });
                self.il.add_clause(protected, Handler::Finally, handler);
            }
        }
        self.il.mark(end);
    }

    fn catch(&mut self, catch: &Catch, end: Label) -> (Handler, Extent) {
        let kind = match &catch.filter {
            Some(filter) => Handler::Filter(self.region(|this| this.filter(catch, filter))),
            None => Handler::Catch(Reference::Type(catch.exception_type.into())),
        };
        let handler = self.region(|this| {
            match catch.filter {
                Some(_) => this.il.op(Pop),
                None => this.receive_exception(catch),
            }
            this.statements(&catch.body);
            this.il.branch(Br, end);
        });
        (kind, handler)
    }

    fn receive_exception(&mut self, catch: &Catch) {
        let Some(exception) = catch.exception else { return self.il.op(Pop) };
        if self.symbols.is_type_parameter(catch.exception_type) {
            self.typed(UnboxAny, catch.exception_type);
        }
        self.slots.of(self.unit, exception).store(&mut self.il);
    }

    fn filter(&mut self, catch: &Catch, condition: &Expr) {
        let [is_of_type, declines, end] = [(); 3].map(|()| self.il.new_label());
        if catch.exception_type != TypeId::OBJECT {
            self.typed(Isinst, catch.exception_type);
            self.il.op(Dup);
            self.il.branch(Brtrue, is_of_type);
            self.il.op(Pop);
            self.il.branch(Br, declines);
        }
        self.il.mark(is_of_type);
        self.receive_exception(catch);
        self.branch(condition, false, declines);
        self.il.op(LdcI41);
        self.il.branch(Br, end);
        self.il.mark(declines);
        self.il.op(LdcI40);
        self.il.mark(end);
        self.il.op(Endfilter);
    }
}

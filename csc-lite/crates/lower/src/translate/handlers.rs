//! `try` statements. A handler cannot be resumed, so one that awaits only notes what happened, and its code follows.

use clr_lite_bound as bound;
use clr_lite_symbols::TypeId;

use super::Translator;
use super::jumps::divert_exits;
use crate::Lowered;
use crate::tree::*;

impl Translator<'_> {
    pub(super) fn try_statement(&mut self, statement: &bound::Try) -> Lowered<Stmt> {
        self.frame.try_depth += 1;
        let mut lowered = Stmt::Block(self.block(&statement.body)?);
        self.frame.try_depth -= 1;
        if !statement.catches.is_empty() {
            lowered = self.catching(lowered, &statement.catches)?;
        }
        let Some(finally) = &statement.finally else { return Ok(lowered) };
        Ok(match self.handler(finally)? {
            (finally, Awaiting::No) => Stmt::protected(vec![lowered], Handlers::Finally(vec![finally])),
            (finally, Awaiting::Yes) => self.awaiting_finally(lowered, finally)?,
        })
    }

    fn handler(&mut self, body: &bound::Block) -> Lowered<(Stmt, Awaiting)> {
        let suspensions =
            |this: &Self| this.frame.coroutine.as_ref().map(|coroutine| coroutine.machine.suspension_count());
        let before = suspensions(self);
        let body = Stmt::Block(self.block(body)?);
        Ok((body, if suspensions(self) == before { Awaiting::No } else { Awaiting::Yes }))
    }

    fn catching(&mut self, body: Stmt, clauses: &[bound::Catch]) -> Lowered<Stmt> {
        // A filter and its handler share variables, and the nearest place that comes before both is outside.
        let mut locals: Vec<_> = clauses.iter().flat_map(|clause| &clause.locals).copied().collect();
        let (mut catches, mut deferred, end) = (Vec::new(), Vec::new(), self.unit.add_label());
        for clause in clauses {
            let (mut handler, awaiting) = self.handler(&clause.body)?;
            let mut receivers = Vec::from_iter(clause.variable);
            if awaiting == Awaiting::Yes {
                let (caught, start) =
                    (self.unit.add_local(clause.exception_type, Storage::Variable), self.unit.add_label());
                locals.push(caught);
                receivers.push(caught);
                Rethrows(self.throw_again(self.unit.local(caught))?).statement(&mut handler);
                deferred.extend([
                    Stmt::Goto(end),
                    Stmt::Label(start),
                    std::mem::replace(&mut handler, Stmt::Goto(start)),
                ]);
            }
            catches.push(self.catch(clause, &receivers, handler)?);
        }
        let statements = [Stmt::protected(vec![body], Handlers::Catches(catches))]
            .into_iter()
            .chain(deferred)
            .chain([Stmt::Label(end)]);
        Ok(Stmt::Block(Block { locals, statements: statements.collect() }))
    }

    fn catch(&mut self, clause: &bound::Catch, receivers: &[LocalId], handler: Stmt) -> Lowered<Catch> {
        // The receivers may end up as fields, so a local of the clause's own takes the exception first.
        let exception = receivers.first().map(|_| self.unit.add_local(clause.exception_type, Storage::Variable));
        let receive = |&receiver| Some(self.unit.local(receiver).store(self.unit.local(exception?)));
        let mut body = Vec::from_iter(self.unit.mark(Mark::Source(None)));
        body.extend(receivers.iter().filter_map(receive));
        let filter = match &clause.filter {
            Some(filter) => Some(self.marked(filter)?.after(std::mem::take(&mut body))),
            None => None,
        };
        body.push(handler);
        Ok(Catch { exception_type: clause.exception_type, exception, filter, body })
    }

    /// Throws an exception that was caught earlier, keeping its stack trace.
    fn throw_again(&mut self, caught: Expr) -> Lowered<Stmt> {
        let library = self.library;
        let exception = library.ty("System", "Exception", &[])?;
        let dispatch = library.ty("System.Runtime.ExceptionServices", "ExceptionDispatchInfo", &[])?;
        let caught = self.convert(caught, ConversionKind::Downcast, exception);
        let captured = library.call(dispatch, "Capture", &[exception], vec![caught])?;
        Ok(Stmt::Expression(library.invoke(captured, "Throw", Vec::new())?))
    }

    /// However the body ends, goes through the `finally` block, and then carries on as the body was going to.
    fn awaiting_finally(&mut self, mut body: Stmt, finally: Stmt) -> Lowered<Stmt> {
        let coroutine = self.frame.coroutine.as_mut().expect("only a coroutine awaits");
        if let Some(result) = coroutine.awaits.as_ref().and_then(|awaits| awaits.result) {
            coroutine.machine.hoist(self.symbols, &mut self.unit, result);
        }
        // Announcing an element suspends the body, and does not leave it.
        let announce = coroutine.yields.as_ref().map(|yields| yields.announce);
        let detours = divert_exits(&mut self.unit, &mut body, announce);

        let locals = [TypeId::OBJECT, TypeId::INT].map(|ty| self.unit.add_local(ty, Storage::Variable));
        let [caught, exit] = locals.map(|local| self.unit.local(local));
        let exception = self.unit.add_local(TypeId::OBJECT, Storage::Variable);
        let keep = caught.clone().store(self.unit.local(exception));
        let catch =
            Catch { exception_type: TypeId::OBJECT, exception: Some(exception), filter: None, body: vec![keep] };
        let (start, resume) = (self.unit.add_label(), self.unit.add_label());
        let mut statements = vec![
            caught.clone().store(Expr::null()),
            exit.clone().store(Expr::int(0)),
            Stmt::protected(vec![body], Handlers::Catches(vec![catch])),
        ];
        for (number, &(_, detour)) in (1..).zip(&detours) {
            statements.extend([Stmt::Goto(start), Stmt::Label(detour), exit.clone().store(Expr::int(number))]);
        }
        let has_failed = caught.clone().not_null();
        statements.extend([
            Stmt::Label(start),
            finally,
            Stmt::goto_unless(has_failed, resume),
            self.throw_again(caught)?,
            Stmt::Label(resume),
        ]);
        let carry_on = |(number, (target, _))| {
            Stmt::goto_if(exit.clone().binary(BinaryOperator::Equal, Expr::int(number)), target)
        };
        statements.extend((1..).zip(detours).map(carry_on));
        Ok(Stmt::Block(Block { locals: locals.into(), statements }))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaiting {
    No,
    Yes,
}

/// Replaces each `throw;` that belongs to the handler being walked.
struct Rethrows(Stmt);

impl Rewriter for Rethrows {
    fn statement(&mut self, statement: &mut Stmt) {
        match statement {
            Stmt::Throw(None) => *statement = self.0.clone(),
            Stmt::Try(inner) => self.statements(&mut inner.body),
            _ => statement.walk(self),
        }
    }
}

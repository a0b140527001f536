//! Functions: what each may assume when it starts, and what it returns.

use clr_lite_bound::{Block, Expr, ExprKind, FunctionId, FunctionKind, Visitor};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{Constant, MethodId, MethodKind, MethodRef, RefKind, TypeId};

use crate::assignments::{Given, Sink};
use crate::contracts::Contract;
use crate::slots::Root;
use crate::states::State;
use crate::values::Nullness;
use crate::{Point, Walk, declarations, types};

/// A function that is being walked.
pub struct Frame {
    pub id: FunctionId,
    /// The rules for what it returns or yields, unless those are being inferred.
    result: Option<Contract>,
    /// What it returns, if the rules for that are being inferred.
    pub returned: Vec<Given>,
    /// The state in which it returns, if it is a constructor.
    exit: State,
}

impl Frame {
    pub fn new(id: FunctionId, result: Option<Contract>) -> Frame {
        Frame { id, result, returned: Vec::new(), exit: State::UNREACHABLE }
    }
}

impl Walk<'_> {
    pub(crate) fn member(&mut self, body: &Block) {
        self.state = State::START;
        self.clear_members();
        self.state = self.declared_function(FunctionId::MEMBER, self.method, body).exit;
        self.check_initialization();
    }

    /// A local function starts in the states of all its uses.
    pub(crate) fn local_function(&mut self, id: FunctionId, body: &Block) {
        let FunctionKind::Local(method) = self.tables[id].kind else { return };
        let outer = std::mem::replace(&mut self.state, State::UNREACHABLE);
        self.pass(Point::LocalFunction(method));
        declarations::null_defaults(self.symbols, method).for_each(|warning| self.warn(warning));
        self.declared_function(id, method, body);
        self.state = outer;
    }

    /// Lets the local functions that nothing reaches start knowing nothing, and says whether there are any.
    pub(crate) fn reach_unused_functions(&mut self) -> bool {
        let mut has_any = false;
        for (&point, state) in &self.passed {
            if matches!(point, Point::LocalFunction(_)) && !state.is_reachable() {
                self.arrivals.insert(point, State::START);
                has_any = true;
            }
        }
        has_any
    }

    fn declared_function(&mut self, id: FunctionId, method: MethodId, body: &Block) -> Frame {
        let symbols = self.symbols;
        let declared = &symbols.definition_signature(method).parameters;
        let parameters: Vec<_> = declared.iter().map(|it| Contract::of_parameter(symbols, method, it)).collect();
        let result = self.result_contract(id, symbols.method_ref(method));
        self.nested_function(Frame::new(id, Some(result)), &parameters, body)
    }

    /// The rules for what a function returns or yields, when it has the signature of `like`.
    pub(crate) fn result_contract(&self, id: FunctionId, like: MethodRef) -> Contract {
        let (symbols, function, signature) = (self.symbols, &self.tables[id], self.symbols.signature(like));
        if function.async_result.is_none() && function.iterator_element.is_none() {
            return Contract::of_result(symbols, like.definition, &signature).returned();
        }
        let held = types::parts(symbols, signature.return_type).last().copied();
        Contract::plain(held.unwrap_or_else(|| types::oblivious(symbols, TypeId::OBJECT)))
    }

    /// Walks a function from the current state, which it leaves as it was.
    pub(crate) fn nested_function(&mut self, frame: Frame, parameters: &[Contract], body: &Block) -> Frame {
        for (&id, contract) in self.tables[frame.id].parameters.iter().zip(parameters) {
            self.variables.insert(id, contract.within_function());
        }
        let (state, nulled, outer) = (self.state.clone(), self.nulled.len(), std::mem::replace(&mut self.frame, frame));
        for (&id, contract) in self.tables[self.frame.id].parameters.iter().zip(parameters) {
            let slot = self.slots.root(Root::Local(id));
            let is_output = self.tables[id].ref_kind == RefKind::Out;
            self.record(slot, if is_output { Nullness::NotNull } else { contract.receives(self.symbols) }, None);
        }
        self.visit_block(body);
        self.return_statement(None, body.span.last_byte());
        self.nulled.truncate(nulled);
        self.state = state;
        std::mem::replace(&mut self.frame, outer)
    }

    pub(crate) fn return_statement(&mut self, value: Option<&Expr>, span: Span) {
        let given = value.map(|value| self.give(value));
        let outcome =
            if let Some(&Constant::Bool(result)) = value.and_then(Expr::constant) { Some(result) } else { None };
        self.check_exit(span, given, outcome);
        if matches!(self.symbols[self.method].kind, MethodKind::Constructor | MethodKind::StaticConstructor) {
            self.slots.join(&mut self.frame.exit, &self.state);
        }
        self.state = State::UNREACHABLE;
    }

    /// Evaluates what is returned or yielded.
    pub(crate) fn give(&mut self, value: &Expr) -> Given {
        let given = self.given(value, self.frame.result.map(|result| result.ty));
        match self.frame.result {
            Some(result) if matches!(value.kind, ExprKind::Ref(..)) => self.check(given, &result, Sink::Storage),
            Some(result) => self.check(given, &result, Sink::Result),
            None => self.frame.returned.extend(self.state.is_reachable().then_some(given)),
        }
        given
    }
}

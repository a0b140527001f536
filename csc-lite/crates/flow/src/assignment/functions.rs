//! The start and the end of a member, a lambda or a local function, and what a call of a local function does.

use clr_lite_bound::{Block, FunctionId, FunctionKind, LocalId, Tables, Visitor};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodBody, MethodId, MethodKind, RefKind, TypeId};

use super::Walk;
use super::state::{Bits, Reach, State};
use crate::errors;

/// What a local function does to the variables that it captures (ECMA-334 §9.4.4.33).
#[derive(Clone, PartialEq, Eq)]
pub struct Effect {
    needs: Bits,
    assigns: Bits,
}

/// Whether the local belongs to the function, or to one nested in it.
pub fn declares(tables: &Tables, function: FunctionId, local: LocalId) -> bool {
    std::iter::successors(Some(tables[local].function), |&inner| tables[inner].parent).any(|it| it == function)
}

impl Walk<'_> {
    /// Walks a function's body on a path of its own, and gives the state in which it returns.
    pub(super) fn function(&mut self, id: FunctionId, body: &Block, assigned: Bits) -> State {
        let outer_state = std::mem::replace(&mut self.state, State { reach: Reach::Reachable, assigned });
        let outer_jumps = std::mem::take(&mut self.jumps);
        self.state.assigned.insert(self.variables.kept_bits());
        let function = &self.tables[id];
        for &parameter in &function.parameters {
            match self.tables[parameter].ref_kind {
                RefKind::Out => self.state.assigned.remove(self.variables.bits(parameter)),
                _ => self.assign(parameter),
            }
        }
        self.visit_block(body);
        let mut exit = std::mem::replace(&mut self.state, outer_state);
        if exit.is_reachable() {
            self.check_end(id);
        }
        self.check_out_parameters(id, &exit, function.span);
        for (span, state) in std::mem::replace(&mut self.jumps, outer_jumps).returns {
            self.check_out_parameters(id, &state, span);
            exit.join(&state);
        }
        exit
    }

    fn check_end(&mut self, id: FunctionId) {
        let function = &self.tables[id];
        if function.iterator_element.is_some()
            || function.async_result.unwrap_or(function.return_type) == TypeId::VOID
            || function.return_type.is_error()
        {
            return;
        }
        let method = match function.kind {
            FunctionKind::Lambda => {
                let ty = self.symbols.display(function.return_type);
                return self.diagnostics.push(errors::lambda_missing_return(function.span, ty));
            }
            FunctionKind::Member if matches!(self.symbols.method_body(self.method), MethodBody::TopLevel { .. }) => {
                return;
            }
            FunctionKind::Member => self.method,
            FunctionKind::Local(method) => method,
        };
        self.diagnostics.push(errors::missing_return(function.span, self.symbols.display(method)));
    }

    fn check_out_parameters(&mut self, id: FunctionId, state: &State, span: Span) {
        for &parameter in &self.tables[id].parameters {
            if self.variables.bits(parameter).any(|bit| !state.assigned.contains(bit)) {
                self.diagnostics.push(errors::out_parameter_not_assigned(span, self.name(parameter)));
            }
        }
    }

    pub(super) fn local_function(&mut self, id: FunctionId, body: &Block) {
        let FunctionKind::Local(method) = self.tables[id].kind else { return };
        let none = Bits::none(self.variables.size());
        let outer = self.local_function.replace((id, none.clone()));
        let exit = self.function(id, body, none.clone());
        let mut needs =
            std::mem::replace(&mut self.local_function, outer).map_or_else(|| none.clone(), |(_, reads)| reads);
        let mut assigns = none;
        // An iterator's body has not started when the call returns.
        if self.tables[id].iterator_element.is_none() {
            let is_captured = |&bit: &usize| !declares(self.tables, id, self.variables.owner(bit));
            assigns.insert(
                (0..self.variables.kept_bits().start).filter(|&bit| exit.assigned.contains(bit)).filter(is_captured),
            );
        }
        if let Some(assumed) = self.effects.get(&method) {
            needs.unite(&assumed.needs);
            self.is_stale |= needs != assumed.needs || assigns != assumed.assigns;
        }
        self.effects.insert(method, Effect { needs, assigns });
    }

    /// Checks what a local function needs where it is called or made a delegate, and gives what a call assigns.
    pub(super) fn use_method(&mut self, method: MethodId, span: Span) -> Option<Bits> {
        if self.symbols[method].kind != MethodKind::LocalFunction {
            return None;
        }
        let size = self.variables.size();
        // Until its body has been walked, it is taken to be harmless; later walks only take that back.
        let harmless = || Effect { needs: Bits::none(size), assigns: Bits::all(size) };
        let Effect { needs, assigns } = self.effects.entry(method).or_insert_with(harmless).clone();
        for bit in (0..size).filter(|&bit| needs.contains(bit)) {
            self.read(self.variables.owner(bit).into(), bit..bit + 1, None, span);
        }
        Some(assigns)
    }
}

//! The start and the end of a member, a lambda or a local function.

use clr_lite_bound::{Block, FunctionId, Visitor};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodBody, RefKind, TypeId};

use super::Walk;
use super::state::{Bits, Reach, State};
use crate::errors;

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
        if function.iterator_element.is_some() || function.result() == TypeId::VOID || function.result().is_error() {
            return;
        }
        self.diagnostics.push(match function.method(self.method) {
            Some(method) if matches!(self.symbols.method_body(method), MethodBody::TopLevel { .. }) => return,
            Some(method) => errors::missing_return(function.span, self.symbols.display(method)),
            None => errors::lambda_missing_return(function.span, self.symbols.display(function.return_type)),
        });
    }

    fn check_out_parameters(&mut self, id: FunctionId, state: &State, span: Span) {
        for &parameter in &self.tables[id].parameters {
            if self.variables.bits(parameter).any(|bit| !state.assigned.contains(bit)) {
                self.diagnostics.push(errors::out_parameter_not_assigned(span, self.name(parameter)));
            }
        }
    }
}

//! `yield return` and `yield break`.

use clr_lite_bound as bound;
use clr_lite_symbols::TypeId;

use super::Translator;
use crate::Lowered;
use crate::coroutines::{Coroutine, Yields};
use crate::tree::*;

impl Translator<'_> {
    pub(super) fn start_yields(&mut self, class: ClassId, element: TypeId) -> Yields {
        Yields {
            element,
            current: self.unit.add_field(class, "<>2__current", element),
            disposing: self.unit.add_field(class, "<>w__disposing", TypeId::BOOL),
            protected_states: Vec::new(),
            announce: self.unit.add_label(),
        }
    }

    pub(super) fn yield_return(&mut self, value: &bound::Expr, out: &mut Vec<Stmt>) -> Lowered<()> {
        let (at, value, unit) = (value.span, self.expression(value)?, &mut self.unit);
        let Some(Coroutine { machine, yields: Some(yields), awaits, .. }) = &mut self.frame.coroutine else {
            unreachable!("only an iterator yields")
        };
        out.push(machine.field(unit, yields.current).store(value));
        let exit = if awaits.is_some() { Stmt::Goto(yields.announce) } else { Stmt::Return(Some(Expr::boolean(true))) };
        let state = machine.suspend(unit, at, [exit], out);
        if self.frame.try_depth > 0 {
            yields.protected_states.push(state);
            out.push(Stmt::goto_if(machine.field(unit, yields.disposing), machine.finish));
        }
        Ok(())
    }
}

//! `yield return`, in terms of variables that `iterators` later moves into the enumerator.

use clr_lite_bound as bound;
use clr_lite_symbols::TypeId;

use super::Translator;
use crate::Lowered;
use crate::iterators::Iterator;
use crate::state_machine::Suspensions;
use crate::tree::*;

impl Translator<'_> {
    pub(super) fn start_iterator(&mut self, element: TypeId) -> Iterator {
        Iterator {
            function: self.frame.function,
            element,
            suspensions: Suspensions::new(&mut self.unit),
            current: self.unit.add_local(element, Storage::Variable),
            disposing: self.unit.add_local(TypeId::BOOL, Storage::Variable),
            protected_states: Vec::new(),
            finish: self.unit.add_label(),
        }
    }

    pub(super) fn iterator(&self) -> &Iterator {
        self.frame.iterator.as_ref().expect("only an iterator yields")
    }

    pub(super) fn yield_return(&mut self, value: &bound::Expr, out: &mut Vec<Stmt>) -> Lowered<()> {
        let value = self.expression(value)?;
        let (unit, iterator) = (&mut self.unit, self.frame.iterator.as_mut().expect("only an iterator yields"));
        out.push(unit.local(iterator.current).store(value));
        let state = iterator.suspensions.suspend(unit, Stmt::Return(Some(Expr::boolean(true))), out);
        if self.frame.try_depth > 0 {
            iterator.protected_states.push(state);
            out.push(Stmt::goto_if(unit.local(iterator.disposing), iterator.finish));
        }
        Ok(())
    }
}

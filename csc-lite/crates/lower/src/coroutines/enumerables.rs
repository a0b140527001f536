//! What lets an iterator, async or not, be enumerated any number of times, each from the original arguments.
//!
//! The first time, on the thread that made it, the enumerable is its own enumerator, which saves an allocation.

use clr_lite_symbols::TypeId;

use super::state_machine::{INITIAL, RUNNING};
use super::{Builder, Yields};
use crate::Lowered;
use crate::tree::*;

/// The state of an enumerable that has not yet served as its own first enumerator.
const UNCLAIMED: i32 = -2;

/// The code that differs between an enumerator and an enumerable.
pub(super) struct Enumeration {
    /// The function's new code.
    pub start: Vec<Stmt>,
    /// For an enumerable, the statements that make an enumerator, and the variable in which they leave it.
    pub get_enumerator: Option<(Vec<Stmt>, Expr)>,
}

impl Builder<'_> {
    /// `initialize` gives the statements that complete a new machine.
    pub(super) fn enumeration(
        &mut self,
        is_enumerable: bool,
        initialize: impl Fn(&Self, &Expr) -> Vec<Stmt>,
    ) -> Lowered<Enumeration> {
        let (class, ty) = (self.machine.class, Type::Class(self.machine.class));
        let (instance, constructor) = (self.unit.variable(ty), self.library.add_constructor(self.unit, class)?);
        let mut create = vec![instance.clone().store(Expr::construct(constructor, Vec::new(), ty))];
        create.extend(initialize(self, &instance));
        let (mut start, fields) = (create.clone(), self.argument_fields());
        if !is_enumerable {
            start.extend(self.store_arguments(&instance, fields));
            start.push(Stmt::Return(Some(instance)));
            return Ok(Enumeration { start, get_enumerator: None });
        }

        let environment = self.library.ty("System", "Environment", &[])?;
        let this_thread = self.library.call(environment, "get_CurrentManagedThreadId", &[], Vec::new())?;
        let maker = self.unit.add_field(class, "<>l__initialThreadId", TypeId::INT);
        let add_original =
            |&field: &FieldIndex| self.unit.add_field(class, format!("<>3__{}", field.0), self.unit[class][field].ty);
        let originals: Vec<_> = fields.iter().map(add_original).collect();
        start.push(self.field_of(&instance, self.machine.state).store(Expr::int(UNCLAIMED)));
        start.push(self.field_of(&instance, maker).store(this_thread.clone()));
        start.extend(self.store_arguments(&instance, originals.iter().copied()));
        start.push(Stmt::Return(Some(instance.clone())));

        let (fresh, ready, state) = (self.unit.add_label(), self.unit.add_label(), self.field(self.machine.state));
        let is_unclaimed = state.clone().binary(BinaryOperator::Equal, Expr::int(UNCLAIMED));
        let mut statements = vec![
            Stmt::goto_unless(is_unclaimed.and(self.field(maker).binary(BinaryOperator::Equal, this_thread)), fresh),
            state.store(Expr::int(INITIAL)),
            instance.clone().store(self.this()),
            Stmt::Goto(ready),
            Stmt::Label(fresh),
            Stmt::Block(create.into()),
            Stmt::Label(ready),
        ];
        let restore = |(field, original)| self.field_of(&instance, field).store(self.field(original));
        statements.extend(fields.into_iter().zip(originals).map(restore));
        Ok(Enumeration { start, get_enumerator: Some((statements, instance)) })
    }

    /// Runs `resume` if the iterator is suspended inside a `try` block, and then marks it as finished.
    pub(super) fn dispose(&mut self, yields: &Yields, resume: Vec<Stmt>) -> Vec<Stmt> {
        let (leave, done, state) = (self.unit.add_label(), self.unit.add_label(), self.field(self.machine.state));
        let cases = yields.protected_states.iter().map(|&state| (state.into(), leave)).collect();
        vec![
            Stmt::switch(state.clone(), cases, done),
            Stmt::Label(leave),
            self.field(yields.disposing).store(Expr::boolean(true)),
            Stmt::Block(resume.into()),
            Stmt::Label(done),
            state.store(Expr::int(RUNNING)),
        ]
    }
}

//! Simple and compound assignment, increments and `??=`, to variables, properties and indexers.

use clr_lite_bound::{self as bound, Coalesce, ExprKind as Bound, PlaceholderId, PropertyAccess};
use clr_lite_symbols::TypeId;

use super::Translator;
use super::calls::Receiver;
use crate::Lowered;
use crate::tree::*;

/// Whether the value of an assignment is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Usage {
    Value,
    Effect,
}

/// What is assigned to.
#[derive(Clone)]
enum Target<'a> {
    Variable(Expr),
    Property { access: &'a PropertyAccess, receiver: Receiver, arguments: Vec<Expr> },
}

impl Translator<'_> {
    /// Translates an expression, which costs less if it is an assignment whose value is dropped.
    pub(super) fn assignment(&mut self, expression: &bound::Expr, usage: Usage) -> Lowered<Expr> {
        match &expression.kind {
            Bound::Assign { target, value } => {
                let target = self.target(target)?;
                let value = self.expression(value)?;
                Ok(self.write(target, value, usage))
            }
            Bound::CompoundAssign { target, current, value, yields_old_value } => {
                self.compound_assign(target, *current, value, *yields_old_value && usage == Usage::Value, usage)
            }
            _ => self.expression(expression),
        }
    }

    fn compound_assign(
        &mut self,
        target: &bound::Expr,
        current: PlaceholderId,
        value: &bound::Expr,
        yields_old_value: bool,
        usage: Usage,
    ) -> Lowered<Expr> {
        let mut setup = Vec::new();
        let target = self.held_target(target, &mut setup)?;
        let old = self.read(target.clone());
        if !yields_old_value {
            let value = self.instantiate(value, current, old)?;
            return Ok(self.write(target, value, usage).after(setup));
        }
        let old = self.hold(old, &mut setup);
        let value = self.instantiate(value, current, old.clone())?;
        setup.push(Stmt::Expression(self.write(target, value, Usage::Effect)));
        Ok(old.copied().after(setup))
    }

    pub(super) fn coalesce_assign(&mut self, coalesce: &Coalesce, ty: TypeId) -> Lowered<Expr> {
        let mut setup = Vec::new();
        let target = self.held_target(&coalesce.left, &mut setup)?;
        let old = self.read(target.clone());
        let right = self.expression(&coalesce.right)?;
        let assigned = if coalesce.right.ty == coalesce.left.ty {
            self.write(target, right, Usage::Value)
        } else {
            let mut steps = Vec::new();
            let right = self.hold(right, &mut steps);
            let wrapped = self.wrap_nullable(right.clone(), coalesce.left.ty)?;
            steps.push(Stmt::Expression(self.write(target, wrapped, Usage::Effect)));
            right.after(steps)
        };
        Ok(self.choose_present(old, coalesce, assigned, ty)?.after(setup))
    }

    fn target<'b>(&mut self, target: &'b bound::Expr) -> Lowered<Target<'b>> {
        let Some(access) = self.settable_property(target) else {
            return Ok(Target::Variable(self.expression(target)?));
        };
        let receiver = self.receiver(access.receiver.as_ref(), access.constrained_to)?;
        Ok(Target::Property { access, receiver, arguments: self.arguments(&access.arguments)? })
    }

    /// A target that can be both read and written, with its parts evaluated once, in `setup`.
    fn held_target<'b>(&mut self, target: &'b bound::Expr, setup: &mut Vec<Stmt>) -> Lowered<Target<'b>> {
        let Some(access) = self.settable_property(target) else {
            let variable = self.expression(target)?;
            return Ok(Target::Variable(self.hold_variable(variable, setup)));
        };
        let receiver = match self.receiver(access.receiver.as_ref(), access.constrained_to)? {
            Receiver::Value(value) => Receiver::Value(self.hold_receiver(value, setup)),
            other => other,
        };
        Ok(Target::Property { access, receiver, arguments: self.held_arguments(&access.arguments, setup)? })
    }

    /// The property that a target is, unless it returns a reference and so is a variable.
    fn settable_property<'b>(&self, target: &'b bound::Expr) -> Option<&'b PropertyAccess> {
        let Bound::Property(access) = &target.kind else { return None };
        let signature = self.symbols.property_definition_signature(access.property.definition);
        (!signature.return_ref_kind.is_by_ref()).then_some(access)
    }

    fn read(&mut self, target: Target) -> Expr {
        match target {
            Target::Variable(variable) => variable,
            Target::Property { access, receiver, arguments } => {
                self.invoke(receiver, access.getter.expect("a property that is read has a getter"), arguments)
            }
        }
    }

    fn write(&mut self, target: Target, value: Expr, usage: Usage) -> Expr {
        match target {
            Target::Variable(Expr { kind: ExprKind::Dereference { address, kind }, .. })
                if value.ty.is_managed_reference() =>
            {
                address.assign(value).followed_as(kind)
            }
            Target::Variable(variable) => variable.assign(value),
            Target::Property { access, receiver, mut arguments } => {
                let setter = access.setter.expect("a property that is assigned has a setter");
                if usage == Usage::Effect {
                    arguments.push(value);
                    return self.invoke(receiver, setter, arguments);
                }
                let result = self.unit.temporary(value.ty);
                arguments.push(result.clone().assign(value));
                result.after(vec![Stmt::Expression(self.invoke(receiver, setter, arguments))])
            }
        }
    }
}

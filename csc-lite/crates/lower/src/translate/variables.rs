//! Variables: naming them, knowing which may not be changed, and evaluating their parts only once.

use clr_lite_bound as bound;
use clr_lite_symbols::{FieldRef, MethodKind, Modifiers, RefKind, Symbols, TypeId};

use super::generic_receivers::is_settled_address;
use super::{Translator, passed};
use crate::Lowered;
use crate::tree::*;

impl Translator<'_> {
    pub(super) fn variable(&self, local: LocalId) -> Expr {
        self.unit.local(local).followed_as(self.tables[local].ref_kind)
    }

    pub fn this(&self) -> Expr {
        let this = self.unit[FunctionId::MEMBER].this.expect("only an instance member names `this`");
        let may_change = self.is_initializer() || !self.symbols.is_readonly(self.method);
        self.unit.local(this).followed_as(if may_change { RefKind::Ref } else { RefKind::In })
    }

    pub(super) fn is_this(&self, expression: &Expr) -> bool {
        match &expression.kind {
            ExprKind::Local(local) => self.unit[FunctionId::MEMBER].this == Some(*local),
            ExprKind::Dereference { address, .. } => self.is_this(address),
            _ => false,
        }
    }

    pub(super) fn field(&mut self, receiver: Option<&bound::Expr>, field: FieldRef, ty: TypeId) -> Lowered<Expr> {
        let receiver = receiver.map(|receiver| self.object(receiver)).transpose()?;
        let ref_kind = self.symbols.field_signature(field.definition).ref_kind;
        Ok(Expr::field(receiver, Field::Symbol(field), passed(ty, ref_kind)).followed_as(ref_kind))
    }

    pub(super) fn reference(&mut self, kind: RefKind, variable: &bound::Expr) -> Lowered<Expr> {
        Ok(self.expression(variable)?.address(if kind.is_readonly() { Purpose::Read } else { Purpose::Write }))
    }

    /// Whether the current function may assign the read-only fields of `this`.
    fn is_initializer(&self) -> bool {
        self.frame.function == FunctionId::MEMBER
            && (self.symbols[self.method].kind == MethodKind::Constructor || self.symbols.is_init_only(self.method))
    }

    /// Whether a method that might change this variable has to be called on a copy (ECMA-334 12.6.6.1).
    pub(super) fn is_read_only(&self, variable: &Expr) -> bool {
        match &variable.kind {
            ExprKind::Dereference { kind, .. } => kind.is_readonly(),
            ExprKind::Sequence { value, .. } => self.is_read_only(value),
            ExprKind::Field { receiver, field: Field::Symbol(field) } => {
                let receiver = receiver.as_deref();
                self.symbols[field.definition].modifiers.contains(Modifiers::READONLY)
                    && !self.initializes(receiver, *field)
                    || receiver
                        .is_some_and(|outer| self.has_type(outer, Symbols::is_value_type) && self.is_read_only(outer))
            }
            _ => false,
        }
    }

    fn initializes(&self, receiver: Option<&Expr>, field: FieldRef) -> bool {
        let method = &self.symbols[self.method];
        field.owner == self.symbols.instance_type(method.owner)
            && match receiver {
                Some(receiver) => self.is_this(receiver) && self.is_initializer(),
                None => self.frame.function == FunctionId::MEMBER && method.kind == MethodKind::StaticConstructor,
            }
    }

    /// Evaluates a value now, in `setup`, and returns an expression that gives it any number of times later.
    pub(super) fn hold(&mut self, value: Expr, setup: &mut Vec<Stmt>) -> Expr {
        // A managed reference cannot be kept across an `await`, so there it is worked out afresh from its parts.
        let is_async = self.frame.is_async();
        match value.kind {
            ExprKind::Literal(_) | ExprKind::Default => value,
            ExprKind::Conditional { .. } if is_settled_address(&value) => value,
            ExprKind::Local(_) if self.is_this(&value) => value,
            ExprKind::Local(local)
                if is_async && value.ty.is_managed_reference() && self.unit[local].name.is_none() =>
            {
                value
            }
            ExprKind::Address { operand, purpose } if is_async => {
                let variable = self.hold_variable(*operand, setup);
                // If there is no such variable, that has to show now.
                setup.push(Stmt::Expression(variable.clone()));
                variable.address(purpose)
            }
            ExprKind::Call { .. } if is_async && self.views_inline_array(&value) => self.hold_operands(value, setup),
            ExprKind::Sequence { statements, value } if value.ty.is_managed_reference() => {
                setup.extend(statements);
                self.hold(*value, setup)
            }
            _ => self.copy_to_temporary(value, setup),
        }
    }

    fn hold_operands(&mut self, mut call: Expr, setup: &mut Vec<Stmt>) -> Expr {
        call.for_each_operand(|operand| *operand = self.hold(operand.take(), setup));
        call
    }

    pub(super) fn copy_to_temporary(&mut self, value: Expr, setup: &mut Vec<Stmt>) -> Expr {
        let temporary = self.unit.temporary(value.ty);
        setup.push(temporary.clone().store(value));
        temporary
    }

    /// Settles now, in `setup`, which variable is meant, and returns an expression that names it any number of times
    /// later. A mere value gets a variable of its own.
    pub(super) fn hold_variable(&mut self, variable: Expr, setup: &mut Vec<Stmt>) -> Expr {
        let ty = variable.ty;
        let is_value_type = self.has_type(&variable, Symbols::is_value_type);
        let kind = match variable.kind {
            ExprKind::Local(_) | ExprKind::Field { receiver: None, .. } => return variable,
            // One address serves both the read and the write, which only covariance could forbid.
            ExprKind::Element { .. } if is_value_type && !self.frame.is_async() => {
                return self.hold(variable.address(Purpose::Write), setup).followed();
            }
            ExprKind::Element { array, indices } => ExprKind::Element {
                array: self.hold(*array, setup).into(),
                indices: indices.into_iter().map(|index| self.hold(index, setup)).collect(),
            },
            ExprKind::Field { receiver: Some(receiver), field } => {
                ExprKind::Field { receiver: Some(self.hold_receiver(*receiver, setup).into()), field }
            }
            ExprKind::Dereference { address, kind } => {
                ExprKind::Dereference { address: self.hold(*address, setup).into(), kind }
            }
            ExprKind::Sequence { statements, value } => {
                setup.extend(statements);
                return self.hold_variable(*value, setup);
            }
            ExprKind::Call { .. } if self.views_inline_array(&variable) => return self.hold(variable, setup),
            _ => return self.copy_to_temporary(variable, setup),
        };
        Expr { kind, ty }
    }

    /// Holds what a member is accessed on: an object by its value, and what may be a struct as a variable.
    pub(super) fn hold_receiver(&mut self, receiver: Expr, setup: &mut Vec<Stmt>) -> Expr {
        if self.has_type(&receiver, Symbols::is_reference_type) {
            self.hold(receiver, setup)
        } else {
            let variable = self.hold_variable(receiver, setup);
            self.settled_receiver(variable, setup)
        }
    }
}

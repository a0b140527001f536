//! A receiver of a type parameter's type is passed by address. If the type turns out to be a class, the language still
//! wants the object that the variable held before the arguments were evaluated (ECMA-334 12.6.6.1).

use clr_lite_symbols::Symbols;

use super::Translator;
use crate::tree::*;

impl Translator<'_> {
    fn may_be_either_kind(&self, receiver: &Expr) -> bool {
        let is_unknown = |symbols: &Symbols, ty| !symbols.is_value_type(ty) && !symbols.is_reference_type(ty);
        self.has_type(receiver, Symbols::is_type_parameter) && self.has_type(receiver, is_unknown)
    }

    /// Stands for a held variable if it is a struct, and otherwise for a copy that `setup` makes. The JIT knows which.
    pub(super) fn settled_receiver(&mut self, variable: Expr, setup: &mut Vec<Stmt>) -> Expr {
        let ty = variable.ty;
        if !self.may_be_either_kind(&variable)
            || self.is_read_only(&variable)
            || is_settled(&variable)
            || !ty.can_be_stored(self.symbols)
        {
            return variable;
        }
        let is_object = Expr::default_of(ty).boxed(self.symbols).binary(BinaryOperator::Equal, Expr::null());
        let (copy, done) = (self.unit.temporary(ty), self.unit.add_label());
        setup.extend([
            Stmt::goto_unless(is_object.clone(), done),
            copy.clone().store(variable.clone()),
            Stmt::Label(done),
        ]);
        Expr::conditional(
            is_object,
            copy.address(Purpose::Receiver),
            variable.address(Purpose::Receiver),
            ty.reference(),
        )
        .followed()
    }

    /// Settles the receiver of a call, if the arguments could change it.
    pub(super) fn protected_receiver(&mut self, receiver: Expr, arguments: &mut [Expr]) -> Expr {
        if !self.may_be_either_kind(&receiver) {
            return receiver;
        }
        let local = match receiver.kind {
            // With no lambda or local function to capture it, only code that names a local can change it.
            ExprKind::Local(local) if self.tables.functions.len() == 1 => Some(local),
            ExprKind::Local(_) | ExprKind::Field { .. } | ExprKind::Element { .. } | ExprKind::Dereference { .. } => {
                None
            }
            _ => return receiver,
        };
        let mut effects = Effects { local, names_local: false, runs_code: false };
        arguments.iter_mut().for_each(|argument| effects.expression(argument));
        if !effects.runs_code || local.is_some() && !effects.names_local {
            return receiver;
        }
        let mut setup = Vec::new();
        self.hold_receiver(receiver, &mut setup).after(setup)
    }
}

/// Whether an address is the choice that `settled_receiver` makes, which gives the same each time it is evaluated.
pub(super) fn is_settled_address(address: &Expr) -> bool {
    let ExprKind::Conditional { when_true, .. } = &address.kind else { return false };
    matches!(when_true.kind, ExprKind::Address { purpose: Purpose::Receiver, .. })
}

fn is_settled(variable: &Expr) -> bool {
    matches!(&variable.kind, ExprKind::Dereference { address, .. } if is_settled_address(address))
}

struct Effects {
    local: Option<LocalId>,
    names_local: bool,
    runs_code: bool,
}

impl Rewriter for Effects {
    fn expression(&mut self, expression: &mut Expr) {
        match expression.kind {
            ExprKind::Local(local) => self.names_local |= self.local == Some(local),
            ExprKind::Call { .. } | ExprKind::CallPointer { .. } | ExprKind::New { .. } | ExprKind::Assign { .. } => {
                self.runs_code = true
            }
            _ => {}
        }
        expression.walk(self);
    }
}

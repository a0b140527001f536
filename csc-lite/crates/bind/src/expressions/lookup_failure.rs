//! Says why a type or a value has no usable member of a name.

use super::Receiver;
use crate::prelude::*;

impl Binder<'_> {
    pub fn lookup_error(&self, failure: &Lookup, receiver: &Receiver, name: Identifier) -> Diagnostic {
        let (symbols, span, text) = (self.symbols, name.span, self.text(name.name));
        let owner = receiver.ty().map(|ty| symbols.display(ty)).unwrap_or_default();
        match (failure, receiver) {
            (&Lookup::Ambiguous(first, second), _) => {
                errors::ambiguous_member(span, symbols.display(first), symbols.display(second))
            }
            (&Lookup::Inaccessible(member), _) if self.is_accessible(member.definition, None) => {
                errors::protected_through_other_type(span, symbols.display(member), owner)
            }
            (&Lookup::Inaccessible(member), _) => errors::inaccessible(span, symbols.display(member)),
            (&Lookup::NotInvocable(member), _) => errors::not_invocable(span, symbols.display(member)),
            (&Lookup::WrongArity(member), _) => match member.definition {
                Member::Method(method) if symbols[method].type_parameters.is_empty() => {
                    errors::method_not_generic(span, symbols.display(member))
                }
                Member::Method(_) | Member::Type(_) => errors::wrong_type_argument_count(span, symbols.display(member)),
                _ => errors::member_not_generic(span, symbols.display(member)),
            },
            _ if let Some(special) = self.special_method_error(receiver, name) => special,
            _ if let Some(misapplied) = self.misapplied_extension(receiver, name) => misapplied,
            (_, &Receiver::Type(ty)) if symbols.is_type_parameter(ty) => errors::member_of_type_parameter(span, owner),
            (_, Receiver::Type(_) | Receiver::Value(Expr { kind: ExprKind::Base, .. })) => {
                self.suggest_member(errors::no_static_member(span, owner, text), name.name, receiver.ty())
            }
            _ => self.suggest_member(errors::no_member(span, owner, text), name.name, receiver.ty()),
        }
    }

    /// Why a name cannot be used, if it is the one that an accessor, operator or finalizer has in metadata.
    pub(super) fn special_method_error(&self, receiver: &Receiver, name: Identifier) -> Option<Diagnostic> {
        let method = self.symbols.find_special_method(receiver.ty()?, name.name)?;
        Some(match (self.symbols[method.definition].kind, receiver) {
            (MethodKind::Destructor, Receiver::Value(Expr { kind: ExprKind::Base, .. })) => {
                errors::base_finalizer_called(name.span)
            }
            (MethodKind::Destructor, _) => errors::finalizer_called(name.span),
            _ => errors::special_method_called(name.span, self.symbols.display(method)),
        })
    }
}

//! The rules of user-defined operators and conversions (ECMA-334 15.10).

use clr_lite_syntax::BinaryOperator::*;
use clr_lite_syntax::OverloadedOperator::{self, *};
use clr_lite_syntax::{IncrementOperator, UnaryOperator};

use super::{Checker, Complaint};
use crate::operators::{is_in_place, operator_name, operator_named, operator_text};
use crate::*;

/// The operators that must be declared together.
const PAIRS: [[OverloadedOperator; 2]; 4] = [
    [Binary(Equal), Binary(NotEqual)],
    [Binary(Less), Binary(Greater)],
    [Binary(LessOrEqual), Binary(GreaterOrEqual)],
    [True, False],
];

fn can_be_checked(operator: OverloadedOperator) -> bool {
    matches!(
        operator,
        Binary(Add | Subtract | Multiply | Divide)
            | Compound(Add | Subtract | Multiply | Divide)
            | Unary(UnaryOperator::Minus)
            | Explicit
    ) || matches!(operator, Increment(IncrementOperator::Increment | IncrementOperator::Decrement))
}

impl Checker<'_> {
    pub(super) fn check_operator(&mut self, method: MethodId) {
        let (symbols, declared) = (self.symbols, &self.symbols[method]);
        // An explicit implementation has a qualified name, and its interface's operator has been checked.
        let Some(operator) = operator_named(symbols.text(declared.name)) else { return };
        let is_in_place = is_in_place(symbols.text(declared.name));
        if declared.accessibility != Accessibility::Public || !is_in_place && !declared.modifiers.is_static() {
            self.complain(
                method,
                if is_in_place { errors::operator_not_public } else { errors::operator_not_public_static },
            );
        }
        let signature = symbols.definition_signature(method);
        if symbols.has_erroneous_signature(method.into()) || symbols[self.owner].modifiers.is_static() {
            return;
        }
        let mistake = match (operator, &signature.parameters[..]) {
            _ if !is_in_place => self.operator_mistake(operator, signature, declared.modifiers.is_virtual()),
            (Compound(_), [] | [_, _, ..]) => Some(errors::in_place_operator_arity as Complaint),
            _ => (signature.return_type != TypeId::VOID).then_some(errors::in_place_operator_result as Complaint),
        };
        if let Some(complaint) = mistake {
            self.complain(method, complaint);
        }
        let is_checked = symbols.text(declared.name).starts_with("op_Checked");
        let partner = PAIRS.into_iter().find_map(|[first, second]| {
            (first == operator).then_some(second).or((second == operator).then_some(first))
        });
        match partner {
            _ if is_checked && !can_be_checked(operator) => self.complain(method, errors::operator_cannot_be_checked),
            _ if is_checked && !self.declares_alike(method, operator) => {
                self.complain(method, errors::checked_operator_alone)
            }
            Some(partner) if !self.declares_alike(method, partner) => {
                self.report(errors::operator_without_partner(
                    self.span(method),
                    symbols.display(method),
                    operator_text(partner),
                ));
            }
            _ => {}
        }
    }

    /// Whether the type declares `operator` with the signature of `method`.
    fn declares_alike(&self, method: MethodId, operator: OverloadedOperator) -> bool {
        let (symbols, this) = (self.symbols, self.symbols.method_ref(method));
        let name =
            symbols.name(&operator_name(operator, false, symbols[method].modifiers.is_static()).unwrap_or_default());
        let mut others = symbols.methods_named(self.this, name);
        others.any(|other| {
            symbols.have_same_signature(this.into(), other.into())
                && symbols.return_type(other) == symbols.return_type(this)
        })
    }

    fn operator_mistake(
        &self,
        operator: OverloadedOperator,
        signature: &Signature,
        is_virtual: bool,
    ) -> Option<Complaint> {
        let symbols = self.symbols;
        // A virtual operator of an interface may instead take a type parameter that is constrained to the interface.
        let is_own = |ty: TypeId| {
            let ty = self.without_nullable(ty);
            ty == self.this
                || is_virtual && symbols.is_type_parameter(ty) && symbols.all_interfaces(ty).contains(&self.this)
        };
        let result = signature.return_type;
        let is_unusual = |parameter: &Parameter| matches!(parameter.ref_kind, RefKind::Ref | RefKind::Out);
        Some(match (operator, &signature.parameters[..]) {
            (Binary(Add | Subtract), [] | [_, _, _, ..]) => errors::binary_operator_arity,
            (Binary(_), [_]) => errors::unary_operator_expected,
            (Binary(_), [] | [_, _, _, ..]) => errors::binary_operator_arity,
            (Unary(_) | Increment(_) | True | False, [_, _]) => errors::binary_operator_expected,
            (Unary(_) | Increment(_) | True | False, [] | [_, _, _, ..]) => errors::unary_operator_arity,
            (Implicit | Explicit, [] | [_, _, ..]) => errors::unary_operator_expected,
            (_, parameters) if parameters.iter().any(is_unusual) => errors::by_reference_not_allowed,
            (_, parameters) if parameters.iter().any(Parameter::is_params) => errors::params_not_allowed,
            (Implicit | Explicit, [source]) => return self.conversion_mistake(source.ty, result, &is_own),
            (Increment(_), [operand]) if !is_own(operand.ty) => errors::increment_operand,
            (Increment(_), [operand])
                if !symbols.derives_from(symbols.strip_nullable(result), symbols.strip_nullable(operand.ty))
                    && !is_own(result) =>
            {
                errors::increment_result
            }
            (_, [operand]) if !is_own(operand.ty) => errors::unary_operand,
            (True | False, _) if result != TypeId::BOOL => errors::truth_result,
            (Binary(ShiftLeft | ShiftRight | UnsignedShiftRight), [left, _]) if !is_own(left.ty) => {
                errors::shift_operand
            }
            (_, [left, right]) if !is_own(left.ty) && !is_own(right.ty) => errors::binary_operands,
            _ if result == TypeId::VOID => errors::operator_returns_void,
            (Binary(Equal | NotEqual), _) if self.owner_kind() == TypeDefKind::Interface && !is_virtual => {
                errors::operator_in_interface
            }
            _ => return None,
        })
    }

    /// `T` for `T?`, except in `Nullable<T>` itself.
    fn without_nullable(&self, ty: TypeId) -> TypeId {
        if ty == self.this { ty } else { self.symbols.strip_nullable(ty) }
    }

    fn conversion_mistake(&self, source: TypeId, target: TypeId, is_own: &dyn Fn(TypeId) -> bool) -> Option<Complaint> {
        let symbols = self.symbols;
        let [from, to] = [source, target].map(|ty| self.without_nullable(ty));
        let other = if is_own(from) { to } else { from };
        Some(match () {
            _ if symbols.is_interface(from) || symbols.is_interface(to) => errors::conversion_with_interface,
            _ if !is_own(from) && !is_own(to) => errors::conversion_without_own_type,
            _ if from == to => errors::conversion_to_itself,
            _ if symbols.is_type_parameter(other) => return None,
            _ if symbols.derives_from(self.this, other) => errors::conversion_with_base,
            _ if symbols.derives_from(other, self.this) => errors::conversion_with_derived,
            _ => return None,
        })
    }
}

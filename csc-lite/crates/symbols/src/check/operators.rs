//! The rules of user-defined operators and conversions (ECMA-334 15.10).

use clr_lite_syntax::BinaryOperator::*;
use clr_lite_syntax::OverloadedOperator::{self, *};
use clr_lite_syntax::UnaryOperator;

use super::{Checker, Complaint};
use crate::members::RefMatch;
use crate::operators::{is_in_place, operator_name, operator_named, operator_text};
use crate::*;

/// The operators that must be declared together.
const PAIRS: [[OverloadedOperator; 2]; 4] = [
    [Binary(Equal), Binary(NotEqual)],
    [Binary(Less), Binary(Greater)],
    [Binary(LessOrEqual), Binary(GreaterOrEqual)],
    [True, False],
];

fn passing_mistake(operands: &[Parameter]) -> Option<Complaint> {
    if operands.iter().any(|operand| matches!(operand.ref_kind, RefKind::Ref | RefKind::Out)) {
        return Some(errors::by_reference_not_allowed);
    }
    operands.iter().any(Parameter::is_params).then_some(errors::params_not_allowed as Complaint)
}

fn can_be_checked(operator: OverloadedOperator) -> bool {
    match operator {
        Binary(operator) | Compound(operator) => matches!(operator, Add | Subtract | Multiply | Divide),
        _ => matches!(operator, Unary(UnaryOperator::Minus) | Increment(_) | Explicit),
    }
}

/// Where an operator is declared, which decides what its operands must be and what is said if they are not.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Home {
    Type,
    /// A virtual operator of an interface may take a type parameter that is constrained to the interface.
    Interface,
    Extension(TypeId),
}

impl Home {
    fn pick(self, of_type: Complaint, of_interface: Complaint, of_extension: Complaint) -> Complaint {
        match self {
            Home::Type => of_type,
            Home::Interface => of_interface,
            Home::Extension(_) => of_extension,
        }
    }
}

impl Checker<'_> {
    pub(super) fn check_operator(&mut self, method: MethodId, extension: Option<&ExtensionMember>) {
        let (symbols, declared) = (self.symbols, &self.symbols[method]);
        // An explicit implementation has a qualified name, and its interface's operator has been checked.
        let Some(operator) = operator_named(symbols.text(declared.name)) else { return };
        let is_in_place = is_in_place(symbols.text(declared.name));
        let is_static = extension.map_or(declared.modifiers.is_static(), |member| member.is_static);
        if declared.accessibility != Accessibility::Public || !is_in_place && !is_static {
            self.complain(
                method,
                if is_in_place { errors::operator_not_public } else { errors::operator_not_public_static },
            );
        }
        if symbols.has_erroneous_signature(method.into())
            || symbols[self.owner].modifiers.is_static() && extension.is_none()
        {
            return;
        }
        let Signature { parameters, return_type: result, .. } = symbols.definition_signature(method);
        let (receiver, operands) = parameters.split_at(usize::from(extension.is_some() && !is_static));
        let home = match extension {
            Some(member) => Home::Extension(symbols.extension_receiver(member).ty),
            None if declared.modifiers.is_virtual() => Home::Interface,
            None => Home::Type,
        };
        let mistake = match is_in_place {
            true => self.in_place_mistake(operator, receiver.first(), operands, *result),
            false => self.operator_mistake(operator, operands, *result, home),
        };
        if let Some(complaint) = mistake {
            self.complain(method, complaint);
        }
        self.check_partner(method, operator);
    }

    /// Some operators come in pairs, and a checked one needs its unchecked form.
    fn check_partner(&mut self, method: MethodId, operator: OverloadedOperator) {
        let symbols = self.symbols;
        let is_checked = symbols.text(symbols[method].name).starts_with("op_Checked");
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
        let (symbols, this) = (self.symbols, self.symbols.reference(Member::Method(method)));
        let is_static = !is_in_place(symbols.text(symbols[method].name));
        let Some(name) = operator_name(operator, false, is_static) else { return false };
        let mut others = symbols.counterparts_with_parameters(this, symbols.name(&name), self.this, RefMatch::Kind);
        others.any(|other| symbols.result_like(other, this.definition) == symbols.result_like(this, this.definition))
    }

    /// `receiver` is that of an extension block.
    fn in_place_mistake(
        &self,
        operator: OverloadedOperator,
        receiver: Option<&Parameter>,
        operands: &[Parameter],
        result: TypeId,
    ) -> Option<Complaint> {
        let symbols = self.symbols;
        Some(match (operator, operands, receiver) {
            (Compound(_), [] | [_, _, ..], _) => errors::in_place_operator_arity,
            _ if result != TypeId::VOID => errors::in_place_operator_result,
            (.., Some(receiver)) if symbols.is_value_type(receiver.ty) && receiver.ref_kind != RefKind::Ref => {
                errors::in_place_extension_of_copy
            }
            (.., Some(receiver)) if !symbols.is_value_type(receiver.ty) && !symbols.is_reference_type(receiver.ty) => {
                errors::in_place_extension_of_unknown_kind
            }
            _ => return passing_mistake(operands),
        })
    }

    fn operator_mistake(
        &self,
        operator: OverloadedOperator,
        operands: &[Parameter],
        result: TypeId,
        home: Home,
    ) -> Option<Complaint> {
        let symbols = self.symbols;
        let is_own = |ty: TypeId| match (home, self.without_nullable(ty)) {
            (Home::Extension(extended), _) => ty == extended,
            (Home::Interface, ty) if symbols.is_type_parameter(ty) => symbols.all_interfaces(ty).contains(&self.this),
            (_, ty) => ty == self.this,
        };
        let is_own_parameter = |it: &Parameter| is_own(it.ty) && self.without_nullable(it.ty) != self.this;
        Some(match (operator, operands) {
            (Binary(Add | Subtract), [] | [_, _, _, ..]) => errors::binary_operator_arity,
            (Binary(_), [_]) => errors::unary_operator_expected,
            (Binary(_), [] | [_, _, _, ..]) => errors::binary_operator_arity,
            (Unary(_) | Increment(_) | True | False, [_, _]) => errors::binary_operator_expected,
            (Unary(_) | Increment(_) | True | False, [] | [_, _, _, ..]) => errors::unary_operator_arity,
            (Implicit | Explicit, [] | [_, _, ..]) => errors::unary_operator_expected,
            _ if let Some(mistake) = passing_mistake(operands) => mistake,
            (Implicit | Explicit, [source]) if home == Home::Interface && !is_own(source.ty) && !is_own(result) => {
                errors::abstract_conversion_without_own_type
            }
            (Implicit | Explicit, [source]) => return self.conversion_mistake(source.ty, result, &is_own),
            (Increment(_), [operand]) if !is_own(operand.ty) => home.pick(
                errors::increment_operand,
                errors::abstract_increment_operand,
                errors::extension_increment_operand,
            ),
            (Increment(_), [operand])
                if !symbols.derives_from(symbols.strip_nullable(result), symbols.strip_nullable(operand.ty))
                    && !is_own(result) =>
            {
                errors::increment_result
            }
            (_, [operand]) if !is_own(operand.ty) => {
                home.pick(errors::unary_operand, errors::abstract_unary_operand, errors::extension_unary_operand)
            }
            (True | False, _) if result != TypeId::BOOL => errors::truth_result,
            (Binary(ShiftLeft | ShiftRight | UnsignedShiftRight), [left, _]) if !is_own(left.ty) => {
                home.pick(errors::shift_operand, errors::abstract_shift_operand, errors::extension_shift_operand)
            }
            (Binary(Equal | NotEqual), _) if home == Home::Interface && !operands.iter().any(is_own_parameter) => {
                errors::abstract_equality_operands
            }
            (_, [left, right]) if !is_own(left.ty) && !is_own(right.ty) => {
                home.pick(errors::binary_operands, errors::abstract_binary_operands, errors::extension_binary_operands)
            }
            _ if result == TypeId::VOID => errors::operator_returns_void,
            (Binary(Equal | NotEqual), _) if self.owner_kind() == TypeDefKind::Interface && home == Home::Type => {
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

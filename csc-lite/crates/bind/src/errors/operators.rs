//! The diagnostics of operators.

clr_lite_diagnostics::diagnostics! {
    error 19 bad_binary_operands(operator, left, right) = "there is no operator '{operator}' for '{left}' and '{right}'";
    error 20 division_by_zero() = "this divides by the constant zero";
    error 23 bad_unary_operand(operator, ty) = "there is no operator '{operator}' for '{ty}'";
    error 34 ambiguous_operator(operator, left, right) = "the operator '{operator}' is ambiguous for '{left}' and '{right}'";
    error 173 no_conditional_type(first, second) = "this conditional has no type, since neither '{first}' nor '{second}' converts to the other";
    error 217 logical_operator_types() = "to short-circuit, an operator must take and return one type";
    error 218 logical_operator_needs_truth(ty) = "to short-circuit, '{ty}' must declare 'operator true' and 'operator false'";
    error 220 constant_overflow() = "this constant expression overflows; use 'unchecked' to let it wrap";
    error 8095 constant_too_long(limit) = "this constant string would have more than {limit} characters";
    error 463 decimal_overflow() = "this decimal constant expression overflows";
    error 8115 throw_not_allowed() = "a throw expression cannot be used here";
    error 8327 ref_conditional_type_mismatch() = "both references of a conditional must have the same type";
    error 8310 untyped_operand(operator, operand) = "the operator '{operator}' cannot be applied to '{operand}'";
    error 8315 defaults_compared() = "neither operand gives the other a type";
    error 8715 repeated_suppression() = "one '!' is enough";
    error 8326 ref_conditional_needs_two_refs() = "either both branches of a conditional are 'ref', or neither is";
    error 8506 no_switch_type() = "the arms of this switch have no common type";
    error 8978 cannot_be_made_nullable(ty) = "'{ty}' cannot be made nullable";
    warning(1) 183 always_of_type(ty) = "this is always a '{ty}'";
    warning(1) 184 never_of_type(ty) = "this is never a '{ty}'";
    warning(3) 665 constant_assignment_in_condition() = "this condition assigns a constant; did you mean '=='?";
    warning(3) 1717 assigned_to_itself() = "this assigns a variable to itself";
    error 35 ambiguous_unary_operator(operator, ty) = "the operator '{operator}' is ambiguous for '{ty}'";
    error 9342 ambiguous_user_operator(first, second) = "the operators '{first}' and '{second}' apply equally well";
}

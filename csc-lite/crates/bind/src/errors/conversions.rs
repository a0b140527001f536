//! The diagnostics of conversions, functions as values, operators and assignment.

clr_lite_diagnostics::diagnostics! {
    // Conversions.
    error 29 no_implicit_conversion(from, to) = "'{from}' does not convert to '{to}'";
    error 30 no_conversion(from, to) = "'{from}' cannot be cast to '{to}'";
    error 31 constant_out_of_range(value, ty) = "the constant {value} does not fit in '{ty}'";
    error 37 null_to_value_type(ty) = "'{ty}' is a value type, so it cannot be null";
    error 39 no_as_conversion(from, to) = "a '{from}' can never be a '{to}'";
    error 77 as_needs_nullable_type(ty) = "'as' needs a type that can be null, and '{ty}' cannot";
    error 186 null_not_valid() = "null cannot be used here";
    error 221 constant_needs_unchecked(value, ty) = "the constant {value} does not fit in '{ty}'; use 'unchecked' to truncate it";
    error 266 conversion_needs_cast(from, to) = "'{from}' converts to '{to}' only with a cast";
    error 403 null_to_type_parameter(ty) = "'{ty}' might be a value type, so it cannot be null; use 'default'";
    error 413 as_needs_class_constraint(ty) = "'as' needs a type that can be null, and '{ty}' might be a value type";
    error 457 ambiguous_conversion(first, second) = "the conversions '{first}' and '{second}' apply equally well";
    error 664 literal_needs_suffix(ty, suffix) = "this literal is a double; add '{suffix}' to make it a '{ty}'";
    error 716 cast_to_static_class(ty) = "nothing can be cast to the static class '{ty}'";
    error 837 type_test_on_function() = "a lambda or a method group has no type to test";
    error 8346 stackalloc_conversion(ty) = "this 'stackalloc' does not convert to '{ty}'";
    error 8639 typeof_nullable_reference() = "'typeof' cannot name a nullable reference type; leave out the '?'";
    error 8650 is_nullable_reference(ty) = "'is' cannot test for a nullable reference type; use '{ty}'";
    error 8651 as_nullable_reference(ty) = "'as' cannot name a nullable reference type; use '{ty}'";
    error 8716 default_has_no_target() = "nothing says what type this 'default' has";

    // Delegates and lambdas.
    error 8078 lambdas_too_complex() = "these nested lambdas fit too many overloads to compile; write their parameters' types";
    error 123 no_overload_matches_delegate(name, ty) = "no overload of '{name}' matches the delegate '{ty}'";
    error 407 wrong_return_type(method, ty) = "'{method}' has the wrong return type for '{ty}'";
    error 428 method_group_to_non_delegate(name, ty) = "the method '{name}' does not convert to '{ty}'; did you mean to call it?";
    error 748 inconsistent_lambda_parameters() = "either all of a lambda's parameters have types, or none has";
    error 834 block_as_expression_tree() = "a lambda with a block body cannot be an expression tree";
    error 835 expression_tree_of_non_delegate(ty) = "an expression tree must be of a delegate type, not '{ty}'";
    error 1065 anonymous_method_default() = "an anonymous method's parameter cannot have a default value";
    error 1946 anonymous_method_as_expression_tree() = "an anonymous method cannot be an expression tree";
    error 1951 ref_parameter_in_expression_tree() = "an expression tree cannot have a by-reference parameter";
    error 1989 async_expression_tree() = "an async lambda cannot be an expression tree";
    error 4010 async_lambda_return_type(ty) = "an async lambda returns void or a task, so it does not convert to '{ty}'";
    error 9098 untyped_parameter_default(name) = "'{name}' needs a type to have a default value";
    error 762 partial_method_as_delegate(method) = "the partial method '{method}' has no body, so it cannot be made a delegate";
    warning(1) 8974 method_group_as_object(name) = "this makes a delegate of '{name}'; did you mean to call it?";
    error 1113 value_extension_as_delegate(method) = "'{method}' extends a value type, so it cannot be made a delegate";
    error 1618 conditional_method_as_delegate(method) = "'{method}' is conditional, so it cannot be made a delegate";
    error 1660 lambda_to_non_delegate(ty) = "a lambda does not convert to '{ty}', which is not a delegate type";
    error 1661 lambda_parameters_mismatch(ty) = "this lambda's parameters do not match those of '{ty}'";
    error 1662 lambda_result_does_not_convert() = "what this lambda returns does not convert to its delegate's return type";
    error 1676 lambda_parameter_needs_modifier(number, modifier) = "parameter {number} must be declared '{modifier}'";
    error 1677 lambda_parameter_has_modifier(number, modifier) = "parameter {number} must not be declared '{modifier}'";
    error 1678 lambda_parameter_type(number, written, wanted) = "parameter {number} is declared '{written}', but must be '{wanted}'";
    error 1688 anonymous_method_needs_parameters() = "this delegate has an 'out' parameter, so the anonymous method needs a parameter list";
    error 1728 unboxable_delegate_target(method) = "'{method}' belongs to a type that cannot be boxed, so it cannot be made a delegate";
    error 8902 callback_as_delegate(method) = "only native code can call '{method}', so it cannot be made a delegate";
    error 8986 target_unscopes(ty, parameter) = "'{ty}' has '{parameter}' as 'scoped', so this function must too";
    error 8917 no_delegate_type() = "no delegate type can be inferred for this function";
    error 8934 lambda_result_type_mismatch(ty) = "this lambda's return type is not that of '{ty}'";

    // Operators.
    error 19 bad_binary_operands(operator, left, right) = "there is no operator '{operator}' for '{left}' and '{right}'";
    error 20 division_by_zero() = "this divides by the constant zero";
    error 23 bad_unary_operand(operator, ty) = "there is no operator '{operator}' for '{ty}'";
    error 34 ambiguous_operator(operator, left, right) = "the operator '{operator}' is ambiguous for '{left}' and '{right}'";
    error 173 no_conditional_type(first, second) = "this conditional has no type, since neither '{first}' nor '{second}' converts to the other";
    error 217 logical_operator_types() = "to short-circuit, an operator must take and return one type";
    error 218 logical_operator_needs_truth(ty) = "to short-circuit, '{ty}' must declare 'operator true' and 'operator false'";
    error 220 constant_overflow() = "this constant expression overflows; use 'unchecked' to let it wrap";
    error 463 decimal_overflow() = "this decimal constant expression overflows";
    error 8115 throw_not_allowed() = "a throw expression cannot be used here";
    error 8153 ref_conditional_type_mismatch() = "both references of a conditional must have the same type";
    error 8310 untyped_operand(operator, operand) = "the operator '{operator}' cannot be applied to '{operand}'";
    error 8315 defaults_compared() = "neither operand gives the other a type";
    error 8598 suppression_on_target() = "'!' cannot follow the target of an assignment";
    error 8715 repeated_suppression() = "one '!' is enough";
    error 8326 ref_conditional_needs_two_refs() = "either both branches of a conditional are 'ref', or neither is";
    error 8506 no_switch_type() = "the arms of this switch have no common type";
    error 8978 cannot_be_made_nullable(ty) = "'{ty}' cannot be made nullable";
    warning(1) 183 always_of_type(ty) = "this is always a '{ty}'";
    warning(1) 184 never_of_type(ty) = "this is never a '{ty}'";
    warning(3) 665 constant_assignment_in_condition() = "this condition assigns a constant; did you mean '=='?";
    warning(3) 1717 assigned_to_itself() = "this assigns a variable to itself";

    // Variables and assignment.
    error 131 not_assignable() = "only a variable, a property or an indexer can be assigned";
    error 191 readonly_field_assigned(name) = "the readonly field '{name}' can only be assigned while its object is initialized";
    error 192 readonly_field_by_ref(name) = "the readonly field '{name}' can only be passed by reference in a constructor";
    error 198 static_readonly_field_assigned(name) = "the static readonly field '{name}' can only be assigned in a static constructor";
    error 199 static_readonly_field_by_ref(name) = "the static readonly field '{name}' can only be passed by reference in a static constructor";
    error 200 no_setter(name) = "'{name}' cannot be assigned, since it has no set accessor";
    error 206 property_by_ref() = "a property or an indexer that returns a value cannot be passed by reference";
    error 272 setter_inaccessible(name) = "the set accessor of '{name}' is not accessible from here";
    error 1059 not_incrementable() = "only a variable, a property or an indexer can be incremented or decremented";
    error 1510 not_referable() = "only an assignable variable can be used with 'ref' or 'out'";
    error 1525 ref_not_allowed() = "'ref' cannot be used here";
    error 1604 this_assigned() = "'this' is read-only here, so it cannot be assigned to";
    error 1605 this_by_ref() = "'this' is read-only here, so it cannot be used with 'ref' or 'out'";
    error 1612 copy_modified(value) = "'{value}' is a copy and not a variable, so it cannot be modified";
    error 1648 readonly_field_member_assigned(name) = "members of the readonly field '{name}' cannot be modified here";
    error 1649 readonly_field_member_by_ref(name) = "members of the readonly field '{name}' cannot be passed by reference here";
    error 1650 static_readonly_field_member_assigned(name) = "members of the static readonly field '{name}' cannot be modified here";
    error 1651 static_readonly_field_member_by_ref(name) = "members of the static readonly field '{name}' cannot be passed by reference here";
    error 1654 read_only_member_assigned(name, kind) = "'{name}' is a {kind}, so its members cannot be modified";
    error 1655 read_only_member_by_ref(name, kind) = "'{name}' is a {kind}, so its members cannot be passed by reference";
    error 1656 read_only_assigned(name, kind) = "'{name}' is a {kind}, so it cannot be assigned";
    error 1657 read_only_by_ref(name, kind) = "'{name}' is a {kind}, so it cannot be passed by reference";
    error 8156 not_referable_read_only() = "this is not a variable, so there can be no reference to it";
    error 8173 reference_type_mismatch(ty) = "this variable must be exactly of type '{ty}' to be referred to here";
    error 8183 cannot_infer_discard() = "this discard has no type, since its value has none";
    error 8185 declaration_not_allowed() = "a variable cannot be declared here";
    error 8209 void_discarded() = "there is no value to discard";
    error 8329 readonly_reference_by_ref() = "this is a read-only reference, so it cannot be used with 'ref' or 'out'";
    error 8330 readonly_reference_member_by_ref() = "members of a read-only reference cannot be used with 'ref' or 'out'";
    error 8331 readonly_reference_assigned() = "this is a read-only reference, so it cannot be assigned to";
    error 8332 readonly_reference_member_assigned() = "members of a read-only reference cannot be assigned";
    error 8373 not_a_ref_variable() = "only a ref variable can be assigned a reference";
    error 9114 readonly_parameter_assigned(name) = "'{name}' is a parameter of a readonly struct, so members cannot assign it";
    error 9116 readonly_parameter_by_ref(name) = "'{name}' is a parameter of a readonly struct, so members cannot pass it by reference";
    error 9117 readonly_parameter_member_assigned(name) = "'{name}' is a parameter of a readonly struct, so its members cannot be modified";
    error 9119 readonly_parameter_member_by_ref(name) = "'{name}' is a parameter of a readonly struct, so its members cannot be passed by reference";
    error 8852 init_only_assigned(name) = "'{name}' is init-only, so it can only be assigned while its object is initialized";
}

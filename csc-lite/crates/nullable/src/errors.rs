//! The nullable warnings.

clr_lite_diagnostics::diagnostics! {
    warning(1) 8597 thrown_null() = "the value being thrown may be null";
    warning(1) 8600 null_conversion() = "this may be null, but the type that it is given does not allow null";
    warning(1) 8601 null_assignment() = "this may be null, but what it is assigned to does not allow null";
    warning(1) 8602 null_dereference() = "this may be null here, and it is being dereferenced";
    warning(1) 8603 null_return() = "this may be null, but the return type does not allow null";
    warning(1) 8604 null_argument(parameter, method) = "this may be null, but the parameter '{parameter}' of '{method}' does not allow null";
    warning(1) 8605 null_unboxed() = "this may be null, and it is being unboxed";
    warning(1) 8607 disallowed_null() = "this may be null, which [DisallowNull] or [NotNull] forbids here";
    warning(1) 8618 uninitialized_member(name) = "'{name}' does not allow null, but may be null when the constructor ends; assign it, make it 'required', or add '?' to its type";
    warning(1) 9264 uninitialized_field_keyword(name) = "'{name}' does not allow null, but its field may be null when the constructor ends; assign it, make it 'required', or let its getter cope with null";
    warning(1) 8619 value_differs(from, to) = "'{from}' and '{to}' differ in where they allow null";
    warning(1) 8620 argument_differs(from, to, parameter, method) = "'{from}' differs in where it allows null from '{to}', the type of the parameter '{parameter}' of '{method}'";
    warning(1) 8624 output_differs(from, to, parameter, method) = "'{from}' differs in where it allows null from '{to}', which '{method}' puts in its parameter '{parameter}'";
    warning(1) 8625 null_literal() = "null is not allowed here";
    warning(1) 8629 empty_nullable() = "this nullable value may have no value here";
    warning(1) 8655 null_not_handled() = "this switch expression does not handle null, which its operand may be";

    warning(1) 8762 parameter_null_when(name, result) = "'{name}' may be null here, but its attribute promises otherwise when the result is '{result}'";
    warning(1) 8763 returns_after_all() = "this function is marked [DoesNotReturn], but can return here";
    warning(1) 8774 member_null_on_exit(name) = "'{name}' may be null here, but [MemberNotNull] promises otherwise";
    warning(1) 8775 member_null_when(name, result) = "'{name}' may be null here, but [MemberNotNullWhen] promises otherwise when the result is '{result}'";
    warning(1) 8777 parameter_null_on_exit(name) = "'{name}' may be null here, but [NotNull] promises otherwise";
    warning(1) 8825 result_null_despite(name) = "this may be null although '{name}' is not, which [NotNullIfNotNull] forbids";

    warning(1) 8608 override_type_differs(other) = "this type differs in where it allows null from that of '{other}', which it overrides";
    warning(1) 8609 override_result_differs(other) = "the return type differs in where it allows null from that of '{other}', which it overrides";
    warning(1) 8610 override_parameter_differs(name, other) = "the type of '{name}' differs in where it allows null from that in '{other}', which it overrides";
    warning(1) 8612 implementation_type_differs(other) = "this type differs in where it allows null from that of '{other}', which it implements";
    warning(1) 8613 implementation_result_differs(other) = "the return type differs in where it allows null from that of '{other}', which it implements";
    warning(1) 8614 implementation_parameter_differs(name, other) = "the type of '{name}' differs in where it allows null from that in '{other}', which it implements";
    warning(1) 8615 explicit_type_differs(other) = "this type differs in where it allows null from that of '{other}', which it implements";
    warning(1) 8616 explicit_result_differs(other) = "the return type differs in where it allows null from that of '{other}', which it implements";
    warning(1) 8617 explicit_parameter_differs(name, other) = "the type of '{name}' differs in where it allows null from that in '{other}', which it implements";
    warning(1) 8621 delegate_result_differs(delegate) = "the return type allows null where that of '{delegate}' does not";
    warning(1) 8622 delegate_parameter_differs(name, delegate) = "the parameter '{name}' differs in where it allows null from that of '{delegate}'";
    warning(1) 8633 constraints_differ(name, other) = "the constraints on '{name}' refuse null, which those in '{other}' allow";
    warning(1) 8764 override_result_allows_null(other) = "the result may be null, unlike that of '{other}', which it overrides";
    warning(1) 8765 override_parameter_null(name, other) = "'{name}' does not treat null as it does in '{other}', which this overrides";
    warning(1) 8766 implementation_result_allows_null(other) = "the result may be null, unlike that of '{other}', which it implements";
    warning(1) 8767 implementation_parameter_null(name, other) = "'{name}' does not treat null as it does in '{other}', which this implements";
    warning(1) 8768 explicit_result_allows_null(other) = "the result may be null, unlike that of '{other}', which it implements";
    warning(1) 8769 explicit_parameter_null(name, other) = "'{name}' does not treat null as it does in '{other}', which this implements";
    warning(1) 8770 lacks_does_not_return(other) = "this lacks the [DoesNotReturn] of '{other}'";
}

//! The diagnostics of unsafe code.

clr_lite_diagnostics::diagnostics! {
    error 193 not_a_pointer() = "'*' and '->' need a pointer";
    error 196 pointer_takes_one_index() = "a pointer takes exactly one index";
    error 208 managed_type_on_stack(ty) = "'{ty}' is a managed type, so it cannot be allocated on the stack";
    error 209 fixed_needs_pointer() = "the variable of a 'fixed' statement must be a pointer";
    error 211 no_address() = "this is not a variable, so it has no address";
    error 212 address_of_movable() = "this variable may move, so its address can only be taken by a 'fixed' statement";
    error 213 already_fixed() = "this variable cannot move, so it needs no 'fixed' statement";
    error 214 unsafe_context_needed() = "pointers can only be used in an unsafe context";
    error 227 unsafe_not_allowed() = "unsafe code needs the /unsafe option";
    error 233 sizeof_needs_unsafe(ty) = "'{ty}' has no constant size, so 'sizeof' needs an unsafe context";
    error 242 void_pointer_operation() = "this operation is not defined on 'void*'";
    error 244 type_test_on_pointer() = "'is' and 'as' cannot be used with pointers";
    error 247 negative_stackalloc_size() = "the size of a 'stackalloc' cannot be negative";
    error 255 stackalloc_in_handler() = "'stackalloc' cannot be used in a catch or finally block";
    error 821 implicitly_typed_fixed() = "the variable of a 'fixed' statement cannot be 'var'";
    error 1665 buffer_size_not_positive() = "a fixed-size buffer must have at least one element";
    error 1708 buffer_of_value() = "a fixed-size buffer can only be used through a variable";
    error 1666 buffer_not_pinned() = "this buffer may move, so it must be pinned by a 'fixed' statement";
    error 8385 cannot_be_pinned() = "a 'fixed' statement cannot pin this";
    warning(4) 8500 address_of_managed(ty) = "'{ty}' holds references, which the collector cannot see through a pointer";
    error 8811 method_address_to_delegate(name, ty) = "'&{name}' does not convert to the delegate '{ty}'; leave out the '&'";
    error 8905 named_pointer_argument() = "a function pointer's parameters have no names";
    error 8756 pointer_argument_count(ty, count) = "the function pointer '{ty}' does not take {count} arguments";
    error 8757 no_overload_matches_pointer(name, ty) = "no overload of '{name}' matches the function pointer '{ty}'";
    error 8759 address_of_instance_method(method) = "'{method}' is not static, so it has no function pointer";
    error 8786 wrong_calling_convention(method) = "'{method}' has another calling convention than this function pointer";
    error 8787 method_needs_address(name) = "the method '{name}' needs '&' to become a function pointer";
    error 8812 method_address_to_non_pointer(name, ty) = "'&{name}' does not convert to '{ty}', which is not a function pointer";
    error 1664 buffer_too_large() = "a fixed-size buffer holds less than 2 GB";
}

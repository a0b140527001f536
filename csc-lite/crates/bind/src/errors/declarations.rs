//! The diagnostics of constants, default values and local variables.

clr_lite_diagnostics::diagnostics! {
    error 110 circular_constant(name) = "the value of '{name}' depends on itself";
    error 8078 constant_chain_too_long(limit) = "more than {limit} constants wait in turn for this one; declare it before them";
    error 133 value_not_constant(name) = "the value of '{name}' must be a constant";
    error 134 reference_constant_not_null(name) = "'{name}' is of a reference type other than 'string', so its value must be null";
    error 145 constant_without_value() = "a constant needs a value";
    error 283 type_cannot_be_constant(ty) = "a constant cannot be of type '{ty}'";
    error 543 enum_value_too_large() = "this member's value does not fit in the enum's underlying type";
    error 723 variable_of_static_class(ty) = "a variable cannot be of the static class '{ty}'";
    error 815 var_cannot_hold(value) = "'var' cannot take its type from '{value}'";
    error 818 var_without_initializer() = "a 'var' variable needs an initializer";
    error 819 var_with_several_declarators() = "'var' can declare only one variable at a time";
    error 820 var_with_array_initializer() = "'var' cannot take its type from an array initializer; use 'new[]'";
    error 822 implicitly_typed_constant() = "a constant cannot be 'var'";
    error 1736 default_not_constant(name) = "the default value of '{name}' must be a constant";
    error 1750 default_does_not_convert(from, to) = "a default value of type '{from}' does not convert to '{to}'";
    error 1763 reference_default_not_null(name) = "'{name}' is of a reference type other than 'string', so its default must be null";
    error 1073 unexpected_ref() = "a constant or a 'using' variable cannot be 'ref'";
    error 1770 nullable_default(name) = "'{name}' is of a nullable struct type, so its default must be null";
    error 8171 value_initialized_by_reference() = "this variable holds a value, so it cannot be initialized with 'ref'";
    error 8172 reference_initialized_by_value() = "this variable is a reference, so it must be initialized with 'ref'";
    error 8174 ref_local_without_initializer() = "a ref local needs an initializer";
}

//! The diagnostics of patterns.

clr_lite_diagnostics::diagnostics! {
    error 8116 nullable_type_in_pattern(ty) = "a pattern cannot test for a nullable type; use '{ty}'";
    error 8117 bad_pattern_input(operand) = "'{operand}' is not a value that can be matched";
    error 8121 pattern_type_impossible(input, ty) = "a '{input}' can never be a '{ty}'";
    error 8502 wrong_subpattern_count(ty, length, count) = "a '{ty}' has {length} elements, but this pattern has {count}";
    error 8516 wrong_element_name(name, position) = "'{name}' does not name element {position} of the tuple";
    error 8517 wrong_parameter_name(name, parameter) = "the parameter of 'Deconstruct' at this position is '{parameter}', not '{name}'";
    error 8521 pointer_in_pattern() = "a pointer can only be matched against 'null' or 'var'";
    error 8522 named_subpattern_of_any_tuple() = "the items of an 'ITuple' have no names";
    error 9060 numeric_pattern_on_generic_number(ty) = "a number cannot match a '{ty}', which may be any kind of number; test for its type first";
    error 8782 ordered_against_nan() = "nothing is less or greater than NaN; use 'is double.NaN' to test for it";
    error 8980 misplaced_slice() = "a list pattern can have only one '..'";
    error 8985 not_countable(ty) = "a list pattern cannot match a '{ty}', which has no 'Length' or 'Count'";
    error 8503 property_pattern_needs_name() = "this subpattern needs the name of a property or a field";
    error 8505 default_as_pattern() = "'default' is not a pattern; write the value, or '_' to match anything";
    error 8780 variable_in_alternative() = "a variable cannot be declared under 'or' or 'not'";
    error 8781 relational_pattern_type(ty) = "a relational pattern cannot compare a '{ty}'";
    error 9135 pattern_needs_constant(ty) = "a constant of type '{ty}' is needed here";
}

//! Every diagnostic of flow analysis.

clr_lite_diagnostics::diagnostics! {
    error 161 missing_return(function) = "'{function}' can reach its end without returning a value";
    error 163 falls_through() = "this switch section runs on into the next; end it with 'break' or another jump";
    error 165 unassigned_local(name) = "the variable '{name}' may not have been assigned yet";
    error 170 unassigned_field(name) = "the field '{name}' may not have been assigned yet";
    error 177 out_parameter_not_assigned(name) = "the out parameter '{name}' must be assigned before control leaves here";
    error 269 unassigned_out_parameter(name) = "the out parameter '{name}' may not have been assigned yet";
    error 1643 lambda_missing_return(ty) = "this anonymous function can reach its end without returning a '{ty}'";
    error 4007 ref_struct_across_suspension(ty) = "a '{ty}' cannot be kept across an 'await' or a 'yield return'";
    error 9217 reference_across_suspension() = "a 'ref' local cannot be kept across an 'await' or a 'yield return'";
    error 8070 falls_out() = "the last switch section must also end with 'break' or another jump";
    warning(2) 162 unreachable() = "this code can never run";

    error 8120 unreachable_case() = "this case can never match: earlier ones take all its values, or it has none";
    error 8510 unreachable_arm() = "this pattern can never match: earlier arms take all its values, or it has none";
    error 8518 impossible_pattern(ty) = "no value of type '{ty}' can match this pattern";
    warning(1) 8509 not_exhaustive(example) = "this switch expression does not handle every value{example}";
    warning(1) 8519 constant_never_matches() = "this constant never matches the pattern";
    warning(1) 8520 constant_always_matches() = "this constant always matches the pattern";
    warning(1) 8524 unnamed_enum_values(example) = "this switch expression does not handle enum values that have no name{example}";
    warning(1) 8794 certain_pattern(ty) = "every value of type '{ty}' matches this pattern";
    warning(1) 8846 exhaustive_only_with_guards(example) = "this switch expression does not handle every value{example}, unless a 'when' clause holds";
    warning(1) 9336 redundant_alternative() = "this alternative adds nothing: 'not' applies only to what comes before the 'or'";

    error 8156 temporary_escapes() = "this value lives in a temporary, and a reference to it cannot go this far";
    error 8157 ref_local_escapes(name) = "'{name}' cannot be returned by reference, because what it was initialised to refer to cannot";
    error 8158 ref_local_field_escapes(name) = "a field of '{name}' cannot be returned by reference, because what '{name}' was initialised to refer to cannot";
    error 8166 value_parameter_escapes(name) = "a reference to '{name}' cannot leave the method, because it is not a 'ref' parameter";
    error 8167 value_parameter_field_escapes(name) = "a reference to a field of '{name}' cannot leave the method, because it is not a 'ref' parameter";
    error 8168 local_escapes(name) = "a reference to the local '{name}' cannot outlive it";
    error 8169 local_field_escapes(name) = "a reference to a field of the local '{name}' cannot outlive it";
    error 8170 this_escapes() = "a struct's member cannot let out a reference to 'this' or its fields, unless it is [UnscopedRef]";
    error 8347 result_escapes(method, parameter) = "the result of '{method}' cannot go this far, because it may refer to what was passed as '{parameter}'";
    error 8350 arguments_may_mix(method, parameter) = "'{method}' could store what is passed as '{parameter}' in another argument, which outlives it";
    error 8352 variable_escapes(name) = "'{name}' may refer to memory that does not last long enough for this use";
    error 9203 collection_escapes() = "the span of a collection expression cannot go where it may outlive its block";
    error 8353 stackalloc_escapes() = "memory from 'stackalloc' cannot go where it may outlive the method";
    error 8374 narrower_reference() = "the reference being assigned does not last as long as the variable that would hold it";
    error 9075 scoped_parameter_escapes(name) = "a reference to '{name}' cannot leave the method, because the parameter is scoped to it";
    error 9076 scoped_parameter_field_escapes(name) = "a reference to a field of '{name}' cannot leave the method, because the parameter is scoped to it";
    error 9077 return_only_parameter(name) = "a reference to '{name}' can leave the method only by being returned";
    error 9096 wider_contents() = "the variable being referred to may outlive what could be stored in it through this reference";
    error 9239 address_in_iterator() = "the variables of an iterator may move, so their addresses cannot be taken";
    error 9079 return_only_assigned() = "this reference can leave the method only by being returned, not by being stored";

    warning(3) 67 unused_event(name) = "the event '{name}' is never used";
    warning(2) 164 unused_label(name) = "nothing jumps to the label '{name}'";
    warning(3) 168 unused_local(name) = "the variable '{name}' is declared but never used";
    warning(3) 169 unused_field(name) = "the field '{name}' is never used";
    warning(3) 219 unread_local(name) = "the variable '{name}' is assigned, but its value is never used";
    warning(3) 414 unread_field(name) = "the field '{name}' is assigned, but its value is never used";
    warning(4) 649 unwritten_field(name) = "the field '{name}' is never assigned, so it always has its default value";
    warning(3) 8321 unused_local_function(name) = "the local function '{name}' is declared but never used";
}

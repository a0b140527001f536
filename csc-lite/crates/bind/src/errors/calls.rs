//! The diagnostics of calls and indexing.

clr_lite_diagnostics::diagnostics! {
    error 21 cannot_index(ty) = "a value of type '{ty}' cannot be indexed";
    error 22 wrong_index_count(rank) = "this array takes {rank} indices";
    error 121 ambiguous_call(first, second) = "this call fits '{first}' and '{second}' equally well";
    error 149 method_name_expected() = "a method or a delegate is needed here";
    error 411 cannot_infer_type_arguments(method) = "the type arguments of '{method}' cannot be inferred; write them out";
    error 1501 wrong_argument_count(name, count) = "no overload of '{name}' takes {count} arguments";
    error 1503 wrong_argument_type(number, from, to) = "argument {number} is '{from}', which does not convert to '{to}'";
    error 1593 delegate_argument_count(ty, count) = "the delegate '{ty}' does not take {count} arguments";
    error 1615 argument_has_modifier(number, modifier) = "argument {number} must not be passed with '{modifier}'";
    error 1620 argument_needs_modifier(number, modifier) = "argument {number} must be passed with '{modifier}'";
    error 1729 no_constructor_takes(ty, count) = "'{ty}' has no constructor that takes {count} arguments";
    error 1739 no_such_parameter(method, name) = "'{method}' has no parameter named '{name}'";
    error 1740 argument_named_twice(name) = "the argument '{name}' is given twice";
    error 1742 named_array_index() = "an array or pointer index cannot be named";
    error 1744 argument_already_given(name) = "the parameter '{name}' already has a positional argument";
    error 1746 no_such_delegate_parameter(ty, name) = "the delegate '{ty}' has no parameter named '{name}'";
    error 1929 wrong_receiver_type(from, name, to) = "'{from}' has no member '{name}', and the nearest extension method needs a '{to}'";
    error 7036 missing_argument(name, method) = "no argument is given for the parameter '{name}' of '{method}'";
    error 8323 named_argument_out_of_position(name) = "the argument '{name}' is out of position, so no unnamed argument may follow it";
    warning(1) 9191 ref_argument_for_in() = "this parameter is 'in', so 'ref' here means no more than 'in' does";
    warning(1) 9192 argument_needs_ref_or_in() = "this parameter is 'ref readonly', so its argument should say 'ref' or 'in'";
    warning(1) 9193 argument_needs_variable() = "this parameter is 'ref readonly', so its argument should be a variable";
    error 8901 callback_called(method) = "only native code can call '{method}', through a function pointer";
    error 9246 sealed_member_of_ref_struct(method) = "'{method}' is not virtual, so calling it would box what may be a ref struct";
}

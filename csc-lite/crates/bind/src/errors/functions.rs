//! The diagnostics of lambdas, and of methods that are made delegates.

clr_lite_diagnostics::diagnostics! {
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
}

//! What only shows once the generated code is known.

clr_lite_diagnostics::diagnostics! {
    error 518 missing_type(namespace, name) = "the generated code needs the type '{namespace}.{name}', which no reference defines";
    error 656 missing_member(owner, name) = "the generated code needs the member '{owner}.{name}', which is missing";
    error 1686 captured_and_pointed_at(name) = "'{name}' is used by a lambda or a local function, so it may move and its address cannot be taken";
    error 4007 ref_struct_across_await(ty) = "a value of the ref struct '{ty}' would have to be kept across an 'await'";
    error 8178 reference_across_await() = "a reference that a call returns would have to be kept across an 'await'";

    error 831 tree_with_base() = "an expression tree cannot use 'base'";
    error 832 tree_with_assignment() = "an expression tree cannot assign";
    error 834 tree_with_statements() = "only a lambda whose body is an expression can become an expression tree";
    error 838 tree_with_array_initializer() = "an expression tree cannot initialise an array of several dimensions";
    error 1944 tree_with_pointer() = "an expression tree cannot use pointers";
    error 7053 tree_with_other() = "an expression tree has no node for this kind of expression";
    error 8072 tree_with_conditional_access() = "an expression tree cannot use '?.' or '?[]'";
    error 8074 tree_with_index_initializer() = "an expression tree cannot initialise by index";
    error 8110 tree_with_local_function() = "an expression tree cannot use a local function";
    error 8122 tree_with_pattern() = "an expression tree cannot match a pattern";
    error 8188 tree_with_throw() = "an expression tree cannot throw";
    error 8514 tree_with_switch() = "an expression tree cannot have a switch expression";
    error 9307 tree_with_reordered_arguments() = "an expression tree cannot name arguments out of their order";
}

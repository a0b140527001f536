//! The diagnostics of simple names, their scopes and captures, and `nameof`.

clr_lite_diagnostics::diagnostics! {
    // Names and scopes.
    error 4003 await_as_identifier() = "in an async function 'await' is a keyword; write '@await'";
    error 100 duplicate_parameter(name) = "there is already a parameter named '{name}'";
    error 103 name_not_found(name) = "nothing named '{name}' is in scope";
    error 118 namespace_as_value(name) = "'{name}' is a namespace, but is used as a value";
    error 118 type_as_variable(name) = "'{name}' is a type, but is used as a variable";
    error 119 not_valid_here(name, kind) = "'{name}' is a {kind}, which cannot be used here";
    error 128 duplicate_local(name) = "this scope already has a variable or function named '{name}'";
    error 136 local_hides_enclosing(name) = "'{name}' cannot be declared here, since an enclosing scope declares it too";
    error 412 local_named_as_type_parameter(name) = "'{name}' is already the name of a type parameter";
    error 8801 top_level_local_in_type(name) = "'{name}' belongs to the top-level statements, so the members of a type cannot use it";
    error 9273 local_named_field() = "in an accessor, 'field' is the backing field; write '@field' to name a variable";
    warning(1) 9258 field_keyword_hides() = "here 'field' is the backing field; write '@field' for what else has that name";
    error 140 duplicate_label(name) = "this block already has a label named '{name}'";
    error 158 label_hides_enclosing(name) = "an enclosing block already has a label named '{name}'";
    error 841 used_before_declaration(name) = "'{name}' is used before it is declared";
    error 8196 out_variable_in_own_arguments(name) = "'{name}' cannot be used in the argument list that infers its type";
    error 26 this_in_static_member() = "a static member has no 'this'";
    error 27 this_not_available() = "'this' cannot be used here";
    error 174 no_base_class() = "this type has no base class";
    error 175 base_not_valid() = "'base' must be followed by a member or an index";
    error 1511 base_in_static_member() = "a static member has no 'base'";
    error 1512 base_not_available() = "'base' cannot be used here";
    error 844 used_before_hiding_declaration(name) = "'{name}' is used before its declaration, which hides the field of that name in the whole block";

    // Captures.
    error 1628 ref_parameter_captured(name) = "the by-reference parameter '{name}' cannot be used in a lambda, query or local function";
    error 1673 struct_this_captured() = "a lambda, query or local function in a struct cannot use 'this'; copy it to a local first";
    error 1764 fixed_local_captured(name) = "the fixed pointer '{name}' cannot be used in a lambda, query or local function";
    error 8175 ref_local_captured(name) = "'{name}' holds a reference, so it cannot be used in a lambda, query or local function";
    error 8421 static_local_function_captures(name) = "a static local function cannot use '{name}'";
    error 8422 static_local_function_captures_this() = "a static local function cannot use 'this' or 'base'";
    error 8820 static_lambda_captures(name) = "a static lambda cannot use '{name}'";
    error 8821 static_lambda_captures_this() = "a static lambda cannot use 'this' or 'base'";
    error 9108 ref_like_parameter_captured(name) = "the ref struct parameter '{name}' cannot be used in a lambda, query or local function";

    // `nameof`.
    error 8081 expression_has_no_name() = "'nameof' needs an expression that ends in a name";
    error 8093 extension_method_in_nameof() = "'nameof' cannot name an extension method through its receiver";
    error 9316 extension_in_nameof() = "'nameof' cannot name an extension member";
    error 8082 computation_in_nameof() = "the operand of 'nameof' is made of names only";
    error 8083 aliased_name_in_nameof() = "the operand of 'nameof' cannot end in '::' and a name";
    error 8084 generic_method_in_nameof() = "in 'nameof', a method takes no type arguments";
}

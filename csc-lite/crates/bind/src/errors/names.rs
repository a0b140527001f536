//! The diagnostics of names, members and calls.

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

    // Members.
    error 70 event_outside_its_type(name) = "outside its own type, the event '{name}' can only be used with += or -=";
    error 79 event_has_no_field(name) = "the event '{name}' can only be used with += or -=";
    error 117 no_static_member(owner, name) = "'{owner}' has no member named '{name}'";
    error 120 instance_needed(name) = "'{name}' is an instance member, so it needs an object";
    error 122 inaccessible(name) = "'{name}' is not accessible from here";
    error 154 no_getter(name) = "'{name}' cannot be read, since it has no get accessor";
    error 176 static_member_through_value(name) = "'{name}' is static: use the name of its type, not an instance";
    error 205 abstract_base_call(name) = "'{name}' is abstract, so it cannot be called through 'base'";
    error 229 ambiguous_member(first, second) = "this could mean either '{first}' or '{second}'";
    error 236 instance_member_in_initializer(name) = "a field initializer cannot use the instance member '{name}'";
    error 245 finalizer_called() = "a finalizer cannot be called directly";
    error 271 getter_inaccessible(name) = "the get accessor of '{name}' is not accessible from here";
    error 305 wrong_type_argument_count(name) = "'{name}' takes a different number of type arguments";
    error 307 member_not_generic(name) = "'{name}' cannot be given type arguments";
    error 308 method_not_generic(name) = "the method '{name}' is not generic, so it takes no type arguments";
    error 572 type_through_value(name) = "the nested type '{name}' must be named through its enclosing type, not a value";
    error 704 member_of_type_parameter(name) = "only static abstract and virtual members can be reached through the type parameter '{name}'";
    error 1061 no_member(owner, name) = "'{owner}' has no member named '{name}', and no extension method of that name applies to it";
    error 1540 protected_through_other_type(name, ty) = "the protected member '{name}' cannot be reached through a '{ty}' from here";
    error 1955 not_invocable(name) = "'{name}' is not a method or a delegate, so it cannot be called";
    error 8926 static_abstract_needs_type_parameter() = "a static abstract or virtual member can only be reached through a type parameter";
    error 250 base_finalizer_called() = "a finalizer calls its base class's by itself";
    error 571 special_method_called(method) = "'{method}' is an accessor or an operator, so it cannot be called by name";
    error 9339 ambiguous_extension(name) = "more than one extension member named '{name}' applies here";

    // Calls and indexing.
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

    // `nameof`.
    error 8081 expression_has_no_name() = "'nameof' needs an expression that ends in a name";
    error 8093 extension_method_in_nameof() = "'nameof' cannot name an extension method through its receiver";
    error 9316 extension_in_nameof() = "'nameof' cannot name an extension member";
    error 8082 computation_in_nameof() = "the operand of 'nameof' is made of names only";
    error 8083 aliased_name_in_nameof() = "the operand of 'nameof' cannot end in '::' and a name";
    error 8084 generic_method_in_nameof() = "in 'nameof', a method takes no type arguments";
}

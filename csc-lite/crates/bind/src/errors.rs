//! The diagnostics of bodies and constants, by subject.

clr_lite_diagnostics::diagnostics! {
    error 8000 unsupported(feature) = "csc-lite does not compile {feature} yet";
    error 518 missing_library_type(namespace, name) = "this needs the type '{namespace}.{name}', which no reference defines";
    error 656 missing_library_member(owner, name) = "this needs the member '{owner}.{name}', which the library lacks";

    // Names and scopes.
    error 100 duplicate_parameter(name) = "there is already a parameter named '{name}'";
    error 103 name_not_found(name) = "nothing named '{name}' is in scope";
    error 118 namespace_as_value(name) = "'{name}' is a namespace, but is used as a value";
    error 119 not_valid_here(name, kind) = "'{name}' is a {kind}, which cannot be used here";
    error 128 duplicate_local(name) = "this scope already has a variable or function named '{name}'";
    error 136 local_hides_enclosing(name) = "'{name}' cannot be declared here, since an enclosing scope declares it too";
    error 140 duplicate_label(name) = "this block already has a label named '{name}'";
    error 158 label_hides_enclosing(name) = "an enclosing block already has a label named '{name}'";
    error 841 used_before_declaration(name) = "'{name}' is used before it is declared";
    error 8081 expression_has_no_name() = "'nameof' needs an expression that ends in a name";
    error 8196 out_variable_in_own_arguments(name) = "'{name}' cannot be used in the argument list that infers its type";
    error 26 this_in_static_member() = "a static member has no 'this'";
    error 27 this_not_available() = "'this' cannot be used here";
    error 174 no_base_class() = "this type has no base class";
    error 175 base_not_valid() = "'base' must be followed by a member or an index";
    error 1511 base_in_static_member() = "a static member has no 'base'";
    error 1512 base_not_available() = "'base' cannot be used here";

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
    error 35 ambiguous_unary_operator(operator, ty) = "the operator '{operator}' is ambiguous for '{ty}'";
    error 9342 ambiguous_user_operator(first, second) = "the operators '{first}' and '{second}' apply equally well";
    error 1739 no_such_parameter(method, name) = "'{method}' has no parameter named '{name}'";
    error 1740 argument_named_twice(name) = "the argument '{name}' is given twice";
    error 1742 named_array_index() = "an array or pointer index cannot be named";
    error 1744 argument_already_given(name) = "the parameter '{name}' already has a positional argument";
    error 1746 no_such_delegate_parameter(ty, name) = "the delegate '{ty}' has no parameter named '{name}'";
    error 1929 wrong_receiver_type(from, name, to) = "'{from}' has no member '{name}', and the nearest extension method needs a '{to}'";
    error 7036 missing_argument(name, method) = "no argument is given for the parameter '{name}' of '{method}'";
    error 8323 named_argument_out_of_position(name) = "the argument '{name}' is out of position, so no unnamed argument may follow it";
    error 516 constructor_calls_itself() = "a constructor cannot call itself";

    // Conversions.
    error 29 no_implicit_conversion(from, to) = "'{from}' does not convert to '{to}'";
    error 30 no_conversion(from, to) = "'{from}' cannot be cast to '{to}'";
    error 31 constant_out_of_range(value, ty) = "the constant {value} does not fit in '{ty}'";
    error 37 null_to_value_type(ty) = "'{ty}' is a value type, so it cannot be null";
    error 39 no_as_conversion(from, to) = "a '{from}' can never be a '{to}'";
    error 77 as_needs_nullable_type(ty) = "'as' needs a type that can be null, and '{ty}' cannot";
    error 186 null_not_valid() = "null cannot be used here";
    error 221 constant_needs_unchecked(value, ty) = "the constant {value} does not fit in '{ty}'; use 'unchecked' to truncate it";
    error 266 conversion_needs_cast(from, to) = "'{from}' converts to '{to}' only with a cast";
    error 403 null_to_type_parameter(ty) = "'{ty}' might be a value type, so it cannot be null; use 'default'";
    error 413 as_needs_class_constraint(ty) = "'as' needs a type that can be null, and '{ty}' might be a value type";
    error 457 ambiguous_conversion(first, second) = "the conversions '{first}' and '{second}' apply equally well";
    error 664 literal_needs_suffix(ty, suffix) = "this literal is a double; add '{suffix}' to make it a '{ty}'";
    error 716 cast_to_static_class(ty) = "nothing can be cast to the static class '{ty}'";
    error 837 type_test_on_function() = "a lambda or a method group has no type to test";
    error 8716 default_has_no_target() = "nothing says what type this 'default' has";

    // Delegates and lambdas.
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
    error 8917 no_delegate_type() = "no delegate type can be inferred for this function";
    error 8934 lambda_result_type_mismatch(ty) = "this lambda's return type is not that of '{ty}'";

    // Operators.
    error 19 bad_binary_operands(operator, left, right) = "there is no operator '{operator}' for '{left}' and '{right}'";
    error 20 division_by_zero() = "this divides by the constant zero";
    error 23 bad_unary_operand(operator, ty) = "there is no operator '{operator}' for '{ty}'";
    error 34 ambiguous_operator(operator, left, right) = "the operator '{operator}' is ambiguous for '{left}' and '{right}'";
    error 173 no_conditional_type(first, second) = "this conditional has no type, since neither '{first}' nor '{second}' converts to the other";
    error 217 logical_operator_types() = "to short-circuit, an operator must take and return one type";
    error 218 logical_operator_needs_truth(ty) = "to short-circuit, '{ty}' must declare 'operator true' and 'operator false'";
    error 220 constant_overflow() = "this constant expression overflows; use 'unchecked' to let it wrap";
    error 463 decimal_overflow() = "this decimal constant expression overflows";
    error 8115 throw_not_allowed() = "a throw expression cannot be used here";
    error 8153 ref_conditional_type_mismatch() = "both references of a conditional must have the same type";
    error 8310 untyped_operand(operator, operand) = "the operator '{operator}' cannot be applied to '{operand}'";
    error 8326 ref_conditional_needs_two_refs() = "either both branches of a conditional are 'ref', or neither is";
    error 8506 no_switch_type() = "the arms of this switch have no common type";
    error 8978 cannot_be_made_nullable(ty) = "'{ty}' cannot be made nullable";
    warning(1) 183 always_of_type(ty) = "this is always a '{ty}'";
    warning(1) 184 never_of_type(ty) = "this is never a '{ty}'";
    warning(3) 665 constant_assignment_in_condition() = "this condition assigns a constant; did you mean '=='?";
    warning(3) 1717 assigned_to_itself() = "this assigns a variable to itself";

    // Variables and assignment.
    error 131 not_assignable() = "only a variable, a property or an indexer can be assigned";
    error 191 readonly_field_assigned(name) = "the readonly field '{name}' can only be assigned while its object is initialized";
    error 192 readonly_field_by_ref(name) = "the readonly field '{name}' can only be passed by reference in a constructor";
    error 198 static_readonly_field_assigned(name) = "the static readonly field '{name}' can only be assigned in a static constructor";
    error 199 static_readonly_field_by_ref(name) = "the static readonly field '{name}' can only be passed by reference in a static constructor";
    error 200 no_setter(name) = "'{name}' cannot be assigned, since it has no set accessor";
    error 206 property_by_ref() = "a property or an indexer that returns a value cannot be passed by reference";
    error 272 setter_inaccessible(name) = "the set accessor of '{name}' is not accessible from here";
    error 1059 not_incrementable() = "only a variable, a property or an indexer can be incremented or decremented";
    error 1510 not_referable() = "only an assignable variable can be used with 'ref' or 'out'";
    error 1525 ref_not_allowed() = "'ref' cannot be used here";
    error 1604 this_assigned() = "'this' is read-only here, so it cannot be assigned to";
    error 1605 this_by_ref() = "'this' is read-only here, so it cannot be used with 'ref' or 'out'";
    error 1612 copy_modified(value) = "'{value}' is a copy and not a variable, so it cannot be modified";
    error 1648 readonly_field_member_assigned(name) = "members of the readonly field '{name}' cannot be modified here";
    error 1649 readonly_field_member_by_ref(name) = "members of the readonly field '{name}' cannot be passed by reference here";
    error 1650 static_readonly_field_member_assigned(name) = "members of the static readonly field '{name}' cannot be modified here";
    error 1651 static_readonly_field_member_by_ref(name) = "members of the static readonly field '{name}' cannot be passed by reference here";
    error 1654 read_only_member_assigned(name, kind) = "'{name}' is a {kind}, so its members cannot be modified";
    error 1655 read_only_member_by_ref(name, kind) = "'{name}' is a {kind}, so its members cannot be passed by reference";
    error 1656 read_only_assigned(name, kind) = "'{name}' is a {kind}, so it cannot be assigned";
    error 1657 read_only_by_ref(name, kind) = "'{name}' is a {kind}, so it cannot be passed by reference";
    error 8156 not_referable_read_only() = "this is not a variable, so there can be no reference to it";
    error 8173 reference_type_mismatch(ty) = "this variable must be exactly of type '{ty}' to be referred to here";
    error 8183 cannot_infer_discard() = "this discard has no type, since its value has none";
    error 8185 declaration_not_allowed() = "a variable cannot be declared here";
    error 8209 void_discarded() = "there is no value to discard";
    error 8329 readonly_reference_by_ref() = "this is a read-only reference, so it cannot be used with 'ref' or 'out'";
    error 8330 readonly_reference_member_by_ref() = "members of a read-only reference cannot be used with 'ref' or 'out'";
    error 8331 readonly_reference_assigned() = "this is a read-only reference, so it cannot be assigned to";
    error 8332 readonly_reference_member_assigned() = "members of a read-only reference cannot be assigned";
    error 8373 not_a_ref_variable() = "only a ref variable can be assigned a reference";
    error 8852 init_only_assigned(name) = "'{name}' is init-only, so it can only be assigned while its object is initialized";

    // Objects and arrays.
    error 144 abstract_type_created(ty) = "'{ty}' is abstract or an interface, so it cannot be created";
    error 150 constant_expected() = "a constant is needed here";
    error 248 negative_array_size() = "an array's size cannot be negative";
    error 304 no_constructor_constraint(ty) = "'{ty}' has no 'new()' constraint, so it cannot be created";
    error 417 type_parameter_takes_no_arguments(ty) = "the type parameter '{ty}' can only be created without arguments";
    error 611 bad_array_element(ty) = "an array cannot hold '{ty}'";
    error 622 array_initializer_for_non_array() = "only an array can be initialized with braces; use 'new'";
    error 623 array_initializer_not_allowed() = "an array initializer cannot be used here; use 'new'";
    error 712 static_class_created(ty) = "the static class '{ty}' cannot be created";
    error 746 anonymous_property_has_no_name() = "this member of an anonymous type needs a name";
    error 826 no_best_array_type() = "these elements have no common type";
    error 828 bad_anonymous_property_value(value) = "a member of an anonymous type cannot hold '{value}'";
    error 833 duplicate_anonymous_property(name) = "this anonymous type already has a member named '{name}'";
    error 846 nested_initializer_expected() = "a nested array initializer is needed here";
    error 847 wrong_initializer_length(length) = "this initializer must have {length} elements";
    error 1586 array_needs_size() = "this needs a size or an initializer";
    error 1912 member_initialized_twice(name) = "'{name}' is initialized twice";
    error 1913 method_initialized(name) = "'{name}' is not a field or a property, so it cannot be initialized";
    error 1914 static_member_initialized(name) = "'{name}' is static, so an object initializer cannot set it";
    error 1918 nested_initializer_of_struct_property(ty) = "this property gives a copy of a '{ty}', so its members cannot be initialized";
    error 1922 not_a_collection(ty) = "'{ty}' does not implement IEnumerable, so it cannot have a collection initializer";
    error 1950 add_has_wrong_arguments(ty) = "no 'Add' method of '{ty}' takes this element";
    error 8752 not_a_target_for_new(ty) = "'new()' cannot create a '{ty}'";
    error 8754 new_has_no_target() = "nothing says what type this 'new()' creates";
    error 747 with_needs_assignments() = "a 'with' expression only assigns values to fields and properties";
    error 8858 cannot_copy_with(ty) = "'with' copies a record or a struct, which '{ty}' is not";
    error 8862 primary_constructor_not_called() = "the type has a primary constructor, so this one must call another with 'this(...)'";
    error 8867 no_copy_constructor(base) = "the base record '{base}' has no copy constructor";
    error 8868 copy_constructor_does_not_copy() = "a record's copy constructor must call that of its base record, or else the constructor of 'object'";
    warning(1) 8907 record_parameter_unread(name) = "the parameter '{name}' is never read: use it to initialise the member of that name";
    error 8982 primary_constructor_bypassed() = "this 'this()' only zeroes the struct: call the primary constructor, or one that does";
    error 9036 required_member_not_assigned(member) = "the required '{member}' must be given a value, and not only a nested initialiser";
    error 9105 primary_parameter_unavailable(name) = "the primary constructor's parameter '{name}' cannot be used here";
    error 9109 primary_ref_parameter_captured(name) = "the primary constructor's parameter '{name}' is a reference, so members cannot use it";
    warning(1) 9107 parameter_captured_and_passed(name) = "members use '{name}', and the base class may keep a copy of its own";
    warning(1) 9124 parameter_captured_and_stored(name) = "members use '{name}', and this keeps a second copy of it";
    warning(1) 9113 primary_parameter_unread(name) = "the parameter '{name}' is never read";
    error 9164 inline_array_not_writable() = "only an inline array that can be assigned converts to 'Span<T>'";
    error 9165 inline_array_not_variable() = "only an inline array in a variable converts to 'ReadOnlySpan<T>'";
    error 250 base_finalizer_called() = "a finalizer calls its base class's by itself";
    error 571 special_method_called(method) = "'{method}' is an accessor or an operator, so it cannot be called by name";
    error 1664 buffer_too_large() = "a fixed-size buffer holds less than 2 GB";
    error 9316 extension_in_nameof() = "'nameof' cannot name an extension member";
    error 768 constructor_cycle() = "this constructor calls itself through other constructors";
    error 445 unboxed_copy_modified() = "unboxing makes a copy, so changing it would have no effect";
    error 522 struct_calls_base() = "a struct has no base constructor to call";
    error 844 used_before_hiding_declaration(name) = "'{name}' is used before its declaration, which hides the field of that name in the whole block";
    error 1919 pointer_created(ty) = "'{ty}' is a pointer, which 'new' cannot create";
    error 1920 empty_element_initializer() = "an element of a collection initialiser needs a value";
    error 1958 delegate_with_initializer() = "a delegate cannot have an initialiser";
    error 8082 computation_in_nameof() = "the operand of 'nameof' is made of names only";
    error 8083 aliased_name_in_nameof() = "the operand of 'nameof' cannot end in '::' and a name";
    error 8084 generic_method_in_nameof() = "in 'nameof', a method takes no type arguments";
    error 9339 ambiguous_extension(name) = "more than one extension member named '{name}' applies here";
    error 9035 required_member_not_set(name) = "the required member '{name}' must be set in an object initializer";

    // Queries.
    error 1930 duplicate_range_variable(name) = "this query already has a range variable named '{name}'";
    error 1931 range_variable_hides_local(name) = "the range variable '{name}' has the name of a local variable";
    error 1932 bad_range_variable_value(value) = "a range variable cannot hold '{value}'";
    error 1939 range_variable_by_ref(name) = "the range variable '{name}' cannot be passed by reference";
    error 1940 ambiguous_query_pattern(ty, method) = "'{ty}' has several methods named '{method}' that suit this query equally well";
    error 1941 join_types_not_inferred(method) = "the type arguments of '{method}' cannot be inferred: the keys of a 'join' need a common type";
    error 1942 clause_types_not_inferred(method) = "the type arguments of '{method}' cannot be inferred from the expression in this clause";
    error 1943 source_types_not_inferred() = "the type arguments of 'SelectMany' cannot be inferred: this 'from' needs a collection";
    error 1947 range_variable_assigned(name) = "the range variable '{name}' is read-only";
    error 1948 range_variable_hides_type_parameter(name) = "the range variable '{name}' has the name of a type parameter of the method";
    error 1935 query_needs_linq(ty, method) = "'{ty}' has no '{method}' for this query; is 'using System.Linq;' missing?";
    error 1936 no_query_pattern(ty, method) = "'{ty}' has no '{method}' for this query";

    // Unsafe code.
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
    error 1666 buffer_not_pinned() = "this buffer may move, so it must be pinned by a 'fixed' statement";
    error 8385 cannot_be_pinned() = "a 'fixed' statement cannot pin this";
    error 8756 pointer_argument_count(ty, count) = "the function pointer '{ty}' does not take {count} arguments";
    error 8757 no_overload_matches_pointer(name, ty) = "no overload of '{name}' matches the function pointer '{ty}'";
    error 8759 address_of_instance_method(method) = "'{method}' is not static, so it has no function pointer";
    error 8786 wrong_calling_convention(method) = "'{method}' has another calling convention than this function pointer";
    error 8787 method_needs_address(name) = "the method '{name}' needs '&' to become a function pointer";
    error 8812 method_address_to_non_pointer(name, ty) = "'&{name}' does not convert to '{ty}', which is not a function pointer";

    // Patterns.
    error 8116 nullable_type_in_pattern(ty) = "a pattern cannot test for a nullable type; use '{ty}'";
    error 8117 bad_pattern_input(operand) = "'{operand}' is not a value that can be matched";
    error 8121 pattern_type_impossible(input, ty) = "a '{input}' can never be a '{ty}'";
    error 8502 wrong_subpattern_count(ty, length, count) = "a '{ty}' has {length} elements, but this pattern has {count}";
    error 8516 wrong_element_name(name, position) = "'{name}' does not name element {position} of the tuple";
    error 8517 wrong_parameter_name(name, parameter) = "the parameter of 'Deconstruct' at this position is '{parameter}', not '{name}'";
    error 8782 ordered_against_nan() = "nothing is less or greater than NaN; use 'is double.NaN' to test for it";
    error 8980 misplaced_slice() = "a list pattern can have only one '..'";
    error 8985 not_countable(ty) = "a list pattern cannot match a '{ty}', which has no 'Length' or 'Count'";
    error 8503 property_pattern_needs_name() = "this subpattern needs the name of a property or a field";
    error 8505 default_as_pattern() = "'default' is not a pattern; write the value, or '_' to match anything";
    error 8780 variable_in_alternative() = "a variable cannot be declared under 'or' or 'not'";
    error 8781 relational_pattern_type(ty) = "a relational pattern cannot compare a '{ty}'";
    error 9135 pattern_needs_constant(ty) = "a constant of type '{ty}' is needed here";

    // Constants and locals.
    error 110 circular_constant(name) = "the value of '{name}' depends on itself";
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
    error 8171 value_initialized_by_reference() = "this variable holds a value, so it cannot be initialized with 'ref'";
    error 8172 reference_initialized_by_value() = "this variable is a reference, so it must be initialized with 'ref'";
    error 8174 ref_local_without_initializer() = "a ref local needs an initializer";

    // Statements.
    error 139 no_enclosing_loop() = "there is no loop here to break out of or continue";
    error 152 duplicate_case(label) = "this switch already has the label '{label}'";
    error 153 goto_case_outside_switch() = "'goto case' can only be used in a switch statement";
    error 155 not_an_exception(ty) = "'{ty}' does not derive from Exception, so it cannot be caught";
    error 156 rethrow_outside_catch() = "'throw' without an exception can only be used in a catch clause";
    error 157 jump_out_of_finally() = "control cannot leave a finally block";
    error 159 no_such_label(label) = "there is no label in scope for '{label}'";
    error 160 catch_unreachable(ty) = "an earlier clause already catches every '{ty}'";
    error 185 lock_needs_reference(ty) = "'{ty}' is not a reference type, so it cannot be locked";
    error 201 not_a_statement() = "only an assignment, a call, an increment, 'await' or 'new' can be a statement";
    error 202 not_an_enumerator(ty) = "the enumerator '{ty}' needs a public 'bool MoveNext()' and a public 'Current'";
    error 210 resource_without_initializer() = "the variable of a 'using' or 'fixed' statement needs an initializer";
    error 724 rethrow_in_finally() = "'throw' without an exception cannot be used in a finally block";
    error 1017 catch_after_general_catch() = "no clause can follow one that catches everything";
    error 1023 embedded_declaration() = "a declaration or a label needs braces around it here";
    error 1579 not_enumerable(ty) = "'{ty}' has no 'GetEnumerator', so 'foreach' cannot go through it";
    error 1640 ambiguous_enumerable(ty) = "'{ty}' is enumerable in several ways; cast it to the one that is meant";
    error 1674 not_disposable(ty) = "'{ty}' does not implement IDisposable, so 'using' cannot dispose of it";
    error 446 foreach_over_function() = "'foreach' cannot go through a method or a lambda; did you mean to call it?";
    error 8647 using_declaration_in_section() = "a 'using' declaration in a switch section needs braces around it";
    error 8648 jump_past_using() = "a 'goto' cannot jump forwards over a 'using' declaration";
    error 8649 jump_back_over_using() = "a 'goto' cannot jump back over a 'using' declaration in the same block";
    warning(1) 7095 filter_always_true() = "this filter is always true, so it can be removed";
    warning(1) 8359 filter_always_false() = "this filter is always false, so the clause never runs";
    error 1632 jump_out_of_function() = "control cannot leave a lambda or a local function this way";
    warning(2) 469 goto_case_needs_cast(ty) = "this value does not convert implicitly to the switch's type, '{ty}'";
    warning(1) 1058 general_catch_after_exception() = "an earlier clause catches 'Exception', which leaves nothing for this one";
    warning(1) 1522 empty_switch() = "this switch has no sections";
    warning(3) 642 empty_statement() = "this empty statement may be a mistake";

    // Returns and iterators.
    error 126 return_needs_value(ty) = "this must return a '{ty}'";
    error 127 void_method_returns_value() = "this function returns void, so 'return' takes no value";
    error 1621 yield_in_lambda() = "'yield' cannot be used in a lambda";
    error 1622 return_in_iterator() = "an iterator cannot use 'return'; use 'yield return' or 'yield break'";
    error 1623 iterator_has_ref_parameter() = "an iterator cannot have a 'ref', 'in' or 'out' parameter";
    error 1624 not_an_iterator_type(ty) = "this cannot be an iterator, since '{ty}' is not an enumerable or enumerator interface";
    error 1625 yield_in_finally() = "'yield' cannot be used in a finally block";
    error 1626 yield_in_try_with_catch() = "'yield return' cannot be used in a try block that has a catch clause";
    error 1631 yield_in_catch() = "'yield return' cannot be used in a catch clause";
    error 1637 iterator_has_pointer_parameter() = "an iterator cannot have a pointer parameter";
    error 1997 task_method_returns_value() = "this async function's task has no result, so 'return' takes no value";
    error 4016 async_returns_task(ty) = "an async function returns its result, a '{ty}', and not the task; is 'await' missing?";
    error 8031 task_lambda_returns_value() = "this async lambda's task has no result, so 'return' takes no value";
    error 8403 stream_needs_async() = "an iterator that returns an async enumerable must be 'async'";
    error 8030 void_lambda_returns_value() = "this lambda's delegate returns void, so 'return' takes no value";
    error 8149 return_by_ref_in_value_function() = "this function returns a value, so it cannot 'return ref'";
    error 8150 return_by_value_in_ref_function() = "this function returns a reference, so it must 'return ref'";
}

// Tuples, collection expressions and inline arrays.
clr_lite_diagnostics::diagnostics! {
    error 8129 no_deconstruct(ty, count) = "'{ty}' has no void Deconstruct method with {count} out parameters";
    error 8130 cannot_infer_deconstructed(name) = "the type of '{name}' cannot be inferred";
    error 8131 deconstructing_typeless() = "only something that has a type can be deconstructed";
    error 8132 wrong_deconstruction_length(elements, targets) = "a tuple of {elements} elements cannot go into {targets} variables";
    error 8135 tuple_to_other_type(count, ty) = "a tuple of {count} elements does not convert to '{ty}'";
    error 8135 tuple_has_no_type() = "this tuple has an element with no type, and nothing here gives it one";
    error 8136 typed_deconstruction() = "only 'var' can come before a list of variables";
    error 8186 foreach_must_declare() = "'foreach' must declare its variables";
    error 8187 named_deconstruction_target() = "the targets of a deconstruction cannot have element names";
    error 8210 void_in_tuple() = "a tuple cannot have a void element";
    error 8384 tuple_lengths_differ(left, right) = "a tuple of {left} elements cannot be compared with one of {right}";
    error 9166 outside_inline_array() = "the index is outside the inline array";
    error 9174 not_a_collection_type(ty) = "a collection expression cannot build a '{ty}'";
    error 9176 collection_has_no_target() = "nothing here says which type of collection to build";
}

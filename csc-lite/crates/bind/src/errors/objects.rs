//! The diagnostics of creating objects, queries, unsafe code, tuples and constructors.

clr_lite_diagnostics::diagnostics! {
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
    error 8181 tuple_type_created() = "'new' cannot name a tuple type; write a tuple literal";
    error 8628 nullable_reference_created() = "'new' cannot name a nullable reference type; leave out the '?'";
    error 8752 not_a_target_for_new(ty) = "'new()' cannot create a '{ty}'";
    error 8754 new_has_no_target() = "nothing says what type this 'new()' creates";
    error 747 with_needs_assignments() = "a 'with' expression only assigns values to fields and properties";
    error 8858 cannot_copy_with(ty) = "'with' copies a record or a struct, which '{ty}' is not";
    error 9036 required_member_not_assigned(member) = "the required '{member}' must be given a value, and not only a nested initialiser";
    error 1919 pointer_created(ty) = "'{ty}' is a pointer, which 'new' cannot create";
    error 1920 empty_element_initializer() = "an element of a collection initialiser needs a value";
    error 1958 delegate_with_initializer() = "a delegate cannot have an initialiser";
    error 9035 required_member_not_set(name) = "the required member '{name}' must be set in an object initializer";

    // Queries.
    error 1930 duplicate_range_variable(name) = "this query already has a range variable named '{name}'";
    error 1931 range_variable_hides_local(name) = "the range variable '{name}' has the name of a local variable";
    error 1932 bad_range_variable_value(value) = "a range variable cannot hold '{value}'";
    error 1937 inner_variable_in_outer_key(name) = "'{name}' is not in scope to the left of 'equals'; swap the two sides";
    error 1938 outer_variable_in_inner_key(name) = "'{name}' is not in scope to the right of 'equals'; swap the two sides";
    error 1939 range_variable_by_ref(name) = "the range variable '{name}' cannot be passed by reference";
    error 1940 ambiguous_query_pattern(ty, method) = "'{ty}' has several methods named '{method}' that suit this query equally well";
    error 1941 join_types_not_inferred(method) = "the type arguments of '{method}' cannot be inferred: the keys of a 'join' need a common type";
    error 1942 clause_types_not_inferred(method) = "the type arguments of '{method}' cannot be inferred from the expression in this clause";
    error 1943 source_types_not_inferred() = "the type arguments of 'SelectMany' cannot be inferred: this 'from' needs a collection";
    error 1947 range_variable_assigned(name) = "the range variable '{name}' is read-only";
    error 1948 range_variable_hides_type_parameter(name) = "the range variable '{name}' has the name of a type parameter of the method";
    error 1934 query_needs_element_type(ty, method) = "'{ty}' has no '{method}' for this query; give the range variable a type";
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

    // Tuples, collection expressions and inline arrays.
    warning(1) 8123 element_name_ignored(name, ty) = "the name '{name}' is lost, since '{ty}' does not call this element so";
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
    error 9172 inline_array_index() = "an inline array takes one 'int', 'Index' or 'Range'";
    error 225 params_not_collection(ty) = "a 'params' parameter is a single-dimensional array or a collection, which '{ty}' is not";
    error 9212 cannot_spread(ty) = "'{ty}' has no 'GetEnumerator', so '..' cannot go through it";
    error 9214 collection_without_constructor(ty) = "a collection expression needs a constructor of '{ty}' that takes no arguments";
    error 9223 endless_packing(ty) = "to pack these arguments into a '{ty}' would take another '{ty}', without end";
    error 9228 params_without_constructor(ty) = "a 'params' parameter needs a constructor of '{ty}' that takes no arguments";
    error 9174 not_a_collection_type(ty) = "a collection expression cannot build a '{ty}'";
    error 9176 collection_has_no_target() = "nothing here says which type of collection to build";
    error 9164 inline_array_not_writable() = "only an inline array that can be assigned converts to 'Span<T>'";
    error 9165 inline_array_not_variable() = "only an inline array in a variable converts to 'ReadOnlySpan<T>'";

    // Constructors.
    error 8862 primary_constructor_not_called() = "the type has a primary constructor, so this one must call another with 'this(...)'";
    error 8867 no_copy_constructor(base) = "the base record '{base}' has no copy constructor";
    error 8868 copy_constructor_does_not_copy() = "a record's copy constructor must call that of its base record, or else the constructor of 'object'";
    warning(1) 8907 record_parameter_unread(name) = "the parameter '{name}' is never read: use it to initialise the member of that name";
    error 8982 primary_constructor_bypassed() = "this 'this()' only zeroes the struct: call the primary constructor, or one that does";
    error 9105 primary_parameter_unavailable(name) = "the primary constructor's parameter '{name}' cannot be used here";
    error 9109 primary_ref_parameter_captured(name) = "the primary constructor's parameter '{name}' is a reference, so members cannot use it";
    warning(1) 9107 parameter_captured_and_passed(name) = "members use '{name}', and the base class may keep a copy of its own";
    warning(1) 9124 parameter_captured_and_stored(name) = "members use '{name}', and this keeps a second copy of it";
    warning(1) 9113 primary_parameter_unread(name) = "the parameter '{name}' is never read";
    error 516 constructor_calls_itself() = "a constructor cannot call itself";
    error 768 constructor_cycle() = "this constructor calls itself through other constructors";
    error 522 struct_calls_base() = "a struct has no base constructor to call";
    error 9039 chains_to_required_setter() = "this calls a constructor with [SetsRequiredMembers], so it needs that attribute too";
}

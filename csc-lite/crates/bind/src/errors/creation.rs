//! The diagnostics of creating objects and arrays, and of constructors.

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
    error 1954 add_takes_reference(ty) = "the 'Add' method of '{ty}' has a 'ref' or 'out' parameter, which an element cannot suit";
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

//! The diagnostics of conversions, casts and type tests.

clr_lite_diagnostics::diagnostics! {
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
    error 8346 stackalloc_conversion(ty) = "this 'stackalloc' does not convert to '{ty}'";
    error 8639 typeof_nullable_reference() = "'typeof' cannot name a nullable reference type; leave out the '?'";
    error 8650 is_nullable_reference(ty) = "'is' cannot test for a nullable reference type; use '{ty}'";
    error 8651 as_nullable_reference(ty) = "'as' cannot name a nullable reference type; use '{ty}'";
    warning(1) 9216 lock_converted() = "as another type, a 'Lock' would be locked by its monitor, which does not exclude its other users";
    error 8716 default_has_no_target() = "nothing says what type this 'default' has";
}

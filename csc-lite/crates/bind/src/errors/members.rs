//! The diagnostics of member access.

clr_lite_diagnostics::diagnostics! {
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
}

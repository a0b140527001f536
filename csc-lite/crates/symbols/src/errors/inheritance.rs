//! Hiding, overriding and implementing.

clr_lite_diagnostics::diagnostics! {
    warning(2) 108 hides_member(name, hidden) = "'{name}' hides '{hidden}': say 'new' if that is meant";
    warning(4) 109 hides_nothing(name) = "'{name}' hides nothing, so it does not need 'new'";
    warning(2) 114 hides_virtual_member(name, hidden) = "'{name}' hides '{hidden}': say 'override' or 'new'";
    error 533 hides_abstract_member(name, hidden) = "'{name}' hides the abstract '{hidden}', which then cannot be overridden";

    error 72 overrides_non_event(name, base) = "'{name}' cannot override '{base}', which is not an event";
    error 115 nothing_to_override(name) = "no base class has a member for '{name}' to override";
    error 239 overrides_sealed(name, base) = "'{name}' cannot override '{base}', which is sealed";
    error 249 overrides_finalizer(name, base) = "'{name}' cannot override '{base}': write a finalizer";
    error 462 ambiguous_override(name, base) = "'{name}' could override '{base}' or another member with that signature";
    error 505 overrides_non_method(name, base) = "'{name}' cannot override '{base}', which is not a method";
    error 506 overrides_non_virtual(name, base) = "'{name}' cannot override '{base}', which is not virtual";
    error 507 override_changes_accessibility(name, base) = "'{name}' must have the accessibility of '{base}', which it overrides";
    error 508 override_changes_return_type(name, ty, base) = "'{name}' must return '{ty}' to override '{base}'";
    error 534 abstract_member_not_implemented(name, member) = "'{name}' does not override the abstract '{member}'";
    error 544 overrides_non_property(name, base) = "'{name}' cannot override '{base}', which is not a property";
    error 545 no_getter_to_override(name, base) = "'{base}' has no 'get' accessor for '{name}' to override";
    error 546 no_setter_to_override(name, base) = "'{base}' has no 'set' accessor for '{name}' to override";
    warning(1) 672 overrides_obsolete(name, base) = "'{name}' overrides the obsolete '{base}', and should be marked obsolete too";
    warning(1) 809 obsolete_override(name, base) = "'{name}' is obsolete, but '{base}', which it overrides, is not";
    error 1715 override_changes_type(name, ty, base) = "'{name}' must have the type '{ty}' to override '{base}'";
    error 8139 override_changes_tuple_names(name, base) = "'{name}' must name tuple elements as '{base}' does";
    error 8148 override_changes_ref_return(name, base) = "'{name}' must return by reference exactly as '{base}' does";
    error 9312 override_changes_operator(name, base) = "'{name}' must be an operator exactly when '{base}' is";
    error 8853 override_changes_init(name, base) = "'{name}' must be 'init' exactly when the accessor of '{base}' is";

    error 277 accessor_implementation_not_public(ty, member, candidate) = "'{ty}' does not implement '{member}': '{candidate}' is not public";
    error 425 implementation_constraints_differ(name, member) = "'{name}' must have the constraints of '{member}', which it implements";
    error 466 implementation_adds_params(name, member) = "'{name}' cannot have 'params', since '{member}' does not";
    error 629 conditional_implementation(name, member) = "'{name}' is conditional, so it cannot implement '{member}'";
    error 535 interface_member_not_implemented(ty, member) = "'{ty}' does not implement '{member}'";
    error 736 implementation_is_static(ty, member, candidate) = "'{ty}' does not implement '{member}': '{candidate}' is static";
    error 737 implementation_not_public(ty, member, candidate) = "'{ty}' does not implement '{member}': '{candidate}' is not public";
    error 738 implementation_return_type(ty, member, candidate) = "'{ty}' does not implement '{member}': '{candidate}' returns another type";
    error 8141 implementation_changes_tuple_names(name, member) = "'{name}' must name tuple elements as '{member}' does";
    error 8152 implementation_ref_return(ty, member, candidate) = "'{ty}' does not implement '{member}': '{candidate}' differs in returning by reference";
    error 8646 implemented_twice(ty, member) = "'{ty}' implements '{member}' more than once";
    error 8705 no_most_specific_implementation(ty, member) = "'{ty}' inherits several bodies for '{member}', and none is the most specific";
    error 8854 implementation_init_differs(name, member) = "'{name}' must be 'init' exactly when '{member}' is";
    error 8932 callback_as_implementation(name, member) = "only native code can call '{name}', so it cannot implement '{member}'";
    error 9102 implementation_is_unscoped(name, member) = "'{name}' cannot be [UnscopedRef], since '{member}' is not";
    error 9245 ref_struct_uses_default(ty, member) = "the ref struct '{ty}' must implement '{member}', since the interface's own body would box it";
    error 8928 implementation_is_not_static(ty, member, candidate) = "'{ty}' does not implement '{member}': '{candidate}' is not static";

    error 538 explicit_name_not_interface(name) = "'{name}' is not an interface";
    error 539 no_such_interface_member(name, interface) = "'{interface}' has no member for '{name}' to implement";
    error 540 interface_not_listed(ty, interface) = "'{ty}' does not list the interface '{interface}'";
    error 767 explicit_target_ambiguous(name, interface) = "'{name}' matches members of '{interface}' that differ only in 'ref' and 'out'";
    error 550 explicit_accessor_extra(name, member) = "'{name}' is an accessor that '{member}' does not have";
    error 551 explicit_accessor_missing(name, accessor) = "'{name}' does not implement '{accessor}'";
    error 9333 explicit_type_differs(name, ty) = "'{name}' must have the type '{ty}', as in its interface";
    error 9334 explicit_return_type_differs(name, ty) = "'{name}' must return '{ty}', as in its interface";
}

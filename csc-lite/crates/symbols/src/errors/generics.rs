//! Type parameters, their constraints, and the arguments given for them.

clr_lite_diagnostics::diagnostics! {
    error 692 duplicate_type_parameter(name) = "there is already a type parameter named '{name}'";
    warning(3) 693 hides_type_parameter(name) = "this '{name}' hides the type parameter of an enclosing type";
    error 694 type_parameter_named_as_owner(name) = "the type parameter '{name}' has the name of what it belongs to";
    error 1960 variance_not_allowed() = "only the type parameters of interfaces and delegates can be 'in' or 'out'";
    error 1961 variance_unsafe(name, keyword, direction) = "'{name}' is declared '{keyword}', but is used here as an {direction}";
    warning(3) 8387 hides_method_type_parameter(name) = "this '{name}' hides the type parameter of an enclosing method";
    error 8427 nested_in_variant_interface(name) = "'{name}' cannot be nested in an interface with 'in' or 'out' type parameters";

    warning(1) 8631 nullable_for_bound(argument, parameter, bound) = "'{argument}' allows null, but '{parameter}' must be a '{bound}', which does not";
    warning(1) 8632 annotation_without_context() = "this '?' has no meaning here; turn annotations on with '#nullable enable' or /nullable";
    warning(1) 8634 nullable_for_class(argument, parameter) = "'{argument}' allows null, but '{parameter}' has the constraint 'class'";
    warning(1) 8714 nullable_for_notnull(argument, parameter) = "'{argument}' allows null, but '{parameter}' has the constraint 'notnull'";

    error 80 constraints_without_type_parameters() = "only a generic declaration can have constraints";
    error 401 new_constraint_not_last() = "'new()' comes after the other constraints";
    error 405 duplicate_constraint(name) = "'{name}' is already a constraint";
    error 406 class_constraint_not_first(name) = "the class '{name}' comes before the other constraints";
    error 409 duplicate_constraint_clause(name) = "'{name}' already has a 'where' clause";
    error 449 kind_constraint_not_first() = "only one of 'class', 'struct', 'unmanaged' and 'notnull' is allowed, and it comes first";
    error 450 class_constraint_with_kind(name) = "the class '{name}' cannot be a constraint together with 'class' or 'struct'";
    error 451 new_constraint_with_struct() = "'struct' already implies 'new()'";
    error 454 circular_constraint(name, bound) = "the constraints of '{name}' and '{bound}' depend on each other";
    error 455 conflicting_constraints(name, first, second) = "'{name}' cannot derive from both '{first}' and '{second}'";
    error 456 constrained_to_struct_parameter(name, bound) = "'{name}' cannot be constrained to '{bound}', which is a struct";
    error 460 constraints_are_inherited() = "an override or explicit implementation inherits its constraints, and can restate only 'class' or 'struct'";
    error 699 constraint_on_unknown_parameter(name) = "this declaration has no type parameter named '{name}'";
    error 701 sealed_constraint(name) = "nothing derives from '{name}', so it cannot be a constraint";
    error 702 special_class_constraint(name) = "'{name}' cannot be a constraint";
    error 703 constraint_less_accessible(name, bound) = "'{name}' is more accessible than its constraint '{bound}'";
    error 706 invalid_constraint_type(name) = "'{name}' is not a class, an interface or a type parameter, so it cannot be a constraint";
    error 717 static_class_constraint(name) = "'{name}' is static, so it cannot be a constraint";
    error 8375 new_constraint_with_unmanaged() = "'unmanaged' already implies 'new()'";
    error 8379 constrained_to_unmanaged_parameter(name, bound) = "'{name}' cannot be constrained to '{bound}', which is unmanaged";
    error 8380 class_constraint_with_unmanaged(name) = "the class '{name}' cannot be a constraint together with 'unmanaged'";
    error 8665 class_not_inherited(name) = "the '{name}' of the method that this overrides or implements is not a reference type";
    error 8666 struct_not_inherited(name) = "the '{name}' of the method that this overrides or implements is not a value type";
    error 8823 default_constraint_misplaced() = "'default' is a constraint only for overrides and explicit implementations";
    error 9243 class_allows_ref_struct() = "a type parameter that is a class cannot allow a ref struct";
    error 9242 allows_not_last() = "'allows ref struct' comes after the other constraints";

    error 306 pointer_type_argument(ty) = "'{ty}' cannot be a type argument";
    error 310 argument_not_constructible(ty, place) = "'{ty}' cannot be {place}, which needs a concrete type with a public parameterless constructor";
    error 311 no_reference_conversion(ty, place, bound) = "'{ty}' cannot be {place}: it is not a '{bound}'";
    error 312 nullable_not_convertible(ty, place, bound) = "'{ty}' cannot be {place}: a nullable type is not a '{bound}'";
    error 313 nullable_lacks_interface(ty, place, bound) = "'{ty}' cannot be {place}: a nullable type does not implement '{bound}'";
    error 314 no_type_parameter_conversion(ty, place, bound) = "'{ty}' cannot be {place}: it is not constrained to '{bound}'";
    error 315 no_boxing_conversion(ty, place, bound) = "'{ty}' cannot be {place}: it does not box to '{bound}'";
    error 452 argument_not_reference_type(ty, place) = "'{ty}' cannot be {place}, which needs a reference type";
    error 453 argument_not_value_type(ty, place) = "'{ty}' cannot be {place}, which needs a value type that is not nullable";
    error 718 static_type_argument(ty) = "'{ty}' is static, so it cannot be a type argument";
    error 8377 argument_not_unmanaged(ty, place) = "'{ty}' cannot be {place}, which needs a value type that holds no references and is not nullable";
    error 8920 argument_has_static_abstract_members(ty) = "'{ty}' has a static abstract member that nothing implements, so it cannot be a type argument";
    error 9244 ref_struct_type_argument(ty, place) = "'{ty}' cannot be {place}, which does not allow a ref struct";
    error 9040 argument_has_required_members(ty, place) = "'{ty}' cannot be {place}: 'new()' would not set its required members";
}

//! The declarations of types.

clr_lite_diagnostics::diagnostics! {
    error 101 duplicate_type(name) = "this namespace already has something named '{name}'";
    error 106 modifier_not_allowed(keyword) = "'{keyword}' is not allowed on this declaration";
    error 107 several_accessibilities() = "a declaration has only one accessibility";
    error 418 abstract_and_sealed_class(name) = "'{name}' is abstract, so it cannot be sealed or static";
    error 441 static_and_sealed_class(name) = "'{name}' is static, so it cannot be sealed too";
    error 1527 namespace_member_accessibility(name) = "'{name}' is not nested in a type, so it is either public or internal";
    error 9052 file_type_with_accessibility() = "a 'file' type has no accessibility modifier";
    error 9053 file_type_as_base(name, base) = "'{name}' is not a 'file' type, so it cannot derive from '{base}'";
    warning(1) 8860 type_named_record() = "a type named 'record' is easily mistaken for the keyword";
    warning(7) 8981 type_named_in_lower_case(name) = "'{name}' has only lower-case letters, as a later keyword might";
    error 9029 type_named_required() = "a type cannot be named 'required'; write '@required'";
    error 9056 type_named_file() = "a type cannot be named 'file'; write '@file'";
    error 9062 type_named_scoped() = "a type cannot be named 'scoped'; write '@scoped'";
    error 9306 type_named_extension() = "a type cannot be named 'extension'; write '@extension'";
    error 9054 nested_file_type() = "a 'file' type cannot be nested";

    error 260 missing_partial(name) = "another declaration of '{name}' is partial, so this one must be too";
    error 261 partial_kinds_differ(name) = "the parts of '{name}' must be all classes, all structs or all interfaces";
    error 262 partial_accessibilities_differ(name) = "the parts of '{name}' state different accessibilities";
    error 263 partial_bases_differ(name) = "the parts of '{name}' name different base classes";
    error 264 partial_type_parameters_differ(name) = "the parts of '{name}' name their type parameters differently";
    error 265 partial_constraints_differ(name) = "the parts of '{name}' have different constraints";
    error 267 partial_not_allowed(name) = "'{name}' is an enum or a delegate, which cannot be partial";
    error 1067 partial_variances_differ(name) = "the parts of '{name}' give their type parameters different variance";

    error 60 base_class_less_accessible(name, base) = "'{name}' is more accessible than its base class '{base}'";
    error 61 base_interface_less_accessible(name, base) = "'{name}' is more accessible than its base interface '{base}'";
    error 9338 base_argument_less_accessible(name, base) = "'{name}' is more accessible than a type argument of its base class '{base}'";
    error 146 circular_base_class(name, base) = "'{name}' and its base class '{base}' depend on each other";
    error 509 derives_from_sealed(name, base) = "'{name}' cannot derive from '{base}', which is sealed";
    error 527 not_an_interface(name) = "'{name}' is not an interface, and only interfaces can be listed here";
    error 528 duplicate_interface(name) = "'{name}' is already listed";
    error 8140 interface_renames_tuple(name) = "'{name}' is already listed, with other names for the elements of a tuple";
    error 529 circular_interface(name, base) = "'{name}' and its base interface '{base}' inherit from each other";
    error 644 derives_from_special(name, base) = "'{name}' cannot derive from '{base}', which is reserved for the language";
    error 689 derives_from_type_parameter(name) = "'{name}' is a type parameter, which cannot be a base";
    error 695 interfaces_may_unify(first, second) = "'{first}' and '{second}' are one interface for some type arguments";
    error 709 derives_from_static(name, base) = "'{name}' cannot derive from '{base}', which is static";
    error 713 static_class_with_base(name, base) = "'{name}' is static, so it cannot derive from '{base}'";
    error 714 static_class_with_interface(name) = "'{name}' is static, so it cannot implement an interface";
    error 1008 invalid_enum_base() = "an enum's underlying type is byte, sbyte, short, ushort, int, uint, long or ulong";
    error 1521 invalid_base_type(name) = "'{name}' cannot be a base";
    error 1721 several_base_classes(name, base) = "'{name}' already has a base class, so '{base}' cannot be one";
    error 1722 base_class_not_first(name, base) = "'{name}' must list its base class '{base}' before its interfaces";

    error 7013 namespace_too_long(most) = "the full name of this namespace is longer than {most} bytes";
    error 8078 nested_too_deeply(name, most) = "'{name}' is nested in more than {most} types";
    error 8078 inherits_too_deeply(name, most) = "'{name}' has more than {most} levels of bases";
    error 8078 too_many_interfaces(name, most) = "'{name}' has more than {most} interfaces";
    error 8078 too_many_constructions(name, interface, most) = "'{name}' is generic, and has more than {most} constructions of '{interface}'";
    error 8078 type_too_large(outline, levels, parts) = "a type of the form '{outline}' has more than {levels} levels or {parts} parts";

    warning(3) 282 fields_in_several_parts(name) = "several parts of the struct '{name}' have fields, so their order in memory is not defined";
    error 523 struct_layout_cycle(field) = "'{field}' makes its struct contain itself";
    error 8958 struct_constructor_not_public(name) = "'{name}' is a struct's parameterless constructor, which must be public";
    error 8983 struct_initializers_without_constructor(name) = "the struct '{name}' has field initializers, so it needs a constructor";

    warning(3) 659 equals_without_hash_code(name) = "'{name}' overrides 'Equals' but not 'GetHashCode'";
    warning(3) 660 operator_without_equals(name) = "'{name}' defines '==' or '!=' but does not override 'Equals'";
    warning(3) 661 operator_without_hash_code(name) = "'{name}' defines '==' or '!=' but does not override 'GetHashCode'";

    error 111 record_supplies_member(name) = "a record always gets '{name}' from the compiler, so it cannot declare it";
    warning(3) 8851 record_equals_without_hash_code(name) = "the record declares '{name}' but not 'GetHashCode'";
    error 8859 record_member_named_clone(name) = "'{name}': a record cannot have a member named 'Clone'";
    error 8861 unexpected_base_arguments() = "only a base class takes arguments";
    error 9343 base_arguments_without_parameters() = "only a type with a parameter list passes arguments to its base here";
    error 8863 several_parameter_lists() = "only one part of a type can have a parameter list";
    error 8864 record_derives_from_class(base) = "a record derives from 'object' or from a record, which '{base}' is not";
    error 8865 class_derives_from_record(base) = "only a record can derive from the record '{base}'";
    error 8866 positional_member_mismatch(member, ty) = "'{member}' has this parameter's name, so it must be a readable instance property or field of type '{ty}'";
    error 8869 record_member_not_override(name) = "'{name}' must override the method of 'object'";
    error 8870 record_member_sealed(name) = "'{name}' cannot be sealed, since its record is not";
    error 8871 record_method_not_override(name) = "'{name}' must override the method of the base record";
    error 8874 record_member_type(name) = "'{name}' does not have the type that a record needs of it";
    error 8876 record_contract_not_override(name) = "'{name}' must override the property of the base record";
    error 8877 record_member_static(name) = "'{name}' cannot be static";
    error 8906 record_contract_without_getter(name) = "'{name}' needs a 'get' accessor";
    error 8910 primary_constructor_is_copy(name) = "the primary constructor of '{name}' has the parameters of its copy constructor";
    error 8872 record_member_not_overridable(name) = "'{name}' must be virtual, since its record is not sealed";
    error 8873 record_member_not_public(name) = "'{name}' must be public";
    error 8875 record_member_not_protected(name) = "'{name}' must be protected";
    error 8878 copy_constructor_accessibility(name) = "the copy constructor '{name}' must be public or protected, since its record is not sealed";
    error 8879 record_member_not_private(name) = "'{name}' must be private";
    error 8908 record_pointer_field(name) = "'{name}' is a pointer, which a record cannot compare";
    error 9110 captured_ref_struct(name) = "the parameter '{name}' is a ref struct, so members cannot use it";
    error 9122 parameter_list_not_allowed() = "only a class, a struct or a record can have a parameter list";
}

//! References, directives, and names that have no meaning or the wrong one.

clr_lite_diagnostics::diagnostics! {
    error 8000 unsupported(feature) = "csc-lite does not support {feature} yet";

    error 9 damaged_reference(path, cause) = "the reference '{path}' is damaged: {cause}";
    error 12 assembly_not_referenced(ty, user, assembly) = "'{user}' uses the type '{ty}' of the assembly '{assembly}', which is not referenced";
    error 518 predefined_type_missing(name) = "no reference defines '{name}', which the language needs";
    error 1509 not_an_assembly(path) = "'{path}' is a module and not an assembly: use /addmodule";
    error 7069 type_missing_from_assembly(ty, user, assembly) = "'{user}' expects the type '{ty}' in '{assembly}', which does not have it";

    warning(3) 105 duplicate_using(name) = "'{name}' is already imported here";
    error 138 using_names_type(name) = "'{name}' is a type and not a namespace: write 'using static'";
    error 430 extern_alias_undefined(name) = "no reference has the alias '{name}'";
    error 1681 global_extern_alias() = "'global' is predefined, and cannot be an 'extern alias'";
    error 8085 static_alias() = "a 'using static' directive cannot declare an alias";
    error 9055 file_type_in_global_using(name) = "'{name}' belongs to this file, so other files cannot import it";
    error 9131 unsafe_namespace_import() = "only an alias or a 'using static' can be 'unsafe'";
    error 9132 alias_of_nullable_reference() = "an alias cannot name a nullable reference type";
    error 9137 using_static_of_unnamed_type(name) = "'{name}' has no members to import";
    warning(2) 440 alias_named_global() = "'global::' always means the global namespace, and not this alias";
    error 431 alias_names_type(name) = "the alias '{name}' names a type, so it is followed by '.' and not by '::'";
    error 432 alias_not_found(name) = "there is no alias named '{name}'";
    error 576 alias_conflicts_with_member(name) = "'{name}' is both an alias and a member of this namespace";
    error 1537 duplicate_alias(name) = "the alias '{name}' is already defined";
    error 7007 using_static_names_namespace(name) = "'{name}' is a namespace and not a type: leave out 'static'";

    error 104 ambiguous_name(name, first, second) = "'{name}' could mean '{first}' or '{second}'";
    error 118 namespace_used_as_type(name) = "'{name}' is a namespace, but a type is needed here";
    error 122 inaccessible(name) = "'{name}' is not accessible from here";
    error 214 pointer_outside_unsafe() = "pointers and fixed-size buffers need an 'unsafe' context";
    error 227 unsafe_not_allowed() = "unsafe code needs the /unsafe option";
    error 234 not_in_namespace(name, namespace) = "the namespace '{namespace}' has no type or namespace named '{name}'";
    error 246 name_not_found(name) = "no type or namespace named '{name}' is in scope";
    error 305 wrong_type_argument_count(name, arity) = "'{name}' takes {arity} type argument(s)";
    error 308 type_is_not_generic(name) = "'{name}' is not generic, so it takes no type arguments";
    error 400 not_in_global_namespace(name) = "the global namespace has no type or namespace named '{name}'";
    error 426 nested_type_not_found(name, ty) = "'{ty}' has no nested type named '{name}'";
    error 433 type_in_two_assemblies(name, first, second) = "both '{first}' and '{second}' define the type '{name}'";
    warning(2) 436 type_shadows_import(name, assembly) = "the source's '{name}' is used, and not the one in '{assembly}'";
    error 611 ref_struct_array_element(ty) = "'{ty}' lives only on the stack, so an array cannot hold it";
    error 673 system_void() = "'System.Void' cannot be named in C#: write 'void'";
    error 704 lookup_in_type_parameter(name) = "'{name}' is a type parameter, which has no nested types";
    error 719 static_array_element(ty) = "'{ty}' is a static class, so an array cannot hold it";
    error 825 var_out_of_place() = "'var' is only for the declaration of a local variable";
    error 1547 void_out_of_place() = "'void' cannot be used here";
    error 7003 unbound_generic_name() = "type arguments can be left out only in 'typeof' and 'nameof'";
    warning(4) 8500 pointer_to_managed(ty) = "this points to '{ty}', which holds references that the collector cannot see through a pointer";
    error 8808 pointer_result_modifier() = "a function pointer's result can only be 'ref' or 'ref readonly'";
    error 8890 unknown_calling_convention(name) = "there is no calling convention named '{name}'";

    warning(1) 612 obsolete(name) = "'{name}' is obsolete";
    warning(2) 618 obsolete_with_message(name, message) = "'{name}' is obsolete: {message}";
    error 619 obsolete_error(name, message) = "'{name}' is obsolete: {message}";

    strict_warning 9204 experimental(name) = "'{name}' is experimental, and may change or go; silence this code to use it all the same";

    error 616 not_an_attribute_class(name) = "'{name}' does not derive from 'Attribute'";
    error 653 abstract_attribute(name) = "the attribute class '{name}' is abstract";
    warning(1) 657 attribute_target_not_here(target) = "this declaration has no '{target}' to apply an attribute to, so it is ignored";
    warning(1) 658 unknown_attribute_target(target) = "'{target}' is not an attribute target, so the attribute is ignored";
    error 1614 ambiguous_attribute(name) = "'{name}' could mean the attribute '{name}' or '{name}Attribute'";

    error 17 several_entry_points() = "more than one method could be the entry point: choose its type with /main";
    warning(4) 28 main_signature(name) = "'{name}' does not have the signature of an entry point";
    warning(4) 402 generic_main(name) = "'{name}' is generic or in a generic type, so it cannot be an entry point";
    error 1555 main_type_not_found(name) = "the source has no type '{name}', which /main names";
    error 1556 main_type_unsuitable(name) = "'{name}', which /main names, must be a class, struct or interface that is not generic";
    error 1558 no_main_in_type(name) = "'{name}' has no static 'Main' method that can be an entry point";
    error 5001 no_entry_point() = "the program has no top-level statements and no static 'Main' method that can be an entry point";
    warning(1) 7022 main_ignored(name) = "the program starts at its top-level statements, and not at '{name}'";
    error 8802 top_level_statements_in_several_files() = "only one file can have top-level statements";
    error 8805 top_level_statements_in_library() = "only an executable can have top-level statements";

    error 8125 tuple_name_out_of_place(name, position) = "only element {position} of a tuple can be named '{name}'";
    error 8126 reserved_tuple_name(name) = "every tuple has a member '{name}', so an element cannot have that name";
    error 8127 duplicate_tuple_name(name) = "another element of this tuple is named '{name}'";
    error 8179 value_tuple_missing(arity) = "no reference defines the 'System.ValueTuple' of {arity} type parameters, which tuples need";
}

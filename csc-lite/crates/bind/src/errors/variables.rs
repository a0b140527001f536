//! The diagnostics of assigning to, and referring to, what is no writable variable.

clr_lite_diagnostics::diagnostics! {
    error 131 not_assignable() = "only a variable, a property or an indexer can be assigned";
    error 191 readonly_field_assigned(name) = "the readonly field '{name}' can only be assigned while its object is initialized";
    error 192 readonly_field_by_ref(name) = "the readonly field '{name}' can only be passed by reference in a constructor";
    error 198 static_readonly_field_assigned(name) = "the static readonly field '{name}' can only be assigned in a static constructor";
    error 199 static_readonly_field_by_ref(name) = "the static readonly field '{name}' can only be passed by reference in a static constructor";
    error 200 no_setter(name) = "'{name}' cannot be assigned, since it has no set accessor";
    error 206 property_by_ref() = "a property or an indexer that returns a value cannot be passed by reference";
    error 272 setter_inaccessible(name) = "the set accessor of '{name}' is not accessible from here";
    warning(1) 420 volatile_by_ref(name) = "'{name}' is volatile, but what is done through a reference to it is not";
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
    error 9114 readonly_parameter_assigned(name) = "'{name}' is a parameter of a readonly struct, so members cannot assign it";
    error 9116 readonly_parameter_by_ref(name) = "'{name}' is a parameter of a readonly struct, so members cannot pass it by reference";
    error 9117 readonly_parameter_member_assigned(name) = "'{name}' is a parameter of a readonly struct, so its members cannot be modified";
    error 9119 readonly_parameter_member_by_ref(name) = "'{name}' is a parameter of a readonly struct, so its members cannot be passed by reference";
    error 8852 init_only_assigned(name) = "'{name}' is init-only, so it can only be assigned while its object is initialized";
    error 445 unboxed_copy_modified() = "unboxing makes a copy, so changing it would have no effect";
    error 8598 suppression_on_target() = "'!' cannot follow the target of an assignment";
}

//! The CLS warnings.

clr_lite_diagnostics::diagnostics! {
    warning(1) 3001 parameter_type(ty) = "the parameter type '{ty}' is not CLS-compliant";
    warning(1) 3002 return_type(member) = "the return type of '{member}' is not CLS-compliant";
    warning(1) 3003 member_type(member) = "the type of '{member}' is not CLS-compliant";
    warning(1) 3005 differs_in_case(member) = "'{member}' differs from another name only in case, which is not CLS-compliant";
    warning(1) 3006 differs_in_ref_or_rank(member) = "'{member}' differs from an overload only in 'ref', 'out' or array rank, which is not CLS-compliant";
    warning(1) 3007 differs_in_array_element(member) = "'{member}' differs from an overload only in the elements of a jagged array, which is not CLS-compliant";
    warning(1) 3008 leading_underscore(name) = "the name '{name}' starts with an underscore, which is not CLS-compliant";
    warning(1) 3009 base_type(ty, base) = "'{ty}' is based on '{base}', which is not CLS-compliant";
    warning(1) 3010 interface_member(member) = "'{member}' is in a CLS-compliant interface, so it must be compliant too";
    warning(1) 3011 abstract_member(member) = "'{member}' is abstract in a CLS-compliant type, so it must be compliant too";
    warning(1) 3012 only_module_is_marked() = "checking for CLS compliance needs the attribute on the assembly, not on the module";
    warning(1) 3014 compliant_in_unmarked_assembly(member) = "'{member}' cannot be marked compliant, because the assembly has no CLSCompliant attribute";
    warning(1) 3015 attribute_without_constructor(ty) = "'{ty}' has no accessible constructor that takes only CLS-compliant attribute arguments";
    warning(1) 3016 array_argument() = "an array as an attribute's argument is not CLS-compliant";
    warning(1) 3017 module_disagrees() = "a module's CLSCompliant attribute cannot differ from its assembly's";
    warning(1) 3018 compliant_in_other_type(member, ty) = "'{member}' cannot be marked compliant, because it is in '{ty}', which is not";
    warning(2) 3019 marked_but_hidden(member) = "'{member}' is not visible outside the assembly, so its CLSCompliant attribute does nothing";
    warning(2) 3021 needless_mark(member) = "'{member}' needs no CLSCompliant attribute, because the assembly has none";
    warning(1) 3022 marked_parameter() = "CLSCompliant means nothing on a parameter; put it on the method";
    warning(1) 3023 marked_return_value() = "CLSCompliant means nothing on a return value; put it on the method";
    warning(1) 3024 constraint_type(ty) = "the constraint '{ty}' is not CLS-compliant";
    warning(1) 3026 volatile_field(field) = "'{field}' is volatile, which is not CLS-compliant";
    warning(1) 3027 base_interface(ty, base) = "'{ty}' extends '{base}', which is not CLS-compliant";
}

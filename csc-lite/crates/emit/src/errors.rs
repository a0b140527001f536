//! What can still go wrong with a correct program: mostly, the limits of the file format.

clr_lite_diagnostics::diagnostics! {
    error 204 too_many_locals(method) = "'{method}' needs more than the 65,534 local variables that IL allows";
    error 8078 too_deep(method) = "an expression in '{method}' needs a deeper evaluation stack than IL allows";
    error 8078 too_many_fields(member) = "'{member}' needs a type with more than the 65,535 fields that .NET can load";
    error 7034 invalid_version(reason) = "the assembly's version is wrong: {reason}";
    error 8103 too_large(reason) = "the module cannot be written: {reason}";
}

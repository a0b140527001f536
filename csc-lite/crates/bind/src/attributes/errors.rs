//! What can be wrong with an attribute.

use clr_lite_diagnostics::diagnostics;

diagnostics! {
    error 122 inaccessible_named_argument(name) = "'{name}' is not accessible here";
    error 181 invalid_parameter_type(ty) = "this constructor takes a '{ty}', which an attribute cannot hold";
    error 182 argument_not_constant() = "an attribute's argument must be a constant, a typeof, or an array of those";
    error 243 conditional_override(method) = "'{method}' is an override, so it cannot be conditional";
    error 246 no_such_named_argument(class, name) = "'{class}' has no field or property named '{name}'";
    error 577 conditional_special_method(method) = "'{method}' is not an ordinary method, so it cannot be conditional";
    error 578 conditional_with_result(method) = "'{method}' returns a value, so it cannot be conditional";
    error 579 repeated(class) = "'{class}' may be applied only once";
    error 582 conditional_interface_member() = "a member of an interface cannot be conditional";
    error 591 invalid_argument(class) = "an argument of '{class}' has an invalid value";
    error 592 misplaced(class, targets) = "'{class}' cannot be applied here, only to: {targets}";
    error 601 import_not_static_extern() = "a method with DllImport must be static and extern";
    error 617 invalid_named_argument(name) =
        "'{name}' cannot be a named argument: it must be a public instance field or property that can be read and written";
    error 636 offset_without_explicit_layout() = "FieldOffset needs StructLayout(LayoutKind.Explicit) on the type";
    error 637 offset_on_static() = "a static or constant field cannot have a FieldOffset";
    error 641 usage_on_other_class(class) = "'{class}' is not an attribute class, so it cannot have AttributeUsage";
    error 643 repeated_named_argument(name) = "the named argument '{name}' is given twice";
    error 655 invalid_named_type(name) = "'{name}' cannot be a named argument: an attribute cannot hold its type";
    error 674 explicit_param_array() = "write 'params' in place of ParamArrayAttribute";
    error 685 conditional_with_out(method) = "'{method}' has an out parameter, so it cannot be conditional";
    error 1112 explicit_extension() = "write 'this' in place of ExtensionAttribute";
    error 1689 conditional_class(class) = "'{class}' is not an attribute class, so it cannot be conditional";
    error 1716 explicit_fixed_buffer() = "write 'fixed' in place of FixedBufferAttribute";
    error 7042 generic_import() = "a method with DllImport cannot be generic, nor in a generic type";
    error 8335 reserved(class) = "'{class}' is reserved for the compiler";
    error 9033 explicit_required_member() = "write 'required' in place of RequiredMemberAttribute";
}

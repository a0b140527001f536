//! What can be wrong with an attribute.

use clr_lite_diagnostics::{Diagnostic, Span, diagnostics};

/// One of these errors that takes no arguments.
pub type Complaint = fn(Span) -> Diagnostic;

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
    error 1667 not_for_accessors(class) = "'{class}' belongs on the property or event, and not on an accessor";
    error 1970 explicit_dynamic() = "DynamicAttribute is reserved for the compiler";
    error 8138 explicit_tuple_names() = "name the tuple's elements in place of TupleElementNamesAttribute";
    error 8423 obsolete_event_accessor() = "only a whole event can be obsolete";
    error 8623 explicit_nullable() = "write '?' in place of NullableAttribute";
    error 8783 conditional_local_function(method) = "'{method}' must be static to be conditional";
    error 8970 class_with_tuple_names(class) = "the attribute class '{class}' cannot name tuple elements";
    error 9065 explicit_scoped() = "write 'scoped' in place of ScopedRefAttribute";
    error 1689 conditional_class(class) = "'{class}' is not an attribute class, so it cannot be conditional";
    error 1716 explicit_fixed_buffer() = "write 'fixed' in place of FixedBufferAttribute";
    error 7042 generic_import() = "a method with DllImport cannot be generic, nor in a generic type";
    error 8335 reserved(class) = "'{class}' is reserved for the compiler";
    error 9033 explicit_required_member() = "write 'required' in place of RequiredMemberAttribute";
    error 415 misplaced_indexer_name() = "only an indexer that is not an explicit implementation can have an IndexerName";
    error 416 open_type_argument() = "an attribute's argument cannot involve a type parameter";
    error 633 not_an_identifier(class) = "the argument of '{class}' must be an identifier";
    error 9211 invalid_experiment() = "the diagnostic id of an experiment must be an identifier";
    error 646 default_member_with_indexer() = "a type with an indexer gets DefaultMember from the compiler";
    error 8968 open_class(class) = "the attribute class '{class}' cannot involve a type parameter";

    error 36 in_on_out_parameter() = "an 'out' parameter cannot be [In]";
    error 662 out_on_ref_parameter() = "a 'ref' parameter that is [Out] must be [In] too";
    error 1745 two_defaults() = "a parameter with a default value cannot also have [Optional] or [DefaultParameterValue]";
    error 1908 default_type_mismatch() = "this default value does not have the parameter's type";
    error 1910 default_not_constant() = "a default value cannot be a type or an array";
    error 4017 line_number_type() = "a line number is an 'int', which does not convert to this parameter's type";
    error 4018 file_path_type() = "a file's path is a 'string', which does not convert to this parameter's type";
    error 4019 member_name_type() = "a member's name is a 'string', which does not convert to this parameter's type";
    error 4020 line_number_required() = "only an optional parameter can receive the caller's line number";
    error 4021 file_path_required() = "only an optional parameter can receive the caller's path";
    error 4022 member_name_required() = "only an optional parameter can receive the caller's name";
    error 8355 out_on_in_parameter() = "an 'in' parameter cannot be [Out]";
    error 8959 expression_type() = "an argument's text is a 'string', which does not convert to this parameter's type";
    error 8964 expression_required() = "only an optional parameter can receive an argument's text";

    error 596 import_without_guid() = "a type with ComImport needs a Guid";
    error 625 field_without_offset(field) = "'{field}' needs a FieldOffset, since its type has an explicit layout";
    error 669 imported_constructor() = "a class with ComImport cannot declare a constructor";
    error 7055 marshalling_only_for_fields() = "only a field can be marshalled inline";
    error 8893 not_a_calling_convention(ty) = "'{ty}' is not a calling convention";
    error 9168 inline_array_layout() = "an inline array cannot have an explicit layout";
    error 9259 inline_array_record() = "a record cannot be an inline array";
    error 8813 initializer_not_ordinary() = "a module initialiser must be an ordinary method";
    error 8814 inaccessible_initializer() = "a module initialiser must be accessible throughout its assembly";
    error 8815 initializer_signature() = "a module initialiser is static and not virtual, takes nothing and returns 'void'";
    error 8816 generic_initializer() = "a module initialiser cannot be generic, nor in a generic type";
    error 8894 callback_with_managed_type(ty) = "native code cannot pass or receive '{ty}', which holds references";
    error 8895 generic_callback() = "a method with UnmanagedCallersOnly cannot be generic, nor in a generic type";
    error 8896 callback_not_static() = "only an ordinary static method that is not virtual can have UnmanagedCallersOnly";
    error 8977 callback_with_reference() = "native code cannot pass or receive a 'ref', 'in' or 'out'";
    error 9167 inline_array_length() = "an inline array has at least one element";
    error 9169 inline_array_fields() = "an inline array has exactly one instance field";
    error 9180 inline_array_field_modifier() = "an inline array's field cannot be required, readonly, volatile or fixed";
}

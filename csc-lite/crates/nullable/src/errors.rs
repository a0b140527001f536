//! The nullable warnings.

clr_lite_diagnostics::diagnostics! {
    warning(1) 8597 thrown_null() = "the value being thrown may be null";
    warning(1) 8600 null_conversion() = "this may be null, but the type that it is given does not allow null";
    warning(1) 8601 null_assignment() = "this may be null, but what it is assigned to does not allow null";
    warning(1) 8602 null_dereference() = "this may be null here, and it is being dereferenced";
    warning(1) 8603 null_return() = "this may be null, but the return type does not allow null";
    warning(1) 8604 null_argument(parameter, method) = "this may be null, but the parameter '{parameter}' of '{method}' does not allow null";
    warning(1) 8605 null_unboxed() = "this may be null, and it is being unboxed";
    warning(1) 8618 uninitialized_member(name) = "'{name}' does not allow null, but may be null when the constructor ends; assign it, make it 'required', or add '?' to its type";
    warning(1) 8625 null_literal() = "null is not allowed here";
    warning(1) 8629 empty_nullable() = "this nullable value may have no value here";
}

//! The diagnostics of tuples, collection expressions and inline arrays.

clr_lite_diagnostics::diagnostics! {
    warning(1) 8123 element_name_ignored(name, ty) = "the name '{name}' is lost, since '{ty}' does not call this element so";
    error 8129 no_deconstruct(ty, count) = "'{ty}' has no void Deconstruct method with {count} out parameters";
    error 8130 cannot_infer_deconstructed(name) = "the type of '{name}' cannot be inferred";
    error 8131 deconstructing_typeless() = "only something that has a type can be deconstructed";
    error 8132 wrong_deconstruction_length(elements, targets) = "a tuple of {elements} elements cannot go into {targets} variables";
    error 8135 tuple_to_other_type(count, ty) = "a tuple of {count} elements does not convert to '{ty}'";
    error 8135 tuple_has_no_type() = "this tuple has an element with no type, and nothing here gives it one";
    error 8136 typed_deconstruction() = "only 'var' can come before a list of variables";
    error 8186 foreach_must_declare() = "'foreach' must declare its variables";
    error 8187 named_deconstruction_target() = "the targets of a deconstruction cannot have element names";
    error 8210 void_in_tuple() = "a tuple cannot have a void element";
    error 8384 tuple_lengths_differ(left, right) = "a tuple of {left} elements cannot be compared with one of {right}";
    error 9166 outside_inline_array() = "the index is outside the inline array";
    error 9172 inline_array_index() = "an inline array takes one 'int', 'Index' or 'Range'";
    error 225 params_not_collection(ty) = "a 'params' parameter is a single-dimensional array or a collection, which '{ty}' is not";
    error 9212 cannot_spread(ty) = "'{ty}' has no 'GetEnumerator', so '..' cannot go through it";
    error 9214 collection_without_constructor(ty) = "a collection expression needs a constructor of '{ty}' that takes no arguments";
    error 9223 endless_packing(ty) = "to pack these arguments into a '{ty}' would take another '{ty}', without end";
    error 9228 params_without_constructor(ty) = "a 'params' parameter needs a constructor of '{ty}' that takes no arguments";
    error 9174 not_a_collection_type(ty) = "a collection expression cannot build a '{ty}'";
    error 9176 collection_has_no_target() = "nothing here says which type of collection to build";
    error 9164 inline_array_not_writable() = "only an inline array that can be assigned converts to 'Span<T>'";
    error 9165 inline_array_not_variable() = "only an inline array in a variable converts to 'ReadOnlySpan<T>'";
}

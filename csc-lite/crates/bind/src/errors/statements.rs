//! The diagnostics of statements, `return` and `yield` among them.

clr_lite_diagnostics::diagnostics! {
    // Statements.
    error 139 no_enclosing_loop() = "there is no loop here to break out of or continue";
    error 152 duplicate_case(label) = "this switch already has the label '{label}'";
    error 153 goto_case_outside_switch() = "'goto case' can only be used in a switch statement";
    error 155 not_an_exception(ty) = "'{ty}' does not derive from Exception, so it cannot be caught";
    error 156 rethrow_outside_catch() = "'throw' without an exception can only be used in a catch clause";
    error 157 jump_out_of_finally() = "control cannot leave a finally block";
    error 159 no_such_label(label) = "there is no label in scope for '{label}'";
    error 160 catch_unreachable(ty) = "an earlier clause already catches every '{ty}'";
    error 185 lock_needs_reference(ty) = "'{ty}' is not a reference type, so it cannot be locked";
    error 201 not_a_statement() = "only an assignment, a call, an increment, 'await' or 'new' can be a statement";
    error 202 not_an_enumerator(ty) = "the enumerator '{ty}' needs a public 'bool MoveNext()' and a public 'Current'";
    error 210 resource_without_initializer() = "the variable of a 'using' or 'fixed' statement needs an initializer";
    error 724 rethrow_in_finally() = "'throw' without an exception cannot be used in a finally block";
    error 1017 catch_after_general_catch() = "no clause can follow one that catches everything";
    error 1023 embedded_declaration() = "a declaration or a label needs braces around it here";
    error 1579 not_enumerable(ty) = "'{ty}' has no 'GetEnumerator', so 'foreach' cannot go through it";
    error 1640 ambiguous_enumerable(ty) = "'{ty}' is enumerable in several ways; cast it to the one that is meant";
    error 1674 not_disposable(ty) = "'{ty}' does not implement IDisposable, so 'using' cannot dispose of it";
    error 8414 only_async_enumerable(ty) = "'{ty}' has no 'GetEnumerator'; it needs 'await foreach'";
    error 8418 only_async_disposable(ty) = "'{ty}' does not implement IDisposable; it needs 'await using'";
    error 8410 not_async_disposable(ty) = "'await using' needs 'IAsyncDisposable' or a 'DisposeAsync' method, and '{ty}' has neither";
    error 8417 only_disposable(ty) = "'{ty}' has no 'DisposeAsync' method; it needs 'using' without 'await'";
    error 8411 not_async_enumerable(ty) = "'await foreach' needs a 'GetAsyncEnumerator' method, and '{ty}' has none";
    error 8415 only_enumerable(ty) = "'{ty}' has no 'GetAsyncEnumerator' method; it needs 'foreach' without 'await'";
    error 8412 not_an_async_enumerator(ty) = "'{ty}' needs a 'Current' property, and a 'MoveNextAsync' method whose awaited result is 'bool'";
    error 446 foreach_over_function() = "'foreach' cannot go through a method or a lambda; did you mean to call it?";
    error 8647 using_declaration_in_section() = "a 'using' declaration in a switch section needs braces around it";
    error 8648 jump_past_using() = "a 'goto' cannot jump forwards over a 'using' declaration";
    error 8649 jump_back_over_using() = "a 'goto' cannot jump back over a 'using' declaration in the same block";
    warning(1) 7095 filter_always_true() = "this filter is always true, so it can be removed";
    warning(1) 8359 filter_always_false() = "this filter is always false, so the clause never runs";
    error 1632 jump_out_of_function() = "control cannot leave a lambda or a local function this way";
    warning(2) 469 goto_case_needs_cast(ty) = "this value does not convert implicitly to the switch's type, '{ty}'";
    warning(1) 1058 general_catch_after_exception() = "an earlier clause catches 'Exception', which leaves nothing for this one";
    warning(1) 1522 empty_switch() = "this switch has no sections";
    warning(3) 642 empty_statement() = "this empty statement may be a mistake";

    // Returns and iterators.
    error 126 return_needs_value(ty) = "this must return a '{ty}'";
    error 127 void_method_returns_value() = "this function returns void, so 'return' takes no value";
    error 1621 yield_in_lambda() = "'yield' cannot be used in a lambda";
    error 1622 return_in_iterator() = "an iterator cannot use 'return'; use 'yield return' or 'yield break'";
    error 1623 iterator_has_ref_parameter() = "an iterator cannot have a 'ref', 'in' or 'out' parameter";
    error 1624 not_an_iterator_type(ty) = "this cannot be an iterator, since '{ty}' is not an enumerable or enumerator interface";
    error 1625 yield_in_finally() = "'yield' cannot be used in a finally block";
    error 1626 yield_in_try_with_catch() = "'yield return' cannot be used in a try block that has a catch clause";
    error 1631 yield_in_catch() = "'yield return' cannot be used in a catch clause";
    error 1637 iterator_has_pointer_parameter() = "an iterator cannot have a pointer parameter";
    error 1997 task_method_returns_value() = "this async function's task has no result, so 'return' takes no value";
    error 4016 async_returns_task(ty) = "an async function returns its result, a '{ty}', and not the task; is 'await' missing?";
    error 8031 task_lambda_returns_value() = "this async lambda's task has no result, so 'return' takes no value";
    error 8154 iterator_returns_reference() = "an iterator cannot return by reference";
    error 9238 yield_in_unsafe_block() = "'yield return' cannot be used in an unsafe block";
    error 9267 iterator_of_ref_struct(ty) = "an iterator cannot yield the ref struct '{ty}'";
    error 8403 stream_needs_async() = "an iterator that returns an async enumerable must be 'async'";
    error 8030 void_lambda_returns_value() = "this lambda's delegate returns void, so 'return' takes no value";
    error 8149 return_by_ref_in_value_function() = "this function returns a value, so it cannot 'return ref'";
    error 8150 return_by_value_in_ref_function() = "this function returns a reference, so it must 'return ref'";
}

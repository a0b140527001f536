//! The diagnostics of query expressions.

clr_lite_diagnostics::diagnostics! {
    error 1930 duplicate_range_variable(name) = "this query already has a range variable named '{name}'";
    error 1931 range_variable_hides_local(name) = "the range variable '{name}' has the name of a local variable";
    error 1932 bad_range_variable_value(value) = "a range variable cannot hold '{value}'";
    error 1937 inner_variable_in_outer_key(name) = "'{name}' is not in scope to the left of 'equals'; swap the two sides";
    error 1938 outer_variable_in_inner_key(name) = "'{name}' is not in scope to the right of 'equals'; swap the two sides";
    error 1939 range_variable_by_ref(name) = "the range variable '{name}' cannot be passed by reference";
    error 1940 ambiguous_query_pattern(ty, method) = "'{ty}' has several methods named '{method}' that suit this query equally well";
    error 1941 join_types_not_inferred(method) = "the type arguments of '{method}' cannot be inferred: the keys of a 'join' need a common type";
    error 1942 clause_types_not_inferred(method) = "the type arguments of '{method}' cannot be inferred from the expression in this clause";
    error 1943 source_types_not_inferred() = "the type arguments of 'SelectMany' cannot be inferred: this 'from' needs a collection";
    error 1947 range_variable_assigned(name) = "the range variable '{name}' is read-only";
    error 1948 range_variable_hides_type_parameter(name) = "the range variable '{name}' has the name of a type parameter of the method";
    error 1934 query_needs_element_type(ty, method) = "'{ty}' has no '{method}' for this query; give the range variable a type";
    error 1935 query_needs_linq(ty, method) = "'{ty}' has no '{method}' for this query; is 'using System.Linq;' missing?";
    error 1936 no_query_pattern(ty, method) = "'{ty}' has no '{method}' for this query";
}
